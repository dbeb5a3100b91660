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
      kubernetes.io/hostname: edge-1
      kubernetes.io/os: linux
    name: edge-1
    resourceVersion: '6117295'
    uid: fd3ed704-4e55-412c-8428-0460988b9966
  spec:
    podCIDR: 10.88.0.0/28
    podCIDRs:
    - 10.88.0.0/28
  status:
    addresses:
    - address: 10.20.0.11
      type: InternalIP
    - address: edge-1
      type: Hostname
    allocatable:
      cpu: 7800m
      ephemeral-storage: 72Gi
      memory: 31Gi
      pods: '110'
    capacity:
      cpu: '8'
      ephemeral-storage: 80Gi
      memory: 32Gi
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
      kubernetes.io/hostname: edge-2
      kubernetes.io/os: linux
    name: edge-2
    resourceVersion: '4605916'
    uid: ef857989-da81-4739-ba8c-50ec1c34fc9a
  spec:
    podCIDR: 10.88.0.16/28
    podCIDRs:
    - 10.88.0.16/28
  status:
    addresses:
    - address: 10.20.0.12
      type: InternalIP
    - address: edge-2
      type: Hostname
    allocatable:
      cpu: 7800m
      ephemeral-storage: 72Gi
      memory: 31Gi
      pods: '110'
    capacity:
      cpu: '8'
      ephemeral-storage: 80Gi
      memory: 32Gi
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
    resourceVersion: '8682991'
    uid: ce1e8e6f-561a-451a-8684-be9b7eafb50c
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
    name: kube-proxy-l4lf8
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ce1e8e6f-561a-451a-8684-be9b7eafb50c
    resourceVersion: '4983302'
    uid: e0276fa6-04dc-4174-a39a-bb809a5be142
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - edge-1
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: edge-1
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
    name: kube-proxy-4m9pc
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ce1e8e6f-561a-451a-8684-be9b7eafb50c
    resourceVersion: '7196903'
    uid: e8d942aa-063c-4622-989a-c6c094f72949
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - edge-2
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: edge-2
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
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2026-04-12T09:40:00Z'
    labels:
      app: kube-flannel-ds
    name: kube-flannel-ds
    namespace: kube-flannel
    resourceVersion: '8678871'
    uid: 931e3194-ecd3-4f07-8253-728b1c549401
  spec:
    selector:
      matchLabels:
        app: kube-flannel-ds
    template:
      metadata:
        labels:
          app: kube-flannel-ds
      spec:
        containers:
        - image: ghcr.io/flannel-io/flannel:v0.27.0
          name: kube-flannel-ds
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
      app: kube-flannel-ds
    name: kube-flannel-ds-5pp25
    namespace: kube-flannel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-flannel-ds
      uid: 931e3194-ecd3-4f07-8253-728b1c549401
    resourceVersion: '758416'
    uid: 17420e89-c219-4b8c-8b7c-acc424615c6f
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - edge-1
    containers:
    - image: ghcr.io/flannel-io/flannel:v0.27.0
      name: kube-flannel-ds
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: edge-1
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
      image: ghcr.io/flannel-io/flannel:v0.27.0
      name: kube-flannel-ds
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
      app: kube-flannel-ds
    name: kube-flannel-ds-csphf
    namespace: kube-flannel
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-flannel-ds
      uid: 931e3194-ecd3-4f07-8253-728b1c549401
    resourceVersion: '1568053'
    uid: a8032a8f-1216-4ab7-aea7-646bce8851f3
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - edge-2
    containers:
    - image: ghcr.io/flannel-io/flannel:v0.27.0
      name: kube-flannel-ds
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: edge-2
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
      image: ghcr.io/flannel-io/flannel:v0.27.0
      name: kube-flannel-ds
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
      app: coredns
    name: coredns
    namespace: kube-system
    resourceVersion: '6295584'
    uid: d236ab99-bb3e-4dba-90cb-52dc64174ee3
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: coredns
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: coredns
      spec:
        containers:
        - image: registry.k8s.io/coredns/coredns:v1.12.1
          name: coredns
          resources:
            requests:
              cpu: 100m
              memory: 70Mi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    availableReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: coredns
      pod-template-hash: 8hwc654k8h
    name: coredns-8hwc654k8h
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: coredns
      uid: d236ab99-bb3e-4dba-90cb-52dc64174ee3
    resourceVersion: '3331714'
    uid: e9b389a6-ec31-4644-97d2-ecf8f522f83e
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: coredns
        pod-template-hash: 8hwc654k8h
    template:
      metadata:
        labels:
          app: coredns
          pod-template-hash: 8hwc654k8h
      spec:
        containers:
        - image: registry.k8s.io/coredns/coredns:v1.12.1
          name: coredns
          resources:
            requests:
              cpu: 100m
              memory: 70Mi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    availableReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: coredns
      pod-template-hash: 8hwc654k8h
    name: coredns-8hwc654k8h-4lkxd
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: coredns-8hwc654k8h
      uid: e9b389a6-ec31-4644-97d2-ecf8f522f83e
    resourceVersion: '6388787'
    uid: cace5d0a-b880-44fd-8803-e5798b56aedf
  spec:
    containers:
    - image: registry.k8s.io/coredns/coredns:v1.12.1
      name: coredns
      resources:
        requests:
          cpu: 100m
          memory: 70Mi
    nodeName: edge-1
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
        cpu: 100m
        memory: 70Mi
      image: registry.k8s.io/coredns/coredns:v1.12.1
      name: coredns
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 70Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.11
    phase: Running
    podIP: 10.88.0.2
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: coredns
      pod-template-hash: 8hwc654k8h
    name: coredns-8hwc654k8h-6ng7n
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: coredns-8hwc654k8h
      uid: e9b389a6-ec31-4644-97d2-ecf8f522f83e
    resourceVersion: '7796524'
    uid: d0a8530c-697a-43e0-ae68-c8cf740e7049
  spec:
    containers:
    - image: registry.k8s.io/coredns/coredns:v1.12.1
      name: coredns
      resources:
        requests:
          cpu: 100m
          memory: 70Mi
    nodeName: edge-2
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
        cpu: 100m
        memory: 70Mi
      image: registry.k8s.io/coredns/coredns:v1.12.1
      name: coredns
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 70Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.88.0.18
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: historian
    name: historian
    namespace: plant
    resourceVersion: '5491947'
    uid: 086043ea-0cfc-45f7-957b-00097ad5fd85
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: historian
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: historian
      spec:
        containers:
        - image: registry.example.com/historian:3.2.0
          name: historian
          resources:
            requests:
              cpu: 2500m
              memory: 10Gi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    availableReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: historian
      pod-template-hash: 79svt9tcv9
    name: historian-79svt9tcv9
    namespace: plant
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: historian
      uid: 086043ea-0cfc-45f7-957b-00097ad5fd85
    resourceVersion: '5552919'
    uid: de70959a-dde6-4910-8794-51a91a789ba6
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: historian
        pod-template-hash: 79svt9tcv9
    template:
      metadata:
        labels:
          app: historian
          pod-template-hash: 79svt9tcv9
      spec:
        containers:
        - image: registry.example.com/historian:3.2.0
          name: historian
          resources:
            requests:
              cpu: 2500m
              memory: 10Gi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    availableReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: historian
      pod-template-hash: 79svt9tcv9
    name: historian-79svt9tcv9-txgjw
    namespace: plant
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: historian-79svt9tcv9
      uid: de70959a-dde6-4910-8794-51a91a789ba6
    resourceVersion: '5334446'
    uid: 33a79880-153d-449c-89ab-1f2e969c8a67
  spec:
    containers:
    - image: registry.example.com/historian:3.2.0
      name: historian
      resources:
        requests:
          cpu: 2500m
          memory: 10Gi
    nodeName: edge-1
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
        memory: 10Gi
      image: registry.example.com/historian:3.2.0
      name: historian
      ready: true
      resources:
        requests:
          cpu: 2500m
          memory: 10Gi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.11
    phase: Running
    podIP: 10.88.0.3
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: historian
      pod-template-hash: 79svt9tcv9
    name: historian-79svt9tcv9-sgdpx
    namespace: plant
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: historian-79svt9tcv9
      uid: de70959a-dde6-4910-8794-51a91a789ba6
    resourceVersion: '5333510'
    uid: 10c4924e-f657-40cc-8162-8ac6a04982b1
  spec:
    containers:
    - image: registry.example.com/historian:3.2.0
      name: historian
      resources:
        requests:
          cpu: 2500m
          memory: 10Gi
    nodeName: edge-1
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
        memory: 10Gi
      image: registry.example.com/historian:3.2.0
      name: historian
      ready: true
      resources:
        requests:
          cpu: 2500m
          memory: 10Gi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.11
    phase: Running
    podIP: 10.88.0.4
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: sensor-bridge
    name: sensor-bridge
    namespace: plant
    resourceVersion: '5646024'
    uid: 3b85015b-ade4-4d3c-bab3-db12e59e1b9e
  spec:
    replicas: 12
    selector:
      matchLabels:
        app: sensor-bridge
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: sensor-bridge
      spec:
        containers:
        - image: registry.example.com/sensor-bridge:3.2.0
          name: sensor-bridge
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    availableReplicas: 12
    observedGeneration: 1
    readyReplicas: 12
    replicas: 12
    updatedReplicas: 12
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: sensor-bridge
      pod-template-hash: mkwdtsnkpk
    name: sensor-bridge-mkwdtsnkpk
    namespace: plant
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: sensor-bridge
      uid: 3b85015b-ade4-4d3c-bab3-db12e59e1b9e
    resourceVersion: '8085258'
    uid: 422ab8bc-1e14-40bb-879c-27e45b77fde2
  spec:
    replicas: 12
    selector:
      matchLabels:
        app: sensor-bridge
        pod-template-hash: mkwdtsnkpk
    template:
      metadata:
        labels:
          app: sensor-bridge
          pod-template-hash: mkwdtsnkpk
      spec:
        containers:
        - image: registry.example.com/sensor-bridge:3.2.0
          name: sensor-bridge
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    availableReplicas: 12
    observedGeneration: 1
    readyReplicas: 12
    replicas: 12
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: sensor-bridge
      pod-template-hash: mkwdtsnkpk
    name: sensor-bridge-mkwdtsnkpk-qq8c2
    namespace: plant
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: sensor-bridge-mkwdtsnkpk
      uid: 422ab8bc-1e14-40bb-879c-27e45b77fde2
    resourceVersion: '9379319'
    uid: 0c594ef3-5a8f-4077-902a-b13556dd1cc9
  spec:
    containers:
    - image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: edge-2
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
        cpu: 100m
        memory: 128Mi
      image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.88.0.19
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: sensor-bridge
      pod-template-hash: mkwdtsnkpk
    name: sensor-bridge-mkwdtsnkpk-t49fm
    namespace: plant
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: sensor-bridge-mkwdtsnkpk
      uid: 422ab8bc-1e14-40bb-879c-27e45b77fde2
    resourceVersion: '7679354'
    uid: c3f0328b-b36f-4800-9996-88f833e00a3e
  spec:
    containers:
    - image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: edge-2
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
        cpu: 100m
        memory: 128Mi
      image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.88.0.20
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: sensor-bridge
      pod-template-hash: mkwdtsnkpk
    name: sensor-bridge-mkwdtsnkpk-9c9ct
    namespace: plant
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: sensor-bridge-mkwdtsnkpk
      uid: 422ab8bc-1e14-40bb-879c-27e45b77fde2
    resourceVersion: '4034141'
    uid: ea13fa4c-179d-4999-beb0-e9010290a497
  spec:
    containers:
    - image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: edge-2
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
        cpu: 100m
        memory: 128Mi
      image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.88.0.21
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: sensor-bridge
      pod-template-hash: mkwdtsnkpk
    name: sensor-bridge-mkwdtsnkpk-tk9kj
    namespace: plant
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: sensor-bridge-mkwdtsnkpk
      uid: 422ab8bc-1e14-40bb-879c-27e45b77fde2
    resourceVersion: '7243797'
    uid: b00f5fe2-057e-4421-b876-0c79ce89c092
  spec:
    containers:
    - image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: edge-2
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
        cpu: 100m
        memory: 128Mi
      image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.88.0.22
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: sensor-bridge
      pod-template-hash: mkwdtsnkpk
    name: sensor-bridge-mkwdtsnkpk-dh7wd
    namespace: plant
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: sensor-bridge-mkwdtsnkpk
      uid: 422ab8bc-1e14-40bb-879c-27e45b77fde2
    resourceVersion: '4091530'
    uid: 4e1daa59-691d-42a6-9334-b3d36125aff2
  spec:
    containers:
    - image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: edge-2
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
        cpu: 100m
        memory: 128Mi
      image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.88.0.23
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: sensor-bridge
      pod-template-hash: mkwdtsnkpk
    name: sensor-bridge-mkwdtsnkpk-glnct
    namespace: plant
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: sensor-bridge-mkwdtsnkpk
      uid: 422ab8bc-1e14-40bb-879c-27e45b77fde2
    resourceVersion: '8992351'
    uid: e593b3b6-b635-4c70-8592-61484f8a780a
  spec:
    containers:
    - image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: edge-2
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
        cpu: 100m
        memory: 128Mi
      image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.88.0.24
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: sensor-bridge
      pod-template-hash: mkwdtsnkpk
    name: sensor-bridge-mkwdtsnkpk-f4lgr
    namespace: plant
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: sensor-bridge-mkwdtsnkpk
      uid: 422ab8bc-1e14-40bb-879c-27e45b77fde2
    resourceVersion: '1277505'
    uid: b7a99b3a-2f74-49ff-8e5b-7e458cc8397c
  spec:
    containers:
    - image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: edge-2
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
        cpu: 100m
        memory: 128Mi
      image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.88.0.25
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: sensor-bridge
      pod-template-hash: mkwdtsnkpk
    name: sensor-bridge-mkwdtsnkpk-rmv5s
    namespace: plant
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: sensor-bridge-mkwdtsnkpk
      uid: 422ab8bc-1e14-40bb-879c-27e45b77fde2
    resourceVersion: '9274810'
    uid: ac810262-bd55-4db1-86c4-a7e04393a5cd
  spec:
    containers:
    - image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: edge-2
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
        cpu: 100m
        memory: 128Mi
      image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.88.0.26
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: sensor-bridge
      pod-template-hash: mkwdtsnkpk
    name: sensor-bridge-mkwdtsnkpk-fxqgp
    namespace: plant
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: sensor-bridge-mkwdtsnkpk
      uid: 422ab8bc-1e14-40bb-879c-27e45b77fde2
    resourceVersion: '5671298'
    uid: 7d1628f2-76ee-4997-a724-2b537b59bdf1
  spec:
    containers:
    - image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: edge-2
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
        cpu: 100m
        memory: 128Mi
      image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.88.0.27
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: sensor-bridge
      pod-template-hash: mkwdtsnkpk
    name: sensor-bridge-mkwdtsnkpk-5d4tb
    namespace: plant
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: sensor-bridge-mkwdtsnkpk
      uid: 422ab8bc-1e14-40bb-879c-27e45b77fde2
    resourceVersion: '8283071'
    uid: 83758068-ad65-412b-9fcc-47c9bb51d361
  spec:
    containers:
    - image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: edge-2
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
        cpu: 100m
        memory: 128Mi
      image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.88.0.28
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: sensor-bridge
      pod-template-hash: mkwdtsnkpk
    name: sensor-bridge-mkwdtsnkpk-txmnj
    namespace: plant
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: sensor-bridge-mkwdtsnkpk
      uid: 422ab8bc-1e14-40bb-879c-27e45b77fde2
    resourceVersion: '9036019'
    uid: c52356bf-e941-4913-ba85-7f7320172e49
  spec:
    containers:
    - image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: edge-2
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
        cpu: 100m
        memory: 128Mi
      image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.88.0.29
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: sensor-bridge
      pod-template-hash: mkwdtsnkpk
    name: sensor-bridge-mkwdtsnkpk-2flpg
    namespace: plant
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: sensor-bridge-mkwdtsnkpk
      uid: 422ab8bc-1e14-40bb-879c-27e45b77fde2
    resourceVersion: '5501734'
    uid: a31ba585-5a58-482a-9146-037b42f037ff
  spec:
    containers:
    - image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: edge-2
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
        cpu: 100m
        memory: 128Mi
      image: registry.example.com/sensor-bridge:3.2.0
      name: sensor-bridge
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.88.0.30
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-12T09:07:00Z'
    labels:
      app: alarm-relay
    name: alarm-relay
    namespace: plant
    resourceVersion: '6102490'
    uid: f7c754d8-d9b6-41e3-90c4-8d7cb8520485
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: alarm-relay
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: alarm-relay
      spec:
        containers:
        - image: registry.example.com/alarm-relay:3.2.0
          name: alarm-relay
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
        restartPolicy: Always
        schedulerName: default-scheduler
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
    creationTimestamp: '2026-05-12T09:07:00Z'
    labels:
      app: alarm-relay
      pod-template-hash: rqglw8n22b
    name: alarm-relay-rqglw8n22b
    namespace: plant
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: alarm-relay
      uid: f7c754d8-d9b6-41e3-90c4-8d7cb8520485
    resourceVersion: '9244167'
    uid: fb028635-cdec-4eb6-8426-e4f944116721
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: alarm-relay
        pod-template-hash: rqglw8n22b
    template:
      metadata:
        labels:
          app: alarm-relay
          pod-template-hash: rqglw8n22b
      spec:
        containers:
        - image: registry.example.com/alarm-relay:3.2.0
          name: alarm-relay
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    observedGeneration: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-12T09:07:00Z'
    labels:
      app: alarm-relay
      pod-template-hash: rqglw8n22b
    name: alarm-relay-rqglw8n22b-cwc7x
    namespace: plant
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: alarm-relay-rqglw8n22b
      uid: fb028635-cdec-4eb6-8426-e4f944116721
    resourceVersion: '3984255'
    uid: a8a03c14-dc9d-4c0a-bb4c-e07538020ee9
  spec:
    containers:
    - image: registry.example.com/alarm-relay:3.2.0
      name: alarm-relay
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: edge-2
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
    - lastTransitionTime: '2026-05-12T09:07:00Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-05-12T09:07:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-05-12T09:07:00Z'
      message: 'containers with unready status: [alarm-relay]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-05-12T09:07:00Z'
      message: 'containers with unready status: [alarm-relay]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-05-12T09:07:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/alarm-relay:3.2.0
      name: alarm-relay
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
    hostIP: 10.20.0.12
    phase: Pending
    qosClass: Burstable
    startTime: '2026-05-12T09:07:00Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-12T09:07:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: alarm-relay-rqglw8n22b-cwc7x
    namespace: plant
    uid: a8a03c14-dc9d-4c0a-bb4c-e07538020ee9
  kind: Event
  lastTimestamp: '2026-05-12T09:07:00Z'
  message: Successfully assigned plant/alarm-relay-rqglw8n22b-cwc7x to edge-2
  metadata:
    creationTimestamp: '2026-05-12T09:07:00Z'
    name: alarm-relay-rqglw8n22b-cwc7x.18aa0b3efc9e158b
    namespace: plant
    resourceVersion: '7426376'
    uid: e1b6854b-301b-49cb-b551-4f6ec3ac974f
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 141
  firstTimestamp: '2026-05-12T09:09:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: alarm-relay-rqglw8n22b-cwc7x
    namespace: plant
    uid: a8a03c14-dc9d-4c0a-bb4c-e07538020ee9
  kind: Event
  lastTimestamp: '2026-05-12T09:39:48Z'
  message: '(combined from similar events): Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "45f077805d453d7878507bfe6737643fbeea3ace2acb23d7578df710faddb33f": plugin type="flannel" failed (add): failed to allocate for range 0: no IP addresses available in range set: 10.88.0.17-10.88.0.30'
  metadata:
    creationTimestamp: '2026-05-12T09:09:00Z'
    name: alarm-relay-rqglw8n22b-cwc7x.18a1c48b30236507
    namespace: plant
    resourceVersion: '3097047'
    uid: c3a0bbe5-15fb-48ce-a065-20f1d94f2b45
  reason: FailedCreatePodSandBox
  source:
    component: kubelet
    host: edge-2
  type: Warning
kind: List
metadata:
  resourceVersion: ''
