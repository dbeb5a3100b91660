package capacity_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/capacity"
	"github.com/whynode-tui/whynode/model/engine"
	"github.com/whynode-tui/whynode/model/prose"
)

const gibibyte = 1 << 30

var web = model.Workload{Kind: "Deployment", Namespace: "default", Name: "web"}

func load(t *testing.T, cluster string) *engine.Engine {
	return lab.LoadLive(t, cluster, func() time.Time { return lab.Noon })
}

// running is a Deployment with one pod, which was created at 09:00 and runs on a node.
func running(name, node, spec string) string {
	return lab.Deployment(name, 1, spec) + lab.PodOf("Deployment", name, name+"-0, creationTimestamp: '2026-01-01T09:00:00Z'", node, spec)
}

func TestWhatIsFreeIsStrandedOnlyBesideAResourceThatIsUsedUp(t *testing.T) {
	for name, c := range map[string]struct {
		node, requests string
		stranded       model.Amounts
		largest        []capacity.Room
	}{
		"half full":      {"", "cpu: 2, memory: 4Gi", model.Amounts{}, []capacity.Room{{Node: "n1", CPU: 2000, Memory: 4 * gibibyte}}},
		"cpu is used up": {"", "cpu: 4, memory: 1Gi", model.Amounts{"memory": 7 * gibibyte}, []capacity.Room{{Node: "n1", Memory: 7 * gibibyte}}},
		"cordoned":       {"unschedulable: true", "cpu: 4, memory: 1Gi", model.Amounts{}, nil},
	} {
		totals, err := capacity.Total(lab.View(t, load(t, lab.Node("n1", "", c.node)+running("web", "n1", lab.Requesting(c.requests)))), capacity.TotalsRequest{})
		lab.Must(t, err)
		if got := totals.All; !maps.Equal(got.Stranded, c.stranded) || !slices.Equal(got.Largest, c.largest) {
			t.Errorf("%s: %v is stranded and %v free, want %v and %v", name, got.Stranded, got.Largest, c.stranded, c.largest)
		}
	}
}

func TestWorkloadsAreListedByTheRuleThatKeepsThemOffANode(t *testing.T) {
	const tolerates = "tolerations: [{key: kept, operator: Exists}]"
	cluster := lab.Node("n1", "", "taints: [{key: kept, effect: NoSchedule}]") + lab.Node("n2", "disk: ssd", "") + lab.PodOf("DaemonSet", "agent", "agent-0", "n2", "") +
		running("a", "n2", tolerates+", nodeSelector: {disk: ssd}") + running("b", "n2", "") + running("c", "n2", "") + running("web", "n2", tolerates)
	report, err := load(t, cluster).ExplainNode(t.Context(), "n1", model.Current)
	lab.Must(t, err)
	got := model.Map(report.KeptOff, func(k capacity.KeptOff) string { return k.Taint + k.Label + " " + prose.Join(k.Workloads, " ") })
	if want := []string{"kept:NoSchedule default/b default/c", "disk=ssd default/a"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if !slices.Equal(report.Allowed, []model.Workload{web}) {
		t.Errorf("it allows %v", report.Allowed)
	}
}

func TestWhyANodeIsEmpty(t *testing.T) {
	busy := strings.Replace(lab.Node("busy", "", ""), `capacity: {cpu: "4"`, `capacity: {nvidia.com/gpu: 1, cpu: "8"`, 1)
	node := func(joined, spec string) string {
		return strings.Replace(lab.Node("n1", "", spec), "name: n1,", "name: n1, creationTimestamp: '2026-01-01T"+joined+":00Z',", 1)
	}
	for name, c := range map[string]struct {
		node, requests string
		want           capacity.Emptiness
	}{
		"the others are empty too":   {node("10:00", ""), "cpu: 1", ""},
		"it is cordoned":             {node("10:00", "unschedulable: true"), "cpu: 4", capacity.OutOfService},
		"it is tainted":              {node("10:00", "taints: [{key: kept, effect: NoSchedule}]"), "cpu: 4", capacity.KeepsPodsOff},
		"it has too little cpu":      {node("10:00", ""), "cpu: 5", capacity.TooSmall},
		"it has no GPU":              {node("10:00", ""), "cpu: 4, nvidia.com/gpu: 1", capacity.TooSmall},
		"it is younger than the pod": {node("10:00", ""), "cpu: 4", capacity.JoinedLate},
		"it is older than the pod":   {node("08:00", ""), "cpu: 4", capacity.PassedOver},
	} {
		report, err := load(t, busy+c.node+running("web", "busy", lab.Requesting(c.requests))).ExplainNode(t.Context(), "n1", model.Current)
		lab.Must(t, err)
		if report.Emptiness != c.want {
			t.Errorf("%s: got %q, want %q", name, report.Emptiness, c.want)
		}
	}
}

func TestHeadroomNamesAHorizontalPodAutoscalerOnlyIfItCanBeRead(t *testing.T) {
	scaler := func(target, maxReplicas string) string {
		return lab.Object("autoscaling/v2", "HorizontalPodAutoscaler", "name: h", "spec: {scaleTargetRef: {kind: Deployment, name: "+target+"}, maxReplicas: "+maxReplicas+"}")
	}
	complete := model.ResourceAccess{State: model.Complete}
	for name, c := range map[string]struct {
		scaler           string
		access           model.ResourceAccess
		autoscaler, note string
		maximum          int
	}{
		"its own":                   {scaler("web", "10"), complete, "h", "", 10},
		"another workload's":        {scaler("api", "10"), complete, "", "", 0},
		"a maximum that is text":    {scaler("web", "ten"), complete, "", "HorizontalPodAutoscaler h", 0},
		"none may be read":          {"", model.ResourceAccess{State: model.Forbidden}, "", "you may not read", 0},
		"only in another namespace": {"", model.ResourceAccess{State: model.Partial, Namespace: "other"}, "", "only in other", 0},
	} {
		e := load(t, lab.Node("n1", "", "")+running("web", "n1", lab.Requesting("cpu: 1"))+c.scaler)
		e.SetAccess(model.PodAutoscalers, c.access)
		h, err := e.Headroom(t.Context(), web, model.Current)
		lab.Must(t, err)
		if h.More != 3 || h.Autoscaler != c.autoscaler || h.Maximum != c.maximum {
			t.Errorf("%s: %d more fit, and %q goes up to %d", name, h.More, h.Autoscaler, h.Maximum)
		}
		if notes := strings.Join(h.Notes, " "); !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%s: the notes are %q, want %q", name, notes, c.note)
		}
	}
}

func TestHeadroomOffersANodeGroupOnlyIfThatCouldGrow(t *testing.T) {
	for name, c := range map[string]struct {
		written, health, maxSize string
		want                     bool
	}{
		"below its maximum":      {"11:59:55", "Healthy", "3", true},
		"at its maximum":         {"11:59:55", "Healthy", "1", false},
		"the autoscaler halted":  {"11:59:55", "Unhealthy", "3", false},
		"the status is outdated": {"09:00:00", "Healthy", "3", false},
	} {
		status := lab.Object("v1", "ConfigMap", "name: cluster-autoscaler-status, namespace: kube-system", `data: {status: "time: 2026-01-01 `+c.written+
			` +0000 UTC\nclusterWide: {health: {status: `+c.health+`}}\nnodeGroups: [{name: eks-apps-1, health: {cloudProviderTarget: 1, maxSize: `+c.maxSize+`}}]"}`)
		h, err := load(t, lab.Node("n1", "eks.amazonaws.com/nodegroup: apps", "")+running("web", "n1", lab.Requesting("cpu: 3"))+status).Headroom(t.Context(), web, model.Current)
		lab.Must(t, err)
		if (h.Group != nil) != c.want {
			t.Errorf("%s: the group is %+v", name, h.Group)
		}
	}
}

func TestHeadroomIsUnsureOfPodsThatShareAVolumeOfOneNode(t *testing.T) {
	for mode, isUnsure := range map[string]bool{"ReadWriteOnce": true, "ReadWriteMany": false} {
		storage := lab.Object("v1", "PersistentVolume", "name: disk", "spec: {accessModes: ["+mode+"], csi: {driver: example.com, volumeHandle: disk}}") +
			lab.Object("v1", "PersistentVolumeClaim", "name: data, annotations: {pv.kubernetes.io/bind-completed: 'yes'}", "spec: {accessModes: ["+mode+"], volumeName: disk}\nstatus: {phase: Bound}")
		spec := lab.Requesting("cpu: 3") + ", volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]"
		h, err := load(t, lab.ThreeNodes+storage+running("web", "n1", spec)).Headroom(t.Context(), web, model.Current)
		lab.Must(t, err)
		if h.More != 2 || h.IsUnsure() != isUnsure {
			t.Errorf("%s: %d more fit, with the notes %q", mode, h.More, h.Notes)
		}
	}
}
