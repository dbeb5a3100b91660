apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: shelf-a
      kubernetes.io/os: linux
      microk8s.io/cluster: "true"
      node.kubernetes.io/microk8s-controlplane: microk8s-controlplane
    name: shelf-a
    uid: 01e545b2-2752-4bf3-aa7e-80212c1589a4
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
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: shelf-b
      kubernetes.io/os: linux
      microk8s.io/cluster: "true"
      node.kubernetes.io/microk8s-worker: microk8s-worker
    name: shelf-b
    uid: 2b4c636e-9925-44b5-9a9d-e721ea826d02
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
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      k8s-app: calico-node
    name: calico-node
    namespace: kube-system
    uid: 5b8c0536-4e5b-40f8-88f6-c64c3fbad6f9
  spec:
    selector:
      matchLabels:
        k8s-app: calico-node
    template:
      metadata:
        labels:
          k8s-app: calico-node
      spec:
        containers:
        - image: docker.io/calico/node:v3.29.3
          name: calico-node
          resources:
            requests:
              cpu: 250m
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
      controller-revision-hash: 8f89c98b49
      k8s-app: calico-node
      pod-template-generation: "1"
    name: calico-node-rmv2p
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: calico-node
      uid: 5b8c0536-4e5b-40f8-88f6-c64c3fbad6f9
    uid: 3745dc21-cb96-4bae-a0ed-0c5428f9b216
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - shelf-a
    containers:
    - image: docker.io/calico/node:v3.29.3
      name: calico-node
      resources:
        requests:
          cpu: 250m
    hostNetwork: true
    nodeName: shelf-a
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
    - image: docker.io/calico/node:v3.29.3
      name: calico-node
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
      controller-revision-hash: 8f89c98b49
      k8s-app: calico-node
      pod-template-generation: "1"
    name: calico-node-7kdmb
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: calico-node
      uid: 5b8c0536-4e5b-40f8-88f6-c64c3fbad6f9
    uid: cd886e5f-84bf-463f-a56a-7caab658ed9f
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - shelf-b
    containers:
    - image: docker.io/calico/node:v3.29.3
      name: calico-node
      resources:
        requests:
          cpu: 250m
    hostNetwork: true
    nodeName: shelf-b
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
    - image: docker.io/calico/node:v3.29.3
      name: calico-node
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
    name: org.democratic-csi.nfs
    uid: 21c04f10-f180-449a-8107-846be6865396
  spec:
    attachRequired: false
    podInfoOnMount: false
    storageCapacity: false
    volumeLifecycleModes:
    - Persistent
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    name: shelf-a
    uid: 44ded8ad-043c-452e-a8ac-63fc8acf9f32
  spec:
    drivers: null
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    name: shelf-b
    uid: 8644964c-0704-479a-aaeb-3e48ca06d560
  spec:
    drivers: null
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      app: nas-democratic-csi-node
    name: nas-democratic-csi-node
    namespace: democratic-csi
    uid: 8d725f90-daab-4386-bfe5-3b65deeabb4a
  spec:
    selector:
      matchLabels:
        app: nas-democratic-csi-node
    template:
      metadata:
        labels:
          app: nas-democratic-csi-node
      spec:
        containers:
        - image: docker.io/democraticcsi/democratic-csi:v1.9.3
          name: csi-driver
          resources: {}
        - args:
          - --csi-address=/csi/csi.sock
          - --kubelet-registration-path=/var/lib/kubelet/plugins/org.democratic-csi.nfs/csi.sock
          image: registry.k8s.io/sig-storage/csi-node-driver-registrar:v2.15.0
          name: node-driver-registrar
          resources: {}
          volumeMounts:
          - mountPath: /registration
            name: registration-dir
          - mountPath: /csi
            name: plugin-dir
        hostNetwork: true
        priorityClassName: system-node-critical
        volumes:
        - hostPath:
            path: /var/lib/kubelet/plugins_registry
            type: DirectoryOrCreate
          name: registration-dir
        - hostPath:
            path: /var/lib/kubelet/plugins/org.democratic-csi.nfs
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
      app: nas-democratic-csi-node
      controller-revision-hash: 4cd96d6c59
      pod-template-generation: "1"
    name: nas-democratic-csi-node-btg2r
    namespace: democratic-csi
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: nas-democratic-csi-node
      uid: 8d725f90-daab-4386-bfe5-3b65deeabb4a
    uid: 8a4d12dd-f7fb-49f5-ae05-76bdaf8f6600
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - shelf-a
    containers:
    - image: docker.io/democraticcsi/democratic-csi:v1.9.3
      name: csi-driver
      resources: {}
    - args:
      - --csi-address=/csi/csi.sock
      - --kubelet-registration-path=/var/lib/kubelet/plugins/org.democratic-csi.nfs/csi.sock
      image: registry.k8s.io/sig-storage/csi-node-driver-registrar:v2.15.0
      name: node-driver-registrar
      resources: {}
      volumeMounts:
      - mountPath: /registration
        name: registration-dir
      - mountPath: /csi
        name: plugin-dir
    hostNetwork: true
    nodeName: shelf-a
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
    - effect: NoSchedule
      key: node.kubernetes.io/network-unavailable
      operator: Exists
    volumes:
    - hostPath:
        path: /var/lib/kubelet/plugins_registry
        type: DirectoryOrCreate
      name: registration-dir
    - hostPath:
        path: /var/lib/kubelet/plugins/org.democratic-csi.nfs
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
    - image: docker.io/democraticcsi/democratic-csi:v1.9.3
      name: csi-driver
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
    qosClass: BestEffort
    startTime: "2026-04-02T09:40:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      app: nas-democratic-csi-node
      controller-revision-hash: 4cd96d6c59
      pod-template-generation: "1"
    name: nas-democratic-csi-node-5cw5j
    namespace: democratic-csi
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: nas-democratic-csi-node
      uid: 8d725f90-daab-4386-bfe5-3b65deeabb4a
    uid: 562c1e67-b7d0-4fc9-afa3-f84ec8273d76
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - shelf-b
    containers:
    - image: docker.io/democraticcsi/democratic-csi:v1.9.3
      name: csi-driver
      resources: {}
    - args:
      - --csi-address=/csi/csi.sock
      - --kubelet-registration-path=/var/lib/kubelet/plugins/org.democratic-csi.nfs/csi.sock
      image: registry.k8s.io/sig-storage/csi-node-driver-registrar:v2.15.0
      name: node-driver-registrar
      resources: {}
      volumeMounts:
      - mountPath: /registration
        name: registration-dir
      - mountPath: /csi
        name: plugin-dir
    hostNetwork: true
    nodeName: shelf-b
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
    - effect: NoSchedule
      key: node.kubernetes.io/network-unavailable
      operator: Exists
    volumes:
    - hostPath:
        path: /var/lib/kubelet/plugins_registry
        type: DirectoryOrCreate
      name: registration-dir
    - hostPath:
        path: /var/lib/kubelet/plugins/org.democratic-csi.nfs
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
    - image: docker.io/democraticcsi/democratic-csi:v1.9.3
      name: csi-driver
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
      app.kubernetes.io/name: nas-democratic-csi-controller
    name: nas-democratic-csi-controller
    namespace: democratic-csi
    uid: 169425e1-5fbb-49fe-8995-133e2ecdc0b0
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: nas-democratic-csi-controller
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: nas-democratic-csi-controller
      spec:
        containers:
        - image: registry.k8s.io/sig-storage/csi-provisioner:v5.3.0
          name: csi-provisioner
          resources: {}
        - image: docker.io/democraticcsi/democratic-csi:v1.9.3
          name: csi-driver
          resources: {}
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-04-02T09:40:00Z"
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
    creationTimestamp: "2026-04-02T09:40:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: nas-democratic-csi-controller
      pod-template-hash: 7789c7996c
    name: nas-democratic-csi-controller-7789c7996c
    namespace: democratic-csi
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: nas-democratic-csi-controller
      uid: 169425e1-5fbb-49fe-8995-133e2ecdc0b0
    uid: eed81540-eec6-4ba6-a5b5-b0d5f9cecaaa
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: nas-democratic-csi-controller
        pod-template-hash: 7789c7996c
    template:
      metadata:
        labels:
          app.kubernetes.io/name: nas-democratic-csi-controller
          pod-template-hash: 7789c7996c
      spec:
        containers:
        - image: registry.k8s.io/sig-storage/csi-provisioner:v5.3.0
          name: csi-provisioner
          resources: {}
        - image: docker.io/democraticcsi/democratic-csi:v1.9.3
          name: csi-driver
          resources: {}
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      app.kubernetes.io/name: nas-democratic-csi-controller
      pod-template-hash: 7789c7996c
    name: nas-democratic-csi-controller-7789c7996c-f8twk
    namespace: democratic-csi
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: nas-democratic-csi-controller-7789c7996c
      uid: eed81540-eec6-4ba6-a5b5-b0d5f9cecaaa
    uid: 7467db02-7efd-472b-a82a-4282f6d4a17e
  spec:
    containers:
    - image: registry.k8s.io/sig-storage/csi-provisioner:v5.3.0
      name: csi-provisioner
      resources: {}
    - image: docker.io/democraticcsi/democratic-csi:v1.9.3
      name: csi-driver
      resources: {}
    nodeName: shelf-a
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
    - image: registry.k8s.io/sig-storage/csi-provisioner:v5.3.0
      name: csi-provisioner
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-04-02T09:40:00Z"
    - image: docker.io/democraticcsi/democratic-csi:v1.9.3
      name: csi-driver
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
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    name: nas-nfs
    uid: 2127f1df-c2c6-4454-a76c-9bdc4f7b7d6e
  provisioner: org.democratic-csi.nfs
  reclaimPolicy: Delete
  volumeBindingMode: Immediate
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
      volume.kubernetes.io/storage-provisioner: org.democratic-csi.nfs
    creationTimestamp: "2026-05-12T08:56:00Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: albums
    namespace: photos
    uid: 23b22867-afd8-4a13-9991-3c39619d4d22
  spec:
    accessModes:
    - ReadWriteMany
    resources:
      requests:
        storage: 200Gi
    storageClassName: nas-nfs
    volumeMode: Filesystem
    volumeName: pvc-23b22867-afd8-4a13-9991-3c39619d4d22
  status:
    accessModes:
    - ReadWriteMany
    capacity:
      storage: 200Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: org.democratic-csi.nfs
    creationTimestamp: "2026-05-12T08:56:00Z"
    name: pvc-23b22867-afd8-4a13-9991-3c39619d4d22
    uid: 10dd257a-4e00-4bca-b751-ffb97b53078d
  spec:
    accessModes:
    - ReadWriteMany
    capacity:
      storage: 200Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: albums
      namespace: photos
      uid: 23b22867-afd8-4a13-9991-3c39619d4d22
    csi:
      driver: org.democratic-csi.nfs
      volumeHandle: vol-23b22867
    persistentVolumeReclaimPolicy: Delete
    storageClassName: nas-nfs
    volumeMode: Filesystem
  status:
    phase: Bound
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-05-12T08:56:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: gallery
    name: gallery
    namespace: photos
    uid: 18e679a2-27e7-4256-8b7b-1bb5ba012ba7
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: gallery
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: gallery
      spec:
        containers:
        - image: registry.example.com/gallery:3.2.0
          name: gallery
          resources:
            requests:
              cpu: 200m
              memory: 512Mi
          volumeMounts:
          - mountPath: /data
            name: data
        volumes:
        - name: data
          persistentVolumeClaim:
            claimName: albums
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: "2026-05-12T08:56:00Z"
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
    creationTimestamp: "2026-05-12T08:56:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: gallery
      pod-template-hash: 545ccf4ff5
    name: gallery-545ccf4ff5
    namespace: photos
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: gallery
      uid: 18e679a2-27e7-4256-8b7b-1bb5ba012ba7
    uid: 2c9ca4f6-2509-4b6d-b37e-a18e97e7bd89
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: gallery
        pod-template-hash: 545ccf4ff5
    template:
      metadata:
        labels:
          app.kubernetes.io/name: gallery
          pod-template-hash: 545ccf4ff5
      spec:
        containers:
        - image: registry.example.com/gallery:3.2.0
          name: gallery
          resources:
            requests:
              cpu: 200m
              memory: 512Mi
          volumeMounts:
          - mountPath: /data
            name: data
        volumes:
        - name: data
          persistentVolumeClaim:
            claimName: albums
  status:
    availableReplicas: 0
    observedGeneration: 1
    readyReplicas: 0
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:56:00Z"
    labels:
      app.kubernetes.io/name: gallery
      pod-template-hash: 545ccf4ff5
    name: gallery-545ccf4ff5-7pr66
    namespace: photos
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: gallery-545ccf4ff5
      uid: 2c9ca4f6-2509-4b6d-b37e-a18e97e7bd89
    uid: 4c3e2b10-3cfe-4eba-8bfe-e6a30e764f35
  spec:
    containers:
    - image: registry.example.com/gallery:3.2.0
      name: gallery
      resources:
        requests:
          cpu: 200m
          memory: 512Mi
      volumeMounts:
      - mountPath: /data
        name: data
    nodeName: shelf-b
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
        claimName: albums
  status:
    conditions:
    - lastTransitionTime: "2026-05-12T08:56:00Z"
      status: "False"
      type: PodReadyToStartContainers
    - lastTransitionTime: "2026-05-12T08:56:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:56:00Z"
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:56:00Z"
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:56:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/gallery:3.2.0
      name: gallery
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
    qosClass: Burstable
    startTime: "2026-05-12T08:56:00Z"
- apiVersion: v1
  count: 1
  firstTimestamp: "2026-05-12T08:56:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gallery-545ccf4ff5-7pr66
    namespace: photos
    uid: 4c3e2b10-3cfe-4eba-8bfe-e6a30e764f35
  kind: Event
  lastTimestamp: "2026-05-12T08:56:00Z"
  message: Successfully assigned photos/gallery-545ccf4ff5-7pr66 to shelf-b
  metadata:
    creationTimestamp: "2026-05-12T08:56:00Z"
    name: gallery-545ccf4ff5-7pr66.18a48283eb55d712
    namespace: photos
    uid: 4383da75-1549-4f1d-ab14-9a3d8152773f
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 29
  firstTimestamp: "2026-05-12T08:56:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gallery-545ccf4ff5-7pr66
    namespace: photos
    uid: 4c3e2b10-3cfe-4eba-8bfe-e6a30e764f35
  kind: Event
  lastTimestamp: "2026-05-12T09:39:00Z"
  message: 'MountVolume.MountDevice failed for volume "pvc-23b22867-afd8-4a13-9991-3c39619d4d22" : kubernetes.io/csi: attacher.MountDevice failed to create newCsiDriverClient: driver name org.democratic-csi.nfs not found in the list of registered CSI drivers'
  metadata:
    creationTimestamp: "2026-05-12T08:56:00Z"
    name: gallery-545ccf4ff5-7pr66.18a0b0229620c6d4
    namespace: photos
    uid: 0c70cbee-e395-49e6-b8e2-c93511f8ec24
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
kind: List
metadata:
  resourceVersion: ""
