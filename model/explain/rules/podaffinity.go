package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/interpodaffinity"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
)

var podAffinityUnmet = finding.Declare(finding.NoNodeFits, "pod-affinity-unmet", "no placed pod meets its pod affinity")

// explainPodAffinity explains all three of the plugin's checks, though the plugin stops at the first that fails.
func explainPodAffinity(in *CycleInput) Explainer {
	own, err := framework.NewPodInfo(in.Pod)
	if err != nil { // Then PreFilter has rejected the pod, and no node is looked at.
		return func(NodeInput) []Reason { return nil }
	}
	missingPods := in.findMissingPods(own.RequiredAffinityTerms)
	ofOwn := in.findOwnAntiAffinity(own.RequiredAntiAffinityTerms)
	ofOthers := in.findOthersAntiAffinity()
	return func(onNode NodeInput) []Reason {
		var reasons []Reason
		if slices.Contains(onNode.Status.Reasons(), interpodaffinity.ErrReasonAffinityRulesNotMatch) {
			reasons = missingPods(onNode)
		}
		return append(append(reasons, ofOwn(onNode)...), ofOthers(onNode)...)
	}
}

// matcher tests pods against one of the replayed pod's own terms.
func (in *CycleInput) matcher(term fwk.AffinityTerm) func(*v1.Pod) bool {
	if !term.NamespaceSelector.Empty() {
		selected, _ := in.Informers.Core().V1().Namespaces().Lister().List(term.NamespaceSelector)
		term.Namespaces = term.Namespaces.Clone().Insert(model.Map(selected, (*v1.Namespace).GetName)...)
		term.NamespaceSelector = labels.Nothing()
	}
	return func(pod *v1.Pod) bool { return term.Matches(pod, nil) }
}

// matcherOfAll is for required affinity, where a pod counts only if it matches every term.
func (in *CycleInput) matcherOfAll(terms []fwk.AffinityTerm) func(*v1.Pod) bool {
	matchers := model.Map(terms, in.matcher)
	return func(pod *v1.Pod) bool {
		return !slices.ContainsFunc(matchers, func(matches func(*v1.Pod) bool) bool { return !matches(pod) })
	}
}

// neighbourFinder finds a matching pod in a node's domain. It searches each domain at most once, and only when asked.
func (in *CycleInput) neighbourFinder(key string, matches func(*v1.Pod) bool) func(NodeInput) *v1.Pod {
	domains := sync.OnceValue(func() map[string]func() *v1.Pod {
		members := map[string][]fwk.NodeInfo{}
		for _, info := range in.Nodes {
			if domain, has := info.Node().Labels[key]; has {
				members[domain] = append(members[domain], info)
			}
		}
		searches := map[string]func() *v1.Pod{}
		for domain, nodes := range members {
			if len(nodes) > 1 {
				searches[domain] = sync.OnceValue(func() *v1.Pod { return firstPodAmong(nodes, matches) })
			}
		}
		return searches
	})
	return func(onNode NodeInput) *v1.Pod {
		domain, has := onNode.Node().Labels[key]
		if !has {
			return nil
		}
		if search := domains()[domain]; search != nil {
			return cmp.Or(search(), firstPod(onNode.Nominees, matches))
		}
		return firstPod(onNode.GetPods(), matches)
	}
}

// firstPodAmong finds a matching pod on some nodes, or returns nil.
func firstPodAmong(nodes []fwk.NodeInfo, matches func(*v1.Pod) bool) *v1.Pod {
	for _, info := range nodes {
		if pod := firstPod(info.GetPods(), matches); pod != nil {
			return pod
		}
	}
	return nil
}

// noMatchingPod is a required pod affinity term with no matching pod in the node's domain.
type noMatchingPod struct {
	// terms are all of them: a pod counts only if it matches every one.
	terms []fwk.AffinityTerm
	key   string
	node  *v1.Node
}

func (in *CycleInput) findMissingPods(terms []fwk.AffinityTerm) Explainer {
	matchesAll := in.matcherOfAll(terms)
	keys := sets.List(sets.New(model.Map(terms, func(term fwk.AffinityTerm) string { return term.TopologyKey })...))
	finders := model.Map(keys, func(key string) func(NodeInput) *v1.Pod { return in.neighbourFinder(key, matchesAll) })
	withoutKey := model.Map(keys, func(key string) Reason { return withoutTopologyKey(key, "the pod's required affinity") })
	return func(onNode NodeInput) []Reason {
		var unlabelled, unmatched []Reason
		node := onNode.Node()
		for i, key := range keys {
			if _, has := node.Labels[key]; !has {
				unlabelled = append(unlabelled, withoutKey[i])
			} else if len(keys) == 1 || finders[i](onNode) == nil {
				unmatched = append(unmatched, noMatchingPod{terms, key, node})
			}
		}
		if unlabelled != nil { // The first pod of a group needs no company, only the labels.
			return unlabelled
		}
		return unmatched
	}
}

func (noMatchingPod) Topic() string     { return "pod affinity" }
func (noMatchingPod) Distance() float64 { return reserved }

func (noMatchingPod) Key() model.ReasonKey { return model.ReasonKey{Rule: "pod affinity"} }
func (noMatchingPod) tier() tier           { return notSelected }
func (n noMatchingPod) Need() string       { return n.needOf(describeSelector(n.terms[0].Selector)) }

func (n noMatchingPod) Brief() string {
	return "no " + describeSelector(n.terms[0].Selector) + " pod near"
}

func (n noMatchingPod) Detail() string {
	return fmt.Sprintf("the pod's affinity needs a pod matching %s, and %s has none", n.wanted(), labelOf(n.node, n.key))
}

func (n noMatchingPod) wanted() string {
	return strings.Join(slices.Compact(model.Map(n.terms, describeTerm)), " and also ")
}

func (n noMatchingPod) needOf(wanted string) string {
	where := "in the same " + DomainName(n.terms[0].TopologyKey)
	if n.terms[0].TopologyKey == v1.LabelHostname {
		where = "on the same node"
	}
	return fmt.Sprintf("a pod matching %s %s (pod affinity)", wanted, where)
}

func (n noMatchingPod) explain(b *blockage) obstacle {
	then := b.onNearest()
	if len(n.terms) > 1 {
		then = "Each term can be met, but a pod counts only if it matches them all"
	}
	if i := slices.IndexFunc(n.terms, b.matchesNoPlacedPod); i >= 0 {
		n.terms = n.terms[i : i+1]
		b.Unmatched = &n.terms[0]
		then = b.whyUnmatched(n.terms[0])
	}
	return obstacle{
		code: podAffinityUnmet, headline: "No placed pod meets its pod affinity", then: then,
		need:     n.needOf(n.wanted()),
		fallback: finding.Look("start the pods that it has to run beside, or correct their labels in its affinity", "get", "pods", "-A", "-o", "wide", "-l", n.terms[0].Selector.String()),
	}
}

func (in *pass) matchesNoPlacedPod(term fwk.AffinityTerm) bool {
	return firstPodAmong(in.Nodes, in.matcher(term)) == nil
}

// podWithLabels finds the first other pod that a term's selector matches, wherever that is. It may be nil.
func (in *pass) podWithLabels(term fwk.AffinityTerm) (first *v1.Pod) {
	for pod := range in.d.Cluster.Pods() {
		if pod.UID != in.Pod.UID && term.Selector.Matches(labels.Set(pod.Labels)) && (first == nil || model.ByName(pod, first) < 0) {
			first = pod
		}
	}
	return first
}

func (in *pass) whyUnmatched(term fwk.AffinityTerm) string {
	switch similar := in.podWithLabels(term); {
	case similar == nil && in.Access[model.Pods].State != model.Complete:
		return "No pod that you may see has those labels"
	case similar == nil:
		return "There is no pod with those labels, in any namespace"
	case !in.matcher(term)(similar):
		return fmt.Sprintf("%s has those labels, but the term does not look in its namespace", model.KeyOf(similar))
	default:
		return fmt.Sprintf("%s would do, but has no node itself", model.KeyOf(similar))
	}
}

func (n noMatchingPod) remedies(in *pass, _ *model.Verdict, _ Demand) (remedies []model.Remedy) {
	for i, term := range n.terms {
		similar := in.podWithLabels(term)
		if similar == nil || !in.matchesNoPlacedPod(term) || in.matcher(term)(similar) {
			continue
		}
		remedies = append(remedies, model.Remedy{
			Summary: "have the pod affinity look in namespace " + similar.Namespace, Cost: harmlessIfMeant, Impact: correctsTypo, About: similar.Namespace,
			EditSpec: func(spec *v1.PodSpec) bool {
				terms := fwk.GetPodAffinityTerms(spec.Affinity)
				if len(terms) == len(n.terms) {
					terms[i].Namespaces = append(terms[i].Namespaces, similar.Namespace)
				}
				return len(terms) == len(n.terms)
			},
		})
	}
	return append(remedies, preferPodAffinity())
}

func preferPodAffinity() model.Remedy {
	return model.Remedy{Summary: "make the pod affinity a preference", Cost: "lets the pod run away from the pods that it wants to be near", Impact: prefersInstead, About: "pod affinity", EditSpec: func(spec *v1.PodSpec) bool {
		terms := fwk.GetPodAffinityTerms(spec.Affinity)
		if len(terms) > 0 {
			a := spec.Affinity.PodAffinity
			a.PreferredDuringSchedulingIgnoredDuringExecution = append(a.PreferredDuringSchedulingIgnoredDuringExecution, weighted(terms)...)
			a.RequiredDuringSchedulingIgnoredDuringExecution = nil
		}
		return len(terms) > 0
	}}
}

func weighted(terms []v1.PodAffinityTerm) []v1.WeightedPodAffinityTerm {
	return model.Map(terms, func(term v1.PodAffinityTerm) v1.WeightedPodAffinityTerm {
		return v1.WeightedPodAffinityTerm{Weight: 100, PodAffinityTerm: term}
	})
}

// describeTerm gives a term's labels and namespaces: "app=web in shop".
func describeTerm(term fwk.AffinityTerm) string {
	if term.NamespaceSelector.Empty() {
		return describeSelector(term.Selector) + " in any namespace"
	}
	places := sets.List(term.Namespaces)
	if selector := term.NamespaceSelector.String(); selector != "" {
		places = append(places, "namespaces labelled "+selector)
	}
	return describeSelector(term.Selector) + " in " + strings.Join(places, " or ")
}
