package report

import (
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

func TestMarkdownKeepsTheClustersTextAsText(t *testing.T) {
	const hostile = "\"```*[a](b)<img>@all\""
	cluster := lab.Node("n1", "", "taints: [{key: "+hostile+", effect: NoSchedule}]") + lab.Pod("p", "")
	d := lab.Explain(t, lab.Load(t, cluster), "p")
	got := Markdown(d, []model.Fix{{Summary: "Tolerate it", Result: "the pod fits n1", Cost: "is *bold*", Command: "kubectl ```\n"}}, "", lab.Noon)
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
