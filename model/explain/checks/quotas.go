package checks

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	quota "k8s.io/apiserver/pkg/quota/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

// The codes for pods that a ResourceQuota refuses.
var (
	quotaFull    = finding.Declare(finding.NeverCreated, "quota-exceeded", "a ResourceQuota has too little left")
	quotaNeedsIt = finding.Declare(finding.NeverCreated, "quota-needs-requests", "a ResourceQuota counts a request or a limit that the template does not state")
)

// amountsIn reads a list as the API server writes it: "limits.cpu=2,pods=1".
func amountsIn(written string) v1.ResourceList {
	amounts := v1.ResourceList{}
	for pair := range strings.SplitSeq(written, ",") {
		name, value, _ := strings.Cut(pair, "=")
		if amount, err := resource.ParseQuantity(value); err == nil {
			amounts[v1.ResourceName(name)] = amount
		}
	}
	return amounts
}

func (p *Pass) quotaExceeded(match []string) *model.Finding {
	ref := model.ObjectRef{Kind: "ResourceQuota", Namespace: p.owner.Namespace, Name: match[1]}
	each, used, hard := amountsIn(match[2]), amountsIn(match[3]), amountsIn(match[4])
	stored := model.Find[*v1.ResourceQuota](p, ref.Namespace, ref.Name)
	if stored != nil && stored.Status.Used != nil { // The message may be minutes old.
		used, hard = stored.Status.Used, stored.Spec.Hard
	}
	_, exceeded := quota.LessThanOrEqual(quota.Mask(quota.Add(used, each), quota.ResourceNames(each)), hard)
	if len(each) > 0 && (len(exceeded) == 0 || stored == nil && p.Cluster.Access[model.Quotas].State == model.Complete && p.Cluster.Origin.Source != model.Files) {
		return mendedSince("The quota " + ref.String() + " was full, and is no longer in the way")
	}
	name := cmp.Or(slices.Sorted(slices.Values(exceeded))...)
	limit, taken, needed := hard[name], used[name], each[name]
	f := &model.Finding{
		Code: quotaFull, Label: "quota is full", Headline: fmt.Sprintf("The quota %s has too little %s left", ref.Name, name), Root: ref.Path(),
		Because:  fmt.Sprintf("The quota %s allows %s of %s, %s is used, and each pod needs %s", ref, &limit, name, &taken, &needed),
		Evidence: []model.Evidence{finding.SeenIn(ref.Path(), fmt.Sprintf("%s of its %s %s is used", &taken, &limit, name))},
		Remedies: []model.Remedy{finding.Look("free some of the quota, or have its owner raise it", "describe", ref.Ref(), "-n", ref.Namespace)},
	}
	if left := quota.SubtractWithNonNegativeResult(hard, used)[name]; !left.IsZero() {
		f.Because += fmt.Sprintf(", where only %s would fit", &left)
	}
	if stored == nil {
		return f
	}
	if holders := p.holdersOf(stored, name); holders != "" {
		f.Because += ". It is held by " + holders
	}
	if writer := model.LastWriter(stored, model.LimitsField); writer.At.After(stored.CreationTimestamp.Time) && p.isYoung(model.Lately, writer.At) {
		f.Because += ". The quota was changed" + by(writer) + p.ago(writer.At)
		f.Trigger = &model.Trigger{Time: writer.At.UTC(), What: "quota-changed", Object: ref.Path(), By: writer.Manager, Detail: fmt.Sprintf("it allows %s of %s", &limit, name)}
	}
	f.Remedies = append(f.Remedies, p.raiseQuota(stored, each))
	return f
}

// holdersOf names the workloads that take the most. It is empty if no pod takes any.
func (p *Pass) holdersOf(q *v1.ResourceQuota, name v1.ResourceName) string {
	held := admit.Holders(q, p.Cluster.Pods(), name)
	largest := slices.SortedFunc(maps.Keys(held), func(a, b model.Workload) int { return cmp.Or(new(held[b]).Cmp(held[a]), a.Compare(b)) })
	return prose.List(model.Map(largest, func(w model.Workload) string { return fmt.Sprintf("%s (%s)", w.Ref(), new(held[w])) }), 3)
}

// raiseQuota makes room for all the missing pods, in each resource that the API server has named.
func (p *Pass) raiseQuota(q *v1.ResourceQuota, each v1.ResourceList) model.Remedy {
	needed := v1.ResourceList{}
	for name, amount := range each {
		amount.Mul(int64(p.Cluster.MissingPodsOf(p.owner.Workload).Missing))
		amount.Add(q.Status.Used[name])
		needed[name] = amount
	}
	raised := quota.Max(quota.Mask(q.Spec.Hard, quota.ResourceNames(needed)), needed)
	limits := model.Map(slices.Sorted(maps.Keys(raised)), func(name v1.ResourceName) string { return fmt.Sprintf("%s of %s", new(raised[name]), name) })
	return model.Remedy{
		Summary: "raise the quota " + q.Name + " to " + prose.List(limits, len(limits)), Cost: "lets the namespace take more than its owner has granted",
		WantsProof: true, Target: q, Edit: func(object model.Object) { maps.Copy(object.(*v1.ResourceQuota).Spec.Hard, raised) },
	}
}

func (p *Pass) quotaWantsRequests(match []string) *model.Finding {
	ref := model.ObjectRef{Kind: "ResourceQuota", Namespace: p.owner.Namespace, Name: match[1]}
	return &model.Finding{
		Code: quotaNeedsIt, Label: "quota needs requests", Headline: "The quota " + ref.Name + " needs its requests and limits stated", Root: ref.Path(),
		Because:  fmt.Sprintf("The quota %s counts what they do not state: %s", ref, prose.Quoted(match[2])),
		Evidence: []model.Evidence{finding.SeenIn(ref.Path(), "it has a limit on those resources")},
		Remedies: []model.Remedy{
			p.editTemplate("state those for each container"),
			finding.Run("or give the namespace a LimitRange with defaults, which also reaches the containers that a webhook adds", "sets them for every new pod there", "get", "limitranges", "-n", ref.Namespace),
		},
	}
}

// lacksScopedQuota is for the API server's limitedResources, with which GKE keeps the system's priority classes from other namespaces.
func (p *Pass) lacksScopedQuota(match []string) *model.Finding {
	return &model.Finding{
		Code: quotaFull, Label: "no quota for its class", Headline: "Its priority class needs a quota, and the namespace has none",
		Because:  fmt.Sprintf("This cluster allows such pods only where a ResourceQuota has their scope, %s, and %s has no such quota", strings.Trim(match[1], "[]{}"), p.owner.Namespace),
		Remedies: []model.Remedy{finding.Look("use another priority class, or have a ResourceQuota with that scope created", "get", "resourcequotas", "-n", p.owner.Namespace)},
	}
}
