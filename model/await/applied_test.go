package await

import (
	"context"
	"encoding/json"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/engine"
)

func TestAWorkloadIsNotDoneUntilItsManifestIsApplied(t *testing.T) {
	type change = func(*appsv1.Deployment)
	manifest := func(changes ...change) *appsv1.Deployment {
		d := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "web"}}
		d.Spec.Replicas = new(int32(2))
		d.Spec.Template.Spec = v1.PodSpec{NodeSelector: map[string]string{"pool": "a"}, Containers: []v1.Container{{Name: "main", Image: "app:1"}}}
		for _, change := range changes {
			if change != nil {
				change(d)
			}
		}
		return d
	}
	scaled := func(d *appsv1.Deployment) { d.Spec.Replicas = new(int32(6)) }
	injected := func(d *appsv1.Deployment) {
		d.Spec.Template.Spec.Containers = []v1.Container{{Name: "proxy", Image: "proxy"}, {Name: "main", Image: "mirror.example.com/app:1"}}
	}
	moved := func(d *appsv1.Deployment) { d.Spec.Template.Spec.NodeSelector["pool"] = "b" }
	configured := func(d *appsv1.Deployment) {
		d.Spec.Template.Spec.Containers[0].Env = []v1.EnvVar{{Name: "A", Value: "b"}}
	}
	for _, row := range []struct {
		name string
		// edited makes the manifest that is waited for of the one that was applied, and admitted the stored workload.
		edited, admitted     change
		byHelm, isAutoscaled bool
		want                 State
	}{
		{name: "the same", want: Done},
		{name: "the same, by Helm", byHelm: true, want: Done},
		{name: "more replicas", edited: scaled, want: Waiting},
		{name: "an autoscaler's replicas", admitted: scaled, isAutoscaled: true, want: Done},
		{name: "another selector", edited: moved, want: Waiting},
		{name: "another selector, by Helm", edited: moved, byHelm: true, want: Waiting},
		{name: "no selector", edited: func(d *appsv1.Deployment) { d.Spec.Template.Spec.NodeSelector = nil }, want: Waiting},
		{name: "a field that is trimmed", edited: configured, want: Waiting},
		{name: "a field that is trimmed, by Helm", edited: configured, byHelm: true, want: Waiting},
		{name: "a sidecar and a mirror", admitted: injected, want: Done},
		{name: "a sidecar and a mirror, by Helm", admitted: injected, byHelm: true, want: Done},
		{name: "a sidecar, and a change", admitted: injected, edited: configured, want: Waiting},
		{name: "a webhook overrides a field", admitted: moved, want: Done},
	} {
		stored := manifest(row.admitted)
		admit.Default(stored)
		replicas := *stored.Spec.Replicas
		stored.Status = appsv1.DeploymentStatus{Replicas: replicas, UpdatedReplicas: replicas, AvailableReplicas: replicas}
		if !row.byHelm {
			applied, err := json.Marshal(manifest())
			lab.Must(t, err)
			stored.Annotations = map[string]string{v1.LastAppliedConfigAnnotation: string(applied)}
		}
		w := newWorld(t, func(c *table.Cluster) {
			if row.isAutoscaled {
				c.Custom("{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: h, namespace: default}, spec: {scaleTargetRef: {kind: Deployment, name: web}, maxReplicas: 9}}")
			}
		})
		watched := stored.DeepCopy()
		model.Trim(watched)
		w.Put(watched)
		fetch := func(context.Context, model.ObjectRef) (model.Object, error) { return stored, nil }
		release := &Release{Workloads: []model.Workload{web("Deployment")}, written: map[model.Workload]model.Object{web("Deployment"): manifest(row.edited)}}
		if got := w.look(Follow(w.Engine, engine.Options{Fetch: fetch}, release, DefaultGrace)); got.State != row.want {
			t.Errorf("%s: %+v", row.name, got)
		}
	}
}
