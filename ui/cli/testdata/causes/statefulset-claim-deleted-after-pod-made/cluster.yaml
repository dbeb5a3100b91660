apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: ip-10-37-3-61.eu-west-2.compute.internal
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m6i.xlarge
      topology.kubernetes.io/region: eu-west-2
      topology.kubernetes.io/zone: eu-west-2a
    name: ip-10-37-3-61.eu-west-2.compute.internal
    uid: f87e7764-57a0-4b58-863c-0103efe036b7
  spec: {}
  status:
    allocatable:
      cpu: 3900m
      ephemeral-storage: 72Gi
      memory: 15784Mi
      pods: "58"
    capacity:
      cpu: "4"
      ephemeral-storage: 80Gi
      memory: 16Gi
      pods: "58"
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
      kubeletVersion: v1.26.15-eks-1552ad0
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: ip-10-37-19-233.eu-west-2.compute.internal
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m6i.xlarge
      topology.kubernetes.io/region: eu-west-2
      topology.kubernetes.io/zone: eu-west-2a
    name: ip-10-37-19-233.eu-west-2.compute.internal
    uid: 80ead535-a02f-4308-b848-3d9cf4a71c81
  spec: {}
  status:
    allocatable:
      cpu: 3900m
      ephemeral-storage: 72Gi
      memory: 15784Mi
      pods: "58"
    capacity:
      cpu: "4"
      ephemeral-storage: 80Gi
      memory: 16Gi
      pods: "58"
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
      kubeletVersion: v1.26.15-eks-1552ad0
      operatingSystem: linux
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      k8s-app: aws-node
    name: aws-node
    namespace: kube-system
    uid: 42794679-2cfa-4f05-8de7-7cc8cd1e5fcc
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
      controller-revision-hash: 4cdbb9b58f
      k8s-app: aws-node
      pod-template-generation: "1"
    name: aws-node-trjwm
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: 42794679-2cfa-4f05-8de7-7cc8cd1e5fcc
    uid: eb20409f-fd90-44b2-b02b-5bdca99fa2db
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-37-3-61.eu-west-2.compute.internal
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
    nodeName: ip-10-37-3-61.eu-west-2.compute.internal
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
      controller-revision-hash: 4cdbb9b58f
      k8s-app: aws-node
      pod-template-generation: "1"
    name: aws-node-4j5xt
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: 42794679-2cfa-4f05-8de7-7cc8cd1e5fcc
    uid: faa76bea-5c0c-4b42-9f13-07bebf52033d
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-37-19-233.eu-west-2.compute.internal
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
    nodeName: ip-10-37-19-233.eu-west-2.compute.internal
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
    uid: 263bb64e-91cd-4d39-8767-a3aa0c991548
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
        - image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/eks/kube-proxy:v1.26.15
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
      controller-revision-hash: cbdffbd5d9
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-lflvk
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 263bb64e-91cd-4d39-8767-a3aa0c991548
    uid: 6f7fd7c7-8c16-446c-87fa-dfabf00fffbe
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-37-3-61.eu-west-2.compute.internal
    containers:
    - image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/eks/kube-proxy:v1.26.15
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: ip-10-37-3-61.eu-west-2.compute.internal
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
    - image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/eks/kube-proxy:v1.26.15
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
      controller-revision-hash: cbdffbd5d9
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-n9j9l
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 263bb64e-91cd-4d39-8767-a3aa0c991548
    uid: f28d6c53-df63-4479-a184-d5632ac38f03
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-37-19-233.eu-west-2.compute.internal
    containers:
    - image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/eks/kube-proxy:v1.26.15
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: ip-10-37-19-233.eu-west-2.compute.internal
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
    - image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/eks/kube-proxy:v1.26.15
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
- apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    name: ebs.csi.aws.com
    uid: 1b0790b2-e4fe-4edf-86b9-c76a2975d36e
  spec:
    attachRequired: true
    podInfoOnMount: false
    storageCapacity: false
    volumeLifecycleModes:
    - Persistent
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    name: ip-10-37-3-61.eu-west-2.compute.internal
    uid: 93d0ce3d-52f1-476b-9aa7-2917762636b3
  spec:
    drivers:
    - name: ebs.csi.aws.com
      nodeID: ip-10-37-3-61.eu-west-2.compute.internal
      topologyKeys:
      - topology.kubernetes.io/zone
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    name: ip-10-37-19-233.eu-west-2.compute.internal
    uid: bc49d42a-259d-4fc4-abab-83fae2e2e5b8
  spec:
    drivers:
    - name: ebs.csi.aws.com
      nodeID: ip-10-37-19-233.eu-west-2.compute.internal
      topologyKeys:
      - topology.kubernetes.io/zone
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    annotations:
      storageclass.kubernetes.io/is-default-class: "true"
    creationTimestamp: "2026-04-02T09:40:00Z"
    name: gp3
    uid: 844f219e-ba80-4068-ae55-833a55716c04
  provisioner: ebs.csi.aws.com
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      app: ebs-csi-node
    name: ebs-csi-node
    namespace: kube-system
    uid: b549a3f0-b2d5-4420-8763-1be87b15942e
  spec:
    selector:
      matchLabels:
        app: ebs-csi-node
    template:
      metadata:
        labels:
          app: ebs-csi-node
      spec:
        containers:
        - image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.52.1
          name: ebs-plugin
          resources: {}
        - args:
          - --csi-address=/csi/csi.sock
          - --kubelet-registration-path=/var/lib/kubelet/plugins/ebs.csi.aws.com/csi.sock
          image: registry.k8s.io/sig-storage/csi-node-driver-registrar:v2.15.0
          name: node-driver-registrar
          resources: {}
          volumeMounts:
          - mountPath: /registration
            name: registration-dir
          - mountPath: /csi
            name: plugin-dir
        priorityClassName: system-node-critical
        tolerations:
        - operator: Exists
        volumes:
        - hostPath:
            path: /var/lib/kubelet/plugins_registry
            type: DirectoryOrCreate
          name: registration-dir
        - hostPath:
            path: /var/lib/kubelet/plugins/ebs.csi.aws.com
            type: DirectoryOrCreate
          name: plugin-dir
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
      app: ebs-csi-node
      controller-revision-hash: 4d495ff97c
      pod-template-generation: "1"
    name: ebs-csi-node-c4vgc
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: ebs-csi-node
      uid: b549a3f0-b2d5-4420-8763-1be87b15942e
    uid: 71bac59d-b8eb-46ab-b4b0-b4cc9cf49c86
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-37-3-61.eu-west-2.compute.internal
    containers:
    - image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.52.1
      name: ebs-plugin
      resources: {}
    - args:
      - --csi-address=/csi/csi.sock
      - --kubelet-registration-path=/var/lib/kubelet/plugins/ebs.csi.aws.com/csi.sock
      image: registry.k8s.io/sig-storage/csi-node-driver-registrar:v2.15.0
      name: node-driver-registrar
      resources: {}
      volumeMounts:
      - mountPath: /registration
        name: registration-dir
      - mountPath: /csi
        name: plugin-dir
    nodeName: ip-10-37-3-61.eu-west-2.compute.internal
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
    volumes:
    - hostPath:
        path: /var/lib/kubelet/plugins_registry
        type: DirectoryOrCreate
      name: registration-dir
    - hostPath:
        path: /var/lib/kubelet/plugins/ebs.csi.aws.com
        type: DirectoryOrCreate
      name: plugin-dir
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
    - image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.52.1
      name: ebs-plugin
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-04-02T09:40:00Z"
    - image: registry.k8s.io/sig-storage/csi-node-driver-registrar:v2.15.0
      name: node-driver-registrar
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-04-02T09:40:00Z"
    phase: Running
    podIP: 10.244.0.6
    qosClass: BestEffort
    startTime: "2026-04-02T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      app: ebs-csi-node
      controller-revision-hash: 4d495ff97c
      pod-template-generation: "1"
    name: ebs-csi-node-g6g9q
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: ebs-csi-node
      uid: b549a3f0-b2d5-4420-8763-1be87b15942e
    uid: 3b2c097f-082c-418d-9954-77297763be8d
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-37-19-233.eu-west-2.compute.internal
    containers:
    - image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.52.1
      name: ebs-plugin
      resources: {}
    - args:
      - --csi-address=/csi/csi.sock
      - --kubelet-registration-path=/var/lib/kubelet/plugins/ebs.csi.aws.com/csi.sock
      image: registry.k8s.io/sig-storage/csi-node-driver-registrar:v2.15.0
      name: node-driver-registrar
      resources: {}
      volumeMounts:
      - mountPath: /registration
        name: registration-dir
      - mountPath: /csi
        name: plugin-dir
    nodeName: ip-10-37-19-233.eu-west-2.compute.internal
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
    volumes:
    - hostPath:
        path: /var/lib/kubelet/plugins_registry
        type: DirectoryOrCreate
      name: registration-dir
    - hostPath:
        path: /var/lib/kubelet/plugins/ebs.csi.aws.com
        type: DirectoryOrCreate
      name: plugin-dir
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
    - image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.52.1
      name: ebs-plugin
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-04-02T09:40:00Z"
    - image: registry.k8s.io/sig-storage/csi-node-driver-registrar:v2.15.0
      name: node-driver-registrar
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-04-02T09:40:00Z"
    phase: Running
    podIP: 10.244.1.7
    qosClass: BestEffort
    startTime: "2026-04-02T09:40:00Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-04-02T09:40:00Z"
    generation: 1
    labels:
      app: ebs-csi-controller
    name: ebs-csi-controller
    namespace: kube-system
    uid: 1b8deb8e-3a77-4ce0-abbf-6a9f0fe3d0e4
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: ebs-csi-controller
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: ebs-csi-controller
      spec:
        containers:
        - image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.52.1
          name: ebs-plugin
          resources:
            requests:
              cpu: 10m
              memory: 40Mi
        - image: registry.k8s.io/sig-storage/csi-provisioner:v5.3.0
          name: csi-provisioner
          resources: {}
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
      app: ebs-csi-controller
      pod-template-hash: d5dbdb4ff6
    name: ebs-csi-controller-d5dbdb4ff6
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: ebs-csi-controller
      uid: 1b8deb8e-3a77-4ce0-abbf-6a9f0fe3d0e4
    uid: 12fd3039-3bae-4948-966d-ba40a94f8adb
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: ebs-csi-controller
        pod-template-hash: d5dbdb4ff6
    template:
      metadata:
        labels:
          app: ebs-csi-controller
          pod-template-hash: d5dbdb4ff6
      spec:
        containers:
        - image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.52.1
          name: ebs-plugin
          resources:
            requests:
              cpu: 10m
              memory: 40Mi
        - image: registry.k8s.io/sig-storage/csi-provisioner:v5.3.0
          name: csi-provisioner
          resources: {}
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
      app: ebs-csi-controller
      pod-template-hash: d5dbdb4ff6
    name: ebs-csi-controller-d5dbdb4ff6-6jcmm
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ebs-csi-controller-d5dbdb4ff6
      uid: 12fd3039-3bae-4948-966d-ba40a94f8adb
    uid: 8849b0e6-6ab1-4cde-9fdf-562adb289cda
  spec:
    containers:
    - image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.52.1
      name: ebs-plugin
      resources:
        requests:
          cpu: 10m
          memory: 40Mi
    - image: registry.k8s.io/sig-storage/csi-provisioner:v5.3.0
      name: csi-provisioner
      resources: {}
    nodeName: ip-10-37-3-61.eu-west-2.compute.internal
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
    - image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.52.1
      name: ebs-plugin
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-04-02T09:40:00Z"
    - image: registry.k8s.io/sig-storage/csi-provisioner:v5.3.0
      name: csi-provisioner
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-04-02T09:40:00Z"
    phase: Running
    podIP: 10.244.0.8
    qosClass: Burstable
    startTime: "2026-04-02T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      app: ebs-csi-controller
      pod-template-hash: d5dbdb4ff6
    name: ebs-csi-controller-d5dbdb4ff6-crlkn
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ebs-csi-controller-d5dbdb4ff6
      uid: 12fd3039-3bae-4948-966d-ba40a94f8adb
    uid: 0a2ab534-76b8-49aa-8442-b3c253c6d98b
  spec:
    containers:
    - image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.52.1
      name: ebs-plugin
      resources:
        requests:
          cpu: 10m
          memory: 40Mi
    - image: registry.k8s.io/sig-storage/csi-provisioner:v5.3.0
      name: csi-provisioner
      resources: {}
    nodeName: ip-10-37-19-233.eu-west-2.compute.internal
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
    - image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.52.1
      name: ebs-plugin
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-04-02T09:40:00Z"
    - image: registry.k8s.io/sig-storage/csi-provisioner:v5.3.0
      name: csi-provisioner
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-04-02T09:40:00Z"
    phase: Running
    podIP: 10.244.1.9
    qosClass: Burstable
    startTime: "2026-04-02T09:40:00Z"
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
      volume.kubernetes.io/storage-provisioner: ebs.csi.aws.com
    creationTimestamp: "2026-05-09T09:40:00Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: data-spool-0
    namespace: mail
    uid: 7d2ac1a7-6e58-4e44-98cf-339bcecc9aa5
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: gp3
    volumeMode: Filesystem
    volumeName: pvc-7d2ac1a7-6e58-4e44-98cf-339bcecc9aa5
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: ebs.csi.aws.com
    creationTimestamp: "2026-05-09T09:40:00Z"
    name: pvc-7d2ac1a7-6e58-4e44-98cf-339bcecc9aa5
    uid: e594a4b2-1c40-464e-accb-67f08ff60f5c
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-spool-0
      namespace: mail
      uid: 7d2ac1a7-6e58-4e44-98cf-339bcecc9aa5
    csi:
      driver: ebs.csi.aws.com
      volumeHandle: vol-7d2ac1a7
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - eu-west-2a
    persistentVolumeReclaimPolicy: Delete
    storageClassName: gp3
    volumeMode: Filesystem
  status:
    phase: Bound
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: spool
    name: spool
    namespace: mail
    uid: d302be3c-e210-41ff-9a9f-be68f41222bf
  spec:
    podManagementPolicy: OrderedReady
    replicas: 2
    selector:
      matchLabels:
        app.kubernetes.io/name: spool
    serviceName: spool
    template:
      metadata:
        labels:
          app.kubernetes.io/name: spool
      spec:
        containers:
        - image: registry.example.com/spool:3.2.0
          name: spool
          resources:
            requests:
              cpu: 200m
              memory: 256Mi
          volumeMounts:
          - mountPath: /data
            name: data
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
    volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
        storageClassName: gp3
  status:
    availableReplicas: 1
    currentReplicas: 2
    currentRevision: spool-5ff56b9f44
    observedGeneration: 1
    readyReplicas: 1
    replicas: 2
    updateRevision: spool-5ff56b9f44
    updatedReplicas: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-09T09:40:00Z"
    labels:
      app.kubernetes.io/name: spool
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: spool-5ff56b9f44
      statefulset.kubernetes.io/pod-name: spool-0
    name: spool-0
    namespace: mail
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: spool
      uid: d302be3c-e210-41ff-9a9f-be68f41222bf
    uid: 8dd16edf-6a9f-4fc4-9de3-028dd585a7af
  spec:
    containers:
    - image: registry.example.com/spool:3.2.0
      name: spool
      resources:
        requests:
          cpu: 200m
          memory: 256Mi
      volumeMounts:
      - mountPath: /data
        name: data
    nodeName: ip-10-37-3-61.eu-west-2.compute.internal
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
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-spool-0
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
    - image: registry.example.com/spool:3.2.0
      name: spool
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
    creationTimestamp: "2026-05-12T08:49:00Z"
    labels:
      app.kubernetes.io/name: spool
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: spool-5ff56b9f44
      statefulset.kubernetes.io/pod-name: spool-1
    name: spool-1
    namespace: mail
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: spool
      uid: d302be3c-e210-41ff-9a9f-be68f41222bf
    uid: eb463b4c-f2a6-48e4-b48f-9ffbc65463b6
  spec:
    containers:
    - image: registry.example.com/spool:3.2.0
      name: spool
      resources:
        requests:
          cpu: 200m
          memory: 256Mi
      volumeMounts:
      - mountPath: /data
        name: data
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
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-spool-1
  status:
    conditions:
    - lastTransitionTime: "2026-05-12T08:49:00Z"
      message: '0/2 nodes are available: persistentvolumeclaim "data-spool-1" not found. preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-05-12T08:49:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: spool-1
    namespace: mail
    uid: eb463b4c-f2a6-48e4-b48f-9ffbc65463b6
  kind: Event
  lastTimestamp: "2026-05-12T08:49:00Z"
  message: '0/2 nodes are available: persistentvolumeclaim "data-spool-1" is being deleted. preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-05-12T08:49:00Z"
    name: spool-1.18aa3527eddc1533
    namespace: mail
    uid: c0affb4c-2805-4218-a792-fcbe52e88252
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 11
  firstTimestamp: "2026-05-12T08:49:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: spool-1
    namespace: mail
    uid: eb463b4c-f2a6-48e4-b48f-9ffbc65463b6
  kind: Event
  lastTimestamp: "2026-05-12T09:39:00Z"
  message: '0/2 nodes are available: persistentvolumeclaim "data-spool-1" not found. preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-05-12T08:49:00Z"
    name: spool-1.18a4691590de72e7
    namespace: mail
    uid: 8e647f1f-48ae-4e30-ac7e-76592c17d2b0
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata:
  resourceVersion: ""
