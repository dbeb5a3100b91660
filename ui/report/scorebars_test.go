package report

import (
	"regexp"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
)

func TestScoreBarsSayWhatDecidesAndKeepThePodsOwnNode(t *testing.T) {
	const prefersSSD = "affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: ssd, operator: Exists}]}}]}}"
	cluster := lab.Node("a", "ssd: x", "") + lab.Node("b", "ssd: x", "") + lab.Node("c", "ssd: x", "") + lab.Node("own", "", "") +
		lab.Pod("q", "nodeName: b, "+lab.Requesting("cpu: 1, memory: 2Gi")) + lab.Pod("r", "nodeName: c, "+lab.Requesting("cpu: 2, memory: 4Gi")) + lab.Pod("p", "nodeName: own, "+prefersSSD)
	d := lab.Explain(t, lab.Load(t, cluster), "p")
	lines := ScoreBars(d, model.GroupBy(model.Pointers(d.Verdicts), SameRow), 120, 4)
	for i, pattern := range []string{`^#1 a +█+▒+·+ \d+ +best$`, `^#2 b +█+▒+·+ +\d+ +−25 on room$`, `^#4 own ▒+·+ +\d+ +◉ here −200 on labels$`, `^█ labels \(NodeAffinity\)  ▒ room`} {
		if !regexp.MustCompile(pattern).MatchString(lines[i].String()) {
			t.Errorf("line %d does not match %s:\n%s", i, pattern, prose.Join(lines, "\n"))
		}
	}
}
