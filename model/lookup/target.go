package lookup

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
)

// Scope is where a name from the command line is looked up.
type Scope struct {
	// Namespace is tried first.
	Namespace string
	// Anywhere accepts a match in another namespace, if only one has it.
	Anywhere bool
}

// Resolve finds the pods meant by POD, NAMESPACE/POD or KIND/NAME. For a
// workload those are its Pending pods, or all of them if none is Pending. Failed pods are meant only if there is no other.
func Resolve(c *model.Cluster, target string, scope Scope) ([]*v1.Pod, error) {
	pods, err := resolveAmong(c, c.Pods(), target, scope)
	if err == nil || len(c.Failed) == 0 {
		return pods, err
	}
	if failed, _ := resolveAmong(c, slices.Values(c.Failed), target, scope); failed != nil {
		return failed[len(failed)-1:], nil // The newest says the most.
	}
	return nil, err
}

func resolveAmong(c *model.Cluster, pods iter.Seq[*v1.Pod], target string, scope Scope) ([]*v1.Pod, error) {
	prefix, name, qualified := strings.Cut(target, "/")
	if !qualified {
		prefix, name = "pod", target
	}
	kind := model.CanonicalKind(prefix)
	matches := map[string][]*v1.Pod{}
	var inNamedNamespace *v1.Pod
	for pod := range pods {
		if belongsTo(pod, kind, name) {
			matches[pod.Namespace] = append(matches[pod.Namespace], pod)
		}
		if qualified && pod.Namespace == prefix && pod.Name == name {
			inNamedNamespace = pod
		}
	}
	namespaces := sets.List(sets.KeySet(matches))
	switch {
	case len(matches[scope.Namespace]) > 0:
		return pendingOrAll(matches[scope.Namespace]), nil
	case inNamedNamespace != nil:
		return []*v1.Pod{inNamedNamespace}, nil
	case len(namespaces) == 0:
		return nil, notFound(c, target, name)
	}
	if err := scope.CheckElsewhere(target, namespaces); err != nil {
		return nil, err
	}
	return pendingOrAll(matches[namespaces[0]]), nil
}

// CheckElsewhere is for a name that only some other namespaces have. It is nil if the one of them may be taken.
func (s Scope) CheckElsewhere(target string, namespaces []string) error {
	switch {
	case !s.Anywhere:
		return fmt.Errorf("%q is not in namespace %s, but in %s. Add -n %s", target, s.Namespace, prose.List(namespaces, 5), namespaces[0])
	case len(namespaces) > 1:
		return fmt.Errorf("%q is in the namespaces %s. Choose one with -n", target, prose.List(namespaces, 5))
	default:
		return nil
	}
}

func notFound(c *model.Cluster, target, name string) error {
	var similar []*v1.Pod
	for pod := range c.Pods() {
		if name != "" && strings.Contains(pod.Name, name) {
			similar = append(similar, pod)
		}
	}
	if len(similar) == 0 {
		return fmt.Errorf("no pod matches %q; pods that have succeeded are left out. List the Pending ones with: whynode explain -A", target)
	}
	slices.SortFunc(similar, model.ByStageThenAge)
	return fmt.Errorf("no pod matches %q. Try one with a similar name: %s", target, prose.List(model.PodNames(similar), 3))
}

func pendingOrAll(pods []*v1.Pod) []*v1.Pod {
	slices.SortFunc(pods, model.ByStageThenAge)
	if pending := slices.IndexFunc(pods, func(pod *v1.Pod) bool { return !model.StageOf(pod).Pending() }); pending > 0 {
		return pods[:pending]
	}
	return pods
}

func belongsTo(pod *v1.Pod, kind, name string) bool {
	if kind == "pod" {
		return pod.Name == name
	}
	owner := metav1.GetControllerOfNoCopy(pod)
	switch {
	case owner == nil:
		return false
	case kind == "cronjob":
		// A CronJob names each Job after itself and the minute that it was due.
		minute, named := strings.CutPrefix(owner.Name, name+"-")
		return owner.Kind == "Job" && named && len(minute) >= 8 && strings.Trim(minute, "0123456789") == ""
	case owner.Name == name && model.CanonicalKind(owner.Kind) == kind:
		return true
	default:
		workload := model.WorkloadOf(pod)
		return workload.Name == name && model.CanonicalKind(workload.Kind) == kind
	}
}
