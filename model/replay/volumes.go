package replay

import (
	"slices"
	"sync"

	v1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"
	volumehelper "k8s.io/component-helpers/storage/volume"
	klog "k8s.io/klog/v2"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/volumebinding"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
)

// The VolumeBinding plugin holds every free volume of a claim's class against every node, which takes seconds with
// thousands of local disks. So for each node, its binder is given only the volumes that could bear on that node.

// volumeIndexer is the store of volumes, as the binder reads it.
type volumeIndexer struct {
	cache.Indexer
	// mutex is held while shown is set. The binder is called for many nodes at once.
	mutex sync.Mutex
	// shown, unless it is nil, is listed in place of all volumes.
	shown []*v1.PersistentVolume
}

// classIndex is the binder's name for its index of volumes by storage class.
const classIndex = "storageclass"

func (x *volumeIndexer) ByIndex(index, value string) ([]any, error) {
	if index != classIndex || x.shown == nil {
		return x.Indexer.ByIndex(index, value)
	}
	var items []any
	for _, volume := range x.shown {
		if volumehelper.GetPersistentVolumeClass(volume) == value {
			items = append(items, volume)
		}
	}
	return items, nil
}

// nodeBinder wraps the plugin's binder. For each node, it looks the pod's claims up again among that node's volumes.
type nodeBinder struct {
	volumebinding.SchedulerVolumeBinder
	objects model.Objects
	volumes *volumeIndexer
}

func (b nodeBinder) FindPodVolumes(logger klog.Logger, pod *v1.Pod, claims *volumebinding.PodVolumeClaims, node *v1.Node) (*volumebinding.PodVolumes, volumebinding.ConflictReasons, error) {
	if own := rules.ClaimsOf(b.objects, pod); slices.ContainsFunc(own, rules.Claim.WaitsForNode) {
		var err error
		claims, err = b.claimsAmong(logger, pod, rules.VolumesFor(b.volumes.Indexer, pod.Namespace, own, node))
		if err != nil {
			return nil, nil, err
		}
	}
	return b.SchedulerVolumeBinder.FindPodVolumes(logger, pod, claims, node)
}

func (b nodeBinder) claimsAmong(logger klog.Logger, pod *v1.Pod, volumes []*v1.PersistentVolume) (*volumebinding.PodVolumeClaims, error) {
	b.volumes.mutex.Lock()
	defer b.volumes.mutex.Unlock()
	b.volumes.shown = append([]*v1.PersistentVolume{}, volumes...)
	defer func() { b.volumes.shown = nil }()
	return b.GetPodVolumeClaims(logger, pod)
}
