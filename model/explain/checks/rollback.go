package checks

import (
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/rollout"
	"github.com/whynode-tui/whynode/model/workload"
)

// AddRemedies adds the remedies that go with any cause, if the advice is to act.
func (p *Pass) AddRemedies() {
	if p.Advice != model.Act {
		return
	}
	if remedy, applies := p.retiredPool(); applies {
		p.Remedies = append(finding.AsFallback(remedy), p.Remedies...)
	}
	if p.Remedies == nil && p.node() != nil {
		p.Remedies = finding.AsFallback(finding.Describe("read the logs of the kubelet and the container runtime on "+p.ownHost()+", which have the rest", p.node().Node))
	}
	p.addVersionSkew()
	p.Remedies = append(p.Remedies, p.rollback()...)
}

// rollback is the step back to the revision that still runs. It is nil unless the new template is what blocks the pod.
func (p *Pass) rollback() []model.Remedy {
	old, stuck := p.stuckRollout()
	if old == nil || !p.changesUnpulledImage(old) && !p.isTemplateToBlame {
		return nil
	}
	// Without a number, kubectl takes the previous revision, which may be an earlier try that failed too.
	revision, show, undo := p.revisionOf(old)
	if revision == "" {
		return nil
	}
	cost := "gives up all that the template has gained since, and undoes no migration"
	manager := p.owner.Manager(p, p.Pod)
	var remedy model.Remedy
	switch revision += ", whose pods still run"; {
	case manager.Resource != "": // Only the operator knows whether its application can go back.
		return nil
	case manager.Kind == workload.HelmRelease: // Helm numbers its revisions by itself, in Secrets that whynode does not read.
		remedy = finding.Run("or take "+manager.Name+" back with helm rollback, to where the "+p.owner.Kind+" had "+revision,
			"takes back all of the release's other objects too, and undoes no migration", show...)
	case manager.Kind == workload.GitOps:
		remedy = finding.Run("or revert the change in Git, so that "+manager.Name+" goes back to "+revision, cost, show...)
	case manager.Name != "":
		remedy = finding.Run("or revert the change in "+manager.Name+", to go back to "+revision, cost, show...)
	default:
		remedy = undo
		remedy.Summary, remedy.Cost = "or roll back to "+revision, cost
	}
	if p.keepsStuckPods() {
		names := model.Map(stuck, (*v1.Pod).GetName)
		remedy.Summary += ", and delete " + prose.List(names, 2)
		if manager.Name == "" {
			remedy.Then = append(remedy.Then, model.NextCommand{Joint: model.IfThatWorks, Words: slices.Concat([]string{"delete", "pod"}, names, []string{"-n", p.Pod.Namespace})})
		}
	}
	remedy.Turn, remedy.ManagedBy = model.WayBack, manager.Name
	return []model.Remedy{remedy}
}

// revisionOf names a pod's revision, and gives the commands that show it and that go back to it. The name is empty if it is not known.
func (p *Pass) revisionOf(pod *v1.Pod) (name string, show []string, undo model.Remedy) {
	ref, namespace := p.owner.Ref(), p.owner.Namespace
	if p.owner.Kind == "Deployment" {
		set := model.As[*appsv1.ReplicaSet](workload.MakerOf(p, pod))
		if set == nil || rollout.NumberOf(set) == 0 {
			return "", nil, undo
		}
		number := rollout.NumberOf(set)
		undo.Kubectl = []string{"rollout", "undo", ref, "-n", namespace, fmt.Sprint("--to-revision=", number)}
		return fmt.Sprint("revision ", number), []string{"rollout", "history", ref, "-n", namespace, fmt.Sprint("--revision=", number)}, undo
	}
	// The number is only in the ControllerRevision, which whynode does not read. A DaemonSet's pods have only the end of its name.
	stored := model.RevisionOf(pod)
	if p.owner.Kind == "DaemonSet" {
		stored = p.owner.Name + "-" + stored
	}
	get := []string{"get", "controllerrevision/" + stored, "-n", namespace, "-o"}
	undo.Kubectl = append(slices.Clone(get), "jsonpath={.revision}")
	undo.Then = []model.NextCommand{{Joint: model.AsArgument, Words: []string{"rollout", "undo", ref, "-n", namespace, "--to-revision"}}}
	return "revision " + stored, append(get, "yaml"), undo
}

// keepsStuckPods reports whether the workload's controller leaves the pods of a revision that has been undone.
func (p *Pass) keepsStuckPods() bool {
	set, isDaemonSet := p.owner.Object.(*appsv1.DaemonSet)
	return p.owner.Kind == "StatefulSet" || isDaemonSet && set.Spec.UpdateStrategy.Type == appsv1.OnDeleteDaemonSetStrategyType
}

// stuckRollout finds a rollout whose newest revision has no pod that runs, while those of one older revision are all ready.
// A rollback then stops no pod that runs, and brings back no code that has stopped running.
// It gives one of the old pods or nil, and the pods that have not started since, among them the pod itself.
func (p *Pass) stuckRollout() (old *v1.Pod, stuck []*v1.Pod) {
	d, isDeployment := p.owner.Object.(*appsv1.Deployment)
	if !p.owner.RollsOut() || !p.owner.IsRead() || isDeployment && d.Spec.Paused || p.Cluster.Generation.Simulated() {
		return nil, nil
	}
	pods := slices.SortedFunc(slices.Values(p.Cluster.PodsOf(p.owner.Workload)), model.ByName)
	newest := rollout.NewestRevision(p.owner.Workload, pods, p)
	old = model.First(pods, func(pod *v1.Pod) bool { return model.StageOf(pod) == model.Running })
	if newest == "" || old == nil || model.RevisionOf(old) == newest {
		return nil, nil
	}
	// A controller that keeps its stuck pods also keeps those of an earlier try.
	isOfNewTry := func(pod *v1.Pod) bool {
		return model.RevisionOf(pod) == newest || p.keepsStuckPods() && model.RevisionOf(pod) != model.RevisionOf(old)
	}
	if !isOfNewTry(p.Pod) || model.RevisionOf(p.Pod) != newest && !p.templateStillBlocks() {
		return nil, nil
	}
	isRunning := func(status v1.ContainerStatus) bool { return status.State.Running != nil }
	for _, pod := range pods {
		switch stage, isNew := model.StageOf(pod), isOfNewTry(pod); {
		case stage >= model.Terminating || stage == model.Unplaced && !isNew:
		case isNew && (stage == model.Unplaced || unpulledStatus(pod).Name != "" && !slices.ContainsFunc(pod.Status.ContainerStatuses, isRunning)):
			stuck = append(stuck, pod)
		case stage != model.Running || model.RevisionOf(pod) != model.RevisionOf(old):
			return nil, nil
		}
	}
	return old, stuck
}

// templateStillBlocks is for a pod of an earlier try. It reports whether the newest template has the same image that cannot be pulled, or fits no node either.
func (p *Pass) templateStillBlocks() bool {
	template := model.SpecOf(p.owner.Object)
	if own := model.ContainerNamed(&p.Pod.Spec, unpulledStatus(p.Pod).Name); own != nil {
		written := model.ContainerNamed(template, own.Name)
		return written != nil && written.Image == own.Image
	}
	next := *p.Pod
	next.Spec = *comparableSpec(p.Pod)
	for _, field := range specFields {
		if field != nodeAffinityField || p.owner.Kind != "DaemonSet" { // Each of its pods has one that names its node.
			field.take(&next.Spec, comparableSpec(&v1.Pod{Spec: *template}))
		}
	}
	d, err := p.VerdictsOf(&next)
	return err == nil && d.Outcome == model.Unschedulable
}

// changesUnpulledImage compares pods, since a webhook may have rewritten the images of both. One that it has added is none of the template's doing.
func (p *Pass) changesUnpulledImage(old *v1.Pod) bool {
	name := unpulledStatus(p.Pod).Name
	before := model.ContainerNamed(&old.Spec, name)
	after := model.ContainerNamed(&p.Pod.Spec, name)
	return after != nil && model.ContainerNamed(model.SpecOf(p.owner.Object), name) != nil && (before == nil || before.Image != after.Image)
}
