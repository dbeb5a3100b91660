# minDomains waits for a third zone
#
# These commands change the cluster of your current context, so use one that is meant for the
# show. Paste one step at a time, with whynode open beside it. The captions assume these nodes,
# with nothing else on them:
#   control-plane: 4 CPU, 8Gi memory
#   worker-1: 4 CPU, 8Gi memory
#   worker-2: 4 CPU, 8Gi memory
#   worker-3: 4 CPU, 8Gi memory
# Where yours have other names, print this again with --node NAME=REAL for each.

# Setup. The workers are in two zones, a and b.
kubectl label node control-plane node-role.kubernetes.io/control-plane= --overwrite
kubectl taint node control-plane node-role.kubernetes.io/control-plane:NoSchedule --overwrite
kubectl label node worker-1 topology.kubernetes.io/zone=a --overwrite
kubectl label node worker-2 topology.kubernetes.io/zone=a --overwrite
kubectl label node worker-3 topology.kubernetes.io/zone=b --overwrite

# Step 1. web spreads by zone, with minDomains 3. While there are fewer zones than that, the
# minimum counts as 0. So each zone gets one pod, and four are Pending.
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
        minDomains: 3
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
EOF

# Step 2. A node joins in zone c, and the six settle 2-2-2.
# By hand: Join 1 node like worker-3, but with the labels topology.kubernetes.io/zone=c.
