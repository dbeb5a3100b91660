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
      kubernetes.io/hostname: rack-a1
      kubernetes.io/os: linux
    name: rack-a1
    resourceVersion: '9333668'
    uid: b1cb1816-7d85-457c-9f32-2a1422d00e17
  spec:
    podCIDR: 10.244.0.0/24
    podCIDRs:
    - 10.244.0.0/24
  status:
    addresses:
    - address: 10.20.0.11
      type: InternalIP
    - address: rack-a1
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
      kubernetes.io/hostname: rack-a2
      kubernetes.io/os: linux
    name: rack-a2
    resourceVersion: '5867099'
    uid: eca05990-5bb7-4b0f-98d9-015b0725460b
  spec:
    podCIDR: 10.244.1.0/24
    podCIDRs:
    - 10.244.1.0/24
  status:
    addresses:
    - address: 10.20.0.12
      type: InternalIP
    - address: rack-a2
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
    resourceVersion: '5135345'
    uid: 0c6e3438-c63b-45a9-8e9c-02e4aafbe062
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
    name: kube-proxy-brm5n
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 0c6e3438-c63b-45a9-8e9c-02e4aafbe062
    resourceVersion: '9136585'
    uid: b3995201-dde5-4f64-b9a5-1b5ff3c18c1b
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - rack-a1
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: rack-a1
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
    name: kube-proxy-mh5hc
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 0c6e3438-c63b-45a9-8e9c-02e4aafbe062
    resourceVersion: '6374376'
    uid: 8157e056-d496-4b4d-a48e-224b8a1e6f91
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - rack-a2
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: rack-a2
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
    name: smb.csi.k8s.io
    resourceVersion: '3925743'
    uid: 1a306ce2-9f4a-4d58-afb7-fb492f5fca05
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
    name: rack-a1
    resourceVersion: '368362'
    uid: f387583b-db4b-4019-9184-df294669d272
  spec:
    drivers:
    - name: smb.csi.k8s.io
      nodeID: rack-a1
      topologyKeys: null
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata:
    creationTimestamp: '2026-04-02T09:40:00Z'
    name: rack-a2
    resourceVersion: '177390'
    uid: 1900011f-20c1-47c3-a333-08a8c7209ded
  spec:
    drivers:
    - name: smb.csi.k8s.io
      nodeID: rack-a2
      topologyKeys: null
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2026-04-12T09:40:00Z'
    labels:
      app: csi-smb-node
    name: csi-smb-node
    namespace: kube-system
    resourceVersion: '2654730'
    uid: 1f5f1573-3e36-43ab-81be-5112f6c70655
  spec:
    selector:
      matchLabels:
        app: csi-smb-node
    template:
      metadata:
        labels:
          app: csi-smb-node
      spec:
        containers:
        - image: registry.k8s.io/sig-storage/smbplugin:v1.18.0
          name: csi-smb-node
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
      app: csi-smb-node
    name: csi-smb-node-tflt9
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: csi-smb-node
      uid: 1f5f1573-3e36-43ab-81be-5112f6c70655
    resourceVersion: '9221742'
    uid: f5dcef05-2167-4320-8c00-f1ff6c1868f0
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - rack-a1
    containers:
    - image: registry.k8s.io/sig-storage/smbplugin:v1.18.0
      name: csi-smb-node
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: rack-a1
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
      image: registry.k8s.io/sig-storage/smbplugin:v1.18.0
      name: csi-smb-node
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
      app: csi-smb-node
    name: csi-smb-node-f9kf6
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: csi-smb-node
      uid: 1f5f1573-3e36-43ab-81be-5112f6c70655
    resourceVersion: '1777077'
    uid: 5147816b-3b70-40a0-b8d0-b6042124e839
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - rack-a2
    containers:
    - image: registry.k8s.io/sig-storage/smbplugin:v1.18.0
      name: csi-smb-node
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: rack-a2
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
      image: registry.k8s.io/sig-storage/smbplugin:v1.18.0
      name: csi-smb-node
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
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: csi-smb-controller
    name: csi-smb-controller
    namespace: kube-system
    resourceVersion: '9374232'
    uid: 58408d39-c220-4e5b-9089-b2049df51f11
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: csi-smb-controller
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: csi-smb-controller
      spec:
        containers:
        - image: registry.k8s.io/sig-storage/smbplugin:v1.18.0
          name: csi-smb-controller
          resources:
            requests:
              cpu: 30m
              memory: 60Mi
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
      app: csi-smb-controller
      pod-template-hash: pxwnjlpjv4
    name: csi-smb-controller-pxwnjlpjv4
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: csi-smb-controller
      uid: 58408d39-c220-4e5b-9089-b2049df51f11
    resourceVersion: '5186261'
    uid: b7916378-8103-4405-9035-bf9635d1990a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: csi-smb-controller
        pod-template-hash: pxwnjlpjv4
    template:
      metadata:
        labels:
          app: csi-smb-controller
          pod-template-hash: pxwnjlpjv4
      spec:
        containers:
        - image: registry.k8s.io/sig-storage/smbplugin:v1.18.0
          name: csi-smb-controller
          resources:
            requests:
              cpu: 30m
              memory: 60Mi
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
      app: csi-smb-controller
      pod-template-hash: pxwnjlpjv4
    name: csi-smb-controller-pxwnjlpjv4-xnrdz
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: csi-smb-controller-pxwnjlpjv4
      uid: b7916378-8103-4405-9035-bf9635d1990a
    resourceVersion: '4270517'
    uid: f4e029cb-9e39-44fb-a224-f1eaacaff851
  spec:
    containers:
    - image: registry.k8s.io/sig-storage/smbplugin:v1.18.0
      name: csi-smb-controller
      resources:
        requests:
          cpu: 30m
          memory: 60Mi
    nodeName: rack-a1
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
        cpu: 30m
        memory: 60Mi
      image: registry.k8s.io/sig-storage/smbplugin:v1.18.0
      name: csi-smb-controller
      ready: true
      resources:
        requests:
          cpu: 30m
          memory: 60Mi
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
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: '2026-04-12T09:40:00Z'
    name: office-share
    resourceVersion: '4794846'
    uid: ddfd419c-fc49-4243-b41b-9eec8c309769
  parameters:
    source: //files.example.com/k8s
  provisioner: smb.csi.k8s.io
  reclaimPolicy: Retain
  volumeBindingMode: Immediate
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: smb.csi.k8s.io
    creationTimestamp: '2026-04-17T09:40:00Z'
    name: pvc-139f377e-9ff4-4892-8121-730c9f7e26fb
    resourceVersion: '809096'
    uid: 40b54727-0c93-48d9-8a43-537c4322e8cb
  spec:
    accessModes:
    - ReadWriteMany
    capacity:
      storage: 200Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: scan-archive
      namespace: records
      uid: 139f377e-9ff4-4892-8121-730c9f7e26fb
    csi:
      driver: smb.csi.k8s.io
      volumeHandle: files.example.com/k8s#pvc-139f377e-9ff4-4892-8121-730c9f7e26fb##
    persistentVolumeReclaimPolicy: Retain
    storageClassName: office-share
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: '2026-05-12T08:29:00Z'
    phase: Released
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: '2026-05-12T08:48:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    name: scan-archive
    namespace: records
    resourceVersion: '3642732'
    uid: bdbdba78-d354-4a8e-abaf-62ff19cabc7e
  spec:
    accessModes:
    - ReadWriteMany
    resources:
      requests:
        storage: 200Gi
    storageClassName: office-share
    volumeMode: Filesystem
    volumeName: pvc-139f377e-9ff4-4892-8121-730c9f7e26fb
  status:
    phase: Pending
- apiVersion: v1
  count: 208
  firstTimestamp: '2026-05-12T08:48:00Z'
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: scan-archive
    namespace: records
    uid: bdbdba78-d354-4a8e-abaf-62ff19cabc7e
  kind: Event
  lastTimestamp: '2026-05-12T09:39:48Z'
  message: volume "pvc-139f377e-9ff4-4892-8121-730c9f7e26fb" already bound to a different claim.
  metadata:
    creationTimestamp: '2026-05-12T08:48:00Z'
    name: scan-archive.18a7d3f281041cf1
    namespace: records
    resourceVersion: '4694247'
    uid: 0f83622d-5261-49f2-9672-766128c6ce8e
  reason: FailedBinding
  source:
    component: persistentvolume-controller
  type: Warning
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-12T08:48:00Z'
    labels:
      app: scan-viewer
    name: scan-viewer
    namespace: records
    resourceVersion: '2961958'
    uid: 87809c09-37cd-451a-af4d-7ced747b18d7
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: scan-viewer
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: scan-viewer
      spec:
        containers:
        - image: registry.example.com/scan-viewer:3.2.0
          name: scan-viewer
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
            claimName: scan-archive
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
    creationTimestamp: '2026-05-12T08:48:00Z'
    labels:
      app: scan-viewer
      pod-template-hash: cldw5zn86m
    name: scan-viewer-cldw5zn86m
    namespace: records
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: scan-viewer
      uid: 87809c09-37cd-451a-af4d-7ced747b18d7
    resourceVersion: '4230905'
    uid: 35c454ef-06f0-4c60-ae6b-d184ffb39e2c
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: scan-viewer
        pod-template-hash: cldw5zn86m
    template:
      metadata:
        labels:
          app: scan-viewer
          pod-template-hash: cldw5zn86m
      spec:
        containers:
        - image: registry.example.com/scan-viewer:3.2.0
          name: scan-viewer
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
            claimName: scan-archive
  status:
    observedGeneration: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-12T08:48:00Z'
    labels:
      app: scan-viewer
      pod-template-hash: cldw5zn86m
    name: scan-viewer-cldw5zn86m-rr94k
    namespace: records
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: scan-viewer-cldw5zn86m
      uid: 35c454ef-06f0-4c60-ae6b-d184ffb39e2c
    resourceVersion: '7348710'
    uid: 8e9f676c-1a49-47f3-abc7-cf509e85a426
  spec:
    containers:
    - image: registry.example.com/scan-viewer:3.2.0
      name: scan-viewer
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
        claimName: scan-archive
  status:
    conditions:
    - lastTransitionTime: '2026-05-12T08:48:00Z'
      message: '0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims. preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  count: 12
  firstTimestamp: '2026-05-12T08:48:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: scan-viewer-cldw5zn86m-rr94k
    namespace: records
    uid: 8e9f676c-1a49-47f3-abc7-cf509e85a426
  kind: Event
  lastTimestamp: '2026-05-12T09:39:00Z'
  message: '0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims. preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: '2026-05-12T08:48:00Z'
    name: scan-viewer-cldw5zn86m-rr94k.18ae215516672817
    namespace: records
    resourceVersion: '4935441'
    uid: af36b159-77a0-4499-8274-31cf6fa9d6b1
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata:
  resourceVersion: ''
