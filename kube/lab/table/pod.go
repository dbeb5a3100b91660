package table

import (
	"cmp"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
)

// Pod builds one, or a workload's template.
type Pod struct{ *v1.Pod }

// OtherPod is at first Pending, with one container, main, that requests 100m of CPU.
func (c *Cluster) OtherPod(name string) *Pod {
	pod, isNew := findOrMake[v1.Pod](c, name)
	if isNew {
		pod.Namespace = cmp.Or(pod.Namespace, metav1.NamespaceDefault)
		pod.Spec = plainSpec()
		pod.Status.Phase = v1.PodPending
	}
	return &Pod{pod}
}

func plainSpec() v1.PodSpec {
	return v1.PodSpec{Containers: []v1.Container{{Name: "main", Image: "app", Resources: v1.ResourceRequirements{Requests: Amounts("cpu=100m")}}}}
}

// Main is its first container.
func (p *Pod) Main() *v1.Container { return &p.Spec.Containers[0] }

// Image sets that of its first container.
func (p *Pod) Image(image string) *Pod {
	p.Main().Image = image
	return p
}

// Requests replaces those of its first container. Other resources than cpu and memory get a limit too, as they must.
func (p *Pod) Requests(amounts ...string) *Pod {
	limits := Amounts(amounts...)
	delete(limits, v1.ResourceCPU)
	delete(limits, v1.ResourceMemory)
	p.Main().Resources = v1.ResourceRequirements{Requests: Amounts(amounts...), Limits: limits}
	return p
}

// Label takes such as "app=web".
func (p *Pod) Label(pairs ...string) *Pod {
	p.Labels = withPairs(p.Labels, pairs)
	return p
}

// Annotate takes such as "key=value".
func (p *Pod) Annotate(pairs ...string) *Pod {
	p.Annotations = withPairs(p.Annotations, pairs)
	return p
}

// Selects replaces its nodeSelector.
func (p *Pod) Selects(pairs ...string) *Pod {
	p.Spec.NodeSelector = withPairs(nil, pairs)
	return p
}

// Requires replaces its required node affinity.
func (p *Pod) Requires(key string, operator v1.NodeSelectorOperator, values ...string) *Pod {
	p.Spec.Affinity = cmp.Or(p.Spec.Affinity, &v1.Affinity{})
	p.Spec.Affinity.NodeAffinity = &v1.NodeAffinity{RequiredDuringSchedulingIgnoredDuringExecution: NodeSelector(key, operator, values...)}
	return p
}

// NodeSelector has one term with one expression.
func NodeSelector(key string, operator v1.NodeSelectorOperator, values ...string) *v1.NodeSelector {
	return &v1.NodeSelector{NodeSelectorTerms: []v1.NodeSelectorTerm{{MatchExpressions: []v1.NodeSelectorRequirement{{Key: key, Operator: operator, Values: values}}}}}
}

// Tolerates replaces its tolerations with those of some taints, such as "dedicated=gpu:NoSchedule".
func (p *Pod) Tolerates(taints ...string) *Pod {
	p.Spec.Tolerations = model.Map(model.Map(taints, parseTaint), func(taint v1.Taint) v1.Toleration {
		return v1.Toleration{Key: taint.Key, Value: taint.Value, Effect: taint.Effect}
	})
	return p
}

// Joins requires a pod with a label in the same domain of a key.
func (p *Pod) Joins(label, topologyKey string) *Pod {
	p.Spec.Affinity = cmp.Or(p.Spec.Affinity, &v1.Affinity{})
	p.Spec.Affinity.PodAffinity = &v1.PodAffinity{RequiredDuringSchedulingIgnoredDuringExecution: podTerms(label, topologyKey)}
	return p
}

// Avoids is the opposite of Joins.
func (p *Pod) Avoids(label, topologyKey string) *Pod {
	p.Spec.Affinity = cmp.Or(p.Spec.Affinity, &v1.Affinity{})
	p.Spec.Affinity.PodAntiAffinity = &v1.PodAntiAffinity{RequiredDuringSchedulingIgnoredDuringExecution: podTerms(label, topologyKey)}
	return p
}

func podTerms(label, topologyKey string) []v1.PodAffinityTerm {
	return []v1.PodAffinityTerm{{TopologyKey: topologyKey, LabelSelector: selecting(label)}}
}

func selecting(label string) *metav1.LabelSelector {
	return &metav1.LabelSelector{MatchLabels: withPairs(nil, []string{label})}
}

// Spreads replaces its constraints with a required one of maxSkew 1.
func (p *Pod) Spreads(label, topologyKey string) *Pod {
	p.Spec.TopologySpreadConstraints = []v1.TopologySpreadConstraint{{MaxSkew: 1, TopologyKey: topologyKey, WhenUnsatisfiable: v1.DoNotSchedule, LabelSelector: selecting(label)}}
	return p
}

// Mounts replaces its volumes with some claims.
func (p *Pod) Mounts(claims ...string) *Pod {
	p.Spec.Volumes = model.Map(claims, func(claim string) v1.Volume {
		return v1.Volume{Name: claim, VolumeSource: v1.VolumeSource{PersistentVolumeClaim: &v1.PersistentVolumeClaimVolumeSource{ClaimName: claim}}}
	})
	return p
}

// HostPort gives its first container that one port.
func (p *Pod) HostPort(port int32) *Pod {
	p.Main().Ports = []v1.ContainerPort{{ContainerPort: port, HostPort: port}}
	return p
}

// Priority sets what admission would.
func (p *Pod) Priority(priority int32) *Pod {
	p.Spec.Priority = &priority
	return p
}

// Gated replaces its scheduling gates.
func (p *Pod) Gated(names ...string) *Pod {
	p.Spec.SchedulingGates = model.Map(names, func(name string) v1.PodSchedulingGate { return v1.PodSchedulingGate{Name: name} })
	return p
}

// Aged sets how long ago it was made.
func (p *Pod) Aged(age time.Duration) *Pod {
	p.CreationTimestamp = Ago(age)
	return p
}

// TurnedDown is a pod on which the scheduler has written a message.
func (p *Pod) TurnedDown(message string) *Pod {
	p.Status.Conditions = []v1.PodCondition{{Type: v1.PodScheduled, Status: v1.ConditionFalse, Reason: v1.PodReasonUnschedulable, Message: message}}
	return p
}

// StartsOn is a pod that has a node, and no container yet.
func (p *Pod) StartsOn(node string) *Pod {
	p.Spec.NodeName = node
	p.Status = v1.PodStatus{Phase: v1.PodPending, Conditions: []v1.PodCondition{{Type: v1.PodScheduled, Status: v1.ConditionTrue}}}
	return p
}

// RunsOn is a pod that is ready on a node.
func (p *Pod) RunsOn(node string) *Pod {
	p.StartsOn(node).Status.Phase = v1.PodRunning
	p.Status.Conditions = append(p.Status.Conditions, v1.PodCondition{Type: v1.PodReady, Status: v1.ConditionTrue})
	return p
}

// CrashesOn is a pod that has restarted nine times on a node.
func (p *Pod) CrashesOn(node string) *Pod {
	p.RunsOn(node).Status.Conditions[1].Status = v1.ConditionFalse
	p.Status.ContainerStatuses = []v1.ContainerStatus{{Name: "main", RestartCount: 9, State: v1.ContainerState{Waiting: &v1.ContainerStateWaiting{Reason: "CrashLoopBackOff"}}}}
	return p
}

// FailedOn is a pod that has ended on a node.
func (p *Pod) FailedOn(node, reason, message string) *Pod {
	p.Spec.NodeName = node
	p.Status = v1.PodStatus{Phase: v1.PodFailed, Reason: reason, Message: message}
	return p
}

// Terminating is a pod whose grace period ended some time ago.
func (p *Pod) Terminating(overdue time.Duration) *Pod {
	p.DeletionTimestamp = new(Ago(overdue))
	return p
}
