apiVersion: whynode/v1
kind: Scenario
title: A node dies, and its pool has no room for its pods

nodes:
- {name: worker-1, labels: {pool: general, topology.kubernetes.io/zone: eu-1a}}
- {name: worker-2, labels: {pool: general, topology.kubernetes.io/zone: eu-1b}}
- {name: worker-3, labels: {pool: general, topology.kubernetes.io/zone: eu-1c}}
- {name: batch-1, labels: {pool: batch, topology.kubernetes.io/zone: eu-1a}, taints: ["dedicated=batch:NoSchedule"]}

setup:
  caption: >-
    A quiet night. The shop fills most of pool general, and batch-1 is kept for other work.
  do:
  - {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
  - {apiVersion: v1, kind: Namespace, metadata: {name: data}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      replicas: 6
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          nodeSelector: {pool: general}
          tolerations: [{key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 8}]
          containers:
          - {name: web, image: "nginx:1.27", resources: {requests: {cpu: 1700m, memory: 2Gi}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: etl, namespace: data}
    spec:
      replicas: 1
      selector: {matchLabels: {app: etl}}
      template:
        metadata: {labels: {app: etl}}
        spec:
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - {weight: 100, preference: {matchExpressions: [{key: pool, operator: In, values: [batch]}]}}
          tolerations:
          - {key: dedicated, value: batch, effect: NoSchedule}
          - {key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: 10}
          containers:
          - {name: etl, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 2Gi}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: report, namespace: data}
    spec:
      replicas: 1
      selector: {matchLabels: {app: report}}
      template:
        metadata: {labels: {app: report}}
        spec:
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - {weight: 100, preference: {matchExpressions: [{key: pool, operator: In, values: [batch]}]}}
          tolerations: [{key: dedicated, value: batch, effect: NoSchedule}]
          containers:
          - {name: report, image: "nginx:1.27", resources: {requests: {cpu: 250m, memory: 1Gi}}}

steps:
- caption: >-
    worker-3 stops answering. Its pods wait 8 s for it, and are then evicted.
  yaml: |
    tolerations:
    - {key: node.kubernetes.io/unreachable, tolerationSeconds: 8}
  do:
  - fail worker-3

- caption: >-
    Their replacements find the pool full. whynode proves the cause by putting worker-3 back in a
    simulation.
  yaml: |
    nodeSelector: {pool: general}
    requests: {cpu: 1700m}
  select: deploy/web
  namespace: shop

- caption: >-
    worker-3 comes back, and the Pending pods run.
  rollout: deploy/web
  namespace: shop
  do:
  - recover worker-3

- caption: >-
    batch-1 is tainted for repairs. That evicts the pod report at once, and etl after 10 s.
  yaml: |
    tolerations: # etl
    - {key: maintenance, tolerationSeconds: 10}
  do:
  - taint batch-1 maintenance:NoSchedule maintenance:NoExecute
