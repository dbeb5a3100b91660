package history_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
	"github.com/whynode-tui/whynode/model/history"
	"github.com/whynode-tui/whynode/model/lookup"
)

// Times are given as minutes and seconds in the hour before noon.
func at(clock string) string { return "'2026-01-01T11:" + clock + "Z'" }

const longAgo = "'2025-12-01T00:00:00Z'"

// event is about KIND/NAME, with a UID after a #. more has further fields.
func event(clock, about, reason, message string, more ...string) string {
	about, uid, _ := strings.Cut(about, "#")
	kind, name, _ := strings.Cut(about, "/")
	return lab.Object("v1", "Event", "name: e, namespace: default", fmt.Sprintf("involvedObject: {kind: %s, name: %s, uid: %q, namespace: default}\nreason: %s\nmessage: %q\nlastTimestamp: %s\n%s",
		kind, name, uid, reason, message, at(clock), strings.Join(more, "\n")))
}

func scheduled(clock, pod, node string) string {
	return event(clock, "Pod/"+pod, "Scheduled", "Successfully assigned default/"+strings.Split(pod, "#")[0]+" to "+node)
}

func stopped(clock, pod, node string) string {
	return event(clock, "Pod/"+pod, "Killing", "Stopping container main", "source: {component: kubelet, host: "+node+"}")
}

func resized(clock, words string) string {
	return event(clock, "Deployment/web", "ScalingReplicaSet", "Scaled "+words)
}

func node(name, metadata, spec, conditions string) string {
	return lab.Object("v1", "Node", "name: "+name+", creationTimestamp: "+longAgo+", "+metadata, "spec: {"+spec+"}\nstatus: {conditions: ["+conditions+"]}")
}

func writer(manager, clock, fields string) string {
	return fmt.Sprintf("managedFields: [{manager: %s, operation: Update, time: %s, fieldsType: FieldsV1, fieldsV1: {%s}}]", manager, at(clock), fields)
}

// pod is of the ReplicaSet web-h. It was placed at the second time, or is Pending if that is empty.
func pod(name, created, placed, node string) string {
	condition := "status: 'False', message: '0/2 nodes are available: 2 Insufficient cpu. preemption: not eligible.', lastTransitionTime: " + at(created)
	if placed != "" {
		condition = "status: 'True', lastTransitionTime: " + at(placed)
	}
	return lab.PodOf("Deployment", "web", name+", creationTimestamp: "+at(created), node, "") + "status: {conditions: [{type: PodScheduled, " + condition + "}]}\n"
}

func replicaSet(name, created string, revision int) string {
	return lab.Object("apps/v1", "ReplicaSet", fmt.Sprintf("name: %s, creationTimestamp: %s, annotations: {deployment.kubernetes.io/revision: '%d'}, "+
		"ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: d, controller: true}]", name, created, revision), "spec: {replicas: 0}")
}

var twoNodes = node("n1", "", "", "") + node("n2", "", "", "")

func noon() time.Time { return lab.Noon }

func read(t *testing.T, e *engine.Engine) *history.History {
	t.Helper()
	h, err := e.History(t.Context(), history.Request{})
	lab.Must(t, err)
	return h
}

// recent leaves out what happened before the hour.
func recent(entries []*history.Entry) []*history.Entry {
	return model.Filter(entries, func(e *history.Entry) bool { return lab.Noon.Sub(e.At) <= time.Hour })
}

func lines(entries []*history.Entry) []string {
	return model.Map(recent(entries), func(e *history.Entry) string {
		line := strings.TrimSpace(fmt.Sprint(e.At.UTC().Format("04:05"), " ", e.Kind, " ", e.Object.Name, " ", e.Words))
		if e.MayBeOlder {
			line = "≤" + line
		}
		return strings.TrimSuffix(line+" by:"+e.By, " by:")
	})
}

var nodeFailure = node("n1", "", "taints: [{key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: "+at("10:05")+"}]", "{type: Ready, status: Unknown, lastTransitionTime: "+at("10:00")+"}") +
	node("n2", "", "", "") + event("10:00", "Node/n1", "NodeNotReady", "") +
	event("15:05", "Pod/web-h-bbbbb", "TaintManagerEviction", "Marking for deletion Pod default/web-h-bbbbb") +
	event("15:05", "Pod/web-h-ccccc", "TaintManagerEviction", "Marking for deletion Pod default/web-h-ccccc") +
	event("15:06", "Pod/web-h-ddddd", "FailedScheduling", "0/2 nodes are available: pod has unbound claims.") +
	event("15:09", "Pod/web-h-ddddd", "FailedScheduling", "0/2 nodes are available: 1 Insufficient cpu. no new claims to deallocate, preemption: no.") +
	pod("web-h-ddddd", "15:05", "26:10", "n2") + pod("web-h-fffff", "15:05", "", "")

func TestWhatTheTracesTell(t *testing.T) {
	for name, c := range map[string]struct {
		given string
		want  []string
	}{
		"a node fails, and its pods had run there for days": {nodeFailure, []string{
			"10:00 node-down n1 has stopped reporting",
			"10:05 tainted n1 node.kubernetes.io/unreachable:NoExecute",
			"15:05 evicted web-h-bbbbb by a NoExecute taint, probably from n1 by the taint node.kubernetes.io/unreachable:NoExecute",
			"15:05 evicted web-h-ccccc by a NoExecute taint, probably from n1 by the taint node.kubernetes.io/unreachable:NoExecute",
			"15:05 pending web-h-fffff finds no node, replacing web-h-bbbbb or web-h-ccccc: 0/2 nodes are available: 2 Insufficient cpu",
			"15:06 pending web-h-ddddd finds no node, replacing web-h-bbbbb or web-h-ccccc: 0/2 nodes are available: pod has unbound claims",
			"26:10 placed web-h-ddddd on n2 after waiting 11 minutes, replacing web-h-bbbbb or web-h-ccccc by:default-scheduler",
		}},
		"two nodes fail, and nothing says which the pod was on": {
			twoNodes + event("10:00", "Node/n1", "NodeNotReady", "") + event("10:00", "Node/n2", "NodeNotReady", "") + event("15:00", "Pod/p", "TaintManagerEviction", "Marking for deletion Pod default/p"),
			[]string{"10:00 node-down n1", "10:00 node-down n2", "15:00 evicted p by a NoExecute taint"}},
		"a taint that the node has had for weeks is not blamed": {
			node("n1", "", "taints: [{key: old, effect: NoExecute, timeAdded: "+longAgo+"}]", "") + stopped("15:00", "p", "n1") + event("15:00", "Pod/p", "TaintManagerEviction", "Marking for deletion Pod default/p"),
			[]string{"15:00 evicted p from n1 by a NoExecute taint"}},
		"an eviction that was cancelled, one that failed, and a failed probe": {
			twoNodes + pod("web-h-bbbbb", "00:00", "00:00", "n1") + event("15:00", "Pod/web-h-bbbbb", "ScaleDown", "deleting pod for node scale down") +
				event("16:00", "Pod/q", "TaintManagerEviction", "Cancelling deletion of Pod default/q") + event("17:00", "Pod/r", "Killing", "Container main failed liveness probe, will be restarted"),
			[]string{"00:00 placed web-h-bbbbb on n1 by:default-scheduler"}},
		"a preemptor is named by its UID, by reference, by name or not at all": {
			twoNodes + scheduled("10:30", "big#u1", "n1") + event("10:00", "Pod/a", "Preempted", "Preempted by pod u1 on node n1") +
				event("11:00", "Pod/b", "Preempted", "Preempted by pod u2 on node n1", "related: {kind: Pod, namespace: batch, name: etl, uid: u2}") +
				event("12:00", "Pod/c", "Preempted", "Preempted by batch/old on node n2") + event("13:00", "Pod/d", "Preempted", "Preempted by a pod on node n2") +
				event("14:00", "Pod/e", "Preempted", "Preempted by pod u1 on node n1 (in kube-scheduler memory)."),
			[]string{"10:00 preempted a from n1 for default/big by:default/pod/big", "10:30 placed big on n1", "11:00 preempted b from n1 for batch/etl by:batch/pod/etl",
				"12:00 preempted c from n2 for batch/old by:batch/pod/old", "13:00 preempted d from n2 for a pod of higher priority"}},
		"a drain that the kubelet reports late, and a deletion after it": {
			twoNodes + stopped("10:00", "a", "n1") + event("10:08", "Node/n1", "NodeNotSchedulable", "") + event("20:00", "Node/n1", "NodeSchedulable", "") + stopped("30:00", "b", "n1"),
			[]string{"10:00 evicted a from n1, probably in a drain", "10:08 cordoned n1", "20:00 uncordoned n1", "30:00 deleted b from n1"}},
		"a pod has gone without a word, and its ReplicaSet has made another": {
			twoNodes + scheduled("10:00", "web-h-bbbbb", "n1") + pod("web-h-ccccc", "20:00", "20:00", "n2"),
			[]string{"10:00 placed web-h-bbbbb on n1", "20:00 deleted web-h-bbbbb from n1, probably just before its replacement was made", "20:00 placed web-h-ccccc on n2, replacing web-h-bbbbb by:default-scheduler"}},
		"autoscalers remove nodes": {
			twoNodes + event("10:00", "Node/x", "ScaleDown", "marked the node as toBeDeleted/unschedulable", "source: {component: cluster-autoscaler}") +
				event("10:01", "Pod/a", "ScaleDown", "deleting pod for node scale down", "source: {component: cluster-autoscaler}") + stopped("10:01", "a", "x") + event("11:00", "Node/x", "RemovingNode", "") +
				event("20:00", "Node/k", "DisruptionTerminating", "Disrupting Node: Underutilized", "source: {component: karpenter}") +
				event("20:01", "Pod/b", "Evicted", "Evicted pod: Underutilized", "source: {component: karpenter}") + event("30:00", "Node/n1", "RegisteredNode", ""),
			[]string{"10:00 retiring x is chosen for a scale-down by:cluster-autoscaler", "10:01 evicted a from x as cluster-autoscaler removed the node by:cluster-autoscaler", "11:00 removed x",
				"20:00 retiring k is chosen for removal (Underutilized) by:karpenter", "20:01 evicted b as karpenter removed the node (Underutilized) by:karpenter"}},
		"a kubelet evicts": {
			twoNodes + event("09:58", "Node/n1", "NodeHasDiskPressure", "") + event("10:00", "Pod/a", "Evicted", "The node was low on resource: ephemeral-storage. ", "source: {component: kubelet, host: n1}"),
			[]string{"09:58 pressure n1 is short of disk", "10:00 evicted a from n1 by its kubelet (The node was low on resource: ephemeral-storage) by:kubelet"}},
		"a StatefulSet's pods have one name": {
			twoNodes + scheduled("05:00", "db-0#first", "n1") + event("10:00", "Pod/db-0", "TaintManagerEviction", "Marking for deletion Pod default/db-0") +
				lab.PodOf("StatefulSet", "db", "db-0, uid: second, creationTimestamp: "+at("10:00"), "n2", "") + "status: {conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: " + at("10:01") + "}]}\n",
			[]string{"05:00 placed db-0 on n1", "10:00 evicted db-0 from n1 by a NoExecute taint", "10:01 placed db-0 on n2, replacing its namesake by:default-scheduler"}},
		"a rollout, a rollback and a scale-down, in the words of older releases": {
			twoNodes + replicaSet("web-a", longAgo, 3) + replicaSet("web-b", at("10:00"), 2) +
				resized("10:00", "up replica set web-b to 1") + resized("10:10", "down replica set web-a to 1 from 2") + resized("10:10", "up replica set web-b to 2 from 1") + resized("10:20", "down replica set web-a to 0 from 1") +
				resized("20:00", "up replica set web-a to 2 from 0") + resized("20:10", "down replica set web-b to 0 from 2") + stopped("20:10", "web-b-ccccc", "n1") +
				resized("30:00", "down replica set web-a to 1 from 2") + event("30:00", "ReplicaSet/web-a", "SuccessfulDelete", "(combined from similar events): Deleted pod: web-a-ddddd"),
			[]string{"10:00 template-changed web moves to revision 2", "20:00 template-changed web moves to revision 3", "20:10 deleted web-b-ccccc from n1, probably in a rollout by:default/deploy/web",
				"30:00 scaled web from 2 to 1 replica", "30:00 deleted web-a-ddddd in a scale-down by:default/deploy/web"}},
		"a pod that is made after a rollout has ended is no part of it": {
			twoNodes + replicaSet("web-a", longAgo, 1) + replicaSet("web-h", at("10:00"), 2) + resized("10:00", "up replica set web-h from 0 to 1") + resized("10:05", "down replica set web-a from 2 to 0") +
				event("10:05", "ReplicaSet/web-a", "SuccessfulDelete", "Deleted pod: web-a-bbbbb") + event("10:06", "ReplicaSet/web-a", "SuccessfulDelete", "Deleted pod: web-a-ccccc") +
				scheduled("10:00", "web-h-ddddd", "n1") + pod("web-h-fffff", "11:30", "11:30", "n2"),
			[]string{"10:00 template-changed web moves to revision 2", "10:00 placed web-h-ddddd on n1, replacing web-a-bbbbb",
				"10:05 deleted web-a-bbbbb in a rollout by:default/deploy/web", "10:06 deleted web-a-ccccc in a rollout by:default/deploy/web",
				"11:30 deleted web-h-ddddd from n1, probably just before its replacement was made", "11:30 placed web-h-fffff on n2, replacing web-h-ddddd by:default-scheduler"}},
		"an autoscaler scales": {
			twoNodes + lab.Object("autoscaling/v2", "HorizontalPodAutoscaler", "name: h", "spec: {scaleTargetRef: {kind: Deployment, name: web}, maxReplicas: 9}") +
				event("10:00", "HorizontalPodAutoscaler/h", "SuccessfulRescale", "New size: 2; reason: All metrics below target") + resized("10:00", "down replica set web-a from 5 to 2"),
			[]string{"10:00 scaled web from 5 to 2 replicas (All metrics below target) by:default/hpa/h"}},
		"field managers date what has no time of its own": {
			node("n1", "labels: {disk: hdd}, "+writer("kubectl-label", "10:00", "'f:metadata': {'f:labels': {'f:disk': {}}}"), "", "") +
				node("n2", writer("kubectl-taint", "20:00", "'f:spec': {'f:taints': {}}"), "taints: [{key: k, effect: NoSchedule}]", "") +
				node("n3", "labels: {os: linux}, "+writer("kubelet", "25:00", "'f:metadata': {'f:labels': {'f:os': {}}}"), "", "") +
				lab.Object("v1", "ResourceQuota", "name: q, creationTimestamp: "+longAgo+", "+writer("argocd", "30:00", "'f:spec': {'f:hard': {}}"), "spec: {hard: {pods: 2}}"),
			[]string{"≤10:00 labelled n1 gets disk=hdd by:kubectl-label", "≤20:00 tainted n2 k:NoSchedule by:kubectl-taint", "≤30:00 quota-changed q is set to pods=2 by:argocd"}},
		"a node that has gone down twice": {
			twoNodes + event("30:00", "Node/n1", "NodeNotReady", "", "firstTimestamp: "+at("10:00"), "count: 2") + event("11:00", "Node/n1", "NodeReady", ""),
			[]string{"10:00 node-down n1", "11:00 node-up n1", "30:00 node-down n1"}},
		"a refusal is told once": {
			twoNodes + replicaSet("web-a", longAgo, 1) + event("10:00", "ReplicaSet/web-a", "FailedCreate", "Error creating: exceeded quota: q") + event("12:00", "ReplicaSet/web-a", "FailedCreate", "Error creating: exceeded quota: q"),
			[]string{"10:00 refused web cannot create pods: exceeded quota: q"}},
	} {
		if diff := cmp.Diff(c.want, lines(read(t, lab.LoadLive(t, c.given, noon)).Entries)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestAnIncidentIsOneSentence(t *testing.T) {
	h := read(t, lab.LoadLive(t, nodeFailure+event("40:00", "Node/n1", "NodeReady", "")+pod("web-h-ggggg", "50:00", "50:00", "n1")+pod("web-h-hhhhh", "51:00", "51:00", "n1"), noon))
	want := []string{
		"n1 went down; 2 pods were evicted (probably by the taint node.kubernetes.io/unreachable:NoExecute): default/web ×2; " +
			"1 replacement waited 11 minutes; 1 replacement is still Pending; n1 was ready again after 30 minutes",
		"2 pods of default/deploy/web were placed",
	}
	if diff := cmp.Diff(want, model.Map(h.Fold(recent(h.Entries)), func(i *history.Incident) string { return i.Sentence })); diff != "" {
		t.Error(diff)
	}
}

func TestAHistoryIsNarrowedWithItsCausesAndEffects(t *testing.T) {
	h := read(t, lab.LoadLive(t, nodeFailure+scheduled("50:00", "other", "n2")+event("55:00", "Node/gone", "RemovingNode", ""), noon))
	for target, want := range map[string]string{
		"web-h-ccccc":         "node-down tainted evicted pending",
		"default/web-h-ddddd": "node-down tainted evicted pending placed",
		"deployments/web":     "node-down tainted evicted evicted pending pending placed",
		"default/pod/other":   "placed",
		"node/n1":             "node-down tainted evicted evicted pending pending placed",
		"no/gone":             "removed",
		"node/n3":             `there is no node "n3"`,
		"deploy/other":        `nothing is known of "deploy/other"`,
		"a/b/c/d":             "nothing is known",
	} {
		object, err := h.Find(target, lookup.Scope{Namespace: "default"})
		got := strings.Join(model.Map(recent(h.About(object)), func(e *history.Entry) string { return string(e.Kind) }), " ")
		if err != nil && !strings.HasPrefix(err.Error(), want) || err == nil && got != want {
			t.Errorf("%s: %s (%v), want %s", target, got, err, want)
		}
	}
}

func TestWhatWasWatchedIsToldOnce(t *testing.T) {
	e := lab.LoadLive(t, twoNodes+lab.Pod("p, uid: u", "nodeName: n1")+
		event("59:59", "Node/n1", "NodeNotSchedulable", "")+stopped("59:59", "p#u", "n1"), noon)
	cluster := lab.View(t, e)
	cordoned, evicted := cluster.Node("n1").DeepCopy(), cluster.Node("n1").Pods[0].DeepCopy()
	cordoned.Spec.Unschedulable = true
	cordoned.Spec.Taints = []v1.Taint{{Key: v1.TaintNodeUnschedulable, Effect: v1.TaintEffectNoSchedule, TimeAdded: new(metav1.NewTime(lab.Noon))}}
	evicted.DeletionTimestamp = new(metav1.NewTime(lab.Noon.Add(30 * time.Second)))
	evicted.Status.Conditions = []v1.PodCondition{{Type: v1.DisruptionTarget, Status: v1.ConditionTrue, Reason: string(model.ByEvictionAPI)}}
	e.Put(cordoned)
	e.Put(evicted)
	entries := recent(read(t, e).Entries)
	if h := (&history.History{Entries: entries}); !strings.Contains(h.Limit(), "what whynode has watched") {
		t.Error(h.Limit())
	}
	want := []string{"00:00 cordoned n1 takes no new pods; only a drain would evict the others", "00:00 evicted p from n1 in a drain"}
	if diff := cmp.Diff(want, lines(entries)); diff != "" || slices.ContainsFunc(entries, func(e *history.Entry) bool { return e.Source != history.Watched }) {
		t.Errorf("%s\n%+v", diff, entries)
	}
}

func TestAPodsStory(t *testing.T) {
	h := read(t, lab.LoadLive(t, nodeFailure+scheduled("01:00", "bare", "n1")+stopped("30:00", "plain", "n2"), noon))
	const eviction = "was evicted at 11:15:05 by a NoExecute taint, probably from n1 by the taint node.kubernetes.io/unreachable:NoExecute. n1 went down at 11:10:00."
	for name, want := range map[string]string{
		"web-h-bbbbb": "It " + eviction + " Its ReplicaSet lost 2 pods in that second. In their place, web-h-fffff is Pending and web-h-ddddd is on n2.",
		"web-h-ddddd": "It waited 11 minutes for a node. Meanwhile its scheduler said: 0/2 nodes are available: 1 Insufficient cpu. " +
			"web-h-ddddd took the place of web-h-bbbbb or web-h-ccccc, which " + eviction,
		"bare":  "It is gone, and nothing says why: a pod that succeeds, is deleted or is drained need leave no Event. It was placed on n1 at 11:01:00. n1 went down at 11:10:00.",
		"plain": "It was deleted at 11:30:00 from n2; only the API server's audit log can say by whom. whynode knows of no controller that would replace it.",
	} {
		if got := h.PastOfLast(model.PodKey{Namespace: "default", Name: name}).Story; got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
}

func TestPodsThatLeftInOneSecondAreNotPairedWithTheirReplacements(t *testing.T) {
	for name, c := range map[string]struct {
		deletedAt, ofNew, ofOld string
		isPaired                bool
	}{
		"in one second":  {"10:00", "web-h-ddddd took the place of web-h-bbbbb or web-h-ccccc, which left at 11:10:00.", "In their place, web-h-fffff is Pending and web-h-ddddd is on n1.", false},
		"a minute apart": {"11:00", "web-h-ddddd took the place of web-h-bbbbb, which was preempted", "web-h-ddddd took its place, and is on n1.", true},
	} {
		h := read(t, lab.LoadLive(t, twoNodes+event("10:00", "Pod/web-h-bbbbb", "Preempted", "Preempted by a pod on node n2")+stopped(c.deletedAt, "web-h-ccccc", "n1")+
			pod("web-h-ddddd", "10:00", "10:00", "n1")+pod("web-h-fffff", c.deletedAt, "", ""), noon))
		made := h.PastOfLast(model.PodKey{Namespace: "default", Name: "web-h-ddddd"})
		if !strings.Contains(made.Story, c.ofNew) || (made.Replaces != nil) != c.isPaired {
			t.Errorf("%s: %+v", name, made)
		}
		gone := h.PastOfLast(model.PodKey{Namespace: "default", Name: "web-h-bbbbb"})
		if !strings.Contains(gone.Story, c.ofOld) || gone.IsOneOfSeveral == c.isPaired {
			t.Errorf("%s: %+v", name, gone)
		}
	}
}
