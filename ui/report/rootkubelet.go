package report

import (
	"fmt"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/rootcause"
)

func platform(c rootcause.Platform) explanation {
	own := rootcause.PlatformOf(c.Node)
	e := explanation{label: "wrong platform", headline: "Its image is not built for its node, which is " + own, evidence: []Evidence{about(c.Node.Node, Seen, "it is %s", own)}}
	if c.Message == "" {
		e.headline = "Its image is likely not built for " + own
		e.because = fmt.Sprintf("Its replicas fail on every %s node and run on the others, so its image is likely not built for that platform", own)
		e.evidence = append(e.evidence, about(c.Pod, Inferred, "only the replicas on %s fail", own))
		return e
	}
	e.because = fmt.Sprintf("That node is %s, which its image is not built for", own)
	if _, selects := c.Pod.Spec.NodeSelector[c.Key]; c.Key != "" && !selects {
		e.because += ", and the pod does not select " + c.Key
	}
	e.evidence = append(e.evidence, about(c.Pod, Seen, "%s", quoted(c.Message)))
	return e
}

func sandboxFailure(c rootcause.SandboxFailure) explanation {
	node := c.Node.Name
	e := explanation{evidence: []Evidence{about(c.Pod, Seen, "its event %s says: %s", c.Event.Reason, quoted(c.Event.Message))}}
	switch c.Code {
	case rootcause.RuntimeMissing:
		e.label = "runtime missing"
		e.headline = node + " lacks the runtime of its RuntimeClass"
		e.because = "That node's container runtime has no handler for the pod's RuntimeClass"
	case rootcause.NetworkPluginDown:
		e.label = "no pod network"
		e.headline = firstThatFits("The network plugin of "+node+" "+briefState(c.Plugin), blame(c.Plugin))
		e.because = "The kubelet cannot give it a network, since the network plugin " + stateOfComponent(c.Plugin)
		e.evidence = append(e.evidence, evidenceOfComponent(c.Plugin)...)
	default:
		e.label = "no pod address"
		e.headline = node + " has no IP address left for it"
		users := model.Count(c.Users, "pod")
		e.because = fmt.Sprintf("The network plugin has no IP address left for it there, beside %s, while the scheduler goes by the node's pod limit of %d", users, c.Node.Allocatable[v1.ResourcePods])
		if c.HasLeaked() {
			e.because = fmt.Sprintf("That node's range %s has no IP address left, though it has %d for only %s, so addresses have leaked", c.Node.Spec.PodCIDR, c.Addresses, users)
		} else if c.Addresses > 0 {
			e.because = fmt.Sprintf("That node's range %s has %d IP addresses, with none left beside %s, while it tells the scheduler that it takes %d", c.Node.Spec.PodCIDR, c.Addresses, users, c.Node.Allocatable[v1.ResourcePods])
		}
	}
	return e
}

func (w storyWriter) ended(c rootcause.Ended) explanation {
	node, status := c.Pod.Spec.NodeName, c.Pod.Status
	said := status.Reason
	if status.Message != "" {
		said += ": " + quoted(status.Message)
	}
	e := explanation{evidence: []Evidence{about(c.Pod, Seen, "its status is %s", said)}}
	switch c.Code {
	case rootcause.EvictedForPressure:
		e.label = "evicted"
		e.headline = node + " ran short, and evicted it"
		e.because = fmt.Sprintf("The kubelet of %s evicted it, to relieve the node (%s)", node, quoted(status.Message))
		if strings.Contains(status.Message, "The node had condition") {
			e.headline = node + " is under pressure, and turned it away"
			e.because = fmt.Sprintf("The kubelet of %s is under pressure, and turned it away (%s)", node, said)
		}
	case rootcause.NodeShutDown:
		e.label = "node shut down"
		e.headline = node + " shut down under it"
		e.because = fmt.Sprintf("The kubelet of %s ended it, as the node shut down (%s)", node, said)
	default:
		e.label = "rejected: " + status.Reason
		e.headline = fmt.Sprintf("The kubelet of %s rejected it: %s", node, status.Reason)
		e.because = fmt.Sprintf("The kubelet of %s rejected it (%s)", node, said)
	}
	if c.Alike > 1 {
		e.because += ", as happened to " + model.Count(c.Alike-1, "other replica")
	}
	switch {
	case c.Pinned != nil:
		e.because += ". Its template sets nodeName, which bypasses the scheduler, so each new pod goes there too"
		e.evidence = append(e.evidence, about(c.Pinned, Seen, "its template has nodeName: %s", node))
		if w.Feasible > 0 && w.Verdicts[0].Node.Name != node {
			e.evidence = append(e.evidence, about(w.Verdicts[0].Node.Node, Replayed, "the pod would fit here"))
		}
	case c.Tolerated != "":
		e.because += ". It tolerates " + c.Tolerated + ", so the scheduler keeps choosing that node"
		e.evidence = append(e.evidence, about(c.Pod, Replayed, "it tolerates the node's taint %s", c.Tolerated))
	case c.Replacement != nil:
		e.advice = "Act only to keep it from happening again: " + c.Replacement.Name + " runs in its place."
	default:
		e.advice = "Act: a Failed pod is never tried again."
	}
	return e
}
