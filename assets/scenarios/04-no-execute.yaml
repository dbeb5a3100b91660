apiVersion: whynode/v1
kind: Scenario
title: A NoExecute taint evicts now, later or never

nodes:
- {name: control-plane, labels: {node-role.kubernetes.io/control-plane: ""}, taints: ["node-role.kubernetes.io/control-plane:NoSchedule"]}
- {name: worker-1}
- {name: worker-2}
- {name: worker-3, labels: {rack: old}}

setup:
  caption: >-
    Three pods run on worker-3. Each has a different toleration for maintenance.
  yaml: |
    - {key: maintenance, effect: NoSchedule}                        # web
    - {key: maintenance, effect: NoExecute, tolerationSeconds: 10}  # batch
    - {key: maintenance, operator: Exists}                          # agent
  do:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - {weight: 100, preference: {matchExpressions: [{key: rack, operator: In, values: [old]}]}}
          tolerations: [{key: maintenance, operator: Exists, effect: NoSchedule}]
          containers:
          - {name: web, image: "nginx:1.27", resources: {requests: {cpu: 250m, memory: 256Mi}}}
  - apiVersion: v1
    kind: Pod
    metadata: {name: batch}
    spec:
      nodeSelector: {rack: old}
      tolerations: [{key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: 10}]
      containers:
      - {name: batch, image: "nginx:1.27", resources: {requests: {cpu: 250m, memory: 256Mi}}}
  - apiVersion: v1
    kind: Pod
    metadata: {name: agent}
    spec:
      nodeSelector: {rack: old}
      tolerations: [{key: maintenance, operator: Exists}]
      containers:
      - {name: agent, image: "nginx:1.27", resources: {requests: {cpu: 250m, memory: 256Mi}}}

steps:
- caption: >-
    NoSchedule only keeps new pods out. batch does not tolerate it, and stays.
  yaml: |
    tolerations: # batch
    - {key: maintenance, effect: NoExecute, tolerationSeconds: 10}
  do:
  - taint worker-3 maintenance:NoSchedule

- caption: >-
    NoExecute evicts web at once and batch after 10 s; agent stays. Only web has a
    Deployment to replace it. A minus after a taint removes that taint.
  yaml: |
    tolerationSeconds: 10 # batch
  do:
  - taint worker-3 maintenance:NoSchedule- maintenance:NoExecute

- caption: >-
    The scheduler ignores a toleration's time limit. boomerang prefers rack=old, so it
    lands on worker-3, is evicted 5 s later, and lands there again.
  yaml: |
    tolerations:
    - {key: maintenance, tolerationSeconds: 5}
  do:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: boomerang}
    spec:
      replicas: 1
      selector: {matchLabels: {app: boomerang}}
      template:
        metadata: {labels: {app: boomerang}}
        spec:
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - {weight: 100, preference: {matchExpressions: [{key: rack, operator: In, values: [old]}]}}
          tolerations: [{key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: 5}]
          containers:
          - {name: boomerang, image: "nginx:1.27", resources: {requests: {cpu: 250m, memory: 256Mi}}}
