// Package queue follows a pod to the queue or the gang that holds it back: Kueue's, Volcano's, or Kubernetes' own.
//
// Nothing here is replayed. Each answer rests on what the queue's controller has written on its objects.
package queue

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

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
	// GateNotLifted leaves it to the caller to say how Kueue itself is doing.
	GateNotLifted = finding.Declare(finding.AutoscalersAndQueues, "gate-not-lifted", "Kueue has admitted its Workload, and has not taken the gate off or resumed the Job")
	unreadable    = finding.Declare(finding.AutoscalersAndQueues, "queue-unreadable", "the queue's objects could not be read")
)

// Holding is nil for a pod that no queue holds, or of which its objects say nothing. events are the pod's own.
func Holding(in Input, pod *v1.Pod, events []model.Event) *model.Finding {
	return cmp.Or(inKueue(in, pod, events), inVolcano(in, pod))
}

// Input is the cluster that a question is about.
type Input struct {
	model.Objects
	Cluster *model.Cluster
	Now     time.Time
}

// hold is one system's hold on a pod. It reads the system's objects, and words each reason that they give.
type hold struct {
	Input
	system string
	// isOfJob means that it holds a Job suspended, and not a pod.
	isOfJob bool
	// group is the pod's Workload or PodGroup, or nil. queue is the object to blame, which need not exist.
	group model.Object
	queue model.ObjectKey
	// message is the controller's own. It may be empty.
	message string
	// failure is about the first object that could not be decoded, or nil. It replaces the answer, which may rest on that object.
	failure *model.Finding
}

// decode gives the zero value for nil.
func decode[Fields any](h *hold, object model.Object) (fields Fields) {
	if object == nil {
		return fields
	}
	fields, err := model.Decode[Fields](object)
	if err != nil && h.failure == nil {
		problem := fmt.Sprintf("whynode cannot read the %s %s: %v", model.RefOf(object).Kind, object.GetName(), err)
		h.failure = h.unreadable(model.ObjectKeyOf(object).Kind, problem)
	}
	return fields
}

// textOf reads one field, so that a fault elsewhere in another queue's objects does not matter. It is empty if that is no string.
func textOf(object model.Object, path ...string) string {
	text, _, _ := unstructured.NestedString(object.(*unstructured.Unstructured).Object, path...)
	return text
}

func (h *hold) get(key model.ObjectKey) model.Object { return h.Get(key.Kind, key.Namespace, key.Name) }

// lacksQueue reports whether the queue is known not to exist.
func (h *hold) lacksQueue() bool {
	return h.Cluster.Access.Covers(h.queue.Kind, h.queue.Namespace) && h.get(h.queue) == nil
}

func (h *hold) queueName() string { return h.queue.Kind.Type().Kind + " " + h.queue.Name }

func (h *hold) since(reason string) string { return h.system + " holds it, since " + reason }

func (h *hold) found(code model.Code, label, headline, because string, remedies ...model.Remedy) *model.Finding {
	f := &model.Finding{Code: code, Label: label, Headline: headline, Because: because, Remedies: remedies, NeedsNoSearch: true}
	if h.group != nil && h.message != "" {
		f.Evidence = []model.Evidence{finding.Seen(h.group, "%s", prose.Excerpt(h.message))}
	}
	return f
}

// cannotRead is nil unless rights or an error keep one of the kinds from whynode.
func (h *hold) cannotRead(kinds ...model.Kind) *model.Finding {
	for _, kind := range kinds {
		if access := h.Cluster.Access; access.Withholds(kind) || access[kind].State == model.NotSaved {
			return h.unreadable(kind, access.Problem(kind))
		}
	}
	return nil
}

func (h *hold) unreadable(kind model.Kind, problem string) *model.Finding {
	return &model.Finding{
		Code: unreadable, Label: "held by " + h.system, Headline: h.system + " holds it, and its objects cannot be read", NeedsNoSearch: true,
		Because: h.system + " would say why it holds the pod, but " + problem, Outlook: model.Outlook{Words: "Whether to wait or to act is not known."}, Continues: true,
		Remedies: []model.Remedy{finding.Look("see what "+h.system+" says of it", listing(kind)...)},
	}
}

func (h *hold) missing() *model.Finding {
	name, where := h.queueName(), strings.TrimSuffix(" in "+h.queue.Namespace, " in ")
	return h.found(missing, "queue missing", "Its "+name+" does not exist", h.since("its "+name+" does not exist"+where),
		finding.Run("create the "+name+where+", or name a queue that exists", "lets it use that queue's quota", listing(h.queue.Kind)...))
}

func (h *hold) inactive() *model.Finding {
	name := h.queueName()
	return h.found(inactive, "queue not active", "Its "+name+" is not active", prose.WithError(h.since("its "+name+" is not active"), h.message),
		finding.Look("find out who stopped the "+name+", or mend what it reports", describing(h.queue)...))
}

// shortage is a resource of which a queue has too little. Only Kueue has flavors, and quota is 0 if it is not known.
type shortage struct {
	resource v1.ResourceName
	flavor   string
	quota    int64
	// holders have some of it. taken is what they have together, where that is more than their own objects show.
	holders []holder
	taken   int64
}

// holder is a Workload or a PodGroup that has some of a queue's quota.
type holder struct {
	model.Object
	amount int64
}

func (s shortage) String() string {
	return strings.TrimSuffix(string(s.resource)+" in flavor "+s.flavor, " in flavor ")
}

// whoHasIt is such as "2 Workloads (a and b) hold 18 of its 20 cpu".
func (s shortage) whoHasIt(noun, verb string) string {
	var total int64
	for _, holder := range s.holders {
		total += holder.amount
	}
	total = max(total, s.taken)
	names := model.Map(s.holders, func(holder holder) string { return finding.Name(holder.Object) })
	amount := model.AmountWithName(s.resource, total)
	if s.quota >= total {
		amount = model.FormatAmount(s.resource, total) + " of its " + model.AmountWithName(s.resource, s.quota)
	}
	return fmt.Sprintf("%s (%s) %s %s", prose.Count(len(names), noun), prose.List(names, 3), prose.Plural(len(names), verb+"s", verb), amount)
}

func (h *hold) withQuota(s shortage, f *model.Finding) *model.Finding {
	if s.quota > 0 {
		queue := strings.ToLower(h.queue.Kind.Type().Kind) + "/" + h.queue.Name
		f.Evidence = append(f.Evidence, finding.SeenIn(queue, "its quota is "+model.FormatAmount(s.resource, s.quota)+" "+s.String()))
	}
	return f
}

func (h *hold) tooSmall(s shortage) *model.Finding {
	name, resource := h.queueName(), string(s.resource)
	return h.withQuota(s, h.found(tooSmall, "queue too small", "It needs more "+resource+" than "+name+" can ever give",
		prose.WithError(h.since("it needs more "+s.String()+" than "+name+" has, even when empty"), h.message),
		finding.Run("have the "+resource+" quota of the "+name+" raised, or use a larger queue", "is for the queue's owner to decide", describing(h.queue)...)))
}

// waitsForTurn takes the zero value where no resource is known to be short.
func (h *hold) waitsForTurn(s shortage) *model.Finding {
	name := h.queueName()
	f := h.found(waitsForTurn, "waits in a queue", "It waits its turn in "+name, prose.WithError(h.since("others are ahead of it in "+name), h.message))
	if s.resource != "" {
		f.Headline = "It waits its turn for " + string(s.resource) + " in " + name
		f.Because = h.since(name + " has too little " + s.String() + " left")
	}
	if s.holders != nil {
		f.Because += ". " + s.whoHasIt(model.RefOf(s.holders[0].Object).Kind, "hold")
	}
	f.Advice, f.Outlook = model.Wait, model.NeedsNoFix("it is let in as the others finish; act if they are not meant to.")
	return h.withQuota(s, f)
}

func listing(kind model.Kind) []string {
	return []string{"get", kind.Resource().GroupResource().String(), "-A"}
}

// describing is the words of the kubectl command that describes one object of a queue. They have its API group, since other projects use the same names.
func describing(key model.ObjectKey) []string {
	words := []string{"describe", key.Kind.Resource().GroupResource().String(), key.Name}
	if key.Namespace != "" {
		words = append(words, "-n", key.Namespace)
	}
	return words
}
