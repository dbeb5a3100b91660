package queue

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/trim"
)

const kueuePrefix = "kueue.x-k8s.io/"

// kueueObject has the fields that are read of a Workload, a LocalQueue and a ClusterQueue.
type kueueObject struct {
	Spec struct {
		QueueName      string `json:"queueName"`
		Active         *bool  `json:"active"`
		ClusterQueue   string `json:"clusterQueue"`
		ResourceGroups []struct {
			Flavors []struct {
				Name      string `json:"name"`
				Resources []struct {
					Name         v1.ResourceName   `json:"name"`
					NominalQuota resource.Quantity `json:"nominalQuota"`
				} `json:"resources"`
			} `json:"flavors"`
		} `json:"resourceGroups"`
	} `json:"spec"`
	Status struct {
		Conditions []metav1.Condition `json:"conditions"`
		Admission  struct {
			ClusterQueue      string `json:"clusterQueue"`
			PodSetAssignments []struct {
				Flavors       map[v1.ResourceName]string `json:"flavors"`
				ResourceUsage v1.ResourceList            `json:"resourceUsage"`
			} `json:"podSetAssignments"`
		} `json:"admission"`
		AdmissionChecks  []admissionCheck `json:"admissionChecks"`
		PendingWorkloads int              `json:"pendingWorkloads"`
	} `json:"status"`
}

type admissionCheck struct {
	Name    string `json:"name"`
	State   string `json:"state"`
	Message string `json:"message"`
}

func (h *hold) kueue(object model.Object) kueueObject { return decode[kueueObject](h, object) }

func inKueue(in Input, pod *v1.Pod, events []model.Event) *model.Finding {
	isKueues := func(gate v1.PodSchedulingGate) bool { return components.OwnerOfGate(gate.Name) == components.Kueue }
	if !slices.ContainsFunc(pod.Spec.SchedulingGates, isKueues) {
		return nil
	}
	h := &hold{Input: in, system: "Kueue", group: workloadOf(in, pod)}
	cause := h.kueueCause(pod)
	return cmp.Or(h.failure, cause, h.incompleteGroup(pod, events))
}

// HoldingJob is nil for a suspended Job of which Kueue's objects say nothing.
func HoldingJob(in Input, job *batchv1.Job) *model.Finding {
	// Its Workload and its queue are found as those of a pod of it would be.
	pod := &v1.Pod{ObjectMeta: *job.ObjectMeta.DeepCopy()}
	pod.OwnerReferences = []metav1.OwnerReference{{Kind: "Job", Name: job.Name, Controller: new(true)}}
	h := &hold{Input: in, system: "Kueue", group: workloadOf(in, pod), isOfJob: true}
	if h.group == nil && !model.IsQueued(job) {
		return nil
	}
	cause := h.kueueCause(pod)
	return cmp.Or(h.failure, cause)
}

// incompleteGroup is for a group of pods that has no Workload, since Kueue makes none until all of them exist.
func (h *hold) incompleteGroup(pod *v1.Pod, events []model.Event) *model.Finding {
	const label = kueuePrefix + "pod-group-name"
	name := pod.Labels[label]
	needed, _ := strconv.Atoi(pod.Annotations[trim.KueueGroupSize]) // Without it, only an event can tell.
	members := model.Filter(slices.Collect(h.Cluster.Pods()), func(other *v1.Pod) bool { return other.Namespace == pod.Namespace && other.Labels[label] == name })
	said := model.LastEvent(events, func(event model.Event) bool { return event.Reason == "ErrWorkloadCompose" })
	if name == "" || h.group != nil || len(members) >= needed && said == nil {
		return nil
	}
	f := &model.Finding{
		Code: gangIncomplete, Label: "waits for its gang", Headline: "Its group of pods is not complete", NeedsNoSearch: true,
		Because:  fmt.Sprintf("Kueue queues the group %s only when all its pods exist, and it has only %d", name, len(members)),
		Remedies: []model.Remedy{finding.Look("find out why the rest of the group's pods have not been created", "get", "pods", "-n", pod.Namespace, "-l", label+"="+name)},
	}
	if needed > len(members) {
		f.Because += fmt.Sprintf(" of %d", needed)
	}
	if said != nil {
		f.Evidence = []model.Evidence{finding.SeenInEvent(pod, *said)}
	}
	return f
}

func (h *hold) kueueCause(pod *v1.Pod) *model.Finding {
	workload := h.kueue(h.group)
	reserved := ptr.Deref(meta.FindStatusCondition(workload.Status.Conditions, "QuotaReserved"), metav1.Condition{})
	if reserved.Status == metav1.ConditionTrue {
		return cmp.Or(h.awaitingChecks(workload), h.stillGated(pod, workload))
	}
	h.message = reserved.Message
	localQueue := model.ObjectKey{Kind: model.LocalQueues, Namespace: pod.Namespace, Name: cmp.Or(workload.Spec.QueueName, pod.Labels[kueuePrefix+"queue-name"])}
	clusterQueue := model.ObjectKey{Kind: model.ClusterQueues, Name: h.kueue(h.get(localQueue)).Spec.ClusterQueue}
	// The ClusterQueue comes first, since its LocalQueues only repeat what is wrong with it.
	for _, key := range []model.ObjectKey{clusterQueue, localQueue} {
		h.queue = key
		if f := h.whyUnusable(); f != nil {
			return f
		}
	}
	if clusterQueue.Name != "" {
		h.queue = clusterQueue
	}
	switch {
	case h.group == nil:
		return h.cannotRead(model.KueueWorkloads)
	case !ptr.Deref(workload.Spec.Active, true):
		h.queue = model.ObjectKeyOf(h.group)
		return h.inactive()
	case h.message != "":
		return h.readRefusal()
	case h.kueue(h.get(clusterQueue)).Status.PendingWorkloads > 1: // A StrictFIFO queue gives a reason only to its first Workload.
		return h.waitsForTurn(shortage{})
	default:
		return h.cannotRead(model.LocalQueues, model.ClusterQueues)
	}
}

// workloadOf finds the Workload of the pod, of its group of pods, or of its owner. It is nil if there is none.
func workloadOf(in Input, pod *v1.Pod) model.Object {
	for _, label := range []string{"prebuilt-workload-name", "pod-group-name"} {
		if named := in.Get(model.KueueWorkloads, pod.Namespace, pod.Labels[kueuePrefix+label]); named != nil {
			return named
		}
	}
	workloads := in.List(model.KueueWorkloads, pod.Namespace)
	for _, owner := range []model.Workload{model.AsWorkload(pod), model.WorkloadOf(pod)} {
		for _, workload := range workloads {
			isOwner := func(ref metav1.OwnerReference) bool { return ref.Kind == owner.Kind && ref.Name == owner.Name }
			if slices.ContainsFunc(workload.GetOwnerReferences(), isOwner) && !meta.IsStatusConditionTrue(model.ConditionsOf(workload), "Finished") {
				return workload
			}
		}
	}
	return nil
}

// awaitingChecks is for a Workload that has its quota. It is nil if all admission checks are Ready.
func (h *hold) awaitingChecks(workload kueueObject) *model.Finding {
	h.queue = model.ObjectKey{Kind: model.ClusterQueues, Name: workload.Status.Admission.ClusterQueue}
	open := model.Filter(workload.Status.AdmissionChecks, func(check admissionCheck) bool { return check.State != "Ready" })
	if open == nil {
		return nil
	}
	// One check that has failed decides, whatever the others are still doing.
	check := cmp.Or(model.First(open, func(check admissionCheck) bool { return check.State != "Pending" }), open[0])
	h.message = strings.TrimSuffix("the admission check "+check.Name+" is "+check.State+": "+check.Message, ": ")
	if check.State != "Pending" {
		return h.refuses()
	}
	f := h.found(waitsForCheck, "waits for a check", "It has its quota, and waits for an admission check",
		"Kueue has given it quota in "+h.queueName()+", but "+prose.Excerpt(h.message))
	f.Advice, f.Outlook = model.Wait, model.NeedsNoFix("act if the check's controller reports no progress.")
	return f
}

// stillGated is nil unless the Workload was admitted, and the pod made, some minutes ago.
func (h *hold) stillGated(pod *v1.Pod, workload kueueObject) *model.Finding {
	const patience = 2 * time.Minute
	admitted := meta.FindStatusCondition(workload.Status.Conditions, "Admitted")
	if admitted == nil || admitted.Status != metav1.ConditionTrue || h.Now.Sub(admitted.LastTransitionTime.Time) < patience || h.Now.Sub(pod.CreationTimestamp.Time) < patience {
		return nil
	}
	h.message = admitted.Message
	since := "Kueue admitted its Workload " + prose.Span(h.Now.Sub(admitted.LastTransitionTime.Time)) + " ago, but "
	if h.isOfJob {
		return h.found(GateNotLifted, "not resumed", "Kueue has admitted it, but has not resumed it", since+"the Job is still suspended, so its update of the Job likely fails")
	}
	return h.found(GateNotLifted, "gate not lifted", "Kueue has admitted it, but has not lifted its gate", since+"the gate is still there, so its update of the pod likely fails")
}

func (h *hold) refuses() *model.Finding {
	return h.found(refuses, "held by Kueue", "Kueue does not admit it", prose.WithError("Kueue does not admit it to "+h.queueName(), h.message),
		finding.Look("mend what Kueue reports on its Workload", describing(model.ObjectKeyOf(h.group))...))
}

// whyUnusable is nil unless the queue is missing or not active.
func (h *hold) whyUnusable() *model.Finding {
	if h.queue.Name != "" && h.lacksQueue() {
		f := h.missing()
		if namesakes := model.Filter(h.List(h.queue.Kind, ""), func(other model.Object) bool { return other.GetName() == h.queue.Name }); namesakes != nil {
			f.Because += ". There is one of that name only in " + prose.List(model.Map(namesakes, model.Object.GetNamespace), 3)
		}
		return f
	}
	active := meta.FindStatusCondition(h.kueue(h.get(h.queue)).Status.Conditions, "Active")
	if active == nil || active.Status != metav1.ConditionFalse {
		return nil
	}
	h.message = active.Message
	return h.inactive()
}

// Kueue's reasons have been renamed between releases, but these words have stayed.
var (
	quotaInUse    = regexp.MustCompile(`insufficient unused quota (?:in cohort )?for (\S+) in flavor ([\w.-]+)`)
	quotaTooSmall = regexp.MustCompile(`insufficient quota for (\S+) in flavor ([\w.-]+)`)
)

func findShortages(pattern *regexp.Regexp, message string) []shortage {
	return model.Map(pattern.FindAllStringSubmatch(message, -1), func(match []string) shortage {
		return shortage{resource: v1.ResourceName(match[1]), flavor: match[2]}
	})
}

// shortagesIn reads Kueue's message. Waiting helps only if each pod set has a flavor that is large enough in every resource.
func shortagesIn(message string) (inUse, neverEnough []shortage) {
	for podSet := range strings.SplitSeq(message, "couldn't assign flavors to pod set") {
		small := findShortages(quotaTooSmall, podSet)
		used := model.Filter(findShortages(quotaInUse, podSet), func(short shortage) bool {
			return !slices.ContainsFunc(small, func(other shortage) bool { return other.flavor == short.flavor })
		})
		if len(used) == 0 && len(small) > 0 {
			return nil, small
		}
		inUse = append(inUse, used...)
	}
	return inUse, nil
}

func (h *hold) readRefusal() *model.Finding {
	switch inUse, neverEnough := shortagesIn(h.message); {
	case inUse != nil:
		return h.waitsForTurn(h.addHolders(h.addQuota(inUse[0])))
	case neverEnough != nil:
		return h.tooSmall(h.addQuota(neverEnough[0]))
	case strings.Contains(h.message, h.queue.Name+" doesn't exist") && h.get(h.queue) == nil:
		return h.missing()
	case components.KueueTurn.In(h.message):
		return h.waitsForTurn(shortage{})
	default:
		return h.refuses()
	}
}

func (h *hold) addQuota(s shortage) shortage {
	for _, group := range h.kueue(h.Get(model.ClusterQueues, "", h.queue.Name)).Spec.ResourceGroups {
		for _, flavor := range group.Flavors {
			for _, quota := range flavor.Resources {
				if flavor.Name == s.flavor && quota.Name == s.resource {
					s.quota = model.AmountsIn(v1.ResourceList{s.resource: quota.NominalQuota})[s.resource]
				}
			}
		}
	}
	return s
}

// addHolders puts the largest first.
func (h *hold) addHolders(s shortage) shortage {
	for _, object := range h.List(model.KueueWorkloads, "") {
		if textOf(object, "status", "admission", "clusterQueue") != h.queue.Name {
			continue
		}
		status, own := h.kueue(object).Status, holder{Object: object}
		for _, assignment := range status.Admission.PodSetAssignments {
			if assignment.Flavors[s.resource] == s.flavor {
				own.amount += model.AmountsIn(assignment.ResourceUsage)[s.resource]
			}
		}
		if own.amount > 0 && !meta.IsStatusConditionTrue(status.Conditions, "Finished") {
			s.holders = append(s.holders, own)
		}
	}
	slices.SortStableFunc(s.holders, func(a, b holder) int { return cmp.Compare(b.amount, a.amount) })
	return s
}
