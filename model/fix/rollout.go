package fix

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	deploymentutil "k8s.io/kubernetes/pkg/controller/deployment/util"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/workload"
)

func (t *trial) noteRollout() {
	if len(t.running) > 0 {
		t.script.preamble = "the rollout completes: "
		t.script.add("", "restarts "+model.Count(len(t.running), "running pod"), "")
	}
}

// unblock lets a rolling update that is under way go on, with no change but to its pace.
func (t *trial) unblock(p plan) error {
	d, is := t.owner.Object.(*appsv1.Deployment)
	if !is || d.Spec.Strategy.RollingUpdate == nil {
		return errUnfit
	}
	d = d.DeepCopy()
	isNew := func(pod *v1.Pod) bool { return model.RevisionOf(pod) == model.RevisionOf(t.pending[0]) }
	old := slices.DeleteFunc(slices.Clone(t.running), isNew)
	replicas := int(ptr.Deref(d.Spec.Replicas, int32(len(t.running))))
	t.placed, t.running = len(t.running)-len(old), old
	t.script.preamble = "the rollout completes: "
	surge, unavailable, err := t.pace(d, replicas, len(old)+t.placed, p)
	if t.paces = t.paces[1:]; err != nil || len(t.paces) == 0 {
		return errUnfit
	}
	if p.sweep { // There is no edit to rule out first.
		t.placed, t.wanted = replicas, replicas
		return nil
	}
	return errors.Join(t.patchOwner(d), t.rollingUpdate(nil, replicas, surge, unavailable))
}

// pace gives a Deployment the plan's maxUnavailable, notes the values that are worth a try, and returns its two limits.
func (t *trial) pace(d *appsv1.Deployment, replicas, ready int, p plan) (surge, unavailable int, err error) {
	rolling := d.Spec.Strategy.RollingUpdate
	if p.unavailable > 0 {
		rolling.MaxUnavailable = new(intstr.FromInt(p.unavailable))
		t.script.add(fmt.Sprintf("set maxUnavailable to %d", p.unavailable),
			fmt.Sprintf("leaves as few as %d of %d ready meanwhile, since old pods must make way first", replicas-p.unavailable, replicas), "")
	}
	extra, missing, err := deploymentutil.ResolveFenceposts(rolling.MaxSurge, rolling.MaxUnavailable, int32(replicas))
	// Pending pods already use up that much of the allowance.
	t.paces = slices.DeleteFunc(slices.Compact([]int{0, min(replicas, max(int(missing), replicas-ready)+1), replicas}), func(pace int) bool {
		return pace > 0 && pace <= int(missing) && p.sweep
	})
	return int(extra), int(missing), err
}

func (t *trial) rollDeployment(d *appsv1.Deployment, edits rewrite, p plan) error {
	replicas := int(ptr.Deref(d.Spec.Replicas, int32(len(t.pending)+len(t.running))))
	if d.Spec.Paused {
		d.Spec.Paused = false
		t.script.add("resume the rollout", "", "")
	}
	t.noteRollout()
	if d.Spec.Strategy.RollingUpdate == nil || len(t.running) == 0 { // With no pod running, the pace makes no difference.
		return errors.Join(t.patchOwner(d), t.sweep(edits, replicas))
	}
	surge, unavailable, err := t.pace(d, replicas, len(t.running), p)
	if err != nil {
		return errUnfit
	}
	if p.sweep {
		return errors.Join(t.patchOwner(d), t.sweep(edits, replicas))
	}
	return errors.Join(t.patchOwner(d), t.rollingUpdate(edits, replicas, surge, unavailable))
}

// rollingUpdate keeps to the Deployment controller's two limits. A placed pod is taken to get ready.
// A forecast would play the whole cluster; a search needs only this workload, dozens of times, and the first pod that sticks.
func (t *trial) rollingUpdate(edits rewrite, replicas, surge, unavailable int) error {
	oldPending, oldRunning := slices.Clone(t.pending), slices.Clone(t.running)
	leastReady, template := replicas-unavailable, t.pending[0]
	var waiting []*v1.Pod
	for moved := true; moved; {
		made, placed, old := t.placed+len(waiting), t.placed, len(oldPending)+len(oldRunning)
		for ; made < replicas && made+old < replicas+surge; made++ {
			pod, err := t.successor(template, edits)
			if err != nil {
				return err
			}
			waiting = append(waiting, pod)
		}
		var err error
		if waiting, err = t.placeAll(waiting); err != nil {
			return err
		}
		// Pods that are not ready go first. Those that run go only while enough others are ready.
		spare := t.placed + old - leastReady
		for ; spare > 0 && len(oldPending) > 0; spare-- {
			err, oldPending = errors.Join(err, t.Remove(oldPending[0])), oldPending[1:]
		}
		for spare > 0 && len(oldRunning) > 0 && t.placed+len(oldRunning) > leastReady {
			i := workload.NextToDelete(t.Cluster(), oldRunning)
			err, oldRunning = errors.Join(err, t.TakeOut(oldRunning[i])), slices.Delete(oldRunning, i, i+1)
		}
		if err != nil {
			return err
		}
		moved = t.placed > placed || len(oldPending)+len(oldRunning) < old
	}
	t.wanted, t.stalled = replicas, len(oldPending)+len(oldRunning) > 0
	return nil
}

func (t *trial) rollStatefulSet(s *appsv1.StatefulSet, edits rewrite) error {
	if rolling := s.Spec.UpdateStrategy.RollingUpdate; rolling != nil && ptr.Deref(rolling.Partition, 0) > 0 {
		rolling.Partition = new(int32(0))
		t.script.add("set the partition to 0", "", "")
	}
	if err := t.patchOwner(s); err != nil {
		return err
	}
	t.deletePending() // The controller waits for a Pending pod to get ready before it would replace it.
	if err := t.renewPending(edits); err != nil || t.stuck != nil {
		return err
	}
	if unmade := int(ptr.Deref(s.Spec.Replicas, 0)) - len(t.pending) - len(t.running); unmade > 0 {
		t.script.add("", fmt.Sprintf("is not tried for the %s that the StatefulSet has yet to make", model.Count(unmade, "further pod")), "")
	}
	if s.Spec.UpdateStrategy.Type == appsv1.OnDeleteStatefulSetStrategyType {
		return nil
	}
	lastFirst := slices.SortedFunc(slices.Values(t.running), func(a, b *v1.Pod) int { return cmp.Or(len(b.Name)-len(a.Name), cmp.Compare(b.Name, a.Name)) })
	return t.replaceInTurn(lastFirst, edits, false)
}

func (t *trial) rollDaemonSet(d *appsv1.DaemonSet, edits rewrite) error {
	if err := t.patchOwner(d); err != nil {
		return err
	}
	onDelete := d.Spec.UpdateStrategy.Type == appsv1.OnDeleteDaemonSetStrategyType
	if onDelete {
		t.deletePending()
	}
	if err := t.renewPending(edits); err != nil || t.stuck != nil || onDelete {
		return err
	}
	rolling := d.Spec.UpdateStrategy.RollingUpdate
	return t.replaceInTurn(t.running, edits, rolling != nil && rolling.MaxSurge != nil && !slices.Contains([]string{"0", "0%"}, rolling.MaxSurge.String()))
}

// replaceInTurn replaces running pods one by one. With a surge, each new pod must fit beside its old one.
func (t *trial) replaceInTurn(running []*v1.Pod, edits rewrite, surge bool) error {
	t.noteRollout()
	t.wanted += len(running)
	for _, old := range running {
		if !surge {
			if err := t.TakeOut(old); err != nil {
				return err
			}
		}
		pod, err := t.successor(old, edits)
		if err != nil {
			return err
		}
		if placed, err := t.place(pod); placed == nil {
			return err
		}
		if surge {
			if err := t.TakeOut(old); err != nil {
				return err
			}
		}
	}
	return nil
}
