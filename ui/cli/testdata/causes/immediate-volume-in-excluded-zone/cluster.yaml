apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      cloud.google.com/gke-nodepool: main
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: gke-ledge-main-d2c40dc6-62hf
      kubernetes.io/os: linux
      topology.gke.io/zone: us-west1-a
      topology.kubernetes.io/zone: us-west1-a
    name: gke-ledge-main-d2c40dc6-62hf
    uid: 6ec9b87e-c704-45e0-9ad9-0508dfbc2e0e
  spec: {}
  status:
    allocatable:
      cpu: 3900m
      ephemeral-storage: 72Gi
      memory: 15784Mi
      pods: "110"
    capacity:
      cpu: "4"
      ephemeral-storage: 80Gi
      memory: 16Gi
      pods: "110"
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
      kubeletVersion: v1.34.1-gke.1829001
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      cloud.google.com/gke-nodepool: main
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: gke-ledge-main-ecbcd1ef-xkbz
      kubernetes.io/os: linux
      topology.gke.io/zone: us-west1-b
      topology.kubernetes.io/zone: us-west1-b
    name: gke-ledge-main-ecbcd1ef-xkbz
    uid: bcbd4a06-5067-4e7d-87b2-7571c7e35a0b
  spec: {}
  status:
    allocatable:
      cpu: 3900m
      ephemeral-storage: 72Gi
      memory: 15784Mi
      pods: "110"
    capacity:
      cpu: "4"
      ephemeral-storage: 80Gi
      memory: 16Gi
      pods: "110"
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
      kubeletVersion: v1.34.1-gke.1829001
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      cloud.google.com/gke-nodepool: main
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: gke-ledge-main-16166c4d-vcph
      kubernetes.io/os: linux
      topology.gke.io/zone: us-west1-c
      topology.kubernetes.io/zone: us-west1-c
    name: gke-ledge-main-16166c4d-vcph
    uid: 15884e48-9af3-4d90-865c-8cda62b1b2fe
  spec: {}
  status:
    allocatable:
      cpu: 3900m
      ephemeral-storage: 72Gi
      memory: 15784Mi
      pods: "110"
    capacity:
      cpu: "4"
      ephemeral-storage: 80Gi
      memory: 16Gi
      pods: "110"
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
      kubeletVersion: v1.34.1-gke.1829001
      operatingSystem: linux
- apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    name: pd.csi.storage.gke.io
    uid: a90e6eb4-54cd-45d9-9fa2-54dbba57d193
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
    name: gke-ledge-main-d2c40dc6-62hf
    uid: b52536a8-b6d6-4ba4-9d14-001ac322be68
  spec:
    drivers:
    - name: pd.csi.storage.gke.io
      nodeID: gke-ledge-main-d2c40dc6-62hf
      topologyKeys:
      - topology.gke.io/zone
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    name: gke-ledge-main-ecbcd1ef-xkbz
    uid: 93cc923e-fca5-4aad-aaf0-8658a2c90f3c
  spec:
    drivers:
    - name: pd.csi.storage.gke.io
      nodeID: gke-ledge-main-ecbcd1ef-xkbz
      topologyKeys:
      - topology.gke.io/zone
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    name: gke-ledge-main-16166c4d-vcph
    uid: 11aa467b-014a-481d-9be7-1b8264d300e0
  spec:
    drivers:
    - name: pd.csi.storage.gke.io
      nodeID: gke-ledge-main-16166c4d-vcph
      topologyKeys:
      - topology.gke.io/zone
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      app: pdcsi-node
    name: pdcsi-node
    namespace: kube-system
    uid: e05678eb-89e0-4d7c-b67d-29c9a41aa95a
  spec:
    selector:
      matchLabels:
        app: pdcsi-node
    template:
      metadata:
        labels:
          app: pdcsi-node
      spec:
        containers:
        - image: gke.gcr.io/gcp-compute-persistent-disk-csi-driver:v1.21.0
          name: gce-pd-driver
          resources: {}
        - args:
          - --csi-address=/csi/csi.sock
          - --kubelet-registration-path=/var/lib/kubelet/plugins/pd.csi.storage.gke.io/csi.sock
          image: registry.k8s.io/sig-storage/csi-node-driver-registrar:v2.15.0
          name: node-driver-registrar
          resources: {}
          volumeMounts:
          - mountPath: /registration
            name: registration-dir
          - mountPath: /csi
            name: plugin-dir
        priorityClassName: system-node-critical
        volumes:
        - hostPath:
            path: /var/lib/kubelet/plugins_registry
            type: DirectoryOrCreate
          name: registration-dir
        - hostPath:
            path: /var/lib/kubelet/plugins/pd.csi.storage.gke.io
            type: DirectoryOrCreate
          name: plugin-dir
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
      app: pdcsi-node
      controller-revision-hash: dbd787764c
      pod-template-generation: "1"
    name: pdcsi-node-5fp9b
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: pdcsi-node
      uid: e05678eb-89e0-4d7c-b67d-29c9a41aa95a
    uid: 3574bf79-9f42-476d-9f08-b4471c3d2fb2
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - gke-ledge-main-d2c40dc6-62hf
    containers:
    - image: gke.gcr.io/gcp-compute-persistent-disk-csi-driver:v1.21.0
      name: gce-pd-driver
      resources: {}
    - args:
      - --csi-address=/csi/csi.sock
      - --kubelet-registration-path=/var/lib/kubelet/plugins/pd.csi.storage.gke.io/csi.sock
      image: registry.k8s.io/sig-storage/csi-node-driver-registrar:v2.15.0
      name: node-driver-registrar
      resources: {}
      volumeMounts:
      - mountPath: /registration
        name: registration-dir
      - mountPath: /csi
        name: plugin-dir
    nodeName: gke-ledge-main-d2c40dc6-62hf
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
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
        path: /var/lib/kubelet/plugins/pd.csi.storage.gke.io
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
    - image: gke.gcr.io/gcp-compute-persistent-disk-csi-driver:v1.21.0
      name: gce-pd-driver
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
    podIP: 10.244.0.2
    qosClass: BestEffort
    startTime: "2026-04-02T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      app: pdcsi-node
      controller-revision-hash: dbd787764c
      pod-template-generation: "1"
    name: pdcsi-node-lvv9h
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: pdcsi-node
      uid: e05678eb-89e0-4d7c-b67d-29c9a41aa95a
    uid: 14171a65-7932-4ad1-a64f-a1b308a7b67a
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - gke-ledge-main-ecbcd1ef-xkbz
    containers:
    - image: gke.gcr.io/gcp-compute-persistent-disk-csi-driver:v1.21.0
      name: gce-pd-driver
      resources: {}
    - args:
      - --csi-address=/csi/csi.sock
      - --kubelet-registration-path=/var/lib/kubelet/plugins/pd.csi.storage.gke.io/csi.sock
      image: registry.k8s.io/sig-storage/csi-node-driver-registrar:v2.15.0
      name: node-driver-registrar
      resources: {}
      volumeMounts:
      - mountPath: /registration
        name: registration-dir
      - mountPath: /csi
        name: plugin-dir
    nodeName: gke-ledge-main-ecbcd1ef-xkbz
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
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
        path: /var/lib/kubelet/plugins/pd.csi.storage.gke.io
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
    - image: gke.gcr.io/gcp-compute-persistent-disk-csi-driver:v1.21.0
      name: gce-pd-driver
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
    podIP: 10.244.1.3
    qosClass: BestEffort
    startTime: "2026-04-02T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      app: pdcsi-node
      controller-revision-hash: dbd787764c
      pod-template-generation: "1"
    name: pdcsi-node-wknjg
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: pdcsi-node
      uid: e05678eb-89e0-4d7c-b67d-29c9a41aa95a
    uid: fbcf2646-238d-41fc-a240-2d441e2bac1e
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - gke-ledge-main-16166c4d-vcph
    containers:
    - image: gke.gcr.io/gcp-compute-persistent-disk-csi-driver:v1.21.0
      name: gce-pd-driver
      resources: {}
    - args:
      - --csi-address=/csi/csi.sock
      - --kubelet-registration-path=/var/lib/kubelet/plugins/pd.csi.storage.gke.io/csi.sock
      image: registry.k8s.io/sig-storage/csi-node-driver-registrar:v2.15.0
      name: node-driver-registrar
      resources: {}
      volumeMounts:
      - mountPath: /registration
        name: registration-dir
      - mountPath: /csi
        name: plugin-dir
    nodeName: gke-ledge-main-16166c4d-vcph
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    tolerations:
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
        path: /var/lib/kubelet/plugins/pd.csi.storage.gke.io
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
    - image: gke.gcr.io/gcp-compute-persistent-disk-csi-driver:v1.21.0
      name: gce-pd-driver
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
    podIP: 10.244.2.4
    qosClass: BestEffort
    startTime: "2026-04-02T09:40:00Z"
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    name: fast-ssd
    uid: 72c4c2b9-8e77-4228-a8e1-8e06c9018b67
  provisioner: pd.csi.storage.gke.io
  reclaimPolicy: Delete
  volumeBindingMode: Immediate
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
      volume.kubernetes.io/storage-provisioner: pd.csi.storage.gke.io
    creationTimestamp: "2026-05-12T08:45:00Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: data-shard-0
    namespace: records
    uid: b192daf0-2142-4138-988f-446eeb5eb84d
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 40Gi
    storageClassName: fast-ssd
    volumeMode: Filesystem
    volumeName: pvc-b192daf0-2142-4138-988f-446eeb5eb84d
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 40Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: pd.csi.storage.gke.io
    creationTimestamp: "2026-05-12T08:45:00Z"
    name: pvc-b192daf0-2142-4138-988f-446eeb5eb84d
    uid: 8adfc861-5e4a-40f7-aec3-28807b693914
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 40Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-shard-0
      namespace: records
      uid: b192daf0-2142-4138-988f-446eeb5eb84d
    csi:
      driver: pd.csi.storage.gke.io
      volumeHandle: vol-b192daf0
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.gke.io/zone
            operator: In
            values:
            - us-west1-c
    persistentVolumeReclaimPolicy: Delete
    storageClassName: fast-ssd
    volumeMode: Filesystem
  status:
    phase: Bound
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2026-05-12T08:45:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: shard
    name: shard
    namespace: records
    uid: c882db9b-8b94-46d1-9e39-50400013c2fb
  spec:
    podManagementPolicy: OrderedReady
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: shard
    serviceName: shard
    template:
      metadata:
        labels:
          app.kubernetes.io/name: shard
      spec:
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
              - matchExpressions:
                - key: topology.kubernetes.io/zone
                  operator: In
                  values:
                  - us-west1-a
                  - us-west1-b
        containers:
        - image: registry.example.com/shard:3.2.0
          name: shard
          resources:
            requests:
              cpu: "1"
              memory: 2Gi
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
            storage: 40Gi
        storageClassName: fast-ssd
  status:
    availableReplicas: 0
    currentReplicas: 1
    currentRevision: shard-d5b5c94fdd
    observedGeneration: 1
    readyReplicas: 0
    replicas: 1
    updateRevision: shard-d5b5c94fdd
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:45:00Z"
    labels:
      app.kubernetes.io/name: shard
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: shard-d5b5c94fdd
      statefulset.kubernetes.io/pod-name: shard-0
    name: shard-0
    namespace: records
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: shard
      uid: c882db9b-8b94-46d1-9e39-50400013c2fb
    uid: 69729a4d-dfb0-4bd0-a777-440f24a6f521
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions:
            - key: topology.kubernetes.io/zone
              operator: In
              values:
              - us-west1-a
              - us-west1-b
    containers:
    - image: registry.example.com/shard:3.2.0
      name: shard
      resources:
        requests:
          cpu: "1"
          memory: 2Gi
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
        claimName: data-shard-0
  status:
    conditions:
    - lastTransitionTime: "2026-05-12T08:45:00Z"
      message: '0/3 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector, 2 node(s) didn''t match PersistentVolume''s node affinity. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  count: 12
  firstTimestamp: "2026-05-12T08:45:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: shard-0
    namespace: records
    uid: 69729a4d-dfb0-4bd0-a777-440f24a6f521
  kind: Event
  lastTimestamp: "2026-05-12T09:40:00Z"
  message: '0/3 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector, 2 node(s) didn''t match PersistentVolume''s node affinity. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-05-12T08:45:00Z"
    name: shard-0.18a87feb53969242
    namespace: records
    uid: 03e3b25e-54ed-49b9-b304-9b53e26c035f
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata:
  resourceVersion: ""
