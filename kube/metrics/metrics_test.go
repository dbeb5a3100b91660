package metrics

import (
	"encoding/json"
	"reflect"
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// served is as metrics-server lists them: with no kinds, and with cpu in nanocores.
const served = `[
	{"metadata": {"name": "web"}, "usage": {"cpu": "1499000001n", "memory": "2048Ki"}},
	{"metadata": {"name": "web", "namespace": "shop"}, "containers": [
		{"name": "app", "usage": {"cpu": "250000000n", "memory": "1Mi"}},
		{"name": "proxy", "usage": {"cpu": "5m", "memory": "1024Ki"}}]},
	{"metadata": {"name": "web", "namespace": "blog"}, "containers": [{"name": "app", "usage": {"cpu": "0", "memory": "1"}}]}
]`

func usageIn(t *testing.T, list []byte) model.Usage {
	t.Helper()
	var objects []Object
	if err := json.Unmarshal(list, &objects); err != nil {
		t.Fatal(err)
	}
	usage := NewUsage()
	for _, object := range objects {
		object.AddTo(usage)
	}
	return usage
}

func TestAPodUsesTheSumOfItsContainersAndIsToldFromANode(t *testing.T) {
	want := model.Usage{
		Nodes: map[string]model.Amounts{"web": {v1.ResourceCPU: 1500, v1.ResourceMemory: 2 << 20}},
		Pods: map[model.PodKey]model.Amounts{
			{Namespace: "shop", Name: "web"}: {v1.ResourceCPU: 255, v1.ResourceMemory: 2 << 20},
			{Namespace: "blog", Name: "web"}: {v1.ResourceCPU: 0, v1.ResourceMemory: 1},
		},
	}
	if got := usageIn(t, []byte(served)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestUsageIsWrittenInOrderAndReadsBackTheSame(t *testing.T) {
	usage := usageIn(t, []byte(served))
	objects := ObjectsOf(usage)
	names := model.Map(objects, func(o Object) string { return o.Kind + " " + o.Metadata.Namespace })
	if want := []string{"NodeMetrics ", "PodMetrics blog", "PodMetrics shop"}; !reflect.DeepEqual(names, want) {
		t.Errorf("wrote %q, want %q", names, want)
	}
	written, err := json.Marshal(objects)
	if err != nil {
		t.Fatal(err)
	}
	if got := usageIn(t, written); !reflect.DeepEqual(got, usage) {
		t.Errorf("read back %v, want %v", got, usage)
	}
}
