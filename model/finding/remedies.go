package finding

import (
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// RestartsPods is the cost of a change to a template.
const RestartsPods = "restarts the workload's pods"

// Look is a remedy whose command only reads.
func Look(summary string, kubectl ...string) model.Remedy {
	return model.Remedy{Summary: summary, Kubectl: kubectl}
}

// Run is a remedy that gives something up. Its command carries it out, or shows where to begin.
func Run(summary, cost string, kubectl ...string) model.Remedy {
	return model.Remedy{Summary: summary, Cost: cost, Kubectl: kubectl}
}

// Patch is a remedy that changes the pod template of a workload.
func Patch(summary, cost string, workload model.Object, edit func(*v1.PodSpec)) model.Remedy {
	return model.Remedy{Summary: summary, Cost: cost, Target: workload, Edit: func(object model.Object) { edit(model.SpecOf(object)) }}
}

// Describe is a Look at one object.
func Describe(summary string, object model.Object) model.Remedy {
	words := []string{"describe", model.RefOf(object).Ref()}
	if object.GetNamespace() != "" {
		words = append(words, "-n", object.GetNamespace())
	}
	return Look(summary, words...)
}

// Logs is a Look at a pod's log.
func Logs(summary string, pod *v1.Pod) model.Remedy {
	return Look(summary, "logs", pod.Name, "-n", pod.Namespace, "--all-containers", "--tail=100")
}

// LastLog is a Look at what a container wrote before it last ended.
func LastLog(summary string, pod *v1.Pod, container string) model.Remedy {
	return Look(summary, "logs", pod.Name, "-n", pod.Namespace, "-c", container, "--previous")
}

// Delete is a remedy that deletes a pod.
func Delete(summary, cost string, pod *v1.Pod) model.Remedy {
	return Run(summary, cost, "delete", "pod", pod.Name, "-n", pod.Namespace)
}

// EditOwner is a change by hand to whatever makes a pod.
func EditOwner(summary, cost string, pod *v1.Pod) model.Remedy {
	return Run(summary, cost, "get", model.WorkloadOf(pod).Ref(), "-n", pod.Namespace, "-o", "yaml")
}

// AsFallback has a remedy lead only if no repair or proven fix may.
func AsFallback(remedy model.Remedy) []model.Remedy {
	remedy.Turn = model.Fallback
	return []model.Remedy{remedy}
}
