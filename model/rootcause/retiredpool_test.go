package rootcause_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

func TestAPodThatSelectsAPoolWithoutNodesIsSentToAnotherOnlyIfThatIsRetired(t *testing.T) {
	const (
		key      = "eks.amazonaws.com/nodegroup"
		selector = "nodeSelector: {" + key + ": general-v1}"
		retired  = "Give pool general-v1 a node; only if it is retired, select pool general in its place"
		provide  = "Provide a node"
	)
	general := lab.Node("n1", key+": general", "")
	kept := lab.Node("n2", key+": db", "taints: [{key: dedicated, effect: NoSchedule}]")
	autoscaled := event("NotTriggerScaleUp", "pod didn't trigger scale-up") + "source: {component: cluster-autoscaler}\n"
	for name, c := range map[string]struct{ cluster, want string }{
		"a nodeSelector":               {general + kept + pod(selector), retired},
		"a node affinity":              {general + kept + pod(requiring("{key: "+key+", operator: In, values: [general-v1]}")), retired},
		"the other pool is kept":       {kept + pod(selector), provide},
		"the other pool is too small":  {general + pod(selector+", "+cpu("9")), provide},
		"its data is on the old nodes": {general + pod(selector+", volumes: [{name: v, hostPath: {path: /data}}]"), provide},
		"an autoscaler may serve it":   {general + pod(selector) + autoscaled, provide},
	} {
		t.Run(name, func(t *testing.T) {
			fixes := answerFor(t, c.cluster)
			if !strings.HasPrefix(fixes[0].Summary, c.want) {
				t.Errorf("want %q first, got %+v", c.want, fixes)
			}
			if slices.ContainsFunc(fixes, func(f model.Fix) bool { return strings.Contains(f.Command, "label node") }) {
				t.Errorf("a node is given another pool's label: %+v", fixes)
			}
		})
	}
}

func TestANodePoolThatWasNotSavedIsNotCalledRetired(t *testing.T) {
	cluster := lab.Node("n1", "karpenter.sh/nodepool: general", "") + pod("nodeSelector: {karpenter.sh/nodepool: batch}")
	steps := lab.Explain(t, lab.Load(t, cluster), "p").Steps.With(nil, true)
	if len(steps) == 0 || strings.Contains(steps[0].Summary, "retired") {
		t.Errorf("%+v", steps)
	}
}
