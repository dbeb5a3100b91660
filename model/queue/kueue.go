package queue

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
)

const kueuePrefix = "kueue.x-k8s.io/"

// HasKueueGate reports whether Kueue holds a pod. To remove such a gate would take quota that the pod was not given.
func HasKueueGate(spec *v1.PodSpec) bool {
	return slices.ContainsFunc(spec.SchedulingGates, func(gate v1.PodSchedulingGate) bool { return strings.HasPrefix(gate.Name, kueuePrefix) })
}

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

// InKueue is nil for a pod that Kueue does not hold, or of which its objects say nothing.
func InKueue(in Input, pod *v1.Pod) *Hold {
	if !HasKueueGate(&pod.Spec) {
		return nil
	}
	r := &reader{Input: in, system: Kueue}
	hold := kueueHold(r, pod)
	return cmp.Or(r.failure, hold)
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
		return in.unreadable(Kueue, model.KueueWorkloads)
	case workload.Spec.Active != nil && !*workload.Spec.Active:
		hold.Code = Inactive
		hold.Queue = model.ObjectKeyOf(hold.Group)
	case hold.Message != "":
		hold.readRefusal(in)
	case in.kueue(in.Get(clusterQueue.Kind, "", clusterQueue.Name)).Status.PendingWorkloads > 1: // A StrictFIFO queue gives a reason only to its first Workload.
		hold.Code = WaitsForTurn
	default:
		return in.unreadable(Kueue, model.LocalQueues, model.ClusterQueues)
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
	for _, owner := range []model.Workload{model.RefOf(pod), model.WorkloadOf(pod)} {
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
	h.Code = WaitsForCheck
	// One check that has failed decides, whatever the others are still doing.
	if i := slices.IndexFunc(open, func(check admissionCheck) bool { return check.State != "Pending" }); i >= 0 {
		check = open[i]
		h.Code = Refuses
	}
	h.Message = strings.TrimSuffix("the admission check "+check.Name+" is "+check.State+": "+check.Message, ": ")
	return h
}

// blameIfUnusable reports whether a queue is missing or not active, and if so makes it the reason for the hold.
func (h *Hold) blameIfUnusable(in *reader, key model.ObjectKey) bool {
	h.Queue = key
	if in.lacks(key) {
		h.Code = Missing
		for _, other := range in.List(key.Kind, "") {
			if other.GetName() == key.Name {
				h.Elsewhere = append(h.Elsewhere, other.GetNamespace())
			}
		}
		return true
	}
	active := meta.FindStatusCondition(in.kueue(in.Get(key.Kind, key.Namespace, key.Name)).Status.Conditions, "Active")
	if active != nil && active.Status == metav1.ConditionFalse {
		h.Code, h.Message = Inactive, active.Message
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
func shortagesIn(message string) (inUse, tooSmall []shortage) {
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
	inUse, tooSmall := shortagesIn(h.Message)
	switch {
	case inUse != nil:
		h.Code = WaitsForTurn
		h.Resource = inUse[0].resource
		h.Flavor = inUse[0].flavor
	case tooSmall != nil:
		h.Code = TooSmall
		h.Resource = tooSmall[0].resource
		h.Flavor = tooSmall[0].flavor
	case strings.Contains(h.Message, h.Queue.Name+" doesn't exist") && in.Get(h.Queue.Kind, h.Queue.Namespace, h.Queue.Name) == nil:
		h.Code = Missing
		return
	case strings.Contains(h.Message, "Pending the preemption"), strings.HasPrefix(h.Message, "Preempted"):
		h.Code = WaitsForTurn
		return
	default:
		h.Code = Refuses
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
	if h.Code == WaitsForTurn {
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
