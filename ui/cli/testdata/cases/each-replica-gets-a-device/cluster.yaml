apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"default"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"app","name":"main","resources":{"requests":{"cpu":"100m"}}}],"resourceClaims":[{"name":"gpu","resourceClaimTemplateName":"gpu"}]}}}}
    creationTimestamp: "2026-12-25T09:12:36Z"
    generation: 1
    name: web
    namespace: default
    resourceVersion: "512"
    uid: 3c7a3081-1c0a-46af-bc93-08e5fdcbb132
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
    - lastTransitionTime: "2026-12-25T09:12:36Z"
      lastUpdateTime: "2026-12-25T09:12:36Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T09:12:36Z"
      lastUpdateTime: "2026-12-25T09:12:36Z"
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
    creationTimestamp: "2026-12-25T09:12:36Z"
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
      uid: 3c7a3081-1c0a-46af-bc93-08e5fdcbb132
    resourceVersion: "509"
    uid: 79dfb17f-5b3d-49b0-846c-c9b9f5c211f6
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
    creationTimestamp: "2026-12-25T09:12:36Z"
    generateName: web-59444d56f4-
    generation: 1
    labels:
      app: web
      pod-template-hash: 59444d56f4
    name: web-59444d56f4-6brfv
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-59444d56f4
      uid: 79dfb17f-5b3d-49b0-846c-c9b9f5c211f6
    resourceVersion: "511"
    uid: d60518d0-119b-4a6b-92e3-51a583da06c7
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
      lastTransitionTime: "2026-12-25T09:12:36Z"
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
      resourceClaimName: web-59444d56f4-6brfv-gpu-9n46t
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:12:36Z"
    generateName: web-59444d56f4-
    generation: 1
    labels:
      app: web
      pod-template-hash: 59444d56f4
    name: web-59444d56f4-wtq6t
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-59444d56f4
      uid: 79dfb17f-5b3d-49b0-846c-c9b9f5c211f6
    resourceVersion: "507"
    uid: 35978a56-364b-4573-9c29-cb0aace40935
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
      lastTransitionTime: "2026-12-25T09:12:36Z"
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
      resourceClaimName: web-59444d56f4-wtq6t-gpu-7g48q
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Node","metadata":{"annotations":{},"labels":{"kubernetes.io/hostname":"gpu-1"},"name":"gpu-1"},"spec":{"taints":[{"effect":"NoSchedule","key":"gpu"}]},"status":{"capacity":{"cpu":"4","memory":"8Gi","pods":"110"},"conditions":[{"status":"True","type":"Ready"}]}}
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T09:12:35Z"
    labels:
      kubernetes.io/hostname: gpu-1
    name: gpu-1
    resourceVersion: "492"
    uid: de2aa496-39e3-49af-8dec-22382ebf1c94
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
    creationTimestamp: "2026-12-25T09:12:35Z"
    labels:
      kubernetes.io/hostname: worker-1
    name: worker-1
    resourceVersion: "488"
    uid: cef5aea6-4ef3-460c-858c-c36976855c91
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
    creationTimestamp: "2026-12-25T09:12:36Z"
    generateName: web-59444d56f4-6brfv-gpu-
    name: web-59444d56f4-6brfv-gpu-9n46t
    namespace: default
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: web-59444d56f4-6brfv
      uid: d60518d0-119b-4a6b-92e3-51a583da06c7
    resourceVersion: "503"
    uid: bd5563d6-afcd-43de-85a5-71def872b921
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
    creationTimestamp: "2026-12-25T09:12:36Z"
    generateName: web-59444d56f4-wtq6t-gpu-
    name: web-59444d56f4-wtq6t-gpu-7g48q
    namespace: default
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: web-59444d56f4-wtq6t
      uid: 35978a56-364b-4573-9c29-cb0aace40935
    resourceVersion: "501"
    uid: d59580b8-f30d-4a4a-963b-d4a14b95bc29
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
        {"apiVersion":"resource.k8s.io/v1","kind":"ResourceSlice","metadata":{"annotations":{},"name":"gpu-1"},"spec":{"devices":[{"attributes":{"model":{"string":"large"}},"name":"gpu-0"},{"attributes":{"model":{"string":"large"}},"name":"gpu-1"}],"driver":"gpu.example.com","nodeName":"gpu-1","pool":{"generation":1,"name":"gpu-1","resourceSliceCount":1}}}
    creationTimestamp: "2026-12-25T09:12:35Z"
    generation: 1
    name: gpu-1
    resourceVersion: "491"
    uid: ae744e89-4eb1-4e59-a9b1-19d26dead994
  spec:
    devices:
    - attributes:
        model:
          string: large
      name: gpu-0
    - attributes:
        model:
          string: large
      name: gpu-1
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
    creationTimestamp: "2026-12-25T09:12:35Z"
    generation: 1
    name: gpu
    resourceVersion: "490"
    uid: b6e296d6-7535-4745-8d46-f96aa8da01b8
  spec: {}
kind: List
metadata:
  resourceVersion: ""
