# Four replicas that refuse to share three nodes
#
# These commands change the cluster of your current context, so use one that is meant for the
# show. Paste one step at a time, with whynode open beside it. The captions assume these nodes,
# with nothing else on them:
#   control-plane: 4 CPU, 8Gi memory
#   worker-1: 4 CPU, 8Gi memory
#   worker-2: 4 CPU, 8Gi memory
#   worker-3: 4 CPU, 8Gi memory
# Where yours have other names, print this again with --node NAME=REAL for each.

# Setup. Three empty workers, and a control-plane node whose taint keeps ordinary pods away.
kubectl label node control-plane node-role.kubernetes.io/control-plane= --overwrite
kubectl taint node control-plane node-role.kubernetes.io/control-plane:NoSchedule --overwrite

# Step 1. web has four replicas, and each requires a node with no other web pod. Three run. The
# fourth stays Pending.
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 4
  selector:
    matchLabels:
      app: web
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
                app: web
            topologyKey: kubernetes.io/hostname
      containers:
      - image: nginx:1.27
        name: web
        resources:
          requests:
            cpu: 250m
            memory: 256Mi
EOF

# Step 2. api has four replicas too, with the rule as a preference. They still spread out, and the
# fourth shares a node.
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
spec:
  replicas: 4
  selector:
    matchLabels:
      app: api
  template:
    metadata:
      labels:
        app: api
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: api
              topologyKey: kubernetes.io/hostname
            weight: 100
      containers:
      - image: nginx:1.27
        name: api
        resources:
          requests:
            cpu: 250m
            memory: 256Mi
EOF

# Step 3. Affinity pulls the other way. cache requires a node that runs the search pod, so only
# that one node fits it.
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
      containers:
      - image: nginx:1.27
        name: search
        resources:
          requests:
            cpu: 250m
            memory: 256Mi
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cache
spec:
  replicas: 1
  selector:
    matchLabels:
      app: cache
  template:
    metadata:
      labels:
        app: cache
    spec:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels:
                app: search
            topologyKey: kubernetes.io/hostname
      containers:
      - image: nginx:1.27
        name: cache
        resources:
          requests:
            cpu: 250m
            memory: 256Mi
EOF
