package await

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/fix"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
)

// Hold is one thing that keeps a workload from being done.
type Hold struct {
	*model.Finding
	// Decision is nil unless it is about one pod.
	Decision *model.Decision
	// Hope is a clause on what could mend a cause whose advice is to act. It is empty if whynode knows of nothing.
	Hope string
	// Patience is how long the cause must last without hope. It is 0 for one that is never given up on.
	Patience time.Duration
	// confirmedAt is set for a cause that is known to have held only up to then.
	confirmedAt time.Time
}

// IsTimed reports whether waiting ends if nothing changes.
func (h *Hold) IsTimed() bool { return h.Advice == model.Act && h.Hope == "" && h.Patience > 0 }

func byUrgency(a, b *Hold) int {
	rank := func(h *Hold) int { return slices.Index([]bool{h.IsTimed(), h.Advice == model.Act, true}, true) }
	return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Patience, b.Patience))
}

// The codes of the causes that lie in a workload's own state. No pod has them.
const (
	jobFailed        model.Code = "job-failed"
	rolloutPaused    model.Code = "rollout-paused"
	deadlineExceeded model.Code = "progress-deadline-exceeded"
	workloadDeleted  model.Code = "workload-deleted"
)

// holdsOf explains what a workload waits for, and weighs each cause.
func (f *Follower) holdsOf(ctx context.Context, s *subject) ([]*Hold, error) {
	var holds []*Hold
	own := f.stateOf(s)
	if s.object != nil && own == nil {
		var err error
		holds, err = f.explainPods(ctx, s)
		if err != nil {
			return nil, err
		}
		own = pastDeadline(s, holds)
	}
	if own == nil && holds == nil {
		return nil, nil
	}
	// The question can outlive its context, so it is given nothing that a later look changes.
	followed, lost := f.Progress(), slices.Collect(maps.Values(f.lostNodes))
	absent := model.First(followed, func(p Progress) bool { return !f.seen[p.Workload] && p.State == Waiting }).Workload
	return ask(ctx, f.engine, func(sandbox *replay.Sandbox) []*Hold {
		if own != nil {
			own.Advice, own.Outlook, own.Root = model.Act, rules.WaitingWillNotHelp, s.workload.Path()
			fix.WriteCommands(sandbox, own, f.options.Kubectl)
			holds = []*Hold{{Finding: own}}
		}
		o := &outlook{subject: s, sandbox: sandbox, holds: holds, followed: followed, absent: absent, lostNodes: lost}
		for _, hold := range holds {
			if hold.Advice == model.Act && s.state == Waiting {
				hold.Patience = o.patienceWith(hold, f.grace)
				hold.Hope = o.hopeFor(hold)
				hold.confirmedAt = o.lastConfirmation(hold)
			}
			if hold.Hope != "" {
				hold.Outlook = model.Outlook{Words: "Waiting may still help, since " + hold.Hope + "."}
			}
		}
		return holds
	})
}

// explainPods explains one pod of each sort that the workload waits for, and why it lacks any.
func (f *Follower) explainPods(ctx context.Context, s *subject) (holds []*Hold, err error) {
	type sort struct {
		stage                    model.Stage
		isNew, fails, isNodeDown bool
	}
	sorts := model.GroupBy(model.Filter(s.pods, s.waitsFor), func(pod *v1.Pod) sort {
		return sort{model.StageOf(pod), s.isNew(pod), isFailing(pod), isOnNodeThatIsDown(s.cluster, pod)}
	})
	if !s.isObserved() {
		sorts = nil
	}
	for _, pods := range sorts {
		f.fetchEvents(ctx, s, model.RefOf(pods[0]))
		decision, err := f.engine.Explain(ctx, model.KeyOf(pods[0]), model.Current)
		if errors.Is(err, model.ErrPodGone) {
			continue
		} else if err != nil {
			return nil, err
		}
		holds = append(holds, &Hold{Finding: &decision.Finding, Decision: decision})
	}
	if s.cluster.MissingPodsOf(s.workload).Missing == 0 && (len(s.pods) > 0 || !s.isObserved()) {
		return holds, nil
	}
	f.fetchEvents(ctx, s, model.ObjectRef(s.workload))
	why, err := f.engine.WhyNoPods(ctx, s.workload)
	if why != nil {
		holds = append(holds, &Hold{Finding: why})
	}
	return holds, err
}

// fetchEvents does so several times within the least patience, and not at every look.
func (f *Follower) fetchEvents(ctx context.Context, s *subject, about model.ObjectRef) {
	const longest = 5 * time.Second
	if last, isKnown := f.fetchedAt[about]; !isKnown || s.now.Sub(last) >= min(longest, f.grace/4) {
		f.fetchedAt[about] = s.now
		_, _ = f.engine.FetchEvents(ctx, about) // A failure is kept with the events, and hopeFor reads it.
	}
}

// stateOf finds a cause that makes the pods beside the point, or returns nil.
func (f *Follower) stateOf(s *subject) *model.Finding {
	w := s.workload
	switch object := s.object.(type) {
	case nil:
		if f.seen[w] {
			return &model.Finding{
				Code: workloadDeleted, Headline: "It has been deleted", Because: "It was deleted before it was done.",
				Remedies: []model.Remedy{finding.Look("find out what deleted it, and apply it again", "get", "events", "-n", w.Namespace, "--field-selector=involvedObject.name="+w.Name)},
			}
		}
	case *batchv1.Job:
		if failure := failureOf(object); failure != nil {
			return whyFailed(s, failure)
		}
	case *appsv1.Deployment:
		isHalfway := object.Status.UpdatedReplicas < max(object.Status.Replicas, ptr.Deref(object.Spec.Replicas, 1))
		if object.Spec.Paused && isHalfway && s.isObserved() {
			return &model.Finding{
				Code: rolloutPaused, Headline: "Its rollout is paused", Because: "Its rollout is paused, so no more pods get the newest template.",
				Remedies: []model.Remedy{
					finding.Describe("see why it was paused", object),
					finding.Run("if that is over, resume it", "rolls out the newest template", "rollout", "resume", w.Ref(), "-n", w.Namespace),
				},
			}
		}
	}
	return nil
}

func whyFailed(s *subject, failure *batchv1.JobCondition) *model.Finding {
	found := &model.Finding{
		Code: jobFailed, Headline: "The Job has failed with " + failure.Reason,
		Because:  prose.Sentence(prose.WithError("it makes no more pods", cmp.Or(failure.Message, failure.Reason))),
		Remedies: []model.Remedy{finding.Describe("read its events, since no pod of it is left", s.object)},
	}
	if last := model.First(s.cluster.Failed, s.workload.Owns); last != nil {
		found.Remedies = []model.Remedy{finding.Logs("read why its last pod failed, mend that, and create the Job anew", last)}
	}
	return found
}

// pastDeadline is nil while a pod has a cause of its own to give, or is still on its way.
// A pod that has run for the whole deadline without getting ready is on its way no more.
func pastDeadline(s *subject, holds []*Hold) *model.Finding {
	if !s.isPastDeadline {
		return nil
	}
	deadline := time.Duration(ptr.Deref(s.object.(*appsv1.Deployment).Spec.ProgressDeadlineSeconds, 0)) * time.Second
	found := &model.Finding{
		Code: deadlineExceeded, Headline: "It has made no progress within its deadline",
		Because:  fmt.Sprintf("It has made no progress within its progressDeadlineSeconds (%s).", prose.Span(deadline)),
		Remedies: []model.Remedy{finding.Describe("read its conditions and events", s.object)},
	}
	for _, hold := range holds {
		switch d := hold.Decision; {
		case hold.Advice == "":
		case hold.Code != notReady || s.now.Sub(model.ConditionOf(d.Pod, v1.PodReady).LastTransitionTime.Time) < deadline:
			return nil
		default:
			found.Because += " Its new pod " + d.Pod.Name + " runs, but does not get ready."
			found.Remedies = []model.Remedy{finding.Logs("read why it is not ready; if it only needs more time, raise progressDeadlineSeconds", d.Pod)}
		}
	}
	return found
}
