package pages

import (
	"fmt"
	"image"
	"slices"

	"charm.land/bubbles/v2/key"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// topic is a part of the help page: things on the screen or to type, each with its meaning.
type topic struct {
	title   string
	entries []helpEntry
}

type helpEntry struct{ term, meaning string }

var guide = []topic{
	{"Find", []helpEntry{
		{"web", "pods and nodes with that in their name, and nodes with such a label or taint"},
		{"!web", "all but those"},
		{"web|api", "either"},
		{"-l zone=a", "a label selector; the -l and the prefix of a node's label key can be left out"},
		{"taint:NoExec", "nodes with that in a taint; taint: alone finds every tainted node"},
	}},
	{"Go to, as in k9s", []helpEntry{
		{":ns :ctx", "another namespace or context; its name may follow"},
		{":pods :nodes", "that pane; a namespace or a node may follow"},
		{":deploy :sts :ds", "a workload of that kind"},
		{":events", "the timeline"},
	}},
	{"Marks", []helpEntry{
		{"✓ ✗ ?", "the pod fits, does not fit, or it is not known"},
		{"#2 =1", "a node's rank by score; = is a tie"},
		{"██▒··", "requested, what the selected pod would add, and free"},
		{"─────", "no bar, since the node is down"},
		{report.TaintMark + " ✗ ✓ ~", "a taint: with no pod selected, in its way, tolerated, or only avoided"},
		{report.PodLabelMark, "a label that the selected pod looks at"},
		{report.SelectedMark + " ● ○", "the selected pod, one of its workload, and any other"},
		{"◌ ×", "a pod that is not ready, and one that is terminating"},
		{"! ‖", "a node that is NotReady, and one that is cordoned"},
		{"▁▄█ ★", "on the map: how full a node is, and the best score"},
	}},
	{"Marks of change", []helpEntry{
		{report.RecentMark, "something has just happened here"},
		{"× → ←", "a pod that has left, where its replacement went, and where that came from"},
		{"◔ 7s", "a taint evicts the pod in 7 s; ~ is an estimate, and ≤ the most that it can be"},
		{"▼ ▲ ░", "on the strip of time: a node in trouble, a pod in trouble, and a gap in a recording"},
		{"∞", "the pod tolerates the node's NoExecute taints for good"},
		{"≠", "the pod would no longer be placed on its node, but stays"},
		{"◇ ◆", "in a rollout, a new pod: starting and ready"},
		{"◌ ●", "and an old one"},
		{report.NewMark + " +2", "in a what-if, the pods that would arrive on a node"},
	}},
	{"Mouse", []helpEntry{
		{"click", "select; again to open"},
		{"wheel", "move"},
		{"shift+drag", "select text, in most terminals"},
	}},
}

// helpPage has two pages. The first is what cannot be read, and the keys by task. The second is the phrases, the marks and the remaining keys.
type helpPage struct {
	screen.Page
	commands   []screen.Command
	secondPage bool
}

// Help lists some commands.
func Help(env *screen.Env, commands []screen.Command) screen.Screen {
	return &helpPage{Page: screen.NewPage(env), commands: commands}
}

func (p *helpPage) Arrange(size image.Point) { p.Write(size, p.write) }

func (p *helpPage) Enter() {
	p.secondPage = !p.secondPage
	p.Page = screen.NewPage(p.Env)
	p.Env.NeedsArrange = true
}

func (p *helpPage) Hints() []key.Binding {
	if p.secondPage {
		return append(p.Page.Hints(), widget.As(screen.Enter, "the keys"))
	}
	return []key.Binding{widget.As(screen.Enter, "phrases, marks and more keys")}
}

func (p *helpPage) write(width int) (title text.Line, lines []text.Line) {
	if p.secondPage {
		return text.Strong.Of("Help: phrases, marks and more keys"), p.reference(width)[1:]
	}
	lines = slices.Concat(p.problems(width), p.keysByTask(width))
	if reference := p.reference(width); len(lines)+len(reference) < 2*p.Size.Y { // A tall terminal has room to begin the second page.
		lines = append(lines, reference...)
	}
	return text.Strong.Of("Help"), lines[1:]
}

func (p *helpPage) problems(width int) (lines []text.Line) {
	cluster := p.Env.Cluster
	for _, kind := range cluster.Access.Unreadable() {
		lines = append(lines, report.NoteLines(width, prose.Sentence(cluster.Access.Problem(kind)))...)
	}
	for _, kind := range cluster.Access.Polled() {
		lines = append(lines, report.NoteLines(width, fmt.Sprintf("You may not watch %s, so they are listed every %s. Ask for watch on %s.", kind, model.PollInterval, kind.Resource().GroupResource()))...)
	}
	if lines != nil {
		lines = widget.Part("Not readable", lines)
	}
	if files := slices.DeleteFunc([]string{cluster.Origin.Caveat, cluster.Origin.Skipped}, func(s string) bool { return s == "" }); len(files) > 0 {
		lines = append(lines, widget.Part("The files", report.NoteLines(width, files...))...)
	}
	return lines
}

// keysByTask is two columns, unless the terminal is too narrow for them.
func (p *helpPage) keysByTask(width int) []text.Line {
	const columnWidth = 38
	column := func(sections ...screen.Section) (lines []text.Line) {
		for _, section := range sections {
			if section != screen.Demo || p.Env.Demo {
				lines = append(lines, p.keysOf(section).write(min(width, columnWidth))...)
			}
		}
		return lines
	}
	left := column(screen.Explain, screen.Act, screen.Demo)
	right := column(screen.Navigate, screen.Nodes, screen.Watch)
	if width < 2*columnWidth {
		return append(left, right...)
	}
	return text.Beside(left, min(width/2, columnWidth+6), right)
}

func (p *helpPage) keysOf(section screen.Section) topic {
	commands := model.Filter(p.commands, func(c screen.Command) bool { return c.Section == section })
	return topic{string(section), model.Map(commands, func(c screen.Command) helpEntry { return helpEntry{c.Key.Help().Key, c.Key.Help().Desc} })}
}

func (p *helpPage) reference(width int) (lines []text.Line) {
	phrases := topic{"Phrases", model.Map(change.Forms(), func(form change.Form) helpEntry { return helpEntry{form.Example, form.Meaning} })}
	for _, t := range slices.Concat([]topic{phrases}, guide, []topic{p.keysOf(screen.More)}) {
		lines = append(lines, t.write(width)...)
	}
	return lines
}

// write begins with a blank line.
func (t topic) write(width int) []text.Line {
	indent := max(len(" enter  "), widget.Most(t.entries, func(entry helpEntry) int { return len([]rune(entry.term)) + 3 }))
	var body []text.Line
	for _, entry := range t.entries {
		body = append(body, text.Hang(text.Accent.F(" %s", entry.term).Fit(indent), text.Plain.Of(entry.meaning), width)...)
	}
	return widget.Part(t.title, body)
}
