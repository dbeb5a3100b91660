apiVersion: v1
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"batch/v1","kind":"Job","metadata":{"annotations":{},"name":"web","namespace":"default"},"spec":{"parallelism":2,"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"app","name":"main","resources":{"requests":{"cpu":"100m"}}}],"nodeSelector":{"pool":"batch"},"restartPolicy":"Never"}}}}
    creationTimestamp: "2026-12-25T09:12:43Z"
    generation: 1
    labels:
      app: web
      batch.kubernetes.io/controller-uid: 268c7364-37dc-4a4a-8563-f26104a9714b
      batch.kubernetes.io/job-name: web
      controller-uid: 268c7364-37dc-4a4a-8563-f26104a9714b
      job-name: web
    name: web
    namespace: default
    resourceVersion: "602"
    uid: 268c7364-37dc-4a4a-8563-f26104a9714b
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    manualSelector: false
    parallelism: 2
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 268c7364-37dc-4a4a-8563-f26104a9714b
    suspend: false
    template:
      metadata:
        labels:
          app: web
          batch.kubernetes.io/controller-uid: 268c7364-37dc-4a4a-8563-f26104a9714b
          batch.kubernetes.io/job-name: web
          controller-uid: 268c7364-37dc-4a4a-8563-f26104a9714b
          job-name: web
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
        nodeSelector:
          pool: batch
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    active: 2
    ready: 0
    startTime: "2026-12-25T09:12:43Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:12:43Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: web-
    generation: 1
    labels:
      app: web
      batch.kubernetes.io/controller-uid: 268c7364-37dc-4a4a-8563-f26104a9714b
      batch.kubernetes.io/job-name: web
      controller-uid: 268c7364-37dc-4a4a-8563-f26104a9714b
      job-name: web
    name: web-5w4k2
    namespace: default
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: web
      uid: 268c7364-37dc-4a4a-8563-f26104a9714b
    resourceVersion: "600"
    uid: 177b26a6-adcd-4aba-92a5-36920b268a7e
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
    nodeSelector:
      pool: batch
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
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
      lastTransitionTime: "2026-12-25T09:12:43Z"
      message: '0/2 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector,
        1 node(s) had untolerated taint(s). preemption: 0/2 nodes are available: 2
        Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:12:43Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: web-
    generation: 1
    labels:
      app: web
      batch.kubernetes.io/controller-uid: 268c7364-37dc-4a4a-8563-f26104a9714b
      batch.kubernetes.io/job-name: web
      controller-uid: 268c7364-37dc-4a4a-8563-f26104a9714b
      job-name: web
    name: web-gvwlx
    namespace: default
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: web
      uid: 268c7364-37dc-4a4a-8563-f26104a9714b
    resourceVersion: "605"
    uid: d5a052be-5b94-44f3-b4c7-897a399449b5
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
    nodeSelector:
      pool: batch
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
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
      lastTransitionTime: "2026-12-25T09:12:43Z"
      message: '0/2 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector,
        1 node(s) had untolerated taint(s). preemption: 0/2 nodes are available: 2
        Preemption is not helpful for scheduling.'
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
        {"apiVersion":"v1","kind":"Node","metadata":{"annotations":{},"labels":{"kubernetes.io/hostname":"batch-1","pool":"batch"},"name":"batch-1"},"spec":{"taints":[{"effect":"NoSchedule","key":"dedicated","value":"batch"}]},"status":{"capacity":{"cpu":"4","memory":"8Gi","pods":"110"},"conditions":[{"status":"True","type":"Ready"}]}}
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T09:12:43Z"
    labels:
      kubernetes.io/hostname: batch-1
      pool: batch
    name: batch-1
    resourceVersion: "595"
    uid: 13c6bb75-aab0-49fb-b01f-d9b6f4662c75
  spec:
    taints:
    - effect: NoSchedule
      key: dedicated
      value: batch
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
    creationTimestamp: "2026-12-25T09:12:43Z"
    labels:
      kubernetes.io/hostname: worker-1
    name: worker-1
    resourceVersion: "594"
    uid: 3cbe93ab-b698-4c42-90d5-2dc0258b8d36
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
