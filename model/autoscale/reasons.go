package autoscale

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
)

// rankOf orders the reasons of pools with one answer. The nearest is the pool that the pod was most likely meant for.
func rankOf(reason model.PoolReason) int {
	order := []any{AtLimit{}, Unready{}, Tainted{}, Mismatch{}, Other{}} // Any other type comes first.
	return slices.Index(model.Map(order, reflect.TypeOf), reflect.TypeOf(reason))
}

// Fits is an instance type that the pool already runs, and that would do.
type Fits struct{ InstanceType string }

func (r Fits) Topic() string { return "such as " + r.InstanceType }
func (r Fits) Detail() string {
	return "it already runs the instance type " + r.InstanceType + ", which would do"
}

// Unproven is a pool whose spec allows the pod, though none of the instance types that it runs would do.
type Unproven struct{ Seen []string }

func (Unproven) Topic() string { return "if the cloud has a type for it" }
func (r Unproven) Detail() string {
	if r.Seen == nil {
		return "its spec allows the pod, but it has no node that shows which instance types the cloud offers"
	}
	return "its spec allows the pod, but no node like those that it runs (" + prose.List(r.Seen, 3) + ") would do, so it depends on what else the cloud offers"
}

// Selector is a rule about one label. It is zero for a label that a pool does not define.
type Selector v1.NodeSelectorRequirement

func (s Selector) String() string {
	values := s.Values
	if len(values) > 4 {
		values = append(values[:3:3], prose.Count(len(values)-3, "other"))
	}
	switch s.Operator {
	case v1.NodeSelectorOpIn:
		return s.Key + "=" + prose.Either(values)
	case v1.NodeSelectorOpNotIn:
		return s.Key + " other than " + prose.Either(values)
	case v1.NodeSelectorOpExists:
		return "the label " + s.Key
	case v1.NodeSelectorOpDoesNotExist:
		return "no label " + s.Key
	default:
		return fmt.Sprint(s.Key, " ", s.Operator, " ", prose.Either(values))
	}
}

// Mismatch is a label that the pod or its volume needs, and that the pool's nodes would not have.
type Mismatch struct {
	Wanted, Offered Selector
	OfVolume        bool
}

func (r Mismatch) Topic() string {
	if r.Offered.Key == "" {
		return "no label " + r.Wanted.Key
	}
	return "wrong " + model.ShortKey(r.Wanted.Key)
}

func (r Mismatch) Detail() string {
	needs := "the pod needs " + r.Wanted.String()
	if r.OfVolume {
		needs = "the pod's volume needs " + r.Wanted.String()
	}
	if r.Offered.Key == "" {
		return needs + ", which the pool does not define"
	}
	return needs + ", and the pool's nodes get " + r.Offered.String()
}

// Tainted is the taints of the pool's nodes that the pod does not tolerate.
type Tainted struct{ Taints []v1.Taint }

func (r Tainted) names() string {
	return prose.List(model.Map(r.Taints, func(taint v1.Taint) string { return taint.ToString() }), 3)
}

func (r Tainted) Topic() string  { return "taint " + r.names() }
func (r Tainted) Detail() string { return "the pod does not tolerate its taint " + r.names() }

// Unready is a pool that Karpenter passes over.
type Unready struct {
	// Class is set if the pool's node class is to blame. Condition is then the class's own, where that can be read.
	Class      model.ObjectRef
	ClassGroup string
	Condition  metav1.Condition
}

func (r Unready) Topic() string { return cmp.Or(r.Class.Kind, "pool") + " not ready" }
func (r Unready) Detail() string {
	subject := "it"
	if r.Class.Name != "" {
		subject = "its " + r.Class.Kind + " " + r.Class.Name
	}
	return strings.TrimSuffix(subject+" is not ready: "+strings.TrimSuffix(cmp.Or(r.Condition.Message, r.Condition.Reason), "."), ": ")
}

// AtLimit is a limit that leaves less than a node for the pod would take.
type AtLimit struct {
	Resource            v1.ResourceName
	Used, Limit, Needed int64
	// InstanceType is the smallest that the pool runs and that would do. Without it, Needed is what the pod itself requests.
	InstanceType string
}

func (r AtLimit) Topic() string { return "limit of " + model.AmountWithName(r.Resource, r.Limit) }
func (r AtLimit) Detail() string {
	used := "its nodes have " + model.FormatAmount(r.Resource, r.Used) + " of its " + r.Topic()
	switch {
	case r.InstanceType != "":
		return fmt.Sprintf("%s, which leaves no room for another %s (%s)", used, r.InstanceType, model.AmountWithName(r.Resource, r.Needed))
	case r.Used < r.Limit:
		return used + ", and the pod alone needs " + model.FormatAmount(r.Resource, r.Needed)
	default:
		return used
	}
}

// Other is any reason that no fix is made from.
type Other struct{ Short, Clause string }

func (r Other) Topic() string  { return r.Short }
func (r Other) Detail() string { return r.Clause }
