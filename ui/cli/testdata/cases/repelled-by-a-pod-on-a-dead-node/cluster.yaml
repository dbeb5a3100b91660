apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"default"},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"old"}},"topologyKey":"topology.kubernetes.io/zone"}]}},"containers":[{"image":"app","name":"main","resources":{"requests":{"cpu":"100m"}}}]}}}}
    creationTimestamp: "2026-12-25T09:50:27Z"
    generation: 1
    name: web
    namespace: default
    resourceVersion: "247"
    uid: 9dbbfd67-b420-42dd-af71-1e09a7b47611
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
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: old
              topologyKey: topology.kubernetes.io/zone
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
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T09:50:27Z"
      lastUpdateTime: "2026-12-25T09:50:27Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T09:50:27Z"
      lastUpdateTime: "2026-12-25T09:50:27Z"
      message: ReplicaSet "web-794fdf9fdb" is progressing.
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
    creationTimestamp: "2026-12-25T09:50:27Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 794fdf9fdb
    name: web-794fdf9fdb
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 9dbbfd67-b420-42dd-af71-1e09a7b47611
    resourceVersion: "244"
    uid: 8a8a9ba4-2b6b-4400-ad7c-b7f40e9586a6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: web
        pod-template-hash: 794fdf9fdb
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 794fdf9fdb
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: old
              topologyKey: topology.kubernetes.io/zone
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
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{},"finalizers":["example.com/slow"],"labels":{"app":"old"},"name":"old","namespace":"default"},"spec":{"containers":[{"image":"app","name":"main","resources":{"requests":{"cpu":"100m"}}}],"nodeName":"worker-2"}}
    creationTimestamp: "2026-12-25T09:50:26Z"
    deletionGracePeriodSeconds: 30
    deletionTimestamp: "2026-12-25T09:50:57Z"
    finalizers:
    - example.com/slow
    generation: 2
    labels:
      app: old
      topology.kubernetes.io/zone: a
    name: old
    namespace: default
    resourceVersion: "236"
    uid: ba4c2d0b-2b76-4512-8586-aad0a8ea2853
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
    nodeName: worker-2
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
      lastTransitionTime: "2026-12-25T09:50:27Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:50:27Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:50:27Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T09:50:27Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:50:27Z"
    generateName: web-794fdf9fdb-
    generation: 1
    labels:
      app: web
      pod-template-hash: 794fdf9fdb
    name: web-794fdf9fdb-cdl5v
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-794fdf9fdb
      uid: 8a8a9ba4-2b6b-4400-ad7c-b7f40e9586a6
    resourceVersion: "248"
    uid: 86d5cbbb-8772-4677-8391-ae5417a037f4
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: old
          topologyKey: topology.kubernetes.io/zone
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
      lastTransitionTime: "2026-12-25T09:50:27Z"
      message: '0/2 nodes are available: 1 node(s) didn''t match pod anti-affinity
        rules, 1 node(s) had untolerated taint(s). preemption: 0/2 nodes are available:
        1 No preemption victims found for incoming pod, 1 Preemption is not helpful
        for scheduling.'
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
        {"apiVersion":"v1","kind":"Node","metadata":{"annotations":{},"labels":{"kubernetes.io/hostname":"worker-1","topology.kubernetes.io/zone":"a"},"name":"worker-1"},"status":{"capacity":{"cpu":"4","memory":"8Gi","pods":"110"},"conditions":[{"status":"True","type":"Ready"}]}}
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T09:50:26Z"
    labels:
      kubernetes.io/hostname: worker-1
      topology.kubernetes.io/zone: a
    name: worker-1
    resourceVersion: "228"
    uid: a3f40ca9-2c5a-48e9-beda-ea5aa7d0281d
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
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Node","metadata":{"annotations":{},"labels":{"kubernetes.io/hostname":"worker-2","topology.kubernetes.io/zone":"a"},"name":"worker-2"},"status":{"capacity":{"cpu":"4","memory":"8Gi","pods":"110"},"conditions":[{"status":"True","type":"Ready"}]}}
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T09:50:26Z"
    labels:
      kubernetes.io/hostname: worker-2
      topology.kubernetes.io/zone: a
    name: worker-2
    resourceVersion: "235"
    uid: d845701a-ad9d-4bef-92ab-fac4e9ea22c7
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/not-ready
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
      status: "False"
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
