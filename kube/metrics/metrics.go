// Package metrics reads and writes the objects of metrics.k8s.io, for a server and for files alike.
package metrics

import (
	"maps"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
)

// GroupVersion is the API's.
const GroupVersion = "metrics.k8s.io/v1beta1"

// Object is a NodeMetrics or a PodMetrics.
type Object struct {
	metav1.TypeMeta `json:",inline"`
	Metadata        struct {
		Name      string `json:"name"`
		Namespace string `json:"namespace,omitempty"`
	} `json:"metadata"`
	Usage      v1.ResourceList `json:"usage,omitempty"`
	Containers []container     `json:"containers,omitempty"`
}

type container struct {
	Usage v1.ResourceList `json:"usage"`
}

// NewUsage is an empty one to add to.
func NewUsage() model.Usage {
	return model.Usage{Nodes: map[string]model.Amounts{}, Pods: map[model.PodKey]model.Amounts{}}
}

// AddTo tells a pod from a node by its namespace, since the items of a list state no kind.
func (o Object) AddTo(usage model.Usage) {
	if o.Metadata.Namespace == "" {
		usage.Nodes[o.Metadata.Name] = model.AmountsIn(o.Usage)
		return
	}
	sum := model.Amounts{}
	for _, c := range o.Containers {
		sum.Add(model.AmountsIn(c.Usage))
	}
	usage.Pods[model.PodKey{Namespace: o.Metadata.Namespace, Name: o.Metadata.Name}] = sum
}

// ObjectsOf gives the objects that AddTo reads back as the same usage.
func ObjectsOf(usage model.Usage) (objects []Object) {
	for _, name := range slices.Sorted(maps.Keys(usage.Nodes)) {
		node := Object{TypeMeta: metav1.TypeMeta{APIVersion: GroupVersion, Kind: "NodeMetrics"}, Usage: usage.Nodes[name].Quantities()}
		node.Metadata.Name = name
		objects = append(objects, node)
	}
	for _, key := range slices.SortedFunc(maps.Keys(usage.Pods), func(a, b model.PodKey) int { return strings.Compare(a.String(), b.String()) }) {
		pod := Object{TypeMeta: metav1.TypeMeta{APIVersion: GroupVersion, Kind: "PodMetrics"}, Containers: []container{{usage.Pods[key].Quantities()}}}
		pod.Metadata.Name, pod.Metadata.Namespace = key.Name, key.Namespace
		objects = append(objects, pod)
	}
	return objects
}
