package replay_test

import (
	"fmt"
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/workload"
)

func TestAHostPortStaysHeldIfItsNextHolderComesBeforeItsLastGoes(t *testing.T) {
	const port = "containers: [{name: main, image: app, ports: [{containerPort: 80, hostPort: 80}]}]"
	lab.InSandbox(t, lab.Load(t, lab.Node("n1", "", "")+lab.Pod("old", "nodeName: n1, "+port)+lab.Pod("waiting", port)), func(box *replay.Sandbox) error {
		old := model.Find[*v1.Pod](box, "default", "old")
		next := workload.NewPodLike(old, "next", "next", "")
		next.Spec.NodeName = "n1"
		lab.Must(t, box.Put(next))
		lab.Must(t, box.Remove(old))
		d, err := box.VerdictsOf(model.Find[*v1.Pod](box, "default", "waiting"))
		if err == nil && d.Feasible > 0 {
			t.Error("the port is free")
		}
		return err
	})
}

func TestADeviceStaysHeldWhenATrialThatGaveItToAnotherPodIsUndone(t *testing.T) {
	const api = "resource.k8s.io/v1"
	claim := func(name, status string) string {
		return lab.Object(api, "ResourceClaim", "name: "+name, "spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}\nstatus: {"+status+"}")
	}
	cluster := lab.Node("n1", "", "") + lab.Object(api, "DeviceClass", "name: gpu", "") +
		lab.Object(api, "ResourceSlice", "name: n1", "spec: {driver: gpu.example.com, nodeName: n1, pool: {name: n1, resourceSliceCount: 1}, devices: [{name: only}]}") +
		claim("held", "allocation: {devices: {results: [{request: gpu, driver: gpu.example.com, pool: n1, device: only}]}}, reservedFor: [{resource: pods, name: old, uid: old}]") +
		lab.Pod("old, uid: old", "nodeName: n1, resourceClaims: [{name: gpu, resourceClaimName: held}]") +
		claim("wanted", "") + lab.Pod("waiting", "resourceClaims: [{name: gpu, resourceClaimName: wanted}]")
	lab.InSandbox(t, lab.Load(t, cluster), func(box *replay.Sandbox) error {
		waiting := model.Find[*v1.Pod](box, "default", "waiting")
		for round := range 30 { // Edits are undone in the order of a map.
			lab.Must(t, box.Try(func(trial *replay.Sandbox) error {
				lab.Must(t, trial.Remove(model.Find[*v1.Pod](box, "default", "old")))
				placed, _, err := trial.Place(waiting)
				if err == nil && placed == nil {
					t.Error("the device was not freed")
				}
				return err
			}))
			if d, err := box.VerdictsOf(waiting); err != nil || d.Feasible > 0 {
				return fmt.Errorf("round %d: the device is free: %w", round, err)
			}
		}
		return nil
	})
}
