package rules

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	klog "k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/interpodaffinity"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

var (
	ownAntiAffinity    = finding.Declare(finding.NoNodeFits, "anti-affinity", "the pod's anti-affinity rules the nodes out")
	othersAntiAffinity = finding.Declare(finding.NoNodeFits, "anti-affinity-of-others", "other pods' anti-affinity rules the nodes out")
)

// antiAffinity is a required anti-affinity between the replayed pod and another.
type antiAffinity struct {
	// other is nil where among is set. otherPod gives it in both cases.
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

func (in *CycleInput) findOwnAntiAffinity(terms []fwk.AffinityTerm) Explainer {
	matchers := model.Map(terms, in.matcher)
	finders := make([]func(NodeInput) *v1.Pod, len(terms))
	for i, term := range terms {
		finders[i] = in.neighbourFinder(term.TopologyKey, matchers[i])
	}
	isOnePerNode := sync.OnceValue(func() bool { return len(terms) == 1 && in.isOnePerNode(terms[0].TopologyKey) })
	return func(onNode NodeInput) []Reason {
		if slices.Contains(onNode.Status.Reasons(), interpodaffinity.ErrReasonAntiAffinityRulesNotMatch) && isOnePerNode() {
			return []Reason{antiAffinity{among: onNode.GetPods(), matches: matchers[0], term: &terms[0], node: onNode.Node()}}
		}
		var reasons []Reason
		for i, find := range finders {
			if other := find(onNode); other != nil {
				reasons = append(reasons, antiAffinity{other: other, term: &terms[i], node: onNode.Node()})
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

func (in *CycleInput) findOthersAntiAffinity() Explainer {
	namespaceLabels := interpodaffinity.GetNamespaceLabelsSnapshot(klog.Logger{}, in.Pod.Namespace, in.Informers.Core().V1().Namespaces().Lister())
	// byDomain maps a topology key and a domain to the first pod by name that keeps ours out.
	type byDomain map[string]map[string]antiAffinity
	collect := func(found byDomain, node *v1.Node, pods []fwk.PodInfo) {
		for _, info := range pods {
			terms := info.GetRequiredAntiAffinityTerms()
			for i := range terms {
				term := &terms[i]
				if !term.Matches(in.Pod, namespaceLabels) {
					continue
				}
				domain, has := node.Labels[term.TopologyKey]
				if earlier, seen := found[term.TopologyKey][domain]; !has || seen && model.ByName(earlier.other, info.GetPod()) <= 0 {
					continue
				}
				if found[term.TopologyKey] == nil {
					found[term.TopologyKey] = map[string]antiAffinity{}
				}
				found[term.TopologyKey][domain] = antiAffinity{other: info.GetPod(), term: term, byOther: true}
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
	return func(onNode NodeInput) []Reason {
		node, nominated := onNode.Node(), byDomain{}
		collect(nominated, node, onNode.Nominees)
		var hits []antiAffinity
		for _, found := range []byDomain{placed(), nominated} {
			for key, domains := range found {
				domain, has := node.Labels[key]
				if hit, repels := domains[domain]; has && repels {
					hit.node = node
					hits = append(hits, hit)
				}
			}
		}
		slices.SortStableFunc(hits, func(a, b antiAffinity) int { return strings.Compare(a.term.TopologyKey, b.term.TopologyKey) })
		return model.Map(hits, func(hit antiAffinity) Reason { return hit })
	}
}

// otherPod is the one that is in the way.
func (r antiAffinity) otherPod() *v1.Pod {
	if r.other != nil {
		return r.other
	}
	return firstPod(r.among, r.matches)
}

func (antiAffinity) Topic() string        { return "anti-affinity" }
func (antiAffinity) Key() model.ReasonKey { return model.ReasonKey{Rule: "anti-affinity"} }
func (antiAffinity) tier() tier           { return noRoom }

// Distance is halved because replicas usually repel each other both ways.
func (antiAffinity) Distance() float64 { return Crowded / 2 }

func (r antiAffinity) Brief() string {
	if r.byOther {
		return "repelled by " + r.other.Name
	}
	return "avoids " + r.otherPod().Name
}

func (r antiAffinity) Detail() string {
	pod := r.otherPod()
	other, domain := namePod(pod), labelOf(r.node, r.term.TopologyKey)
	if on := pod.Spec.NodeName; on != "" && on != r.node.Name {
		other += " on " + on
	}
	if r.byOther {
		return fmt.Sprintf("%s has an anti-affinity that keeps pods matching %s out of %s", other, describeTerm(*r.term), domain)
	}
	return fmt.Sprintf("the pod's anti-affinity avoids pods matching %s, and %s has %s", describeTerm(*r.term), domain, other)
}

func (r antiAffinity) Need() string {
	return fmt.Sprintf("a %s that anti-affinity allows", DomainName(r.term.TopologyKey))
}

func (r antiAffinity) explain(b *blockage) obstacle {
	const maxExamined = 3
	examined := b.verdicts[:min(len(b.verdicts), maxExamined)]
	pods := distinct(model.Map(examined, func(v *model.Verdict) *v1.Pod { return matchingReason(v, r).(antiAffinity).otherPod() }))
	key, domain := r.term.TopologyKey, DomainName(r.term.TopologyKey)
	nodes := prose.Plural(len(b.Nodes), b.nodes(), "Each of "+b.nodes())
	has := "shares its " + domain + " with"
	if key == v1.LabelHostname {
		has = "has"
	}
	named := ": " + prose.List(model.Map(pods, namePod), 2)
	if len(b.Nodes) > maxExamined { // The other nodes may have other pods.
		named = ", such as " + namePod(pods[0])
	}
	o := obstacle{
		code: ownAntiAffinity, headline: fmt.Sprintf("Its anti-affinity rules out every %s that it could use", domain),
		need: fmt.Sprintf("a %s with no pod matching %s (anti-affinity)", domain, describeTerm(*r.term)),
		then: fmt.Sprintf("%s %s one%s", nodes, has, named),
	}
	if r.byOther {
		o = obstacle{
			code: othersAntiAffinity, headline: "The anti-affinity of other pods keeps it out of every " + domain,
			but:  fmt.Sprintf("matches %s, which the anti-affinity of other pods keeps out of their %s", describeTerm(*r.term), domain),
			then: fmt.Sprintf("%s %s such a pod%s", nodes, has, named),
		}
	}
	o.fallback = finding.Look("provide a node with another "+model.ShortKey(key)+" for it, or run fewer replicas", "get", "nodes", "-L", key)
	if !model.WorkloadOf(b.Pod).Owns(pods[0]) {
		o.fallback = finding.Describe("check whether it really has to keep apart from "+finding.Name(pods[0])+", and if so provide a node where it can", pods[0])
	}
	isVolume := func(reason Reason) bool {
		_, is := reason.(VolumeElsewhere)
		return is
	}
	if len(b.Nodes) == 1 && key == v1.LabelHostname && slices.ContainsFunc(b.requirements, isVolume) {
		o.fallback = finding.Describe("its volume ties it to "+b.host(b.Nodes[0])+", so see whether "+finding.Name(pods[0])+" can move to another node", pods[0])
	}
	return o
}

func (r antiAffinity) remedies(in *pass, _ *model.Verdict, _ Demand) []model.Remedy {
	if r.byOther {
		return nil
	}
	key := r.term.TopologyKey
	isOnKey := func(t v1.PodAffinityTerm) bool { return t.TopologyKey == key }
	// take removes the terms on this key from the required ones, and returns them.
	take := func(spec *v1.PodSpec) (taken []v1.PodAffinityTerm) {
		required := fwk.GetPodAntiAffinityTerms(spec.Affinity)
		taken = model.Filter(required, isOnKey)
		if len(taken) > 0 {
			spec.Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution = slices.DeleteFunc(required, isOnKey)
		}
		return taken
	}
	remedies := []model.Remedy{{
		Summary: fmt.Sprintf("make the anti-affinity by %s a preference", key), Cost: "lets the pod run beside those that it avoids", Impact: prefersInstead, About: "anti-affinity by " + key,
		EditSpec: func(spec *v1.PodSpec) bool {
			taken := take(spec)
			if len(taken) > 0 {
				a := spec.Affinity.PodAntiAffinity
				a.PreferredDuringSchedulingIgnoredDuringExecution = append(a.PreferredDuringSchedulingIgnoredDuringExecution, weighted(taken)...)
			}
			return len(taken) > 0
		},
	}}
	if !r.term.Matches(in.Pod, nil) {
		return remedies
	}
	var ofOneRevision []string // Otherwise old pods count too, and a rollout can leave the new ones uneven.
	if model.WorkloadOf(in.Pod).Kind == "Deployment" && in.Features.EnableMatchLabelKeysInPodTopologySpread {
		ofOneRevision = []string{appsv1.DefaultDeploymentUniqueLabelKey}
	}
	return append(remedies, model.Remedy{
		Summary: fmt.Sprintf("replace the anti-affinity with a spread by %s", key), Cost: "lets replicas double up, but only evenly", Impact: spreadsInstead, About: "anti-affinity by " + key,
		EditSpec: func(spec *v1.PodSpec) bool {
			taken := take(spec)
			if len(taken) != 1 || eachConstraint(key, func(*v1.TopologySpreadConstraint) {})(spec) {
				return false
			}
			spec.TopologySpreadConstraints = append(spec.TopologySpreadConstraints, v1.TopologySpreadConstraint{
				MaxSkew: 1, TopologyKey: key, WhenUnsatisfiable: v1.DoNotSchedule, NodeTaintsPolicy: new(v1.NodeInclusionPolicyHonor),
				LabelSelector: taken[0].LabelSelector, MatchLabelKeys: ofOneRevision,
			})
			return true
		},
	})
}
