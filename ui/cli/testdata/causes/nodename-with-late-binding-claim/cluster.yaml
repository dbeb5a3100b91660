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
      kubernetes.io/hostname: metal-1
      kubernetes.io/os: linux
      openebs.io/nodename: metal-1
    name: metal-1
    resourceVersion: '3948875'
    uid: eb023896-4579-483e-a092-555a558e9046
  spec:
    podCIDR: 10.244.0.0/24
    podCIDRs:
    - 10.244.0.0/24
  status:
    addresses:
    - address: 10.20.0.11
      type: InternalIP
    - address: metal-1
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
      kubernetes.io/hostname: metal-2
      kubernetes.io/os: linux
      openebs.io/nodename: metal-2
    name: metal-2
    resourceVersion: '6043877'
    uid: 81219c82-149b-413a-80bf-873692f3d7bf
  spec:
    podCIDR: 10.244.1.0/24
    podCIDRs:
    - 10.244.1.0/24
  status:
    addresses:
    - address: 10.20.0.12
      type: InternalIP
    - address: metal-2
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
    resourceVersion: '8195348'
    uid: 52570a5c-cb2b-4007-b43e-6583c0c64ea2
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
    name: kube-proxy-wvnh5
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 52570a5c-cb2b-4007-b43e-6583c0c64ea2
    resourceVersion: '2800994'
    uid: a0bf6fa1-5a26-47cf-8991-38b44c972f01
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - metal-1
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: metal-1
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
    name: kube-proxy-292fm
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: 52570a5c-cb2b-4007-b43e-6583c0c64ea2
    resourceVersion: '131292'
    uid: ada3d5e9-4a11-4e50-990b-86025ba225d5
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - metal-2
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: metal-2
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
    name: local.csi.openebs.io
    resourceVersion: '3766128'
    uid: 7a6e45a9-1ec0-41ce-a4ce-177213432112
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
    name: metal-1
    resourceVersion: '5423510'
    uid: eb6163ba-e30e-4697-a5e9-d4995d4d239b
  spec:
    drivers:
    - name: local.csi.openebs.io
      nodeID: metal-1
      topologyKeys:
      - kubernetes.io/hostname
      - openebs.io/nodename
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata:
    creationTimestamp: '2026-04-02T09:40:00Z'
    name: metal-2
    resourceVersion: '2540069'
    uid: 0f848cdd-26d1-4815-a203-48e1922adb40
  spec:
    drivers:
    - name: local.csi.openebs.io
      nodeID: metal-2
      topologyKeys:
      - kubernetes.io/hostname
      - openebs.io/nodename
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2026-04-12T09:40:00Z'
    labels:
      app: openebs-lvm-localpv-node
    name: openebs-lvm-localpv-node
    namespace: openebs
    resourceVersion: '409857'
    uid: 0dd906d4-52fb-4c79-a66c-3d17d611abe1
  spec:
    selector:
      matchLabels:
        app: openebs-lvm-localpv-node
    template:
      metadata:
        labels:
          app: openebs-lvm-localpv-node
      spec:
        containers:
        - image: openebs/lvm-driver:1.7.0
          name: openebs-lvm-localpv-node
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
      app: openebs-lvm-localpv-node
    name: openebs-lvm-localpv-node-t9dz8
    namespace: openebs
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: openebs-lvm-localpv-node
      uid: 0dd906d4-52fb-4c79-a66c-3d17d611abe1
    resourceVersion: '2223536'
    uid: a0b60d09-882c-42b0-a5cd-619ce815de42
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - metal-1
    containers:
    - image: openebs/lvm-driver:1.7.0
      name: openebs-lvm-localpv-node
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: metal-1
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
      image: openebs/lvm-driver:1.7.0
      name: openebs-lvm-localpv-node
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
      app: openebs-lvm-localpv-node
    name: openebs-lvm-localpv-node-96pmb
    namespace: openebs
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: openebs-lvm-localpv-node
      uid: 0dd906d4-52fb-4c79-a66c-3d17d611abe1
    resourceVersion: '4712921'
    uid: fd87ecc5-a5dd-4960-9e87-5b075cb6e944
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - metal-2
    containers:
    - image: openebs/lvm-driver:1.7.0
      name: openebs-lvm-localpv-node
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: metal-2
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
      image: openebs/lvm-driver:1.7.0
      name: openebs-lvm-localpv-node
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
      app: openebs-lvm-localpv-controller
    name: openebs-lvm-localpv-controller
    namespace: openebs
    resourceVersion: '8061181'
    uid: a1afcb83-08f4-4a33-ab22-aa7538600012
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: openebs-lvm-localpv-controller
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: openebs-lvm-localpv-controller
      spec:
        containers:
        - image: openebs/lvm-driver:1.7.0
          name: openebs-lvm-localpv-controller
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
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
      app: openebs-lvm-localpv-controller
      pod-template-hash: ncxrfgzg2b
    name: openebs-lvm-localpv-controller-ncxrfgzg2b
    namespace: openebs
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: openebs-lvm-localpv-controller
      uid: a1afcb83-08f4-4a33-ab22-aa7538600012
    resourceVersion: '2394482'
    uid: d3fc1a40-1650-4cf9-a4b4-f3015d43ca26
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: openebs-lvm-localpv-controller
        pod-template-hash: ncxrfgzg2b
    template:
      metadata:
        labels:
          app: openebs-lvm-localpv-controller
          pod-template-hash: ncxrfgzg2b
      spec:
        containers:
        - image: openebs/lvm-driver:1.7.0
          name: openebs-lvm-localpv-controller
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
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
      app: openebs-lvm-localpv-controller
      pod-template-hash: ncxrfgzg2b
    name: openebs-lvm-localpv-controller-ncxrfgzg2b-9dzz6
    namespace: openebs
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: openebs-lvm-localpv-controller-ncxrfgzg2b
      uid: d3fc1a40-1650-4cf9-a4b4-f3015d43ca26
    resourceVersion: '9379709'
    uid: 9d4d4d83-cce6-44de-b232-8dc5e74186e8
  spec:
    containers:
    - image: openebs/lvm-driver:1.7.0
      name: openebs-lvm-localpv-controller
      resources:
        requests:
          cpu: 50m
          memory: 128Mi
    nodeName: metal-1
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
        cpu: 50m
        memory: 128Mi
      image: openebs/lvm-driver:1.7.0
      name: openebs-lvm-localpv-controller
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
    hostIP: 10.20.0.11
    phase: Running
    podIP: 10.244.0.2
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: '2026-04-12T09:40:00Z'
    name: lvm-local
    resourceVersion: '2395249'
    uid: 79066ee2-a81b-49bd-b203-e44ba0572b4b
  parameters:
    storage: lvm
    volgroup: vg0
  provisioner: local.csi.openebs.io
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: 'yes'
      pv.kubernetes.io/bound-by-controller: 'yes'
      volume.beta.kubernetes.io/storage-provisioner: local.csi.openebs.io
      volume.kubernetes.io/storage-provisioner: local.csi.openebs.io
    creationTimestamp: '2026-05-03T09:40:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    name: thumbs
    namespace: video
    resourceVersion: '784440'
    uid: 7fe2be5e-42ee-43d6-81f5-02550d0cfa97
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: lvm-local
    volumeMode: Filesystem
    volumeName: pvc-7fe2be5e-42ee-43d6-81f5-02550d0cfa97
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
      pv.kubernetes.io/provisioned-by: local.csi.openebs.io
    creationTimestamp: '2026-05-03T09:40:00Z'
    name: pvc-7fe2be5e-42ee-43d6-81f5-02550d0cfa97
    resourceVersion: '4437834'
    uid: f746074a-5e89-480b-a947-4ec630939ca2
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: thumbs
      namespace: video
      uid: 7fe2be5e-42ee-43d6-81f5-02550d0cfa97
    csi:
      driver: local.csi.openebs.io
      volumeHandle: vol-0213c14899b7c2a06
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: openebs.io/nodename
            operator: In
            values:
            - metal-2
    persistentVolumeReclaimPolicy: Delete
    storageClassName: lvm-local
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
      app: thumbnailer
    name: thumbnailer
    namespace: video
    resourceVersion: '3442403'
    uid: b8dd0f02-fb85-4470-8f22-58c0e4381625
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: thumbnailer
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: thumbnailer
      spec:
        containers:
        - image: registry.example.com/thumbnailer:3.2.0
          name: thumbnailer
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
            claimName: thumbs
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
      app: thumbnailer
      pod-template-hash: mrz2ddhjxl
    name: thumbnailer-mrz2ddhjxl
    namespace: video
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: thumbnailer
      uid: b8dd0f02-fb85-4470-8f22-58c0e4381625
    resourceVersion: '2418817'
    uid: 31021d80-a3a2-432e-b6ff-01dffe74ad31
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: thumbnailer
        pod-template-hash: mrz2ddhjxl
    template:
      metadata:
        labels:
          app: thumbnailer
          pod-template-hash: mrz2ddhjxl
      spec:
        containers:
        - image: registry.example.com/thumbnailer:3.2.0
          name: thumbnailer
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
            claimName: thumbs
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
      app: thumbnailer
      pod-template-hash: mrz2ddhjxl
    name: thumbnailer-mrz2ddhjxl-q62g5
    namespace: video
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: thumbnailer-mrz2ddhjxl
      uid: 31021d80-a3a2-432e-b6ff-01dffe74ad31
    resourceVersion: '678053'
    uid: 314dc00a-8dff-41ed-a76d-1eb47351e9c9
  spec:
    containers:
    - image: registry.example.com/thumbnailer:3.2.0
      name: thumbnailer
      resources:
        requests:
          cpu: 250m
          memory: 512Mi
      volumeMounts:
      - mountPath: /data
        name: data
    nodeName: metal-2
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
        claimName: thumbs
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
      image: registry.example.com/thumbnailer:3.2.0
      name: thumbnailer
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
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.244.1.2
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: '2026-05-12T09:02:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    name: footage
    namespace: video
    resourceVersion: '9108554'
    uid: d2b4f76a-035c-490e-8762-4819988fe808
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 90Gi
    storageClassName: lvm-local
    volumeMode: Filesystem
  status:
    phase: Pending
- apiVersion: v1
  count: 152
  firstTimestamp: '2026-05-12T09:02:00Z'
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: footage
    namespace: video
    uid: d2b4f76a-035c-490e-8762-4819988fe808
  kind: Event
  lastTimestamp: '2026-05-12T09:39:48Z'
  message: waiting for first consumer to be created before binding
  metadata:
    creationTimestamp: '2026-05-12T09:02:00Z'
    name: footage.18a560773e3e44d0
    namespace: video
    resourceVersion: '265851'
    uid: 7db7f0c4-1211-4cc7-ad6f-44849fd36e74
  reason: WaitForFirstConsumer
  source:
    component: persistentvolume-controller
  type: Normal
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-12T09:02:00Z'
    labels:
      app: recorder
    name: recorder
    namespace: video
    resourceVersion: '5466103'
    uid: 1d7b7d31-753f-41db-8c8b-435a5a07ccd4
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: recorder
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: recorder
      spec:
        containers:
        - image: registry.example.com/recorder:3.2.0
          name: recorder
          resources:
            requests:
              cpu: 250m
              memory: 512Mi
          volumeMounts:
          - mountPath: /data
            name: data
        nodeName: metal-2
        restartPolicy: Always
        schedulerName: default-scheduler
        volumes:
        - name: data
          persistentVolumeClaim:
            claimName: footage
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
    creationTimestamp: '2026-05-12T09:02:00Z'
    labels:
      app: recorder
      pod-template-hash: spmljgqx5m
    name: recorder-spmljgqx5m
    namespace: video
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: recorder
      uid: 1d7b7d31-753f-41db-8c8b-435a5a07ccd4
    resourceVersion: '468990'
    uid: b875f284-0006-4885-8d11-9dc2ab9728f7
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: recorder
        pod-template-hash: spmljgqx5m
    template:
      metadata:
        labels:
          app: recorder
          pod-template-hash: spmljgqx5m
      spec:
        containers:
        - image: registry.example.com/recorder:3.2.0
          name: recorder
          resources:
            requests:
              cpu: 250m
              memory: 512Mi
          volumeMounts:
          - mountPath: /data
            name: data
        nodeName: metal-2
        restartPolicy: Always
        schedulerName: default-scheduler
        volumes:
        - name: data
          persistentVolumeClaim:
            claimName: footage
  status:
    observedGeneration: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-12T09:02:00Z'
    labels:
      app: recorder
      pod-template-hash: spmljgqx5m
    name: recorder-spmljgqx5m-tjvt4
    namespace: video
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: recorder-spmljgqx5m
      uid: b875f284-0006-4885-8d11-9dc2ab9728f7
    resourceVersion: '6552006'
    uid: 8de740ca-c360-433d-8cb6-78560bddc77f
  spec:
    containers:
    - image: registry.example.com/recorder:3.2.0
      name: recorder
      resources:
        requests:
          cpu: 250m
          memory: 512Mi
      volumeMounts:
      - mountPath: /data
        name: data
    nodeName: metal-2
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
        claimName: footage
  status:
    conditions:
    - lastTransitionTime: '2026-05-12T09:02:00Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-05-12T09:02:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-05-12T09:02:00Z'
      message: 'containers with unready status: [recorder]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-05-12T09:02:00Z'
      message: 'containers with unready status: [recorder]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-05-12T09:02:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/recorder:3.2.0
      name: recorder
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
    hostIP: 10.20.0.12
    phase: Pending
    qosClass: Burstable
    startTime: '2026-05-12T09:02:00Z'
- apiVersion: v1
  count: 171
  firstTimestamp: '2026-05-12T09:02:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: recorder-spmljgqx5m-tjvt4
    namespace: video
    uid: 8de740ca-c360-433d-8cb6-78560bddc77f
  kind: Event
  lastTimestamp: '2026-05-12T09:39:42Z'
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[], failed to process volumes=[data]: error processing PVC video/footage: PVC is not bound'
  metadata:
    creationTimestamp: '2026-05-12T09:02:00Z'
    name: recorder-spmljgqx5m-tjvt4.18a18f7c7f2522cd
    namespace: video
    resourceVersion: '5502667'
    uid: 5f56a6b7-6098-4d64-aa69-6bc3cab62823
  reason: FailedMount
  source:
    component: kubelet
    host: metal-2
  type: Warning
kind: List
metadata:
  resourceVersion: ''
