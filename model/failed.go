package model

import (
	"regexp"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
)

// rejectionMemory is how long a pod that its node has ended counts as news. The pod itself can stay for weeks.
const rejectionMemory = time.Hour

// EndedByNode reports whether a pod has failed because its kubelet rejected it, evicted it or shut down.
func EndedByNode(pod *v1.Pod) bool {
	// A pod whose own containers have failed has no reason.
	return pod.Status.Phase == v1.PodFailed && pod.Status.Reason != "" && pod.Status.Reason != "DeadlineExceeded" && !ownLimit.MatchString(pod.Status.Message)
}

// ownLimit is an eviction for going over a limit of the pod's own.
var ownLimit = regexp.MustCompile(`(?i)exceeds the (total )?limit|exceeded its local ephemeral storage limit`)

// FailedAt is the latest moment that a Failed pod tells of.
func FailedAt(pod *v1.Pod) time.Time {
	moments := []time.Time{pod.CreationTimestamp.Time}
	if pod.Status.StartTime != nil {
		moments = append(moments, pod.Status.StartTime.Time)
	}
	for _, condition := range pod.Status.Conditions {
		moments = append(moments, condition.LastTransitionTime.Time)
	}
	return slices.MaxFunc(moments, time.Time.Compare)
}

// FailedPod finds one by name, or returns nil.
func (c *Cluster) FailedPod(key PodKey) *v1.Pod {
	if i := slices.IndexFunc(c.Failed, func(pod *v1.Pod) bool { return KeyOf(pod) == key }); i >= 0 {
		return c.Failed[i]
	}
	return nil
}

// RejectedIn lists the groups of Rejected that are news: those of the last hour, and bare pods, which nothing replaces.
// The empty namespace means all.
func (c *Cluster) RejectedIn(namespace string, clock time.Time) []PendingGroup {
	return Filter(c.Rejected, func(group PendingGroup) bool {
		isNews := group.Workload.Kind == "Pod" || c.Origin.Now(clock).Sub(FailedAt(group.Pods[0])) < rejectionMemory
		return isNews && (namespace == "" || group.Workload.Namespace == namespace)
	})
}
