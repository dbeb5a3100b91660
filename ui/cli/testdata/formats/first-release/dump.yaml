# For the fields that the snapshot does not bring out: a preemption against a budget, and a scheduler that disagrees.
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Node, metadata: {name: n1}, status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: ledger}, spec: {minAvailable: 1, selector: {matchLabels: {app: ledger}}}}
- apiVersion: v1
  kind: Pod
  metadata: {name: ledger, labels: {app: ledger}}
  spec: {nodeName: n1, containers: [{name: main, image: app, resources: {requests: {cpu: "3"}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: vip}
  spec: {priority: 1000, containers: [{name: main, image: app, resources: {requests: {cpu: "3"}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: big}
  spec: {containers: [{name: main, image: app, resources: {requests: {cpu: "9"}}}]}
  status: {conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: "0/1 nodes are available: 1 Insufficient memory."}]}
