package admit

import (
	"reflect"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	policyv1 "k8s.io/api/policy/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/registry/rest"
	"k8s.io/client-go/kubernetes/scheme"
	_ "k8s.io/kubernetes/pkg/apis/apps/install" // Each of these registers the defaults and conversions of its group.
	_ "k8s.io/kubernetes/pkg/apis/batch/install"
	_ "k8s.io/kubernetes/pkg/apis/core/install"
	_ "k8s.io/kubernetes/pkg/apis/node/install"
	_ "k8s.io/kubernetes/pkg/apis/policy/install"
	_ "k8s.io/kubernetes/pkg/apis/resource/install"
	_ "k8s.io/kubernetes/pkg/apis/scheduling/install"
	_ "k8s.io/kubernetes/pkg/apis/storage/install"
	"k8s.io/kubernetes/pkg/registry/apps/controllerrevision"
	"k8s.io/kubernetes/pkg/registry/apps/daemonset"
	"k8s.io/kubernetes/pkg/registry/apps/deployment"
	"k8s.io/kubernetes/pkg/registry/apps/replicaset"
	"k8s.io/kubernetes/pkg/registry/apps/statefulset"
	"k8s.io/kubernetes/pkg/registry/batch/cronjob"
	"k8s.io/kubernetes/pkg/registry/batch/job"
	"k8s.io/kubernetes/pkg/registry/core/limitrange"
	"k8s.io/kubernetes/pkg/registry/core/namespace"
	"k8s.io/kubernetes/pkg/registry/core/node"
	"k8s.io/kubernetes/pkg/registry/core/persistentvolume"
	"k8s.io/kubernetes/pkg/registry/core/persistentvolumeclaim"
	"k8s.io/kubernetes/pkg/registry/core/pod"
	"k8s.io/kubernetes/pkg/registry/core/replicationcontroller"
	"k8s.io/kubernetes/pkg/registry/core/resourcequota"
	"k8s.io/kubernetes/pkg/registry/node/runtimeclass"
	"k8s.io/kubernetes/pkg/registry/policy/poddisruptionbudget"
	"k8s.io/kubernetes/pkg/registry/scheduling/priorityclass"
	"k8s.io/kubernetes/pkg/registry/storage/storageclass"

	"github.com/whynode-tui/whynode/model"
)

// Type is a kind of object, with the API server's rules for writing it.
type Type struct {
	schema.GroupVersionKind
	example model.Object
	// main is nil for a kind that gets its defaults, but is not validated.
	main rest.RESTCreateUpdateStrategy
	// status is nil for a kind that has none.
	status rest.RESTUpdateStrategy
}

// The types.
var (
	Node             = define(&v1.Node{}, node.Strategy, node.StatusStrategy)
	Pod              = define(&v1.Pod{}, pod.Strategy, pod.StatusStrategy)
	Namespace        = define(&v1.Namespace{}, namespace.Strategy, namespace.StatusStrategy)
	VolumeClaim      = define(&v1.PersistentVolumeClaim{}, persistentvolumeclaim.Strategy, persistentvolumeclaim.StatusStrategy)
	Deployment       = define(&appsv1.Deployment{}, deployment.Strategy, deployment.StatusStrategy)
	StatefulSet      = define(&appsv1.StatefulSet{}, statefulset.Strategy, statefulset.StatusStrategy)
	DaemonSet        = define(&appsv1.DaemonSet{}, daemonset.Strategy, daemonset.StatusStrategy)
	ReplicaSet       = define(&appsv1.ReplicaSet{}, replicaset.Strategy, replicaset.StatusStrategy)
	DisruptionBudget = define(&policyv1.PodDisruptionBudget{}, poddisruptionbudget.Strategy, poddisruptionbudget.StatusStrategy)
	PriorityClass    = define(&schedulingv1.PriorityClass{}, priorityclass.Strategy, nil)

	types = []*Type{
		Node, Pod, Namespace, VolumeClaim, Deployment, StatefulSet, DaemonSet, ReplicaSet, DisruptionBudget, PriorityClass,
		define(&v1.PersistentVolume{}, persistentvolume.Strategy, persistentvolume.StatusStrategy),
		define(&appsv1.ControllerRevision{}, controllerrevision.Strategy, nil),
		define(&storagev1.StorageClass{}, storageclass.Strategy, nil),
		define(&batchv1.Job{}, job.Strategy, job.StatusStrategy),
		define(&batchv1.CronJob{}, cronjob.Strategy, cronjob.StatusStrategy),
		define(&v1.ReplicationController{}, replicationcontroller.Strategy, replicationcontroller.StatusStrategy),
		define(&v1.LimitRange{}, limitrange.Strategy, nil),
		define(&v1.ResourceQuota{}, resourcequota.Strategy, resourcequota.StatusStrategy),
		define(&nodev1.RuntimeClass{}, runtimeclass.Strategy, nil),
	}
)

// NodePool is the one custom resource that a change can be about. Its schema is the cluster's, so it is stored as it is written.
var NodePool = &Type{GroupVersionKind: model.NodePools.Type(), example: model.NodePools.New()}

func define(example model.Object, main rest.RESTCreateUpdateStrategy, status rest.RESTUpdateStrategy) *Type {
	kinds, _, _ := scheme.Scheme.ObjectKinds(example) // client-go knows every built-in type.
	return &Type{kinds[0], example, main, status}
}

// The other built-in kinds of the registry get their defaults, but are not validated.
func init() {
	for kind := range model.Kinds() {
		if !kind.Custom() && kind.Only() == "" && TypeOf(kind.New()) == nil {
			types = append(types, &Type{GroupVersionKind: kind.Type(), example: kind.New()})
		}
	}
}

// Types lists every built-in Type.
func Types() []*Type { return slices.Clone(types) }

// TypeOf is nil for an object of no Type.
func TypeOf(object model.Object) *Type {
	if kind, _ := model.KindOf(object); kind == model.NodePools {
		return NodePool
	}
	return model.First(types, func(t *Type) bool { return reflect.TypeOf(t.example) == reflect.TypeOf(object) })
}

// TypeNamed takes any of kubectl's spellings. It is nil if there is no such Type.
func TypeNamed(spelling string) *Type {
	if model.CanonicalKind(spelling) == model.CanonicalKind(NodePool.Kind) {
		return NodePool
	}
	return model.First(types, func(t *Type) bool { return model.CanonicalKind(t.Kind) == model.CanonicalKind(spelling) })
}

// New returns an empty object.
func (t *Type) New() model.Object { return t.example.DeepCopyObject().(model.Object) }

// Namespaced reports whether the objects live in a namespace.
func (t *Type) Namespaced() bool {
	if kind, known := model.KindOf(t.example); known {
		return kind.Namespaced()
	}
	return t.main.NamespaceScoped()
}

// Resource is where the API serves the objects.
func (t *Type) Resource() schema.GroupVersionResource {
	plural, _ := meta.UnsafeGuessKindToResource(t.GroupVersionKind)
	return plural
}
