apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: forge-cp
      kubernetes.io/os: linux
      node-role.kubernetes.io/control-plane: ""
    name: forge-cp
    uid: 264dbff8-5295-4f12-82f8-f169b9c19513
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
      kubernetes.io/hostname: forge-big
      kubernetes.io/os: linux
    name: forge-big
    uid: 7875f840-9a03-4de3-a6fb-9ceefb5fbfe8
  spec: {}
  status:
    allocatable:
      cpu: 63900m
      ephemeral-storage: 72Gi
      memory: 244Gi
      pods: "110"
    capacity:
      cpu: "64"
      ephemeral-storage: 80Gi
      memory: 256Gi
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
      kubernetes.io/config.mirror: 9dd8102507e1151c3e079e53969edb13
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: etcd
      tier: control-plane
    name: etcd-forge-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: forge-cp
      uid: 264dbff8-5295-4f12-82f8-f169b9c19513
    uid: 36f3fdc5-f4df-4ad6-87f1-7f483d404da7
  spec:
    containers:
    - image: registry.k8s.io/etcd:3.6.5-0
      name: etcd
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: forge-cp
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
      kubernetes.io/config.mirror: dfb867867322b58a30c68764eb24e3cf
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: kube-apiserver
      tier: control-plane
    name: kube-apiserver-forge-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: forge-cp
      uid: 264dbff8-5295-4f12-82f8-f169b9c19513
    uid: 4c7dbc88-1bfd-4832-b824-b49a8babbb56
  spec:
    containers:
    - image: registry.k8s.io/kube-apiserver:v1.34.3
      name: kube-apiserver
      resources:
        requests:
          cpu: 250m
    hostNetwork: true
    nodeName: forge-cp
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
      kubernetes.io/config.mirror: 61b5d7a76575589906618b3ec1cd11e0
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: kube-controller-manager
      tier: control-plane
    name: kube-controller-manager-forge-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: forge-cp
      uid: 264dbff8-5295-4f12-82f8-f169b9c19513
    uid: 661084bb-0b1b-487e-bd08-c4516b84e12d
  spec:
    containers:
    - image: registry.k8s.io/kube-controller-manager:v1.34.3
      name: kube-controller-manager
      resources:
        requests:
          cpu: 200m
    hostNetwork: true
    nodeName: forge-cp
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
      kubernetes.io/config.mirror: 302b662af28709d0d923bf246df54b17
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: kube-scheduler
      tier: control-plane
    name: kube-scheduler-forge-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: forge-cp
      uid: 264dbff8-5295-4f12-82f8-f169b9c19513
    uid: 86d1a0b5-57aa-40bc-8827-7b0e56820059
  spec:
    containers:
    - image: registry.k8s.io/kube-scheduler:v1.34.3
      name: kube-scheduler
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: forge-cp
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
    uid: 20eb99d6-dfb4-4840-94d0-f119e8383ea3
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
      controller-revision-hash: 8454468b7f
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-jrcfp
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 20eb99d6-dfb4-4840-94d0-f119e8383ea3
    uid: c55db8cc-c0e4-4ac1-9ec5-0419773edb06
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - forge-cp
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources: {}
    hostNetwork: true
    nodeName: forge-cp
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
      controller-revision-hash: 8454468b7f
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-wg5vm
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 20eb99d6-dfb4-4840-94d0-f119e8383ea3
    uid: 30882540-a0bb-46f3-89c8-5f8218e28b5f
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - forge-big
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources: {}
    hostNetwork: true
    nodeName: forge-big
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
    uid: be9b3ba5-6868-47d6-bcb5-1f709f30b517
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
      controller-revision-hash: 577ff4bcbc
      pod-template-generation: "1"
    name: kube-flannel-ds-h5cf2
    namespace: kube-flannel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-flannel-ds
      uid: be9b3ba5-6868-47d6-bcb5-1f709f30b517
    uid: 772fb7e0-6cfe-40fc-ad86-ff626f35aec8
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - forge-cp
    containers:
    - image: ghcr.io/flannel-io/flannel:v0.27.4
      name: kube-flannel
      resources:
        requests:
          cpu: 100m
          memory: 50Mi
    hostNetwork: true
    nodeName: forge-cp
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
      controller-revision-hash: 577ff4bcbc
      pod-template-generation: "1"
    name: kube-flannel-ds-zksr7
    namespace: kube-flannel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-flannel-ds
      uid: be9b3ba5-6868-47d6-bcb5-1f709f30b517
    uid: f058c140-7f55-41d9-b61d-7f560c6490b8
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - forge-big
    containers:
    - image: ghcr.io/flannel-io/flannel:v0.27.4
      name: kube-flannel
      resources:
        requests:
          cpu: 100m
          memory: 50Mi
    hostNetwork: true
    nodeName: forge-big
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
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-12T04:40:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: grid-a
    name: grid-a
    namespace: sim
    uid: 96b936a8-24ad-4cb9-aab0-1cd604572d82
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: grid-a
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: grid-a
      spec:
        containers:
        - image: registry.example.com/grid:3.2.0
          name: grid
          resources:
            limits:
              cpu: "8"
              memory: 118Gi
            requests:
              cpu: "8"
              memory: 118Gi
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-05-12T04:40:00Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-12T04:40:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: grid-a
      pod-template-hash: 9645cd6784
    name: grid-a-9645cd6784
    namespace: sim
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: grid-a
      uid: 96b936a8-24ad-4cb9-aab0-1cd604572d82
    uid: b90390e5-1bb1-4447-917f-55037580cfa9
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: grid-a
        pod-template-hash: 9645cd6784
    template:
      metadata:
        labels:
          app.kubernetes.io/name: grid-a
          pod-template-hash: 9645cd6784
      spec:
        containers:
        - image: registry.example.com/grid:3.2.0
          name: grid
          resources:
            limits:
              cpu: "8"
              memory: 118Gi
            requests:
              cpu: "8"
              memory: 118Gi
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T04:40:00Z"
    labels:
      app.kubernetes.io/name: grid-a
      pod-template-hash: 9645cd6784
    name: grid-a-9645cd6784-5l8bq
    namespace: sim
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grid-a-9645cd6784
      uid: b90390e5-1bb1-4447-917f-55037580cfa9
    uid: 559d9439-b73a-4625-ae87-5663608cfaec
  spec:
    containers:
    - image: registry.example.com/grid:3.2.0
      name: grid
      resources:
        limits:
          cpu: "8"
          memory: 118Gi
        requests:
          cpu: "8"
          memory: 118Gi
    nodeName: forge-big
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
    - lastTransitionTime: "2026-05-12T04:40:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T04:40:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T04:40:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T04:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/grid:3.2.0
      name: grid
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T04:40:00Z"
    phase: Running
    podIP: 10.244.1.10
    qosClass: Guaranteed
    startTime: "2026-05-12T04:40:00Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-12T09:26:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: grid-b
    name: grid-b
    namespace: sim
    uid: 7d7f6825-ddc3-4a0a-93e2-abfe02a0412c
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: grid-b
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: grid-b
      spec:
        containers:
        - image: registry.example.com/grid:3.2.0
          name: grid
          resources:
            limits:
              cpu: "8"
              memory: 124Gi
            requests:
              cpu: "8"
              memory: 124Gi
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: "2026-05-12T09:26:00Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    observedGeneration: 1
    readyReplicas: 0
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-12T09:26:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: grid-b
      pod-template-hash: 4d957f7c8b
    name: grid-b-4d957f7c8b
    namespace: sim
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: grid-b
      uid: 7d7f6825-ddc3-4a0a-93e2-abfe02a0412c
    uid: 34dae500-abe4-4b7c-ab96-867eb5ad7a65
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: grid-b
        pod-template-hash: 4d957f7c8b
    template:
      metadata:
        labels:
          app.kubernetes.io/name: grid-b
          pod-template-hash: 4d957f7c8b
      spec:
        containers:
        - image: registry.example.com/grid:3.2.0
          name: grid
          resources:
            limits:
              cpu: "8"
              memory: 124Gi
            requests:
              cpu: "8"
              memory: 124Gi
  status:
    availableReplicas: 0
    observedGeneration: 1
    readyReplicas: 0
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T09:26:00Z"
    labels:
      app.kubernetes.io/name: grid-b
      pod-template-hash: 4d957f7c8b
    name: grid-b-4d957f7c8b-q4879
    namespace: sim
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grid-b-4d957f7c8b
      uid: 34dae500-abe4-4b7c-ab96-867eb5ad7a65
    uid: 7f0e7a9e-0c17-4c76-b39f-e1251ad2cb58
  spec:
    containers:
    - image: registry.example.com/grid:3.2.0
      name: grid
      resources:
        limits:
          cpu: "8"
          memory: 124Gi
        requests:
          cpu: "8"
          memory: 124Gi
    nodeName: forge-big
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
    message: 'Pod was rejected: Allocate failed due to [memorymanager] failed to find NUMA nodes to extend the current topology hint, which is unexpected'
    phase: Failed
    qosClass: Guaranteed
    reason: UnexpectedAdmissionError
    startTime: "2026-05-12T09:26:00Z"
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-05-12T09:26:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grid-b-4d957f7c8b-q4879
    namespace: sim
    uid: 7f0e7a9e-0c17-4c76-b39f-e1251ad2cb58
  kind: Event
  lastTimestamp: "2026-05-12T09:26:00Z"
  message: Successfully assigned sim/grid-b-4d957f7c8b-q4879 to forge-big
  metadata:
    creationTimestamp: "2026-05-12T09:26:00Z"
    name: grid-b-4d957f7c8b-q4879.18a277d31ab1296f
    namespace: sim
    uid: 9954c8de-ea07-466a-9cc5-dee665685be2
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-05-12T09:26:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grid-b-4d957f7c8b-q4879
    namespace: sim
    uid: 7f0e7a9e-0c17-4c76-b39f-e1251ad2cb58
  kind: Event
  lastTimestamp: "2026-05-12T09:26:00Z"
  message: Allocate failed due to [memorymanager] failed to find NUMA nodes to extend the current topology hint, which is unexpected
  metadata:
    creationTimestamp: "2026-05-12T09:26:00Z"
    name: grid-b-4d957f7c8b-q4879.18a22e7cabdfb879
    namespace: sim
    uid: 55b10783-7de3-414a-9fed-11c6f950c4ec
  reason: UnexpectedAdmissionError
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T09:29:00Z"
    labels:
      app.kubernetes.io/name: grid-b
      pod-template-hash: 4d957f7c8b
    name: grid-b-4d957f7c8b-ttrt6
    namespace: sim
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grid-b-4d957f7c8b
      uid: 34dae500-abe4-4b7c-ab96-867eb5ad7a65
    uid: f8b7a054-f4c7-489f-8cd5-ef94c43520bd
  spec:
    containers:
    - image: registry.example.com/grid:3.2.0
      name: grid
      resources:
        limits:
          cpu: "8"
          memory: 124Gi
        requests:
          cpu: "8"
          memory: 124Gi
    nodeName: forge-big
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
    message: 'Pod was rejected: Allocate failed due to [memorymanager] failed to find NUMA nodes to extend the current topology hint, which is unexpected'
    phase: Failed
    qosClass: Guaranteed
    reason: UnexpectedAdmissionError
    startTime: "2026-05-12T09:29:00Z"
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-05-12T09:29:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grid-b-4d957f7c8b-ttrt6
    namespace: sim
    uid: f8b7a054-f4c7-489f-8cd5-ef94c43520bd
  kind: Event
  lastTimestamp: "2026-05-12T09:29:00Z"
  message: Successfully assigned sim/grid-b-4d957f7c8b-ttrt6 to forge-big
  metadata:
    creationTimestamp: "2026-05-12T09:29:00Z"
    name: grid-b-4d957f7c8b-ttrt6.18a6ea1326dcfca6
    namespace: sim
    uid: 2015f2ec-c56f-4e71-933c-b72464f6f3f7
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-05-12T09:29:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grid-b-4d957f7c8b-ttrt6
    namespace: sim
    uid: f8b7a054-f4c7-489f-8cd5-ef94c43520bd
  kind: Event
  lastTimestamp: "2026-05-12T09:29:00Z"
  message: Allocate failed due to [memorymanager] failed to find NUMA nodes to extend the current topology hint, which is unexpected
  metadata:
    creationTimestamp: "2026-05-12T09:29:00Z"
    name: grid-b-4d957f7c8b-ttrt6.18afc89f3d39ddd7
    namespace: sim
    uid: 47417655-bf7e-41bc-ae88-edb1d7eb9665
  reason: UnexpectedAdmissionError
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T09:32:00Z"
    labels:
      app.kubernetes.io/name: grid-b
      pod-template-hash: 4d957f7c8b
    name: grid-b-4d957f7c8b-fzx4h
    namespace: sim
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grid-b-4d957f7c8b
      uid: 34dae500-abe4-4b7c-ab96-867eb5ad7a65
    uid: eb799efa-a893-49f2-8ae9-54df9c8f41da
  spec:
    containers:
    - image: registry.example.com/grid:3.2.0
      name: grid
      resources:
        limits:
          cpu: "8"
          memory: 124Gi
        requests:
          cpu: "8"
          memory: 124Gi
    nodeName: forge-big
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
    message: 'Pod was rejected: Allocate failed due to [memorymanager] failed to find NUMA nodes to extend the current topology hint, which is unexpected'
    phase: Failed
    qosClass: Guaranteed
    reason: UnexpectedAdmissionError
    startTime: "2026-05-12T09:32:00Z"
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-05-12T09:32:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grid-b-4d957f7c8b-fzx4h
    namespace: sim
    uid: eb799efa-a893-49f2-8ae9-54df9c8f41da
  kind: Event
  lastTimestamp: "2026-05-12T09:32:00Z"
  message: Successfully assigned sim/grid-b-4d957f7c8b-fzx4h to forge-big
  metadata:
    creationTimestamp: "2026-05-12T09:32:00Z"
    name: grid-b-4d957f7c8b-fzx4h.18ae766472875763
    namespace: sim
    uid: 70b53a5f-f20f-4507-bb5e-78b4fd1f83dd
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-05-12T09:32:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grid-b-4d957f7c8b-fzx4h
    namespace: sim
    uid: eb799efa-a893-49f2-8ae9-54df9c8f41da
  kind: Event
  lastTimestamp: "2026-05-12T09:32:00Z"
  message: Allocate failed due to [memorymanager] failed to find NUMA nodes to extend the current topology hint, which is unexpected
  metadata:
    creationTimestamp: "2026-05-12T09:32:00Z"
    name: grid-b-4d957f7c8b-fzx4h.18aef65e33921e1c
    namespace: sim
    uid: bfdbdac1-5b68-4329-9031-aa59c4a981b5
  reason: UnexpectedAdmissionError
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T09:35:00Z"
    labels:
      app.kubernetes.io/name: grid-b
      pod-template-hash: 4d957f7c8b
    name: grid-b-4d957f7c8b-6vvh2
    namespace: sim
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grid-b-4d957f7c8b
      uid: 34dae500-abe4-4b7c-ab96-867eb5ad7a65
    uid: 5bad787a-f974-457a-a331-356defb8d7a5
  spec:
    containers:
    - image: registry.example.com/grid:3.2.0
      name: grid
      resources:
        limits:
          cpu: "8"
          memory: 124Gi
        requests:
          cpu: "8"
          memory: 124Gi
    nodeName: forge-big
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
    message: 'Pod was rejected: Allocate failed due to [memorymanager] failed to find NUMA nodes to extend the current topology hint, which is unexpected'
    phase: Failed
    qosClass: Guaranteed
    reason: UnexpectedAdmissionError
    startTime: "2026-05-12T09:35:00Z"
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-05-12T09:35:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grid-b-4d957f7c8b-6vvh2
    namespace: sim
    uid: 5bad787a-f974-457a-a331-356defb8d7a5
  kind: Event
  lastTimestamp: "2026-05-12T09:35:00Z"
  message: Successfully assigned sim/grid-b-4d957f7c8b-6vvh2 to forge-big
  metadata:
    creationTimestamp: "2026-05-12T09:35:00Z"
    name: grid-b-4d957f7c8b-6vvh2.18a0b174ee11d69e
    namespace: sim
    uid: 584615cd-e788-4fe2-9973-c2cf221c3a2f
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-05-12T09:35:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grid-b-4d957f7c8b-6vvh2
    namespace: sim
    uid: 5bad787a-f974-457a-a331-356defb8d7a5
  kind: Event
  lastTimestamp: "2026-05-12T09:35:00Z"
  message: Allocate failed due to [memorymanager] failed to find NUMA nodes to extend the current topology hint, which is unexpected
  metadata:
    creationTimestamp: "2026-05-12T09:35:00Z"
    name: grid-b-4d957f7c8b-6vvh2.18a2f2af36d01c09
    namespace: sim
    uid: 201136a1-2298-4493-a640-af1b0403e764
  reason: UnexpectedAdmissionError
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T09:38:00Z"
    labels:
      app.kubernetes.io/name: grid-b
      pod-template-hash: 4d957f7c8b
    name: grid-b-4d957f7c8b-ts2mb
    namespace: sim
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grid-b-4d957f7c8b
      uid: 34dae500-abe4-4b7c-ab96-867eb5ad7a65
    uid: 808c99b7-1d74-477e-a1c6-93ae2133c709
  spec:
    containers:
    - image: registry.example.com/grid:3.2.0
      name: grid
      resources:
        limits:
          cpu: "8"
          memory: 124Gi
        requests:
          cpu: "8"
          memory: 124Gi
    nodeName: forge-big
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
    message: 'Pod was rejected: Allocate failed due to [memorymanager] failed to find NUMA nodes to extend the current topology hint, which is unexpected'
    phase: Failed
    qosClass: Guaranteed
    reason: UnexpectedAdmissionError
    startTime: "2026-05-12T09:38:00Z"
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-05-12T09:38:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grid-b-4d957f7c8b-ts2mb
    namespace: sim
    uid: 808c99b7-1d74-477e-a1c6-93ae2133c709
  kind: Event
  lastTimestamp: "2026-05-12T09:38:00Z"
  message: Successfully assigned sim/grid-b-4d957f7c8b-ts2mb to forge-big
  metadata:
    creationTimestamp: "2026-05-12T09:38:00Z"
    name: grid-b-4d957f7c8b-ts2mb.18a0357ced5732ee
    namespace: sim
    uid: 1cd30e9b-f435-431f-a173-229042adc4b8
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-05-12T09:38:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grid-b-4d957f7c8b-ts2mb
    namespace: sim
    uid: 808c99b7-1d74-477e-a1c6-93ae2133c709
  kind: Event
  lastTimestamp: "2026-05-12T09:38:00Z"
  message: Allocate failed due to [memorymanager] failed to find NUMA nodes to extend the current topology hint, which is unexpected
  metadata:
    creationTimestamp: "2026-05-12T09:38:00Z"
    name: grid-b-4d957f7c8b-ts2mb.18ac55b9a10851eb
    namespace: sim
    uid: 385b231a-604e-4e89-9b85-f03cf22f10c5
  reason: UnexpectedAdmissionError
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T09:39:54Z"
    labels:
      app.kubernetes.io/name: grid-b
      pod-template-hash: 4d957f7c8b
    name: grid-b-4d957f7c8b-ndwjm
    namespace: sim
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grid-b-4d957f7c8b
      uid: 34dae500-abe4-4b7c-ab96-867eb5ad7a65
    uid: 59e3e333-9ab9-47f9-9cfb-d1b23991054f
  spec:
    containers:
    - image: registry.example.com/grid:3.2.0
      name: grid
      resources:
        limits:
          cpu: "8"
          memory: 124Gi
        requests:
          cpu: "8"
          memory: 124Gi
    nodeName: forge-big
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
    message: 'Pod was rejected: Allocate failed due to [memorymanager] failed to find NUMA nodes to extend the current topology hint, which is unexpected'
    phase: Failed
    qosClass: Guaranteed
    reason: UnexpectedAdmissionError
    startTime: "2026-05-12T09:39:54Z"
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-05-12T09:39:54Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grid-b-4d957f7c8b-ndwjm
    namespace: sim
    uid: 59e3e333-9ab9-47f9-9cfb-d1b23991054f
  kind: Event
  lastTimestamp: "2026-05-12T09:39:54Z"
  message: Successfully assigned sim/grid-b-4d957f7c8b-ndwjm to forge-big
  metadata:
    creationTimestamp: "2026-05-12T09:39:54Z"
    name: grid-b-4d957f7c8b-ndwjm.18ae4f094f81cbe5
    namespace: sim
    uid: 6810225d-99e2-4422-b261-ff14a9917f6b
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-05-12T09:39:54Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grid-b-4d957f7c8b-ndwjm
    namespace: sim
    uid: 59e3e333-9ab9-47f9-9cfb-d1b23991054f
  kind: Event
  lastTimestamp: "2026-05-12T09:39:54Z"
  message: Allocate failed due to [memorymanager] failed to find NUMA nodes to extend the current topology hint, which is unexpected
  metadata:
    creationTimestamp: "2026-05-12T09:39:54Z"
    name: grid-b-4d957f7c8b-ndwjm.18abeee141bda361
    namespace: sim
    uid: ed6b6218-962a-4ac3-8a82-a90bbbf3e3c2
  reason: UnexpectedAdmissionError
  source:
    component: kubelet
  type: Warning
kind: List
metadata:
  resourceVersion: ""
