package queue_test

import (
	"fmt"
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
)

// podGroup is Kubernetes' own, and is named g. more has further fields of its spec.
func podGroup(minCount, more string) change {
	return func(c *table.Cluster) {
		c.Custom(fmt.Sprintf("{apiVersion: scheduling.k8s.io/v1beta1, kind: PodGroup, metadata: {name: g}, spec: {schedulingPolicy: {gang: {minCount: %s}}, %s}}", minCount, more))
	}
}

// members are pods of g, of which n1 has room for two.
func members(names ...string) change {
	return func(c *table.Cluster) {
		for _, name := range names {
			c.OtherPod(name).Requests("cpu=2").Spec.SchedulingGroup = &v1.PodSchedulingGroup{PodGroupName: new("g")}
		}
	}
}

func TestGangs(t *testing.T) {
	table.Run(t, table.Row{
		Name:      "too few of the gang fit",
		Given:     all(members("p", "q", "r"), podGroup("3", "")),
		Code:      "gang-does-not-fit",
		Says:      "only 2 would get a node. For r:",
		FirstStep: "describe podgroups",
		NearMiss:  podGroup("2", ""),
	}, table.Row{
		Name:      "a member is missing",
		Given:     all(members("p"), podGroup("2", "")),
		Code:      "gang-incomplete",
		Says:      "has only 1",
		FirstStep: "get events",
		NearMiss:  all(members("q"), func(c *table.Cluster) { c.OtherPod("q").RunsOn("n1") }),
	}, table.Row{
		Name:      "the PodGroup is missing",
		Given:     members("p"),
		Code:      "gang-incomplete",
		Says:      "until its PodGroup g exists",
		FirstStep: "Create the PodGroup g",
		NearMiss:  forbid(model.PodGroups),
	}, table.Row{
		Name:     "the PodGroup has a parent",
		Given:    all(members("p"), podGroup("1", "parentCompositePodGroupName: all")),
		Code:     "gang-unknown",
		Advice:   table.NoAdvice,
		Says:     "rules that whynode does not replay",
		NearMiss: podGroup("1", ""),
	}, table.Row{
		Name:     "the PodGroup cannot be decoded",
		Given:    all(members("p"), podGroup("many", "")),
		Code:     "gang-unknown",
		Advice:   table.NoAdvice,
		Says:     "cannot read that PodGroup",
		NearMiss: podGroup("1", ""),
	})
}

func TestAGangThatFitsHoldsNoPodBack(t *testing.T) {
	if answer := table.Ask(t, members("p", "q"), podGroup("2", "")); answer.Outcome != model.Schedulable {
		t.Errorf("got %s", answer)
	}
}
