package history

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"time"

	appsv1 "k8s.io/api/apps/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/rollout"
)

// deploymentPast tells a Deployment's rollouts from its scalings. Its controller reports both as the scaling of ReplicaSets.
type deploymentPast struct {
	sets []*appsv1.ReplicaSet
	// resizes and marks are oldest first.
	resizes []resize
	marks   []mark
	// lag is how long after the old pods were deleted the new revision's ReplicaSet may appear.
	lag time.Duration
}

// resize is a ReplicaSet being scaled.
type resize struct {
	at       time.Time
	set      string
	isUp     bool
	from, to int
}

// mark is a moment at which a ReplicaSet is known to have had the newest template.
type mark struct {
	at     time.Time
	set    string
	source Source
	// mayBeOlder is as for an Entry.
	mayBeOlder bool
}

func (r *reader) deployment(workload model.Workload) *deploymentPast {
	if r.deployments[workload] == nil {
		r.deployments[workload] = &deploymentPast{}
	}
	return r.deployments[workload]
}

func (r *reader) readReplicaSet(set *appsv1.ReplicaSet) {
	workload := model.AsWorkload(set)
	if owner := controllerRef(set); owner.Kind == "Deployment" {
		workload = model.Workload(owner)
		past := r.deployment(workload)
		past.sets = append(past.sets, set)
	}
	r.noteController(model.RefOf(set), workload)
	for _, condition := range set.Status.Conditions {
		if condition.Type == appsv1.ReplicaSetReplicaFailure && condition.Reason == "FailedCreate" {
			r.add(FromObject, condition.LastTransitionTime.Time, refusalOf(workload, condition.Message))
		}
	}
}

// scalingMessage has "from 2 to 3" since Kubernetes 1.32. Before that it has "to 3 from 2", or "to 3" for a new ReplicaSet.
var scalingMessage = regexp.MustCompile(`^Scaled (up|down) replica set (\S+)(?: from (\d+))? to (\d+)(?: from (\d+))?`)

func (r *reader) readScaling(report report) {
	match := scalingMessage.FindStringSubmatch(report.says)
	if match == nil {
		return
	}
	workload := model.Workload(report.object())
	from, _ := strconv.Atoi(cmp.Or(match[3], match[5]))
	to, _ := strconv.Atoi(match[4])
	past := r.deployment(workload)
	past.resizes = append(past.resizes, resize{at: report.at, set: match[2], isUp: match[1] == "up", from: from, to: to})
	r.noteController(model.ObjectRef{Kind: "ReplicaSet", Namespace: workload.Namespace, Name: match[2]}, workload)
}

// rolloutLag is how long after a Deployment's template has changed its new ReplicaSet may appear. Recreate first waits for the old pods to end.
func rolloutLag(object model.Object) time.Duration {
	if d := model.As[*appsv1.Deployment](object); d != nil && d.Spec.Strategy.Type == appsv1.RecreateDeploymentStrategyType {
		return maxReactionTime + gracePeriodOf(&d.Spec.Template.Spec)
	}
	return maxReactionTime
}

func (r *reader) readDeployments() {
	for workload, past := range r.deployments {
		object := r.objects[model.ObjectRef(workload)]
		past.lag = rolloutLag(object)
		past.findMarks(object)
		for i, mark := range past.marks {
			if revision := past.revisionBegunBy(i); revision != "" {
				r.add(mark.source, mark.at, revisionEntry(workload, revision)).MayBeOlder = mark.mayBeOlder
			}
		}
		for _, resize := range past.resizes {
			if !past.isOfRollout(resize) {
				r.add(FromEvent, resize.at, scaledEntry(workload, resize.from, resize.to))
			}
		}
	}
}

// findMarks keeps only the marks at which the newest ReplicaSet changes. The Deployment's object may be nil.
func (p *deploymentPast) findMarks(deployment model.Object) {
	slices.SortFunc(p.sets, func(a, b *appsv1.ReplicaSet) int {
		return cmp.Or(cmp.Compare(rollout.NumberOf(a), rollout.NumberOf(b)), cmp.Compare(a.Name, b.Name))
	})
	for _, resize := range p.resizes {
		if resize.isUp && resize.from == 0 { // An old ReplicaSet grows too if its Deployment is scaled in a rollout, but never from 0.
			p.marks = append(p.marks, mark{at: resize.at, set: resize.set, source: FromEvent})
		}
	}
	for _, set := range p.sets {
		created := set.CreationTimestamp.Time
		if !slices.ContainsFunc(p.marks, func(m mark) bool { return m.set == set.Name && m.at.Sub(created).Abs() < clockSlack }) {
			p.marks = append(p.marks, mark{at: created, set: set.Name, source: FromObject})
		}
	}
	slices.SortStableFunc(p.marks, func(a, b mark) int { return a.at.Compare(b.at) })
	// A rollback takes an old ReplicaSet into use again. Once its Events have gone, only the template's writer has a time.
	if len(p.sets) > 0 && deployment != nil {
		newest, last := p.sets[len(p.sets)-1].Name, p.marks[len(p.marks)-1]
		if written := model.LastWriter(deployment, model.TemplateField).At; last.set != newest && written.After(last.at) {
			p.marks = append(p.marks, mark{at: written, set: newest, source: FromObject, mayBeOlder: true})
		}
	}
	p.marks = slices.CompactFunc(p.marks, func(a, b mark) bool { return a.set == b.set })
}

// revisionBegunBy names the revision that a mark begins. It is empty for the Deployment's first.
func (p *deploymentPast) revisionBegunBy(i int) string {
	name := p.marks[i].set
	at := slices.IndexFunc(p.sets, func(set *appsv1.ReplicaSet) bool { return set.Name == name })
	// A ReplicaSet has only the number of its latest use.
	isUsedAgain := slices.ContainsFunc(p.marks[i+1:], func(m mark) bool { return m.set == name })
	if at >= 0 && i+1 < len(p.marks) {
		isUsedAgain = isUsedAgain || slices.ContainsFunc(p.sets[:at], func(set *appsv1.ReplicaSet) bool { return set.Name == p.marks[i+1].set })
	}
	switch hasNumber := at >= 0 && !isUsedAgain; {
	case hasNumber && rollout.NumberOf(p.sets[at]) > 1:
		return "revision " + prose.Number(rollout.NumberOf(p.sets[at]))
	case i > 0:
		return "the ReplicaSet " + name
	default:
		return ""
	}
}

// isSuperseded reports whether another ReplicaSet had the newest template at a moment, or was about to appear with it.
func (p *deploymentPast) isSuperseded(set string, moment time.Time) bool {
	next := slices.IndexFunc(p.marks, func(m mark) bool { return m.at.After(moment) })
	if next < 0 {
		next = len(p.marks)
	}
	if next > 0 && p.marks[next-1].set != set {
		return true
	}
	if next == len(p.marks) || p.marks[next].set == set {
		return false
	}
	// Whole seconds can put a mark before what led to it, but only Recreate puts it long after.
	if p.lag == maxReactionTime {
		return p.marks[next].at.Sub(moment) < time.Second/2
	}
	return p.marks[next].at.Sub(moment) <= p.lag
}

func (p *deploymentPast) isOfRollout(step resize) bool {
	if !step.isUp {
		return p.isSuperseded(step.set, step.at)
	}
	began := slices.IndexFunc(p.marks, func(m mark) bool { return m.set == step.set && m.at.Sub(step.at).Abs() < clockSlack })
	if began >= 0 && step.from == 0 && p.revisionBegunBy(began) != "" {
		return true
	}
	// Otherwise it is part of a rollout as long as an older ReplicaSet has pods.
	for _, other := range p.resizes {
		if other.set != step.set && !other.isUp && other.at.After(step.at.Add(-time.Second/2)) && !p.isSuperseded(step.set, other.at) {
			return true
		}
	}
	return !p.isSuperseded(step.set, endOfTime) &&
		slices.ContainsFunc(p.sets, func(set *appsv1.ReplicaSet) bool { return set.Name != step.set && set.Status.Replicas > 0 })
}

// findRolloutEnds takes a rollout to end just after the last of its old pods has left.
func (r *reader) findRolloutEnds() {
	r.rolloutEnds = map[*Entry]time.Time{}
	for workload, past := range r.deployments {
		pods := r.podsOf[workload]
		replaced := model.Filter(pods, func(l *life) bool {
			return l.left != nil && l.left.Leaves == model.LeavesByRollout && l.left.Cause != nil
		})
		for _, old := range model.GroupBy(replaced, func(l *life) *Entry { return l.left.Cause }) {
			change := old[0].left.Cause
			if !slices.ContainsFunc(pods, func(l *life) bool { return l.stays() && l.born.Before(change.At.Add(-clockSlack)) }) {
				moments := append(model.Map(old, func(l *life) time.Time { return l.left.At }), change.At)
				r.rolloutEnds[change] = slices.MaxFunc(moments, time.Time.Compare).Add(past.lag)
			}
		}
	}
}

// wasResized reports whether a ReplicaSet was scaled up, or down, between two moments.
func (p *deploymentPast) wasResized(set string, isUp bool, from, to time.Time) bool {
	return p != nil && slices.ContainsFunc(p.resizes, func(step resize) bool {
		return step.set == set && step.isUp == isUp && !step.at.Before(from) && !step.at.After(to)
	})
}
