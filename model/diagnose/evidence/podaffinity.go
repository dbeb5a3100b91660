package evidence

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/interpodaffinity"

	"github.com/whynode-tui/whynode/model"
)

// The plugin stops at the first of its three checks that fails. All three are explained.
func explainPodAffinity(_ context.Context, in *CycleInput) Explainer {
	own, err := framework.NewPodInfo(in.Pod)
	if err != nil { // Then PreFilter has rejected the pod, and no node is looked at.
		return func(NodeInput, *fwk.Status) []model.Reason { return nil }
	}
	missingPods := in.findMissingPods(own.RequiredAffinityTerms)
	ofOwn := in.findOwnAntiAffinity(own.RequiredAntiAffinityTerms)
	ofOthers := in.findOthersAntiAffinity()
	return func(onNode NodeInput, rejection *fwk.Status) []model.Reason {
		var reasons []model.Reason
		if slices.Contains(rejection.Reasons(), interpodaffinity.ErrReasonAffinityRulesNotMatch) {
			reasons = missingPods(onNode)
		}
		return append(append(reasons, ofOwn(onNode, rejection)...), ofOthers(onNode)...)
	}
}

// Matcher tests pods against one of the replayed pod's own terms.
func (in *CycleInput) Matcher(term fwk.AffinityTerm) func(*v1.Pod) bool {
	if !term.NamespaceSelector.Empty() {
		selected, _ := in.Informers.Core().V1().Namespaces().Lister().List(term.NamespaceSelector)
		term.Namespaces = term.Namespaces.Clone().Insert(model.Map(selected, (*v1.Namespace).GetName)...)
		term.NamespaceSelector = labels.Nothing()
	}
	return func(pod *v1.Pod) bool { return term.Matches(pod, nil) }
}

// matcherOfAll is for required affinity, where a pod counts only if it matches every term.
func (in *CycleInput) matcherOfAll(terms []fwk.AffinityTerm) func(*v1.Pod) bool {
	matchers := model.Map(terms, in.Matcher)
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
				searches[domain] = sync.OnceValue(func() *v1.Pod { return FirstPodAmong(nodes, matches) })
			}
		}
		return searches
	})
	return func(onNode NodeInput) *v1.Pod {
		domain, has := onNode.Info.Node().Labels[key]
		if !has {
			return nil
		}
		if search := domains()[domain]; search != nil {
			return cmp.Or(search(), firstPod(onNode.Nominees, matches))
		}
		return firstPod(onNode.Info.GetPods(), matches)
	}
}

// FirstPodAmong finds a matching pod on some nodes, or returns nil.
func FirstPodAmong(nodes []fwk.NodeInfo, matches func(*v1.Pod) bool) *v1.Pod {
	for _, info := range nodes {
		if pod := firstPod(info.GetPods(), matches); pod != nil {
			return pod
		}
	}
	return nil
}

// NoMatchingPod is a required pod affinity term with no matching pod in the node's domain.
type NoMatchingPod struct {
	// Terms are all of them: a pod counts only if it matches every one.
	Terms []fwk.AffinityTerm
	key   string
	node  *v1.Node
}

func (in *CycleInput) findMissingPods(terms []fwk.AffinityTerm) func(NodeInput) []model.Reason {
	matchesAll := in.matcherOfAll(terms)
	keys := sets.List(sets.New(model.Map(terms, func(term fwk.AffinityTerm) string { return term.TopologyKey })...))
	finders := model.Map(keys, func(key string) func(NodeInput) *v1.Pod { return in.neighbourFinder(key, matchesAll) })
	return func(onNode NodeInput) []model.Reason {
		var unlabelled, unmatched []model.Reason
		node := onNode.Info.Node()
		for i, key := range keys {
			if _, has := node.Labels[key]; !has {
				unlabelled = append(unlabelled, MissingTopologyLabel{key, "the pod's required affinity"})
			} else if len(keys) == 1 || finders[i](onNode) == nil {
				unmatched = append(unmatched, NoMatchingPod{terms, key, node})
			}
		}
		if unlabelled != nil { // The first pod of a group needs no company, only the labels.
			return unlabelled
		}
		return unmatched
	}
}

func (NoMatchingPod) Topic() string     { return "pod affinity" }
func (NoMatchingPod) Distance() float64 { return Reserved }

func (n NoMatchingPod) Brief() string {
	return "no " + DescribeSelector(n.Terms[0].Selector) + " pod near"
}

func (n NoMatchingPod) Detail() string {
	wanted := slices.Compact(model.Map(n.Terms, DescribeTerm))
	return fmt.Sprintf("the pod's affinity needs a pod matching %s, and %s has none",
		strings.Join(wanted, " and also "), LabelOf(n.node, n.key))
}

// AntiAffinity is a required anti-affinity between the replayed pod and another.
type AntiAffinity struct {
	Other *v1.Pod
	// among stands in for other where the rejection already shows that it is one of the node's own pods.
	// Finding it only when it is shown spares a second pass over all the cluster's pods.
	among   []fwk.PodInfo
	matches func(*v1.Pod) bool
	Term    *fwk.AffinityTerm
	node    *v1.Node
	// ByOther means that the term is the other pod's.
	ByOther bool
}

func (in *CycleInput) findOwnAntiAffinity(terms []fwk.AffinityTerm) Explainer {
	finders := model.Map(terms, func(term fwk.AffinityTerm) func(NodeInput) *v1.Pod {
		return in.neighbourFinder(term.TopologyKey, in.Matcher(term))
	})
	onNodeItself := sync.OnceValue(func() func(*v1.Pod) bool {
		if len(terms) == 1 && in.isOnePerNode(terms[0].TopologyKey) {
			return in.Matcher(terms[0])
		}
		return nil
	})
	return func(onNode NodeInput, rejection *fwk.Status) []model.Reason {
		if slices.Contains(rejection.Reasons(), interpodaffinity.ErrReasonAntiAffinityRulesNotMatch) && onNodeItself() != nil {
			return []model.Reason{AntiAffinity{among: onNode.Info.GetPods(), matches: onNodeItself(), Term: &terms[0], node: onNode.Info.Node()}}
		}
		var reasons []model.Reason
		for i, find := range finders {
			if other := find(onNode); other != nil {
				reasons = append(reasons, AntiAffinity{Other: other, Term: &terms[i], node: onNode.Info.Node()})
			}
		}
		return reasons
	}
}

// isOnePerNode reports whether no two nodes share a label's value, as is usual for the hostname.
func (in *CycleInput) isOnePerNode(key string) bool {
	if key != v1.LabelHostname {
		return false
	}
	seen := make(sets.Set[string], len(in.Nodes))
	for _, info := range in.Nodes {
		seen.Insert(info.Node().Labels[key])
	}
	return len(seen) == len(in.Nodes)
}

func (in *CycleInput) findOthersAntiAffinity() func(NodeInput) []model.Reason {
	namespaceLabels := interpodaffinity.GetNamespaceLabelsSnapshot(klog.Logger{}, in.Pod.Namespace, in.Informers.Core().V1().Namespaces().Lister())
	// byDomain maps a topology key and a domain to the first pod by name that keeps ours out.
	type byDomain map[string]map[string]AntiAffinity
	collect := func(found byDomain, node *v1.Node, pods []fwk.PodInfo) {
		for _, info := range pods {
			terms := info.GetRequiredAntiAffinityTerms()
			for i := range terms {
				term := &terms[i]
				if !term.Matches(in.Pod, namespaceLabels) {
					continue
				}
				domain, has := node.Labels[term.TopologyKey]
				if earlier, seen := found[term.TopologyKey][domain]; !has || seen && model.ByName(earlier.Other, info.GetPod()) <= 0 {
					continue
				}
				if found[term.TopologyKey] == nil {
					found[term.TopologyKey] = map[string]AntiAffinity{}
				}
				found[term.TopologyKey][domain] = AntiAffinity{Other: info.GetPod(), Term: term, ByOther: true}
			}
		}
	}
	placed := sync.OnceValue(func() byDomain {
		found := byDomain{}
		for _, info := range in.Nodes {
			collect(found, info.Node(), info.GetPodsWithRequiredAntiAffinity())
		}
		return found
	})
	return func(onNode NodeInput) []model.Reason {
		node, nominated := onNode.Info.Node(), byDomain{}
		collect(nominated, node, onNode.Nominees)
		var hits []AntiAffinity
		for _, found := range []byDomain{placed(), nominated} {
			for key, domains := range found {
				domain, has := node.Labels[key]
				if hit, repels := domains[domain]; has && repels {
					hit.node = node
					hits = append(hits, hit)
				}
			}
		}
		slices.SortStableFunc(hits, func(a, b AntiAffinity) int { return strings.Compare(a.Term.TopologyKey, b.Term.TopologyKey) })
		return model.Map(hits, func(hit AntiAffinity) model.Reason { return hit })
	}
}

// OtherPod is the one that is in the way.
func (r AntiAffinity) OtherPod() *v1.Pod {
	if r.Other != nil {
		return r.Other
	}
	return firstPod(r.among, r.matches)
}

func (AntiAffinity) Topic() string { return "anti-affinity" }

// Distance is halved because replicas usually repel each other both ways.
func (AntiAffinity) Distance() float64 { return Crowded / 2 }

func (r AntiAffinity) Brief() string {
	if r.ByOther {
		return "repelled by " + r.Other.Name
	}
	return "avoids " + r.OtherPod().Name
}

func (r AntiAffinity) Detail() string {
	pod := r.OtherPod()
	other, domain := NamePod(pod), LabelOf(r.node, r.Term.TopologyKey)
	if on := pod.Spec.NodeName; on != "" && on != r.node.Name {
		other += " on " + on
	}
	if r.ByOther {
		return fmt.Sprintf("%s has an anti-affinity that keeps pods matching %s out of %s", other, DescribeTerm(*r.Term), domain)
	}
	return fmt.Sprintf("the pod's anti-affinity avoids pods matching %s, and %s has %s", DescribeTerm(*r.Term), domain, other)
}

// DescribeTerm gives a term's labels and namespaces: "app=web in shop".
func DescribeTerm(term fwk.AffinityTerm) string {
	if term.NamespaceSelector.Empty() {
		return DescribeSelector(term.Selector) + " in any namespace"
	}
	places := sets.List(term.Namespaces)
	if selector := term.NamespaceSelector.String(); selector != "" {
		places = append(places, "namespaces labelled "+selector)
	}
	return DescribeSelector(term.Selector) + " in " + strings.Join(places, " or ")
}
