package checks

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/rollout"
	"github.com/whynode-tui/whynode/model/workload"
)

var unlikeSiblings = finding.Declare(finding.RootCauses, "unlike-its-siblings", "it would fit with a field that its running siblings have, as when a webhook has skipped it")

// specField is a part of a pod's spec that bears on where it fits.
type specField struct {
	name string
	// take copies it from one spec to another, whose affinity is not nil.
	take func(to, from *v1.PodSpec)
	// value words it, if it is short enough for that.
	value func(*v1.PodSpec) string
}

var (
	tolerationsField  = &specField{name: "tolerations", take: func(to, from *v1.PodSpec) { to.Tolerations = from.Tolerations }, value: tolerationsIn}
	nodeAffinityField = &specField{name: "node affinity", take: func(to, from *v1.PodSpec) { to.Affinity.NodeAffinity = from.Affinity.NodeAffinity }}
	requestsField     = &specField{name: "requests", take: takeRequests, value: requestsIn}
	specFields        = []*specField{
		tolerationsField,
		{name: "nodeSelector", take: func(to, from *v1.PodSpec) { to.NodeSelector = from.NodeSelector }, value: func(spec *v1.PodSpec) string { return labels.Set(spec.NodeSelector).String() }},
		nodeAffinityField,
		{name: "pod affinity", take: func(to, from *v1.PodSpec) { to.Affinity.PodAffinity = from.Affinity.PodAffinity }},
		{name: "anti-affinity", take: func(to, from *v1.PodSpec) { to.Affinity.PodAntiAffinity = from.Affinity.PodAntiAffinity }},
		{name: "spread constraints", take: func(to, from *v1.PodSpec) { to.TopologySpreadConstraints = from.TopologySpreadConstraints }},
		requestsField,
		{name: "host ports", take: takePorts},
	}
	volumesField = &specField{name: "volumes", take: func(to, from *v1.PodSpec) { to.Volumes = from.Volumes }}
)

// takeRequests puts all of them on the pod as a whole, since the two may have other containers.
func takeRequests(to, from *v1.PodSpec) {
	wanted := model.RequestsOf(&v1.Pod{Spec: *from})
	if maps.Equal(wanted, model.RequestsOf(&v1.Pod{Spec: *to})) || len(to.Containers) == 0 {
		return
	}
	to.InitContainers, to.Resources, to.Overhead = nil, nil, nil
	for i := range to.Containers {
		to.Containers[i].Resources = v1.ResourceRequirements{}
	}
	to.Containers[0].Resources.Requests = wanted.Quantities()
}

func takePorts(to, from *v1.PodSpec) {
	hostPorts := func(spec *v1.PodSpec) (ports []v1.ContainerPort) {
		for _, c := range spec.Containers {
			ports = append(ports, model.Filter(c.Ports, func(port v1.ContainerPort) bool { return port.HostPort != 0 })...)
		}
		return ports
	}
	if slices.Equal(hostPorts(to), hostPorts(from)) || len(to.Containers) == 0 {
		return
	}
	for i := range to.Containers {
		to.Containers[i].Ports = nil
	}
	to.Containers[0].Ports = hostPorts(from)
}

// tolerationsIn leaves out those that every pod is given.
func tolerationsIn(spec *v1.PodSpec) string {
	own := model.Filter(spec.Tolerations, func(t v1.Toleration) bool { return !strings.HasPrefix(t.Key, "node.kubernetes.io/") })
	return prose.List(model.Map(own, func(t v1.Toleration) string { return cmp.Or(strings.TrimSuffix(t.Key+"="+t.Value, "="), "any taint") }), 3)
}

func requestsIn(spec *v1.PodSpec) string {
	requests := model.RequestsOf(&v1.Pod{Spec: *spec})
	names := model.Filter(slices.Sorted(maps.Keys(requests)), func(name v1.ResourceName) bool { return requests[name] > 0 && name != v1.ResourcePods })
	return prose.List(model.Map(names, func(name v1.ResourceName) string { return rules.AmountInWords(name, requests[name]) }), 3)
}

// comparableSpec is a copy of a pod's spec, without what the API server adds for its revision.
func comparableSpec(pod *v1.Pod) *v1.PodSpec {
	spec := pod.Spec.DeepCopy()
	spec.Affinity = cmp.Or(spec.Affinity, &v1.Affinity{})
	workload.UnmergeLabelKeys(spec)
	return spec
}

func (f *specField) differs(a, b *v1.PodSpec) bool {
	changed := a.DeepCopy()
	f.take(changed, b)
	return !equality.Semantic.DeepEqual(changed, a)
}

// difference is the fields of a placed sibling with which the pod would fit.
type difference struct {
	sibling *v1.Pod
	fields  []*specField
	// isOfTemplate means that the sibling is of an earlier revision. since is when the pod's own began, or else when the pod was made.
	isOfTemplate bool
	since        time.Time
	// spec is that of the pod which it was worked out for.
	spec *v1.PodSpec
}

// differenceFromSibling is nil unless a replay shows that a difference matters.
func (p *Pass) differenceFromSibling() *difference {
	owner := metav1.GetControllerOfNoCopy(p.Pod)
	if owner == nil {
		return nil
	}
	// A ReplicaSet can have thousands of Pending pods.
	known := cached(p, "difference "+p.Pod.Namespace+"/"+owner.Kind+"/"+owner.Name, p.findDifference)
	if !equality.Semantic.DeepEqual(known.spec, &p.Pod.Spec) {
		known = p.findDifference()
	}
	if known.fields == nil {
		return nil
	}
	return &known
}

func (p *Pass) findDifference() difference {
	placed := model.Filter(p.Cluster.PodsOf(p.owner.Workload), func(pod *v1.Pod) bool {
		return pod.Spec.NodeName != "" && pod.UID != p.Pod.UID && (p.owner.Kind != "Pod" || pod.Name != p.owner.Name)
	})
	slices.SortFunc(placed, func(a, b *v1.Pod) int { return model.ByAge(b, a) })
	revisions := model.GroupBy(placed, model.RevisionOf)
	for _, siblings := range revisions[:min(len(revisions), 3)] {
		d := difference{sibling: siblings[0], since: p.Pod.CreationTimestamp.Time, spec: &p.Pod.Spec}
		if d.isOfTemplate = model.RevisionOf(d.sibling) != model.RevisionOf(p.Pod); d.isOfTemplate {
			d.since = cmp.Or(p.templateChange().Time, d.since)
		}
		if d.isOfTemplate && p.Pod.CreationTimestamp.Before(&d.sibling.CreationTimestamp) {
			continue // It is the pod that is out of date.
		}
		if d.fields = p.fieldsThatMatter(d, p.differingFields(siblings)); d.fields != nil {
			return d
		}
	}
	return difference{spec: &p.Pod.Spec}
}

// differingFields leaves out what differs by design.
func (p *Pass) differingFields(siblings []*v1.Pod) []*specField {
	own, theirs, candidates := comparableSpec(p.Pod), comparableSpec(siblings[0]), specFields
	switch {
	case p.owner.Kind == "DaemonSet" && p.owner.Object != nil: // Each pod's node affinity names its node.
		candidates = model.Filter(specFields, func(f *specField) bool { return f != nodeAffinityField })
	case p.owner.Kind == "Deployment":
		candidates = append(slices.Clone(specFields), volumesField)
	case model.TemplateOf(p.owner.Object) == nil: // An operator's pods may have several roles. Only a toleration that all the others have stands out.
		isUnlike := func(pod *v1.Pod) bool {
			sameImages := slices.EqualFunc(pod.Spec.Containers, p.Pod.Spec.Containers, func(a, b v1.Container) bool { return a.Image == b.Image })
			return !sameImages || tolerationsIn(&pod.Spec) != tolerationsIn(theirs)
		}
		if len(siblings) < 2 || tolerationsIn(own) != "" || slices.ContainsFunc(siblings, isUnlike) {
			return nil
		}
		candidates = []*specField{tolerationsField}
	}
	return model.Filter(candidates, func(f *specField) bool { return f.differs(own, theirs) && p.accountsFor(f, siblings[0]) })
}

// accountsFor holds a difference against the template. Between revisions it must come from there, and within one it must not.
func (p *Pass) accountsFor(f *specField, sibling *v1.Pod) bool {
	template := p.template()
	if template == nil || f == tolerationsField || f == volumesField { // Admission adds to those in every pod.
		return true
	}
	written := comparableSpec(&v1.Pod{Spec: *template})
	if model.RevisionOf(sibling) != model.RevisionOf(p.Pod) {
		theirs := workload.WrittenSpecOf(p, sibling)
		return theirs == nil || f.differs(written, comparableSpec(&v1.Pod{Spec: *theirs}))
	}
	// A rule that was added to the sibling could not have helped it, but a request that was lowered could.
	return f == requestsField || f.differs(written, comparableSpec(p.Pod))
}

// fieldsThatMatter gives the fewest of some fields with which the pod would fit. It is nil if it would not even with all.
func (p *Pass) fieldsThatMatter(d difference, fields []*specField) []*specField {
	pod := p.Pod
	fits := func(fields []*specField) bool {
		changed := *pod
		changed.Spec = *comparableSpec(p.Pod)
		changed.Spec.NodeName = pod.Spec.NodeName
		for _, f := range fields {
			f.take(&changed.Spec, comparableSpec(d.sibling))
		}
		after, err := p.VerdictsOf(&changed)
		return err == nil && after.Feasible > 0
	}
	if fields == nil {
		return nil
	}
	if !fits(fields) {
		// A rolling update may have no room for one more pod of either revision. Both are then tried in an old pod's place.
		pod = new(*d.sibling)
		pod.Labels = p.Pod.Labels
		if !d.isOfTemplate || p.owner.Kind != "Deployment" || !fits(fields) || fits(nil) {
			return nil
		}
	}
	for _, f := range slices.Clone(fields) {
		if fewer := model.Filter(fields, func(other *specField) bool { return other != f }); fewer != nil && fits(fewer) {
			fields = fewer
		}
	}
	return fields
}

func (p *Pass) tellDifference(d *difference) {
	own, theirs := comparableSpec(p.Pod), comparableSpec(d.sibling)
	names := prose.List(model.Map(d.fields, func(f *specField) string { return f.name }), 3)
	var value string
	if first := d.fields[0]; len(d.fields) == 1 && first.value != nil && first.value(own) != first.value(theirs) {
		value = " (" + cmp.Or(first.value(theirs), "none") + ")"
	}
	if d.isOfTemplate {
		p.isTemplateToBlame = true
		change := p.templateChange()
		change.Detail = "its template changed in its " + names
		p.Because += fmt.Sprintf(" Its template was changed%s%s, and with the %s of the revision before%s it fits.", by(model.Writer{Manager: change.By}), p.ago(change.Time), names, value)
		p.Evidence = append(p.Evidence, model.Evidence{Object: p.owner.Path(), Certainty: model.Proven, Says: fmt.Sprintf("with the %s of its older pod %s, a new one fits", names, d.sibling.Name)})
		p.Root, p.Next = p.owner.Path(), model.ObjectRef{}
		p.noteTrigger(p.owner.Path(), change)
		return
	}
	proof := finding.Proven(d.sibling, "it has a node, and with its %s this pod fits too", names)
	if p.Depth == model.Root && (p.Code == ruleAdded || p.Code == requestAdded) { // Those know what has made the difference.
		p.Evidence = slices.Insert(p.Evidence, 0, proof)
		return
	}
	f := &model.Finding{
		Code: unlikeSiblings, Label: "unlike its siblings", Headline: "It differs from its running siblings in its " + names, Evidence: []model.Evidence{proof},
		Because: fmt.Sprintf("With the %s%s of its siblings, such as %s, it would fit. "+
			"They have one owner, so a webhook has likely skipped this pod, or changed it", names, value, d.sibling.Name),
		Remedies: []model.Remedy{finding.Delete("delete the pod, so that it goes through admission again", "relies on its owner to make another; a Job counts it as a failure", p.Pod)},
	}
	p.addSkippedWebhook(f)
	p.tellRoot(*f)
}

// templateChange is when the pod's revision began. Its time is zero for a first revision, and if nothing shows it.
func (p *Pass) templateChange() model.Trigger {
	change := model.Trigger{What: "template-changed", Detail: "its template changed"}
	if !p.owner.RollsOut() || !p.owner.IsRead() {
		return change
	}
	writer := model.LastWriter(p.owner.Object, model.TemplateField)
	switch object := p.owner.Object.(type) {
	case *appsv1.Deployment:
		if set := model.As[*appsv1.ReplicaSet](workload.MakerOf(p, p.Pod)); set != nil && rollout.NumberOf(set) > 1 {
			change.Time = set.CreationTimestamp.Time
		}
	case *appsv1.StatefulSet:
		if status := object.Status; status.CurrentRevision != status.UpdateRevision && status.UpdateRevision == model.RevisionOf(p.Pod) {
			change.Time = writer.At
		}
	default:
		if writer.At.After(object.GetCreationTimestamp().Time) {
			change.Time = writer.At
		}
	}
	if writer.At.Sub(change.Time).Abs() < clockSlack { // Otherwise that program has written something else since.
		change.By = writer.Manager
	}
	return change
}

// tellOfNewTemplate is for a revision of which no pod has a node, and that has no older pod to compare with.
func (p *Pass) tellOfNewTemplate() {
	change := p.templateChange()
	if p.Depth != model.OfRule || change.Time.IsZero() || !p.within(model.Lately, change.Time) || p.pendingSince().After(change.Time.Add(podStartup)) {
		return
	}
	if slices.ContainsFunc(p.Cluster.PodsOf(p.owner.Workload), func(pod *v1.Pod) bool { return pod.Spec.NodeName != "" }) {
		return
	}
	p.Because += fmt.Sprintf(" Its template was changed%s%s, and no pod of it has a node since.", by(model.Writer{Manager: change.By}), p.ago(change.Time))
	p.Evidence = append(p.Evidence, finding.Inferred(p.owner.Object, "its pods have been Pending since its template changed"))
	p.Root = p.owner.Path()
	p.noteTrigger(p.owner.Path(), change)
}
