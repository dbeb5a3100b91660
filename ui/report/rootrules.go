package report

import (
	"fmt"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/rootcause"
)

func addedRule(c rootcause.AddedRule) explanation {
	rule := "the nodeSelector " + c.Label()
	if c.Key == "" {
		rule = "its node affinity"
	}
	e := explanation{adds: true, evidence: []Evidence{about(c.Pod, Seen, "it has %s", rule)}}
	if c.Workload != nil {
		e.evidence = append(e.evidence, about(c.Workload, Seen, "its template does not"))
	}
	source := "a webhook or an admission plugin"
	switch {
	case c.Annotation != "":
		source = "its namespace"
		e.because = fmt.Sprintf("The namespace %s adds %s to each pod, by its annotation %s", c.Source.GetName(), rule, c.Annotation)
		e.evidence = append(e.evidence, about(c.Source, Seen, "its annotation %s has %s", c.Annotation, c.Label()))
	case c.Source != nil:
		source = "its RuntimeClass"
		e.because = fmt.Sprintf("Its RuntimeClass %s adds %s", c.Source.GetName(), rule)
		e.evidence = append(e.evidence, about(c.Source, Seen, "it selects %s", c.Label()))
	default:
		e.because = fmt.Sprintf("Its template does not have %s, so %s has added it", rule, source)
		e.evidence = append(e.evidence, about(c.Pod, Inferred, "only admission can have made the difference"))
	}
	if c.Node != "" {
		e.because += "; " + c.Node + " would fit without it"
	}
	if c.Code == rootcause.RuleAdded {
		e.adds = model.WorkloadOf(c.Pod).Kind != "DaemonSet" // Its pod is for one node, so the others are beside the point.
		e.label = "rule from admission"
		e.headline = firstThatFits(model.Capitalize(source+" adds "+rule), model.Capitalize(source+" adds a rule that no node meets"))
	}
	return e
}

func addedRequest(c rootcause.AddedRequest) explanation {
	amount := amountOf(c.Resource, c.Amount)
	containers := model.List(c.Containers, 3)
	e := explanation{adds: true}
	if c.LimitRange == nil {
		e.because = fmt.Sprintf("It would fit without the %s of %s, which a webhook has added", amount, containers)
		e.evidence = []Evidence{about(c.Workload, Seen, "its template lacks %s", containers)}
		return e
	}
	e.label = "default request"
	e.headline = fmt.Sprintf("The LimitRange %s makes it request %s", c.LimitRange.Name, amount)
	e.because = fmt.Sprintf("That is the default of the LimitRange %s, for a container that states no request", nameOf(c.LimitRange))
	e.evidence = []Evidence{about(c.LimitRange, Inferred, "its default request is the very one that %s has", containers)}
	if c.Workload != nil {
		e.evidence = append(e.evidence, about(c.Workload, Seen, "its template states no %s for %s", c.Resource, containers))
	}
	return e
}

func (w storyWriter) invalidRule(c rootcause.InvalidRule) explanation {
	expression := c.Expression
	written := fmt.Sprintf("%s %s %q", expression.Key, expression.Operator, strings.Join(expression.Values, " "))
	e := explanation{label: "rule not valid", headline: "Its node affinity on " + model.ShortKey(expression.Key) + " is not valid"}
	e.because = "The scheduler cannot parse " + written + ", since a label's value has at most 63 letters, digits, dashes, dots and underscores"
	switch {
	case expression.Operator == v1.NodeSelectorOpGt || expression.Operator == v1.NodeSelectorOpLt:
		e.because = "The scheduler cannot parse " + written + ", since that operator takes one whole number, without a unit or a dot"
	case c.Meant != nil:
		e.because = fmt.Sprintf("The scheduler cannot parse %s, which is one value; a list of %s was likely meant", written, model.List(c.Meant, 4))
	}
	e.evidence = []Evidence{about(w.Pod, Replayed, "%s does not parse", written)}
	return e
}

func goneNode(c rootcause.GoneNode) explanation {
	if c.Node != nil {
		label := c.Node.Labels[v1.LabelHostname]
		return explanation{
			label: "hostname differs", headline: "The hostname label of " + c.Node.Name + " is not " + c.Name, because: "The node " + c.Node.Name + " is there, but its hostname label is " + label,
			evidence: []Evidence{about(c.Node.Node, Seen, "it has %s=%s", v1.LabelHostname, label)},
		}
	}
	e := explanation{label: "its node is gone", headline: "It is tied to " + c.Name + ", which is not in the cluster", because: "There is no node " + c.Name + " in the cluster"}
	e.evidence = []Evidence{about(c.Pod, Seen, "it selects %s by name", c.Name), {"nodes", "none has that name", Seen}}
	if c.Paths != nil {
		e.because += ", and the pod keeps " + model.List(c.Paths, 2) + " on that node's disk"
	}
	if c.Manager.Resource != "" {
		e.because += ". The operator of " + c.Manager.Name + " writes that rule"
		e.evidence = append(e.evidence, Evidence{c.Pod.Namespace + "/" + c.Manager.Resource, "it owns the workload", Seen})
	}
	return e
}

func awaitedPod(c rootcause.AwaitedPod) explanation {
	e := explanation{label: "waits for a Pending pod", headline: "It has to run beside " + c.Pod.Name + ", which is Pending", because: "That would be " + nameOf(c.Pod) + ", which is Pending itself"}
	e.evidence = []Evidence{about(c.Pod, Seen, "it matches the pod affinity, and has no node")}
	if c.Obstacle != nil {
		e.because += " (" + c.Obstacle.Topic() + ")"
		e.evidence = append(e.evidence, about(c.Pod, Replayed, "on its nearest node, %s", c.Obstacle.Detail()))
	}
	return e
}

func stalePod(c rootcause.StalePod) explanation {
	if c.Claim != "" {
		return explanation{
			because: "The StatefulSet makes that claim along with the pod, and it has been deleted since", adds: true,
			evidence: []Evidence{about(c.Set, Seen, "its volumeClaimTemplates make %s", c.Claim)},
		}
	}
	return explanation{
		because: "The template has changed since this pod was made, and a StatefulSet may keep a Pending pod at its older revision", adds: true,
		evidence: []Evidence{about(c.Pod, Seen, "its revision is %s", model.RevisionOf(c.Pod)), about(c.Set, Seen, "its updateRevision is %s", c.Set.Status.UpdateRevision)},
	}
}
