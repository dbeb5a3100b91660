package queue_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/queue"
	"github.com/whynode-tui/whynode/model/replay"
)

// ask puts a question about the pod p, at noon, in a cluster of which every kind could be read except the forbidden ones.
func ask(t *testing.T, cluster string, question func(queue.Input, *v1.Pod), forbidden ...model.Kind) {
	t.Helper()
	e := lab.LoadLive(t, lab.Node("n1", "", "")+cluster, time.Now)
	for _, kind := range forbidden {
		e.SetAccess(kind, model.ResourceAccess{State: model.Forbidden})
	}
	lab.InSandbox(t, e, func(sandbox *replay.Sandbox) error {
		question(queue.Input{Objects: sandbox, Cluster: sandbox.Cluster(), Now: lab.Noon}, model.Find[*v1.Pod](sandbox, "default", "p"))
		return nil
	})
}

func kueueObject(kind, metadata, rest string) string {
	return lab.Object("kueue.x-k8s.io/v1beta2", kind, metadata, rest)
}

var inKueue = lab.Pod("p, labels: {kueue.x-k8s.io/queue-name: team}", "schedulingGates: [{name: kueue.x-k8s.io/admission}]") +
	kueueObject("LocalQueue", "name: team", "spec: {clusterQueue: shared}") +
	kueueObject("ClusterQueue", "name: shared", "spec: {resourceGroups: [{flavors: [{name: spot, resources: [{name: cpu, nominalQuota: 8}]}]}]}")

// ownWorkload is that of the pod p.
func ownWorkload(status string) string {
	return kueueObject("Workload", "name: w, ownerReferences: [{apiVersion: v1, kind: Pod, name: p, uid: u}]", "spec: {queueName: team}\nstatus: {"+status+"}")
}

func TestKueuesAnswerIsReadFromTheWorkload(t *testing.T) {
	const (
		spotInUse    = "insufficient unused quota for cpu in flavor spot, 1 more needed"
		spotTooSmall = "insufficient quota for cpu in flavor spot, request > maximum capacity"
		bigInUse     = "insufficient unused quota in cohort for memory in flavor big, 1Gi more needed"
		podSet       = "couldn't assign flavors to pod set main: "
	)
	unreserved := func(message string) string {
		return fmt.Sprintf("conditions: [{type: QuotaReserved, status: 'False', message: %q}]", message)
	}
	checks := func(first, second string) string {
		return "conditions: [{type: QuotaReserved, status: 'True'}], admissionChecks: [{name: a, state: " + first + "}, {name: b, state: " + second + "}]"
	}
	for name, c := range map[string]struct {
		status string
		want   model.Code
		flavor string
		quota  int64
	}{
		"the quota is in use":                  {unreserved(podSet + spotInUse), queue.WaitsForTurn, "spot", 8000},
		"the only flavor is too small":         {unreserved(podSet + spotTooSmall), queue.TooSmall, "spot", 8000},
		"another flavor is large enough":       {unreserved(podSet + spotTooSmall + ", " + bigInUse), queue.WaitsForTurn, "big", 0},
		"a second pod set has no such flavor":  {unreserved(podSet + bigInUse + "; " + podSet + spotTooSmall), queue.TooSmall, "spot", 8000},
		"a message that whynode does not know": {unreserved("untolerated taint"), queue.Refuses, "", 0},
		"a check is pending":                   {checks("Ready", "Pending"), queue.WaitsForCheck, "", 0},
		"a later check has rejected it":        {checks("Pending", "Rejected"), queue.Refuses, "", 0},
		"all checks have passed":               {checks("Ready", "Ready"), "", "", 0},
		"Kueue has said nothing":               {"", "", "", 0},
	} {
		ask(t, inKueue+ownWorkload(c.status), func(in queue.Input, pod *v1.Pod) {
			var got queue.Hold
			if hold := queue.InKueue(in, pod); hold != nil {
				got = *hold
			}
			if got.Code != c.want || got.Flavor != c.flavor || got.Quota != c.quota {
				t.Errorf("%s: got %q for %d in flavor %q, want %q for %d in %q", name, got.Code, got.Quota, got.Flavor, c.want, c.quota, c.flavor)
			}
		})
	}
}

func TestAWorkloadThatMayNotBeReadIsNotTakenForNone(t *testing.T) {
	ask(t, inKueue, func(in queue.Input, pod *v1.Pod) {
		if hold := queue.InKueue(in, pod); hold == nil || hold.Code != queue.Unreadable {
			t.Errorf("got %+v", hold)
		}
	}, model.KueueWorkloads)
}

func TestAQueueThatMayNotBeReadIsNotTakenForEmpty(t *testing.T) {
	ask(t, inKueue+ownWorkload(""), func(in queue.Input, pod *v1.Pod) {
		if hold := queue.InKueue(in, pod); hold == nil || hold.Code != queue.Unreadable {
			t.Errorf("got %+v", hold)
		}
	}, model.ClusterQueues)
}

func TestAnObjectThatCannotBeDecodedLeavesTheAnswerOpen(t *testing.T) {
	waiting := ownWorkload("conditions: [{type: QuotaReserved, status: 'False', message: insufficient unused quota for cpu in flavor spot}]")
	admitted := func(clusterQueue string) string {
		return kueueObject("Workload", "name: other", "status: {admission: {clusterQueue: "+clusterQueue+", podSetAssignments: [{resourceUsage: {cpu: much}}]}}")
	}
	volcano := func(kind, name, rest string) string {
		return lab.Object("scheduling.volcano.sh/v1beta1", kind, "name: "+name, rest)
	}
	inVolcano := lab.Pod("p, annotations: {scheduling.k8s.io/group-name: g}", "schedulerName: volcano") +
		volcano("Queue", "q", "spec: {capability: {cpu: 10}}\nstatus: {allocated: {cpu: 5}}") + volcano("PodGroup", "g", "spec: {queue: q, minResources: {cpu: 6}}")
	reserved := func(queue string) string {
		return volcano("PodGroup", "other", "spec: {queue: "+queue+", minResources: {cpu: much}}\nstatus: {phase: Inqueue}")
	}
	for name, c := range map[string]struct {
		cluster string
		want    model.Code
		names   string
	}{
		"its Workload":                {inKueue + ownWorkload("admissionChecks: none"), queue.Unreadable, "Workload w"},
		"its ClusterQueue":            {strings.Replace(inKueue, "nominalQuota: 8", "nominalQuota: much", 1) + waiting, queue.Unreadable, "ClusterQueue shared"},
		"a Workload in its queue":     {inKueue + waiting + admitted("shared"), queue.Unreadable, "Workload other"},
		"a Workload in another queue": {inKueue + waiting + admitted("apart"), queue.WaitsForTurn, ""},
		"its PodGroup":                {strings.Replace(inVolcano, "minResources: {cpu: 6}", "minResources: {cpu: much}", 1), queue.Unreadable, "PodGroup g"},
		"its Queue":                   {strings.Replace(inVolcano, "{cpu: 10}", "{cpu: much}", 1), queue.Unreadable, "Queue q"},
		"a PodGroup in its queue":     {inVolcano + reserved("q"), queue.Unreadable, "PodGroup other"},
		"a PodGroup in another queue": {inVolcano + reserved("apart"), queue.WaitsForTurn, ""},
	} {
		ask(t, c.cluster, func(in queue.Input, pod *v1.Pod) {
			got, _ := queue.InVolcano(in, pod).(queue.Hold)
			if hold := queue.InKueue(in, pod); hold != nil {
				got = *hold
			}
			if got.Code != c.want || !strings.Contains(got.Message, c.names) {
				t.Errorf("%s: got %q with %q, want %q with %q", name, got.Code, got.Message, c.want, c.names)
			}
		})
	}
}

func TestAGangsPodGroupThatCannotBeDecodedIsSaidToBeSo(t *testing.T) {
	group := lab.Object("scheduling.k8s.io/v1beta1", "PodGroup", "name: g", "spec: {schedulingPolicy: {gang: {minCount: many}}}")
	ask(t, lab.Pod("p", "schedulingGroup: {podGroupName: g}")+group, func(in queue.Input, pod *v1.Pod) {
		if gang, _ := queue.GangOf(in, pod); gang == nil || gang.Code != queue.GangUnknown || !strings.Contains(gang.Problem, "cannot read") {
			t.Errorf("got %+v", gang)
		}
	})
}

func TestVolcanoBlamesLeftoversOnlyWhereDeletingThemMatters(t *testing.T) {
	podGroup := func(metadata, resources, phase string) string {
		return lab.Object("scheduling.volcano.sh/v1beta1", "PodGroup", metadata, "spec: {queue: q, minMember: 1, minResources: {"+resources+"}}\nstatus: {phase: "+phase+"}")
	}
	leftover := func(resources string) string {
		return podGroup("name: old, creationTimestamp: '2026-01-01T09:00:00Z'", resources, "Inqueue")
	}
	for name, c := range map[string]struct {
		needs, allocated, others string
		want                     model.Code
		resource                 v1.ResourceName
	}{
		"there is room":                              {"cpu: 6", "cpu: 4", "", "", ""},
		"running pods have the rest":                 {"cpu: 6", "cpu: 5", "", queue.WaitsForTurn, "cpu"},
		"it needs more than the capability":          {"cpu: 6, memory: 11Gi", "cpu: 5", "", queue.TooSmall, "memory"},
		"a new group has yet to get its pods":        {"cpu: 6", "", podGroup("name: new, creationTimestamp: '2026-01-01T11:59:00Z'", "cpu: 6", "Inqueue"), queue.WaitsForTurn, "cpu"},
		"it would fit now without the leftover":      {"cpu: 6", "cpu: 4", leftover("cpu: 1"), queue.HeldByLeftovers, "cpu"},
		"it can never fit beside the leftover":       {"cpu: 6", "cpu: 5", leftover("cpu: 5"), queue.HeldByLeftovers, "cpu"},
		"it has to wait with or without that":        {"cpu: 6", "cpu: 9", leftover("cpu: 1"), queue.WaitsForTurn, "cpu"},
		"waiting frees the cpu, but not the memory":  {"cpu: 6, memory: 6Gi", "cpu: 5", leftover("memory: 6Gi"), queue.HeldByLeftovers, "memory"},
		"deleting frees the memory, but not the cpu": {"cpu: 6, memory: 6Gi", "cpu: 5, memory: 4Gi", leftover("memory: 1Gi"), queue.WaitsForTurn, "cpu"},
	} {
		cluster := lab.Pod("p, annotations: {scheduling.k8s.io/group-name: g}", "schedulerName: volcano") + podGroup("name: g", c.needs, "Pending") + c.others +
			lab.Object("scheduling.volcano.sh/v1beta1", "Queue", "name: q", "spec: {capability: {cpu: 10, memory: 10Gi}}\nstatus: {allocated: {"+c.allocated+"}}")
		ask(t, cluster, func(in queue.Input, pod *v1.Pod) {
			if got, _ := queue.InVolcano(in, pod).(queue.Hold); got.Code != c.want || got.Resource != c.resource {
				t.Errorf("%s: got %q for %q, want %q for %q", name, got.Code, got.Resource, c.want, c.resource)
			}
		})
	}
}

func TestAGangIsReplayedOnlyIfItsPodGroupLeavesThatOpen(t *testing.T) {
	const member = "schedulingGroup: {podGroupName: g}"
	group := func(minCount, more string) string {
		return lab.Object("scheduling.k8s.io/v1beta1", "PodGroup", "name: g", "spec: {schedulingPolicy: {gang: {minCount: "+minCount+"}}, "+more+"}")
	}
	for name, c := range map[string]struct {
		others   string
		isGang   bool
		want     model.Code
		unplaced int
	}{
		"the PodGroup is missing":  {"", true, queue.GangIncomplete, 0},
		"a member is missing":      {group("2", ""), true, queue.GangIncomplete, 1},
		"all members wait":         {group("2", "") + lab.Pod("q", member), true, "", 2},
		"the others have nodes":    {group("2", "") + lab.Pod("q", "nodeName: n1, "+member), false, "", 0},
		"it has a parent PodGroup": {group("1", "parentCompositePodGroupName: all"), true, queue.GangUnknown, 1},
	} {
		ask(t, lab.Pod("p", member)+c.others, func(in queue.Input, pod *v1.Pod) {
			gang, unplaced := queue.GangOf(in, pod)
			if (gang != nil) != c.isGang || gang != nil && gang.Code != c.want || len(unplaced) != c.unplaced {
				t.Errorf("%s: got %+v with %d unplaced, want %q with %d", name, gang, len(unplaced), c.want, c.unplaced)
			}
		})
	}
}
