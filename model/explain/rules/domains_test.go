package rules_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
)

func TestDomains(t *testing.T) {
	const zone = v1.LabelTopologyZone
	twoReplicas := func(c *table.Cluster) {
		zones(c, "a", "b", "c")
		c.OtherPod("r1").Label("app=web").RunsOn("n1")
		c.OtherPod("r2").Label("app=web").RunsOn("n2")
		c.Pod.Label("app=web")
	}
	rejected := []domain{{Name: "a", Count: 1, Rejected: true}, {Name: "b", Count: 1, Rejected: true}}
	for _, row := range []struct {
		Name  string
		Given func(*table.Cluster)
		Want  []domain
	}{{
		Name: "the domain that blocks a spread comes first",
		Given: func(c *table.Cluster) {
			c.Node("n3").Cordon()
			c.Pod.Spreads("app=web", zone)
		},
		Want: append([]domain{{Name: "c", Blocks: true, Obstacle: "cordoned"}}, rejected...),
	}, {
		Name:  "a spread has room",
		Given: func(c *table.Cluster) { c.Pod.Spreads("app=web", zone) },
		Want:  append(rejected, domain{Name: "c", Fits: true}),
	}, {
		Name: "an anti-affinity leaves only a cordoned zone",
		Given: func(c *table.Cluster) {
			c.Node("n3").Cordon()
			c.Pod.Avoids("app=web", zone)
		},
		Want: append(rejected, domain{Name: "c", Obstacle: "cordoned"}),
	}, {
		Name:  "another scheduler leaves it open whether the pod fits",
		Given: func(c *table.Cluster) { c.Pod.Spreads("app=web", zone).Spec.SchedulerName = "other" },
		Want:  append(rejected, domain{Name: "c"}),
	}, {
		Name:  "an affinity",
		Given: func(c *table.Cluster) { c.Pod.Joins("app=web", zone) },
		Want:  []domain{{Name: "a", Count: 1, Fits: true}, {Name: "b", Count: 1, Fits: true}, {Name: "c", Rejected: true}},
	}, {
		Name:  "a placed pod does not count itself",
		Given: func(c *table.Cluster) { c.Pod.Avoids("app=web", zone).RunsOn("n3") },
		Want:  append(rejected, domain{Name: "c", Fits: true}),
	}} {
		t.Run(row.Name, func(t *testing.T) {
			got := model.Map(rules.TopologyOf(table.Ask(t, twoReplicas, row.Given).Decision).Domains, comparableDomain)
			if diff := cmp.Diff(row.Want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

// domain is a rules.Domain with only the topic of its obstacle.
type domain struct {
	Name, Obstacle         string
	Count                  int
	Rejected, Fits, Blocks bool
}

func comparableDomain(d rules.Domain) domain {
	plain := domain{Name: d.Name, Count: d.Count, Rejected: d.Rejected, Fits: d.Fits, Blocks: d.Blocks}
	if d.Obstacle != nil {
		plain.Obstacle = d.Obstacle.Topic()
	}
	return plain
}
