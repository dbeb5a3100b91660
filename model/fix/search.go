// Package fix tries the remedies that the evidence suggests, alone and together,
// and keeps those with which a replay places all of a workload's Pending pods.
package fix

import (
	"cmp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/workload"
)

// Sandbox is a copy of the cluster for one trial.
type Sandbox interface {
	workload.Sandbox
	Examine(*v1.Pod, diagnose.Demand) (diagnose.Prescription, error)
}

// Workshop runs a trial on a fresh Sandbox.
type Workshop func(trial func(Sandbox) error) error

// These bound a search.
const (
	maxFixes    = 4
	maxRemedies = 3
	maxPlans    = 40
)

// plan is some remedies to try together.
type plan struct {
	remedies []diagnose.Candidate
	// before is how the plan fared without its last remedy.
	before result
	// newNodes is how many nodes are added, for a plan that adds some.
	newNodes int
	// unavailable is the maxUnavailable to roll out with, if not 0. sweep takes all old pods away first instead.
	unavailable int
	sweep       bool
}

func (p plan) reach() (sum diagnose.Impact) {
	for _, remedy := range p.remedies {
		sum += remedy.Impact
	}
	return sum
}

// includes reports whether the plan has a remedy of each kind that another has, and so is no news beside it.
func (p plan) includes(other plan) bool {
	return !slices.ContainsFunc(other.remedies, func(theirs diagnose.Candidate) bool {
		return !slices.ContainsFunc(p.remedies, func(ours diagnose.Candidate) bool { return ours.IsLike(theirs) })
	})
}

func (p plan) key() string {
	return strings.Join(slices.Sorted(slices.Values(model.Map(p.remedies, func(r diagnose.Candidate) string { return r.Summary }))), "\n")
}

func (p plan) addsNodes() bool {
	return slices.ContainsFunc(p.remedies, func(r diagnose.Candidate) bool { return r.MoreLike != "" })
}

func (p plan) displaces() bool { return len(p.remedies) > 0 && p.remedies[0].Displaces }

type search struct {
	pod      model.PodKey
	kubectl  []string
	workshop Workshop
	kin      *kin
}

// kin is the workload's pods at one revision of the cluster. Finding them takes a look at every pod.
type kin struct {
	generation model.Generation
	pods       []*v1.Pod
}

func (k *kin) of(workload model.Workload, cluster *model.Cluster) []*v1.Pod {
	if k.pods == nil || k.generation != cluster.Generation {
		*k = kin{cluster.Generation, cluster.PodsOf(workload)}
	}
	return k.pods
}

// Search returns the fixes for a Pending pod, least invasive first. kubectl is flags for their commands.
// Each time that it has proven one, it gives those so far to progress, which may be nil.
func Search(pod model.PodKey, kubectl []string, workshop Workshop, progress func([]model.Fix)) (fixes []model.Fix, err error) {
	s := search{pod, kubectl, workshop, &kin{}}
	queue, tried := []plan{{}}, map[string]bool{}
	var proven []plan
	for len(queue) > 0 && len(fixes) < maxFixes && len(tried) < maxPlans {
		p := queue[0]
		if queue = queue[1:]; tried[p.key()] || slices.ContainsFunc(proven, p.includes) {
			continue
		}
		tried[p.key()] = true
		r, err := s.prove(p)
		switch {
		case err != nil:
			return nil, err
		case r.works() && len(p.remedies) == 0 && r.fix.Command == "":
			return nil, nil
		case r.works() && (fixes != nil || p.reach() < diagnose.LastResort):
			if proven, fixes = append(proven, p), append(fixes, r.fix); progress != nil {
				progress(slices.Clone(fixes))
			}
		case !r.works() && len(p.remedies) < maxRemedies && !p.displaces() && (len(p.remedies) == 0 || r.isAheadOf(p.before)):
			for _, remedy := range r.next.Remedies {
				if (remedy.MoreLike == "" || !p.addsNodes()) && (!remedy.Displaces || p.remedies == nil) && !slices.ContainsFunc(p.remedies, remedy.Undoes) {
					queue = append(queue, plan{remedies: append(slices.Clone(p.remedies), remedy), before: r})
				}
			}
			slices.SortStableFunc(queue, func(a, b plan) int { return cmp.Compare(a.reach(), b.reach()) })
		}
	}
	return fixes, nil
}

// prove finds the fewest new nodes and the gentlest rollout with which a plan works.
func (s search) prove(p plan) (result, error) {
	p.newNodes, p.sweep = 1, true
	r, err := s.try(p)
	// Each new node is taken to hold as many pods as the last ones did.
	for placed := p.before.placed; err == nil && p.addsNodes() && !r.works() && r.placed > placed && p.newNodes < r.wanted; {
		each := max(1, (r.placed-p.before.placed)/p.newNodes)
		placed, p.newNodes = r.placed, p.newNodes+(r.wanted-r.placed+each-1)/each
		r, err = s.try(p)
	}
	if err != nil || !r.works() || r.paces == nil {
		return r, err
	}
	p.sweep = false
	for _, p.unavailable = range r.paces {
		if r, err = s.try(p); err != nil || r.works() {
			break
		}
	}
	return r, err
}

func (s search) try(p plan) (result, error) {
	var r result
	if err := s.workshop(func(sandbox Sandbox) error {
		t, err := s.newTrial(sandbox)
		if err == nil {
			r, err = t.run(p)
		}
		return err
	}); err != nil { // A trial that was withdrawn may still be writing r.
		return result{}, err
	}
	return r, nil
}
