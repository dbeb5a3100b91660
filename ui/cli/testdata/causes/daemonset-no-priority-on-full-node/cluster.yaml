apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      eks.amazonaws.com/nodegroup: small
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: ip-10-62-4-19.eu-north-1.compute.internal
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: t3.small
      topology.kubernetes.io/zone: eu-north-1a
    name: ip-10-62-4-19.eu-north-1.compute.internal
    uid: 98f5b37a-acf4-48f5-8c55-10ee45de5c96
  spec:
    providerID: aws:///eu-north-1a/i-0572e5bc676e83e5b
  status:
    allocatable:
      cpu: 1900m
      ephemeral-storage: 72Gi
      memory: 1448Mi
      pods: "11"
    capacity:
      cpu: "2"
      ephemeral-storage: 80Gi
      memory: 2Gi
      pods: "11"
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
      kubeletVersion: v1.34.2-eks-4f1c9aa
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      eks.amazonaws.com/nodegroup: small
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: ip-10-62-21-203.eu-north-1.compute.internal
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: t3.small
      topology.kubernetes.io/zone: eu-north-1b
    name: ip-10-62-21-203.eu-north-1.compute.internal
    uid: 05c5a8fe-bca6-455e-b09e-a5b3911e6e61
  spec:
    providerID: aws:///eu-north-1b/i-06f97c60913f7e09d
  status:
    allocatable:
      cpu: 1900m
      ephemeral-storage: 72Gi
      memory: 1448Mi
      pods: "11"
    capacity:
      cpu: "2"
      ephemeral-storage: 80Gi
      memory: 2Gi
      pods: "11"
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
      kubeletVersion: v1.34.2-eks-4f1c9aa
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      eks.amazonaws.com/nodegroup: small
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: ip-10-62-9-88.eu-north-1.compute.internal
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: t3.small
      topology.kubernetes.io/zone: eu-north-1a
    name: ip-10-62-9-88.eu-north-1.compute.internal
    uid: 81688a59-984b-4078-8d1a-16b3d1db60eb
  spec:
    providerID: aws:///eu-north-1a/i-0c0f0260c6498d89e
  status:
    allocatable:
      cpu: 1900m
      ephemeral-storage: 72Gi
      memory: 1448Mi
      pods: "11"
    capacity:
      cpu: "2"
      ephemeral-storage: 80Gi
      memory: 2Gi
      pods: "11"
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
      kubeletVersion: v1.34.2-eks-4f1c9aa
      operatingSystem: linux
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      k8s-app: aws-node
    name: aws-node
    namespace: kube-system
    uid: b8e86436-90fb-462f-9b2f-1ae019f4f538
  spec:
    selector:
      matchLabels:
        k8s-app: aws-node
    template:
      metadata:
        labels:
          k8s-app: aws-node
      spec:
        containers:
        - image: registry.example.com/aws-node:3.2.0
          name: aws-node
          resources:
            requests:
              cpu: 50m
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
      controller-revision-hash: 957995b6f7
      k8s-app: aws-node
      pod-template-generation: "1"
    name: aws-node-fcpbf
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: b8e86436-90fb-462f-9b2f-1ae019f4f538
    uid: bc9ce778-e7a4-46cb-8769-ea85f5083cc8
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-62-4-19.eu-north-1.compute.internal
    containers:
    - image: registry.example.com/aws-node:3.2.0
      name: aws-node
      resources:
        requests:
          cpu: 50m
    hostNetwork: true
    nodeName: ip-10-62-4-19.eu-north-1.compute.internal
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
    - image: registry.example.com/aws-node:3.2.0
      name: aws-node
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
      controller-revision-hash: 957995b6f7
      k8s-app: aws-node
      pod-template-generation: "1"
    name: aws-node-66dcs
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: b8e86436-90fb-462f-9b2f-1ae019f4f538
    uid: 9f017ab3-ed2f-4bfa-9af5-61cf2e767ec6
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-62-21-203.eu-north-1.compute.internal
    containers:
    - image: registry.example.com/aws-node:3.2.0
      name: aws-node
      resources:
        requests:
          cpu: 50m
    hostNetwork: true
    nodeName: ip-10-62-21-203.eu-north-1.compute.internal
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
    - image: registry.example.com/aws-node:3.2.0
      name: aws-node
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
      controller-revision-hash: 957995b6f7
      k8s-app: aws-node
      pod-template-generation: "1"
    name: aws-node-tkhcc
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: b8e86436-90fb-462f-9b2f-1ae019f4f538
    uid: 701df305-840c-4bfd-bcbf-959bb57732a5
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-62-9-88.eu-north-1.compute.internal
    containers:
    - image: registry.example.com/aws-node:3.2.0
      name: aws-node
      resources:
        requests:
          cpu: 50m
    hostNetwork: true
    nodeName: ip-10-62-9-88.eu-north-1.compute.internal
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
    - image: registry.example.com/aws-node:3.2.0
      name: aws-node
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
    uid: 9a005a0e-0517-47ec-bca6-712859d151b5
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
        - image: registry.example.com/kube-proxy:3.2.0
          name: kube-proxy
          resources:
            requests:
              cpu: 100m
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
      controller-revision-hash: 98b4fbb8c7
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-fgnrv
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 9a005a0e-0517-47ec-bca6-712859d151b5
    uid: 0bbdbe3a-463e-4225-9453-a6625f337de2
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-62-4-19.eu-north-1.compute.internal
    containers:
    - image: registry.example.com/kube-proxy:3.2.0
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: ip-10-62-4-19.eu-north-1.compute.internal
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
    - image: registry.example.com/kube-proxy:3.2.0
      name: kube-proxy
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
      controller-revision-hash: 98b4fbb8c7
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-pwxkg
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 9a005a0e-0517-47ec-bca6-712859d151b5
    uid: 3e9583a2-5a63-4bf7-b54d-e838ad8963d8
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-62-21-203.eu-north-1.compute.internal
    containers:
    - image: registry.example.com/kube-proxy:3.2.0
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: ip-10-62-21-203.eu-north-1.compute.internal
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
    - image: registry.example.com/kube-proxy:3.2.0
      name: kube-proxy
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
      controller-revision-hash: 98b4fbb8c7
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-l969w
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 9a005a0e-0517-47ec-bca6-712859d151b5
    uid: cd51edf0-dfef-494b-97ea-5cf2101a623e
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-62-9-88.eu-north-1.compute.internal
    containers:
    - image: registry.example.com/kube-proxy:3.2.0
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: ip-10-62-9-88.eu-north-1.compute.internal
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
    - image: registry.example.com/kube-proxy:3.2.0
      name: kube-proxy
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
    creationTimestamp: "2026-04-02T09:40:00Z"
    generation: 1
    labels:
      k8s-app: kube-dns
    name: coredns
    namespace: kube-system
    uid: 8a24e86d-2d46-4b50-8a4e-81098a225a87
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
        - image: registry.example.com/coredns:3.2.0
          name: coredns
          resources:
            requests:
              cpu: 100m
              memory: 70Mi
        priorityClassName: system-cluster-critical
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-04-02T09:40:00Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-04-02T09:40:00Z"
    generation: 1
    labels:
      k8s-app: kube-dns
      pod-template-hash: c79ffb7d97
    name: coredns-c79ffb7d97
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: coredns
      uid: 8a24e86d-2d46-4b50-8a4e-81098a225a87
    uid: af169e4f-2b9f-450d-8f5c-da9ac5d6e261
  spec:
    replicas: 2
    selector:
      matchLabels:
        k8s-app: kube-dns
        pod-template-hash: c79ffb7d97
    template:
      metadata:
        labels:
          k8s-app: kube-dns
          pod-template-hash: c79ffb7d97
      spec:
        containers:
        - image: registry.example.com/coredns:3.2.0
          name: coredns
          resources:
            requests:
              cpu: 100m
              memory: 70Mi
        priorityClassName: system-cluster-critical
  status:
    availableReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      k8s-app: kube-dns
      pod-template-hash: c79ffb7d97
    name: coredns-c79ffb7d97-l8kr2
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: coredns-c79ffb7d97
      uid: af169e4f-2b9f-450d-8f5c-da9ac5d6e261
    uid: af125137-11a4-4628-a1c5-e41e6f6e885a
  spec:
    containers:
    - image: registry.example.com/coredns:3.2.0
      name: coredns
      resources:
        requests:
          cpu: 100m
          memory: 70Mi
    nodeName: ip-10-62-4-19.eu-north-1.compute.internal
    preemptionPolicy: PreemptLowerPriority
    priority: 2000000000
    priorityClassName: system-cluster-critical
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
    - image: registry.example.com/coredns:3.2.0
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
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      k8s-app: kube-dns
      pod-template-hash: c79ffb7d97
    name: coredns-c79ffb7d97-sgntb
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: coredns-c79ffb7d97
      uid: af169e4f-2b9f-450d-8f5c-da9ac5d6e261
    uid: ce513dfb-da7d-4e41-8a1b-5dbc6f704898
  spec:
    containers:
    - image: registry.example.com/coredns:3.2.0
      name: coredns
      resources:
        requests:
          cpu: 100m
          memory: 70Mi
    nodeName: ip-10-62-21-203.eu-north-1.compute.internal
    preemptionPolicy: PreemptLowerPriority
    priority: 2000000000
    priorityClassName: system-cluster-critical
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
    - image: registry.example.com/coredns:3.2.0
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
    creationTimestamp: "2026-05-06T09:40:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: feed-poller
    name: feed-poller
    namespace: newsdesk
    uid: b8f0cbb1-fa78-4cbf-9dd1-a69f1b99377a
  spec:
    replicas: 8
    selector:
      matchLabels:
        app.kubernetes.io/name: feed-poller
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: feed-poller
      spec:
        containers:
        - image: registry.example.com/feed-poller:3.2.0
          name: feed-poller
          resources:
            requests:
              cpu: 40m
              memory: 64Mi
  status:
    availableReplicas: 8
    conditions:
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    observedGeneration: 1
    readyReplicas: 8
    replicas: 8
    updatedReplicas: 8
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-06T09:40:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: feed-poller
      pod-template-hash: c98f4d9b45
    name: feed-poller-c98f4d9b45
    namespace: newsdesk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: feed-poller
      uid: b8f0cbb1-fa78-4cbf-9dd1-a69f1b99377a
    uid: 49f8d28b-ab84-4941-9f11-23ab69579fc7
  spec:
    replicas: 8
    selector:
      matchLabels:
        app.kubernetes.io/name: feed-poller
        pod-template-hash: c98f4d9b45
    template:
      metadata:
        labels:
          app.kubernetes.io/name: feed-poller
          pod-template-hash: c98f4d9b45
      spec:
        containers:
        - image: registry.example.com/feed-poller:3.2.0
          name: feed-poller
          resources:
            requests:
              cpu: 40m
              memory: 64Mi
  status:
    availableReplicas: 8
    observedGeneration: 1
    readyReplicas: 8
    replicas: 8
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-06T09:40:00Z"
    labels:
      app.kubernetes.io/name: feed-poller
      pod-template-hash: c98f4d9b45
    name: feed-poller-c98f4d9b45-7zvz2
    namespace: newsdesk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: feed-poller-c98f4d9b45
      uid: 49f8d28b-ab84-4941-9f11-23ab69579fc7
    uid: 9c216f2b-5905-44e3-aadb-5fcc74a73aa8
  spec:
    containers:
    - image: registry.example.com/feed-poller:3.2.0
      name: feed-poller
      resources:
        requests:
          cpu: 40m
          memory: 64Mi
    nodeName: ip-10-62-4-19.eu-north-1.compute.internal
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
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/feed-poller:3.2.0
      name: feed-poller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-06T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-06T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-06T09:40:00Z"
    labels:
      app.kubernetes.io/name: feed-poller
      pod-template-hash: c98f4d9b45
    name: feed-poller-c98f4d9b45-kq4wx
    namespace: newsdesk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: feed-poller-c98f4d9b45
      uid: 49f8d28b-ab84-4941-9f11-23ab69579fc7
    uid: 1b4a1c91-d3c4-494c-84ff-0bae0d985dc4
  spec:
    containers:
    - image: registry.example.com/feed-poller:3.2.0
      name: feed-poller
      resources:
        requests:
          cpu: 40m
          memory: 64Mi
    nodeName: ip-10-62-4-19.eu-north-1.compute.internal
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
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/feed-poller:3.2.0
      name: feed-poller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-06T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-06T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-06T09:40:00Z"
    labels:
      app.kubernetes.io/name: feed-poller
      pod-template-hash: c98f4d9b45
    name: feed-poller-c98f4d9b45-srk29
    namespace: newsdesk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: feed-poller-c98f4d9b45
      uid: 49f8d28b-ab84-4941-9f11-23ab69579fc7
    uid: 3c4a22dd-e381-42be-8fcb-7ac401ff0a69
  spec:
    containers:
    - image: registry.example.com/feed-poller:3.2.0
      name: feed-poller
      resources:
        requests:
          cpu: 40m
          memory: 64Mi
    nodeName: ip-10-62-21-203.eu-north-1.compute.internal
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
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/feed-poller:3.2.0
      name: feed-poller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-06T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-06T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-06T09:40:00Z"
    labels:
      app.kubernetes.io/name: feed-poller
      pod-template-hash: c98f4d9b45
    name: feed-poller-c98f4d9b45-jtf2k
    namespace: newsdesk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: feed-poller-c98f4d9b45
      uid: 49f8d28b-ab84-4941-9f11-23ab69579fc7
    uid: e14e4615-7a8d-4d25-8671-e0095d55e9fc
  spec:
    containers:
    - image: registry.example.com/feed-poller:3.2.0
      name: feed-poller
      resources:
        requests:
          cpu: 40m
          memory: 64Mi
    nodeName: ip-10-62-9-88.eu-north-1.compute.internal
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
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/feed-poller:3.2.0
      name: feed-poller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-06T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-06T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-06T09:40:00Z"
    labels:
      app.kubernetes.io/name: feed-poller
      pod-template-hash: c98f4d9b45
    name: feed-poller-c98f4d9b45-sz6f2
    namespace: newsdesk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: feed-poller-c98f4d9b45
      uid: 49f8d28b-ab84-4941-9f11-23ab69579fc7
    uid: bdedf3a6-a187-4cf2-9c0e-38dcfbf51da0
  spec:
    containers:
    - image: registry.example.com/feed-poller:3.2.0
      name: feed-poller
      resources:
        requests:
          cpu: 40m
          memory: 64Mi
    nodeName: ip-10-62-9-88.eu-north-1.compute.internal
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
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/feed-poller:3.2.0
      name: feed-poller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-06T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-06T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-06T09:40:00Z"
    labels:
      app.kubernetes.io/name: feed-poller
      pod-template-hash: c98f4d9b45
    name: feed-poller-c98f4d9b45-jd5rh
    namespace: newsdesk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: feed-poller-c98f4d9b45
      uid: 49f8d28b-ab84-4941-9f11-23ab69579fc7
    uid: 46b800d3-a28e-4074-b52b-a5b59223c2db
  spec:
    containers:
    - image: registry.example.com/feed-poller:3.2.0
      name: feed-poller
      resources:
        requests:
          cpu: 40m
          memory: 64Mi
    nodeName: ip-10-62-9-88.eu-north-1.compute.internal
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
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/feed-poller:3.2.0
      name: feed-poller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-06T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-06T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-06T09:40:00Z"
    labels:
      app.kubernetes.io/name: feed-poller
      pod-template-hash: c98f4d9b45
    name: feed-poller-c98f4d9b45-2ksq4
    namespace: newsdesk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: feed-poller-c98f4d9b45
      uid: 49f8d28b-ab84-4941-9f11-23ab69579fc7
    uid: c1068a28-ee44-4188-a8e8-26db3801b328
  spec:
    containers:
    - image: registry.example.com/feed-poller:3.2.0
      name: feed-poller
      resources:
        requests:
          cpu: 40m
          memory: 64Mi
    nodeName: ip-10-62-9-88.eu-north-1.compute.internal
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
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/feed-poller:3.2.0
      name: feed-poller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-06T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-06T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-06T09:40:00Z"
    labels:
      app.kubernetes.io/name: feed-poller
      pod-template-hash: c98f4d9b45
    name: feed-poller-c98f4d9b45-xh8hd
    namespace: newsdesk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: feed-poller-c98f4d9b45
      uid: 49f8d28b-ab84-4941-9f11-23ab69579fc7
    uid: 44313a95-3a24-4da8-8974-04000625b221
  spec:
    containers:
    - image: registry.example.com/feed-poller:3.2.0
      name: feed-poller
      resources:
        requests:
          cpu: 40m
          memory: 64Mi
    nodeName: ip-10-62-9-88.eu-north-1.compute.internal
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
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-06T09:40:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/feed-poller:3.2.0
      name: feed-poller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-06T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-06T09:40:00Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-09T09:40:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: thumbnailer
    name: thumbnailer
    namespace: newsdesk
    uid: 85a625f4-1a8a-41e1-b405-9aaf0c2e8446
  spec:
    replicas: 6
    selector:
      matchLabels:
        app.kubernetes.io/name: thumbnailer
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: thumbnailer
      spec:
        containers:
        - image: registry.example.com/thumbnailer:3.2.0
          name: thumbnailer
          resources:
            requests:
              cpu: 60m
              memory: 96Mi
  status:
    availableReplicas: 6
    conditions:
    - lastTransitionTime: "2026-05-09T09:40:00Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    observedGeneration: 1
    readyReplicas: 6
    replicas: 6
    updatedReplicas: 6
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-09T09:40:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: thumbnailer
      pod-template-hash: 4d55d44b59
    name: thumbnailer-4d55d44b59
    namespace: newsdesk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: thumbnailer
      uid: 85a625f4-1a8a-41e1-b405-9aaf0c2e8446
    uid: a01cb086-210c-4aed-9fbf-035d24e3aa0e
  spec:
    replicas: 6
    selector:
      matchLabels:
        app.kubernetes.io/name: thumbnailer
        pod-template-hash: 4d55d44b59
    template:
      metadata:
        labels:
          app.kubernetes.io/name: thumbnailer
          pod-template-hash: 4d55d44b59
      spec:
        containers:
        - image: registry.example.com/thumbnailer:3.2.0
          name: thumbnailer
          resources:
            requests:
              cpu: 60m
              memory: 96Mi
  status:
    availableReplicas: 6
    observedGeneration: 1
    readyReplicas: 6
    replicas: 6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: thumbnailer
      pod-template-hash: 4d55d44b59
    name: thumbnailer-4d55d44b59-txwj7
    namespace: newsdesk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: thumbnailer-4d55d44b59
      uid: a01cb086-210c-4aed-9fbf-035d24e3aa0e
    uid: ea9784d3-33af-4a75-8a9e-dfe76bc39cb6
  spec:
    containers:
    - image: registry.example.com/thumbnailer:3.2.0
      name: thumbnailer
      resources:
        requests:
          cpu: 60m
          memory: 96Mi
    nodeName: ip-10-62-21-203.eu-north-1.compute.internal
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
    - image: registry.example.com/thumbnailer:3.2.0
      name: thumbnailer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: thumbnailer
      pod-template-hash: 4d55d44b59
    name: thumbnailer-4d55d44b59-s62jn
    namespace: newsdesk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: thumbnailer-4d55d44b59
      uid: a01cb086-210c-4aed-9fbf-035d24e3aa0e
    uid: d4948013-0718-4544-b307-2ec882c670f1
  spec:
    containers:
    - image: registry.example.com/thumbnailer:3.2.0
      name: thumbnailer
      resources:
        requests:
          cpu: 60m
          memory: 96Mi
    nodeName: ip-10-62-21-203.eu-north-1.compute.internal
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
    - image: registry.example.com/thumbnailer:3.2.0
      name: thumbnailer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: thumbnailer
      pod-template-hash: 4d55d44b59
    name: thumbnailer-4d55d44b59-qwbhm
    namespace: newsdesk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: thumbnailer-4d55d44b59
      uid: a01cb086-210c-4aed-9fbf-035d24e3aa0e
    uid: 5bb1947d-0b06-4b61-928e-a5550278d91f
  spec:
    containers:
    - image: registry.example.com/thumbnailer:3.2.0
      name: thumbnailer
      resources:
        requests:
          cpu: 60m
          memory: 96Mi
    nodeName: ip-10-62-9-88.eu-north-1.compute.internal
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
    - image: registry.example.com/thumbnailer:3.2.0
      name: thumbnailer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: thumbnailer
      pod-template-hash: 4d55d44b59
    name: thumbnailer-4d55d44b59-6s72f
    namespace: newsdesk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: thumbnailer-4d55d44b59
      uid: a01cb086-210c-4aed-9fbf-035d24e3aa0e
    uid: 827390fa-aa09-4fc8-8090-15268efe7846
  spec:
    containers:
    - image: registry.example.com/thumbnailer:3.2.0
      name: thumbnailer
      resources:
        requests:
          cpu: 60m
          memory: 96Mi
    nodeName: ip-10-62-9-88.eu-north-1.compute.internal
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
    - image: registry.example.com/thumbnailer:3.2.0
      name: thumbnailer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: thumbnailer
      pod-template-hash: 4d55d44b59
    name: thumbnailer-4d55d44b59-kc826
    namespace: newsdesk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: thumbnailer-4d55d44b59
      uid: a01cb086-210c-4aed-9fbf-035d24e3aa0e
    uid: b68ef780-4ce2-434a-8dd8-9fbad2912369
  spec:
    containers:
    - image: registry.example.com/thumbnailer:3.2.0
      name: thumbnailer
      resources:
        requests:
          cpu: 60m
          memory: 96Mi
    nodeName: ip-10-62-9-88.eu-north-1.compute.internal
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
    - image: registry.example.com/thumbnailer:3.2.0
      name: thumbnailer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: thumbnailer
      pod-template-hash: 4d55d44b59
    name: thumbnailer-4d55d44b59-xwck7
    namespace: newsdesk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: thumbnailer-4d55d44b59
      uid: a01cb086-210c-4aed-9fbf-035d24e3aa0e
    uid: 22f485b2-19da-42f0-a871-b687874740b2
  spec:
    containers:
    - image: registry.example.com/thumbnailer:3.2.0
      name: thumbnailer
      resources:
        requests:
          cpu: 60m
          memory: 96Mi
    nodeName: ip-10-62-9-88.eu-north-1.compute.internal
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
    - image: registry.example.com/thumbnailer:3.2.0
      name: thumbnailer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      meta.helm.sh/release-name: watch
      meta.helm.sh/release-namespace: observe
    creationTimestamp: "2026-05-12T08:15:00Z"
    labels:
      app.kubernetes.io/instance: watch
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: prometheus-node-exporter
      helm.sh/chart: prometheus-node-exporter-4.49.1
    name: watch-prometheus-node-exporter
    namespace: observe
    uid: eabcc775-163d-4344-b3ad-fd354f9e14a0
  spec:
    selector:
      matchLabels:
        app.kubernetes.io/instance: watch
        app.kubernetes.io/name: prometheus-node-exporter
    template:
      metadata:
        labels:
          app.kubernetes.io/instance: watch
          app.kubernetes.io/name: prometheus-node-exporter
      spec:
        containers:
        - image: quay.io/prometheus/node-exporter:v1.10.2
          name: node-exporter
          ports:
          - containerPort: 9100
            hostPort: 9100
            name: metrics
            protocol: TCP
          resources: {}
        hostNetwork: true
        hostPID: true
        nodeSelector:
          kubernetes.io/os: linux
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
    numberAvailable: 2
    numberMisscheduled: 0
    numberReady: 2
    numberUnavailable: 1
    updatedNumberScheduled: 3
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:15:00Z"
    labels:
      app.kubernetes.io/instance: watch
      app.kubernetes.io/name: prometheus-node-exporter
      controller-revision-hash: 48494686cc
      pod-template-generation: "1"
    name: watch-prometheus-node-exporter-ddf6k
    namespace: observe
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: watch-prometheus-node-exporter
      uid: eabcc775-163d-4344-b3ad-fd354f9e14a0
    uid: c8cdc084-0b98-462d-b5fa-8ff16cf3da35
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-62-4-19.eu-north-1.compute.internal
    containers:
    - image: quay.io/prometheus/node-exporter:v1.10.2
      name: node-exporter
      ports:
      - containerPort: 9100
        hostPort: 9100
        name: metrics
        protocol: TCP
      resources: {}
    hostNetwork: true
    hostPID: true
    nodeName: ip-10-62-4-19.eu-north-1.compute.internal
    nodeSelector:
      kubernetes.io/os: linux
    preemptionPolicy: PreemptLowerPriority
    priority: 0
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
    - lastTransitionTime: "2026-05-12T08:15:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:15:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:15:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:15:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/prometheus/node-exporter:v1.10.2
      name: node-exporter
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:15:00Z"
    phase: Running
    qosClass: BestEffort
    startTime: "2026-05-12T08:15:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:15:00Z"
    labels:
      app.kubernetes.io/instance: watch
      app.kubernetes.io/name: prometheus-node-exporter
      controller-revision-hash: 48494686cc
      pod-template-generation: "1"
    name: watch-prometheus-node-exporter-6rfpt
    namespace: observe
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: watch-prometheus-node-exporter
      uid: eabcc775-163d-4344-b3ad-fd354f9e14a0
    uid: 97056f97-da4b-4cc1-9d56-5a803e892c6c
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-62-21-203.eu-north-1.compute.internal
    containers:
    - image: quay.io/prometheus/node-exporter:v1.10.2
      name: node-exporter
      ports:
      - containerPort: 9100
        hostPort: 9100
        name: metrics
        protocol: TCP
      resources: {}
    hostNetwork: true
    hostPID: true
    nodeName: ip-10-62-21-203.eu-north-1.compute.internal
    nodeSelector:
      kubernetes.io/os: linux
    preemptionPolicy: PreemptLowerPriority
    priority: 0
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
    - lastTransitionTime: "2026-05-12T08:15:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:15:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:15:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:15:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: quay.io/prometheus/node-exporter:v1.10.2
      name: node-exporter
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:15:00Z"
    phase: Running
    qosClass: BestEffort
    startTime: "2026-05-12T08:15:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:15:00Z"
    labels:
      app.kubernetes.io/instance: watch
      app.kubernetes.io/name: prometheus-node-exporter
      controller-revision-hash: 48494686cc
      pod-template-generation: "1"
    name: watch-prometheus-node-exporter-d5gkg
    namespace: observe
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: watch-prometheus-node-exporter
      uid: eabcc775-163d-4344-b3ad-fd354f9e14a0
    uid: b907dd59-d4a2-4c48-a0f9-c752bd2d601d
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-62-9-88.eu-north-1.compute.internal
    containers:
    - image: quay.io/prometheus/node-exporter:v1.10.2
      name: node-exporter
      ports:
      - containerPort: 9100
        hostPort: 9100
        name: metrics
        protocol: TCP
      resources: {}
    hostNetwork: true
    hostPID: true
    nodeSelector:
      kubernetes.io/os: linux
    preemptionPolicy: PreemptLowerPriority
    priority: 0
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
    - lastTransitionTime: "2026-05-12T08:15:00Z"
      message: '0/3 nodes are available: 1 Too many pods, 2 node(s) didn''t satisfy plugin(s) [NodeAffinity]. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  count: 18
  firstTimestamp: "2026-05-12T08:15:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: watch-prometheus-node-exporter-d5gkg
    namespace: observe
    uid: b907dd59-d4a2-4c48-a0f9-c752bd2d601d
  kind: Event
  lastTimestamp: "2026-05-12T09:38:00Z"
  message: '0/3 nodes are available: 1 Too many pods, 2 node(s) didn''t satisfy plugin(s) [NodeAffinity]. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-05-12T08:15:00Z"
    name: watch-prometheus-node-exporter-d5gkg.18ac6cf37c24d510
    namespace: observe
    uid: 7689a55e-03dd-4d2f-8244-a1cd2a72efc9
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata:
  resourceVersion: ""
