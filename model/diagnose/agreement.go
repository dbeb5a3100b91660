package diagnose

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

var (
	messageHead = regexp.MustCompile(`^0/(\d+) nodes are available: (.*?)\.(?: |$)`)
	countedPart = regexp.MustCompile(`^(\d+) (.*)$`)
	namedTaint  = regexp.MustCompile(`taint \{[^}]*\}`)
	// upstreamReason matches how the built-in plugins start their reasons.
	upstreamReason = regexp.MustCompile(`^(node\(s\) (had|didn't|were|exceed|did not|unavailable)|node has pod using|Insufficient |Too many pods|cannot allocate|resourceclaim|pod has unbound|persistentvolumeclaim)`)
)

// countReasons reads a message as a count for each reason. Whether a release names the taint makes no difference.
func countReasons(message string) (nodes string, counts map[string]int) {
	head := messageHead.FindStringSubmatch(message)
	if head == nil {
		return "0", map[string]int{message: 0}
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

// agreement is nil unless the scheduler has turned the pod down, and the replay has a message or a fit to set against that.
func (in *causeSearch) agreement() *model.Agreement {
	d, scheduled := in.d, model.ConditionOf(in.Pod, v1.PodScheduled)
	if scheduled.Reason != v1.PodReasonUnschedulable || d.Outcome == model.Gated {
		return nil
	}
	theirNodes, theirs := countReasons(scheduled.Message)
	_, ours := countReasons(d.Message)
	if maps.Equal(theirs, ours) && theirNodes == strconv.Itoa(len(d.Verdicts)) {
		return &model.Agreement{Agrees: true}
	}
	said, _, _ := strings.Cut(scheduled.Message, ". ")
	reasons := slices.Sorted(maps.Keys(theirs))
	foreign := slices.IndexFunc(reasons, func(reason string) bool {
		_, shared := ours[reason]
		return !shared && !upstreamReason.MatchString(reason)
	})
	likely := "Most likely the message is older than the last change: the scheduler rewrites it only when it retries."
	switch {
	case d.Outcome == model.Undecided || d.Outcome == model.Unschedulable && d.Message == "":
		likely = "The replay cannot check that, since not all filters could be run."
	case theirNodes != strconv.Itoa(len(d.Verdicts)):
		likely = fmt.Sprintf("That was with %s nodes and there are %d now, so the message is older than the last change.", theirNodes, len(d.Verdicts))
	case foreign >= 0:
		likely = fmt.Sprintf("No built-in plugin says %q, so that scheduler has a plugin or an extender that the replay lacks.", reasons[foreign])
		d.Cause, d.Advice = sentences(3, "the cluster's scheduler turns the pod down with "+strconv.Quote(reasons[foreign])+", a rule that whynode does not have",
			"the verdicts below are those of the built-in rules alone", "Act on that message"), model.Act
		if d.Outcome == model.Schedulable {
			d.Outcome, d.Gist = model.Undecided, "a rule whynode lacks"
		}
	case !in.Configured:
		likely += " If it lasts over 5 minutes, the cluster has a custom profile: give it with --scheduler-config."
	}
	return &model.Agreement{Detail: fmt.Sprintf("The cluster's scheduler said: %s. %s", strings.TrimSuffix(said, "."), likely)}
}
