package diagnose_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

func TestDomainsHaveTheirCountsAndTheOneThatBlocksComesFirst(t *testing.T) {
	replica := func(name, node, spec string) string {
		return lab.Pod(name+", labels: {app: web}", fmt.Sprintf("nodeName: %q, %s", node, spec))
	}
	placed := replica("r1", "n1", "") + replica("r2", "n2", "")
	cordoned := lab.Node("n1", lab.Zone+": a", "") + lab.Node("n2", lab.Zone+": b", "") + lab.Node("n3", lab.Zone+": c", "unschedulable: true")
	near := strings.Replace(lab.Apart("web", lab.Zone), "podAntiAffinity", "podAffinity", 1)
	for name, c := range map[string]struct{ cluster, want string }{
		"a spread is blocked":      {cordoned + placed + replica("p", "", lab.Spread("web", lab.Zone, "")), "c 0 blocks, a 1 rejected, b 1 rejected"},
		"a spread has room":        {lab.ThreeNodes + placed + replica("p", "", lab.Spread("web", lab.Zone, "")), "a 1 rejected, b 1 rejected, c 0 fits"},
		"an anti-affinity":         {cordoned + placed + replica("p", "", lab.Apart("web", lab.Zone)), "a 1 rejected, b 1 rejected, c 0 cordoned"},
		"another scheduler":        {lab.ThreeNodes + placed + replica("p", "", "schedulerName: other, "+lab.Spread("web", lab.Zone, "")), "a 1 rejected, b 1 rejected, c 0 unknown"},
		"an affinity":              {lab.ThreeNodes + placed + replica("p", "", near), "a 1 fits, b 1 fits, c 0 rejected"},
		"the pod is not its rival": {lab.ThreeNodes + placed + replica("p", "n3", lab.Apart("web", lab.Zone)), "a 1 rejected, b 1 rejected, c 0 fits"},
	} {
		domains := model.Map(diagnose.TopologyOf(lab.Explain(t, lab.Load(t, c.cluster), "p")).Domains, func(d diagnose.Domain) string {
			standing := "fits"
			switch {
			case d.Blocks:
				standing = "blocks"
			case d.Rejected:
				standing = "rejected"
			case d.Obstacle == nil && !d.Fits:
				standing = "unknown"
			case !d.Fits:
				standing = d.Obstacle.Topic()
			}
			return fmt.Sprint(d.Name, " ", d.Count, " ", standing)
		})
		if got := strings.Join(domains, ", "); got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
}
