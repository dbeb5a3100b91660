package rootcause

import (
	"regexp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/workload"
)

// The codes of what is wrong with a pod's own rules.
const (
	RuleInvalid       model.Code = "rule-not-valid"
	NamedNodeGone     model.Code = "named-node-gone"
	HostnameDiffers   model.Code = "hostname-label-differs"
	AwaitedPodPending model.Code = "affinity-to-pending-pod"
)

// InvalidRule is an expression of a node affinity that the API server takes, and the scheduler cannot parse.
type InvalidRule struct {
	model.Code
	Expression v1.NodeSelectorRequirement
	// Meant has the values that were likely meant, or nil.
	Meant []string
	// Workload is the object that has the rule, or nil.
	Workload model.Object
}

// expressionsOf points at each expression of a node affinity, required or preferred.
func expressionsOf(spec *v1.PodSpec) (expressions []*v1.NodeSelectorRequirement) {
	if spec.Affinity == nil || spec.Affinity.NodeAffinity == nil {
		return nil
	}
	affinity := spec.Affinity.NodeAffinity
	terms := model.Map(affinity.PreferredDuringSchedulingIgnoredDuringExecution, func(t v1.PreferredSchedulingTerm) v1.NodeSelectorTerm { return t.Preference })
	if required := affinity.RequiredDuringSchedulingIgnoredDuringExecution; required != nil {
		terms = append(terms, required.NodeSelectorTerms...)
	}
	for _, term := range terms {
		for i := range term.MatchExpressions {
			expressions = append(expressions, &term.MatchExpressions[i])
		}
	}
	return expressions
}

func parses(expression v1.NodeSelectorRequirement) bool {
	_, err := nodeaffinity.NewNodeSelector(&v1.NodeSelector{NodeSelectorTerms: []v1.NodeSelectorTerm{{MatchExpressions: []v1.NodeSelectorRequirement{expression}}}})
	return err == nil
}

var valueInList = regexp.MustCompile(`[^\s,|\[\]"']+`)

func (s *search) invalidRule() model.Cause {
	missing, _ := s.blocked.Cause.(diagnose.MissingLabel)
	if s.Outcome == model.Unschedulable && missing.Expression == nil {
		return nil
	}
	for _, expression := range expressionsOf(&s.Pod.Spec) {
		if parses(*expression) || missing.Expression != nil && !slices.Equal(missing.Expression.Values, expression.Values) {
			continue
		}
		rule := InvalidRule{Code: RuleInvalid, Expression: *expression}
		split := *expression
		split.Values = valueInList.FindAllString(strings.Join(expression.Values, ","), -1)
		if parses(split) {
			rule.Meant = split.Values
		}
		if s.template() != nil && s.owner.Kind != "Job" {
			rule.Workload = s.owner.Object
		}
		return rule
	}
	return nil
}

func (r InvalidRule) steps() []Step {
	if r.Meant == nil || r.Workload == nil {
		return nil
	}
	return []Step{{
		Summary: "give " + r.Expression.Key + " the values " + model.List(r.Meant, 4) + ", each as an item of its own", Cost: "restarts the workload's pods",
		Target: r.Workload, Edit: func(object model.Object) {
			for _, expression := range expressionsOf(model.SpecOf(object)) {
				if slices.Equal(expression.Values, r.Expression.Values) {
					expression.Values = r.Meant
				}
			}
		},
	}}
}

// GoneNode is a node that a pod is tied to by name, and that the cluster does not have.
type GoneNode struct {
	model.Code
	Name string
	// Paths are the pod's directories on that node.
	Paths   []string
	Manager workload.Manager
	Pod     *v1.Pod
	// Node is set for HostnameDiffers: it has that name, but another hostname label.
	Node *model.Node
}

func (s *search) namedNodeGone() model.Cause {
	missing, _ := s.blocked.Cause.(diagnose.MissingLabel)
	names := missing.Wanted
	onName := missing.Expression != nil && missing.Expression.OnName
	if !onName && missing.Key != v1.LabelHostname || len(names) == 0 {
		return nil
	}
	gone := GoneNode{Code: NamedNodeGone, Name: model.List(names, 3), Paths: diagnose.HostPaths(s, s.Pod), Manager: s.owner.Manager(s, s.Pod), Pod: s.Pod}
	for _, node := range s.Cluster.Nodes {
		if hostname := node.Labels[v1.LabelHostname]; !onName && slices.Contains(names, hostname) {
			return nil
		} else if !onName && (slices.Contains(names, node.Name) || strings.HasPrefix(hostname, names[0]+".")) {
			gone.Code, gone.Node = HostnameDiffers, node
		}
	}
	return gone
}

func (g GoneNode) steps() []Step {
	switch {
	case g.Node != nil:
		return []Step{byHand("select "+v1.LabelHostname+"="+g.Node.Labels[v1.LabelHostname]+", which is the label that the node has", "restarts the workload's pods", "get", "nodes", "-L", v1.LabelHostname)}
	case model.WorkloadOf(g.Pod).Kind == "DaemonSet" && g.Pod.Spec.NodeSelector[v1.LabelHostname] == "":
		return []Step{{Summary: "delete the pod, which its DaemonSet made for that node", Cost: "loses nothing, since the pod has never run", Kubectl: []string{"delete", "pod", g.Pod.Name, "-n", g.Pod.Namespace}}}
	case g.Manager.Resource != "":
		return []Step{look("bring "+g.Name+" back, or have the operator of "+g.Manager.Name+" replace this pod; see why it has not", "describe", g.Manager.Resource, "-n", g.Pod.Namespace)}
	case g.Paths != nil:
		return []Step{byHand("bring "+g.Name+" back, or restore "+model.List(g.Paths, 2)+" on another node before you point the pod there", "keeps the pod Pending meanwhile", "get", "nodes")}
	default:
		return []Step{byHand("bring "+g.Name+" back, or select a label that its successors have too", "restarts the workload's pods, if its rule changes", "get", "nodes", "--show-labels")}
	}
}

func (g GoneNode) suffices() bool {
	return g.Node == nil && (g.Manager.Resource != "" || g.Paths != nil)
}

// AwaitedPod is a pod that the pod's affinity needs, and that has no node itself.
type AwaitedPod struct {
	model.Code
	Pod *v1.Pod
	// Obstacle is what keeps it off its nearest node, or nil.
	Obstacle model.Reason
}

func (s *search) awaitedPodPending() model.Cause {
	cause, _ := s.blocked.Cause.(diagnose.NoPodToJoin)
	if !cause.Unmatched {
		return nil
	}
	for _, pod := range slices.SortedFunc(slices.Values(s.Cluster.Nodeless), model.ByAge) {
		if pod.Spec.NodeName == "" && !s.owner.Owns(pod) && cause.Terms[0].Matches(pod, nil) {
			return AwaitedPod{AwaitedPodPending, pod, s.obstacleOf(pod, "")}
		}
	}
	return nil
}

func (a AwaitedPod) steps() []Step {
	return []Step{describe("get the pod "+model.KeyOf(a.Pod).String()+" a node first", a.Pod)}
}
