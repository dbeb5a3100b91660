package autoscale

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"sync"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/sets"
	karpenter "sigs.k8s.io/karpenter/pkg/apis/v1"
	"sigs.k8s.io/karpenter/pkg/cloudprovider"
	"sigs.k8s.io/karpenter/pkg/scheduling"
	"sigs.k8s.io/karpenter/pkg/utils/resources"

	"github.com/whynode-tui/whynode/model"
)

func init() {
	// Each cloud's build of Karpenter does this for the zone label of its own disks.
	for _, key := range []string{"topology.ebs.csi.aws.com/zone", "topology.ebs.csi.eks.amazonaws.com/zone", "topology.disk.csi.azure.com/zone", "topology.gke.io/zone"} {
		karpenter.NormalizedLabels[key] = v1.LabelTopologyZone
	}
	// An Azure disk without a zone has an empty label, and a machine without one is in zone 0.
	karpenter.NormalizedLabelValues[v1.LabelTopologyZone] = map[string]string{"": "0"}
}

// wellKnown matches the labels that a provider adds to Karpenter's own, by the group of its node class.
// The sources are aws/karpenter-provider-aws pkg/apis/v1/labels.go and Azure/karpenter-provider-azure pkg/apis/v1beta1/labels.go.
var wellKnown = map[string]*regexp.Regexp{
	"karpenter.k8s.aws": regexp.MustCompile(`^(topology.k8s.aws/zone-id|karpenter.k8s.aws/(nitro-sandbox|capacity-reservation-(id|type|interruptible)|placement-group-(id|partition)|` +
		`instance-(category|family|generation|size|hypervisor|tenancy|memory|local-nvme|capability-flex|encryption-in-transit-supported|(ebs|network)-bandwidth|` +
		`cpu(-manufacturer|-sustained-clock-speed-mhz)?|(gpu|accelerator)-(name|manufacturer|count)|gpu-memory)))$`),
	"karpenter.azure.com": regexp.MustCompile(`^(kubernetes.azure.com/(sku-cpu|sku-memory|cluster|mode|scalesetpriority|priority|os-sku|fips_enabled)|karpenter.azure.com/(placement-scope|` +
		`sku-(name|family|series|version|cpu|memory|networking-accelerated|storage-premium-capable|storage-ultra-ssd|storage-ephemeralos-maxsize|gpu-(name|manufacturer|count))))$`),
	// EKS Auto Mode has no public source, so this is its user guide's list, widened to the families of the provider for AWS.
	"eks.amazonaws.com": regexp.MustCompile(`^(topology.k8s.aws/zone-id$|eks.amazonaws.com/(compute-type$|instance-|capacity-reservation-|placement-group-))`),
}

// isCloudLabel reports whether only the cloud's catalogue can say that a pool has a label, such as karpenter.k8s.aws/instance-family.
// A newer provider may know more labels in its own domain, and the pool's nodes then show them.
func (c catalogue) isCloudLabel(pool *karpenter.NodePool, key string) bool {
	group := pool.Spec.Template.Spec.NodeClassRef.Group
	known := wellKnown[group]
	if known != nil && known.MatchString(key) {
		return true
	}
	isShown := func(i instance) bool { return i.labels[key] != "" }
	return group != "" && karpenter.GetLabelDomain(key) == group && (known == nil || slices.ContainsFunc(c(pool.Name), isShown))
}

// Azure's CRD for NodePools keeps these labels for AKS, but for the few that it lets a pool set (pkg/apis/crds/karpenter.sh_nodepools.yaml).
var (
	keptByAzure    = regexp.MustCompile(`^(kubernetes.azure.com/.*|agentpool|accelerator|storageprofile|storagetier)$`)
	allowedByAzure = regexp.MustCompile(`/(ebpf-dataplane|ebpf-host-routing|network-policy|hostedvm)$`)
)

// isRefused reports whether the API server would turn down a pool that sets a label.
func (c catalogue) isRefused(pool *karpenter.NodePool, key string) bool {
	group := pool.Spec.Template.Spec.NodeClassRef.Group
	isKept := karpenter.GetLabelDomain(key) == group || group == "karpenter.azure.com" && keptByAzure.MatchString(key) && !allowedByAzure.MatchString(key)
	return isKept && !c.isCloudLabel(pool, key) || karpenter.IsRestrictedLabel(key) != nil
}

// instance is a node or a NodeClaim of a pool: the proof that the cloud offers such a machine.
type instance struct {
	labels                map[string]string
	capacity, allocatable v1.ResourceList
}

// catalogue gives the instances of a pool. It reads them on first use.
type catalogue func(pool string) []instance

func catalogueOf(objects model.Objects) catalogue {
	poolOf := func(machine model.Object) string { return machine.GetLabels()[PoolLabel] }
	byPool := sync.OnceValue(func() map[string]func() []instance {
		found := map[string]func() []instance{}
		// A NodeClaim comes first, since it has the amounts that Karpenter itself goes by.
		for _, machines := range model.GroupBy(slices.Concat(objects.List(model.NodeClaims, ""), objects.List(model.Nodes, "")), poolOf) {
			found[poolOf(machines[0])] = sync.OnceValue(func() []instance { return instancesAmong(machines) })
		}
		return found
	})
	return func(pool string) []instance {
		if instances := byPool()[pool]; instances != nil {
			return instances()
		}
		return nil
	}
}

// instancesAmong takes a pool's NodeClaims and nodes, and gives the first of each instance type, zone and capacity type.
func instancesAmong(machines []model.Object) (instances []instance) {
	type offering struct{ instanceType, zone, capacityType string }
	seen := sets.New[offering]()
	for _, machine := range machines {
		labels := machine.GetLabels()
		own := offering{labels[v1.LabelInstanceTypeStable], labels[v1.LabelTopologyZone], labels[karpenter.CapacityTypeLabelKey]}
		// A reservation has only so many machines, so that one of them proves nothing.
		if own.instanceType == "" || own.capacityType == karpenter.CapacityTypeReserved || seen.Has(own) {
			continue
		}
		if capacity, allocatable := amountsOf(machine); len(allocatable) > 0 {
			seen.Insert(own)
			instances = append(instances, instance{labels, capacity, allocatable})
		}
	}
	return instances
}

// amountsOf takes a node or a NodeClaim.
func amountsOf(machine model.Object) (capacity, allocatable v1.ResourceList) {
	node, isNode := machine.(*v1.Node)
	if !isNode {
		claim := ReadClaim(machine)
		return resources.MaxResources(claim.Capacity, claim.Allocatable), claim.Allocatable
	}
	// Karpenter knows nothing of what most device plugins publish.
	capacity, allocatable = v1.ResourceList{}, v1.ResourceList{}
	for name, quantity := range node.Status.Allocatable {
		if karpenter.WellKnownResources.Has(name) || model.IsGPU(name) {
			capacity[name] = cmp.Or(node.Status.Capacity[name], quantity)
			allocatable[name] = quantity
		}
	}
	return capacity, allocatable
}

// instanceType gives an instance the labels that come with its type. It lacks those of asked that it does not have.
func (c catalogue) instanceType(i instance, pool *karpenter.NodePool, asked sets.Set[string]) *cloudprovider.InstanceType {
	comesWithType := func(key string) bool {
		return key != PoolLabel && karpenter.WellKnownLabels.Has(key) || c.isCloudLabel(pool, key)
	}
	own := maps.Clone(i.labels)
	maps.DeleteFunc(own, func(key, _ string) bool { return !comesWithType(key) })
	requirements := scheduling.NewLabelRequirements(own)
	for key := range asked {
		if comesWithType(key) && !requirements.Has(key) {
			requirements.Add(scheduling.NewRequirement(key, v1.NodeSelectorOpDoesNotExist))
		}
	}
	return newInstanceType(i.labels[v1.LabelInstanceTypeStable], requirements, i.capacity, resources.Subtract(i.capacity, i.allocatable))
}

// minimalInstanceType is a type with any labels that just holds a pod. If a pool cannot use this one, it can use none.
func minimalInstanceType(pod *v1.Pod) *cloudprovider.InstanceType {
	least := v1.ResourceList{v1.ResourceCPU: resource.MustParse("1m"), v1.ResourceMemory: resource.MustParse("1")}
	return newInstanceType("any", scheduling.NewRequirements(), resources.MaxResources(resources.RequestsForPods(pod), least), nil)
}

func newInstanceType(name string, requirements scheduling.Requirements, capacity, overhead v1.ResourceList) *cloudprovider.InstanceType {
	return &cloudprovider.InstanceType{
		Name: name, Requirements: requirements, Capacity: capacity, Overhead: &cloudprovider.InstanceTypeOverhead{KubeReserved: overhead},
		Offerings: cloudprovider.Offerings{{Requirements: scheduling.NewRequirements(), Available: true}},
	}
}
