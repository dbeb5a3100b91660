package diagnose_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

func cpu(amount string) string { return lab.Requesting("cpu: " + amount) }

func blocked(t *testing.T, cluster string) diagnose.Blocked {
	t.Helper()
	return lab.Explain(t, lab.Load(t, cluster), "p").Cause.(diagnose.Blocked)
}

func names(nodes []*model.Node) string {
	return strings.Join(model.Map(nodes, (*model.Node).GetName), " ")
}

func TestTheCauseIsSoughtAmongTheNodesThatThePodWasMeantFor(t *testing.T) {
	const tainted, cordoned = "taints: [{key: k, effect: NoSchedule}]", "unschedulable: true"
	for name, c := range map[string]struct {
		cluster, spec string
		code          model.Code
		nodes         string
	}{
		"a small node beats another pool's taint": {lab.Node("a", "", "") + lab.Node("b", "", tainted), cpu("9"), diagnose.RequestTooLarge, "a"},
		"a request that no node could hold leads": {lab.Node("a", "", "") + lab.Pod("q", "nodeName: a, "+lab.Requesting("memory: 7Gi")), lab.Requesting("cpu: 5, memory: 4Gi"), diagnose.RequestTooLarge, "a"},
		"the pool that it asks for is tainted":    {lab.Node("a", "", "") + lab.Node("b", "pool: b", tainted), "nodeSelector: {pool: b}", diagnose.TaintNotTolerated, "b"},
		"a toleration that just misses":           {lab.Node("a", "", tainted), "tolerations: [{key: k, effect: NoExecute, operator: Exists}]", diagnose.TaintNotTolerated, "a"},
		"each is out of service in its own way": {lab.Node("a", "", cordoned) + lab.Node("b", "", "taints: [{key: node.kubernetes.io/unreachable, effect: NoSchedule}]"),
			"", diagnose.NodesOutOfService, "b a"},
	} {
		if got := blocked(t, c.cluster+lab.Pod("p", c.spec)); got.CauseCode() != c.code || names(got.Nodes) != c.nodes {
			t.Errorf("%s: %s on %s, want %s on %s", name, got.CauseCode(), names(got.Nodes), c.code, c.nodes)
		}
	}
}

func TestAShortageHasItsAmounts(t *testing.T) {
	c := blocked(t, lab.Node("a", "", "")+lab.Node("b", "", "")+lab.Pod("x", "nodeName: a, "+cpu("3"))+lab.Pod("z", "nodeName: b, "+cpu("2500m"))+lab.Pod("p", cpu("2"))).Cause.(diagnose.Shortage)
	got := fmt.Sprint(c.Resource, " ", c.Amount, c.Node.Name, c.Free, c.AllFree, model.PodNames(c.Holders))
	if want := "cpu 2000b1500 2500 [default/z]"; got != want {
		t.Errorf("%s, want %s", got, want)
	}
}

func TestWhereARequestComesFrom(t *testing.T) {
	const limited = "containers: [{name: main, resources: {limits: {cpu: 9}}}]"
	replica := func(template, spec string) string {
		return lab.Deployment("web", 1, template) + lab.PodOf("Deployment", "web", "p", "", spec)
	}
	for want, pod := range map[diagnose.RequestSource]string{
		diagnose.FromContainers:     lab.Pod("p", cpu("9")),
		diagnose.FromInitContainers: lab.Pod("p", cpu("1")+", initContainers: [{name: init, resources: {requests: {cpu: 9}}}]"),
		diagnose.FromPodLevel:       lab.Pod("p", "resources: {requests: {cpu: 9}}"),
		diagnose.MaybeFromLimit:     lab.Pod("p", limited),
		diagnose.FromLimit:          replica(limited, limited),
		diagnose.FromAdmission:      replica("containers: [{name: main}]", limited),
		diagnose.NotFromTemplate:    replica(cpu("1"), cpu("9")),
	} {
		if got := blocked(t, lab.ThreeNodes+pod).Cause.(diagnose.Shortage).Source; got != want {
			t.Errorf("source %d, want %d for %s", got, want, pod)
		}
	}
}

func TestTheManualListsEveryCode(t *testing.T) {
	paths, err := filepath.Glob("*.go")
	lab.Must(t, err)
	roots, err := filepath.Glob("../rootcause/*.go")
	lab.Must(t, err)
	queues, err := filepath.Glob("../queue/*.go")
	lab.Must(t, err)
	declared := sets.New[string]()
	for _, path := range slices.Concat(paths, roots, queues, []string{"evidence/claims.go"}) {
		source, err := os.ReadFile(path)
		lab.Must(t, err)
		for _, match := range regexp.MustCompile(`model\.Code += "([a-z-]+)"`).FindAllSubmatch(source, -1) {
			declared.Insert(string(match[1]))
		}
	}
	manual, err := os.ReadFile("../../docs/causes.md")
	lab.Must(t, err)
	listed := sets.New(model.Map(regexp.MustCompile("(?m)^\\| `([a-z-]+)`").FindAllSubmatch(manual, -1), func(match [][]byte) string { return string(match[1]) })...)
	if differing := declared.SymmetricDifference(listed); len(differing) > 0 || len(declared) == 0 {
		t.Errorf("the code and docs/causes.md differ in %v", sets.List(differing))
	}
}
