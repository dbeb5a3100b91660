apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{},"labels":{"app":"web"},"name":"web","namespace":"default"},"spec":{"containers":[{"image":"app","name":"main","resources":{"requests":{"cpu":"100m"}}}],"resourceClaims":[{"name":"gpu","resourceClaimTemplateName":"gpu"}]}}
    creationTimestamp: "2026-12-25T09:12:31Z"
    generation: 1
    labels:
      app: web
    name: web
    namespace: default
    resourceVersion: "463"
    uid: da0dc2f6-d279-435f-a6a3-ecafcca2bfec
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
      lastTransitionTime: "2026-12-25T09:12:31Z"
      message: '0/1 nodes are available: 1 cannot allocate all claims. preemption:
        0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
    resourceClaimStatuses:
    - name: gpu
      resourceClaimName: web-gpu-2zpwz
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Node","metadata":{"annotations":{},"labels":{"kubernetes.io/hostname":"worker-1"},"name":"worker-1"},"status":{"capacity":{"cpu":"4","memory":"8Gi","pods":"110"},"conditions":[{"status":"True","type":"Ready"}]}}
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T09:12:30Z"
    labels:
      kubernetes.io/hostname: worker-1
    name: worker-1
    resourceVersion: "456"
    uid: 0b12318b-88ee-4efb-b887-f9af9032b4b4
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
    creationTimestamp: "2026-12-25T09:12:31Z"
    generateName: web-gpu-
    name: web-gpu-2zpwz
    namespace: default
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Pod
      name: web
      uid: da0dc2f6-d279-435f-a6a3-ecafcca2bfec
    resourceVersion: "460"
    uid: 7dba72ca-a1ff-4929-9457-ea01a3fe78fa
  spec:
    devices:
      requests:
      - exactly:
          allocationMode: ExactCount
          count: 1
          deviceClassName: gpu
          selectors:
          - cel:
              expression: device.attributes["gpu.example.com"].model == "large"
        name: gpu
  status: {}
- apiVersion: resource.k8s.io/v1
  kind: ResourceSlice
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"resource.k8s.io/v1","kind":"ResourceSlice","metadata":{"annotations":{},"name":"worker-1"},"spec":{"devices":[{"attributes":{"model":{"string":"small"}},"name":"gpu-0"},{"attributes":{"model":{"string":"small"}},"name":"gpu-1"}],"driver":"gpu.example.com","nodeName":"worker-1","pool":{"generation":1,"name":"worker-1","resourceSliceCount":1}}}
    creationTimestamp: "2026-12-25T09:12:30Z"
    generation: 1
    name: worker-1
    resourceVersion: "457"
    uid: 2374929c-5624-4bab-b9c4-4b13054d3182
  spec:
    devices:
    - attributes:
        model:
          string: small
      name: gpu-0
    - attributes:
        model:
          string: small
      name: gpu-1
    driver: gpu.example.com
    nodeName: worker-1
    pool:
      generation: 1
      name: worker-1
      resourceSliceCount: 1
- apiVersion: resource.k8s.io/v1
  kind: DeviceClass
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"resource.k8s.io/v1","kind":"DeviceClass","metadata":{"annotations":{},"name":"gpu"},"spec":{}}
    creationTimestamp: "2026-12-25T09:12:30Z"
    generation: 1
    name: gpu
    resourceVersion: "455"
    uid: dbf93769-2541-4828-aa06-d893a0dd21f1
  spec: {}
kind: List
metadata:
  resourceVersion: ""
