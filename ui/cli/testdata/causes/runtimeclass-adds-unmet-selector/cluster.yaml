apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: osier-m0
      kubernetes.io/os: linux
      node-role.kubernetes.io/control-plane: ""
    name: osier-m0
    uid: 70d5e683-b563-41c4-9c25-73df86ffd34e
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
      containerRuntimeVersion: cri-o://1.34.2
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: osier-w0
      kubernetes.io/os: linux
      node-role.kubernetes.io/kata-oc: ""
      node-role.kubernetes.io/worker: ""
    name: osier-w0
    uid: 87c38a54-6a53-498f-b693-3c3aa2ab984e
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
      containerRuntimeVersion: cri-o://1.34.2
      kubeletVersion: v1.34.3
      operatingSystem: linux
    runtimeHandlers:
    - name: crun
    - name: kata
    - name: runc
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: osier-w1
      kubernetes.io/os: linux
      node-role.kubernetes.io/kata-oc: ""
      node-role.kubernetes.io/worker: ""
    name: osier-w1
    uid: d21afd5e-8f86-4248-9869-b1c5007d8428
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
      containerRuntimeVersion: cri-o://1.34.2
      kubeletVersion: v1.34.3
      operatingSystem: linux
    runtimeHandlers:
    - name: crun
    - name: kata
    - name: runc
- apiVersion: kataconfiguration.openshift.io/v1
  kind: KataConfig
  metadata:
    creationTimestamp: "2026-05-12T06:30:00Z"
    name: sandboxes
    uid: eaced30c-8e03-4b76-94c4-70fbb0b9724d
  spec:
    checkNodeEligibility: false
    enablePeerPods: false
  status:
    kataNodes:
      installed:
      - osier-w0
      - osier-w1
      nodeCount: 2
      readyNodeCount: 2
    runtimeClasses:
    - kata
- apiVersion: node.k8s.io/v1
  handler: kata
  kind: RuntimeClass
  metadata:
    creationTimestamp: "2026-05-12T07:00:00Z"
    name: kata
    ownerReferences:
    - apiVersion: kataconfiguration.openshift.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: KataConfig
      name: sandboxes
      uid: eaced30c-8e03-4b76-94c4-70fbb0b9724d
    uid: 0c833638-8c26-4af1-bb2e-d73a668d47f4
  overhead:
    podFixed:
      cpu: 250m
      memory: 350Mi
  scheduling:
    nodeSelector:
      feature.node.kubernetes.io/runtime.kata: "true"
      node-role.kubernetes.io/kata-oc: ""
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-12T06:20:00Z"
    generation: 1
    labels:
      control-plane: controller-manager
    name: controller-manager
    namespace: openshift-sandboxed-containers-operator
    uid: 723e155b-794a-4e8f-b4e3-2353a97d01c5
  spec:
    replicas: 1
    selector:
      matchLabels:
        control-plane: controller-manager
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          control-plane: controller-manager
      spec:
        containers:
        - image: registry.example.com/manager:3.2.0
          name: manager
          resources:
            requests:
              cpu: 100m
              memory: 40Mi
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-05-12T06:20:00Z"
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
    creationTimestamp: "2026-05-12T06:20:00Z"
    generation: 1
    labels:
      control-plane: controller-manager
      pod-template-hash: c4cdc4fff6
    name: controller-manager-c4cdc4fff6
    namespace: openshift-sandboxed-containers-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: controller-manager
      uid: 723e155b-794a-4e8f-b4e3-2353a97d01c5
    uid: e659ea85-93cf-4d25-834d-61131b92d595
  spec:
    replicas: 1
    selector:
      matchLabels:
        control-plane: controller-manager
        pod-template-hash: c4cdc4fff6
    template:
      metadata:
        labels:
          control-plane: controller-manager
          pod-template-hash: c4cdc4fff6
      spec:
        containers:
        - image: registry.example.com/manager:3.2.0
          name: manager
          resources:
            requests:
              cpu: 100m
              memory: 40Mi
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T06:20:00Z"
    labels:
      control-plane: controller-manager
      pod-template-hash: c4cdc4fff6
    name: controller-manager-c4cdc4fff6-flkgk
    namespace: openshift-sandboxed-containers-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: controller-manager-c4cdc4fff6
      uid: e659ea85-93cf-4d25-834d-61131b92d595
    uid: 7e5764c8-598d-4cd5-a58c-b8036b2dc186
  spec:
    containers:
    - image: registry.example.com/manager:3.2.0
      name: manager
      resources:
        requests:
          cpu: 100m
          memory: 40Mi
    nodeName: osier-w0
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
    containerStatuses:
    - image: registry.example.com/manager:3.2.0
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T06:20:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-12T06:20:00Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-12T08:48:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: grader
    name: grader
    namespace: coursework
    uid: 66065cc7-1168-4ba2-8045-d1acb6358414
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: grader
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: grader
      spec:
        containers:
        - image: registry.example.com/grader:3.2.0
          name: grader
          resources:
            requests:
              cpu: 500m
              memory: 1Gi
        runtimeClassName: kata
  status:
    conditions:
    - lastTransitionTime: "2026-05-12T08:48:00Z"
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
    creationTimestamp: "2026-05-12T08:48:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: grader
      pod-template-hash: f86d8dc9f9
    name: grader-f86d8dc9f9
    namespace: coursework
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: grader
      uid: 66065cc7-1168-4ba2-8045-d1acb6358414
    uid: ed3e4dba-c1e2-4220-9de7-5c86eb052585
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: grader
        pod-template-hash: f86d8dc9f9
    template:
      metadata:
        labels:
          app.kubernetes.io/name: grader
          pod-template-hash: f86d8dc9f9
      spec:
        containers:
        - image: registry.example.com/grader:3.2.0
          name: grader
          resources:
            requests:
              cpu: 500m
              memory: 1Gi
        runtimeClassName: kata
  status:
    observedGeneration: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:48:00Z"
    labels:
      app.kubernetes.io/name: grader
      pod-template-hash: f86d8dc9f9
    name: grader-f86d8dc9f9-b5q9j
    namespace: coursework
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grader-f86d8dc9f9
      uid: ed3e4dba-c1e2-4220-9de7-5c86eb052585
    uid: 5e1a768d-f664-4f9b-9498-9655a862332d
  spec:
    containers:
    - image: registry.example.com/grader:3.2.0
      name: grader
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
    nodeSelector:
      feature.node.kubernetes.io/runtime.kata: "true"
      node-role.kubernetes.io/kata-oc: ""
    overhead:
      cpu: 250m
      memory: 350Mi
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    runtimeClassName: kata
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
      message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) didn''t match Pod''s node affinity/selector. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  count: 11
  firstTimestamp: "2026-05-12T08:48:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grader-f86d8dc9f9-b5q9j
    namespace: coursework
    uid: 5e1a768d-f664-4f9b-9498-9655a862332d
  kind: Event
  lastTimestamp: "2026-05-12T09:38:00Z"
  message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) didn''t match Pod''s node affinity/selector. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-05-12T08:48:00Z"
    name: grader-f86d8dc9f9-b5q9j.18a2021d6eb785fc
    namespace: coursework
    uid: b4581606-612e-4f8e-adb1-e379fd1cbc85
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata:
  resourceVersion: ""
