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
	// Source is the Helm release, or the object of Argo CD or Flux, whose Kind is then its resource. It is zero if that is not known.
	Source model.ObjectRef
}

// ManagerKind says where a manager keeps what it applies.
type ManagerKind uint8

// The kinds of manager.
const (
	OtherManager ManagerKind = iota
	HelmRelease
	// HelmChart is one whose release is not known, as for a workload that was worked back from its pods.
	HelmChart
	// GitOps is Argo CD or Flux.
	GitOps
)

// Manager goes by the pod if the workload's own object cannot be read.
func (o *Owner) Manager(objects model.Objects, pod *v1.Pod) Manager {
	if !o.IsRead() {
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
		case ownerType.GroupKind() == (schema.GroupKind{Group: knativeServing, Kind: "Revision"}):
			return knativeManager(object, owner.Name)
		case !known && strings.Contains(ownerType.Group, "."):
			// Without the group, kubectl may take a built-in kind of the same name.
			return Manager{Name: owner.Kind + " " + namespace + "/" + owner.Name, Resource: strings.ToLower(owner.Kind) + "." + ownerType.Group + "/" + owner.Name}
		}
	}
	return toolOf(object.GetLabels(), object.GetAnnotations(), namespace)
}

const knativeServing = "serving.knative.dev"

// knativeManager is what makes a Revision, since a Revision's own spec cannot change.
func knativeManager(object model.Object, revision string) Manager {
	for _, kind := range []string{"Service", "Configuration"} {
		if name := object.GetLabels()[knativeServing+"/"+strings.ToLower(kind)]; name != "" {
			return Manager{Name: "Knative " + kind + " " + object.GetNamespace() + "/" + name, Resource: strings.ToLower(kind) + "." + knativeServing + "/" + name}
		}
	}
	return Manager{Name: "the Knative Service behind the Revision " + revision}
}

// toolOf prefers the tool that drives another, as Flux and Argo CD drive Helm.
func toolOf(labels, annotations map[string]string, namespace string) Manager {
	const instance, managedBy = "app.kubernetes.io/instance", "app.kubernetes.io/managed-by"
	flux := func(kind, group string) Manager {
		source := model.ObjectRef{Kind: strings.ToLower(kind) + "." + group, Namespace: cmp.Or(labels[group+"/namespace"], namespace), Name: labels[group+"/name"]}
		return Manager{Name: "Flux " + kind + " " + source.String(), Kind: GitOps, Source: source}
	}
	application, _, _ := strings.Cut(annotations[trim.ArgoTracking], ":")
	application = cmp.Or(application, labels["argocd.argoproj.io/instance"])
	switch fieldManager := annotations[trim.ManagerAnnotation]; {
	case labels["helm.toolkit.fluxcd.io/name"] != "":
		return flux("HelmRelease", "helm.toolkit.fluxcd.io")
	case labels["kustomize.toolkit.fluxcd.io/name"] != "":
		return flux("Kustomization", "kustomize.toolkit.fluxcd.io")
	case application != "":
		return argoApplication(application)
	case strings.HasPrefix(fieldManager, "argocd"):
		return argoApplication(labels[instance])
	case annotations[trim.HelmRelease] != "":
		release := model.ObjectRef{Namespace: cmp.Or(annotations[trim.HelmReleaseNamespace], namespace), Name: annotations[trim.HelmRelease]}
		return Manager{Name: "Helm release " + release.String(), Kind: HelmRelease, Source: release}
	case labels["addonmanager.kubernetes.io/mode"] == "Reconcile":
		return Manager{Name: "the cluster's add-on manager"}
	case labels[managedBy] == "Helm" && labels["helm.sh/chart"] != "": // It was rendered, and then applied by something else.
		return Manager{Name: "Helm chart " + labels["helm.sh/chart"], Kind: HelmChart}
	default:
		return Manager{Name: cmp.Or(labels[managedBy], fieldManager)}
	}
}

// argoApplication reads an application's tracking name, which is NAMESPACE_NAME for one outside Argo CD's own namespace.
func argoApplication(tracked string) Manager {
	application := model.ObjectRef{Kind: "application.argoproj.io", Name: tracked}
	if namespace, name, isQualified := strings.Cut(tracked, "_"); isQualified {
		application.Namespace, application.Name = namespace, name
	}
	return Manager{Name: strings.TrimSpace("Argo CD application " + strings.TrimPrefix(application.String(), "/")), Kind: GitOps, Source: application}
}
