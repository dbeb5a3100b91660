# All of version 1
#
# These commands change the cluster of your current context, so use one that is meant for the
# show. Paste one step at a time, with whynode open beside it. The captions assume these nodes,
# with nothing else on them:
#   real-1 (big in the captions): 8 CPU, 32Gi memory
#   small: 4 CPU, 8Gi memory
# Where yours have other names, print this again with --node NAME=REAL for each.

# Setup. Before
kubectl label node real-1 size=large --overwrite
kubectl taint node real-1 reserved=yes:NoSchedule --overwrite
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Namespace
metadata:
  name: shop
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
spec:
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - image: nginx
        name: web
EOF

# Step 1. Scale
kubectl scale deploy/web -n shop --replicas=2
kubectl taint node real-1 reserved- --overwrite

# Step 2. Roll
kubectl patch deploy/web -n shop -p '{"spec":{"minReadySeconds":1}}'
kubectl rollout restart deploy/web -n shop
# By hand: Join 1 node like small, but with the labels size=small.
