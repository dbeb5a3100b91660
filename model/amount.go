package model

import (
	"maps"
	"strconv"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"
)

// Amounts holds resources in the scheduler's units: millicores for CPU, bytes
// for memory and storage, and a count for the rest.
type Amounts map[v1.ResourceName]int64

// FormatAmount writes an amount as one would in a manifest. Bytes are rounded
// to a tenth of the largest unit that keeps about four digits.
func FormatAmount(resource v1.ResourceName, amount int64) string {
	switch {
	case resource == v1.ResourceCPU && (amount >= 1000 && amount%10 == 0 || amount == 0):
		return strconv.FormatFloat(float64(amount)/1000, 'f', -1, 64)
	case resource == v1.ResourceCPU:
		return strconv.FormatInt(amount, 10) + "m"
	case !InBytes(resource):
		return strconv.FormatInt(amount, 10)
	}
	value := float64(amount)
	units := []string{"", "Ki", "Mi", "Gi", "Ti", "Pi"}
	for len(units) > 1 && (value >= 10240 || value >= 1024 && int64(value)%1024 == 0) {
		value, units = value/1024, units[1:]
	}
	return tenths(value) + units[0]
}

// FormatShare writes "used/total" in one short unit, for a gauge.
func FormatShare(resource v1.ResourceName, used, total int64) string {
	scale, unit := 1.0, ""
	switch {
	case resource == v1.ResourceCPU:
		scale = 1000
	case InBytes(resource) && total >= 1<<30:
		scale, unit = 1<<30, "Gi"
	case InBytes(resource):
		scale, unit = 1<<20, "Mi"
	}
	if resource == v1.ResourceCPU && used < 10000 { // 250m would otherwise read 0.2.
		return strconv.FormatFloat(float64(used/10)/100, 'f', -1, 64) + "/" + tenths(float64(total)/scale)
	}
	return tenths(float64(used)/scale) + "/" + tenths(float64(total)/scale) + unit
}

// InBytes reports whether a resource is measured in bytes.
func InBytes(resource v1.ResourceName) bool {
	return resource == v1.ResourceMemory || resource == v1.ResourceEphemeralStorage || resource == v1.ResourceStorage ||
		strings.HasPrefix(string(resource), v1.ResourceHugePagesPrefix)
}

func tenths(value float64) string {
	return strings.TrimSuffix(strconv.FormatFloat(value, 'f', 1, 64), ".0")
}

// AmountsOf converts the scheduler's sums.
func AmountsOf(resource fwk.Resource) Amounts {
	amounts := Amounts{
		v1.ResourceCPU:              resource.GetMilliCPU(),
		v1.ResourceMemory:           resource.GetMemory(),
		v1.ResourceEphemeralStorage: resource.GetEphemeralStorage(),
		v1.ResourcePods:             int64(resource.GetAllowedPodNumber()),
	}
	maps.Copy(amounts, resource.GetScalarResources())
	return amounts
}

// AmountOf picks one of the scheduler's sums.
func AmountOf(resource fwk.Resource, name v1.ResourceName) int64 {
	switch name {
	case v1.ResourceCPU:
		return resource.GetMilliCPU()
	case v1.ResourceMemory:
		return resource.GetMemory()
	case v1.ResourceEphemeralStorage:
		return resource.GetEphemeralStorage()
	case v1.ResourcePods:
		return int64(resource.GetAllowedPodNumber())
	default:
		return resource.GetScalarResources()[name]
	}
}

// IsGPU is true of nvidia.com/gpu and its like.
func IsGPU(resource v1.ResourceName) bool { return ShortKey(string(resource)) == "gpu" }

// AmountsIn converts quantities.
func AmountsIn(list v1.ResourceList) Amounts {
	amounts := Amounts{}
	for name, quantity := range list {
		amounts[name] = quantity.Value()
		if name == v1.ResourceCPU {
			amounts[name] = quantity.MilliValue()
		}
	}
	return amounts
}

// Add adds other amounts to these.
func (a Amounts) Add(other Amounts) {
	for name, amount := range other {
		a[name] += amount
	}
}

// QuantityOf is an amount as Kubernetes writes it.
func QuantityOf(name v1.ResourceName, amount int64) *resource.Quantity {
	switch {
	case name == v1.ResourceCPU:
		return resource.NewMilliQuantity(amount, resource.DecimalSI)
	case InBytes(name):
		return resource.NewQuantity(amount, resource.BinarySI)
	default:
		return resource.NewQuantity(amount, resource.DecimalSI)
	}
}

// AmountWithName is such as "16 cpu".
func AmountWithName(name v1.ResourceName, amount int64) string {
	return FormatAmount(name, amount) + " " + string(name)
}

// Quantities is the reverse of AmountsIn.
func (a Amounts) Quantities() v1.ResourceList {
	list := v1.ResourceList{}
	for name, amount := range a {
		list[name] = *QuantityOf(name, amount)
	}
	return list
}

// RequestsOf sums a pod's requests as the scheduler does.
func RequestsOf(pod *v1.Pod) Amounts {
	return AmountsOf((&framework.PodInfo{Pod: pod}).CalculateResource().Resource)
}
