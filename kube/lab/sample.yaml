# An invented cluster, with pods that are Pending for different reasons. Its timestamps lead up to noon on 2026-01-01.
apiVersion: v1
kind: List
items:
# Nodes
- {apiVersion: v1, kind: Node, metadata: {name: control-plane, labels: {kubernetes.io/hostname: control-plane, topology.kubernetes.io/zone: eu-1a, kubernetes.io/os: linux, node-role.kubernetes.io/control-plane: ""}},
   spec: {taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]},
   status: &control-node {allocatable: {cpu: "2", memory: 4Gi, pods: "110"}, conditions: [{type: Ready, status: "True", reason: KubeletReady}], nodeInfo: {kubeletVersion: v1.37.2}}}
- {apiVersion: v1, kind: Node, metadata: {name: worker-1, labels: {kubernetes.io/hostname: worker-1, topology.kubernetes.io/zone: eu-1a, kubernetes.io/os: linux, pool: general, disktype: ssd}},
   spec: {},
   status: &general-node {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}, conditions: [{type: Ready, status: "True", reason: KubeletReady}], nodeInfo: {kubeletVersion: v1.37.2}}}
- {apiVersion: v1, kind: Node, metadata: {name: worker-2, labels: {kubernetes.io/hostname: worker-2, topology.kubernetes.io/zone: eu-1a, kubernetes.io/os: linux, pool: general, disktype: hdd}},
   spec: {},
   status: *general-node}
- {apiVersion: v1, kind: Node, metadata: {name: worker-3, labels: {kubernetes.io/hostname: worker-3, topology.kubernetes.io/zone: eu-1b, kubernetes.io/os: linux, pool: general, disktype: ssd}},
   spec: {},
   status: *general-node}
- {apiVersion: v1, kind: Node, metadata: {name: worker-4, labels: {kubernetes.io/hostname: worker-4, topology.kubernetes.io/zone: eu-1b, kubernetes.io/os: linux, pool: general, disktype: hdd}},
   spec: {taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule}], unschedulable: true},
   status: *general-node}
- {apiVersion: v1, kind: Node, metadata: {name: worker-5, labels: {kubernetes.io/hostname: worker-5, topology.kubernetes.io/zone: eu-1c, kubernetes.io/os: linux, pool: general, disktype: ssd}},
   spec: {},
   status: *general-node}
- {apiVersion: v1, kind: Node, metadata: {name: worker-6, labels: {kubernetes.io/hostname: worker-6, topology.kubernetes.io/zone: eu-1c, kubernetes.io/os: linux, pool: general, disktype: hdd}},
   spec: {taints: [{key: node.kubernetes.io/unreachable, effect: NoSchedule}, {key: node.kubernetes.io/unreachable, effect: NoExecute}]},
   status: &general-down-node {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}, conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown, message: "Kubelet stopped posting node status."}], nodeInfo: {kubeletVersion: v1.37.2}}}
- {apiVersion: v1, kind: Node, metadata: {name: batch-1, labels: {kubernetes.io/hostname: batch-1, topology.kubernetes.io/zone: eu-1a, kubernetes.io/os: linux, pool: batch}},
   spec: {taints: [{key: dedicated, value: batch, effect: NoSchedule}]},
   status: &batch-node {allocatable: {cpu: "16", memory: 32Gi, pods: "110"}, conditions: [{type: Ready, status: "True", reason: KubeletReady}], nodeInfo: {kubeletVersion: v1.37.2}}}
- {apiVersion: v1, kind: Node, metadata: {name: batch-2, labels: {kubernetes.io/hostname: batch-2, topology.kubernetes.io/zone: eu-1b, kubernetes.io/os: linux, pool: batch}},
   spec: {taints: [{key: dedicated, value: batch, effect: NoSchedule}]},
   status: *batch-node}
- {apiVersion: v1, kind: Node, metadata: {name: batch-3, labels: {kubernetes.io/hostname: batch-3, topology.kubernetes.io/zone: eu-1c, kubernetes.io/os: linux, pool: batch}},
   spec: {taints: [{key: dedicated, value: batch, effect: NoSchedule}]},
   status: *batch-node}
- {apiVersion: v1, kind: Node, metadata: {name: gpu-1, labels: {kubernetes.io/hostname: gpu-1, topology.kubernetes.io/zone: eu-1a, kubernetes.io/os: linux, pool: gpu}},
   spec: {taints: [{key: nvidia.com/gpu, effect: NoSchedule}]},
   status: &gpu-node {allocatable: {cpu: "8", memory: 64Gi, pods: "110", nvidia.com/gpu: "2"}, conditions: [{type: Ready, status: "True", reason: KubeletReady}], nodeInfo: {kubeletVersion: v1.37.2}}}
- {apiVersion: v1, kind: Node, metadata: {name: gpu-2, labels: {kubernetes.io/hostname: gpu-2, topology.kubernetes.io/zone: eu-1b, kubernetes.io/os: linux, pool: gpu}},
   spec: {taints: [{key: nvidia.com/gpu, effect: NoSchedule}]},
   status: *gpu-node}

# kube-system/node-agent
- <<: &pod {apiVersion: v1, kind: Pod}
  metadata:
    name: node-agent-ngq2c
    <<: &node-agent-meta {namespace: kube-system, labels: {app: node-agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: node-agent, uid: node-agent, controller: true}]}
  spec:
    nodeName: control-plane
    <<: &node-agent
      containers: [{name: node-agent, image: "example.com/node-agent:1", resources: {requests: {cpu: 100m, memory: 128Mi}}}]
      tolerations: [{operator: Exists}]
  status: {phase: Running}
- {<<: *pod, metadata: {<<: *node-agent-meta, name: node-agent-d9wfp}, spec: {<<: *node-agent, nodeName: worker-1}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *node-agent-meta, name: node-agent-xcvjc}, spec: {<<: *node-agent, nodeName: worker-2}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *node-agent-meta, name: node-agent-drrdk}, spec: {<<: *node-agent, nodeName: worker-3}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *node-agent-meta, name: node-agent-dwrc9}, spec: {<<: *node-agent, nodeName: worker-4}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *node-agent-meta, name: node-agent-xfk22}, spec: {<<: *node-agent, nodeName: worker-5}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *node-agent-meta, name: node-agent-xcxxq}, spec: {<<: *node-agent, nodeName: worker-6}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *node-agent-meta, name: node-agent-ckcwg}, spec: {<<: *node-agent, nodeName: batch-1}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *node-agent-meta, name: node-agent-mrgwf}, spec: {<<: *node-agent, nodeName: batch-2}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *node-agent-meta, name: node-agent-xmw94}, spec: {<<: *node-agent, nodeName: batch-3}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *node-agent-meta, name: node-agent-hfxx2}, spec: {<<: *node-agent, nodeName: gpu-1}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *node-agent-meta, name: node-agent-jpfw5}, spec: {<<: *node-agent, nodeName: gpu-2}, status: {phase: Running}}

# kube-system/coredns
- {apiVersion: apps/v1, kind: ReplicaSet, metadata: {namespace: kube-system, name: coredns-dxczjt4wr},
   spec: {selector: {matchLabels: {app: coredns, pod-template-hash: dxczjt4wr}}}}
- <<: *pod
  metadata:
    name: coredns-dxczjt4wr-7nsxs
    <<: &coredns-meta {namespace: kube-system, labels: {app: coredns, pod-template-hash: dxczjt4wr}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: coredns-dxczjt4wr, uid: coredns-dxczjt4wr, controller: true}]}
  spec:
    nodeName: control-plane
    <<: &coredns
      containers: [{name: coredns, image: "example.com/coredns:1", resources: {requests: {cpu: 100m, memory: 128Mi}}}]
      tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists}]
  status: {phase: Running}
- {<<: *pod, metadata: {<<: *coredns-meta, name: coredns-dxczjt4wr-pmk8h}, spec: {<<: *coredns, nodeName: worker-3}, status: {phase: Running}}

# shop/web: the nodes that it cannot use still count as empty domains
- {apiVersion: apps/v1, kind: ReplicaSet, metadata: {namespace: shop, name: web-57kdxmvtn},
   spec: {selector: {matchLabels: {app: web, pod-template-hash: "57kdxmvtn"}}}}
- <<: *pod
  metadata:
    name: web-57kdxmvtn-6smzd
    <<: &web-meta {namespace: shop, labels: {app: web, pod-template-hash: "57kdxmvtn"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-57kdxmvtn, uid: web-57kdxmvtn, controller: true}]}
  spec:
    nodeName: worker-1
    <<: &web
      containers: [{name: web, image: "example.com/web:1", resources: {requests: {cpu: 500m, memory: 1Gi}}}]
      topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]
  status: {phase: Running}
- {<<: *pod, metadata: {<<: *web-meta, name: web-57kdxmvtn-fvrh7}, spec: {<<: *web, nodeName: worker-2}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *web-meta, name: web-57kdxmvtn-ngtrc}, spec: {<<: *web, nodeName: worker-3}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *web-meta, name: web-57kdxmvtn-4d7wx}, spec: {<<: *web, nodeName: worker-5}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *web-meta, name: web-57kdxmvtn-89nn5, creationTimestamp: "2026-01-01T11:46:00Z"}, spec: {<<: *web}, status: {phase: Pending}}
- {<<: *pod, metadata: {<<: *web-meta, name: web-57kdxmvtn-pztx8, creationTimestamp: "2026-01-01T11:46:01Z"}, spec: {<<: *web}, status: {phase: Pending}}
- {<<: *pod, metadata: {<<: *web-meta, name: web-57kdxmvtn-sd9dl, creationTimestamp: "2026-01-01T11:46:02Z"}, spec: {<<: *web}, status: {phase: Pending}}

# shop/cart
- {apiVersion: apps/v1, kind: ReplicaSet, metadata: {namespace: shop, name: cart-t54dc65m2},
   spec: {selector: {matchLabels: {app: cart, pod-template-hash: t54dc65m2}}}}
- <<: *pod
  metadata:
    name: cart-t54dc65m2-x49sm
    <<: &cart-meta {namespace: shop, labels: {app: cart, pod-template-hash: t54dc65m2}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: cart-t54dc65m2, uid: cart-t54dc65m2, controller: true}]}
  spec:
    nodeName: worker-1
    <<: &cart
      containers: [{name: cart, image: "example.com/cart:1", resources: {requests: {cpu: 250m, memory: 768Mi}}}]
  status: {phase: Running}
- {<<: *pod, metadata: {<<: *cart-meta, name: cart-t54dc65m2-5q4pb}, spec: {<<: *cart, nodeName: worker-2}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *cart-meta, name: cart-t54dc65m2-sphzf}, spec: {<<: *cart, nodeName: worker-2}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *cart-meta, name: cart-t54dc65m2-tcj7m}, spec: {<<: *cart, nodeName: worker-3}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *cart-meta, name: cart-t54dc65m2-g6kqq}, spec: {<<: *cart, nodeName: worker-4}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *cart-meta, name: cart-t54dc65m2-tdhsq}, spec: {<<: *cart, nodeName: worker-5}, status: {phase: Running}}

# shop/checkout: one replica a zone, and three zones
- {apiVersion: apps/v1, kind: ReplicaSet, metadata: {namespace: shop, name: checkout-wlg9rwl5r},
   spec: {selector: {matchLabels: {app: checkout, pod-template-hash: wlg9rwl5r}}}}
- <<: *pod
  metadata:
    name: checkout-wlg9rwl5r-p4qkg
    <<: &checkout-meta {namespace: shop, labels: {app: checkout, pod-template-hash: wlg9rwl5r}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: checkout-wlg9rwl5r, uid: checkout-wlg9rwl5r, controller: true}]}
  spec:
    nodeName: worker-1
    <<: &checkout
      containers: [{name: checkout, image: "example.com/checkout:1", resources: {requests: {cpu: 400m, memory: 2Gi}}}]
      affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: checkout}}}]}}
  status: {phase: Running}
- {<<: *pod, metadata: {<<: *checkout-meta, name: checkout-wlg9rwl5r-dhgk4}, spec: {<<: *checkout, nodeName: worker-3}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *checkout-meta, name: checkout-wlg9rwl5r-kbt9x}, spec: {<<: *checkout, nodeName: worker-5}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *checkout-meta, name: checkout-wlg9rwl5r-hlmbg, creationTimestamp: "2026-01-01T11:58:25Z"}, spec: {<<: *checkout}, status: {phase: Pending}}

# shop/search: no node has the disk that it asks for
- {apiVersion: apps/v1, kind: ReplicaSet, metadata: {namespace: shop, name: search-rwpzxng5v},
   spec: {selector: {matchLabels: {app: search, pod-template-hash: rwpzxng5v}}}}
- <<: *pod
  metadata:
    name: search-rwpzxng5v-z246c
    creationTimestamp: "2026-01-01T11:54:00Z"
    <<: &search-meta {namespace: shop, labels: {app: search, pod-template-hash: rwpzxng5v}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: search-rwpzxng5v, uid: search-rwpzxng5v, controller: true}]}
  spec:
    <<: &search
      containers: [{name: search, image: "example.com/search:1", resources: {requests: {cpu: 500m, memory: 4Gi}}}]
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disktype, operator: In, values: [nvme]}]}]}}}
  status: {phase: Pending}
- {<<: *pod, metadata: {<<: *search-meta, name: search-rwpzxng5v-s748w, creationTimestamp: "2026-01-01T11:54:01Z"}, spec: {<<: *search}, status: {phase: Pending}}

# shop/cache: a new replica that fits
- {apiVersion: apps/v1, kind: ReplicaSet, metadata: {namespace: shop, name: cache-qqqqft2qc},
   spec: {selector: {matchLabels: {app: cache, pod-template-hash: qqqqft2qc}}}}
- <<: *pod
  metadata:
    name: cache-qqqqft2qc-jdjsh
    <<: &cache-meta {namespace: shop, labels: {app: cache, pod-template-hash: qqqqft2qc}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: cache-qqqqft2qc, uid: cache-qqqqft2qc, controller: true}]}
  spec:
    nodeName: worker-1
    <<: &cache
      containers: [{name: cache, image: "example.com/cache:1", resources: {requests: {cpu: 250m, memory: 3Gi}}}]
      affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 80, preference: {matchExpressions: [{key: disktype, operator: In, values: [ssd]}]}}]}}
  status: {phase: Running}
- {<<: *pod, metadata: {<<: *cache-meta, name: cache-qqqqft2qc-fnzcf, creationTimestamp: "2026-01-01T11:59:58Z"}, spec: {<<: *cache}, status: {phase: Pending}}

# data/postgres
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {namespace: data, name: postgres},
   spec: {selector: {matchLabels: {app: postgres}}}}
- <<: *pod
  metadata:
    name: postgres-0
    <<: &postgres-meta {namespace: data, labels: {app: postgres}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: postgres, uid: postgres, controller: true}]}
  spec:
    nodeName: worker-3
    <<: &postgres
      containers: [{name: postgres, image: "example.com/postgres:1", resources: {requests: {cpu: 1500m, memory: 8Gi}}}]
  status: {phase: Running}

# data/queue: its volume is in a zone with no room
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {namespace: data, name: queue},
   spec: {selector: {matchLabels: {app: queue}}}}
- <<: *pod
  metadata:
    name: queue-0
    <<: &queue-meta {namespace: data, labels: {app: queue}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: queue, uid: queue, controller: true}]}
  spec:
    nodeName: worker-1
    volumes: [{name: data, persistentVolumeClaim: {claimName: data-queue-0}}]
    <<: &queue
      containers: [{name: queue, image: "example.com/queue:1", resources: {requests: {cpu: 1500m, memory: 2Gi}}}]
  status: {phase: Running}
- {<<: *pod, metadata: {<<: *queue-meta, name: queue-1, creationTimestamp: "2026-01-01T11:56:00Z"}, spec: {<<: *queue, volumes: [{name: data, persistentVolumeClaim: {claimName: data-queue-1}}]}, status: {phase: Pending}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: data, name: data-queue-0, annotations: {pv.kubernetes.io/bind-completed: "yes"}},
   spec: {volumeName: disk-0, accessModes: [ReadWriteOnce]},
   status: {phase: Bound}}
- {apiVersion: v1, kind: PersistentVolume, metadata: {name: disk-0},
   spec: {csi: {driver: disk.example.com, volumeHandle: disk-0}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [eu-1a]}]}]}}}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: data, name: data-queue-1, annotations: {pv.kubernetes.io/bind-completed: "yes"}},
   spec: {volumeName: disk-1, accessModes: [ReadWriteOnce]},
   status: {phase: Bound}}
- {apiVersion: v1, kind: PersistentVolume, metadata: {name: disk-1},
   spec: {csi: {driver: disk.example.com, volumeHandle: disk-1}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [eu-1b]}]}]}}}}

# data/etl
- <<: *pod
  metadata:
    name: etl-bxgwf
    <<: &etl-meta {namespace: data, labels: {app: etl}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: etl, uid: etl, controller: true}]}
  spec:
    nodeName: batch-1
    <<: &etl
      containers: [{name: etl, image: "example.com/etl:1", resources: {requests: {cpu: "2", memory: 4Gi}}}]
      nodeSelector: {pool: batch}
      tolerations: [{key: dedicated, value: batch, effect: NoSchedule}]
  status: {phase: Running}
- {<<: *pod, metadata: {<<: *etl-meta, name: etl-pzbdj}, spec: {<<: *etl, nodeName: batch-1}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *etl-meta, name: etl-zqg2l}, spec: {<<: *etl, nodeName: batch-1}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *etl-meta, name: etl-pzptf}, spec: {<<: *etl, nodeName: batch-1}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *etl-meta, name: etl-ftstt}, spec: {<<: *etl, nodeName: batch-1}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *etl-meta, name: etl-mdgf6}, spec: {<<: *etl, nodeName: batch-2}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *etl-meta, name: etl-n6lt9}, spec: {<<: *etl, nodeName: batch-2}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *etl-meta, name: etl-5hvbj}, spec: {<<: *etl, nodeName: batch-2}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *etl-meta, name: etl-vpg5w}, spec: {<<: *etl, nodeName: batch-3}, status: {phase: Running}}

# data/report: its toleration has a typo
- <<: *pod
  metadata:
    name: report-b7vm2
    creationTimestamp: "2026-01-01T11:49:00Z"
    <<: &report-meta {namespace: data, labels: {app: report}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: report, uid: report, controller: true}]}
  spec:
    <<: &report
      containers: [{name: report, image: "example.com/report:1", resources: {requests: {cpu: "4", memory: 8Gi}}}]
      nodeSelector: {pool: batch}
      tolerations: [{key: dedicated, value: batches, effect: NoSchedule}]
  status: {phase: Pending}

# ml/trainer: every GPU is taken
- <<: *pod
  metadata:
    name: trainer-d5lvp
    <<: &trainer-meta {namespace: ml, labels: {app: trainer}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: trainer, uid: trainer, controller: true}]}
  spec:
    nodeName: gpu-1
    <<: &trainer
      containers: [{name: trainer, image: "example.com/trainer:1", resources: {requests: {cpu: "3", memory: 24Gi}, limits: {nvidia.com/gpu: "2"}}}]
      tolerations: [{key: nvidia.com/gpu, operator: Exists}]
  status: {phase: Running}
- {<<: *pod, metadata: {<<: *trainer-meta, name: trainer-hp7kw}, spec: {<<: *trainer, nodeName: gpu-2}, status: {phase: Running}}
- {<<: *pod, metadata: {<<: *trainer-meta, name: trainer-w7vn2, creationTimestamp: "2026-01-01T11:51:00Z"}, spec: {<<: *trainer}, status: {phase: Pending}}

# ml/nightly: held by a gate
- <<: *pod
  metadata:
    name: nightly
    creationTimestamp: "2026-01-01T11:59:20Z"
    <<: &nightly-meta {namespace: ml, labels: {app: nightly}}
  spec:
    <<: &nightly
      containers: [{name: nightly, image: "example.com/nightly:1", resources: {requests: {cpu: 500m, memory: 1Gi}}}]
      schedulingGates: [{name: example.com/quota-check}]
  status: {phase: Pending}
