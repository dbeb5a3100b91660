// Package fix tries the changes that the evidence suggests, alone and together. It keeps those
// with which model/simulate gets a node for all of a workload's Pending pods.
package fix

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/replay"
)

// These bound a search.
const (
	maxCandidates = 3
	maxPlans      = 40
	maxNewNodes   = 4096
)

// plan is some candidates to try together.
type plan struct {
	candidates []model.Remedy
	// before is how the plan fared without its last candidate.
	before result
	// newNodes is how many nodes are added, for a plan that adds some.
	newNodes int
	// uselessZones are those in which the cloud may put the new nodes, and where they would not help.
	uselessZones []string
	// maxUnavailable is the one to roll out with. 0 leaves it as it is.
	maxUnavailable int
	// goesFirst has the scheduler take the workload's pods before the other Pending ones, which proves nothing.
	goesFirst bool
}

// impact does not count a higher maxUnavailable, which a plan that edits the template gets without a candidate for it.
// A plan that only lifts cordons goes before all others: if it works, they are the cause, and no workload needs to change.
func (p plan) impact() (sum model.Impact) {
	if !slices.ContainsFunc(p.candidates, func(c model.Remedy) bool { return c.Impact != rules.Uncordons || c.NeverFirst }) {
		return -1
	}
	for _, candidate := range p.candidates {
		if !candidate.RaisesMaxUnavailable {
			sum += candidate.Impact
		}
	}
	return sum
}

// includes reports whether the plan has a candidate of each kind that another has, and so is no news beside it.
func (p plan) includes(other plan) bool {
	return !slices.ContainsFunc(other.candidates, func(theirs model.Remedy) bool {
		return !slices.ContainsFunc(p.candidates, func(ours model.Remedy) bool { return rules.AreAlike(ours, theirs) })
	})
}

func (p plan) key() string {
	return strings.Join(slices.Sorted(slices.Values(model.Map(p.candidates, func(c model.Remedy) string { return fmt.Sprint(c.Impact, " ", c.About) }))), "\n")
}

func (p plan) isNeverFirst() bool {
	return slices.ContainsFunc(p.candidates, func(c model.Remedy) bool { return c.NeverFirst })
}

func (p plan) addsNodes() bool {
	return slices.ContainsFunc(p.candidates, func(c model.Remedy) bool { return c.CopyNode != "" })
}

// raisesMaxUnavailable is true of a plan that lets a rollout remove old pods first, and leaves the template as it is.
func (p plan) raisesMaxUnavailable() bool {
	return slices.ContainsFunc(p.candidates, func(c model.Remedy) bool { return c.RaisesMaxUnavailable })
}

// onlyOpensNodes is true of a plan that changes no workload and adds no node, such as an uncordon.
func (p plan) onlyOpensNodes() bool {
	return p.specEdits() == nil && !p.addsNodes() && !p.raisesMaxUnavailable()
}

// extensions are the plan with each further candidate that goes with it.
func (p plan) extensions(r result) (longer []plan) {
	for _, next := range r.next.Remedies {
		undoes := slices.ContainsFunc(p.candidates, func(earlier model.Remedy) bool { return rules.Undoes(next, earlier) })
		if (next.CopyNode == "" || !p.addsNodes()) && (!next.RaisesMaxUnavailable || p.onlyOpensNodes()) && !undoes {
			longer = append(longer, plan{candidates: append(slices.Clone(p.candidates), next), before: r})
		}
	}
	return longer
}

type search struct {
	sandbox *replay.Sandbox
	subject *subject
	kubectl []string
	// gaveUp means that some plan was left untried.
	gaveUp bool
	// hasUnprovable is as in model.FixSearch.
	hasUnprovable bool
}

// Search finds the fixes for a Pending pod. kubectl is flags for their commands. Each time that it has proven one, it gives those so far to progress.
func Search(sandbox *replay.Sandbox, pod model.PodKey, kubectl []string, progress func([]model.Remedy)) (model.FixSearch, error) {
	subject, err := subjectOf(sandbox, pod)
	if err != nil {
		return model.FixSearch{}, err
	}
	s := &search{sandbox: sandbox, subject: subject, kubectl: kubectl}
	queue, tried := []plan{{}, makesRoom}, sets.New[string]()
	var proven []plan
	var fixes []model.Remedy
	// contested is the first plan that works only if the workload's pods get the room before others. A sure one of its kind replaces it.
	var contested struct {
		plan
		fix   *model.Remedy
		place int
	}
	all := func() []model.Remedy {
		if contested.fix == nil || slices.ContainsFunc(proven, contested.includes) {
			return slices.Clone(fixes)
		}
		return slices.Insert(slices.Clone(fixes), contested.place, *contested.fix)
	}
	for len(queue) > 0 && len(fixes) < model.MaxFixes {
		p := queue[0]
		queue = queue[1:]
		if tried.Has(p.key()) || slices.ContainsFunc(proven, p.includes) {
			continue
		}
		if len(tried) == maxPlans {
			s.gaveUp = true
			break
		}
		tried.Insert(p.key())
		r, err := s.prove(p)
		if err == nil && r.works {
			p, r, err = s.dropNeedless(p, r)
		}
		if err == nil && contested.fix == nil && r.hasRivals && p.candidates != nil && p.onlyOpensNodes() {
			contested.plan, contested.place = p, len(fixes)
			contested.fix, err = s.tryAheadOfRivals(p)
		}
		switch {
		case err != nil:
			return model.FixSearch{}, err
		case r.works && slices.ContainsFunc(proven, p.includes):
		case r.works && r.fix.Summary != "":
			r.fix.NeverFirst = r.fix.NeverFirst || p.isNeverFirst()
			proven = append(proven, p)
			fixes = append(fixes, r.fix)
			progress(all())
		case r.works || p.raisesMaxUnavailable() || p.candidates != nil && !r.isAheadOf(p.before):
		case len(p.candidates) == maxCandidates:
			s.gaveUp = s.gaveUp || len(p.extensions(r)) > 0
		default:
			queue = append(queue, p.extensions(r)...)
			slices.SortStableFunc(queue, func(a, b plan) int { return cmp.Compare(a.impact(), b.impact()) })
		}
	}
	fixes = all()
	if s.hasUnprovable && len(fixes) == 0 {
		return model.FixSearch{End: model.SearchGaveUp, HasUnprovable: true}, nil
	}
	if s.gaveUp && len(fixes) < model.MaxFixes {
		return model.FixSearch{Fixes: fixes, End: model.SearchGaveUp}, nil
	}
	return model.FixSearch{Fixes: fixes, End: model.SearchComplete}, nil
}

// dropNeedless takes out of a plan that works each earlier step that a later one has made needless.
func (s *search) dropNeedless(p plan, r result) (plan, result, error) {
	for i := len(p.candidates) - 2; i >= 0; i-- {
		shorter := plan{candidates: slices.Delete(slices.Clone(p.candidates), i, i+1), before: p.before}
		other, err := s.prove(shorter)
		if err != nil {
			return p, r, err
		} else if other.works {
			p, r = shorter, other
		}
	}
	return p, r, nil
}

// prove finds the gentlest rollout, and the fewest new nodes, with which a plan works. If none does, it gives the result of the fastest.
// A faster rollout is not always easier: other Pending pods may take the room that it frees.
func (s *search) prove(p plan) (r result, err error) {
	if p.key() == makesRoom.key() {
		return s.makeRoom()
	}
	values, tooFew := s.subject.maxUnavailableValues(p)
	for _, value := range values {
		p.maxUnavailable = value
		r, err = s.tryFewestNodes(&p)
		if err != nil || r.works || !r.tried {
			break
		}
		tooFew = max(tooFew, value)
	}
	if err != nil || !r.works {
		return r, err
	}
	r, err = s.lower(&p, r, tooFew, func(p *plan) *int { return &p.maxUnavailable })
	if err != nil {
		return r, err
	}
	return s.tryOtherZones(p, r)
}

// lower halves the gap between a number with which a plan works and one with which it does not.
// It tries one less first, which is the only try that a right estimate takes.
func (s *search) lower(p *plan, r result, tooFew int, number func(*plan) *int) (_ result, err error) {
	for next := *number(p) - 1; err == nil && next > tooFew; next = (tooFew + *number(p)) / 2 {
		fewer := *p
		*number(&fewer) = next
		var other result
		other, err = s.try(fewer)
		if other.works {
			*p, r = fewer, other
		} else {
			tooFew = *number(&fewer)
		}
	}
	return r, err
}

// tryFewestNodes adds new nodes for as long as more pods land on them, and then finds the fewest that will do.
// Other Pending pods may be ahead in the queue, so the number can only be estimated from the workload's own.
func (s *search) tryFewestNodes(p *plan) (result, error) {
	p.newNodes = 1
	r, err := s.try(*p)
	if !p.addsNodes() {
		return r, err
	}
	tooFew := 0
	for placed := p.before.allPlaced; err == nil && !r.works && r.allPlaced > placed; {
		if p.newNodes == maxNewNodes {
			s.gaveUp = true
			break
		}
		placed, tooFew = r.allPlaced, p.newNodes
		p.newNodes = min(maxNewNodes, max(2*p.newNodes, p.estimateNodes(r)))
		r, err = s.try(*p)
	}
	if err != nil || !r.works {
		return r, err
	}
	return s.lower(p, r, tooFew, func(p *plan) *int { return &p.newNodes })
}

// estimateNodes is how many it takes if each holds as many of the workload's pods as the plan's have. It is 0 if they hold none.
func (p plan) estimateNodes(r result) int {
	placed := p.before.unplaced - r.unplaced
	if placed <= 0 {
		return 0
	}
	return (p.before.unplaced*p.newNodes + placed - 1) / placed
}
