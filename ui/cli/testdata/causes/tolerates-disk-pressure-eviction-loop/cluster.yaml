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
      kubernetes.io/hostname: site-1
      kubernetes.io/os: linux
    name: site-1
    resourceVersion: '5066488'
    uid: 708de825-fde9-4c65-a7f1-128bba8eee10
  spec:
    podCIDR: 10.244.0.0/24
    podCIDRs:
    - 10.244.0.0/24
  status:
    addresses:
    - address: 10.20.0.11
      type: InternalIP
    - address: site-1
      type: Hostname
    allocatable:
      cpu: 3800m
      ephemeral-storage: 72Gi
      memory: 15Gi
      pods: '110'
    capacity:
      cpu: '4'
      ephemeral-storage: 80Gi
      memory: 16Gi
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
      kubernetes.io/hostname: site-2
      kubernetes.io/os: linux
    name: site-2
    resourceVersion: '6947936'
    uid: 0b351942-a23c-45e0-88d6-129b8b6c59bb
  spec:
    podCIDR: 10.244.1.0/24
    podCIDRs:
    - 10.244.1.0/24
  status:
    addresses:
    - address: 10.20.0.12
      type: InternalIP
    - address: site-2
      type: Hostname
    allocatable:
      cpu: 3800m
      ephemeral-storage: 72Gi
      memory: 15Gi
      pods: '110'
    capacity:
      cpu: '4'
      ephemeral-storage: 80Gi
      memory: 16Gi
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
      kubernetes.io/hostname: site-3
      kubernetes.io/os: linux
    name: site-3
    resourceVersion: '1239631'
    uid: fa861210-f2bf-4dab-a9a2-a70c1ea597e9
  spec:
    podCIDR: 10.244.2.0/24
    podCIDRs:
    - 10.244.2.0/24
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      timeAdded: '2026-05-12T09:18:00Z'
  status:
    addresses:
    - address: 10.20.0.13
      type: InternalIP
    - address: site-3
      type: Hostname
    allocatable:
      cpu: 3800m
      ephemeral-storage: 72Gi
      memory: 15Gi
      pods: '110'
    capacity:
      cpu: '4'
      ephemeral-storage: 80Gi
      memory: 16Gi
      pods: '110'
    conditions:
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-04-02T09:40:00Z'
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-05-12T09:18:00Z'
      message: kubelet has disk pressure
      reason: KubeletHasDiskPressure
      status: 'True'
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
  count: 128
  firstTimestamp: '2026-05-12T09:18:00Z'
  involvedObject:
    apiVersion: v1
    kind: Node
    name: site-3
    uid: fa861210-f2bf-4dab-a9a2-a70c1ea597e9
  kind: Event
  lastTimestamp: '2026-05-12T09:39:54Z'
  message: Attempting to reclaim ephemeral-storage
  metadata:
    creationTimestamp: '2026-05-12T09:18:00Z'
    name: site-3.18acf4c1f2bc1dbc
    namespace: default
    resourceVersion: '1993624'
    uid: f6702619-7f18-4ffe-bfa4-11bbae177fe9
  reason: EvictionThresholdMet
  source:
    component: kubelet
    host: site-3
  type: Warning
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2026-04-12T09:40:00Z'
    labels:
      app: kube-proxy
    name: kube-proxy
    namespace: kube-system
    resourceVersion: '1809310'
    uid: 7e763d40-9b52-4a0a-8411-82c35058777d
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
    name: kube-proxy-g7ds8
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 7e763d40-9b52-4a0a-8411-82c35058777d
    resourceVersion: '7385506'
    uid: 626f1a80-078b-4468-b8ec-cd7305a32808
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - site-1
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: site-1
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
    name: kube-proxy-pwqb4
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 7e763d40-9b52-4a0a-8411-82c35058777d
    resourceVersion: '2571201'
    uid: 51b0d5be-bc60-4113-b776-e6e50f0a3069
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - site-2
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: site-2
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
    name: kube-proxy-z7cl5
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 7e763d40-9b52-4a0a-8411-82c35058777d
    resourceVersion: '1809399'
    uid: 9fde8fb6-78cf-4442-902f-4c7fb4b8f60b
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - site-3
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: site-3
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
      app: checkout
    name: checkout
    namespace: orders
    resourceVersion: '1792499'
    uid: 0c13cdca-2212-4d0d-a7e1-5f481146aec1
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: checkout
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: checkout
      spec:
        containers:
        - image: registry.example.com/checkout:3.2.0
          name: checkout
          resources:
            requests:
              cpu: '1'
              memory: 4Gi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    availableReplicas: 4
    observedGeneration: 1
    readyReplicas: 4
    replicas: 4
    updatedReplicas: 4
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: checkout
      pod-template-hash: cftqbjrxtf
    name: checkout-cftqbjrxtf
    namespace: orders
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: checkout
      uid: 0c13cdca-2212-4d0d-a7e1-5f481146aec1
    resourceVersion: '1181941'
    uid: 3632e98d-81a8-478c-95cd-e7a423c04895
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: checkout
        pod-template-hash: cftqbjrxtf
    template:
      metadata:
        labels:
          app: checkout
          pod-template-hash: cftqbjrxtf
      spec:
        containers:
        - image: registry.example.com/checkout:3.2.0
          name: checkout
          resources:
            requests:
              cpu: '1'
              memory: 4Gi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    availableReplicas: 4
    observedGeneration: 1
    readyReplicas: 4
    replicas: 4
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: checkout
      pod-template-hash: cftqbjrxtf
    name: checkout-cftqbjrxtf-4fcx2
    namespace: orders
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: checkout-cftqbjrxtf
      uid: 3632e98d-81a8-478c-95cd-e7a423c04895
    resourceVersion: '262941'
    uid: 18f95a3d-07e2-4fb2-a41b-5af061fc3470
  spec:
    containers:
    - image: registry.example.com/checkout:3.2.0
      name: checkout
      resources:
        requests:
          cpu: '1'
          memory: 4Gi
    nodeName: site-1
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
        cpu: '1'
        memory: 4Gi
      image: registry.example.com/checkout:3.2.0
      name: checkout
      ready: true
      resources:
        requests:
          cpu: '1'
          memory: 4Gi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.11
    phase: Running
    podIP: 10.244.0.2
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: checkout
      pod-template-hash: cftqbjrxtf
    name: checkout-cftqbjrxtf-v6x9r
    namespace: orders
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: checkout-cftqbjrxtf
      uid: 3632e98d-81a8-478c-95cd-e7a423c04895
    resourceVersion: '6653288'
    uid: 04970b8c-1bf8-4e75-a7b2-1439cc0d2b70
  spec:
    containers:
    - image: registry.example.com/checkout:3.2.0
      name: checkout
      resources:
        requests:
          cpu: '1'
          memory: 4Gi
    nodeName: site-2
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
        cpu: '1'
        memory: 4Gi
      image: registry.example.com/checkout:3.2.0
      name: checkout
      ready: true
      resources:
        requests:
          cpu: '1'
          memory: 4Gi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.244.1.2
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: checkout
      pod-template-hash: cftqbjrxtf
    name: checkout-cftqbjrxtf-hvw48
    namespace: orders
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: checkout-cftqbjrxtf
      uid: 3632e98d-81a8-478c-95cd-e7a423c04895
    resourceVersion: '604963'
    uid: f4367345-dbf8-45a9-8ed4-24f7c3266a87
  spec:
    containers:
    - image: registry.example.com/checkout:3.2.0
      name: checkout
      resources:
        requests:
          cpu: '1'
          memory: 4Gi
    nodeName: site-1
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
        cpu: '1'
        memory: 4Gi
      image: registry.example.com/checkout:3.2.0
      name: checkout
      ready: true
      resources:
        requests:
          cpu: '1'
          memory: 4Gi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.11
    phase: Running
    podIP: 10.244.0.3
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: checkout
      pod-template-hash: cftqbjrxtf
    name: checkout-cftqbjrxtf-kwqbt
    namespace: orders
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: checkout-cftqbjrxtf
      uid: 3632e98d-81a8-478c-95cd-e7a423c04895
    resourceVersion: '5993799'
    uid: ef555524-0628-4587-9440-547966712516
  spec:
    containers:
    - image: registry.example.com/checkout:3.2.0
      name: checkout
      resources:
        requests:
          cpu: '1'
          memory: 4Gi
    nodeName: site-2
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
        cpu: '1'
        memory: 4Gi
      image: registry.example.com/checkout:3.2.0
      name: checkout
      ready: true
      resources:
        requests:
          cpu: '1'
          memory: 4Gi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.244.1.3
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: mesh-operator
    name: mesh-operator
    namespace: platform
    resourceVersion: '2193218'
    uid: 40c5e8cf-de9f-430e-aec6-03a320888200
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: mesh-operator
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: mesh-operator
      spec:
        containers:
        - image: registry.example.com/mesh-operator:3.2.0
          name: mesh-operator
          resources:
            requests:
              cpu: 200m
              memory: 256Mi
        nodeSelector:
          kubernetes.io/os: linux
        restartPolicy: Always
        schedulerName: default-scheduler
        tolerations:
        - effect: NoExecute
          operator: Exists
        - effect: NoSchedule
          operator: Exists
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
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: mesh-operator
      pod-template-hash: 2j75hv55bf
    name: mesh-operator-2j75hv55bf
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: mesh-operator
      uid: 40c5e8cf-de9f-430e-aec6-03a320888200
    resourceVersion: '2430026'
    uid: 83134df4-0813-4bd3-9d98-18b912a43c07
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: mesh-operator
        pod-template-hash: 2j75hv55bf
    template:
      metadata:
        labels:
          app: mesh-operator
          pod-template-hash: 2j75hv55bf
      spec:
        containers:
        - image: registry.example.com/mesh-operator:3.2.0
          name: mesh-operator
          resources:
            requests:
              cpu: 200m
              memory: 256Mi
        nodeSelector:
          kubernetes.io/os: linux
        restartPolicy: Always
        schedulerName: default-scheduler
        tolerations:
        - effect: NoExecute
          operator: Exists
        - effect: NoSchedule
          operator: Exists
  status:
    observedGeneration: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-12T09:39:42Z'
    labels:
      app: mesh-operator
      pod-template-hash: 2j75hv55bf
    name: mesh-operator-2j75hv55bf-p9th6
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: mesh-operator-2j75hv55bf
      uid: 83134df4-0813-4bd3-9d98-18b912a43c07
    resourceVersion: '3470794'
    uid: 8664e833-cb2c-4115-8ffc-51a02683010d
  spec:
    containers:
    - image: registry.example.com/mesh-operator:3.2.0
      name: mesh-operator
      resources:
        requests:
          cpu: 200m
          memory: 256Mi
    nodeName: site-3
    nodeSelector:
      kubernetes.io/os: linux
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      operator: Exists
    - effect: NoSchedule
      operator: Exists
  status:
    message: 'Pod was rejected: The node had condition: [DiskPressure]. '
    phase: Failed
    qosClass: Burstable
    reason: Evicted
    startTime: '2026-05-12T09:39:42Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-12T09:39:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mesh-operator-2j75hv55bf-p9th6
    namespace: platform
    uid: 8664e833-cb2c-4115-8ffc-51a02683010d
  kind: Event
  lastTimestamp: '2026-05-12T09:39:42Z'
  message: Successfully assigned platform/mesh-operator-2j75hv55bf-p9th6 to site-3
  metadata:
    creationTimestamp: '2026-05-12T09:39:42Z'
    name: mesh-operator-2j75hv55bf-p9th6.18a3eb364446cac7
    namespace: platform
    resourceVersion: '8101140'
    uid: 75fa3d82-280e-4889-a22a-834e88e16b0e
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-12T09:39:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mesh-operator-2j75hv55bf-p9th6
    namespace: platform
    uid: 8664e833-cb2c-4115-8ffc-51a02683010d
  kind: Event
  lastTimestamp: '2026-05-12T09:39:42Z'
  message: 'The node had condition: [DiskPressure]. '
  metadata:
    creationTimestamp: '2026-05-12T09:39:42Z'
    name: mesh-operator-2j75hv55bf-p9th6.18a11c64954c2001
    namespace: platform
    resourceVersion: '5469400'
    uid: 2aff65d3-fd9d-4632-bf78-5d7429179024
  reason: Evicted
  source:
    component: kubelet
    host: site-3
  type: Warning
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-12T09:39:44Z'
    labels:
      app: mesh-operator
      pod-template-hash: 2j75hv55bf
    name: mesh-operator-2j75hv55bf-czvkk
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: mesh-operator-2j75hv55bf
      uid: 83134df4-0813-4bd3-9d98-18b912a43c07
    resourceVersion: '3982059'
    uid: 5e8a89fe-816b-42ec-bcdf-e2384b68c1ed
  spec:
    containers:
    - image: registry.example.com/mesh-operator:3.2.0
      name: mesh-operator
      resources:
        requests:
          cpu: 200m
          memory: 256Mi
    nodeName: site-3
    nodeSelector:
      kubernetes.io/os: linux
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      operator: Exists
    - effect: NoSchedule
      operator: Exists
  status:
    message: 'Pod was rejected: The node had condition: [DiskPressure]. '
    phase: Failed
    qosClass: Burstable
    reason: Evicted
    startTime: '2026-05-12T09:39:44Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-12T09:39:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mesh-operator-2j75hv55bf-czvkk
    namespace: platform
    uid: 5e8a89fe-816b-42ec-bcdf-e2384b68c1ed
  kind: Event
  lastTimestamp: '2026-05-12T09:39:44Z'
  message: Successfully assigned platform/mesh-operator-2j75hv55bf-czvkk to site-3
  metadata:
    creationTimestamp: '2026-05-12T09:39:44Z'
    name: mesh-operator-2j75hv55bf-czvkk.18a0b9216011ef65
    namespace: platform
    resourceVersion: '7982278'
    uid: 9e2b66f2-e0e6-4fa3-aad4-6a3abeda67ef
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-12T09:39:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mesh-operator-2j75hv55bf-czvkk
    namespace: platform
    uid: 5e8a89fe-816b-42ec-bcdf-e2384b68c1ed
  kind: Event
  lastTimestamp: '2026-05-12T09:39:44Z'
  message: 'The node had condition: [DiskPressure]. '
  metadata:
    creationTimestamp: '2026-05-12T09:39:44Z'
    name: mesh-operator-2j75hv55bf-czvkk.18a91668adffa05b
    namespace: platform
    resourceVersion: '7971653'
    uid: b036fbe1-3baa-4e55-9181-bd3b8c97b6ee
  reason: Evicted
  source:
    component: kubelet
    host: site-3
  type: Warning
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-12T09:39:46Z'
    labels:
      app: mesh-operator
      pod-template-hash: 2j75hv55bf
    name: mesh-operator-2j75hv55bf-ht2x7
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: mesh-operator-2j75hv55bf
      uid: 83134df4-0813-4bd3-9d98-18b912a43c07
    resourceVersion: '5178224'
    uid: 88424816-0232-42e4-9aa3-d4d06b4f3472
  spec:
    containers:
    - image: registry.example.com/mesh-operator:3.2.0
      name: mesh-operator
      resources:
        requests:
          cpu: 200m
          memory: 256Mi
    nodeName: site-3
    nodeSelector:
      kubernetes.io/os: linux
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      operator: Exists
    - effect: NoSchedule
      operator: Exists
  status:
    message: 'Pod was rejected: The node had condition: [DiskPressure]. '
    phase: Failed
    qosClass: Burstable
    reason: Evicted
    startTime: '2026-05-12T09:39:46Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-12T09:39:46Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mesh-operator-2j75hv55bf-ht2x7
    namespace: platform
    uid: 88424816-0232-42e4-9aa3-d4d06b4f3472
  kind: Event
  lastTimestamp: '2026-05-12T09:39:46Z'
  message: Successfully assigned platform/mesh-operator-2j75hv55bf-ht2x7 to site-3
  metadata:
    creationTimestamp: '2026-05-12T09:39:46Z'
    name: mesh-operator-2j75hv55bf-ht2x7.18a2db6396167ff7
    namespace: platform
    resourceVersion: '2154398'
    uid: db5fada3-b036-4d88-998b-be8b799b97f9
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-12T09:39:46Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mesh-operator-2j75hv55bf-ht2x7
    namespace: platform
    uid: 88424816-0232-42e4-9aa3-d4d06b4f3472
  kind: Event
  lastTimestamp: '2026-05-12T09:39:46Z'
  message: 'The node had condition: [DiskPressure]. '
  metadata:
    creationTimestamp: '2026-05-12T09:39:46Z'
    name: mesh-operator-2j75hv55bf-ht2x7.18a68f2056079f2f
    namespace: platform
    resourceVersion: '4770592'
    uid: f57b210b-a488-41a6-ae1b-c6e0e504ffa4
  reason: Evicted
  source:
    component: kubelet
    host: site-3
  type: Warning
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-12T09:39:48Z'
    labels:
      app: mesh-operator
      pod-template-hash: 2j75hv55bf
    name: mesh-operator-2j75hv55bf-wwspr
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: mesh-operator-2j75hv55bf
      uid: 83134df4-0813-4bd3-9d98-18b912a43c07
    resourceVersion: '7229701'
    uid: 6c094a43-bf7a-4df5-aefd-50bae2c03814
  spec:
    containers:
    - image: registry.example.com/mesh-operator:3.2.0
      name: mesh-operator
      resources:
        requests:
          cpu: 200m
          memory: 256Mi
    nodeName: site-3
    nodeSelector:
      kubernetes.io/os: linux
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      operator: Exists
    - effect: NoSchedule
      operator: Exists
  status:
    message: 'Pod was rejected: The node had condition: [DiskPressure]. '
    phase: Failed
    qosClass: Burstable
    reason: Evicted
    startTime: '2026-05-12T09:39:48Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-12T09:39:48Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mesh-operator-2j75hv55bf-wwspr
    namespace: platform
    uid: 6c094a43-bf7a-4df5-aefd-50bae2c03814
  kind: Event
  lastTimestamp: '2026-05-12T09:39:48Z'
  message: Successfully assigned platform/mesh-operator-2j75hv55bf-wwspr to site-3
  metadata:
    creationTimestamp: '2026-05-12T09:39:48Z'
    name: mesh-operator-2j75hv55bf-wwspr.18ad2da05d2a3cab
    namespace: platform
    resourceVersion: '8388374'
    uid: adaa4061-752e-458a-aa66-122f5b51a7f8
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-12T09:39:48Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mesh-operator-2j75hv55bf-wwspr
    namespace: platform
    uid: 6c094a43-bf7a-4df5-aefd-50bae2c03814
  kind: Event
  lastTimestamp: '2026-05-12T09:39:48Z'
  message: 'The node had condition: [DiskPressure]. '
  metadata:
    creationTimestamp: '2026-05-12T09:39:48Z'
    name: mesh-operator-2j75hv55bf-wwspr.18a406871fc3e411
    namespace: platform
    resourceVersion: '5042280'
    uid: 97ad71fd-0dca-408c-9838-580ded7e162a
  reason: Evicted
  source:
    component: kubelet
    host: site-3
  type: Warning
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-12T09:39:50Z'
    labels:
      app: mesh-operator
      pod-template-hash: 2j75hv55bf
    name: mesh-operator-2j75hv55bf-p25fj
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: mesh-operator-2j75hv55bf
      uid: 83134df4-0813-4bd3-9d98-18b912a43c07
    resourceVersion: '502093'
    uid: 81ebdb1a-325c-4d6f-b44f-c165f01634a8
  spec:
    containers:
    - image: registry.example.com/mesh-operator:3.2.0
      name: mesh-operator
      resources:
        requests:
          cpu: 200m
          memory: 256Mi
    nodeName: site-3
    nodeSelector:
      kubernetes.io/os: linux
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      operator: Exists
    - effect: NoSchedule
      operator: Exists
  status:
    message: 'Pod was rejected: The node had condition: [DiskPressure]. '
    phase: Failed
    qosClass: Burstable
    reason: Evicted
    startTime: '2026-05-12T09:39:50Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-12T09:39:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mesh-operator-2j75hv55bf-p25fj
    namespace: platform
    uid: 81ebdb1a-325c-4d6f-b44f-c165f01634a8
  kind: Event
  lastTimestamp: '2026-05-12T09:39:50Z'
  message: Successfully assigned platform/mesh-operator-2j75hv55bf-p25fj to site-3
  metadata:
    creationTimestamp: '2026-05-12T09:39:50Z'
    name: mesh-operator-2j75hv55bf-p25fj.18a9f439a79f04c7
    namespace: platform
    resourceVersion: '7896758'
    uid: 6b3e02a6-bdf3-45d6-8110-113c22d26dbf
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-12T09:39:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mesh-operator-2j75hv55bf-p25fj
    namespace: platform
    uid: 81ebdb1a-325c-4d6f-b44f-c165f01634a8
  kind: Event
  lastTimestamp: '2026-05-12T09:39:50Z'
  message: 'The node had condition: [DiskPressure]. '
  metadata:
    creationTimestamp: '2026-05-12T09:39:50Z'
    name: mesh-operator-2j75hv55bf-p25fj.18a32d933373c0cc
    namespace: platform
    resourceVersion: '7020727'
    uid: fc2f008c-4588-4ff9-9962-74f5247e0848
  reason: Evicted
  source:
    component: kubelet
    host: site-3
  type: Warning
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-12T09:39:52Z'
    labels:
      app: mesh-operator
      pod-template-hash: 2j75hv55bf
    name: mesh-operator-2j75hv55bf-k7mnd
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: mesh-operator-2j75hv55bf
      uid: 83134df4-0813-4bd3-9d98-18b912a43c07
    resourceVersion: '1825604'
    uid: 9f6b8085-23bb-4189-ba40-66cd6b345d38
  spec:
    containers:
    - image: registry.example.com/mesh-operator:3.2.0
      name: mesh-operator
      resources:
        requests:
          cpu: 200m
          memory: 256Mi
    nodeName: site-3
    nodeSelector:
      kubernetes.io/os: linux
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      operator: Exists
    - effect: NoSchedule
      operator: Exists
  status:
    message: 'Pod was rejected: The node had condition: [DiskPressure]. '
    phase: Failed
    qosClass: Burstable
    reason: Evicted
    startTime: '2026-05-12T09:39:52Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-12T09:39:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mesh-operator-2j75hv55bf-k7mnd
    namespace: platform
    uid: 9f6b8085-23bb-4189-ba40-66cd6b345d38
  kind: Event
  lastTimestamp: '2026-05-12T09:39:52Z'
  message: Successfully assigned platform/mesh-operator-2j75hv55bf-k7mnd to site-3
  metadata:
    creationTimestamp: '2026-05-12T09:39:52Z'
    name: mesh-operator-2j75hv55bf-k7mnd.18a7bbf327a8c4e7
    namespace: platform
    resourceVersion: '1425503'
    uid: 34aa7b51-6728-4cb3-8186-efc7edb9de95
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-12T09:39:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mesh-operator-2j75hv55bf-k7mnd
    namespace: platform
    uid: 9f6b8085-23bb-4189-ba40-66cd6b345d38
  kind: Event
  lastTimestamp: '2026-05-12T09:39:52Z'
  message: 'The node had condition: [DiskPressure]. '
  metadata:
    creationTimestamp: '2026-05-12T09:39:52Z'
    name: mesh-operator-2j75hv55bf-k7mnd.18af2f1e7be79bc4
    namespace: platform
    resourceVersion: '3874849'
    uid: 4e73c058-57c9-431a-ad2b-6472c9701f69
  reason: Evicted
  source:
    component: kubelet
    host: site-3
  type: Warning
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-12T09:39:54Z'
    labels:
      app: mesh-operator
      pod-template-hash: 2j75hv55bf
    name: mesh-operator-2j75hv55bf-895g8
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: mesh-operator-2j75hv55bf
      uid: 83134df4-0813-4bd3-9d98-18b912a43c07
    resourceVersion: '1906997'
    uid: f625ca2d-c10e-44bd-9b06-889c1cfa61bd
  spec:
    containers:
    - image: registry.example.com/mesh-operator:3.2.0
      name: mesh-operator
      resources:
        requests:
          cpu: 200m
          memory: 256Mi
    nodeName: site-3
    nodeSelector:
      kubernetes.io/os: linux
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      operator: Exists
    - effect: NoSchedule
      operator: Exists
  status:
    message: 'Pod was rejected: The node had condition: [DiskPressure]. '
    phase: Failed
    qosClass: Burstable
    reason: Evicted
    startTime: '2026-05-12T09:39:54Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-12T09:39:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mesh-operator-2j75hv55bf-895g8
    namespace: platform
    uid: f625ca2d-c10e-44bd-9b06-889c1cfa61bd
  kind: Event
  lastTimestamp: '2026-05-12T09:39:54Z'
  message: Successfully assigned platform/mesh-operator-2j75hv55bf-895g8 to site-3
  metadata:
    creationTimestamp: '2026-05-12T09:39:54Z'
    name: mesh-operator-2j75hv55bf-895g8.18a84f9a31cbb6cc
    namespace: platform
    resourceVersion: '8835388'
    uid: b5ad8e9d-ca91-4434-9a24-6e41559230e2
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-12T09:39:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mesh-operator-2j75hv55bf-895g8
    namespace: platform
    uid: f625ca2d-c10e-44bd-9b06-889c1cfa61bd
  kind: Event
  lastTimestamp: '2026-05-12T09:39:54Z'
  message: 'The node had condition: [DiskPressure]. '
  metadata:
    creationTimestamp: '2026-05-12T09:39:54Z'
    name: mesh-operator-2j75hv55bf-895g8.18a65223b03ac32a
    namespace: platform
    resourceVersion: '2038458'
    uid: 941cbb24-e797-428b-9ee3-db6901cdc097
  reason: Evicted
  source:
    component: kubelet
    host: site-3
  type: Warning
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-12T09:39:56Z'
    labels:
      app: mesh-operator
      pod-template-hash: 2j75hv55bf
    name: mesh-operator-2j75hv55bf-7x6jl
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: mesh-operator-2j75hv55bf
      uid: 83134df4-0813-4bd3-9d98-18b912a43c07
    resourceVersion: '3563467'
    uid: a2e1c95e-8adc-48e6-8168-325270a429b5
  spec:
    containers:
    - image: registry.example.com/mesh-operator:3.2.0
      name: mesh-operator
      resources:
        requests:
          cpu: 200m
          memory: 256Mi
    nodeName: site-3
    nodeSelector:
      kubernetes.io/os: linux
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      operator: Exists
    - effect: NoSchedule
      operator: Exists
  status:
    message: 'Pod was rejected: The node had condition: [DiskPressure]. '
    phase: Failed
    qosClass: Burstable
    reason: Evicted
    startTime: '2026-05-12T09:39:56Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-12T09:39:56Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mesh-operator-2j75hv55bf-7x6jl
    namespace: platform
    uid: a2e1c95e-8adc-48e6-8168-325270a429b5
  kind: Event
  lastTimestamp: '2026-05-12T09:39:56Z'
  message: Successfully assigned platform/mesh-operator-2j75hv55bf-7x6jl to site-3
  metadata:
    creationTimestamp: '2026-05-12T09:39:56Z'
    name: mesh-operator-2j75hv55bf-7x6jl.18ad1bc623e261ae
    namespace: platform
    resourceVersion: '9879987'
    uid: ec760ba1-accb-46fa-a68e-899db692a4ed
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-12T09:39:56Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mesh-operator-2j75hv55bf-7x6jl
    namespace: platform
    uid: a2e1c95e-8adc-48e6-8168-325270a429b5
  kind: Event
  lastTimestamp: '2026-05-12T09:39:56Z'
  message: 'The node had condition: [DiskPressure]. '
  metadata:
    creationTimestamp: '2026-05-12T09:39:56Z'
    name: mesh-operator-2j75hv55bf-7x6jl.18afa37790a775d1
    namespace: platform
    resourceVersion: '2262912'
    uid: 15b0f1bd-9d11-40f6-a18f-a19ca77f861f
  reason: Evicted
  source:
    component: kubelet
    host: site-3
  type: Warning
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-12T09:39:58Z'
    labels:
      app: mesh-operator
      pod-template-hash: 2j75hv55bf
    name: mesh-operator-2j75hv55bf-4jqx2
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: mesh-operator-2j75hv55bf
      uid: 83134df4-0813-4bd3-9d98-18b912a43c07
    resourceVersion: '5365978'
    uid: 8ce272c2-32df-4b88-9382-dda357f6d38c
  spec:
    containers:
    - image: registry.example.com/mesh-operator:3.2.0
      name: mesh-operator
      resources:
        requests:
          cpu: 200m
          memory: 256Mi
    nodeName: site-3
    nodeSelector:
      kubernetes.io/os: linux
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      operator: Exists
    - effect: NoSchedule
      operator: Exists
  status:
    message: 'Pod was rejected: The node had condition: [DiskPressure]. '
    phase: Failed
    qosClass: Burstable
    reason: Evicted
    startTime: '2026-05-12T09:39:58Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-12T09:39:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mesh-operator-2j75hv55bf-4jqx2
    namespace: platform
    uid: 8ce272c2-32df-4b88-9382-dda357f6d38c
  kind: Event
  lastTimestamp: '2026-05-12T09:39:58Z'
  message: Successfully assigned platform/mesh-operator-2j75hv55bf-4jqx2 to site-3
  metadata:
    creationTimestamp: '2026-05-12T09:39:58Z'
    name: mesh-operator-2j75hv55bf-4jqx2.18a0f6e42fbd146d
    namespace: platform
    resourceVersion: '655309'
    uid: de86c664-a12a-48d3-bbd2-6cd2dcc34bf4
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-12T09:39:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mesh-operator-2j75hv55bf-4jqx2
    namespace: platform
    uid: 8ce272c2-32df-4b88-9382-dda357f6d38c
  kind: Event
  lastTimestamp: '2026-05-12T09:39:58Z'
  message: 'The node had condition: [DiskPressure]. '
  metadata:
    creationTimestamp: '2026-05-12T09:39:58Z'
    name: mesh-operator-2j75hv55bf-4jqx2.18aae03e9139ebfa
    namespace: platform
    resourceVersion: '9111723'
    uid: c749d2c2-aeb1-4d01-b056-8a8767b2fe6c
  reason: Evicted
  source:
    component: kubelet
    host: site-3
  type: Warning
kind: List
metadata:
  resourceVersion: ''
