package kube

import (
	"slices"

	"github.com/whynode-tui/whynode/model"
)

// An Outline tells a source what trimming will do to a kind, so that it can decode less. Fields go by their paths in the Go type.
type Outline struct {
	// Bulk has large fields that are always dropped.
	Bulk []string
	// Alike has fields that many objects have in common. Trimming changes nothing inside them, so they may be shared first.
	// Even a word is worth sharing, since the collector follows a pointer quickly only to where it has just been.
	Alike []string
	// Sieves are by the lists that lose items.
	Sieves map[string]Sieve
}

// A Sieve tells the items of a list apart by the fields that they have.
type Sieve struct {
	Marks []string
	// KeepsMarked is whether the items with a mark are the ones that stay.
	KeepsMarked bool
}

// Outlines has the kinds that a large cluster has thousands of.
var Outlines = map[model.Kind]Outline{model.Pods: podOutline, model.Nodes: nodeOutline, model.Deployments: workloadOutline, model.ReplicaSets: workloadOutline}

const managedFields = "ObjectMeta.ManagedFields"

var (
	containers = []string{"Spec.InitContainers", "Spec.Containers"}
	statuses   = []string{"Status.InitContainerStatuses", "Status.ContainerStatuses"}
	alikeSpec  = slices.Concat(
		within([]string{"Spec"}, "NodeSelector", "Affinity", "Tolerations", "TopologySpreadConstraints", "SchedulerName", "ServiceAccountName",
			"RestartPolicy", "DNSPolicy", "Priority", "PriorityClassName", "PreemptionPolicy", "TerminationGracePeriodSeconds", "EnableServiceLinks"),
		within(containers, "Name", "Image", "Ports", "Resources", "TerminationMessagePath", "TerminationMessagePolicy", "ImagePullPolicy"),
	)
	boundMounts = Sieve{Marks: []string{"BindMountOptions"}, KeepsMarked: true}
)

var podOutline = Outline{
	Bulk: slices.Concat(
		[]string{managedFields, "Spec.SecurityContext", "Spec.DeprecatedServiceAccount"},
		within(containers, "Command", "Args", "Env", "EnvFrom", "LivenessProbe", "ReadinessProbe", "StartupProbe", "Lifecycle", "SecurityContext"),
		within([]string{"Status"}, "HostIP", "HostIPs", "PodIP", "PodIPs"),
		within(statuses, "ContainerID", "ImageID", "VolumeMounts", "User", "LastTerminationState"),
	),
	Alike: slices.Concat(
		alikeSpec,
		within([]string{"ObjectMeta"}, "Namespace", "GenerateName", "Labels", "Annotations", "OwnerReferences"),
		within([]string{"Status"}, "Phase", "QOSClass", "Conditions.Type", "Conditions.Status", "AllocatedResources", "Resources"),
		within(statuses, "AllocatedResources", "Resources"),
	),
	Sieves: map[string]Sieve{
		"Spec.Volumes":                     {Marks: within([]string{"VolumeSource"}, "ConfigMap", "Secret", "Projected", "DownwardAPI", "GitRepo")},
		"Spec.InitContainers.VolumeMounts": boundMounts,
		"Spec.Containers.VolumeMounts":     boundMounts,
	},
}

var nodeOutline = Outline{
	Bulk: append(within([]string{"Status"}, "Addresses", "VolumesInUse", "VolumesAttached"), managedFields),
	Alike: slices.Concat(
		within([]string{"Status"}, "Capacity", "Allocatable", "Images.Names"),
		within([]string{"Status.Conditions"}, "Type", "Status", "Reason", "Message"),
		within([]string{"Status.NodeInfo"}, "KernelVersion", "OSImage", "ContainerRuntimeVersion", "KubeletVersion", "OperatingSystem", "Architecture"),
	),
}

// workloadOutline leaves a template whole, for its digest.
var workloadOutline = Outline{Bulk: []string{managedFields}, Alike: append(within([]string{"Spec.Template"}, alikeSpec...), "ObjectMeta.Namespace")}

func within(parents []string, fields ...string) (paths []string) {
	for _, parent := range parents {
		for _, field := range fields {
			paths = append(paths, parent+"."+field)
		}
	}
	return paths
}
