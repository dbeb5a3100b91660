package lint

import (
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"
	v1helper "k8s.io/kubernetes/pkg/apis/core/v1/helper"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/eviction"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/workload"
)

const criticalAddons = "CriticalAddonsOnly"

// isBuiltIn reports whether a taint is Kubernetes' own, or one that comes and goes.
func isBuiltIn(key string) bool {
	domain, _, prefixed := strings.Cut(key, "/")
	return key == "" || key == criticalAddons || components.IsConditionTaint(key) ||
		prefixed && slices.Contains([]string{"node-role.kubernetes.io", "node.cloudprovider.kubernetes.io", "node.alpha.kubernetes.io"}, domain)
}

// isOptional reports whether a taint marks nodes that a pod may use as well as others, such as spot or Arm ones.
func isOptional(key string) bool {
	return slices.ContainsFunc([]string{"spot", "preemptible", "scalesetpriority", "capacity-type", "kubernetes.io/arch"}, func(part string) bool { return strings.Contains(key, part) })
}

// idleTolerations are those that cover no taint in the cluster.
func (s *target) idleTolerations() []v1.Toleration {
	taints := s.allTaints()
	return slices.DeleteFunc(slices.Clone(s.pod.Spec.Tolerations), func(t v1.Toleration) bool {
		return t.Key == "" || slices.ContainsFunc(taints, func(taint v1.Taint) bool { return covers(t, taint) })
	})
}

// missedByEffect is a taint that a toleration would cover but for its effect, and that no other covers; or nil.
func (s *target) missedByEffect(t v1.Toleration) *v1.Taint {
	t.Effect = ""
	for _, taint := range s.allTaints() {
		if covers(t, taint) && !workload.Tolerates(s.pod, taint) && !components.IsConditionTaint(taint.Key) {
			return &taint
		}
	}
	return nil
}

func wrongEffect(s *target) (found []problem) {
	for _, t := range s.idleTolerations() {
		if taint := s.missedByEffect(t); taint != nil {
			found = append(found, warn(fmt.Sprintf("it tolerates %s, but the taint on %s is %s", model.DescribeToleration(t), listNodes(s.taints[*taint]), taint.ToString()),
				fmt.Sprintf("set the toleration's effect to %s, or leave the effect out", taint.Effect))...)
		}
	}
	return found
}

func tolerationMatchesNothing(s *target) (found []problem) {
	for _, t := range s.idleTolerations() {
		// A second toleration for another effect of a taint that is there is only thorough.
		anyEffect := v1.Toleration{Key: t.Key, Operator: t.Operator, Value: t.Value}
		if isBuiltIn(t.Key) || slices.ContainsFunc(s.allTaints(), func(taint v1.Taint) bool { return covers(anyEffect, taint) }) {
			continue
		}
		evidence := fmt.Sprintf("it tolerates %s, and %s has such a taint", model.DescribeToleration(t), s.noNode())
		fix := "correct or remove the toleration"
		nearMiss := false
		for _, taint := range s.allTaints() {
			typo := taint.Key == t.Key && (t.Value == "" || prose.IsTypo(t.Value, taint.Value)) || prose.IsTypo(t.Key, taint.Key)
			if !workload.Tolerates(s.pod, taint) && (typo || taint.Key == t.Key) && !nearMiss {
				fix = fmt.Sprintf("if the taint on %s was meant, tolerate %s", listNodes(s.taints[taint]), taint.ToString())
				nearMiss = typo
			}
		}
		found = append(found, s.aboutAbsent(evidence, fix, nearMiss, false)...)
	}
	return found
}

func toleratesWithoutPull(s *target) []problem {
	dedicated := func(node *model.Node) *v1.Taint {
		for i, taint := range node.Spec.Taints {
			byName := slices.ContainsFunc(s.pod.Spec.Tolerations, func(t v1.Toleration) bool { return t.Key != "" && t.TolerationSeconds == nil && covers(t, taint) })
			if byName && taint.Effect != v1.TaintEffectPreferNoSchedule && !isBuiltIn(taint.Key) && !isOptional(taint.Key) {
				return &node.Spec.Taints[i]
			}
		}
		return nil
	}
	if s.isSystem() || s.pod.Spec.NodeName != "" && s.Kind != "Pod" || len(s.pod.Spec.ResourceClaims) > 0 || len(fwk.GetPodAffinityTerms(s.pod.Spec.Affinity)) > 0 ||
		!slices.ContainsFunc(s.pod.Spec.Tolerations, func(t v1.Toleration) bool { return !isBuiltIn(t.Key) }) {
		return nil
	}
	pool := model.Filter(s.usable(), func(node *model.Node) bool { return dedicated(node) != nil })
	others := model.Filter(s.usable(), func(node *model.Node) bool { return dedicated(node) == nil && s.offersDevices(node) })
	for _, preferred := range s.nodeAffinity().PreferredDuringSchedulingIgnoredDuringExecution {
		if slices.ContainsFunc(s.matching(preferred.Preference), func(node *model.Node) bool { return slices.Contains(pool, node) }) {
			return nil
		}
	}
	if len(pool) == 0 || len(others) == 0 {
		return nil
	}
	return note(fmt.Sprintf("it tolerates %s on %s, but a toleration only allows a node. Nothing draws it there, so it can as well land on %s", dedicated(pool[0]).ToString(), listNodes(pool), listNodes(others)),
		s.selectorFor(pool, others))
}

// offersDevices reports whether a node has the extended resources that the pod asks for. Those draw a pod as a selector does.
func (s *target) offersDevices(node *model.Node) bool {
	for _, c := range s.pod.Spec.Containers {
		for name := range c.Resources.Limits {
			if v1helper.IsExtendedResourceName(name) && node.Allocatable[name] == 0 {
				return false
			}
		}
	}
	return true
}

func (s *target) selectorFor(pool, others []*model.Node) string {
	for _, label := range s.Labels {
		value, has := pool[0].Labels[label.Key]
		if has && label.Key != v1.LabelHostname && domains(pool, label.Key)[value] == len(pool) && domains(others, label.Key)[value] == 0 {
			return fmt.Sprintf("add the nodeSelector %s=%s", label.Key, value)
		}
	}
	return "label those nodes, and add a nodeSelector for the label"
}

func pulledWithoutToleration(s *target) (found []problem) {
	isTolerated := func(node *model.Node) bool {
		return s.blockingTaint(node) == nil || components.IsConditionTaint(s.blockingTaint(node).Key)
	}
	check := func(report func(evidence, fix string) []problem, rule string, nodes []*model.Node, terms ...v1.NodeSelectorTerm) {
		pools := model.Map(s.poolsThat(model.PoolCan, terms...), nodeOf)
		open := s.poolsThat(model.PoolMay, terms...)
		if len(nodes) == 0 && s.Kind != "DaemonSet" { // A DaemonSet has no pod for a node that it does not tolerate.
			nodes = slices.Concat(pools, model.Map(open, nodeOf))
		}
		if len(nodes) == 0 || slices.ContainsFunc(nodes, isTolerated) || slices.ContainsFunc(pools, isTolerated) {
			return
		}
		caveat := s.unseenNodes
		for _, pool := range open {
			if isTolerated(nodeOf(pool)) {
				caveat = mayAdd(pool.Name)
			}
		}
		taint := s.blockingTaint(nodes[0]).ToString()
		found = append(found, report(fmt.Sprintf("its %s only %s, and it does not tolerate the taint %s there%s", rule, listNodes(nodes), taint, caveat), "add a toleration for "+taint)...)
	}
	affinity := s.nodeAffinity()
	if len(s.pod.Spec.NodeSelector) > 0 || affinity.RequiredDuringSchedulingIgnoredDuringExecution != nil {
		check(warn, "selector and affinity allow", s.nodeSets().selected, s.requiredTerms(v1.NodeSelectorTerm{})...)
	}
	for _, preferred := range affinity.PreferredDuringSchedulingIgnoredDuringExecution {
		if !s.isSystem() {
			check(note, "preferred node affinity favours", s.matching(preferred.Preference), preferred.Preference)
		}
	}
	return found
}

func evictionLoop(s *target) []problem {
	if s.Kind == "Pod" || !slices.ContainsFunc(s.pod.Spec.Tolerations, func(t v1.Toleration) bool { return t.TolerationSeconds != nil }) {
		return nil
	}
	evicting := model.Filter(s.usable(), func(node *model.Node) bool {
		status, _ := eviction.Predict(node.Node, s.pod)
		return status.State.Leaving() && !components.IsConditionTaint(status.Taint.Key)
	})
	if len(evicting) == 0 {
		return nil
	}
	status, _ := eviction.Predict(evicting[0].Node, s.pod)
	return warn(fmt.Sprintf("%s. The scheduler ignores that limit, so a pod can be placed on %s, evicted, and placed there again, over and over", status.Reason(), listNodes(evicting)),
		"remove tolerationSeconds to stay there, or give the nodes the same taint with NoSchedule to keep new pods off")
}
