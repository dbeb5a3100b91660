package queue_test

import (
	"testing"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
)

func TestWhatCannotBeReadLeavesTheAnswerOpen(t *testing.T) {
	table.Run(t, table.Row{
		Name:      "Workloads may not be listed",
		Given:     inKueue(forbid(model.KueueWorkloads)),
		Code:      "queue-unreadable",
		Says:      "Kueue would say why",
		FirstStep: "Kueue says of it",
		NearMiss:  forbid(),
	}, table.Row{
		Name:      "ClusterQueues may not be listed",
		Given:     inKueue(ownWorkload("", ""), forbid(model.ClusterQueues)),
		Code:      "queue-unreadable",
		Says:      "Kueue would say why",
		FirstStep: "Kueue says of it",
		NearMiss:  forbid(),
	}, table.Row{
		Name:      "its Workload cannot be decoded",
		Given:     inKueue(ownWorkload("", "admissionChecks: none")),
		Code:      "queue-unreadable",
		Says:      "cannot read the Workload w",
		FirstStep: "Kueue says of it",
		NearMiss:  unreserved(spotInUse),
	}, table.Row{
		Name:      "its ClusterQueue cannot be decoded",
		Given:     inKueue(unreserved(spotInUse), clusterQueue("much", "")),
		Code:      "queue-unreadable",
		Says:      "cannot read the ClusterQueue shared",
		FirstStep: "Kueue says of it",
		NearMiss:  clusterQueue("8", ""),
	}, table.Row{
		Name:      "a Workload in its queue cannot be decoded",
		Given:     inKueue(unreserved(spotInUse), admitted("shared", "much")),
		Code:      "queue-unreadable",
		Says:      "cannot read the Workload train",
		FirstStep: "Kueue says of it",
		NearMiss:  admitted("apart", "much"),
	}, table.Row{
		Name:      "Volcano's Queues may not be listed",
		Given:     inVolcano(forbid(model.VolcanoQueues)),
		Code:      "queue-unreadable",
		Says:      "Volcano would say why",
		FirstStep: "Volcano says of it",
		NearMiss:  forbid(),
	}, table.Row{
		Name:      "its PodGroup cannot be decoded",
		Given:     inVolcano(needing("cpu: much")),
		Code:      "queue-unreadable",
		Says:      "cannot read the PodGroup g",
		FirstStep: "Volcano says of it",
		NearMiss:  needing("cpu: 6"),
	}, table.Row{
		Name:      "its Queue cannot be decoded",
		Given:     inVolcano(volcanoQueue("cpu: much", "")),
		Code:      "queue-unreadable",
		Says:      "cannot read the Queue q",
		FirstStep: "Volcano says of it",
		NearMiss:  allocated(""),
	}, table.Row{
		Name:      "a PodGroup in its queue cannot be decoded",
		Given:     inVolcano(allocated("cpu: 5"), volcanoGroup{needs: "cpu: much"}.add),
		Code:      "queue-unreadable",
		Says:      "cannot read the PodGroup other",
		FirstStep: "Volcano says of it",
		NearMiss:  volcanoGroup{queue: "apart", needs: "cpu: much"}.add,
	})
}
