apiVersion: v1
kind: Pod
metadata: {name: vip}
spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 3}}}], priorityClassName: urgent, nodeSelector: {topology.kubernetes.io/zone: c}}
