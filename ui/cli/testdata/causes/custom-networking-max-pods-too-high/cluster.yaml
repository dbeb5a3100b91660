apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: ip-10-37-3-54.eu-west-2.compute.internal
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: t3.medium
      topology.kubernetes.io/region: eu-west-2
      topology.kubernetes.io/zone: eu-west-2a
    name: ip-10-37-3-54.eu-west-2.compute.internal
    uid: a1bbe641-05d0-4453-b244-ecd4cd8bdfd6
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
      kubernetes.io/hostname: ip-10-37-19-115.eu-west-2.compute.internal
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: t3.medium
      topology.kubernetes.io/region: eu-west-2
      topology.kubernetes.io/zone: eu-west-2a
    name: ip-10-37-19-115.eu-west-2.compute.internal
    uid: b92079a9-6607-44f5-a81b-2373d6e41b82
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
    uid: 30f00c54-f6fd-478b-8265-3fbaacdb64dc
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
          - name: AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG
            value: "true"
          - name: ENI_CONFIG_LABEL_DEF
            value: topology.kubernetes.io/zone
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
    currentNumberScheduled: 2
    desiredNumberScheduled: 2
    numberAvailable: 2
    numberMisscheduled: 0
    numberReady: 2
    updatedNumberScheduled: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      controller-revision-hash: c76c7fb7f8
      k8s-app: aws-node
      pod-template-generation: "1"
    name: aws-node-vcdvf
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: 30f00c54-f6fd-478b-8265-3fbaacdb64dc
    uid: f1c3a006-4587-4cae-9e42-1f962532cae1
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-37-3-54.eu-west-2.compute.internal
    containers:
    - env:
      - name: ENABLE_PREFIX_DELEGATION
        value: "false"
      - name: WARM_ENI_TARGET
        value: "1"
      - name: AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG
        value: "true"
      - name: ENI_CONFIG_LABEL_DEF
        value: topology.kubernetes.io/zone
      image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/amazon-k8s-cni:v1.20.4
      name: aws-node
      resources:
        requests:
          cpu: 25m
    hostNetwork: true
    nodeName: ip-10-37-3-54.eu-west-2.compute.internal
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
      controller-revision-hash: c76c7fb7f8
      k8s-app: aws-node
      pod-template-generation: "1"
    name: aws-node-vkch6
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: 30f00c54-f6fd-478b-8265-3fbaacdb64dc
    uid: d97b926c-b6f9-4fe6-95bf-e8cf00104f69
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-37-19-115.eu-west-2.compute.internal
    containers:
    - env:
      - name: ENABLE_PREFIX_DELEGATION
        value: "false"
      - name: WARM_ENI_TARGET
        value: "1"
      - name: AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG
        value: "true"
      - name: ENI_CONFIG_LABEL_DEF
        value: topology.kubernetes.io/zone
      image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/amazon-k8s-cni:v1.20.4
      name: aws-node
      resources:
        requests:
          cpu: 25m
    hostNetwork: true
    nodeName: ip-10-37-19-115.eu-west-2.compute.internal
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
    uid: 8776d5ed-6071-4a78-84c7-a6327739c5e5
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
    currentNumberScheduled: 2
    desiredNumberScheduled: 2
    numberAvailable: 2
    numberMisscheduled: 0
    numberReady: 2
    updatedNumberScheduled: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      controller-revision-hash: cc5cd4bf84
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-qgpvw
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 8776d5ed-6071-4a78-84c7-a6327739c5e5
    uid: c2af4d63-3f2d-4191-a2ae-e515384cb404
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-37-3-54.eu-west-2.compute.internal
    containers:
    - image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/eks/kube-proxy:v1.34.1
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: ip-10-37-3-54.eu-west-2.compute.internal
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
      controller-revision-hash: cc5cd4bf84
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-zzzqc
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 8776d5ed-6071-4a78-84c7-a6327739c5e5
    uid: e0b4b889-c2ee-4481-90fa-b39686c879c7
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-37-19-115.eu-west-2.compute.internal
    containers:
    - image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/eks/kube-proxy:v1.34.1
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: ip-10-37-19-115.eu-west-2.compute.internal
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
- apiVersion: crd.k8s.amazonaws.com/v1alpha1
  kind: ENIConfig
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    name: eu-west-2a
    uid: 08a90bd2-dc53-48ab-a99f-37dc2b9edb73
  spec:
    securityGroups:
    - sg-07d3e19ab54c2f680
    subnet: subnet-0a41c7d93be25f608
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-09T09:40:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: relay
    name: relay
    namespace: hooks
    uid: f1b23e9a-9a85-4e1f-b09a-7d77e9a5bb0b
  spec:
    replicas: 20
    selector:
      matchLabels:
        app.kubernetes.io/name: relay
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: relay
      spec:
        containers:
        - image: registry.example.com/relay:3.2.0
          name: relay
          resources:
            requests:
              cpu: 50m
              memory: 64Mi
  status:
    availableReplicas: 20
    conditions:
    - lastTransitionTime: "2026-05-09T09:40:00Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    observedGeneration: 1
    readyReplicas: 20
    replicas: 20
    updatedReplicas: 20
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-09T09:40:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: relay
      pod-template-hash: 76dd677d9f
    name: relay-76dd677d9f
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: relay
      uid: f1b23e9a-9a85-4e1f-b09a-7d77e9a5bb0b
    uid: 9adf7491-23e1-40fd-8e96-32e5a26e0878
  spec:
    replicas: 20
    selector:
      matchLabels:
        app.kubernetes.io/name: relay
        pod-template-hash: 76dd677d9f
    template:
      metadata:
        labels:
          app.kubernetes.io/name: relay
          pod-template-hash: 76dd677d9f
      spec:
        containers:
        - image: registry.example.com/relay:3.2.0
          name: relay
          resources:
            requests:
              cpu: 50m
              memory: 64Mi
  status:
    availableReplicas: 20
    observedGeneration: 1
    readyReplicas: 20
    replicas: 20
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: relay
      pod-template-hash: 76dd677d9f
    name: relay-76dd677d9f-r8g9v
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: relay-76dd677d9f
      uid: 9adf7491-23e1-40fd-8e96-32e5a26e0878
    uid: 9de2eda2-e29b-41ba-978f-3fcd11ae5e7e
  spec:
    containers:
    - image: registry.example.com/relay:3.2.0
      name: relay
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: ip-10-37-3-54.eu-west-2.compute.internal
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
    - image: registry.example.com/relay:3.2.0
      name: relay
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.0.6
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: relay
      pod-template-hash: 76dd677d9f
    name: relay-76dd677d9f-vjjts
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: relay-76dd677d9f
      uid: 9adf7491-23e1-40fd-8e96-32e5a26e0878
    uid: 1823f5b5-8788-48a9-b404-995fa7cbcb45
  spec:
    containers:
    - image: registry.example.com/relay:3.2.0
      name: relay
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: ip-10-37-19-115.eu-west-2.compute.internal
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
    - image: registry.example.com/relay:3.2.0
      name: relay
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.1.7
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: relay
      pod-template-hash: 76dd677d9f
    name: relay-76dd677d9f-mgf44
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: relay-76dd677d9f
      uid: 9adf7491-23e1-40fd-8e96-32e5a26e0878
    uid: ce9757d1-6700-42c5-b8f5-2bc39f8521b1
  spec:
    containers:
    - image: registry.example.com/relay:3.2.0
      name: relay
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: ip-10-37-3-54.eu-west-2.compute.internal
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
    - image: registry.example.com/relay:3.2.0
      name: relay
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.0.8
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: relay
      pod-template-hash: 76dd677d9f
    name: relay-76dd677d9f-qf72l
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: relay-76dd677d9f
      uid: 9adf7491-23e1-40fd-8e96-32e5a26e0878
    uid: d91e9a49-620c-4196-b38a-f7f581fb3e35
  spec:
    containers:
    - image: registry.example.com/relay:3.2.0
      name: relay
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: ip-10-37-19-115.eu-west-2.compute.internal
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
    - image: registry.example.com/relay:3.2.0
      name: relay
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.1.9
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: relay
      pod-template-hash: 76dd677d9f
    name: relay-76dd677d9f-l5nl6
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: relay-76dd677d9f
      uid: 9adf7491-23e1-40fd-8e96-32e5a26e0878
    uid: ca1e8cc3-a705-407a-b1e0-9dcee2869ef4
  spec:
    containers:
    - image: registry.example.com/relay:3.2.0
      name: relay
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: ip-10-37-3-54.eu-west-2.compute.internal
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
    - image: registry.example.com/relay:3.2.0
      name: relay
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.0.10
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: relay
      pod-template-hash: 76dd677d9f
    name: relay-76dd677d9f-x85dv
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: relay-76dd677d9f
      uid: 9adf7491-23e1-40fd-8e96-32e5a26e0878
    uid: ece3f190-8699-47c2-9b1d-23ecf20bea70
  spec:
    containers:
    - image: registry.example.com/relay:3.2.0
      name: relay
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: ip-10-37-19-115.eu-west-2.compute.internal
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
    - image: registry.example.com/relay:3.2.0
      name: relay
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.1.11
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: relay
      pod-template-hash: 76dd677d9f
    name: relay-76dd677d9f-hdxlw
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: relay-76dd677d9f
      uid: 9adf7491-23e1-40fd-8e96-32e5a26e0878
    uid: 66b3c552-a9ef-4cdb-a009-667f14622469
  spec:
    containers:
    - image: registry.example.com/relay:3.2.0
      name: relay
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: ip-10-37-3-54.eu-west-2.compute.internal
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
    - image: registry.example.com/relay:3.2.0
      name: relay
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.0.12
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: relay
      pod-template-hash: 76dd677d9f
    name: relay-76dd677d9f-jqt95
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: relay-76dd677d9f
      uid: 9adf7491-23e1-40fd-8e96-32e5a26e0878
    uid: 53eb1199-b930-444b-941d-022145861ee3
  spec:
    containers:
    - image: registry.example.com/relay:3.2.0
      name: relay
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: ip-10-37-19-115.eu-west-2.compute.internal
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
    - image: registry.example.com/relay:3.2.0
      name: relay
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.1.13
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: relay
      pod-template-hash: 76dd677d9f
    name: relay-76dd677d9f-mlfmh
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: relay-76dd677d9f
      uid: 9adf7491-23e1-40fd-8e96-32e5a26e0878
    uid: 499d5ae7-a439-4e7e-b028-468c96bbf010
  spec:
    containers:
    - image: registry.example.com/relay:3.2.0
      name: relay
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: ip-10-37-3-54.eu-west-2.compute.internal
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
    - image: registry.example.com/relay:3.2.0
      name: relay
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.0.14
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: relay
      pod-template-hash: 76dd677d9f
    name: relay-76dd677d9f-xbxvh
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: relay-76dd677d9f
      uid: 9adf7491-23e1-40fd-8e96-32e5a26e0878
    uid: 611988ef-6c42-4e15-b937-6ceed0abf87b
  spec:
    containers:
    - image: registry.example.com/relay:3.2.0
      name: relay
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: ip-10-37-19-115.eu-west-2.compute.internal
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
    - image: registry.example.com/relay:3.2.0
      name: relay
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.1.15
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: relay
      pod-template-hash: 76dd677d9f
    name: relay-76dd677d9f-q9fl6
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: relay-76dd677d9f
      uid: 9adf7491-23e1-40fd-8e96-32e5a26e0878
    uid: deaf5d31-72e2-47a2-98d5-792a3ea1d082
  spec:
    containers:
    - image: registry.example.com/relay:3.2.0
      name: relay
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: ip-10-37-3-54.eu-west-2.compute.internal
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
    - image: registry.example.com/relay:3.2.0
      name: relay
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.0.16
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: relay
      pod-template-hash: 76dd677d9f
    name: relay-76dd677d9f-sqbxd
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: relay-76dd677d9f
      uid: 9adf7491-23e1-40fd-8e96-32e5a26e0878
    uid: ac1a205f-0357-4cf9-ab0a-8381549aa96d
  spec:
    containers:
    - image: registry.example.com/relay:3.2.0
      name: relay
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: ip-10-37-19-115.eu-west-2.compute.internal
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
    - image: registry.example.com/relay:3.2.0
      name: relay
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.1.17
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: relay
      pod-template-hash: 76dd677d9f
    name: relay-76dd677d9f-w5rxv
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: relay-76dd677d9f
      uid: 9adf7491-23e1-40fd-8e96-32e5a26e0878
    uid: 4df7def9-b989-4dc4-a2df-7258ab5ecc83
  spec:
    containers:
    - image: registry.example.com/relay:3.2.0
      name: relay
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: ip-10-37-3-54.eu-west-2.compute.internal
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
    - image: registry.example.com/relay:3.2.0
      name: relay
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.0.18
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: relay
      pod-template-hash: 76dd677d9f
    name: relay-76dd677d9f-mhjsr
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: relay-76dd677d9f
      uid: 9adf7491-23e1-40fd-8e96-32e5a26e0878
    uid: 5f9a127b-4279-4e2e-9d4f-d119d9404653
  spec:
    containers:
    - image: registry.example.com/relay:3.2.0
      name: relay
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: ip-10-37-19-115.eu-west-2.compute.internal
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
    - image: registry.example.com/relay:3.2.0
      name: relay
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.1.19
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: relay
      pod-template-hash: 76dd677d9f
    name: relay-76dd677d9f-x77xj
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: relay-76dd677d9f
      uid: 9adf7491-23e1-40fd-8e96-32e5a26e0878
    uid: cc7d65eb-6b48-4351-9009-b7293e0a7635
  spec:
    containers:
    - image: registry.example.com/relay:3.2.0
      name: relay
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: ip-10-37-3-54.eu-west-2.compute.internal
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
    - image: registry.example.com/relay:3.2.0
      name: relay
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.0.20
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: relay
      pod-template-hash: 76dd677d9f
    name: relay-76dd677d9f-2gdmg
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: relay-76dd677d9f
      uid: 9adf7491-23e1-40fd-8e96-32e5a26e0878
    uid: b88c4f84-4d24-4d4c-9c8c-8b30a305e80e
  spec:
    containers:
    - image: registry.example.com/relay:3.2.0
      name: relay
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: ip-10-37-19-115.eu-west-2.compute.internal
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
    - image: registry.example.com/relay:3.2.0
      name: relay
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.1.21
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: relay
      pod-template-hash: 76dd677d9f
    name: relay-76dd677d9f-77dcz
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: relay-76dd677d9f
      uid: 9adf7491-23e1-40fd-8e96-32e5a26e0878
    uid: b94f46e8-9a05-41d0-9efd-a1467348cb33
  spec:
    containers:
    - image: registry.example.com/relay:3.2.0
      name: relay
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: ip-10-37-3-54.eu-west-2.compute.internal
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
    - image: registry.example.com/relay:3.2.0
      name: relay
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.0.22
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: relay
      pod-template-hash: 76dd677d9f
    name: relay-76dd677d9f-nt4h6
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: relay-76dd677d9f
      uid: 9adf7491-23e1-40fd-8e96-32e5a26e0878
    uid: 16986f25-982c-49c6-8aa2-5b08ce9e93a0
  spec:
    containers:
    - image: registry.example.com/relay:3.2.0
      name: relay
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: ip-10-37-19-115.eu-west-2.compute.internal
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
    - image: registry.example.com/relay:3.2.0
      name: relay
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.1.23
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: relay
      pod-template-hash: 76dd677d9f
    name: relay-76dd677d9f-s9bqh
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: relay-76dd677d9f
      uid: 9adf7491-23e1-40fd-8e96-32e5a26e0878
    uid: c06d5bc6-a888-4064-b44b-1c325cd7d35a
  spec:
    containers:
    - image: registry.example.com/relay:3.2.0
      name: relay
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: ip-10-37-3-54.eu-west-2.compute.internal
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
    - image: registry.example.com/relay:3.2.0
      name: relay
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.0.24
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: relay
      pod-template-hash: 76dd677d9f
    name: relay-76dd677d9f-s6jc4
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: relay-76dd677d9f
      uid: 9adf7491-23e1-40fd-8e96-32e5a26e0878
    uid: cdd836f6-1281-44a6-8796-17d26f5fdd9f
  spec:
    containers:
    - image: registry.example.com/relay:3.2.0
      name: relay
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: ip-10-37-19-115.eu-west-2.compute.internal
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
    - image: registry.example.com/relay:3.2.0
      name: relay
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-09T09:40:00Z"
    phase: Running
    podIP: 10.244.1.25
    qosClass: Burstable
    startTime: "2026-05-09T09:40:00Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-12T09:13:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: digest
    name: digest
    namespace: hooks
    uid: 5ce6b7bd-8a02-4a15-bf5d-e4b454c87f9f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: digest
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: digest
      spec:
        containers:
        - image: registry.example.com/digest:3.2.0
          name: digest
          resources:
            requests:
              cpu: 50m
              memory: 64Mi
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: "2026-05-12T09:13:00Z"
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
    creationTimestamp: "2026-05-12T09:13:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: digest
      pod-template-hash: 654b74bb8f
    name: digest-654b74bb8f
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: digest
      uid: 5ce6b7bd-8a02-4a15-bf5d-e4b454c87f9f
    uid: f06d516c-ba34-4261-af7d-9cfb8e570abf
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: digest
        pod-template-hash: 654b74bb8f
    template:
      metadata:
        labels:
          app.kubernetes.io/name: digest
          pod-template-hash: 654b74bb8f
      spec:
        containers:
        - image: registry.example.com/digest:3.2.0
          name: digest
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
    creationTimestamp: "2026-05-12T09:13:00Z"
    labels:
      app.kubernetes.io/name: digest
      pod-template-hash: 654b74bb8f
    name: digest-654b74bb8f-b8sd2
    namespace: hooks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: digest-654b74bb8f
      uid: f06d516c-ba34-4261-af7d-9cfb8e570abf
    uid: 3e7f763f-5224-4619-94df-5ee70368788b
  spec:
    containers:
    - image: registry.example.com/digest:3.2.0
      name: digest
      resources:
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: ip-10-37-3-54.eu-west-2.compute.internal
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
    - lastTransitionTime: "2026-05-12T09:13:00Z"
      status: "False"
      type: PodReadyToStartContainers
    - lastTransitionTime: "2026-05-12T09:13:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T09:13:00Z"
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-05-12T09:13:00Z"
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T09:13:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/digest:3.2.0
      name: digest
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
    qosClass: Burstable
    startTime: "2026-05-12T09:13:00Z"
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-05-12T09:13:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: digest-654b74bb8f-b8sd2
    namespace: hooks
    uid: 3e7f763f-5224-4619-94df-5ee70368788b
  kind: Event
  lastTimestamp: "2026-05-12T09:13:00Z"
  message: Successfully assigned hooks/digest-654b74bb8f-b8sd2 to ip-10-37-3-54.eu-west-2.compute.internal
  metadata:
    creationTimestamp: "2026-05-12T09:13:00Z"
    name: digest-654b74bb8f-b8sd2.18ab26529d3c1790
    namespace: hooks
    uid: 2620b182-de60-4b7a-be28-23db03bd75b7
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 108
  firstTimestamp: "2026-05-12T09:13:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: digest-654b74bb8f-b8sd2
    namespace: hooks
    uid: 3e7f763f-5224-4619-94df-5ee70368788b
  kind: Event
  lastTimestamp: "2026-05-12T09:39:42Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "6e21ec0d7750b13c097af7aaaa25168a92738bd9dc22ebcf5399e67e218c8317": plugin type="aws-cni" name="aws-cni" failed (add): add cmd: failed to assign an IP address to container'
  metadata:
    creationTimestamp: "2026-05-12T09:13:00Z"
    name: digest-654b74bb8f-b8sd2.18a22c6038d95ec9
    namespace: hooks
    uid: 743523ca-92e1-494d-8157-931750415ca3
  reason: FailedCreatePodSandBox
  source:
    component: kubelet
  type: Warning
kind: List
metadata:
  resourceVersion: ""
