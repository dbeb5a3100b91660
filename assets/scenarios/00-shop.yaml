apiVersion: whynode/v1
kind: Scenario
title: A dozen nodes, with pods Pending for seven reasons

nodes:
- name: control-plane
  labels: {topology.kubernetes.io/zone: eu-1a, node-role.kubernetes.io/control-plane: ""}
  taints: ["node-role.kubernetes.io/control-plane:NoSchedule"]
  resources: {cpu: 2, memory: 4Gi}
- {name: worker-1, labels: {topology.kubernetes.io/zone: eu-1a, pool: general, disktype: ssd}, resources: {memory: 16Gi}}
- {name: worker-2, labels: {topology.kubernetes.io/zone: eu-1a, pool: general, disktype: hdd}, resources: {memory: 16Gi}}
- {name: worker-3, labels: {topology.kubernetes.io/zone: eu-1b, pool: general, disktype: ssd}, resources: {memory: 16Gi}}
- {name: worker-4, labels: {topology.kubernetes.io/zone: eu-1b, pool: general, disktype: hdd}, resources: {memory: 16Gi}}
- {name: worker-5, labels: {topology.kubernetes.io/zone: eu-1c, pool: general, disktype: ssd}, resources: {memory: 16Gi}}
- {name: worker-6, labels: {topology.kubernetes.io/zone: eu-1c, pool: general, disktype: hdd}, resources: {memory: 16Gi}}
- {name: batch-1, labels: {topology.kubernetes.io/zone: eu-1a, pool: batch}, taints: ["dedicated=batch:NoSchedule"], resources: {cpu: 16, memory: 32Gi}}
- {name: batch-2, labels: {topology.kubernetes.io/zone: eu-1b, pool: batch}, taints: ["dedicated=batch:NoSchedule"], resources: {cpu: 16, memory: 32Gi}}
- {name: batch-3, labels: {topology.kubernetes.io/zone: eu-1c, pool: batch}, taints: ["dedicated=batch:NoSchedule"], resources: {cpu: 16, memory: 32Gi}}
- {name: gpu-1, labels: {topology.kubernetes.io/zone: eu-1a, pool: gpu}, taints: ["nvidia.com/gpu:NoSchedule"], resources: {cpu: 8, memory: 64Gi, nvidia.com/gpu: 2}}
- {name: gpu-2, labels: {topology.kubernetes.io/zone: eu-1b, pool: gpu}, taints: ["nvidia.com/gpu:NoSchedule"], resources: {cpu: 8, memory: 64Gi, nvidia.com/gpu: 2}}

setup:
  select: deploy/web
  namespace: shop
  do:
  - {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
  - {apiVersion: v1, kind: Namespace, metadata: {name: data}}
  - {apiVersion: v1, kind: Namespace, metadata: {name: ml}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: node-agent, namespace: kube-system}
    spec:
      selector: {matchLabels: {app: node-agent}}
      template:
        metadata: {labels: {app: node-agent}}
        spec:
          tolerations: [{operator: Exists}]
          containers:
          - {name: node-agent, image: "nginx:1.27", resources: {requests: {cpu: 50m, memory: 64Mi}}}
  - fail worker-6
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: cart, namespace: shop}
    spec:
      replicas: 5
      selector: {matchLabels: {app: cart}}
      template:
        metadata: {labels: {app: cart}}
        spec:
          containers:
          - {name: cart, image: "nginx:1.27", resources: {requests: {cpu: 250m, memory: 768Mi}}}
  - cordon worker-4
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: postgres, namespace: data}
    spec:
      replicas: 1
      selector: {matchLabels: {app: postgres}}
      template:
        metadata: {labels: {app: postgres}}
        spec:
          nodeSelector: {topology.kubernetes.io/zone: eu-1b}
          containers:
          - {name: postgres, image: "nginx:1.27", resources: {requests: {cpu: 2, memory: 8Gi}}}
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk-0}
    spec:
      capacity: {storage: 10Gi}
      accessModes: [ReadWriteOnce]
      csi: {driver: disk.example.com, volumeHandle: disk-0}
      nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [eu-1a]}]}]}}
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data-queue-0, namespace: data}
    spec: {volumeName: disk-0, storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk-1}
    spec:
      capacity: {storage: 10Gi}
      accessModes: [ReadWriteOnce]
      csi: {driver: disk.example.com, volumeHandle: disk-1}
      nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [eu-1b]}]}]}}
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data-queue-1, namespace: data}
    spec: {volumeName: disk-1, storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: queue, namespace: data}
    spec:
      replicas: 2
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
      selector: {matchLabels: {app: queue}}
      template:
        metadata: {labels: {app: queue}}
        spec:
          containers:
          - {name: queue, image: "nginx:1.27", resources: {requests: {cpu: 2, memory: 2Gi}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      replicas: 6
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                - matchExpressions: [{key: disktype, operator: NotIn, values: [hdd]}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
          containers:
          - {name: web, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 1Gi}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: checkout, namespace: shop}
    spec:
      replicas: 4
      selector: {matchLabels: {app: checkout}}
      template:
        metadata: {labels: {app: checkout}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: checkout}}}
          containers:
          - {name: checkout, image: "nginx:1.27", resources: {requests: {cpu: 400m, memory: 2Gi}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: search, namespace: shop}
    spec:
      replicas: 2
      selector: {matchLabels: {app: search}}
      template:
        metadata: {labels: {app: search}}
        spec:
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                - matchExpressions: [{key: disktype, operator: In, values: [nvme]}]
          containers:
          - {name: search, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 4Gi}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: cache, namespace: shop}
    spec:
      replicas: 2
      selector: {matchLabels: {app: cache}}
      template:
        metadata: {labels: {app: cache}}
        spec:
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - {weight: 80, preference: {matchExpressions: [{key: disktype, operator: In, values: [ssd]}]}}
          containers:
          - {name: cache, image: "nginx:1.27", resources: {requests: {cpu: 250m, memory: 3Gi}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: etl, namespace: data}
    spec:
      replicas: 9
      selector: {matchLabels: {app: etl}}
      template:
        metadata: {labels: {app: etl}}
        spec:
          nodeSelector: {pool: batch}
          tolerations: [{key: dedicated, value: batch, effect: NoSchedule}]
          containers:
          - {name: etl, image: "nginx:1.27", resources: {requests: {cpu: 2, memory: 4Gi}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: report, namespace: data}
    spec:
      replicas: 1
      selector: {matchLabels: {app: report}}
      template:
        metadata: {labels: {app: report}}
        spec:
          nodeSelector: {pool: batch}
          tolerations: [{key: dedicated, value: batches, effect: NoSchedule}]
          containers:
          - {name: report, image: "nginx:1.27", resources: {requests: {cpu: 4, memory: 8Gi}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: trainer, namespace: ml}
    spec:
      replicas: 3
      selector: {matchLabels: {app: trainer}}
      template:
        metadata: {labels: {app: trainer}}
        spec:
          tolerations: [{key: nvidia.com/gpu, operator: Exists}]
          containers:
          - {name: trainer, image: "nginx:1.27", resources: {requests: {cpu: 3, memory: 24Gi}, limits: {nvidia.com/gpu: 2}}}
  - apiVersion: v1
    kind: Pod
    metadata: {name: nightly, namespace: ml}
    spec:
      schedulingGates: [{name: example.com/quota-check}]
      containers:
      - {name: nightly, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 1Gi}}}
