apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      volumes.kubernetes.io/controller-managed-attach-detach: 'true'
    creationTimestamp: '2026-04-02T09:40:00Z'
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: apps-1
      kubernetes.io/os: linux
    name: apps-1
    resourceVersion: '4083425'
    uid: 93019d7e-4b2a-4754-ae75-374b11be3417
  spec:
    podCIDR: 10.244.0.0/24
    podCIDRs:
    - 10.244.0.0/24
  status:
    addresses:
    - address: 10.20.0.11
      type: InternalIP
    - address: apps-1
      type: Hostname
    allocatable:
      cpu: 7800m
      ephemeral-storage: 72Gi
      memory: 31Gi
      pods: '110'
    capacity:
      cpu: '8'
      ephemeral-storage: 80Gi
      memory: 32Gi
      pods: '110'
    conditions:
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-04-02T09:40:00Z'
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-04-02T09:40:00Z'
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-04-02T09:40:00Z'
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: 'False'
      type: PIDPressure
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-04-02T09:41:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      containerRuntimeVersion: containerd://2.1.4
      kubeletVersion: v1.34.3
      operatingSystem: linux
      osImage: Ubuntu 24.04.3 LTS
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      volumes.kubernetes.io/controller-managed-attach-detach: 'true'
    creationTimestamp: '2026-04-02T09:40:00Z'
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: apps-2
      kubernetes.io/os: linux
    name: apps-2
    resourceVersion: '8817412'
    uid: 0b476a69-5374-4d47-b7c2-309c587ab173
  spec:
    podCIDR: 10.244.1.0/24
    podCIDRs:
    - 10.244.1.0/24
  status:
    addresses:
    - address: 10.20.0.12
      type: InternalIP
    - address: apps-2
      type: Hostname
    allocatable:
      cpu: 7800m
      ephemeral-storage: 72Gi
      memory: 31Gi
      pods: '110'
    capacity:
      cpu: '8'
      ephemeral-storage: 80Gi
      memory: 32Gi
      pods: '110'
    conditions:
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-04-02T09:40:00Z'
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-04-02T09:40:00Z'
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-04-02T09:40:00Z'
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: 'False'
      type: PIDPressure
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-04-02T09:41:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      containerRuntimeVersion: containerd://2.1.4
      kubeletVersion: v1.34.3
      operatingSystem: linux
      osImage: Ubuntu 24.04.3 LTS
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      volumes.kubernetes.io/controller-managed-attach-detach: 'true'
    creationTimestamp: '2026-04-02T09:40:00Z'
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: apps-3
      kubernetes.io/os: linux
    name: apps-3
    resourceVersion: '4435861'
    uid: 002d1276-cdc8-4791-b37f-0b0a76df57f1
  spec:
    podCIDR: 10.244.2.0/24
    podCIDRs:
    - 10.244.2.0/24
  status:
    addresses:
    - address: 10.20.0.13
      type: InternalIP
    - address: apps-3
      type: Hostname
    allocatable:
      cpu: 7800m
      ephemeral-storage: 72Gi
      memory: 31Gi
      pods: '110'
    capacity:
      cpu: '8'
      ephemeral-storage: 80Gi
      memory: 32Gi
      pods: '110'
    conditions:
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-04-02T09:40:00Z'
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-04-02T09:40:00Z'
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-04-02T09:40:00Z'
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: 'False'
      type: PIDPressure
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-04-02T09:41:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      containerRuntimeVersion: containerd://2.1.4
      kubeletVersion: v1.34.3
      operatingSystem: linux
      osImage: Ubuntu 24.04.3 LTS
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2026-04-12T09:40:00Z'
    labels:
      app: kube-proxy
    name: kube-proxy
    namespace: kube-system
    resourceVersion: '3681820'
    uid: 2404d6f1-28fd-47d6-a134-620ea079f189
  spec:
    selector:
      matchLabels:
        app: kube-proxy
    template:
      metadata:
        labels:
          app: kube-proxy
      spec:
        containers:
        - image: registry.k8s.io/kube-proxy:v1.34.3
          name: kube-proxy
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
        hostNetwork: true
        nodeSelector:
          kubernetes.io/os: linux
        priorityClassName: system-node-critical
        restartPolicy: Always
        schedulerName: default-scheduler
        tolerations:
        - operator: Exists
    updateStrategy:
      type: RollingUpdate
  status:
    currentNumberScheduled: 3
    desiredNumberScheduled: 3
    numberAvailable: 3
    numberMisscheduled: 0
    numberReady: 3
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-13T09:40:00Z'
    labels:
      app: kube-proxy
    name: kube-proxy-g7q2q
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 2404d6f1-28fd-47d6-a134-620ea079f189
    resourceVersion: '8871196'
    uid: 905a6ef6-900c-4be3-9678-76a92648a05f
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - apps-1
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: apps-1
    nodeSelector:
      kubernetes.io/os: linux
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-04-13T09:40:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-04-13T09:40:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-13T09:43:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-13T09:43:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-13T09:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 100m
        memory: 128Mi
      image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-13T09:42:30Z'
    hostIP: 10.20.0.11
    phase: Running
    podIP: 10.20.0.11
    qosClass: Burstable
    startTime: '2026-04-13T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-13T09:40:00Z'
    labels:
      app: kube-proxy
    name: kube-proxy-rsnsv
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 2404d6f1-28fd-47d6-a134-620ea079f189
    resourceVersion: '2701877'
    uid: ff403a17-c134-4ef6-9cb0-cac134720d69
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - apps-2
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: apps-2
    nodeSelector:
      kubernetes.io/os: linux
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-04-13T09:40:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-04-13T09:40:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-13T09:43:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-13T09:43:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-13T09:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 100m
        memory: 128Mi
      image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-13T09:42:30Z'
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.20.0.12
    qosClass: Burstable
    startTime: '2026-04-13T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-13T09:40:00Z'
    labels:
      app: kube-proxy
    name: kube-proxy-7z7w4
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 2404d6f1-28fd-47d6-a134-620ea079f189
    resourceVersion: '386562'
    uid: 103f3684-5ec5-4268-bdbf-eb3df0f6fb92
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - apps-3
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: apps-3
    nodeSelector:
      kubernetes.io/os: linux
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-04-13T09:40:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-04-13T09:40:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-13T09:43:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-13T09:43:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-13T09:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 100m
        memory: 128Mi
      image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-13T09:42:30Z'
    hostIP: 10.20.0.13
    phase: Running
    podIP: 10.20.0.13
    qosClass: Burstable
    startTime: '2026-04-13T09:40:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: tile-server
    name: tile-server
    namespace: maps
    resourceVersion: '3742189'
    uid: 13439487-3352-4622-9a88-043f1c41d44f
  spec:
    replicas: 6
    selector:
      matchLabels:
        app: tile-server
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: tile-server
      spec:
        containers:
        - image: registry.example.com/tile-server:3.2.0
          name: tile-server
          resources:
            requests:
              cpu: 500m
              memory: 1Gi
        initContainers:
        - image: registry.example.com/unpack-tiles:3.2.0
          name: unpack-tiles
          resources:
            requests:
              cpu: 500m
              memory: 13Gi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    availableReplicas: 6
    observedGeneration: 1
    readyReplicas: 6
    replicas: 6
    updatedReplicas: 6
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: tile-server
      pod-template-hash: g8xvgbk46q
    name: tile-server-g8xvgbk46q
    namespace: maps
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: tile-server
      uid: 13439487-3352-4622-9a88-043f1c41d44f
    resourceVersion: '6528339'
    uid: 04c638b6-79d6-473f-b70d-09bea89b7c90
  spec:
    replicas: 6
    selector:
      matchLabels:
        app: tile-server
        pod-template-hash: g8xvgbk46q
    template:
      metadata:
        labels:
          app: tile-server
          pod-template-hash: g8xvgbk46q
      spec:
        containers:
        - image: registry.example.com/tile-server:3.2.0
          name: tile-server
          resources:
            requests:
              cpu: 500m
              memory: 1Gi
        initContainers:
        - image: registry.example.com/unpack-tiles:3.2.0
          name: unpack-tiles
          resources:
            requests:
              cpu: 500m
              memory: 13Gi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    availableReplicas: 6
    observedGeneration: 1
    readyReplicas: 6
    replicas: 6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: tile-server
      pod-template-hash: g8xvgbk46q
    name: tile-server-g8xvgbk46q-xw6p8
    namespace: maps
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: tile-server-g8xvgbk46q
      uid: 04c638b6-79d6-473f-b70d-09bea89b7c90
    resourceVersion: '9532728'
    uid: c0a158eb-2ef8-4f8e-a6fa-74bd6ebbec01
  spec:
    containers:
    - image: registry.example.com/tile-server:3.2.0
      name: tile-server
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    initContainers:
    - image: registry.example.com/unpack-tiles:3.2.0
      name: unpack-tiles
      resources:
        requests:
          cpu: 500m
          memory: 13Gi
    nodeName: apps-1
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-05-04T09:42:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 500m
        memory: 1Gi
      image: registry.example.com/tile-server:3.2.0
      name: tile-server
      ready: true
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.11
    initContainerStatuses:
    - image: registry.example.com/unpack-tiles:3.2.0
      name: unpack-tiles
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          exitCode: 0
          finishedAt: '2026-05-04T09:42:00Z'
          reason: Completed
          startedAt: '2026-05-04T09:40:12Z'
    phase: Running
    podIP: 10.244.0.2
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: tile-server
      pod-template-hash: g8xvgbk46q
    name: tile-server-g8xvgbk46q-4lqjh
    namespace: maps
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: tile-server-g8xvgbk46q
      uid: 04c638b6-79d6-473f-b70d-09bea89b7c90
    resourceVersion: '5774227'
    uid: fcbfdb53-4a78-4845-9b58-38805a42a53f
  spec:
    containers:
    - image: registry.example.com/tile-server:3.2.0
      name: tile-server
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    initContainers:
    - image: registry.example.com/unpack-tiles:3.2.0
      name: unpack-tiles
      resources:
        requests:
          cpu: 500m
          memory: 13Gi
    nodeName: apps-2
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-05-04T09:42:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 500m
        memory: 1Gi
      image: registry.example.com/tile-server:3.2.0
      name: tile-server
      ready: true
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.12
    initContainerStatuses:
    - image: registry.example.com/unpack-tiles:3.2.0
      name: unpack-tiles
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          exitCode: 0
          finishedAt: '2026-05-04T09:42:00Z'
          reason: Completed
          startedAt: '2026-05-04T09:40:12Z'
    phase: Running
    podIP: 10.244.1.2
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: tile-server
      pod-template-hash: g8xvgbk46q
    name: tile-server-g8xvgbk46q-2m7zs
    namespace: maps
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: tile-server-g8xvgbk46q
      uid: 04c638b6-79d6-473f-b70d-09bea89b7c90
    resourceVersion: '2189164'
    uid: 3c8add19-35b0-45bd-9558-f3ccc8e972ff
  spec:
    containers:
    - image: registry.example.com/tile-server:3.2.0
      name: tile-server
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    initContainers:
    - image: registry.example.com/unpack-tiles:3.2.0
      name: unpack-tiles
      resources:
        requests:
          cpu: 500m
          memory: 13Gi
    nodeName: apps-3
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-05-04T09:42:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 500m
        memory: 1Gi
      image: registry.example.com/tile-server:3.2.0
      name: tile-server
      ready: true
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.13
    initContainerStatuses:
    - image: registry.example.com/unpack-tiles:3.2.0
      name: unpack-tiles
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          exitCode: 0
          finishedAt: '2026-05-04T09:42:00Z'
          reason: Completed
          startedAt: '2026-05-04T09:40:12Z'
    phase: Running
    podIP: 10.244.2.2
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: tile-server
      pod-template-hash: g8xvgbk46q
    name: tile-server-g8xvgbk46q-cs5c7
    namespace: maps
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: tile-server-g8xvgbk46q
      uid: 04c638b6-79d6-473f-b70d-09bea89b7c90
    resourceVersion: '3030032'
    uid: f7cfda23-55da-4007-83ef-d5f8e3fd2261
  spec:
    containers:
    - image: registry.example.com/tile-server:3.2.0
      name: tile-server
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    initContainers:
    - image: registry.example.com/unpack-tiles:3.2.0
      name: unpack-tiles
      resources:
        requests:
          cpu: 500m
          memory: 13Gi
    nodeName: apps-1
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-05-04T09:42:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 500m
        memory: 1Gi
      image: registry.example.com/tile-server:3.2.0
      name: tile-server
      ready: true
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.11
    initContainerStatuses:
    - image: registry.example.com/unpack-tiles:3.2.0
      name: unpack-tiles
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          exitCode: 0
          finishedAt: '2026-05-04T09:42:00Z'
          reason: Completed
          startedAt: '2026-05-04T09:40:12Z'
    phase: Running
    podIP: 10.244.0.3
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: tile-server
      pod-template-hash: g8xvgbk46q
    name: tile-server-g8xvgbk46q-sw8s8
    namespace: maps
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: tile-server-g8xvgbk46q
      uid: 04c638b6-79d6-473f-b70d-09bea89b7c90
    resourceVersion: '5617934'
    uid: 23e4f836-e03a-47df-bc68-7b7e001e0dc8
  spec:
    containers:
    - image: registry.example.com/tile-server:3.2.0
      name: tile-server
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    initContainers:
    - image: registry.example.com/unpack-tiles:3.2.0
      name: unpack-tiles
      resources:
        requests:
          cpu: 500m
          memory: 13Gi
    nodeName: apps-2
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-05-04T09:42:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 500m
        memory: 1Gi
      image: registry.example.com/tile-server:3.2.0
      name: tile-server
      ready: true
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.12
    initContainerStatuses:
    - image: registry.example.com/unpack-tiles:3.2.0
      name: unpack-tiles
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          exitCode: 0
          finishedAt: '2026-05-04T09:42:00Z'
          reason: Completed
          startedAt: '2026-05-04T09:40:12Z'
    phase: Running
    podIP: 10.244.1.3
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: tile-server
      pod-template-hash: g8xvgbk46q
    name: tile-server-g8xvgbk46q-qt2g4
    namespace: maps
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: tile-server-g8xvgbk46q
      uid: 04c638b6-79d6-473f-b70d-09bea89b7c90
    resourceVersion: '2180253'
    uid: c9b5ede7-272e-42dc-8783-3e9b8a179f6d
  spec:
    containers:
    - image: registry.example.com/tile-server:3.2.0
      name: tile-server
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    initContainers:
    - image: registry.example.com/unpack-tiles:3.2.0
      name: unpack-tiles
      resources:
        requests:
          cpu: 500m
          memory: 13Gi
    nodeName: apps-3
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-05-04T09:42:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 500m
        memory: 1Gi
      image: registry.example.com/tile-server:3.2.0
      name: tile-server
      ready: true
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.13
    initContainerStatuses:
    - image: registry.example.com/unpack-tiles:3.2.0
      name: unpack-tiles
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          exitCode: 0
          finishedAt: '2026-05-04T09:42:00Z'
          reason: Completed
          startedAt: '2026-05-04T09:40:12Z'
    phase: Running
    podIP: 10.244.2.3
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: storefront
    name: storefront
    namespace: shop
    resourceVersion: '2489074'
    uid: a156626f-d10f-46d8-9574-58cc29c8bf42
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: storefront
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: storefront
      spec:
        containers:
        - image: registry.example.com/storefront:3.2.0
          name: storefront
          resources:
            requests:
              cpu: 500m
              memory: 2Gi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    availableReplicas: 3
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: storefront
      pod-template-hash: sxxlldqqc2
    name: storefront-sxxlldqqc2
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: storefront
      uid: a156626f-d10f-46d8-9574-58cc29c8bf42
    resourceVersion: '138035'
    uid: b718cbd4-264d-4f47-9d4d-f9ac0156246d
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: storefront
        pod-template-hash: sxxlldqqc2
    template:
      metadata:
        labels:
          app: storefront
          pod-template-hash: sxxlldqqc2
      spec:
        containers:
        - image: registry.example.com/storefront:3.2.0
          name: storefront
          resources:
            requests:
              cpu: 500m
              memory: 2Gi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    availableReplicas: 3
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: storefront
      pod-template-hash: sxxlldqqc2
    name: storefront-sxxlldqqc2-d4qxx
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: storefront-sxxlldqqc2
      uid: b718cbd4-264d-4f47-9d4d-f9ac0156246d
    resourceVersion: '5604009'
    uid: f7d178cb-be8e-40b1-b291-6b0463e56afd
  spec:
    containers:
    - image: registry.example.com/storefront:3.2.0
      name: storefront
      resources:
        requests:
          cpu: 500m
          memory: 2Gi
    nodeName: apps-1
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 500m
        memory: 2Gi
      image: registry.example.com/storefront:3.2.0
      name: storefront
      ready: true
      resources:
        requests:
          cpu: 500m
          memory: 2Gi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.11
    phase: Running
    podIP: 10.244.0.4
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: storefront
      pod-template-hash: sxxlldqqc2
    name: storefront-sxxlldqqc2-m9tv8
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: storefront-sxxlldqqc2
      uid: b718cbd4-264d-4f47-9d4d-f9ac0156246d
    resourceVersion: '5967600'
    uid: 3085449a-e198-43c1-ad1b-2d5ca84bb605
  spec:
    containers:
    - image: registry.example.com/storefront:3.2.0
      name: storefront
      resources:
        requests:
          cpu: 500m
          memory: 2Gi
    nodeName: apps-2
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 500m
        memory: 2Gi
      image: registry.example.com/storefront:3.2.0
      name: storefront
      ready: true
      resources:
        requests:
          cpu: 500m
          memory: 2Gi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.244.1.4
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: storefront
      pod-template-hash: sxxlldqqc2
    name: storefront-sxxlldqqc2-kssf6
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: storefront-sxxlldqqc2
      uid: b718cbd4-264d-4f47-9d4d-f9ac0156246d
    resourceVersion: '4263360'
    uid: 55179423-d774-4bcf-996b-abd4ed29f473
  spec:
    containers:
    - image: registry.example.com/storefront:3.2.0
      name: storefront
      resources:
        requests:
          cpu: 500m
          memory: 2Gi
    nodeName: apps-3
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 500m
        memory: 2Gi
      image: registry.example.com/storefront:3.2.0
      name: storefront
      ready: true
      resources:
        requests:
          cpu: 500m
          memory: 2Gi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.13
    phase: Running
    podIP: 10.244.2.4
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-12T09:04:00Z'
    labels:
      app: recommender
    name: recommender
    namespace: shop
    resourceVersion: '2853326'
    uid: bf489736-8563-4c4d-a570-d43cfca81cb3
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: recommender
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: recommender
      spec:
        containers:
        - image: registry.example.com/recommender:3.2.0
          name: recommender
          resources:
            requests:
              cpu: '1'
              memory: 6Gi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-12T09:04:00Z'
    labels:
      app: recommender
      pod-template-hash: qg87j6qx75
    name: recommender-qg87j6qx75
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: recommender
      uid: bf489736-8563-4c4d-a570-d43cfca81cb3
    resourceVersion: '4525063'
    uid: 937a4593-dde8-498d-9444-e3771beea8bb
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: recommender
        pod-template-hash: qg87j6qx75
    template:
      metadata:
        labels:
          app: recommender
          pod-template-hash: qg87j6qx75
      spec:
        containers:
        - image: registry.example.com/recommender:3.2.0
          name: recommender
          resources:
            requests:
              cpu: '1'
              memory: 6Gi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    observedGeneration: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-12T09:04:00Z'
    labels:
      app: recommender
      pod-template-hash: qg87j6qx75
    name: recommender-qg87j6qx75-mvgc5
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: recommender-qg87j6qx75
      uid: 937a4593-dde8-498d-9444-e3771beea8bb
    resourceVersion: '5925356'
    uid: f2178031-4402-449d-91ff-e85a485bd027
  spec:
    containers:
    - image: registry.example.com/recommender:3.2.0
      name: recommender
      resources:
        requests:
          cpu: '1'
          memory: 6Gi
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-05-12T09:04:00Z'
      message: '0/3 nodes are available: 3 Insufficient memory. no new claims to deallocate, preemption: 0/3 nodes are available: 3 No preemption victims found for incoming pod.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  count: 9
  firstTimestamp: '2026-05-12T09:04:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: recommender-qg87j6qx75-mvgc5
    namespace: shop
    uid: f2178031-4402-449d-91ff-e85a485bd027
  kind: Event
  lastTimestamp: '2026-05-12T09:39:00Z'
  message: '0/3 nodes are available: 3 Insufficient memory. no new claims to deallocate, preemption: 0/3 nodes are available: 3 No preemption victims found for incoming pod.'
  metadata:
    creationTimestamp: '2026-05-12T09:04:00Z'
    name: recommender-qg87j6qx75-mvgc5.18afa01df3e39c67
    namespace: shop
    resourceVersion: '3090514'
    uid: 984b7609-e9d2-4f41-a393-ca708ef65b39
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata:
  resourceVersion: ''
