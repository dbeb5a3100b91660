package evidence_test

import (
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
)

func TestWhatCannotBeSeenIsNeverAPassOrAFalseCause(t *testing.T) {
	withVolume := plainNode + pod("p", mounting("data")) + boundClaim("data", "ReadWriteOnce", "", "")
	byNamespace := podAffinity("podAntiAffinity", "topologyKey: zone, namespaceSelector: {matchLabels: {team: a}}, "+webPods)
	for _, c := range []struct {
		name, cluster string
		forbidden     []model.Kind
		outcome       model.Outcome
		// says is in the cause or the notes.
		says string
	}{
		{"files without the pod's claim", plainNode + pod("p", mounting("data")), nil, model.Undecided, "kubectl get persistentvolumeclaims -A -o yaml"},
		{"files with other claims", strings.Replace(withVolume, "claimName: data", "claimName: typo", 1), nil, model.Unschedulable, "claim typo does not exist"},
		{"files without what may not exist", withVolume, nil, model.Schedulable, "kubectl get csinodes,csidrivers,volumeattachments"},
		{"forbidden attach limits", withVolume, []model.Kind{model.CSINodes}, model.Undecided, "list and watch on csinodes.storage.k8s.io"},
		{"forbidden volumes that the pod does not use", plainNode + pod("p", ""), []model.Kind{model.Volumes, model.DeviceClasses}, model.Schedulable, "n1"},
		{"a sure failure beside a doubt", strings.Replace(withVolume, "spec: {}", "spec: {unschedulable: true}", 1), []model.Kind{model.Volumes}, model.Unschedulable, "you may not read persistentvolumes"},
		{"a resource that a device class might provide", plainNode + pod("p", requesting("example.com/gpu: 1")), []model.Kind{model.DeviceClasses}, model.Undecided, "deviceclasses"},
		{"its own namespace selector", plainNode + pod("p", byNamespace), nil, model.Undecided, "no namespaces"},
		{"another pod's namespace selector", plainNode + pod("p, labels: {app: web}", "") + pod("other", "nodeName: n1, "+byNamespace), nil, model.Undecided, "no namespaces"},
		{"forbidden services", plainNode + node("n2", "", "") + pod("p", ""), []model.Kind{model.Services}, model.Schedulable, "Scores may be off"},
		{"pods that were withdrawn", plainNode + pod("p", ""), []model.Kind{model.Pods}, model.Undecided, "you may not read pods"},
		{"a foreign scheduler", plainNode + pod("p", "schedulerName: volcano"), nil, model.Undecided, "volcano"},
		{"a plugin's error", plainNode + devices("{name: d0}", `deviceClassName: gpu, selectors: [{cel: {expression: 'device.attributes["x"].absent'}}]`), nil, model.Undecided, "DynamicResources plugin fails"},
	} {
		t.Run(c.name, func(t *testing.T) {
			engine := lab.Load(t, c.cluster)
			for _, kind := range c.forbidden {
				engine.SetAccess(kind, model.ResourceAccess{State: model.Forbidden})
			}
			d := lab.Explain(t, engine, "p")
			if said := report.StoryOf(d).Obstacle + "\n" + strings.Join(d.Notes, "\n"); d.Outcome != c.outcome || !strings.Contains(said, c.says) {
				t.Errorf("got %s, saying:\n%s\nwant %s, saying %q", d.Outcome, said, c.outcome, c.says)
			}
			if c.outcome == model.Undecided && (d.Feasible > 0 || d.Message != "") {
				t.Errorf("an undecided pod has %d feasible nodes and the message %q", d.Feasible, d.Message)
			}
		})
	}
}
