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
      kubernetes.io/hostname: lin-1
      kubernetes.io/os: linux
    name: lin-1
    resourceVersion: '5022310'
    uid: e1bd038a-1881-4391-b49c-249fca12fbd9
  spec:
    podCIDR: 10.244.0.0/24
    podCIDRs:
    - 10.244.0.0/24
  status:
    addresses:
    - address: 10.20.0.11
      type: InternalIP
    - address: lin-1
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
      kubernetes.io/hostname: lin-2
      kubernetes.io/os: linux
    name: lin-2
    resourceVersion: '7057306'
    uid: 61445ad9-fd48-4d7d-a907-63776cc964cc
  spec:
    podCIDR: 10.244.1.0/24
    podCIDRs:
    - 10.244.1.0/24
  status:
    addresses:
    - address: 10.20.0.12
      type: InternalIP
    - address: lin-2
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
      kubernetes.io/hostname: win-1
      kubernetes.io/os: windows
      node.kubernetes.io/windows-build: 10.0.20348
    name: win-1
    resourceVersion: '5851425'
    uid: fe2ca0d4-ef55-4510-a030-795db9608b89
  spec:
    podCIDR: 10.244.2.0/24
    podCIDRs:
    - 10.244.2.0/24
  status:
    addresses:
    - address: 10.20.0.13
      type: InternalIP
    - address: win-1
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
      operatingSystem: windows
      osImage: Windows Server 2022 Datacenter
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2026-04-12T09:40:00Z'
    labels:
      app: kube-proxy
    name: kube-proxy
    namespace: kube-system
    resourceVersion: '5013467'
    uid: b4dce978-1a80-4af0-9144-d92bec71ab48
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
    name: kube-proxy-dsffq
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: b4dce978-1a80-4af0-9144-d92bec71ab48
    resourceVersion: '2421424'
    uid: 5415ab10-2278-4135-9571-63e6f98fa777
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - lin-1
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: lin-1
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
    name: kube-proxy-9ddh4
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: b4dce978-1a80-4af0-9144-d92bec71ab48
    resourceVersion: '7504437'
    uid: e6d92044-e7fe-4225-a9bf-04cc71e3854e
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - lin-2
    containers:
    - image: registry.k8s.io/kube-proxy:v1.34.3
      name: kube-proxy
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    hostNetwork: true
    nodeName: lin-2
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
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: portal
    name: portal
    namespace: intranet
    resourceVersion: '2006470'
    uid: d8b47116-8b78-44d0-91bf-10e7ee2678bb
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: portal
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: portal
      spec:
        containers:
        - image: registry.example.com/portal:3.2.0
          name: portal
          resources:
            requests:
              cpu: 1500m
              memory: 6Gi
        nodeSelector:
          kubernetes.io/os: linux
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
      app: portal
      pod-template-hash: ps46md4vqm
    name: portal-ps46md4vqm
    namespace: intranet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: portal
      uid: d8b47116-8b78-44d0-91bf-10e7ee2678bb
    resourceVersion: '2765153'
    uid: b9926ec0-e649-4638-bb9a-6ab51bbd91f1
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: portal
        pod-template-hash: ps46md4vqm
    template:
      metadata:
        labels:
          app: portal
          pod-template-hash: ps46md4vqm
      spec:
        containers:
        - image: registry.example.com/portal:3.2.0
          name: portal
          resources:
            requests:
              cpu: 1500m
              memory: 6Gi
        nodeSelector:
          kubernetes.io/os: linux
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
      app: portal
      pod-template-hash: ps46md4vqm
    name: portal-ps46md4vqm-4r5zl
    namespace: intranet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: portal-ps46md4vqm
      uid: b9926ec0-e649-4638-bb9a-6ab51bbd91f1
    resourceVersion: '6648624'
    uid: 6000ce5f-3472-4d1c-be66-db2c1f16272b
  spec:
    containers:
    - image: registry.example.com/portal:3.2.0
      name: portal
      resources:
        requests:
          cpu: 1500m
          memory: 6Gi
    nodeName: lin-1
    nodeSelector:
      kubernetes.io/os: linux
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
        cpu: 1500m
        memory: 6Gi
      image: registry.example.com/portal:3.2.0
      name: portal
      ready: true
      resources:
        requests:
          cpu: 1500m
          memory: 6Gi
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
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-04T09:40:00Z'
    labels:
      app: portal
      pod-template-hash: ps46md4vqm
    name: portal-ps46md4vqm-655q6
    namespace: intranet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: portal-ps46md4vqm
      uid: b9926ec0-e649-4638-bb9a-6ab51bbd91f1
    resourceVersion: '4504083'
    uid: 6b274455-4afe-4ac2-b19e-0b2927760681
  spec:
    containers:
    - image: registry.example.com/portal:3.2.0
      name: portal
      resources:
        requests:
          cpu: 1500m
          memory: 6Gi
    nodeName: lin-2
    nodeSelector:
      kubernetes.io/os: linux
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
        cpu: 1500m
        memory: 6Gi
      image: registry.example.com/portal:3.2.0
      name: portal
      ready: true
      resources:
        requests:
          cpu: 1500m
          memory: 6Gi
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
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-03T09:40:00Z'
    labels:
      app: payroll-iis
    name: payroll-iis
    namespace: intranet
    resourceVersion: '314623'
    uid: b495f41a-147f-4e25-83bd-ab79e712cf7c
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: payroll-iis
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: payroll-iis
      spec:
        containers:
        - image: registry.example.com/payroll-iis:3.2.0
          name: payroll-iis
          resources:
            requests:
              cpu: 500m
              memory: 2Gi
        nodeSelector:
          kubernetes.io/os: windows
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
      app: payroll-iis
      pod-template-hash: 5dkn2p4q9v
    name: payroll-iis-5dkn2p4q9v
    namespace: intranet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: payroll-iis
      uid: b495f41a-147f-4e25-83bd-ab79e712cf7c
    resourceVersion: '522573'
    uid: 72fb998a-2e9b-4886-8f77-40927e8a0e7b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: payroll-iis
        pod-template-hash: 5dkn2p4q9v
    template:
      metadata:
        labels:
          app: payroll-iis
          pod-template-hash: 5dkn2p4q9v
      spec:
        containers:
        - image: registry.example.com/payroll-iis:3.2.0
          name: payroll-iis
          resources:
            requests:
              cpu: 500m
              memory: 2Gi
        nodeSelector:
          kubernetes.io/os: windows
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
      app: payroll-iis
      pod-template-hash: 5dkn2p4q9v
    name: payroll-iis-5dkn2p4q9v-vlnhc
    namespace: intranet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: payroll-iis-5dkn2p4q9v
      uid: 72fb998a-2e9b-4886-8f77-40927e8a0e7b
    resourceVersion: '6968139'
    uid: 71e79ebc-de72-4f86-a0f4-f4fe78cca744
  spec:
    containers:
    - image: registry.example.com/payroll-iis:3.2.0
      name: payroll-iis
      resources:
        requests:
          cpu: 500m
          memory: 2Gi
    nodeName: win-1
    nodeSelector:
      kubernetes.io/os: windows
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
        cpu: 500m
        memory: 2Gi
      image: registry.example.com/payroll-iis:3.2.0
      name: payroll-iis
      ready: true
      resources:
        requests:
          cpu: 500m
          memory: 2Gi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-04T09:42:30Z'
    hostIP: 10.20.0.13
    phase: Running
    podIP: 10.244.2.2
    qosClass: Burstable
    startTime: '2026-05-04T09:40:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-12T09:14:00Z'
    labels:
      app: config-watcher
    name: config-watcher
    namespace: ops
    resourceVersion: '3742665'
    uid: 07b27a7b-fcf7-4dc5-b6e6-5d7a4e919dbc
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: config-watcher
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: config-watcher
      spec:
        containers:
        - image: registry.example.com/config-watcher:3.2.0
          name: config-watcher
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 2
    unavailableReplicas: 1
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-05-12T09:14:00Z'
    labels:
      app: config-watcher
      pod-template-hash: drlbf26w27
    name: config-watcher-drlbf26w27
    namespace: ops
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: config-watcher
      uid: 07b27a7b-fcf7-4dc5-b6e6-5d7a4e919dbc
    resourceVersion: '4507901'
    uid: e1e6d8bb-caae-4f74-b938-bafc0c021118
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: config-watcher
        pod-template-hash: drlbf26w27
    template:
      metadata:
        labels:
          app: config-watcher
          pod-template-hash: drlbf26w27
      spec:
        containers:
        - image: registry.example.com/config-watcher:3.2.0
          name: config-watcher
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
        restartPolicy: Always
        schedulerName: default-scheduler
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-12T09:14:00Z'
    labels:
      app: config-watcher
      pod-template-hash: drlbf26w27
    name: config-watcher-drlbf26w27-vrbqg
    namespace: ops
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: config-watcher-drlbf26w27
      uid: e1e6d8bb-caae-4f74-b938-bafc0c021118
    resourceVersion: '5680044'
    uid: 3d682ca5-6973-4dfc-b35c-82de0d86ad57
  spec:
    containers:
    - image: registry.example.com/config-watcher:3.2.0
      name: config-watcher
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: lin-1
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
    - lastTransitionTime: '2026-05-12T09:14:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-05-12T09:14:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-05-12T09:17:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-12T09:17:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-05-12T09:14:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 100m
        memory: 128Mi
      image: registry.example.com/config-watcher:3.2.0
      name: config-watcher
      ready: true
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-12T09:16:30Z'
    hostIP: 10.20.0.11
    phase: Running
    podIP: 10.244.0.3
    qosClass: Burstable
    startTime: '2026-05-12T09:14:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-12T09:14:00Z'
    labels:
      app: config-watcher
      pod-template-hash: drlbf26w27
    name: config-watcher-drlbf26w27-pz2cf
    namespace: ops
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: config-watcher-drlbf26w27
      uid: e1e6d8bb-caae-4f74-b938-bafc0c021118
    resourceVersion: '1813636'
    uid: c8d601ae-3439-4aef-ad5b-44e27ebf355e
  spec:
    containers:
    - image: registry.example.com/config-watcher:3.2.0
      name: config-watcher
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: win-1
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
    - lastTransitionTime: '2026-05-12T09:14:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastTransitionTime: '2026-05-12T09:14:00Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-05-12T09:14:00Z'
      message: 'containers with unready status: [config-watcher]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-05-12T09:14:00Z'
      message: 'containers with unready status: [config-watcher]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-05-12T09:14:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/config-watcher:3.2.0
      name: config-watcher
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Back-off pulling image "registry.example.com/config-watcher:3.2.0": ErrImagePull: rpc error: code = NotFound desc = failed to pull and unpack image "registry.example.com/config-watcher:3.2.0": no match for platform in manifest: not found'
          reason: ImagePullBackOff
    hostIP: 10.20.0.13
    phase: Pending
    podIP: 10.244.2.3
    qosClass: Burstable
    startTime: '2026-05-12T09:14:00Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-12T09:14:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-watcher-drlbf26w27-pz2cf
    namespace: ops
    uid: c8d601ae-3439-4aef-ad5b-44e27ebf355e
  kind: Event
  lastTimestamp: '2026-05-12T09:14:00Z'
  message: Successfully assigned ops/config-watcher-drlbf26w27-pz2cf to win-1
  metadata:
    creationTimestamp: '2026-05-12T09:14:00Z'
    name: config-watcher-drlbf26w27-pz2cf.18a070143b45e764
    namespace: ops
    resourceVersion: '5565311'
    uid: 9ccaefc6-7c99-43d6-a153-f5cd88343d6b
  reason: Scheduled
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 9
  firstTimestamp: '2026-05-12T09:14:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-watcher-drlbf26w27-pz2cf
    namespace: ops
    uid: c8d601ae-3439-4aef-ad5b-44e27ebf355e
  kind: Event
  lastTimestamp: '2026-05-12T09:36:00Z'
  message: 'Failed to pull image "registry.example.com/config-watcher:3.2.0": rpc error: code = NotFound desc = failed to pull and unpack image "registry.example.com/config-watcher:3.2.0": no match for platform in manifest: not found'
  metadata:
    creationTimestamp: '2026-05-12T09:14:12Z'
    name: config-watcher-drlbf26w27-pz2cf.18a6cfc8e5f124c9
    namespace: ops
    resourceVersion: '4752822'
    uid: cebfdc19-dc8a-4b93-b869-dcc77382cfad
  reason: Failed
  source:
    component: kubelet
    host: win-1
  type: Warning
- apiVersion: v1
  count: 108
  firstTimestamp: '2026-05-12T09:14:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-watcher-drlbf26w27-pz2cf
    namespace: ops
    uid: c8d601ae-3439-4aef-ad5b-44e27ebf355e
  kind: Event
  lastTimestamp: '2026-05-12T09:39:42Z'
  message: Back-off pulling image "registry.example.com/config-watcher:3.2.0"
  metadata:
    creationTimestamp: '2026-05-12T09:14:24Z'
    name: config-watcher-drlbf26w27-pz2cf.18a99d4c42d7e600
    namespace: ops
    resourceVersion: '1542596'
    uid: fb8a5e03-5b6e-42ce-b146-b2f2c8d9425b
  reason: BackOff
  source:
    component: kubelet
    host: win-1
  type: Normal
- apiVersion: v1
  count: 108
  firstTimestamp: '2026-05-12T09:14:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-watcher-drlbf26w27-pz2cf
    namespace: ops
    uid: c8d601ae-3439-4aef-ad5b-44e27ebf355e
  kind: Event
  lastTimestamp: '2026-05-12T09:39:42Z'
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: '2026-05-12T09:14:24Z'
    name: config-watcher-drlbf26w27-pz2cf.18a56a9d044b4843
    namespace: ops
    resourceVersion: '7930925'
    uid: 34b244ee-d5cf-4192-9044-13abb5a51369
  reason: Failed
  source:
    component: kubelet
    host: win-1
  type: Warning
kind: List
metadata:
  resourceVersion: ''
