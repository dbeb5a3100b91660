package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	volumehelper "k8s.io/component-helpers/storage/volume"
	csitranslation "k8s.io/csi-translation-lib"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

var (
	driverNotInstalled = finding.Declare(finding.RootCauses, "storage-driver-not-installed", "its claim's provisioner is not found in the cluster")
	silentProvisioner  = finding.Declare(finding.RootCauses, "provisioner-silent", "the provisioner has not answered the claim for 2 minutes")
	noCapacity         = finding.Declare(finding.RootCauses, "storage-capacity-not-published", "the driver tracks capacity, and has published none for the class")
	cannotBeShared     = finding.Declare(finding.RootCauses, "access-mode-unsupported", "its claim is ReadWriteMany, which the provisioner refuses")
	unreadySource      = finding.Declare(finding.RootCauses, "claim-source-not-ready", "the snapshot or claim that its claim is to copy is missing or not ready")
)

func claimOnItsWay() *model.Finding {
	return wait(waitsForClaim, "waits for its claim", "Its claim is still being provisioned", "the claim is new, and its controller has yet to act", "that takes over "+prose.Span(provisioning))
}

// isBeingProvisioned reports whether the scheduler has chosen a node for a young pod, and waits for a volume there.
func (p *Pass) isBeingProvisioned() bool {
	return p.ageOf(p.Pod) < provisioning && slices.ContainsFunc(p.claims(), func(c rules.Claim) bool {
		return c.WaitsForNode() && selectedNodeOf(c) != "" && !p.Cluster.Generation.Simulated()
	})
}

// selectedNodeOf is the node that the scheduler has chosen for an unbound claim, or empty.
func selectedNodeOf(c rules.Claim) string { return c.Object.Annotations[volumehelper.AnnSelectedNode] }

// claimsComing is for a pod that only new claims keep from a node.
func (p *Pass) claimsComing() (found *model.Finding) {
	if !rules.IsPodWide(p.Blocked.Lead) || p.timeIsGuessed() || p.ageOf(p.Pod) >= provisioning || len(rules.ExplainDeviceClaims(p.cycle.Input)) > 0 {
		return nil
	}
	for _, c := range p.claims() {
		switch code, _ := c.Problem(p.Pod); {
		case code == "":
		case c.Object == nil && c.Ephemeral, code == rules.ClaimUnbound && model.Provisions(c.Class) && p.ageOf(c.Object) < provisioning:
			found = claimOnItsWay()
		default:
			return nil
		}
	}
	return found
}

// provisionersError finds an unbound claim of the pod for which a provisioner has reported one. The event is nil if there is none.
func (p *Pass) provisionersError() (rules.Claim, *model.Event) {
	for _, c := range model.Filter(p.claims(), rules.Claim.IsUnbound) {
		if failure := model.LastEvent(p.eventsOf(c.Object), func(event model.Event) bool { return event.Reason == "ProvisioningFailed" }); failure != nil {
			return c, failure
		}
	}
	return rules.Claim{}, nil
}

func (p *Pass) provisioningFailure() *model.Finding {
	c, failure := p.provisionersError()
	if failure == nil {
		return nil
	}
	f := act(provisioningFails, "provisioning fails", "Provisioning a volume for its claim fails", model.ActSince("provisioning a volume for its claim fails ("+prose.Quoted(failure.Message)+")."))
	if c.Class != nil || p.Blocked.Claim.Name == "" { // Without a class there is no provisioner, and the rule's own remedy stands.
		f.Remedies = []model.Remedy{finding.Describe("mend what the provisioner reports for the claim "+c.Name, c.Object)}
	}
	source, state := c.Object.Spec.DataSource, p.Cluster.Access[model.VolumeSnapshots].State
	if source != nil && source.Kind == model.VolumeSnapshots.Type().Kind && (state == model.Forbidden || state == model.NotSaved) {
		p.Notes = append(p.Notes, prose.Sentence("the snapshot that its claim is restored from may show more, but "+p.Cluster.Access.Problem(model.VolumeSnapshots)))
	}
	return f
}

func (p *Pass) provisionerOf(driver string) health {
	h := p.healthOf(components.ProvisionerOf(driver, model.ListOf[*appsv1.DaemonSet](p, "")), nil)
	if domain, _, hasDomain := strings.Cut(driver, "/"); h.state <= absent && hasDomain { // Its workload may go by the vendor's name.
		return p.healthOf(components.NamedAfter(h.role, domain, "provisioner"), nil)
	}
	return h
}

// ofDriver is the start of a finding that blames a part of a storage driver.
func ofDriver(code model.Code, part health, because string, evidence ...model.Evidence) *model.Finding {
	f := &model.Finding{
		Code: code, Label: "storage driver", Headline: finding.FirstFitting(part.blame(), "Its storage driver "+part.brief()), Because: because,
		Evidence: append(evidence, part.evidence()...), Remedies: []model.Remedy{part.remedy()}, NeedsNoSearch: true,
	}
	part.leadTo(f)
	return f
}

// provisionerSilent finds a claim that its provisioner should have answered by now.
var provisionerSilent = &Check{When: Blocked | Fits, Stage: Storage, YieldsTo: []*Check{sourceNotReady, volumeNodeGone}, Run: perClaim(unansweredClaim)}

func unansweredClaim(p *Pass, c rules.Claim) *model.Finding {
	if !c.IsUnbound() || !model.Provisions(c.Class) {
		return nil
	}
	waited := p.ageOf(c.Object)
	if c.WaitsForNode() { // The claim may be older than the pod, and no volume is made before a node is chosen.
		waited = min(waited, p.ageOf(p.Pod))
	}
	isAsked := !c.WaitsForNode() || selectedNodeOf(c) != "" && p.Outcome == model.Schedulable
	isAnswer := func(event model.Event) bool { return strings.HasPrefix(event.Reason, "Provisioning") }
	if !isAsked || waited < provisioning || slices.ContainsFunc(p.eventsOf(c.Object), isAnswer) {
		return nil
	}
	driver := c.Class.Provisioner
	if successor, err := csitranslation.New().GetCSINameFromInTreeName(driver); err == nil {
		driver = successor
	}
	waits := fmt.Sprintf("Its claim %s has waited%s for %s to make a volume", c.Name, prose.ForSpan(waited), driver)
	provisioner := p.provisionerOf(driver)
	if !p.isNotInstalled(driver, provisioner) {
		if provisioner.state == absent { // Clouds run the controller out of sight.
			provisioner.state = unseen
		}
		f := ofDriver(silentProvisioner, provisioner, waits+". Its provisioner "+provisioner.predicate(), finding.Seen(c.Object, "it has had no volume%s", prose.ForSpan(waited)))
		if made := p.lastVolumeOf(driver); !provisioner.isBroken() && !p.blameServer(f, "pvc-"+string(c.Object.UID)) && made != nil {
			f.Because += ". It last made a volume" + p.ago(made.CreationTimestamp.Time)
		}
		f.Root = cmp.Or(f.Root, finding.PathOf(c.Class))
		return f
	}
	evidence := []model.Evidence{finding.Seen(c.Class, "its provisioner is %s", c.Class.Provisioner)}
	if isCSI(driver) {
		evidence = append(evidence, finding.SeenIn("csidrivers,csinodes", "none has "+driver))
	}
	f := ofDriver(driverNotInstalled, health{role: "the driver " + driver, state: absent}, waits+", and that driver does not seem to be installed", evidence...)
	f.Remedies = []model.Remedy{finding.Run("install the driver "+driver+", or use a class whose driver is installed", "adds a component to the cluster, or needs a new claim", "get", "csidrivers,storageclasses")}
	f.Root = finding.PathOf(c.Class)
	if c.Class.Provisioner != driver {
		f.Because += "; Kubernetes hands " + c.Class.Provisioner + " to it"
	}
	return f
}

// isCSI goes by the name, since that of a CSI driver cannot have a slash.
func isCSI(driver string) bool { return !strings.Contains(driver, "/") }

// lastVolumeOf is the youngest volume that a provisioner has made, or nil.
func (p *Pass) lastVolumeOf(driver string) (last *v1.PersistentVolume) {
	for _, volume := range model.ListOf[*v1.PersistentVolume](p, "") {
		if volume.Annotations[volumehelper.AnnDynamicallyProvisioned] == driver && (last == nil || last.CreationTimestamp.Before(&volume.CreationTimestamp)) {
			last = volume
		}
	}
	return last
}

func (p *Pass) isNotInstalled(driver string, provisioner health) bool {
	if provisioner.state > absent || p.lastVolumeOf(driver) != nil {
		return false
	}
	if !isCSI(driver) {
		return provisioner.state == absent
	}
	canTell := p.Cluster.Access.Has(model.CSINodes) || p.Cluster.Access.Has(model.CSIDrivers)
	return canTell && p.Get(model.CSIDrivers, "", driver) == nil && !p.isRegisteredAnywhere(driver)
}

var sharingUnsupported = &Check{When: Fits | ProvisioningFails, Stage: Storage, YieldsTo: []*Check{sourceNotReady, volumeNodeGone}, Run: func(p *Pass) *model.Finding {
	c, failure := p.provisionersError()
	if failure == nil || !components.AccessModeUnsupported.In(failure.Message) || c.Class == nil || !slices.Contains(c.Object.Spec.AccessModes, v1.ReadWriteMany) {
		return nil
	}
	return &model.Finding{
		Code: cannotBeShared, Label: "cannot be shared", NeedsNoSearch: true,
		Headline: finding.FirstFitting("The class "+c.Class.Name+" cannot make a ReadWriteMany volume", "Its class cannot make a ReadWriteMany volume"),
		Because:  fmt.Sprintf("Its claim %s asks for the access mode ReadWriteMany, which %s refuses", c.Name, c.Class.Provisioner),
		Evidence: []model.Evidence{finding.SeenInEvent(c.Object, *failure)},
		Remedies: []model.Remedy{finding.Run("recreate the claim "+c.Name+" as ReadWriteOnce, or with a class for shared storage", "loses nothing, since the claim has no volume yet", "get", "storageclasses")},
	}
}}

var capacityUnpublished = &Check{When: Blocked, Stage: Storage, YieldsTo: []*Check{sourceNotReady, volumeNodeGone}, Run: func(p *Pass) *model.Finding {
	class := p.Blocked.Claim.Class
	if p.Blocked.Code != rules.NoVolume || !model.Provisions(class) {
		return nil
	}
	driver := model.Find[*storagev1.CSIDriver](p, "", class.Provisioner)
	isPublished := slices.ContainsFunc(model.ListOf[*storagev1.CSIStorageCapacity](p, ""), func(c *storagev1.CSIStorageCapacity) bool { return c.StorageClassName == class.Name })
	if driver == nil || !ptr.Deref(driver.Spec.StorageCapacity, false) || isPublished {
		return nil
	}
	f := &model.Finding{
		Code: noCapacity, Label: "storage driver", Headline: "No capacity is published for the class " + class.Name, NeedsNoSearch: true,
		Because:  fmt.Sprintf("The driver %s has storageCapacity on, but has published no CSIStorageCapacity for the class %s, which the scheduler takes as no room anywhere", driver.Name, class.Name),
		Evidence: []model.Evidence{finding.Seen(driver, "it has storageCapacity: true"), finding.SeenIn("csistoragecapacities", "none is for the class "+class.Name)},
		Remedies: []model.Remedy{finding.Run("have the provisioner of "+driver.Name+" publish capacity (--enable-capacity), or turn storageCapacity off in its CSIDriver",
			"restarts the provisioner, or lets the scheduler pick nodes that lack the space", "get", "csistoragecapacities", "-A")},
	}
	if provisioner := p.provisionerOf(driver.Name); provisioner.isBroken() {
		provisioner.isWhy(f, ". Its provisioner ")
	}
	return f
}}

// sourceNotReady finds a claim that is to be a copy of a snapshot or a claim which cannot be copied yet.
var sourceNotReady = &Check{When: Blocked | Fits | ProvisioningFails, Stage: Storage, YieldsTo: []*Check{volumeNodeGone}, Run: perClaim(whyNotCopied)}

func whyNotCopied(p *Pass, c rules.Claim) *model.Finding {
	if !c.IsUnbound() || c.Object.Spec.DataSource == nil || p.ageOf(c.Object) < provisioning {
		return nil
	}
	source := model.ObjectRef{Kind: c.Object.Spec.DataSource.Kind, Namespace: p.Pod.Namespace, Name: c.Object.Spec.DataSource.Name}
	if kind := source.Key().Kind; kind != model.VolumeSnapshots && kind != model.VolumeClaims || !p.Cluster.Access.Covers(kind, source.Namespace) {
		return nil
	}
	name, state, details := "the "+source.Kind+" "+source.Name, "is not ready", ""
	remedy := finding.Look("mend what keeps "+name+" from being ready", "describe", source.Ref(), "-n", source.Namespace)
	switch object := p.Get(source.Key().Kind, source.Namespace, source.Name).(type) {
	case *unstructured.Unstructured: // A field that is missing, or of another type, counts as empty.
		if isReady, _, _ := unstructured.NestedBool(object.Object, "status", "readyToUse"); isReady {
			return nil
		}
		if class, _, _ := unstructured.NestedString(object.Object, "spec", "volumeSnapshotClassName"); class != "" {
			details = " (its VolumeSnapshotClass is " + class + ")"
		}
		if failure, _, _ := unstructured.NestedString(object.Object, "status", "error", "message"); failure != "" {
			details += ": " + prose.Quoted(failure)
		}
	case *v1.PersistentVolumeClaim:
		if object.Spec.VolumeName != "" {
			return nil
		}
	default:
		state = "does not exist"
		remedy = finding.Look("restore "+name+", or recreate the claim "+c.Name+" from one that exists", "get", model.ShortKind(source.Kind), "-n", source.Namespace)
	}
	return &model.Finding{
		Code: unreadySource, Label: "claim's source", NeedsNoSearch: true,
		Headline: finding.FirstFitting("Its claim is a copy of "+source.Name+", which "+state, "The source of its claim "+state),
		Because:  fmt.Sprintf("Its claim %s is to be a copy of %s, which %s%s", c.Name, name, state, details),
		Evidence: []model.Evidence{finding.Seen(c.Object, "its dataSource is %s", source.Ref()), finding.SeenIn(source.Namespace+"/"+source.Ref(), "it "+state+details)},
		Remedies: []model.Remedy{remedy},
	}
}
