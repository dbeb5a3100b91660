package cli

import (
	"fmt"

	"github.com/whynode-tui/whynode/model"
)

// The exit codes. A higher one wins.
const (
	exitFine = iota
	exitUnplaced
	exitNoAnswer
)

// exitStatus ends a command that has already said all there is to say.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// exitWith ends a command whose report has been written, or has failed to be.
func exitWith(writing error, status model.Status) error {
	if writing != nil {
		return fmt.Errorf("writing the report: %w", writing)
	}
	return exitStatus(map[model.Status]int{model.Fail: exitUnplaced, model.Unknown: exitNoAnswer}[status])
}

func exitCodeOf(outcome model.Outcome) int {
	switch outcome {
	case model.Schedulable, model.Bound:
		return exitFine
	case model.Unschedulable, model.Gated:
		return exitUnplaced
	default:
		return exitNoAnswer
	}
}
