package lab_test

import (
	"fmt"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// rule is something that a pod may be given, and the percentage of pods that are.
type rule struct {
	percent int
	apply   func(*v1.Pod)
}

func (w *world) maybe(pod *v1.Pod, rules ...rule) {
	for _, r := range rules {
		if w.chance(r.percent) {
			r.apply(pod)
		}
	}
}

func (w *world) trial() *v1.Pod {
	pod := w.plainPod("trial")
	pod.Spec.PriorityClassName = pick(w, "", "", "middle", "high")
	w.maybe(pod,
		rule{45, w.tolerations}, rule{12, w.nodeSelector}, rule{22, w.nodeAffinity}, rule{30, w.nodePreferences},
		rule{25, w.heavyRequests}, rule{15, w.hostPorts}, rule{12, w.podAffinity}, rule{15, w.podAntiAffinity}, rule{25, w.podPreferences},
		rule{35, w.spread}, rule{25, w.trialVolumes}, rule{6, w.inlineDisk}, rule{16, w.deviceClaims}, rule{5, w.newFeature},
		rule{2, func(pod *v1.Pod) { pod.Spec.SchedulingGates = []v1.PodSchedulingGate{{Name: "example.com/hold"}} }},
	)
	return pod
}

// plainPod carries some of what whynode drops, so that the comparison covers the dropping.
func (w *world) plainPod(prefix string) *v1.Pod {
	app := pick(w, apps...)
	pod := &v1.Pod{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: pick(w, namespaces...), Name: w.name(prefix),
			Labels: map[string]string{"app": app, "revision": pick(w, "1", "2")}, Annotations: map[string]string{"note": "dropped"},
		},
		Spec: v1.PodSpec{
			Containers: []v1.Container{{
				Name: "main", Image: pick(w, images...), Args: []string{"serve"}, Env: []v1.EnvVar{{Name: "MODE", Value: "test"}},
				VolumeMounts: []v1.VolumeMount{{Name: "settings", MountPath: "/settings"}},
			}},
			Volumes:  []v1.Volume{{Name: "settings", VolumeSource: v1.VolumeSource{Secret: &v1.SecretVolumeSource{SecretName: "settings"}}}},
			Affinity: &v1.Affinity{NodeAffinity: &v1.NodeAffinity{}, PodAffinity: &v1.PodAffinity{}, PodAntiAffinity: &v1.PodAntiAffinity{}},
		},
	}
	if w.chance(85) {
		pod.Spec.Containers[0].Resources.Requests = v1.ResourceList{v1.ResourceCPU: w.amount("m", 50, 200, 600), v1.ResourceMemory: w.amount("Mi", 64, 500, 1500)}
	}
	owners := map[string][2]string{"api": {"apps/v1", "ReplicaSet"}, "db": {"apps/v1", "StatefulSet"}, "cache": {"v1", "ReplicationController"}}
	if owner, owned := owners[app]; owned && w.chance(70) {
		pod.OwnerReferences = []metav1.OwnerReference{{APIVersion: owner[0], Kind: owner[1], Name: app, UID: "owner", Controller: new(true)}}
	}
	return pod
}

func (w *world) tolerations(pod *v1.Pod) {
	for range 1 + w.IntN(2) {
		toleration := v1.Toleration{
			Key: pick(w, "dedicated", "spot", v1.TaintNodeUnschedulable), Operator: v1.TolerationOpExists,
			Effect: pick(w, "", v1.TaintEffectNoSchedule, v1.TaintEffectNoExecute, v1.TaintEffectPreferNoSchedule),
		}
		if w.chance(50) {
			toleration.Operator, toleration.Value = v1.TolerationOpEqual, pick(w, "batch", "gpu")
		} else if w.chance(20) {
			toleration.Key = ""
		}
		pod.Spec.Tolerations = append(pod.Spec.Tolerations, toleration)
	}
}

func (w *world) nodeSelector(pod *v1.Pod) {
	pod.Spec.NodeSelector = pick(w, map[string]string{"disktype": pick(w, "ssd", "hdd", "nvme")}, map[string]string{v1.LabelTopologyZone: pick(w, zones...)})
}

func (w *world) nodeTerm() (term v1.NodeSelectorTerm) {
	for range 1 + w.IntN(2) {
		term.MatchExpressions = append(term.MatchExpressions, pick(w,
			v1.NodeSelectorRequirement{Key: v1.LabelTopologyZone, Operator: pick(w, v1.NodeSelectorOpIn, v1.NodeSelectorOpNotIn), Values: []string{pick(w, zones...)}},
			v1.NodeSelectorRequirement{Key: "disktype", Operator: pick(w, v1.NodeSelectorOpExists, v1.NodeSelectorOpDoesNotExist)},
			v1.NodeSelectorRequirement{Key: "tier", Operator: pick(w, v1.NodeSelectorOpGt, v1.NodeSelectorOpLt), Values: []string{fmt.Sprint(w.IntN(5))}},
		))
	}
	return term
}

func (w *world) nodeAffinity(pod *v1.Pod) {
	named := func() v1.NodeSelectorRequirement {
		return v1.NodeSelectorRequirement{Key: metav1.ObjectNameField, Operator: v1.NodeSelectorOpIn, Values: []string{pick(w, w.nodes...).Name}}
	}
	pod.Spec.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution = &v1.NodeSelector{NodeSelectorTerms: pick(w,
		[]v1.NodeSelectorTerm{w.nodeTerm()}, []v1.NodeSelectorTerm{w.nodeTerm()},
		[]v1.NodeSelectorTerm{w.nodeTerm(), w.nodeTerm()}, []v1.NodeSelectorTerm{w.nodeTerm(), {}},
		[]v1.NodeSelectorTerm{{MatchFields: []v1.NodeSelectorRequirement{named()}}},
		[]v1.NodeSelectorTerm{{MatchFields: []v1.NodeSelectorRequirement{named()}}, {MatchFields: []v1.NodeSelectorRequirement{named()}}},
		[]v1.NodeSelectorTerm{pick(w, v1.NodeSelectorTerm{}, v1.NodeSelectorTerm{MatchFields: []v1.NodeSelectorRequirement{named(), named()}})},
	)}
}

func (w *world) nodePreferences(pod *v1.Pod) {
	preferred := &pod.Spec.Affinity.NodeAffinity.PreferredDuringSchedulingIgnoredDuringExecution
	for range 1 + w.IntN(3) {
		*preferred = append(*preferred, v1.PreferredSchedulingTerm{Weight: 1 + w.Int32N(100), Preference: w.nodeTerm()})
	}
}

func (w *world) heavyRequests(pod *v1.Pod) {
	main := &pod.Spec.Containers[0].Resources
	helper := func(name string) v1.Container {
		return v1.Container{Name: name, Image: pick(w, images...), Resources: v1.ResourceRequirements{Requests: v1.ResourceList{v1.ResourceCPU: w.amount("m", 600, 1500, 3000)}}}
	}
	switch w.IntN(6) {
	case 0:
		main.Requests = v1.ResourceList{v1.ResourceCPU: w.amount("", 2, 6, 20), v1.ResourceMemory: w.amount("Gi", 1, 6, 20)}
	case 1:
		main.Limits = v1.ResourceList{gpu: w.amount("", 1, 2)}
	case 2:
		main.Limits = v1.ResourceList{v1.ResourceEphemeralStorage: w.amount("Gi", 8, 60)}
	case 3:
		sidecar := helper("proxy")
		if since("1.32") { // Before that whynode says that it has their score wrong.
			sidecar.RestartPolicy = new(v1.ContainerRestartPolicyAlways)
		}
		pod.Spec.InitContainers = []v1.Container{sidecar, helper("migrate")}
	case 4:
		pod.Spec.Resources = &v1.ResourceRequirements{Requests: v1.ResourceList{v1.ResourceCPU: w.amount("", 1, 3), v1.ResourceMemory: w.amount("Gi", 2, 5)}}
	default:
		pod.Spec.RuntimeClassName = new("sandbox")
	}
}

func (w *world) hostPorts(pod *v1.Pod) {
	port := pick[int32](w, 80, 443)
	pod.Spec.Containers[0].Ports = []v1.ContainerPort{{ContainerPort: port, Protocol: pick(w, v1.ProtocolTCP, v1.ProtocolTCP, v1.ProtocolUDP)}}
	pod.Spec.HostNetwork = w.chance(25)
	if !pod.Spec.HostNetwork {
		pod.Spec.Containers[0].Ports[0].HostPort, pod.Spec.Containers[0].Ports[0].HostIP = port, pick(w, "", "127.0.0.1", "127.0.0.2")
	}
}

func (w *world) podTerm() v1.PodAffinityTerm {
	term := v1.PodAffinityTerm{LabelSelector: appSelector(pick(w, apps...)), TopologyKey: pick(w, v1.LabelHostname, v1.LabelHostname, v1.LabelTopologyZone, "tier")}
	switch w.IntN(7) {
	case 0:
		term.Namespaces = []string{pick(w, namespaces...)}
	case 1:
		term.NamespaceSelector = &metav1.LabelSelector{}
	case 2:
		term.NamespaceSelector = &metav1.LabelSelector{MatchLabels: map[string]string{"team": pick(w, "retail", "research")}}
	case 3:
		term.MatchLabelKeys = []string{"revision"}
	}
	return term
}

func (w *world) podAffinity(pod *v1.Pod) {
	first := w.podTerm()
	second := first
	second.TopologyKey = "disktype"
	pod.Spec.Affinity.PodAffinity.RequiredDuringSchedulingIgnoredDuringExecution = []v1.PodAffinityTerm{first, second}[:pick(w, 1, 1, 2)]
}

func (w *world) podAntiAffinity(pod *v1.Pod) {
	pod.Spec.Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution = []v1.PodAffinityTerm{w.podTerm(), w.podTerm()}[:pick(w, 1, 1, 2)]
}

func (w *world) podPreferences(pod *v1.Pod) {
	for range 1 + w.IntN(2) {
		preferred := pick(w, &pod.Spec.Affinity.PodAffinity.PreferredDuringSchedulingIgnoredDuringExecution, &pod.Spec.Affinity.PodAntiAffinity.PreferredDuringSchedulingIgnoredDuringExecution)
		*preferred = append(*preferred, v1.WeightedPodAffinityTerm{Weight: 1 + w.Int32N(100), PodAffinityTerm: w.podTerm()})
	}
}

func (w *world) spread(pod *v1.Pod) {
	for _, key := range pick(w, []string{v1.LabelHostname}, []string{v1.LabelTopologyZone}, []string{v1.LabelTopologyZone, v1.LabelHostname}, []string{"disktype"}) {
		policy := func() *v1.NodeInclusionPolicy {
			return pick(w, nil, new(v1.NodeInclusionPolicyHonor), new(v1.NodeInclusionPolicyIgnore))
		}
		constraint := v1.TopologySpreadConstraint{
			TopologyKey: key, MaxSkew: pick[int32](w, 1, 1, 2), LabelSelector: appSelector(pick(w, pod.Labels["app"], pod.Labels["app"], pick(w, apps...))),
			WhenUnsatisfiable: pick(w, v1.DoNotSchedule, v1.DoNotSchedule, v1.ScheduleAnyway), NodeAffinityPolicy: policy(), NodeTaintsPolicy: policy(),
		}
		if constraint.WhenUnsatisfiable == v1.DoNotSchedule && w.chance(20) {
			constraint.MinDomains = new(int32(4))
		}
		if w.chance(20) {
			constraint.MatchLabelKeys = []string{"revision"}
		}
		pod.Spec.TopologySpreadConstraints = append(pod.Spec.TopologySpreadConstraints, constraint)
	}
}

// newFeature makes the pod need a kubelet that declares RestartAllContainersOnContainerExits.
func (w *world) newFeature(pod *v1.Pod) {
	if !since("1.36") {
		return
	}
	main := &pod.Spec.Containers[0]
	main.RestartPolicy = new(v1.ContainerRestartPolicyNever)
	main.RestartPolicyRules = []v1.ContainerRestartRule{{
		Action:    v1.ContainerRestartRuleActionRestartAllContainers,
		ExitCodes: &v1.ContainerRestartRuleOnExitCodes{Operator: v1.ContainerRestartRuleOnExitCodesOpIn, Values: []int32{42}},
	}}
}
