package diagnose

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
func explainPodAffinity(_ context.Context, s *CycleInput) Explainer {
	own, err := framework.NewPodInfo(s.Pod)
	if err != nil { // Then PreFilter has rejected the pod, and no node is looked at.
		return func(NodeInput, *fwk.Status) []model.Reason { return nil }
	}
	unaccompanied := s.findLackOfCompany(own.RequiredAffinityTerms)
	avoided := s.findAvoided(own.RequiredAntiAffinityTerms)
	repelling := s.findRepelling()
	return func(site NodeInput, rejection *fwk.Status) []model.Reason {
		var reasons []model.Reason
		if slices.Contains(rejection.Reasons(), interpodaffinity.ErrReasonAffinityRulesNotMatch) {
			reasons = unaccompanied(site)
		}
		return append(append(reasons, avoided(site, rejection)...), repelling(site)...)
	}
}

// matcher tests pods against one of the replayed pod's own terms.
func (s *CycleInput) matcher(term fwk.AffinityTerm) func(*v1.Pod) bool {
	if !term.NamespaceSelector.Empty() {
		selected, _ := s.Informers.Core().V1().Namespaces().Lister().List(term.NamespaceSelector)
		term.Namespaces = term.Namespaces.Clone().Insert(model.Map(selected, (*v1.Namespace).GetName)...)
		term.NamespaceSelector = labels.Nothing()
	}
	return func(pod *v1.Pod) bool { return term.Matches(pod, nil) }
}

// neighbourFinder finds a matching pod in a node's domain. It searches each domain at most once, and only when asked.
func (s *CycleInput) neighbourFinder(key string, matches func(*v1.Pod) bool) func(NodeInput) *v1.Pod {
	domains := sync.OnceValue(func() map[string]func() *v1.Pod {
		members := map[string][]fwk.NodeInfo{}
		for _, info := range s.Nodes {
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
	return func(site NodeInput) *v1.Pod {
		domain, has := site.Info.Node().Labels[key]
		if !has {
			return nil
		}
		if search := domains()[domain]; search != nil {
			return cmp.Or(search(), firstPod(site.Nominees, matches))
		}
		return firstPod(site.Info.GetPods(), matches)
	}
}

func firstPodAmong(nodes []fwk.NodeInfo, matches func(*v1.Pod) bool) *v1.Pod {
	for _, info := range nodes {
		if pod := firstPod(info.GetPods(), matches); pod != nil {
			return pod
		}
	}
	return nil
}

// noCompany is a required pod affinity term with no matching pod in the node's domain.
type noCompany struct {
	// terms are all of them: a pod counts only if it matches every one.
	terms []fwk.AffinityTerm
	key   string
	node  *v1.Node
}

func (s *CycleInput) findLackOfCompany(terms []fwk.AffinityTerm) func(NodeInput) []model.Reason {
	matchers := model.Map(terms, s.matcher)
	matchesAll := func(pod *v1.Pod) bool {
		return !slices.ContainsFunc(matchers, func(matches func(*v1.Pod) bool) bool { return !matches(pod) })
	}
	keys := sets.List(sets.New(model.Map(terms, func(term fwk.AffinityTerm) string { return term.TopologyKey })...))
	finders := model.Map(keys, func(key string) func(NodeInput) *v1.Pod { return s.neighbourFinder(key, matchesAll) })
	return func(site NodeInput) []model.Reason {
		var unlabelled, lonely []model.Reason
		node := site.Info.Node()
		for i, key := range keys {
			if _, has := node.Labels[key]; !has {
				unlabelled = append(unlabelled, noDomain{key, "the pod's required affinity"})
			} else if len(keys) == 1 || finders[i](site) == nil {
				lonely = append(lonely, noCompany{terms, key, node})
			}
		}
		if unlabelled != nil { // The first pod of a group needs no company, only the labels.
			return unlabelled
		}
		return lonely
	}
}

func (noCompany) Topic() string     { return "pod affinity" }
func (noCompany) Distance() float64 { return reserved }

func (n noCompany) Brief() string { return "no " + describeSelector(n.terms[0].Selector) + " pod near" }

func (n noCompany) Detail() string {
	wanted := slices.Compact(model.Map(n.terms, describeTerm))
	return fmt.Sprintf("the pod's affinity needs a pod matching %s, and %s has none",
		strings.Join(wanted, " and also "), labelOf(n.node, n.key))
}

// repelled is a required anti-affinity between the replayed pod and another.
type repelled struct {
	other *v1.Pod
	// among stands in for other where the rejection already shows that it is one of the node's own pods.
	// Finding it only when it is shown spares a second pass over all the cluster's pods.
	among   []fwk.PodInfo
	matches func(*v1.Pod) bool
	term    *fwk.AffinityTerm
	node    *v1.Node
	// byOther means that the term is the other pod's.
	byOther bool
}

func (s *CycleInput) findAvoided(terms []fwk.AffinityTerm) Explainer {
	finders := model.Map(terms, func(term fwk.AffinityTerm) func(NodeInput) *v1.Pod {
		return s.neighbourFinder(term.TopologyKey, s.matcher(term))
	})
	onNodeItself := sync.OnceValue(func() func(*v1.Pod) bool {
		if len(terms) == 1 && s.isOnePerNode(terms[0].TopologyKey) {
			return s.matcher(terms[0])
		}
		return nil
	})
	return func(site NodeInput, rejection *fwk.Status) []model.Reason {
		if slices.Contains(rejection.Reasons(), interpodaffinity.ErrReasonAntiAffinityRulesNotMatch) && onNodeItself() != nil {
			return []model.Reason{repelled{among: site.Info.GetPods(), matches: onNodeItself(), term: &terms[0], node: site.Info.Node()}}
		}
		var reasons []model.Reason
		for i, find := range finders {
			if other := find(site); other != nil {
				reasons = append(reasons, repelled{other: other, term: &terms[i], node: site.Info.Node()})
			}
		}
		return reasons
	}
}

// isOnePerNode reports whether no two nodes share a label's value, as is usual for the hostname.
func (s *CycleInput) isOnePerNode(key string) bool {
	if key != v1.LabelHostname {
		return false
	}
	seen := make(sets.Set[string], len(s.Nodes))
	for _, info := range s.Nodes {
		seen.Insert(info.Node().Labels[key])
	}
	return len(seen) == len(s.Nodes)
}

func (s *CycleInput) findRepelling() func(NodeInput) []model.Reason {
	namespaceLabels := interpodaffinity.GetNamespaceLabelsSnapshot(klog.Logger{}, s.Pod.Namespace, s.Informers.Core().V1().Namespaces().Lister())
	// repellers maps a topology key and a domain to the first pod by name that keeps ours out.
	type repellers map[string]map[string]repelled
	collect := func(found repellers, node *v1.Node, pods []fwk.PodInfo) {
		for _, info := range pods {
			terms := info.GetRequiredAntiAffinityTerms()
			for i := range terms {
				term := &terms[i]
				if !term.Matches(s.Pod, namespaceLabels) {
					continue
				}
				domain, has := node.Labels[term.TopologyKey]
				if earlier, seen := found[term.TopologyKey][domain]; !has || seen && model.ByName(earlier.other, info.GetPod()) <= 0 {
					continue
				}
				if found[term.TopologyKey] == nil {
					found[term.TopologyKey] = map[string]repelled{}
				}
				found[term.TopologyKey][domain] = repelled{other: info.GetPod(), term: term, byOther: true}
			}
		}
	}
	placed := sync.OnceValue(func() repellers {
		found := repellers{}
		for _, info := range s.Nodes {
			collect(found, info.Node(), info.GetPodsWithRequiredAntiAffinity())
		}
		return found
	})
	return func(site NodeInput) []model.Reason {
		node, nominated := site.Info.Node(), repellers{}
		collect(nominated, node, site.Nominees)
		var hits []repelled
		for _, found := range []repellers{placed(), nominated} {
			for key, domains := range found {
				domain, has := node.Labels[key]
				if hit, repels := domains[domain]; has && repels {
					hit.node = node
					hits = append(hits, hit)
				}
			}
		}
		slices.SortStableFunc(hits, func(a, b repelled) int { return strings.Compare(a.term.TopologyKey, b.term.TopologyKey) })
		return model.Map(hits, func(hit repelled) model.Reason { return hit })
	}
}

func (r repelled) pod() *v1.Pod {
	if r.other != nil {
		return r.other
	}
	return firstPod(r.among, r.matches)
}

func (repelled) Topic() string { return "anti-affinity" }

// Distance is halved because replicas usually repel each other both ways.
func (repelled) Distance() float64 { return crowded / 2 }

func (r repelled) Brief() string {
	if r.byOther {
		return "repelled by " + r.other.Name
	}
	return "avoids " + r.pod().Name
}

func (r repelled) Detail() string {
	pod := r.pod()
	other, domain := namePod(pod), labelOf(r.node, r.term.TopologyKey)
	if on := pod.Spec.NodeName; on != "" && on != r.node.Name {
		other += " on " + on
	}
	if r.byOther {
		return fmt.Sprintf("%s has an anti-affinity that keeps pods matching %s out of %s", other, describeTerm(*r.term), domain)
	}
	return fmt.Sprintf("the pod's anti-affinity avoids pods matching %s, and %s has %s", describeTerm(*r.term), domain, other)
}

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
