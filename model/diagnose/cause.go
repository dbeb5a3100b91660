package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// Circumstances is what bears on a cause besides the verdicts.
type Circumstances struct {
	// For saved files Now is the latest moment that they tell of, or zero.
	Now time.Time
	// Configured means that the user has given the scheduler's configuration.
	Configured bool
	Blockers
	Events model.Events
}

// Blockers are pods that alone keep a pod from fitting. At most one kind is set.
type Blockers struct {
	// Awaited are about to go. Stuck are terminating too, but will not finish by themselves.
	Awaited, Stuck []*v1.Pod
	// Predecessors are of an earlier revision of the pod's Deployment.
	Predecessors []*v1.Pod
}

// causeSearch is the search for one decision's cause.
type causeSearch struct {
	*CycleInput
	Circumstances
	d *model.Decision
}

// Conclude gives a decision whose verdicts are ranked its cause, its advice, and its agreement with the cluster.
func (s *CycleInput) Conclude(d *model.Decision, around Circumstances) {
	in := &causeSearch{s, around, d}
	switch d.Outcome {
	case model.Schedulable:
		d.Cause, d.Advice = in.whyNotYetPlaced()
		d.Gist = "fits " + model.Count(d.Feasible, "node")
	case model.Bound:
		d.Cause, d.Advice = in.whereItStands()
		d.Gist = "starting on " + d.Pod.Spec.NodeName
	case model.Gated:
		d.Obstacle, d.Gist, d.Advice = whyGated(d), gated{}.Topic(), model.Act
		d.Cause = d.Obstacle + " Whatever set the gate should remove it; if that is not running, waiting will not help."
	case model.Undecided:
		doubt := firstDoubt(d)
		if !s.Readings.Has(model.Nodes) {
			doubt = s.CannotRead(model.Nodes)
		}
		d.Obstacle, d.Gist = model.Sentence("there is no sure answer, since "+doubt.Detail()), doubt.Topic()
		d.Cause = d.Obstacle
	case model.Unschedulable:
		in.whyNoneFits()
	}
	if d.Outcome != model.Bound {
		d.Agreement, d.Events = in.agreement(), in.autoscalerEvents()
	}
}

func firstDoubt(d *model.Decision) model.Reason {
	for i := range d.Verdicts {
		for _, finding := range d.Verdicts[i].Failures {
			if doubt, is := finding.Reason.(Unknown); is {
				return doubt
			}
		}
	}
	return Quote("the replay did not finish")
}

func (in *causeSearch) whyNoneFits() {
	d := in.d
	if len(d.Verdicts) == 0 {
		d.Obstacle, d.Gist = "The cluster has no nodes.", "no nodes"
		advice, words, _ := in.advise(&field{})
		d.Cause, d.Advice = d.Obstacle+" "+words, advice
		return
	}
	f := survey(d)
	d.Obstacle, d.Gist = sentences(2, in.root(f)...), f.blocking[0].Topic()
	advice, words, gist := in.advise(f)
	d.Cause, d.Advice, d.Gist = d.Obstacle+" "+words, advice, cmp.Or(gist, d.Gist)
}

// rooted is a reason that can tell the whole story of the nodes that it holds back, in one or two clauses.
type rooted interface {
	root(in *causeSearch, held []*model.Verdict) []string
}

func (in *causeSearch) root(f *field) []string {
	var clauses []string
	lead := f.blocking[0]
	held := f.heldOnlyBy(lead)
	switch teller, tells := lead.(rooted); {
	case isPodWide(lead):
		return append([]string{"no node can take the pod: " + lead.Detail()}, in.volumesOnOffer()...)
	case len(f.blocking) > 1 && !f.leadSuffices():
		clauses = f.conflict()
	case tells:
		clauses = teller.root(in, held)
	default:
		clauses = plainRoot(lead, held)
	}
	last := &clauses[len(clauses)-1]
	if also := f.alsoEverywhere(); len(also) > 0 {
		*last += "; also in the way: " + model.List(also, 3)
	}
	if resting := f.resting; len(resting) > 0 && !strings.Contains(strings.Join(clauses, " "), resting[0].Node.Name) {
		*last += fmt.Sprintf("; %s would fit, but %s", resting[0].Node.Name, standing(resting[0]))
	}
	if scope := f.scope(in); scope != "" {
		if rest, repeats := strings.CutPrefix(clauses[0], listNodes(held)+" "); repeats && len(held) > 1 && strings.HasSuffix(scope, listNodes(held)) {
			clauses[0] = "they " + rest
		}
		if request, is := strings.CutPrefix(clauses[0], "the pod requests "); is && len(clauses) > 1 && strings.HasPrefix(scope, "its request for "+request+" ") {
			clauses = clauses[1:]
		}
		clauses = append([]string{scope}, clauses...)
	}
	return clauses
}

func isPodWide(reason model.Reason) bool {
	_, is := reason.(podWide)
	return is
}

// plainRoot gives the first node in full, and the second if its story is another.
func plainRoot(lead model.Reason, held []*model.Verdict) []string {
	first := reasonOf(held[0], lead).Detail()
	clauses := []string{fmt.Sprintf("on %s, %s", held[0].Node.Name, first)}
	switch others := held[1:]; {
	case len(others) == 1 && reasonOf(others[0], lead).Detail() != first:
		clauses = append(clauses, fmt.Sprintf("on %s, %s", others[0].Node.Name, reasonOf(others[0], lead).Detail()))
	case len(others) > 0:
		clauses[0] += "; it is much the same on " + listNodes(others)
	}
	return clauses
}

func listNodes(verdicts []*model.Verdict) string { return model.List(model.NodeNames(verdicts), 3) }

// openers are the words that get a capital at the start of a sentence. Any other may be a name.
var openers = strings.Fields("the they its it no every all each that there one on as a requests built-in without")

// sentences makes at most limit sentences of the clauses, by joining the first ones.
func sentences(limit int, clauses ...string) string {
	clauses = slices.DeleteFunc(slices.Clone(clauses), func(clause string) bool { return clause == "" })
	for len(clauses) > limit {
		clauses = slices.Replace(clauses, 0, 2, clauses[0]+", and "+clauses[1])
	}
	return strings.Join(model.Map(clauses, func(clause string) string {
		if first, _, _ := strings.Cut(clause, " "); slices.Contains(openers, first) {
			clause = strings.ToUpper(clause[:1]) + clause[1:]
		}
		return strings.TrimSuffix(clause, ".") + "."
	}), " ")
}

// failures words the first of a node's findings in full, and names the others.
func failures(findings []model.FilterFailure) string {
	first := findings[0].Reason
	var others []string
	for _, finding := range findings[1:] {
		if topic := finding.Reason.Topic(); topic != first.Topic() && !slices.Contains(others, topic) {
			others = append(others, topic)
		}
	}
	if others == nil {
		return first.Detail()
	}
	return first.Detail() + "; also against it: " + model.List(others, 3)
}

func (in *causeSearch) isSaved() bool { return in.d.Cluster.Origin.Source == model.Files }

// Unfinished is the decision about a pod whose replay has failed, or run out of time.
func Unfinished(pod *v1.Pod, cluster *model.Cluster, err error) *model.Decision {
	cause := model.Sentence("there is no sure answer, since " + err.Error())
	needs := model.PodNeeds{Tolerates: func(v1.Taint) bool { return false }}
	return &model.Decision{Pod: pod, Cluster: cluster, Outcome: model.Undecided, Cause: cause, Obstacle: cause, Gist: "scheduler error", Needs: needs}
}
