package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
)

// Reason is what one rule holds against a node.
type Reason interface {
	model.Reason
	// Need says what the rule asks of a node, to follow "It needs".
	Need() string
	tier() tier
	// explain words the rule as the cause. All the blockage's nodes fail by it, and this is the reason of the first.
	explain(*blockage) obstacle
}

// traits are the parts of a Reason that are plain values. A reason embeds them, and has methods of its own for those that depend on the node.
// Make them once for a cycle where you can, since a reason is made for each node. By themselves, they are a reason that no node can lift.
type traits struct {
	code model.Code
	id   model.ReasonKey
	// brief may be left empty if it is the topic.
	topic, brief, detail, need string
	distance                   float64
	level                      tier
}

func (t *traits) Key() model.ReasonKey         { return t.id }
func (t *traits) Topic() string                { return t.topic }
func (t *traits) Brief() string                { return cmp.Or(t.brief, t.topic) }
func (t *traits) Detail() string               { return t.detail }
func (t *traits) Need() string                 { return t.need }
func (t *traits) Distance() float64            { return t.distance }
func (t *traits) tier() tier                   { return t.level }
func (t *traits) explain(b *blockage) obstacle { return b.noNodeCanTake(t.code) }

// unselected gives the traits of a rule by which the pod does not ask for a node.
func unselected(id model.ReasonKey, topic, need string) *traits {
	return &traits{id: id, topic: topic, need: need, distance: elsewhere, level: notSelected}
}

// mendable is a Reason that a change to the pod or the cluster may lift. The verdict is that of a node which it rules out.
type mendable interface {
	remedies(in *pass, v *model.Verdict, demand Demand) []model.Remedy
}

// describesNode is a Reason with a few words of its own on what is wrong with a node, to follow that node's name.
type describesNode interface{ state(*model.Node) string }

// ReasonOf gives the reason of a failure as a Reason. Every reason in a verdict comes from this package.
func ReasonOf(failure model.FilterFailure) Reason { return failure.Reason.(Reason) }

// The distances that reasons report. Summed for each node, they put first the
// nodes that the pod was meant for and that only lack room.
const (
	// Crowded is a matter of the pods around, which come and go.
	Crowded = 0.5
	// outOfService is a node that is expected back.
	outOfService = 0.7
	// reserved is a node that is kept for other pods, or is too small.
	reserved = 0.9
	// elsewhere is a node that the pod does not ask for.
	elsewhere = 1.0
)

// Rejection is a node, and what keeps the pod off it.
type Rejection struct {
	Node   *model.Node
	Reason Reason
}

// RejectionOf picks what most keeps a pod off a node that it does not fit.
func RejectionOf(v *model.Verdict) *Rejection {
	failures := model.Filter(v.DecidingFailures(), func(f model.FilterFailure) bool { return isCertain(v, f) })
	return &Rejection{v.Node, slices.MinFunc(model.Map(failures, ReasonOf), func(a, b Reason) int { return cmp.Compare(a.tier(), b.tier()) })}
}

// state says what is wrong with the node, in words that follow its name: "is cordoned".
func (r Rejection) state() string {
	if reason, has := r.Reason.(describesNode); has {
		return reason.state(r.Node)
	}
	return "is ruled out (" + r.Reason.Topic() + ")"
}

var rejectedByFilter = finding.Declare(finding.NoNodeFits, "rejected-by-filter", "any other rejection, in the plugin's own words")

// Quote is a reason in a plugin's own words.
type Quote string

func (q Quote) Key() model.ReasonKey       { return model.ReasonKey{Rule: "quote", Name: string(q)} }
func (q Quote) Topic() string              { return q.Detail() }
func (q Quote) Brief() string              { return q.Detail() }
func (q Quote) Detail() string             { return strings.TrimPrefix(string(q), "node(s) ") }
func (Quote) Distance() float64            { return elsewhere }
func (q Quote) Need() string               { return fmt.Sprintf("a node without %q", q.Topic()) }
func (Quote) tier() tier                   { return noRoom }
func (Quote) explain(b *blockage) obstacle { return b.noNodeCanTake(rejectedByFilter) }

// PodWide marks a reason that no choice of node would change.
type PodWide struct{ Reason }

func (PodWide) tier() tier { return notSelected }

// IsPodWide reports whether no choice of node would change a reason.
func IsPodWide(reason model.Reason) bool {
	_, is := reason.(PodWide)
	return is
}

// firstPod finds the first by name, since the order of a node's pods varies.
func firstPod(pods []fwk.PodInfo, matches func(*v1.Pod) bool) *v1.Pod {
	var first *v1.Pod
	for _, info := range pods {
		if pod := info.GetPod(); (first == nil || model.ByName(pod, first) < 0) && matches(pod) {
			first = pod
		}
	}
	return first
}

// namePod names a pod that is in the way, and says so if it is only coming or going.
func namePod(pod *v1.Pod) string {
	name := model.KeyOf(pod).String()
	switch {
	case pod.Spec.NodeName == "":
		return name + " (nominated for this node)"
	case pod.DeletionTimestamp != nil:
		return name + " (terminating)"
	default:
		return name
	}
}
