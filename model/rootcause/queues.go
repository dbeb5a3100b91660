package rootcause

import (
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/queue"
)

// Queued is a pod that Kueue or Volcano has not let in.
type Queued struct{ queue.Hold }

// QueuedGang is a pod that waits for the rest of its gang.
type QueuedGang struct{ queue.Gang }

func (s *search) queueInput() queue.Input {
	return queue.Input{Objects: s.Sandbox, Cluster: s.Cluster, Now: s.Now()}
}

func (s *search) inKueue() model.Cause {
	if hold := queue.InKueue(s.queueInput(), s.Pod); hold != nil {
		return Queued{*hold}
	}
	return nil
}

func (s *search) inVolcano() model.Cause {
	switch cause := queue.InVolcano(s.queueInput(), s.Pod).(type) {
	case queue.Hold:
		return Queued{cause}
	case queue.Gang:
		return QueuedGang{cause}
	default:
		return nil
	}
}

// describing is the words of the kubectl command that describes one object of a queue. They have its API group, since other projects use the same names.
func describing(key model.ObjectKey) []string {
	words := []string{"describe", key.Kind.Resource().GroupResource().String(), key.Name}
	if key.Namespace != "" {
		words = append(words, "-n", key.Namespace)
	}
	return words
}

func (q Queued) steps() []Step {
	name := "the " + q.Queue.Kind.Type().Kind + " " + q.Queue.Name
	all := []string{"get", q.Queue.Kind.Resource().GroupResource().String(), "-A"}
	switch q.Code {
	case queue.Missing:
		if q.Queue.Namespace != "" {
			name += " in " + q.Queue.Namespace
		}
		return []Step{byHand("create "+name+", or name a queue that exists", "lets it use that queue's quota", all...)}
	case queue.Inactive:
		return []Step{look("find out who stopped "+name+", or mend what it reports", describing(q.Queue)...)}
	case queue.TooSmall:
		return []Step{byHand("have the "+string(q.Resource)+" quota of "+name+" raised, or use a larger queue", "is for the queue's owner to decide", describing(q.Queue)...)}
	case queue.HeldByLeftovers:
		return q.deleteLeftovers()
	case queue.Unreadable:
		return []Step{look("see what "+q.System+" says of it", all...)}
	default:
		return []Step{look("mend what "+q.System+" reports on its "+model.RefOf(q.Group).Kind, describing(model.ObjectKeyOf(q.Group))...)}
	}
}

func (q Queued) deleteLeftovers() (steps []Step) {
	// Whatever owns a PodGroup may yet make its pods, or make the group again.
	if i := slices.IndexFunc(q.Holders, func(h queue.Holder) bool { return len(h.Object.GetOwnerReferences()) > 0 }); i >= 0 {
		group := q.Holders[i].Object
		return []Step{look("find out why the "+group.GetOwnerReferences()[0].Kind+" that owns "+group.GetName()+" makes no pods, and end it if it is done", describing(model.ObjectKeyOf(group))...)}
	}
	for _, holders := range model.GroupBy(q.Holders, func(h queue.Holder) string { return h.Object.GetNamespace() }) {
		names := model.Map(holders, func(h queue.Holder) string { return h.Object.GetName() })
		steps = append(steps, Step{
			Summary: "delete the leftover " + model.List(names, 3), Cost: "stops nothing, since those PodGroups have no pods and no owner",
			Kubectl: slices.Concat([]string{"delete", model.VolcanoPodGroups.String()}, names, []string{"-n", holders[0].Object.GetNamespace()}),
		})
	}
	return steps
}

func (Queued) suffices() bool { return true }

func (g QueuedGang) steps() []Step {
	switch {
	case g.Code == queue.GangDoesNotFit:
		return []Step{byHand("make room for "+model.Count(g.Needed-g.Fitting, "more pod")+" of the gang, or add nodes", addsToTheBill, describing(g.Group)...)}
	case g.Needed == 0:
		return []Step{look("create the PodGroup "+g.Group.Name+", or correct its name in the pod", "get", g.Group.Kind.String(), "-n", g.Group.Namespace)}
	default:
		return []Step{look("find out why the rest of the gang's pods have not been created", "get", "events", "-n", g.Group.Namespace, "--field-selector", "reason=FailedCreate")}
	}
}

func (QueuedGang) suffices() bool { return true }
