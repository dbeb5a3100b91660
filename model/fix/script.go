package fix

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/wI2L/jsondiff"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/change"
)

// script is a plan written out: what it tells its reader, the commands that carry it out, and the same as changes for the simulator.
type script struct {
	// kubectl is the flags that every command gets.
	kubectl                []string
	steps, costs, commands []string
	// byHand is a step that is no command.
	byHand    string
	changes   []change.Change
	addsNodes bool
	// diff and managedBy are as in model.Fix.
	diff, managedBy string
	// err is the first thing that has kept the plan from being written.
	err error
}

// errNotApplicable is for a plan that cannot be carried out on this workload.
var errNotApplicable = errors.New("the plan does not apply")

func appendNew(list []string, item string) []string {
	if item == "" || slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

func (s *script) addStep(step string) { s.steps = appendNew(s.steps, step) }

func (s *script) addCost(cost string) { s.costs = appendNew(s.costs, cost) }

// addCommand takes the words after kubectl.
func (s *script) addCommand(words ...string) { s.commands = appendNew(s.commands, s.line(words...)) }

// addChange takes the words of a phrase.
func (s *script) addChange(words ...string) {
	c, err := change.Parse(quote(words), change.Setting{})
	s.changes = append(s.changes, c)
	s.err = cmp.Or(s.err, err)
}

// add is for the words that are both a kubectl command and a phrase.
func (s *script) add(words ...string) {
	s.addCommand(words...)
	s.addChange(words...)
}

func quote(words []string) string { return strings.Join(model.Map(words, model.Quote), " ") }

func (s *script) line(words ...string) string {
	return quote(slices.Concat([]string{"kubectl"}, s.kubectl, words))
}

func (s *script) summary() string {
	return model.Capitalize(model.List(s.steps, len(s.steps)))
}

func (s *script) command() string {
	commands := s.commands
	if s.byHand != "" { // Not a comment, which zsh does not take at its prompt.
		commands = append(slices.Clip(commands), quote([]string{"echo", strings.Join(strings.Fields(s.byHand), " ")}))
	}
	return strings.Join(commands, " && ")
}

// patchBetween is a JSON patch, since that is the one kind that adds to a list of tolerations or terms and keeps the rest.
// If before was only inferred, the patch is made to fail rather than overwrite a list that we did not know of.
func (s *script) patchBetween(before, after model.Object, inferred bool) string {
	patch, err := jsondiff.Compare(before, after)
	s.err = cmp.Or(s.err, err)
	var operations []string
	for _, operation := range patch {
		if inferred && operation.Type == jsondiff.OperationAdd && strings.HasSuffix(operation.Path, "/tolerations") {
			operations = append(operations, `{"op":"test","path":"`+operation.Path+`","value":null}`)
		}
		written, err := json.Marshal(struct {
			Op    string `json:"op"`
			Path  string `json:"path"`
			Value any    `json:"value,omitempty"`
		}{operation.Type, operation.Path, operation.Value})
		operations = append(operations, string(written))
		s.err = cmp.Or(s.err, err)
	}
	return "[" + strings.Join(operations, ",") + "]"
}
