package trim

import (
	"cmp"
	"maps"
	"reflect"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// maxEntries bounds a Sharer's memory in a cluster whose controllers come and go.
const maxEntries = 50_000

// Sharer has the replicas of one controller hold their equal parts once, and nodes the names of their images.
// Its zero value is ready for use, by one goroutine.
type Sharer struct {
	lastReplica map[types.UID]*v1.Pod
	images      map[string][]string
	nodes       map[string]string
}

// Share changes an object that has been trimmed and that nothing else holds yet.
func (s *Sharer) Share(object metav1.Object) {
	if s.lastReplica == nil || len(s.lastReplica)+len(s.images)+len(s.nodes) > maxEntries {
		s.lastReplica = map[types.UID]*v1.Pod{}
		s.images = map[string][]string{}
		s.nodes = map[string]string{}
	}
	switch object := object.(type) {
	case *v1.Pod:
		object.Spec.NodeName = cmp.Or(s.nodes[object.Spec.NodeName], object.Spec.NodeName)
		s.nodes[object.Spec.NodeName] = object.Spec.NodeName
		if owner := metav1.GetControllerOfNoCopy(object); owner != nil {
			if sibling := s.lastReplica[owner.UID]; sibling != nil {
				sharePod(object, sibling)
			}
			s.lastReplica[owner.UID] = object
		}
	case *v1.Node:
		for i := range object.Status.Images {
			if names := &object.Status.Images[i].Names; len(*names) > 0 {
				share(names, s.images[(*names)[0]])
				s.images[(*names)[0]] = *names
			}
		}
	}
}

func share[T any](own *T, other T) {
	if reflect.DeepEqual(*own, other) {
		*own = other
	}
}

func sharePod(pod, sibling *v1.Pod) {
	if maps.Equal(pod.Labels, sibling.Labels) {
		pod.Labels = sibling.Labels
	}
	share(&pod.OwnerReferences, sibling.OwnerReferences)
	spec, other := &pod.Spec, &sibling.Spec
	share(&spec.Containers, other.Containers)
	share(&spec.InitContainers, other.InitContainers)
	share(&spec.Tolerations, other.Tolerations)
	share(&spec.Volumes, other.Volumes)
	share(&spec.NodeSelector, other.NodeSelector)
	share(&spec.Affinity, other.Affinity)
	share(&spec.TopologySpreadConstraints, other.TopologySpreadConstraints)
	share(&pod.Status.AllocatedResources, sibling.Status.AllocatedResources)
	share(&pod.Status.Resources, sibling.Status.Resources)
}
