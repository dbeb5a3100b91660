package forecast

import (
	"fmt"
	"maps"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/trim"
	"github.com/whynode-tui/whynode/model/workload"
)

func (p *play) make(c change.Change) error {
	if c.Verb == change.Apply {
		return p.apply(c.Manifests)
	}
	kind, known := model.KindOf(c.Target.Type.New())
	if !known {
		return fmt.Errorf("whynode does not read objects of the kind %s", c.Target.Type.Kind)
	}
	targets, err := c.Target.Among(p.candidates(kind))
	if err != nil && p.lacks(kind) {
		return fmt.Errorf("%w. But %s", err, p.Cluster().Readings.Problem(kind))
	} else if err != nil {
		return err
	}
	switch c.Verb {
	case change.AddNode:
		p.addNodes(c, targets[0].(*v1.Node))
	case change.Delete:
		for _, target := range targets {
			if p.delete(target); c.Force && kind == model.Pods && !model.IsStatic(target.(*v1.Pod)) {
				p.remove(p.track(target.(*v1.Pod)))
			}
		}
	default:
		return p.edit(c, targets)
	}
	return nil
}

// candidates lists the objects of a kind, with a guess at each workload of which only the pods could be read.
func (p *play) candidates(kind model.Kind) []model.Object {
	objects, name := p.List(kind, ""), kind.Type().Kind
	if model.TemplateOf(kind.New()) == nil {
		return objects
	}
	for _, w := range slices.SortedFunc(maps.Keys(p.members), model.Workload.Compare) {
		if w.Kind == name && p.Get(kind, w.Namespace, w.Name) == nil && p.groupOf(w).Object != nil && !p.groupOf(w).deleted {
			objects = append(objects, p.groupOf(w).Object)
		}
	}
	return objects
}

func (p *play) edit(c change.Change, targets []model.Object) error {
	var nodes []*v1.Node
	for _, target := range targets {
		edited, err := c.Edit(target.DeepCopyObject().(model.Object), p.now)
		if err != nil && c.Verb == change.Patch {
			return fmt.Errorf("%w (whynode holds no env, args, probes or mounts, so a JSON patch cannot point into those)", err)
		}
		if err == nil && c.Verb == change.Patch { // Only a patch can make an object invalid.
			edited = trimmed(edited, target, c.Phrase)
			err = validateUpdate(edited, target)
		}
		if err != nil {
			return err
		}
		if node, is := edited.(*v1.Node); is {
			nodes = append(nodes, node)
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

// trimmed drops what a patch has put into the fields that the stored object lacks, where it would be a fragment. The template still counts as changed.
func trimmed(patched, stored model.Object, phrase string) model.Object {
	admit.Default(patched)
	if template := model.TemplateOf(patched); template != nil && !equality.Semantic.DeepEqual(template, model.TemplateOf(stored)) {
		template.Annotations = map[string]string{"before": fmt.Sprint(model.TemplateOf(stored).Annotations), "patch": phrase}
	}
	trim.Object(patched)
	return patched
}

// editPod lets a pod go from its controller if the selector no longer holds it.
func (p *play) editPod(edited *v1.Pod) {
	m := p.track(model.Find[*v1.Pod](p, edited.Namespace, edited.Name))
	edited.Generation = max(2, m.pod.Generation+1) // It is no longer like its siblings.
	if selector, err := metav1.LabelSelectorAsSelector(workload.Selector(m.group.Object)); err == nil && selector.Matches(labels.Set(m.pod.Labels)) && !selector.Matches(labels.Set(edited.Labels)) {
		g := m.group
		g.members, p.dirty[g], edited.OwnerReferences = slices.DeleteFunc(g.members, func(other *member) bool { return other == m }), true, nil
		m.group = p.groupOf(model.Identify(edited))
		m.group.members = append(m.group.members, m)
	}
	p.update(m, func(pod *v1.Pod) { *pod = *edited })
}

// replace stores an object other than a node, and tells its controller.
func (p *play) replace(object model.Object) {
	if pod, is := object.(*v1.Pod); is {
		p.editPod(pod)
		return
	}
	if model.TemplateOf(object) == nil || !p.makesPods(object) {
		p.fail(p.Put(object))
		return
	}
	g := p.groupOf(model.Identify(object))
	old := model.TemplateOf(g.Object)
	g.Object, g.named, g.deleted, p.dirty[g] = object, true, false, true
	if old == nil {
		p.retemplate(g, nil)
	} else if !equality.Semantic.DeepEqual(old, model.TemplateOf(object)) || g.edition == "" && g.samples[""] == nil {
		g.templates[g.edition] = old
		p.retemplate(g, &old.Spec)
	}
	if g.Kind == "DaemonSet" {
		g.review.Insert(model.Map(p.Cluster().Nodes, (*model.Node).GetName)...)
	}
	if !g.Guessed {
		p.fail(p.Put(object))
	}
}

// makesPods is false for a ReplicaSet whose Deployment would undo the change, and for a CronJob that only a phrase names.
func (p *play) makesPods(object model.Object) bool {
	if owner := metav1.GetControllerOfNoCopy(object); owner != nil && owner.Kind == "Deployment" {
		p.fail(fmt.Errorf("%s belongs to deploy/%s, which would undo that. Change the Deployment", model.Identify(object).Ref(), owner.Name))
		return false
	}
	return model.Identify(object).Kind != "CronJob" || p.groupOf(model.Identify(object)).applied
}

func (p *play) delete(object model.Object) {
	switch object := object.(type) {
	case *v1.Node:
		p.deleteNode(p.Cluster().Node(object.Name))
		return
	case *v1.Pod:
		if m := p.track(object); model.IsStatic(object) {
			p.holdouts[m] = model.Holdout{Detail: "it is a static pod, and deleting its mirror does not stop it"}
		} else {
			m.group.deleted = m.group.deleted || m.group.Kind == "Pod"
			p.leave(m, model.ExitDeletion, "deleted")
		}
		return
	case *v1.Namespace:
		for _, w := range slices.SortedFunc(slices.Values(slices.Concat(slices.Collect(maps.Keys(p.members)), slices.Collect(maps.Keys(p.groups)))), model.Workload.Compare) {
			if w.Namespace == object.Name {
				p.deleteGroup(p.groupOf(w), "its namespace is deleted")
			}
		}
	default:
		if cron, is := object.(*batchv1.CronJob); is {
			p.deleteJobsOf(cron)
		}
		if w := model.Identify(object); model.TemplateOf(object) != nil && p.makesPods(object) {
			p.deleteGroup(p.groupOf(w), "deleted with "+w.Ref())
		}
	}
	p.fail(p.Remove(object))
}

func (p *play) deleteGroup(g *group, detail string) {
	g.deleted, g.Object, g.Guessed = true, nil, false
	clear(g.sizes)
	for _, m := range g.those(anyMember) {
		p.leave(m, model.ExitScaling, detail)
	}
}

func (p *play) deleteJobsOf(cron *batchv1.CronJob) {
	for _, job := range p.List(model.Jobs, cron.Namespace) {
		if model.Identify(cron).Controls(job) {
			p.delete(job)
		}
	}
}
