package fix

import (
	"cmp"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/wI2L/jsondiff"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/safe"
	"github.com/whynode-tui/whynode/model/workload"
)

// script is a plan written out: what it tells its reader, the commands that carry it out, and the same as changes for the simulator.
type script struct {
	// kubectl is the flags that every command gets.
	kubectl                []string
	steps, costs, commands []string
	changes                []change.Change
	addsNodes              bool
	// diff and managedBy are as in model.Remedy.
	diff, managedBy string
	// showSource is the command that shows where a tool takes the workload from. It is empty if no tool does.
	showSource string
	// stopgapCost is the one of the costs that only a patch has.
	stopgapCost string
	// followUp is the one of the steps that is taken with kubectl even if a tool makes the change.
	followUp string
	// isRisky means that the plan can do harm, and isUnproven that its forecast does not show that it works.
	isRisky, isUnproven bool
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
	c, err := change.Parse(quote(keepAsText(words)), change.Setting{})
	s.changes = append(s.changes, c)
	s.err = cmp.Or(s.err, err)
}

// add is for the words that are both a kubectl command and a phrase.
func (s *script) add(words ...string) {
	s.addCommand(words...)
	s.addChange(words...)
}

func quote(words []string) string { return strings.Join(model.Map(words, safe.Quote), " ") }

func (s *script) line(words ...string) string {
	return quote(slices.Concat([]string{"kubectl"}, s.kubectl, keepAsText(words)))
}

// The flags that whynode writes itself: those that take the next word as their value, and the others.
var (
	valueFlag = regexp.MustCompile(`^(-[nopfclL]|--field-selector|--pod-selector|--timeout|--for)$`)
	plainFlag = regexp.MustCompile(`^(-A|--(all-containers|force|local|overwrite|previous|recreate|show-labels|show-managed-fields|wait=false|dry-run=server|subresource=resize|to-revision|type=(json|merge)|(tail|revision|to-revision)=\d+))$`)
)

// keepAsText puts a command's arguments after -- if one of them, being text from the cluster, would be taken for a flag.
func keepAsText(words []string) []string {
	var flags, arguments []string
	for i := 1; i < len(words); i++ {
		switch {
		case valueFlag.MatchString(words[i]) && i+1 < len(words):
			flags = append(flags, words[i], words[i+1])
			i++
		case plainFlag.MatchString(words[i]):
			flags = append(flags, words[i])
		default:
			arguments = append(arguments, words[i])
		}
	}
	first := slices.IndexFunc(arguments, func(word string) bool { return strings.HasPrefix(word, "-") })
	if first < 0 {
		return words
	}
	return slices.Concat(words[:1], arguments[:first], flags, []string{"--"}, arguments[first:])
}

// finish gives a fix what the script says of it.
func (s *script) finish(fix model.Remedy) model.Remedy {
	fix.Cost = strings.Join(s.costs, "; it ")
	fix.Command = strings.Join(s.commands, string(model.IfThatWorks))
	fix.Diff = s.diff
	fix.ManagedBy = s.managedBy
	fix.NeverFirst = s.isRisky
	if s.isUnproven {
		fix.Proven, fix.Result, fix.Feasible, fix.Changes = false, "", nil, nil
	}
	if s.showSource != "" {
		costs := model.Filter(s.costs, func(cost string) bool { return cost != s.stopgapCost })
		summary := fix.Summary + ", in " + s.managedBy
		if s.followUp != "" {
			steps := model.Filter(s.steps, func(step string) bool { return step != s.followUp })
			summary = prose.Capitalize(prose.List(steps, len(steps))) + ", in " + s.managedBy + "; then " + s.followUp
		}
		fix.InTool = &model.Remedy{
			Summary: summary, Cost: strings.Join(costs, "; it "), Command: s.showSource, Diff: s.diff, ManagedBy: s.managedBy,
		}
		fix.Summary += ", as a stopgap"
	}
	return fix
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

// WriteCommands gives each of a decision's remedies its command. kubectl is flags for those. Only the advice to act has remedies.
func WriteCommands(objects model.Objects, f *model.Finding, kubectl []string) {
	if f.Advice != model.Act {
		f.Remedies = nil
	}
	f.Remedies = model.Map(f.Remedies, func(remedy model.Remedy) model.Remedy {
		s := &script{kubectl: kubectl, managedBy: remedy.ManagedBy}
		s.addCost(remedy.Cost)
		remedy.Summary = prose.Capitalize(remedy.Summary)
		if remedy.Edit == nil {
			s.addCommand(remedy.Kubectl...)
			for _, next := range remedy.Then {
				s.commands[0] += string(next.Joint) + s.line(next.Words...)
			}
			return s.finish(remedy)
		}
		after := editedTarget(remedy)
		patch := s.patchWords(remedy.Target, after, false)
		s.change(remedy.Target, after, workload.ManagerOf(objects, remedy.Target), patch)
		if remedy.Result != "" {
			remedy.Proven = true
			remedy.Changes = []string{quote(patch)}
		}
		return s.finish(remedy)
	})
}

// editedTarget is a copy of a remedy's Target, with its Edit made.
func editedTarget(remedy model.Remedy) model.Object {
	object := remedy.Target.DeepCopyObject().(model.Object)
	remedy.Edit(object)
	return object
}
