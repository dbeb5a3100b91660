package queue

import (
	"fmt"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
)

// The codes for a pod that is held back with its gang.
var (
	gangDoesNotFit = finding.Declare(finding.AutoscalersAndQueues, "gang-does-not-fit", "it fits, but too few of its gang would")
	gangIncomplete = finding.Declare(finding.AutoscalersAndQueues, "gang-incomplete", "its gang has too few pods, or no PodGroup")
	gangUnknown    = finding.Declare(finding.AutoscalersAndQueues, "gang-unknown", "it fits, but its gang may not")
)

// OfGang is the finding for one of Kubernetes' own gangs, which is the cause itself.
func OfGang(g *replay.Gang) model.Finding {
	f := ofGang(g)
	f.Because = prose.Sentence(f.Because)
	if f.Code != gangUnknown {
		f.Advice, f.Outlook = model.Act, model.ActSince("no pod of the gang gets a node until enough of them can.")
	}
	return *f
}

func ofGang(g *replay.Gang) *model.Finding {
	group := "PodGroup " + g.Group.Name
	f := &model.Finding{Code: gangIncomplete, Label: "waits for its gang", NeedsNoSearch: true}
	switch {
	case g.Problem != "":
		f.Code, f.Label, f.Headline = gangUnknown, "gang not replayed", "It fits by itself, but whether its gang does is not known"
		f.Because = "There is no sure answer: it fits by itself, but it is in " + group + ", and " + g.Problem
	case g.Needed == 0:
		f.Headline, f.Because = "Its "+group+" does not exist", "The scheduler does not try it until its "+group+" exists"
		f.Remedies = []model.Remedy{finding.Look("create the "+group+", or correct its name in the pod", "get", g.Group.Kind.String(), "-n", g.Group.Namespace)}
	case g.Members < g.Needed:
		f.Headline = fmt.Sprintf("Its gang needs %d pods, and has only %d", g.Needed, g.Members)
		f.Because = fmt.Sprintf("Its %s starts only with %d pods together, and has only %d", group, g.Needed, g.Members)
		f.Remedies = []model.Remedy{finding.Look("find out why the rest of the gang's pods have not been created", "get", "events", "-n", g.Group.Namespace, "--field-selector", "reason=FailedCreate")}
	default:
		f.Code, f.Label = gangDoesNotFit, "gang does not fit"
		f.Headline = fmt.Sprintf("Its gang needs %d pods at once, and only %d %s", g.Needed, g.Fitting, prose.Plural(g.Fitting, "fits", "fit"))
		f.Because = fmt.Sprintf("It fits by itself, but its %s needs %d pods at once, and only %d would get a node", group, g.Needed, g.Fitting)
		if g.Obstacle != nil && g.Obstacle.Headline != "" {
			f.Because += ". For " + g.Obstacle.Pod.Name + ": " + g.Obstacle.Headline
		}
		f.Remedies = []model.Remedy{finding.Look("make room for "+prose.Count(g.Needed-g.Fitting, "more pod")+" of the gang, or add nodes", describing(g.Group)...)}
	}
	return f
}
