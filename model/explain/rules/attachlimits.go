package rules

import (
	"fmt"
	"sync"

	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	csitranslation "k8s.io/csi-translation-lib"
	klog "k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/nodevolumelimits"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

var attachLimitHit = finding.Declare(finding.NoNodeFits, "volume-attach-limit", "the nodes can attach no more volumes")

// attachment is a volume as a CSI driver knows it.
type attachment struct{ driver, handle string }

// AttachLimit is a driver that can attach too few more volumes to the node.
type AttachLimit struct {
	*traits
	Driver string
	Limit  int
}

func explainAttachLimits(in *CycleInput) Explainer {
	wanted := in.attachmentsOf(in.Pod)
	lingering := sync.OnceValue(in.attachmentsByNode)
	return func(onNode NodeInput) []Reason {
		if onNode.Status.Message() != nodevolumelimits.ErrReasonMaxVolumeCountExceeded {
			if onNode.Status.Code() == fwk.UnschedulableAndUnresolvable {
				return explainClaims(in)
			}
			return nil // The plugin names a driver that is not installed.
		}
		node := onNode.Node().Name
		csiNode, err := in.Informers.Storage().V1().CSINodes().Lister().Get(node)
		if err != nil {
			return nil
		}
		inUse := sets.New[attachment]()
		for _, info := range onNode.GetPods() {
			inUse.Insert(in.attachmentsOf(info.GetPod()).UnsortedList()...)
		}
		return exceededLimits(csiNode, inUse.Clone().Insert(lingering()[node]...), wanted.Difference(inUse))
	}
}

func exceededLimits(csiNode *storagev1.CSINode, attached, wanted sets.Set[attachment]) []Reason {
	var reasons []Reason
	for _, driver := range csiNode.Spec.Drivers {
		if driver.Allocatable == nil || driver.Allocatable.Count == nil {
			continue
		}
		count := func(attachments sets.Set[attachment]) (n int) {
			for a := range attachments {
				if a.driver == driver.Name {
					n++
				}
			}
			return n
		}
		limit, has, brings := int(*driver.Allocatable.Count), count(attached), count(wanted)
		if brings > 0 && has+brings > limit {
			reasons = append(reasons, AttachLimit{Driver: driver.Name, Limit: limit, traits: &traits{
				id: model.ReasonKey{Rule: "attach limit", Name: driver.Name}, distance: Crowded, level: noRoom,
				topic: "volume attach limit", need: "room to attach a volume of " + driver.Name,
				brief:  fmt.Sprintf("volumes %d+%d > limit %d", has, brings, limit),
				detail: fmt.Sprintf("driver %s can attach %s to the node, which has %d, and the pod brings %d more", driver.Name, prose.Count(limit, "volume"), has, brings),
			}})
		}
	}
	return reasons
}

var translator = csitranslation.New()

func (in *CycleInput) attachmentsOf(pod *v1.Pod) sets.Set[attachment] {
	attachments := sets.New[attachment]()
	add := func(volume *v1.PersistentVolume, err error) {
		if err == nil && volume.Spec.CSI != nil {
			attachments.Insert(attachment{volume.Spec.CSI.Driver, volume.Spec.CSI.VolumeHandle})
		}
	}
	for i := range pod.Spec.Volumes {
		if volume := &pod.Spec.Volumes[i]; translator.IsInlineMigratable(volume) {
			add(translator.TranslateInTreeInlineVolumeToCSI(klog.Logger{}, volume, pod.Namespace))
		}
	}
	for _, c := range ClaimsOf(in.Objects, pod) {
		switch {
		case c.Volume != nil && translator.IsPVMigratable(c.Volume):
			add(translator.TranslateInTreePVToCSI(klog.Logger{}, c.Volume))
		case c.Volume != nil:
			add(c.Volume, nil)
		case c.Class != nil:
			driver, err := translator.GetCSINameFromInTreeName(c.Class.Provisioner)
			if err != nil {
				driver = c.Class.Provisioner
			}
			attachments.Insert(attachment{driver, "to be provisioned for " + pod.Namespace + "/" + c.Name})
		}
	}
	return attachments
}

// attachmentsByNode reads the VolumeAttachments, which outlast their pods for a while.
func (in *CycleInput) attachmentsByNode() map[string][]attachment {
	byNode := map[string][]attachment{}
	all, _ := in.Informers.Storage().V1().VolumeAttachments().Lister().List(labels.Everything())
	for _, a := range all {
		volume, err := in.Informers.Core().V1().PersistentVolumes().Lister().Get(ptr.Deref(a.Spec.Source.PersistentVolumeName, ""))
		if err == nil && volume.Spec.CSI != nil {
			byNode[a.Spec.NodeName] = append(byNode[a.Spec.NodeName], attachment{a.Spec.Attacher, volume.Spec.CSI.VolumeHandle})
		}
	}
	return byNode
}

func (AttachLimit) explain(b *blockage) obstacle {
	return b.byNearest(attachLimitHit, "No node that it could use can attach its volumes")
}
