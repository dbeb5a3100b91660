# A NoExecute taint evicts now, later or never
#
# These commands change the cluster of your current context, so use one that is meant for the
# show. Paste one step at a time, with whynode open beside it. The captions assume these nodes,
# with nothing else on them:
#   control-plane: 4 CPU, 8Gi memory
#   worker-1: 4 CPU, 8Gi memory
#   worker-2: 4 CPU, 8Gi memory
#   worker-3: 4 CPU, 8Gi memory
# Where yours have other names, print this again with --node NAME=REAL for each.

# Setup. Three pods run on worker-3. Of a maintenance taint, web tolerates only NoSchedule, batch
# tolerates NoExecute for 10 s, and agent tolerates both for good.
kubectl label node control-plane node-role.kubernetes.io/control-plane= --overwrite
kubectl taint node control-plane node-role.kubernetes.io/control-plane:NoSchedule --overwrite
kubectl label node worker-3 rack=old --overwrite
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: rack
                operator: In
                values:
                - old
            weight: 100
      containers:
      - image: nginx:1.27
        name: web
        resources:
          requests:
            cpu: 250m
            memory: 256Mi
      tolerations:
      - effect: NoSchedule
        key: maintenance
        operator: Exists
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: batch
spec:
  containers:
  - image: nginx:1.27
    name: batch
    resources:
      requests:
        cpu: 250m
        memory: 256Mi
  nodeSelector:
    rack: old
  tolerations:
  - effect: NoExecute
    key: maintenance
    operator: Exists
    tolerationSeconds: 10
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: agent
spec:
  containers:
  - image: nginx:1.27
    name: agent
    resources:
      requests:
        cpu: 250m
        memory: 256Mi
  nodeSelector:
    rack: old
  tolerations:
  - key: maintenance
    operator: Exists
EOF

# Step 1. NoSchedule only keeps new pods out. batch would no longer be placed here, but it stays.
kubectl taint node worker-3 maintenance:NoSchedule --overwrite

# Step 2. NoExecute evicts. web goes at once, and its replacement lands elsewhere. batch goes
# after 10 s, and nothing replaces a bare pod. agent stays.
kubectl taint node worker-3 maintenance:NoSchedule- maintenance:NoExecute --overwrite

# Step 3. To the scheduler, a toleration with a time limit is a toleration. So the pod of
# boomerang is placed on worker-3, evicted 5 s later, and placed there again, for ever.
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: boomerang
spec:
  replicas: 1
  selector:
    matchLabels:
      app: boomerang
  template:
    metadata:
      labels:
        app: boomerang
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: rack
                operator: In
                values:
                - old
            weight: 100
      containers:
      - image: nginx:1.27
        name: boomerang
        resources:
          requests:
            cpu: 250m
            memory: 256Mi
      tolerations:
      - effect: NoExecute
        key: maintenance
        operator: Exists
        tolerationSeconds: 5
EOF
