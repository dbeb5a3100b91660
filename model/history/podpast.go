package history

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

// PodPast is what a history adds to the answer about one pod.
type PodPast struct {
	Pod model.PodKey
	// Story is whole sentences. It is empty if there is nothing to tell.
	Story string
	// Left is its own going, and Replaces that of the pod whose place it took. Either may be nil.
	Left, Replaces *Entry
	// Waited is how long it was without a node before it got one. WaitedFor is what its scheduler said meanwhile, if that is known.
	Waited    time.Duration
	WaitedFor string

	// The rest is for a pod that is gone, or going. Headline says why in a few words.
	Headline string
	Node     string
	// Successor is the pod that has its place now, or nil.
	Successor *v1.Pod
	// IsOneOfSeveral means that others left with it. Successor is then the worst off of the pods that were made for them.
	IsOneOfSeveral bool
}

// PastOf tells of a pod that is in the cluster, or has been. It is nil if nothing is known of it.
func (h *History) PastOf(pod *v1.Pod) *PodPast {
	lives := h.lives[model.KeyOf(pod)]
	if i := slices.IndexFunc(lives, func(l *life) bool { return l.uid == pod.UID || l.pod != nil && l.pod.UID == pod.UID }); i >= 0 && pod.UID != "" {
		return h.pastOf(lives[i])
	}
	return h.PastOfLast(model.KeyOf(pod))
}

// PastOfLast tells of the last pod that has had a name. It is nil if there was none.
func (h *History) PastOfLast(pod model.PodKey) *PodPast {
	if len(h.lives[pod]) == 0 {
		return nil
	}
	return h.pastOf(slices.MaxFunc(h.lives[pod], func(a, b *life) int { return a.born.Compare(b.born) }))
}

func (h *History) pastOf(l *life) *PodPast {
	past := &PodPast{Pod: l.key, Left: l.left, Node: l.node, Headline: headlineOf(l.left)}
	var sentences []string
	if before := l.predecessor; before != nil && before.left != nil {
		past.Replaces = before.vacancy()
		name := before.nameAsReplaced()
		if name == l.key.Name {
			name = "an earlier pod of that name"
		}
		if past.Replaces == nil {
			sentences = append(sentences, fmt.Sprintf("%s took the place of %s, which left %s.", l.key.Name, name, h.when(before.left.At)))
		} else {
			sentences = append(sentences, fmt.Sprintf("%s took the place of %s, which %s.", l.key.Name, name, h.howItLeft(before)), h.background(before.left))
		}
	}
	if l.placed != nil && l.placed.Waited > 0 {
		past.Waited, past.WaitedFor = l.placed.Waited, l.mainObstacle()
		if l.stays() {
			sentences = slices.Insert(sentences, 0, h.howItWaited(l))
		}
	}
	switch {
	case l.left != nil && (!l.isPresent || !model.Finished(l.pod)): // The answer itself tells of a Failed pod.
		sentences = slices.Concat([]string{"It " + h.howItLeft(l) + ".", h.background(l.left), h.whatFollowed(l, past)}, sentences)
	case !l.isPresent:
		sentences = slices.Insert(sentences, 0, h.lastTrace(l))
	}
	past.Story = strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
	return past
}

func headlineOf(left *Entry) string {
	if left == nil {
		return "Nothing says why it left"
	}
	means := meansOf(&left.TimelineEntry)
	if left.IsGuess && means != "" {
		return finding.FirstFitting("It "+left.Verb()+", probably "+means, "It "+left.Verb())
	}
	return finding.FirstFitting(strings.TrimSpace("It "+left.Verb()+" "+means), "It "+left.Verb())
}

// howItLeft is a clause without its subject.
func (h *History) howItLeft(l *life) string {
	clause := l.left.Verb() + " " + h.when(l.left.At)
	if l.left.Words != "" {
		clause += " " + l.left.Words
	}
	if l.left.Kind == model.PodDeleted && meansOf(&l.left.TimelineEntry) == "" {
		clause += "; only the API server's audit log can say by whom"
	}
	return clause
}

// background is a sentence on the change behind a pod's going, or empty.
func (h *History) background(left *Entry) string {
	cause := left.Cause
	if cause == nil || left.Leaves == model.LeavesByPreemption {
		return ""
	}
	if cause.Kind == model.Tainted && cause.Cause != nil {
		cause = cause.Cause
	}
	sentence := h.clause(cause) + " " + h.when(cause.At)
	if cause.Kind == model.Tainted { // The sentence before has named it.
		sentence = "That taint was added " + h.when(cause.At)
	}
	if cause.MayBeOlder {
		sentence += " or earlier"
	}
	if cause.By != "" {
		sentence += ", by " + cause.By
	}
	return sentence + "."
}

func (h *History) whatFollowed(l *life, past *PodPast) string {
	switch {
	case l.leftWith != nil:
		return h.whatFollowedSeveral(l.leftWith, past)
	case l.successor == nil && l.workload.Kind == "Pod" && !l.isPresent:
		return "whynode knows of no controller that would replace it."
	case l.successor == nil:
		return ""
	}
	last := l.lastSuccessor()
	if last.isPresent {
		past.Successor = last.pod
	}
	if last != l.successor {
		return fmt.Sprintf("%s took its place, and later %s, which %s.", l.successor.key.Name, last.key.Name, h.whereItIs(last))
	}
	return fmt.Sprintf("%s took its place, and %s.", last.key.Name, h.whereItIs(last))
}

// whatFollowedSeveral pairs no new pod with an old one.
func (h *History) whatFollowedSeveral(left []*life, past *PodPast) string {
	replaced := model.Filter(left, func(l *life) bool { return l.successor != nil })
	successors := model.Filter(model.Map(replaced, (*life).lastSuccessor), func(l *life) bool { return l.isPresent })
	if successors == nil {
		return ""
	}
	slices.SortFunc(successors, func(a, b *life) int { return model.ByStageThenAge(a.pod, b.pod) })
	past.Successor, past.IsOneOfSeveral = successors[0].pod, true
	places := model.Map(successors, func(l *life) string { return l.key.Name + " " + h.whereItIs(l) })
	return fmt.Sprintf("Its ReplicaSet lost %s in that second. In their place, %s.", prose.Count(len(left), "pod"), prose.List(places, 3))
}

// lastSuccessor ends the line of pods that have had one's place. Files with odd times can make that line a circle.
func (l *life) lastSuccessor() *life {
	last := l.successor
	for visited := map[*life]bool{l: true}; last.successor != nil && !visited[last.successor]; last = last.successor {
		visited[last] = true
	}
	return last
}

func (h *History) whereItIs(successor *life) string {
	switch {
	case !successor.isPresent:
		return "is gone too"
	case successor.node == "":
		return "is Pending"
	default:
		return "is on " + h.Cluster.ShortName(successor.node)
	}
}

// lastTrace is for a pod that is gone, though nothing says why.
func (h *History) lastTrace(l *life) string {
	sentence := "It is gone, and nothing says why: a pod that succeeds, is deleted or is drained need leave no Event."
	if l.placed == nil {
		return sentence
	}
	sentence += " It was placed on " + h.Cluster.ShortName(l.node) + " " + h.when(l.placed.At) + "."
	later := h.latest(nodeRef(l.node), endOfTime, func(e *Entry) bool {
		return e.At.After(l.placed.At.Add(-time.Second)) && slices.Contains([]model.TimelineKind{model.Cordoned, model.NodeRetiring, model.NodeRemoved, model.NodeFailed}, e.Kind)
	})
	if later != nil {
		sentence += " " + h.clause(later) + " " + h.when(later.At) + "."
	}
	return sentence
}

func (h *History) howItWaited(l *life) string {
	sentence := "It waited " + prose.Span(l.placed.Waited) + " for a node"
	if relief := h.reliefOf(l); relief != nil {
		sentence += ", and got one just after " + h.nameOf(relief) + " " + relief.Verb()
	}
	switch obstacle := l.mainObstacle(); {
	case l.wasGated() && l.refusals == nil:
		return sentence + ". A scheduling gate held it."
	case obstacle != "":
		return sentence + ". Meanwhile its scheduler said: " + obstacle + "."
	case l.placed.At.Before(cmp.Or(h.EventsSince, endOfTime)):
		return sentence + ". The Events that said why are gone, or could not be read."
	default:
		return sentence + ". Its scheduler did not turn it down, so a gate, its volumes or a busy scheduler held it."
	}
}

// reliefOf is the last change that made room on a pod's node while it waited, if that was just before it got the node.
func (h *History) reliefOf(l *life) *Entry {
	// A pod that leaves has its grace period, and a new node has to start.
	const longest = 2 * time.Minute
	for _, entry := range slices.Backward(h.Entries[:CountBefore(h.Entries, l.placed.At.Add(1))]) {
		if entry.At.Before(l.born) || l.placed.At.Sub(entry.At) > longest {
			break
		}
		isOpening := slices.Contains([]model.TimelineKind{model.NodeJoined, model.NodeBack, model.Uncordoned, model.Untainted, model.Labelled}, entry.Kind)
		if entry.Node == l.node && (isOpening && !isOfDownNode(entry.Taint) || entry.IsDeparture() && entry.life != l.predecessor) {
			return entry
		}
	}
	return nil
}
