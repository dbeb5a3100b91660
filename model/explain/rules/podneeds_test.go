package rules_test

import (
	"slices"
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

func TestThePodsLabelKeysStartWithItsRequirements(t *testing.T) {
	got := table.Ask(t, func(c *table.Cluster) {
		prefersSSD(c.Pod)
		c.Pod.Selects("pool=general").Spreads("app=web", v1.LabelTopologyZone).Avoids("app=web", v1.LabelHostname).Mounts("data")
		reachableFrom(c.Bound("data"), "rack", "r1")
	}).Needs.LabelKeys
	want := []string{"pool", "rack", v1.LabelTopologyZone, v1.LabelHostname, "disk"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
