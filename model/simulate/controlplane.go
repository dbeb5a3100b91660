package simulate

import (
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
)

const apiServer, etcd = "kube-apiserver", "etcd"

// controlPlaneParts are those without which nothing is evicted, replaced or placed.
var controlPlaneParts = []string{etcd, apiServer, "kube-controller-manager", "kube-scheduler"}

// partsOn finds the parts of the control plane on a node. Where they do not run as pods, as in k3s, only its roles show them.
func partsOn(node *model.Node) (parts []string) {
	for _, pod := range node.Pods {
		for _, part := range controlPlaneParts {
			isLabelled := pod.Labels["component"] == part || pod.Labels["k8s-app"] == part
			if pod.Namespace == metav1.NamespaceSystem && isLabelled || model.IsStatic(pod) && pod.Name == part+"-"+node.Name {
				parts = append(parts, part)
			}
		}
	}
	for role, part := range map[string]string{"control-plane": apiServer, "controlplane": apiServer, "master": apiServer, "etcd": etcd} {
		if metav1.HasLabel(node.ObjectMeta, "node-role.kubernetes.io/"+role) {
			parts = append(parts, part)
		}
	}
	return parts
}

// checkControlPlane looks at what is left of it, if a node that runs a part of it has failed or come back.
func (sim *simulation) checkControlPlane(changed []*v1.Node, before *model.Cluster) {
	if !slices.ContainsFunc(changed, func(node *v1.Node) bool {
		old := before.Node(node.Name)
		return old != nil && old.Readiness() != model.ReadinessOf(node) && partsOn(old) != nil
	}) {
		return
	}
	all, up := map[string]int{}, map[string]int{}
	for _, node := range sim.Cluster().Nodes {
		for part := range sets.New(partsOn(node)...) {
			all[part]++
			if node.Readiness() != model.NotReady {
				up[part]++
			}
		}
	}
	lost := model.Filter(controlPlaneParts, func(part string) bool { return all[part] > 0 && up[part] == 0 })
	switch {
	case lost != nil:
		sim.controlPlaneLost = "no " + prose.Either(lost) + " is left"
	case 2*up[etcd] <= all[etcd] && all[etcd] > 0:
		sim.controlPlaneLost = fmt.Sprintf("etcd has no quorum, with %d of its %d members left", up[etcd], all[etcd])
	default:
		sim.controlPlaneLost = ""
	}
}
