package model

// Fix is a change that has been replayed, and gets all of a workload's Pending pods a node.
type Fix struct {
	Summary string
	// Result is what the replay showed, in a clause. Cost is what the change gives up, as a predicate: "restarts 3 pods".
	Result, Cost string
	// Command is quoted for a POSIX shell. It is a comment where kubectl cannot do it.
	Command string
	// Feasible is the nodes that the first of the pods would fit, by name.
	Feasible []string
}
