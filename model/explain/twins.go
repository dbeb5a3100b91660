package explain

import (
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
)

// ForTwin gives a pod the decision about another replica of the same age, if nothing in that decision can be particular to either.
// A Job can have thousands of Pending pods. d may be nil.
func ForTwin(d *model.Decision, pod *v1.Pod) (_ *model.Decision, isShared bool) {
	if d == nil || d.Outcome != model.Unschedulable || d.Depth != model.OfRule || d.Ahead != nil || !areTwins(d.Pod, pod) {
		return nil, false
	}
	shared := *d
	shared.Pod = pod
	return &shared, true
}

func areTwins(a, b *v1.Pod) bool {
	if model.HasOwnClaims(a) || a.Spec.SchedulingGroup != nil || metav1.GetControllerOfNoCopy(a) == nil {
		return false
	}
	renamed := *a
	renamed.Name = b.Name
	renamed.UID = b.UID
	renamed.ResourceVersion = b.ResourceVersion
	return equality.Semantic.DeepEqual(&renamed, b)
}
