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
      kubernetes.io/hostname: lke7312-pool-a4f1
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: g6-standard-4
      topology.linode.com/region: nl-ams
    name: lke7312-pool-a4f1
    resourceVersion: '7783264'
    uid: 4e271296-3fb3-4fef-85fd-4fa54a216509
  spec:
    podCIDR: 10.244.0.0/24
    podCIDRs:
    - 10.244.0.0/24
  status:
    addresses:
    - address: 10.20.0.11
      type: InternalIP
    - address: lke7312-pool-a4f1
      type: Hostname
    allocatable:
      cpu: 3800m
      ephemeral-storage: 72Gi
      memory: 7Gi
      pods: '110'
    capacity:
      cpu: '4'
      ephemeral-storage: 80Gi
      memory: 8Gi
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
      name: kubernetes.io/csi/linodebs.csi.linode.com^vol-0b927769ee64e4d60
    - devicePath: ''
      name: kubernetes.io/csi/linodebs.csi.linode.com^vol-0e1acb0b0e435c478
    - devicePath: ''
      name: kubernetes.io/csi/linodebs.csi.linode.com^vol-06b3138eb533a5b80
    - devicePath: ''
      name: kubernetes.io/csi/linodebs.csi.linode.com^vol-0714b1604bdd60aef
    - devicePath: ''
      name: kubernetes.io/csi/linodebs.csi.linode.com^vol-0e63998d54f4d40e5
    - devicePath: ''
      name: kubernetes.io/csi/linodebs.csi.linode.com^vol-0c630493d43635121
    - devicePath: ''
      name: kubernetes.io/csi/linodebs.csi.linode.com^vol-0b949599ef7318320
    volumesInUse:
    - kubernetes.io/csi/linodebs.csi.linode.com^vol-0b927769ee64e4d60
    - kubernetes.io/csi/linodebs.csi.linode.com^vol-0e1acb0b0e435c478
    - kubernetes.io/csi/linodebs.csi.linode.com^vol-06b3138eb533a5b80
    - kubernetes.io/csi/linodebs.csi.linode.com^vol-0714b1604bdd60aef
    - kubernetes.io/csi/linodebs.csi.linode.com^vol-0e63998d54f4d40e5
    - kubernetes.io/csi/linodebs.csi.linode.com^vol-0c630493d43635121
    - kubernetes.io/csi/linodebs.csi.linode.com^vol-0b949599ef7318320
    - kubernetes.io/csi/linodebs.csi.linode.com^vol-0181d8806ca996ec9
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      volumes.kubernetes.io/controller-managed-attach-detach: 'true'
    creationTimestamp: '2026-04-02T09:40:00Z'
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: lke7312-pool-c90e
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: g6-standard-4
      topology.linode.com/region: nl-ams
    name: lke7312-pool-c90e
    resourceVersion: '7167153'
    uid: 52d0f8f3-5314-4cd8-b3ff-7ccdb2925952
  spec:
    podCIDR: 10.244.1.0/24
    podCIDRs:
    - 10.244.1.0/24
  status:
    addresses:
    - address: 10.20.0.12
      type: InternalIP
    - address: lke7312-pool-c90e
      type: Hostname
    allocatable:
      cpu: 3800m
      ephemeral-storage: 72Gi
      memory: 7Gi
      pods: '110'
    capacity:
      cpu: '4'
      ephemeral-storage: 80Gi
      memory: 8Gi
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
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2026-04-12T09:40:00Z'
    labels:
      app: kube-proxy
    name: kube-proxy
    namespace: kube-system
    resourceVersion: '6886902'
    uid: 4dba2220-ea55-48ed-ac44-5e6a5e712e1a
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
    currentNumberScheduled: 2
    desiredNumberScheduled: 2
    numberAvailable: 2
    numberMisscheduled: 0
    numberReady: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-13T09:40:00Z'
    labels:
      app: kube-proxy
    name: kube-proxy-fr7xj
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 4dba2220-ea55-48ed-ac44-5e6a5e712e1a
    resourceVersion: '8972741'
    uid: 2bc4b2d8-231b-4e5c-9039-85b96977c912
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - lke7312-pool-a4f1
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: lke7312-pool-a4f1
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
    name: kube-proxy-m7lz9
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 4dba2220-ea55-48ed-ac44-5e6a5e712e1a
    resourceVersion: '9353134'
    uid: e6a4190f-56af-4b2b-a8a9-005a4783b3ce
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - lke7312-pool-c90e
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: lke7312-pool-c90e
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
- apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  metadata:
    creationTimestamp: '2026-04-12T09:40:00Z'
    name: linodebs.csi.linode.com
    resourceVersion: '8272103'
    uid: db3ff63b-baa2-4c61-9833-c00e8065134c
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
    name: lke7312-pool-a4f1
    resourceVersion: '9873689'
    uid: afb2e13d-ee79-4838-91a1-ab7b1432da55
  spec:
    drivers:
    - allocatable:
        count: 8
      name: linodebs.csi.linode.com
      nodeID: lke7312-pool-a4f1
      topologyKeys:
      - topology.linode.com/region
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata:
    creationTimestamp: '2026-04-02T09:40:00Z'
    name: lke7312-pool-c90e
    resourceVersion: '7616228'
    uid: 0c97edf0-98a8-425d-a51e-3e9ab6728fa8
  spec:
    drivers:
    - allocatable:
        count: 8
      name: linodebs.csi.linode.com
      nodeID: lke7312-pool-c90e
      topologyKeys:
      - topology.linode.com/region
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2026-04-12T09:40:00Z'
    labels:
      app: csi-linode-node
    name: csi-linode-node
    namespace: kube-system
    resourceVersion: '1249358'
    uid: e948f618-d124-4938-b395-37426b87ccc3
  spec:
    selector:
      matchLabels:
        app: csi-linode-node
    template:
      metadata:
        labels:
          app: csi-linode-node
      spec:
        containers:
        - image: linode/linode-blockstorage-csi-driver:v0.7.0
          name: csi-linode-node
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
    currentNumberScheduled: 2
    desiredNumberScheduled: 2
    numberAvailable: 2
    numberMisscheduled: 0
    numberReady: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-13T09:40:00Z'
    labels:
      app: csi-linode-node
    name: csi-linode-node-fhvpg
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: csi-linode-node
      uid: e948f618-d124-4938-b395-37426b87ccc3
    resourceVersion: '3769550'
    uid: a2888360-14fb-4be2-9272-74dd47f112da
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - lke7312-pool-a4f1
    containers:
    - image: linode/linode-blockstorage-csi-driver:v0.7.0
      name: csi-linode-node
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: lke7312-pool-a4f1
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
      image: linode/linode-blockstorage-csi-driver:v0.7.0
      name: csi-linode-node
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
      app: csi-linode-node
    name: csi-linode-node-cbg6z
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: csi-linode-node
      uid: e948f618-d124-4938-b395-37426b87ccc3
    resourceVersion: '8942093'
    uid: bbaf1e8d-32a4-43ab-bc3e-991fecdbf92d
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - lke7312-pool-c90e
    containers:
    - image: linode/linode-blockstorage-csi-driver:v0.7.0
      name: csi-linode-node
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: lke7312-pool-c90e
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
      image: linode/linode-blockstorage-csi-driver:v0.7.0
      name: csi-linode-node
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
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: '2026-04-12T09:40:00Z'
    labels:
      app: csi-linode-controller
    name: csi-linode-controller
    namespace: kube-system
    resourceVersion: '1301733'
    uid: 5c33da0c-80ca-420a-9975-028ca5763461
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: csi-linode-controller
    serviceName: csi-linode
    template:
      metadata:
        labels:
          app: csi-linode-controller
      spec:
        containers:
        - image: linode/linode-blockstorage-csi-driver:v0.7.0
          name: csi-linode-plugin
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: csi-linode-controller
      statefulset.kubernetes.io/pod-name: csi-linode-controller-0
    name: csi-linode-controller-0
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: csi-linode-controller
      uid: 5c33da0c-80ca-420a-9975-028ca5763461
    resourceVersion: '8907900'
    uid: 9c71e575-c810-4d2b-b7b8-f73a8c0c8a53
  spec:
    containers:
    - image: linode/linode-blockstorage-csi-driver:v0.7.0
      name: csi-linode-plugin
      resources:
        requests:
          cpu: 50m
          memory: 128Mi
    hostname: csi-linode-controller-0
    nodeName: lke7312-pool-c90e
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    subdomain: csi-linode-controller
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
        cpu: 50m
        memory: 128Mi
      image: linode/linode-blockstorage-csi-driver:v0.7.0
      name: csi-linode-plugin
      ready: true
      resources:
        requests:
          cpu: 50m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.244.1.2
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: '2026-04-12T09:40:00Z'
    name: linode-block-storage
    resourceVersion: '1987486'
    uid: d5840628-06d3-40e4-b146-e0d73c96da11
  provisioner: linodebs.csi.linode.com
  reclaimPolicy: Delete
  volumeBindingMode: Immediate
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: mailbox
    name: mailbox
    namespace: tenants
    resourceVersion: '5820336'
    uid: 6982be78-d82e-4a47-9f4e-c717532b4fc9
  spec:
    podManagementPolicy: OrderedReady
    replicas: 8
    selector:
      matchLabels:
        app: mailbox
    serviceName: mailbox
    template:
      metadata:
        labels:
          app: mailbox
      spec:
        containers:
        - image: registry.example.com/mailbox:3.2.0
          name: mailbox
          resources:
            requests:
              cpu: 100m
              memory: 256Mi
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
            storage: 20Gi
        storageClassName: linode-block-storage
  status:
    availableReplicas: 7
    readyReplicas: 7
    replicas: 8
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: spam-filter
    name: spam-filter
    namespace: tenants
    resourceVersion: '9451742'
    uid: e47c422d-1f9f-47a6-98a0-af541bf52b3b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: spam-filter
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: spam-filter
      spec:
        containers:
        - image: registry.example.com/spam-filter:3.2.0
          name: spam-filter
          resources:
            requests:
              cpu: 2500m
              memory: 4Gi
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
      app: spam-filter
      pod-template-hash: tx7kqtc7rj
    name: spam-filter-tx7kqtc7rj
    namespace: tenants
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: spam-filter
      uid: e47c422d-1f9f-47a6-98a0-af541bf52b3b
    resourceVersion: '5667424'
    uid: 12eed0f8-ba08-4de9-b519-9e38d4ec27e9
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: spam-filter
        pod-template-hash: tx7kqtc7rj
    template:
      metadata:
        labels:
          app: spam-filter
          pod-template-hash: tx7kqtc7rj
      spec:
        containers:
        - image: registry.example.com/spam-filter:3.2.0
          name: spam-filter
          resources:
            requests:
              cpu: 2500m
              memory: 4Gi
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
      app: spam-filter
      pod-template-hash: tx7kqtc7rj
    name: spam-filter-tx7kqtc7rj-h7tdx
    namespace: tenants
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: spam-filter-tx7kqtc7rj
      uid: 12eed0f8-ba08-4de9-b519-9e38d4ec27e9
    resourceVersion: '1375200'
    uid: b32480da-6f6a-4d44-bb6d-0eb35e576ebc
  spec:
    containers:
    - image: registry.example.com/spam-filter:3.2.0
      name: spam-filter
      resources:
        requests:
          cpu: 2500m
          memory: 4Gi
    nodeName: lke7312-pool-c90e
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
        cpu: 2500m
        memory: 4Gi
      image: registry.example.com/spam-filter:3.2.0
      name: spam-filter
      ready: true
      resources:
        requests:
          cpu: 2500m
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
      pv.kubernetes.io/bind-completed: 'yes'
      pv.kubernetes.io/bound-by-controller: 'yes'
      volume.beta.kubernetes.io/storage-provisioner: linodebs.csi.linode.com
      volume.kubernetes.io/storage-provisioner: linodebs.csi.linode.com
    creationTimestamp: '2026-05-03T09:40:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    name: data-mailbox-0
    namespace: tenants
    resourceVersion: '9096135'
    uid: a180cdf8-6f0c-4285-9d3f-7caf4eeaddd9
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 20Gi
    storageClassName: linode-block-storage
    volumeMode: Filesystem
    volumeName: pvc-a180cdf8-6f0c-4285-9d3f-7caf4eeaddd9
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 20Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: linodebs.csi.linode.com
    creationTimestamp: '2026-05-03T09:40:00Z'
    name: pvc-a180cdf8-6f0c-4285-9d3f-7caf4eeaddd9
    resourceVersion: '1559553'
    uid: 5c960584-901b-4e10-9988-fa7bb3657b7f
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 20Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-mailbox-0
      namespace: tenants
      uid: a180cdf8-6f0c-4285-9d3f-7caf4eeaddd9
    csi:
      driver: linodebs.csi.linode.com
      volumeHandle: vol-0b927769ee64e4d60
    persistentVolumeReclaimPolicy: Delete
    storageClassName: linode-block-storage
    volumeMode: Filesystem
  status:
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata:
    creationTimestamp: '2026-05-03T09:40:00Z'
    name: csi-3e8267b44fed6650f21574db005eea128130c7d1ea9ad070cabef532da90f207
    resourceVersion: '8239976'
    uid: 2a55cfca-3283-4d8b-ae8f-e91979855969
  spec:
    attacher: linodebs.csi.linode.com
    nodeName: lke7312-pool-a4f1
    source:
      persistentVolumeName: pvc-a180cdf8-6f0c-4285-9d3f-7caf4eeaddd9
  status:
    attached: true
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: mailbox
      statefulset.kubernetes.io/pod-name: mailbox-0
    name: mailbox-0
    namespace: tenants
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: mailbox
      uid: 6982be78-d82e-4a47-9f4e-c717532b4fc9
    resourceVersion: '8253688'
    uid: 70fae158-1463-490c-99f4-98452a45df9c
  spec:
    containers:
    - image: registry.example.com/mailbox:3.2.0
      name: mailbox
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
      volumeMounts:
      - mountPath: /data
        name: data
    hostname: mailbox-0
    nodeName: lke7312-pool-a4f1
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    subdomain: mailbox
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
        claimName: data-mailbox-0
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
        cpu: 100m
        memory: 256Mi
      image: registry.example.com/mailbox:3.2.0
      name: mailbox
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.11
    phase: Running
    podIP: 10.244.0.2
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: 'yes'
      pv.kubernetes.io/bound-by-controller: 'yes'
      volume.beta.kubernetes.io/storage-provisioner: linodebs.csi.linode.com
      volume.kubernetes.io/storage-provisioner: linodebs.csi.linode.com
    creationTimestamp: '2026-05-03T09:40:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    name: data-mailbox-1
    namespace: tenants
    resourceVersion: '9989428'
    uid: 4a14d91a-a9f7-46c7-a982-7e0f5255192a
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 20Gi
    storageClassName: linode-block-storage
    volumeMode: Filesystem
    volumeName: pvc-4a14d91a-a9f7-46c7-a982-7e0f5255192a
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 20Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: linodebs.csi.linode.com
    creationTimestamp: '2026-05-03T09:40:00Z'
    name: pvc-4a14d91a-a9f7-46c7-a982-7e0f5255192a
    resourceVersion: '4413338'
    uid: 2d613deb-4be2-4f76-834e-cbf9247d2531
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 20Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-mailbox-1
      namespace: tenants
      uid: 4a14d91a-a9f7-46c7-a982-7e0f5255192a
    csi:
      driver: linodebs.csi.linode.com
      volumeHandle: vol-0e1acb0b0e435c478
    persistentVolumeReclaimPolicy: Delete
    storageClassName: linode-block-storage
    volumeMode: Filesystem
  status:
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata:
    creationTimestamp: '2026-05-03T09:40:00Z'
    name: csi-a521cd00a9ece77c4b6df594a72b8accc92664e561888a561b3b6385ab08dd67
    resourceVersion: '9717955'
    uid: ec0dddef-b217-468c-8efe-1da0ba84ee22
  spec:
    attacher: linodebs.csi.linode.com
    nodeName: lke7312-pool-a4f1
    source:
      persistentVolumeName: pvc-4a14d91a-a9f7-46c7-a982-7e0f5255192a
  status:
    attached: true
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: mailbox
      statefulset.kubernetes.io/pod-name: mailbox-1
    name: mailbox-1
    namespace: tenants
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: mailbox
      uid: 6982be78-d82e-4a47-9f4e-c717532b4fc9
    resourceVersion: '2146301'
    uid: 901ee917-856e-4fa4-90f2-19f832a3f4b3
  spec:
    containers:
    - image: registry.example.com/mailbox:3.2.0
      name: mailbox
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
      volumeMounts:
      - mountPath: /data
        name: data
    hostname: mailbox-1
    nodeName: lke7312-pool-a4f1
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    subdomain: mailbox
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
        claimName: data-mailbox-1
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
        cpu: 100m
        memory: 256Mi
      image: registry.example.com/mailbox:3.2.0
      name: mailbox
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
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
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: 'yes'
      pv.kubernetes.io/bound-by-controller: 'yes'
      volume.beta.kubernetes.io/storage-provisioner: linodebs.csi.linode.com
      volume.kubernetes.io/storage-provisioner: linodebs.csi.linode.com
    creationTimestamp: '2026-05-03T09:40:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    name: data-mailbox-2
    namespace: tenants
    resourceVersion: '2387691'
    uid: 24343d7b-4ce0-42c7-ad90-2ad6b85c6cc3
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 20Gi
    storageClassName: linode-block-storage
    volumeMode: Filesystem
    volumeName: pvc-24343d7b-4ce0-42c7-ad90-2ad6b85c6cc3
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 20Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: linodebs.csi.linode.com
    creationTimestamp: '2026-05-03T09:40:00Z'
    name: pvc-24343d7b-4ce0-42c7-ad90-2ad6b85c6cc3
    resourceVersion: '834660'
    uid: 059f10d6-1949-40da-9ab2-8ae732322fa7
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 20Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-mailbox-2
      namespace: tenants
      uid: 24343d7b-4ce0-42c7-ad90-2ad6b85c6cc3
    csi:
      driver: linodebs.csi.linode.com
      volumeHandle: vol-06b3138eb533a5b80
    persistentVolumeReclaimPolicy: Delete
    storageClassName: linode-block-storage
    volumeMode: Filesystem
  status:
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata:
    creationTimestamp: '2026-05-03T09:40:00Z'
    name: csi-ac1301c2d16998bcba4f6bbab368ab95ce546036dbcaf848fe084daf88ef996f
    resourceVersion: '4255250'
    uid: df0bdab0-fb00-4c03-83c3-4d5f97863e9c
  spec:
    attacher: linodebs.csi.linode.com
    nodeName: lke7312-pool-a4f1
    source:
      persistentVolumeName: pvc-24343d7b-4ce0-42c7-ad90-2ad6b85c6cc3
  status:
    attached: true
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: mailbox
      statefulset.kubernetes.io/pod-name: mailbox-2
    name: mailbox-2
    namespace: tenants
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: mailbox
      uid: 6982be78-d82e-4a47-9f4e-c717532b4fc9
    resourceVersion: '570296'
    uid: a37d6f38-ce33-4b99-9d98-39e6e2e355f5
  spec:
    containers:
    - image: registry.example.com/mailbox:3.2.0
      name: mailbox
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
      volumeMounts:
      - mountPath: /data
        name: data
    hostname: mailbox-2
    nodeName: lke7312-pool-a4f1
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    subdomain: mailbox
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
        claimName: data-mailbox-2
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
        cpu: 100m
        memory: 256Mi
      image: registry.example.com/mailbox:3.2.0
      name: mailbox
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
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
      volume.beta.kubernetes.io/storage-provisioner: linodebs.csi.linode.com
      volume.kubernetes.io/storage-provisioner: linodebs.csi.linode.com
    creationTimestamp: '2026-05-03T09:40:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    name: data-mailbox-3
    namespace: tenants
    resourceVersion: '485607'
    uid: 52501b08-a9ad-4043-b76a-58a916582ab9
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 20Gi
    storageClassName: linode-block-storage
    volumeMode: Filesystem
    volumeName: pvc-52501b08-a9ad-4043-b76a-58a916582ab9
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 20Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: linodebs.csi.linode.com
    creationTimestamp: '2026-05-03T09:40:00Z'
    name: pvc-52501b08-a9ad-4043-b76a-58a916582ab9
    resourceVersion: '4691358'
    uid: 5b04eafe-6d6d-4123-ac92-16a78c183c45
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 20Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-mailbox-3
      namespace: tenants
      uid: 52501b08-a9ad-4043-b76a-58a916582ab9
    csi:
      driver: linodebs.csi.linode.com
      volumeHandle: vol-0714b1604bdd60aef
    persistentVolumeReclaimPolicy: Delete
    storageClassName: linode-block-storage
    volumeMode: Filesystem
  status:
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata:
    creationTimestamp: '2026-05-03T09:40:00Z'
    name: csi-8173e33bd4ff0cd5689a1ab43ce66c313b81ffed552c684999ca163eda9bbde3
    resourceVersion: '8580064'
    uid: aec5615a-e077-4bd5-b769-060a6c5a9efe
  spec:
    attacher: linodebs.csi.linode.com
    nodeName: lke7312-pool-a4f1
    source:
      persistentVolumeName: pvc-52501b08-a9ad-4043-b76a-58a916582ab9
  status:
    attached: true
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: mailbox
      statefulset.kubernetes.io/pod-name: mailbox-3
    name: mailbox-3
    namespace: tenants
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: mailbox
      uid: 6982be78-d82e-4a47-9f4e-c717532b4fc9
    resourceVersion: '2932527'
    uid: 71417ecf-6923-4348-8759-a50f32a949b8
  spec:
    containers:
    - image: registry.example.com/mailbox:3.2.0
      name: mailbox
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
      volumeMounts:
      - mountPath: /data
        name: data
    hostname: mailbox-3
    nodeName: lke7312-pool-a4f1
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    subdomain: mailbox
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
        claimName: data-mailbox-3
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
        cpu: 100m
        memory: 256Mi
      image: registry.example.com/mailbox:3.2.0
      name: mailbox
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.11
    phase: Running
    podIP: 10.244.0.5
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: 'yes'
      pv.kubernetes.io/bound-by-controller: 'yes'
      volume.beta.kubernetes.io/storage-provisioner: linodebs.csi.linode.com
      volume.kubernetes.io/storage-provisioner: linodebs.csi.linode.com
    creationTimestamp: '2026-05-03T09:40:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    name: data-mailbox-4
    namespace: tenants
    resourceVersion: '7225025'
    uid: 57cac863-510b-4cb5-a455-de602f7a376a
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 20Gi
    storageClassName: linode-block-storage
    volumeMode: Filesystem
    volumeName: pvc-57cac863-510b-4cb5-a455-de602f7a376a
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 20Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: linodebs.csi.linode.com
    creationTimestamp: '2026-05-03T09:40:00Z'
    name: pvc-57cac863-510b-4cb5-a455-de602f7a376a
    resourceVersion: '5961726'
    uid: b114dede-00ab-432d-a147-4ade5964b945
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 20Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-mailbox-4
      namespace: tenants
      uid: 57cac863-510b-4cb5-a455-de602f7a376a
    csi:
      driver: linodebs.csi.linode.com
      volumeHandle: vol-0e63998d54f4d40e5
    persistentVolumeReclaimPolicy: Delete
    storageClassName: linode-block-storage
    volumeMode: Filesystem
  status:
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata:
    creationTimestamp: '2026-05-03T09:40:00Z'
    name: csi-c833df03092c75b187dbee3b5012b02afd87326f5fc2d90093184cc58a1b3543
    resourceVersion: '835562'
    uid: 401c66e8-bc8c-497b-bd5d-dd0beac0a6bd
  spec:
    attacher: linodebs.csi.linode.com
    nodeName: lke7312-pool-a4f1
    source:
      persistentVolumeName: pvc-57cac863-510b-4cb5-a455-de602f7a376a
  status:
    attached: true
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: mailbox
      statefulset.kubernetes.io/pod-name: mailbox-4
    name: mailbox-4
    namespace: tenants
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: mailbox
      uid: 6982be78-d82e-4a47-9f4e-c717532b4fc9
    resourceVersion: '3770583'
    uid: 56766072-f6d1-4258-b84e-9c58ac65ec9d
  spec:
    containers:
    - image: registry.example.com/mailbox:3.2.0
      name: mailbox
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
      volumeMounts:
      - mountPath: /data
        name: data
    hostname: mailbox-4
    nodeName: lke7312-pool-a4f1
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    subdomain: mailbox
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
        claimName: data-mailbox-4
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
        cpu: 100m
        memory: 256Mi
      image: registry.example.com/mailbox:3.2.0
      name: mailbox
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.11
    phase: Running
    podIP: 10.244.0.6
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: 'yes'
      pv.kubernetes.io/bound-by-controller: 'yes'
      volume.beta.kubernetes.io/storage-provisioner: linodebs.csi.linode.com
      volume.kubernetes.io/storage-provisioner: linodebs.csi.linode.com
    creationTimestamp: '2026-05-03T09:40:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    name: data-mailbox-5
    namespace: tenants
    resourceVersion: '5051528'
    uid: 656bf638-fd71-4460-bdf0-c6b2e329c95b
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 20Gi
    storageClassName: linode-block-storage
    volumeMode: Filesystem
    volumeName: pvc-656bf638-fd71-4460-bdf0-c6b2e329c95b
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 20Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: linodebs.csi.linode.com
    creationTimestamp: '2026-05-03T09:40:00Z'
    name: pvc-656bf638-fd71-4460-bdf0-c6b2e329c95b
    resourceVersion: '1509075'
    uid: 3b291640-1c29-4325-a096-e540101920aa
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 20Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-mailbox-5
      namespace: tenants
      uid: 656bf638-fd71-4460-bdf0-c6b2e329c95b
    csi:
      driver: linodebs.csi.linode.com
      volumeHandle: vol-0c630493d43635121
    persistentVolumeReclaimPolicy: Delete
    storageClassName: linode-block-storage
    volumeMode: Filesystem
  status:
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata:
    creationTimestamp: '2026-05-03T09:40:00Z'
    name: csi-5230057e66b333291975ca599daa8a2fb29a0a6360a9cd32ae22d13637be24bc
    resourceVersion: '946858'
    uid: 0dfd3802-d007-4d0f-9484-48ff1ac6306b
  spec:
    attacher: linodebs.csi.linode.com
    nodeName: lke7312-pool-a4f1
    source:
      persistentVolumeName: pvc-656bf638-fd71-4460-bdf0-c6b2e329c95b
  status:
    attached: true
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: mailbox
      statefulset.kubernetes.io/pod-name: mailbox-5
    name: mailbox-5
    namespace: tenants
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: mailbox
      uid: 6982be78-d82e-4a47-9f4e-c717532b4fc9
    resourceVersion: '7058418'
    uid: 58d4e45b-efc4-4aad-b7d1-24f11261546c
  spec:
    containers:
    - image: registry.example.com/mailbox:3.2.0
      name: mailbox
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
      volumeMounts:
      - mountPath: /data
        name: data
    hostname: mailbox-5
    nodeName: lke7312-pool-a4f1
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    subdomain: mailbox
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
        claimName: data-mailbox-5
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
        cpu: 100m
        memory: 256Mi
      image: registry.example.com/mailbox:3.2.0
      name: mailbox
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.11
    phase: Running
    podIP: 10.244.0.7
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: 'yes'
      pv.kubernetes.io/bound-by-controller: 'yes'
      volume.beta.kubernetes.io/storage-provisioner: linodebs.csi.linode.com
      volume.kubernetes.io/storage-provisioner: linodebs.csi.linode.com
    creationTimestamp: '2026-05-03T09:40:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    name: data-mailbox-6
    namespace: tenants
    resourceVersion: '7499624'
    uid: c50a39b3-a387-40e8-a942-1757def853a3
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 20Gi
    storageClassName: linode-block-storage
    volumeMode: Filesystem
    volumeName: pvc-c50a39b3-a387-40e8-a942-1757def853a3
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 20Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: linodebs.csi.linode.com
    creationTimestamp: '2026-05-03T09:40:00Z'
    name: pvc-c50a39b3-a387-40e8-a942-1757def853a3
    resourceVersion: '8368744'
    uid: 946f2356-adc3-4c57-8d42-a23bd470e678
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 20Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-mailbox-6
      namespace: tenants
      uid: c50a39b3-a387-40e8-a942-1757def853a3
    csi:
      driver: linodebs.csi.linode.com
      volumeHandle: vol-0b949599ef7318320
    persistentVolumeReclaimPolicy: Delete
    storageClassName: linode-block-storage
    volumeMode: Filesystem
  status:
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata:
    creationTimestamp: '2026-05-03T09:40:00Z'
    name: csi-6e80ad8c7c7b8355a7eddc896689f1d2c1301efef52e0f81ed6d3cc6337b6e57
    resourceVersion: '6996360'
    uid: b75902f9-99c7-4ea3-8b82-11d0a509b0e4
  spec:
    attacher: linodebs.csi.linode.com
    nodeName: lke7312-pool-a4f1
    source:
      persistentVolumeName: pvc-c50a39b3-a387-40e8-a942-1757def853a3
  status:
    attached: true
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: mailbox
      statefulset.kubernetes.io/pod-name: mailbox-6
    name: mailbox-6
    namespace: tenants
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: mailbox
      uid: 6982be78-d82e-4a47-9f4e-c717532b4fc9
    resourceVersion: '7663817'
    uid: 896cdaac-83ae-4ec6-a34f-e3124051b6cb
  spec:
    containers:
    - image: registry.example.com/mailbox:3.2.0
      name: mailbox
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
      volumeMounts:
      - mountPath: /data
        name: data
    hostname: mailbox-6
    nodeName: lke7312-pool-a4f1
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    subdomain: mailbox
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
        claimName: data-mailbox-6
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
        cpu: 100m
        memory: 256Mi
      image: registry.example.com/mailbox:3.2.0
      name: mailbox
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.11
    phase: Running
    podIP: 10.244.0.8
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: 'yes'
      pv.kubernetes.io/bound-by-controller: 'yes'
      volume.beta.kubernetes.io/storage-provisioner: linodebs.csi.linode.com
      volume.kubernetes.io/storage-provisioner: linodebs.csi.linode.com
    creationTimestamp: '2026-05-12T08:56:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    name: data-mailbox-7
    namespace: tenants
    resourceVersion: '3726477'
    uid: 1dd830af-f176-4e0f-9564-a5a75098fc45
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 20Gi
    storageClassName: linode-block-storage
    volumeMode: Filesystem
    volumeName: pvc-1dd830af-f176-4e0f-9564-a5a75098fc45
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 20Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: linodebs.csi.linode.com
    creationTimestamp: '2026-05-12T08:56:00Z'
    name: pvc-1dd830af-f176-4e0f-9564-a5a75098fc45
    resourceVersion: '1836130'
    uid: 4c559a31-bd7a-4ac4-94a5-184213d10f1e
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 20Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-mailbox-7
      namespace: tenants
      uid: 1dd830af-f176-4e0f-9564-a5a75098fc45
    csi:
      driver: linodebs.csi.linode.com
      volumeHandle: vol-0181d8806ca996ec9
    persistentVolumeReclaimPolicy: Delete
    storageClassName: linode-block-storage
    volumeMode: Filesystem
  status:
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata:
    creationTimestamp: '2026-05-12T08:56:30Z'
    name: csi-a8fc49607f474f378e6da6557aeb751aad65a21bde933be16572b1f7a7398517
    resourceVersion: '1057543'
    uid: bc15a7f3-7180-4a01-aa38-dee912c46b31
  spec:
    attacher: linodebs.csi.linode.com
    nodeName: lke7312-pool-a4f1
    source:
      persistentVolumeName: pvc-1dd830af-f176-4e0f-9564-a5a75098fc45
  status:
    attachError:
      message: 'rpc error: code = ResourceExhausted desc = max number of volumes (8) already attached to instance'
      time: '2026-05-12T09:39:00Z'
    attached: false
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-12T08:56:30Z'
    labels:
      app: mailbox
      statefulset.kubernetes.io/pod-name: mailbox-7
    name: mailbox-7
    namespace: tenants
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: mailbox
      uid: 6982be78-d82e-4a47-9f4e-c717532b4fc9
    resourceVersion: '384614'
    uid: 1336260b-1631-4bc7-b989-b7879635c9cb
  spec:
    containers:
    - image: registry.example.com/mailbox:3.2.0
      name: mailbox
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
      volumeMounts:
      - mountPath: /data
        name: data
    hostname: mailbox-7
    nodeName: lke7312-pool-a4f1
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    subdomain: mailbox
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
        claimName: data-mailbox-7
  status:
    conditions:
    - lastTransitionTime: '2026-05-12T08:56:30Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-05-12T08:56:30Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-05-12T08:56:30Z'
      message: 'containers with unready status: [mailbox]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-05-12T08:56:30Z'
      message: 'containers with unready status: [mailbox]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-05-12T08:56:30Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/mailbox:3.2.0
      name: mailbox
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
    hostIP: 10.20.0.11
    phase: Pending
    qosClass: Burstable
    startTime: '2026-05-12T08:56:30Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-12T08:56:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mailbox-7
    namespace: tenants
    uid: 1336260b-1631-4bc7-b989-b7879635c9cb
  kind: Event
  lastTimestamp: '2026-05-12T08:56:30Z'
  message: Successfully assigned tenants/mailbox-7 to lke7312-pool-a4f1
  metadata:
    creationTimestamp: '2026-05-12T08:56:30Z'
    name: mailbox-7.18a71a742b505e37
    namespace: tenants
    resourceVersion: '147967'
    uid: 7c82a47b-3bbb-458a-857f-6f1be8ecb76e
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 29
  firstTimestamp: '2026-05-12T08:57:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mailbox-7
    namespace: tenants
    uid: 1336260b-1631-4bc7-b989-b7879635c9cb
  kind: Event
  lastTimestamp: '2026-05-12T09:39:00Z'
  message: 'AttachVolume.Attach failed for volume "pvc-1dd830af-f176-4e0f-9564-a5a75098fc45" : rpc error: code = ResourceExhausted desc = max number of volumes (8) already attached to instance'
  metadata:
    creationTimestamp: '2026-05-12T08:57:00Z'
    name: mailbox-7.18a26d5ff230f358
    namespace: tenants
    resourceVersion: '4724596'
    uid: 7f3501b9-91d4-4f69-a804-d416cb448f2a
  reason: FailedAttachVolume
  source:
    component: attachdetach-controller
  type: Warning
kind: List
metadata:
  resourceVersion: ''
