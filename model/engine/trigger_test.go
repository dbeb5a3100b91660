package engine_test

import (
	"fmt"
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/kube/files"
	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
)

// story changes a watched cluster. Each change takes a minute, and has harmless ones after it.
type story struct {
	*engine.Engine
	t     *testing.T
	clock *seconds
}

// objectsOnly is a model.Store that hands on the objects of a manifest.
type objectsOnly struct {
	model.Store
	take func(model.Object)
}

func (s objectsOnly) Put(object model.Object)                  { s.take(object) }
func (objectsOnly) SetAccess(model.Kind, model.ResourceAccess) {}

func (s story) change(yaml string, take func(model.Object)) {
	saved, err := files.ReadFiles([]string{"-"}, strings.NewReader(yaml+lab.Node("unused", "", "")))
	lab.Must(s.t, err)
	s.clock.Add(60)
	saved.Feed(s.t.Context(), objectsOnly{s, func(object model.Object) {
		if object.GetName() != "unused" {
			object.SetUID(types.UID(object.GetName()))
			object.SetCreationTimestamp(metav1.NewTime(s.clock.now()))
			take(object)
		}
	}})
	for range 300 {
		s.Put(&v1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "busy"}})
	}
}

func (s story) put(yaml string)    { s.change(yaml, s.Put) }
func (s story) delete(yaml string) { s.change(yaml, s.Delete) }

func TestTheTriggerIsTheLastChangeBeforeWhichThePodFitted(t *testing.T) {
	const taint = "taints: [{key: k, effect: NoSchedule}]"
	big := lab.Requesting("cpu: 3")
	replica := func(name, node string) string { return lab.PodOf("Deployment", "web", name, node, big) }
	plain, tainted, cordoned := lab.Node("n1", "disk: ssd", ""), lab.Node("n1", "disk: ssd", taint), lab.Node("n1", "disk: ssd", "unschedulable: true")
	for name, c := range map[string]struct {
		given   string
		happens func(story)
		// want has the minute.
		want string
	}{
		"a taint before the pod was made": {plain, func(s story) {
			s.put(tainted)
			s.put(lab.Pod("p", ""))
		}, "1 tainted node/n1: it got the taint k:NoSchedule"},
		"the last of two nodes": {plain + lab.Node("n2", "", ""), func(s story) {
			s.put(tainted)
			s.delete(lab.Node("n2", "", ""))
			s.put(lab.Pod("p", ""))
		}, "2 deleted node/n2: it was deleted"},
		"a taint that came off again for a moment": {plain, func(s story) {
			s.put(tainted)
			s.clock.Add(60)
			s.Put(&v1.Node{ObjectMeta: metav1.ObjectMeta{Name: "n1"}, Status: lab.View(t, s.Engine).Node("n1").Status})
			s.put(cordoned)
			s.put(lab.Pod("p", ""))
		}, "3 cordoned node/n1: it was cordoned"},
		"a label that went": {plain, func(s story) {
			s.put(lab.Node("n1", "", ""))
			s.put(lab.Pod("p", "nodeSelector: {disk: ssd}"))
		}, "1 labelled node/n1: it lost the label disk=ssd"},
		"another pod in the last room": {plain, func(s story) {
			s.put(lab.Pod("rival", big+", nodeName: n1"))
			s.put(lab.Pod("p", big))
		}, "1 placed default/pod/rival: it was placed on n1"},
		"a pod that preempts": {plain + lab.Pod("rival", big+", priority: 9"), func(s story) {
			s.put(lab.Pod("rival", big+", priority: 9") + "status: {nominatedNodeName: n1}\n")
			s.put(lab.Pod("p", big))
		}, "1 nominated default/pod/rival: it was promised the room on n1"},
		"a dead node, and not the replica that took the last room": {
			lab.Node("n1", "", "") + lab.Node("n2", "", "") + lab.Node("n3", "", "") + replica("old-1, uid: old-1", "n1") + replica("old-2, uid: old-2", "n2"), func(s story) {
				s.put(lab.Node("n1", "", "taints: [{key: node.kubernetes.io/unreachable, effect: NoSchedule}]"))
				s.put(lab.Node("n2", "", "taints: [{key: node.kubernetes.io/unreachable, effect: NoSchedule}]"))
				s.delete(replica("old-1", "n1") + replica("old-2", "n2"))
				s.put(replica("lucky", "n3"))
				s.put(replica("p", ""))
			}, "2 node-down node/n2: it stopped being ready"},
		"a claim that is younger than the change": {plain, func(s story) {
			s.put(tainted)
			s.put(lab.Object("v1", "PersistentVolume", "name: disk", "") +
				lab.Object("v1", "PersistentVolumeClaim", "name: data, annotations: {pv.kubernetes.io/bind-completed: 'yes'}", "spec: {volumeName: disk}"))
			s.put(lab.Pod("p", "volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]"))
		}, "1 tainted node/n1: it got the taint k:NoSchedule"},
		"a pod that has never fitted": {plain, func(s story) {
			s.put(tainted)
			s.put(lab.Pod("p", lab.Requesting("cpu: 9")))
		}, "none"},
		"a change in a gap": {plain, func(s story) {
			s.SetConnection(model.Connection{LostAt: s.clock.now()})
			s.put(tainted)
			s.SetConnection(model.Connection{})
			s.put(lab.Pod("p", ""))
		}, "none"},
		"a change that found the pod Pending": {cordoned, func(s story) {
			s.put(lab.Pod("p", ""))
			s.put(lab.Node("n1", "", "unschedulable: true, "+taint))
		}, "none"},
	} {
		t.Run(name, func(t *testing.T) {
			s := story{t: t, clock: &seconds{}}
			s.Engine = lab.LoadLive(t, c.given, s.clock.now)
			c.happens(s)
			s.put("")
			describe := func(trigger *model.Trigger) string {
				if trigger == nil || !trigger.Proven {
					return "none"
				}
				return fmt.Sprintf("%.0f %s %s: %s", trigger.Time.Sub(lab.Noon).Minutes(), trigger.What, trigger.Object, trigger.Detail)
			}
			before := lab.Explain(t, s.Engine, "p")
			got, after := describe(s.ProveTrigger(t.Context(), before, model.Current)), lab.Explain(t, s.Engine, "p")
			if before.Outcome != model.Unschedulable || got != c.want || describe(after.Trigger) != c.want || after.Story() != before.Story() {
				t.Errorf("got %q, want %q. Afterwards the trigger is %q, and the story: %s", got, c.want, describe(after.Trigger), after.Story())
			}
		})
	}
}
