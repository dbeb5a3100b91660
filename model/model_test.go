package model_test

import (
	"slices"
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

func testCluster(t *testing.T) *model.Cluster {
	t.Helper()
	engine := lab.Load(t, lab.Node("gpu-1", "topology.kubernetes.io/zone: a, os: linux, gpu: 'true'", "taints: [{key: dedicated, value: ml, effect: NoExecute}]")+
		lab.Node("web-1", "topology.kubernetes.io/zone: a, os: linux", "")+lab.Node("web-2", "topology.kubernetes.io/zone: b, os: linux", ""))
	cluster, err := engine.Cluster(t.Context())
	lab.Must(t, err)
	return cluster
}

func TestTellingLabelsComeFirst(t *testing.T) {
	var telling []string
	for _, label := range testCluster(t).Labels {
		if label.Distinguishes {
			telling = append(telling, label.Short)
		}
	}
	if want := []string{"zone", "gpu"}; !slices.Equal(telling, want) {
		t.Errorf("got %q, want %q", telling, want)
	}
}

func TestFormatAmount(t *testing.T) {
	for _, c := range []struct {
		resource v1.ResourceName
		amount   int64
		want     string
	}{
		{"cpu", 2000, "2"}, {"cpu", 2100, "2.1"}, {"cpu", 0, "0"},
		{"memory", 1, "1"}, {"memory", 8 << 30, "8Gi"}, {"memory", 1536 << 20, "1536Mi"}, {"memory", 16_263_612 << 10, "15.5Gi"}, {"memory", 1e9, "953.7Mi"},
		{"hugepages-2Mi", 4 << 20, "4Mi"}, {"example.com/gpu", 2048, "2048"},
	} {
		if got := model.FormatAmount(c.resource, c.amount); got != c.want {
			t.Errorf("%d %s is %q, want %q", c.amount, c.resource, got, c.want)
		}
	}
}
