package report

import (
	"cmp"
	"fmt"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

var claimHeadlines = map[model.Code]string{
	evidence.ClaimMissing:       "Its claim {} does not exist",
	evidence.ClaimUnbound:       "Its claim {} has no volume",
	evidence.ClaimUnusable:      "Its claim {} cannot be used",
	evidence.NoVolume:           "No node can give its claim {} a volume",
	evidence.VolumeInUse:        "Another pod is using its volume",
	evidence.NoDevice:           "No node has a free device for its claim",
	evidence.DeviceElsewhere:    "Its device is allocated where it cannot run",
	evidence.DeviceClaimMissing: "Its device claim does not exist",
	evidence.DeviceClassMissing: "The device class that it asks for does not exist",
}

func (w storyWriter) unusableClaim(c diagnose.UnusableClaim) obstacle {
	o := obstacle{headline: strings.Replace(claimHeadlines[c.Code], "{}", c.Problem.Claim, 1), need: needOf(c.Problem), then: w.onNearest(c.Problem)}
	if _, onEveryNode := w.blocked.Lead.(evidence.PodWide); onEveryNode {
		o.need = ""
		o.then = "No node can take it, since " + c.Problem.Detail()
	}
	switch {
	case c.Unbound == nil:
	case c.Volumes != nil:
		o.need = needOf(c.Problem)
		o.then = "Nothing provisions one, and no volume of its class suits it: " + model.List(model.Map(c.Volumes, unsuitable), 4)
	case c.Unbound.Class != nil:
		o.need = needOf(c.Problem)
		o.then = fmt.Sprintf("Its class %s provisions nothing, and has no volume", c.Unbound.Class.Name)
	case len(c.Classes) > 0:
		o.then += "; the classes are " + model.List(c.Classes, 4)
	}
	return o
}

func unsuitable(u diagnose.UnsuitableVolume) string {
	name, spec := u.Volume.Name, &u.Volume.Spec
	switch u.Field {
	case diagnose.VolumeClaimRef:
		return fmt.Sprintf("%s belongs to claim %s/%s", name, spec.ClaimRef.Namespace, spec.ClaimRef.Name)
	case diagnose.VolumeDeletion:
		return name + " is being deleted"
	case diagnose.VolumeCapacity:
		return fmt.Sprintf("%s has only %s", name, new(spec.Capacity[v1.ResourceStorage]))
	case diagnose.VolumeAccessModes:
		return fmt.Sprintf("%s offers only %v", name, spec.AccessModes)
	case diagnose.VolumeMode:
		return fmt.Sprintf("%s has the volumeMode %s", name, ptr.Deref(spec.VolumeMode, v1.PersistentVolumeFilesystem))
	case diagnose.VolumeLabels:
		return name + " does not match the claim's selector"
	case diagnose.VolumeNodeAffinity:
		return name + " needs " + evidence.ParseTerms(spec.NodeAffinity.Required).Brief()
	default:
		return fmt.Sprintf("%s is %s", name, cmp.Or(u.Volume.Status.Phase, v1.VolumePending))
	}
}
