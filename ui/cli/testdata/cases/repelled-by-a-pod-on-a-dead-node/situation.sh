kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: worker-1, labels: {kubernetes.io/hostname: worker-1, topology.kubernetes.io/zone: a}}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata: {name: worker-2, labels: {kubernetes.io/hostname: worker-2, topology.kubernetes.io/zone: a}}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: old, labels: {app: old}, finalizers: [example.com/slow]}
spec:
  nodeName: worker-2
  containers: [{name: main, image: app, resources: {requests: {cpu: 100m}}}]
EOF
# then
kubectl patch node worker-2 --subresource status -p '{"status":{"conditions":[{"type":"Ready","status":"False"}]}}'
kubectl taint node worker-2 node.kubernetes.io/not-ready:NoSchedule --overwrite
kubectl delete pod old --wait=false
# then
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: old}}}]}}
      containers: [{name: main, image: app, resources: {requests: {cpu: 100m}}}]
EOF
