package model

import (
	"cmp"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// RestartAnnotation is what `kubectl rollout restart` puts on a template.
const RestartAnnotation = "kubectl.kubernetes.io/restartedAt"

// Rollout is how far a Deployment, StatefulSet or DaemonSet has got with its newest template.
type Rollout struct {
	Workload Workload
	State    RolloutState
	// Cause is sentences on what a rollout that is not complete waits for.
	Cause string
	// Wanted is the number of replicas, or -1 if the workload could not be read.
	Wanted int
	// Strategy is a few words on how old pods make way for new ones.
	Strategy string
	// Editions starts with the newest, even if it has no pods yet. The others have some.
	Editions []Edition
	Spreads  []Spread
	Notes    []string
}

// RolloutState is a Rollout in a word or two.
type RolloutState string

// The states.
const (
	RolledOut RolloutState = "complete"
	Rolling   RolloutState = "in progress"
	Stalled   RolloutState = "stalled"
	// Held is a rollout that someone has paused, or that waits for pods to be deleted by hand.
	Held RolloutState = "on hold"
	// Absent is a workload that was deleted, or is yet to be made.
	Absent RolloutState = "does not exist"
)

// Edition is the pods of one revision of a workload's template. Kubernetes
// calls it a revision, as the screen does; here that word is the cluster's.
type Edition struct {
	// Hash is the label that its pods carry. It is empty if not known yet.
	Hash string
	// Number is a Deployment's count of revisions, or 0.
	Number int
	// Pods is sorted by name.
	Pods []*v1.Pod
}

// Count counts the pods at some stages.
func (e Edition) Count(stages ...Stage) (count int) {
	for _, pod := range e.Pods {
		if slices.Contains(stages, StageOf(pod)) {
			count++
		}
	}
	return count
}

// IsNew reports whether a pod of the workload has the newest template.
func (r *Rollout) IsNew(pod *v1.Pod) bool {
	return len(r.Editions) > 0 && len(r.Editions[0].Pods) > 0 && EditionOf(pod) == r.Editions[0].Hash
}

// EditionOf is the hash of the template that a pod was made from.
func EditionOf(pod *v1.Pod) string {
	return cmp.Or(pod.Labels[appsv1.DefaultDeploymentUniqueLabelKey], pod.Labels[appsv1.ControllerRevisionHashLabelKey])
}

// Spread is a topology spread constraint, with the scheduler's counts.
type Spread struct {
	Key      string
	MaxSkew  int
	Required bool
	// OneEdition means that the selector counts only the pods of one revision.
	OneEdition bool
	// Domains is sorted by name. A domain's skew is its count less Minimum.
	Domains []Domain
	Minimum int
	// LeftOut counts the nodes that are in none of the domains, for their taints or labels.
	LeftOut int
}

// Domain is the nodes that share a value of a topology key.
type Domain struct {
	Name  string
	Count int
}

// RollsOut reports whether the workload is of a kind that replaces its pods when its template changes.
func (w Workload) RollsOut() bool {
	return w.Kind == "Deployment" || w.Kind == "StatefulSet" || w.Kind == "DaemonSet"
}

// Ref is the workload as kubectl takes it: deploy/web.
func (w Workload) Ref() string { return ShortKind(w.Kind) + "/" + w.Name }

// Owns reports whether the pod belongs to the workload.
func (w Workload) Owns(pod *v1.Pod) bool { return pod.Namespace == w.Namespace && WorkloadOf(pod) == w }

// Controls reports whether the workload is an object's own controller. It goes by name, since files need not hold UIDs.
func (w Workload) Controls(object Object) bool {
	owner := metav1.GetControllerOfNoCopy(object)
	return owner != nil && w == Workload{Kind: owner.Kind, Namespace: object.GetNamespace(), Name: owner.Name}
}

// Census sums up the pods of a workload.
type Census struct {
	Workload    Workload
	Pods, Ready int
	// Mixed means that they are of several revisions.
	Mixed bool
	first string
}

// Workloads lists those that roll out and have pods, the unsettled ones first. The empty namespace means all.
func (c *Cluster) Workloads(namespace string) []Census {
	found := map[Workload]Census{}
	for pod := range c.Pods() {
		workload := WorkloadOf(pod)
		if !workload.RollsOut() || namespace != "" && pod.Namespace != namespace {
			continue
		}
		census, seen := found[workload]
		if !seen {
			census = Census{Workload: workload, first: EditionOf(pod)}
		}
		census.Pods++
		census.Mixed = census.Mixed || EditionOf(pod) != census.first
		if StageOf(pod) == Running {
			census.Ready++
		}
		found[workload] = census
	}
	calm := func(c Census) int {
		switch {
		case c.Mixed:
			return 0
		case c.Ready < c.Pods:
			return 1
		default:
			return 2
		}
	}
	return slices.SortedFunc(maps.Values(found), func(a, b Census) int {
		return cmp.Or(calm(a)-calm(b), cmp.Compare(a.Workload.String(), b.Workload.String()), cmp.Compare(a.Workload.Kind, b.Workload.Kind))
	})
}
