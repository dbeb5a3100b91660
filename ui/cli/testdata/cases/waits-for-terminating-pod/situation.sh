kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: worker-1, labels: {kubernetes.io/hostname: worker-1}}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: old, labels: {app: old}, finalizers: [example.com/slow]}
spec:
  nodeName: worker-1
  containers: [{name: main, image: app, resources: {requests: {cpu: 3}}}]
EOF
# then
kubectl delete pod old --wait=false
# then
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]
EOF
