package rootcause

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
	"github.com/whynode-tui/whynode/model/queue"
)

// Step is something to do that the search for fixes cannot find.
type Step struct {
	// Summary is an order, and Cost a predicate on what following it gives up.
	Summary, Cost string
	// Kubectl is the words of the command that does it, or of the one to look with.
	Kubectl []string
	// Edit, if set, is the change to a copy of Target. It takes the place of Kubectl.
	Target model.Object
	Edit   func(model.Object)
	// Result is set if Karpenter's scheduler has shown that the Edit gets the pod a node. It is a clause.
	Result string
	// ManagedBy names the tool in which a step without an Edit has to be taken, or is empty.
	ManagedBy string
}

// Steps is model.Steps before the commands are written.
type Steps struct {
	First, Fallback, Second []Step
	Suffice                 bool
}

// StepsFor says what a careful operator would do about a decision whose advice is to act.
func StepsFor(sandbox Sandbox, d *model.Decision) Steps {
	s := newSearch(sandbox, d)
	steps := Steps{First: s.stepsWhileStuck(), Fallback: []Step{s.fallback()}, Second: s.rollback()}
	if gang, is := d.Cause.(queue.Gang); is {
		return Steps{First: QueuedGang{gang}.steps(), Suffice: true}
	}
	if root, has := d.Root.(interface{ steps() []Step }); has {
		steps.First = root.steps()
	}
	if root, has := d.Root.(interface{ suffices() bool }); has {
		steps.Suffice = root.suffices()
	}
	return steps
}

const addsToTheBill = "adds the new nodes to the bill"

// look is a step that begins with reading something.
func look(summary string, kubectl ...string) Step {
	return Step{Summary: summary, Cost: "changes nothing yet, since the command only reads", Kubectl: kubectl}
}

// byHand is a step that kubectl cannot do, with the command that shows what it is about.
func byHand(summary, cost string, kubectl ...string) Step {
	return Step{Summary: summary, Cost: cost + "; the command only reads", Kubectl: kubectl}
}

func describe(summary string, object model.Object) Step {
	words := []string{"describe", model.RefOf(object).Ref()}
	if object.GetNamespace() != "" {
		words = append(words, "-n", object.GetNamespace())
	}
	return look(summary, words...)
}

func logsOf(summary string, pod *v1.Pod) Step {
	return look(summary, "logs", pod.Name, "-n", pod.Namespace, "--all-containers", "--tail=100")
}

// nameOf is such as "the DaemonSet kube-system/cilium".
func nameOf(object model.Object) string {
	ref := model.RefOf(object)
	return "the " + ref.Kind + " " + strings.TrimPrefix(ref.String(), "/")
}

// stepsWhileStuck mends what is under way for the pod, and has got stuck.
func (s *search) stepsWhileStuck() []Step {
	awaited, _ := s.InProgress.(diagnose.Awaited)
	switch code := model.CodeOf(s.InProgress); {
	case code == diagnose.PodStuck && awaited.Node != "":
		return []Step{look("find out whether the machine of "+awaited.Node+" is off, or bring it back", "describe", "node", awaited.Node)}
	case code == diagnose.PodStuck:
		return []Step{describe("find out why "+model.KeyOf(awaited.Pods[0]).String()+" does not finish terminating", awaited.Pods[0])}
	case code == diagnose.ProvisioningFails:
		unbound := model.Filter(s.claims(), func(c evidence.Claim) bool { return c.Object != nil && c.VolumeName() == "" })
		if unusable, is := s.blocked.Cause.(diagnose.UnusableClaim); is && unbound[0].Class == nil { // There is no provisioner to report anything.
			return []Step{s.claimStep(unusable)}
		}
		return []Step{describe("mend what the provisioner reports for the claim "+unbound[0].Name, unbound[0].Object)}
	default:
		return nil
	}
}

// fallback is the step for a cause that has no root, and no proven fix that may lead.
func (s *search) fallback() Step {
	pod := s.Pod
	switch cmp.Or(model.CodeOf(s.InProgress), s.Cause.CauseCode()) {
	case diagnose.SchedulingGate:
		return look("find the controller that set the gate, and see what it waits for", "get", "pod", pod.Name, "-n", pod.Namespace, "-o", "yaml", "--show-managed-fields")
	case diagnose.SchedulerSilent, diagnose.PreemptionDisputed:
		return look("check that the scheduler is running, and read its log", "get", "pods,leases", "-n", metav1.NamespaceSystem)
	case diagnose.NoNodes:
		return byHand("join a node, or find out why those that were made have not registered", addsToTheBill, "get", "certificatesigningrequests")
	case diagnose.NodeGone:
		return Step{Summary: "delete the pod, if its node is not coming back", Cost: "loses the pod, unless a controller replaces it", Kubectl: []string{"delete", "pod", pod.Name, "-n", pod.Namespace}}
	case diagnose.KubeletMayReject:
		return byHand("take nodeName out of its spec, so that the scheduler chooses", "recreates the pod", "get", s.owner.Ref(), "-n", pod.Namespace, "-o", "yaml")
	case diagnose.StuckTerminating:
		return describe("find out what it waits for, before you force it out", pod)
	case diagnose.PodFailed:
		return describe("read how the pod ended", pod)
	}
	if s.blocked.Cause == nil {
		return describe("read the pod's events, and mend what they report", pod)
	}
	return s.fallbackForBlocked()
}

func (s *search) fallbackForBlocked() Step {
	node := s.blocked.Nodes[0]
	switch c := s.blocked.Cause.(type) {
	case diagnose.Shortage:
		return roomStep(c)
	case diagnose.MissingLabel:
		if step, applies := s.retiredPoolStep(); applies {
			return step
		}
		return labelStep(c)
	case diagnose.ConflictingExpressions, diagnose.Conflict:
		return look("decide which of its rules is meant, and correct the others or provide a node that meets them all", "get", "nodes", "--show-labels")
	case diagnose.UnusableClaim:
		return s.claimStep(c)
	case diagnose.UnevenSpread:
		return byHand("make room in the "+model.ShortKey(c.Skew.Key)+" that has the fewest of its pods, or add one", addsToTheBill, "get", "nodes", "-L", c.Skew.Key)
	case diagnose.KeptApart:
		if len(c.Pods) > 0 && !s.owner.Owns(c.Pods[0]) {
			return describe("check whether it really has to keep apart from "+model.KeyOf(c.Pods[0]).String()+", and if so provide a node where it can", c.Pods[0])
		}
		return byHand("provide a node with another "+model.ShortKey(c.Term.TopologyKey)+" for it, or run fewer replicas", addsToTheBill, "get", "nodes", "-L", c.Term.TopologyKey)
	case diagnose.NoPodToJoin:
		return look("start the pods that it has to run beside, or correct their labels in its affinity", "get", "pods", "-A", "-o", "wide", "-l", c.Terms[0].Selector.String())
	}
	switch lead := s.blocked.Lead.(type) {
	case evidence.PortTaken:
		return describe(fmt.Sprintf("decide whether it or %s should have host port %d", model.KeyOf(lead.Holder), lead.Port.HostPort), lead.Holder)
	case evidence.VolumeElsewhere:
		return nodeForVolume(lead.Claim.Volume)
	case evidence.VolumeInOtherZone:
		return nodeForVolume(lead.Claim.Volume)
	case evidence.UntoleratedTaint:
		if diagnose.IsControlPlane(node) && !model.IsConditionTaint(lead.Taint.Key) {
			return byHand("join a worker node; only on a cluster for testing, take the taint off "+node.Name, addsToTheBill, "get", "nodes")
		} else if !model.IsConditionTaint(lead.Taint.Key) {
			return describe("find out whom the taint "+lead.Taint.ToString()+" keeps "+node.Name+" for, before you tolerate it", node.Node)
		}
	}
	if s.blocked.Cause == diagnose.NodesOutOfService {
		return describe("bring "+node.Name+" back into service, or replace it", node.Node)
	}
	return look("compare what the pod needs with what "+node.Name+" has, and provide a node that has it all", "describe", "node", node.Name)
}

func nodeForVolume(volume *v1.PersistentVolume) Step {
	return byHand("bring up a node that the pod can use where its volume is ("+placeOf(volume)+")", addsToTheBill, "describe", "pv", volume.Name)
}

func roomStep(c diagnose.Shortage) Step {
	need := model.FormatAmount(c.Resource, c.Amount) + " " + string(c.Resource)
	switch {
	case c.Similar != "":
		return byHand("request "+string(c.Similar)+", if that is what was meant", "recreates the workload's pods", "describe", "node", c.Node.Name)
	case c.Code == diagnose.ResourceMissing:
		return byHand("provide a node that has "+string(c.Resource)+", with the plugin that publishes it", addsToTheBill, "get", "nodes", "-L", v1.LabelInstanceTypeStable)
	case c.Code == diagnose.RequestTooLarge:
		return byHand("provide a larger node, with over "+need+" allocatable, unless the pod is known to use less", addsToTheBill, "describe", "node", c.Node.Name)
	default:
		return look("see what is requested on "+c.Node.Name+", and move some of it or enlarge the node", "describe", "node", c.Node.Name)
	}
}

func labelStep(c diagnose.MissingLabel) Step {
	wanted := "the label " + c.Key
	if c.Expression != nil {
		wanted = c.Expression.String()
	}
	if len(c.Wanted) > 0 {
		wanted = strings.TrimSuffix(c.Key+"="+model.Either(c.Wanted), "=")
	}
	return byHand("provide a node with "+wanted+", or correct the rule if no such node is meant to exist", addsToTheBill, "get", "nodes", "-L", c.Key)
}

func (s *search) claimStep(c diagnose.UnusableClaim) Step {
	namespace, name := s.Pod.Namespace, c.Problem.Claim
	claims := s.claims()
	i := slices.IndexFunc(claims, func(claim evidence.Claim) bool { return claim.Name == name })
	switch {
	case c.Code == evidence.VolumeInUse:
		return look("stop the pod that has the volume, or give this one a claim of its own", "describe", "pvc", "-n", namespace)
	case i < 0:
		return look("check the device claims, and that their driver publishes its devices", "get", "resourceclaims,deviceclasses,resourceslices", "-n", namespace)
	case claims[i].Object == nil:
		return look("create the claim "+name+" in "+namespace+", or correct its name in the pod", "get", "pvc", "-n", namespace)
	case c.Code == evidence.ClaimUnusable:
		return describe("find out what has happened to the claim "+name+", before its data is lost", claims[i].Object)
	case claims[i].Class == nil && c.Volumes == nil:
		return byHand("provide a storage class for the claim "+name+", or recreate it with one that exists", "loses nothing, since the claim has no volume yet", "get", "storageclasses")
	case c.Unbound != nil:
		return byHand("create a volume that suits the claim "+name, "takes storage", "describe", "pvc", name, "-n", namespace)
	default:
		return describe("see why the claim "+name+" gets no volume, and provide the storage", claims[i].Object)
	}
}
