package checks

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

// The codes for a pod that runs at its old size.
var (
	resizeDeferred   = finding.Declare(finding.OnItsNode, "resize-deferred", "its node has no room for its resize now; the advice is to act after 5 minutes")
	resizeInfeasible = finding.Declare(finding.OnItsNode, "resize-infeasible", "its node can never give it its resize")
)

// resizePatience is how long the vertical autoscaler waits for a deferred resize, before it evicts the pod.
const resizePatience = 5 * time.Minute

// resizedContainer has the resources that a container runs with, in the form of a strategic merge patch.
type resizedContainer struct {
	Name      string                   `json:"name"`
	Resources *v1.ResourceRequirements `json:"resources"`
}

// pendingResize is nil unless the kubelet has turned the pod's present size down.
func (p *Pass) pendingResize() *model.Finding {
	if !model.AwaitsResize(p.Pod) {
		return nil
	}
	condition, host := model.ConditionOf(p.Pod, v1.PodResizePending), p.ownHost()
	f := act(resizeDeferred, "resize deferred", host+" has no room for its resize", model.ActSince("it keeps its old size until pods leave that node."),
		finding.Describe("free room on "+host+", and the kubelet goes on by itself", p.node().Node))
	verdict := "defers that"
	back, ahead := p.takeBackResize(), p.resizeTemplate()
	switch {
	case condition.Reason == v1.PodReasonInfeasible:
		f = act(resizeInfeasible, "resize infeasible", host+" can never give it its resize", rules.WaitingWillNotHelp, slices.Concat(back, ahead)...)
		verdict = "refuses that"
	case p.isYoung(resizePatience, condition.LastTransitionTime.Time):
		f = wait(resizeDeferred, f.Label, f.Headline, "the kubelet tries again as pods leave", "that takes over "+prose.Span(resizePatience))
	default:
		f.Remedies = slices.Concat(f.Remedies, ahead, back)
	}
	f.Because = prose.Sentence(prose.WithError(fmt.Sprintf("it runs on %s at its old size. It has been resized%s, and the kubelet %s", host, p.resizeInWords(), verdict), condition.Message))
	f.Evidence = []model.Evidence{finding.Seen(p.Pod, "its condition PodResizePending says %s", condition.Reason)}
	return f
}

// resizeInWords is " from 1 to 3 cpu", or empty if no request changes.
func (p *Pass) resizeInWords() string {
	granted, wanted := grantedTo(p.Pod), model.RequestsOf(p.Pod).Quantities()
	var changes []string
	for _, name := range slices.Sorted(maps.Keys(granted)) {
		if old := granted[name]; old.Cmp(wanted[name]) < 0 {
			changes = append(changes, fmt.Sprintf("from %s to %s of %s", &old, new(wanted[name]), name))
		}
	}
	if changes == nil {
		return ""
	}
	return " " + prose.List(changes, 2)
}

// resized lists those of some containers that do not run as the spec has them.
func (p *Pass) resized(statuses []v1.ContainerStatus) (containers []resizedContainer) {
	for _, status := range statuses {
		if c := model.ContainerNamed(&p.Pod.Spec, status.Name); c != nil && status.Resources != nil && !equality.Semantic.DeepEqual(*status.Resources, c.Resources) {
			containers = append(containers, resizedContainer{status.Name, status.Resources})
		}
	}
	return containers
}

func (p *Pass) takeBackResize() []model.Remedy {
	type spec struct {
		InitContainers []resizedContainer `json:"initContainers,omitempty"`
		Containers     []resizedContainer `json:"containers,omitempty"`
	}
	old := spec{p.resized(p.Pod.Status.InitContainerStatuses), p.resized(p.Pod.Status.ContainerStatuses)}
	patch, err := json.Marshal(map[string]spec{"spec": old})
	if err != nil || old.InitContainers == nil && old.Containers == nil {
		return []model.Remedy{finding.Describe("take the resize back", p.Pod)}
	}
	return []model.Remedy{finding.Run("take the resize back", "leaves the pod as small as it is now",
		"patch", "pod/"+p.Pod.Name, "-n", p.Pod.Namespace, "--subresource=resize", "-p", string(patch))}
}

// resizeTemplate is nil if no node could hold a new pod of that size.
func (p *Pass) resizeTemplate() []model.Remedy {
	resized := p.resized(slices.Concat(p.Pod.Status.InitContainerStatuses, p.Pod.Status.ContainerStatuses))
	template := p.template()
	isInjected := func(c resizedContainer) bool { return model.ContainerNamed(template, c.Name) == nil }
	if p.Feasible == 0 || template == nil || resized == nil || slices.ContainsFunc(resized, isInjected) {
		return nil
	}
	return p.changeTemplate("give its template the new size, so that the scheduler finds the room", "makes every replica that large", func(spec *v1.PodSpec) {
		for _, c := range resized {
			if written := model.ContainerNamed(spec, c.Name); written != nil {
				written.Resources = model.ContainerNamed(&p.Pod.Spec, c.Name).Resources
			}
		}
	})
}
