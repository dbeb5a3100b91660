package components

import (
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
)

func TestEveryEntryNamesItsSourceAndOwnsItsTaintsAlone(t *testing.T) {
	for _, c := range table {
		if repository, place, _ := strings.Cut(c.Source, " "); c.Role == "" || !strings.Contains(repository, "/") || place == "" {
			t.Errorf("%q has the source %q, want a repository and a place in it", c.Role, c.Source)
		}
		for key := range c.Taints {
			if _, owner := TaintOf(key); owner != c {
				t.Errorf("%s is owned by both %s and %s", key, c.Role, owner.Role)
			}
		}
	}
}

func running(images ...string) *v1.PodSpec {
	return &v1.PodSpec{Containers: model.Map(images, func(image string) v1.Container { return v1.Container{Image: image} })}
}

func TestAWorkloadIsToldByItsSurestSign(t *testing.T) {
	nvidia, amd, ebs := PublisherOf("nvidia.com/gpu"), PublisherOf("amd.com/gpu"), ProvisionerOf("ebs.csi.aws.com", nil)
	for _, c := range []struct {
		component          *Component
		path, image, label string
		want               Sign
	}{
		{Karpenter, "x/scaler", "public.ecr.aws/karpenter/controller:1.14.1@sha256:0", "", ByImage},
		{Karpenter, "x/scaler", "mirror:5000/aks/karpenter/controller", "", ByImage},
		{Karpenter, "x/ingress", "registry.k8s.io/ingress-nginx/controller:v1", "", NoSign},
		{ClusterAutoscaler, "x/scaler", "registry.k8s.io/autoscaling/cluster-autoscaler:v1.34.0", "", ByImage},
		{ClusterAutoscaler, "x/cluster-proportional-autoscaler", "registry.k8s.io/cpa/cluster-proportional-autoscaler:v1", "", NoSign},
		{Scheduler, "kube-system/kube-scheduler-cp1", "", "component=kube-scheduler", ByLabel},
		{Scheduler, "kube-system/hami-scheduler", "registry.k8s.io/kube-scheduler:v1.34.0", "", NoSign},
		{CloudController, "kube-system/aws-cloud-controller-manager", "", "", ByWords},
		{CloudController, "x/cluster-cloud-controller-manager-operator", "", "", NoSign},
		{CloudNodeManager, "x/manager", "mcr.microsoft.com/oss/kubernetes/azure-cloud-node-manager:v1", "", ByImage},
		{ciliumAgent, "kube-system/anetd", "", "k8s-app=cilium", ByLabel},
		{ciliumAgent, "kube-system/cilium-envoy", "quay.io/cilium/cilium-envoy:v1", "k8s-app=cilium-envoy", NoSign},
		{Kueue, "x/manager", "registry.k8s.io/kueue/kueue:v0.14.0", "", ByImage},
		{Kueue, "kueue-system/kueue-kueueviz-backend", "registry.k8s.io/kueue/kueueviz-backend:v0.14.0", "", NoSign},
		{Volcano, "x/batch", "docker.io/volcanosh/vc-scheduler:latest", "", ByImage},
		{Volcano, "volcano-system/volcano-admission", "docker.io/volcanosh/vc-webhook-manager:latest", "", NoSign},
		{nvidia, "x/plugin", "nvcr.io/nvidia/k8s-device-plugin:v0.20.0", "", ByImage},
		{nvidia, "kube-system/small-cos", "", "k8s-app=nvidia-gpu-device-plugin", ByLabel},
		{nvidia, "kube-system/hami-device-plugin", "", "", ByWords},
		{nvidia, "x/nvidia-device-plugin-gpu-feature-discovery", "nvcr.io/nvidia/k8s-device-plugin:v0.20.0", "", NoSign},
		{nvidia, "x/nvidia-device-plugin-mps-control-daemon", "nvcr.io/nvidia/k8s-device-plugin:v0.20.0", "", NoSign},
		{amd, "kube-amd-gpu/default-device-plugin", "rocm/k8s-device-plugin:latest", "", ByImage},
		{amd, "kube-system/amdgpu-labeller-daemonset", "rocm/k8s-device-plugin:labeller-latest", "", NoSign},
		{amd, "x/plugin", "nvcr.io/nvidia/k8s-device-plugin:v0.20.0", "", NoSign},
		{PublisherOf("aws.amazon.com/neuroncore"), "x/plugin", "public.ecr.aws/neuron/neuron-device-plugin:2", "", ByImage},
		{PublisherOf("vpc.amazonaws.com/efa"), "x/plugin", "ecr/eks/aws-efa-k8s-device-plugin:v0", "", ByImage},
		{PublisherOf("intel.com/mlnx_sriov_rdma"), "x/plugin", "ghcr.io/k8snetworkplumbingwg/sriov-network-device-plugin", "", ByImage},
		{ebs, "kube-system/ebs-csi-controller", "", "", ByWords},
		{ebs, "shop/websocket-controller", "", "", NoSign},
		{ProvisionerOf("pd.csi.storage.gke.io", nil), "x/csi-gce-pd-controller", "", "", ByWords},
		{ProvisionerOf("disk.csi.azure.com", nil), "x/csi-azuredisk-controller", "", "", ByWords},
		{ProvisionerOf("disk.csi.azure.com", nil), "x/csi-azurefile-controller", "", "", NoSign},
		{ProvisionerOf("k8s.io/minikube-hostpath", nil), "x/y", "gcr.io/k8s-minikube/storage-provisioner:v5", "", ByImage},
	} {
		namespace, name, _ := strings.Cut(c.path, "/")
		key, value, _ := strings.Cut(c.label, "=")
		spec := running(c.image)
		spec.Containers[0].Name = model.ShortKey(repositoryOf(c.image))
		if got := c.component.SignOf(model.Workload{Namespace: namespace, Name: name}, &metav1.ObjectMeta{Labels: map[string]string{key: value}}, spec); got != c.want {
			t.Errorf("%s as %s has the sign %d, want %d", c.path, c.component.Role, got, c.want)
		}
	}
}

func TestNetworkPluginsAreToldByTheirImages(t *testing.T) {
	for image, want := range map[string]int{
		"602401143452.dkr.ecr.us-west-2.amazonaws.com/amazon-k8s-cni:v1.23.1": 1, "quay.io/calico/node:master": 1, "ghcr.io/flannel-io/flannel:v0.28.9": 1,
		"weaveworks/weave-kube": 1, "antrea/antrea-agent-ubuntu": 1, "docker.io/cloudnativelabs/kube-router": 1, "docker.io/kindest/kindnetd:v1": 1,
		"mcr.microsoft.com/containernetworking/azure-cns:v1.4.7": 1,
		"node:22": 0, "quay.io/calico/node-driver-registrar": 0, "ghcr.io/flannel-io/flannel-cni-plugin": 0,
	} {
		found := model.Filter(Networks(), func(c *Component) bool {
			return c.SignOf(model.Workload{}, &metav1.ObjectMeta{}, running(image)) != NoSign
		})
		if len(found) != want {
			t.Errorf("%s is %d network plugins, want %d", image, len(found), want)
		}
	}
}

func TestADriversPartsAreToldByWhatRefersToThem(t *testing.T) {
	const driver, image, probe, sidecar = "ebs.csi.aws.com", "public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1", "sig-storage/livenessprobe", "sig-storage/csi-provisioner"
	plugin := &appsv1.DaemonSet{Spec: appsv1.DaemonSetSpec{Template: v1.PodTemplateSpec{Spec: *running(image, probe)}}}
	plugin.Spec.Template.Spec.Volumes = []v1.Volume{{VolumeSource: v1.VolumeSource{HostPath: &v1.HostPathVolumeSource{Path: "/var/lib/kubelet/plugins/" + driver + "/"}}}}
	provisioner := ProvisionerOf(driver, []*appsv1.DaemonSet{plugin})
	for name, c := range map[string]struct {
		component *Component
		spec      *v1.PodSpec
		want      Sign
	}{
		"its node plugin":                  {NodePluginOf(driver), &plugin.Spec.Template.Spec, ByReference},
		"another driver's node plugin":     {NodePluginOf("efs.csi.aws.com"), &plugin.Spec.Template.Spec, NoSign},
		"its controller":                   {provisioner, running(image, sidecar), ByReference},
		"another controller with sidecars": {provisioner, running("aws-efs-csi-driver", sidecar, probe), NoSign},
	} {
		if got := c.component.SignOf(model.Workload{}, &metav1.ObjectMeta{}, c.spec); got != c.want {
			t.Errorf("%s has the sign %d, want %d", name, got, c.want)
		}
	}
}

func TestTaintsHaveTheirKinds(t *testing.T) {
	for want, keys := range map[TaintKind]string{
		Startup: "node.cilium.io/agent-not-ready cni.istio.io/not-ready karpenter.sh/unregistered ebs.csi.aws.com/agent-not-ready node.cluster.x-k8s.io/uninitialized " +
			"node.cloudprovider.kubernetes.io/uninitialized readiness.k8s.io/gpu startup-taint.cluster-autoscaler.kubernetes.io/x",
		Removal: "ToBeDeletedByClusterAutoscaler karpenter.sh/disrupted aws-node-termination-handler/spot-itn cloud.google.com/impending-node-termination",
		Down:    "node.cloudprovider.kubernetes.io/shutdown node.kubernetes.io/unreachable node.kubernetes.io/out-of-service",
		Repair:  "medik8s.io/drain kubevirt.io/drain remediator.kubernetes.azure.com/unschedulable remediator.aks.microsoft.com/unschedulable node.kubernetes.io/disk-pressure",
		Purpose: "dedicated nvidia.com/gpu kubernetes.azure.com/scalesetpriority node-role.kubernetes.io/control-plane " + FargateTaint,
	} {
		for key := range strings.FieldsSeq(keys) {
			if got := kindOf(key); got != want {
				t.Errorf("%s is of the kind %d, want %d", key, got, want)
			}
		}
	}
}

func TestNamesAndMessagesAreNotTakenForTheirNearMisses(t *testing.T) {
	showsGPU := func(label string) bool {
		key, value, _ := strings.Cut(label, "=")
		return ShowsGPU(key, value)
	}
	gateOf := func(c *Component) func(string) bool { return func(gate string) bool { return OwnerOfGate(gate) == c } }
	isUpgrade := func(state string) bool {
		return ThatCordoned(&v1.Node{ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{"nvidia.com/gpu-driver-upgrade-state": state}}}) != nil
	}
	const instanceType = v1.LabelInstanceTypeStable + "="
	for _, c := range []struct {
		matches     func(string) bool
		hits, other []string
	}{
		{showsGPU, []string{"pool=gpu", "feature.node.kubernetes.io/pci-10de.present=true", instanceType + "g6e.xlarge", instanceType + "p6-b200.48xlarge", instanceType + "a2-highgpu-1g"},
			[]string{"pool=non-gpu", "nvidia.com/gpu.present=false", "gpu-count=0", instanceType + "m6g.large", instanceType + "g6-standard-2"}},
		{LacksTrunking, []string{"t3.large", "t4g.nano", "m4.large", "p3.2xlarge"}, []string{"m5.large", "trn1.2xlarge", "p3dn.24xlarge"}},
		{func(key string) bool { return SuggestsTrouble(&v1.Taint{Key: key}) }, []string{"maintenance", "NodeWithImpairedVolumes"}, []string{"default-pool"}},
		{gateOf(Kueue), []string{"kueue.x-k8s.io/admission", "kueue.x-k8s.io/topology"}, []string{"example.com/kueue"}},
		{gateOf(Volcano), []string{"scheduling.volcano.sh/queue-allocation-gate"}, []string{"scheduling.k8s.io/gate"}},
		{isUpgrade, []string{"drain-required", "upgrade-failed"}, []string{"upgrade-required", "upgrade-done"}},
		{NoAddresses.In, []string{"failed to assign an IP address", "no IPs currently available", "all CIDR ranges are exhausted", "Pool apps is exhausted", "Assigned 0 out of 1", "not enough IPs"},
			[]string{"IP address 10.0.0.1 is not available in range set", "retries exhausted"}},
		{NoRuntime.In, []string{`no runtime for "runsc" is configured`, "failed to find runtime handler kata"}, []string{"OCI runtime create failed"}},
		{WrongPlatform.In, []string{"no match for platform", "no image found in image index"}, []string{"manifest unknown"}},
		{AttachLimit.In, []string{"Attachment limit exceeded", "maximum number of data disks", "maximum_persistent_disks"}, []string{"ResourceExhausted: rate limit exceeded"}},
		{AccessModeUnsupported.In, []string{"Volume capabilities not supported", "multi writer with mount", "multi-attach is only supported for io2"}, []string{"access denied"}},
		{OutOfQuota.In, []string{"VcpuLimitExceeded", "MaxFleetCountExceeded", "QUOTA_EXCEEDED"}, []string{"RequestLimitExceeded"}},
		{OutOfStock.In, []string{"do not have sufficient g5.xlarge capacity", "does not have enough resources", "ZonalAllocationFailure", "ReservationCapacityExceeded"},
			[]string{"does not have sufficient permission", "insufficient capacity, InsufficientFreeAddressesInSubnet"}},
		{ClusterAtLimit.In, []string{`exceeded quota: "cluster-wide"`, "max total nodes in cluster reached"}, []string{"max node group size reached"}},
		{KueueTurn.In, []string{"Pending the preemption of 2", "Pending the migration of 1"}, []string{"insufficient unused quota"}},
	} {
		for i, text := range append(c.hits, c.other...) {
			if want := i < len(c.hits); c.matches(text) != want {
				t.Errorf("%q matches: %t, want %t", text, !want, want)
			}
		}
	}
}
