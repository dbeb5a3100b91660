// Package queue follows a pod to the queue or the gang that holds it back: Kueue's, Volcano's, or Kubernetes' own.
//
// Nothing here is replayed. Each answer rests on what the queue's controller has written on its objects.
package queue

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

var (
	missing         = finding.Declare(finding.AutoscalersAndQueues, "queue-missing", "its queue does not exist")
	inactive        = finding.Declare(finding.AutoscalersAndQueues, "queue-inactive", "its queue, or its Workload, is stopped")
	tooSmall        = finding.Declare(finding.AutoscalersAndQueues, "queue-too-small", "it needs more than the queue's whole quota")
	refuses         = finding.Declare(finding.AutoscalersAndQueues, "queue-refuses", "Kueue gives another reason")
	heldByLeftovers = finding.Declare(finding.AutoscalersAndQueues, "queue-held-by-leftovers", "Volcano PodGroups that have long had no pods reserve the queue")
	waitsForTurn    = finding.Declare(finding.AutoscalersAndQueues, "waits-in-queue", "others have the quota, or are ahead of it")
	waitsForCheck   = finding.Declare(finding.AutoscalersAndQueues, "waits-for-admission-check", "it has its quota, and a check is pending")
	unreadable      = finding.Declare(finding.AutoscalersAndQueues, "queue-unreadable", "the queue's objects could not be read")
)

// Holding is nil for a pod that no queue holds, or of which its objects say nothing. events are the pod's own.
func Holding(in Input, pod *v1.Pod, events []model.Event) *model.Finding {
	return cmp.Or(inKueue(in, pod, events), inVolcano(in, pod))
}

// The systems, by the names that people know.
const (
	Kueue   = "Kueue"
	Volcano = "Volcano"
)

// Hold is a pod that a queue has not let in.
type Hold struct {
	Code   model.Code
	System string
	// Group is the pod's Workload or PodGroup. It may be nil.
	Group model.Object
	// Queue is the object to blame, which need not exist.
	Queue model.ObjectKey
	// Elsewhere has the namespaces that have a queue of the missing one's name.
	Elsewhere []string
	// Message is the controller's own, or for unreadable the problem. It may be empty.
	Message string
	// Resource is the one that is short, and Flavor Kueue's flavor of it. Quota is 0 if it is not known.
	Resource v1.ResourceName
	Flavor   string
	Quota    int64
	// Holders have some of the resource, the largest first. Needed is what the pod's group asks of it, or 0.
	Holders []Holder
	Needed  int64
	// Taken is what they have together, where that is more than their own objects show.
	Taken int64
}

// Holder is a Workload or a PodGroup that has some of a queue's quota.
type Holder struct {
	Object model.Object
	Amount int64
}

// Input is the cluster that a question is about.
type Input struct {
	model.Objects
	Cluster *model.Cluster
	Now     time.Time
}

// cannotRead is nil unless rights or an error keep one of the kinds from whynode.
func (in Input) cannotRead(system string, kinds ...model.Kind) *Hold {
	for _, kind := range kinds {
		if access := in.Cluster.Access; access.Withholds(kind) || access[kind].State == model.NotSaved {
			return &Hold{Code: unreadable, System: system, Queue: model.ObjectKey{Kind: kind}, Message: access.Problem(kind)}
		}
	}
	return nil
}

// lacks reports whether an object is known not to exist.
func (in Input) lacks(key model.ObjectKey) bool {
	return in.Cluster.Access.Covers(key.Kind, key.Namespace) && in.Get(key.Kind, key.Namespace, key.Name) == nil
}

// reader decodes the objects of one system for one answer.
type reader struct {
	Input
	system string
	// failure is about the first object that could not be decoded, or nil. It replaces the answer, which may rest on that object.
	failure *Hold
}

// decode gives the zero value for nil.
func decode[Fields any](r *reader, object model.Object) (fields Fields) {
	if object == nil {
		return fields
	}
	fields, err := model.Decode[Fields](object)
	if err != nil && r.failure == nil {
		problem := fmt.Sprintf("whynode cannot read the %s %s: %v", model.RefOf(object).Kind, object.GetName(), err)
		r.failure = &Hold{Code: unreadable, System: r.system, Queue: model.ObjectKeyOf(object), Message: problem}
	}
	return fields
}

// asFinding words the hold. It is nil for a nil one.
func (h *Hold) asFinding() *model.Finding {
	if h == nil {
		return nil
	}
	name, held := h.Queue.Kind.Type().Kind+" "+h.Queue.Name, h.System+" holds it, since "
	quota := strings.TrimSuffix(string(h.Resource)+" in flavor "+h.Flavor, " in flavor ")
	all := []string{"get", h.Queue.Kind.Resource().GroupResource().String(), "-A"}
	f := &model.Finding{Code: h.Code, Label: "held by " + h.System, NeedsNoSearch: true}
	if h.Group != nil && h.Message != "" {
		f.Evidence = []model.Evidence{finding.Seen(h.Group, "%s", prose.Excerpt(h.Message))}
	}
	if h.Quota > 0 {
		f.Evidence = append(f.Evidence, finding.SeenIn(strings.ToLower(h.Queue.Kind.Type().Kind)+"/"+h.Queue.Name, "its quota is "+model.FormatAmount(h.Resource, h.Quota)+" "+quota))
	}
	switch h.Code {
	case missing:
		where := strings.TrimSuffix(" in "+h.Queue.Namespace, " in ")
		f.Label, f.Headline = "queue missing", "Its "+name+" does not exist"
		f.Because = held + "its " + name + " does not exist" + where
		if h.Elsewhere != nil {
			f.Because += ". There is one of that name only in " + prose.List(h.Elsewhere, 3)
		}
		f.Remedies = []model.Remedy{finding.ByHand("create the "+name+where+", or name a queue that exists", "lets it use that queue's quota", all...)}
	case inactive:
		f.Label, f.Headline = "queue not active", "Its "+name+" is not active"
		f.Because = prose.WithError(held+"its "+name+" is not active", h.Message)
		f.Remedies = []model.Remedy{finding.Look("find out who stopped the "+name+", or mend what it reports", describing(h.Queue)...)}
	case tooSmall:
		f.Label, f.Headline = "queue too small", "It needs more "+string(h.Resource)+" than "+name+" can ever give"
		f.Because = prose.WithError(held+"it needs more "+quota+" than "+name+" has, even when empty", h.Message)
		f.Remedies = []model.Remedy{finding.ByHand("have the "+string(h.Resource)+" quota of the "+name+" raised, or use a larger queue", "is for the queue's owner to decide", describing(h.Queue)...)}
	case heldByLeftovers:
		f.Label, f.Headline = "queue held by leftovers", "Leftover PodGroups reserve the "+quota+" of "+name
		f.Because = fmt.Sprintf("%s%s lacks the %s that it needs. %s, with no pods", held, name, model.AmountWithName(h.Resource, h.Needed), prose.Capitalize(h.holders("leftover PodGroup", "reserve")))
		f.Remedies = h.deleteLeftovers()
	case refuses:
		f.Headline = h.System + " does not admit it"
		f.Because = prose.WithError(f.Headline+" to "+name, h.Message)
		f.Remedies = []model.Remedy{finding.Look("mend what "+h.System+" reports on its "+model.RefOf(h.Group).Kind, describing(model.ObjectKeyOf(h.Group))...)}
	case waitsForCheck:
		f.Label, f.Headline = "waits for a check", "It has its quota, and waits for an admission check"
		f.Because = "Kueue has given it quota in " + name + ", but " + prose.Excerpt(h.Message)
		f.Advice, f.Outlook = model.Wait, "Wait, no fix is needed: act if the check's controller reports no progress."
	case waitsForTurn:
		f.Label, f.Headline = "waits in a queue", "It waits its turn in "+name
		f.Because = prose.WithError(held+"others are ahead of it in "+name, h.Message)
		if h.Resource != "" {
			f.Headline = "It waits its turn for " + string(h.Resource) + " in " + name
			f.Because = held + name + " has too little " + quota + " left"
		}
		if len(h.Holders) > 0 {
			f.Because += ". " + prose.Capitalize(h.holders(model.RefOf(h.Holders[0].Object).Kind, "hold"))
		}
		f.Advice, f.Outlook = model.Wait, "Wait, no fix is needed: it is let in as the others finish; act if they are not meant to."
	case unreadable:
		f.Headline = h.System + " holds it, and its objects cannot be read"
		f.Because = h.System + " would say why it holds the pod, but " + h.Message
		f.Outlook, f.Continues = "Whether to wait or to act is not known.", true
		f.Remedies = []model.Remedy{finding.Look("see what "+h.System+" says of it", all...)}
	}
	return f
}

// holders is such as "2 Workloads (a and b) hold 18 of its 20 cpu".
func (h *Hold) holders(noun, verb string) string {
	var total int64
	for _, holder := range h.Holders {
		total += holder.Amount
	}
	total = max(total, h.Taken)
	names := model.Map(h.Holders, func(holder Holder) string { return finding.Name(holder.Object) })
	amount := model.AmountWithName(h.Resource, total)
	if h.Quota >= total {
		amount = model.FormatAmount(h.Resource, total) + " of its " + model.AmountWithName(h.Resource, h.Quota)
	}
	return fmt.Sprintf("%s (%s) %s %s", prose.Count(len(names), noun), prose.List(names, 3), prose.Plural(len(names), verb+"s", verb), amount)
}

// describing is the words of the kubectl command that describes one object of a queue. They have its API group, since other projects use the same names.
func describing(key model.ObjectKey) []string {
	words := []string{"describe", key.Kind.Resource().GroupResource().String(), key.Name}
	if key.Namespace != "" {
		words = append(words, "-n", key.Namespace)
	}
	return words
}

func (h *Hold) deleteLeftovers() (remedies []model.Remedy) {
	// Whatever owns a PodGroup may yet make its pods, or make the group again.
	if i := slices.IndexFunc(h.Holders, func(holder Holder) bool { return len(holder.Object.GetOwnerReferences()) > 0 }); i >= 0 {
		group := h.Holders[i].Object
		return []model.Remedy{finding.Look("find out why the "+group.GetOwnerReferences()[0].Kind+" that owns "+group.GetName()+" makes no pods, and end it if it is done", describing(model.ObjectKeyOf(group))...)}
	}
	for _, holders := range model.GroupBy(h.Holders, func(holder Holder) string { return holder.Object.GetNamespace() }) {
		names := model.Map(holders, func(holder Holder) string { return holder.Object.GetName() })
		remedies = append(remedies, model.Remedy{
			Summary: "delete the leftover " + prose.List(names, 3), Cost: "stops nothing, since those PodGroups have no pods and no owner",
			Kubectl: slices.Concat([]string{"delete", model.VolcanoPodGroups.String()}, names, []string{"-n", holders[0].Object.GetNamespace()}),
		})
	}
	return remedies
}
