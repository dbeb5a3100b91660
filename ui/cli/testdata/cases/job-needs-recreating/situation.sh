kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: worker-1, labels: {kubernetes.io/hostname: worker-1}}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata: {name: batch-1, labels: {kubernetes.io/hostname: batch-1, pool: batch}}
spec: {taints: [{key: dedicated, value: batch, effect: NoSchedule}]}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, conditions: [{type: Ready, status: "True"}]}
EOF
# then
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec:
  parallelism: 2
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeSelector: {pool: batch}
      restartPolicy: Never
      containers: [{name: main, image: app, resources: {requests: {cpu: 100m}}}]
EOF
