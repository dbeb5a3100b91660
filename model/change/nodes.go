package change

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/kubernetes/pkg/util/taints"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
)

// maxAdded keeps a mistyped count from using up the memory.
const maxAdded = 5000

func (c *Change) editsNode(edit func(*v1.Node, time.Time) error) {
	c.Edit = func(object model.Object, now time.Time) (model.Object, error) {
		node := object.(*v1.Node)
		err := edit(node, now)
		TaintByCondition(node, now)
		return node, err
	}
}

func readTaints(c *Change, p *phrase) error {
	c.operands = p.rest()
	added, removed, err := taints.ParseTaints(c.operands)
	if err != nil || len(c.operands) == 0 {
		return errors.New("a taint is KEY[=VALUE]:EFFECT, with NoSchedule, PreferNoSchedule or NoExecute; KEY- removes it")
	}
	for _, taint := range slices.Concat(added, removed) {
		if verbs, managed := managedTaints[taint.Key]; managed {
			return fmt.Errorf("a controller keeps %s in step with the node, and would undo that. Use %s", taint.Key, verbs)
		}
	}
	c.editsNode(func(node *v1.Node, _ time.Time) error {
		for i, taint := range slices.Concat(removed, added) {
			before := len(node.Spec.Taints)
			node.Spec.Taints = slices.DeleteFunc(node.Spec.Taints, func(t v1.Taint) bool {
				return t.Key == taint.Key && (taint.Effect == "" || t.Effect == taint.Effect)
			})
			if i < len(removed) && len(node.Spec.Taints) == before && c.Target.Selector == nil {
				has := model.Map(node.Spec.Taints, func(t v1.Taint) string { return t.ToString() })
				return fmt.Errorf("%s has no taint %s. It has %s", node.Name, taint.ToString(), cmp.Or(prose.List(has, 3), "none"))
			}
		}
		node.Spec.Taints = append(node.Spec.Taints, added...)
		return nil
	})
	return nil
}

func readLabels(c *Change, p *phrase) error {
	c.operands = p.rest()
	if len(c.operands) == 0 {
		return errors.New("it needs KEY=VALUE, or KEY- to remove a label")
	}
	var removed []string
	set, err := parseLabels(slices.DeleteFunc(slices.Clone(c.operands), func(word string) bool {
		key, removes := strings.CutSuffix(word, "-")
		removes = removes && !strings.Contains(key, "=")
		if removes {
			removed = append(removed, key)
		}
		return removes
	}))
	c.editsNode(func(node *v1.Node, _ time.Time) error {
		for _, key := range removed {
			key = c.Target.keyOn(node, key)
			if _, has := node.Labels[key]; !has && c.Target.Selector == nil {
				return fmt.Errorf("%s has no label %s%s", node.Name, key, suggest(key, slices.Sorted(maps.Keys(node.Labels))))
			}
			delete(node.Labels, key)
		}
		node.Labels = labels.Merge(node.Labels, c.Target.labelsOn(node, set))
		return nil
	})
	return err
}

func parseLabels(words []string) (labels.Set, error) {
	for _, word := range words {
		if _, err := labels.ConvertSelectorToLabelsMap(word); err != nil {
			return nil, fmt.Errorf("%q is not a valid KEY=VALUE label", word)
		}
	}
	return labels.ConvertSelectorToLabelsMap(strings.Join(words, ","))
}

func readCordon(c *Change, _ *phrase) error {
	cordoned := c.Verb != Uncordon
	c.editsNode(func(node *v1.Node, _ time.Time) error {
		node.Spec.Unschedulable = cordoned
		return nil
	})
	return nil
}

func readHealth(c *Change, _ *phrase) error {
	ready := c.Verb == Recover
	c.editsNode(func(node *v1.Node, now time.Time) error {
		setReady(node, ready, now)
		return nil
	})
	return nil
}

func setReady(node *v1.Node, ready bool, now time.Time) {
	condition := v1.NodeCondition{Type: v1.NodeReady, Status: v1.ConditionTrue, Reason: "KubeletReady", LastTransitionTime: metav1.NewTime(now)}
	if !ready {
		condition.Status, condition.Reason = v1.ConditionUnknown, "NodeStatusUnknown"
		condition.Message = "Kubelet stopped posting node status."
	}
	if slices.ContainsFunc(node.Status.Conditions, func(c v1.NodeCondition) bool { return c.Type == v1.NodeReady && c.Status == condition.Status }) {
		return
	}
	node.Status.Conditions = append(slices.DeleteFunc(node.Status.Conditions, func(c v1.NodeCondition) bool { return c.Type == v1.NodeReady }), condition)
}

// managedTaints has the verbs that bring each about.
var managedTaints = map[string]string{
	v1.TaintNodeUnschedulable: "cordon or uncordon", v1.TaintNodeNotReady: "fail or recover", v1.TaintNodeUnreachable: "fail or recover",
}

// TaintByCondition gives a node the taints for its cordon and its Ready condition, as the node lifecycle controller does.
func TaintByCondition(node *v1.Node, now time.Time) {
	var due []v1.Taint
	if node.Spec.Unschedulable {
		due = append(due, v1.Taint{Key: v1.TaintNodeUnschedulable, Effect: v1.TaintEffectNoSchedule})
	}
	for _, condition := range node.Status.Conditions {
		key := map[v1.ConditionStatus]string{v1.ConditionFalse: v1.TaintNodeNotReady, v1.ConditionUnknown: v1.TaintNodeUnreachable}[condition.Status]
		if condition.Type == v1.NodeReady && key != "" {
			due = append(due, v1.Taint{Key: key, Effect: v1.TaintEffectNoSchedule}, v1.Taint{Key: key, Effect: v1.TaintEffectNoExecute})
		}
	}
	node.Spec.Taints = slices.DeleteFunc(node.Spec.Taints, func(t v1.Taint) bool { return managedTaints[t.Key] != "" && !taints.TaintExists(due, &t) })
	for _, taint := range due {
		if !taints.TaintExists(node.Spec.Taints, &taint) {
			taint.TimeAdded = new(metav1.NewTime(now))
			node.Spec.Taints = append(node.Spec.Taints, taint)
		}
	}
}

func readAddNode(c *Change, p *phrase) (err error) {
	count := "1"
	if len(p.words) > 0 && !strings.Contains(p.words[0], "=") {
		count = p.next()
	}
	c.Count, err = strconv.Atoi(count)
	if err != nil || c.Count < 1 || c.Count > maxAdded {
		return fmt.Errorf("%q is not a number of nodes from 1 to %d", count, maxAdded)
	}
	c.Labels, err = parseLabels(p.rest())
	return err
}

// NodesLike makes the nodes that AddNode adds: healthy ones, numbered on from the original, with names that are not taken.
func (c Change) NodesLike(original *v1.Node, taken sets.Set[string], now time.Time) (added []*v1.Node) {
	stem := strings.TrimSuffix(cmp.Or(strings.TrimRight(original.Name, "0123456789"), "node"), "-")
	for number := 1; len(added) < c.Count; number++ {
		name := fmt.Sprintf("%s-%d", stem, number)
		if taken.Has(name) {
			continue
		}
		node := original.DeepCopy()
		own := labels.Set{v1.LabelHostname: name}
		for key, value := range original.Labels { // Drivers of local disks tie volumes to a node by such labels.
			if value != "" && (value == original.Name || value == original.Labels[v1.LabelHostname]) && !model.NamesPool(key) {
				own[key] = name
			}
		}
		node.ObjectMeta = metav1.ObjectMeta{Name: name, Labels: labels.Merge(labels.Merge(node.Labels, own), c.Target.labelsOn(original, c.Labels))}
		node.Spec = v1.NodeSpec{Taints: node.Spec.Taints}
		setReady(node, true, now)
		TaintByCondition(node, now)
		added = append(added, node)
	}
	return added
}
