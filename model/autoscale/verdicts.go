package autoscale

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
	karpenter "sigs.k8s.io/karpenter/pkg/apis/v1"
	"sigs.k8s.io/karpenter/pkg/cloudprovider"
	provisioner "sigs.k8s.io/karpenter/pkg/controllers/provisioning"
	provisioning "sigs.k8s.io/karpenter/pkg/controllers/provisioning/scheduling"
	"sigs.k8s.io/karpenter/pkg/scheduling"
	podutil "sigs.k8s.io/karpenter/pkg/utils/pod"
	"sigs.k8s.io/karpenter/pkg/utils/resources"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
)

// question is one pod, or some like pods, put to each NodePool.
type question struct {
	objects *reader
	// pod is a copy of the first of pods.
	pod  *v1.Pod
	pods []*v1.Pod
	// pools reads them all on first use.
	pools func() []pool
	catalogue
	// volumes has the alternative sets of labels that the pod's volumes allow.
	volumes []scheduling.Requirements
	// invalid is why Karpenter ignores the pod, or nil.
	invalid error
	// shared is what all trials on known instance types have in common, and stateErr what went wrong in making it.
	shared   *trial
	stateErr error
}

// pool is a NodePool in Karpenter's own type, or the reason why it cannot be.
type pool struct {
	*karpenter.NodePool
	object model.Object
	err    error
}

func readPool(object model.Object) pool {
	typed, err := model.Decode[karpenter.NodePool](object)
	if err == nil && typed.Spec.Template.Spec.NodeClassRef == nil {
		err = errors.New("it has no nodeClassRef")
	}
	typed.Name = object.GetName()
	return pool{&typed, object, err}
}

// newQuestion takes edited in place of the pool of its name. It may be nil.
func newQuestion(ctx context.Context, in Input, edited model.Object, pods ...*v1.Pod) *question {
	pod := pods[0]
	// Karpenter normalizes the values of a pod's requirements in place, so it gets a copy.
	q := &question{objects: newReader(in), pod: pod.DeepCopy(), pods: pods, catalogue: catalogueOf(in)}
	q.pools = sync.OnceValue(func() []pool {
		return model.Map(in.List(model.NodePools, ""), func(object model.Object) pool {
			if edited != nil && edited.GetName() == object.GetName() {
				return readPool(edited)
			}
			return readPool(object)
		})
	})
	// A whole Provisioner starts a goroutine. An empty one can check all but the volumes.
	bare := pod.DeepCopy()
	volumes := provisioning.NewVolumeTopology(q.objects)
	bare.Spec.Volumes = nil
	q.invalid = cmp.Or(new(provisioner.Provisioner).Validate(ctx, bare), volumes.ValidatePersistentVolumeClaims(ctx, pod))
	if q.invalid == nil {
		q.volumes, q.invalid = volumes.GetRequirements(ctx, pod)
	}
	return q
}

// Verdicts says of each NodePool whether it would add a node for a pod, best first. It is nil for a pod that never gets one of its own.
func Verdicts(ctx context.Context, in Input, pod *v1.Pod) []model.PoolVerdict {
	if len(in.List(model.NodePools, "")) == 0 || podutil.IsOwnedByDaemonSet(pod) || podutil.IsOwnedByNode(pod) || IsTiedToANode(in, pod) {
		return nil
	}
	ctx = karpenterContext(ctx)
	q := newQuestion(ctx, in, nil, pod)
	// Karpenter tries the heaviest pool first.
	slices.SortStableFunc(q.pools(), func(a, b pool) int { return cmp.Compare(ptr.Deref(b.Spec.Weight, 0), ptr.Deref(a.Spec.Weight, 0)) })
	var verdicts []model.PoolVerdict
	for _, p := range q.pools() {
		verdicts = append(verdicts, q.verdict(ctx, p))
	}
	slices.SortStableFunc(verdicts, func(a, b model.PoolVerdict) int {
		return cmp.Or(slices.Index(model.PoolAnswers, a.Answer)-slices.Index(model.PoolAnswers, b.Answer), rankOf(a.Reason)-rankOf(b.Reason))
	})
	return verdicts
}

// IsTiedToANode reports whether a pod's volume is on one machine. Karpenter passes over that, and launches nodes that the pod cannot use.
func IsTiedToANode(objects model.Objects, pod *v1.Pod) bool {
	namesHost := func(r v1.NodeSelectorRequirement) bool {
		return r.Key == v1.LabelHostname && r.Operator == v1.NodeSelectorOpIn
	}
	isOpen := func(term v1.NodeSelectorTerm) bool { return !slices.ContainsFunc(term.MatchExpressions, namesHost) }
	return slices.ContainsFunc(rules.ClaimsOf(objects, pod), func(c rules.Claim) bool {
		if c.Volume == nil || c.Volume.Spec.NodeAffinity == nil || c.Volume.Spec.NodeAffinity.Required == nil {
			return false
		}
		return !slices.ContainsFunc(c.Volume.Spec.NodeAffinity.Required.NodeSelectorTerms, isOpen)
	})
}

// VerdictOf is that of one pool, which may be an edited copy. An edit that adds a restricted label gets PoolCannot.
func VerdictOf(ctx context.Context, in Input, pod *v1.Pod, nodePool model.Object) model.PoolVerdict {
	ctx = karpenterContext(ctx)
	q, edited := newQuestion(ctx, in, nodePool, pod), readPool(nodePool)
	if stored := in.Get(model.NodePools, "", edited.Name); stored != nil && edited.err == nil {
		before := readPool(stored).Spec.Template.Labels
		for _, key := range slices.Sorted(maps.Keys(edited.Spec.Template.Labels)) {
			if _, had := before[key]; !had && q.isRefused(edited.NodePool, key) {
				return model.PoolVerdict{Name: edited.Name, Answer: model.PoolCannot, Reason: Other{"restricted label", "no pool may set the label " + key}}
			}
		}
	}
	return q.verdict(ctx, edited)
}

func (q *question) verdict(ctx context.Context, p pool) model.PoolVerdict {
	verdict := model.PoolVerdict{Name: p.Name, Answer: model.PoolUnknown}
	switch {
	case p.err != nil:
		verdict.Reason = Other{"cannot be read", "its spec cannot be read: " + p.err.Error()}
	case q.invalid != nil && q.objects.unread != (model.Kind{}):
		verdict.Reason = Other{"can't see " + q.objects.unread.String(), q.objects.Access.Problem(q.objects.unread)}
	case q.invalid != nil:
		verdict.Answer = model.PoolCannot
		verdict.Reason = Other{"Karpenter ignores the pod", "Karpenter ignores the pod: " + q.invalid.Error()}
	case podutil.HasDRARequirements(q.pod):
		verdict.Reason = Other{"device claims", "whether Karpenter adds nodes for device claims depends on its settings"}
	default:
		verdict.Answer, verdict.Reason = q.answer(ctx, p)
	}
	return verdict
}

// answer looks first for the refusal that is hardest to mend: a limit is beside the point for a pool that lacks the pod's labels.
func (q *question) answer(ctx context.Context, p pool) (model.PoolAnswer, model.PoolReason) {
	offered := provisioning.NewNodeClaimTemplate(p.NodePool).Requirements
	pod, volumes := q.withoutOpenLabels(p.NodePool, offered)
	mismatch, differs := mismatchOf(offered, pod, volumes)
	if differs && !mismatch.OfVolume && !hasOtherNodeTerms(pod) { // That check is Karpenter's own, and with many pools most end here.
		return model.PoolCannot, mismatch
	}
	specOnly := q.specOnlyTrial(p.NodePool, pod, volumes)
	if _, err := specOnly.withoutLimits().withoutTaints().run(ctx, q.objects); err != nil && differs {
		return model.PoolCannot, mismatch
	} else if err != nil {
		return model.PoolCannot, Other{"requirements differ", "Karpenter refuses: " + err.Error()}
	}
	if _, err := specOnly.withoutLimits().run(ctx, q.objects); err != nil {
		return model.PoolCannot, Tainted{model.Filter(p.Spec.Template.Spec.Taints, func(taint v1.Taint) bool {
			return taint.Effect != v1.TaintEffectPreferNoSchedule && scheduling.Taints{taint}.ToleratesPod(q.pod) != nil
		})}
	}
	if len(p.Status.Conditions) == 0 && p.Spec.Replicas == nil {
		return model.PoolUnknown, Other{"no status", "it has no status, and Karpenter uses a pool only once it has marked it Ready"}
	}
	if reason := q.whyUnused(p); reason != nil {
		return model.PoolCannot, reason
	}
	knownTypes := q.knownTypesTrial(ctx, p)
	if _, err := specOnly.run(ctx, q.objects); err != nil {
		reason := limitOf(p.NodePool, specOnly.types[p.Name][0].Capacity, "")
		if lacking := resourceLackedBy(knownTypes.types[p.Name], q.pod); lacking != "" { // The pod was hardly meant for this pool.
			reason = Other{reason.Topic(), reason.Detail() + ", and none of them has " + string(lacking)}
		}
		return model.PoolCannot, reason
	}
	if len(knownTypes.types[p.Name]) == 0 {
		return model.PoolMay, Unproven{}
	}
	if claims, err := knownTypes.run(ctx, q.objects); err == nil {
		return q.answerAfterPass(knownTypes, smallestOf(claims[0]).Name)
	}
	if claims, err := knownTypes.withoutLimits().run(ctx, q.objects); err == nil {
		smallest := smallestOf(claims[0])
		return model.PoolMay, limitOf(p.NodePool, smallest.Capacity, smallest.Name)
	}
	return model.PoolMay, Unproven{sets.List(sets.New(model.Map(knownTypes.types[p.Name], func(t *cloudprovider.InstanceType) string { return t.Name })...))}
}

// resourceLackedBy is one that a pod requests and that none of some instance types has. It is empty if there is none, or no type.
func resourceLackedBy(types []*cloudprovider.InstanceType, pod *v1.Pod) v1.ResourceName {
	return model.First(slices.Sorted(maps.Keys(resources.RequestsForPods(pod))), func(name v1.ResourceName) bool {
		has := func(t *cloudprovider.InstanceType) bool { return t.Capacity.Name(name, "").Sign() > 0 }
		return len(types) > 0 && !karpenter.WellKnownResources.Has(name) && !slices.ContainsFunc(types, has)
	})
}

// answerAfterPass is for a trial that has passed. It is less than sure where something that whynode cannot see could still rule the pod out.
func (q *question) answerAfterPass(t trial, instanceType string) (model.PoolAnswer, model.PoolReason) {
	access := q.objects.Access
	for _, kind := range []model.Kind{model.Pods, model.DaemonSets} {
		if access[kind].State != model.Complete && access[kind].State != model.NotSaved {
			return model.PoolMay, Other{"can't see " + kind.String(), "the type " + instanceType + " would hold the pod by itself, but " + access.Problem(kind)}
		}
	}
	if q.stateErr != nil {
		return model.PoolUnknown, Other{"replay failed", "Karpenter's view of the nodes could not be built: " + q.stateErr.Error()}
	}
	for _, spread := range q.pod.Spec.TopologySpreadConstraints {
		key := spread.TopologyKey
		pins := func(pool *karpenter.NodePool) bool {
			return provisioning.NewNodeClaimTemplate(pool).Requirements.Get(key).Operator() == v1.NodeSelectorOpIn
		}
		// A pool may offer a domain that no node is in yet. The spread would then want that one, where no instance type is proven.
		isSure := len(model.Filter(t.pools, pins)) == len(t.pools) || !provisioning.NewNodeClaimTemplate(t.pool).Requirements.Has(key)
		if spread.WhenUnsatisfiable == v1.DoNotSchedule && key != v1.LabelHostname && !isSure {
			return model.PoolMay, Other{"depends on the spread", "the type " + instanceType + " would do, unless the pod's spread wants a " + model.ShortKey(key) + " that no node is in yet"}
		}
	}
	return model.PoolCan, Fits{instanceType}
}

func smallestOf(claim *provisioning.NodeClaim) *cloudprovider.InstanceType {
	return slices.MinFunc(claim.InstanceTypeOptions, func(a, b *cloudprovider.InstanceType) int {
		return cmp.Or(a.Capacity.Cpu().Cmp(*b.Capacity.Cpu()), a.Capacity.Memory().Cmp(*b.Capacity.Memory()), cmp.Compare(a.Name, b.Name))
	})
}

// whyUnused is nil for a pool that Karpenter provisions from.
func (q *question) whyUnused(p pool) model.PoolReason {
	conditions := model.ConditionsOf(p.object)
	switch {
	case p.Spec.Replicas != nil:
		return Other{"fixed size", "it keeps a fixed number of nodes (spec.replicas), whatever is Pending"}
	case p.DeletionTimestamp != nil:
		return Other{"being deleted", "it is being deleted"}
	case meta.IsStatusConditionTrue(conditions, conditionReady):
		return nil
	}
	unready := Unready{Condition: firstCause(conditions)}
	if unready.Condition.Type != karpenter.ConditionTypeNodeClassReady {
		return unready
	}
	ref := p.Spec.Template.Spec.NodeClassRef
	unready.Class = model.ObjectRef{Kind: ref.Kind, Name: ref.Name}
	unready.ClassGroup = ref.Group
	if kind, known := model.KindInAnyVersion(schema.GroupKind{Group: ref.Group, Kind: ref.Kind}); known {
		if class := q.objects.Objects.Get(kind, "", ref.Name); class != nil {
			unready.Condition = cmp.Or(firstCause(model.ConditionsOf(class)), unready.Condition)
		}
	}
	return unready
}

// firstCause picks the failing condition that is not only the result of another. It is zero if none fails.
func firstCause(conditions []metav1.Condition) metav1.Condition {
	failing := model.Filter(conditions, func(c metav1.Condition) bool {
		return c.Status != metav1.ConditionTrue && c.Type != karpenter.ConditionTypeNodeRegistrationHealthy // That one has no bearing on Ready.
	})
	parts := model.Filter(failing, func(c metav1.Condition) bool { return c.Type != conditionReady })
	refuted := model.Filter(parts, func(c metav1.Condition) bool { return c.Status == metav1.ConditionFalse })
	causes := model.Filter(refuted, func(c metav1.Condition) bool { return c.Reason != "DependenciesNotReady" })
	return cmp.Or(slices.Concat(causes, refuted, parts, failing)...)
}

// hasOtherNodeTerms reports whether Karpenter may hold a pool to other labels than the pod's selector and first required term.
func hasOtherNodeTerms(pod *v1.Pod) bool {
	affinity := ptr.Deref(pod.Spec.Affinity, v1.Affinity{}).NodeAffinity
	return affinity != nil && (len(requiredTerms(pod)) > 1 || len(affinity.PreferredDuringSchedulingIgnoredDuringExecution) > 0)
}

// mismatchOf finds the first label that a pod, or else one of its volumes, wants and a pool does not offer.
func mismatchOf(offered scheduling.Requirements, pod *v1.Pod, volumes []scheduling.Requirements) (mismatch Mismatch, differs bool) {
	for i, wanted := range slices.Concat([]scheduling.Requirements{scheduling.NewStrictPodRequirements(pod)}, volumes) {
		for _, key := range sets.List(wanted.Keys()) {
			if offered.IsCompatible(scheduling.NewRequirements(wanted.Get(key)), scheduling.AllowUndefinedWellKnownLabels) {
				continue
			}
			mismatch = Mismatch{Wanted: selectorOf(wanted.Get(key)), OfVolume: i > 0}
			if offered.Has(key) {
				mismatch.Offered = selectorOf(offered.Get(key))
			}
			return mismatch, true
		}
	}
	return Mismatch{}, false
}

func selectorOf(requirement *scheduling.Requirement) Selector {
	written := requirement.NodeSelectorRequirement()
	return Selector{Key: written.Key, Operator: written.Operator, Values: slices.Sorted(slices.Values(written.Values))}
}

// limitOf finds the limit that leaves no room for a node of some capacity.
func limitOf(pool *karpenter.NodePool, capacity v1.ResourceList, instanceType string) model.PoolReason {
	for _, name := range slices.Sorted(maps.Keys(pool.Spec.Limits)) {
		limit := AtLimit{Resource: name, InstanceType: instanceType, Needed: amountOf(name, capacity[name])}
		limit.Used = amountOf(name, pool.Status.Resources[name])
		limit.Limit = amountOf(name, pool.Spec.Limits[name])
		if name == resources.Node {
			limit.Needed = 1
		}
		if limit.Used+limit.Needed > limit.Limit {
			return limit
		}
	}
	return Other{"at its limit", "its limits leave no room for the node"}
}

// Needed is what the nodes for some like pods would add to a pool's use, were there no limits.
// Where no instance type that the pool runs would do, it is what the pods request.
func Needed(ctx context.Context, in Input, pods []*v1.Pod, nodePool model.Object) model.Amounts {
	ctx = karpenterContext(ctx)
	q := newQuestion(ctx, in, nodePool, pods...)
	t := q.knownTypesTrial(ctx, readPool(nodePool)).withoutLimits()
	total, nodes := resources.RequestsForPods(pods...), 1
	if claims, _ := t.run(ctx, q.objects); len(claims) > 0 { // Those that can be placed still count.
		total = resources.Merge(model.Map(claims, func(claim *provisioning.NodeClaim) v1.ResourceList { return smallestOf(claim).Capacity })...)
		nodes = len(claims)
	}
	needed := model.AmountsIn(total)
	needed[resources.Node] = int64(nodes)
	return needed
}
