package report

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

func (w storyWriter) shortage(c diagnose.Shortage) obstacle {
	need, nodes := amountOf(c.Resource, c.Amount), w.blocked.Nodes
	o := obstacle{need: need + w.sourceOf(c.Request)}
	switch c.Code {
	case diagnose.PodLimitReached:
		o.headline, o.need = "Every node that it could use is at its limit of pods", need
		o.then = fmt.Sprintf("%s is at its limit of %s", c.Node.Name, model.Count(int(c.Allocatable), "pod"))
		if len(nodes) > 1 {
			o.then = fmt.Sprintf("Each of %s is at its limit of pods, which is %d on %s", w.nodes(), c.Allocatable, c.Node.Name)
		}
	case diagnose.ResourceMissing:
		o.headline = fmt.Sprintf("No node has %s", c.Resource)
		o.need = fmt.Sprintf("%s %s", model.FormatAmount(c.Resource, c.Amount), c.Resource)
		o.then = "No node that it could use has any, so there is no such hardware, or its device plugin is not running"
		if c.Similar != "" {
			o.then = fmt.Sprintf("No node has any, but some have %s", c.Similar)
		}
	case diagnose.RequestTooLarge:
		o.headline = fmt.Sprintf("It needs %s, and no node that it could use is that large", need)
		o.then = fmt.Sprintf("%s has only %s allocatable", w.pick("larger", "largest", c.Node), roundDown(c.Resource, c.Allocatable))
		if meant := diagnose.ManifestQuantity(c.Resource, c.Meant); c.Meant > 0 {
			o.headline = fmt.Sprintf("It needs %s, where %s was likely meant", need, &meant)
			o.then += fmt.Sprintf(", so the unit is likely a slip for %s", &meant)
		} else if c.Capacity >= c.Amount {
			o.then += fmt.Sprintf(", since the rest of its capacity of %s is reserved for the system", roundDown(c.Resource, c.Capacity))
		}
	default:
		o.headline, o.then = w.roomLeft(c)
	}
	return o
}

// pick names one node of those that the pod could use: "The largest of the 11 general nodes".
func (w storyWriter) pick(ofTwo, ofMany string, node *model.Node) string {
	switch len(w.blocked.Nodes) {
	case 1:
		return node.Name
	case 2:
		return fmt.Sprintf("The %s of %s", ofTwo, w.nodes())
	default:
		return fmt.Sprintf("The %s of %s", ofMany, w.nodes())
	}
}

func (w storyWriter) roomLeft(c diagnose.Shortage) (headline, sentence string) {
	if model.IsGPU(c.Resource) && c.AllFree == 0 {
		all := map[int64]string{1: "The only GPU", 2: "Both GPUs"}[c.AllAllocatable]
		all = cmp.Or(all, "All "+model.Count(int(c.AllAllocatable), "GPU"))
		where := "on " + w.nodes()
		if _, pool, isPool := sharedLabel(w.Cluster, w.blocked.Nodes); isPool {
			where = "in pool " + pool
		}
		headline = fmt.Sprintf("%s %s %s taken", all, where, plural(int(c.AllAllocatable), "is", "are"))
		return headline, headline + ", by " + w.namePods(c.Holders)
	}
	free := roundDown(c.Resource, c.Free)
	if c.Free == 0 {
		free = "none"
	}
	need := amountOf(c.Resource, c.Amount)
	headline = firstThatFits(fmt.Sprintf("It needs %s; the roomiest node that it could use has %s free", need, free), fmt.Sprintf("It needs %s, and its roomiest node has %s free", need, free))
	sentence = fmt.Sprintf("%s has %s free", w.pick("roomier", "roomiest", c.Node), free)
	inMotion := len(c.Holders) > 0 && (c.Holders[0].Spec.NodeName == "" || c.Holders[0].DeletionTimestamp != nil)
	switch {
	case len(c.Holders) > 0 && c.Free == 0 && (len(w.blocked.Nodes) == 1 || inMotion):
		sentence += ": it is all requested by " + w.namePods(c.Holders)
	case len(c.Holders) > 0 && (len(w.blocked.Nodes) == 1 || inMotion):
		sentence += "; the rest is requested by " + w.namePods(c.Holders)
	case c.AllFree >= c.Amount:
		sentence += ", though together they have " + roundDown(c.Resource, c.AllFree)
		if !model.InBytes(c.Resource) {
			sentence += " " + string(c.Resource)
		}
	}
	return headline, sentence
}

// sourceOf says in brackets where a request comes from, if that is not just one container's own.
func (w storyWriter) sourceOf(r diagnose.Request) string {
	format := func(amount int64) string { return model.FormatAmount(r.Resource, amount) }
	parts := model.Map(r.Shares, func(s diagnose.Share) string { return fmt.Sprintf("%s %s %s", s.Role, s.Name, format(s.Amount)) })
	if len(parts) > 3 {
		parts = append(parts[:2], fmt.Sprintf("%d more", len(parts)-2))
	}
	if r.Source == diagnose.FromPodLevel {
		parts = []string{"its pod-level resources ask for " + format(r.Amount-r.Overhead) + ", whatever its containers say"}
	}
	if r.Overhead > 0 {
		parts = append(parts, fmt.Sprintf("%s of overhead from RuntimeClass %s", format(r.Overhead), ptr.Deref(w.Pod.Spec.RuntimeClassName, "")))
	}
	switch sum := strings.Join(parts, " plus "); r.Source {
	case diagnose.FromInitContainers:
		return " while it starts (" + sum + ")"
	case diagnose.FromLimit:
		return fmt.Sprintf(" (container %s has that limit and no request)", r.Shares[0].Name)
	case diagnose.MaybeFromLimit:
		return " (the same as its limit, which is what a limit without a request gives)"
	case diagnose.FromAdmission:
		return " (from a LimitRange or a webhook, since its template asks for none)"
	case diagnose.NotFromTemplate:
		return fmt.Sprintf(" (its template asks for %s, so it is of an older revision, or a webhook such as VPA's has changed it)", format(r.InTemplate))
	default:
		if r.Source == diagnose.FromContainers && len(parts) < 2 {
			return ""
		}
		return " (" + sum + ")"
	}
}

// amountOf is a request as people say it: "7 cpu", "2Gi of memory", "1 GPU".
func amountOf(resource v1.ResourceName, amount int64) string {
	switch formatted := model.FormatAmount(resource, amount); {
	case resource == v1.ResourcePods:
		return "room for one more pod"
	case model.IsGPU(resource):
		return model.Count(int(amount), "GPU")
	case model.InBytes(resource):
		return fmt.Sprintf("%s of %s", formatted, resource)
	default:
		return fmt.Sprintf("%s %s", formatted, resource)
	}
}

// roundDown gives what a node has to one decimal. Rounding up could make it look like enough.
func roundDown(resource v1.ResourceName, amount int64) string {
	const gibibyte = 1 << 30
	switch {
	case resource == v1.ResourceCPU && amount >= 1000:
		return model.FormatAmount(resource, amount/100*100)
	case model.InBytes(resource) && amount >= gibibyte:
		return strconv.FormatFloat(math.Floor(10*float64(amount)/gibibyte)/10, 'f', -1, 64) + "Gi"
	case model.InBytes(resource) && amount >= 1<<20:
		return model.FormatAmount(resource, amount>>20<<20)
	default:
		return model.FormatAmount(resource, amount)
	}
}
