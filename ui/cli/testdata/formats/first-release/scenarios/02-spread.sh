# A tainted node counts as an empty domain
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

# Step 1. Six replicas with maxSkew 1 by hostname should land 2-2-2. But control-plane counts as a
# domain with 0 pods, so no worker may have more than 1.
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 6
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
            cpu: 250m
            memory: 256Mi
      topologySpreadConstraints:
      - labelSelector:
          matchLabels:
            app: web
        maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: DoNotSchedule
EOF

# Step 2. nodeTaintsPolicy: Honor leaves out the nodes whose taints the pod does not tolerate. A
# fresh six land 2-2-2.
kubectl delete deploy/web
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 6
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
            cpu: 250m
            memory: 256Mi
      topologySpreadConstraints:
      - labelSelector:
          matchLabels:
            app: web
        maxSkew: 1
        nodeTaintsPolicy: Honor
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: DoNotSchedule
EOF
