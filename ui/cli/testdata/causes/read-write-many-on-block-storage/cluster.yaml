apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: ip-10-37-3-117.eu-west-2.compute.internal
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m6i.xlarge
      topology.kubernetes.io/region: eu-west-2
      topology.kubernetes.io/zone: eu-west-2a
    name: ip-10-37-3-117.eu-west-2.compute.internal
    uid: f995c12c-7545-46bd-b441-ad9394b48243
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
      kubeletVersion: v1.34.2-eks-ecaa3a6
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: ip-10-37-19-150.eu-west-2.compute.internal
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m6i.xlarge
      topology.kubernetes.io/region: eu-west-2
      topology.kubernetes.io/zone: eu-west-2a
    name: ip-10-37-19-150.eu-west-2.compute.internal
    uid: 296c34d5-efcf-4075-86b0-ace60c54971b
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
    uid: 7eb4912d-2176-401d-8701-874c2e7470da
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
      controller-revision-hash: 9cdd86f754
      k8s-app: aws-node
      pod-template-generation: "1"
    name: aws-node-bfc8n
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: 7eb4912d-2176-401d-8701-874c2e7470da
    uid: 8509ce06-79ed-43ea-bfe9-84fa9bd97cb2
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-37-3-117.eu-west-2.compute.internal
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
    nodeName: ip-10-37-3-117.eu-west-2.compute.internal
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
      controller-revision-hash: 9cdd86f754
      k8s-app: aws-node
      pod-template-generation: "1"
    name: aws-node-r2rdq
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: 7eb4912d-2176-401d-8701-874c2e7470da
    uid: 31b632d3-a581-42ce-ba02-bb0793e8b495
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-37-19-150.eu-west-2.compute.internal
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
    nodeName: ip-10-37-19-150.eu-west-2.compute.internal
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
    uid: ec014c6f-19dd-4fd5-ae83-b8b703ee6672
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
      controller-revision-hash: 74999ff6cd
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-dhlwq
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ec014c6f-19dd-4fd5-ae83-b8b703ee6672
    uid: 6c00bb13-e77d-424b-9431-c677ee2af966
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-37-3-117.eu-west-2.compute.internal
    containers:
    - image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/eks/kube-proxy:v1.34.1
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: ip-10-37-3-117.eu-west-2.compute.internal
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
      controller-revision-hash: 74999ff6cd
      k8s-app: kube-proxy
      pod-template-generation: "1"
    name: kube-proxy-wsbbw
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ec014c6f-19dd-4fd5-ae83-b8b703ee6672
    uid: 068e77b4-ac25-4a38-913e-c8acb0e6921b
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-37-19-150.eu-west-2.compute.internal
    containers:
    - image: 602401143452.dkr.ecr.eu-west-2.amazonaws.com/eks/kube-proxy:v1.34.1
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
    hostNetwork: true
    nodeName: ip-10-37-19-150.eu-west-2.compute.internal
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
- apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    name: ebs.csi.aws.com
    uid: 2c329524-e401-4274-aa68-7474a14de9f9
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
    name: ip-10-37-3-117.eu-west-2.compute.internal
    uid: 04a4e7d0-d5ba-4678-9c1d-f4c04d720e8c
  spec:
    drivers:
    - name: ebs.csi.aws.com
      nodeID: ip-10-37-3-117.eu-west-2.compute.internal
      topologyKeys:
      - topology.kubernetes.io/zone
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    name: ip-10-37-19-150.eu-west-2.compute.internal
    uid: 340929a1-9033-4ceb-ac19-79b1bc13cb91
  spec:
    drivers:
    - name: ebs.csi.aws.com
      nodeID: ip-10-37-19-150.eu-west-2.compute.internal
      topologyKeys:
      - topology.kubernetes.io/zone
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    annotations:
      storageclass.kubernetes.io/is-default-class: "true"
    creationTimestamp: "2026-04-02T09:40:00Z"
    name: gp3
    uid: 0f2a295a-1c04-41eb-b526-d8378b487139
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
    uid: be4e1efd-8782-47d6-8a00-d488d21ead90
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
      controller-revision-hash: 9cd9659576
      pod-template-generation: "1"
    name: ebs-csi-node-l5mft
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: ebs-csi-node
      uid: be4e1efd-8782-47d6-8a00-d488d21ead90
    uid: 1eb3416f-a4dc-41e1-a8d4-fc4c37b72cba
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-37-3-117.eu-west-2.compute.internal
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
    nodeName: ip-10-37-3-117.eu-west-2.compute.internal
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
      controller-revision-hash: 9cd9659576
      pod-template-generation: "1"
    name: ebs-csi-node-gpwv8
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: ebs-csi-node
      uid: be4e1efd-8782-47d6-8a00-d488d21ead90
    uid: 975a86e4-6325-42c5-bd53-7cd4a56fff1e
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-37-19-150.eu-west-2.compute.internal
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
    nodeName: ip-10-37-19-150.eu-west-2.compute.internal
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
    uid: b13edefb-d429-4bf5-b89b-9f9fb50a98cf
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
      pod-template-hash: dddd599866
    name: ebs-csi-controller-dddd599866
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: ebs-csi-controller
      uid: b13edefb-d429-4bf5-b89b-9f9fb50a98cf
    uid: 423b49f9-5896-4cd2-a3be-6a8816a9478c
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: ebs-csi-controller
        pod-template-hash: dddd599866
    template:
      metadata:
        labels:
          app: ebs-csi-controller
          pod-template-hash: dddd599866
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
      pod-template-hash: dddd599866
    name: ebs-csi-controller-dddd599866-lbcm4
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ebs-csi-controller-dddd599866
      uid: 423b49f9-5896-4cd2-a3be-6a8816a9478c
    uid: 772762da-6bcb-47a7-a010-3d86d19ecbb3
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
    nodeName: ip-10-37-3-117.eu-west-2.compute.internal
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
      pod-template-hash: dddd599866
    name: ebs-csi-controller-dddd599866-rx2dd
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ebs-csi-controller-dddd599866
      uid: 423b49f9-5896-4cd2-a3be-6a8816a9478c
    uid: 3f5fb8c1-16bb-4e92-a205-957d2a1704d1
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
    nodeName: ip-10-37-19-150.eu-west-2.compute.internal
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
      volume.beta.kubernetes.io/storage-provisioner: ebs.csi.aws.com
      volume.kubernetes.io/selected-node: ip-10-37-3-117.eu-west-2.compute.internal
      volume.kubernetes.io/storage-provisioner: ebs.csi.aws.com
    creationTimestamp: "2026-05-12T09:04:00Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: console-metrics
    namespace: gateway
    uid: dd458636-ad6e-442e-b124-9aeb0dfefd10
  spec:
    accessModes:
    - ReadWriteMany
    resources:
      requests:
        storage: 25Gi
    storageClassName: gp3
    volumeMode: Filesystem
  status:
    phase: Pending
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-05-12T09:04:00Z"
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: console-metrics
    namespace: gateway
    uid: dd458636-ad6e-442e-b124-9aeb0dfefd10
  kind: Event
  lastTimestamp: "2026-05-12T09:04:00Z"
  message: waiting for first consumer to be created before binding
  metadata:
    creationTimestamp: "2026-05-12T09:04:00Z"
    name: console-metrics.18aa525393539ff8
    namespace: gateway
    uid: 6a276a40-8932-4437-9493-dc9dedba3775
  reason: WaitForFirstConsumer
  source:
    component: persistentvolume-controller
  type: Normal
- apiVersion: v1
  count: 145
  firstTimestamp: "2026-05-12T09:04:00Z"
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: console-metrics
    namespace: gateway
    uid: dd458636-ad6e-442e-b124-9aeb0dfefd10
  kind: Event
  lastTimestamp: "2026-05-12T09:39:48Z"
  message: Waiting for a volume to be created either by the external provisioner 'ebs.csi.aws.com' or manually by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered.
  metadata:
    creationTimestamp: "2026-05-12T09:04:00Z"
    name: console-metrics.18a0de17722edef8
    namespace: gateway
    uid: 95748c71-355d-488c-afdc-94dcbb79d56d
  reason: ExternalProvisioning
  source:
    component: persistentvolume-controller
  type: Normal
- apiVersion: v1
  count: 13
  firstTimestamp: "2026-05-12T09:04:00Z"
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: console-metrics
    namespace: gateway
    uid: dd458636-ad6e-442e-b124-9aeb0dfefd10
  kind: Event
  lastTimestamp: "2026-05-12T09:38:00Z"
  message: External provisioner is provisioning volume for claim "gateway/console-metrics"
  metadata:
    creationTimestamp: "2026-05-12T09:04:00Z"
    name: console-metrics.18a48a2c217cf680
    namespace: gateway
    uid: db8c203a-a5b4-4c74-b05f-d6b3bd69128a
  reason: Provisioning
  source:
    component: ebs.csi.aws.com_ebs-csi-controller-dddd599866-rx2dd_fff89915-c362-411c-8cc6-519aceef8e76
  type: Normal
- apiVersion: v1
  count: 13
  firstTimestamp: "2026-05-12T09:04:00Z"
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: console-metrics
    namespace: gateway
    uid: dd458636-ad6e-442e-b124-9aeb0dfefd10
  kind: Event
  lastTimestamp: "2026-05-12T09:38:00Z"
  message: 'failed to provision volume with StorageClass "gp3": rpc error: code = InvalidArgument desc = Volume capabilities not supported'
  metadata:
    creationTimestamp: "2026-05-12T09:04:00Z"
    name: console-metrics.18a61eb12186a47a
    namespace: gateway
    uid: 4144a46d-9ddc-4735-8b04-757195e70a0d
  reason: ProvisioningFailed
  source:
    component: ebs.csi.aws.com_ebs-csi-controller-dddd599866-rx2dd_fff89915-c362-411c-8cc6-519aceef8e76
  type: Warning
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      meta.helm.sh/release-name: gateway
      meta.helm.sh/release-namespace: gateway
    creationTimestamp: "2026-05-12T09:04:00Z"
    generation: 1
    labels:
      app.kubernetes.io/instance: gateway
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: console-metrics
      helm.sh/chart: gateway-2.1.0
    name: console-metrics
    namespace: gateway
    uid: 3dba0d35-382a-44e0-b457-be0bbaa0bb54
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: console-metrics
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: console-metrics
      spec:
        containers:
        - image: registry.example.com/metrics:3.2.0
          name: metrics
          resources:
            requests:
              cpu: 250m
              memory: 1Gi
          volumeMounts:
          - mountPath: /data
            name: data
        volumes:
        - name: data
          persistentVolumeClaim:
            claimName: console-metrics
  status:
    conditions:
    - lastTransitionTime: "2026-05-12T09:04:00Z"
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
      meta.helm.sh/release-name: gateway
      meta.helm.sh/release-namespace: gateway
    creationTimestamp: "2026-05-12T09:04:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: console-metrics
      pod-template-hash: 8599ddc4f5
    name: console-metrics-8599ddc4f5
    namespace: gateway
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: console-metrics
      uid: 3dba0d35-382a-44e0-b457-be0bbaa0bb54
    uid: 45f2a9aa-9f2f-4d6e-b138-bfcbad0521c9
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: console-metrics
        pod-template-hash: 8599ddc4f5
    template:
      metadata:
        labels:
          app.kubernetes.io/name: console-metrics
          pod-template-hash: 8599ddc4f5
      spec:
        containers:
        - image: registry.example.com/metrics:3.2.0
          name: metrics
          resources:
            requests:
              cpu: 250m
              memory: 1Gi
          volumeMounts:
          - mountPath: /data
            name: data
        volumes:
        - name: data
          persistentVolumeClaim:
            claimName: console-metrics
  status:
    observedGeneration: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T09:04:00Z"
    labels:
      app.kubernetes.io/name: console-metrics
      pod-template-hash: 8599ddc4f5
    name: console-metrics-8599ddc4f5-pnj65
    namespace: gateway
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: console-metrics-8599ddc4f5
      uid: 45f2a9aa-9f2f-4d6e-b138-bfcbad0521c9
    uid: 553cde29-0ffb-4b9c-a42e-5c426547945c
  spec:
    containers:
    - image: registry.example.com/metrics:3.2.0
      name: metrics
      resources:
        requests:
          cpu: 250m
          memory: 1Gi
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
        claimName: console-metrics
  status:
    conditions:
    - lastTransitionTime: "2026-05-12T09:14:00Z"
      message: 'running PreBind plugin "VolumeBinding": binding volumes: context deadline exceeded'
      reason: SchedulerError
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  count: 3
  firstTimestamp: "2026-05-12T09:14:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: console-metrics-8599ddc4f5-pnj65
    namespace: gateway
    uid: 553cde29-0ffb-4b9c-a42e-5c426547945c
  kind: Event
  lastTimestamp: "2026-05-12T09:34:00Z"
  message: 'running PreBind plugin "VolumeBinding": binding volumes: context deadline exceeded'
  metadata:
    creationTimestamp: "2026-05-12T09:14:00Z"
    name: console-metrics-8599ddc4f5-pnj65.18a42d82821d537b
    namespace: gateway
    uid: 02592d26-b4a8-46a4-b57d-2d3b7660f26c
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata:
  resourceVersion: ""
