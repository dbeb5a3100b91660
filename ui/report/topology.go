package report

import (
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

func (w storyWriter) unevenSpread(c diagnose.UnevenSpread) obstacle {
	s, domain := c.Skew, domainOf(c.Skew.Key)
	place := "in " + domain + " " + s.Domain
	if s.Key == v1.LabelHostname {
		place = "on " + s.Domain
	}
	effect := fmt.Sprintf("one more pod %s would make the skew %d", place, s.Skew(s.Domain))
	o := obstacle{headline: fmt.Sprintf("One more pod would break its spread by %s (maxSkew %d)", domain, s.MaxSkew), need: needOf(s)}
	switch {
	case c.Code == diagnose.TooFewDomains:
		o.headline = fmt.Sprintf("Its spread needs %s, and there %s only %d", model.Count(s.MinDomains, domain), plural(len(s.Counts), "is", "are"), len(s.Counts))
		o.need = fmt.Sprintf("a spread over %s (minDomains)", model.Count(s.MinDomains, domain))
		o.then = fmt.Sprintf("With only %d the emptiest counts as 0, so %s", len(s.Counts), effect)
	case c.Emptiest == nil:
		o.then = w.onNearest(s)
	case s.Key == v1.LabelHostname:
		o.then = fmt.Sprintf("%s %s, yet it counts with %s, so %s", c.Emptiest.Node.Name, stateOf(*c.Emptiest), model.Count(s.Minimum(), "pod"), effect)
	default:
		emptiest := c.Emptiest.Node
		o.then = fmt.Sprintf("%s %s, yet its %s %s counts with %s, so %s", emptiest.Name, stateOf(*c.Emptiest), domain, emptiest.Labels[s.Key], model.Count(s.Minimum(), "pod"), effect)
	}
	return o
}

func (w storyWriter) keptApart(c diagnose.KeptApart) obstacle {
	domain, nodes := domainOf(c.Term.TopologyKey), w.blocked.Nodes
	where := plural(len(nodes), w.nodes(), "Each of "+w.nodes())
	has := "shares its " + domain + " with"
	if c.Term.TopologyKey == v1.LabelHostname {
		has = "has"
	}
	pods := ": " + model.List(model.Map(c.Pods, evidence.NamePod), 2)
	if len(nodes) > len(c.Pods) && len(nodes) > 3 { // The other nodes may have other pods.
		pods = ", such as " + evidence.NamePod(c.Pods[0])
	}
	if c.Code == diagnose.OthersAntiAffinity {
		return obstacle{
			headline: fmt.Sprintf("The anti-affinity of other pods keeps it out of every %s", domain),
			but:      fmt.Sprintf("matches %s, which the anti-affinity of other pods keeps out of their %s", evidence.DescribeTerm(*c.Term), domain),
			then:     fmt.Sprintf("%s %s such a pod%s", where, has, pods),
		}
	}
	return obstacle{
		headline: fmt.Sprintf("Its anti-affinity rules out every %s that it could use", domain),
		need:     fmt.Sprintf("a %s with no pod matching %s (anti-affinity)", domain, evidence.DescribeTerm(*c.Term)),
		then:     fmt.Sprintf("%s %s one%s", where, has, pods),
	}
}

func (w storyWriter) noPodToJoin(c diagnose.NoPodToJoin) obstacle {
	wanted := strings.Join(slices.Compact(model.Map(c.Terms, evidence.DescribeTerm)), " and also ")
	o := obstacle{headline: "No placed pod meets its pod affinity", need: fmt.Sprintf("a pod matching %s %s (pod affinity)", wanted, sameDomain(c.Terms[0].TopologyKey))}
	switch {
	case !c.Unmatched && len(c.Terms) > 1:
		o.then = "Each term can be met, but a pod counts only if it matches them all"
	case !c.Unmatched:
		o.then = w.onNearest(w.blocked.Lead)
	case c.Similar == nil && w.Cluster.Access[model.Pods].State != model.Complete:
		o.then = "No pod that you may see has those labels"
	case c.Similar == nil:
		o.then = "There is no pod with those labels, in any namespace"
	case c.WrongNamespace:
		o.then = fmt.Sprintf("%s has those labels, but the term does not look in its namespace", model.KeyOf(c.Similar))
	default:
		o.then = fmt.Sprintf("%s would do, but has no node itself", model.KeyOf(c.Similar))
	}
	return o
}
