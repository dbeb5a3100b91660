package rootcause

import (
	"cmp"
	"regexp"
	"slices"

	v1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/trim"
	"github.com/whynode-tui/whynode/model/workload"
)

var (
	kured         = signature{"kured", regexp.MustCompile(`kured`)}
	machineConfig = signature{"the machine config daemon", regexp.MustCompile(`machine-config-daemon`)}
	gpuOperator   = signature{"the GPU operator's driver upgrade", regexp.MustCompile(`nvidia-driver-daemonset`)}
)

// cordonedByTool is nil for a cordon that a person may have set.
func (s *search) cordonedByTool(t *OwnedTaint) *OwnedTaint {
	t.Code = CordonedByTool
	switch upgrade := t.Node.Labels["nvidia.com/gpu-driver-upgrade-state"]; {
	case t.Node.Annotations[trim.KuredReboot] != "":
		t.Owner = s.onNode(kured, t.Node)
	case cmp.Or(t.Node.Annotations[trim.MachineConfigState], "Done") != "Done":
		t.Owner = s.onNode(machineConfig, t.Node)
	case upgrade != "" && upgrade != "upgrade-done":
		t.Owner = s.onNode(gpuOperator, t.Node)
	default:
		return nil
	}
	if t.Taint.TimeAdded != nil {
		t.Age = s.age(t.Taint.TimeAdded.Time)
	}
	t.Budget, t.IsDeadlock = s.budgetHolding(t.Node)
	return t
}

// budgetHolding finds a disruption budget that keeps a node from being drained, or returns nil.
// isOwn means that it counts the Pending pod too, and so waits for that.
func (s *search) budgetHolding(node *model.Node) (holding *policyv1.PodDisruptionBudget, isOwn bool) {
	for _, budget := range model.ListOf[*policyv1.PodDisruptionBudget](s, "") {
		if budget.Status.DisruptionsAllowed > 0 || budget.Status.ExpectedPods == 0 {
			continue
		}
		covers := workload.ParseBudget(budget).Covers
		counts := func(pod *v1.Pod) bool { return !isDaemon(pod) && covers(pod) }
		if !slices.ContainsFunc(node.Pods, counts) {
			continue
		}
		if counts(s.Pod) {
			return budget, true
		}
		holding = cmp.Or(holding, budget)
	}
	return holding, false
}

func (t OwnedTaint) budgetStep() Step {
	if t.IsDeadlock {
		return describe("provide another node for this pod, or relax "+nameOf(t.Budget)+", so that the drain can finish", t.Budget)
	}
	return describe("find out why "+nameOf(t.Budget)+" allows no disruption, so that the drain can finish", t.Budget)
}
