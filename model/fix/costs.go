package fix

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
)

// addCostsOf reads from a plan's own forecast what it gives up, in any workload, and whether that is too much for a first step.
// caveat is that of the files.
func (s *script) addCostsOf(f *model.Forecast, about model.Workload, caveat string) {
	others := f.Within(func(w model.Workload) bool { return w != about })
	restarted := restartedIn(partOf(f, about))
	if restarted != nil {
		s.addCost("restarts " + prose.Count(len(restarted), "running pod"))
	}
	if images := newImages(restarted, f.Placed); len(images) > 0 {
		s.addCost("ships the image " + prose.List(images, 2) + " to pods that run another")
	}
	if restarted := restartedIn(others); restarted != nil {
		names := sets.New(model.Map(restarted, func(d model.LeavingPod) string { return model.WorkloadOf(d.Pod).String() })...)
		cost := "lets " + prose.List(sets.List(names), 2) + " roll out, which restarts " + prose.Count(len(restarted), "running pod")
		if images := newImages(restarted, f.Placed); len(images) > 0 {
			cost += " and ships the image " + prose.List(images, 2)
		}
		s.addCost(cost)
	}
	if victims := model.Filter(f.Leaving, func(d model.LeavingPod) bool { return d.Reason == model.LeavesByPreemption }); victims != nil {
		s.addCost("preempts " + prose.Count(len(victims), "other pod"))
	}
	if f.Outages != nil {
		s.addCost("causes an outage, with no pod of " + prose.List(model.Map(f.Outages, model.Workload.Ref), 2) + " ready for a while")
		s.isRisky = true
	}
	if harmed := len(model.Filter(others.Leaving, isLeftWithout)); harmed > 0 {
		s.addCost("leaves other workloads short of " + prose.Count(harmed, "pod"))
		s.isRisky = true
	}
	// The Pending pod shows that the API server takes its like. Any other doubt leaves the fix without proof.
	for _, doubt := range f.Doubts {
		if doubt.OfFiles && doubt.Sentence != caveat {
			s.addCost("assumes that no quota or policy is in the way, since the files leave those out")
		} else {
			s.addCost("may not be enough, since whynode cannot see all that bears on it")
			s.isUnproven = true
		}
	}
}

func restartedIn(f *model.Forecast) []model.LeavingPod {
	return model.Filter(f.Leaving, func(d model.LeavingPod) bool { return d.Pod.Spec.NodeName != "" && d.Reason == model.LeavesByRollout })
}

func isLeftWithout(d model.LeavingPod) bool {
	return d.Pod.Spec.NodeName != "" && (d.Lost || d.Successor != nil && d.Successor.Spec.NodeName == "")
}

// newImages lists the images of the new pods that some of the restarted ones do not have.
func newImages(restarted []model.LeavingPod, placed []model.Placement) []string {
	imagesOf := func(pod *v1.Pod) sets.Set[string] {
		return sets.New(model.Map(slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers), func(c v1.Container) string { return c.Image })...)
	}
	newest := map[model.Workload]*v1.Pod{}
	for _, p := range placed {
		newest[model.WorkloadOf(p.Pod)] = p.Pod
	}
	images := sets.New[string]()
	for _, d := range restarted {
		if successor := newest[model.WorkloadOf(d.Pod)]; successor != nil {
			images = images.Union(imagesOf(successor).Difference(imagesOf(d.Pod)))
		}
	}
	return sets.List(images)
}
