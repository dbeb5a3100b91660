package kube

import (
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/assets"
	"github.com/whynode-tui/whynode/model"
)

// sampleTakenAt is the moment that the timestamps in the sample lead up to.
var sampleTakenAt = time.Date(2026, time.January, 1, 12, 0, 0, 0, time.UTC)

// Sample is the embedded cluster, as if it had been saved at the given time.
func Sample(now time.Time) (*Saved, error) {
	saved := newSaved(model.Sample, "sample")
	err := decode(strings.NewReader(assets.Sample), func(kind model.Kind, object model.Object) {
		age := 26 * time.Hour
		if created := object.GetCreationTimestamp(); !created.IsZero() {
			age = sampleTakenAt.Sub(created.Time)
		}
		object.SetCreationTimestamp(metav1.NewTime(now.Add(-age)))
		saved.add(kind, object)
	})
	return saved, err
}
