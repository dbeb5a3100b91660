package workload

import (
	"cmp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/trim"
)

// Manager is the tool or operator that would undo a change to a workload. It is zero if there is no sign of one.
type Manager struct {
	// Name is such as "Helm release shop/web" or "CephCluster rook-ceph/rook-ceph".
	Name string
	// Resource is an operator's custom resource, as kubectl takes it. It is empty for any other manager.
	Resource string
	Kind     ManagerKind
}

// ManagerKind says where a manager keeps what it applies.
type ManagerKind uint8

// The kinds of manager.
const (
	OtherManager ManagerKind = iota
	HelmRelease
	// GitOps is Argo CD or Flux.
	GitOps
)

// Manager goes by the pod if the workload's own object cannot be read.
func (o *Owner) Manager(objects model.Objects, pod *v1.Pod) Manager {
	if o.Object == nil || o.Inferred {
		return ManagerOf(objects, pod)
	}
	return ManagerOf(objects, o.Object)
}

// ManagerOf reads an object's owners, labels and annotations. An operator comes first, since it undoes a change at once.
func ManagerOf(objects model.Objects, object model.Object) Manager {
	namespace := object.GetNamespace()
	owners := slices.Clone(object.GetOwnerReferences())
	if controller := metav1.GetControllerOfNoCopy(object); controller != nil {
		owners = []metav1.OwnerReference{*controller}
	}
	for _, owner := range owners {
		ownerType := schema.FromAPIVersionAndKind(owner.APIVersion, owner.Kind)
		kind, known := model.KindOfType(ownerType)
		switch {
		case known && kind == model.CronJobs && objects.Get(kind, namespace, owner.Name) != nil:
			return ManagerOf(objects, objects.Get(kind, namespace, owner.Name))
		case !known && strings.Contains(ownerType.Group, "."):
			// Without the group, kubectl may take a built-in kind of the same name.
			return Manager{Name: owner.Kind + " " + namespace + "/" + owner.Name, Resource: strings.ToLower(owner.Kind) + "." + ownerType.Group + "/" + owner.Name}
		}
	}
	return toolOf(object.GetLabels(), object.GetAnnotations(), namespace)
}

// toolOf prefers the tool that drives another, as Flux and Argo CD drive Helm.
func toolOf(labels, annotations map[string]string, namespace string) Manager {
	const instance, managedBy = "app.kubernetes.io/instance", "app.kubernetes.io/managed-by"
	flux := func(group string) string {
		return cmp.Or(labels[group+".toolkit.fluxcd.io/namespace"], namespace) + "/" + labels[group+".toolkit.fluxcd.io/name"]
	}
	application, _, _ := strings.Cut(annotations[trim.ArgoTracking], ":")
	application = cmp.Or(application, labels["argocd.argoproj.io/instance"])
	switch fieldManager := annotations[trim.ManagerAnnotation]; {
	case labels["helm.toolkit.fluxcd.io/name"] != "":
		return Manager{Name: "Flux HelmRelease " + flux("helm"), Kind: GitOps}
	case labels["kustomize.toolkit.fluxcd.io/name"] != "":
		return Manager{Name: "Flux Kustomization " + flux("kustomize"), Kind: GitOps}
	case application != "":
		return Manager{Name: "Argo CD application " + application, Kind: GitOps}
	case strings.HasPrefix(fieldManager, "argocd"):
		return Manager{Name: strings.TrimSpace("Argo CD application " + labels[instance]), Kind: GitOps}
	case annotations[trim.HelmRelease] != "":
		return Manager{Name: "Helm release " + cmp.Or(annotations[trim.HelmReleaseNamespace], namespace) + "/" + annotations[trim.HelmRelease], Kind: HelmRelease}
	case labels["addonmanager.kubernetes.io/mode"] == "Reconcile":
		return Manager{Name: "the cluster's add-on manager"}
	case labels[managedBy] == "Helm" && labels["helm.sh/chart"] != "": // It was rendered, and then applied by something else.
		return Manager{Name: "Helm chart " + labels["helm.sh/chart"]}
	default:
		return Manager{Name: cmp.Or(labels[managedBy], fieldManager)}
	}
}
