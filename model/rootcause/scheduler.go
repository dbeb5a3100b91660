package rootcause

import (
	"regexp"
	"slices"
	"strings"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

// The codes for a pod that nobody acts on.
const (
	SchedulerDown    model.Code = "scheduler-down"
	NoSuchScheduler  model.Code = "scheduler-not-found"
	GateOwnerFailing model.Code = "gate-owner-down"
)

// Unattended is a pod whose scheduler, or the controller of whose gate, is not doing its job.
type Unattended struct {
	model.Code
	// Name is the scheduler's, or the gate's.
	Name      string
	Component Component
	Pod       *v1.Pod
	// Waited is the pod's age, and Lapsed how long ago the scheduler's lease was renewed, if that is too long.
	Waited, Lapsed time.Duration
	// MeansDefault means that the name looks like a typo for default-scheduler.
	MeansDefault bool
}

// maxUnanswered is how long a pod may have no PodScheduled condition. It is also many times a lease's duration.
const maxUnanswered = time.Minute

var kubeScheduler = signature{"kube-scheduler", regexp.MustCompile(`^(openshift-)?kube-scheduler(-|$)`)}

func (s *search) isUnanswered() bool {
	return model.ConditionOf(s.Pod, v1.PodScheduled).Status == "" && s.age(s.Pod.CreationTimestamp.Time) >= maxUnanswered
}

func (s *search) schedulerDown() model.Cause {
	waited := s.age(s.Pod.CreationTimestamp.Time)
	if s.Pod.Spec.SchedulerName != v1.DefaultSchedulerName || waited < maxUnanswered {
		return nil
	}
	down := Unattended{Code: SchedulerDown, Name: v1.DefaultSchedulerName, Pod: s.Pod, Waited: waited}
	if lease := model.Find[*coordinationv1.Lease](s, metav1.NamespaceSystem, model.SchedulerLease); lease != nil && lease.Spec.RenewTime != nil {
		down.Lapsed = s.age(lease.Spec.RenewTime.Time)
		if down.Lapsed < maxUnanswered { // Some replica leads, whatever the others do.
			return nil
		}
		// A lease can be left from before leader election was turned off. Saved files can be of different moments, and a link that is down delivers no renewals.
		isAnsweredSince := model.ConditionOf(s.Pod, v1.PodScheduled).LastTransitionTime.After(lease.Spec.RenewTime.Time)
		if isAnsweredSince || s.Cluster.Connection.Stale() || s.Cluster.Origin.Source == model.Files && (!s.isUnanswered() || down.Lapsed < diagnose.NodeStartup) {
			down.Lapsed = 0
		}
	}
	if down.Lapsed == 0 && !s.isUnanswered() && s.Outcome != model.Schedulable {
		return nil
	}
	down.Component = s.mayBeHosted(kubeScheduler)
	if down.Lapsed == 0 && !down.Component.IsBroken() {
		return nil
	}
	return down
}

func (s *search) otherSchedulerDown() model.Cause {
	name := s.Pod.Spec.SchedulerName
	// Clouds run these two out of sight.
	if _, is := s.Cause.(diagnose.OtherScheduler); !is || name == "fargate-scheduler" || strings.HasPrefix(name, "gke.io/") || !s.isUnanswered() || s.events() != nil {
		return nil
	}
	found := Unattended{Code: SchedulerDown, Name: name, Pod: s.Pod, Waited: s.age(s.Pod.CreationTimestamp.Time)}
	found.MeansDefault = slices.Contains([]string{"default", "kube-scheduler"}, name) || model.Nearest(name, []string{v1.DefaultSchedulerName}) != ""
	found.Component = s.anywhere(namedAfter("the scheduler "+name, name, "scheduler"))
	switch {
	case !s.newestAnsweredBy(name).Before(s.Pod.CreationTimestamp.Time):
		return nil
	case found.MeansDefault || found.Component.State == Absent:
		found.Code = NoSuchScheduler
		found.Component = Component{Role: found.Component.Role, State: Absent}
	case !found.Component.IsBroken():
		return nil
	}
	return found
}

// newestAnsweredBy is when the youngest pod was created that a scheduler has dealt with.
func (s *search) newestAnsweredBy(scheduler string) time.Time {
	return cached(s.cache, s.Cluster.Generation, "answered by "+scheduler, func() (newest time.Time) {
		for pod := range s.Cluster.Pods() {
			if pod.Spec.SchedulerName == scheduler && model.ConditionOf(pod, v1.PodScheduled).Status != "" && pod.CreationTimestamp.After(newest) {
				newest = pod.CreationTimestamp.Time
			}
		}
		return newest
	})
}

func (s *search) gateOwnerDown() model.Cause {
	for _, gate := range s.Pod.Spec.SchedulingGates {
		domain, _, _ := strings.Cut(gate.Name, "/")
		project, _, _ := strings.Cut(domain, ".")
		owner := s.anywhere(signature{"the controller behind " + gate.Name, regexp.MustCompile(`(^|-)` + regexp.QuoteMeta(project) + `-(controller|manager|operator)`)})
		if owner.IsBroken() && owner.Pod != s.Pod {
			return Unattended{Code: GateOwnerFailing, Name: gate.Name, Component: owner, Pod: s.Pod, Waited: s.age(s.Pod.CreationTimestamp.Time)}
		}
	}
	return nil
}

func (u Unattended) steps() []Step {
	switch {
	case u.MeansDefault:
		return []Step{byHand("take schedulerName out of the spec, if the default scheduler was meant", "recreates the workload's pods",
			"get", model.WorkloadOf(u.Pod).Ref(), "-n", u.Pod.Namespace, "-o", "yaml")}
	case u.Component.State == Unseen:
		return []Step{look("check the control plane, or tell whoever runs it that the scheduler has stopped", "get", "lease", model.SchedulerLease, "-n", metav1.NamespaceSystem, "-o", "yaml")}
	default:
		return u.Component.steps()
	}
}

func (u Unattended) suffices() bool { return u.Code != GateOwnerFailing }
