package checks

import (
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/finding"
)

var notOnFargate = finding.Declare(finding.RootCauses, "no-fargate-profile", "all nodes are Fargate's, and no profile matched the pod")

// noFargateProfile leaves out a pod that is meant for a NodePool, as when only Karpenter itself runs on Fargate.
var noFargateProfile = &Check{When: Blocked, Stage: OwnSpec, YieldsTo: []*Check{poolBlocked}, Run: func(p *Pass) *model.Finding {
	isOrdinary := func(node *model.Node) bool { return !hasTaint(node, components.FargateTaint) }
	if p.WillingPool() != nil || len(p.Cluster.Nodes) == 0 || slices.ContainsFunc(p.Cluster.Nodes, isOrdinary) {
		return nil
	}
	f := &model.Finding{
		Code: notOnFargate, Label: "no Fargate profile", Headline: "No Fargate profile matched it when it was created", NeedsNoSearch: true,
		Because: "Every node is Fargate's, made for one pod, and no Fargate profile matched this pod when it was created",
		Evidence: []model.Evidence{
			finding.Seen(p.Pod, "its scheduler is %s, not fargate-scheduler", p.Pod.Spec.SchedulerName), finding.SeenIn("nodes", "all have the taint "+components.FargateTaint),
		},
		Remedies: []model.Remedy{finding.Run("have a Fargate profile select the pod, and then recreate it", "adds a Fargate machine to the bill", "get", "pod", p.Pod.Name, "-n", p.Pod.Namespace, "--show-labels")},
	}
	for _, later := range p.Cluster.PodsOf(p.owner.Workload) {
		if profile := components.FargateProfileOf(later); profile != "" && p.Pod.CreationTimestamp.Before(&later.CreationTimestamp) {
			f.Because += ". The profile " + profile + " has matched a later replica, but a pod is matched only at creation"
			f.Evidence = append(f.Evidence, finding.Seen(later, "it is younger, and has the profile %s", profile))
			f.Remedies = []model.Remedy{finding.Delete("delete the pod, so that its replacement gets the profile "+profile, "loses nothing, since the pod has never run", p.Pod)}
			break
		}
	}
	return f
}}
