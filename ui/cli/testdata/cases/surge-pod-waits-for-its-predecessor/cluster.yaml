apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "2"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"default"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"app","name":"main","resources":{"requests":{"cpu":3}}}]}}}}
    creationTimestamp: "2026-12-25T09:56:07Z"
    generation: 2
    name: web
    namespace: default
    resourceVersion: "265"
    uid: 339e801b-377c-4834-a983-f5bb177850cb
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
        annotations:
          kubectl.kubernetes.io/restartedAt: "2026-12-25T09:56:08Z"
        labels:
          app: web
      spec:
        containers:
        - image: app
          imagePullPolicy: Always
          name: main
          resources:
            requests:
              cpu: "3"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-25T09:56:08Z"
      lastUpdateTime: "2026-12-25T09:56:08Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T09:56:07Z"
      lastUpdateTime: "2026-12-25T09:56:08Z"
      message: ReplicaSet "web-5886649857" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 2
    readyReplicas: 2
    replicas: 3
    terminatingReplicas: 0
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "2"
    creationTimestamp: "2026-12-25T09:56:08Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: "5886649857"
    name: web-5886649857
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 339e801b-377c-4834-a983-f5bb177850cb
    resourceVersion: "263"
    uid: d0b8c6c9-4e0c-4c97-8762-17fec668e0d2
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: web
        pod-template-hash: "5886649857"
    template:
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2026-12-25T09:56:08Z"
        labels:
          app: web
          pod-template-hash: "5886649857"
      spec:
        containers:
        - image: app
          imagePullPolicy: Always
          name: main
          resources:
            requests:
              cpu: "3"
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
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T09:56:07Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 776b98ffb4
    name: web-776b98ffb4
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 339e801b-377c-4834-a983-f5bb177850cb
    resourceVersion: "252"
    uid: 2655b450-039e-479a-b3f1-ff635664dacf
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
        pod-template-hash: 776b98ffb4
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 776b98ffb4
      spec:
        containers:
        - image: app
          imagePullPolicy: Always
          name: main
          resources:
            requests:
              cpu: "3"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    fullyLabeledReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    terminatingReplicas: 0
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubectl.kubernetes.io/restartedAt: "2026-12-25T09:56:08Z"
    creationTimestamp: "2026-12-25T09:56:08Z"
    generateName: web-5886649857-
    generation: 1
    labels:
      app: web
      pod-template-hash: "5886649857"
    name: web-5886649857-tk596
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-5886649857
      uid: d0b8c6c9-4e0c-4c97-8762-17fec668e0d2
    resourceVersion: "262"
    uid: bdb3042f-501b-4538-9f07-ad84ff8c38dc
  spec:
    containers:
    - image: app
      imagePullPolicy: Always
      name: main
      resources:
        requests:
          cpu: "3"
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
      lastTransitionTime: "2026-12-25T09:56:08Z"
      message: '0/2 nodes are available: 2 Insufficient cpu. preemption: 0/2 nodes
        are available: 2 No preemption victims found for incoming pod.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:56:07Z"
    generateName: web-776b98ffb4-
    generation: 1
    labels:
      app: web
      pod-template-hash: 776b98ffb4
    name: web-776b98ffb4-6c656
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-776b98ffb4
      uid: 2655b450-039e-479a-b3f1-ff635664dacf
    resourceVersion: "248"
    uid: 229a8c1f-c91e-4c77-8973-2fe4962dc4bf
  spec:
    containers:
    - image: app
      imagePullPolicy: Always
      name: main
      resources:
        requests:
          cpu: "3"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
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
      lastTransitionTime: "2026-12-25T09:56:07Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:56:08Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:56:08Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:56:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T09:56:08Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:56:07Z"
    generateName: web-776b98ffb4-
    generation: 1
    labels:
      app: web
      pod-template-hash: 776b98ffb4
    name: web-776b98ffb4-qrssw
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-776b98ffb4
      uid: 2655b450-039e-479a-b3f1-ff635664dacf
    resourceVersion: "250"
    uid: 4d1d4f51-613b-4f51-9fba-6e9285ea623d
  spec:
    containers:
    - image: app
      imagePullPolicy: Always
      name: main
      resources:
        requests:
          cpu: "3"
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
      lastTransitionTime: "2026-12-25T09:56:07Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:56:08Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:56:08Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:56:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T09:56:08Z"
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Node","metadata":{"annotations":{},"labels":{"kubernetes.io/hostname":"worker-1"},"name":"worker-1"},"status":{"capacity":{"cpu":"4","memory":"8Gi","pods":"110"},"conditions":[{"status":"True","type":"Ready"}]}}
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T09:56:07Z"
    labels:
      kubernetes.io/hostname: worker-1
    name: worker-1
    resourceVersion: "215"
    uid: efcc2910-b9f2-4d41-8ac8-93e4bf2e0c7e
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
        {"apiVersion":"v1","kind":"Node","metadata":{"annotations":{},"labels":{"kubernetes.io/hostname":"worker-2"},"name":"worker-2"},"status":{"capacity":{"cpu":"4","memory":"8Gi","pods":"110"},"conditions":[{"status":"True","type":"Ready"}]}}
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T09:56:07Z"
    labels:
      kubernetes.io/hostname: worker-2
    name: worker-2
    resourceVersion: "213"
    uid: 55eb0828-ac20-4cee-b65f-c4daaab880fc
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
