apiVersion: whynode/v1
kind: Scenario
title: Requirements block, and preferences steer

nodes:
- {name: control-plane, labels: {node-role.kubernetes.io/control-plane: ""}, taints: ["node-role.kubernetes.io/control-plane:NoSchedule"]}
- {name: worker-1, labels: {disktype: ssd}}
- {name: worker-2, labels: {disktype: hdd}}
- {name: worker-3, labels: {disktype: hdd}}

setup:
  caption: >-
    worker-1 has an SSD. The other two workers have spinning disks.

steps:
- caption: >-
    search requires disktype In [nvme]. No node has that, so it stays Pending.
  yaml: |
    matchExpressions: # required
    - {key: disktype, operator: In, values: [nvme]}
  select: deploy/search
  do:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: search}
    spec:
      replicas: 1
      selector: {matchLabels: {app: search}}
      template:
        metadata: {labels: {app: search}}
        spec:
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                - matchExpressions: [{key: disktype, operator: In, values: [nvme]}]
          containers:
          - {name: search, image: "nginx:1.27", resources: {requests: {cpu: 250m, memory: 256Mi}}}

- caption: >-
    cache prefers an SSD, with weight 80. Two replicas fill worker-1, and the third is placed elsewhere.
  yaml: |
    matchExpressions: # preferred, with weight: 80
    - {key: disktype, operator: In, values: [ssd]}
  select: deploy/cache
  do:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: cache}
    spec:
      replicas: 3
      selector: {matchLabels: {app: cache}}
      template:
        metadata: {labels: {app: cache}}
        spec:
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - {weight: 80, preference: {matchExpressions: [{key: disktype, operator: In, values: [ssd]}]}}
          containers:
          - {name: cache, image: "nginx:1.27", resources: {requests: {cpu: 250m, memory: 3Gi}}}

- caption: >-
    PreferNoSchedule costs a node points. Both batch pods avoid worker-2.
  yaml: |
    requests: {cpu: 3}
  select: deploy/batch
  do:
  - taint worker-2 aging:PreferNoSchedule
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: batch}
    spec:
      replicas: 2
      selector: {matchLabels: {app: batch}}
      template:
        metadata: {labels: {app: batch}}
        spec:
          containers:
          - {name: batch, image: "nginx:1.27", resources: {requests: {cpu: 3, memory: 256Mi}}}

- caption: >-
    A third has room nowhere else, and takes worker-2 after all.
  select: deploy/batch
  do:
  - scale deploy/batch 3

- caption: >-
    worker-1 is relabelled disktype=nvme, and search is placed at once.
  yaml: |
    - {key: disktype, operator: In, values: [nvme]} # search
  select: deploy/search
  do:
  - label worker-1 disktype=nvme

- caption: >-
    The minus removes the label. Affinity is IgnoredDuringExecution, so search stays, although it would
    no longer be placed here.
  select: deploy/search
  do:
  - label worker-1 disktype-
