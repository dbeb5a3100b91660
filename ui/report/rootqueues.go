package report

import (
	"fmt"
	"strings"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/queue"
)

func queued(h queue.Hold) explanation {
	name := h.Queue.Kind.Type().Kind + " " + h.Queue.Name
	e := explanation{label: "held by " + h.System}
	if h.Group != nil && h.Message != "" {
		e.evidence = []Evidence{about(h.Group, Seen, "%s", excerpt(h.Message))}
	}
	quota := string(h.Resource)
	if h.Flavor != "" {
		quota += " in flavor " + h.Flavor
	}
	if h.Quota > 0 {
		e.evidence = append(e.evidence, Evidence{strings.ToLower(h.Queue.Kind.Type().Kind) + "/" + h.Queue.Name, "its quota is " + model.FormatAmount(h.Resource, h.Quota) + " " + quota, Seen})
	}
	held := h.System + " holds it, since "
	switch h.Code {
	case queue.Missing:
		e.label = "queue missing"
		e.headline = "Its " + name + " does not exist"
		e.because = strings.TrimSuffix(held+"its "+name+" does not exist in "+h.Queue.Namespace, " in ")
		if h.Elsewhere != nil {
			e.because += ". There is one of that name only in " + model.List(h.Elsewhere, 3)
		}
	case queue.Inactive:
		e.label = "queue not active"
		e.headline = "Its " + name + " is not active"
		e.because = withError(held+"its "+name+" is not active", h.Message)
	case queue.TooSmall:
		e.label = "queue too small"
		e.headline = "It needs more " + string(h.Resource) + " than " + name + " can ever give"
		e.because = withError(held+"it needs more "+quota+" than "+name+" has, even when empty", h.Message)
	case queue.HeldByLeftovers:
		e.label = "queue held by leftovers"
		e.headline = "Leftover PodGroups reserve the " + quota + " of " + name
		e.because = fmt.Sprintf("%s%s lacks the %s that it needs. %s, with no pods", held, name, model.AmountWithName(h.Resource, h.Needed), model.Capitalize(holdersOf(h, "leftover PodGroup", "reserve")))
	case queue.Refuses:
		e.headline = h.System + " does not admit it"
		e.because = withError(h.System+" does not admit it to "+name, h.Message)
	case queue.WaitsForCheck:
		e.label, e.headline = "waits for a check", "It has its quota, and waits for an admission check"
		e.because = "Kueue has given it quota in " + name + ", but " + excerpt(h.Message)
		e.advice = "Wait, no fix is needed: act if the check's controller reports no progress."
	case queue.WaitsForTurn:
		e.label = "waits in a queue"
		e.headline = "It waits its turn in " + name
		e.because = withError(held+"others are ahead of it in "+name, h.Message)
		if h.Resource != "" {
			e.headline = "It waits its turn for " + string(h.Resource) + " in " + name
			e.because = held + name + " has too little " + quota + " left"
		}
		if h.Holders != nil {
			e.because += ". " + model.Capitalize(holdersOf(h, model.RefOf(h.Holders[0].Object).Kind, "hold"))
		}
		e.advice = "Wait, no fix is needed: it is let in as the others finish; act if they are not meant to."
	default:
		e.headline = h.System + " holds it, and its objects cannot be read"
		e.because = h.System + " would say why it holds the pod, but " + h.Message
		e.advice, e.adds = "Whether to wait or to act is not known.", true
	}
	return e
}

// holdersOf is such as "2 Workloads (a and b) hold 18 of its 20 cpu".
func holdersOf(h queue.Hold, noun, verb string) string {
	var total int64
	for _, holder := range h.Holders {
		total += holder.Amount
	}
	total = max(total, h.Taken)
	names := model.Map(h.Holders, func(holder queue.Holder) string { return nameOf(holder.Object) })
	amount := model.AmountWithName(h.Resource, total)
	if h.Quota >= total {
		amount = model.FormatAmount(h.Resource, total) + " of its " + model.AmountWithName(h.Resource, h.Quota)
	}
	return fmt.Sprintf("%s (%s) %s %s", model.Count(len(names), noun), model.List(names, 3), plural(len(names), verb+"s", verb), amount)
}

func gang(g queue.Gang) explanation {
	group := "PodGroup " + g.Group.Name
	e := explanation{label: "waits for its gang"}
	switch {
	case g.Code == queue.GangUnknown:
		e.label, e.headline = "gang not replayed", "It fits by itself, but whether its gang does is not known"
		e.because = "There is no sure answer: it fits by itself, but it is in " + group + ", and " + g.Problem
	case g.Needed == 0:
		e.headline = "Its " + group + " does not exist"
		e.because = "The scheduler does not try it until its " + group + " exists"
	case g.Code == queue.GangIncomplete:
		e.headline = fmt.Sprintf("Its gang needs %d pods, and has only %d", g.Needed, g.Members)
		e.because = fmt.Sprintf("Its %s starts only with %d pods together, and has only %d", group, g.Needed, g.Members)
	default:
		e.label = "gang does not fit"
		e.headline = fmt.Sprintf("Its gang needs %d pods at once, and only %d %s", g.Needed, g.Fitting, plural(g.Fitting, "fits", "fit"))
		e.because = fmt.Sprintf("It fits by itself, but its %s needs %d pods at once, and only %d would get a node", group, g.Needed, g.Fitting)
		if g.Obstacle != nil {
			e.because += ". For " + g.Obstacle.Pod.Name + ": " + quoted(StoryOf(g.Obstacle).Headline)
		}
	}
	return e
}

// gangStory is for one of Kubernetes' own gangs, which is the cause itself.
func gangStory(g queue.Gang) Story {
	e := gang(g)
	s := Story{Label: e.label, Headline: e.headline, Obstacle: model.Sentence(e.because)}
	if g.Code != queue.GangUnknown {
		s.Advice = "Act: no pod of the gang gets a node until enough of them can."
	}
	return s
}
