apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      volumes.kubernetes.io/controller-managed-attach-detach: 'true'
    creationTimestamp: '2026-04-02T09:40:00Z'
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: ip-10-20-0-11.eu-west-1.compute.internal
      kubernetes.io/os: linux
      topology.ebs.csi.aws.com/zone: eu-west-1b
      topology.kubernetes.io/zone: eu-west-1b
    name: ip-10-20-0-11.eu-west-1.compute.internal
    resourceVersion: '9622345'
    uid: 14c7f75f-a297-4957-b5af-b296c52b864b
  spec:
    podCIDR: 10.244.0.0/24
    podCIDRs:
    - 10.244.0.0/24
  status:
    addresses:
    - address: 10.20.0.11
      type: InternalIP
    - address: ip-10-20-0-11.eu-west-1.compute.internal
      type: Hostname
    allocatable:
      cpu: 3800m
      ephemeral-storage: 72Gi
      memory: 15Gi
      pods: '110'
    capacity:
      cpu: '4'
      ephemeral-storage: 80Gi
      memory: 16Gi
      pods: '110'
    conditions:
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-04-02T09:40:00Z'
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-04-02T09:40:00Z'
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-04-02T09:40:00Z'
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: 'False'
      type: PIDPressure
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-04-02T09:41:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      containerRuntimeVersion: containerd://2.1.4
      kubeletVersion: v1.34.3
      operatingSystem: linux
      osImage: Ubuntu 24.04.3 LTS
    volumesAttached:
    - devicePath: ''
      name: kubernetes.io/csi/ebs.csi.aws.com^vol-0911a4619fcd27db4
    volumesInUse:
    - kubernetes.io/csi/ebs.csi.aws.com^vol-0911a4619fcd27db4
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      volumes.kubernetes.io/controller-managed-attach-detach: 'true'
    creationTimestamp: '2026-04-02T09:40:00Z'
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: ip-10-20-0-12.eu-west-1.compute.internal
      kubernetes.io/os: linux
      topology.ebs.csi.aws.com/zone: eu-west-1b
      topology.kubernetes.io/zone: eu-west-1b
    name: ip-10-20-0-12.eu-west-1.compute.internal
    resourceVersion: '8073721'
    uid: 6603f350-72f5-47be-97d9-e92fc2cf3dc1
  spec:
    podCIDR: 10.244.1.0/24
    podCIDRs:
    - 10.244.1.0/24
  status:
    addresses:
    - address: 10.20.0.12
      type: InternalIP
    - address: ip-10-20-0-12.eu-west-1.compute.internal
      type: Hostname
    allocatable:
      cpu: 3800m
      ephemeral-storage: 72Gi
      memory: 15Gi
      pods: '110'
    capacity:
      cpu: '4'
      ephemeral-storage: 80Gi
      memory: 16Gi
      pods: '110'
    conditions:
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-04-02T09:40:00Z'
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-04-02T09:40:00Z'
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-04-02T09:40:00Z'
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: 'False'
      type: PIDPressure
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-04-02T09:41:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      containerRuntimeVersion: containerd://2.1.4
      kubeletVersion: v1.34.3
      operatingSystem: linux
      osImage: Ubuntu 24.04.3 LTS
    volumesAttached:
    - devicePath: ''
      name: kubernetes.io/csi/ebs.csi.aws.com^vol-0b996c95625829168
    volumesInUse:
    - kubernetes.io/csi/ebs.csi.aws.com^vol-0b996c95625829168
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      volumes.kubernetes.io/controller-managed-attach-detach: 'true'
    creationTimestamp: '2026-05-12T08:12:00Z'
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: ip-10-20-0-13.eu-west-1.compute.internal
      kubernetes.io/os: linux
      topology.ebs.csi.aws.com/zone: eu-west-1b
      topology.kubernetes.io/zone: eu-west-1b
    name: ip-10-20-0-13.eu-west-1.compute.internal
    resourceVersion: '1700220'
    uid: d5daa96c-38a1-46ad-a44b-d9bdec2bbd68
  spec:
    podCIDR: 10.244.2.0/24
    podCIDRs:
    - 10.244.2.0/24
  status:
    addresses:
    - address: 10.20.0.13
      type: InternalIP
    - address: ip-10-20-0-13.eu-west-1.compute.internal
      type: Hostname
    allocatable:
      cpu: 3800m
      ephemeral-storage: 72Gi
      memory: 15Gi
      pods: '110'
    capacity:
      cpu: '4'
      ephemeral-storage: 80Gi
      memory: 16Gi
      pods: '110'
    conditions:
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-05-12T08:12:00Z'
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-05-12T08:12:00Z'
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-05-12T08:12:00Z'
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: 'False'
      type: PIDPressure
    - lastHeartbeatTime: '2026-05-12T09:40:00Z'
      lastTransitionTime: '2026-05-12T08:13:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      containerRuntimeVersion: containerd://2.1.4
      kubeletVersion: v1.34.3
      operatingSystem: linux
      osImage: Ubuntu 24.04.3 LTS
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2026-04-12T09:40:00Z'
    labels:
      app: kube-proxy
    name: kube-proxy
    namespace: kube-system
    resourceVersion: '7080926'
    uid: f723c625-ecd5-4a88-bf48-5f954cff308e
  spec:
    selector:
      matchLabels:
        app: kube-proxy
    template:
      metadata:
        labels:
          app: kube-proxy
      spec:
        containers:
        - image: registry.k8s.io/kube-proxy:v1.34.3
          name: kube-proxy
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
        hostNetwork: true
        nodeSelector:
          kubernetes.io/os: linux
        priorityClassName: system-node-critical
        restartPolicy: Always
        schedulerName: default-scheduler
        tolerations:
        - operator: Exists
    updateStrategy:
      type: RollingUpdate
  status:
    currentNumberScheduled: 3
    desiredNumberScheduled: 3
    numberAvailable: 3
    numberMisscheduled: 0
    numberReady: 3
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-13T09:40:00Z'
    labels:
      app: kube-proxy
    name: kube-proxy-pwpnc
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: f723c625-ecd5-4a88-bf48-5f954cff308e
    resourceVersion: '5799124'
    uid: b3c5ccd1-1df7-4fd9-a5c7-2fb5e1981b50
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-20-0-11.eu-west-1.compute.internal
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: ip-10-20-0-11.eu-west-1.compute.internal
    nodeSelector:
      kubernetes.io/os: linux
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-04-13T09:40:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-04-13T09:40:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-13T09:43:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-13T09:43:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-13T09:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 100m
        memory: 128Mi
      image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-13T09:42:30Z'
    hostIP: 10.20.0.11
    phase: Running
    podIP: 10.20.0.11
    qosClass: Burstable
    startTime: '2026-04-13T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-13T09:40:00Z'
    labels:
      app: kube-proxy
    name: kube-proxy-lx4xs
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: f723c625-ecd5-4a88-bf48-5f954cff308e
    resourceVersion: '6934683'
    uid: 0fc799f5-f3ab-4a2f-9410-876eebe9e44b
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-20-0-12.eu-west-1.compute.internal
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: ip-10-20-0-12.eu-west-1.compute.internal
    nodeSelector:
      kubernetes.io/os: linux
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-04-13T09:40:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-04-13T09:40:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-13T09:43:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-13T09:43:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-13T09:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 100m
        memory: 128Mi
      image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-13T09:42:30Z'
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.20.0.12
    qosClass: Burstable
    startTime: '2026-04-13T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-12T08:12:00Z'
    labels:
      app: kube-proxy
    name: kube-proxy-gdsvz
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: f723c625-ecd5-4a88-bf48-5f954cff308e
    resourceVersion: '996660'
    uid: c54a39c4-c6d2-41a9-a4a9-9e1229e46b0f
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-20-0-13.eu-west-1.compute.internal
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: ip-10-20-0-13.eu-west-1.compute.internal
    nodeSelector:
      kubernetes.io/os: linux
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-05-12T08:12:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-05-12T08:12:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-05-12T08:15:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-12T08:15:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-05-12T08:12:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 100m
        memory: 128Mi
      image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-12T08:14:30Z'
    hostIP: 10.20.0.13
    phase: Running
    podIP: 10.20.0.13
    qosClass: Burstable
    startTime: '2026-05-12T08:12:00Z'
- apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  metadata:
    creationTimestamp: '2026-04-12T09:40:00Z'
    name: ebs.csi.aws.com
    resourceVersion: '9967988'
    uid: 5658857e-d923-4ff7-9ca4-abc767b091ce
  spec:
    attachRequired: true
    podInfoOnMount: false
    storageCapacity: false
    volumeLifecycleModes:
    - Persistent
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata:
    creationTimestamp: '2026-04-02T09:40:00Z'
    name: ip-10-20-0-11.eu-west-1.compute.internal
    resourceVersion: '654414'
    uid: 00e958d3-baee-4e0f-8544-e8144f9672c4
  spec:
    drivers:
    - allocatable:
        count: 25
      name: ebs.csi.aws.com
      nodeID: ip-10-20-0-11.eu-west-1.compute.internal
      topologyKeys:
      - topology.ebs.csi.aws.com/zone
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata:
    creationTimestamp: '2026-04-02T09:40:00Z'
    name: ip-10-20-0-12.eu-west-1.compute.internal
    resourceVersion: '472361'
    uid: 9ee862c8-6675-4ee7-b012-4b7f127cbea0
  spec:
    drivers:
    - allocatable:
        count: 25
      name: ebs.csi.aws.com
      nodeID: ip-10-20-0-12.eu-west-1.compute.internal
      topologyKeys:
      - topology.ebs.csi.aws.com/zone
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata:
    creationTimestamp: '2026-05-12T08:12:00Z'
    name: ip-10-20-0-13.eu-west-1.compute.internal
    resourceVersion: '3311401'
    uid: f1e2061f-260a-4f5d-ba36-3f50ca23c899
  spec:
    drivers:
    - allocatable:
        count: 25
      name: ebs.csi.aws.com
      nodeID: ip-10-20-0-13.eu-west-1.compute.internal
      topologyKeys:
      - topology.ebs.csi.aws.com/zone
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2026-04-12T09:40:00Z'
    labels:
      app: ebs-csi-node
    name: ebs-csi-node
    namespace: kube-system
    resourceVersion: '9445496'
    uid: 137f79bf-83cb-4047-b62b-4c93a9ff79dd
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
        - image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.16.0
          name: ebs-csi-node
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
        hostNetwork: false
        nodeSelector:
          kubernetes.io/os: linux
        priorityClassName: system-node-critical
        restartPolicy: Always
        schedulerName: default-scheduler
        tolerations:
        - operator: Exists
    updateStrategy:
      type: RollingUpdate
  status:
    currentNumberScheduled: 3
    desiredNumberScheduled: 3
    numberAvailable: 3
    numberMisscheduled: 0
    numberReady: 3
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-13T09:40:00Z'
    labels:
      app: ebs-csi-node
    name: ebs-csi-node-zz8qp
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: ebs-csi-node
      uid: 137f79bf-83cb-4047-b62b-4c93a9ff79dd
    resourceVersion: '3031238'
    uid: c4d50ab4-29fc-4fb0-be4f-525a8157d286
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-20-0-11.eu-west-1.compute.internal
    containers:
    - image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.16.0
      name: ebs-csi-node
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: false
    nodeName: ip-10-20-0-11.eu-west-1.compute.internal
    nodeSelector:
      kubernetes.io/os: linux
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-04-13T09:40:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-04-13T09:40:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-13T09:43:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-13T09:43:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-13T09:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 100m
        memory: 128Mi
      image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.16.0
      name: ebs-csi-node
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-13T09:42:30Z'
    hostIP: 10.20.0.11
    phase: Running
    podIP: 10.244.0.2
    qosClass: Burstable
    startTime: '2026-04-13T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-13T09:40:00Z'
    labels:
      app: ebs-csi-node
    name: ebs-csi-node-6fhsj
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: ebs-csi-node
      uid: 137f79bf-83cb-4047-b62b-4c93a9ff79dd
    resourceVersion: '5043552'
    uid: 168b6b65-6d11-489d-a3f9-a9af2041f40a
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-20-0-12.eu-west-1.compute.internal
    containers:
    - image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.16.0
      name: ebs-csi-node
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: false
    nodeName: ip-10-20-0-12.eu-west-1.compute.internal
    nodeSelector:
      kubernetes.io/os: linux
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-04-13T09:40:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-04-13T09:40:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-13T09:43:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-13T09:43:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-13T09:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 100m
        memory: 128Mi
      image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.16.0
      name: ebs-csi-node
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-13T09:42:30Z'
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.244.1.2
    qosClass: Burstable
    startTime: '2026-04-13T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-12T08:12:00Z'
    labels:
      app: ebs-csi-node
    name: ebs-csi-node-55v88
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: ebs-csi-node
      uid: 137f79bf-83cb-4047-b62b-4c93a9ff79dd
    resourceVersion: '9952678'
    uid: cce17348-4e15-4c8e-830d-12f8804e337e
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - ip-10-20-0-13.eu-west-1.compute.internal
    containers:
    - image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.16.0
      name: ebs-csi-node
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: false
    nodeName: ip-10-20-0-13.eu-west-1.compute.internal
    nodeSelector:
      kubernetes.io/os: linux
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
    - operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-05-12T08:12:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-05-12T08:12:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-05-12T08:15:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-12T08:15:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-05-12T08:12:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 100m
        memory: 128Mi
      image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.16.0
      name: ebs-csi-node
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-12T08:14:30Z'
    hostIP: 10.20.0.13
    phase: Running
    podIP: 10.244.2.2
    qosClass: Burstable
    startTime: '2026-05-12T08:12:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: ebs-csi-controller
    name: ebs-csi-controller
    namespace: kube-system
    resourceVersion: '6482571'
    uid: c3a74cdf-f001-4cc0-82e3-e98d703b4581
  spec:
    replicas: 1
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
        - image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.16.0
          name: ebs-plugin
          resources:
            requests:
              cpu: 10m
              memory: 40Mi
        - image: registry.k8s.io/sig-storage/csi-provisioner:v3.4.0
          name: csi-provisioner
          resources:
            requests:
              cpu: 10m
              memory: 40Mi
        - image: registry.k8s.io/sig-storage/csi-attacher:v4.1.0
          name: csi-attacher
          resources:
            requests:
              cpu: 10m
              memory: 40Mi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: ebs-csi-controller
      pod-template-hash: fxsrvx5gft
    name: ebs-csi-controller-fxsrvx5gft
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: ebs-csi-controller
      uid: c3a74cdf-f001-4cc0-82e3-e98d703b4581
    resourceVersion: '5200995'
    uid: 2f1a03ab-ac59-494c-aee4-8c53792e8c03
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: ebs-csi-controller
        pod-template-hash: fxsrvx5gft
    template:
      metadata:
        labels:
          app: ebs-csi-controller
          pod-template-hash: fxsrvx5gft
      spec:
        containers:
        - image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.16.0
          name: ebs-plugin
          resources:
            requests:
              cpu: 10m
              memory: 40Mi
        - image: registry.k8s.io/sig-storage/csi-provisioner:v3.4.0
          name: csi-provisioner
          resources:
            requests:
              cpu: 10m
              memory: 40Mi
        - image: registry.k8s.io/sig-storage/csi-attacher:v4.1.0
          name: csi-attacher
          resources:
            requests:
              cpu: 10m
              memory: 40Mi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: ebs-csi-controller
      pod-template-hash: fxsrvx5gft
    name: ebs-csi-controller-fxsrvx5gft-5wphf
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ebs-csi-controller-fxsrvx5gft
      uid: 2f1a03ab-ac59-494c-aee4-8c53792e8c03
    resourceVersion: '9321974'
    uid: b7c3cd1e-b588-4dc9-b2b2-0f9448112e09
  spec:
    containers:
    - image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.16.0
      name: ebs-plugin
      resources:
        requests:
          cpu: 10m
          memory: 40Mi
    - image: registry.k8s.io/sig-storage/csi-provisioner:v3.4.0
      name: csi-provisioner
      resources:
        requests:
          cpu: 10m
          memory: 40Mi
    - image: registry.k8s.io/sig-storage/csi-attacher:v4.1.0
      name: csi-attacher
      resources:
        requests:
          cpu: 10m
          memory: 40Mi
    nodeName: ip-10-20-0-11.eu-west-1.compute.internal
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
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 10m
        memory: 40Mi
      image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.16.0
      name: ebs-plugin
      ready: true
      resources:
        requests:
          cpu: 10m
          memory: 40Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    - allocatedResources:
        cpu: 10m
        memory: 40Mi
      image: registry.k8s.io/sig-storage/csi-provisioner:v3.4.0
      name: csi-provisioner
      ready: true
      resources:
        requests:
          cpu: 10m
          memory: 40Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    - allocatedResources:
        cpu: 10m
        memory: 40Mi
      image: registry.k8s.io/sig-storage/csi-attacher:v4.1.0
      name: csi-attacher
      ready: true
      resources:
        requests:
          cpu: 10m
          memory: 40Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.11
    phase: Running
    podIP: 10.244.0.3
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: '2026-04-12T09:40:00Z'
    name: gp3
    resourceVersion: '4976694'
    uid: 7173ee01-77c9-4bb3-b1d8-0117b10c0076
  parameters:
    type: gp3
  provisioner: ebs.csi.aws.com
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: journal
    name: journal
    namespace: streams
    resourceVersion: '4930194'
    uid: e78d0c93-7d67-4f91-ac0c-162d1d52bff9
  spec:
    podManagementPolicy: OrderedReady
    replicas: 3
    selector:
      matchLabels:
        app: journal
    serviceName: journal
    template:
      metadata:
        labels:
          app: journal
      spec:
        containers:
        - image: registry.example.com/journal:3.2.0
          name: journal
          resources:
            requests:
              cpu: '1'
              memory: 4Gi
          volumeMounts:
          - mountPath: /data
            name: data
        restartPolicy: Always
        schedulerName: default-scheduler
    updateStrategy:
      type: RollingUpdate
    volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 60Gi
        storageClassName: gp3
  status:
    availableReplicas: 2
    readyReplicas: 2
    replicas: 3
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: 'yes'
      pv.kubernetes.io/bound-by-controller: 'yes'
      volume.beta.kubernetes.io/storage-provisioner: ebs.csi.aws.com
      volume.kubernetes.io/storage-provisioner: ebs.csi.aws.com
    creationTimestamp: '2026-05-03T09:40:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    name: data-journal-0
    namespace: streams
    resourceVersion: '5327050'
    uid: 2a69531c-5cee-49a3-9442-dae259ba5568
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 60Gi
    storageClassName: gp3
    volumeMode: Filesystem
    volumeName: pvc-2a69531c-5cee-49a3-9442-dae259ba5568
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 60Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: ebs.csi.aws.com
    creationTimestamp: '2026-05-03T09:40:00Z'
    name: pvc-2a69531c-5cee-49a3-9442-dae259ba5568
    resourceVersion: '8719580'
    uid: cb76dd70-c9f1-4dd7-a079-372a30c794af
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 60Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-journal-0
      namespace: streams
      uid: 2a69531c-5cee-49a3-9442-dae259ba5568
    csi:
      driver: ebs.csi.aws.com
      volumeHandle: vol-0911a4619fcd27db4
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.ebs.csi.aws.com/zone
            operator: In
            values:
            - eu-west-1b
    persistentVolumeReclaimPolicy: Delete
    storageClassName: gp3
    volumeMode: Filesystem
  status:
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata:
    creationTimestamp: '2026-05-03T09:40:00Z'
    name: csi-d51912252d78453fd8c45d27dfa208d31b255c8357418881126adcb508052094
    resourceVersion: '1571666'
    uid: 153c1543-5dbe-4a3b-a067-fbe64369505f
  spec:
    attacher: ebs.csi.aws.com
    nodeName: ip-10-20-0-11.eu-west-1.compute.internal
    source:
      persistentVolumeName: pvc-2a69531c-5cee-49a3-9442-dae259ba5568
  status:
    attached: true
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: journal
      statefulset.kubernetes.io/pod-name: journal-0
    name: journal-0
    namespace: streams
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: journal
      uid: e78d0c93-7d67-4f91-ac0c-162d1d52bff9
    resourceVersion: '9126667'
    uid: 0314a902-2572-4354-8c74-f3f9965c30be
  spec:
    containers:
    - image: registry.example.com/journal:3.2.0
      name: journal
      resources:
        requests:
          cpu: '1'
          memory: 4Gi
      volumeMounts:
      - mountPath: /data
        name: data
    hostname: journal-0
    nodeName: ip-10-20-0-11.eu-west-1.compute.internal
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    subdomain: journal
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
        claimName: data-journal-0
  status:
    conditions:
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: '1'
        memory: 4Gi
      image: registry.example.com/journal:3.2.0
      name: journal
      ready: true
      resources:
        requests:
          cpu: '1'
          memory: 4Gi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.11
    phase: Running
    podIP: 10.244.0.4
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: 'yes'
      pv.kubernetes.io/bound-by-controller: 'yes'
      volume.beta.kubernetes.io/storage-provisioner: ebs.csi.aws.com
      volume.kubernetes.io/storage-provisioner: ebs.csi.aws.com
    creationTimestamp: '2026-05-03T09:40:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    name: data-journal-1
    namespace: streams
    resourceVersion: '9276729'
    uid: fa60580d-8254-4290-ae1f-005efb75f0c5
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 60Gi
    storageClassName: gp3
    volumeMode: Filesystem
    volumeName: pvc-fa60580d-8254-4290-ae1f-005efb75f0c5
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 60Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: ebs.csi.aws.com
    creationTimestamp: '2026-05-03T09:40:00Z'
    name: pvc-fa60580d-8254-4290-ae1f-005efb75f0c5
    resourceVersion: '7381107'
    uid: e1d4ea8e-ee4e-423b-bca8-795630776016
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 60Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-journal-1
      namespace: streams
      uid: fa60580d-8254-4290-ae1f-005efb75f0c5
    csi:
      driver: ebs.csi.aws.com
      volumeHandle: vol-0b996c95625829168
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.ebs.csi.aws.com/zone
            operator: In
            values:
            - eu-west-1b
    persistentVolumeReclaimPolicy: Delete
    storageClassName: gp3
    volumeMode: Filesystem
  status:
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata:
    creationTimestamp: '2026-05-03T09:40:00Z'
    name: csi-77aa28ce9d228f76cfa122240465ecaa59127d121d229876a6c70cdb2e75cb58
    resourceVersion: '2155665'
    uid: 0537528e-7086-44c7-8bff-a77e93932f38
  spec:
    attacher: ebs.csi.aws.com
    nodeName: ip-10-20-0-12.eu-west-1.compute.internal
    source:
      persistentVolumeName: pvc-fa60580d-8254-4290-ae1f-005efb75f0c5
  status:
    attached: true
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: journal
      statefulset.kubernetes.io/pod-name: journal-1
    name: journal-1
    namespace: streams
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: journal
      uid: e78d0c93-7d67-4f91-ac0c-162d1d52bff9
    resourceVersion: '5670869'
    uid: 3a1c1599-6e0b-45ad-aabf-38efeb56260d
  spec:
    containers:
    - image: registry.example.com/journal:3.2.0
      name: journal
      resources:
        requests:
          cpu: '1'
          memory: 4Gi
      volumeMounts:
      - mountPath: /data
        name: data
    hostname: journal-1
    nodeName: ip-10-20-0-12.eu-west-1.compute.internal
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    subdomain: journal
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
        claimName: data-journal-1
  status:
    conditions:
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-04T09:43:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-05-04T09:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: '1'
        memory: 4Gi
      image: registry.example.com/journal:3.2.0
      name: journal
      ready: true
      resources:
        requests:
          cpu: '1'
          memory: 4Gi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.244.1.3
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      volume.beta.kubernetes.io/storage-provisioner: ebs.csi.aws.com
      volume.kubernetes.io/selected-node: ip-10-20-0-87.eu-west-1.compute.internal
      volume.kubernetes.io/storage-provisioner: ebs.csi.aws.com
    creationTimestamp: '2026-05-12T08:06:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    name: data-journal-2
    namespace: streams
    resourceVersion: '3920165'
    uid: 4dc60087-cd22-46ce-96c2-831041f23bf4
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 60Gi
    storageClassName: gp3
    volumeMode: Filesystem
  status:
    phase: Pending
- apiVersion: v1
  count: 376
  firstTimestamp: '2026-05-12T08:06:00Z'
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: data-journal-2
    namespace: streams
    uid: 4dc60087-cd22-46ce-96c2-831041f23bf4
  kind: Event
  lastTimestamp: '2026-05-12T09:39:48Z'
  message: Waiting for a volume to be created either by the external provisioner 'ebs.csi.aws.com' or manually by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered.
  metadata:
    creationTimestamp: '2026-05-12T08:06:00Z'
    name: data-journal-2.18a538155bd6ce92
    namespace: streams
    resourceVersion: '7195539'
    uid: 620652dd-2855-4b89-a49f-41c89f77e29a
  reason: ExternalProvisioning
  source:
    component: persistentvolume-controller
  type: Normal
- apiVersion: v1
  count: 27
  firstTimestamp: '2026-05-12T08:07:00Z'
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: data-journal-2
    namespace: streams
    uid: 4dc60087-cd22-46ce-96c2-831041f23bf4
  kind: Event
  lastTimestamp: '2026-05-12T09:38:00Z'
  message: 'failed to get target node: node "ip-10-20-0-87.eu-west-1.compute.internal" not found'
  metadata:
    creationTimestamp: '2026-05-12T08:07:00Z'
    name: data-journal-2.18a1e2f6f7e96f52
    namespace: streams
    resourceVersion: '7930952'
    uid: 99e612cf-6073-4aea-9953-ebccd9ee7a09
  reason: ProvisioningFailed
  source:
    component: ebs.csi.aws.com_ebs-csi-controller-fxsrvx5gft-5wphf_f74c6971-a202-45eb-9641-dcd0dc3f2516
  type: Warning
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-12T08:06:00Z'
    labels:
      app: journal
      statefulset.kubernetes.io/pod-name: journal-2
    name: journal-2
    namespace: streams
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: journal
      uid: e78d0c93-7d67-4f91-ac0c-162d1d52bff9
    resourceVersion: '8573280'
    uid: 2cbe8dfa-e677-4bb9-a5a9-98f5413aaa40
  spec:
    containers:
    - image: registry.example.com/journal:3.2.0
      name: journal
      resources:
        requests:
          cpu: '1'
          memory: 4Gi
      volumeMounts:
      - mountPath: /data
        name: data
    hostname: journal-2
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    subdomain: journal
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
        claimName: data-journal-2
  status:
    conditions:
    - lastTransitionTime: '2026-05-12T08:06:00Z'
      message: '0/3 nodes are available: 3 node(s) didn''t find available persistent volumes to bind. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  count: 20
  firstTimestamp: '2026-05-12T08:16:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: journal-2
    namespace: streams
    uid: 2cbe8dfa-e677-4bb9-a5a9-98f5413aaa40
  kind: Event
  lastTimestamp: '2026-05-12T09:39:00Z'
  message: '0/3 nodes are available: 3 node(s) didn''t find available persistent volumes to bind. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: '2026-05-12T08:16:00Z'
    name: journal-2.18a39c2e075edfba
    namespace: streams
    resourceVersion: '5444892'
    uid: cdabd2da-0328-4844-a0fc-b45cc3e40a44
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata:
  resourceVersion: ''
