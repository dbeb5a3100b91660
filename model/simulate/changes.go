package simulate

import (
	"fmt"
	"maps"
	"regexp"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/workload"
)

func (p *simulation) applyChange(c change.Change) error {
	if c.Verb == change.Apply {
		return p.apply(c.Manifests)
	}
	kind, known := model.KindOf(c.Target.Type.New())
	if !known {
		return fmt.Errorf("whynode does not read objects of the kind %s", c.Target.Type.Kind)
	}
	targets, err := p.targetsOf(c, kind)
	if err != nil && p.lacks(kind) {
		return fmt.Errorf("%w. But %s", err, p.Cluster().Access.Problem(kind))
	} else if err != nil {
		return err
	}
	switch c.Verb {
	case change.AddNode:
		p.addNodes(c, targets[0].(*v1.Node))
	case change.Delete:
		for _, target := range targets {
			p.delete(target, c.Force)
		}
	default:
		return p.edit(c, targets)
	}
	return nil
}

// targetsOf looks names up directly where it can, since listing all pods is slow.
func (p *simulation) targetsOf(c change.Change, kind model.Kind) ([]model.Object, error) {
	named := model.Map(c.Target.Names, func(name string) model.Object { return p.Get(kind, c.Target.Namespace, name) })
	if len(named) > 0 && !slices.Contains(named, nil) {
		return named, nil
	}
	return c.Target.Among(p.candidates(kind))
}

// candidates lists the objects of a kind, with a guess at each workload of which only the pods could be read.
func (p *simulation) candidates(kind model.Kind) []model.Object {
	objects, name := p.List(kind, ""), kind.Type().Kind
	if model.TemplateOf(kind.New()) == nil {
		return objects
	}
	for _, w := range slices.SortedFunc(maps.Keys(p.podsByWorkload), model.Workload.Compare) {
		if w.Kind == name && p.Get(kind, w.Namespace, w.Name) == nil && p.controllerOf(w).Object != nil && !p.controllerOf(w).deleted {
			objects = append(objects, p.controllerOf(w).Object)
		}
	}
	return objects
}

func (p *simulation) edit(c change.Change, targets []model.Object) error {
	var nodes []*v1.Node
	for _, target := range targets {
		edited, err := c.Edit(target.DeepCopyObject().(model.Object), p.now)
		if err != nil && c.Verb == change.Patch {
			return fmt.Errorf("%w (whynode holds no env, args, probes or mounts, so a JSON patch cannot point into those)", err)
		}
		if err == nil && c.Verb == change.Patch {
			edited = trimmed(edited, target, c.Phrase)
		}
		if err == nil && c.Verb == change.Patch && !c.Recreate { // Only a patch can make an object invalid.
			err = validateUpdate(edited, target)
		}
		if err != nil {
			return err
		}
		if node, is := edited.(*v1.Node); is {
			nodes = append(nodes, node)
		} else if c.Recreate {
			p.recreate(edited)
		} else {
			p.replace(edited)
		}
	}
	if nodes != nil {
		p.changeNodes(nodes)
	}
	for _, node := range nodes {
		if c.Verb == change.Drain {
			p.drain(p.Cluster().Node(node.Name), c.Force)
		}
	}
	return nil
}

// erasesInTemplate is true of a patch that may take away what whynode has dropped, and so cannot see go.
var erasesInTemplate = regexp.MustCompile(`template.*(null|\$patch|\$retainKeys)`)

// trimmed drops what a patch has put into the fields that the stored object lacks, where it would be a fragment. The template still counts as changed.
func trimmed(patched, stored model.Object, phrase string) model.Object {
	before := stored.DeepCopyObject().(model.Object)
	admit.Default(before) // Some defaults are among what is dropped.
	admit.Default(patched)
	if template := model.TemplateOf(patched); template != nil && (!equality.Semantic.DeepEqual(template, model.TemplateOf(before)) || erasesInTemplate.MatchString(phrase)) {
		template.Annotations = map[string]string{"before": fmt.Sprint(model.TemplateOf(stored).Annotations), "patch": phrase}
	}
	model.Trim(patched)
	return patched
}

// editPod lets a pod go from its controller if the selector no longer holds it.
func (p *simulation) editPod(edited *v1.Pod) {
	m := p.track(model.Find[*v1.Pod](p, edited.Namespace, edited.Name))
	edited.Generation = max(2, m.pod.Generation+1) // It is no longer like its siblings.
	if selector, err := metav1.LabelSelectorAsSelector(workload.Selector(m.controller.Object)); err == nil && selector.Matches(labels.Set(m.pod.Labels)) && !selector.Matches(labels.Set(edited.Labels)) {
		g := m.controller
		g.pods, p.dirty[g], edited.OwnerReferences = slices.DeleteFunc(g.pods, func(other *trackedPod) bool { return other == m }), true, nil
		m.controller = p.controllerOf(model.RefOf(edited))
		m.controller.pods = append(m.controller.pods, m)
	}
	p.moves++
	p.update(m, func(pod *v1.Pod) { *pod = *edited })
}

// recreate deletes a pod or a Job, and makes it again as edited.
func (p *simulation) recreate(edited model.Object) {
	const detail = "deleted, to be made again"
	switch edited := edited.(type) {
	case *v1.Pod:
		m := p.track(model.Find[*v1.Pod](p, edited.Namespace, edited.Name))
		g := m.controller
		p.leave(m, model.LeavesByRollout, detail)
		p.remove(m)
		if g.Kind == "Pod" {
			g.Object = edited
		}
		g.examples[m.revision], g.named = edited, true
		p.create(g, m.revision, podIdentity{name: edited.Name})
	case *batchv1.Job:
		g := p.controllerOf(model.RefOf(edited))
		for _, m := range g.activePods(anyPod) {
			p.leave(m, model.LeavesByRollout, detail)
		}
		edited.Status, g.failures, g.deletions = batchv1.JobStatus{}, 0, 0
		p.replace(edited)
		g.rolled = false
	}
}

// replace stores an object other than a node, and tells its controller.
func (p *simulation) replace(object model.Object) {
	if pod, is := object.(*v1.Pod); is {
		p.editPod(pod)
		return
	}
	if model.TemplateOf(object) == nil || !p.makesPods(object) {
		p.fail(p.Put(object))
		return
	}
	g := p.controllerOf(model.RefOf(object))
	previous := g.Object
	old := model.TemplateOf(previous)
	g.Object, g.named, g.deleted, p.dirty[g] = object, true, false, true
	if old == nil {
		p.startRevision(g, nil)
	} else if !equality.Semantic.DeepEqual(old, model.TemplateOf(object)) || g.revision == "" && g.examples[""] == nil {
		g.templates[g.revision] = old
		p.startRevision(g, previous)
	}
	if g.Kind == "DaemonSet" {
		g.review.Insert(model.Map(p.Cluster().Nodes, (*model.Node).GetName)...)
	}
	if !g.Inferred {
		p.fail(p.Put(object))
	}
}

// makesPods is false for a ReplicaSet whose Deployment would undo the change, and for a CronJob that only a phrase names.
func (p *simulation) makesPods(object model.Object) bool {
	if owner := metav1.GetControllerOfNoCopy(object); owner != nil && owner.Kind == "Deployment" {
		p.fail(fmt.Errorf("%s belongs to deploy/%s, which would undo that. Change the Deployment", model.RefOf(object).Ref(), owner.Name))
		return false
	}
	return model.RefOf(object).Kind != "CronJob" || p.controllerOf(model.RefOf(object)).applied
}

// startRevision begins a new revision of a template. previous is the workload as it was, or nil.
func (p *simulation) startRevision(g *controller, previous model.Object) {
	if example := g.examples[g.revision]; example != nil && previous != nil {
		g.injected = p.injectedInto(example, previous)
	}
	g.rolled = len(g.pods) > 0
	for _, revision := range slices.Backward(slices.Clone(g.revisions)) {
		if g.Kind == "Deployment" && g.sizes[revision] > 0 && equality.Semantic.DeepEqual(g.templates[revision], model.TemplateOf(g.Object)) {
			g.setRevision(revision) // The rollout goes back to a ReplicaSet that is there.
			return
		}
	}
	g.setRevision(fmt.Sprint("next", len(g.revisions)+1))
}
