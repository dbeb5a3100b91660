apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"default"},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"app","name":"main","resources":{"requests":{"cpu":"100m"}}}],"initContainers":[{"image":"proxy","name":"proxy","resources":{"requests":{"cpu":"600m"}},"restartPolicy":"Always"},{"image":"app","name":"migrate","resources":{"requests":{"cpu":"1500m"}}}]}}}}
    creationTimestamp: "2026-12-25T10:18:22Z"
    generation: 1
    name: web
    namespace: default
    resourceVersion: "239"
    uid: 2f1dab1e-705a-4e75-b4bf-6e5f92d0f5db
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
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
        initContainers:
        - image: proxy
          imagePullPolicy: Always
          name: proxy
          resources:
            requests:
              cpu: 600m
          restartPolicy: Always
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        - image: app
          imagePullPolicy: Always
          name: migrate
          resources:
            requests:
              cpu: 1500m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T10:18:22Z"
      lastUpdateTime: "2026-12-25T10:18:22Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T10:18:22Z"
      lastUpdateTime: "2026-12-25T10:18:22Z"
      message: ReplicaSet "web-5ccc655b76" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    replicas: 1
    terminatingReplicas: 0
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T10:18:22Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 5ccc655b76
    name: web-5ccc655b76
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 2f1dab1e-705a-4e75-b4bf-6e5f92d0f5db
    resourceVersion: "237"
    uid: c2a6ee3e-13a4-4029-a9fa-8f15df2c5d0d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: web
        pod-template-hash: 5ccc655b76
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 5ccc655b76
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
        initContainers:
        - image: proxy
          imagePullPolicy: Always
          name: proxy
          resources:
            requests:
              cpu: 600m
          restartPolicy: Always
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        - image: app
          imagePullPolicy: Always
          name: migrate
          resources:
            requests:
              cpu: 1500m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
    terminatingReplicas: 0
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T10:18:22Z"
    generateName: web-5ccc655b76-
    generation: 1
    labels:
      app: web
      pod-template-hash: 5ccc655b76
    name: web-5ccc655b76-jtknv
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-5ccc655b76
      uid: c2a6ee3e-13a4-4029-a9fa-8f15df2c5d0d
    resourceVersion: "238"
    uid: 597393dc-2460-45a8-a4a1-558dff5e6276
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
    initContainers:
    - image: proxy
      imagePullPolicy: Always
      name: proxy
      resources:
        requests:
          cpu: 600m
      restartPolicy: Always
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    - image: app
      imagePullPolicy: Always
      name: migrate
      resources:
        requests:
          cpu: 1500m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    preemptionPolicy: PreemptLowerPriority
    priority: 0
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
      lastTransitionTime: "2026-12-25T10:18:22Z"
      message: '0/1 nodes are available: 1 Insufficient cpu. preemption: 0/1 nodes
        are available: 1 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Node","metadata":{"annotations":{},"labels":{"kubernetes.io/hostname":"worker-1"},"name":"worker-1"},"status":{"capacity":{"cpu":"2","memory":"8Gi","pods":"110"},"conditions":[{"status":"True","type":"Ready"}]}}
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T10:18:22Z"
    labels:
      kubernetes.io/hostname: worker-1
    name: worker-1
    resourceVersion: "227"
    uid: dac40af7-b81c-4411-9178-627304f7bde1
  spec: {}
  status:
    allocatable:
      cpu: "2"
      memory: 8Gi
      pods: "110"
    capacity:
      cpu: "2"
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
kind: List
metadata:
  resourceVersion: ""
