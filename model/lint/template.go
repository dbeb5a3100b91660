package lint

import (
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/workload"
)

// lacksRequests goes by a pod too, since a LimitRange or a webhook may give it what the template lacks.
func lacksRequests(s *target) []problem {
	isOneOff := s.Kind == "Pod" && !isSimulated(s.pod) // Only a manifest's bare pod can still be changed.
	if s.isSystem() || isOneOff || asksForRoom(s.pod) {
		return nil
	}
	var admitted *v1.Pod
	if pods := s.members[s.Workload]; len(pods) > 0 {
		admitted = workload.Newest(pods)
	} else if made, err := admit.Pod.Create(s.pod, admit.PoliciesIn(s.objects, s.Namespace)); err == nil && !s.Access.Withholds(model.LimitRanges) {
		admitted = made.(*v1.Pod)
	}
	if admitted == nil || asksForRoom(admitted) {
		return nil
	}
	return note("it requests no cpu or memory, so the scheduler puts its pods on nodes that are already full, and a node that runs short evicts them first",
		"request the cpu and memory that it uses")
}

// asksForRoom takes a limit for a request, as the API server does.
func asksForRoom(pod *v1.Pod) bool {
	asks := func(r v1.ResourceRequirements) bool {
		return !r.Requests.Cpu().IsZero() || !r.Requests.Memory().IsZero() || !r.Limits.Cpu().IsZero() || !r.Limits.Memory().IsZero()
	}
	return asks(ptr.Deref(pod.Spec.Resources, v1.ResourceRequirements{})) || slices.ContainsFunc(pod.Spec.Containers, func(c v1.Container) bool { return asks(c.Resources) })
}

// hasLastingTemplate is false for what runs once, or on each node, and is tied to a node on purpose.
func (s *target) hasLastingTemplate() bool {
	return model.TemplateOf(s.Object) != nil && s.Kind != "Job" && s.Kind != "DaemonSet"
}

func (s *target) templateNodeName() string {
	if !s.hasLastingTemplate() {
		return ""
	}
	return s.pod.Spec.NodeName
}

func setsNodeName(s *target) []problem {
	node := s.templateNodeName()
	if node == "" {
		return nil
	}
	return warnIf(!s.isSystem(), fmt.Sprintf("its template sets nodeName: %s, so its pods skip the scheduler. They go there even when that node is full, cordoned or gone", node),
		"remove nodeName, and use a nodeSelector if the pods need a kind of node")
}

// pinnedToOneNode leaves alone a workload that keeps data on its node, and one that an operator has placed.
func pinnedToOneNode(s *target) []problem {
	if !s.hasLastingTemplate() || s.templateNodeName() != "" || !namesOneNode(&s.pod.Spec) || len(s.nodeSets().selected) != 1 || len(s.Nodes) == 1 {
		return nil
	}
	if len(rules.HostPaths(s.objects, s.pod)) > 0 || metav1.GetControllerOfNoCopy(s.Object) != nil {
		return nil
	}
	return warnIf(s.replicas > 1 && !s.isSystem(), fmt.Sprintf("it selects the one node %s by its hostname, so its pods have nowhere to go when that node is drained or replaced", s.nodeSets().selected[0].Name),
		"select a label that several nodes have")
}

// namesOneNode reports whether a nodeSelector, or each term of a required node affinity, asks for one hostname or one node's name.
func namesOneNode(spec *v1.PodSpec) bool {
	if spec.NodeSelector[v1.LabelHostname] != "" {
		return true
	}
	required := rules.RequiredAffinity(spec)
	namesOne := func(r v1.NodeSelectorRequirement) bool {
		return (r.Key == v1.LabelHostname || r.Key == metav1.ObjectNameField) && r.Operator == v1.NodeSelectorOpIn && len(r.Values) == 1
	}
	return required != nil && !slices.ContainsFunc(required.NodeSelectorTerms, func(term v1.NodeSelectorTerm) bool {
		return !slices.ContainsFunc(slices.Concat(term.MatchExpressions, term.MatchFields), namesOne)
	})
}

// spreadSelectsNothing passes over a spread that counts only other workloads' pods, which can be meant.
func spreadSelectsNothing(s *target) (found []problem) {
	for _, c := range s.pod.Spec.TopologySpreadConstraints {
		selector := countedBy(c, s.pod)
		if selector.Matches(labels.Set(s.pod.Labels)) {
			continue
		}
		anyRevision := c
		anyRevision.MatchLabelKeys = nil
		if len(s.pods.Matching(s.Namespace, countedBy(anyRevision, s.pod))) > 0 {
			continue
		}
		why := "has no labelSelector"
		if c.LabelSelector != nil && len(c.LabelSelector.MatchLabels)+len(c.LabelSelector.MatchExpressions) > 0 {
			why = "selects " + metav1.FormatLabelSelector(c.LabelSelector) + ", which matches no pod, not even its own"
		}
		advice := "give that constraint a labelSelector that matches the workload's own pods"
		if own := workload.Selector(s.Object); own != nil && !s.Inferred {
			advice = "set the labelSelector of that constraint to " + metav1.FormatLabelSelector(own)
		}
		found = append(found, warnIf(s.replicas > 1 && !s.isSystem(), fmt.Sprintf("its spread by %s %s, so it counts nothing and spreads nothing", c.TopologyKey, why), advice)...)
	}
	return found
}
