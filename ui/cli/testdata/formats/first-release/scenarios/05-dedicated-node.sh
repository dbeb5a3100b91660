# A dedicated node takes a toleration and an affinity
#
# These commands change the cluster of your current context, so use one that is meant for the
# show. Paste one step at a time, with whynode open beside it. The captions assume these nodes,
# with nothing else on them:
#   control-plane: 4 CPU, 8Gi memory
#   worker-1: 4 CPU, 8Gi memory
#   worker-2: 4 CPU, 8Gi memory
#   worker-3: 4 CPU, 8Gi memory
# Where yours have other names, print this again with --node NAME=REAL for each.

# Setup. worker-3 is set aside for GPU work. It has a label to find it by, and a taint to keep
# other pods out.
kubectl label node control-plane node-role.kubernetes.io/control-plane= --overwrite
kubectl taint node control-plane node-role.kubernetes.io/control-plane:NoSchedule --overwrite
kubectl label node worker-3 accelerator=gpu --overwrite
kubectl taint node worker-3 dedicated=gpu:NoSchedule --overwrite

# Step 1. A toleration lets a pod in, but does not send it there. This pod fits on any worker, and
# all three tie.
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tolerates
spec:
  replicas: 1
  selector:
    matchLabels:
      app: tolerates
  template:
    metadata:
      labels:
        app: tolerates
    spec:
      containers:
      - image: nginx:1.27
        name: tolerates
        resources:
          requests:
            cpu: 250m
            memory: 256Mi
      tolerations:
      - effect: NoSchedule
        key: dedicated
        value: gpu
EOF

# Step 2. An affinity sends a pod there, but does not let it in. This one stays Pending.
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: attracted
spec:
  replicas: 1
  selector:
    matchLabels:
      app: attracted
  template:
    metadata:
      labels:
        app: attracted
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: accelerator
                operator: In
                values:
                - gpu
      containers:
      - image: nginx:1.27
        name: attracted
        resources:
          requests:
            cpu: 250m
            memory: 256Mi
EOF

# Step 3. With both, worker-3 is the only fit.
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: trainer
spec:
  replicas: 2
  selector:
    matchLabels:
      app: trainer
  template:
    metadata:
      labels:
        app: trainer
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: accelerator
                operator: In
                values:
                - gpu
      containers:
      - image: nginx:1.27
        name: trainer
        resources:
          requests:
            cpu: 250m
            memory: 256Mi
      tolerations:
      - effect: NoSchedule
        key: dedicated
        value: gpu
EOF
