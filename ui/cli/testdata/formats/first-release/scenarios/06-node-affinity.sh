# Requirements block, and preferences steer
#
# These commands change the cluster of your current context, so use one that is meant for the
# show. Paste one step at a time, with whynode open beside it. The captions assume these nodes,
# with nothing else on them:
#   control-plane: 4 CPU, 8Gi memory
#   worker-1: 4 CPU, 8Gi memory
#   worker-2: 4 CPU, 8Gi memory
#   worker-3: 4 CPU, 8Gi memory
# Where yours have other names, print this again with --node NAME=REAL for each.

# Setup. worker-1 has an SSD. The other two workers have spinning disks.
kubectl label node control-plane node-role.kubernetes.io/control-plane= --overwrite
kubectl taint node control-plane node-role.kubernetes.io/control-plane:NoSchedule --overwrite
kubectl label node worker-1 disktype=ssd --overwrite
kubectl label node worker-2 disktype=hdd --overwrite
kubectl label node worker-3 disktype=hdd --overwrite

# Step 1. search requires disktype In [nvme]. No node has that, so it stays Pending.
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: search
spec:
  replicas: 1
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
            cpu: 250m
            memory: 256Mi
EOF

# Step 2. cache prefers an SSD, with weight 80. Two replicas fill worker-1, and the third is
# placed elsewhere.
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cache
spec:
  replicas: 3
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

# Step 3. PreferNoSchedule costs a node points. Both batch pods avoid worker-2.
kubectl taint node worker-2 aging:PreferNoSchedule --overwrite
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: batch
spec:
  replicas: 2
  selector:
    matchLabels:
      app: batch
  template:
    metadata:
      labels:
        app: batch
    spec:
      containers:
      - image: nginx:1.27
        name: batch
        resources:
          requests:
            cpu: 3
            memory: 256Mi
EOF

# Step 4. A third has room nowhere else, and takes worker-2 after all.
kubectl scale deploy/batch --replicas=3

# Step 5. worker-1 is relabelled disktype=nvme, and search is placed at once.
kubectl label node worker-1 disktype=nvme --overwrite

# Step 6. Removing the label evicts nothing, since affinity is IgnoredDuringExecution. search
# would no longer be placed here, but it stays.
kubectl label node worker-1 disktype- --overwrite
