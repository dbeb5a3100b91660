apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"default"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"app","name":"main","resources":{"requests":{"cpu":"100m"}}}],"resourceClaims":[{"name":"gpu","resourceClaimTemplateName":"gpu"}]}}}}
    creationTimestamp: "2026-12-25T09:13:09Z"
    generation: 1
    name: web
    namespace: default
    resourceVersion: "866"
    uid: e1d377ab-956a-4d93-bb87-cbcb7c49b2c6
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: web
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - image: app
          imagePullPolicy: Always
          name: main
          resources:
            requests:
              cpu: 100m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        resourceClaims:
        - name: gpu
          resourceClaimTemplateName: gpu
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T09:13:09Z"
      lastUpdateTime: "2026-12-25T09:13:09Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T09:13:09Z"
      lastUpdateTime: "2026-12-25T09:13:09Z"
      message: ReplicaSet "web-59444d56f4" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    replicas: 2
    terminatingReplicas: 0
    unavailableReplicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T09:13:09Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 59444d56f4
    name: web-59444d56f4
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: e1d377ab-956a-4d93-bb87-cbcb7c49b2c6
    resourceVersion: "863"
    uid: 15a9a96d-1d27-4897-b977-52fac831078e
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
        pod-template-hash: 59444d56f4
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 59444d56f4
      spec:
        containers:
        - image: app
          imagePullPolicy: Always
          name: main
          resources:
            requests:
              cpu: 100m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        resourceClaims:
        - name: gpu
          resourceClaimTemplateName: gpu
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    fullyLabeledReplicas: 2
    observedGeneration: 1
    replicas: 2
    terminatingReplicas: 0
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:13:09Z"
    generateName: web-59444d56f4-
    generation: 1
    labels:
      app: web
      pod-template-hash: 59444d56f4
    name: web-59444d56f4-28tk7
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-59444d56f4
      uid: 15a9a96d-1d27-4897-b977-52fac831078e
    resourceVersion: "864"
    uid: 6e3dbc78-b729-4fbf-928b-510ab5d288ca
  spec:
    containers:
    - image: app
      imagePullPolicy: Always
      name: main
      resources:
        requests:
          cpu: 100m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    resourceClaims:
    - name: gpu
      resourceClaimTemplateName: gpu
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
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
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:13:09Z"
      message: '0/2 nodes are available: 1 cannot allocate all claims, 1 node(s) had
        untolerated taint(s). preemption: 0/2 nodes are available: 2 Preemption is
        not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
    resourceClaimStatuses:
    - name: gpu
      resourceClaimName: web-59444d56f4-28tk7-gpu-9v4gm
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:13:09Z"
    generateName: web-59444d56f4-
    generation: 1
    labels:
      app: web
      pod-template-hash: 59444d56f4
    name: web-59444d56f4-skmq7
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-59444d56f4
      uid: 15a9a96d-1d27-4897-b977-52fac831078e
    resourceVersion: "867"
    uid: d406918e-1274-4e91-bc92-1ed45b08537e
  spec:
    containers:
    - image: app
      imagePullPolicy: Always
      name: main
      resources:
        requests:
          cpu: 100m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    resourceClaims:
    - name: gpu
      resourceClaimTemplateName: gpu
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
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
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:13:09Z"
      message: '0/2 nodes are available: 1 cannot allocate all claims, 1 node(s) had
        untolerated taint(s). preemption: 0/2 nodes are available: 2 Preemption is
        not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
    resourceClaimStatuses:
    - name: gpu
      resourceClaimName: web-59444d56f4-skmq7-gpu-5gvsq
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Node","metadata":{"annotations":{},"labels":{"kubernetes.io/hostname":"gpu-1"},"name":"gpu-1"},"spec":{"taints":[{"effect":"NoSchedule","key":"gpu"}]},"status":{"capacity":{"cpu":"4","memory":"8Gi","pods":"110"},"conditions":[{"status":"True","type":"Ready"}]}}
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T09:13:08Z"
    labels:
      kubernetes.io/hostname: gpu-1
    name: gpu-1
    resourceVersion: "844"
    uid: d4eab2c4-d5f2-4888-9ea8-9e94d186fd15
  spec:
    taints:
    - effect: NoSchedule
      key: gpu
  status:
    allocatable:
      cpu: "4"
      memory: 8Gi
      pods: "110"
    capacity:
      cpu: "4"
      memory: 8Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: ""
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Node","metadata":{"annotations":{},"labels":{"kubernetes.io/hostname":"worker-1"},"name":"worker-1"},"status":{"capacity":{"cpu":"4","memory":"8Gi","pods":"110"},"conditions":[{"status":"True","type":"Ready"}]}}
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T09:13:08Z"
    labels:
      kubernetes.io/hostname: worker-1
    name: worker-1
    resourceVersion: "842"
    uid: d6a9ea3d-6f46-42df-b3c8-8296015705b5
  spec: {}
  status:
    allocatable:
      cpu: "4"
      memory: 8Gi
      pods: "110"
    capacity:
      cpu: "4"
      memory: 8Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: ""
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: resource.k8s.io/v1
  kind: ResourceClaim
  metadata:
    annotations:
      resource.kubernetes.io/pod-claim-name: gpu
    creationTimestamp: "2026-12-25T09:13:09Z"
    generateName: web-59444d56f4-28tk7-gpu-
    name: web-59444d56f4-28tk7-gpu-9v4gm
    namespace: default
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: web-59444d56f4-28tk7
      uid: 6e3dbc78-b729-4fbf-928b-510ab5d288ca
    resourceVersion: "853"
    uid: 2284e23d-f53b-4a28-8b4c-f732d7465fa7
  spec:
    devices:
      requests:
      - exactly:
          allocationMode: ExactCount
          count: 1
          deviceClassName: gpu
        name: gpu
  status: {}
- apiVersion: resource.k8s.io/v1
  kind: ResourceClaim
  metadata:
    annotations:
      resource.kubernetes.io/pod-claim-name: gpu
    creationTimestamp: "2026-12-25T09:13:09Z"
    generateName: web-59444d56f4-skmq7-gpu-
    name: web-59444d56f4-skmq7-gpu-5gvsq
    namespace: default
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: web-59444d56f4-skmq7
      uid: d406918e-1274-4e91-bc92-1ed45b08537e
    resourceVersion: "858"
    uid: 482ebb0d-4951-442b-9609-b5433cee413f
  spec:
    devices:
      requests:
      - exactly:
          allocationMode: ExactCount
          count: 1
          deviceClassName: gpu
        name: gpu
  status: {}
- apiVersion: resource.k8s.io/v1
  kind: ResourceSlice
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"resource.k8s.io/v1","kind":"ResourceSlice","metadata":{"annotations":{},"name":"gpu-1"},"spec":{"devices":[{"attributes":{"model":{"string":"large"}},"name":"gpu-0"}],"driver":"gpu.example.com","nodeName":"gpu-1","pool":{"generation":1,"name":"gpu-1","resourceSliceCount":1}}}
    creationTimestamp: "2026-12-25T09:13:08Z"
    generation: 1
    name: gpu-1
    resourceVersion: "846"
    uid: 36743d03-9fb2-4964-acb0-e6c698cefc9e
  spec:
    devices:
    - attributes:
        model:
          string: large
      name: gpu-0
    driver: gpu.example.com
    nodeName: gpu-1
    pool:
      generation: 1
      name: gpu-1
      resourceSliceCount: 1
- apiVersion: resource.k8s.io/v1
  kind: DeviceClass
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"resource.k8s.io/v1","kind":"DeviceClass","metadata":{"annotations":{},"name":"gpu"},"spec":{}}
    creationTimestamp: "2026-12-25T09:13:08Z"
    generation: 1
    name: gpu
    resourceVersion: "845"
    uid: bc45c47a-8fcf-41a2-9002-70875aca8d67
  spec: {}
kind: List
metadata:
  resourceVersion: ""
