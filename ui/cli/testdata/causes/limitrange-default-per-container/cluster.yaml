apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: fen-cp
      kubernetes.io/os: linux
      node-role.kubernetes.io/control-plane: ""
    name: fen-cp
    uid: 7210d8e3-5995-4eca-bf46-c0dd6a75c427
  spec:
    taints:
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  status:
    allocatable:
      cpu: 1900m
      ephemeral-storage: 72Gi
      memory: 3496Mi
      pods: "110"
    capacity:
      cpu: "2"
      ephemeral-storage: 80Gi
      memory: 4Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-05-12T09:40:00Z"
      lastTransitionTime: "2026-04-02T09:40:00Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-05-12T09:40:00Z"
      lastTransitionTime: "2026-04-02T09:40:00Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-05-12T09:40:00Z"
      lastTransitionTime: "2026-04-02T09:40:00Z"
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-05-12T09:40:00Z"
      lastTransitionTime: "2026-04-02T09:40:00Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    nodeInfo:
      architecture: amd64
      containerRuntimeVersion: containerd://2.1.5
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: fen-w1
      kubernetes.io/os: linux
    name: fen-w1
    uid: c85ec253-58b9-4866-a91a-17977ac7c537
  spec: {}
  status:
    allocatable:
      cpu: 1900m
      ephemeral-storage: 72Gi
      memory: 7592Mi
      pods: "110"
    capacity:
      cpu: "2"
      ephemeral-storage: 80Gi
      memory: 8Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-05-12T09:40:00Z"
      lastTransitionTime: "2026-04-02T09:40:00Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-05-12T09:40:00Z"
      lastTransitionTime: "2026-04-02T09:40:00Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-05-12T09:40:00Z"
      lastTransitionTime: "2026-04-02T09:40:00Z"
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-05-12T09:40:00Z"
      lastTransitionTime: "2026-04-02T09:40:00Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    nodeInfo:
      architecture: amd64
      containerRuntimeVersion: containerd://2.1.5
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: fen-w2
      kubernetes.io/os: linux
    name: fen-w2
    uid: 4dd0bbe3-c38a-48b1-9fd8-76ff62e5d1bc
  spec: {}
  status:
    allocatable:
      cpu: 1900m
      ephemeral-storage: 72Gi
      memory: 7592Mi
      pods: "110"
    capacity:
      cpu: "2"
      ephemeral-storage: 80Gi
      memory: 8Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-05-12T09:40:00Z"
      lastTransitionTime: "2026-04-02T09:40:00Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-05-12T09:40:00Z"
      lastTransitionTime: "2026-04-02T09:40:00Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-05-12T09:40:00Z"
      lastTransitionTime: "2026-04-02T09:40:00Z"
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-05-12T09:40:00Z"
      lastTransitionTime: "2026-04-02T09:40:00Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    nodeInfo:
      architecture: amd64
      containerRuntimeVersion: containerd://2.1.5
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/config.mirror: 430e49dfe4fa72b239987a60ed2e73d4
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: etcd
      tier: control-plane
    name: etcd-fen-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: fen-cp
      uid: 7210d8e3-5995-4eca-bf46-c0dd6a75c427
    uid: 8cecd56c-216b-411e-a3db-2ac067fc539d
  spec:
    containers:
    - image: registry.k8s.io/etcd:3.6.5-0
      name: etcd
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: fen-cp
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/etcd:3.6.5-0
      name: etcd
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-04-02T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-04-02T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/config.mirror: 30e76dac7de98c1d96b551ac1f1fd85e
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: kube-apiserver
      tier: control-plane
    name: kube-apiserver-fen-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: fen-cp
      uid: 7210d8e3-5995-4eca-bf46-c0dd6a75c427
    uid: c50c9d03-6e5f-4d7b-b264-8fd8238f8dd0
  spec:
    containers:
    - image: registry.k8s.io/kube-apiserver:v1.34.3
      name: kube-apiserver
      resources:
        requests:
          cpu: 250m
    hostNetwork: true
    nodeName: fen-cp
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/kube-apiserver:v1.34.3
      name: kube-apiserver
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-04-02T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-04-02T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/config.mirror: 37f0264911b1bea8ab72600dc02e405f
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: kube-controller-manager
      tier: control-plane
    name: kube-controller-manager-fen-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: fen-cp
      uid: 7210d8e3-5995-4eca-bf46-c0dd6a75c427
    uid: 88c7ee82-0cb7-41a0-a555-a142a932c086
  spec:
    containers:
    - image: registry.k8s.io/kube-controller-manager:v1.34.3
      name: kube-controller-manager
      resources:
        requests:
          cpu: 200m
    hostNetwork: true
    nodeName: fen-cp
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/kube-controller-manager:v1.34.3
      name: kube-controller-manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-04-02T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-04-02T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/config.mirror: 324e6653c45125103ca28815b8e3eeb7
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: kube-scheduler
      tier: control-plane
    name: kube-scheduler-fen-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: fen-cp
      uid: 7210d8e3-5995-4eca-bf46-c0dd6a75c427
    uid: 0053f153-fe97-4179-b1e8-199b4b05c3b6
  spec:
    containers:
    - image: registry.k8s.io/kube-scheduler:v1.34.3
      name: kube-scheduler
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: fen-cp
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/kube-scheduler:v1.34.3
      name: kube-scheduler
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-04-02T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-04-02T09:40:00Z"
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      k8s-app: kube-proxy
    name: kube-proxy
    namespace: kube-system
    uid: a2bc3955-0568-404e-ab27-e3d642ed98f7
  spec:
    selector:
      matchLabels:
        k8s-app: kube-proxy
    template:
      metadata:
        labels:
          k8s-app: kube-proxy
      spec:
        containers:
        - image: registry.k8s.io/kube-proxy:v1.34.3
          name: kube-proxy
          resources: {}
        hostNetwork: true
        nodeSelector:
          kubernetes.io/os: linux
        priorityClassName: system-node-critical
        tolerations:
        - operator: Exists
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 3
    desiredNumberScheduled: 3
    numberAvailable: 3
    numberMisscheduled: 0
    numberReady: 3
    updatedNumberScheduled: 3
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      controller-revision-hash: cb6798865f
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-5wlb7
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: a2bc3955-0568-404e-ab27-e3d642ed98f7
    uid: a3a0fac8-97be-4315-b0b1-3469ba57931a
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - fen-cp
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources: {}
    hostNetwork: true
    nodeName: fen-cp
    nodeSelector:
      kubernetes.io/os: linux
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/network-unavailable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-04-02T09:40:00Z"
    phase: Running
    qosClass: BestEffort
    startTime: "2026-04-02T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      controller-revision-hash: cb6798865f
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-7szgl
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: a2bc3955-0568-404e-ab27-e3d642ed98f7
    uid: 381aeba1-2f87-4fb6-9ce6-1a31c21a9679
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - fen-w1
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources: {}
    hostNetwork: true
    nodeName: fen-w1
    nodeSelector:
      kubernetes.io/os: linux
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/network-unavailable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-04-02T09:40:00Z"
    phase: Running
    qosClass: BestEffort
    startTime: "2026-04-02T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      controller-revision-hash: cb6798865f
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-s227h
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: a2bc3955-0568-404e-ab27-e3d642ed98f7
    uid: 32203fd5-7b69-4463-abc1-205981503053
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - fen-w2
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources: {}
    hostNetwork: true
    nodeName: fen-w2
    nodeSelector:
      kubernetes.io/os: linux
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/network-unavailable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-04-02T09:40:00Z"
    phase: Running
    qosClass: BestEffort
    startTime: "2026-04-02T09:40:00Z"
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      app: flannel
    name: kube-flannel-ds
    namespace: kube-flannel
    uid: d59e8f36-388f-4d9f-85a7-0485ae3af6be
  spec:
    selector:
      matchLabels:
        app: flannel
    template:
      metadata:
        labels:
          app: flannel
      spec:
        containers:
        - image: ghcr.io/flannel-io/flannel:v0.27.4
          name: kube-flannel
          resources:
            requests:
              cpu: 100m
              memory: 50Mi
        hostNetwork: true
        priorityClassName: system-node-critical
        tolerations:
        - effect: NoSchedule
          operator: Exists
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 3
    desiredNumberScheduled: 3
    numberAvailable: 3
    numberMisscheduled: 0
    numberReady: 3
    updatedNumberScheduled: 3
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      app: flannel
      controller-revision-hash: ccd4df7c44
      pod-template-generation: "1"
    name: kube-flannel-ds-cs2h7
    namespace: kube-flannel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-flannel-ds
      uid: d59e8f36-388f-4d9f-85a7-0485ae3af6be
    uid: 55151f0c-a4eb-434b-b76e-4495d6b1b1af
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - fen-cp
    containers:
    - image: ghcr.io/flannel-io/flannel:v0.27.4
      name: kube-flannel
      resources:
        requests:
          cpu: 100m
          memory: 50Mi
    hostNetwork: true
    nodeName: fen-cp
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoSchedule
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/network-unavailable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: ghcr.io/flannel-io/flannel:v0.27.4
      name: kube-flannel
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-04-02T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-04-02T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      app: flannel
      controller-revision-hash: ccd4df7c44
      pod-template-generation: "1"
    name: kube-flannel-ds-z2s8m
    namespace: kube-flannel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-flannel-ds
      uid: d59e8f36-388f-4d9f-85a7-0485ae3af6be
    uid: bff2d375-c95f-413f-8676-048bee990c23
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - fen-w1
    containers:
    - image: ghcr.io/flannel-io/flannel:v0.27.4
      name: kube-flannel
      resources:
        requests:
          cpu: 100m
          memory: 50Mi
    hostNetwork: true
    nodeName: fen-w1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoSchedule
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/network-unavailable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: ghcr.io/flannel-io/flannel:v0.27.4
      name: kube-flannel
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-04-02T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-04-02T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      app: flannel
      controller-revision-hash: ccd4df7c44
      pod-template-generation: "1"
    name: kube-flannel-ds-zrcfr
    namespace: kube-flannel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-flannel-ds
      uid: d59e8f36-388f-4d9f-85a7-0485ae3af6be
    uid: cae677cc-ad8c-4e2e-b979-2014843c3c79
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - fen-w2
    containers:
    - image: ghcr.io/flannel-io/flannel:v0.27.4
      name: kube-flannel
      resources:
        requests:
          cpu: 100m
          memory: 50Mi
    hostNetwork: true
    nodeName: fen-w2
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoSchedule
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/network-unavailable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: ghcr.io/flannel-io/flannel:v0.27.4
      name: kube-flannel
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-04-02T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-04-02T09:40:00Z"
- apiVersion: v1
  kind: LimitRange
  metadata:
    creationTimestamp: "2026-04-22T09:40:00Z"
    name: team-defaults
    namespace: postcards
    uid: fba0a642-c19c-4b6b-adc5-790fe9f180b1
  spec:
    limits:
    - defaultRequest:
        cpu: 500m
      type: Container
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-09T09:40:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: renderer
    name: renderer
    namespace: postcards
    uid: 76cc8bbf-4222-456d-9d27-b78bfd50353b
  spec:
    replicas: 3
    selector:
      matchLabels:
        app.kubernetes.io/name: renderer
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: renderer
      spec:
        containers:
        - image: registry.example.com/renderer:3.2.0
          name: renderer
          resources: {}
        - image: registry.example.com/config-watcher:3.2.0
          name: config-watcher
          resources: {}
        - image: registry.example.com/log-tailer:3.2.0
          name: log-tailer
          resources: {}
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-05-12T09:03:00Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    observedGeneration: 1
    readyReplicas: 2
    replicas: 3
    unavailableReplicas: 1
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-09T09:40:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: renderer
      pod-template-hash: 894b99b85b
    name: renderer-894b99b85b
    namespace: postcards
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: renderer
      uid: 76cc8bbf-4222-456d-9d27-b78bfd50353b
    uid: 83b1b57c-bc1b-4110-95c9-7b7cb0638305
  spec:
    replicas: 3
    selector:
      matchLabels:
        app.kubernetes.io/name: renderer
        pod-template-hash: 894b99b85b
    template:
      metadata:
        labels:
          app.kubernetes.io/name: renderer
          pod-template-hash: 894b99b85b
      spec:
        containers:
        - image: registry.example.com/renderer:3.2.0
          name: renderer
          resources: {}
        - image: registry.example.com/config-watcher:3.2.0
          name: config-watcher
          resources: {}
        - image: registry.example.com/log-tailer:3.2.0
          name: log-tailer
          resources: {}
  status:
    availableReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 3
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container renderer; cpu request for container config-watcher; cpu request for container log-tailer'
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: renderer
      pod-template-hash: 894b99b85b
    name: renderer-894b99b85b-njz8j
    namespace: postcards
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: renderer-894b99b85b
      uid: 83b1b57c-bc1b-4110-95c9-7b7cb0638305
    uid: 14bfd71c-55bb-44bd-bed5-5999b97e334e
  spec:
    containers:
    - image: registry.example.com/renderer:3.2.0
      name: renderer
      resources:
        requests:
          cpu: 500m
    - image: registry.example.com/config-watcher:3.2.0
      name: config-watcher
      resources:
        requests:
          cpu: 500m
    - image: registry.example.com/log-tailer:3.2.0
      name: log-tailer
      resources:
        requests:
          cpu: 500m
    nodeName: fen-w1
    preemptionPolicy: PreemptLowerPriority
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
    - lastTransitionTime: "2026-05-09T09:40:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-09T09:40:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-09T09:40:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-09T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/renderer:3.2.0
      name: renderer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    - image: registry.example.com/config-watcher:3.2.0
      name: config-watcher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    - image: registry.example.com/log-tailer:3.2.0
      name: log-tailer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container renderer; cpu request for container config-watcher; cpu request for container log-tailer'
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: renderer
      pod-template-hash: 894b99b85b
    name: renderer-894b99b85b-p4kj8
    namespace: postcards
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: renderer-894b99b85b
      uid: 83b1b57c-bc1b-4110-95c9-7b7cb0638305
    uid: e09d367b-c3a1-4e96-88a2-37f60e8b4af8
  spec:
    containers:
    - image: registry.example.com/renderer:3.2.0
      name: renderer
      resources:
        requests:
          cpu: 500m
    - image: registry.example.com/config-watcher:3.2.0
      name: config-watcher
      resources:
        requests:
          cpu: 500m
    - image: registry.example.com/log-tailer:3.2.0
      name: log-tailer
      resources:
        requests:
          cpu: 500m
    nodeName: fen-w2
    preemptionPolicy: PreemptLowerPriority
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
    - lastTransitionTime: "2026-05-09T09:40:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-09T09:40:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-09T09:40:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-09T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/renderer:3.2.0
      name: renderer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    - image: registry.example.com/config-watcher:3.2.0
      name: config-watcher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    - image: registry.example.com/log-tailer:3.2.0
      name: log-tailer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container renderer; cpu request for container config-watcher; cpu request for container log-tailer'
    creationTimestamp: "2026-05-12T09:03:00Z"
    labels:
      app.kubernetes.io/name: renderer
      pod-template-hash: 894b99b85b
    name: renderer-894b99b85b-g9x8j
    namespace: postcards
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: renderer-894b99b85b
      uid: 83b1b57c-bc1b-4110-95c9-7b7cb0638305
    uid: abaa93e4-c187-4e7e-9023-f2d56416e442
  spec:
    containers:
    - image: registry.example.com/renderer:3.2.0
      name: renderer
      resources:
        requests:
          cpu: 500m
    - image: registry.example.com/config-watcher:3.2.0
      name: config-watcher
      resources:
        requests:
          cpu: 500m
    - image: registry.example.com/log-tailer:3.2.0
      name: log-tailer
      resources:
        requests:
          cpu: 500m
    preemptionPolicy: PreemptLowerPriority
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
    - lastTransitionTime: "2026-05-12T09:03:00Z"
      message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 Insufficient cpu. no new claims to deallocate, preemption: 0/3 nodes are available: 1 Preemption is not helpful for scheduling, 2 No preemption victims found for incoming pod.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  count: 8
  firstTimestamp: "2026-05-12T09:03:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: renderer-894b99b85b-g9x8j
    namespace: postcards
    uid: abaa93e4-c187-4e7e-9023-f2d56416e442
  kind: Event
  lastTimestamp: "2026-05-12T09:38:00Z"
  message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 Insufficient cpu. no new claims to deallocate, preemption: 0/3 nodes are available: 1 Preemption is not helpful for scheduling, 2 No preemption victims found for incoming pod.'
  metadata:
    creationTimestamp: "2026-05-12T09:03:00Z"
    name: renderer-894b99b85b-g9x8j.18a8a6b5c29ef80c
    namespace: postcards
    uid: 5ec26c12-c9ba-4cad-8bc3-4bd9bb5234df
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata:
  resourceVersion: ""
