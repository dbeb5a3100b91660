# A node fails, and its pods wait before they leave
#
# These commands change the cluster of your current context, so use one that is meant for the
# show. Paste one step at a time, with whynode open beside it. The captions assume these nodes,
# with nothing else on them:
#   control-plane: 4 CPU, 8Gi memory
#   worker-1: 4 CPU, 8Gi memory
#   worker-2: 4 CPU, 8Gi memory
#   worker-3: 4 CPU, 8Gi memory
# Where yours have other names, print this again with --node NAME=REAL for each.

# Setup. Every pod tolerates a not-ready or unreachable node for a while: 300 s by default. These
# six have 15 s, to keep the show short.
kubectl label node control-plane node-role.kubernetes.io/control-plane= --overwrite
kubectl taint node control-plane node-role.kubernetes.io/control-plane:NoSchedule --overwrite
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
      tolerations:
      - effect: NoExecute
        key: node.kubernetes.io/not-ready
        operator: Exists
        tolerationSeconds: 15
      - effect: NoExecute
        key: node.kubernetes.io/unreachable
        operator: Exists
        tolerationSeconds: 15
      topologySpreadConstraints:
      - labelSelector:
          matchLabels:
            app: web
        maxSkew: 1
        nodeTaintsPolicy: Honor
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: DoNotSchedule
EOF

# Step 1. worker-2 stops answering, and is tainted unreachable. Its pods are evicted and replaced
# only when their toleration runs out: after 15 s here, 300 s by default.
# By hand: Stop the kubelet of worker-2, or power it off. The control plane takes about 50 s to
# notice.

# Step 2. Only its kubelet can finish off a pod that was evicted meanwhile, which it does now that
# it is back. No pod moves back by itself.
# By hand: Start the kubelet of worker-2 again.
