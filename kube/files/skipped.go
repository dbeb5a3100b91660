package files

import (
	"fmt"
	"maps"
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/prose"
)

// Skipped counts, by kind, the objects that have no bearing on where pods go.
type Skipped map[string]int

// String is a sentence, or empty if there are none.
func (s Skipped) String() string {
	total := 0
	kinds := model.Map(slices.Sorted(maps.Keys(s)), func(kind string) string {
		total += s[kind]
		return prose.Number(s[kind]) + " " + kind
	})
	if total == 0 {
		return ""
	}
	return fmt.Sprintf("Skipped %s of kinds that whynode does not read: %s.", prose.Count(total, "object"), prose.List(kinds, 6))
}

// SkippedAmong counts the manifests that have no bearing on where pods go.
func SkippedAmong(manifests []admit.Manifest) Skipped {
	skipped := Skipped{}
	for _, manifest := range manifests {
		if manifest.Type == nil && manifest.Autoscaler == nil {
			skipped[manifest.Kind]++
		}
	}
	return skipped
}
