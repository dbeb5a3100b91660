apiVersion: whynode/v1
kind: Scenario
title: A dedicated node takes a toleration and an affinity

nodes:
- {name: control-plane, labels: {node-role.kubernetes.io/control-plane: ""}, taints: ["node-role.kubernetes.io/control-plane:NoSchedule"]}
- {name: worker-1}
- {name: worker-2}
- {name: worker-3, labels: {accelerator: gpu}, taints: ["dedicated=gpu:NoSchedule"]}

setup:
  caption: >-
    worker-3 is set aside for GPU work. It has a label to find it by, and a taint to keep other pods
    out.

steps:
- caption: >-
    A toleration lets a pod in, but does not send it there. This pod fits on any worker, and all three
    tie.
  yaml: |
    tolerations:
    - {key: dedicated, value: gpu}
  select: deploy/tolerates
  do:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: tolerates}
    spec:
      replicas: 1
      selector: {matchLabels: {app: tolerates}}
      template:
        metadata: {labels: {app: tolerates}}
        spec:
          tolerations: [{key: dedicated, value: gpu, effect: NoSchedule}]
          containers:
          - {name: tolerates, image: "nginx:1.27", resources: {requests: {cpu: 250m, memory: 256Mi}}}

- caption: >-
    An affinity sends a pod there, but does not let it in. This one stays Pending.
  yaml: |
    matchExpressions: # node affinity
    - {key: accelerator, operator: In, values: [gpu]}
  select: deploy/attracted
  do:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: attracted}
    spec:
      replicas: 1
      selector: {matchLabels: {app: attracted}}
      template:
        metadata: {labels: {app: attracted}}
        spec:
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                - matchExpressions: [{key: accelerator, operator: In, values: [gpu]}]
          containers:
          - {name: attracted, image: "nginx:1.27", resources: {requests: {cpu: 250m, memory: 256Mi}}}

- caption: >-
    With both, worker-3 is the only fit.
  yaml: |
    tolerations: [{key: dedicated, value: gpu}]
    matchExpressions: # node affinity
    - {key: accelerator, operator: In, values: [gpu]}
  select: deploy/trainer
  do:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: trainer}
    spec:
      replicas: 2
      selector: {matchLabels: {app: trainer}}
      template:
        metadata: {labels: {app: trainer}}
        spec:
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                - matchExpressions: [{key: accelerator, operator: In, values: [gpu]}]
          tolerations: [{key: dedicated, value: gpu, effect: NoSchedule}]
          containers:
          - {name: trainer, image: "nginx:1.27", resources: {requests: {cpu: 250m, memory: 256Mi}}}
