package checks

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

var limitRangeRefuses = finding.Declare(finding.NeverCreated, "limit-range-refuses", "its requests or limits are outside a LimitRange")

func (p *Pass) outsideLimitRange(match []string) *model.Finding {
	f := &model.Finding{
		Code: limitRangeRefuses, Label: "LimitRange", Headline: "Its requests or limits are outside a LimitRange",
		Because:  "A LimitRange of the namespace says: " + prose.Quoted(strings.TrimSuffix(match[1], "]")),
		Remedies: []model.Remedy{finding.Run("bring its requests and limits within the range, or have the range changed", finding.RestartsPods, "describe", "limitranges", "-n", p.owner.Namespace)},
	}
	if ranges := model.ListOf[*v1.LimitRange](p, p.owner.Namespace); len(ranges) == 1 {
		f.Root = finding.PathOf(ranges[0])
		f.Evidence = []model.Evidence{finding.Seen(ranges[0], "it is the namespace's only one")}
	}
	f.Remedies = p.intoLimitRanges(f.Remedies[0])
	return f
}

// intoLimitRanges puts a change of the template beside the general step. It leads only if it cuts nothing.
func (p *Pass) intoLimitRanges(general model.Remedy) []model.Remedy {
	template := model.TemplateOf(p.owner.Object)
	if template == nil {
		return []model.Remedy{general}
	}
	raised, cut := p.clamp(template.Spec.DeepCopy())
	if raised == nil && cut == nil {
		return []model.Remedy{general}
	}
	summary, edit := "set "+prose.List(slices.Concat(raised, cut), 4), func(spec *v1.PodSpec) { p.clamp(spec) }
	if cut == nil {
		return append(p.changeTemplate(summary, "", edit), general)
	}
	return append([]model.Remedy{general}, p.changeTemplate(summary, "gives its containers less than they ask for", edit)...)
}

// clamp brings each amount that a container states within the namespace's ranges, and names the changes.
func (p *Pass) clamp(spec *v1.PodSpec) (raised, cut []string) {
	var ranges []v1.LimitRangeItem
	for _, limitRange := range model.ListOf[*v1.LimitRange](p, p.owner.Namespace) {
		ranges = append(ranges, model.Filter(limitRange.Spec.Limits, func(item v1.LimitRangeItem) bool { return item.Type == v1.LimitTypeContainer })...)
	}
	within := func(container, field string, amounts v1.ResourceList) {
		for _, name := range slices.Sorted(maps.Keys(amounts)) {
			for _, item := range ranges {
				if least, has := item.Min[name]; has && least.Cmp(amounts[name]) > 0 {
					amounts[name] = least
					raised = append(raised, fmt.Sprintf("the %s %s of %s to %s", name, field, container, &least))
				} else if most, has := item.Max[name]; has && most.Cmp(amounts[name]) < 0 {
					amounts[name] = most
					cut = append(cut, fmt.Sprintf("the %s %s of %s to %s", name, field, container, &most))
				}
			}
		}
	}
	for c := range podutil.ContainerIter(spec, podutil.InitContainers|podutil.Containers) {
		within(c.Name, "request", c.Resources.Requests)
		within(c.Name, "limit", c.Resources.Limits)
	}
	return raised, cut
}
