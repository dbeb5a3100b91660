package autoscale_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

// A plain pod is spared the trial of a pool whose labels differ, and the other pools' domains.
// Its twin has a node preference and a spread that ask for nothing, so it is spared neither.
func TestTheShortcutsChangeNoVerdict(t *testing.T) {
	const preference = "preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: karpenter.sh/nodepool, operator: Exists}]}}]"
	const spread = "topologySpreadConstraints: [{maxSkew: 1, topologyKey: " + lab.Zone + ", whenUnsatisfiable: ScheduleAnyway}]"
	random := rand.New(rand.NewPCG(1, 2))
	oneOf := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	requirement := func() string {
		return fmt.Sprintf("{key: %s, operator: %s}", oneOf("team", "team", lab.Zone, "karpenter.k8s.aws/instance-family"),
			oneOf("In, values: [a]", "In, values: [a, b]", "In, values: [m]", "NotIn, values: [a]", "Exists", "DoesNotExist"))
	}
	const pools, pods = 12, 40
	var cluster string
	for i := range pools {
		name := fmt.Sprint("pool-", i)
		template := "requirements: [" + oneOf("", requirement(), requirement()) + "], " + oneOf("", "", "taints: [{key: k, effect: NoSchedule}]")
		labels := fmt.Sprintf("karpenter.sh/nodepool: %s, node.kubernetes.io/instance-type: m.large, karpenter.k8s.aws/instance-family: m, %s: %s", name, lab.Zone, oneOf("a", "b"))
		cluster += lab.NodePool(name, oneOf("", "", "limits: {cpu: 4}", "limits: {cpu: 6}"), template, "cpu: 4") + lab.Node(name, labels, "unschedulable: true")
	}
	for i := range pods {
		spec := oneOf("", "nodeSelector: {team: a}, ", "nodeSelector: {"+lab.Zone+": b}, ") + oneOf("", "tolerations: [{key: k, operator: Exists}], ")
		term := func() string { return "{matchExpressions: [" + requirement() + "]}" }
		required := "requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [" + oneOf(term(), term()+", "+term()) + "]}"
		cluster += lab.Pod(fmt.Sprint("plain-", i), spec+"affinity: {nodeAffinity: {"+required+"}}") +
			lab.Pod(fmt.Sprint("twin-", i), spec+"affinity: {nodeAffinity: {"+required+", "+preference+"}}, "+spread)
	}
	e := lab.Load(t, cluster)
	answers := sets.New[model.PoolAnswer]()
	verdictsOf := func(pod string) string {
		return fmt.Sprint(model.Map(lab.Explain(t, e, pod).Pools, func(v model.PoolVerdict) string {
			answers.Insert(v.Answer)
			return fmt.Sprintln(v.Name, v.Answer, v.Reason.Detail())
		}))
	}
	for i := range pods {
		if got, want := verdictsOf(fmt.Sprint("plain-", i)), verdictsOf(fmt.Sprint("twin-", i)); got != want {
			t.Errorf("plain-%d gets\n%s\nand its twin\n%s", i, got, want)
		}
	}
	if !answers.HasAll(model.PoolCan, model.PoolMay, model.PoolCannot) {
		t.Errorf("the only answers are %v", answers)
	}
}
