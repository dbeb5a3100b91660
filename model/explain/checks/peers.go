package checks

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	v1helper "k8s.io/kubernetes/pkg/apis/core/v1/helper"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

var labelNotPublished = finding.Declare(finding.RootCauses, "label-not-published", "the DaemonSet that should give a node the label is failing there, or has no pod there")

// peersOf lists the other nodes of a node's pool. It is nil for a node that has none.
func (p *Pass) peersOf(node *model.Node) []*model.Node {
	if node.Pool == "" {
		return nil
	}
	pools := cached(p, "pools", func() map[string][]*model.Node {
		pools := map[string][]*model.Node{}
		for _, node := range p.Cluster.Nodes {
			pools[node.Pool] = append(pools[node.Pool], node)
		}
		return pools
	})
	const enough = 20 // A pool can have thousands.
	pool := pools[node.Pool]
	return model.Filter(pool[:min(len(pool), enough)], func(peer *model.Node) bool { return peer.Name != node.Name })
}

// poolByTaints is the one pool, by a label's key, whose nodes are kept for the same purpose as a node. It is empty if there is no such pool, or there are several.
func (p *Pass) poolByTaints(node *model.Node, key string) string {
	purposeOf := func(node *model.Node) string {
		lasting := model.Filter(node.Spec.Taints, func(taint v1.Taint) bool { return !components.IsConditionTaint(taint.Key) })
		return strings.Join(model.Map(model.Pointers(lasting), (*v1.Taint).ToString), ",")
	}
	pools := cached(p, "pools by taints "+key, func() map[string]sets.Set[string] {
		pools := map[string]sets.Set[string]{}
		for _, other := range p.Cluster.Nodes {
			if purpose := purposeOf(other); purpose != "" && other.Labels[key] != "" {
				pools[purpose] = pools[purpose].Union(sets.New(other.Labels[key]))
			}
		}
		return pools
	})[purposeOf(node)]
	if len(pools) != 1 {
		return ""
	}
	return sets.List(pools)[0]
}

// loss is a label or a resource that the pod needs, and that a node has had or should have.
type loss struct {
	// name is the label's key or the resource, and written is how a sentence has it.
	name, written string
	// value is the one that a label has had.
	value   string
	restore func(*v1.Node)
	// says follows the node's name, and evidence is why that is thought so.
	says     string
	evidence []model.Evidence
	// writer has changed the label's value. It is zero for a label that is gone, and for a resource.
	writer model.Writer
	// isNotYetThere means that nothing shows that the node has ever had it.
	isNotYetThere bool
	// supplier is zero unless one has failed on the node.
	supplier health
}

// lostOn is nil unless a node has lost something that the pod needs.
func (p *Pass) lostOn(v *model.Verdict) *oddity {
	var losses []loss
	node, isSelected := v.Node, true
	for _, failure := range v.Failures {
		isSelected = isSelected && !is[rules.SelectorMismatch](rules.ReasonOf(failure)) && !is[rules.AffinityMismatch](rules.ReasonOf(failure))
	}
	// A node loses what its pool's agents give it along with the pool's label. So that comes first, and the rest is held against the pool that it was in.
	keys := slices.Concat(model.Filter(p.Needs.LabelKeys, model.NamesPool), model.Filter(p.Needs.LabelKeys, func(key string) bool { return !model.NamesPool(key) }))
	before := new(*node)
	for _, key := range keys {
		if _, has := node.Labels[key]; key == v1.LabelHostname || isSelected && has {
			continue
		}
		lost := p.lostLabel(before, key)
		if lost != nil && model.NamesPool(key) {
			before.Pool = lost[0].value
		}
		losses = append(losses, lost...)
	}
	for _, name := range slices.Sorted(maps.Keys(p.Needs.Requests)) {
		if v1helper.IsExtendedResourceName(name) && node.Allocatable[name] == 0 && p.Needs.Requests[name] > 0 && (isSelected || losses != nil) {
			losses = append(losses, p.lostResource(before, name)...)
		}
	}
	if losses == nil {
		return nil
	}
	first, written := losses[0], model.Map(losses, func(l loss) string { return l.written })
	return &oddity{
		node: node, key: strings.Join(written, " "), undone: strings.ReplaceAll(prose.List(written, 3), "%", "%%") + " on %s",
		change: model.Trigger{Time: first.writer.At, What: "labelled", By: first.writer.Manager, Detail: "its label " + first.name + " became " + node.Labels[first.name]},
		undo: func(node *v1.Node) {
			for _, l := range losses {
				l.restore(node)
			}
		},
		tell: func(subject string) *model.Finding { return p.tellLoss(node, subject, first) },
	}
}

// valuesWanted are those of a label with which a pod's selector, or some term of its affinity, would be met.
func valuesWanted(pod *v1.Pod, key string) (values []string) {
	if value, selects := pod.Spec.NodeSelector[key]; selects {
		return []string{value}
	}
	required := rules.RequiredAffinity(&pod.Spec)
	if required == nil {
		return nil
	}
	for _, term := range required.NodeSelectorTerms {
		i := slices.IndexFunc(term.MatchExpressions, func(e v1.NodeSelectorRequirement) bool { return e.Key == key })
		switch {
		case i < 0: // That term is met without the label.
			return nil
		case term.MatchExpressions[i].Operator == v1.NodeSelectorOpIn:
			values = append(values, term.MatchExpressions[i].Values...)
		default:
			return nil
		}
	}
	return values
}

// strays has, by node, a pod that was placed there for a value of a label which the node no longer has.
func (p *Pass) strays(key string) map[string]*v1.Pod {
	return cached(p, "strays "+key, func() map[string]*v1.Pod {
		strays := map[string]*v1.Pod{}
		for _, node := range p.Cluster.Nodes {
			value, has := node.Labels[key]
			for _, pod := range node.Pods {
				if wanted := valuesWanted(pod, key); wanted != nil && (!has || !slices.Contains(wanted, value)) && wasFiltered(pod) {
					strays[node.Name] = pod
				}
			}
		}
		return strays
	})
}

// lostLabel gives one loss, or none.
func (p *Pass) lostLabel(node *model.Node, key string) []loss {
	now, has := node.Labels[key]
	wanted := valuesWanted(p.Pod, key)
	if has && (wanted == nil || slices.Contains(wanted, now)) {
		return nil
	}
	isWanted := func(value string) bool { return wanted == nil || slices.Contains(wanted, value) }
	hasIt := func(other *model.Node) bool {
		value, has := other.Labels[key]
		return has && isWanted(value)
	}
	l := loss{name: key}
	if has {
		l.writer = model.LastWriter(node.Node, model.LabelField(key))
	} else {
		l.supplier = p.lostDaemon(node, key, hasIt)
	}
	stray, peers := p.strays(key)[node.Name], p.peersOf(node)
	switch {
	case !p.within(model.Lately, l.writer.At):
		return nil
	case stray != nil && slices.ContainsFunc(valuesWanted(stray, key), isWanted):
		l.value = model.First(valuesWanted(stray, key), isWanted)
		l.says = "has lost the label " + key
		l.evidence = []model.Evidence{finding.Seen(stray, "it was placed on %s, and needs %s=%s", p.host(node), key, l.value)}
	case len(peers) > 1 && !has && !slices.ContainsFunc(peers, func(peer *model.Node) bool { return !hasIt(peer) }):
		l.value = peers[0].Labels[key]
		l.says = fmt.Sprintf("lacks the label %s, which the other nodes of %s have", key, node.Pool)
	case node.Pool == "" && model.NamesPool(key) && slices.Contains(wanted, p.poolByTaints(node, key)):
		l.value = p.poolByTaints(node, key)
		l.says = fmt.Sprintf("lacks the label %s, which the other nodes with its taint have", key)
	case wanted != nil && l.supplier.isBroken():
		l.value = wanted[0]
		l.says = "lacks the label " + key
	case wanted != nil && has && l.writer.Manager != "kubelet" && p.isChangeTo(node, l.writer.At):
		l.value = wanted[0]
	default:
		return nil
	}
	own := finding.Seen(node.Node, "it has no label %s", key)
	if has {
		l.says = fmt.Sprintf("was relabelled %s=%s%s%s", key, now, by(l.writer), p.ago(l.writer.At))
		own = finding.Seen(node.Node, "it has %s=%s", key, now)
	}
	l.isNotYetThere = !has && stray == nil && p.joinedAfterWorkload(node)
	l.evidence = append(l.evidence, own)
	l.written = strings.TrimSuffix(key+"="+l.value, "=")
	l.restore = func(node *v1.Node) { node.Labels = labels.Merge(node.Labels, labels.Set{key: l.value}) }
	return []loss{l}
}

// lostResource gives one loss, or none.
func (p *Pass) lostResource(node *model.Node, name v1.ResourceName) []loss {
	offers := func(other *model.Node) bool { return other.Allocatable[name] > 0 }
	capacity, hasReported := node.Status.Capacity[name]
	l := loss{name: string(name), written: string(name), supplier: p.lostDaemon(node, string(name), offers), says: "offers no " + string(name)}
	peers := p.peersOf(node)
	amount := max(capacity.Value(), node.Requested[name]+p.Needs.Requests[name])
	switch {
	case len(peers) > 0 && !slices.ContainsFunc(peers, func(peer *model.Node) bool { return !offers(peer) }):
		amount = peers[0].Allocatable[name]
		l.says += ", which the other nodes of " + node.Pool + " do"
	case hasReported:
		l.says = "no longer offers " + string(name)
	case !l.supplier.isBroken():
		return nil
	}
	l.isNotYetThere = !hasReported && p.joinedAfterWorkload(node)
	l.evidence = []model.Evidence{finding.Seen(node.Node, "it has no %s allocatable", name)}
	l.restore = func(node *v1.Node) {
		node.Status.Allocatable = maps.Collect(maps.All(node.Status.Allocatable))
		node.Status.Allocatable[name] = *resource.NewQuantity(amount, resource.DecimalSI)
	}
	return []loss{l}
}

func (p *Pass) tellLoss(node *model.Node, subject string, l loss) *model.Finding {
	host := p.host(node)
	f := &model.Finding{
		Label: "node lacks " + model.ShortKey(l.name), Continues: true, Root: finding.PathOf(node.Node), Evidence: l.evidence, Because: subject + " " + l.says,
		Headline: finding.FirstFitting(host+" "+l.says, host+" lacks "+model.ShortKey(l.written)),
		Remedies: []model.Remedy{finding.Describe("find out why "+host+" lacks "+l.written+", and whether it is meant to have it", node.Node)},
	}
	if l.supplier.isBroken() {
		f.Code = labelNotPublished
		if _, isResource := p.Needs.Requests[v1.ResourceName(l.name)]; isResource {
			f.Code = notPublished
		}
		f.Headline = finding.FirstFitting(fmt.Sprintf("%s lacks %s: %s %s", host, model.ShortKey(l.name), l.supplier.role, l.supplier.brief()), l.supplier.blame())
		f.NeedsNoSearch = true // To add it by hand would only hide what is broken.
		l.supplier.isWhy(f, ". "+prose.Capitalize(l.supplier.role)+", which likely supplies that, ")
	}
	if l.isNotYetThere {
		return cmp.Or(p.nodeStillSettingUp(node, l.written, l.supplier), f)
	}
	return f
}

func (p *Pass) joinedAfterWorkload(node *model.Node) bool {
	return node.CreationTimestamp.After(p.workloadsBirth())
}

// nodeStillSettingUp is for a node that has just joined, and whose agents have yet to give it something. It is nil if one of them is failing.
func (p *Pass) nodeStillSettingUp(node *model.Node, lacks string, supplier health) *model.Finding {
	if supplier.state == crashing || supplier.state == excluded || supplier.state == absent || !p.hasJustJoined(node, nodeStartup) {
		return nil
	}
	host := p.host(node)
	f := wait(waitsForNewNode, "waits for a new node", "It fits a new node once that is set up", host+" is still being set up", "that takes over "+prose.Span(nodeStartup)+" from its joining")
	f.Because = fmt.Sprintf("%s joined%s, and has no %s yet", host, p.ago(node.CreationTimestamp.Time), lacks)
	f.Root = finding.PathOf(node.Node)
	f.Evidence = []model.Evidence{finding.Seen(node.Node, "it joined%s", p.ago(node.CreationTimestamp.Time))}
	return f
}
