package checks

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	v1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/trim"
	"github.com/whynode-tui/whynode/model/workload"
)

// The codes of what admission has added to a pod.
var (
	requestAdded = finding.Declare(finding.RootCauses, "request-added-at-admission", "a LimitRange has given it the request that does not fit")
	ruleAdded    = finding.Declare(finding.RootCauses, "rule-added-at-admission", "its namespace, its RuntimeClass or a webhook has added the rule that no node meets")
)

// addedRequest finds a request that the pod's author never wrote, and without which it would fit.
var addedRequest = &Check{When: Blocked, Stage: Room, Run: func(p *Pass) *model.Finding {
	short := p.Blocked.Shortfall
	if p.Blocked.Code != rules.NotEnoughRoom && p.Blocked.Code != rules.RequestTooLarge || p.Pod.Spec.Resources != nil {
		return nil
	}
	template := p.template()
	var defaulted, injected []rules.Part
	var limitRange *v1.LimitRange
	shares, _ := rules.Peak(&p.Pod.Spec, short.Resource)
	for _, share := range shares {
		switch written, giving := model.ContainerNamed(template, share.Name), p.limitRangeGiving(short.Resource, share.Amount); {
		case p.additions().HasContainer(share.Name):
			injected = append(injected, share)
		case giving != nil && (written == nil || !hasRequestOrLimit(written, short.Resource)):
			defaulted, limitRange = append(defaulted, share), giving
		}
	}
	// A small default is not why the nodes are full.
	if amount, containers := sumOf(defaulted); short.Amount-amount <= short.Free && 4*amount >= short.Allocatable*int64(len(defaulted)) && amount > 0 {
		f := &model.Finding{
			Code: requestAdded, Label: "default request", Continues: true,
			Headline: fmt.Sprintf("The LimitRange %s makes it request %s", limitRange.Name, rules.AmountInWords(short.Resource, amount)),
			Because:  fmt.Sprintf("The LimitRange %s has added %s to its request, as the default for containers that state none", finding.Name(limitRange), rules.AmountInWords(short.Resource, amount)),
			Evidence: []model.Evidence{finding.Inferred(limitRange, "its default request is the very one that %s has", containers)},
			Remedies: []model.Remedy{finding.Run(fmt.Sprintf("state the %s request of %s, going by what is used", short.Resource, containers), finding.RestartsPods,
				"describe", "limitrange", limitRange.Name, "-n", limitRange.Namespace)},
		}
		if template != nil {
			f.Evidence = append(f.Evidence, finding.Seen(p.owner.Object, "its template states no %s for %s", short.Resource, containers))
		}
		return f
	}
	if amount, containers := sumOf(injected); amount > 0 && short.Amount-amount <= short.Free {
		return &model.Finding{
			Continues: true, Because: fmt.Sprintf("It would fit without the %s of %s, which a webhook has added", rules.AmountInWords(short.Resource, amount), containers),
			Evidence: []model.Evidence{finding.Seen(p.owner.Object, "its template lacks %s", containers)},
		}
	}
	return nil
}}

func (p *Pass) additions() workload.Additions { return workload.AdditionsOf(p.Pod, p.template()) }

func sumOf(shares []rules.Part) (amount int64, containers string) {
	return rules.Sum(shares), prose.List(model.Map(shares, func(share rules.Part) string { return share.Name }), 3)
}

func hasRequestOrLimit(c *v1.Container, resource v1.ResourceName) bool {
	_, requests := c.Resources.Requests[resource]
	_, limits := c.Resources.Limits[resource]
	return requests || limits
}

// limitRangeGiving finds the one whose default request is this amount, or returns nil.
func (p *Pass) limitRangeGiving(resource v1.ResourceName, amount int64) *v1.LimitRange {
	gives := func(item v1.LimitRangeItem) bool {
		return item.Type == v1.LimitTypeContainer && item.DefaultRequest[resource].Equal(rules.ManifestQuantity(resource, amount))
	}
	return model.First(model.ListOf[*v1.LimitRange](p, p.Pod.Namespace), func(r *v1.LimitRange) bool { return slices.ContainsFunc(r.Spec.Limits, gives) })
}

// addedRule finds a rule from admission, for a pod that no node matches.
var addedRule = &Check{When: Blocked, Stage: Nodes, Run: func(p *Pass) *model.Finding {
	if p.Blocked.Label.Key == "" && p.Blocked.Code != rules.AffinityConflict && p.Blocked.Code != rules.RulesConflict {
		return nil
	}
	return p.findAddedRule()
}}

// narrowedByAdmission keeps the cause as it is, and adds where a rule comes from without which the pod would fit.
var narrowedByAdmission = &Check{When: Blocked, Stage: Remarks, YieldsTo: []*Check{olderRevision}, Run: func(p *Pass) *model.Finding {
	f := p.findAddedRule()
	if f == nil {
		return nil
	}
	return &model.Finding{Because: f.Because, Evidence: f.Evidence, Continues: true}
}}

// findAddedRule finds a rule from admission that alone keeps the pod off some node, or that no node meets.
func (p *Pass) findAddedRule() *model.Finding {
	added := p.additions()
	for _, key := range slices.Sorted(maps.Keys(p.Pod.Spec.NodeSelector)) {
		if p.template() != nil && !added.NodeSelector.Has(key) {
			continue
		}
		nodes := p.onlyFailing(func(reason rules.Reason) bool {
			mismatch, isMismatch := reason.(rules.SelectorMismatch)
			return isMismatch && mismatch.Label == key
		})
		switch f := p.sourceOfSelector(key); {
		case f != nil && nodes != nil:
			f.Because += "; " + p.host(nodes[0].Node) + " would fit without it"
			return f
		case f != nil && p.Blocked.Label.Key == key:
			return f
		}
	}
	if is[rules.AffinityMismatch](p.Blocked.Lead) && added.NodeAffinity != nil {
		return p.addedByWebhook("a node affinity")
	}
	return nil
}

// sourceOfSelector finds what has added a nodeSelector entry that is in no template. It is nil if the author may have written the entry.
func (p *Pass) sourceOfSelector(key string) *model.Finding {
	entry := labels.Set{key: p.Pod.Spec.NodeSelector[key]}
	rule := "the nodeSelector " + entry.String()
	isIn := func(selector labels.Set) bool { return selector.Has(key) && selector[key] == entry[key] }
	if class := model.Find[*nodev1.RuntimeClass](p, "", ptr.Deref(p.Pod.Spec.RuntimeClassName, "")); class != nil && class.Scheduling != nil && isIn(class.Scheduling.NodeSelector) {
		return p.addedBy("its RuntimeClass", rule, fmt.Sprintf("Its RuntimeClass %s adds %s", class.Name, rule), finding.Seen(class, "it selects %s", entry),
			finding.Look("set up a node for "+finding.KindAndName(class)+", or correct the nodeSelector of that class", "get", model.RefOf(class).Ref(), "-o", "yaml"))
	}
	namespace := cmp.Or(model.Find[*v1.Namespace](p, "", p.Pod.Namespace), &v1.Namespace{})
	for _, annotation := range trim.NodeSelectorAnnotations {
		if selector, err := labels.ConvertSelectorToLabelsMap(namespace.Annotations[annotation]); err != nil || !isIn(selector) {
			continue
		}
		name := namespace.Name
		first := finding.Look("check whether the pods of "+name+" are meant for nodes with "+entry.String()+", and provide one if so", "get", "nodes", "-L", key)
		if p.owner.Kind == "DaemonSet" && p.template() != nil {
			first = finding.Patch("if only nodes with "+entry.String()+" are to run it, give its template that nodeSelector too", "restarts its pods, and leaves the other nodes without one",
				p.owner.Object, func(spec *v1.PodSpec) { spec.NodeSelector = labels.Merge(spec.NodeSelector, entry) })
		}
		return p.addedBy("its namespace", rule, fmt.Sprintf("The namespace %s adds %s to each pod, by its annotation %s", name, rule, annotation),
			finding.Seen(namespace, "its annotation %s has %s", annotation, entry), first,
			finding.Run("or else empty the annotation of the namespace "+name+", and then recreate the pod", "lets every new pod of "+name+" onto any node", "annotate", "namespace", name, annotation+"=", "--overwrite"))
	}
	if p.template() == nil {
		return nil
	}
	return p.addedByWebhook(rule)
}

// addedByWebhook goes by the template alone, since a webhook leaves no other trace.
func (p *Pass) addedByWebhook(rule string) *model.Finding {
	const source = "a webhook or an admission plugin"
	return p.addedBy(source, rule, fmt.Sprintf("Its template does not have %s, so %s has added it", rule, source), finding.Inferred(p.Pod, "only admission can have made the difference"),
		finding.Look("find the webhook or policy that adds the rule, and correct it there", "get", "mutatingwebhookconfigurations"))
}

func (p *Pass) addedBy(source, rule, because string, trace model.Evidence, remedies ...model.Remedy) *model.Finding {
	evidence := []model.Evidence{finding.Seen(p.Pod, "it has %s", rule)}
	if p.template() != nil {
		evidence = append(evidence, finding.Seen(p.owner.Object, "its template does not"))
	}
	return &model.Finding{
		Code: ruleAdded, Label: "rule from admission", Headline: prose.Capitalize(finding.FirstFitting(source+" adds "+rule, source+" adds a rule that no node meets")),
		Because: because, Evidence: append(evidence, trace), Remedies: remedies, NeedsNoSearch: true,
		Continues: p.owner.Kind != "DaemonSet", // Its pod is for one node, so the others are beside the point.
	}
}
