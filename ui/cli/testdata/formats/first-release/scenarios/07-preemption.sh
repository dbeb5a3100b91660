# A high-priority pod makes its own room
#
# These commands change the cluster of your current context, so use one that is meant for the
# show. Paste one step at a time, with whynode open beside it. The captions assume these nodes,
# with nothing else on them:
#   control-plane: 4 CPU, 8Gi memory
#   worker-1: 4 CPU, 8Gi memory
#   worker-2: 4 CPU, 8Gi memory
#   worker-3: 4 CPU, 8Gi memory
# Where yours have other names, print this again with --node NAME=REAL for each.

# Setup. Each worker has 4 CPUs. The scheduler counts what pods request, not what they use.
kubectl label node control-plane node-role.kubernetes.io/control-plane= --overwrite
kubectl taint node control-plane node-role.kubernetes.io/control-plane:NoSchedule --overwrite
kubectl apply -f - <<'EOF'
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: urgent
value: 1000
EOF

# Step 1. Seven batch pods request 1800m each. Six fill the workers, and the seventh waits.
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: batch
spec:
  replicas: 7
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
            cpu: 1800m
            memory: 1Gi
EOF

# Step 2. payments is no smaller, but has a higher priority. The scheduler preempts a batch pod,
# and gives payments the room once that pod has gone.
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: payments
spec:
  replicas: 1
  selector:
    matchLabels:
      app: payments
  template:
    metadata:
      labels:
        app: payments
    spec:
      containers:
      - image: nginx:1.27
        name: payments
        resources:
          requests:
            cpu: 1800m
            memory: 1Gi
      priorityClassName: urgent
EOF
