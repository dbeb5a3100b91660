# A dozen nodes, with pods Pending for seven reasons
#
# These commands change the cluster of your current context, so use one that is meant for the
# show. Paste one step at a time, with whynode open beside it. The captions assume these nodes,
# with nothing else on them:
#   control-plane: 2 CPU, 4Gi memory
#   worker-1: 4 CPU, 16Gi memory
#   worker-2: 4 CPU, 16Gi memory
#   worker-3: 4 CPU, 16Gi memory
#   worker-4: 4 CPU, 16Gi memory
#   worker-5: 4 CPU, 16Gi memory
#   worker-6: 4 CPU, 16Gi memory
#   batch-1: 16 CPU, 32Gi memory
#   batch-2: 16 CPU, 32Gi memory
#   batch-3: 16 CPU, 32Gi memory
#   gpu-1: 8 CPU, 64Gi memory
#   gpu-2: 8 CPU, 64Gi memory
# Where yours have other names, print this again with --node NAME=REAL for each.

# Setup.
kubectl label node control-plane node-role.kubernetes.io/control-plane= topology.kubernetes.io/zone=eu-1a --overwrite
kubectl taint node control-plane node-role.kubernetes.io/control-plane:NoSchedule --overwrite
kubectl label node worker-1 disktype=ssd pool=general topology.kubernetes.io/zone=eu-1a --overwrite
kubectl label node worker-2 disktype=hdd pool=general topology.kubernetes.io/zone=eu-1a --overwrite
kubectl label node worker-3 disktype=ssd pool=general topology.kubernetes.io/zone=eu-1b --overwrite
kubectl label node worker-4 disktype=hdd pool=general topology.kubernetes.io/zone=eu-1b --overwrite
kubectl label node worker-5 disktype=ssd pool=general topology.kubernetes.io/zone=eu-1c --overwrite
kubectl label node worker-6 disktype=hdd pool=general topology.kubernetes.io/zone=eu-1c --overwrite
kubectl label node batch-1 pool=batch topology.kubernetes.io/zone=eu-1a --overwrite
kubectl taint node batch-1 dedicated=batch:NoSchedule --overwrite
kubectl label node batch-2 pool=batch topology.kubernetes.io/zone=eu-1b --overwrite
kubectl taint node batch-2 dedicated=batch:NoSchedule --overwrite
kubectl label node batch-3 pool=batch topology.kubernetes.io/zone=eu-1c --overwrite
kubectl taint node batch-3 dedicated=batch:NoSchedule --overwrite
kubectl label node gpu-1 pool=gpu topology.kubernetes.io/zone=eu-1a --overwrite
kubectl taint node gpu-1 nvidia.com/gpu:NoSchedule --overwrite
kubectl label node gpu-2 pool=gpu topology.kubernetes.io/zone=eu-1b --overwrite
kubectl taint node gpu-2 nvidia.com/gpu:NoSchedule --overwrite
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Namespace
metadata:
  name: shop
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Namespace
metadata:
  name: data
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Namespace
metadata:
  name: ml
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: node-agent
  namespace: kube-system
spec:
  selector:
    matchLabels:
      app: node-agent
  template:
    metadata:
      labels:
        app: node-agent
    spec:
      containers:
      - image: nginx:1.27
        name: node-agent
        resources:
          requests:
            cpu: 50m
            memory: 64Mi
      tolerations:
      - operator: Exists
EOF
# By hand: Stop the kubelet of worker-6, or power it off. The control plane takes about 50 s to
# notice.
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
  namespace: shop
spec:
  replicas: 5
  selector:
    matchLabels:
      app: cart
  template:
    metadata:
      labels:
        app: cart
    spec:
      containers:
      - image: nginx:1.27
        name: cart
        resources:
          requests:
            cpu: 250m
            memory: 768Mi
EOF
kubectl cordon worker-4
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: postgres
  namespace: data
spec:
  replicas: 1
  selector:
    matchLabels:
      app: postgres
  template:
    metadata:
      labels:
        app: postgres
    spec:
      containers:
      - image: nginx:1.27
        name: postgres
        resources:
          requests:
            cpu: 2
            memory: 8Gi
      nodeSelector:
        topology.kubernetes.io/zone: eu-1b
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: PersistentVolume
metadata:
  name: disk-0
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 10Gi
  csi:
    driver: disk.example.com
    volumeHandle: disk-0
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values:
          - eu-1a
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-queue-0
  namespace: data
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 10Gi
  storageClassName: ""
  volumeName: disk-0
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: PersistentVolume
metadata:
  name: disk-1
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 10Gi
  csi:
    driver: disk.example.com
    volumeHandle: disk-1
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values:
          - eu-1b
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-queue-1
  namespace: data
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 10Gi
  storageClassName: ""
  volumeName: disk-1
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: queue
  namespace: data
spec:
  replicas: 2
  selector:
    matchLabels:
      app: queue
  template:
    metadata:
      labels:
        app: queue
    spec:
      containers:
      - image: nginx:1.27
        name: queue
        resources:
          requests:
            cpu: 2
            memory: 2Gi
  volumeClaimTemplates:
  - metadata:
      name: data
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 10Gi
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
spec:
  replicas: 7
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - image: nginx:1.27
        name: web
        resources:
          requests:
            cpu: 500m
            memory: 1Gi
      topologySpreadConstraints:
      - labelSelector:
          matchLabels:
            app: web
        maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: DoNotSchedule
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: checkout
  namespace: shop
spec:
  replicas: 4
  selector:
    matchLabels:
      app: checkout
  template:
    metadata:
      labels:
        app: checkout
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels:
                app: checkout
            topologyKey: topology.kubernetes.io/zone
      containers:
      - image: nginx:1.27
        name: checkout
        resources:
          requests:
            cpu: 400m
            memory: 2Gi
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: search
  namespace: shop
spec:
  replicas: 2
  selector:
    matchLabels:
      app: search
  template:
    metadata:
      labels:
        app: search
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: disktype
                operator: In
                values:
                - nvme
      containers:
      - image: nginx:1.27
        name: search
        resources:
          requests:
            cpu: 500m
            memory: 4Gi
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cache
  namespace: shop
spec:
  replicas: 2
  selector:
    matchLabels:
      app: cache
  template:
    metadata:
      labels:
        app: cache
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: disktype
                operator: In
                values:
                - ssd
            weight: 80
      containers:
      - image: nginx:1.27
        name: cache
        resources:
          requests:
            cpu: 250m
            memory: 3Gi
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: etl
  namespace: data
spec:
  replicas: 9
  selector:
    matchLabels:
      app: etl
  template:
    metadata:
      labels:
        app: etl
    spec:
      containers:
      - image: nginx:1.27
        name: etl
        resources:
          requests:
            cpu: 2
            memory: 4Gi
      nodeSelector:
        pool: batch
      tolerations:
      - effect: NoSchedule
        key: dedicated
        value: batch
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: report
  namespace: data
spec:
  replicas: 1
  selector:
    matchLabels:
      app: report
  template:
    metadata:
      labels:
        app: report
    spec:
      containers:
      - image: nginx:1.27
        name: report
        resources:
          requests:
            cpu: 4
            memory: 8Gi
      nodeSelector:
        pool: batch
      tolerations:
      - effect: NoSchedule
        key: dedicated
        value: batches
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: trainer
  namespace: ml
spec:
  replicas: 3
  selector:
    matchLabels:
      app: trainer
  template:
    metadata:
      labels:
        app: trainer
    spec:
      containers:
      - image: nginx:1.27
        name: trainer
        resources:
          limits:
            nvidia.com/gpu: 2
          requests:
            cpu: 3
            memory: 24Gi
      tolerations:
      - key: nvidia.com/gpu
        operator: Exists
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: nightly
  namespace: ml
spec:
  containers:
  - image: nginx:1.27
    name: nightly
    resources:
      requests:
        cpu: 500m
        memory: 1Gi
  schedulingGates:
  - name: example.com/quota-check
EOF
