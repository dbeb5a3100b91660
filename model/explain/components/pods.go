package components

import (
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// LoadBalancerOf is the Service that k3s has made a pod for. Its name is empty for any other pod.
func LoadBalancerOf(pod *v1.Pod) model.ObjectRef {
	const prefix = "svccontroller.k3s.cattle.io/" // k3s-io/k3s pkg/cloudprovider/servicelb.go
	return model.ObjectRef{Kind: "Service", Namespace: pod.Labels[prefix+"svcnamespace"], Name: pod.Labels[prefix+"svcname"]}
}

// FargateProfileOf is empty for a pod that no profile has matched.
func FargateProfileOf(pod *v1.Pod) string { return pod.Labels["eks.amazonaws.com/fargate-profile"] }

// IsHostedScheduler is true of Fargate's and GKE's, which those clouds run out of sight.
func IsHostedScheduler(name string) bool {
	return name == "fargate-scheduler" || strings.HasPrefix(name, "gke.io/")
}
