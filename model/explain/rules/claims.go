package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/component-helpers/storage/ephemeral"
	volumehelper "k8s.io/component-helpers/storage/volume"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/workload"
)

// The codes of what can be wrong with a volume claim.
var (
	ClaimMissing  = finding.Declare(finding.NoNodeFits, "claim-missing", "its PersistentVolumeClaim does not exist")
	ClaimUnbound  = finding.Declare(finding.NoNodeFits, "claim-unbound", "its claim has no volume")
	claimUnusable = finding.Declare(finding.NoNodeFits, "claim-unusable", "its claim is being deleted, has lost its volume, or is another pod's")
	NoVolume      = finding.Declare(finding.NoNodeFits, "no-volume", "its claim waits for a node, and would get a volume on none")
	volumeInUse   = finding.Declare(finding.NoNodeFits, "volume-in-use", "another pod uses a volume that cannot be shared")
)

// Claim is a pod's volume claim with the objects that it names. One that does not exist is nil.
type Claim struct {
	Name      string
	Ephemeral bool
	Object    *v1.PersistentVolumeClaim
	Volume    *v1.PersistentVolume
	Class     *storagev1.StorageClass
}

// ClaimsOf lists a pod's volume claims, generic ephemeral ones too.
func ClaimsOf(objects model.Objects, pod *v1.Pod) []Claim {
	var claims []Claim
	for i := range pod.Spec.Volumes {
		volume := &pod.Spec.Volumes[i]
		if volume.PersistentVolumeClaim == nil && volume.Ephemeral == nil {
			continue
		}
		c := Claim{Name: model.ClaimName(pod, volume), Ephemeral: volume.PersistentVolumeClaim == nil}
		c.Object = model.As[*v1.PersistentVolumeClaim](objects.Get(model.VolumeClaims, pod.Namespace, c.Name))
		c.Volume = model.As[*v1.PersistentVolume](objects.Get(model.Volumes, "", c.VolumeName()))
		c.Class = model.As[*storagev1.StorageClass](objects.Get(model.StorageClasses, "", c.ClassName()))
		claims = append(claims, c)
	}
	return claims
}

// OwnVolumes names the volumes that are bound to the pod's claims.
func (in *CycleInput) OwnVolumes() []string {
	return slices.DeleteFunc(model.Map(ClaimsOf(in.Objects, in.Pod), Claim.VolumeName), func(name string) bool { return name == "" })
}

// UnboundClaims names the pod's claims that exist, and have no volume.
func (in *CycleInput) UnboundClaims() []string {
	return model.Map(model.Filter(ClaimsOf(in.Objects, in.Pod), Claim.IsUnbound), func(c Claim) string { return c.Name })
}

// VolumeName is empty for a claim that is missing or unbound.
func (c Claim) VolumeName() string {
	if c.Object == nil {
		return ""
	}
	return c.Object.Spec.VolumeName
}

// ClassName is empty for a claim that is missing or has no class.
func (c Claim) ClassName() string {
	if c.Object == nil {
		return ""
	}
	return volumehelper.GetPersistentVolumeClaimClass(c.Object)
}

// WaitsForNode reports whether the claim gets its volume only once the pod has a node.
func (c Claim) WaitsForNode() bool {
	return c.VolumeName() == "" && c.Class != nil &&
		ptr.Deref(c.Class.VolumeBindingMode, "") == storagev1.VolumeBindingWaitForFirstConsumer
}

// ClaimProblem is a reason from the storage and device rules.
type ClaimProblem struct {
	Code model.Code
	// Claim names the volume claim, if it is about one.
	Claim string
	*traits
}

// claimProblem takes the name of a volume claim, and a few words for a card. Either may be empty.
func claimProblem(code model.Code, claim, brief, detail string, distance float64) ClaimProblem {
	t := &traits{id: model.ReasonKey{Rule: string(code)}, topic: claimWords[code].topic, brief: brief, detail: detail, distance: distance, level: noRoom}
	if distance >= reserved {
		t.level = notSelected
	}
	return ClaimProblem{code, claim, t}
}

// explainClaims finds the volume claims that no node could use.
func explainClaims(in *CycleInput) []Reason {
	var reasons []Reason
	for _, c := range ClaimsOf(in.Objects, in.Pod) {
		if code, detail := c.Problem(in.Pod); code != "" {
			reasons = append(reasons, claimProblem(code, c.Name, "", "claim "+c.Name+" "+detail, elsewhere))
		}
	}
	return reasons
}

// Problem gives the code of what keeps the claim from any use, and the rest of a sentence about it. Both are empty if nothing does.
func (c Claim) Problem(pod *v1.Pod) (code model.Code, detail string) {
	switch {
	case c.Object == nil && c.Ephemeral:
		return ClaimMissing, "has not been created yet by the ephemeral volume controller"
	case c.Object == nil:
		return ClaimMissing, "does not exist in namespace " + pod.Namespace
	case c.Object.DeletionTimestamp != nil:
		return claimUnusable, "is being deleted"
	case c.Ephemeral && ephemeral.VolumeIsForPod(pod, c.Object) != nil:
		return claimUnusable, "has the name that an ephemeral volume needs, but was not created for this pod"
	case c.Object.Status.Phase == v1.ClaimLost || c.VolumeName() != "" && c.Volume == nil:
		return claimUnusable, fmt.Sprintf("is bound to volume %s, which does not exist", c.VolumeName())
	case c.VolumeName() != "" && !metav1.HasAnnotation(c.Object.ObjectMeta, volumehelper.AnnBindCompleted):
		return ClaimUnbound, fmt.Sprintf("names volume %s, but has not been bound to it", c.VolumeName())
	case c.VolumeName() != "" || c.WaitsForNode():
		return "", ""
	case c.ClassName() == "":
		return ClaimUnbound, "is not bound, and names no storage class that could provision a volume"
	case c.Class == nil:
		return ClaimUnbound, fmt.Sprintf("is not bound, and its storage class %s does not exist", c.ClassName())
	default:
		return ClaimUnbound, fmt.Sprintf("is not bound, and its storage class %s (%s) has not provisioned a volume for it", c.ClassName(), c.Class.Provisioner)
	}
}

// claimWords has the topic and the headline of each ClaimProblem. {} stands for the claim.
var claimWords = map[model.Code]struct{ topic, headline string }{
	ClaimMissing:       {"claim missing", "Its claim {} does not exist"},
	ClaimUnbound:       {"claim not bound", "Its claim {} has no volume"},
	claimUnusable:      {"claim unusable", "Its claim {} cannot be used"},
	NoVolume:           {"no volume to bind", "No node can give its claim {} a volume"},
	volumeInUse:        {"volume in use", "Another pod is using its volume"},
	NoDevice:           {"no free device", "No node has a free device for its claim"},
	deviceElsewhere:    {"device elsewhere", "Its device is allocated where it cannot run"},
	deviceClaimMissing: {"device claim missing", "Its device claim does not exist"},
	deviceClassMissing: {"device class missing", "The device class that it asks for does not exist"},
}

func (p ClaimProblem) Need() string {
	switch {
	case p.Code == volumeInUse:
		return "its volume to itself"
	case p.Claim != "":
		return "a volume for its claim " + p.Claim
	default:
		return "a device for its claim"
	}
}

// UnusableClaim is the volume claim that a cause is about.
type UnusableClaim struct {
	Claim
	// Volumes are those of its class, if it has no volume and nothing provisions one.
	Volumes []*v1.PersistentVolume
}

func (p ClaimProblem) explain(b *blockage) obstacle {
	o := b.byNearest(p.Code, strings.Replace(claimWords[p.Code].headline, "{}", p.Claim, 1))
	if IsPodWide(b.Lead) {
		o.need = ""
		o.then = "No node can take it, since " + p.detail
	}
	b.Claim.Claim = model.First(ClaimsOf(b.Objects, b.Pod), func(c Claim) bool { return c.Name == p.Claim })
	c := &b.Claim
	if c.IsUnbound() && !model.Provisions(c.Class) {
		c.Volumes = model.Filter(model.ListOf[*v1.PersistentVolume](b.Objects, ""), c.sharesClassWith)
		switch classes := model.Map(b.Objects.List(model.StorageClasses, ""), model.Object.GetName); {
		case c.Volumes != nil:
			o.need = p.Need()
			o.then = "Nothing provisions one, and no volume of its class suits it: " + prose.List(model.Map(c.Volumes, c.whyUnsuitable), 4)
		case c.Class != nil:
			o.need = p.Need()
			o.then = fmt.Sprintf("Its class %s provisions nothing, and has no volume", c.Class.Name)
		case len(classes) > 0:
			o.then += "; the classes are " + prose.List(classes, 4)
		}
	}
	o.fallback = c.fallback(p.Code, b.Objects, b.Pod.Namespace)
	return o
}

// IsUnbound reports whether the claim exists, and has no volume.
func (c Claim) IsUnbound() bool { return c.Object != nil && c.VolumeName() == "" }

func (c Claim) sharesClassWith(volume *v1.PersistentVolume) bool {
	return volumehelper.GetPersistentVolumeClass(volume) == c.ClassName()
}

// whyUnsuitable names the first of a volume's fields that keeps it from the claim.
func (c Claim) whyUnsuitable(volume *v1.PersistentVolume) string {
	name, spec := volume.Name, &volume.Spec
	switch {
	case volume.Status.Phase == v1.VolumeReleased:
		return name + " is Released"
	case spec.ClaimRef != nil && !volumehelper.IsVolumeBoundToClaim(volume, c.Object):
		return fmt.Sprintf("%s belongs to claim %s/%s", name, spec.ClaimRef.Namespace, spec.ClaimRef.Name)
	case volume.DeletionTimestamp != nil:
		return name + " is being deleted"
	case new(spec.Capacity[v1.ResourceStorage]).Cmp(*c.Size()) < 0:
		return fmt.Sprintf("%s has only %s", name, new(spec.Capacity[v1.ResourceStorage]))
	case !volumehelper.CheckAccessModes(c.Object, volume):
		return name + " offers only " + prose.List(model.Map(spec.AccessModes, func(mode v1.PersistentVolumeAccessMode) string { return string(mode) }), 4)
	case volumehelper.CheckVolumeModeMismatches(&c.Object.Spec, spec):
		return fmt.Sprintf("%s has the volumeMode %s", name, ptr.Deref(spec.VolumeMode, v1.PersistentVolumeFilesystem))
	case c.Object.Spec.Selector != nil && !workload.Selects(c.Object.Spec.Selector, volume.Labels):
		return name + " does not match the claim's selector"
	case reachOf(volume) != nil:
		return name + " needs " + ParseTerms(reachOf(volume)).Brief()
	default:
		return fmt.Sprintf("%s is %s", name, cmp.Or(volume.Status.Phase, v1.VolumePending))
	}
}
