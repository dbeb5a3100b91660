package queue

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/finding"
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

// kueueAdmission has the field that says which ClusterQueue a Workload has quota in.
type kueueAdmission struct {
	Status struct {
		Admission struct {
			ClusterQueue string `json:"clusterQueue"`
		} `json:"admission"`
	} `json:"status"`
}

func (in *reader) kueue(object model.Object) kueueObject { return decode[kueueObject](in, object) }

func inKueue(in Input, pod *v1.Pod, events []model.Event) *model.Finding {
	if !hasKueueGate(pod) {
		return nil
	}
	r := &reader{Input: in, system: Kueue}
	hold := kueueHold(r, pod)
	return cmp.Or(cmp.Or(r.failure, hold).asFinding(), incompleteGroup(in, pod, events))
}

// incompleteGroup is for a group of pods that has no Workload, since Kueue makes none until all of them exist.
func incompleteGroup(in Input, pod *v1.Pod, events []model.Event) *model.Finding {
	const label = kueuePrefix + "pod-group-name"
	name := pod.Labels[label]
	needed, _ := strconv.Atoi(pod.Annotations[trim.KueueGroupSize]) // Without it, only an event can tell.
	members := model.Filter(slices.Collect(in.Cluster.Pods()), func(other *v1.Pod) bool { return other.Namespace == pod.Namespace && other.Labels[label] == name })
	said := model.LastEvent(events, func(event model.Event) bool { return event.Reason == "ErrWorkloadCompose" })
	if name == "" || workloadOf(in, pod) != nil || len(members) >= needed && said == nil {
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

func kueueHold(in *reader, pod *v1.Pod) *Hold {
	hold := &Hold{System: Kueue, Group: workloadOf(in.Input, pod)}
	workload := in.kueue(hold.Group)
	if meta.IsStatusConditionTrue(workload.Status.Conditions, "QuotaReserved") {
		return hold.awaitingChecks(workload)
	}
	localQueue := model.ObjectKey{Kind: model.LocalQueues, Namespace: pod.Namespace, Name: cmp.Or(workload.Spec.QueueName, pod.Labels[kueuePrefix+"queue-name"])}
	clusterQueue := model.ObjectKey{Kind: model.ClusterQueues, Name: in.kueue(in.Get(localQueue.Kind, localQueue.Namespace, localQueue.Name)).Spec.ClusterQueue}
	if reserved := meta.FindStatusCondition(workload.Status.Conditions, "QuotaReserved"); reserved != nil {
		hold.Message = reserved.Message
	}
	// The ClusterQueue comes first, since its LocalQueues only repeat what is wrong with it.
	for _, key := range []model.ObjectKey{clusterQueue, localQueue} {
		if key.Name != "" && hold.blameIfUnusable(in, key) {
			return hold
		}
	}
	hold.Queue = localQueue
	if clusterQueue.Name != "" {
		hold.Queue = clusterQueue
	}
	switch {
	case hold.Group == nil:
		return in.cannotRead(Kueue, model.KueueWorkloads)
	case workload.Spec.Active != nil && !*workload.Spec.Active:
		hold.Code = inactive
		hold.Queue = model.ObjectKeyOf(hold.Group)
	case hold.Message != "":
		hold.readRefusal(in)
	case in.kueue(in.Get(clusterQueue.Kind, "", clusterQueue.Name)).Status.PendingWorkloads > 1: // A StrictFIFO queue gives a reason only to its first Workload.
		hold.Code = waitsForTurn
	default:
		return in.cannotRead(Kueue, model.LocalQueues, model.ClusterQueues)
	}
	return hold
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
func (h *Hold) awaitingChecks(workload kueueObject) *Hold {
	h.Queue = model.ObjectKey{Kind: model.ClusterQueues, Name: workload.Status.Admission.ClusterQueue}
	open := model.Filter(workload.Status.AdmissionChecks, func(check admissionCheck) bool { return check.State != "Ready" })
	if open == nil {
		return nil
	}
	check := open[0]
	h.Code = waitsForCheck
	// One check that has failed decides, whatever the others are still doing.
	if i := slices.IndexFunc(open, func(check admissionCheck) bool { return check.State != "Pending" }); i >= 0 {
		check = open[i]
		h.Code = refuses
	}
	h.Message = strings.TrimSuffix("the admission check "+check.Name+" is "+check.State+": "+check.Message, ": ")
	return h
}

// blameIfUnusable reports whether a queue is missing or not active, and if so makes it the reason for the hold.
func (h *Hold) blameIfUnusable(in *reader, key model.ObjectKey) bool {
	h.Queue = key
	if in.lacks(key) {
		h.Code = missing
		for _, other := range in.List(key.Kind, "") {
			if other.GetName() == key.Name {
				h.Elsewhere = append(h.Elsewhere, other.GetNamespace())
			}
		}
		return true
	}
	active := meta.FindStatusCondition(in.kueue(in.Get(key.Kind, key.Namespace, key.Name)).Status.Conditions, "Active")
	if active != nil && active.Status == metav1.ConditionFalse {
		h.Code, h.Message = inactive, active.Message
	}
	return h.Code != ""
}

// Kueue's reasons have been renamed between releases, but these words have stayed.
var (
	quotaInUse    = regexp.MustCompile(`insufficient unused quota (?:in cohort )?for (\S+) in flavor ([\w.-]+)`)
	quotaTooSmall = regexp.MustCompile(`insufficient quota for (\S+) in flavor ([\w.-]+)`)
)

// shortage is a resource of which one flavor has too little quota.
type shortage struct {
	resource v1.ResourceName
	flavor   string
}

func findShortages(pattern *regexp.Regexp, message string) []shortage {
	return model.Map(pattern.FindAllStringSubmatch(message, -1), func(match []string) shortage { return shortage{v1.ResourceName(match[1]), match[2]} })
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

func (h *Hold) readRefusal(in *reader) {
	inUse, neverEnough := shortagesIn(h.Message)
	switch {
	case inUse != nil:
		h.Code = waitsForTurn
		h.Resource = inUse[0].resource
		h.Flavor = inUse[0].flavor
	case neverEnough != nil:
		h.Code = tooSmall
		h.Resource = neverEnough[0].resource
		h.Flavor = neverEnough[0].flavor
	case strings.Contains(h.Message, h.Queue.Name+" doesn't exist") && in.Get(h.Queue.Kind, h.Queue.Namespace, h.Queue.Name) == nil:
		h.Code = missing
		return
	case components.KueueTurn.In(h.Message):
		h.Code = waitsForTurn
		return
	default:
		h.Code = refuses
		return
	}
	for _, group := range in.kueue(in.Get(model.ClusterQueues, "", h.Queue.Name)).Spec.ResourceGroups {
		for _, flavor := range group.Flavors {
			for _, quota := range flavor.Resources {
				if flavor.Name == h.Flavor && quota.Name == h.Resource {
					h.Quota = model.AmountsIn(v1.ResourceList{h.Resource: quota.NominalQuota})[h.Resource]
				}
			}
		}
	}
	if h.Code == waitsForTurn {
		h.findKueueHolders(in)
	}
}

func (h *Hold) findKueueHolders(in *reader) {
	for _, object := range in.List(model.KueueWorkloads, "") {
		if decode[kueueAdmission](in, object).Status.Admission.ClusterQueue != h.Queue.Name {
			continue
		}
		status, holder := in.kueue(object).Status, Holder{Object: object}
		for _, assignment := range status.Admission.PodSetAssignments {
			if assignment.Flavors[h.Resource] == h.Flavor {
				holder.Amount += model.AmountsIn(assignment.ResourceUsage)[h.Resource]
			}
		}
		if holder.Amount > 0 && !meta.IsStatusConditionTrue(status.Conditions, "Finished") {
			h.Holders = append(h.Holders, holder)
		}
	}
	slices.SortStableFunc(h.Holders, func(a, b Holder) int { return cmp.Compare(b.Amount, a.Amount) })
}

// hasKueueGate reports whether Kueue holds a pod.
func hasKueueGate(pod *v1.Pod) bool {
	return slices.ContainsFunc(pod.Spec.SchedulingGates, func(gate v1.PodSchedulingGate) bool { return components.OwnerOfGate(gate.Name) == components.Kueue })
}
