package report

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
	"github.com/whynode-tui/whynode/ui/text"
)

// NodeName shortens a node's name, if it must, so that it still differs from the cluster's others.
func NodeName(cluster *model.Cluster, name string, width int) string {
	return text.Elide(cluster.Names.Fit(name, width), width)
}

// RowName names a folded row by its first node: "worker-1 +2".
func RowName(cluster *model.Cluster, row []*model.Verdict, width int) text.Line {
	var others text.Line
	if len(row) > 1 {
		others = text.Muted.F(" +%s", model.Number(len(row)-1))
	}
	return text.Join(text.Plain.Of(NodeName(cluster, row[0].Node.Name, width-others.Width())), others)
}

// ListNodes is model.List for the nodes of some verdicts. It reads only the names that it shows.
func ListNodes(cluster *model.Cluster, verdicts []*model.Verdict, limit int) string {
	names := make([]string, len(verdicts))
	copy(names, model.Map(model.NodeNames(verdicts[:min(limit, len(verdicts))]), cluster.Names.Host))
	return model.List(names, limit)
}

var dottedName = regexp.MustCompile(`[a-z0-9-]+(\.[a-z0-9-]+)+`)

// WithoutDomains shortens the nodes that some prose names.
func WithoutDomains(cluster *model.Cluster, prose string) string {
	return dottedName.ReplaceAllStringFunc(prose, func(name string) string {
		if cluster.Node(name) == nil {
			return name
		}
		return cluster.Names.Host(name)
	})
}

// NameNodes names some nodes by what they share, as people do: "the 11 general nodes". A few that share nothing are listed.
// unnamed is a format for the number of any others.
func NameNodes(cluster *model.Cluster, nodes []*model.Node, unnamed string) string {
	count := model.Number(len(nodes))
	switch key, value, isPool := sharedLabel(cluster, nodes); {
	case len(nodes) == 1:
		return nodes[0].Name
	case isPool:
		return fmt.Sprintf("the %s %s nodes", count, value)
	case key == v1.LabelTopologyZone:
		return fmt.Sprintf("the %s nodes in zone %s", count, value)
	case key != "":
		return fmt.Sprintf("the %s nodes with %s", count, strings.TrimSuffix(model.ShortKey(key)+"="+value, "="))
	case len(nodes) == len(cluster.Nodes) && len(nodes) > 2:
		return "the " + count + " nodes"
	case len(nodes) <= 3:
		return model.List(slices.Sorted(slices.Values(model.Map(nodes, (*model.Node).GetName))), 3)
	default:
		return fmt.Sprintf(unnamed, count)
	}
}

// sharedLabel finds a label that all these nodes have, and no other. One that names a pool is preferred.
func sharedLabel(cluster *model.Cluster, nodes []*model.Node) (key, value string, isPool bool) {
	for _, label := range cluster.Labels {
		own, labelled := nodes[0].Labels[label.Key]
		matches := func(node *model.Node) bool {
			other, has := node.Labels[label.Key]
			return has && other == own
		}
		if !labelled || !label.Distinguishes || len(model.Filter(nodes, matches)) < len(nodes) || len(model.Filter(cluster.Nodes, matches)) > len(nodes) {
			continue
		}
		if model.NamesPool(label.Key) && own != "" {
			return label.Key, own, true
		}
		if key == "" {
			key, value = label.Key, own
		}
	}
	return key, value, false
}

// namePods names the pods that are in the way. The pod's own siblings are counted, not named.
func (w storyWriter) namePods(pods []*v1.Pod) string {
	workload := model.WorkloadOf(w.Pod)
	if len(pods) == 0 || slices.ContainsFunc(pods, func(pod *v1.Pod) bool { return !workload.Owns(pod) || model.StageOf(pod) == model.Terminating }) {
		return cmp.Or(model.List(model.Map(pods, evidence.NamePod), 2), "other pods")
	}
	if len(pods) == 1 {
		return fmt.Sprintf("another %s replica", workload.Name)
	}
	count := cmp.Or(map[int]string{2: "two", 3: "three"}[len(pods)], model.Number(len(pods)))
	if len(w.Cluster.PodsOf(workload)) == len(pods)+1 {
		return fmt.Sprintf("the other %s %s replicas", count, workload.Name)
	}
	return fmt.Sprintf("%s other %s replicas", count, workload.Name)
}
