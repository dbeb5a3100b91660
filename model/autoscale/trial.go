package autoscale

import (
	"context"
	"errors"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/utils/clock"
	"k8s.io/utils/ptr"
	karpenter "sigs.k8s.io/karpenter/pkg/apis/v1"
	"sigs.k8s.io/karpenter/pkg/cloudprovider"
	provisioning "sigs.k8s.io/karpenter/pkg/controllers/provisioning/scheduling"
	"sigs.k8s.io/karpenter/pkg/controllers/state"
	"sigs.k8s.io/karpenter/pkg/scheduling"
	"sigs.k8s.io/karpenter/pkg/utils/daemonset"
	"sigs.k8s.io/karpenter/pkg/utils/resources"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/workload"
)

// trial is one run of Karpenter's scheduler on one pool. Only new nodes are in it, since the pod fits none that exists.
type trial struct {
	pool    *karpenter.NodePool
	pods    []*v1.Pod
	volumes []scheduling.Requirements
	daemons []*v1.Pod
	cluster *state.Cluster
	options []provisioning.Options
	// needsDomains means that a spread or an affinity has a part. It takes its domains from all pools, their types and all nodes.
	// Without one, a trial has only its own pool.
	needsDomains bool
	pools        []*karpenter.NodePool
	types        map[string][]*cloudprovider.InstanceType
	nodes        []*state.StateNode
}

// run gives the NodeClaims that Karpenter would create, and its refusal of any of the pods.
func (t trial) run(ctx context.Context, objects *reader) ([]*provisioning.NodeClaim, error) {
	pods := model.Map(t.pods, (*v1.Pod).DeepCopy)
	volumes := map[types.UID][]scheduling.Requirements{}
	for _, pod := range pods {
		volumes[pod.UID] = t.volumes
	}
	topology, err := provisioning.NewTopology(ctx, objects, t.cluster, t.nodes, t.pools, t.types, pods, t.options...)
	if err != nil {
		return nil, err
	}
	scheduler := provisioning.NewScheduler(ctx, objects, []*karpenter.NodePool{t.pool}, t.cluster, nil, topology, t.types,
		model.Map(t.daemons, (*v1.Pod).DeepCopy), noEvents{}, clock.RealClock{}, volumes, nil, t.options...)
	results, err := scheduler.Solve(ctx, pods)
	return results.NewNodeClaims, errors.Join(append(slices.Collect(maps.Values(results.PodErrors)), err)...)
}

// withoutOpenLabels copies the pod and its volumes' labels, without what they ask of labels that a pool leaves to the cloud's catalogue.
func (q *question) withoutOpenLabels(pool *karpenter.NodePool, defined scheduling.Requirements) (*v1.Pod, []scheduling.Requirements) {
	pod := q.pod.DeepCopy()
	isOpen := func(key string) bool { return q.isCloudLabel(pool, key) && !defined.Has(key) }
	maps.DeleteFunc(pod.Spec.NodeSelector, func(key, _ string) bool { return isOpen(key) })
	terms := requiredTerms(pod)
	for i := range terms {
		terms[i].MatchExpressions = slices.DeleteFunc(terms[i].MatchExpressions, func(r v1.NodeSelectorRequirement) bool { return isOpen(r.Key) })
	}
	volumes := model.Map(q.volumes, maps.Clone)
	for _, requirements := range volumes {
		maps.DeleteFunc(requirements, func(key string, _ *scheduling.Requirement) bool { return isOpen(key) })
	}
	return pod, volumes
}

// specOnlyTrial takes what withoutOpenLabels gives. Nothing in it depends on the cloud's catalogue, so a refusal is the pool's own.
// It keeps the node preferences: one that contradicts the pod's selector makes Karpenter launch a node from a pool without that label.
func (q *question) specOnlyTrial(pool *karpenter.NodePool, pod *v1.Pod, volumes []scheduling.Requirements) trial {
	pool = withRemainingLimits(pool)
	for i := range pool.Spec.Template.Spec.Requirements {
		pool.Spec.Template.Spec.Requirements[i].MinValues = nil
	}
	pod.Spec.TopologySpreadConstraints = nil
	if pod.Spec.Affinity != nil {
		pod.Spec.Affinity.PodAffinity, pod.Spec.Affinity.PodAntiAffinity = nil, nil
	}
	return trial{
		pool: pool, pods: []*v1.Pod{pod}, volumes: volumes, cluster: state.NewCluster(clock.RealClock{}, q.objects, nil),
		pools: []*karpenter.NodePool{pool}, types: map[string][]*cloudprovider.InstanceType{pool.Name: {minimalInstanceType(pod)}},
	}
}

// knownTypesTrial has only the instance types that the pools are seen to run, and all that stands in the pod's way.
func (q *question) knownTypesTrial(ctx context.Context, p pool) trial {
	if q.shared == nil {
		q.shared = q.sharedByPools(ctx)
	}
	t := *q.shared
	if !t.needsDomains {
		t.pools, t.types = q.typesOf(p)
	}
	t.pool = withRemainingLimits(p.NodePool)
	// Karpenter's core takes a cloud's labels for ones that the pool has to define. Here the instance types decide.
	defined := provisioning.NewNodeClaimTemplate(t.pool).Requirements
	for key := range q.requiredKeys() {
		if q.isCloudLabel(p.NodePool, key) && !defined.Has(key) {
			exists := karpenter.NodeSelectorRequirementWithMinValues{Key: key, Operator: v1.NodeSelectorOpExists}
			t.pool.Spec.Template.Spec.Requirements = append(t.pool.Spec.Template.Spec.Requirements, exists)
		}
	}
	return t
}

func (q *question) sharedByPools(ctx context.Context) *trial {
	cluster, mayRepel := q.clusterState(ctx)
	t := &trial{pods: q.pods, volumes: q.volumes, cluster: cluster}
	// Karpenter drops a preference that it cannot meet, so none is needed for a proof.
	t.options = []provisioning.Options{provisioning.IgnorePreferences}
	for _, set := range model.ListOf[*appsv1.DaemonSet](q.objects.Objects, "") {
		t.daemons = append(t.daemons, daemonset.PodForDaemonSet(set.DeepCopy()))
	}
	t.needsDomains = mayRepel || slices.ContainsFunc(q.pods, func(pod *v1.Pod) bool {
		return len(pod.Spec.TopologySpreadConstraints)+len(workload.RequiredPodTerms(pod)) > 0
	})
	if t.needsDomains {
		t.pools, t.types = q.typesOf(q.pools()...)
		for _, node := range model.ListOf[*v1.Node](q.objects.Objects, "") {
			t.nodes = append(t.nodes, &state.StateNode{Node: node})
		}
	}
	return t
}

// typesOf gives those of some pools that Karpenter provisions from, and the instance types that each is seen to run.
func (q *question) typesOf(pools ...pool) (used []*karpenter.NodePool, types map[string][]*cloudprovider.InstanceType) {
	types = map[string][]*cloudprovider.InstanceType{}
	asked := q.requiredKeys()
	for _, p := range pools {
		if p.err == nil && q.whyUnused(p) == nil {
			used = append(used, p.NodePool)
			types[p.Name] = model.Map(q.catalogue(p.Name), func(i instance) *cloudprovider.InstanceType { return q.instanceType(i, p.NodePool, asked) })
		}
	}
	return used, types
}

// clusterState has only the pods whose anti-affinity can reach a new node, and their nodes. The whole state would take much memory.
func (q *question) clusterState(ctx context.Context) (cluster *state.Cluster, hasPods bool) {
	cluster = state.NewCluster(clock.RealClock{}, q.objects, nil)
	reachesFar := func(term v1.PodAffinityTerm) bool { return term.TopologyKey != v1.LabelHostname }
	added := sets.New[string]()
	for pod := range q.objects.Pods {
		if !slices.ContainsFunc(fwk.GetPodAntiAffinityTerms(pod.Spec.Affinity), reachesFar) {
			continue
		}
		node := model.Find[*v1.Node](q.objects.Objects, "", pod.Spec.NodeName)
		if node == nil {
			continue
		}
		if !added.Has(node.Name) {
			added.Insert(node.Name)
			node = node.DeepCopy()
			node.Spec.ProviderID = node.Name
			q.stateErr = errors.Join(q.stateErr, cluster.UpdateNode(ctx, node))
		}
		bare := *pod
		bare.Spec.Volumes = nil // Karpenter would look each up, to count it against the node.
		q.stateErr = errors.Join(q.stateErr, cluster.UpdatePod(ctx, &bare))
	}
	return cluster, len(added) > 0
}

// withRemainingLimits gives a copy whose limits are what its nodes leave of them.
func withRemainingLimits(pool *karpenter.NodePool) *karpenter.NodePool {
	pool = pool.DeepCopy()
	pool.Spec.Limits = karpenter.Limits(resources.Subtract(v1.ResourceList(pool.Spec.Limits), pool.Status.Resources))
	return pool
}

func (t trial) withoutLimits() trial {
	t.pool = t.pool.DeepCopy()
	t.pool.Spec.Limits = nil
	return t
}

func (t trial) withoutTaints() trial {
	t.pool = t.pool.DeepCopy()
	t.pool.Spec.Template.Spec.Taints = nil
	return t
}

func requiredTerms(pod *v1.Pod) []v1.NodeSelectorTerm {
	return ptr.Deref(rules.RequiredAffinity(&pod.Spec), v1.NodeSelector{}).NodeSelectorTerms
}

// requiredKeys has the labels that the pod, or one of its volumes, has a rule about.
func (q *question) requiredKeys() sets.Set[string] {
	keys := scheduling.NewLabelRequirements(q.pod.Spec.NodeSelector).Keys()
	for _, term := range requiredTerms(q.pod) {
		keys = keys.Union(scheduling.NewNodeSelectorRequirements(term.MatchExpressions...).Keys())
	}
	for _, requirements := range q.volumes {
		keys = keys.Union(requirements.Keys())
	}
	return keys
}
