package report

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/text"
)

// Markdown is a whole answer, to paste into a chat or a ticket.
func Markdown(d *model.Decision, fixes []model.Remedy, searchStatus string, now time.Time) string {
	const wide = 100
	funnel := rules.FunnelOf(d)
	_, standing := FitStatus(d)
	parts := []string{
		fmt.Sprintf("**%s**", escapeMarkdown(fmt.Sprintf("%s %s: %s", model.KeyOf(d.Pod), standing, d.Headline))),
		escapeMarkdown(prose.Join(Cause(d, now, math.MaxInt32), " ")),
	}
	for _, note := range slices.Concat(ReplayNote(d), Caveats(d)) {
		parts = append(parts, "Note: "+escapeMarkdown(note))
	}
	var pictures []string
	for _, lines := range [][]text.Line{
		Funnel(d, funnel, wide), Domains(d.Cluster, rules.TopologyOf(d), wide), ScoreBars(d, model.GroupBy(model.Pointers(d.Verdicts[:d.Feasible]), SameRow), wide, maxScoreRows),
	} {
		if len(lines) > 0 {
			pictures = append(pictures, strings.TrimSuffix(text.Bare(lines), "\n"))
		}
	}
	parts = append(parts, evidenceInMarkdown(&d.Finding)...)
	if pictures != nil && !d.IsPodsOwn && !isStuckOnFittingNode(d) && (d.Depth != model.Root || d.Outcome == model.Unschedulable) {
		parts = append(parts, codeBlock("", strings.Join(pictures, "\n\n")))
	}
	parts = append(parts, fixesInMarkdown(fixes)...)
	if searchStatus != "" {
		parts = append(parts, escapeMarkdown(searchStatus))
	}
	for _, line := range footnotes(d, math.MaxInt32) {
		if line != nil {
			parts = append(parts, escapeMarkdown(line.String()))
		}
	}
	return strings.Join(parts, "\n\n") + "\n"
}

// evidenceInMarkdown is one list, or nothing.
func evidenceInMarkdown(f *model.Finding) []string {
	if f.Evidence == nil {
		return nil
	}
	return []string{strings.Join(model.Map(f.Evidence, func(e model.Evidence) string {
		return "- " + escapeMarkdown(fmt.Sprintf("%s: %s (%s)", e.Object, e.Says, e.Certainty))
	}), "\n")}
}

func fixesInMarkdown(fixes []model.Remedy) (parts []string) {
	for i, fix := range fixes {
		kind, result := "Try", "("+unproven+")"
		if simulated := Simulated(fixes, i); simulated != nil {
			kind, result = "Fix", "→ "+simulated.Result
		}
		sentences := fix.Summary + " " + result + "."
		if fix.Cost != "" {
			sentences += " Cost: it " + fix.Cost + "."
		}
		parts = append(parts, fmt.Sprintf("**%s %d:** %s", kind, i+1, escapeMarkdown(sentences)))
		if fix.Command != "" {
			parts = append(parts, codeBlock("sh", text.Printable(fix.Command)))
		}
		if fix.Diff != "" {
			parts = append(parts, codeBlock("diff", strings.Join(model.Map(strings.Split(strings.TrimSuffix(fix.Diff, "\n"), "\n"), text.Printable), "\n")))
		}
	}
	return parts
}

// Unwrapped is a width at which no line of a report wraps.
const Unwrapped = 1 << 20

// LinesInMarkdown writes a report that was laid out Unwrapped. A line in the strong tone becomes a heading,
// one that begins with a mark or a bullet an item of a list, and an indented one an item under that.
func LinesInMarkdown(lines []text.Line) string {
	var blocks []string
	inList := false
	for _, line := range lines {
		switch words := line.Content().String(); {
		case strings.TrimSpace(words) == "":
			inList = false
		case line.Role() == text.Indent && inList:
			blocks[len(blocks)-1] += "\n  - " + escapeMarkdown(words)
		case slices.Equal(line, text.Strong.Of(words)):
			blocks = append(blocks, "**"+escapeMarkdown(words)+"**")
			inList = false
		case line.Role() == text.Words:
			blocks = append(blocks, escapeMarkdown(words))
			inList = false
		case inList:
			blocks[len(blocks)-1] += "\n- " + escapeMarkdown(words)
		default:
			blocks = append(blocks, "- "+escapeMarkdown(words))
			inList = true
		}
	}
	return strings.Join(blocks, "\n\n") + "\n"
}

var (
	// inlineMarkup has the characters that mean something anywhere in a line. An @ would call a person in a chat.
	inlineMarkup = regexp.MustCompile("[\\\\`*_\\[\\]<&~@|$#]")
	// autoLink is the colon of an address or an emoji. No emoji's name is the two digits in a time of day.
	autoLink = regexp.MustCompile(`:(//|[0-9]*[a-z+-][a-z0-9+-]*:|[0-9]{3,}:)`)
	// blockMarkup is what starts a heading, a quote or a list.
	blockMarkup = regexp.MustCompile(`^(\d*)([>+=.)-])`)
)

func escapeMarkdown(words string) string {
	return blockMarkup.ReplaceAllString(escapeInline(words), `$1\$2`)
}

// escapeInline is for words that do not begin a line.
func escapeInline(words string) string {
	escaped := inlineMarkup.ReplaceAllString(strings.TrimSpace(text.Printable(words)), `\$0`)
	return autoLink.ReplaceAllString(escaped, `\$0`)
}

// codeBlock has a fence that is longer than any in the content.
func codeBlock(language, content string) string {
	fence := "```"
	for strings.Contains(content, fence) {
		fence += "`"
	}
	return fence + language + "\n" + content + "\n" + fence
}

// WhatIfNote goes before the Markdown of an answer that is not about the real cluster.
func WhatIfNote(changes []string) string {
	return escapeMarkdown("This is a what-if, not the real cluster: "+strings.Join(changes, ", then ")) + "\n\n"
}
