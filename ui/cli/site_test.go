package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	utilfeature "k8s.io/apiserver/pkg/util/feature"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/replay"
)

// parallelTests counts those that are running.
var parallelTests atomic.Int32

// inParallel is t.Parallel for this package. Feature gates are global to the process, so a test must ask about other releases before it calls this.
func inParallel(t *testing.T) {
	t.Parallel()
	_, err := replay.Emulate(replay.BuiltInRelease)
	lab.Must(t, err)
	parallelTests.Add(1)
	t.Cleanup(func() { parallelTests.Add(-1) })
}

// checkRelease catches a command that has changed the feature gates under other tests.
func checkRelease(t *testing.T, args []string) {
	t.Helper()
	if release := utilfeature.DefaultMutableFeatureGate.EmulationVersion().String(); parallelTests.Load() > 0 && release != replay.BuiltInRelease {
		t.Fatalf("%q, or a command beside it, is about release %s. Run it before inParallel", args, release)
	}
}

// site is a real control plane on which one situation after another is set up.
type site struct {
	*lab.Lab
	t         *testing.T
	scheduler *lab.Scheduler
	start     *lab.Checkpoint
	// isSubject tells the pods that the situation is about.
	isSubject func(*v1.Pod) bool
}

// newSite has the rest of the test run in parallel with others.
func newSite(t *testing.T) *site {
	inParallel(t)
	s := &site{Lab: lab.Start(t), t: t}
	s.scheduler = s.StartScheduler()
	s.StartControllers()
	s.start = s.Checkpoint()
	return s
}

// onSites shares a long list out among some sites, each in a subtest.
func onSites[Item any](t *testing.T, sites int, items []Item, try func(*site, Item)) {
	t.Parallel()
	for first := range sites {
		t.Run(fmt.Sprint("site ", first+1), func(t *testing.T) {
			s := newSite(t)
			for i := first; i < len(items); i += sites {
				try(s, items[i])
			}
		})
	}
}

func (s *site) pods() []v1.Pod {
	list, err := s.Client.CoreV1().Pods("").List(s.t.Context(), metav1.ListOptions{})
	lab.Must(s.t, err)
	return list.Items
}

// objects are those that a situation is made of.
func (s *site) objects() (all []metav1.Object) {
	add := func(list runtime.Object, err error) {
		lab.Must(s.t, err)
		lab.Must(s.t, meta.EachListItem(list, func(item runtime.Object) error {
			all = append(all, item.(metav1.Object))
			return nil
		}))
	}
	ctx, everything := s.t.Context(), metav1.ListOptions{}
	add(s.Client.AppsV1().Deployments("").List(ctx, everything))
	add(s.Client.AppsV1().ReplicaSets("").List(ctx, everything))
	add(s.Client.AppsV1().StatefulSets("").List(ctx, everything))
	add(s.Client.AppsV1().DaemonSets("").List(ctx, everything))
	add(s.Client.BatchV1().Jobs("").List(ctx, everything))
	add(s.Client.PolicyV1().PodDisruptionBudgets("").List(ctx, everything))
	add(s.Client.CoreV1().ResourceQuotas("").List(ctx, everything))
	add(s.Client.CoreV1().PersistentVolumeClaims("").List(ctx, everything))
	add(s.Client.CoreV1().Nodes().List(ctx, everything))
	add(s.Client.CoreV1().Pods("").List(ctx, everything))
	return all
}

// awaitRest waits until check passes, and the objects have stayed as they are for a moment, since no status shows all that is under way.
func (s *site) awaitRest(check func([]metav1.Object) error) {
	s.t.Helper()
	var earlier []string
	lab.Eventually(s.t, func() error {
		began := time.Now()
		objects := s.objects()
		took := time.Since(began)
		versions := model.Map(objects, metav1.Object.GetResourceVersion)
		err := check(objects)
		if err == nil && earlier != nil && slices.Equal(versions, earlier) {
			return nil
		}
		earlier = append([]string{}, versions...)
		// On a busy machine the controllers are as slow as these requests were.
		time.Sleep(max(150*time.Millisecond, 2*took))
		return cmp.Or(err, errors.New("the cluster keeps changing"))
	})
}

// settle waits until every workload has its pods, every pod has been dealt with, and every status has caught up.
func (s *site) settle() {
	s.t.Helper()
	s.awaitRest(func(objects []metav1.Object) error {
		for _, object := range objects {
			if !isSettled(object, objects) {
				return fmt.Errorf("%T %s has not settled: %.3000v", object, object.GetName(), object)
			}
		}
		return nil
	})
}

func only[Object metav1.Object](objects []metav1.Object, wanted func(Object) bool) (kept []Object) {
	for _, object := range objects {
		if typed, is := object.(Object); is && wanted(typed) {
			kept = append(kept, typed)
		}
	}
	return kept
}

func isSettled(object metav1.Object, all []metav1.Object) bool {
	serving := func(counts func(*v1.Pod) bool) int32 {
		return int32(len(only(all, func(pod *v1.Pod) bool { return isServing(pod) && counts(pod) })))
	}
	switch o := object.(type) {
	case *appsv1.Deployment:
		var ready int32
		for _, set := range only(all, func(set *appsv1.ReplicaSet) bool { return metav1.IsControlledBy(set, o) }) {
			ready += set.Status.ReadyReplicas
		}
		return o.Status.ObservedGeneration == o.Generation && o.Status.Replicas >= *o.Spec.Replicas && o.Status.ReadyReplicas == ready
	case *appsv1.ReplicaSet:
		ready := serving(func(pod *v1.Pod) bool { return metav1.IsControlledBy(pod, o) })
		return o.Status.ObservedGeneration == o.Generation && o.Status.Replicas == *o.Spec.Replicas && o.Status.ReadyReplicas == ready
	case *appsv1.StatefulSet:
		waitsInOrder := serving(func(pod *v1.Pod) bool { return metav1.IsControlledBy(pod, o) }) < o.Status.Replicas
		return o.Status.ObservedGeneration == o.Generation && (o.Status.Replicas >= *o.Spec.Replicas || waitsInOrder)
	case *appsv1.DaemonSet:
		return o.Status.ObservedGeneration == o.Generation && o.Status.CurrentNumberScheduled == o.Status.DesiredNumberScheduled
	case *batchv1.Job:
		return o.Status.Active == *o.Spec.Parallelism
	case *policyv1.PodDisruptionBudget:
		if allowed := meta.FindStatusCondition(o.Status.Conditions, policyv1.DisruptionAllowedCondition); allowed != nil && allowed.Reason == policyv1.SyncFailedReason {
			return true
		}
		selector, _ := metav1.LabelSelectorAsSelector(o.Spec.Selector) // The API server has validated it.
		healthy := serving(func(pod *v1.Pod) bool {
			return pod.Namespace == o.Namespace && selector.Matches(labels.Set(pod.Labels))
		})
		return o.Status.ObservedGeneration == o.Generation && o.Status.CurrentHealthy == healthy
	case *v1.ResourceQuota:
		return equality.Semantic.DeepEqual(o.Spec.Hard, o.Status.Hard)
	case *v1.Node:
		return hasItsTaints(o)
	case *v1.Pod:
		return isDealtWith(o, all)
	default:
		return true
	}
}

// hasItsTaints goes by those that the node lifecycle controller adds and removes.
func hasItsTaints(node *v1.Node) bool {
	has := func(keys ...string) bool {
		return slices.ContainsFunc(node.Spec.Taints, func(taint v1.Taint) bool { return slices.Contains(keys, taint.Key) })
	}
	return has(v1.TaintNodeUnschedulable) == node.Spec.Unschedulable && has(v1.TaintNodeNotReady, v1.TaintNodeUnreachable) == isDown(node)
}

func isDown(node *v1.Node) bool { return model.ReadinessOf(node) == model.NotReady }

func isDealtWith(pod *v1.Pod, all []metav1.Object) bool {
	switch model.StageOf(pod) {
	case model.Unplaced:
		return model.ConditionOf(pod, v1.PodScheduled).Status != ""
	case model.Starting:
		return false
	case model.Terminating:
		return len(pod.Finalizers) > 0 || only(all, func(node *v1.Node) bool { return node.Name == pod.Spec.NodeName && isDown(node) }) != nil
	default:
		return true
	}
}

// empty removes all that a situation has made, and then what a controller has made for an owner that was already gone.
func (s *site) empty() {
	const noPodSecurity = `{"metadata": {"labels": {"pod-security.kubernetes.io/enforce": null}}}`
	_, err := s.Client.CoreV1().Namespaces().Patch(s.t.Context(), metav1.NamespaceDefault, types.MergePatchType, []byte(noPodSecurity), metav1.PatchOptions{})
	lab.Must(s.t, err)
	s.start.Clear()
	s.awaitRest(func(left []metav1.Object) error {
		if len(left) > 0 {
			s.start.Clear()
			return fmt.Errorf("%s are still there", strings.Join(model.Map(left, metav1.Object.GetName), ", "))
		}
		return nil
	})
}

// drains does what kubectl drain does, and reports false if a budget refuses for good. kubectl would try again every 5 seconds, until a timeout.
func (s *site) drains(node string) bool {
	s.Kubectl("", "cordon", node)
	for {
		left, evicted := model.Filter(model.Pointers(s.pods()), isOn(node)), 0
		for _, pod := range left {
			eviction := &policyv1.Eviction{ObjectMeta: metav1.ObjectMeta{Name: pod.Name, Namespace: pod.Namespace}}
			request := s.Client.CoreV1().RESTClient().Post().Namespace(pod.Namespace).Resource("pods").Name(pod.Name).SubResource("eviction")
			if err := request.Body(eviction).MaxRetries(0).Do(s.t.Context()).Error(); !apierrors.IsTooManyRequests(err) {
				lab.Must(s.t, err)
				evicted++
			}
		}
		if evicted == 0 {
			return left == nil
		}
		s.settle()
	}
}
