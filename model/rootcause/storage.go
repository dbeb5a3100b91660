package rootcause

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	volumehelper "k8s.io/component-helpers/storage/volume"
	csitranslation "k8s.io/csi-translation-lib"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// The codes of what is wrong with storage.
const (
	DriverNotInstalled  model.Code = "storage-driver-not-installed"
	ProvisionerSilent   model.Code = "provisioner-silent"
	DriverNotOnNode     model.Code = "storage-driver-not-on-node"
	CapacityUnpublished model.Code = "storage-capacity-not-published"
	ClaimsApart         model.Code = "claims-apart"
	VolumeNodeGone      model.Code = "volume-node-gone"
	VolumeTaken         model.Code = "volume-claimed-elsewhere"
)

func (s *search) claims() []evidence.Claim { return evidence.ClaimsOf(s, s.Pod) }

// DriverTrouble is a storage driver that does not do its part for a claim.
type DriverTrouble struct {
	model.Code
	Claim evidence.Claim
	// Driver is the CSI driver, also where the class names the built-in one that it has replaced.
	Driver string
	// Waited is the claim's age, or 0.
	Waited    time.Duration
	Component Component
}

func nodePluginOf(driver string) signature {
	return namedAfter("the node plugin of "+driver, driver, "csi|node")
}

// controllerOf leaves out the node plugins, which share the driver's name.
func (s *search) controllerOf(driver string) Component {
	return s.anywhere(namedAfter("the provisioner of "+driver, model.ShortKey(driver), "controller|provisioner|ctrl"))
}

func isRegistered(driver string, node *storagev1.CSINode) bool {
	return slices.ContainsFunc(node.Spec.Drivers, func(d storagev1.CSINodeDriver) bool { return d.Name == driver })
}

func (s *search) provisionerSilent() model.Cause {
	if model.CodeOf(s.InProgress) == diagnose.ProvisioningFails {
		return nil
	}
	// These come from the provisioner itself.
	hasAnswered := slices.ContainsFunc(s.Events(model.RefOf(s.Pod)).OfClaims, func(event model.Event) bool { return strings.HasPrefix(event.Reason, "Provisioning") })
	for _, c := range s.claims() {
		if c.Object == nil || c.VolumeName() != "" || !model.Provisions(c.Class) || hasAnswered {
			continue
		}
		isAsked := c.Object.Annotations[volumehelper.AnnSelectedNode] != "" && s.Outcome == model.Schedulable || !c.WaitsForNode()
		trouble := DriverTrouble{Code: ProvisionerSilent, Claim: c, Driver: c.Class.Provisioner, Waited: s.age(c.Object.CreationTimestamp.Time)}
		// A claim that waits for a node is older than the choice of one.
		if !isAsked || trouble.Waited < diagnose.Provisioning || s.age(s.Pod.CreationTimestamp.Time) < diagnose.Provisioning && c.WaitsForNode() {
			continue
		}
		if successor, err := csitranslation.New().GetCSINameFromInTreeName(trouble.Driver); err == nil {
			trouble.Driver = successor
		}
		trouble.Component = s.controllerOf(trouble.Driver)
		switch isKnown := s.isKnownDriver(trouble.Driver); {
		case trouble.Component.State > Absent:
		case !isKnown && (trouble.Component.State == Absent || s.Cluster.Access.Has(model.CSINodes)):
			trouble.Code, trouble.Component = DriverNotInstalled, Component{Role: "the driver " + trouble.Driver, State: Absent}
		default: // Clouds run the controller out of sight.
			trouble.Component.State = Unseen
		}
		return trouble
	}
	return nil
}

func (s *search) isKnownDriver(driver string) bool {
	return s.Get(model.CSIDrivers, "", driver) != nil ||
		slices.ContainsFunc(model.ListOf[*storagev1.CSINode](s, ""), func(node *storagev1.CSINode) bool { return isRegistered(driver, node) })
}

// driverMissingOn is nil unless the node's CSINode shows that the driver of a bound claim is not there.
func (s *search) driverMissingOn(node *model.Node, c evidence.Claim) model.Cause {
	registry := model.Find[*storagev1.CSINode](s, "", node.Name)
	if registry == nil || c.Volume == nil || c.Volume.Spec.CSI == nil || isRegistered(c.Volume.Spec.CSI.Driver, registry) {
		return nil
	}
	driver := c.Volume.Spec.CSI.Driver
	return DriverTrouble{Code: DriverNotOnNode, Claim: c, Driver: driver, Component: s.onNode(nodePluginOf(driver), node)}
}

func (s *search) driverNotOnOwnNode() model.Cause {
	for _, c := range s.claims() {
		found := s.driverMissingOn(s.Cluster.Node(s.Pod.Spec.NodeName), c)
		// On a new node the driver registers a little after the first pods arrive.
		if trouble, is := found.(DriverTrouble); is && trouble.Component.State != Starting && (s.Advice == model.Act || trouble.Component.IsBroken()) {
			return found
		}
	}
	return nil
}

// driverNotOnNodes is for a volume that asks for a label which its driver puts on the nodes that it runs on.
func (s *search) driverNotOnNodes() model.Cause {
	for _, v := range s.onlyFailing(isVolumeElsewhere) {
		elsewhere := v.Failures[0].Reason.(evidence.VolumeElsewhere)
		unmet := slices.Concat(elsewhere.Terms...)
		if len(unmet) != 1 || strings.Contains(unmet[0].Key, "kubernetes.io/") || !slices.Contains(unmet[0].Values, cmp.Or(zoneIfAsked(v.Node, unmet[0].Key), v.Node.Name)) {
			continue
		}
		if found := s.driverMissingOn(v.Node, *elsewhere.Claim); found != nil {
			return found
		}
	}
	return nil
}

func zoneIfAsked(node *model.Node, key string) string {
	if strings.HasSuffix(key, "zone") {
		return node.Zone
	}
	return ""
}

func isVolumeElsewhere(reason model.Reason) bool {
	_, is := reason.(evidence.VolumeElsewhere)
	return is
}

func (s *search) capacityUnpublished() model.Cause {
	unusable, _ := s.blocked.Cause.(diagnose.UnusableClaim)
	for _, c := range s.claims() {
		if unusable.Code != evidence.NoVolume || c.Name != unusable.Problem.Claim || !model.Provisions(c.Class) {
			continue
		}
		driver := model.Find[*storagev1.CSIDriver](s, "", c.Class.Provisioner)
		isPublished := slices.ContainsFunc(model.ListOf[*storagev1.CSIStorageCapacity](s, ""), func(capacity *storagev1.CSIStorageCapacity) bool {
			return capacity.StorageClassName == c.Class.Name
		})
		if driver != nil && ptr.Deref(driver.Spec.StorageCapacity, false) && !isPublished {
			return DriverTrouble{Code: CapacityUnpublished, Claim: c, Driver: driver.Name, Component: s.controllerOf(driver.Name)}
		}
	}
	return nil
}

func (t DriverTrouble) steps() []Step {
	switch {
	case t.Code == DriverNotInstalled:
		return []Step{byHand("install the driver "+t.Driver+", or use a class whose driver is installed", "adds a component to the cluster, or needs a new claim", "get", "csidrivers,storageclasses")}
	case t.Code == CapacityUnpublished && !t.Component.IsBroken():
		return []Step{byHand("have the provisioner of "+t.Driver+" publish capacity (--enable-capacity), or turn storageCapacity off in its CSIDriver",
			"restarts the provisioner, or lets the scheduler pick nodes that lack the space", "get", "csistoragecapacities", "-A")}
	default:
		return t.Component.steps()
	}
}

func (DriverTrouble) suffices() bool { return true }

// Volumes is bound claims that no node can reach, or a volume that is another claim's.
type Volumes struct {
	model.Code
	// Claims has the oldest first, and Places where the volume of each is.
	Claims []evidence.Claim
	Places []string
	Pod    *v1.Pod
	// Volume is set for VolumeTaken.
	Volume *v1.PersistentVolume
}

// placeOf is empty for a volume that any node can reach.
func placeOf(volume *v1.PersistentVolume) string {
	if volume.Spec.NodeAffinity == nil {
		return cmp.Or(volume.Labels[v1.LabelTopologyZone], volume.Labels[v1.LabelFailureDomainBetaZone])
	}
	expressions := slices.Concat(evidence.ParseTerms(volume.Spec.NodeAffinity.Required)...)
	if len(expressions) == 1 && expressions[0].Operator == v1.NodeSelectorOpIn {
		return model.Either(expressions[0].Values)
	}
	return evidence.ParseTerms(volume.Spec.NodeAffinity.Required).Brief()
}

func (s *search) claimsApart() model.Cause {
	conflict, _ := s.blocked.Cause.(diagnose.Conflict)
	apart := model.Filter(s.claims(), func(c evidence.Claim) bool {
		return slices.ContainsFunc(conflict.Rules, func(r diagnose.Rejection) bool { return evidence.BoundClaimOf(r.Reason) == c.Name })
	})
	if len(apart) < 2 || len(apart) < len(conflict.Rules) {
		return nil
	}
	slices.SortStableFunc(apart, func(a, b evidence.Claim) int {
		return a.Object.CreationTimestamp.Compare(b.Object.CreationTimestamp.Time)
	})
	return Volumes{Code: ClaimsApart, Claims: apart, Places: model.Map(apart, func(c evidence.Claim) string { return placeOf(c.Volume) }), Pod: s.Pod}
}

// namesNode matches the keys by which local volumes are tied to one node.
var namesNode = regexp.MustCompile(`(?i)(hostname|node|nodename|node-?id|metadata\.name)$`)

func (s *search) volumeNodeGone() model.Cause {
	for _, c := range s.claims() {
		if c.Object != nil && c.VolumeName() == "" {
			if selected := c.Object.Annotations[volumehelper.AnnSelectedNode]; selected != "" && s.Cluster.Node(selected) == nil {
				return Volumes{Code: VolumeNodeGone, Claims: []evidence.Claim{c}, Places: []string{selected}, Pod: s.Pod}
			}
		}
		if c.Volume == nil || c.Volume.Spec.NodeAffinity == nil {
			continue
		}
		terms := evidence.ParseTerms(c.Volume.Spec.NodeAffinity.Required)
		expressions := slices.Concat(terms...)
		isThere := func(node *model.Node) bool {
			return terms.Match(node.Node) || slices.Contains(expressions[0].Values, node.Name)
		}
		if len(expressions) == 1 && namesNode.MatchString(expressions[0].Key) && !slices.ContainsFunc(s.Cluster.Nodes, isThere) {
			return Volumes{Code: VolumeNodeGone, Claims: []evidence.Claim{c}, Places: []string{placeOf(c.Volume)}, Pod: s.Pod}
		}
	}
	return nil
}

func (s *search) volumeClaimedElsewhere() model.Cause {
	unusable, _ := s.blocked.Cause.(diagnose.UnusableClaim)
	for _, c := range s.claims() {
		if c.Name != unusable.Problem.Claim || c.Object == nil {
			continue
		}
		volume := c.Volume
		for _, other := range unusable.Volumes {
			if other.Volume.Status.Phase == v1.VolumeReleased && c.Volume == nil && (volume == nil || ptr.Deref(other.Volume.Spec.ClaimRef, v1.ObjectReference{}).Name == c.Name) {
				volume = other.Volume
			}
		}
		if volume != nil && volume.Spec.ClaimRef != nil && (volume.Status.Phase == v1.VolumeReleased || !volumehelper.IsVolumeBoundToClaim(volume, c.Object)) {
			return Volumes{Code: VolumeTaken, Claims: []evidence.Claim{c}, Pod: s.Pod, Volume: volume}
		}
	}
	return nil
}

func (v Volumes) steps() []Step {
	first, last, namespace := v.Claims[0], v.Claims[len(v.Claims)-1], v.Pod.Namespace
	switch {
	case v.Code == ClaimsApart:
		summary := fmt.Sprintf("replace the claim %s with one in %s, of a WaitForFirstConsumer class", last.Name, v.Places[0])
		return []Step{byHand(summary, "needs the data of "+last.Name+" copied, if it has any", "get", "pv", first.VolumeName(), last.VolumeName(), "-o", "yaml")}
	case v.Code == VolumeTaken && v.Volume.Status.Phase == v1.VolumeReleased:
		return []Step{describe("check whose data is on the volume "+v.Volume.Name, v.Volume), {
			Summary: "if the pod may have that data, reserve the volume for the claim " + first.Name, Cost: "hands the earlier claim's data to this pod",
			Kubectl: []string{"patch", "pv", v.Volume.Name, "--type=merge", "-p", fmt.Sprintf(`{"spec":{"claimRef":{"namespace":%q,"name":%q,"uid":null,"resourceVersion":null}}}`, namespace, first.Name)},
		}}
	case v.Code == VolumeTaken:
		return []Step{describe("give the claim "+first.Name+" a volume of its own, since a volume serves one claim", v.Volume)}
	case first.Volume == nil:
		return []Step{{
			Summary: "let the scheduler choose a node for the claim " + first.Name + " again", Cost: "loses nothing, since the claim has no volume yet",
			Kubectl: []string{"annotate", "pvc", first.Name, "-n", namespace, volumehelper.AnnSelectedNode + "-"},
		}}
	default:
		steps := []Step{byHand("bring "+v.Places[0]+" back under that name, if its disk survives", "keeps the pod Pending meanwhile", "describe", "pv", first.VolumeName())}
		if model.WorkloadOf(v.Pod).Kind != "StatefulSet" || !strings.HasSuffix(first.Name, "-"+v.Pod.Name) { // Nothing would make the claim again.
			return steps
		}
		return append(steps, Step{
			Summary: "if the disk is lost, delete the claim " + first.Name + " and the pod, so that both are made anew", Cost: "loses this replica's data for good",
			Kubectl: []string{"delete", "pvc/" + first.Name, "pod/" + v.Pod.Name, "-n", namespace},
		})
	}
}

func (Volumes) suffices() bool { return true }
