package autoscale

import (
	"errors"
	"path"
	"regexp"
	"strconv"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	"sigs.k8s.io/cluster-autoscaler/pkg/clusterstate/api"
	"sigs.k8s.io/yaml"

	"github.com/whynode-tui/whynode/model"
)

// Status is what cluster-autoscaler publishes about itself.
type Status struct {
	Object model.Object
	// Written is zero if the time cannot be read.
	Written time.Time
	// Halted means that so many nodes are unready that it has stopped scaling.
	Halted bool
	Groups []NodeGroup
}

// maxStatusAge is how old the status of a running cluster-autoscaler may be. It is written every 10 seconds.
const maxStatusAge = 10 * time.Minute

// IsStale reports whether cluster-autoscaler has long stopped writing the status. It is false if either time is not known.
func (s *Status) IsStale(now time.Time) bool {
	return !s.Written.IsZero() && now.Sub(s.Written) > maxStatusAge
}

// NodeGroup is one of cluster-autoscaler's.
type NodeGroup struct {
	// Name is without the URL that GKE puts before it.
	Name             string
	Min, Max, Target int
	// Unregistered counts the machines that have long been there and have not joined.
	Unregistered          int
	ScalingUp, BackingOff bool
	// Unhealthy means that so many of its nodes are unready that it is not scaled.
	Unhealthy bool
	// Error is the cloud's, for a group that backs off. Older releases do not publish it.
	Error string
}

// IsScaledToZero reports whether the group has no node, and may get some.
func (g NodeGroup) IsScaledToZero() bool { return g.Target == 0 && g.Max > 0 }

// ReadStatus returns nil, and no error, if the cluster has no status.
func ReadStatus(objects model.Objects) (*Status, error) {
	found := model.ListOf[*v1.ConfigMap](objects, "")
	if len(found) == 0 {
		return nil, nil
	}
	written := found[0].Data["status"]
	var published api.ClusterAutoscalerStatus
	if strings.HasPrefix(strings.TrimSpace(written), "Cluster-autoscaler status at") {
		published = readPlainStatus(written)
	} else if err := yaml.Unmarshal([]byte(written), &published); err != nil || published.Time == "" {
		return nil, errors.New("cluster-autoscaler's status is in a form that whynode does not know")
	}
	status := &Status{Object: found[0], Halted: published.ClusterWide.Health.Status == api.ClusterAutoscalerUnhealthy}
	moment, _, _ := strings.Cut(published.Time, " m=") // Some releases print the monotonic clock too.
	status.Written, _ = time.Parse("2006-01-02 15:04:05.999999999 -0700 MST", moment)
	for _, group := range published.NodeGroups {
		backoff := group.ScaleUp.BackoffInfo
		status.Groups = append(status.Groups, NodeGroup{
			Name: path.Base(group.Name), Min: group.Health.MinSize, Max: group.Health.MaxSize, Target: group.Health.CloudProviderTarget,
			Unregistered: group.Health.NodeCounts.LongUnregistered, Error: strings.Trim(backoff.ErrorCode+": "+backoff.ErrorMessage, ": "),
			ScalingUp: group.ScaleUp.Status == api.ClusterAutoscalerInProgress, BackingOff: group.ScaleUp.Status == api.ClusterAutoscalerBackoff,
			Unhealthy: group.Health.Status == api.ClusterAutoscalerUnhealthy,
		})
	}
	return status, nil
}

// readPlainStatus reads the text that releases before 1.30 write.
func readPlainStatus(written string) (status api.ClusterAutoscalerStatus) {
	field := func(section, pattern string) string {
		if found := regexp.MustCompile(pattern).FindStringSubmatch(section); found != nil {
			return found[1]
		}
		return ""
	}
	number := func(section, name string) int {
		value, _ := strconv.Atoi(field(section, `\b`+name+`=(\d+)`)) // One that is missing counts as 0.
		return value
	}
	sections := regexp.MustCompile(`(?m)^\s*Name:\s+`).Split(written, -1)
	status.Time = field(sections[0], `status at (.*):`)
	status.ClusterWide.Health.Status = api.ClusterAutoscalerConditionStatus(field(sections[0], `Health:\s+(\w+)`))
	for _, section := range sections[1:] {
		group := api.NodeGroupStatus{Name: field(section, `^(\S+)`)}
		group.Health.Status = api.ClusterAutoscalerConditionStatus(field(section, `Health:\s+(\w+)`))
		group.Health.MinSize = number(section, "minSize")
		group.Health.MaxSize = number(section, "maxSize")
		group.Health.CloudProviderTarget = number(section, "cloudProviderTarget")
		group.Health.NodeCounts.LongUnregistered = number(section, "longUnregistered")
		group.ScaleUp.Status = api.ClusterAutoscalerConditionStatus(field(section, `ScaleUp:\s+(\w+)`))
		status.NodeGroups = append(status.NodeGroups, group)
	}
	return status
}

// GroupOf finds a node's group by their names, since no object links the two. It is nil unless exactly one group matches.
func (s *Status) GroupOf(node *model.Node) *NodeGroup {
	// GKE and AKS name a node after its group. EKS names a group after the node's label.
	byName := func(g *NodeGroup) bool { return strings.HasPrefix(node.Name, strings.TrimSuffix(g.Name, "grp")) }
	byPool := func(g *NodeGroup) bool { return node.Pool != "" && strings.Contains("-"+g.Name+"-", "-"+node.Pool+"-") }
	for _, matches := range []func(*NodeGroup) bool{byName, byPool} {
		if groups := model.Filter(model.Pointers(s.Groups), matches); len(groups) == 1 && node.Labels[PoolLabel] == "" {
			return groups[0]
		}
	}
	return nil
}

var triggeredGroup = regexp.MustCompile(`\{(\S+) \d+->\d+`)

// TriggeredGroups names the groups in a TriggeredScaleUp event.
func TriggeredGroups(event model.Event) []string {
	return model.Map(triggeredGroup.FindAllStringSubmatch(event.Message, -1), func(found []string) string { return path.Base(found[1]) })
}
