apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: moor-server
      kubernetes.io/os: linux
      node-role.kubernetes.io/control-plane: "true"
      node.kubernetes.io/instance-type: k3s
    name: moor-server
    uid: 998127a8-b4d8-4b42-9edf-de9d674ea024
  spec:
    taints:
    - effect: NoExecute
      key: CriticalAddonsOnly
      value: "true"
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
      kubeletVersion: v1.34.3+k3s1
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: moor-agent
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: k3s
    name: moor-agent
    uid: 0d6d95f0-a30f-49a9-b2f4-45a94c20975f
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      timeAdded: "2026-05-12T06:50:00Z"
  status:
    allocatable:
      cpu: 7900m
      ephemeral-storage: 855Gi
      memory: 32168Mi
      pods: "110"
    capacity:
      cpu: "8"
      ephemeral-storage: 900Gi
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
      lastTransitionTime: "2026-05-12T06:50:00Z"
      message: kubelet has disk pressure
      reason: KubeletHasDiskPressure
      status: "True"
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
    images:
    - names:
      - docker.io/rancher/mirrored-pause:3.6
      sizeBytes: 301463
    nodeInfo:
      architecture: amd64
      containerRuntimeVersion: containerd://2.1.5
      kubeletVersion: v1.34.3+k3s1
      operatingSystem: linux
- apiVersion: v1
  count: 1012
  firstTimestamp: "2026-05-12T06:50:00Z"
  involvedObject:
    apiVersion: v1
    kind: Node
    name: moor-agent
    uid: 0d6d95f0-a30f-49a9-b2f4-45a94c20975f
  kind: Event
  lastTimestamp: "2026-05-12T09:40:00Z"
  message: Attempting to reclaim ephemeral-storage
  metadata:
    creationTimestamp: "2026-05-12T06:50:00Z"
    name: moor-agent.18aeeedcc3528647
    namespace: default
    uid: d0ce9641-1064-401a-81ad-72c2c80e46b4
  reason: EvictionThresholdMet
  source:
    component: kubelet
    host: moor-agent
  type: Warning
- apiVersion: v1
  count: 34
  firstTimestamp: "2026-05-12T06:52:00Z"
  involvedObject:
    apiVersion: v1
    kind: Node
    name: moor-agent
    uid: 0d6d95f0-a30f-49a9-b2f4-45a94c20975f
  kind: Event
  lastTimestamp: "2026-05-12T09:37:00Z"
  message: Failed to garbage collect required amount of images. Attempted to free 154618822656 bytes, but only found 0 bytes eligible to free.
  metadata:
    creationTimestamp: "2026-05-12T06:52:00Z"
    name: moor-agent.18af12ae76173b00
    namespace: default
    uid: c4873b56-b5a9-4283-9cde-c809c8f54cc7
  reason: FreeDiskSpaceFailed
  source:
    component: kubelet
    host: moor-agent
  type: Warning
- apiVersion: v1
  count: 33
  firstTimestamp: "2026-05-12T06:57:00Z"
  involvedObject:
    apiVersion: v1
    kind: Node
    name: moor-agent
    uid: 0d6d95f0-a30f-49a9-b2f4-45a94c20975f
  kind: Event
  lastTimestamp: "2026-05-12T09:37:00Z"
  message: Failed to garbage collect required amount of images. Attempted to free 154618822656 bytes, but only found 0 bytes eligible to free.
  metadata:
    creationTimestamp: "2026-05-12T06:57:00Z"
    name: moor-agent.18a0ad63e146e55d
    namespace: default
    uid: ab7e8a58-bc11-4419-a0e6-b5ad80eeb622
  reason: ImageGCFailed
  source:
    component: kubelet
    host: moor-agent
  type: Warning
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-04-02T09:40:00Z"
    generation: 1
    labels:
      k8s-app: kube-dns
    name: coredns
    namespace: kube-system
    uid: 4e1e0cc8-7008-4e44-a5da-2e4e8fe321a0
  spec:
    replicas: 1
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
        - image: rancher/mirrored-coredns-coredns:1.13.1
          name: coredns
          resources:
            requests:
              cpu: 100m
              memory: 70Mi
        priorityClassName: system-cluster-critical
        tolerations:
        - key: CriticalAddonsOnly
          operator: Exists
        - effect: NoSchedule
          key: node-role.kubernetes.io/control-plane
          operator: Exists
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-04-02T09:40:00Z"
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
    creationTimestamp: "2026-04-02T09:40:00Z"
    generation: 1
    labels:
      k8s-app: kube-dns
      pod-template-hash: 9f787c9bfb
    name: coredns-9f787c9bfb
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: coredns
      uid: 4e1e0cc8-7008-4e44-a5da-2e4e8fe321a0
    uid: c5fb8f14-8d8c-4edf-99bb-586d8bc02fe3
  spec:
    replicas: 1
    selector:
      matchLabels:
        k8s-app: kube-dns
        pod-template-hash: 9f787c9bfb
    template:
      metadata:
        labels:
          k8s-app: kube-dns
          pod-template-hash: 9f787c9bfb
      spec:
        containers:
        - image: rancher/mirrored-coredns-coredns:1.13.1
          name: coredns
          resources:
            requests:
              cpu: 100m
              memory: 70Mi
        priorityClassName: system-cluster-critical
        tolerations:
        - key: CriticalAddonsOnly
          operator: Exists
        - effect: NoSchedule
          key: node-role.kubernetes.io/control-plane
          operator: Exists
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      k8s-app: kube-dns
      pod-template-hash: 9f787c9bfb
    name: coredns-9f787c9bfb-qmxks
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: coredns-9f787c9bfb
      uid: c5fb8f14-8d8c-4edf-99bb-586d8bc02fe3
    uid: 85a99c13-e71a-4c97-9700-3026d5ece780
  spec:
    containers:
    - image: rancher/mirrored-coredns-coredns:1.13.1
      name: coredns
      resources:
        requests:
          cpu: 100m
          memory: 70Mi
    nodeName: moor-server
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
    - image: rancher/mirrored-coredns-coredns:1.13.1
      name: coredns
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
    creationTimestamp: "2026-05-12T08:59:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: tide-charts
    name: tide-charts
    namespace: harbour
    uid: a32dd6e4-c9eb-4fbb-b93f-6de1edc3eabd
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: tide-charts
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: tide-charts
      spec:
        containers:
        - image: registry.example.com/tide-charts:3.2.0
          name: tide-charts
          resources:
            requests:
              cpu: 200m
              memory: 256Mi
  status:
    conditions:
    - lastTransitionTime: "2026-05-12T08:59:00Z"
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
    creationTimestamp: "2026-05-12T08:59:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: tide-charts
      pod-template-hash: 7c6857c5cd
    name: tide-charts-7c6857c5cd
    namespace: harbour
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: tide-charts
      uid: a32dd6e4-c9eb-4fbb-b93f-6de1edc3eabd
    uid: 12c4fcd6-c88a-4932-a717-bbfd0d484d87
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: tide-charts
        pod-template-hash: 7c6857c5cd
    template:
      metadata:
        labels:
          app.kubernetes.io/name: tide-charts
          pod-template-hash: 7c6857c5cd
      spec:
        containers:
        - image: registry.example.com/tide-charts:3.2.0
          name: tide-charts
          resources:
            requests:
              cpu: 200m
              memory: 256Mi
  status:
    observedGeneration: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:59:00Z"
    labels:
      app.kubernetes.io/name: tide-charts
      pod-template-hash: 7c6857c5cd
    name: tide-charts-7c6857c5cd-nlptq
    namespace: harbour
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: tide-charts-7c6857c5cd
      uid: 12c4fcd6-c88a-4932-a717-bbfd0d484d87
    uid: c9c48f33-a5ce-482a-a125-ed78c5359725
  spec:
    containers:
    - image: registry.example.com/tide-charts:3.2.0
      name: tide-charts
      resources:
        requests:
          cpu: 200m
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
  status:
    conditions:
    - lastTransitionTime: "2026-05-12T08:59:00Z"
      message: '0/2 nodes are available: 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  count: 9
  firstTimestamp: "2026-05-12T08:59:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tide-charts-7c6857c5cd-nlptq
    namespace: harbour
    uid: c9c48f33-a5ce-482a-a125-ed78c5359725
  kind: Event
  lastTimestamp: "2026-05-12T09:38:00Z"
  message: '0/2 nodes are available: 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-05-12T08:59:00Z"
    name: tide-charts-7c6857c5cd-nlptq.18a0fbde0db2928f
    namespace: harbour
    uid: cb42c68e-e873-4e6b-8370-a695f2b7b6f2
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata:
  resourceVersion: ""
