package fix

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/wI2L/jsondiff"

	"github.com/whynode-tui/whynode/model"
)

// script gathers what a fix tells its reader, and the commands that carry it out.
type script struct {
	// kubectl is the flags that every command gets.
	kubectl                 []string
	orders, costs, commands []string
	// byHand is a step that is no command, and preamble goes before the result.
	byHand, preamble string
}

// add leaves out what is empty.
func (s *script) add(order, cost, command string) {
	keep := func(list *[]string, item string) {
		if item != "" && !slices.Contains(*list, item) {
			*list = append(*list, item)
		}
	}
	keep(&s.orders, order)
	keep(&s.costs, cost)
	keep(&s.commands, command)
}

func (s *script) summary() string {
	return strings.TrimSuffix(model.Sentence(model.List(s.orders, len(s.orders))), ".")
}

func (s *script) command() string {
	line := strings.Join(s.commands, " && ")
	if s.byHand != "" {
		line = strings.TrimSpace(line + " # " + strings.Join(strings.Fields(s.byHand), " "))
	}
	return line
}

// line quotes a kubectl command.
func (s *script) line(words ...string) string {
	return strings.Join(model.Map(slices.Concat([]string{"kubectl"}, s.kubectl, words), model.Quote), " ")
}

// pointed gives a command that is already quoted the flags.
func (s *script) pointed(command string) string {
	return s.line() + strings.TrimPrefix(command, "kubectl")
}

// patchBetween is a JSON patch, since that is the one kind that adds to a list of tolerations or terms and keeps the rest.
// If before is only a guess, the patch is made to fail rather than overwrite a list that we did not know of.
func patchBetween(before, after model.Object, guessed bool) (string, error) {
	patch, err := jsondiff.Compare(before, after)
	if err != nil {
		return "", err
	}
	var operations []string
	for _, operation := range patch {
		if guessed && operation.Type == jsondiff.OperationAdd && strings.HasSuffix(operation.Path, "/tolerations") {
			operations = append(operations, `{"op":"test","path":"`+operation.Path+`","value":null}`)
		}
		written, err := json.Marshal(struct {
			Op    string `json:"op"`
			Path  string `json:"path"`
			Value any    `json:"value,omitempty"`
		}{operation.Type, operation.Path, operation.Value})
		if err != nil {
			return "", err
		}
		operations = append(operations, string(written))
	}
	return "[" + strings.Join(operations, ",") + "]", nil
}
