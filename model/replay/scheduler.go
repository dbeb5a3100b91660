// Package replay runs the upstream scheduler's plugins over a copy of a cluster. Nothing in it can reach an API server.
package replay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"
	utilfeature "k8s.io/apiserver/pkg/util/feature"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/events"
	nodetopology "k8s.io/component-helpers/node/topology"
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
	schedutil "k8s.io/kubernetes/pkg/scheduler/util"
	"k8s.io/kubernetes/pkg/scheduler/util/assumecache"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/workload"
)

// Scheduler is the upstream plugins, with all that they read. It changes in place, so one goroutine at a time may use it.
type Scheduler struct {
	logger    klog.Logger
	features  feature.Features
	factory   informers.SharedInformerFactory
	informers map[model.Kind]*passiveInformer
	cache     schedcache.Cache
	snapshot  *schedcache.Snapshot
	lister    *lister
	services  *serviceIndexer
	// byName is the snapshot's nodes, which it updates in place. It is nil after a node has come or gone.
	byName []fwk.NodeInfo
	// byZone is what zoneOrder gives, or nil if that has to be worked out again.
	byZone   []int
	nominees nominees
	devices  fwk.SharedDRAManager
	// profiles is by scheduler name.
	profiles     map[string]*profile
	firstProfile *profile

	now func() time.Time
	// configured means that the profiles are not the default one.
	configured  bool
	release     release
	releaseNote string
	// placedByPriority and terminating spare a Pending pod's answer a search of all pods.
	placedByPriority map[int32]int
	terminating      map[model.PodKey]*v1.Pod
	// selectingNamespaces counts the placed pods whose required anti-affinity has a namespaceSelector.
	selectingNamespaces int
	// placedPods and podsByTerm are emptied after each question, since they take much memory.
	placedPods *workload.PodIndex
	podsByTerm workload.SelectorIndex[*v1.Pod]
	// resizing is kept only for a release that sums such pods in another way.
	resizing map[model.PodKey]*v1.Pod
	// storeErr is the first change that could not be stored. No answer can be trusted after it.
	storeErr error
}

// initMetrics makes the counters that the framework counts into, wanted or not. Unless they are registered, they do nothing.
var initMetrics = sync.OnceFunc(metrics.InitMetrics)

// NewScheduler starts with an empty cluster. config is a KubeSchedulerConfiguration in JSON or YAML, or nil for the defaults.
func NewScheduler(ctx context.Context, release Release, config []byte, now func() time.Time) (*Scheduler, error) {
	initMetrics()
	client, err := disconnectedClient()
	if err != nil {
		return nil, err
	}
	s := &Scheduler{
		logger:   klog.FromContext(ctx),
		features: feature.NewSchedulerFeaturesFromGates(utilfeature.DefaultFeatureGate),
		cache:    schedcache.New(ctx, nil, false, false),
		snapshot: schedcache.NewEmptySnapshot(),
		nominees: nominees{},
		profiles: map[string]*profile{},
		now:      now, configured: config != nil, release: release.minor, releaseNote: release.note,
		placedByPriority: map[int32]int{}, terminating: map[model.PodKey]*v1.Pod{}, resizing: map[model.PodKey]*v1.Pod{},
	}
	s.lister = &lister{Snapshot: s.snapshot}
	s.emptyPodIndexes()
	s.factory, s.informers = newInformers(client)
	s.services = s.informers[model.Services].GetIndexer().(*serviceIndexer)
	s.devices, err = newDeviceManager(ctx, s.factory)
	if err != nil {
		return nil, err
	}
	configuration, err := readConfig(config)
	if err != nil {
		return nil, fmt.Errorf("the scheduler's configuration: %w", err)
	}
	assumesPacking := addPackingProfile(configuration)
	for i := range configuration.Profiles {
		settings := &configuration.Profiles[i]
		settings.PercentageOfNodesToScore = cmp.Or(settings.PercentageOfNodesToScore, configuration.PercentageOfNodesToScore)
		s.profiles[settings.SchedulerName], err = s.newProfile(ctx, settings, configuration.Extenders,
			frameworkruntime.WithClientSet(client),
			frameworkruntime.WithParallelism(runtime.GOMAXPROCS(0)),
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
	if assumesPacking {
		s.profiles[packingScheduler].assumption = packingAssumption
	}
	s.firstProfile = s.profiles[configuration.Profiles[0].SchedulerName]
	return s, nil
}

func (s *Scheduler) emptyPodIndexes() {
	s.placedPods = workload.NewPodIndex(s.allPlacedPods)
	s.podsByTerm = nil
}

func newDeviceManager(ctx context.Context, factory informers.SharedInformerFactory) (fwk.SharedDRAManager, error) {
	gates := utilfeature.DefaultFeatureGate
	resources := factory.Resource().V1()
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

// Update brings the copy of the cluster up to date.
func (s *Scheduler) Update(edits model.Edits) {
	s.storeErr = cmp.Or(s.storeErr, recoverPanic(func() error { return s.setAll(edits) }))
}

// setAll makes some edits. Device claims give up their devices first: the plugin keeps a set of those in use,
// so a claim that went after another had taken its device would leave that device free.
func (s *Scheduler) setAll(edits model.Edits) (err error) {
	for key, object := range edits {
		if key.Kind == model.DeviceClaims && s.Get(key.Kind, key.Namespace, key.Name) != object {
			// The plugin's cache would also ignore an update without a higher resource version, such as one that is undone.
			err = cmp.Or(err, s.set(key, nil))
		}
	}
	for key, object := range edits {
		err = cmp.Or(err, s.set(key, object))
	}
	return err
}

// set stores an object, or deletes it if after is nil.
func (s *Scheduler) set(key model.ObjectKey, after model.Object) (err error) {
	before := s.Get(key.Kind, key.Namespace, key.Name)
	switch {
	case before == after:
		return nil
	case key.Kind == model.Nodes:
		err = s.replaceNode(model.As[*v1.Node](before), model.As[*v1.Node](after))
	case key.Kind == model.Pods:
		err = s.replacePod(model.As[*v1.Pod](before), model.As[*v1.Pod](after))
	}
	err = errors.Join(err, s.informers[key.Kind].replace(before, after))
	if err != nil {
		return fmt.Errorf("storing %s %s: %w", key.Kind, cache.NewObjectName(key.Namespace, key.Name), err)
	}
	return nil
}

// profileOf is the first profile for a pod whose own we do not have.
func (s *Scheduler) profileOf(pod *v1.Pod) *profile {
	return cmp.Or(s.profiles[pod.Spec.SchedulerName], s.firstProfile)
}

func (s *Scheduler) replaceNode(before, after *v1.Node) error {
	if before == nil || after == nil || nodetopology.GetZoneKey(before) != nodetopology.GetZoneKey(after) {
		s.byZone = nil
	}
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
func (s *Scheduler) refresh() error {
	if err := s.cache.UpdateSnapshot(s.logger, s.snapshot); err != nil || s.byName != nil {
		return err
	}
	nodes, err := s.snapshot.NodeInfos().List()
	s.byName = slices.SortedFunc(slices.Values(nodes), func(a, b fwk.NodeInfo) int { return strings.Compare(a.Node().Name, b.Node().Name) })
	return err
}

// replacePod removes and adds, because the cache's own update ends the process if the node differs.
func (s *Scheduler) replacePod(before, after *v1.Pod) error {
	var err error
	switch {
	case before == nil:
	case before.Spec.NodeName == "":
		s.nominees.DeleteNominatedPodIfExists(before)
	default:
		err = errors.Join(s.cache.RemovePod(s.logger, before), s.keepHostPorts(before))
		priority := corev1helpers.PodPriority(before)
		s.placedByPriority[priority]--
		if s.placedByPriority[priority] == 0 {
			delete(s.placedByPriority, priority)
		}
		delete(s.terminating, model.KeyOf(before))
		delete(s.resizing, model.KeyOf(before))
		if selectsNamespaces(before) {
			s.selectingNamespaces--
		}
		s.placedPods.Remove(before)
		if s.podsByTerm != nil {
			eachTerm(before, s.podsByTerm.Remove)
		}
	}
	switch {
	case after == nil:
	case after.Spec.NodeName != "":
		err = errors.Join(err, s.cache.AddPod(s.logger, after))
		s.placedByPriority[corev1helpers.PodPriority(after)]++
		if selectsNamespaces(after) {
			s.selectingNamespaces++
		}
		s.placedPods.Add(after)
		if s.podsByTerm != nil {
			eachTerm(after, s.podsByTerm.Add)
		}
		if after.DeletionTimestamp != nil {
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

func selectsNamespaces(pod *v1.Pod) bool {
	return slices.ContainsFunc(fwk.GetPodAntiAffinityTerms(pod.Spec.Affinity), func(term v1.PodAffinityTerm) bool { return term.NamespaceSelector != nil })
}

// keepHostPorts gives the other pods on a node back the host ports that a pod took with it. The cache keeps a set
// of those in use, and edits come in any order, so a port's next holder may have been added before its last was removed.
func (s *Scheduler) keepHostPorts(gone *v1.Pod) (err error) {
	ports := schedutil.GetHostPorts(gone)
	if len(ports) == 0 {
		return nil
	}
	node, missing := s.cache.GetNode(gone.Spec.NodeName)
	if missing != nil {
		return nil //nolint:nilerr // The cache knows no other pod there.
	}
	isShared := func(port v1.ContainerPort) bool {
		return slices.ContainsFunc(ports, func(freed v1.ContainerPort) bool { return freed.HostPort == port.HostPort })
	}
	holders := model.Filter(model.Map(node.GetPods(), fwk.PodInfo.GetPod), func(pod *v1.Pod) bool { return slices.ContainsFunc(schedutil.GetHostPorts(pod), isShared) })
	for _, pod := range holders {
		err = errors.Join(err, s.cache.RemovePod(s.logger, pod))
	}
	for _, pod := range holders {
		err = errors.Join(err, s.cache.AddPod(s.logger, pod))
	}
	return err
}

// podInfo, like the scheduler, keeps a pod whose affinity does not parse.
func podInfo(pod *v1.Pod) fwk.PodInfo {
	info, _ := framework.NewPodInfo(pod)
	return info
}
