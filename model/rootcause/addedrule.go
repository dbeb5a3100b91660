package rootcause

import (
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
	"github.com/whynode-tui/whynode/model/trim"
)

// RuleAdded is the code for a rule that admission has given a pod.
const RuleAdded model.Code = "rule-added-at-admission"

// AddedRule is a rule of the pod that its author never wrote.
type AddedRule struct {
	model.Code
	// Key is that of an entry of the pod's nodeSelector. It is empty for a node affinity.
	Key string
	// Source is the Namespace or RuntimeClass that has the rule. It is nil for a webhook, which leaves no trace but the rule.
	Source model.Object
	// Annotation is the namespace's.
	Annotation string
	Pod        *v1.Pod
	// Node is one that would fit without the rule, or empty.
	Node string
	// Workload is the object whose template lacks the rule, or nil.
	Workload model.Object
}

// Label is the entry of the nodeSelector, as key=value.
func (r AddedRule) Label() string { return r.Key + "=" + r.Pod.Spec.NodeSelector[r.Key] }

// template is the one that the pod was made from. It is nil if that cannot be known.
func (s *search) template() *v1.PodSpec {
	switch object := s.owner.Object.(type) {
	case nil, *v1.Pod, *appsv1.ReplicaSet, *v1.ReplicationController: // A change to the last two leaves their pods as they are.
		return nil
	case *appsv1.Deployment:
		if set := model.Find[*appsv1.ReplicaSet](s, s.Pod.Namespace, metav1.GetControllerOfNoCopy(s.Pod).Name); set != nil && len(set.Spec.Template.Spec.Containers) > 0 {
			return &set.Spec.Template.Spec
		} else if object.Status.UpdatedReplicas < object.Status.Replicas {
			return nil
		}
	case *appsv1.StatefulSet:
		if object.Status.UpdateRevision != "" && object.Status.UpdateRevision != model.RevisionOf(s.Pod) {
			return nil
		}
	case *appsv1.DaemonSet:
		if object.Spec.UpdateStrategy.Type == appsv1.OnDeleteDaemonSetStrategyType {
			return nil
		}
	}
	if s.owner.Inferred {
		return nil
	}
	return model.SpecOf(s.owner.Object)
}

// addedRule is for a pod that no node matches.
func (s *search) addedRule() model.Cause {
	switch s.blocked.Cause.(type) {
	case diagnose.MissingLabel, diagnose.ConflictingExpressions, diagnose.Conflict:
		if found := s.findAddedRule(); found != nil {
			return *found
		}
	}
	return nil
}

// narrowedByAdmission keeps the cause as it is, and adds where a rule comes from without which the pod would fit.
func (s *search) narrowedByAdmission() model.Cause {
	found := s.findAddedRule()
	if found == nil {
		return nil
	}
	found.Code = s.Cause.CauseCode()
	return *found
}

// findAddedRule finds one that is all that keeps the pod off some node, or that no node meets.
func (s *search) findAddedRule() *AddedRule {
	template := s.template()
	missing, _ := s.blocked.Cause.(diagnose.MissingLabel)
	for _, key := range slices.Sorted(maps.Keys(s.Pod.Spec.NodeSelector)) {
		rule := s.sourceOfSelector(key, template)
		isMismatch := func(reason model.Reason) bool {
			mismatch, is := reason.(evidence.SelectorMismatch)
			return is && mismatch.Key == key
		}
		if rule == nil {
			continue
		}
		if nodes := s.onlyFailing(isMismatch); nodes != nil {
			rule.Node = nodes[0].Node.Name
		}
		if rule.Node != "" || missing.Key == key {
			return rule
		}
	}
	_, isAffinity := s.blocked.Lead.(evidence.AffinityMismatch)
	if isAffinity && template != nil && s.owner.Kind != "DaemonSet" && evidence.RequiredNodeAffinity(&v1.Pod{Spec: *template}) == nil {
		return &AddedRule{Code: RuleAdded, Pod: s.Pod, Workload: s.owner.Object}
	}
	return nil
}

// sourceOfSelector is nil for an entry that the author wrote, or may have.
func (s *search) sourceOfSelector(key string, template *v1.PodSpec) *AddedRule {
	value := s.Pod.Spec.NodeSelector[key]
	rule := &AddedRule{Code: RuleAdded, Key: key, Pod: s.Pod}
	if template != nil {
		if _, written := template.NodeSelector[key]; written {
			return nil
		}
		rule.Workload = s.owner.Object
	}
	has := func(selector labels.Set) bool { return selector.Has(key) && selector[key] == value }
	if class := model.Find[*nodev1.RuntimeClass](s, "", ptr.Deref(s.Pod.Spec.RuntimeClassName, "")); class != nil && class.Scheduling != nil && has(class.Scheduling.NodeSelector) {
		rule.Source = class
		return rule
	}
	if namespace := model.Find[*v1.Namespace](s, "", s.Pod.Namespace); namespace != nil {
		for _, annotation := range trim.NodeSelectorAnnotations {
			if selector, err := labels.ConvertSelectorToLabelsMap(namespace.Annotations[annotation]); err == nil && has(selector) {
				rule.Source, rule.Annotation = namespace, annotation
				return rule
			}
		}
	}
	if template == nil {
		return nil
	}
	return rule
}

func (r AddedRule) steps() []Step {
	_, isDaemon := r.Workload.(*appsv1.DaemonSet)
	switch {
	case r.Code != RuleAdded:
		return nil
	case r.Source == nil:
		return []Step{look("find the webhook or policy that adds the rule, and correct it there", "get", "mutatingwebhookconfigurations")}
	case r.Annotation == "":
		return []Step{look("set up a node for "+nameOf(r.Source)+", or correct the nodeSelector of that class", "get", model.RefOf(r.Source).Ref(), "-o", "yaml")}
	case isDaemon:
		return []Step{{
			Summary: "if only nodes with " + r.Label() + " are to run it, give its template that nodeSelector too", Cost: "restarts its pods, and leaves the other nodes without one",
			Target: r.Workload, Edit: func(object model.Object) {
				spec := model.SpecOf(object)
				spec.NodeSelector = labels.Merge(spec.NodeSelector, labels.Set{r.Key: r.Pod.Spec.NodeSelector[r.Key]})
			},
		}, r.emptyAnnotation()}
	default:
		return []Step{
			look("check whether the pods of "+r.Source.GetName()+" are meant for nodes with "+r.Label()+", and provide one if so", "get", "nodes", "-L", r.Key),
			r.emptyAnnotation(),
		}
	}
}

func (r AddedRule) emptyAnnotation() Step {
	name := r.Source.GetName()
	return Step{
		Summary: "or else empty the annotation of the namespace " + name + ", and then recreate the pod", Cost: "lets every new pod of " + name + " onto any node",
		Kubectl: []string{"annotate", "namespace", name, r.Annotation + "=", "--overwrite"},
	}
}

func (r AddedRule) suffices() bool { return r.Code == RuleAdded }
