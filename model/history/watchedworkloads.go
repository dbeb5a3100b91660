package history

import (
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/rollout"
	"github.com/whynode-tui/whynode/model/workload"
)

func (r *Recorder) recordReplicaSet(before, after *appsv1.ReplicaSet) {
	if after == nil {
		return
	}
	owner := metav1.GetControllerOfNoCopy(after)
	number := rollout.NumberOf(after)
	if owner != nil && number > 1 && (before == nil || rollout.NumberOf(before) < number) {
		deployment := model.Workload{Kind: "Deployment", Namespace: after.Namespace, Name: owner.Name}
		r.add(revisionEntry(deployment, "revision "+prose.Number(number)))
	}
}

// recordWorkload leaves a Deployment's template to its ReplicaSets, which have the revision's number.
func (r *Recorder) recordWorkload(before, after model.Object) {
	if before == nil || after == nil || before.GetUID() != after.GetUID() || before.GetGeneration() == after.GetGeneration() {
		return
	}
	w := model.AsWorkload(after)
	if w.Kind != "Deployment" && !equality.Semantic.DeepEqual(model.TemplateOf(before), model.TemplateOf(after)) {
		entry := aboutWorkload(model.TemplateChanged, w, "gets a new template")
		entry.By = r.writerOf(after, model.TemplateField)
		r.add(entry)
	}
	if from, to := workload.ReplicaCount(before), workload.ReplicaCount(after); from != to {
		entry := scaledEntry(w, from, to)
		entry.By = replicasWriter(after, r.change.At)
		r.add(entry)
	}
}

func (r *Recorder) recordQuota(before, after *v1.ResourceQuota) {
	if before != nil && after != nil && equality.Semantic.DeepEqual(before.Spec.Hard, after.Spec.Hard) {
		return
	}
	if after == nil {
		r.add(model.TimelineEntry{Kind: model.QuotaChanged, Object: model.RefOf(before), Words: "is deleted"})
		return
	}
	words := "is created with " + limitsOf(after)
	if before != nil {
		words = changedLimits(before.Spec.Hard, after.Spec.Hard)
	}
	r.add(model.TimelineEntry{Kind: model.QuotaChanged, Object: model.RefOf(after), By: r.writerOf(after, model.LimitsField), Words: words})
}

func changedLimits(before, after v1.ResourceList) string {
	var changes []string
	for name, limit := range after {
		if old, had := before[name]; !had {
			changes = append(changes, fmt.Sprintf("limits %s to %s", name, &limit))
		} else if !old.Equal(limit) {
			changes = append(changes, fmt.Sprintf("moves %s from %s to %s", name, &old, &limit))
		}
	}
	for name := range before {
		if _, has := after[name]; !has {
			changes = append(changes, fmt.Sprintf("no longer limits %s", name))
		}
	}
	slices.Sort(changes)
	return prose.List(changes, 3)
}
