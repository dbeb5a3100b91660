package checks

import (
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

var imageOfOtherPlatform = finding.Declare(finding.OnItsNode, "wrong-platform", "its image is not built for the node's OS or architecture")

// wrongPlatform goes by what the runtime says, or else by where the pod's replicas fail.
var wrongPlatform = &Check{When: Starting | Started, Stage: OwnSpec, YieldsTo: []*Check{pullFails}, Run: func(p *Pass) *model.Finding {
	if model.StageOf(p.Pod) == model.Running || p.Advice != model.Act && failingContainer(p.Pod) == nil {
		return nil
	}
	node, own := p.node(), platformOf(p.node())
	messages := model.Filter(append(model.Map(p.events(), func(e model.Event) string { return e.Message }), model.ContainerTrouble(p.Pod)), components.WrongPlatform.In)
	others := p.platformsThatRun(node)
	switch {
	case own == "" || others == nil && messages == nil:
		return nil
	case others == nil:
		others = model.Filter(p.Cluster.Nodes, func(other *model.Node) bool { return platformOf(other) != own })
	}
	f := &model.Finding{
		Code: imageOfOtherPlatform, Label: "wrong platform", Headline: "Its image is likely not built for " + own,
		Because:  fmt.Sprintf("Its replicas fail on every %s node and run on the others, so its image is likely not built for that platform", own),
		Evidence: []model.Evidence{finding.Seen(node.Node, "it is %s", own), finding.Inferred(p.Pod, "only the replicas on %s fail", own)},
		Remedies: []model.Remedy{finding.Run("use an image that is also built for "+own, finding.RestartsPods, "describe", "pod", p.Pod.Name, "-n", p.Pod.Namespace)},
	}
	key, value := labelOfOthers(node, others)
	canSelect := key != "" && !labels.Set(p.Pod.Spec.NodeSelector).Has(key)
	if canSelect {
		f.Remedies = slices.Insert(f.Remedies, 0, p.selectPlatform(key, value))
	}
	if messages != nil {
		f.Headline = "Its image is not built for its node, which is " + own
		f.Because = fmt.Sprintf("That node is %s, which its image is not built for", own)
		f.Evidence[1] = finding.Seen(p.Pod, "%s", prose.Quoted(messages[len(messages)-1]))
		if canSelect {
			f.Because += ", and the pod does not select " + key
		}
	}
	return f
}}

// platformOf is such as linux/arm64. It is empty for a node without those labels.
func platformOf(node *model.Node) string {
	return strings.Trim(node.Labels[v1.LabelOSStable]+"/"+node.Labels[v1.LabelArchStable], "/")
}

// labelOfOthers finds the label that sets some nodes apart from another. It is empty unless they are all of one platform.
func labelOfOthers(node *model.Node, others []*model.Node) (key, value string) {
	for _, key := range []string{v1.LabelOSStable, v1.LabelArchStable} {
		if values := model.GroupBy(others, func(other *model.Node) string { return other.Labels[key] }); len(values) == 1 && others[0].Labels[key] != node.Labels[key] {
			return key, others[0].Labels[key]
		}
	}
	return "", ""
}

func (p *Pass) selectPlatform(key, value string) model.Remedy {
	summary, cost := "select "+key+"="+value+", if that is what the image is built for", finding.RestartsPods+", and keeps them off the other nodes"
	if p.template() == nil || !p.owner.RollsOut() {
		return finding.Run(summary, cost, "get", "nodes", "-L", key)
	}
	return finding.Patch(summary, cost, p.owner.Object, func(spec *v1.PodSpec) { spec.NodeSelector = labels.Merge(spec.NodeSelector, labels.Set{key: value}) })
}

// platformsThatRun lists the nodes on which the pod's replicas run, if they fail on every node of this platform and on no other.
// One failing node proves nothing, since a pod can crash for any reason.
func (p *Pass) platformsThatRun(own *model.Node) (running []*model.Node) {
	failing := sets.New[string]()
	for _, pod := range p.Cluster.PodsOf(p.owner.Workload) {
		node := p.Cluster.Node(pod.Spec.NodeName)
		if node == nil || model.RevisionOf(pod) != model.RevisionOf(p.Pod) {
			continue
		}
		fails := failingContainer(pod) != nil
		switch isAlike := platformOf(node) == platformOf(own); {
		case isAlike != fails:
			return nil
		case model.StageOf(pod) == model.Running:
			running = append(running, node)
		case fails:
			failing.Insert(node.Name)
		}
	}
	if len(failing) < 2 {
		return nil
	}
	return running
}
