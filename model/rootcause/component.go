package rootcause

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	daemonutil "k8s.io/kubernetes/pkg/controller/daemon/util"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
	"github.com/whynode-tui/whynode/model/workload"
)

// Component is a part of the cluster that a pod depends on, such as a CSI driver, and how it is doing.
type Component struct {
	// Role is what it is to the reader: "the cloud controller manager".
	Role  string
	State State
	// Pod is the one that tells the most. It is nil for the states without one.
	Pod *v1.Pod
	// Workload is the object that makes its pods, if that could be read.
	Workload model.Object
	// Node is set for a component that each node runs for itself.
	Node string
	// Obstacle is what keeps it off the node, for Excluded and Unplaced. It may be nil.
	Obstacle model.Reason
	// Container is the one that fails, for Crashing.
	Container v1.ContainerStatus
	// startsNodes means that a new node waits for it, so that it has to tolerate the taints of one.
	startsNodes bool
}

// State is how a Component is doing.
type State uint8

// The states, worst first.
const (
	// Unseen means that not all pods can be seen, so that it may well run.
	Unseen State = iota
	// Absent means that no pod or workload has a name like its own.
	Absent
	// Excluded is a DaemonSet whose own rules keep it off the node, and NoPod a workload without the pod for another reason.
	Excluded
	NoPod
	Crashing
	Unplaced
	Unready
	Starting
	Running
)

// IsBroken is true where the objects themselves show that it cannot do its job.
func (c Component) IsBroken() bool { return c.State >= Excluded && c.State <= Unready }

// signature tells a component by the names of its workloads and containers, which is all that the objects offer.
type signature struct {
	role  string
	names *regexp.Regexp
}

func (sig signature) matches(name string, spec *v1.PodSpec) bool {
	return sig.names.MatchString(name) || slices.ContainsFunc(spec.Containers, func(c v1.Container) bool { return sig.names.MatchString(c.Name) })
}

var (
	wordOfName   = regexp.MustCompile(`[a-z0-9]+`)
	genericWords = strings.Fields("io com org net dev sh ai k8s x kubernetes sigs node nodes csi storage cluster local example aws amazonaws agent driver plugin provisioner scheduler")
)

// namedAfter is the signature of what goes by a name such as ebs.csi.aws.com. The name of its workload also has to match job.
func namedAfter(role, name, job string) signature {
	words := wordOfName.FindAllString(strings.ToLower(name), -1)
	own := regexp.QuoteMeta(name)
	if i := slices.IndexFunc(words, func(word string) bool { return len(word) > 2 && !slices.Contains(genericWords, word) }); i >= 0 {
		own = words[i]
	}
	return signature{role, regexp.MustCompile(fmt.Sprintf("(%[1]s).*(%[2]s)|(%[2]s).*(%[1]s)", own, job))}
}

// componentStartup is how long a component's pod may take to get ready.
const componentStartup = 5 * time.Minute

// stateOf judges one pod of a component.
func (s *search) stateOf(sig signature, pod *v1.Pod) Component {
	c := Component{Role: sig.role, Pod: pod, State: Running}
	if owner := workload.OwnerOf(s, pod); !owner.Inferred && owner.Kind != "Pod" {
		c.Workload = owner.Object
	}
	age := s.age(pod.CreationTimestamp.Time)
	statuses := slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses)
	switch failing := slices.IndexFunc(statuses, isContainerFailing); {
	case pod.Spec.NodeName == "":
		c.State = Unplaced
	case failing >= 0:
		c.State, c.Container = Crashing, statuses[failing]
	case model.StageOf(pod) == model.Running:
	case age > 0 && age < componentStartup:
		c.State = Starting
	default:
		c.State = Unready
	}
	return c
}

// isContainerFailing allows for the restart or two that many agents have while a node boots.
func isContainerFailing(status v1.ContainerStatus) bool {
	waiting := status.State.Waiting
	return !status.Ready && status.RestartCount >= 3 ||
		waiting != nil && !slices.Contains([]string{"", "ContainerCreating", "PodInitializing"}, waiting.Reason)
}

// healthiestOf picks the pod that is doing best. One replica is enough, and a failing pod that only has a like name must not get the blame.
func (s *search) healthiestOf(sig signature, pods []*v1.Pod) Component {
	pods = slices.SortedFunc(slices.Values(pods), model.ByName)
	c := slices.MaxFunc(model.Map(pods, func(pod *v1.Pod) Component { return s.stateOf(sig, pod) }), func(a, b Component) int { return cmp.Compare(a.State, b.State) })
	if c.State == Unplaced {
		target, _ := daemonutil.GetTargetNodeName(c.Pod) // Only a DaemonSet's pod has one.
		c.Obstacle = s.obstacleOf(c.Pod, target)
	}
	return c
}

// obstacleOf replays a pod, and gives what keeps it off a node. The empty name means the node that it is nearest to fitting.
func (s *search) obstacleOf(pod *v1.Pod, node string) model.Reason {
	d, err := s.Explain(pod)
	if err != nil || len(d.Verdicts) == 0 {
		return nil
	}
	verdict := cmp.Or(d.Verdict(node), &d.Verdicts[0])
	if verdict.Status != model.Fail {
		return nil
	}
	return diagnose.RejectionOf(verdict).Reason
}

func (s *search) podsLike(sig signature, pods []*v1.Pod) []*v1.Pod {
	return model.Filter(pods, func(pod *v1.Pod) bool {
		return pod.DeletionTimestamp == nil && sig.matches(model.WorkloadOf(pod).Name, &pod.Spec)
	})
}

// allPodsLike matches each workload once.
func (s *search) allPodsLike(sig signature) []*v1.Pod {
	return cached(s.cache, s.Cluster.Generation, "pods "+sig.names.String(), func() (pods []*v1.Pod) {
		matches := map[model.Workload]bool{}
		for pod := range s.Cluster.Pods() {
			w := model.WorkloadOf(pod)
			if _, known := matches[w]; !known {
				matches[w] = sig.matches(w.Name, &pod.Spec)
			}
			if matches[w] && pod.DeletionTimestamp == nil {
				pods = append(pods, pod)
			}
		}
		return pods
	})
}

// anywhere finds a component of which the cluster needs one.
func (s *search) anywhere(sig signature) Component {
	return cached(s.cache, s.Cluster.Generation, sig.role, func() Component { return s.findAnywhere(sig) })
}

func (s *search) findAnywhere(sig signature) Component {
	if pods := s.allPodsLike(sig); pods != nil {
		return s.healthiestOf(sig, pods)
	}
	for _, object := range slices.Concat(s.List(model.Deployments, ""), s.List(model.StatefulSets, ""), s.List(model.DaemonSets, "")) {
		if sig.matches(object.GetName(), model.SpecOf(object)) {
			return Component{Role: sig.role, State: NoPod, Workload: object}
		}
	}
	return s.notFound(sig)
}

func (s *search) seesAllPods() bool {
	return s.Cluster.Access[model.Pods].State == model.Complete && s.Cluster.Origin.Caveat == ""
}

func (s *search) notFound(sig signature) Component {
	if !s.seesAllPods() {
		return Component{Role: sig.role, State: Unseen}
	}
	return Component{Role: sig.role, State: Absent}
}

// onNode finds a component that each node runs for itself. Where it has no pod, its DaemonSet is replayed on the node.
func (s *search) onNode(sig signature, node *model.Node) (c Component) {
	defer func() { c.Node = node.Name }()
	waiting := model.Filter(s.Cluster.Nodeless, func(pod *v1.Pod) bool {
		target, _ := daemonutil.GetTargetNodeName(pod)
		return target == node.Name
	})
	if pods := s.podsLike(sig, model.Filter(slices.Concat(node.Pods, waiting), isDaemon)); pods != nil {
		return s.healthiestOf(sig, pods)
	}
	var missing []Component
	for _, set := range model.ListOf[*appsv1.DaemonSet](s, "") {
		if sig.matches(set.Name, &set.Spec.Template.Spec) {
			missing = append(missing, s.replayDaemonSet(sig, set, node))
		}
	}
	if missing != nil {
		// Clouds ship one DaemonSet for each OS and size of machine. The one that selects the node is the one that was meant for it.
		return slices.MinFunc(missing, func(a, b Component) int { return cmp.Compare(distanceOf(a.Obstacle), distanceOf(b.Obstacle)) })
	}
	if slices.ContainsFunc(s.allPodsLike(sig), isDaemon) {
		return Component{Role: sig.role, State: NoPod}
	}
	return s.notFound(sig)
}

func distanceOf(reason model.Reason) float64 {
	if reason == nil {
		return 0
	}
	return reason.Distance()
}

func (s *search) replayDaemonSet(sig signature, set *appsv1.DaemonSet, node *model.Node) Component {
	pod := workload.FromTemplate(set, "replayed")
	pod.UID, pod.Spec.SchedulerName = model.SimulatedUID, v1.DefaultSchedulerName
	switch obstacle := s.obstacleOf(pod, node.Name); obstacle.(type) {
	case evidence.UntoleratedTaint, evidence.SelectorMismatch, evidence.AffinityMismatch: // Its controller looks at nothing else.
		return Component{Role: sig.role, State: Excluded, Workload: set, Obstacle: obstacle}
	default:
		return Component{Role: sig.role, State: NoPod, Workload: set}
	}
}

// steps gets a component going.
func (c Component) steps() []Step {
	if taint, is := c.Obstacle.(evidence.UntoleratedTaint); is && c.Workload != nil && (c.State == Excluded && !model.IsConditionTaint(taint.Taint.Key) || c.startsNodes && model.IsStartupTaint(taint.Taint.Key)) {
		return []Step{{
			Summary: fmt.Sprintf("let %s tolerate %s", nameOf(c.Workload), taint.Taint.ToString()), Cost: "restarts that workload's pods, and lets them onto every node with the taint",
			Target: c.Workload, Edit: func(object model.Object) {
				spec := model.SpecOf(object)
				spec.Tolerations = append(spec.Tolerations, diagnose.TolerationOf(taint.Taint))
			},
		}}
	}
	switch {
	case c.State == Unseen:
		return []Step{look("check that "+c.Role+" is installed and running", "get", "daemonsets,deployments", "-A")}
	case c.State == Absent:
		return []Step{byHand("install "+c.Role+", unless it runs under another name", "adds a component to the cluster", "get", "daemonsets,deployments", "-A")}
	case c.State == Excluded && isOutOfService(c.Obstacle):
		return []Step{look("bring "+c.Node+" into service first", "describe", "node", c.Node)}
	case c.State == Excluded:
		return []Step{look(fmt.Sprintf("find out why %s lacks the labels that %s selects", c.Node, nameOf(c.Workload)), "get", "node", c.Node, "--show-labels")}
	case c.State == NoPod && c.Workload == nil:
		return []Step{look("find out why "+c.Role+" has no pod on "+c.Node, "get", "daemonsets", "-A", "-o", "wide")}
	case c.State == NoPod:
		return []Step{describe("find out why "+nameOf(c.Workload)+" lacks its pod", c.Workload)}
	case c.State == Unplaced:
		return []Step{describe("get the pod "+model.KeyOf(c.Pod).String()+" a node first", c.Pod)}
	case c.State == Crashing && c.Container.RestartCount > 0:
		return []Step{look("read why "+model.KeyOf(c.Pod).String()+" crashes, and mend that", "logs", c.Pod.Name, "-n", c.Pod.Namespace, "-c", c.Container.Name, "--previous")}
	case c.State == Crashing || model.StageOf(c.Pod) == model.Starting:
		return []Step{describe("find out why "+model.KeyOf(c.Pod).String()+" does not start", c.Pod)}
	default:
		return []Step{logsOf("read the log of "+model.KeyOf(c.Pod).String(), c.Pod)}
	}
}
