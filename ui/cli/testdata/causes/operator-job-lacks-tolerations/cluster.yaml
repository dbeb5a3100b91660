apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: pool-ctl-1
      kubernetes.io/os: linux
    name: pool-ctl-1
    uid: a80bea9c-9b33-4f49-ab42-207d01261899
  spec:
    taints:
    - effect: NoSchedule
      key: kb-controller
      value: "true"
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
      kubernetes.io/hostname: pool-data-1
      kubernetes.io/os: linux
    name: pool-data-1
    uid: 5d040251-5b02-4e8d-8cc3-c657bf3d0b27
  spec:
    taints:
    - effect: NoSchedule
      key: kb-data
      value: "true"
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
      kubernetes.io/hostname: pool-data-2
      kubernetes.io/os: linux
    name: pool-data-2
    uid: 687ae89c-13c8-4d9b-91cf-2238b8f15500
  spec:
    taints:
    - effect: NoSchedule
      key: kb-data
      value: "true"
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
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-09T09:40:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: kubeblocks
    name: kubeblocks
    namespace: kb-system
    uid: 7f1266f5-e143-443b-8915-9b85a9140407
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: kubeblocks
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: kubeblocks
      spec:
        containers:
        - image: apecloud/kubeblocks:0.9.0
          name: manager
          resources:
            requests:
              cpu: 500m
              memory: 256Mi
        tolerations:
        - effect: NoSchedule
          key: kb-controller
          operator: Equal
          value: "true"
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
      app.kubernetes.io/name: kubeblocks
      pod-template-hash: b4f8dd5b7b
    name: kubeblocks-b4f8dd5b7b
    namespace: kb-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: kubeblocks
      uid: 7f1266f5-e143-443b-8915-9b85a9140407
    uid: efe4f011-52d3-45de-a288-fa6dd348a5ec
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: kubeblocks
        pod-template-hash: b4f8dd5b7b
    template:
      metadata:
        labels:
          app.kubernetes.io/name: kubeblocks
          pod-template-hash: b4f8dd5b7b
      spec:
        containers:
        - image: apecloud/kubeblocks:0.9.0
          name: manager
          resources:
            requests:
              cpu: 500m
              memory: 256Mi
        tolerations:
        - effect: NoSchedule
          key: kb-controller
          operator: Equal
          value: "true"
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
      app.kubernetes.io/name: kubeblocks
      pod-template-hash: b4f8dd5b7b
    name: kubeblocks-b4f8dd5b7b-w8rst
    namespace: kb-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: kubeblocks-b4f8dd5b7b
      uid: efe4f011-52d3-45de-a288-fa6dd348a5ec
    uid: 00d6ccb5-0529-4004-adb1-81e9ccc4121a
  spec:
    containers:
    - image: apecloud/kubeblocks:0.9.0
      name: manager
      resources:
        requests:
          cpu: 500m
          memory: 256Mi
    nodeName: pool-ctl-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoSchedule
      key: kb-controller
      operator: Equal
      value: "true"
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
    - image: apecloud/kubeblocks:0.9.0
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.0.2
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: orders-postgresql
    name: orders-postgresql
    namespace: orders
    uid: 406f0227-7ebc-40e8-b50e-177200f9ce1d
  spec:
    podManagementPolicy: OrderedReady
    replicas: 2
    selector:
      matchLabels:
        app.kubernetes.io/name: orders-postgresql
    serviceName: orders-postgresql
    template:
      metadata:
        labels:
          app.kubernetes.io/name: orders-postgresql
      spec:
        containers:
        - image: registry.example.com/postgresql:3.2.0
          name: postgresql
          resources:
            requests:
              cpu: "1"
              memory: 2Gi
        tolerations:
        - effect: NoSchedule
          key: kb-data
          operator: Equal
          value: "true"
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
  status:
    availableReplicas: 2
    currentReplicas: 2
    currentRevision: orders-postgresql-dcd5d465f7
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updateRevision: orders-postgresql-dcd5d465f7
    updatedReplicas: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: orders-postgresql
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: orders-postgresql-dcd5d465f7
      statefulset.kubernetes.io/pod-name: orders-postgresql-0
    name: orders-postgresql-0
    namespace: orders
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: orders-postgresql
      uid: 406f0227-7ebc-40e8-b50e-177200f9ce1d
    uid: 2efe8dcf-500f-46e1-8ea1-6b5b21b9b261
  spec:
    containers:
    - image: registry.example.com/postgresql:3.2.0
      name: postgresql
      resources:
        requests:
          cpu: "1"
          memory: 2Gi
    nodeName: pool-data-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoSchedule
      key: kb-data
      operator: Equal
      value: "true"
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
    - image: registry.example.com/postgresql:3.2.0
      name: postgresql
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.1.3
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: orders-postgresql
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: orders-postgresql-dcd5d465f7
      statefulset.kubernetes.io/pod-name: orders-postgresql-1
    name: orders-postgresql-1
    namespace: orders
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: orders-postgresql
      uid: 406f0227-7ebc-40e8-b50e-177200f9ce1d
    uid: 2086fb0a-8b11-40eb-bee8-e5c3bfcfff98
  spec:
    containers:
    - image: registry.example.com/postgresql:3.2.0
      name: postgresql
      resources:
        requests:
          cpu: "1"
          memory: 2Gi
    nodeName: pool-data-2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - effect: NoSchedule
      key: kb-data
      operator: Equal
      value: "true"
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
    - image: registry.example.com/postgresql:3.2.0
      name: postgresql
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.2.4
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-05-12T09:17:00Z"
    labels:
      app.kubernetes.io/managed-by: kubeblocks
    name: kb-switchover-job-orders-postgresql-2
    namespace: orders
    uid: 68412fda-5507-4742-b376-a5fa4dd74c73
  spec:
    backoffLimit: 6
    completions: 1
    parallelism: 1
    template:
      metadata:
        labels:
          batch.kubernetes.io/job-name: kb-switchover-job-orders-postgresql-2
          job-name: kb-switchover-job-orders-postgresql-2
      spec:
        containers:
        - image: registry.example.com/kb-switchover-job-container:3.2.0
          name: kb-switchover-job-container
          resources: {}
        restartPolicy: Never
  status:
    active: 1
    ready: 0
    startTime: "2026-05-12T09:17:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T09:17:00Z"
    labels:
      batch.kubernetes.io/job-name: kb-switchover-job-orders-postgresql-2
      job-name: kb-switchover-job-orders-postgresql-2
    name: kb-switchover-job-orders-postgresql-2-f5cmw
    namespace: orders
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: kb-switchover-job-orders-postgresql-2
      uid: 68412fda-5507-4742-b376-a5fa4dd74c73
    uid: cbefc20f-de85-4673-9f22-1864e73b8297
  spec:
    containers:
    - image: registry.example.com/kb-switchover-job-container:3.2.0
      name: kb-switchover-job-container
      resources: {}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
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
    - lastTransitionTime: "2026-05-12T09:17:00Z"
      message: '0/3 nodes are available: 3 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  count: 5
  firstTimestamp: "2026-05-12T09:17:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kb-switchover-job-orders-postgresql-2-f5cmw
    namespace: orders
    uid: cbefc20f-de85-4673-9f22-1864e73b8297
  kind: Event
  lastTimestamp: "2026-05-12T09:37:00Z"
  message: '0/3 nodes are available: 3 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-05-12T09:17:00Z"
    name: kb-switchover-job-orders-postgresql-2-f5cmw.18a1fc3beb3ba1c0
    namespace: orders
    uid: 25cd7d3b-cd10-4b29-8dd5-e287784b910d
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata:
  resourceVersion: ""
