package diagnose

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// ForeignRule is the code for a pod that the cluster's scheduler turns down for a reason that no built-in plugin gives.
const ForeignRule model.Code = "foreign-rule"

var (
	messageHead = regexp.MustCompile(`^0/(\d+) nodes are available: (.*?)\.(?: |$)`)
	countedPart = regexp.MustCompile(`^(\d+) (.*)$`)
	namedTaint  = regexp.MustCompile(`taint \{[^}]*\}`)
	notMeant    = regexp.MustCompile(`^node\(s\) (were unschedulable|had untolerated taint|didn't match Pod's node affinity)`)
	// upstreamReason matches the reasons of the built-in plugins: those about a node, and then those about the pod's claims.
	upstreamReason = regexp.MustCompile(`^(node\(s\) (had|didn't|were|exceed|did not|unavailable)|node has pod using|Insufficient |Too many pods|pod affinity terms conflict|parsing pod)` +
		`|(?i)^(cannot allocate|pod has unbound)|resource ?claim|persistentvolume|device class|storageclass|CSI driver|allocat\w+ devices|ephemeral volume|not created for pod` +
		`|declared features|^that the pod didn't tolerate|^no nodes available|^node(info)? not found|VolumeBindingMode`)
)

// countReasons reads a message as a count for each reason. nodes is empty if it gives none. Whether a release names the taint makes no difference.
func countReasons(message string) (nodes string, counts map[string]int) {
	head := messageHead.FindStringSubmatch(message)
	if head == nil && strings.HasPrefix(message, "no nodes available") {
		return "0", map[string]int{message: 0}
	}
	if head == nil {
		return "", map[string]int{message: 0}
	}
	if !countedPart.MatchString(head[2]) { // One plugin has turned the pod down as a whole, in words that may hold commas.
		return head[1], map[string]int{head[2]: 0}
	}
	counts = map[string]int{}
	for part := range strings.SplitSeq(namedTaint.ReplaceAllString(head[2], "taint(s)"), ", ") {
		count := 0
		if counted := countedPart.FindStringSubmatch(part); counted != nil {
			count, _ = strconv.Atoi(counted[1])
			part = counted[2]
		}
		counts[part] += count
	}
	return head[1], counts
}

// mergeNotMeant counts as one the reasons that keep a pod off nodes which are not meant for it. A cordon
// on such a node changes the message but not the answer, and the scheduler does not retry for it.
func mergeNotMeant(counts map[string]int) map[string]int {
	merged := map[string]int{}
	for reason, count := range counts {
		if notMeant.MatchString(reason) {
			reason = ""
		}
		merged[reason] += count
	}
	return merged
}

// agreement is nil unless the scheduler has turned the pod down, and the replay has a message or a fit to set against that.
// The scheduler has never seen a simulated cluster.
func (in *causeSearch) agreement() *model.Agreement {
	d, scheduled := in.d, model.ConditionOf(in.Pod, v1.PodScheduled)
	if scheduled.Reason != v1.PodReasonUnschedulable || d.Outcome == model.Gated || d.Cluster.Generation.Simulated() {
		return nil
	}
	theirNodes, theirs := countReasons(scheduled.Message)
	_, ours := countReasons(d.Message)
	if maps.Equal(theirs, ours) && theirNodes == strconv.Itoa(len(d.Verdicts)) {
		return &model.Agreement{Agrees: true}
	}
	if maps.Equal(mergeNotMeant(theirs), mergeNotMeant(ours)) && theirNodes == strconv.Itoa(len(d.Verdicts)) {
		return nil
	}
	reasons := slices.Sorted(maps.Keys(theirs))
	foreign := slices.IndexFunc(reasons, func(reason string) bool {
		_, shared := ours[reason]
		return !shared && !upstreamReason.MatchString(reason)
	})
	a := &model.Agreement{Said: scheduled.Message, Configured: in.Configured}
	switch {
	case d.Outcome == model.Undecided || d.Outcome == model.Unschedulable && d.Message == "":
		a.Unchecked = true
	case theirNodes == "": // It is an error, or another scheduler's words, and no count of reasons.
	case theirNodes != strconv.Itoa(len(d.Verdicts)):
		a.NodesThen = theirNodes
	case foreign >= 0:
		a.ForeignReason = reasons[foreign]
		d.Advice = model.Act
		d.Cause = Reported{ForeignRule, model.Event{Message: reasons[foreign]}}
		d.InProgress = nil
		if d.Outcome == model.Schedulable {
			d.Outcome = model.Undecided
		}
	}
	return a
}
