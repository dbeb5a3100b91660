package replay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	utilfeature "k8s.io/apiserver/pkg/util/feature"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/events"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/dynamic-resource-allocation/deviceclass/extendedresourcecache"
	"k8s.io/dynamic-resource-allocation/resourceslice/tracker"
	"k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/features"
	schedcache "k8s.io/kubernetes/pkg/scheduler/backend/cache"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/dynamicresources"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/feature"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/nodevolumelimits"
	frameworkruntime "k8s.io/kubernetes/pkg/scheduler/framework/runtime"
	"k8s.io/kubernetes/pkg/scheduler/metrics"
	"k8s.io/kubernetes/pkg/scheduler/util/assumecache"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

// state is all that the upstream plugins read. It changes in place, so only
// the engine's goroutine may touch it.
type state struct {
	logger    klog.Logger
	features  feature.Features
	factory   informers.SharedInformerFactory
	informers map[model.Kind]*passiveInformer
	cache     schedcache.Cache
	snapshot  *schedcache.Snapshot
	lister    *lister
	// byName is the snapshot's nodes, which it updates in place. It is nil after a node has come or gone.
	byName   []fwk.NodeInfo
	nominees nominees
	devices  fwk.SharedDRAManager
	// profiles is by scheduler name.
	profiles     map[string]*profile
	firstProfile *profile

	options     Options
	release     release
	releaseNote string
	// placedByPriority and terminating spare a Pending pod's answer a search of all pods.
	placedByPriority map[int32]int
	terminating      map[model.PodKey]*v1.Pod
	// resizing is kept only for a release that sums such pods in another way.
	resizing map[model.PodKey]*v1.Pod
	events   map[model.Workload]diagnose.PodEvents
}

func newState(ctx context.Context, wanted string, options Options) (*state, error) {
	release, releaseNote, err := emulate(wanted)
	if err != nil {
		return nil, err
	}
	metrics.Register() // The framework counts into these, wanted or not.
	client, err := inertClient()
	if err != nil {
		return nil, err
	}
	s := &state{
		logger:   klog.FromContext(ctx),
		features: feature.NewSchedulerFeaturesFromGates(utilfeature.DefaultFeatureGate),
		cache:    schedcache.New(ctx, nil, false, false),
		snapshot: schedcache.NewEmptySnapshot(),
		nominees: nominees{},
		profiles: map[string]*profile{},
		options:  options, release: release, releaseNote: releaseNote,
		placedByPriority: map[int32]int{}, terminating: map[model.PodKey]*v1.Pod{}, resizing: map[model.PodKey]*v1.Pod{},
		events: map[model.Workload]diagnose.PodEvents{},
	}
	s.lister = &lister{Snapshot: s.snapshot}
	s.factory, s.informers = newInformers(client)
	if s.devices, err = newDeviceManager(ctx, s.factory); err != nil {
		return nil, err
	}
	configuration, err := readConfig(options.SchedulerConfig)
	if err != nil {
		return nil, fmt.Errorf("the scheduler's configuration: %w", err)
	}
	for i := range configuration.Profiles {
		settings := &configuration.Profiles[i]
		s.profiles[settings.SchedulerName], err = s.newProfile(ctx, settings, configuration.Extenders,
			frameworkruntime.WithClientSet(client),
			frameworkruntime.WithInformerFactory(s.factory),
			frameworkruntime.WithSnapshotSharedLister(s.lister),
			frameworkruntime.WithMutableSnapshotLister(s.snapshot),
			frameworkruntime.WithPodGroupManager(s.cache),
			frameworkruntime.WithPodNominator(s.nominees),
			frameworkruntime.WithSharedDRAManager(s.devices),
			frameworkruntime.WithSharedCSIManager(nodevolumelimits.NewCSIManager(s.factory.Storage().V1().CSINodes().Lister())),
			frameworkruntime.WithEventRecorder(&events.FakeRecorder{}),
		)
		if err != nil {
			return nil, err
		}
	}
	s.firstProfile = s.profiles[configuration.Profiles[0].SchedulerName]
	return s, nil
}

func newDeviceManager(ctx context.Context, factory informers.SharedInformerFactory) (fwk.SharedDRAManager, error) {
	gates, resources := utilfeature.DefaultFeatureGate, factory.Resource().V1()
	tracked, err := tracker.StartTracker(ctx, tracker.Options{
		EnableDeviceTaintRules:   gates.Enabled(features.DRADeviceTaintRules),
		EnableConsumableCapacity: gates.Enabled(features.DRAConsumableCapacity),
		SliceInformer:            resources.ResourceSlices(),
		TaintInformer:            resources.DeviceTaintRules(),
	})
	if err != nil {
		return nil, fmt.Errorf("tracking devices: %w", err)
	}
	claims := assumecache.NewAssumeCache(klog.FromContext(ctx), resources.ResourceClaims().Informer(), "ResourceClaim", "", nil)
	manager := dynamicresources.NewDRAManager(ctx, claims, tracked, factory)
	if resolver, _ := manager.DeviceClassResolver().(*extendedresourcecache.ExtendedResourceCache); resolver != nil {
		_, err = resources.DeviceClasses().Informer().AddEventHandler(resolver)
	}
	return manager, err
}

// edit sets one object, or removes it if object is nil.
type edit struct {
	kind   model.Kind
	name   cache.ObjectName
	object model.Object
}

// apply makes an edit, and returns the one that undoes it.
func (s *state) apply(e edit) (undo edit, err error) {
	collection := s.informers[e.kind]
	before, after := collection.get(e.name), e.object
	undo = edit{e.kind, e.name, before}
	if before == after {
		return undo, nil
	}
	switch e.kind {
	case model.Nodes:
		err = s.replaceNode(model.As[*v1.Node](before), model.As[*v1.Node](after))
	case model.Pods:
		err = s.replacePod(model.As[*v1.Pod](before), model.As[*v1.Pod](after))
	case model.DeviceClaims:
		// The plugin's cache ignores an update without a higher resource version, as in an overlay.
		if before != nil && after != nil {
			err, before = collection.replace(before, nil), nil
		}
	default:
	}
	if err = errors.Join(err, collection.replace(before, after)); err != nil {
		err = fmt.Errorf("storing %s %s: %w", e.kind, e.name, err)
	}
	return undo, err
}

// node returns nil if there is no such node.
func (s *state) node(name string) *v1.Node {
	return model.As[*v1.Node](s.informers[model.Nodes].get(cache.ObjectName{Name: name}))
}

// clock stands still for saved files.
func (s *state) clock(origin model.Origin) time.Time {
	if origin.Source == model.Files {
		return origin.Latest
	}
	return s.options.Now()
}

// profileOf is the first profile for a pod whose own we do not have.
func (s *state) profileOf(pod *v1.Pod) *profile {
	return cmp.Or(s.profiles[pod.Spec.SchedulerName], s.firstProfile)
}

func (s *state) replaceNode(before, after *v1.Node) error {
	switch {
	case before == nil:
		s.byName = nil
		s.cache.AddNode(s.logger, after)
		// The cache stops counting the claims of a node that goes, and does not count them again if it is back before the next snapshot.
		if info, err := s.cache.GetNode(after.Name); err == nil && len(info.PVCRefCounts) > 0 {
			*s.snapshot = *schedcache.NewEmptySnapshot()
		}
	case after == nil:
		s.byName = nil
		return s.cache.RemoveNode(s.logger, before)
	default:
		s.cache.UpdateNode(s.logger, before, after)
	}
	return nil
}

// refresh brings the snapshot up to the cache, which costs only as much as has changed.
func (s *state) refresh() error {
	if err := s.cache.UpdateSnapshot(s.logger, s.snapshot); err != nil || s.byName != nil {
		return err
	}
	nodes, err := s.snapshot.NodeInfos().List()
	s.byName = slices.SortedFunc(slices.Values(nodes), func(a, b fwk.NodeInfo) int { return strings.Compare(a.Node().Name, b.Node().Name) })
	return err
}

// replacePod removes and adds, because the cache's own update ends the process if the node differs.
func (s *state) replacePod(before, after *v1.Pod) error {
	var err error
	switch {
	case before == nil:
	case before.Spec.NodeName == "":
		s.nominees.DeleteNominatedPodIfExists(before)
	default:
		err = s.cache.RemovePod(s.logger, before)
		priority := corev1helpers.PodPriority(before)
		if s.placedByPriority[priority]--; s.placedByPriority[priority] == 0 {
			delete(s.placedByPriority, priority)
		}
		delete(s.terminating, model.KeyOf(before))
		delete(s.resizing, model.KeyOf(before))
	}
	switch {
	case after == nil:
	case after.Spec.NodeName != "":
		err = errors.Join(err, s.cache.AddPod(s.logger, after))
		if s.placedByPriority[corev1helpers.PodPriority(after)]++; after.DeletionTimestamp != nil {
			s.terminating[model.KeyOf(after)] = after
		}
		if s.release < sumsResizeByPod && s.features.EnableInPlacePodVerticalScaling && isResizing(after) {
			s.resizing[model.KeyOf(after)] = after
		}
	case len(after.Spec.SchedulingGates) > 0 && s.release < nominatesGated:
	case after.Status.NominatedNodeName != "" && s.profiles[after.Spec.SchedulerName] != nil:
		s.nominees.AddNominatedPod(s.logger, podInfo(after), nil)
	}
	return err
}

// podInfo, like the scheduler, keeps a pod whose affinity does not parse.
func podInfo(pod *v1.Pod) fwk.PodInfo {
	info, _ := framework.NewPodInfo(pod)
	return info
}
