kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: worker-1, labels: {kubernetes.io/hostname: worker-1}}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata: {name: worker-2, labels: {kubernetes.io/hostname: worker-2}}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, conditions: [{type: Ready, status: "True"}]}
---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: urgent}, value: 1000}
---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: middling}, value: 100}
---
apiVersion: v1
kind: Pod
metadata: {name: batch, labels: {app: batch}}
spec:
  nodeName: worker-1
  containers: [{name: main, image: app, resources: {requests: {cpu: 3}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: report, labels: {app: report}}
spec:
  nodeName: worker-2
  priorityClassName: middling
  containers: [{name: main, image: app, resources: {requests: {cpu: 3}}}]
---
{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: batch}, spec: {minAvailable: 1, selector: {matchLabels: {app: batch}}}}
EOF
# decide
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  priorityClassName: urgent
  containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]
EOF
