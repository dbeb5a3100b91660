package pages

import (
	"fmt"
	"image"
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// topic is a part of the help page: things on the screen or to type, each with its meaning.
type topic struct {
	title   string
	entries [][2]string
}

var guide = []topic{
	{"Find", [][2]string{
		{"web", "pods and nodes with that in their name, and nodes with such a label or taint"},
		{"zone=a,!gpu", "a label selector; a node's label key may go without its prefix"},
		{"taint:NoExec", "nodes with that in a taint; taint: alone finds every tainted node"},
	}},
	{"Marks", [][2]string{
		{"✓ ✗ ?", "the pod fits, does not fit, or it is not known"},
		{"#2 =1", "a node's rank by score; = is a tie"},
		{"■■□··", "requested, what the selected pod would add, and free"},
		{report.TaintMark + " ✗ ✓ ~", "a taint: with no pod selected, in its way, tolerated, or only avoided"},
		{report.PodLabelMark, "a label that the selected pod looks at"},
		{report.SelectedMark + " ● ○", "the selected pod, one of its workload, and any other"},
		{"◌ ×", "a pod that is not ready, and one that is terminating"},
		{"! ‖", "a node that is not ready, and one that is cordoned"},
		{"▁▄█ ★", "on the map: how full a node is, and the best score"},
	}},
	{"Marks of change", [][2]string{
		{report.RecentMark, "something has just happened here"},
		{"◔ 7s", "a taint evicts the pod in 7 s; ~ is an estimate, and ≤ the most that it can be"},
		{"∞", "the pod tolerates the node's NoExecute taints for good"},
		{"≠", "the pod would no longer be placed on its node, but stays"},
		{"◇ ◆ ◈", "in a rollout, a new pod: starting, ready and terminating"},
		{"◌ ● ⊗", "and an old one"},
		{report.NewMark + " +2", "in a what-if, the pods that would arrive on a node"},
	}},
	{"Mouse", [][2]string{
		{"click", "select; again to open"},
		{"wheel", "move"},
		{"shift+drag", "select text, in most terminals"},
	}},
}

// helpPage is what cannot be read, the keys, and what the marks mean.
type helpPage struct {
	screen.Page
	commands []screen.Command
}

// Help lists some commands.
func Help(env *screen.Env, commands []screen.Command) screen.Screen {
	return &helpPage{screen.NewPage(env), commands}
}

func (p *helpPage) Arrange(size image.Point) { p.Write(size, p.write) }

func (p *helpPage) write(width int) (title text.Line, lines []text.Line) {
	cluster := p.Env.Cluster
	var problems []text.Line
	for _, kind := range cluster.Access.Unreadable() {
		problems = append(problems, text.Hang(text.Warn.Of("! "), text.Plain.Of(model.Sentence(cluster.Access.Problem(kind))), width)...)
	}
	for _, kind := range cluster.Access.Polled() {
		problems = append(problems, report.Note(fmt.Sprintf("You may not watch %s, so they are listed every %s. Ask for watch on %s.", kind, model.PollInterval, kind.Resource().GroupResource()), width)...)
	}
	if problems != nil {
		lines = widget.Part("Not readable", problems)
	}
	if files := slices.DeleteFunc([]string{cluster.Origin.Caveat, cluster.Origin.Skipped}, func(s string) bool { return s == "" }); len(files) > 0 {
		lines = append(lines, widget.Part("The files", report.Notes(files, width)[1:])...)
	}
	var topics []topic
	for _, section := range screen.Sections {
		if section == screen.Move { // What is particular to whynode goes before the keys that anyone would guess.
			topics = append(topics, topic{"Phrases", model.Map(change.Forms(), func(form change.Form) [2]string { return [2]string{form.Example, form.Meaning} })})
			topics = append(topics, guide...)
		}
		commands := model.Filter(p.commands, func(c screen.Command) bool { return c.Section == section })
		topics = append(topics, topic{string(section), model.Map(commands, func(c screen.Command) [2]string { return [2]string{c.Key.Help().Key, c.Key.Help().Desc} })})
	}
	for _, t := range topics {
		indent := 16
		for _, entry := range t.entries {
			indent = max(indent, len([]rune(entry[0]))+4)
		}
		var body []text.Line
		for _, entry := range t.entries {
			body = append(body, text.Hang(text.Accent.F("  %s", entry[0]).Fit(indent), text.Plain.Of(entry[1]), width)...)
		}
		lines = append(lines, widget.Part(t.title, body)...)
	}
	return text.Strong.Of("Help"), lines[1:]
}
