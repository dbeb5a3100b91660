package report

import (
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/text"
)

func TestMarkdownKeepsTheClustersTextAsText(t *testing.T) {
	const hostile = "\"```*[a](b)<img>@all\""
	cluster := lab.Node("n1", "", "taints: [{key: "+hostile+", effect: NoSchedule}]") + lab.Pod("p", "")
	d := lab.Explain(t, lab.Load(t, cluster), "p")
	got := Markdown(d, []model.Remedy{{Summary: "Tolerate it", Result: "the pod fits n1", Cost: "is *bold*", Command: "kubectl ```\n"}}, "", lab.Noon)
	for _, want := range []string{"**default/p fits 0 of 1 node: ", "\\`\\`\\`\\*\\[a\\](b)\\<img>\\@all", "\n````\nall nodes ", "Cost: it is \\*bold\\*.", "\n````sh\nkubectl ```\\n\n````\n"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from:\n%s", want, got)
		}
	}
	for words, want := range map[string]string{"# a": `\# a`, "1. a": `1\. a`, "a - b > c": "a - b > c"} {
		if got := escapeMarkdown(words); got != want {
			t.Errorf("%q is written %q, want %q", words, got, want)
		}
	}
}

func TestAListInMarkdownGoesByRolesAndNotByTheFirstCharacter(t *testing.T) {
	got := LinesInMarkdown([]text.Line{
		text.Strong.Of("Title"),
		text.Plain.Of(`"quoted" words`),
		text.Join(Mark(model.Fail), text.Plain.Of(" marked")),
		text.Join(indent(4), text.Plain.Of("- 1")),
		text.Join(bullet, text.Plain.Of(" plain")),
	})
	if want := "**Title**\n\n\"quoted\" words\n\n- ✗ marked\n  - \\- 1\n- plain\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
