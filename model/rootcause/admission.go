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

// The codes of what admission has given a pod.
const (
	RuleAdded    model.Code = "rule-added-at-admission"
	RequestAdded model.Code = "request-added-at-admission"
)

// AddedRule is a rule of the pod that its author never wrote.
type AddedRule struct {
	model.Code
	// Label is an entry of the nodeSelector, as key=value. It is empty for a node affinity.
	Label string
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
	rule := &AddedRule{Code: RuleAdded, Label: key + "=" + value, Pod: s.Pod}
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
		key := keyOfLabel(r.Label)
		return []Step{{
			Summary: "if only nodes with " + r.Label + " are to run it, give its template that nodeSelector too", Cost: "restarts its pods, and leaves the other nodes without one",
			Target: r.Workload, Edit: func(object model.Object) {
				spec := model.SpecOf(object)
				spec.NodeSelector = labels.Merge(spec.NodeSelector, labels.Set{key: r.Pod.Spec.NodeSelector[key]})
			},
		}, r.emptyAnnotation()}
	default:
		return []Step{
			look("check whether the pods of "+r.Source.GetName()+" are meant for nodes with "+r.Label+", and provide one if so", "get", "nodes", "-L", keyOfLabel(r.Label)),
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

// AddedRequest is a request that the pod's author never wrote, and without which it would fit.
type AddedRequest struct {
	model.Code
	Resource v1.ResourceName
	Amount   int64
	// Containers have the request. Without a LimitRange, a webhook has added the containers themselves.
	Containers []string
	LimitRange *v1.LimitRange
	// Workload is the object whose template lacks the request, or nil.
	Workload model.Object
}

func (s *search) addedRequest() model.Cause {
	shortage, _ := s.blocked.Cause.(diagnose.Shortage)
	if shortage.Code != diagnose.NotEnoughRoom && shortage.Code != diagnose.RequestTooLarge {
		return nil
	}
	template := s.template()
	defaulted := AddedRequest{Code: RequestAdded, Resource: shortage.Resource}
	injected := AddedRequest{Code: shortage.Code, Resource: shortage.Resource}
	if template != nil {
		defaulted.Workload, injected.Workload = s.owner.Object, s.owner.Object
	}
	for _, share := range shortage.Shares {
		written := containerOf(template, share.Name)
		limitRange := s.limitRangeGiving(shortage.Resource, share.Amount)
		switch {
		case template != nil && written == nil:
			injected.Containers, injected.Amount = append(injected.Containers, share.Name), injected.Amount+share.Amount
		case limitRange != nil && (written == nil || !states(written, shortage.Resource)):
			defaulted.Containers, defaulted.Amount = append(defaulted.Containers, share.Name), defaulted.Amount+share.Amount
			defaulted.LimitRange = limitRange
		}
	}
	for _, added := range []AddedRequest{defaulted, injected} {
		// A small default is not why the nodes are full.
		if isLarge := added.LimitRange == nil || 4*share(added) >= shortage.Allocatable; added.Amount > 0 && isLarge && shortage.Amount-added.Amount <= shortage.Free {
			return added
		}
	}
	return nil
}

// share is what each of the containers gets.
func share(r AddedRequest) int64 { return r.Amount / int64(max(1, len(r.Containers))) }

func containerOf(spec *v1.PodSpec, name string) *v1.Container {
	if spec == nil {
		return nil
	}
	all := slices.Concat(spec.InitContainers, spec.Containers)
	if i := slices.IndexFunc(all, func(c v1.Container) bool { return c.Name == name }); i >= 0 {
		return &all[i]
	}
	return nil
}

func states(c *v1.Container, resource v1.ResourceName) bool {
	_, requests := c.Resources.Requests[resource]
	_, limits := c.Resources.Limits[resource]
	return requests || limits
}

// limitRangeGiving finds the one whose default request is this amount, or returns nil.
func (s *search) limitRangeGiving(resource v1.ResourceName, amount int64) *v1.LimitRange {
	for _, limitRange := range model.ListOf[*v1.LimitRange](s, s.Pod.Namespace) {
		for _, item := range limitRange.Spec.Limits {
			if item.Type == v1.LimitTypeContainer && item.DefaultRequest[resource].Equal(diagnose.QuantityOf(resource, amount)) {
				return limitRange
			}
		}
	}
	return nil
}

func (r AddedRequest) steps() []Step {
	if r.LimitRange == nil {
		return nil
	}
	summary := "state the " + string(r.Resource) + " request of " + model.List(r.Containers, 3) + ", going by what is used"
	return []Step{byHand(summary, "restarts the workload's pods", "describe", "limitrange", r.LimitRange.Name, "-n", r.LimitRange.Namespace)}
}
