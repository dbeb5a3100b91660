package diagnose

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	fwk "k8s.io/kube-scheduler/framework"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// The codes of the causes that come of affinity between pods.
const (
	OwnAntiAffinity    model.Code = "anti-affinity"
	OthersAntiAffinity model.Code = "anti-affinity-of-others"
	PodAffinityUnmet   model.Code = "pod-affinity-unmet"
)

// KeptApart is an anti-affinity that rules out every node that the pod could use.
type KeptApart struct {
	model.Code
	Term *fwk.AffinityTerm
	// Pods are those in the way on the first few nodes.
	Pods []*v1.Pod
}

// NoPodToJoin is a required pod affinity that no placed pod meets.
type NoPodToJoin struct {
	model.Code
	// Terms is the one that no placed pod matches, or else all: a pod counts only if it matches every one.
	Terms []fwk.AffinityTerm
	// Unmatched means that no placed pod matches. Similar is then a pod with the right labels, or nil.
	Unmatched bool
	Similar   *v1.Pod
	// WrongNamespace means that the term does not look in the namespace of Similar.
	WrongNamespace bool
}

func antiAffinityCause(r evidence.AntiAffinity, nodes []*model.Verdict) KeptApart {
	const maxExamined = 3
	c := KeptApart{Code: OwnAntiAffinity, Term: r.Term}
	if r.ByOther {
		c.Code = OthersAntiAffinity
	}
	for _, v := range nodes[:min(len(nodes), maxExamined)] {
		if other := matchingReason(v, r).(evidence.AntiAffinity).OtherPod(); !slices.Contains(c.Pods, other) {
			c.Pods = append(c.Pods, other)
		}
	}
	return c
}

func (in *causeSearch) podAffinityCause(r evidence.NoMatchingPod) NoPodToJoin {
	for _, term := range r.Terms {
		if c := in.checkTerm(term); c.Unmatched {
			return c
		}
	}
	return NoPodToJoin{Code: PodAffinityUnmet, Terms: r.Terms}
}

func (in *causeSearch) checkTerm(term fwk.AffinityTerm) NoPodToJoin {
	matches := in.Matcher(term)
	c := NoPodToJoin{Code: PodAffinityUnmet, Terms: []fwk.AffinityTerm{term}, Unmatched: evidence.FirstPodAmong(in.Nodes, matches) == nil}
	for pod := range in.d.Cluster.Pods() {
		if c.Unmatched && pod.UID != in.Pod.UID && term.Selector.Matches(labels.Set(pod.Labels)) && (c.Similar == nil || model.ByName(pod, c.Similar) < 0) {
			c.Similar, c.WrongNamespace = pod, !matches(pod)
		}
	}
	return c
}
