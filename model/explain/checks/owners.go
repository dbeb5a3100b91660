package checks

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

var workloadRewritten = finding.Declare(finding.RootCauses, "workload-keeps-changing", "its workload is rewritten many times a minute, as when two controllers fight over it")

// Custom resources share no vocabulary, but most use these words for the conditions that should be true, and for the bad states.
var (
	goodCondition = regexp.MustCompile(`(Ready|Available|Reconciled|Synced|Healthy|Valid|Accepted|Success|Successful)$`)
	badState      = regexp.MustCompile(`(?i)error|fail|degraded|stalled|invalid|^not-?ready`)
)

// complaintOf is what a custom resource's status says is wrong, or empty.
func complaintOf(owner model.Object) string {
	for _, c := range slices.Backward(model.ConditionsOf(owner)) {
		isBad := c.Status == metav1.ConditionTrue && badState.MatchString(c.Type)
		isNotGood := c.Status == metav1.ConditionFalse && goodCondition.MatchString(c.Type) && !badState.MatchString(c.Type)
		if c.Message != "" && (isBad || isNotGood) {
			return fmt.Sprintf("%s is %s: %s", c.Type, c.Status, prose.Excerpt(c.Message))
		}
	}
	status := func(field string) string {
		said, _, _ := unstructured.NestedString(owner.(*unstructured.Unstructured).Object, "status", field)
		return said
	}
	if state := cmp.Or(status("phase"), status("state")); badState.MatchString(state) && status("message") != "" {
		return state + ": " + prose.Excerpt(status("message"))
	}
	return ""
}

// complainingOwner is the nearest custom resource above the pod whose status says that something is wrong, or nil.
func (p *Pass) complainingOwner() model.Object {
	return model.First(p.Events(model.RefOf(p.Pod)).Owners, func(owner model.Object) bool { return complaintOf(owner) != "" })
}

// AskOwners adds what an owning custom resource reports. That is mostly an effect of the pod's trouble, unless the pod waits for something that its operator supplies.
func (p *Pass) AskOwners() {
	owner := p.complainingOwner()
	if owner == nil || p.Advice != model.Act {
		return
	}
	evidence := finding.Seen(owner, "it owns the pod, and its status says: %s", complaintOf(owner))
	awaitsOperator := slices.Contains([]model.Code{rules.ClaimMissing, rules.HeldByGate, objectMissing}, p.Code)
	if !awaitsOperator || p.Next != (model.ObjectRef{}) {
		p.Evidence = slices.Insert(p.Evidence, 0, evidence)
		return
	}
	p.Because += fmt.Sprintf(" Its owner, %s, reports (%s).", finding.KindAndName(owner), complaintOf(owner))
	p.Evidence = append(p.Evidence, evidence)
	p.Root = finding.PathOf(owner)
	kind := owner.GetObjectKind().GroupVersionKind().GroupKind()
	look := finding.Look("mend what "+finding.KindAndName(owner)+" reports, since its operator makes what the pod needs", "describe", strings.ToLower(kind.String())+"/"+owner.GetName(), "-n", p.Pod.Namespace)
	p.Remedies = slices.Insert(p.Remedies, 0, look)
}

// pinnedByOperator says where a rule comes from that ties the pod to one node. Patching the workload would not last.
var pinnedByOperator = &Check{When: Blocked, Stage: Remarks, YieldsTo: []*Check{narrowedByAdmission, olderRevision}, Run: func(p *Pass) *model.Finding {
	hosts, operator := valuesWanted(p.Pod, v1.LabelHostname), p.owner.Manager(p, p.Pod)
	if len(hosts) != 1 || operator.Resource == "" || p.owner.Kind == "DaemonSet" || len(p.Blocked.Nodes) != 1 {
		return nil
	}
	return &model.Finding{
		Because: "The operator of " + operator.Name + " has pinned it to that node", Continues: true,
		Evidence: []model.Evidence{finding.SeenIn(p.Pod.Namespace+"/"+operator.Resource, "it owns the workload")}, Root: p.owner.Path(),
		Remedies: finding.AsFallback(finding.Look("give the operator more nodes to choose from, or ask it for fewer pods, in "+operator.Name, "describe", operator.Resource, "-n", p.Pod.Namespace)),
	}
}}

// racingWorkload finds a workload that changes faster than any person or autoscaler would change it, so that no pod of it lives long.
var racingWorkload = &Check{When: Blocked | Waits | Fits | Starting | Started | Terminating, Stage: Controllers, Run: func(p *Pass) *model.Finding {
	const leastChanges, perMinute, shortLife = 50, 5, 2 * time.Minute
	object := p.owner.Object
	if !p.owner.RollsOut() || !p.owner.IsRead() || !p.isYoung(shortLife, p.Pod.CreationTimestamp.Time) {
		return nil
	}
	changes, age := object.GetGeneration(), p.ageOf(object)
	if changes < leastChanges || age == 0 || float64(changes) < perMinute*age.Minutes() {
		return nil
	}
	f := &model.Finding{
		Code: workloadRewritten, Label: "keeps being replaced", Headline: "Its " + p.owner.Kind + " keeps being rewritten", Root: p.owner.Path(), NeedsNoSearch: true, IsPodsOwn: true,
		Because: fmt.Sprintf("Its %s has been changed %s times in %s, so its pods are replaced again and again. Two controllers are likely fighting over it",
			p.owner.Kind, prose.Number(int(changes)), prose.Span(age)),
		Evidence: []model.Evidence{finding.Seen(object, "its generation is %d, after %s", changes, prose.Span(age))},
		Remedies: []model.Remedy{finding.Look("see which programs write it in turn, and stop one of them", "get", p.owner.Ref(), "-n", p.Pod.Namespace, "-o", "yaml", "--show-managed-fields")},
	}
	if rivals := p.operatorsOf(object); len(rivals) > 1 {
		names := prose.List(model.Map(rivals, finding.Name), 3)
		f.Because += ": " + names + " each look like its operator"
		f.Remedies[0].Summary = "check whether " + names + " all manage it; if so, remove one, or give each its own namespaces"
	}
	return f
}}

// operatorsOf lists the Deployments that look like the operator of the custom resource which controls an object.
func (p *Pass) operatorsOf(object model.Object) []model.Object {
	controller := metav1.GetControllerOfNoCopy(object)
	return model.Filter(p.List(model.Deployments, ""), func(d model.Object) bool {
		return controller != nil && d.(*appsv1.Deployment).Status.Replicas > 0 && components.IsOperatorOf(controller.Kind, model.AsWorkload(d), model.SpecOf(d))
	})
}

// heldSlot is a clause on the pod that its owner does not make while this one is terminating. It is empty if the owner does not wait.
func (p *Pass) heldSlot() string {
	waits := p.owner.Kind == "StatefulSet"
	switch object := p.owner.Object.(type) {
	case *appsv1.Deployment:
		waits = object.Spec.Strategy.Type == appsv1.RecreateDeploymentStrategyType && object.Status.UpdatedReplicas == 0
	case *batchv1.Job:
		waits = ptr.Deref(object.Spec.PodReplacementPolicy, "") == batchv1.Failed
	}
	if !waits {
		return ""
	}
	return ", and its " + p.owner.Kind + " makes no other until it is gone"
}
