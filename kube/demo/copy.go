package demo

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/whynode-tui/whynode/kube/demo/memapi"
	"github.com/whynode-tui/whynode/kube/files"
	"github.com/whynode-tui/whynode/kube/timestamps"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/scenario"
)

// mostCopiedPods bounds a copy, since the API server, the controllers and whynode each hold all of it.
const mostCopiedPods = 20000

// savedCluster is a model.Store that only collects.
type savedCluster struct {
	objects map[model.Kind][]model.Object
	access  model.Access
	// revisions are made up, since whynode saves none.
	revisions []model.Object
}

func (s *savedCluster) Put(object model.Object) {
	kind, _ := model.KindOf(object)
	s.objects[kind] = append(s.objects[kind], object.DeepCopyObject().(model.Object)) // Objects from files share parts.
}

func (s *savedCluster) SetAccess(kind model.Kind, access model.ResourceAccess) {
	s.access[kind] = access
}

func (*savedCluster) Delete(model.Object)            {}
func (*savedCluster) SetConnection(model.Connection) {}

func (s *savedCluster) pods() []*v1.Pod { return model.Map(s.objects[model.Pods], model.As[*v1.Pod]) }

// copyOf makes a scenario that starts as the cluster in a snapshot, or in kubectl's output.
func copyOf(path string, read *files.Saved) (*scenario.Scenario, error) {
	saved := &savedCluster{objects: map[model.Kind][]model.Object{}, access: model.Access{}}
	origin := read.Origin()
	read.Feed(context.Background(), saved)
	saved.objects[model.Pods] = model.Filter(saved.objects[model.Pods], func(pod model.Object) bool { return !model.Finished(pod.(*v1.Pod)) })
	if len(saved.objects[model.Nodes]) == 0 {
		return nil, fmt.Errorf("%s has no nodes to copy", path)
	} else if count := len(saved.objects[model.Pods]); count > mostCopiedPods {
		return nil, fmt.Errorf("%s has %s, and the built-in cluster copies up to %s. Try changes on it with whatif --from", path, prose.Count(count, "pod"), prose.Number(mostCopiedPods))
	}
	saved.makePlayable()
	gaps := saved.gaps(origin.Version, read.SchedulerConfig != nil)
	copied := &scenario.Copy{Objects: saved.revisions, At: origin.Latest, Caveat: origin.Caveat, Notes: model.Map(gaps, func(g gap) string { return g.sentence })}
	for kind := range model.Kinds() {
		if isCopied(kind) {
			copied.Objects = append(copied.Objects, saved.objects[kind]...)
		}
	}
	caption := "This is a living copy, and : changes it."
	if len(gaps) > 0 {
		caption += " It cannot play " + prose.Either(model.Map(gaps, func(g gap) string { return g.brief })) + " (see ?)."
	}
	return &scenario.Scenario{Name: filepath.Base(path), Title: "A living copy of a saved cluster", Copy: copied, Setup: scenario.Step{Caption: caption}}, nil
}

// leftOut has the kinds that would mislead with nothing to act on them, and what is missing without them. Leases only go stale.
var leftOut = []struct {
	kinds []model.Kind
	gap
}{
	{[]model.Kind{model.Jobs, model.CronJobs}, gap{"Jobs", "No Job starts or ends."}},
	{[]model.Kind{model.Quotas}, gap{"quotas", "No quota is enforced."}},
	{[]model.Kind{model.MutatingWebhooks, model.ValidatingWebhooks}, gap{"webhooks", "No webhook runs, so new pods get no sidecars."}},
	{[]model.Kind{model.PodAutoscalers}, gap{"HPAs", "No HorizontalPodAutoscaler scales a workload."}},
	{[]model.Kind{model.ClusterAutoscalerStatus}, gap{"cluster-autoscaler", "cluster-autoscaler adds and removes no node."}},
	{[]model.Kind{model.ClusterQueues, model.VolcanoQueues}, gap{"queues", "Neither Kueue nor Volcano admits a pod."}},
	{[]model.Kind{model.Leases, model.ReplicationControllers}, gap{}},
}

func isCopied(kind model.Kind) bool {
	for _, unplayed := range leftOut {
		if slices.Contains(unplayed.kinds, kind) {
			return false
		}
	}
	return kind == model.NodePools || !kind.Custom()
}

// gap is a way in which a copy will not act as the real cluster would, in a word and in full.
type gap struct{ brief, sentence string }

func (s *savedCluster) gaps(release string, hasSchedulerConfig bool) (gaps []gap) {
	add := func(applies bool, brief, format string, args ...any) {
		if applies {
			gaps = append(gaps, gap{brief, fmt.Sprintf(format, args...)})
		}
	}
	has := func(kinds ...model.Kind) bool {
		return slices.ContainsFunc(kinds, func(kind model.Kind) bool { return len(s.objects[kind]) > 0 })
	}
	for _, unplayed := range leftOut {
		add(unplayed.brief != "" && has(unplayed.kinds...), unplayed.brief, "%s", unplayed.sentence)
	}
	owners := s.uids(model.ReplicaSets, model.StatefulSets, model.DaemonSets)
	orphans, ownerKinds, schedulers, failing := 0, sets.New[string](), sets.New[string](), 0
	for _, pod := range s.pods() {
		if owner := metav1.GetControllerOfNoCopy(pod); owner != nil && owner.Kind != "Node" && !owners.Has(owner.UID) {
			orphans++
			ownerKinds.Insert(owner.Kind)
		}
		if pod.Spec.SchedulerName != v1.DefaultSchedulerName {
			schedulers.Insert(pod.Spec.SchedulerName)
		}
		if stage := model.StageOf(pod); stage == model.Starting || stage == model.Unready {
			failing++
		}
	}
	add(orphans > 0, "the owners of "+prose.Count(orphans, "pod"), "Nothing replaces %s, whose owners it lacks or cannot play: %s.", prose.Count(orphans, "pod"), prose.List(sets.List(ownerKinds), 4))
	add(failing > 0, "failing pods", "Every pod on a Ready node runs, though the files have %s that did not.", prose.Number(failing))
	add(len(schedulers) > 0, "other schedulers", "No pod of %s gets a node.", prose.Either(sets.List(schedulers)))
	add(hasSchedulerConfig, "your scheduler's profile", "The scheduler has the default profile.")
	add(has(model.VolumeClaims), "new volumes", "No volume is provisioned, so a pod with a new claim gets no node.")
	add(has(model.DeviceClaimTemplates), "new device claims", "No device claim is made from a template, so a new pod that needs one gets no node.")
	add(has(model.NodePools), "consolidation", "Karpenter adds only instance types that a pool already runs, takes every node class to be ready, and removes no node.")
	unread := model.Map(s.access.Unreadable(), model.Kind.String)
	add(len(unread) > 0, "what could not be read", "It has no %s, since those could not be read.", prose.Either(unread))
	if theirs, err := version.ParseGeneric(release); err == nil {
		written := fmt.Sprintf("%d.%d", theirs.Major(), theirs.Minor())
		add(written != replay.BuiltInRelease, "Kubernetes "+written, "It runs Kubernetes %s, and the cluster ran %s.", replay.BuiltInRelease, written)
	}
	return gaps
}

// restore stores the objects of a copy, as if they had been saved just now.
func (c *Cluster) restore(copied *scenario.Copy) error {
	age := time.Since(copied.At)
	for _, saved := range copied.Objects {
		object := saved.DeepCopyObject().(model.Object) // A restart needs the original.
		if !copied.At.IsZero() {
			timestamps.Move(object, func(then time.Time) time.Time { return then.Add(age) })
		}
		if t := admit.TypeOf(object); t == admit.NodePool {
			c.karpenter.apply(object)
		} else if err := c.api.Restore(t, object); err != nil {
			return fmt.Errorf("%s: %w", reference(object), err)
		}
	}
	return nil
}

// noteDrift says which workloads the controllers have changed as they started, since the copy is then not quite the cluster.
func (c *Cluster) noteDrift(copied *scenario.Copy) {
	was := map[model.PodKey]*v1.Pod{}
	for _, object := range copied.Objects {
		if pod, is := object.(*v1.Pod); is {
			was[model.KeyOf(pod)] = pod
		}
	}
	changed := sets.New[string]()
	for _, pod := range memapi.List[*v1.Pod](c.api, admit.Pod) {
		if before := was[model.KeyOf(pod)]; before == nil || before.UID != pod.UID || before.Spec.NodeName != pod.Spec.NodeName {
			changed.Insert(model.WorkloadOf(pod).String())
		}
		delete(was, model.KeyOf(pod))
	}
	for pod := range maps.Values(was) {
		if pod.DeletionTimestamp == nil {
			changed.Insert(model.WorkloadOf(pod).String())
		}
	}
	notes := slices.Clone(copied.Notes)
	if len(changed) > 0 {
		notes = append(notes, "As the controllers started, they changed the pods of "+prose.List(sets.List(changed), 4)+".")
	}
	c.caveat = copied.Caveat
	if len(notes) > 0 {
		c.notes = "This is a copy on the built-in cluster. " + strings.Join(notes, " ")
	}
}

// Origin implements kube.Source.
func (c *Cluster) Origin() model.Origin {
	origin := c.Source.Origin()
	origin.Caveat, origin.Skipped = c.caveat, c.notes
	return origin
}
