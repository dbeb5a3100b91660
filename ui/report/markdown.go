package report

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/ui/text"
)

// Markdown is a whole answer, to paste into a chat or a ticket.
func Markdown(d *model.Decision, fixes []model.Fix, searchStatus string, now time.Time) string {
	const wide = 100
	story, funnel := StoryOf(d), diagnose.FunnelOf(d)
	_, standing := FitStatus(d)
	parts := []string{
		fmt.Sprintf("**%s**", escapeMarkdown(fmt.Sprintf("%s %s: %s", model.KeyOf(d.Pod), standing, story.Headline))),
		escapeMarkdown(model.Join(Cause(d, story, now, math.MaxInt32, Stdout), " ")),
	}
	for _, note := range slices.Concat(ReplayNote(d), Caveats(d)) {
		parts = append(parts, "Note: "+escapeMarkdown(note))
	}
	var pictures []string
	for _, lines := range [][]text.Line{
		Funnel(d, funnel, wide), Domains(d.Cluster, diagnose.TopologyOf(d), wide), ScoreBars(d, model.GroupBy(model.Pointers(d.Verdicts[:d.Feasible]), SameRow), wide, maxScoreRows),
	} {
		if len(lines) > 0 {
			pictures = append(pictures, strings.Join(model.Map(lines, func(line text.Line) string { return strings.TrimRight(line.String(), " ") }), "\n"))
		}
	}
	parts = append(parts, codeBlock("", strings.Join(pictures, "\n\n")))
	for i, fix := range fixes {
		parts = append(parts, fmt.Sprintf("**Fix %d:** %s", i+1, escapeMarkdown(fmt.Sprintf("%s → %s. Cost: it %s.", fix.Summary, fix.Result, fix.Cost))), codeBlock("sh", text.Printable(fix.Command)))
	}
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

var (
	// inlineMarkup has the characters that mean something anywhere in a line. An @ would call a person in a chat.
	inlineMarkup = regexp.MustCompile("[\\\\`*_\\[\\]<&~@]")
	// blockMarkup is what starts a heading, a quote or a list.
	blockMarkup = regexp.MustCompile(`^(\d*)([#>+=|.)-])`)
)

func escapeMarkdown(words string) string {
	escaped := inlineMarkup.ReplaceAllString(strings.TrimSpace(text.Printable(words)), `\$0`)
	return blockMarkup.ReplaceAllString(escaped, `$1\$2`)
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
