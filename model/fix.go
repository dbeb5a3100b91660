package model

// Fix is a change that has been simulated, and gets all of a workload's Pending pods a node.
type Fix struct {
	Summary string
	// Result is what the simulation showed, in a clause. Cost is what the change gives up, as a predicate: "restarts 3 pods".
	Result, Cost string
	// Command is quoted for bash, zsh and fish alike. It echoes a step that kubectl cannot do.
	Command string
	// Feasible is the nodes that the first of the pods would fit, by name.
	Feasible []string
	// Changes are the phrases with which whatif gives the same result.
	Changes []string
}

// FixSearch is what a search for fixes has found.
type FixSearch struct {
	// Fixes has the least invasive first.
	Fixes []Fix
	End   SearchEnd
}

// SearchEnd says whether a search has tried all that it knows. The words are part of the JSON report.
type SearchEnd string

// The ends of a search. It is empty while none has ended.
const (
	SearchComplete SearchEnd = "complete"
	// SearchGaveUp means that there were too many plans, or one that was too large to simulate.
	SearchGaveUp   SearchEnd = "gave-up"
	SearchTimedOut SearchEnd = "timed-out"
)
