package rootcause

import (
	"cmp"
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

// The codes of what is wrong with a storage driver.
const (
	DriverNotInstalled  model.Code = "storage-driver-not-installed"
	ProvisionerSilent   model.Code = "provisioner-silent"
	DriverNotOnNode     model.Code = "storage-driver-not-on-node"
	CapacityUnpublished model.Code = "storage-capacity-not-published"
	SharingUnsupported  model.Code = "access-mode-unsupported"
)

func (s *search) claims() []evidence.Claim { return evidence.ClaimsOf(s, s.Pod) }

// DriverTrouble is a storage driver that does not do its part for a claim.
type DriverTrouble struct {
	model.Code
	Claim evidence.Claim
	// Driver is the CSI driver, also where the class names the built-in one that it has replaced.
	Driver string
	// Message is the provisioner's, for SharingUnsupported.
	Message string
	// Waited is the claim's age, or 0.
	Waited    time.Duration
	Component Component
	// KubeletDirectory is where a node plugin that runs, and has not registered, looks for the kubelet.
	KubeletDirectory string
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
		if c.WaitsForNode() { // It may be older than the choice of one.
			trouble.Waited = min(trouble.Waited, s.age(s.Pod.CreationTimestamp.Time))
		}
		if !isAsked || trouble.Waited < diagnose.Provisioning {
			continue
		}
		if successor, err := csitranslation.New().GetCSINameFromInTreeName(trouble.Driver); err == nil {
			trouble.Driver = successor
		}
		trouble.Component = s.controllerOf(trouble.Driver)
		isCSI := !strings.Contains(trouble.Driver, "/") // The name of a CSI driver cannot have one.
		switch isKnown := s.isKnownDriver(trouble.Driver); {
		case trouble.Component.State > Absent:
		case isCSI && !isKnown && (s.Cluster.Access.Has(model.CSINodes) || s.Cluster.Access.Has(model.CSIDrivers)), !isCSI && trouble.Component.State == Absent:
			trouble.Code = DriverNotInstalled
			trouble.Component = Component{Role: "the driver " + trouble.Driver, State: Absent}
		default: // Clouds run the controller out of sight.
			trouble.Component.State = Unseen
		}
		return trouble
	}
	return nil
}

var unsupportedMode = regexp.MustCompile(`(?i)capabilit(y|ies)[^.]* not supported|access ?modes?|MULTI_NODE|multi-?(writer|node)`)

func (s *search) sharingUnsupported() model.Cause {
	failure, _ := s.InProgress.(diagnose.Reported)
	for _, c := range s.claims() {
		if c.Object != nil && c.VolumeName() == "" && c.Class != nil && slices.Contains(c.Object.Spec.AccessModes, v1.ReadWriteMany) && unsupportedMode.MatchString(failure.Message) {
			return DriverTrouble{Code: SharingUnsupported, Claim: c, Driver: c.Class.Provisioner, Message: failure.Message}
		}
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
	plugin := s.nodePlugin(driver, node)
	return DriverTrouble{Code: DriverNotOnNode, Claim: c, Driver: driver, Component: plugin, KubeletDirectory: kubeletDirectoryOf(plugin)}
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
	case t.KubeletDirectory != "":
		return []Step{logsOf("check that the kubelet's directory on "+t.Component.Node+" is "+t.KubeletDirectory+", and read the plugin's log", t.Component.Pod)}
	case t.Code == SharingUnsupported:
		return []Step{byHand("recreate the claim "+t.Claim.Name+" as ReadWriteOnce, or with a class for shared storage", "loses nothing, since the claim has no volume yet", "get", "storageclasses")}
	case t.Code == CapacityUnpublished && !t.Component.IsBroken():
		return []Step{byHand("have the provisioner of "+t.Driver+" publish capacity (--enable-capacity), or turn storageCapacity off in its CSIDriver",
			"restarts the provisioner, or lets the scheduler pick nodes that lack the space", "get", "csistoragecapacities", "-A")}
	default:
		return t.Component.steps()
	}
}

func (DriverTrouble) suffices() bool { return true }
