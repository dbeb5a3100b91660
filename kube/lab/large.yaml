# What each node and pod of a Large cluster starts from.
node:
  metadata:
    labels: {kubernetes.io/os: linux, kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, beta.kubernetes.io/arch: amd64, topology.kubernetes.io/region: eu-west-1,
      node.kubernetes.io/instance-type: m6i.4xlarge, example.com/capacity-type: on-demand, example.com/image: base-2026-11, example.com/cluster: production, example.com/template-version: "14"}
    annotations: {node.alpha.kubernetes.io/ttl: "300", volumes.kubernetes.io/controller-managed-attach-detach: "true"}
  spec: {providerID: "cloud:///eu-west-1/i-0123456789abcdef0"}
  status:
    capacity: {cpu: "24", memory: 64Gi, pods: "110", ephemeral-storage: 100Gi}
    allocatable: {cpu: "8", memory: 60Gi, pods: "110", ephemeral-storage: 90Gi}
    addresses: [{type: InternalIP, address: 10.0.0.1}]
    nodeInfo: {kubeletVersion: v1.37.2, osImage: Linux, kernelVersion: 6.12.0, containerRuntimeVersion: "containerd://2.1.4", operatingSystem: linux, architecture: amd64}
    conditions:
    - {type: MemoryPressure, status: "False", reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: "False", reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: "False", reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: "True", reason: KubeletReady, message: kubelet is posting ready status}
pod:
  metadata:
    labels: {tier: backend, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/version: 1.4.2, app.kubernetes.io/part-of: shop}
    annotations: {prometheus.io/scrape: "true", prometheus.io/port: "9090", checksum/config: 5f2c0e3b9d8a7f6e5d4c3b2a1f0e9d8c7b6a5f4e3d2c1b0a9f8e7d6c5b4a3f2e}
  spec:
    schedulerName: default-scheduler
    serviceAccountName: default
    restartPolicy: Always
    dnsPolicy: ClusterFirst
    priority: 0
    preemptionPolicy: PreemptLowerPriority
    terminationGracePeriodSeconds: 30
    securityContext: {runAsNonRoot: true, fsGroup: 1000}
    tolerations:
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
    containers:
    - name: main
      args: [--config=/etc/app/config.yaml, --log-format=json, --metrics=:9090]
      ports: [{name: http, containerPort: 8080, protocol: TCP}, {name: metrics, containerPort: 9090, protocol: TCP}]
      resources: {requests: {cpu: 100m, memory: 256Mi}, limits: {memory: 512Mi}}
      livenessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 10}
      readinessProbe: {httpGet: {path: /readyz, port: http}, periodSeconds: 5}
      securityContext: {readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
      volumeMounts: [{name: config, mountPath: /etc/app}, {name: scratch, mountPath: /tmp}, {name: token, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}]
    volumes:
    - {name: config, configMap: {name: config}}
    - {name: scratch, emptyDir: {}}
    - {name: token, projected: {sources: [{serviceAccountToken: {path: token, expirationSeconds: 3607}}, {configMap: {name: kube-root-ca.crt, items: [{key: ca.crt, path: ca.crt}]}}]}}
  status:
    phase: Running
    qosClass: Burstable
    hostIP: 10.0.0.1
    podIP: 10.1.0.1
    podIPs: [{ip: 10.1.0.1}]
    startTime: "2026-01-01T12:00:00Z"
    conditions:
    - {type: PodReadyToStartContainers, status: "True", lastTransitionTime: "2026-01-01T12:00:00Z"}
    - {type: Initialized, status: "True", lastTransitionTime: "2026-01-01T12:00:00Z"}
    - {type: Ready, status: "True", lastTransitionTime: "2026-01-01T12:00:00Z"}
    - {type: ContainersReady, status: "True", lastTransitionTime: "2026-01-01T12:00:00Z"}
    - {type: PodScheduled, status: "True", lastTransitionTime: "2026-01-01T12:00:00Z"}
    containerStatuses:
    - name: main
      ready: true
      started: true
      state: {running: {startedAt: "2026-01-01T12:00:00Z"}}
      image: registry.example.com/shop/app:1.4.2
      imageID: registry.example.com/shop/app@sha256:5f2c0e3b9d8a7f6e5d4c3b2a1f0e9d8c7b6a5f4e3d2c1b0a9f8e7d6c5b4a3f2e
      containerID: containerd://0a9f8e7d6c5b4a3f2e5f2c0e3b9d8a7f6e5d4c3b2a1f0e9d8c7b6a5f4e3d2c1b
      allocatedResources: {cpu: 100m, memory: 256Mi}
      resources: {requests: {cpu: 100m, memory: 256Mi}, limits: {memory: 512Mi}}
      volumeMounts: [{name: config, mountPath: /etc/app}, {name: scratch, mountPath: /tmp}, {name: token, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}]
