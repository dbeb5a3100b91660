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
      kubernetes.io/hostname: lab-1
      kubernetes.io/os: linux
      topology.hostpath.csi/node: lab-1
    name: lab-1
    resourceVersion: '1255311'
    uid: df151230-226a-4acd-9448-23b1e36cddf6
  spec:
    podCIDR: 10.244.0.0/24
    podCIDRs:
    - 10.244.0.0/24
  status:
    addresses:
    - address: 10.20.0.11
      type: InternalIP
    - address: lab-1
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
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      volumes.kubernetes.io/controller-managed-attach-detach: 'true'
    creationTimestamp: '2026-04-02T09:40:00Z'
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: lab-2
      kubernetes.io/os: linux
      topology.hostpath.csi/node: lab-2
    name: lab-2
    resourceVersion: '3342032'
    uid: 4b7edb68-8617-4cb4-9a47-79c80d6b0f8d
  spec:
    podCIDR: 10.244.1.0/24
    podCIDRs:
    - 10.244.1.0/24
  status:
    addresses:
    - address: 10.20.0.12
      type: InternalIP
    - address: lab-2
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
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2026-04-12T09:40:00Z'
    labels:
      app: kube-proxy
    name: kube-proxy
    namespace: kube-system
    resourceVersion: '2979662'
    uid: e69b8e79-a004-461c-be82-afc182c08700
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
    name: kube-proxy-4jwsj
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: e69b8e79-a004-461c-be82-afc182c08700
    resourceVersion: '1532646'
    uid: 88523088-40df-494b-a887-ea4e9592a853
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - lab-1
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: lab-1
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
    name: kube-proxy-7qsvv
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: e69b8e79-a004-461c-be82-afc182c08700
    resourceVersion: '1869097'
    uid: de458957-696c-4757-bf24-4ce4d4d3459c
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - lab-2
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: lab-2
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
    name: hostpath.csi.k8s.io
    resourceVersion: '9392630'
    uid: 1cebc00f-33c0-4a63-babf-43714cd80cac
  spec:
    attachRequired: false
    podInfoOnMount: false
    storageCapacity: false
    volumeLifecycleModes:
    - Persistent
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata:
    creationTimestamp: '2026-04-02T09:40:00Z'
    name: lab-1
    resourceVersion: '5840187'
    uid: 6d75fd91-c46a-42ac-93cc-4ba6b1339ddf
  spec:
    drivers:
    - name: hostpath.csi.k8s.io
      nodeID: lab-1
      topologyKeys:
      - topology.hostpath.csi/node
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata:
    creationTimestamp: '2026-04-02T09:40:00Z'
    name: lab-2
    resourceVersion: '6937277'
    uid: a91932b9-a37c-4b5e-825e-1843b2ad567b
  spec:
    drivers:
    - name: hostpath.csi.k8s.io
      nodeID: lab-2
      topologyKeys:
      - topology.hostpath.csi/node
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2026-04-12T09:40:00Z'
    labels:
      app: csi-hostpathplugin
    name: csi-hostpathplugin
    namespace: kube-system
    resourceVersion: '1872227'
    uid: 9e6949a5-ac83-4a9a-bc9c-f5d25f0455c5
  spec:
    selector:
      matchLabels:
        app: csi-hostpathplugin
    template:
      metadata:
        labels:
          app: csi-hostpathplugin
      spec:
        containers:
        - image: registry.k8s.io/sig-storage/hostpathplugin:v1.17.0
          name: csi-hostpathplugin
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
      app: csi-hostpathplugin
    name: csi-hostpathplugin-2xwgx
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: csi-hostpathplugin
      uid: 9e6949a5-ac83-4a9a-bc9c-f5d25f0455c5
    resourceVersion: '2378281'
    uid: 17234019-e107-4726-8a2b-2b9971f8d5e2
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - lab-1
    containers:
    - image: registry.k8s.io/sig-storage/hostpathplugin:v1.17.0
      name: csi-hostpathplugin
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: false
    nodeName: lab-1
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
      image: registry.k8s.io/sig-storage/hostpathplugin:v1.17.0
      name: csi-hostpathplugin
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
      app: csi-hostpathplugin
    name: csi-hostpathplugin-dqmzs
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: csi-hostpathplugin
      uid: 9e6949a5-ac83-4a9a-bc9c-f5d25f0455c5
    resourceVersion: '9040556'
    uid: 49647fbb-57af-4a75-a3d5-8a61b6519d60
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - lab-2
    containers:
    - image: registry.k8s.io/sig-storage/hostpathplugin:v1.17.0
      name: csi-hostpathplugin
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: false
    nodeName: lab-2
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
      image: registry.k8s.io/sig-storage/hostpathplugin:v1.17.0
      name: csi-hostpathplugin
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
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: snapshot-controller
    name: snapshot-controller
    namespace: kube-system
    resourceVersion: '6577892'
    uid: 3204e621-b785-4bb9-9b6c-0494d439a335
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: snapshot-controller
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: snapshot-controller
      spec:
        containers:
        - image: registry.k8s.io/sig-storage/snapshot-controller:v8.2.0
          name: snapshot-controller
          resources:
            requests:
              cpu: 20m
              memory: 64Mi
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
      app: snapshot-controller
      pod-template-hash: h4gpmv5flh
    name: snapshot-controller-h4gpmv5flh
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: snapshot-controller
      uid: 3204e621-b785-4bb9-9b6c-0494d439a335
    resourceVersion: '6451545'
    uid: 5e6efbf3-1e76-4bbe-b067-b00496cc0614
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: snapshot-controller
        pod-template-hash: h4gpmv5flh
    template:
      metadata:
        labels:
          app: snapshot-controller
          pod-template-hash: h4gpmv5flh
      spec:
        containers:
        - image: registry.k8s.io/sig-storage/snapshot-controller:v8.2.0
          name: snapshot-controller
          resources:
            requests:
              cpu: 20m
              memory: 64Mi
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
      app: snapshot-controller
      pod-template-hash: h4gpmv5flh
    name: snapshot-controller-h4gpmv5flh-9gg4q
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: snapshot-controller-h4gpmv5flh
      uid: 5e6efbf3-1e76-4bbe-b067-b00496cc0614
    resourceVersion: '6210262'
    uid: 4b1cbbfe-a1d0-4287-95a0-9d8a20d81286
  spec:
    containers:
    - image: registry.k8s.io/sig-storage/snapshot-controller:v8.2.0
      name: snapshot-controller
      resources:
        requests:
          cpu: 20m
          memory: 64Mi
    nodeName: lab-1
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
        cpu: 20m
        memory: 64Mi
      image: registry.k8s.io/sig-storage/snapshot-controller:v8.2.0
      name: snapshot-controller
      ready: true
      resources:
        requests:
          cpu: 20m
          memory: 64Mi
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
    name: csi-hostpath-sc
    resourceVersion: '4982700'
    uid: dbc77181-734b-4ffb-b0e4-a8294e6a4b93
  provisioner: hostpath.csi.k8s.io
  reclaimPolicy: Delete
  volumeBindingMode: Immediate
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: 'yes'
      pv.kubernetes.io/bound-by-controller: 'yes'
      volume.beta.kubernetes.io/storage-provisioner: hostpath.csi.k8s.io
      volume.kubernetes.io/storage-provisioner: hostpath.csi.k8s.io
    creationTimestamp: '2026-05-03T09:40:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    name: ledger-data
    namespace: billing
    resourceVersion: '5432206'
    uid: 79fa2474-061b-4041-983d-9a77f720c0e5
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 12Gi
    storageClassName: csi-hostpath-sc
    volumeMode: Filesystem
    volumeName: pvc-79fa2474-061b-4041-983d-9a77f720c0e5
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 12Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: hostpath.csi.k8s.io
    creationTimestamp: '2026-05-03T09:40:00Z'
    name: pvc-79fa2474-061b-4041-983d-9a77f720c0e5
    resourceVersion: '9562490'
    uid: 05cae9c4-ef23-453d-861d-b026cea85c1e
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 12Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: ledger-data
      namespace: billing
      uid: 79fa2474-061b-4041-983d-9a77f720c0e5
    csi:
      driver: hostpath.csi.k8s.io
      volumeHandle: vol-0ba2ab6ef0ea16ddd
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.hostpath.csi/node
            operator: In
            values:
            - lab-1
    persistentVolumeReclaimPolicy: Delete
    storageClassName: csi-hostpath-sc
    volumeMode: Filesystem
  status:
    phase: Bound
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: ledger
    name: ledger
    namespace: billing
    resourceVersion: '6823092'
    uid: 8c9c4ab3-6ebe-41a4-bf3b-dcc57ac00960
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: ledger
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: ledger
      spec:
        containers:
        - image: registry.example.com/ledger:3.2.0
          name: ledger
          resources:
            requests:
              cpu: 250m
              memory: 512Mi
          volumeMounts:
          - mountPath: /data
            name: data
        restartPolicy: Always
        schedulerName: default-scheduler
        volumes:
        - name: data
          persistentVolumeClaim:
            claimName: ledger-data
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
      app: ledger
      pod-template-hash: k4rj7kl4gj
    name: ledger-k4rj7kl4gj
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: ledger
      uid: 8c9c4ab3-6ebe-41a4-bf3b-dcc57ac00960
    resourceVersion: '3774303'
    uid: 194fd010-12b8-44c2-927d-5f0fa822c43b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: ledger
        pod-template-hash: k4rj7kl4gj
    template:
      metadata:
        labels:
          app: ledger
          pod-template-hash: k4rj7kl4gj
      spec:
        containers:
        - image: registry.example.com/ledger:3.2.0
          name: ledger
          resources:
            requests:
              cpu: 250m
              memory: 512Mi
          volumeMounts:
          - mountPath: /data
            name: data
        restartPolicy: Always
        schedulerName: default-scheduler
        volumes:
        - name: data
          persistentVolumeClaim:
            claimName: ledger-data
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
      app: ledger
      pod-template-hash: k4rj7kl4gj
    name: ledger-k4rj7kl4gj-5f9wt
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ledger-k4rj7kl4gj
      uid: 194fd010-12b8-44c2-927d-5f0fa822c43b
    resourceVersion: '3148193'
    uid: 836e63ef-9f33-4718-bb68-936926e111c7
  spec:
    containers:
    - image: registry.example.com/ledger:3.2.0
      name: ledger
      resources:
        requests:
          cpu: 250m
          memory: 512Mi
      volumeMounts:
      - mountPath: /data
        name: data
    nodeName: lab-1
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
        claimName: ledger-data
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
        cpu: 250m
        memory: 512Mi
      image: registry.example.com/ledger:3.2.0
      name: ledger
      ready: true
      resources:
        requests:
          cpu: 250m
          memory: 512Mi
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
- apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  metadata:
    creationTimestamp: '2026-05-12T08:53:00Z'
    name: ledger-before-upgrade
    namespace: billing
    resourceVersion: '1823063'
    uid: 36fba5a9-47d1-4684-9652-d5e29be11a93
  spec:
    source:
      persistentVolumeClaimName: ledger-data
    volumeSnapshotClassName: nightly-snaps
  status:
    error:
      message: Failed to get snapshot class with error volumesnapshotclass.snapshot.storage.k8s.io "nightly-snaps" not found
      time: '2026-05-12T08:53:00Z'
    readyToUse: false
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-12T08:53:00Z'
  involvedObject:
    apiVersion: snapshot.storage.k8s.io/v1
    kind: VolumeSnapshot
    name: ledger-before-upgrade
    namespace: billing
    uid: 36fba5a9-47d1-4684-9652-d5e29be11a93
  kind: Event
  lastTimestamp: '2026-05-12T08:53:00Z'
  message: Failed to get snapshot class with error volumesnapshotclass.snapshot.storage.k8s.io "nightly-snaps" not found
  metadata:
    creationTimestamp: '2026-05-12T08:53:00Z'
    name: ledger-before-upgrade.18a9ebe118fd15b7
    namespace: billing
    resourceVersion: '7238888'
    uid: f57f30db-568a-46a5-99d2-21136a893159
  reason: GetSnapshotClassFailed
  source:
    component: snapshot-controller
  type: Warning
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      volume.beta.kubernetes.io/storage-provisioner: hostpath.csi.k8s.io
      volume.kubernetes.io/storage-provisioner: hostpath.csi.k8s.io
    creationTimestamp: '2026-05-12T08:59:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    name: ledger-copy
    namespace: billing
    resourceVersion: '9228371'
    uid: ea002768-2a53-4fab-9155-8cdbd91f6982
  spec:
    accessModes:
    - ReadWriteOnce
    dataSource:
      apiGroup: snapshot.storage.k8s.io
      kind: VolumeSnapshot
      name: ledger-before-upgrade
    dataSourceRef:
      apiGroup: snapshot.storage.k8s.io
      kind: VolumeSnapshot
      name: ledger-before-upgrade
    resources:
      requests:
        storage: 12Gi
    storageClassName: csi-hostpath-sc
    volumeMode: Filesystem
  status:
    phase: Pending
- apiVersion: v1
  count: 164
  firstTimestamp: '2026-05-12T08:59:00Z'
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: ledger-copy
    namespace: billing
    uid: ea002768-2a53-4fab-9155-8cdbd91f6982
  kind: Event
  lastTimestamp: '2026-05-12T09:39:48Z'
  message: Waiting for a volume to be created either by the external provisioner 'hostpath.csi.k8s.io' or manually by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered.
  metadata:
    creationTimestamp: '2026-05-12T08:59:00Z'
    name: ledger-copy.18addd61558fee8f
    namespace: billing
    resourceVersion: '3112221'
    uid: 0c7d2179-67ed-4513-a8e0-386411be5c2e
  reason: ExternalProvisioning
  source:
    component: persistentvolume-controller
  type: Normal
- apiVersion: v1
  count: 16
  firstTimestamp: '2026-05-12T08:59:00Z'
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: ledger-copy
    namespace: billing
    uid: ea002768-2a53-4fab-9155-8cdbd91f6982
  kind: Event
  lastTimestamp: '2026-05-12T09:38:00Z'
  message: 'failed to provision volume with StorageClass "csi-hostpath-sc": error getting handle for DataSource Type VolumeSnapshot by Name ledger-before-upgrade: snapshot ledger-before-upgrade is not Ready'
  metadata:
    creationTimestamp: '2026-05-12T08:59:00Z'
    name: ledger-copy.18a380becf87f044
    namespace: billing
    resourceVersion: '759540'
    uid: 428a1fe0-5cad-4b98-8f79-9cc4d4bbe77b
  reason: ProvisioningFailed
  source:
    component: hostpath.csi.k8s.io_lab-1_5148f0c1-86a8-47c5-b173-d33841622a16
  type: Warning
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-12T08:59:00Z'
    labels:
      app: ledger-rehearsal
    name: ledger-rehearsal
    namespace: billing
    resourceVersion: '1346081'
    uid: 933df442-5685-43b5-862b-e51c31198b75
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: ledger-rehearsal
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: ledger-rehearsal
      spec:
        containers:
        - image: registry.example.com/ledger:3.2.0
          name: ledger
          resources:
            requests:
              cpu: 250m
              memory: 512Mi
          volumeMounts:
          - mountPath: /data
            name: data
        restartPolicy: Always
        schedulerName: default-scheduler
        volumes:
        - name: data
          persistentVolumeClaim:
            claimName: ledger-copy
  status:
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-12T08:59:00Z'
    labels:
      app: ledger-rehearsal
      pod-template-hash: nxbr789pfp
    name: ledger-rehearsal-nxbr789pfp
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: ledger-rehearsal
      uid: 933df442-5685-43b5-862b-e51c31198b75
    resourceVersion: '2958525'
    uid: 752f477a-d929-4268-93f6-aabbc9c5d174
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: ledger-rehearsal
        pod-template-hash: nxbr789pfp
    template:
      metadata:
        labels:
          app: ledger-rehearsal
          pod-template-hash: nxbr789pfp
      spec:
        containers:
        - image: registry.example.com/ledger:3.2.0
          name: ledger
          resources:
            requests:
              cpu: 250m
              memory: 512Mi
          volumeMounts:
          - mountPath: /data
            name: data
        restartPolicy: Always
        schedulerName: default-scheduler
        volumes:
        - name: data
          persistentVolumeClaim:
            claimName: ledger-copy
  status:
    observedGeneration: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-12T08:59:00Z'
    labels:
      app: ledger-rehearsal
      pod-template-hash: nxbr789pfp
    name: ledger-rehearsal-nxbr789pfp-8cdw6
    namespace: billing
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ledger-rehearsal-nxbr789pfp
      uid: 752f477a-d929-4268-93f6-aabbc9c5d174
    resourceVersion: '6528789'
    uid: a00f422b-fd20-4519-92dc-e99832d2747c
  spec:
    containers:
    - image: registry.example.com/ledger:3.2.0
      name: ledger
      resources:
        requests:
          cpu: 250m
          memory: 512Mi
      volumeMounts:
      - mountPath: /data
        name: data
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
        claimName: ledger-copy
  status:
    conditions:
    - lastTransitionTime: '2026-05-12T08:59:00Z'
      message: '0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims. preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  count: 10
  firstTimestamp: '2026-05-12T08:59:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ledger-rehearsal-nxbr789pfp-8cdw6
    namespace: billing
    uid: a00f422b-fd20-4519-92dc-e99832d2747c
  kind: Event
  lastTimestamp: '2026-05-12T09:39:00Z'
  message: '0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims. preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: '2026-05-12T08:59:00Z'
    name: ledger-rehearsal-nxbr789pfp-8cdw6.18afdf33d8407b00
    namespace: billing
    resourceVersion: '4831565'
    uid: 36e593aa-3183-4871-a2c8-9c6e810022d3
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata:
  resourceVersion: ''
