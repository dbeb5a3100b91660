package simulate_test

import (
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/files"
	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/change"
)

func limitRange(terms string) string {
	return lab.Object("v1", "LimitRange", "name: limits", "spec: {limits: [{type: Container, "+terms+"}]}")
}

func priorityClass(name, value string) string {
	return lab.Object("scheduling.k8s.io/v1", "PriorityClass", "name: "+name, "value: "+value)
}

func TestAReplacementMeetsThePoliciesOfToday(t *testing.T) {
	const asksNothing, high = "containers: [{name: main, image: app}]", "priorityClassName: high"
	onePod := func(spec string) string { return lab.PodOf("Deployment", "web", "web-a", "n1", spec) }
	for name, c := range map[string]struct {
		cluster, phrases string
		want             model.Status
	}{
		"a LimitRange allows it":             {web("", cpu("1")) + limitRange("max: {cpu: 1}"), "drain n1", model.Pass},
		"one that came later forbids it":     {web("", cpu("2")) + limitRange("max: {cpu: 1}"), "drain n1", model.Fail},
		"its default is too large to fit":    {web("", asksNothing) + limitRange("defaultRequest: {cpu: 5}"), "drain n1", model.Fail},
		"only an earlier default is too big": {lab.Deployment("web", 1, asksNothing) + onePod(cpu("2")) + limitRange("max: {cpu: 1}"), "drain n1", model.Pass},
		"and no template tells":              {onePod(cpu("2")) + limitRange("max: {cpu: 1}"), "drain n1", model.Unknown},
		"its PriorityClass is there":         {web("", high) + priorityClass("high", "1"), "drain n1", model.Pass},
		"it has gone":                        {web("", high) + priorityClass("low", "1"), "drain n1", model.Fail},
		"it goes between two drains":         {web("", high) + priorityClass("high", "1"), "drain n1;delete pc/high;drain n2", model.Fail},
		"the classes could not be read":      {web("", high), "drain n1", model.Pass},
	} {
		f, err := lab.Load(t, lab.ThreeNodes+c.cluster).Forecast(t.Context(), parse(t, c.phrases))
		lab.Must(t, err)
		if got := f.NewHarm(); got != c.want {
			t.Errorf("%s: got %v, want %v: %+v %q", name, got, c.want, f.Workloads, f.Notes)
		}
	}
}

func applying(t *testing.T, cluster, manifest string) *model.Forecast {
	t.Helper()
	manifests, err := files.ManifestReader{Stdin: strings.NewReader(manifest)}.Read("-")
	lab.Must(t, err)
	f, err := lab.Load(t, cluster).Forecast(t.Context(), []change.Change{{Verb: change.Apply, Manifests: manifests}})
	lab.Must(t, err)
	return f
}

func TestAnApplyCannotChangeWhatIsImmutable(t *testing.T) {
	class := func(more string) string {
		return lab.Object("storage.k8s.io/v1", "StorageClass", "name: disk", "provisioner: example.com/disk\n"+more)
	}
	claim := func(size, more string) string {
		return lab.Object("v1", "PersistentVolumeClaim", "name: data", "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: "+size+"}}, "+more+"}")
	}
	bound := claim("2Gi", "storageClassName: disk, volumeName: v") + "status: {phase: Bound, capacity: {storage: 2Gi}}\n"
	for name, c := range map[string]struct {
		stored, manifest string
		want             model.Status
	}{
		"the same PriorityClass":   {priorityClass("high", "1"), priorityClass("high", "1"), model.Pass},
		"another value":            {priorityClass("high", "1"), priorityClass("high", "2"), model.Fail},
		"a class that may expand":  {class(""), class("allowVolumeExpansion: true"), model.Pass},
		"another binding mode":     {class(""), class("volumeBindingMode: WaitForFirstConsumer"), model.Fail},
		"a claim that grows":       {bound, claim("3Gi", ""), model.Pass},
		"one that shrinks":         {bound, claim("1Gi", ""), model.Fail},
		"one with another class":   {bound, claim("2Gi", "storageClassName: fast"), model.Fail},
		"a budget's other measure": {lab.Budget("web", "minAvailable: 1"), lab.Budget("web", "maxUnavailable: 1"), model.Pass},
	} {
		if f := applying(t, lab.ThreeNodes+c.stored, c.manifest); f.NewHarm() != c.want {
			t.Errorf("%s: got %v, want %v: %+v %q", name, f.NewHarm(), c.want, f.Workloads, f.Notes)
		}
	}
}

func TestAnAppliedNodeKeepsWhatItsManifestLeavesOut(t *testing.T) {
	cluster := lab.Node("n1", "", "taints: [{key: kept, effect: NoSchedule}]") +
		lab.Pod("tolerant", "nodeSelector: {disk: ssd}, tolerations: [{key: kept, operator: Exists}]") + lab.Pod("other", "nodeSelector: {disk: ssd}")
	f := applying(t, cluster, lab.Object("v1", "Node", "name: n1, labels: {disk: ssd}", ""))
	if len(f.Placed) != 1 || f.Placed[0].Pod.Name != "tolerant" {
		t.Errorf("got %+v, want only the pod that tolerates the taint placed", f.Placed)
	}
}

func TestAPatchThatFailsSaysWhy(t *testing.T) {
	for patch, ending := range map[string]string{
		`--recreate {"metadata":{"name":"q"}}`:                      "cannot change an object's name or namespace",
		`[{"op":"remove","path":"/spec/containers/0/env/0/value"}]`: "so a JSON patch cannot point into those)",
	} {
		_, err := lab.Load(t, lab.ThreeNodes+lab.Pod("p", "")).Forecast(t.Context(), parse(t, "patch pod/p "+patch))
		if err == nil || !strings.HasSuffix(err.Error(), ending) {
			t.Errorf("%s: %v", patch, err)
		}
	}
}
