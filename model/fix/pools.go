package fix

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/prose"
)

// nodesLike says which nodes to add, and where: "2 nodes like n1 to pool general".
func nodesLike(cluster *model.Cluster, like *model.Node, count int) string {
	nodes := prose.Count(count, "node") + " like " + cluster.ShortName(like.Name)
	if like.Pool == "" {
		return nodes
	}
	return nodes + " to pool " + like.Pool
}

// addNodes names the pool, and gives the cloud's command if the node's labels show the cloud.
func (w *writer) addNodes(like *model.Node) {
	w.addStep("add " + nodesLike(w.cluster, like, w.newNodes))
	w.addChange("add-node", like.Name, strconv.Itoa(w.newNodes))
	cloud := components.CloudOf(like.Labels)
	if cloud == nil {
		return
	}
	pool := like.Labels[cloud.PoolLabel]
	members := poolOf(w.cluster, like, cloud)
	perZone := map[string]int{}
	for _, member := range members {
		perZone[member.Zone]++
	}
	perZone[like.Zone] += w.newNodes
	size := len(members) + w.newNodes
	switch {
	case len(perZone) == 1:
	case cloud.SizesEachZone:
		size = slices.Max(slices.Collect(maps.Values(perZone)))
		w.addCost(fmt.Sprintf("gives the pool %s in each of its %d zones", prose.Count(size, "node"), len(perZone)))
	case w.uselessZones != nil:
		w.addCost("may not help, since the cloud picks the zone, and a node in " + prose.Either(w.uselessZones) + " would not do; a pool that is only in " + like.Zone + " would")
		w.isUnproven = true
	default:
		w.addCost("leaves the zone to the cloud, and any of the pool's will do")
	}
	// The command sets a size, so it would remove nodes from a pool that has grown since, or that is another account's.
	resize := cloud.Resize(like.Node, w.cluster.Origin.Name, size)
	count := quote(resize.Show)
	if resize.Show == nil {
		count = w.line("get", "nodes", "-l", labels.Set{cloud.PoolLabel: pool}.String(), "-o", "name") + " | grep -c ."
	}
	w.commands = append(w.commands, fmt.Sprintf("%s | grep -x %d", count, len(members)), quote(resize.Set))
	w.addCost("does nothing unless the pool still has " + prose.Count(len(members), "node"))
	if missing := resize.Placeholders; missing != nil {
		w.addCost("needs " + prose.List(missing, len(missing)) + " filled in")
	}
}

// poolOf lists the nodes of a node's pool at the cloud.
func poolOf(cluster *model.Cluster, like *model.Node, cloud *components.Cloud) []*model.Node {
	return model.Filter(cluster.Nodes, func(node *model.Node) bool { return node.Labels[cloud.PoolLabel] == like.Labels[cloud.PoolLabel] })
}

// tryOtherZones takes a plan that works. If the cloud picks the zone of its new nodes, the fix stays proven only if it works in each of the pool's.
func (s *search) tryOtherZones(p plan, r result) (result, error) {
	i := slices.IndexFunc(p.candidates, func(c model.Remedy) bool { return c.CopyNode != "" })
	if i < 0 {
		return r, nil
	}
	like := s.subject.cluster.Node(p.candidates[i].CopyNode)
	cloud := components.CloudOf(like.Labels)
	if cloud == nil || cloud.SizesEachZone {
		return r, nil
	}
	others := model.Filter(poolOf(s.subject.cluster, like, cloud), func(node *model.Node) bool { return node.Zone != like.Zone })
	for _, zone := range model.GroupBy(others, func(node *model.Node) string { return node.Zone }) {
		elsewhere := p
		elsewhere.candidates = slices.Clone(p.candidates)
		elsewhere.candidates[i].CopyNode = zone[0].Name
		other, err := s.try(elsewhere)
		if err != nil {
			return r, err
		}
		if !other.works {
			p.uselessZones = append(p.uselessZones, zone[0].Zone)
		}
	}
	if p.uselessZones == nil {
		return r, nil
	}
	return s.try(p)
}
