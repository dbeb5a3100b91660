package rules_test

import (
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
)

func TestUnknown(t *testing.T) {
	table.Run(t, table.Row{
		Name:      "the nodes cannot be read",
		Given:     func(c *table.Cluster) { c.Unreadable = []model.Kind{model.Nodes} },
		Code:      "unknown",
		Advice:    table.NoAdvice,
		Says:      "There is no sure answer, since you may not read nodes",
		FirstStep: "",
		Never:     []string{"has no nodes"},
		NearMiss:  func(c *table.Cluster) { c.Unreadable = []model.Kind{model.Volumes, model.DeviceClasses} },
	}, table.Row{
		Name:     "another scheduler, and the default filters pass",
		Given:    func(c *table.Cluster) { c.Pod.Aged(time.Second).Spec.SchedulerName = "custom" },
		Code:     "unknown",
		Advice:   table.NoAdvice,
		Says:     "As a guide only, the default scheduler's filters pass 1 of 1 node",
		NearMiss: func(c *table.Cluster) { c.Pod.Spec.SchedulerName = v1.DefaultSchedulerName },
	}, table.Row{
		Name:     "another scheduler, and the default filters fail",
		Given:    func(c *table.Cluster) { c.Pod.Aged(time.Second).Requests("cpu=6").Spec.SchedulerName = "custom" },
		Code:     "unknown",
		Advice:   table.NoAdvice,
		Says:     "the default scheduler would find no node. It needs 6 cpu",
		NearMiss: func(c *table.Cluster) { c.Pod.Requests("cpu=1") },
	})
}
