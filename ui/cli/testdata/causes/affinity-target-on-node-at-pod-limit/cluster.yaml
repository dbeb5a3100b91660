apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: ip-10-37-3-138.eu-west-2.compute.internal
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: t3.medium
      topology.kubernetes.io/region: eu-west-2
      topology.kubernetes.io/zone: eu-west-2a
    name: ip-10-37-3-138.eu-west-2.compute.internal
    uid: d51a3cb0-fec2-4d49-b50c-6516040a0c3d
  spec: {}
  status:
    allocatable:
      cpu: 1900m
      ephemeral-storage: 72Gi
      memory: 3496Mi
      pods: "17"
    capacity:
      cpu: "2"
      ephemeral-storage: 80Gi
      memory: 4Gi
      pods: "17"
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
      kubeletVersion: v1.34.2-eks-ecaa3a6
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: ip-10-37-19-121.eu-west-2.compute.internal
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: t3.medium
      topology.kubernetes.io/region: eu-west-2
      topology.kubernetes.io/zone: eu-west-2a
    name: ip-10-37-19-121.eu-west-2.compute.internal
    uid: 8b13e9d1-17bf-415e-89cb-3db546f757e0
  spec: {}
  status:
    allocatable:
      cpu: 1900m
      ephemeral-storage: 72Gi
      memory: 3496Mi
      pods: "17"
    capacity:
      cpu: "2"
      ephemeral-storage: 80Gi
      memory: 4Gi
      pods: "17"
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
      kubeletVersion: v1.34.2-eks-ecaa3a6
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: ip-10-37-35-38.eu-west-2.compute.internal
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: t3.medium
      topology.kubernetes.io/region: eu-west-2
      topology.kubernetes.io/zone: eu-west-2a
    name: ip-10-37-35-38.eu-west-2.compute.internal
    uid: a8172493-292e-490b-9c80-d5bd0d68d80b
  spec: {}
  status:
    allocatable:
      cpu: 1900m
      ephemeral-storage: 72Gi
      memory: 3496Mi
      pods: "17"
    capacity:
      cpu: "2"
      ephemeral-storage: 80Gi
      memory: 4Gi
      pods: "17"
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
      kubeletVersion: v1.34.2-eks-ecaa3a6
      operatingSystem: linux
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      k8s-app: aws-node
    name: aws-node
    namespace: kube-system
    uid: 3b03915c-8eb4-44a7-bf14-47523433a595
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
        - env:
          - name: ENABLE_PREFIX_DELEGATION
            value: "false"
          - name: WARM_ENI_TARGET
            value: "1"
          image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/amazon-k8s-cni:v1.20.4
          name: aws-node
          resources:
            requests:
              cpu: 25m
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
      controller-revision-hash: d46f65c8d7
      k8s-app: aws-node
      pod-template-generation: "1"
    name: aws-node-b66hq
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: 3b03915c-8eb4-44a7-bf14-47523433a595
    uid: f0625488-d586-40c3-960c-0a8c3a559803
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-37-3-138.eu-west-2.compute.internal
    containers:
    - env:
      - name: ENABLE_PREFIX_DELEGATION
        value: "false"
      - name: WARM_ENI_TARGET
        value: "1"
      image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/amazon-k8s-cni:v1.20.4
      name: aws-node
      resources:
        requests:
          cpu: 25m
    hostNetwork: true
    nodeName: ip-10-37-3-138.eu-west-2.compute.internal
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
    - image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/amazon-k8s-cni:v1.20.4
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
      controller-revision-hash: d46f65c8d7
      k8s-app: aws-node
      pod-template-generation: "1"
    name: aws-node-mvwd5
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: 3b03915c-8eb4-44a7-bf14-47523433a595
    uid: f4c2cb27-8c26-4c4a-9b64-012e1cac501a
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-37-19-121.eu-west-2.compute.internal
    containers:
    - env:
      - name: ENABLE_PREFIX_DELEGATION
        value: "false"
      - name: WARM_ENI_TARGET
        value: "1"
      image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/amazon-k8s-cni:v1.20.4
      name: aws-node
      resources:
        requests:
          cpu: 25m
    hostNetwork: true
    nodeName: ip-10-37-19-121.eu-west-2.compute.internal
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
    - image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/amazon-k8s-cni:v1.20.4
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
      controller-revision-hash: d46f65c8d7
      k8s-app: aws-node
      pod-template-generation: "1"
    name: aws-node-bf27v
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: 3b03915c-8eb4-44a7-bf14-47523433a595
    uid: 82469028-8eea-4ed2-a897-7597f23750f4
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-37-35-38.eu-west-2.compute.internal
    containers:
    - env:
      - name: ENABLE_PREFIX_DELEGATION
        value: "false"
      - name: WARM_ENI_TARGET
        value: "1"
      image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/amazon-k8s-cni:v1.20.4
      name: aws-node
      resources:
        requests:
          cpu: 25m
    hostNetwork: true
    nodeName: ip-10-37-35-38.eu-west-2.compute.internal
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
    - image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/amazon-k8s-cni:v1.20.4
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
    uid: aaf1affe-7f1c-4303-96f8-3aa7a48fcf3b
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
        - image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/eks/kube-proxy:v1.34.1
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
      controller-revision-hash: c8c58bdd4f
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-dnn5s
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: aaf1affe-7f1c-4303-96f8-3aa7a48fcf3b
    uid: 6e4e68bb-a4fc-4aac-9ac9-1867b114c857
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-37-3-138.eu-west-2.compute.internal
    containers:
    - image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/eks/kube-proxy:v1.34.1
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: ip-10-37-3-138.eu-west-2.compute.internal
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
    - image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/eks/kube-proxy:v1.34.1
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
      controller-revision-hash: c8c58bdd4f
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-jvd6s
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: aaf1affe-7f1c-4303-96f8-3aa7a48fcf3b
    uid: c1f6b725-d9fd-4a3b-ac64-4665106ecd38
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-37-19-121.eu-west-2.compute.internal
    containers:
    - image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/eks/kube-proxy:v1.34.1
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: ip-10-37-19-121.eu-west-2.compute.internal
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
    - image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/eks/kube-proxy:v1.34.1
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
      controller-revision-hash: c8c58bdd4f
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-78hs2
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: aaf1affe-7f1c-4303-96f8-3aa7a48fcf3b
    uid: 0e075520-b04b-495a-9608-e95d4e83adb8
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-37-35-38.eu-west-2.compute.internal
    containers:
    - image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/eks/kube-proxy:v1.34.1
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: ip-10-37-35-38.eu-west-2.compute.internal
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
    - image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/eks/kube-proxy:v1.34.1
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
    creationTimestamp: "2026-05-12T08:05:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: prober
    name: prober
    namespace: netcheck
    uid: cad2d844-bb58-4a9d-b8e6-3eb17c4abee3
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: prober
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: prober
      spec:
        containers:
        - image: registry.example.com/prober:3.2.0
          name: prober
          resources:
            requests:
              cpu: 10m
              memory: 32Mi
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-05-12T08:05:00Z"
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
    creationTimestamp: "2026-05-12T08:05:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: prober
      pod-template-hash: b95d86cf88
    name: prober-b95d86cf88
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: prober
      uid: cad2d844-bb58-4a9d-b8e6-3eb17c4abee3
    uid: b242f203-4e35-4fab-88c4-5a7c2f918db8
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: prober
        pod-template-hash: b95d86cf88
    template:
      metadata:
        labels:
          app.kubernetes.io/name: prober
          pod-template-hash: b95d86cf88
      spec:
        containers:
        - image: registry.example.com/prober:3.2.0
          name: prober
          resources:
            requests:
              cpu: 10m
              memory: 32Mi
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:05:00Z"
    labels:
      app.kubernetes.io/name: prober
      pod-template-hash: b95d86cf88
    name: prober-b95d86cf88-jrjx9
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: prober-b95d86cf88
      uid: b242f203-4e35-4fab-88c4-5a7c2f918db8
    uid: 1d46da07-1633-4059-a03d-9bfdff169afc
  spec:
    containers:
    - image: registry.example.com/prober:3.2.0
      name: prober
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-3-138.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:05:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:05:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:05:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:05:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/prober:3.2.0
      name: prober
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:05:00Z"
    phase: Running
    podIP: 10.244.0.8
    qosClass: Burstable
    startTime: "2026-05-12T08:05:00Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-12T08:10:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: echo
    name: echo
    namespace: netcheck
    uid: 2bc232c3-c8bf-47ba-b797-a4f9d1ad7dc7
  spec:
    replicas: 22
    selector:
      matchLabels:
        app.kubernetes.io/name: echo
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: echo
      spec:
        containers:
        - image: registry.example.com/echo:3.2.0
          name: echo
          resources:
            requests:
              cpu: 10m
              memory: 32Mi
  status:
    availableReplicas: 22
    conditions:
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    observedGeneration: 1
    readyReplicas: 22
    replicas: 22
    updatedReplicas: 22
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-12T08:10:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: echo
      uid: 2bc232c3-c8bf-47ba-b797-a4f9d1ad7dc7
    uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
  spec:
    replicas: 22
    selector:
      matchLabels:
        app.kubernetes.io/name: echo
        pod-template-hash: d644b57b44
    template:
      metadata:
        labels:
          app.kubernetes.io/name: echo
          pod-template-hash: d644b57b44
      spec:
        containers:
        - image: registry.example.com/echo:3.2.0
          name: echo
          resources:
            requests:
              cpu: 10m
              memory: 32Mi
  status:
    availableReplicas: 22
    observedGeneration: 1
    readyReplicas: 22
    replicas: 22
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44-pl6pq
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: echo-d644b57b44
      uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
    uid: c0bf6d16-d0aa-4dc8-8a9c-7385114f111b
  spec:
    containers:
    - image: registry.example.com/echo:3.2.0
      name: echo
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-3-138.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/echo:3.2.0
      name: echo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:10:00Z"
    phase: Running
    podIP: 10.244.0.9
    qosClass: Burstable
    startTime: "2026-05-12T08:10:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44-r577c
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: echo-d644b57b44
      uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
    uid: e4b0f48f-b5f0-4cfc-bbdf-93a2278ccc61
  spec:
    containers:
    - image: registry.example.com/echo:3.2.0
      name: echo
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-3-138.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/echo:3.2.0
      name: echo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:10:00Z"
    phase: Running
    podIP: 10.244.0.10
    qosClass: Burstable
    startTime: "2026-05-12T08:10:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44-8bqkm
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: echo-d644b57b44
      uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
    uid: 725851e0-8f30-4b31-a401-c7220819daf1
  spec:
    containers:
    - image: registry.example.com/echo:3.2.0
      name: echo
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-3-138.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/echo:3.2.0
      name: echo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:10:00Z"
    phase: Running
    podIP: 10.244.0.11
    qosClass: Burstable
    startTime: "2026-05-12T08:10:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44-xm8tb
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: echo-d644b57b44
      uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
    uid: a1b46c2c-e4db-495c-9a29-0990a4014dba
  spec:
    containers:
    - image: registry.example.com/echo:3.2.0
      name: echo
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-3-138.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/echo:3.2.0
      name: echo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:10:00Z"
    phase: Running
    podIP: 10.244.0.12
    qosClass: Burstable
    startTime: "2026-05-12T08:10:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44-f2zd4
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: echo-d644b57b44
      uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
    uid: 1d9fdfd7-e585-4cab-8667-04164a042f5f
  spec:
    containers:
    - image: registry.example.com/echo:3.2.0
      name: echo
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-3-138.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/echo:3.2.0
      name: echo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:10:00Z"
    phase: Running
    podIP: 10.244.0.13
    qosClass: Burstable
    startTime: "2026-05-12T08:10:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44-65h8n
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: echo-d644b57b44
      uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
    uid: 5fc268ed-fa7b-4d62-9a2b-6eb8a0ea2266
  spec:
    containers:
    - image: registry.example.com/echo:3.2.0
      name: echo
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-3-138.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/echo:3.2.0
      name: echo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:10:00Z"
    phase: Running
    podIP: 10.244.0.14
    qosClass: Burstable
    startTime: "2026-05-12T08:10:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44-xsv89
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: echo-d644b57b44
      uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
    uid: a3672eaa-bc81-44f2-b50f-3b29f58c20e4
  spec:
    containers:
    - image: registry.example.com/echo:3.2.0
      name: echo
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-3-138.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/echo:3.2.0
      name: echo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:10:00Z"
    phase: Running
    podIP: 10.244.0.15
    qosClass: Burstable
    startTime: "2026-05-12T08:10:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44-tcnpx
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: echo-d644b57b44
      uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
    uid: 2576977d-434e-4adc-97e7-22318e6b4890
  spec:
    containers:
    - image: registry.example.com/echo:3.2.0
      name: echo
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-3-138.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/echo:3.2.0
      name: echo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:10:00Z"
    phase: Running
    podIP: 10.244.0.16
    qosClass: Burstable
    startTime: "2026-05-12T08:10:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44-wx8js
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: echo-d644b57b44
      uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
    uid: ba4a2f20-8762-4210-8f8b-731f5fc59787
  spec:
    containers:
    - image: registry.example.com/echo:3.2.0
      name: echo
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-3-138.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/echo:3.2.0
      name: echo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:10:00Z"
    phase: Running
    podIP: 10.244.0.17
    qosClass: Burstable
    startTime: "2026-05-12T08:10:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44-kcrqm
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: echo-d644b57b44
      uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
    uid: d6751317-0cd6-44dc-9bfd-cda804e2526c
  spec:
    containers:
    - image: registry.example.com/echo:3.2.0
      name: echo
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-3-138.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/echo:3.2.0
      name: echo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:10:00Z"
    phase: Running
    podIP: 10.244.0.18
    qosClass: Burstable
    startTime: "2026-05-12T08:10:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44-c9594
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: echo-d644b57b44
      uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
    uid: 65dbb9ef-aa56-44c9-aa08-d45e5b38705f
  spec:
    containers:
    - image: registry.example.com/echo:3.2.0
      name: echo
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-3-138.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/echo:3.2.0
      name: echo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:10:00Z"
    phase: Running
    podIP: 10.244.0.19
    qosClass: Burstable
    startTime: "2026-05-12T08:10:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44-5tbx6
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: echo-d644b57b44
      uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
    uid: d68c360e-d925-4016-93f8-0d48ad71c8a3
  spec:
    containers:
    - image: registry.example.com/echo:3.2.0
      name: echo
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-3-138.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/echo:3.2.0
      name: echo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:10:00Z"
    phase: Running
    podIP: 10.244.0.20
    qosClass: Burstable
    startTime: "2026-05-12T08:10:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44-vcgn6
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: echo-d644b57b44
      uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
    uid: 45d0ecfa-5717-430a-b2e3-7acd52fe766b
  spec:
    containers:
    - image: registry.example.com/echo:3.2.0
      name: echo
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-3-138.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/echo:3.2.0
      name: echo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:10:00Z"
    phase: Running
    podIP: 10.244.0.21
    qosClass: Burstable
    startTime: "2026-05-12T08:10:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44-r6mw4
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: echo-d644b57b44
      uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
    uid: 204a126f-a6cf-4c3d-bb4a-4ac1ea272a2c
  spec:
    containers:
    - image: registry.example.com/echo:3.2.0
      name: echo
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-3-138.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/echo:3.2.0
      name: echo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:10:00Z"
    phase: Running
    podIP: 10.244.0.22
    qosClass: Burstable
    startTime: "2026-05-12T08:10:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44-xnvps
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: echo-d644b57b44
      uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
    uid: deb5e70d-4ba6-4247-ac1b-9e973e68aa48
  spec:
    containers:
    - image: registry.example.com/echo:3.2.0
      name: echo
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-19-121.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/echo:3.2.0
      name: echo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:10:00Z"
    phase: Running
    podIP: 10.244.1.23
    qosClass: Burstable
    startTime: "2026-05-12T08:10:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44-w7dkz
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: echo-d644b57b44
      uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
    uid: 50a19df6-d7d0-4938-b2e9-293877ecb629
  spec:
    containers:
    - image: registry.example.com/echo:3.2.0
      name: echo
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-35-38.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/echo:3.2.0
      name: echo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:10:00Z"
    phase: Running
    podIP: 10.244.2.24
    qosClass: Burstable
    startTime: "2026-05-12T08:10:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44-hr9qf
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: echo-d644b57b44
      uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
    uid: c81fb46a-5048-468e-8acf-7f6581adaa14
  spec:
    containers:
    - image: registry.example.com/echo:3.2.0
      name: echo
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-19-121.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/echo:3.2.0
      name: echo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:10:00Z"
    phase: Running
    podIP: 10.244.1.25
    qosClass: Burstable
    startTime: "2026-05-12T08:10:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44-b8djm
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: echo-d644b57b44
      uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
    uid: f07b8d5d-7ab0-460c-b618-273036959d4b
  spec:
    containers:
    - image: registry.example.com/echo:3.2.0
      name: echo
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-35-38.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/echo:3.2.0
      name: echo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:10:00Z"
    phase: Running
    podIP: 10.244.2.26
    qosClass: Burstable
    startTime: "2026-05-12T08:10:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44-d62kd
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: echo-d644b57b44
      uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
    uid: ca7e4756-179c-41f4-bf41-4b4c00b7038a
  spec:
    containers:
    - image: registry.example.com/echo:3.2.0
      name: echo
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-19-121.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/echo:3.2.0
      name: echo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:10:00Z"
    phase: Running
    podIP: 10.244.1.27
    qosClass: Burstable
    startTime: "2026-05-12T08:10:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44-g7wzl
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: echo-d644b57b44
      uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
    uid: 9cc141a4-154e-4c19-8942-a4ee0379de9e
  spec:
    containers:
    - image: registry.example.com/echo:3.2.0
      name: echo
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-35-38.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/echo:3.2.0
      name: echo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:10:00Z"
    phase: Running
    podIP: 10.244.2.28
    qosClass: Burstable
    startTime: "2026-05-12T08:10:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44-9j92b
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: echo-d644b57b44
      uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
    uid: a13795a3-1ede-4496-9bb6-59d79c3323df
  spec:
    containers:
    - image: registry.example.com/echo:3.2.0
      name: echo
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-19-121.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/echo:3.2.0
      name: echo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:10:00Z"
    phase: Running
    podIP: 10.244.1.29
    qosClass: Burstable
    startTime: "2026-05-12T08:10:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:10:00Z"
    labels:
      app.kubernetes.io/name: echo
      pod-template-hash: d644b57b44
    name: echo-d644b57b44-khmk8
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: echo-d644b57b44
      uid: c95fd36e-1ecc-4b50-9289-23ccb5a9d427
    uid: dee77fd4-29bb-4ef2-8702-688ff7fb0fdb
  spec:
    containers:
    - image: registry.example.com/echo:3.2.0
      name: echo
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
    nodeName: ip-10-37-35-38.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:10:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/echo:3.2.0
      name: echo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:10:00Z"
    phase: Running
    podIP: 10.244.2.30
    qosClass: Burstable
    startTime: "2026-05-12T08:10:00Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-12T09:19:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: local-backend
    name: local-backend
    namespace: netcheck
    uid: 831612bd-ad1a-44a5-bfe5-fa79eff09520
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: local-backend
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: local-backend
      spec:
        affinity:
          podAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app.kubernetes.io/name: prober
              topologyKey: kubernetes.io/hostname
        containers:
        - image: registry.example.com/backend:3.2.0
          name: backend
          resources:
            requests:
              cpu: 10m
              memory: 32Mi
  status:
    conditions:
    - lastTransitionTime: "2026-05-12T09:19:00Z"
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
    creationTimestamp: "2026-05-12T09:19:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: local-backend
      pod-template-hash: 9686bd985c
    name: local-backend-9686bd985c
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: local-backend
      uid: 831612bd-ad1a-44a5-bfe5-fa79eff09520
    uid: 97f88164-8344-4c85-a30a-5beeaa5b6bcf
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: local-backend
        pod-template-hash: 9686bd985c
    template:
      metadata:
        labels:
          app.kubernetes.io/name: local-backend
          pod-template-hash: 9686bd985c
      spec:
        affinity:
          podAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app.kubernetes.io/name: prober
              topologyKey: kubernetes.io/hostname
        containers:
        - image: registry.example.com/backend:3.2.0
          name: backend
          resources:
            requests:
              cpu: 10m
              memory: 32Mi
  status:
    observedGeneration: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T09:19:00Z"
    labels:
      app.kubernetes.io/name: local-backend
      pod-template-hash: 9686bd985c
    name: local-backend-9686bd985c-xbrb4
    namespace: netcheck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: local-backend-9686bd985c
      uid: 97f88164-8344-4c85-a30a-5beeaa5b6bcf
    uid: d5459e57-4a58-4863-97da-1c004986b425
  spec:
    affinity:
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app.kubernetes.io/name: prober
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example.com/backend:3.2.0
      name: backend
      resources:
        requests:
          cpu: 10m
          memory: 32Mi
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
    - lastTransitionTime: "2026-05-12T09:19:00Z"
      message: '0/3 nodes are available: 1 Too many pods, 2 node(s) didn''t match pod affinity rules. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  count: 5
  firstTimestamp: "2026-05-12T09:19:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: local-backend-9686bd985c-xbrb4
    namespace: netcheck
    uid: d5459e57-4a58-4863-97da-1c004986b425
  kind: Event
  lastTimestamp: "2026-05-12T09:39:00Z"
  message: '0/3 nodes are available: 1 Too many pods, 2 node(s) didn''t match pod affinity rules. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-05-12T09:19:00Z"
    name: local-backend-9686bd985c-xbrb4.18a6713827da23d2
    namespace: netcheck
    uid: 80ab2688-fcd5-4874-9814-2c71fc7dd646
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata:
  resourceVersion: ""
