apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: brae-cp
      kubernetes.io/os: linux
      node-role.kubernetes.io/control-plane: ""
    name: brae-cp
    uid: ac875bc2-1742-49db-852b-2cc17431522b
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
      kubernetes.io/hostname: brae-w1
      kubernetes.io/os: linux
    name: brae-w1
    uid: d3c0899a-6698-4e70-98cd-5b4257d4d2d4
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
      kubernetes.io/hostname: brae-w2
      kubernetes.io/os: linux
    name: brae-w2
    uid: e51c06d2-124b-4512-b83a-2fc14c76de92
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
      kubernetes.io/config.mirror: 79aab93b49c04c931d1ec56d4193ace1
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: etcd
      tier: control-plane
    name: etcd-brae-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: brae-cp
      uid: ac875bc2-1742-49db-852b-2cc17431522b
    uid: 1552a9bb-22db-4c83-875a-375e8c01a447
  spec:
    containers:
    - image: registry.k8s.io/etcd:3.6.5-0
      name: etcd
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: brae-cp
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
      kubernetes.io/config.mirror: 674e12b3e7b0735ec2380fc96b93a39f
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: kube-apiserver
      tier: control-plane
    name: kube-apiserver-brae-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: brae-cp
      uid: ac875bc2-1742-49db-852b-2cc17431522b
    uid: cccfad01-87c8-4a54-a68b-ac83d3cbde6e
  spec:
    containers:
    - image: registry.k8s.io/kube-apiserver:v1.34.3
      name: kube-apiserver
      resources:
        requests:
          cpu: 250m
    hostNetwork: true
    nodeName: brae-cp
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
      kubernetes.io/config.mirror: 78185a847b4973b3a3af64b845d075e7
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: kube-controller-manager
      tier: control-plane
    name: kube-controller-manager-brae-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: brae-cp
      uid: ac875bc2-1742-49db-852b-2cc17431522b
    uid: 79120704-d486-479a-8848-62ff46fcb1c1
  spec:
    containers:
    - image: registry.k8s.io/kube-controller-manager:v1.34.3
      name: kube-controller-manager
      resources:
        requests:
          cpu: 200m
    hostNetwork: true
    nodeName: brae-cp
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
      kubernetes.io/config.mirror: 3cc0e54503d63d4926c0a5717cca48ae
      kubernetes.io/config.source: file
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      component: kube-scheduler
      tier: control-plane
    name: kube-scheduler-brae-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: brae-cp
      uid: ac875bc2-1742-49db-852b-2cc17431522b
    uid: fbe58580-6cff-45a0-a086-02b616e05319
  spec:
    containers:
    - image: registry.k8s.io/kube-scheduler:v1.34.3
      name: kube-scheduler
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: brae-cp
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
    uid: c1bd6ebc-58d1-48b6-9fd7-5679820e8155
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
      controller-revision-hash: f767cfd8fd
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-rskjr
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: c1bd6ebc-58d1-48b6-9fd7-5679820e8155
    uid: fc976d44-8e76-4c94-aa83-47ecfbdc55e3
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - brae-cp
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources: {}
    hostNetwork: true
    nodeName: brae-cp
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
      controller-revision-hash: f767cfd8fd
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-zjtm9
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: c1bd6ebc-58d1-48b6-9fd7-5679820e8155
    uid: 1ee95c59-306f-4c46-8498-192b29f9043b
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - brae-w1
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources: {}
    hostNetwork: true
    nodeName: brae-w1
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
      controller-revision-hash: f767cfd8fd
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-dn4wp
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: c1bd6ebc-58d1-48b6-9fd7-5679820e8155
    uid: ecf4aeea-09fb-4bff-a911-61d9c01226f9
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - brae-w2
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources: {}
    hostNetwork: true
    nodeName: brae-w2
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
    uid: 25cae160-42fe-4cd8-bf7a-dfcf68179e47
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
      controller-revision-hash: 879b4d4945
      pod-template-generation: "1"
    name: kube-flannel-ds-9wdw6
    namespace: kube-flannel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-flannel-ds
      uid: 25cae160-42fe-4cd8-bf7a-dfcf68179e47
    uid: c8dd5ce3-459b-4899-80fe-6e8fe7233ed8
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - brae-cp
    containers:
    - image: ghcr.io/flannel-io/flannel:v0.27.4
      name: kube-flannel
      resources:
        requests:
          cpu: 100m
          memory: 50Mi
    hostNetwork: true
    nodeName: brae-cp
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
      controller-revision-hash: 879b4d4945
      pod-template-generation: "1"
    name: kube-flannel-ds-vg26x
    namespace: kube-flannel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-flannel-ds
      uid: 25cae160-42fe-4cd8-bf7a-dfcf68179e47
    uid: d70b5ca1-6417-4e81-a33c-9b00fcda278b
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - brae-w1
    containers:
    - image: ghcr.io/flannel-io/flannel:v0.27.4
      name: kube-flannel
      resources:
        requests:
          cpu: 100m
          memory: 50Mi
    hostNetwork: true
    nodeName: brae-w1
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
      controller-revision-hash: 879b4d4945
      pod-template-generation: "1"
    name: kube-flannel-ds-44p7n
    namespace: kube-flannel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-flannel-ds
      uid: 25cae160-42fe-4cd8-bf7a-dfcf68179e47
    uid: 9f00cfad-35fc-482a-8bbe-e6f762211c4f
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - brae-w2
    containers:
    - image: ghcr.io/flannel-io/flannel:v0.27.4
      name: kube-flannel
      resources:
        requests:
          cpu: 100m
          memory: 50Mi
    hostNetwork: true
    nodeName: brae-w2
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
      meta.helm.sh/release-name: array
      meta.helm.sh/release-namespace: array-system
    creationTimestamp: "2026-05-12T08:42:00Z"
    generation: 1
    labels:
      app.kubernetes.io/instance: array
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: array-controller
      helm.sh/chart: array-controller-1.8.3
    name: array-controller
    namespace: array-system
    uid: 3bca175c-52bf-4f4f-8db3-cf5324fb5c1b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: array-controller
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: array-controller
      spec:
        containers:
        - image: registry.example.com/array-controller:3.2.0
          name: array-controller
          resources:
            requests:
              cpu: 100m
              memory: 192Mi
        nodeSelector:
          node-role.kubernetes.io/master: ""
        tolerations:
        - effect: NoSchedule
          key: node-role.kubernetes.io/master
          operator: Exists
  status:
    conditions:
    - lastTransitionTime: "2026-05-12T08:42:00Z"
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
      meta.helm.sh/release-name: array
      meta.helm.sh/release-namespace: array-system
    creationTimestamp: "2026-05-12T08:42:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: array-controller
      pod-template-hash: 6db569db57
    name: array-controller-6db569db57
    namespace: array-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: array-controller
      uid: 3bca175c-52bf-4f4f-8db3-cf5324fb5c1b
    uid: 70c73738-17f2-42a2-b756-6f346c615e83
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: array-controller
        pod-template-hash: 6db569db57
    template:
      metadata:
        labels:
          app.kubernetes.io/name: array-controller
          pod-template-hash: 6db569db57
      spec:
        containers:
        - image: registry.example.com/array-controller:3.2.0
          name: array-controller
          resources:
            requests:
              cpu: 100m
              memory: 192Mi
        nodeSelector:
          node-role.kubernetes.io/master: ""
        tolerations:
        - effect: NoSchedule
          key: node-role.kubernetes.io/master
          operator: Exists
  status:
    observedGeneration: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:42:00Z"
    labels:
      app.kubernetes.io/name: array-controller
      pod-template-hash: 6db569db57
    name: array-controller-6db569db57-5jk8d
    namespace: array-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: array-controller-6db569db57
      uid: 70c73738-17f2-42a2-b756-6f346c615e83
    uid: 313ac73e-f6e9-4f2d-9cb5-efcd013be553
  spec:
    containers:
    - image: registry.example.com/array-controller:3.2.0
      name: array-controller
      resources:
        requests:
          cpu: 100m
          memory: 192Mi
    nodeSelector:
      node-role.kubernetes.io/master: ""
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoSchedule
      key: node-role.kubernetes.io/master
      operator: Exists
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
    - lastTransitionTime: "2026-05-12T08:42:00Z"
      message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) didn''t match Pod''s node affinity/selector. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  count: 12
  firstTimestamp: "2026-05-12T08:42:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: array-controller-6db569db57-5jk8d
    namespace: array-system
    uid: 313ac73e-f6e9-4f2d-9cb5-efcd013be553
  kind: Event
  lastTimestamp: "2026-05-12T09:38:00Z"
  message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) didn''t match Pod''s node affinity/selector. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-05-12T08:42:00Z"
    name: array-controller-6db569db57-5jk8d.18a49b6ee7b7663f
    namespace: array-system
    uid: 20ac4320-f79a-4e60-917a-1886440db3c4
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata:
  resourceVersion: ""
