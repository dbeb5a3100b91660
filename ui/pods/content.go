package pods

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/state"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// content writes the blocks of the answer's pane, for one width.
type content struct {
	env    *screen.Env
	answer *state.Answer
	width  int
}

// The names of the blocks that the pane looks for.
const funnelBlock, noteBlock = "funnel", "note"

// What gets room first. The story of a pod that has a fix comes after the pictures, since its headline and the fix have said the most.
const (
	essential = iota
	nodeRank
	noteRank
	storyWithoutFixRank
	scoresRank
	domainsToBlameRank
	funnelRank
	storyRank
	pastRank
	domainsRank
	otherFixRank
	commandRank
	messageRank
)

func (c content) prose(tone text.Tone, words string) []text.Line {
	if words == "" {
		return nil
	}
	return tone.Of(words).Wrap(c.width)
}

// compose puts the story above some pictures and the fixes. So that a fix and its cost are whole,
// a small pane gets the bare headline, and a smaller one only a word for the fix's result.
func (c content) compose(rows int, pictures []widget.Block) (column widget.Column) {
	for brevity := range 3 {
		column = widget.Compose(rows, slices.Concat(c.story(brevity > 0), pictures, c.fixes(brevity > 1)))
		if len(column.Lines) <= rows {
			break
		}
	}
	return column
}

func (c content) fixed() []text.Line {
	if words := c.env.Fixed(); words != nil {
		return words.Wrap(c.width)
	}
	return nil
}

// outlook leaves out the advice, which the badge gives.
func (c content) outlook() string {
	if c.answer.Outlook == rules.WaitingWillNotHelp {
		return ""
	}
	return prose.CapitalizeUnlessName(c.answer.Outlook.Words)
}

// isToldByChain is true of a proven root, whose evidence says all that its sentences would.
func (c content) isToldByChain() bool {
	return c.answer.Depth == model.Root && report.IsProven(c.answer.Decision)
}

func (c content) chain(rank int) widget.Block {
	draw := func(rows int) []text.Line {
		return report.Chain(c.answer.Decision, c.isToldByChain(), c.env.Now, c.width, rows)
	}
	return widget.Block{Lines: draw(math.MaxInt), Shorter: draw, Rank: rank, Spaced: true}
}

func (c content) story(isBrief bool) []widget.Block {
	a, selection := c.answer, &c.env.Selection
	node := widget.Block{Lines: c.env.Current().NodeDetails(c.width), Rank: nodeRank, Spaced: true}
	node.Shorter = func(rows int) []text.Line { return node.Lines[:max(0, rows)] }
	if selection.Stepping {
		position := text.Brand.F(" %s ", report.FunnelPosition(a.Decision, a.Funnel, selection.FunnelRow))
		caption := text.Strong.Of(report.FunnelCaption(a.Decision, a.Funnel, selection.FunnelRow))
		blocks := []widget.Block{{Lines: text.Hang(text.Join(position, text.Space(1)), caption, c.width)}}
		if a.Feasible == 0 && selection.FunnelRow == len(a.Funnel.Steps) { // This is the filter that the story is about.
			blocks = append(blocks, widget.Block{Lines: c.prose(text.Plain, a.Because), Rank: storyRank})
		}
		return append(blocks, node)
	}
	story := cmp.Or(a.BelowTitle, &model.Wording{Headline: a.Headline, Because: a.Because})
	because, outlook := story.Because, c.outlook()
	if c.isToldByChain() {
		because = ""
	}
	// What is under way has its headline from the outlook, and any other from the cause.
	told := &because
	if a.Depth == model.UnderWay {
		told = &outlook
	}
	lead, rest := report.Lead(story.Headline, *told)
	*told = rest
	if isBrief {
		lead = story.Headline
	}
	blocks := []widget.Block{{Lines: slices.Concat(c.fixed(), report.EvictionOf(a.Decision, c.env.Now, c.width), report.Headline(a.Advice, lead, c.width))}}
	switch hasFix := a.Advice == model.Act; {
	case c.isToldByChain():
		blocks = append(blocks, c.chain(storyWithoutFixRank))
	case hasFix && (a.Depth == model.Root || !a.NeedsSearch()): // The story says more than the pictures do.
		blocks = append(blocks, widget.Block{Lines: c.prose(text.Plain, because), Rank: storyWithoutFixRank})
	case hasFix && a.Depth == model.OfRule:
		blocks = append(blocks, widget.Block{Lines: c.prose(text.Plain, strings.TrimSpace(because+" "+outlook)), Rank: storyRank})
	case hasFix:
		blocks = append(blocks, widget.Block{Lines: c.prose(text.Plain, outlook), Rank: storyWithoutFixRank}, widget.Block{Lines: c.prose(text.Plain, because), Rank: storyRank})
	default:
		blocks = append(blocks, widget.Block{Lines: c.prose(text.Plain, because), Rank: storyWithoutFixRank}, widget.Block{Lines: c.prose(text.Plain, outlook)})
	}
	if past := c.env.Story(); past != "" && a.Pod == selection.Pod {
		block := widget.Block{Lines: c.prose(text.Muted, past), Rank: pastRank}
		if c.isToldByChain() { // That has said most of it.
			block.Rank, block.Filler = messageRank, true
		}
		blocks = append(blocks, block)
	}
	for _, note := range report.Caveats(a.Decision) {
		blocks = append(blocks, widget.Block{Name: noteBlock, Lines: report.NoteLines(c.width, note), Rank: noteRank})
	}
	return append(blocks, node)
}

func (c content) pictures() []widget.Block {
	const mostScoreRows, leastScoreRows = 7, 3
	a, selection := c.answer, &c.env.Selection
	scores := widget.Block{Lines: report.ScoreBars(a.Decision, a.Rows, c.width, mostScoreRows), Rank: scoresRank, Spaced: true, Shorter: func(rows int) []text.Line {
		if rows < leastScoreRows {
			return nil
		}
		return report.ScoreBars(a.Decision, a.Rows, c.width, rows)
	}}
	funnel := widget.Block{Name: funnelBlock, Rank: funnelRank, Spaced: true}
	domains := widget.Block{Lines: report.Domains(a.Cluster, a.Topology, c.width), Rank: domainsRank, Spaced: true}
	if selection.Stepping {
		funnel.Lines = c.steppedFunnel()
		funnel.Rank = essential
		if selection.FunnelRow <= len(a.Funnel.Steps) {
			return []widget.Block{funnel, domains}
		}
		funnel.Rank = funnelRank
		return []widget.Block{funnel, scores}
	}
	if len(a.Funnel.Steps) > 0 {
		lines, filterRows := report.Funnel(a.Decision, a.Funnel, c.width), 1+len(a.Funnel.Steps)
		funnel.Lines = lines
		funnel.Shorter = func(rows int) []text.Line { // The NodePools have their marks below the nodes too.
			if rows < filterRows {
				return nil
			}
			return lines[:filterRows]
		}
	}
	if a.Topology != nil && a.Topology.ToBlame {
		domains.Rank = domainsToBlameRank
	}
	switch {
	case c.isToldByChain(): // What else can be done meanwhile matters more.
		funnel.Rank = commandRank
		return []widget.Block{funnel, domains}
	case a.Evidence != nil && a.Outcome != model.Unschedulable:
		return []widget.Block{c.chain(scoresRank)}
	case a.Evidence != nil:
		return []widget.Block{funnel, domains, c.chain(storyRank)}
	case a.Trigger != nil:
		return []widget.Block{c.chain(domainsToBlameRank), funnel, domains}
	}
	message := widget.Block{Rank: messageRank, Spaced: true, Filler: true}
	if a.Message != "" {
		message.Lines = c.prose(text.Muted, "In Kubernetes' words: "+a.Message)
	}
	return []widget.Block{funnel, domains, scores, message}
}

// steppedFunnel points at the present row, and fades those that are yet to come.
func (c content) steppedFunnel() []text.Line {
	lines := report.Funnel(c.answer.Decision, c.answer.Funnel, c.width-2)
	for row, line := range lines {
		switch {
		case row == c.env.Selection.FunnelRow:
			lines[row] = text.Join(text.Accent.Of("▸ "), line)
		case row > c.env.Selection.FunnelRow:
			lines[row] = text.Join(text.Space(2), line.In(text.Faint))
		default:
			lines[row] = text.Join(text.Space(2), line)
		}
	}
	return lines
}

// fixes has the chosen one with its cost. Those after it get their headings, if there is room.
func (c content) fixes(isBrief bool) []widget.Block {
	fixes, rank := &c.env.Selection.Fixes, essential
	if c.env.Selection.Stepping {
		return nil
	}
	if c.env.Current().NodeDetails(c.width) != nil { // The user is looking at a node.
		rank = noteRank
	}
	if len(fixes.Fixes) == 0 {
		return []widget.Block{{Lines: c.prose(text.Muted, fixes.Status), Rank: rank, Spaced: true}}
	}
	chosen := fixes.Fixes[fixes.Chosen]
	others := func(rows int) (lines []text.Line) {
		for i := fixes.Chosen + 1; i < len(fixes.Fixes); i++ {
			heading := report.FixHeading(fixes.Fixes, i, c.width)
			if len(lines)+len(heading) > rows {
				break
			}
			lines = append(lines, model.Map(heading, func(line text.Line) text.Line { return line.In(text.Muted) })...)
		}
		return lines
	}
	blocks := []widget.Block{{Lines: append(report.FixHeading(fixes.Fixes, fixes.Chosen, c.width), report.FixCost(chosen, c.width)...), Rank: rank, Spaced: true}}
	if isBrief {
		blocks[0].Lines = briefFix(fixes.Fixes, fixes.Chosen).Wrap(c.width)
	}
	if rank == essential {
		command := report.FixCommand(chosen, c.width)
		blocks = append(blocks, widget.Block{Lines: command, Rank: commandRank, Filler: true}, widget.Block{Lines: others(math.MaxInt), Shorter: others, Rank: otherFixRank, Filler: true})
	}
	return blocks
}

// briefFix runs a fix and its cost together, with one word for its result.
func briefFix(fixes []model.Remedy, index int) text.Line {
	fixes = slices.Clone(fixes)
	if simulated := report.Simulated(fixes, index); simulated != nil {
		simulated.Result = "proven."
	}
	cost := text.Join(report.FixCost(fixes[index], report.Unwrapped)...)
	return text.JoinWith(text.Space(1), report.FixHeading(fixes, index, report.Unwrapped)[0], text.Muted.Of(strings.TrimSpace(cost.String())))
}
