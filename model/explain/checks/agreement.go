package checks

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
)

var foreignRule = finding.Declare(finding.FitsOrUnknown, "foreign-rule", "the cluster's scheduler gives a reason that no built-in plugin does")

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

// CompareWithCluster holds the replay against what the cluster's scheduler wrote when it turned the pod down. That has never seen a simulated cluster.
func (p *Pass) CompareWithCluster() {
	scheduled := model.ConditionOf(p.Pod, v1.PodScheduled)
	if scheduled.Reason != v1.PodReasonUnschedulable || p.Outcome == model.Gated || p.Outcome == model.Bound || p.cycle.Gang != nil || p.Cluster.Generation.Simulated() {
		return
	}
	theirNodes, theirs := countReasons(scheduled.Message)
	_, ours := countReasons(p.Message)
	hasSameNodes := theirNodes == strconv.Itoa(len(p.Verdicts))
	if hasSameNodes && maps.Equal(theirs, ours) {
		p.Agreement = &model.Agreement{Agrees: true}
	}
	if hasSameNodes && maps.Equal(mergeNotMeant(theirs), mergeNotMeant(ours)) {
		return
	}
	foreign := model.Filter(slices.Sorted(maps.Keys(theirs)), func(reason string) bool {
		_, isShared := ours[reason]
		return !isShared && !upstreamReason.MatchString(reason)
	})
	likely := "Most likely the message is older than the last change: the scheduler rewrites it only when it retries."
	switch {
	case p.Outcome == model.Undecided || p.Outcome == model.Unschedulable && p.Message == "":
		likely = "The replay cannot check that, since not all filters could be run."
	case theirNodes != "" && !hasSameNodes: // A message without a count is an error, or another scheduler's words.
		likely = fmt.Sprintf("That was with %s nodes and there are %d now, so the message is older than the last change.", theirNodes, len(p.Cluster.Nodes))
	case theirNodes != "" && foreign != nil:
		likely = fmt.Sprintf("No built-in plugin says %q, so that scheduler has a plugin or an extender that the replay lacks.", foreign[0])
		p.blameForeignRule(foreign[0])
	case !p.cycle.Configured:
		likely += " If it lasts over 5 minutes, the cluster has a custom profile: give it with --scheduler-config."
	}
	said, _, _ := strings.Cut(scheduled.Message, ". ")
	p.Agreement = &model.Agreement{Detail: fmt.Sprintf("The cluster's scheduler said: %s. %s", strings.TrimSuffix(said, "."), likely)}
}

func (p *Pass) blameForeignRule(reason string) {
	f := act(foreignRule, "a rule whynode lacks", "The scheduler turns it down by a rule that whynode does not have", model.Outlook{Words: "Act on that message."}, checkScheduler...)
	f.Because = fmt.Sprintf("The cluster's scheduler turns it down with %q, a rule that whynode does not have. The verdicts below are those of the built-in rules alone.", reason)
	p.replaceRule(*f)
	if p.Outcome == model.Schedulable {
		p.Outcome, p.WhyBestWins = model.Undecided, ""
	}
}
