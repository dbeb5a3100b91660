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
      kubernetes.io/hostname: calc-1
      kubernetes.io/os: linux
    name: calc-1
    resourceVersion: '5898549'
    uid: c1983f13-c4a5-4782-885b-049dd9928fc2
  spec:
    podCIDR: 10.244.0.0/24
    podCIDRs:
    - 10.244.0.0/24
  status:
    addresses:
    - address: 10.20.0.11
      type: InternalIP
    - address: calc-1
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
      kubernetes.io/hostname: calc-2
      kubernetes.io/os: linux
    name: calc-2
    resourceVersion: '1833452'
    uid: 0c22faca-7bcd-4f78-a64f-28c5d5fb6eda
  spec:
    podCIDR: 10.244.1.0/24
    podCIDRs:
    - 10.244.1.0/24
  status:
    addresses:
    - address: 10.20.0.12
      type: InternalIP
    - address: calc-2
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
    resourceVersion: '1348930'
    uid: 4a7a09cb-9061-4c09-8ec7-76ad72104cd2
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
    currentNumberScheduled: 2
    desiredNumberScheduled: 2
    numberAvailable: 2
    numberMisscheduled: 0
    numberReady: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-13T09:40:00Z'
    labels:
      app: kube-proxy
    name: kube-proxy-8vctv
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 4a7a09cb-9061-4c09-8ec7-76ad72104cd2
    resourceVersion: '7515071'
    uid: ffc522c4-49b4-44e6-a987-cc276b3dcab5
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - calc-1
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: calc-1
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
    name: kube-proxy-lskh5
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 4a7a09cb-9061-4c09-8ec7-76ad72104cd2
    resourceVersion: '6799219'
    uid: 1aa0c1b8-f67b-4dfc-af85-fe04d88a7bf5
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - calc-2
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: calc-2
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
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: solver
    name: solver
    namespace: risk
    resourceVersion: '4892241'
    uid: 09bb7181-617f-49d4-9be7-0c724f8c80fd
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: solver
    serviceName: solver
    template:
      metadata:
        labels:
          app: solver
      spec:
        containers:
        - image: registry.example.com/solver:3.2.0
          name: solver
          resources:
            requests:
              cpu: '2'
              memory: 6Gi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    generation: 2
    labels:
      app: solver
      statefulset.kubernetes.io/pod-name: solver-0
    name: solver-0
    namespace: risk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: solver
      uid: 09bb7181-617f-49d4-9be7-0c724f8c80fd
    resourceVersion: '944337'
    uid: 1ff8df4a-604c-421a-b526-11761ead5df8
  spec:
    containers:
    - image: registry.example.com/solver:3.2.0
      name: solver
      resources:
        requests:
          cpu: 6500m
          memory: 6Gi
    hostname: solver-0
    nodeName: calc-1
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    subdomain: solver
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
    - lastTransitionTime: '2026-05-12T06:30:00Z'
      message: 'Node didn''t have enough resource: cpu, requested: 6500, used: 2600, capacity: 7800'
      observedGeneration: 2
      reason: Deferred
      status: 'True'
      type: PodResizePending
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
        cpu: '2'
        memory: 6Gi
      image: registry.example.com/solver:3.2.0
      name: solver
      ready: true
      resources:
        requests:
          cpu: '2'
          memory: 6Gi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.11
    observedGeneration: 2
    phase: Running
    podIP: 10.244.0.2
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: quote-feed
    name: quote-feed
    namespace: risk
    resourceVersion: '7192031'
    uid: bb35955f-c96c-46f7-a5ab-6e3cc4554b6a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: quote-feed
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: quote-feed
      spec:
        containers:
        - image: registry.example.com/quote-feed:3.2.0
          name: quote-feed
          resources:
            requests:
              cpu: 2500m
              memory: 4Gi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: quote-feed
      pod-template-hash: bk4dw2kp97
    name: quote-feed-bk4dw2kp97
    namespace: risk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: quote-feed
      uid: bb35955f-c96c-46f7-a5ab-6e3cc4554b6a
    resourceVersion: '6829020'
    uid: c97804d0-0141-4a1d-bebb-dd14a76e2978
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: quote-feed
        pod-template-hash: bk4dw2kp97
    template:
      metadata:
        labels:
          app: quote-feed
          pod-template-hash: bk4dw2kp97
      spec:
        containers:
        - image: registry.example.com/quote-feed:3.2.0
          name: quote-feed
          resources:
            requests:
              cpu: 2500m
              memory: 4Gi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: quote-feed
      pod-template-hash: bk4dw2kp97
    name: quote-feed-bk4dw2kp97-9dtcw
    namespace: risk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: quote-feed-bk4dw2kp97
      uid: c97804d0-0141-4a1d-bebb-dd14a76e2978
    resourceVersion: '5892275'
    uid: caf91975-6784-46e5-8e63-e20e80acd3d7
  spec:
    containers:
    - image: registry.example.com/quote-feed:3.2.0
      name: quote-feed
      resources:
        requests:
          cpu: 2500m
          memory: 4Gi
    nodeName: calc-1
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
        cpu: 2500m
        memory: 4Gi
      image: registry.example.com/quote-feed:3.2.0
      name: quote-feed
      ready: true
      resources:
        requests:
          cpu: 2500m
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
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: backtester
    name: backtester
    namespace: risk
    resourceVersion: '6223074'
    uid: 66881fbe-1256-4e4a-833b-ac71896571a2
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: backtester
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: backtester
      spec:
        containers:
        - image: registry.example.com/backtester:3.2.0
          name: backtester
          resources:
            requests:
              cpu: 3500m
              memory: 8Gi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    availableReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: backtester
      pod-template-hash: q7xjcxsqlq
    name: backtester-q7xjcxsqlq
    namespace: risk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: backtester
      uid: 66881fbe-1256-4e4a-833b-ac71896571a2
    resourceVersion: '3692265'
    uid: 8c4d0259-2511-4691-8a44-ed8d581b6d6f
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: backtester
        pod-template-hash: q7xjcxsqlq
    template:
      metadata:
        labels:
          app: backtester
          pod-template-hash: q7xjcxsqlq
      spec:
        containers:
        - image: registry.example.com/backtester:3.2.0
          name: backtester
          resources:
            requests:
              cpu: 3500m
              memory: 8Gi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    availableReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: backtester
      pod-template-hash: q7xjcxsqlq
    name: backtester-q7xjcxsqlq-6tjh8
    namespace: risk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: backtester-q7xjcxsqlq
      uid: 8c4d0259-2511-4691-8a44-ed8d581b6d6f
    resourceVersion: '8415209'
    uid: 9b546bd4-6303-48c3-9875-4fd1ba924b7b
  spec:
    containers:
    - image: registry.example.com/backtester:3.2.0
      name: backtester
      resources:
        requests:
          cpu: 3500m
          memory: 8Gi
    nodeName: calc-2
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
        cpu: 3500m
        memory: 8Gi
      image: registry.example.com/backtester:3.2.0
      name: backtester
      ready: true
      resources:
        requests:
          cpu: 3500m
          memory: 8Gi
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
      app: backtester
      pod-template-hash: q7xjcxsqlq
    name: backtester-q7xjcxsqlq-nxfff
    namespace: risk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: backtester-q7xjcxsqlq
      uid: 8c4d0259-2511-4691-8a44-ed8d581b6d6f
    resourceVersion: '3644324'
    uid: 6baba663-d9bd-4c85-a8dd-222171957db2
  spec:
    containers:
    - image: registry.example.com/backtester:3.2.0
      name: backtester
      resources:
        requests:
          cpu: 3500m
          memory: 8Gi
    nodeName: calc-2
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
        cpu: 3500m
        memory: 8Gi
      image: registry.example.com/backtester:3.2.0
      name: backtester
      ready: true
      resources:
        requests:
          cpu: 3500m
          memory: 8Gi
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
    creationTimestamp: '2026-05-12T09:12:00Z'
    labels:
      app: limits-api
    name: limits-api
    namespace: risk
    resourceVersion: '8164243'
    uid: 44d16772-d5f6-43f6-b178-7b20410d3345
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: limits-api
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: limits-api
      spec:
        containers:
        - image: registry.example.com/limits-api:3.2.0
          name: limits-api
          resources:
            requests:
              cpu: 1500m
              memory: 2Gi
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
    creationTimestamp: '2026-05-12T09:12:00Z'
    labels:
      app: limits-api
      pod-template-hash: bgmn8rqlxg
    name: limits-api-bgmn8rqlxg
    namespace: risk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: limits-api
      uid: 44d16772-d5f6-43f6-b178-7b20410d3345
    resourceVersion: '2834828'
    uid: 7e11325d-acbb-4d4c-a43e-8fd3a9d674d6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: limits-api
        pod-template-hash: bgmn8rqlxg
    template:
      metadata:
        labels:
          app: limits-api
          pod-template-hash: bgmn8rqlxg
      spec:
        containers:
        - image: registry.example.com/limits-api:3.2.0
          name: limits-api
          resources:
            requests:
              cpu: 1500m
              memory: 2Gi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    observedGeneration: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-12T09:12:00Z'
    labels:
      app: limits-api
      pod-template-hash: bgmn8rqlxg
    name: limits-api-bgmn8rqlxg-mwjjn
    namespace: risk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: limits-api-bgmn8rqlxg
      uid: 7e11325d-acbb-4d4c-a43e-8fd3a9d674d6
    resourceVersion: '5615749'
    uid: c294ac81-c884-46c9-9eec-214dc24b0fd5
  spec:
    containers:
    - image: registry.example.com/limits-api:3.2.0
      name: limits-api
      resources:
        requests:
          cpu: 1500m
          memory: 2Gi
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
    - lastTransitionTime: '2026-05-12T09:12:00Z'
      message: '0/2 nodes are available: 2 Insufficient cpu. no new claims to deallocate, preemption: 0/2 nodes are available: 2 No preemption victims found for incoming pod.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  count: 7
  firstTimestamp: '2026-05-12T09:12:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: limits-api-bgmn8rqlxg-mwjjn
    namespace: risk
    uid: c294ac81-c884-46c9-9eec-214dc24b0fd5
  kind: Event
  lastTimestamp: '2026-05-12T09:39:00Z'
  message: '0/2 nodes are available: 2 Insufficient cpu. no new claims to deallocate, preemption: 0/2 nodes are available: 2 No preemption victims found for incoming pod.'
  metadata:
    creationTimestamp: '2026-05-12T09:12:00Z'
    name: limits-api-bgmn8rqlxg-mwjjn.18a80118a21704ab
    namespace: risk
    resourceVersion: '1020123'
    uid: d3afe76a-971c-401a-8c2e-293402592a42
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata:
  resourceVersion: ''
