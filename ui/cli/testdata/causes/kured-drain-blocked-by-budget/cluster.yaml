apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: holt-cp
      kubernetes.io/os: linux
      node-role.kubernetes.io/control-plane: ""
    name: holt-cp
    uid: 4b0dfe85-5572-47c3-b7e0-3c0db3a4f73d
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
    annotations:
      weave.works/kured-most-recent-reboot-needed: "2026-05-12T04:35:00Z"
      weave.works/kured-reboot-in-progress: "2026-05-12T04:35:00Z"
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: holt-w1
      kubernetes.io/os: linux
    name: holt-w1
    uid: 3d2d1e96-d93e-43eb-8f5c-a2835bf16dd3
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      timeAdded: "2026-05-12T04:35:00Z"
    unschedulable: true
  status:
    allocatable:
      cpu: 7900m
      ephemeral-storage: 72Gi
      memory: 32168Mi
      pods: "110"
    capacity:
      cpu: "8"
      ephemeral-storage: 80Gi
      memory: 32Gi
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
      kubernetes.io/config.mirror: 809c299ca6d548df45891d4305d4209c
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: etcd
      tier: control-plane
    name: etcd-holt-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: holt-cp
      uid: 4b0dfe85-5572-47c3-b7e0-3c0db3a4f73d
    uid: fce442f0-300c-4c0a-b33a-1a53320eda4c
  spec:
    containers:
    - image: registry.k8s.io/etcd:3.6.5-0
      name: etcd
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: holt-cp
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
      kubernetes.io/config.mirror: e685a0a509dc5f982127721d32ee7154
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: kube-apiserver
      tier: control-plane
    name: kube-apiserver-holt-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: holt-cp
      uid: 4b0dfe85-5572-47c3-b7e0-3c0db3a4f73d
    uid: 42c88f9b-17e3-403e-944e-ed179e8d393c
  spec:
    containers:
    - image: registry.k8s.io/kube-apiserver:v1.34.3
      name: kube-apiserver
      resources:
        requests:
          cpu: 250m
    hostNetwork: true
    nodeName: holt-cp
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
      kubernetes.io/config.mirror: 0345b7b27363343c4f968fe0b79e2dec
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: kube-controller-manager
      tier: control-plane
    name: kube-controller-manager-holt-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: holt-cp
      uid: 4b0dfe85-5572-47c3-b7e0-3c0db3a4f73d
    uid: 74aa62a2-b6e0-4275-9dd1-c5ac5e11e1bf
  spec:
    containers:
    - image: registry.k8s.io/kube-controller-manager:v1.34.3
      name: kube-controller-manager
      resources:
        requests:
          cpu: 200m
    hostNetwork: true
    nodeName: holt-cp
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
      kubernetes.io/config.mirror: 8c9a5258f39108de419fc4928a9de917
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: kube-scheduler
      tier: control-plane
    name: kube-scheduler-holt-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: holt-cp
      uid: 4b0dfe85-5572-47c3-b7e0-3c0db3a4f73d
    uid: 34bbd4ae-ddf6-443f-bdb5-f7d7447b0993
  spec:
    containers:
    - image: registry.k8s.io/kube-scheduler:v1.34.3
      name: kube-scheduler
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: holt-cp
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
    uid: 6b91e15a-34d4-4151-9dc0-581a87b8e818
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
    currentNumberScheduled: 2
    desiredNumberScheduled: 2
    numberAvailable: 2
    numberMisscheduled: 0
    numberReady: 2
    updatedNumberScheduled: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      controller-revision-hash: 547cc885b9
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-qsk49
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 6b91e15a-34d4-4151-9dc0-581a87b8e818
    uid: ad1a02e9-85e3-4316-8743-c19e23a17a7d
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - holt-cp
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources: {}
    hostNetwork: true
    nodeName: holt-cp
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
      controller-revision-hash: 547cc885b9
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-smv6b
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 6b91e15a-34d4-4151-9dc0-581a87b8e818
    uid: 82e78a40-9992-4630-8c3e-095afc57df05
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - holt-w1
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources: {}
    hostNetwork: true
    nodeName: holt-w1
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
    uid: d34eede7-62cd-47b1-a981-f53f0165dcdb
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
    currentNumberScheduled: 2
    desiredNumberScheduled: 2
    numberAvailable: 2
    numberMisscheduled: 0
    numberReady: 2
    updatedNumberScheduled: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      app: flannel
      controller-revision-hash: 4bf6d4f579
      pod-template-generation: "1"
    name: kube-flannel-ds-kksds
    namespace: kube-flannel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-flannel-ds
      uid: d34eede7-62cd-47b1-a981-f53f0165dcdb
    uid: 4bbb8dd1-238f-4985-8c67-47268395e759
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - holt-cp
    containers:
    - image: ghcr.io/flannel-io/flannel:v0.27.4
      name: kube-flannel
      resources:
        requests:
          cpu: 100m
          memory: 50Mi
    hostNetwork: true
    nodeName: holt-cp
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
      controller-revision-hash: 4bf6d4f579
      pod-template-generation: "1"
    name: kube-flannel-ds-czl7d
    namespace: kube-flannel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-flannel-ds
      uid: d34eede7-62cd-47b1-a981-f53f0165dcdb
    uid: 7dd8768f-0aa3-41f4-869a-0356540bda0b
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - holt-w1
    containers:
    - image: ghcr.io/flannel-io/flannel:v0.27.4
      name: kube-flannel
      resources:
        requests:
          cpu: 100m
          memory: 50Mi
    hostNetwork: true
    nodeName: holt-w1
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
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      weave.works/kured-node-lock: '{"nodeID":"holt-w1","metadata":{"unschedulable":false},"created":"2026-05-12T04:35:00Z","TTL":0}'
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      name: kured
    name: kured
    namespace: kube-system
    uid: 7f2ff2f0-3366-4b75-88b9-106673742795
  spec:
    selector:
      matchLabels:
        name: kured
    template:
      metadata:
        labels:
          name: kured
      spec:
        containers:
        - command:
          - /usr/bin/kured
          - --annotate-nodes
          image: ghcr.io/kubereboot/kured:1.20.0
          name: kured
          resources: {}
        hostPID: true
        tolerations:
        - effect: NoSchedule
          key: node-role.kubernetes.io/control-plane
          operator: Exists
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 2
    desiredNumberScheduled: 2
    numberAvailable: 2
    numberMisscheduled: 0
    numberReady: 2
    updatedNumberScheduled: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      controller-revision-hash: 56fddd5597
      name: kured
      pod-template-generation: "1"
    name: kured-2vthp
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kured
      uid: 7f2ff2f0-3366-4b75-88b9-106673742795
    uid: 8b12d83d-999a-4f85-b69f-1c31759f162a
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - holt-cp
    containers:
    - command:
      - /usr/bin/kured
      - --annotate-nodes
      image: ghcr.io/kubereboot/kured:1.20.0
      name: kured
      resources: {}
    hostPID: true
    nodeName: holt-cp
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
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
    - image: ghcr.io/kubereboot/kured:1.20.0
      name: kured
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
      controller-revision-hash: 56fddd5597
      name: kured
      pod-template-generation: "1"
    name: kured-dmpfr
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kured
      uid: 7f2ff2f0-3366-4b75-88b9-106673742795
    uid: 9837ad6d-d92b-4e2b-9136-040277b6dea4
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - holt-w1
    containers:
    - command:
      - /usr/bin/kured
      - --annotate-nodes
      image: ghcr.io/kubereboot/kured:1.20.0
      name: kured
      resources: {}
    hostPID: true
    nodeName: holt-w1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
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
    - image: ghcr.io/kubereboot/kured:1.20.0
      name: kured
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
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-03T09:40:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: seat-map
    name: seat-map
    namespace: boxoffice
    uid: db9dae7a-ec8e-4d58-8de7-4354a7842252
  spec:
    replicas: 2
    selector:
      matchLabels:
        app.kubernetes.io/name: seat-map
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: seat-map
      spec:
        containers:
        - image: registry.example.com/seat-map:3.2.0
          name: seat-map
          resources:
            requests:
              cpu: 300m
              memory: 512Mi
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-05-12T04:36:00Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    observedGeneration: 1
    readyReplicas: 1
    replicas: 2
    unavailableReplicas: 1
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-03T09:40:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: seat-map
      pod-template-hash: b9f767799b
    name: seat-map-b9f767799b
    namespace: boxoffice
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: seat-map
      uid: db9dae7a-ec8e-4d58-8de7-4354a7842252
    uid: 2530e9be-5057-4e1c-af58-83b69d8b4c69
  spec:
    replicas: 2
    selector:
      matchLabels:
        app.kubernetes.io/name: seat-map
        pod-template-hash: b9f767799b
    template:
      metadata:
        labels:
          app.kubernetes.io/name: seat-map
          pod-template-hash: b9f767799b
      spec:
        containers:
        - image: registry.example.com/seat-map:3.2.0
          name: seat-map
          resources:
            requests:
              cpu: 300m
              memory: 512Mi
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-03T09:40:00Z"
    labels:
      app.kubernetes.io/name: seat-map
      pod-template-hash: b9f767799b
    name: seat-map-b9f767799b-q4rxj
    namespace: boxoffice
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: seat-map-b9f767799b
      uid: 2530e9be-5057-4e1c-af58-83b69d8b4c69
    uid: 5fff708a-fe16-420f-8de7-54d3621dd988
  spec:
    containers:
    - image: registry.example.com/seat-map:3.2.0
      name: seat-map
      resources:
        requests:
          cpu: 300m
          memory: 512Mi
    nodeName: holt-w1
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
    - lastTransitionTime: "2026-05-03T09:40:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-03T09:40:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-03T09:40:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-03T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/seat-map:3.2.0
      name: seat-map
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-03T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-03T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T04:36:00Z"
    labels:
      app.kubernetes.io/name: seat-map
      pod-template-hash: b9f767799b
    name: seat-map-b9f767799b-m665c
    namespace: boxoffice
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: seat-map-b9f767799b
      uid: 2530e9be-5057-4e1c-af58-83b69d8b4c69
    uid: d81271d6-5d7f-4331-9da8-590741f55d64
  spec:
    containers:
    - image: registry.example.com/seat-map:3.2.0
      name: seat-map
      resources:
        requests:
          cpu: 300m
          memory: 512Mi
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
    - lastTransitionTime: "2026-05-12T04:36:00Z"
      message: '0/2 nodes are available: 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-05-03T09:40:00Z"
    generation: 1
    name: seat-map
    namespace: boxoffice
    uid: 82dc1231-d19d-4a0d-a61f-db9934494661
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: seat-map
  status:
    conditions:
    - lastTransitionTime: "2026-05-12T04:36:00Z"
      message: ""
      observedGeneration: 1
      reason: InsufficientPods
      status: "False"
      type: DisruptionAllowed
    currentHealthy: 1
    desiredHealthy: 1
    disruptionsAllowed: 0
    expectedPods: 2
    observedGeneration: 1
- apiVersion: v1
  count: 61
  firstTimestamp: "2026-05-12T04:36:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seat-map-b9f767799b-m665c
    namespace: boxoffice
    uid: d81271d6-5d7f-4331-9da8-590741f55d64
  kind: Event
  lastTimestamp: "2026-05-12T09:38:00Z"
  message: '0/2 nodes are available: 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-05-12T04:36:00Z"
    name: seat-map-b9f767799b-m665c.18a90a61a636a036
    namespace: boxoffice
    uid: e65a6f44-ff8a-4d1f-867b-645474c404ad
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata:
  resourceVersion: ""
