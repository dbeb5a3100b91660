package model

import "slices"

// Fix is a change that gets all of a workload's Pending pods a node, or the next step towards that.
type Fix struct {
	Summary string
	// Proven means that the change has been simulated. Without that there is no Result, Feasible or Changes.
	// Feasible is also empty where the pod gets a node that a NodePool has yet to add.
	Proven bool
	// NeverFirst means that it can do harm, which only a person can rule out.
	NeverFirst bool
	// Diff is the change to a workload as YAML, and ManagedBy the tool or operator that would undo it. Either may be empty.
	Diff, ManagedBy string
	// Result is what the simulation showed, in a clause. Cost is what the change gives up, as a predicate: "restarts 3 pods".
	Result, Cost string
	// Command is quoted for bash, zsh and fish alike. It echoes a step that kubectl cannot do.
	Command string
	// Feasible is the nodes that the first of the pods would fit, by name.
	Feasible []string
	// Changes are the phrases with which whatif gives the same result.
	Changes []string
	// InTool is the step that makes the same change in Helm, Argo CD or Flux, if one of them owns the field. This fix is then only a stopgap.
	InTool *Fix
}

// Steps is what to do about a pod, besides the fixes that a search proves.
type Steps struct {
	// First repairs what is broken, and goes before any proven fix.
	First []Fix
	// Fallback leads if nothing else may.
	Fallback []Fix
	// Second is another way out, which follows whatever leads.
	Second []Fix
	// Suffice means that the pod's rules and the number of nodes are beside the point, so that there is no search.
	Suffice bool
}

// MaxFixes is the most that an answer has.
const MaxFixes = 4

// With puts the steps and some proven fixes in the order in which a careful operator would take them.
// Until the search has ended, it holds back the fixes that may not lead.
func (s Steps) With(proven []Fix, hasEnded bool) []Fix {
	var all []Fix
	switch safe := slices.IndexFunc(proven, func(f Fix) bool { return !f.NeverFirst }); {
	case len(s.First) > 0:
		all = slices.Concat(s.First, proven)
	case safe >= 0:
		all = slices.Concat(proven[safe:safe+1], proven[:safe], proven[safe+1:])
	case hasEnded:
		all = slices.Concat(s.Fallback, proven)
	}
	if len(all) > 0 && all[0].InTool != nil {
		all = slices.Insert(all, 0, *all[0].InTool)
	}
	if len(all) > 0 {
		all = slices.Insert(all, 1, s.Second...)
	}
	return all[:min(len(all), MaxFixes)]
}

// FixSearch is what a search for fixes has found.
type FixSearch struct {
	// Fixes has the least invasive first.
	Fixes []Fix
	End   SearchEnd
	// HasUnprovable means that some change may work, and whynode cannot run all the filters that would prove it.
	HasUnprovable bool
}

// SearchEnd says whether a search has tried all that it knows. The words are part of the JSON report.
type SearchEnd string

// The ends of a search. It is empty while none has ended.
const (
	SearchComplete SearchEnd = "complete"
	// SearchGaveUp means that there were too many plans, or one that could not be simulated to its end.
	SearchGaveUp   SearchEnd = "gave-up"
	SearchTimedOut SearchEnd = "timed-out"
)
