apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: bench-1
      kubernetes.io/os: linux
      microk8s.io/cluster: "true"
    name: bench-1
    uid: 6f4e3a13-2cd2-4b98-a30e-fb564cdd956d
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
      kubernetes.io/hostname: bench-2
      kubernetes.io/os: linux
      microk8s.io/cluster: "true"
    name: bench-2
    uid: ea631e46-59f5-4473-897b-f21380ed7d0e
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
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      k8s-app: calico-node
    name: calico-node
    namespace: kube-system
    uid: 776732e8-579e-4629-b7a4-ab0c05fb3d06
  spec:
    selector:
      matchLabels:
        k8s-app: calico-node
    template:
      metadata:
        labels:
          k8s-app: calico-node
      spec:
        containers:
        - image: docker.io/calico/node:v3.29.3
          name: calico-node
          resources:
            requests:
              cpu: 250m
        hostNetwork: true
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
    numberAvailable: 1
    numberMisscheduled: 0
    numberReady: 1
    numberUnavailable: 1
    updatedNumberScheduled: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      controller-revision-hash: b5bbd8b45c
      k8s-app: calico-node
      pod-template-generation: "1"
    name: calico-node-k286r
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: calico-node
      uid: 776732e8-579e-4629-b7a4-ab0c05fb3d06
    uid: 03887a53-2677-43b0-8170-abd52403450c
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - bench-1
    containers:
    - image: docker.io/calico/node:v3.29.3
      name: calico-node
      resources:
        requests:
          cpu: 250m
    hostNetwork: true
    nodeName: bench-1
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
    - image: docker.io/calico/node:v3.29.3
      name: calico-node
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
      controller-revision-hash: b5bbd8b45c
      k8s-app: calico-node
      pod-template-generation: "1"
    name: calico-node-q4vff
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: calico-node
      uid: 776732e8-579e-4629-b7a4-ab0c05fb3d06
    uid: 3995e1e0-ddd2-4364-9f5c-49b4f99d797a
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - bench-2
    containers:
    - image: docker.io/calico/node:v3.29.3
      name: calico-node
      resources:
        requests:
          cpu: 250m
    hostNetwork: true
    nodeName: bench-2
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
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:30:00Z"
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: docker.io/calico/node:v3.29.3
      lastState:
        terminated:
          exitCode: 1
          finishedAt: "2026-05-12T09:37:00Z"
          reason: Error
          startedAt: "2026-05-12T09:36:54Z"
      name: calico-node
      ready: false
      restartCount: 18
      started: false
      state:
        waiting:
          message: back-off 5m0s restarting failed container=calico-node pod=calico-node-q4vff_kube-system(3995e1e0-ddd2-4364-9f5c-49b4f99d797a)
          reason: CrashLoopBackOff
    phase: Running
    qosClass: Burstable
    startTime: "2026-04-02T09:40:00Z"
- apiVersion: v1
  count: 280
  firstTimestamp: "2026-05-12T08:30:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: calico-node-q4vff
    namespace: kube-system
    uid: 3995e1e0-ddd2-4364-9f5c-49b4f99d797a
  kind: Event
  lastTimestamp: "2026-05-12T09:39:00Z"
  message: Back-off restarting failed container calico-node in pod calico-node-q4vff_kube-system(3995e1e0-ddd2-4364-9f5c-49b4f99d797a)
  metadata:
    creationTimestamp: "2026-05-12T08:30:00Z"
    name: calico-node-q4vff.18a681ecb6966376
    namespace: kube-system
    uid: 644c5dea-b03d-4af9-a5b2-954af4b987ea
  reason: BackOff
  source:
    component: kubelet
  type: Warning
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-12T08:48:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: status-board
    name: status-board
    namespace: tools
    uid: b5d6df54-86cd-48c9-b427-3bef273cd64e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: status-board
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: status-board
      spec:
        containers:
        - image: registry.example.com/status-board:3.2.0
          name: status-board
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: "2026-05-12T08:48:00Z"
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
    creationTimestamp: "2026-05-12T08:48:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: status-board
      pod-template-hash: 6d5b6dc4c6
    name: status-board-6d5b6dc4c6
    namespace: tools
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: status-board
      uid: b5d6df54-86cd-48c9-b427-3bef273cd64e
    uid: 86ea13be-a638-4a84-ab15-51f055a2a594
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: status-board
        pod-template-hash: 6d5b6dc4c6
    template:
      metadata:
        labels:
          app.kubernetes.io/name: status-board
          pod-template-hash: 6d5b6dc4c6
      spec:
        containers:
        - image: registry.example.com/status-board:3.2.0
          name: status-board
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
  status:
    availableReplicas: 0
    observedGeneration: 1
    readyReplicas: 0
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:48:00Z"
    labels:
      app.kubernetes.io/name: status-board
      pod-template-hash: 6d5b6dc4c6
    name: status-board-6d5b6dc4c6-85f6k
    namespace: tools
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: status-board-6d5b6dc4c6
      uid: 86ea13be-a638-4a84-ab15-51f055a2a594
    uid: 3ba9eab4-a268-434f-bd62-fcaa069d239f
  spec:
    containers:
    - image: registry.example.com/status-board:3.2.0
      name: status-board
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: bench-2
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
    - lastTransitionTime: "2026-05-12T08:48:00Z"
      status: "False"
      type: PodReadyToStartContainers
    - lastTransitionTime: "2026-05-12T08:48:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:48:00Z"
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:48:00Z"
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:48:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/status-board:3.2.0
      name: status-board
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
    qosClass: Burstable
    startTime: "2026-05-12T08:48:00Z"
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-05-12T08:48:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: status-board-6d5b6dc4c6-85f6k
    namespace: tools
    uid: 3ba9eab4-a268-434f-bd62-fcaa069d239f
  kind: Event
  lastTimestamp: "2026-05-12T08:48:00Z"
  message: Successfully assigned tools/status-board-6d5b6dc4c6-85f6k to bench-2
  metadata:
    creationTimestamp: "2026-05-12T08:48:00Z"
    name: status-board-6d5b6dc4c6-85f6k.18ae50e244a8b856
    namespace: tools
    uid: ade30d78-0eb7-4c41-b884-67087f554492
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 208
  firstTimestamp: "2026-05-12T08:48:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: status-board-6d5b6dc4c6-85f6k
    namespace: tools
    uid: 3ba9eab4-a268-434f-bd62-fcaa069d239f
  kind: Event
  lastTimestamp: "2026-05-12T09:39:42Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "d5392b0c937c75c2939a56e92adec5bff4c6ff8865eb3e83f8b39031d2207c5e": plugin type="calico" failed (add): stat /var/lib/calico/nodename: no such file or directory: check that the calico/node container is running and has mounted /var/lib/calico/'
  metadata:
    creationTimestamp: "2026-05-12T08:48:00Z"
    name: status-board-6d5b6dc4c6-85f6k.18abb89dc2d3aad1
    namespace: tools
    uid: 8f029846-ea1b-4be0-892a-56a99e349ae3
  reason: FailedCreatePodSandBox
  source:
    component: kubelet
  type: Warning
kind: List
metadata:
  resourceVersion: ""
