package fix

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/workload"
)

// maxWork bounds a trial's placements times the cluster's nodes, since it holds up other answers.
const maxWork = 2_000_000

// errUnfit ends a trial whose plan cannot be carried out on this workload.
var errUnfit = errors.New("the plan does not apply")

// result is how a plan fared.
type result struct {
	// wanted is 0 for a plan that could not be tried.
	placed, wanted int
	// stalled means that the pods that were made all fit, but the rollout cannot go on.
	stalled bool
	// next is what might help the first pod that was left without a node.
	next diagnose.Prescription
	// paces are the values of maxUnavailable to try a rolling update with. 0 leaves it as it is.
	paces []int
	fix   model.Fix
}

func (r result) works() bool { return r.wanted > 0 && r.placed == r.wanted && !r.stalled }

func (r result) isAheadOf(other result) bool {
	return r.wanted > 0 && (r.wanted-r.placed < other.wanted-other.placed || r.next.Findings < other.next.Findings)
}

// trial plays one plan.
type trial struct {
	Sandbox
	owner *workload.Owner
	// pending starts with the pod that was asked about.
	pending, running []*v1.Pod
	// outdated means that the Pending pods are of an old template. They are held here as the current one would make them.
	outdated bool
	script   script
	result
	landed sets.Set[string]
	// stuck is the first pod that found no node.
	stuck *v1.Pod
	// serial counts the pods that were made, and attempts the replays.
	serial, attempts int
}

func (s search) newTrial(sandbox Sandbox) (*trial, error) {
	asked := model.As[*v1.Pod](sandbox.Get(model.Pods, s.pod.Namespace, s.pod.Name))
	if asked == nil || asked.Spec.NodeName != "" {
		return nil, model.ErrPodGone
	}
	t := &trial{Sandbox: sandbox, owner: workload.OwnerOf(sandbox, asked), pending: []*v1.Pod{asked}, script: script{kubectl: s.kubectl}, landed: sets.New[string]()}
	for _, pod := range s.kin.of(t.owner.Workload, sandbox.Cluster()) {
		switch {
		case pod == asked || pod.DeletionTimestamp != nil:
		case pod.Spec.NodeName == "":
			t.pending = append(t.pending, pod)
		default:
			t.running = append(t.running, pod)
		}
	}
	slices.SortFunc(t.pending[1:], model.ByStageThenAge)
	if t.outdated = hasOutgrown(t.owner, asked); t.outdated {
		t.pending = model.Map(t.pending, func(pod *v1.Pod) *v1.Pod { return updated(t.owner, pod) })
	}
	return t, nil
}

func (t *trial) run(p plan) (result, error) {
	var edits []diagnose.Candidate
	var err error
	for _, remedy := range p.remedies {
		switch {
		case remedy.Spec != nil:
			edits = append(edits, remedy)
		case remedy.Force != nil:
			err = errors.Join(err, t.force(remedy))
		case remedy.Displaces:
		case remedy.MoreLike != "":
			err = errors.Join(err, t.addNodes(remedy, p.newNodes))
		default:
			err = errors.Join(err, t.change(remedy))
		}
	}
	if err == nil && p.displaces() {
		err = t.unblock(p)
	} else if err == nil {
		err = t.replace(edits, p)
	}
	if errors.Is(err, errUnfit) {
		return result{}, nil
	} else if err != nil {
		return result{}, err
	}
	if t.stuck != nil {
		demand := diagnose.Demand{Pods: t.wanted - t.placed}
		if t.owner.Kind == "DaemonSet" { // Each of its pods has a node to itself.
			demand.Pods = 1
		} else if t.owner.RollsOut() || t.owner.Kind == "Job" {
			demand.Replaced = &t.owner.Workload
		}
		t.next, err = t.Examine(t.stuck, demand)
	}
	t.fix.Summary, t.fix.Cost, t.fix.Command = t.script.summary(), strings.Join(t.script.costs, "; it "), t.script.command()
	t.fix.Result = t.script.preamble + t.describe()
	return t.result, err
}

func (t *trial) describe() string {
	where := model.List(sets.List(t.landed), 3)
	if t.wanted > 1 {
		return fmt.Sprintf("all %s fit, on %s", model.Number(t.wanted), where)
	}
	return "the pod fits " + model.List(t.fix.Feasible, 3)
}

// place returns nil if the pod finds no node.
func (t *trial) place(pod *v1.Pod) (*v1.Pod, error) {
	if t.attempts++; t.attempts*len(t.Cluster().Nodes) > maxWork {
		return nil, errUnfit
	}
	placed, decision, err := t.Place(pod, workload.PlaceOptions{AllNodes: t.fix.Feasible == nil})
	if placed == nil || err != nil {
		t.stuck = pod
		return nil, err
	}
	if t.placed++; t.fix.Feasible == nil {
		t.fix.Feasible = slices.Sorted(slices.Values(model.NodeNames(model.Pointers(decision.Verdicts[:decision.Feasible]))))
	}
	t.landed.Insert(placed.Spec.NodeName)
	return placed, nil
}

// placeAll places pods in turn, and returns them from the first that finds no node.
func (t *trial) placeAll(pods []*v1.Pod) (left []*v1.Pod, err error) {
	t.stuck = nil
	for i, pod := range pods {
		if placed, err := t.place(pod); placed == nil {
			return pods[i:], err
		}
	}
	return nil, nil
}

func (t *trial) change(remedy diagnose.Candidate) error {
	c, err := change.Parse(remedy.Phrase, change.Setting{})
	if err != nil {
		return errUnfit
	}
	kind, _ := model.KindOf(c.Target.Type.New())
	stored := t.Get(kind, c.Target.Namespace, c.Target.Names[0])
	if stored == nil {
		return errUnfit
	}
	edited, err := c.Edit(stored.DeepCopyObject().(model.Object), time.Time{})
	command, commandErr := c.Kubectl(nil)
	if err != nil || commandErr != nil {
		return errUnfit
	}
	t.script.add(remedy.Summary, remedy.Cost, t.script.pointed(command.Line))
	return t.Put(edited)
}

func (t *trial) force(remedy diagnose.Candidate) error {
	pod := model.As[*v1.Pod](t.Get(model.Pods, remedy.Force.Namespace, remedy.Force.Name))
	if pod == nil || pod.DeletionTimestamp == nil {
		return errUnfit
	}
	t.script.add(remedy.Summary, remedy.Cost, t.script.line("delete", "pod", pod.Name, "-n", pod.Namespace, "--force", "--wait=false"))
	if len(pod.Finalizers) > 0 {
		t.script.add("", "", t.script.line("patch", "pod", pod.Name, "-n", pod.Namespace, "--type=merge", "-p", `{"metadata":{"finalizers":null}}`))
	}
	return t.TakeOut(pod)
}

// addNodes gives each new node its share of DaemonSet pods and its volume limits, which take room too.
func (t *trial) addNodes(remedy diagnose.Candidate, count int) (err error) {
	original := t.Cluster().Node(remedy.MoreLike)
	if original == nil || t.owner.Kind == "DaemonSet" {
		return errUnfit
	}
	for i, node := range (change.Change{Count: count}).NodesLike(original.Node, nil, time.Time{}) {
		node.Name = fmt.Sprintf("new-node-%d", i+1)
		node.Labels[v1.LabelHostname] = node.Name
		err = errors.Join(err, workload.AddNodeLike(t, node, original.Name))
		for _, pod := range original.Pods {
			if model.WorkloadOf(pod).Kind == "DaemonSet" && pod.DeletionTimestamp == nil {
				twin := *pod
				twin.Name, twin.UID, twin.Spec.NodeName = pod.Name+"-"+node.Name, pod.UID+types.UID(node.Name), node.Name
				err = errors.Join(err, t.Put(&twin))
			}
		}
	}
	like := fmt.Sprintf("%s like %s", model.Count(count, "node"), original.Name)
	t.script.add("add "+like, remedy.Cost, "")
	t.script.byHand = "kubectl cannot do this: add " + like + " to its node pool"
	return err
}
