package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/rootcause"
)

func (w storyWriter) ownedTaint(c rootcause.OwnedTaint) explanation {
	node, subject := c.Node.Name, c.Node.Name
	if c.Others > 0 {
		subject += ", like " + model.Count(c.Others, "other node") + ","
	}
	if !c.IsAll {
		subject += " would fit, but"
	}
	e := explanation{adds: !c.IsAll}
	if w.Outcome != model.Bound {
		e.evidence = []Evidence{about(c.Node.Node, Seen, "it has the taint %s%s", c.Taint.ToString(), lasting(c.Age))}
	}
	says := ""
	if condition := c.Condition; condition != nil {
		says = quoted(cmp.Or(condition.Message, condition.Reason))
		e.evidence = append(e.evidence, about(c.Node.Node, Seen, "its condition %s is %s", condition.Type, strings.TrimSuffix(string(condition.Status)+": "+says, ": ")))
	}
	e.evidence = append(e.evidence, evidenceOfComponent(c.Owner)...)
	owner := c.Owner.Role + " " + stateOfComponent(c.Owner)
	switch c.Code {
	case rootcause.NodeDown:
		e.label = "node not ready"
		e.headline = node + " is not ready" + lasting(c.Age)
		e.because = subject + " is not ready" + lasting(c.Age)
		if says != "" {
			e.because += ": " + says
		}
		if c.Owner.Role != "" {
			e.headline = firstThatFits(node+" is not ready: "+c.Owner.Role+" "+briefState(c.Owner), blame(c.Owner))
			e.because = fmt.Sprintf("%s is not ready%s, since it has no pod network: %s", subject, lasting(c.Age), owner)
		}
	case rootcause.NodeUnderPressure:
		short := rootcause.PressureOf(c.Taint.Key)
		e.label = "node short of " + short
		e.headline = fmt.Sprintf("%s is short of %s, and takes no pods", node, short)
		e.because = fmt.Sprintf("%s is short of %s%s, so its kubelet keeps pods off with the taint %s until that is freed", subject, short, lasting(c.Age), c.Taint.Key)
		if c.Cleanup != nil {
			e.because += ". Its garbage collection of images cannot free enough, so other files fill the disk"
			e.evidence = append(e.evidence, about(c.Node.Node, Seen, "its event %s says: %s", c.Cleanup.Reason, quoted(c.Cleanup.Message)))
		}
	case rootcause.RemovalUnfinished:
		e.label = "removal unfinished"
		e.headline = fmt.Sprintf("%s was marked for removal %s ago, and is still there", node, span(c.Age))
		e.because = fmt.Sprintf("%s was marked for removal by %s %s ago (%s), which never finished", subject, cmp.Or(c.Owner.Role, "its cloud"), span(c.Age), c.Taint.Key)
		if c.Owner.IsBroken() {
			e.because += ": " + owner
		}
	case rootcause.CordonedByTool:
		e.label = "under maintenance"
		e.headline = fmt.Sprintf("%s is cordoned by %s", node, c.Owner.Role)
		e.because = fmt.Sprintf("%s is cordoned by %s%s, until its maintenance is done", subject, c.Owner.Role, lasting(c.Age))
		e.advice = "Act if that has gone on for longer than a reboot takes."
		if c.Owner.IsBroken() {
			e.because, e.advice = e.because+", but "+owner, ""
		}
	default:
		e.label = "node never started"
		e.headline = firstThatFits(blame(c.Owner)+", so a taint stays", blame(c.Owner))
		e.because = fmt.Sprintf("%s still has the taint %s%s. %s should lift that, but %s", subject, c.Taint.Key, lasting(c.Age), model.Capitalize(c.Owner.Role), stateOfComponent(c.Owner))
	}
	if c.Budget != nil {
		e.because = e.because + ". The disruption budget " + nameOf(c.Budget) + " blocks its drain"
		e.advice = ""
		e.evidence = append(e.evidence, about(c.Budget, Seen, "it allows no disruption, and counts a pod on %s", node))
	}
	if c.IsDeadlock {
		e.headline = firstThatFits("The drain of "+node+" and this pod wait for each other", "A drain and this pod wait for each other")
		e.because += " until this very pod runs"
	}
	return e
}

func unpublished(c rootcause.Unpublished) explanation {
	node, resource := c.Node.Name, string(c.Resource)
	e := explanation{label: "no " + model.ShortKey(resource) + " offered", adds: !c.IsAll, evidence: []Evidence{about(c.Node.Node, Seen, "it has no %s allocatable", resource)}}
	lacks := node + " offers none"
	switch {
	case c.Capacity > 0:
		lacks = fmt.Sprintf("%s has %d, but offers none as healthy", node, c.Capacity)
		e.evidence = append(e.evidence, about(c.Node.Node, Seen, "its capacity has %d", c.Capacity))
	case c.Capacity == 0:
		lacks = node + " once offered some, and no longer does"
	case c.Hardware != "":
		lacks = node + " looks like a node that has some, but offers none"
		e.evidence = append(e.evidence, about(c.Node.Node, Inferred, "by its label %s, it has the device", c.Hardware))
	}
	switch c.Code {
	case rootcause.HugePagesUnreserved:
		e.headline = "No node has reserved " + resource
		e.because = "No node offers any: a kubelet offers only the huge pages that were reserved before it started"
	case rootcause.InstanceUnsupported:
		instanceType := rootcause.InstanceTypeOf(c.Node)
		e.headline = "Its security group needs a node that is not of the type " + instanceType
		e.because = "EKS adds that to the pods that a SecurityGroupPolicy selects, and only instance types with trunk interfaces offer it, which " + instanceType + " never has"
		e.evidence = append(e.evidence, about(c.Node.Node, Seen, "its instance type is %s", instanceType))
	case rootcause.ResourceRenamed:
		offered := model.List(model.Map(c.Offered, resourceName), 3)
		e.headline = fmt.Sprintf("%s offers its devices as %s", node, c.Offered[0])
		e.because = fmt.Sprintf("%s offers no %s, since its plugin publishes the devices as %s", node, resource, offered)
		e.evidence = append(e.evidence, about(c.Node.Node, Seen, "it offers %s", offered))
	default:
		e.headline = firstThatFits(fmt.Sprintf("No %s is offered: %s %s", resource, c.Publisher.Role, briefState(c.Publisher)), blame(c.Publisher))
		e.because = fmt.Sprintf("%s. %s should publish %s, but %s", lacks, model.Capitalize(c.Publisher.Role), resource, stateOfComponent(c.Publisher))
		if c.Capacity > 0 && c.Publisher.State == rootcause.Running {
			e.headline = firstThatFits("The "+resource+" devices of "+node+" are unhealthy", "The devices that it needs are unhealthy")
			e.because = fmt.Sprintf("%s. %s runs there (%s), so the devices themselves are missing or failing", lacks, model.Capitalize(c.Publisher.Role), nameOf(c.Publisher.Pod))
		}
		if !c.HasHardware() && c.Publisher.State == rootcause.Running {
			e.because += ", unless the node has no such device"
		}
		e.evidence = slices.Concat(e.evidence, evidenceOfComponent(c.Publisher))
	}
	return e
}

func resourceName[Name ~string](name Name) string { return string(name) }

func heldRoom(c rootcause.HeldRoom) explanation {
	holder, amount := nameOf(c.Holder), amountOf(c.Resource, c.Amount)
	holds := map[rootcause.Holding]string{
		rootcause.ByResize:          fmt.Sprintf("%s holds %s more than its spec asks for, since its resize has not finished", holder, amount),
		rootcause.ByDeferredResize:  fmt.Sprintf("%s holds %s more than it has been given, since a resize counts even while the kubelet defers it", holder, amount),
		rootcause.ByInitContainer:   fmt.Sprintf("%s holds %s more than its containers ask for, since an init container's request counts for as long as the pod lives", holder, amount),
		rootcause.ByOverhead:        fmt.Sprintf("%s holds %s more than its containers ask for, as the overhead of its RuntimeClass", holder, amount),
		rootcause.ByPodLevelRequest: fmt.Sprintf("%s holds %s more than its containers ask for, through its pod-level request", holder, amount),
		rootcause.ByHugePages:       fmt.Sprintf("%s is reserved from the memory, and no pod requests any", amount),
		rootcause.ByAttachment:      fmt.Sprintf("the VolumeAttachment %s takes a place, though no pod there uses its volume", holder),
		rootcause.ByDeviceClaim:     fmt.Sprintf("the ResourceClaim %s keeps its devices, though no pod that exists has it", holder),
	}[c.By]
	return explanation{
		label: "room held unseen", headline: "Room on " + c.Node.Name + " is held by what does not show as a request",
		because: "On " + c.Node.Name + ", " + holds, adds: true, evidence: []Evidence{about(c.Holder, Seen, "%s", holds)},
	}
}

func crowdedDaemon(c rootcause.CrowdedDaemon) explanation {
	return explanation{
		label: "cannot preempt", headline: firstThatFits(c.Node.Name+" is full, and its priority is too low to preempt", "Its node is full, and its priority is too low to preempt"), adds: true,
		because:  "Its priority is too low to preempt the pods there, and another node would not help it",
		evidence: []Evidence{about(c.Node.Node, Seen, "it has %s of no lower priority that no DaemonSet ties to it", model.Count(c.Movable, "pod"))},
	}
}

func heldPort(c rootcause.HeldPort) explanation {
	holder := model.WorkloadOf(c.Holder)
	e := explanation{
		label: "host port taken", headline: firstThatFits(fmt.Sprintf("The DaemonSet %s has host port %d", holder.Name, c.Port), fmt.Sprintf("A DaemonSet has host port %d", c.Port)),
		because:  fmt.Sprintf("The DaemonSet %s has that port on each node that it runs on, and would on a new one", holder),
		evidence: []Evidence{about(c.Holder, Replayed, "it has host port %d on %s", c.Port, c.Holder.Spec.NodeName)},
	}
	if c.Service.Name != "" {
		e.because += ". k3s made this pod for the LoadBalancer Service " + c.Service.String() + ", whose ports become host ports"
	}
	return e
}
