apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: ness-cp
      kubernetes.io/os: linux
      node-role.kubernetes.io/control-plane: ""
    name: ness-cp
    uid: adcdc61f-3bf6-4e54-b438-1defc91f03fe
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
      kubernetes.io/hostname: ness-w1
      kubernetes.io/os: linux
    name: ness-w1
    uid: 1d89b5a7-da72-46ad-90be-ea316ef793c3
  spec: {}
  status:
    allocatable:
      cpu: 3900m
      ephemeral-storage: 72Gi
      memory: 15784Mi
      pods: "110"
    capacity:
      cpu: "4"
      ephemeral-storage: 80Gi
      memory: 16Gi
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
      kubernetes.io/hostname: ness-w2
      kubernetes.io/os: linux
    name: ness-w2
    uid: 53e5bf7c-6172-45be-9b80-9222faacd466
  spec: {}
  status:
    allocatable:
      cpu: 3900m
      ephemeral-storage: 72Gi
      memory: 15784Mi
      pods: "110"
    capacity:
      cpu: "4"
      ephemeral-storage: 80Gi
      memory: 16Gi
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
      kubernetes.io/config.mirror: 42aa07b116b912781b98ddfb99b22d7e
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: etcd
      tier: control-plane
    name: etcd-ness-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: ness-cp
      uid: adcdc61f-3bf6-4e54-b438-1defc91f03fe
    uid: 644527d2-5651-4220-9925-e137abedd427
  spec:
    containers:
    - image: registry.k8s.io/etcd:3.6.5-0
      name: etcd
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: ness-cp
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
      kubernetes.io/config.mirror: f1dd3cbff7bdf6e88ec2001b27f777ea
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: kube-apiserver
      tier: control-plane
    name: kube-apiserver-ness-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: ness-cp
      uid: adcdc61f-3bf6-4e54-b438-1defc91f03fe
    uid: 89cb4b8c-020f-4a25-86a9-36790b0c7c5f
  spec:
    containers:
    - image: registry.k8s.io/kube-apiserver:v1.34.3
      name: kube-apiserver
      resources:
        requests:
          cpu: 250m
    hostNetwork: true
    nodeName: ness-cp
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
      kubernetes.io/config.mirror: bd66b85fd228dd659a36416c6ca7f63b
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: kube-controller-manager
      tier: control-plane
    name: kube-controller-manager-ness-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: ness-cp
      uid: adcdc61f-3bf6-4e54-b438-1defc91f03fe
    uid: fee1fd2a-66f4-4d3b-97bd-371973b39684
  spec:
    containers:
    - image: registry.k8s.io/kube-controller-manager:v1.34.3
      name: kube-controller-manager
      resources:
        requests:
          cpu: 200m
    hostNetwork: true
    nodeName: ness-cp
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
      kubernetes.io/config.mirror: a31533e94c36da6f8853f64369c64a9c
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: kube-scheduler
      tier: control-plane
    name: kube-scheduler-ness-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: ness-cp
      uid: adcdc61f-3bf6-4e54-b438-1defc91f03fe
    uid: fec80e3e-c515-40c0-af0b-b22144ccd0f1
  spec:
    containers:
    - image: registry.k8s.io/kube-scheduler:v1.34.3
      name: kube-scheduler
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: ness-cp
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
    uid: 31837d88-11aa-45ff-9f91-5ec419b416b4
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
      controller-revision-hash: 695fb5669f
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-sv2st
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 31837d88-11aa-45ff-9f91-5ec419b416b4
    uid: f1984c25-3482-4b51-837e-861ae24f2212
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ness-cp
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources: {}
    hostNetwork: true
    nodeName: ness-cp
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
      controller-revision-hash: 695fb5669f
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-cfqhv
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 31837d88-11aa-45ff-9f91-5ec419b416b4
    uid: fe9da19a-7e08-4186-a16c-4aa5b85b3b77
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ness-w1
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources: {}
    hostNetwork: true
    nodeName: ness-w1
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
      controller-revision-hash: 695fb5669f
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-fldzg
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 31837d88-11aa-45ff-9f91-5ec419b416b4
    uid: 0dd4d12e-4023-42bc-ac18-4a2f2f8cd529
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ness-w2
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources: {}
    hostNetwork: true
    nodeName: ness-w2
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
    uid: e5337b97-9bd3-4694-a258-c1c78613b1d1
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
      controller-revision-hash: bb66c64889
      pod-template-generation: "1"
    name: kube-flannel-ds-kxk9d
    namespace: kube-flannel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-flannel-ds
      uid: e5337b97-9bd3-4694-a258-c1c78613b1d1
    uid: 320d16ea-af6b-44e9-a301-2ea3ab481090
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ness-cp
    containers:
    - image: ghcr.io/flannel-io/flannel:v0.27.4
      name: kube-flannel
      resources:
        requests:
          cpu: 100m
          memory: 50Mi
    hostNetwork: true
    nodeName: ness-cp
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
      controller-revision-hash: bb66c64889
      pod-template-generation: "1"
    name: kube-flannel-ds-2l4kb
    namespace: kube-flannel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-flannel-ds
      uid: e5337b97-9bd3-4694-a258-c1c78613b1d1
    uid: a2f8bd24-6c9b-419b-844f-8cb5ac19dac2
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ness-w1
    containers:
    - image: ghcr.io/flannel-io/flannel:v0.27.4
      name: kube-flannel
      resources:
        requests:
          cpu: 100m
          memory: 50Mi
    hostNetwork: true
    nodeName: ness-w1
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
      controller-revision-hash: bb66c64889
      pod-template-generation: "1"
    name: kube-flannel-ds-x6tp7
    namespace: kube-flannel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-flannel-ds
      uid: e5337b97-9bd3-4694-a258-c1c78613b1d1
    uid: b0f62870-0b6e-4225-8b0d-5c5fab2eb9c0
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ness-w2
    containers:
    - image: ghcr.io/flannel-io/flannel:v0.27.4
      name: kube-flannel
      resources:
        requests:
          cpu: 100m
          memory: 50Mi
    hostNetwork: true
    nodeName: ness-w2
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
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    name: serving
    uid: 28e195c4-b001-4c98-8f4d-2c88b761f4db
  preemptionPolicy: PreemptLowerPriority
  value: 5000
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T06:20:00Z"
    deletionGracePeriodSeconds: 30
    deletionTimestamp: "2026-05-12T09:40:21Z"
    labels:
      app.kubernetes.io/name: crunch
    name: crunch-night
    namespace: batch
    uid: 45c9fc87-e098-4423-a80d-1b2cff6d940b
  spec:
    containers:
    - image: registry.example.com/crunch:3.2.0
      name: crunch
      resources:
        requests:
          cpu: "3"
          memory: 2Gi
    nodeName: ness-w1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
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
    - lastTransitionTime: "2026-05-12T06:20:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T06:20:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T06:20:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T06:20:00Z"
      status: "True"
      type: PodScheduled
    - lastTransitionTime: "2026-05-12T09:39:51Z"
      message: 'default-scheduler: preempting to accommodate a higher priority pod'
      reason: PreemptionByScheduler
      status: "True"
      type: DisruptionTarget
    containerStatuses:
    - image: registry.example.com/crunch:3.2.0
      name: crunch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T06:20:00Z"
    phase: Running
    podIP: 10.244.1.12
    qosClass: Burstable
    startTime: "2026-05-12T06:20:00Z"
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-05-12T09:39:51Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: crunch-night
    namespace: batch
    uid: 45c9fc87-e098-4423-a80d-1b2cff6d940b
  kind: Event
  lastTimestamp: "2026-05-12T09:39:51Z"
  message: Stopping container crunch
  metadata:
    creationTimestamp: "2026-05-12T09:39:51Z"
    name: crunch-night.18a57d82f4f09810
    namespace: batch
    uid: 10459473-388e-486b-a219-19954af29411
  reason: Killing
  source:
    component: kubelet
  type: Normal
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-09T09:40:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: ranker
    name: ranker
    namespace: store
    uid: cf25be85-aa86-48b5-9495-9808edcd71dd
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: ranker
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: ranker
      spec:
        containers:
        - image: registry.example.com/ranker:3.2.0
          name: ranker
          resources:
            requests:
              cpu: "3"
              memory: 2Gi
        priorityClassName: serving
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-05-09T09:40:00Z"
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
    creationTimestamp: "2026-05-09T09:40:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: ranker
      pod-template-hash: 5dc946f7d8
    name: ranker-5dc946f7d8
    namespace: store
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: ranker
      uid: cf25be85-aa86-48b5-9495-9808edcd71dd
    uid: 3483ec52-5e7b-49e8-ad8f-d981e28fa7ad
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: ranker
        pod-template-hash: 5dc946f7d8
    template:
      metadata:
        labels:
          app.kubernetes.io/name: ranker
          pod-template-hash: 5dc946f7d8
      spec:
        containers:
        - image: registry.example.com/ranker:3.2.0
          name: ranker
          resources:
            requests:
              cpu: "3"
              memory: 2Gi
        priorityClassName: serving
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: ranker
      pod-template-hash: 5dc946f7d8
    name: ranker-5dc946f7d8-ssxkc
    namespace: store
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ranker-5dc946f7d8
      uid: 3483ec52-5e7b-49e8-ad8f-d981e28fa7ad
    uid: 81ece264-3762-42e8-be8d-3ea37acb35f7
  spec:
    containers:
    - image: registry.example.com/ranker:3.2.0
      name: ranker
      resources:
        requests:
          cpu: "3"
          memory: 2Gi
    nodeName: ness-w2
    preemptionPolicy: PreemptLowerPriority
    priority: 5000
    priorityClassName: serving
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
    - image: registry.example.com/ranker:3.2.0
      name: ranker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.2.13
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-12T09:39:51Z"
    generation: 1
    labels:
      app.kubernetes.io/name: pricing
    name: pricing
    namespace: store
    uid: 77ca2152-9200-43a5-9195-c40af41060ee
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: pricing
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: pricing
      spec:
        containers:
        - image: registry.example.com/pricing:3.2.0
          name: pricing
          resources:
            requests:
              cpu: "2"
              memory: 1Gi
        priorityClassName: serving
  status:
    conditions:
    - lastTransitionTime: "2026-05-12T09:39:51Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-12T09:39:51Z"
    generation: 1
    labels:
      app.kubernetes.io/name: pricing
      pod-template-hash: 4d9ddcb4b9
    name: pricing-4d9ddcb4b9
    namespace: store
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: pricing
      uid: 77ca2152-9200-43a5-9195-c40af41060ee
    uid: 8224d6a6-0801-49cd-84d1-ac52066db5f7
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: pricing
        pod-template-hash: 4d9ddcb4b9
    template:
      metadata:
        labels:
          app.kubernetes.io/name: pricing
          pod-template-hash: 4d9ddcb4b9
      spec:
        containers:
        - image: registry.example.com/pricing:3.2.0
          name: pricing
          resources:
            requests:
              cpu: "2"
              memory: 1Gi
        priorityClassName: serving
  status:
    observedGeneration: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T09:39:51Z"
    labels:
      app.kubernetes.io/name: pricing
      pod-template-hash: 4d9ddcb4b9
    name: pricing-4d9ddcb4b9-h5vhs
    namespace: store
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: pricing-4d9ddcb4b9
      uid: 8224d6a6-0801-49cd-84d1-ac52066db5f7
    uid: 90552c41-8980-449d-a125-5a02b8d7a18d
  spec:
    containers:
    - image: registry.example.com/pricing:3.2.0
      name: pricing
      resources:
        requests:
          cpu: "2"
          memory: 1Gi
    preemptionPolicy: PreemptLowerPriority
    priority: 5000
    priorityClassName: serving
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
    - lastTransitionTime: "2026-05-12T09:39:51Z"
      message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 Insufficient cpu. no new claims to deallocate, preemption: not eligible due to a terminating pod on the nominated node.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    nominatedNodeName: ness-w1
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-05-12T09:39:51Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: crunch-night
    namespace: batch
    uid: 45c9fc87-e098-4423-a80d-1b2cff6d940b
  kind: Event
  lastTimestamp: "2026-05-12T09:39:51Z"
  message: Preempted by pod 90552c41-8980-449d-a125-5a02b8d7a18d on node ness-w1
  metadata:
    creationTimestamp: "2026-05-12T09:39:51Z"
    name: crunch-night.18ab4cce2c2508e9
    namespace: batch
    uid: 7352b77f-a39e-40a5-b876-4e0926b57fdc
  reason: Preempted
  source:
    component: default-scheduler
  type: Normal
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-09T09:40:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: kube-scheduler-simulator
    name: kube-scheduler-simulator
    namespace: lab
    uid: f0741038-1f46-429a-aa94-7a54661b5138
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: kube-scheduler-simulator
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: kube-scheduler-simulator
      spec:
        containers:
        - image: registry.example.com/simulator:3.2.0
          name: simulator
          resources:
            requests:
              cpu: 50m
              memory: 64Mi
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: "2026-05-12T08:10:00Z"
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
    creationTimestamp: "2026-05-09T09:40:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: kube-scheduler-simulator
      pod-template-hash: 8f795d8ff8
    name: kube-scheduler-simulator-8f795d8ff8
    namespace: lab
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: kube-scheduler-simulator
      uid: f0741038-1f46-429a-aa94-7a54661b5138
    uid: 6f75be58-b2ab-4675-a5cf-3c6c945ef7e1
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: kube-scheduler-simulator
        pod-template-hash: 8f795d8ff8
    template:
      metadata:
        labels:
          app.kubernetes.io/name: kube-scheduler-simulator
          pod-template-hash: 8f795d8ff8
      spec:
        containers:
        - image: registry.example.com/simulator:3.2.0
          name: simulator
          resources:
            requests:
              cpu: 50m
              memory: 64Mi
  status:
    availableReplicas: 0
    observedGeneration: 1
    readyReplicas: 0
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: kube-scheduler-simulator
      pod-template-hash: 8f795d8ff8
    name: kube-scheduler-simulator-8f795d8ff8-jndfw
    namespace: lab
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: kube-scheduler-simulator-8f795d8ff8
      uid: 6f75be58-b2ab-4675-a5cf-3c6c945ef7e1
    uid: 8a0f08f7-70af-4a82-9473-0e9da6d4fd6b
  spec:
    containers:
    - image: registry.example.com/simulator:3.2.0
      name: simulator
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: ness-w2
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastTransitionTime: "2026-05-09T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/simulator:3.2.0
      lastState:
        terminated:
          exitCode: 1
          finishedAt: "2026-05-12T09:37:00Z"
          reason: Error
          startedAt: "2026-05-12T09:36:54Z"
      name: simulator
      ready: false
      restartCount: 22
      started: false
      state:
        waiting:
          message: back-off 5m0s restarting failed container=simulator pod=kube-scheduler-simulator-8f795d8ff8-jndfw_lab(8a0f08f7-70af-4a82-9473-0e9da6d4fd6b)
          reason: CrashLoopBackOff
    phase: Running
    podIP: 10.244.2.15
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  count: 360
  firstTimestamp: "2026-05-12T08:10:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-scheduler-simulator-8f795d8ff8-jndfw
    namespace: lab
    uid: 8a0f08f7-70af-4a82-9473-0e9da6d4fd6b
  kind: Event
  lastTimestamp: "2026-05-12T09:39:00Z"
  message: Back-off restarting failed container simulator in pod kube-scheduler-simulator-8f795d8ff8-jndfw_lab(8a0f08f7-70af-4a82-9473-0e9da6d4fd6b)
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    name: kube-scheduler-simulator-8f795d8ff8-jndfw.18ad38eb7c6bb5db
    namespace: lab
    uid: d7f047a0-7d5b-4de2-81d6-d0b9307f881f
  reason: BackOff
  source:
    component: kubelet
  type: Warning
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    name: kube-scheduler
    namespace: kube-system
    uid: 13bd9ef4-bb0e-4fe2-a95b-934d818ea3c0
  spec:
    acquireTime: "2026-05-11T23:40:00.000000Z"
    holderIdentity: ness-cp_be6d3b1d-9655-4835-a6b6-b7170d8b969c
    leaseDurationSeconds: 15
    leaseTransitions: 3
    renewTime: "2026-05-12T09:39:59.000000Z"
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-05-12T09:39:51Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pricing-4d9ddcb4b9-h5vhs
    namespace: store
    uid: 90552c41-8980-449d-a125-5a02b8d7a18d
  kind: Event
  lastTimestamp: "2026-05-12T09:39:51Z"
  message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 Insufficient cpu. no new claims to deallocate, preemption: not eligible due to a terminating pod on the nominated node.'
  metadata:
    creationTimestamp: "2026-05-12T09:39:51Z"
    name: pricing-4d9ddcb4b9-h5vhs.18a719ae801fd561
    namespace: store
    uid: 63781bf1-f35e-4f2a-bf12-adb14c8bc3dd
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata:
  resourceVersion: ""
