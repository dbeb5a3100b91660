apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: tarn-cp
      kubernetes.io/os: linux
      node-role.kubernetes.io/control-plane: ""
    name: tarn-cp
    uid: 4ca2e80c-1778-4599-ac37-b5a2319d7f87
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
      kubernetes.io/hostname: tarn-w1
      kubernetes.io/os: linux
    name: tarn-w1
    uid: beda8bf8-458e-4eec-adf5-eac9a004f0fa
  spec: {}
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
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: tarn-w2
      kubernetes.io/os: linux
    name: tarn-w2
    uid: 3511233c-398a-43bb-82c8-35c9e334eba7
  spec: {}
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
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: tarn-w3
      kubernetes.io/os: linux
    name: tarn-w3
    uid: b2768c35-6207-4a44-99ca-1e4d6ec09a4f
  spec: {}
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
      kubernetes.io/config.mirror: 3c7e71ceb245427aaed7b54e0d869c09
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: etcd
      tier: control-plane
    name: etcd-tarn-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: tarn-cp
      uid: 4ca2e80c-1778-4599-ac37-b5a2319d7f87
    uid: 6eccbc43-3bc3-40b5-a911-d74fcb38f262
  spec:
    containers:
    - image: registry.k8s.io/etcd:3.6.5-0
      name: etcd
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: tarn-cp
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
      kubernetes.io/config.mirror: d9072646cd5e5953bc6fe40039aa54fc
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: kube-apiserver
      tier: control-plane
    name: kube-apiserver-tarn-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: tarn-cp
      uid: 4ca2e80c-1778-4599-ac37-b5a2319d7f87
    uid: 390df63a-1fe6-442f-b1ef-41b99c1c081c
  spec:
    containers:
    - image: registry.k8s.io/kube-apiserver:v1.34.3
      name: kube-apiserver
      resources:
        requests:
          cpu: 250m
    hostNetwork: true
    nodeName: tarn-cp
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
      kubernetes.io/config.mirror: ecec18fa35ee22ee763d6030df829357
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: kube-controller-manager
      tier: control-plane
    name: kube-controller-manager-tarn-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: tarn-cp
      uid: 4ca2e80c-1778-4599-ac37-b5a2319d7f87
    uid: c9b25cb7-8fb0-413b-ae0d-b197a33ef744
  spec:
    containers:
    - image: registry.k8s.io/kube-controller-manager:v1.34.3
      name: kube-controller-manager
      resources:
        requests:
          cpu: 200m
    hostNetwork: true
    nodeName: tarn-cp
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
      kubernetes.io/config.mirror: 12a354a95c79ff9cb896cbef82c0e282
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: kube-scheduler
      tier: control-plane
    name: kube-scheduler-tarn-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: tarn-cp
      uid: 4ca2e80c-1778-4599-ac37-b5a2319d7f87
    uid: 0d768db0-006c-4d55-a87a-025404a32cb5
  spec:
    containers:
    - image: registry.k8s.io/kube-scheduler:v1.34.3
      name: kube-scheduler
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: tarn-cp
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
    uid: a61bbaf3-cb71-4566-b12c-8d7443222d2a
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
    currentNumberScheduled: 4
    desiredNumberScheduled: 4
    numberAvailable: 4
    numberMisscheduled: 0
    numberReady: 4
    updatedNumberScheduled: 4
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      controller-revision-hash: 8bfdbf8b88
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-f824q
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: a61bbaf3-cb71-4566-b12c-8d7443222d2a
    uid: 1df99d59-3493-4e74-9c8d-94126a824ae1
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - tarn-cp
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources: {}
    hostNetwork: true
    nodeName: tarn-cp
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
      controller-revision-hash: 8bfdbf8b88
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-8vfhn
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: a61bbaf3-cb71-4566-b12c-8d7443222d2a
    uid: 774c612a-56a0-4310-8e84-44449779e516
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - tarn-w1
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources: {}
    hostNetwork: true
    nodeName: tarn-w1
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
      controller-revision-hash: 8bfdbf8b88
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-mb7hm
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: a61bbaf3-cb71-4566-b12c-8d7443222d2a
    uid: d2b3056b-6dc1-4d14-b142-3a55cecd90a3
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - tarn-w2
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources: {}
    hostNetwork: true
    nodeName: tarn-w2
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
      controller-revision-hash: 8bfdbf8b88
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-c56ct
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: a61bbaf3-cb71-4566-b12c-8d7443222d2a
    uid: c02b9a99-533a-4e09-a1bd-5e5c5fb051c9
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - tarn-w3
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources: {}
    hostNetwork: true
    nodeName: tarn-w3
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
    uid: a452692d-1da7-4332-9b08-7f7571939008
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
    currentNumberScheduled: 4
    desiredNumberScheduled: 4
    numberAvailable: 4
    numberMisscheduled: 0
    numberReady: 4
    updatedNumberScheduled: 4
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      app: flannel
      controller-revision-hash: 59cc646fbb
      pod-template-generation: "1"
    name: kube-flannel-ds-whnmc
    namespace: kube-flannel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-flannel-ds
      uid: a452692d-1da7-4332-9b08-7f7571939008
    uid: 63894b0c-6acd-4e00-98df-764058e08474
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - tarn-cp
    containers:
    - image: ghcr.io/flannel-io/flannel:v0.27.4
      name: kube-flannel
      resources:
        requests:
          cpu: 100m
          memory: 50Mi
    hostNetwork: true
    nodeName: tarn-cp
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
      controller-revision-hash: 59cc646fbb
      pod-template-generation: "1"
    name: kube-flannel-ds-2cgdw
    namespace: kube-flannel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-flannel-ds
      uid: a452692d-1da7-4332-9b08-7f7571939008
    uid: 0aa5a687-1b8e-4da5-af3a-1527413a8720
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - tarn-w1
    containers:
    - image: ghcr.io/flannel-io/flannel:v0.27.4
      name: kube-flannel
      resources:
        requests:
          cpu: 100m
          memory: 50Mi
    hostNetwork: true
    nodeName: tarn-w1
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
      controller-revision-hash: 59cc646fbb
      pod-template-generation: "1"
    name: kube-flannel-ds-mnvwh
    namespace: kube-flannel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-flannel-ds
      uid: a452692d-1da7-4332-9b08-7f7571939008
    uid: 80a9f9f9-0de4-4a66-ab95-29c70aad8c2f
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - tarn-w2
    containers:
    - image: ghcr.io/flannel-io/flannel:v0.27.4
      name: kube-flannel
      resources:
        requests:
          cpu: 100m
          memory: 50Mi
    hostNetwork: true
    nodeName: tarn-w2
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
      controller-revision-hash: 59cc646fbb
      pod-template-generation: "1"
    name: kube-flannel-ds-h89wd
    namespace: kube-flannel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-flannel-ds
      uid: a452692d-1da7-4332-9b08-7f7571939008
    uid: af974d14-f5c0-4ab6-8908-5d5df5a2b5eb
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - tarn-w3
    containers:
    - image: ghcr.io/flannel-io/flannel:v0.27.4
      name: kube-flannel
      resources:
        requests:
          cpu: 100m
          memory: 50Mi
    hostNetwork: true
    nodeName: tarn-w3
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
    creationTimestamp: "2026-05-12T08:56:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: fare-quotes
    name: fare-quotes
    namespace: travel
    uid: 9ca131a7-8a42-41fa-abbb-4fbf6ab6d584
  spec:
    replicas: 5
    selector:
      matchLabels:
        app.kubernetes.io/name: fare-quotes
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: fare-quotes
      spec:
        containers:
        - image: registry.example.com/fare-quotes:3.2.0
          name: fare-quotes
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app.kubernetes.io/name: fare-quotes
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: "2026-05-12T08:56:00Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    observedGeneration: 1
    readyReplicas: 3
    replicas: 5
    unavailableReplicas: 2
    updatedReplicas: 5
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-12T08:56:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: fare-quotes
      pod-template-hash: 9c5b4d5f9c
    name: fare-quotes-9c5b4d5f9c
    namespace: travel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: fare-quotes
      uid: 9ca131a7-8a42-41fa-abbb-4fbf6ab6d584
    uid: ccaf32e0-bb3e-48f4-863b-0190f3be57a0
  spec:
    replicas: 5
    selector:
      matchLabels:
        app.kubernetes.io/name: fare-quotes
        pod-template-hash: 9c5b4d5f9c
    template:
      metadata:
        labels:
          app.kubernetes.io/name: fare-quotes
          pod-template-hash: 9c5b4d5f9c
      spec:
        containers:
        - image: registry.example.com/fare-quotes:3.2.0
          name: fare-quotes
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app.kubernetes.io/name: fare-quotes
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 3
    observedGeneration: 1
    readyReplicas: 3
    replicas: 5
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:56:00Z"
    labels:
      app.kubernetes.io/name: fare-quotes
      pod-template-hash: 9c5b4d5f9c
    name: fare-quotes-9c5b4d5f9c-n7hkr
    namespace: travel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: fare-quotes-9c5b4d5f9c
      uid: ccaf32e0-bb3e-48f4-863b-0190f3be57a0
    uid: febeb80e-b333-4636-8ab9-74ef0acb1e2c
  spec:
    containers:
    - image: registry.example.com/fare-quotes:3.2.0
      name: fare-quotes
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
    nodeName: tarn-w1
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
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app.kubernetes.io/name: fare-quotes
      maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: "2026-05-12T08:56:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:56:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:56:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:56:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/fare-quotes:3.2.0
      name: fare-quotes
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:56:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-12T08:56:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:56:00Z"
    labels:
      app.kubernetes.io/name: fare-quotes
      pod-template-hash: 9c5b4d5f9c
    name: fare-quotes-9c5b4d5f9c-g52zd
    namespace: travel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: fare-quotes-9c5b4d5f9c
      uid: ccaf32e0-bb3e-48f4-863b-0190f3be57a0
    uid: 871ef3ca-fff4-4a35-944f-4aa28a317999
  spec:
    containers:
    - image: registry.example.com/fare-quotes:3.2.0
      name: fare-quotes
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
    nodeName: tarn-w2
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
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app.kubernetes.io/name: fare-quotes
      maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: "2026-05-12T08:56:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:56:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:56:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:56:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/fare-quotes:3.2.0
      name: fare-quotes
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:56:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-12T08:56:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:56:00Z"
    labels:
      app.kubernetes.io/name: fare-quotes
      pod-template-hash: 9c5b4d5f9c
    name: fare-quotes-9c5b4d5f9c-6sr84
    namespace: travel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: fare-quotes-9c5b4d5f9c
      uid: ccaf32e0-bb3e-48f4-863b-0190f3be57a0
    uid: a85b33b4-388d-4682-a13d-66bbb31b8ac8
  spec:
    containers:
    - image: registry.example.com/fare-quotes:3.2.0
      name: fare-quotes
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
    nodeName: tarn-w3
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
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app.kubernetes.io/name: fare-quotes
      maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: "2026-05-12T08:56:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:56:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:56:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:56:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/fare-quotes:3.2.0
      name: fare-quotes
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:56:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-12T08:56:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:56:00Z"
    labels:
      app.kubernetes.io/name: fare-quotes
      pod-template-hash: 9c5b4d5f9c
    name: fare-quotes-9c5b4d5f9c-twrtq
    namespace: travel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: fare-quotes-9c5b4d5f9c
      uid: ccaf32e0-bb3e-48f4-863b-0190f3be57a0
    uid: 38bd147c-cc24-4be2-ba1d-48cb0ae50cf4
  spec:
    containers:
    - image: registry.example.com/fare-quotes:3.2.0
      name: fare-quotes
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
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
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app.kubernetes.io/name: fare-quotes
      maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: "2026-05-12T08:56:00Z"
      message: '0/4 nodes are available: 1 node(s) had untolerated taint(s), 3 node(s) didn''t match pod topology spread constraints. no new claims to deallocate, preemption: 0/4 nodes are available: 1 Preemption is not helpful for scheduling, 3 No preemption victims found for incoming pod.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:56:00Z"
    labels:
      app.kubernetes.io/name: fare-quotes
      pod-template-hash: 9c5b4d5f9c
    name: fare-quotes-9c5b4d5f9c-zwcjr
    namespace: travel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: fare-quotes-9c5b4d5f9c
      uid: ccaf32e0-bb3e-48f4-863b-0190f3be57a0
    uid: 75f99991-734d-4192-bf49-9da82e6c057b
  spec:
    containers:
    - image: registry.example.com/fare-quotes:3.2.0
      name: fare-quotes
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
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
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app.kubernetes.io/name: fare-quotes
      maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: "2026-05-12T08:56:00Z"
      message: '0/4 nodes are available: 1 node(s) had untolerated taint(s), 3 node(s) didn''t match pod topology spread constraints. no new claims to deallocate, preemption: 0/4 nodes are available: 1 Preemption is not helpful for scheduling, 3 No preemption victims found for incoming pod.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  count: 9
  firstTimestamp: "2026-05-12T08:56:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fare-quotes-9c5b4d5f9c-twrtq
    namespace: travel
    uid: 38bd147c-cc24-4be2-ba1d-48cb0ae50cf4
  kind: Event
  lastTimestamp: "2026-05-12T09:38:00Z"
  message: '0/4 nodes are available: 1 node(s) had untolerated taint(s), 3 node(s) didn''t match pod topology spread constraints. no new claims to deallocate, preemption: 0/4 nodes are available: 1 Preemption is not helpful for scheduling, 3 No preemption victims found for incoming pod.'
  metadata:
    creationTimestamp: "2026-05-12T08:56:00Z"
    name: fare-quotes-9c5b4d5f9c-twrtq.18ab82555e8f7dc3
    namespace: travel
    uid: 6dc0a225-e9bc-41c5-80e2-a12cc6ac00a3
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 9
  firstTimestamp: "2026-05-12T08:56:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fare-quotes-9c5b4d5f9c-zwcjr
    namespace: travel
    uid: 75f99991-734d-4192-bf49-9da82e6c057b
  kind: Event
  lastTimestamp: "2026-05-12T09:38:00Z"
  message: '0/4 nodes are available: 1 node(s) had untolerated taint(s), 3 node(s) didn''t match pod topology spread constraints. no new claims to deallocate, preemption: 0/4 nodes are available: 1 Preemption is not helpful for scheduling, 3 No preemption victims found for incoming pod.'
  metadata:
    creationTimestamp: "2026-05-12T08:56:00Z"
    name: fare-quotes-9c5b4d5f9c-zwcjr.18a288aa6e931e3a
    namespace: travel
    uid: 98ff46fd-3605-4fe3-a411-bf54aa49ca37
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata:
  resourceVersion: ""
