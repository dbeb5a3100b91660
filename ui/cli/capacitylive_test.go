package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

// limitedBy has a pod's spec for each rule that can set the limit.
var limitedBy = map[string]string{
	"requests":      cpu("1500m"),
	"spread":        cpu("1500m") + ", " + lab.Spread("web", lab.Zone, ""),
	"anti-affinity": lab.Apart("web", lab.Hostname),
	"host port":     "containers: [{name: main, image: app, ports: [{containerPort: 80, hostPort: 80}]}]",
}

func poolNode(name, zone string) string {
	return lab.Node(name, "pool: general, "+lab.Zone+": "+zone, "")
}

// fill starts three replicas on two nodes in zone a, and one in zone b.
func (s *site) fill(spec, more string) {
	s.empty()
	s.Kubectl(poolNode("n1", "a")+poolNode("n2", "a")+poolNode("n3", "b"), "apply", "-f", "-")
	s.Kubectl(lab.Deployment("web", 3, spec)+more, "apply", "-f", "-")
	s.settle()
}

func (s *site) ask(args ...string) result {
	return run(s.t, "", append(args, "-o", "json", "--kubeconfig", s.Kubeconfig(lab.Operator))...)
}

func (s *site) expect(what string, before []v1.Pod, want fates) {
	s.t.Helper()
	if got := s.outcome(before, want); !maps.Equal(got, want) {
		s.t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func TestCapacityComesTrue(t *testing.T) {
	s := newSite(t)
	for _, rule := range slices.Sorted(maps.Keys(limitedBy)) {
		s.fill(limitedBy[rule], "")
		s.Kubectl("", "scale", "deploy/web", "--replicas=1")
		s.settle()
		before, more := s.pods(), decoded[jsonHeadrooms](t, s.ask("headroom", "deploy/web")).Workloads[0].More
		s.Kubectl("", "scale", "deploy/web", fmt.Sprint("--replicas=", 1+more+1))
		s.expect("the headroom and one more, by "+rule, before, fates{"w": {Placed: more, Pending: 1}})

		s.fill(limitedBy[rule], "")
		s.loseZone(rule)

		s.fill(limitedBy[rule], lab.Budget("web", "maxUnavailable: 1"))
		s.upgrade(rule, "", 3)
	}
	s.fill(limitedBy["anti-affinity"], lab.Budget("web", "minAvailable: 3"))
	s.upgrade("a budget that allows nothing", "n1", 0)
	// A pod that can run only on the old nodes stays Pending, so that its budget stalls the next drain.
	s.fill(limitedBy["host port"]+", affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: "+
		"[{key: kubernetes.io/hostname, operator: In, values: [n1, n2, n3]}]}]}}}", lab.Budget("web", "maxUnavailable: 1"))
	s.upgrade("pods that are tied to their nodes", "n2", 1)
}

// loseZone holds survive's word on zone a against a real loss. The pods are deleted as the taint manager would
// after 5 minutes: node by node, since the nodes of a zone are tainted 10 s apart.
func (s *site) loseZone(rule string) {
	before, loss := s.pods(), decoded[jsonSurvival](s.t, s.ask("survive", "--by", "zone")).Losses[0]
	inZone := model.Filter(before, func(pod v1.Pod) bool { return pod.Spec.NodeName != "n3" })
	for _, node := range []string{"n1", "n2"} {
		s.Kubectl("", "patch", "node", node, "--subresource=status", "-p", `{"status":{"conditions":[{"type":"Ready","status":"Unknown"}]}}`)
	}
	s.settle()
	for _, node := range []string{"n1", "n2"} {
		s.Kubectl("", "delete", "pod", "--wait=false", "--field-selector", "spec.nodeName="+node)
		s.settle()
	}
	short := 0
	for _, w := range loss.Workloads {
		short += w.Replicas - w.Left
	}
	if loss.Survives != (short == 0) {
		s.t.Errorf("%s: %+v", rule, loss)
	}
	s.expect("zone a lost, by "+rule, before, fates{"w": {Gone: len(inZone), Placed: len(inZone) - short, Pending: short}})
}

// upgrade replaces the nodes as a cloud with a surge of 1 does, and holds the forecast against where that ends.
func (s *site) upgrade(what, wantStall string, wantReplaced int) {
	f := decoded[jsonForecast](s.t, s.ask("whatif", "upgrade -l pool=general"))
	replaced, stalled := 0, ""
	for _, node := range []struct{ name, zone string }{{"n1", "a"}, {"n2", "a"}, {"n3", "b"}} {
		s.Kubectl(poolNode("new-"+node.name, node.zone), "apply", "-f", "-")
		if !s.drains(node.name) {
			stalled = node.name
			break
		}
		s.Kubectl("", "delete", "node", node.name)
		s.settle()
		replaced++
	}
	pending := len(model.Filter(s.pods(), func(pod v1.Pod) bool { return pod.Spec.NodeName == "" }))
	if stalled != wantStall || replaced != wantReplaced || f.Upgrade.Replaced != replaced || strings.Join(f.Upgrade.StalledOn, "") != stalled || len(f.Pending) != pending {
		s.t.Errorf("%s: %d replaced, stalled on %q with %d Pending; the forecast has %+v and %d", what, replaced, stalled, pending, f.Upgrade, len(f.Pending))
	}
}
