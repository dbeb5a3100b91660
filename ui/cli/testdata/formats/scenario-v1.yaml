# Every field of a whynode/v1 scenario. Users have such files, so this one must never be changed to make a test pass.
apiVersion: whynode/v1
kind: Scenario
title: All of version 1
nodes:
- {name: big, labels: {size: large}, taints: ["reserved=yes:NoSchedule"], resources: {cpu: 8, memory: 32Gi, example.com/gpu: 1}}
- {name: small}
setup:
  caption: Before
  do:
  - {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
  - apply web.json
steps:
- caption: Scale
  namespace: shop
  select: deploy/web
  do: [scale deploy/web 2, taint big reserved-]
- caption: Roll
  namespace: shop
  rollout: deploy/web
  do: ['patch deploy/web {"spec": {"minReadySeconds": 1}}', restart deploy/web, add-node small 1 size=small]
