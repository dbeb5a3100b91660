package checks

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/workload"
)

// Sandbox is the cluster that a decision was replayed on.
type Sandbox interface {
	model.Objects
	Context() context.Context
	// Now is, for saved files, the latest timestamp in them, or zero.
	Now() time.Time
	Events(model.ObjectRef) model.Events
	VerdictsOf(*v1.Pod) (*model.Decision, error)
}

// Tools is what a search for the root has beyond the sandbox. Either field may be nil.
type Tools struct {
	Cache *Cache
	// Simulate makes some edits in a copy of the sandbox, and gives the node that each Pending pod then gets, or the empty name.
	// The same key stands for the same edits. Without it, nothing is proven.
	Simulate func(key string, edits model.Edits) (map[types.UID]string, error)
}

// Pass is all that a check can look at: the cluster's objects, and the decision about one pod with its finding so far.
type Pass struct {
	Sandbox
	*model.Decision
	// Blocked is zero unless the pod fits nowhere.
	Blocked rules.Blocked
	cycle   *replay.Cycle
	// ofRule is the finding before anything that is under way, and any root cause.
	ofRule model.Finding
	owner  *workload.Owner
	tools  Tools
	// guide is what the default filters say of a pod that has another scheduler.
	guide string
	// isTemplateToBlame means that the pod would fit with the spec of its workload's last revision.
	isTemplateToBlame bool
}

// NewPass takes a cycle whose decision has the rule's finding.
func NewPass(sandbox Sandbox, cycle *replay.Cycle, blocked rules.Blocked, tools Tools) *Pass {
	d := cycle.Decision
	p := &Pass{Sandbox: sandbox, Decision: d, Blocked: blocked, cycle: cycle, ofRule: d.Finding, owner: workload.OwnerOf(sandbox, d.Pod), tools: tools}
	if cycle.UsesOtherScheduler && d.Outcome == model.Undecided {
		p.guide = rules.Guide(cycle.Input, d)
	}
	return p
}

// Copy gives a Pass whose finding can be completed apart from this one's.
func (p *Pass) Copy() *Pass {
	copied := *p
	copied.Decision = new(*p.Decision)
	copied.Evidence = slices.Clone(p.Evidence)
	copied.Remedies = slices.Clone(p.Remedies)
	return &copied
}

// passWithoutPod is for a finding about a node or a workload.
func passWithoutPod(sandbox Sandbox, cluster *model.Cluster, tools Tools) *Pass {
	d := &model.Decision{Cluster: cluster, Pod: &v1.Pod{}, Needs: model.PodNeeds{Tolerates: func(v1.Taint) bool { return false }}}
	return &Pass{Sandbox: sandbox, Decision: d, owner: &workload.Owner{}, tools: tools}
}

// replaceRule is for a finding beside which that of the filters is no part of the cause.
func (p *Pass) replaceRule(found model.Finding) {
	p.Finding, p.ofRule = found, found
	p.Blocked = rules.Blocked{}
}

// age is 0 if either time is not known.
func (p *Pass) age(since time.Time) time.Duration {
	if since.IsZero() || p.Now().IsZero() {
		return 0
	}
	return max(0, p.Now().Sub(since))
}

// within is true if the time is not known.
func (p *Pass) within(span time.Duration, since time.Time) bool { return p.age(since) < span }

func (p *Pass) ageOf(object metav1.Object) time.Duration {
	return p.age(object.GetCreationTimestamp().Time)
}

// ago is " 5 minutes ago", or empty if the time is not known.
func (p *Pass) ago(then time.Time) string {
	if then.IsZero() || p.Now().IsZero() {
		return ""
	}
	return " " + prose.Span(max(time.Second, p.age(then))) + " ago"
}

// isYoung is false if the time is not known.
func (p *Pass) isYoung(span time.Duration, since time.Time) bool {
	return !since.IsZero() && !p.Now().IsZero() && p.age(since) < span
}

// timeIsGuessed is true of files that can have been saved some minutes apart.
func (p *Pass) timeIsGuessed() bool {
	return p.Cluster.Origin.Source == model.Files && !p.Cluster.Origin.KnowsItsTime
}

// allowing is how long something may go unanswered, with more time for files that can have been saved apart.
func (p *Pass) allowing(span time.Duration) time.Duration {
	if p.timeIsGuessed() {
		return nodeStartup
	}
	return span
}

func (p *Pass) seesAllPods() bool {
	return p.Cluster.Access[model.Pods].State == model.Complete && p.Cluster.Origin.Caveat == ""
}

// events are the pod's own, oldest first.
func (p *Pass) events() []model.Event { return p.Events(model.RefOf(p.Pod)).OfPod(p.Pod) }

// eventsOf has those of the few other objects that are fetched with the pod's. See model.Events.
func (p *Pass) eventsOf(object model.Object) []model.Event {
	return p.Events(model.RefOf(p.Pod)).Related[model.RefOf(object)]
}

func (p *Pass) claims() []rules.Claim { return rules.ClaimsOf(p, p.Pod) }

// perClaim is a check's Run that gives the first finding about one of the pod's claims.
func perClaim(look func(*Pass, rules.Claim) *model.Finding) func(*Pass) *model.Finding {
	return func(p *Pass) *model.Finding {
		for _, c := range p.claims() {
			if f := look(p, c); f != nil {
				return f
			}
		}
		return nil
	}
}

// node is the pod's own, or nil.
func (p *Pass) node() *model.Node { return p.Cluster.Node(p.Pod.Spec.NodeName) }

// host is a node's name as sentences have it, and ownHost that of the pod's node.
func (p *Pass) host(node *model.Node) string { return p.Cluster.ShortName(node.Name) }
func (p *Pass) ownHost() string              { return p.Cluster.ShortName(p.Pod.Spec.NodeName) }

func (p *Pass) isDown(node string) bool {
	found := p.Cluster.Node(node)
	return found == nil || found.Readiness() == model.NotReady
}

// template is the spec that the pod was made from, or nil.
func (p *Pass) template() *v1.PodSpec { return workload.WrittenSpecOf(p, p.Pod) }

// onlyFailing lists the nodes that the pod would fit, but for some reasons.
func (p *Pass) onlyFailing(matches func(rules.Reason) bool) []*model.Verdict {
	return model.Filter(model.Pointers(p.Verdicts), func(v *model.Verdict) bool {
		return v.Status == model.Fail && !slices.ContainsFunc(v.Failures, func(f model.FilterFailure) bool { return !matches(rules.ReasonOf(f)) })
	})
}

// is reports whether a reason is of one type, as in onlyFailing(is[rules.Cordon]).
func is[R rules.Reason](reason rules.Reason) bool {
	_, matches := reason.(R)
	return matches
}

// obstacleOf replays a pod, and gives what keeps it off a node, or nil. The empty name means the node that it is nearest to fitting.
func (p *Pass) obstacleOf(pod *v1.Pod, node string) rules.Reason {
	d, err := p.VerdictsOf(pod)
	if err != nil || len(d.Verdicts) == 0 {
		return nil
	}
	verdict := cmp.Or(d.Verdict(node), &d.Verdicts[0])
	if verdict.Status != model.Fail {
		return nil
	}
	return rules.RejectionOf(verdict).Reason
}

// hasLikelyTypo reports whether the pod's own spec looks misspelt. A new node is not the fix for that.
func (p *Pass) hasLikelyTypo() bool {
	return p.Blocked.Label.SimilarKey != "" || p.Blocked.Label.SimilarValue != "" || p.Blocked.Shortfall.LooksMistyped
}

func isDaemon(pod *v1.Pod) bool {
	return model.WorkloadOf(pod).Kind == "DaemonSet" || model.IsStatic(pod)
}

func hasTaint(node *model.Node, key string) bool {
	return slices.ContainsFunc(node.Spec.Taints, func(taint v1.Taint) bool { return taint.Key == key })
}

// Cache keeps what searches have found out about one generation of a cluster, so that many Pending pods do not each go through all pods.
// Its zero value is ready for use, by any number of goroutines.
type Cache struct {
	mutex      sync.Mutex
	generation model.Generation
	found      map[string]any
}

// cached gives what find gave for the same key and generation before. A nil Cache keeps nothing.
func cached[T any](p *Pass, key string, find func() T) T {
	c, generation := p.tools.Cache, p.Cluster.Generation
	if c == nil {
		return find()
	}
	c.mutex.Lock()
	if c.found == nil || c.generation != generation {
		c.generation, c.found = generation, map[string]any{}
	}
	found := c.found
	value, known := found[key].(T)
	c.mutex.Unlock()
	if known {
		return value
	}
	value = find()                // Without the lock, since it may use the cache itself.
	if p.Context().Err() != nil { // It may have been cut short.
		return value
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	found[key] = value
	return value
}
