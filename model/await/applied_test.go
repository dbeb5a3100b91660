package await

import (
	"context"
	"encoding/json"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes/fake"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/engine"
	"github.com/whynode-tui/whynode/model/trim"
)

func TestAWorkloadIsNotDoneUntilItsManifestIsApplied(t *testing.T) {
	type change = func(*appsv1.Deployment)
	manifest := func(changes ...change) *appsv1.Deployment {
		d := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "web"}}
		d.SetGroupVersionKind(model.Deployments.Type())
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
	unpinned := func(d *appsv1.Deployment) { d.Spec.Template.Spec.NodeSelector = nil }
	tolerant := func(d *appsv1.Deployment) {
		d.Spec.Template.Spec.Tolerations = []v1.Toleration{{Key: "spot", Operator: v1.TolerationOpExists}}
	}
	restarted := func(d *appsv1.Deployment) {
		d.Spec.Template.Annotations = map[string]string{trim.RestartAnnotation: "noon"}
	}
	const clientSide, serverSide, helm3, create = "kubectl-client-side-apply", "kubectl", "helm", "kubectl-create"
	all := []string{clientSide, serverSide, helm3, create}
	for _, row := range []struct {
		name string
		// first makes the manifest that was applied, and edited the one that is waited for. A webhook admits the first, and a person patches it later.
		first, edited, admitted, patched change
		managers                         []string
		isAutoscaled                     bool
		want                             State
	}{
		{name: "the same", managers: all, want: Done},
		{name: "more replicas", edited: scaled, managers: all, want: Waiting},
		{name: "an autoscaler's replicas", admitted: scaled, isAutoscaled: true, managers: all, want: Done},
		{name: "another selector", edited: moved, managers: all, want: Waiting},
		{name: "no selector", edited: unpinned, managers: all, want: Waiting},
		{name: "a field that is trimmed", edited: configured, managers: all, want: Waiting},
		{name: "a trimmed field is dropped", first: configured, managers: all, want: Waiting},
		{name: "a field is dropped, beside a sidecar", first: tolerant, admitted: injected, managers: all, want: Waiting},
		{name: "a field is dropped, after a patch", first: configured, patched: tolerant, managers: all, want: Waiting},
		{name: "a sidecar and a mirror", admitted: injected, managers: all, want: Done},
		{name: "a webhook adds a variable, and a restart", admitted: configured, patched: restarted, managers: all, want: Done},
		{name: "a sidecar, and a change", admitted: injected, edited: configured, managers: all, want: Waiting},
		{name: "a patch that an apply keeps", admitted: injected, patched: tolerant, managers: []string{clientSide, serverSide, helm3}, want: Done},
		{name: "a patch that an apply undoes", patched: moved, managers: all, want: Waiting},
		{name: "a webhook overrides a field", admitted: moved, managers: []string{clientSide}, want: Done},
	} {
		for _, manager := range row.managers {
			stored := storedAfter(t, manager, manifest(row.first), row.admitted, row.patched)
			replicas := *stored.Spec.Replicas
			stored.Status = appsv1.DeploymentStatus{Replicas: replicas, UpdatedReplicas: replicas, AvailableReplicas: replicas}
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
				t.Errorf("%s, by %s: %+v", row.name, manager, got)
			}
		}
	}
}

// storedAfter gives a Deployment the managed fields that the API server would. That notes them before admission runs.
func storedAfter(t *testing.T, manager string, manifest *appsv1.Deployment, admitted, patched func(*appsv1.Deployment)) *appsv1.Deployment {
	t.Helper()
	written, err := json.Marshal(manifest)
	lab.Must(t, err)
	tracker := fake.NewClientset().AppsV1().Deployments("default")
	var stored *appsv1.Deployment
	if manager == "kubectl" {
		stored, err = tracker.Patch(t.Context(), manifest.Name, types.ApplyPatchType, written, metav1.PatchOptions{FieldManager: manager})
	} else {
		admit.Default(manifest)
		stored, err = tracker.Create(t.Context(), manifest, metav1.CreateOptions{FieldManager: manager})
	}
	lab.Must(t, err)
	if patched != nil {
		patched(stored)
		stored, err = tracker.Update(t.Context(), stored, metav1.UpdateOptions{FieldManager: "kubectl-patch"})
		lab.Must(t, err)
	}
	if admitted != nil {
		admitted(stored)
	}
	if manager == "kubectl-client-side-apply" {
		stored.Annotations = map[string]string{v1.LastAppliedConfigAnnotation: string(written)}
	}
	stored.SetGroupVersionKind(model.Deployments.Type())
	admit.Default(stored)
	return stored
}
