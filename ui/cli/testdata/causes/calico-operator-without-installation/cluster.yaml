apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-05-12T08:26:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: quarry-cp
      kubernetes.io/os: linux
      node-role.kubernetes.io/control-plane: ""
    name: quarry-cp
    uid: 277ce18d-f113-450f-b55f-931296ea632b
  spec:
    taints:
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
    - effect: NoSchedule
      key: node.kubernetes.io/not-ready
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
      lastTransitionTime: "2026-05-12T08:26:00Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-05-12T09:40:00Z"
      lastTransitionTime: "2026-05-12T08:26:00Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-05-12T09:40:00Z"
      lastTransitionTime: "2026-05-12T08:26:00Z"
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-05-12T09:40:00Z"
      lastTransitionTime: "2026-05-12T08:26:00Z"
      message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized'
      reason: KubeletNotReady
      status: "False"
      type: Ready
    nodeInfo:
      architecture: amd64
      containerRuntimeVersion: containerd://2.1.5
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-05-12T08:29:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: quarry-w1
      kubernetes.io/os: linux
    name: quarry-w1
    uid: 84ac06d1-8353-472e-a72f-17afa3680813
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/not-ready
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
      lastTransitionTime: "2026-05-12T08:29:00Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-05-12T09:40:00Z"
      lastTransitionTime: "2026-05-12T08:29:00Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-05-12T09:40:00Z"
      lastTransitionTime: "2026-05-12T08:29:00Z"
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-05-12T09:40:00Z"
      lastTransitionTime: "2026-05-12T08:29:00Z"
      message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized'
      reason: KubeletNotReady
      status: "False"
      type: Ready
    nodeInfo:
      architecture: amd64
      containerRuntimeVersion: containerd://2.1.5
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-05-12T08:30:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: quarry-w2
      kubernetes.io/os: linux
    name: quarry-w2
    uid: 694742f4-2d50-411f-ab77-a646a652cada
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/not-ready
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
      lastTransitionTime: "2026-05-12T08:30:00Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-05-12T09:40:00Z"
      lastTransitionTime: "2026-05-12T08:30:00Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-05-12T09:40:00Z"
      lastTransitionTime: "2026-05-12T08:30:00Z"
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-05-12T09:40:00Z"
      lastTransitionTime: "2026-05-12T08:30:00Z"
      message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized'
      reason: KubeletNotReady
      status: "False"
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
      kubernetes.io/config.mirror: 21b6c9948c738d9cf73fe7f5f927ffc1
      kubernetes.io/config.source: file
    creationTimestamp: "2026-05-12T08:30:00Z"
    labels:
      component: etcd
      tier: control-plane
    name: etcd-quarry-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: quarry-cp
      uid: 277ce18d-f113-450f-b55f-931296ea632b
    uid: b7698757-ffb3-483b-9364-79e39c4b563a
  spec:
    containers:
    - image: registry.k8s.io/etcd:3.6.5-0
      name: etcd
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: quarry-cp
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
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:30:00Z"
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
          startedAt: "2026-05-12T08:30:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-12T08:30:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/config.mirror: 06dfab5d075c40c07807c51a5f216b58
      kubernetes.io/config.source: file
    creationTimestamp: "2026-05-12T08:30:00Z"
    labels:
      component: kube-apiserver
      tier: control-plane
    name: kube-apiserver-quarry-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: quarry-cp
      uid: 277ce18d-f113-450f-b55f-931296ea632b
    uid: a8a19647-c10e-4f69-965b-1d787c0553e6
  spec:
    containers:
    - image: registry.k8s.io/kube-apiserver:v1.34.3
      name: kube-apiserver
      resources:
        requests:
          cpu: 250m
    hostNetwork: true
    nodeName: quarry-cp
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
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:30:00Z"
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
          startedAt: "2026-05-12T08:30:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-12T08:30:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/config.mirror: e0939c2aeb522bcb5e585220a9aa061d
      kubernetes.io/config.source: file
    creationTimestamp: "2026-05-12T08:30:00Z"
    labels:
      component: kube-controller-manager
      tier: control-plane
    name: kube-controller-manager-quarry-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: quarry-cp
      uid: 277ce18d-f113-450f-b55f-931296ea632b
    uid: d45f28a1-e0dd-4832-92fa-dc93f941ccc2
  spec:
    containers:
    - image: registry.k8s.io/kube-controller-manager:v1.34.3
      name: kube-controller-manager
      resources:
        requests:
          cpu: 200m
    hostNetwork: true
    nodeName: quarry-cp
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
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:30:00Z"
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
          startedAt: "2026-05-12T08:30:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-12T08:30:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/config.mirror: 30488b5fcf88570816a99898922894c0
      kubernetes.io/config.source: file
    creationTimestamp: "2026-05-12T08:30:00Z"
    labels:
      component: kube-scheduler
      tier: control-plane
    name: kube-scheduler-quarry-cp
    namespace: kube-system
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: quarry-cp
      uid: 277ce18d-f113-450f-b55f-931296ea632b
    uid: 3bd14b1a-f38b-435c-a5e0-3df25fae88b9
  spec:
    containers:
    - image: registry.k8s.io/kube-scheduler:v1.34.3
      name: kube-scheduler
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: quarry-cp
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
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:30:00Z"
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
          startedAt: "2026-05-12T08:30:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-12T08:30:00Z"
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: "2026-05-12T08:30:00Z"
    labels:
      k8s-app: kube-proxy
    name: kube-proxy
    namespace: kube-system
    uid: 2c4e7905-056e-4e81-9e8b-67fe9c6d9f68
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
    creationTimestamp: "2026-05-12T08:30:00Z"
    labels:
      controller-revision-hash: 56976fbfb4
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-tr5dv
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 2c4e7905-056e-4e81-9e8b-67fe9c6d9f68
    uid: 78e4151c-f683-4186-8fae-0fee90f732b8
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - quarry-cp
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources: {}
    hostNetwork: true
    nodeName: quarry-cp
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
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:30:00Z"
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
          startedAt: "2026-05-12T08:30:00Z"
    phase: Running
    qosClass: BestEffort
    startTime: "2026-05-12T08:30:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:30:00Z"
    labels:
      controller-revision-hash: 56976fbfb4
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-8zc6f
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 2c4e7905-056e-4e81-9e8b-67fe9c6d9f68
    uid: a836aa22-7512-478f-a79a-b58aa25c6512
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - quarry-w1
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources: {}
    hostNetwork: true
    nodeName: quarry-w1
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
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:30:00Z"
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
          startedAt: "2026-05-12T08:30:00Z"
    phase: Running
    qosClass: BestEffort
    startTime: "2026-05-12T08:30:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:30:00Z"
    labels:
      controller-revision-hash: 56976fbfb4
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-dw685
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 2c4e7905-056e-4e81-9e8b-67fe9c6d9f68
    uid: f5654099-c20b-45ff-900c-3307177bb433
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - quarry-w2
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources: {}
    hostNetwork: true
    nodeName: quarry-w2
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
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:30:00Z"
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
          startedAt: "2026-05-12T08:30:00Z"
    phase: Running
    qosClass: BestEffort
    startTime: "2026-05-12T08:30:00Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-12T08:38:00Z"
    generation: 1
    labels:
      k8s-app: tigera-operator
      name: tigera-operator
    name: tigera-operator
    namespace: tigera-operator
    uid: a4c75632-9e16-4d00-8a90-31089e4b6165
  spec:
    replicas: 1
    selector:
      matchLabels:
        k8s-app: tigera-operator
        name: tigera-operator
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          k8s-app: tigera-operator
          name: tigera-operator
      spec:
        containers:
        - image: quay.io/tigera/operator:v1.38.7
          name: tigera-operator
          resources: {}
        hostNetwork: true
        nodeSelector:
          kubernetes.io/os: linux
        tolerations:
        - effect: NoExecute
          operator: Exists
        - effect: NoSchedule
          operator: Exists
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-05-12T08:38:00Z"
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
    creationTimestamp: "2026-05-12T08:38:00Z"
    generation: 1
    labels:
      k8s-app: tigera-operator
      name: tigera-operator
      pod-template-hash: bc947664bd
    name: tigera-operator-bc947664bd
    namespace: tigera-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: tigera-operator
      uid: a4c75632-9e16-4d00-8a90-31089e4b6165
    uid: d0a09e79-ec41-4ac4-ad14-8bed161f1e2a
  spec:
    replicas: 1
    selector:
      matchLabels:
        k8s-app: tigera-operator
        name: tigera-operator
        pod-template-hash: bc947664bd
    template:
      metadata:
        labels:
          k8s-app: tigera-operator
          name: tigera-operator
          pod-template-hash: bc947664bd
      spec:
        containers:
        - image: quay.io/tigera/operator:v1.38.7
          name: tigera-operator
          resources: {}
        hostNetwork: true
        nodeSelector:
          kubernetes.io/os: linux
        tolerations:
        - effect: NoExecute
          operator: Exists
        - effect: NoSchedule
          operator: Exists
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:38:00Z"
    labels:
      k8s-app: tigera-operator
      name: tigera-operator
      pod-template-hash: bc947664bd
    name: tigera-operator-bc947664bd-8wqqp
    namespace: tigera-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: tigera-operator-bc947664bd
      uid: d0a09e79-ec41-4ac4-ad14-8bed161f1e2a
    uid: bce21848-5edf-4f63-b322-cb6c78718eb5
  spec:
    containers:
    - image: quay.io/tigera/operator:v1.38.7
      name: tigera-operator
      resources: {}
    hostNetwork: true
    nodeName: quarry-w1
    nodeSelector:
      kubernetes.io/os: linux
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoExecute
      operator: Exists
    - effect: NoSchedule
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: "2026-05-12T08:38:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:38:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:38:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:38:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/tigera/operator:v1.38.7
      name: tigera-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:38:00Z"
    phase: Running
    qosClass: BestEffort
    startTime: "2026-05-12T08:38:00Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-12T08:27:00Z"
    generation: 1
    labels:
      k8s-app: kube-dns
    name: coredns
    namespace: kube-system
    uid: 1698fa04-bc5a-4198-be08-49477c4008ea
  spec:
    replicas: 2
    selector:
      matchLabels:
        k8s-app: kube-dns
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          k8s-app: kube-dns
      spec:
        containers:
        - image: registry.k8s.io/coredns/coredns:v1.12.1
          name: coredns
          resources:
            requests:
              cpu: 100m
              memory: 70Mi
        nodeSelector:
          kubernetes.io/os: linux
        priorityClassName: system-cluster-critical
        tolerations:
        - key: CriticalAddonsOnly
          operator: Exists
        - effect: NoSchedule
          key: node-role.kubernetes.io/control-plane
          operator: Exists
  status:
    conditions:
    - lastTransitionTime: "2026-05-12T08:27:00Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    observedGeneration: 1
    replicas: 2
    unavailableReplicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-12T08:27:00Z"
    generation: 1
    labels:
      k8s-app: kube-dns
      pod-template-hash: 9c88d4fd44
    name: coredns-9c88d4fd44
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: coredns
      uid: 1698fa04-bc5a-4198-be08-49477c4008ea
    uid: 29046c07-393e-4993-8612-57af3ea2cc61
  spec:
    replicas: 2
    selector:
      matchLabels:
        k8s-app: kube-dns
        pod-template-hash: 9c88d4fd44
    template:
      metadata:
        labels:
          k8s-app: kube-dns
          pod-template-hash: 9c88d4fd44
      spec:
        containers:
        - image: registry.k8s.io/coredns/coredns:v1.12.1
          name: coredns
          resources:
            requests:
              cpu: 100m
              memory: 70Mi
        nodeSelector:
          kubernetes.io/os: linux
        priorityClassName: system-cluster-critical
        tolerations:
        - key: CriticalAddonsOnly
          operator: Exists
        - effect: NoSchedule
          key: node-role.kubernetes.io/control-plane
          operator: Exists
  status:
    observedGeneration: 1
    replicas: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:27:00Z"
    labels:
      k8s-app: kube-dns
      pod-template-hash: 9c88d4fd44
    name: coredns-9c88d4fd44-b94dd
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: coredns-9c88d4fd44
      uid: 29046c07-393e-4993-8612-57af3ea2cc61
    uid: efb9da5a-44cb-4dde-a5d4-6528cd527899
  spec:
    containers:
    - image: registry.k8s.io/coredns/coredns:v1.12.1
      name: coredns
      resources:
        requests:
          cpu: 100m
          memory: 70Mi
    nodeSelector:
      kubernetes.io/os: linux
    preemptionPolicy: PreemptLowerPriority
    priority: 2000000000
    priorityClassName: system-cluster-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - key: CriticalAddonsOnly
      operator: Exists
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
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
    - lastTransitionTime: "2026-05-12T08:27:00Z"
      message: '0/3 nodes are available: 3 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:27:00Z"
    labels:
      k8s-app: kube-dns
      pod-template-hash: 9c88d4fd44
    name: coredns-9c88d4fd44-8n8kh
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: coredns-9c88d4fd44
      uid: 29046c07-393e-4993-8612-57af3ea2cc61
    uid: 25e3b781-40a0-40f5-bc14-003f20f81587
  spec:
    containers:
    - image: registry.k8s.io/coredns/coredns:v1.12.1
      name: coredns
      resources:
        requests:
          cpu: 100m
          memory: 70Mi
    nodeSelector:
      kubernetes.io/os: linux
    preemptionPolicy: PreemptLowerPriority
    priority: 2000000000
    priorityClassName: system-cluster-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - key: CriticalAddonsOnly
      operator: Exists
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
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
    - lastTransitionTime: "2026-05-12T08:27:00Z"
      message: '0/3 nodes are available: 3 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  count: 15
  firstTimestamp: "2026-05-12T08:27:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: coredns-9c88d4fd44-b94dd
    namespace: kube-system
    uid: efb9da5a-44cb-4dde-a5d4-6528cd527899
  kind: Event
  lastTimestamp: "2026-05-12T09:38:00Z"
  message: '0/3 nodes are available: 3 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-05-12T08:27:00Z"
    name: coredns-9c88d4fd44-b94dd.18a5b0f2223b4268
    namespace: kube-system
    uid: 1366e4d8-f30f-4407-be2e-d13c5d60f75f
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 15
  firstTimestamp: "2026-05-12T08:27:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: coredns-9c88d4fd44-8n8kh
    namespace: kube-system
    uid: 25e3b781-40a0-40f5-bc14-003f20f81587
  kind: Event
  lastTimestamp: "2026-05-12T09:38:00Z"
  message: '0/3 nodes are available: 3 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-05-12T08:27:00Z"
    name: coredns-9c88d4fd44-8n8kh.18a492525e768f69
    namespace: kube-system
    uid: d8c43591-826b-4a8f-990f-1957157934d2
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata:
  resourceVersion: ""
