package queue_test

import (
	"cmp"
	"fmt"
	"testing"
	"time"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
)

// volcanoGroup is a PodGroup. By default it is named other, has one member, and has been Inqueue in the Queue q for three hours.
type volcanoGroup struct {
	name, queue, needs, phase, owners string
	members                           int
	age                               time.Duration
}

func (g volcanoGroup) add(c *table.Cluster) {
	c.Custom(fmt.Sprintf(`{apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: %s, ownerReferences: [%s]},
		spec: {queue: %s, minMember: %d, minResources: {%s}}, status: {phase: %s}}`,
		cmp.Or(g.name, "other"), g.owners, cmp.Or(g.queue, "q"), cmp.Or(g.members, 1), g.needs, cmp.Or(g.phase, "Inqueue"))).
		SetCreationTimestamp(table.Ago(cmp.Or(g.age, 3*time.Hour)))
}

func volcanoQueue(capability, status string) change {
	return func(c *table.Cluster) {
		c.Custom(fmt.Sprintf("{apiVersion: scheduling.volcano.sh/v1beta1, kind: Queue, metadata: {name: q}, spec: {capability: {%s}}, status: {%s}}", capability, status))
	}
}

// allocated is the Queue q, of whose 10 cpu and 10Gi running pods have some.
func allocated(amounts string) change {
	return volcanoQueue("cpu: 10, memory: 10Gi", "allocated: {"+amounts+"}")
}

func needing(amounts string) change {
	return volcanoGroup{name: "g", needs: amounts, phase: "Pending"}.add
}

// inVolcano has the pod wait in the PodGroup g, which needs 6 cpu of an empty queue.
func inVolcano(changes ...change) change {
	join := func(c *table.Cluster) {
		c.Pod.Annotate("scheduling.k8s.io/group-name=g").Spec.SchedulerName = "volcano"
		c.Event("volcano", "FailedScheduling", "pod group is not ready")
	}
	return all(join, needing("cpu: 6"), allocated(""), all(changes...))
}

func TestVolcanoQueues(t *testing.T) {
	table.Run(t, table.Row{
		Name:     "groups that cannot be seen have the rest",
		Given:    inVolcano(allocated("cpu: 5")),
		Code:     "waits-in-queue",
		Advice:   model.Wait,
		Says:     "Queue q has too little cpu left",
		NearMiss: allocated("cpu: 4"),
	}, table.Row{
		Name:     "a running group has more than its minimum",
		Given:    inVolcano(allocated("cpu: 5"), volcanoGroup{needs: "cpu: 1", phase: "Running"}.add),
		Code:     "waits-in-queue",
		Advice:   model.Wait,
		Says:     "1 PodGroup (default/other) holds 5 of its 10 cpu",
		NearMiss: allocated("cpu: 4"),
	}, table.Row{
		Name:      "it needs more than the capability",
		Given:     inVolcano(needing("cpu: 6, memory: 11Gi"), allocated("cpu: 5")),
		Code:      "queue-too-small",
		Says:      "more memory than Queue q has, even when empty",
		FirstStep: "describe queues",
		NearMiss:  needing("cpu: 6, memory: 10Gi"),
	}, table.Row{
		Name:      "the queue is closed",
		Given:     inVolcano(volcanoQueue("", "state: Closed")),
		Code:      "queue-inactive",
		Says:      "state is Closed",
		FirstStep: "describe queues",
		NearMiss:  volcanoQueue("", "state: Open"),
	}, table.Row{
		Name:      "the group names a queue that does not exist",
		Given:     inVolcano(volcanoGroup{name: "g", queue: "nightly", phase: "Pending"}.add),
		Code:      "queue-missing",
		Says:      "Queue nightly does not exist",
		FirstStep: "get queues",
		NearMiss:  needing("cpu: 6"),
	}, table.Row{
		Name:      "the group has been let in, and lacks a pod",
		Given:     inVolcano(volcanoGroup{name: "g", members: 2}.add),
		Code:      "gang-incomplete",
		Says:      "only with 2 pods together, and has only 1",
		FirstStep: "get events",
		NearMiss:  func(c *table.Cluster) { c.OtherPod("q").Annotate("scheduling.k8s.io/group-name=g") },
	})
}

func TestVolcanoBlamesLeftoversOnlyWhereDeletingThemMatters(t *testing.T) {
	table.Run(t, table.Row{
		Name:      "groups of earlier days reserve the queue",
		Given:     inVolcano(volcanoGroup{name: "monday", needs: "cpu: 3"}.add, volcanoGroup{name: "tuesday", needs: "cpu: 3"}.add),
		Code:      "queue-held-by-leftovers",
		Says:      "2 leftover PodGroups (default/monday and default/tuesday) reserve 6 of its 10 cpu",
		Never:     []string{"schedulerName", "delete queue", "--all"},
		FirstStep: "delete podgroups.scheduling.volcano.sh monday tuesday",
		NearMiss:  volcanoGroup{name: "tuesday", needs: "cpu: 3", age: time.Minute}.add,
	}, table.Row{
		Name:      "a leftover has an owner",
		Given:     inVolcano(volcanoGroup{needs: "cpu: 6", owners: "{apiVersion: v1, kind: X, name: x, uid: x}"}.add),
		Code:      "queue-held-by-leftovers",
		Says:      "leftover",
		Never:     []string{"delete"},
		FirstStep: "describe podgroups",
		NearMiss:  volcanoQueue("cpu: 12", ""),
	}, table.Row{
		Name:     "a new group has yet to get its pods",
		Given:    inVolcano(volcanoGroup{needs: "cpu: 6", age: time.Minute}.add),
		Code:     "waits-in-queue",
		Advice:   model.Wait,
		Says:     "1 PodGroup (default/other) holds 6",
		NearMiss: volcanoQueue("cpu: 12", ""),
	}, table.Row{
		Name:     "it would fit now without the leftover",
		Given:    inVolcano(allocated("cpu: 4"), volcanoGroup{needs: "cpu: 1"}.add),
		Code:     "queue-held-by-leftovers",
		Says:     "leftover",
		NearMiss: allocated("cpu: 3"),
	}, table.Row{
		Name:     "it can never fit beside the leftover",
		Given:    inVolcano(allocated("cpu: 5"), volcanoGroup{needs: "cpu: 5"}.add),
		Code:     "queue-held-by-leftovers",
		Says:     "leftover",
		NearMiss: volcanoGroup{needs: "cpu: 4"}.add,
	}, table.Row{
		Name:     "it has to wait with or without the leftover",
		Given:    inVolcano(allocated("cpu: 9"), volcanoGroup{needs: "cpu: 1"}.add),
		Code:     "waits-in-queue",
		Advice:   model.Wait,
		Says:     "too little cpu left",
		Never:    []string{"(default/other) holds 10"},
		NearMiss: allocated("cpu: 4"),
	}, table.Row{
		Name:     "waiting frees the cpu, but not the memory",
		Given:    inVolcano(needing("cpu: 6, memory: 6Gi"), allocated("cpu: 5"), volcanoGroup{needs: "memory: 6Gi"}.add),
		Code:     "queue-held-by-leftovers",
		Says:     "lacks the 6Gi memory",
		NearMiss: volcanoGroup{needs: "memory: 4Gi"}.add,
	}, table.Row{
		Name:     "deleting frees the memory, but not the cpu",
		Given:    inVolcano(needing("cpu: 6, memory: 6Gi"), allocated("cpu: 5, memory: 4Gi"), volcanoGroup{needs: "memory: 1Gi"}.add),
		Code:     "waits-in-queue",
		Advice:   model.Wait,
		Says:     "too little cpu left",
		Never:    []string{"(default/other) holds"},
		NearMiss: allocated("cpu: 4, memory: 4Gi"),
	})
}
