apiVersion: v1
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"name":"web","namespace":"default"},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"app","name":"main","resources":{"requests":{"cpu":40}}}]}}}}
    creationTimestamp: "2026-12-25T09:50:29Z"
    generation: 2
    name: web
    namespace: default
    resourceVersion: "271"
    uid: 6eb78682-e4a0-4a7f-b8df-f956c627c9a7
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: web
    serviceName: ""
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
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        maxUnavailable: 1
        partition: 0
      type: RollingUpdate
  status:
    availableReplicas: 0
    collisionCount: 0
    currentReplicas: 1
    currentRevision: web-85479645d9
    observedGeneration: 2
    replicas: 1
    updateRevision: web-7f9ffc8844
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:50:29Z"
    generateName: web-
    generation: 1
    labels:
      app: web
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: web-85479645d9
      statefulset.kubernetes.io/pod-name: web-0
    name: web-0
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: web
      uid: 6eb78682-e4a0-4a7f-b8df-f956c627c9a7
    resourceVersion: "268"
    uid: 400f0c28-eb7e-41a8-966e-4aac42619eaa
  spec:
    containers:
    - image: app
      imagePullPolicy: Always
      name: main
      resources:
        requests:
          cpu: "40"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: web-0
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
      lastTransitionTime: "2026-12-25T09:50:29Z"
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
        {"apiVersion":"v1","kind":"Node","metadata":{"annotations":{},"labels":{"kubernetes.io/hostname":"worker-1"},"name":"worker-1"},"status":{"capacity":{"cpu":"4","memory":"8Gi","pods":"110"},"conditions":[{"status":"True","type":"Ready"}]}}
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T09:50:29Z"
    labels:
      kubernetes.io/hostname: worker-1
    name: worker-1
    resourceVersion: "260"
    uid: a654ecac-97ac-4ab1-9441-3af3d89c653f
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
kind: List
metadata:
  resourceVersion: ""
