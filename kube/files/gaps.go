package files

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
)

// gaps gathers the signs that some files are not one whole cluster at one moment.
type gaps struct {
	// read counts the objects and lists so far, and lists those of each type, such as PodList.
	read  int
	lists map[string]int
	// continued counts the lists of each type that are not the last page.
	continued map[string]int
	// repeated counts the nodes and pods that come in two versions.
	repeated int
	// running counts each namespace's pods that have a node, and readyByController those that its controllers say are ready.
	running, readyByController map[string]int
	// readyByDeployment is the same by Deployments, for files without their ReplicaSets.
	readyByDeployment map[string]int
	// nodes are those in the files, and hosts those that a ready pod is on.
	nodes, hosts sets.Set[string]
	// hasKubelet means that some node is a real one, which has system pods.
	hasKubelet bool
	// isFromServer means that some node has a resourceVersion, which one written by hand lacks. hasServerError means that kubectl printed one.
	isFromServer, hasServerError bool
}

func newGaps() gaps {
	return gaps{
		lists: map[string]int{}, continued: map[string]int{}, running: map[string]int{}, readyByController: map[string]int{}, readyByDeployment: map[string]int{},
		nodes: sets.New[string](), hosts: sets.New[string](),
	}
}

func (g *gaps) noteList(kind string, document []byte) {
	var list struct {
		Metadata metav1.ListMeta `json:"metadata"`
	}
	if _, isRead := model.KindNamed(strings.TrimSuffix(kind, "List")); isRead && json.Unmarshal(document, &list) == nil && list.Metadata.Continue != "" {
		g.continued[kind]++
	}
	g.lists[kind]++
	g.read++
}

func (g *gaps) noteObject(object model.Object) {
	g.read++
	switch object := object.(type) {
	case *v1.Node:
		g.nodes.Insert(object.Name)
		g.isFromServer = g.isFromServer || object.ResourceVersion != ""
		g.hasKubelet = g.hasKubelet || object.Status.NodeInfo.ContainerRuntimeVersion != ""
	case *v1.Pod:
		g.running[object.Namespace] += min(1, len(object.Spec.NodeName))
		if model.ConditionOf(object, v1.PodReady).Status == v1.ConditionTrue && object.DeletionTimestamp == nil && object.Spec.NodeName != "" {
			g.hosts.Insert(object.Spec.NodeName)
		}
	case *appsv1.Deployment:
		g.readyByDeployment[object.Namespace] += int(object.Status.ReadyReplicas)
	case *appsv1.ReplicaSet:
		g.readyByController[object.Namespace] += int(object.Status.ReadyReplicas)
	case *appsv1.StatefulSet:
		g.readyByController[object.Namespace] += int(object.Status.ReadyReplicas)
	case *appsv1.DaemonSet:
		g.readyByController[object.Namespace] += int(object.Status.NumberReady)
	}
}

// noteRepeat takes an object that was read before. It reports whether to keep the later one, as it does unless that is known to be older.
func (g *gaps) noteRepeat(earlier, later model.Object) bool {
	g.read++
	differs := earlier.GetResourceVersion() != later.GetResourceVersion() || earlier.GetUID() != later.GetUID()
	switch later := later.(type) {
	case *v1.Node:
		if differs || !heartbeatOf(later).Equal(heartbeatOf(earlier.(*v1.Node))) {
			g.repeated++
		}
	case *v1.Pod:
		if differs {
			g.repeated++
		}
	}
	order, err := resourceversion.CompareResourceVersion(later.GetResourceVersion(), earlier.GetResourceVersion())
	return err != nil || order >= 0
}

func heartbeatOf(node *v1.Node) (latest time.Time) {
	for _, condition := range node.Status.Conditions {
		if condition.LastHeartbeatTime.After(latest) {
			latest = condition.LastHeartbeatTime.Time
		}
	}
	return latest
}

// caveat has a sentence on each kind of gap. It is empty if there is no sign of one.
func (g *gaps) caveat() (caveat string, lacksOnlyPods bool) {
	var aboutPods, others []string
	if missing := g.missingPods(); missing != "" {
		aboutPods = append(aboutPods, missing+", so other pods may take room that the replay counts as free.")
	}
	for _, kind := range slices.Sorted(maps.Keys(g.continued)) {
		if g.continued[kind] == g.lists[kind] {
			others = append(others, fmt.Sprintf("The %s is only part of a list: its last page is missing.", kind))
		}
	}
	if unknown := g.hosts.Difference(g.nodes); len(unknown) > 0 {
		others = append(others, fmt.Sprintf("Ready pods are on %s that the files lack, such as %s.", prose.Count(len(unknown), "node"), sets.List(unknown)[0]))
	}
	if g.repeated > 0 {
		others = append(others, fmt.Sprintf("The files are of different moments, with two versions of %s. Pods that had gone by the later one still count.", prose.Count(g.repeated, "object")))
	}
	if g.hasServerError {
		others = append(others, "The files hold an error from the server, so kubectl did not get all that it asked for.")
	}
	return strings.Join(slices.Concat(aboutPods, others), " "), others == nil
}

// isLeftOut reports whether a kind of which the files hold nothing was plainly not asked for. kubectl prints nothing for a kind
// without objects, but every cluster has namespaces, Services and PriorityClasses: a command that lacks those named only a few kinds.
func (g *gaps) isLeftOut(kind model.Kind, isSaved func(model.Kind) bool) bool {
	if kind == model.DisruptionBudgets { // Whoever thinks of namespaces and Services thinks of these too.
		return (g.isFromServer || g.hasKubelet) && (!isSaved(model.Namespaces) || !isSaved(model.Services))
	}
	return g.isFromServer && (!isSaved(model.Namespaces) || !isSaved(model.PriorityClasses))
}

// missingPods is the clearest sign that pods are missing, as the start of a sentence.
func (g *gaps) missingPods() string {
	// kubectl cluster-info dump has these lists for each namespace that it covers, with the pods last. Every cluster has at least four.
	dumped := g.lists["ReplicationControllerList"]
	switch {
	case dumped > 0 && g.lists["EventList"] >= dumped && g.lists["EventList"] > g.lists["PodList"] && g.lists["EventList"] <= dumped+1:
		return "The dump is cut off before the pods of its last namespace"
	case dumped > 0 && dumped < 4 && dumped == g.lists["EventList"]:
		return "The dump covers only " + prose.Count(dumped, "namespace") + " (kubectl cluster-info dump -A covers all)"
	}
	// A controller's status can be a moment behind, so a few missing pods mean nothing.
	lacking := model.Filter(sets.List(sets.KeySet(g.readyByController).Union(sets.KeySet(g.readyByDeployment))), func(namespace string) bool {
		return 2*g.running[namespace] < max(g.readyByController[namespace], g.readyByDeployment[namespace])
	})
	_, hasSystemPods := g.running[metav1.NamespaceSystem]
	switch {
	case len(g.running) == 0 && g.lists["PodList"] == 0 && g.hasKubelet:
		return "The files hold no pods"
	case lacking != nil:
		return "The files lack pods that their own workloads have in " + prose.List(lacking, 3)
	case g.hasKubelet && len(g.running) == 1 && !hasSystemPods:
		return "The files hold only the pods of the namespace " + slices.Collect(maps.Keys(g.running))[0]
	default:
		return ""
	}
}
