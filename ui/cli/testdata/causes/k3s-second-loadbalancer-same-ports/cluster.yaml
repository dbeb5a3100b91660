apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: larch-a
      kubernetes.io/os: linux
      node-role.kubernetes.io/control-plane: "true"
      node.kubernetes.io/instance-type: k3s
    name: larch-a
    uid: fe1b1434-3b10-4980-950c-aef9618a9261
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
      kubeletVersion: v1.34.3+k3s1
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: larch-b
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: k3s
    name: larch-b
    uid: 62b8a158-e9f0-4cf8-a6e9-d6a12a8161e5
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
      kubeletVersion: v1.34.3+k3s1
      operatingSystem: linux
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      meta.helm.sh/release-name: traefik
      meta.helm.sh/release-namespace: kube-system
    creationTimestamp: "2026-04-02T09:40:00Z"
    generation: 1
    labels:
      app.kubernetes.io/instance: traefik
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: traefik
      helm.sh/chart: traefik-37.1.1
    name: traefik
    namespace: kube-system
    uid: 265b9716-fc96-470a-a7b1-519df2e4d9af
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: traefik
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: traefik
      spec:
        containers:
        - image: rancher/mirrored-library-traefik:3.5.1
          name: traefik
          resources: {}
        priorityClassName: system-cluster-critical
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
      meta.helm.sh/release-name: traefik
      meta.helm.sh/release-namespace: kube-system
    creationTimestamp: "2026-04-02T09:40:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: traefik
      pod-template-hash: 948469bfb7
    name: traefik-948469bfb7
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: traefik
      uid: 265b9716-fc96-470a-a7b1-519df2e4d9af
    uid: 2ae1fc88-51a2-44ab-b921-a5c0fadf6031
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: traefik
        pod-template-hash: 948469bfb7
    template:
      metadata:
        labels:
          app.kubernetes.io/name: traefik
          pod-template-hash: 948469bfb7
      spec:
        containers:
        - image: rancher/mirrored-library-traefik:3.5.1
          name: traefik
          resources: {}
        priorityClassName: system-cluster-critical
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
      app.kubernetes.io/name: traefik
      pod-template-hash: 948469bfb7
    name: traefik-948469bfb7-l25zx
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: traefik-948469bfb7
      uid: 2ae1fc88-51a2-44ab-b921-a5c0fadf6031
    uid: 96772783-c8c8-4276-9eac-708b0f3b5607
  spec:
    containers:
    - image: rancher/mirrored-library-traefik:3.5.1
      name: traefik
      resources: {}
    nodeName: larch-a
    preemptionPolicy: PreemptLowerPriority
    priority: 2000000000
    priorityClassName: system-cluster-critical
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
    - image: rancher/mirrored-library-traefik:3.5.1
      name: traefik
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
  kind: Service
  metadata:
    creationTimestamp: "2026-04-02T09:40:00Z"
    name: traefik
    namespace: kube-system
    uid: bc1dd3d8-d74e-4826-8826-6838ddec9d4f
  spec:
    clusterIP: 10.43.18.7
    ports:
    - name: web
      nodePort: 30135
      port: 80
      protocol: TCP
      targetPort: 8080
    - name: websecure
      nodePort: 31771
      port: 443
      protocol: TCP
      targetPort: 8443
    selector:
      app.kubernetes.io/name: traefik
    type: LoadBalancer
  status:
    loadBalancer:
      ingress:
      - ip: 192.0.2.21
      - ip: 192.0.2.22
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      objectset.rio.cattle.io/owner-gvk: /v1, Kind=Service
      objectset.rio.cattle.io/owner-name: traefik
      objectset.rio.cattle.io/owner-namespace: kube-system
    creationTimestamp: "2026-04-02T09:40:00Z"
    labels:
      app: svclb-traefik-bc1dd3d8
      svccontroller.k3s.cattle.io/nodeselector: "false"
      svccontroller.k3s.cattle.io/svcname: traefik
      svccontroller.k3s.cattle.io/svcnamespace: kube-system
    name: svclb-traefik-bc1dd3d8
    namespace: kube-system
    uid: 2d808c68-fae1-4a66-a69c-9cfdb058928d
  spec:
    selector:
      matchLabels:
        app: svclb-traefik-bc1dd3d8
        svccontroller.k3s.cattle.io/svcname: traefik
        svccontroller.k3s.cattle.io/svcnamespace: kube-system
    template:
      metadata:
        labels:
          app: svclb-traefik-bc1dd3d8
          svccontroller.k3s.cattle.io/svcname: traefik
          svccontroller.k3s.cattle.io/svcnamespace: kube-system
      spec:
        containers:
        - env:
          - name: SRC_PORT
            value: "80"
          - name: DEST_PROTO
            value: TCP
          - name: DEST_PORT
            value: "80"
          - name: DEST_IPS
            value: 10.43.18.7
          image: rancher/klipper-lb:v0.4.13
          name: lb-tcp-80
          ports:
          - containerPort: 80
            hostPort: 80
            name: lb-tcp-80
            protocol: TCP
          resources: {}
        - env:
          - name: SRC_PORT
            value: "443"
          - name: DEST_PROTO
            value: TCP
          - name: DEST_PORT
            value: "443"
          - name: DEST_IPS
            value: 10.43.18.7
          image: rancher/klipper-lb:v0.4.13
          name: lb-tcp-443
          ports:
          - containerPort: 443
            hostPort: 443
            name: lb-tcp-443
            protocol: TCP
          resources: {}
        priorityClassName: system-node-critical
        serviceAccountName: svclb
        tolerations:
        - effect: NoSchedule
          key: node-role.kubernetes.io/control-plane
          operator: Exists
        - key: CriticalAddonsOnly
          operator: Exists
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
      app: svclb-traefik-bc1dd3d8
      controller-revision-hash: fc57d8bccd
      pod-template-generation: "1"
      svccontroller.k3s.cattle.io/svcname: traefik
      svccontroller.k3s.cattle.io/svcnamespace: kube-system
    name: svclb-traefik-bc1dd3d8-clnkz
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: svclb-traefik-bc1dd3d8
      uid: 2d808c68-fae1-4a66-a69c-9cfdb058928d
    uid: 2e9d7aaf-93e9-459b-9bb3-6f0a06aceac6
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - larch-a
    containers:
    - env:
      - name: SRC_PORT
        value: "80"
      - name: DEST_PROTO
        value: TCP
      - name: DEST_PORT
        value: "80"
      - name: DEST_IPS
        value: 10.43.18.7
      image: rancher/klipper-lb:v0.4.13
      name: lb-tcp-80
      ports:
      - containerPort: 80
        hostPort: 80
        name: lb-tcp-80
        protocol: TCP
      resources: {}
    - env:
      - name: SRC_PORT
        value: "443"
      - name: DEST_PROTO
        value: TCP
      - name: DEST_PORT
        value: "443"
      - name: DEST_IPS
        value: 10.43.18.7
      image: rancher/klipper-lb:v0.4.13
      name: lb-tcp-443
      ports:
      - containerPort: 443
        hostPort: 443
        name: lb-tcp-443
        protocol: TCP
      resources: {}
    nodeName: larch-a
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    serviceAccountName: svclb
    tolerations:
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
      operator: Exists
    - key: CriticalAddonsOnly
      operator: Exists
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
    - image: rancher/klipper-lb:v0.4.13
      name: lb-tcp-80
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-04-02T09:40:00Z"
    - image: rancher/klipper-lb:v0.4.13
      name: lb-tcp-443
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
      app: svclb-traefik-bc1dd3d8
      controller-revision-hash: fc57d8bccd
      pod-template-generation: "1"
      svccontroller.k3s.cattle.io/svcname: traefik
      svccontroller.k3s.cattle.io/svcnamespace: kube-system
    name: svclb-traefik-bc1dd3d8-r8cmq
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: svclb-traefik-bc1dd3d8
      uid: 2d808c68-fae1-4a66-a69c-9cfdb058928d
    uid: 17f0e77d-aaeb-4686-9b51-7272255a3355
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - larch-b
    containers:
    - env:
      - name: SRC_PORT
        value: "80"
      - name: DEST_PROTO
        value: TCP
      - name: DEST_PORT
        value: "80"
      - name: DEST_IPS
        value: 10.43.18.7
      image: rancher/klipper-lb:v0.4.13
      name: lb-tcp-80
      ports:
      - containerPort: 80
        hostPort: 80
        name: lb-tcp-80
        protocol: TCP
      resources: {}
    - env:
      - name: SRC_PORT
        value: "443"
      - name: DEST_PROTO
        value: TCP
      - name: DEST_PORT
        value: "443"
      - name: DEST_IPS
        value: 10.43.18.7
      image: rancher/klipper-lb:v0.4.13
      name: lb-tcp-443
      ports:
      - containerPort: 443
        hostPort: 443
        name: lb-tcp-443
        protocol: TCP
      resources: {}
    nodeName: larch-b
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    serviceAccountName: svclb
    tolerations:
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
      operator: Exists
    - key: CriticalAddonsOnly
      operator: Exists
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
    - image: rancher/klipper-lb:v0.4.13
      name: lb-tcp-80
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-04-02T09:40:00Z"
    - image: rancher/klipper-lb:v0.4.13
      name: lb-tcp-443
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
    creationTimestamp: "2026-05-12T08:52:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: front-door
    name: front-door
    namespace: recipes
    uid: 6cf85782-66df-488e-ba6c-1e33f21b8ca8
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: front-door
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/name: front-door
      spec:
        containers:
        - image: registry.example.com/front-door:3.2.0
          name: front-door
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-05-12T08:52:00Z"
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
    creationTimestamp: "2026-05-12T08:52:00Z"
    generation: 1
    labels:
      app.kubernetes.io/name: front-door
      pod-template-hash: 6b76fbcdc7
    name: front-door-6b76fbcdc7
    namespace: recipes
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: front-door
      uid: 6cf85782-66df-488e-ba6c-1e33f21b8ca8
    uid: 8a2f7f42-479d-4f39-be93-ba2a88457b9c
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: front-door
        pod-template-hash: 6b76fbcdc7
    template:
      metadata:
        labels:
          app.kubernetes.io/name: front-door
          pod-template-hash: 6b76fbcdc7
      spec:
        containers:
        - image: registry.example.com/front-door:3.2.0
          name: front-door
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:52:00Z"
    labels:
      app.kubernetes.io/name: front-door
      pod-template-hash: 6b76fbcdc7
    name: front-door-6b76fbcdc7-bb2sn
    namespace: recipes
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: front-door-6b76fbcdc7
      uid: 8a2f7f42-479d-4f39-be93-ba2a88457b9c
    uid: 10d3af43-cea1-45d1-a389-2f622d23ed49
  spec:
    containers:
    - image: registry.example.com/front-door:3.2.0
      name: front-door
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: larch-b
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
    - lastTransitionTime: "2026-05-12T08:52:00Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-05-12T08:52:00Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-05-12T08:52:00Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-05-12T08:52:00Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/front-door:3.2.0
      name: front-door
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-05-12T08:52:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-05-12T08:52:00Z"
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-05-12T08:52:00Z"
    name: front-door
    namespace: recipes
    uid: 20ae04b9-b485-482c-a916-e2b0fc8dc44f
  spec:
    clusterIP: 10.43.77.140
    ports:
    - name: web
      nodePort: 30162
      port: 80
      protocol: TCP
      targetPort: 8080
    - name: websecure
      nodePort: 30447
      port: 443
      protocol: TCP
      targetPort: 8443
    selector:
      app.kubernetes.io/name: front-door
    type: LoadBalancer
  status:
    loadBalancer: {}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      objectset.rio.cattle.io/owner-gvk: /v1, Kind=Service
      objectset.rio.cattle.io/owner-name: front-door
      objectset.rio.cattle.io/owner-namespace: recipes
    creationTimestamp: "2026-05-12T08:52:00Z"
    labels:
      app: svclb-front-door-20ae04b9
      svccontroller.k3s.cattle.io/nodeselector: "false"
      svccontroller.k3s.cattle.io/svcname: front-door
      svccontroller.k3s.cattle.io/svcnamespace: recipes
    name: svclb-front-door-20ae04b9
    namespace: kube-system
    uid: ae116fd0-75ab-41c3-bbc1-7f895cfa76c5
  spec:
    selector:
      matchLabels:
        app: svclb-front-door-20ae04b9
        svccontroller.k3s.cattle.io/svcname: front-door
        svccontroller.k3s.cattle.io/svcnamespace: recipes
    template:
      metadata:
        labels:
          app: svclb-front-door-20ae04b9
          svccontroller.k3s.cattle.io/svcname: front-door
          svccontroller.k3s.cattle.io/svcnamespace: recipes
      spec:
        containers:
        - env:
          - name: SRC_PORT
            value: "80"
          - name: DEST_PROTO
            value: TCP
          - name: DEST_PORT
            value: "80"
          - name: DEST_IPS
            value: 10.43.77.140
          image: rancher/klipper-lb:v0.4.13
          name: lb-tcp-80
          ports:
          - containerPort: 80
            hostPort: 80
            name: lb-tcp-80
            protocol: TCP
          resources: {}
        - env:
          - name: SRC_PORT
            value: "443"
          - name: DEST_PROTO
            value: TCP
          - name: DEST_PORT
            value: "443"
          - name: DEST_IPS
            value: 10.43.77.140
          image: rancher/klipper-lb:v0.4.13
          name: lb-tcp-443
          ports:
          - containerPort: 443
            hostPort: 443
            name: lb-tcp-443
            protocol: TCP
          resources: {}
        priorityClassName: system-node-critical
        serviceAccountName: svclb
        tolerations:
        - effect: NoSchedule
          key: node-role.kubernetes.io/control-plane
          operator: Exists
        - key: CriticalAddonsOnly
          operator: Exists
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 2
    desiredNumberScheduled: 2
    numberMisscheduled: 0
    numberReady: 0
    numberUnavailable: 2
    updatedNumberScheduled: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:52:00Z"
    labels:
      app: svclb-front-door-20ae04b9
      controller-revision-hash: 6c9869cff6
      pod-template-generation: "1"
      svccontroller.k3s.cattle.io/svcname: front-door
      svccontroller.k3s.cattle.io/svcnamespace: recipes
    name: svclb-front-door-20ae04b9-6r8sd
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: svclb-front-door-20ae04b9
      uid: ae116fd0-75ab-41c3-bbc1-7f895cfa76c5
    uid: 8ac8fd3b-46a4-4223-ab25-4c20f7b6a0dc
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - larch-a
    containers:
    - env:
      - name: SRC_PORT
        value: "80"
      - name: DEST_PROTO
        value: TCP
      - name: DEST_PORT
        value: "80"
      - name: DEST_IPS
        value: 10.43.77.140
      image: rancher/klipper-lb:v0.4.13
      name: lb-tcp-80
      ports:
      - containerPort: 80
        hostPort: 80
        name: lb-tcp-80
        protocol: TCP
      resources: {}
    - env:
      - name: SRC_PORT
        value: "443"
      - name: DEST_PROTO
        value: TCP
      - name: DEST_PORT
        value: "443"
      - name: DEST_IPS
        value: 10.43.77.140
      image: rancher/klipper-lb:v0.4.13
      name: lb-tcp-443
      ports:
      - containerPort: 443
        hostPort: 443
        name: lb-tcp-443
        protocol: TCP
      resources: {}
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    serviceAccountName: svclb
    tolerations:
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
      operator: Exists
    - key: CriticalAddonsOnly
      operator: Exists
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
  status:
    conditions:
    - lastTransitionTime: "2026-05-12T08:52:00Z"
      message: '0/2 nodes are available: 1 node(s) didn''t have free ports for the requested pod ports, 1 node(s) didn''t satisfy plugin(s) [NodeAffinity]. no new claims to deallocate, preemption: 0/2 nodes are available: 1 No preemption victims found for incoming pod, 1 Preemption is not helpful for scheduling.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-12T08:52:00Z"
    labels:
      app: svclb-front-door-20ae04b9
      controller-revision-hash: 6c9869cff6
      pod-template-generation: "1"
      svccontroller.k3s.cattle.io/svcname: front-door
      svccontroller.k3s.cattle.io/svcnamespace: recipes
    name: svclb-front-door-20ae04b9-j4klq
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: svclb-front-door-20ae04b9
      uid: ae116fd0-75ab-41c3-bbc1-7f895cfa76c5
    uid: ced3715c-5363-42d0-b43c-6868e5bf41f2
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - larch-b
    containers:
    - env:
      - name: SRC_PORT
        value: "80"
      - name: DEST_PROTO
        value: TCP
      - name: DEST_PORT
        value: "80"
      - name: DEST_IPS
        value: 10.43.77.140
      image: rancher/klipper-lb:v0.4.13
      name: lb-tcp-80
      ports:
      - containerPort: 80
        hostPort: 80
        name: lb-tcp-80
        protocol: TCP
      resources: {}
    - env:
      - name: SRC_PORT
        value: "443"
      - name: DEST_PROTO
        value: TCP
      - name: DEST_PORT
        value: "443"
      - name: DEST_IPS
        value: 10.43.77.140
      image: rancher/klipper-lb:v0.4.13
      name: lb-tcp-443
      ports:
      - containerPort: 443
        hostPort: 443
        name: lb-tcp-443
        protocol: TCP
      resources: {}
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    serviceAccountName: svclb
    tolerations:
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
      operator: Exists
    - key: CriticalAddonsOnly
      operator: Exists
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
  status:
    conditions:
    - lastTransitionTime: "2026-05-12T08:52:00Z"
      message: '0/2 nodes are available: 1 node(s) didn''t have free ports for the requested pod ports, 1 node(s) didn''t satisfy plugin(s) [NodeAffinity]. no new claims to deallocate, preemption: 0/2 nodes are available: 1 No preemption victims found for incoming pod, 1 Preemption is not helpful for scheduling.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  count: 10
  firstTimestamp: "2026-05-12T08:52:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: svclb-front-door-20ae04b9-6r8sd
    namespace: kube-system
    uid: 8ac8fd3b-46a4-4223-ab25-4c20f7b6a0dc
  kind: Event
  lastTimestamp: "2026-05-12T09:38:00Z"
  message: '0/2 nodes are available: 1 node(s) didn''t have free ports for the requested pod ports, 1 node(s) didn''t satisfy plugin(s) [NodeAffinity]. no new claims to deallocate, preemption: 0/2 nodes are available: 1 No preemption victims found for incoming pod, 1 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-05-12T08:52:00Z"
    name: svclb-front-door-20ae04b9-6r8sd.18ac9e2656075f72
    namespace: kube-system
    uid: 91293fdb-8c32-43fd-bcb9-abb3fcdeac7e
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 10
  firstTimestamp: "2026-05-12T08:52:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: svclb-front-door-20ae04b9-j4klq
    namespace: kube-system
    uid: ced3715c-5363-42d0-b43c-6868e5bf41f2
  kind: Event
  lastTimestamp: "2026-05-12T09:38:00Z"
  message: '0/2 nodes are available: 1 node(s) didn''t have free ports for the requested pod ports, 1 node(s) didn''t satisfy plugin(s) [NodeAffinity]. no new claims to deallocate, preemption: 0/2 nodes are available: 1 No preemption victims found for incoming pod, 1 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-05-12T08:52:00Z"
    name: svclb-front-door-20ae04b9-j4klq.18a4fa37c3e6fcb8
    namespace: kube-system
    uid: 2db78b5f-07a3-48e4-9a93-0220d26affa0
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata:
  resourceVersion: ""
