package replay

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/version"
	utilfeature "k8s.io/apiserver/pkg/util/feature"
	resourcehelper "k8s.io/component-helpers/resource"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/apis/config"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/feature"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/volumebinding"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/volumerestrictions"
	frameworkruntime "k8s.io/kubernetes/pkg/scheduler/framework/runtime"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
)

// BuiltInRelease is the Kubernetes release whose scheduler is built in.
const BuiltInRelease = "1.37"

// release is the minor number of the Kubernetes release that is emulated.
type release uint

// Feature gates cover most of what differs between releases. These are the first releases with changes that had no gate.
const (
	oldestRelease release = 31
	// The message counts the nodes that PreFilter leaves out, attach limits count VolumeAttachments,
	// and the score for free room counts the sidecars of placed pods.
	countsPassedOver, countsAttachments, countsSidecars release = 32, 32, 32
	// BalancedAllocation skips pods without requests, and spread constraints with one key keep their own counts.
	skipsBestEffort, separatesSpreads release = 33, 33
	// The message no longer names the taint.
	hidesTaints release = 34
	// DynamicResources has a score.
	scoresDevices release = 35
	// BalancedAllocation scores the change in balance, not the balance.
	scoresBalanceChange release = 36
	// A gated pod that is nominated for a node holds room there, and ImageLocality counts image volumes.
	nominatesGated, scoresImageVolumes release = 37, 37
	// A pod in the midst of a resize holds the larger of its totals, not the larger for each container.
	sumsResizeByPod release = 37
)

func (r release) String() string { return fmt.Sprintf("1.%d", uint(r)) }

// Release is the Kubernetes release that the process behaves as.
type Release struct {
	minor release
	// note is empty unless that is not the release that was wanted.
	note string
}

// Emulate sets the feature gates, which are global to the process, to those of the nearest release that it can.
func Emulate(wanted string) (Release, error) {
	newest := release(version.MustParseMajorMinor(BuiltInRelease).Minor())
	r := Release{minor: newest}
	if theirs, err := version.ParseMajorMinor(wanted); err == nil {
		r.minor = max(oldestRelease, min(release(theirs.Minor()), newest))
		if theirs.String() != r.minor.String() {
			r.note = fmt.Sprintf("The cluster is taken to run %s, and whynode knows %s to %s. This is how %s would decide, which can differ.", theirs, oldestRelease, newest, r.minor)
		}
	}
	return r, utilfeature.DefaultMutableFeatureGate.SetEmulationVersion(version.MajorMinor(1, uint(r.minor)))
}

// Reads is false for a kind that the built-in scheduler would read, and that of this release does not.
func (r Release) Reads(kind model.Kind) bool {
	return kind != model.VolumeAttachments || r.minor >= countsAttachments
}

// unreplayable lists what keeps the emulation from being true for a pod.
func (r release) unreplayable(pod *v1.Pod, features feature.Features) (gaps []unreplayable) {
	off := func(used bool, plugin model.Plugin, what string) {
		if used {
			gaps = append(gaps, unreplayable{plugin, rules.Unknown{
				Short:  what + " in " + r.String(),
				Clause: fmt.Sprintf("the pod uses %s, which Kubernetes %s has off by default; if your cluster has them on, try a later --kubernetes-version", what, r),
			}})
		}
	}
	off(len(pod.Spec.ResourceClaims) > 0 && !features.EnableDynamicResourceAllocation, names.DynamicResources, "device claims")
	off(resourcehelper.IsPodLevelRequestsSet(pod) && !features.EnablePodLevelResources, names.NodeResourcesFit, "pod-level resources")
	compares := slices.ContainsFunc(pod.Spec.Tolerations, func(t v1.Toleration) bool { return t.Operator == v1.TolerationOpLt || t.Operator == v1.TolerationOpGt })
	off(compares && !features.EnableTaintTolerationComparisonOperators, names.TaintToleration, "Lt and Gt tolerations")

	var keys []string
	for _, c := range pod.Spec.TopologySpreadConstraints {
		key := c.TopologyKey + " " + string(c.WhenUnsatisfiable)
		if r < separatesSpreads && slices.Contains(keys, key) {
			return append(gaps, unreplayable{names.PodTopologySpread, rules.Unknown{
				Short:  "shared spread counts",
				Clause: fmt.Sprintf("in Kubernetes %s two spread constraints on %s share their counts, which whynode cannot reproduce", r, c.TopologyKey),
			}})
		}
		keys = append(keys, key)
	}
	return gaps
}

// scoreNotes lists the scores of a decision that the emulation may have wrong.
func (r release) scoreNotes(d *model.Decision) (notes []string) {
	if d.Feasible < 2 {
		return nil
	}
	if r < scoresImageVolumes && slices.ContainsFunc(d.Pod.Spec.Volumes, func(v v1.Volume) bool { return v.Image != nil }) {
		notes = append(notes, fmt.Sprintf("ImageLocality counts the pod's image volumes here, which it does not in Kubernetes %s.", r))
	}
	hasSidecar := func(pod *v1.Pod) bool {
		return slices.ContainsFunc(pod.Spec.InitContainers, func(c v1.Container) bool { return c.RestartPolicy != nil })
	}
	if r < countsSidecars && slices.ContainsFunc(d.Verdicts[:d.Feasible], func(v model.Verdict) bool { return slices.ContainsFunc(v.Node.Pods, hasSidecar) }) {
		notes = append(notes, fmt.Sprintf("The score of NodeResourcesFit counts the sidecars of placed pods here, which it does not in Kubernetes %s.", r))
	}
	return notes
}

// resizeNote is empty unless a placed pod may hold other room here than it would in the release.
func (r release) resizeNote(resizing map[model.PodKey]*v1.Pod) string {
	if len(resizing) == 0 {
		return ""
	}
	pod := slices.MinFunc(slices.Collect(maps.Values(resizing)), model.ByName)
	return fmt.Sprintf("%s is in the midst of a resize. Kubernetes %s sums that container by container, so it may find less room on %s than the replay does.",
		model.KeyOf(pod), r, pod.Spec.NodeName)
}

// isResizing reports whether a pod with several containers has one whose requests are not yet those that it has been given.
func isResizing(pod *v1.Pod) bool {
	if len(pod.Spec.Containers)+len(pod.Spec.InitContainers) < 2 {
		return false
	}
	for _, status := range slices.Concat(pod.Status.ContainerStatuses, pod.Status.InitContainerStatuses) {
		if c := model.ContainerNamed(&pod.Spec, status.Name); c != nil && status.Resources != nil &&
			(!c.Resources.Requests.Cpu().Equal(*status.Resources.Requests.Cpu()) || !c.Resources.Requests.Memory().Equal(*status.Resources.Requests.Memory())) {
			return true
		}
	}
	return false
}

// unreplayable is a filter whose result cannot be known.
type unreplayable struct {
	plugin  model.Plugin
	unknown rules.Unknown
}

// reword gives a filter's reasons as the release has them in its message.
func (r release) reword(status *fwk.Status, verdict *model.Verdict) []string {
	const vague = "node(s) had untolerated taint(s)"
	if r >= hidesTaints {
		return status.Reasons()
	}
	if slices.Contains(status.Reasons(), vague) {
		if taint := rules.FirstUntolerated(verdict); taint != nil {
			return []string{fmt.Sprintf("%s {%s: %s}", strings.TrimSuffix(vague, "(s)"), taint.Key, taint.Value)}
		}
	}
	return model.Map(status.Reasons(), func(reason string) string {
		if old, was := earlierWords[reason]; was && r < old.until {
			return old.words
		}
		return reason
	})
}

// earlierWords has the reasons that were reworded, all of them by hidesTaints.
var earlierWords = map[string]struct {
	until release
	words string
}{
	string(volumebinding.ErrReasonNodeConflict):          {33, "node(s) had volume node affinity conflict"},
	volumerestrictions.ErrReasonReadWriteOncePodConflict: {34, "node has pod using PersistentVolumeClaim with the same name and ReadWriteOncePod access mode"},
}

func (r release) adapt(plugins *config.Plugins, registry frameworkruntime.Registry, features feature.Features) {
	if r < scoresDevices {
		plugins.Score.Disabled = append(plugins.Score.Disabled, config.Plugin{Name: names.DynamicResources})
	}
	if r < scoresBalanceChange {
		registry[names.NodeResourcesBalancedAllocation] = func(_ context.Context, args runtime.Object, _ fwk.Handle) (fwk.Plugin, error) {
			return &balance{r, args.(*config.NodeResourcesBalancedAllocationArgs).Resources, features}, nil
		}
	}
}
