package rootcause

import (
	"regexp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
)

// WrongPlatform is the code for an image that was not built for its node.
const WrongPlatform model.Code = "wrong-platform"

// wrongImage matches the messages of containerd, CRI-O and Docker.
var wrongImage = regexp.MustCompile(`(?i)no match for platform|no matching manifest for|no image found in (image index|manifest list)|exec format error|cannot be used on this platform|operating system does not match`)

// Platform is an image that was not built for its node.
type Platform struct {
	model.Code
	Node *model.Node
	// Message is the runtime's. Without one, the sign is that the replicas run on another platform, and fail on this one.
	Message string
	// Key and Value are the label of the other nodes. They are empty if the cluster has only one platform, or several others.
	Key, Value string
	Pod        *v1.Pod
	// Workload is the object with the pod's template, or nil.
	Workload model.Object
}

// PlatformOf is such as linux/arm64.
func PlatformOf(node *model.Node) string {
	return strings.Trim(node.Labels[v1.LabelOSStable]+"/"+node.Labels[v1.LabelArchStable], "/")
}

func (s *search) wrongPlatform() model.Cause {
	node := s.Cluster.Node(s.Pod.Spec.NodeName)
	statuses := slices.Concat(s.Pod.Status.InitContainerStatuses, s.Pod.Status.ContainerStatuses)
	if model.StageOf(s.Pod) == model.Running || s.Advice != model.Act && !slices.ContainsFunc(statuses, isContainerFailing) {
		return nil
	}
	p := Platform{Code: WrongPlatform, Node: node, Pod: s.Pod}
	for _, message := range append(model.Map(s.events(), func(e model.Event) string { return e.Message }), model.ContainerTrouble(s.Pod)) {
		if wrongImage.MatchString(message) {
			p.Message = message
		}
	}
	others := s.platformsThatRun(node)
	switch {
	case others == nil && p.Message == "":
		return nil
	case others == nil:
		others = model.Filter(s.Cluster.Nodes, func(other *model.Node) bool { return PlatformOf(other) != PlatformOf(node) })
	}
	for _, key := range []string{v1.LabelArchStable, v1.LabelOSStable} {
		differing := model.Filter(others, func(other *model.Node) bool { return other.Labels[key] != node.Labels[key] })
		if values := model.GroupBy(differing, func(other *model.Node) string { return other.Labels[key] }); len(values) == 1 && len(differing) == len(others) {
			p.Key, p.Value = key, values[0][0].Labels[key]
		}
	}
	if s.template() != nil && s.owner.RollsOut() {
		p.Workload = s.owner.Object
	}
	return p
}

// platformsThatRun lists the nodes on which the pod's replicas run, if they fail on every node of this platform and on no other.
// One failing node proves nothing, since a pod can crash for any reason.
func (s *search) platformsThatRun(own *model.Node) (running []*model.Node) {
	failing := sets.New[string]()
	for _, pod := range s.Cluster.PodsOf(s.owner.Workload) {
		node := s.Cluster.Node(pod.Spec.NodeName)
		if node == nil || model.RevisionOf(pod) != model.RevisionOf(s.Pod) {
			continue
		}
		fails := slices.ContainsFunc(slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses), isContainerFailing)
		switch isAlike := PlatformOf(node) == PlatformOf(own); {
		case isAlike != fails:
			return nil
		case model.StageOf(pod) == model.Running:
			running = append(running, node)
		case fails:
			failing.Insert(node.Name)
		}
	}
	if len(failing) < 2 {
		return nil
	}
	return running
}

func (p Platform) steps() (steps []Step) {
	build := byHand("use an image that is also built for "+PlatformOf(p.Node), "restarts the workload's pods", "describe", "pod", p.Pod.Name, "-n", p.Pod.Namespace)
	if _, isSelected := p.Pod.Spec.NodeSelector[p.Key]; p.Key == "" || isSelected {
		return []Step{build}
	}
	selects := Step{
		Summary: "select " + p.Key + "=" + p.Value + ", if that is what the image is built for", Cost: "restarts the workload's pods, and keeps them off the other nodes",
		Kubectl: []string{"get", "nodes", "-L", p.Key},
	}
	if p.Workload != nil {
		selects.Target, selects.Edit = p.Workload, func(object model.Object) {
			spec := model.SpecOf(object)
			spec.NodeSelector = labels.Merge(spec.NodeSelector, labels.Set{p.Key: p.Value})
		}
	}
	return []Step{selects, build}
}
