package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/history"
	"github.com/whynode-tui/whynode/model/lookup"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

// goneCode is the code of every pod that is gone. Why it left is the reason of its last event.
const goneCode model.Code = "gone"

// gonePod is a pod that was asked about, and that only the history knows.
type gonePod struct {
	*history.PodPast
	// successor is the answer about the pod that has its place now, or nil.
	successor *model.Decision
	notes     []string
}

// goneAmong takes the pods that are gone out of some targets. The rest is nil only if there were no targets.
func (s *session) goneAmong(ctx context.Context, cluster *model.Cluster, targets []string) (gone []gonePod, rest []string, err error) {
	if targets == nil {
		return nil, nil, nil
	}
	rest = []string{}
	seen := sets.New[model.PodKey]()
	for _, target := range targets {
		_, missing := lookup.Resolve(cluster, target, s.scope)
		namespaces, mayBePod := s.namespacesOf(target)
		if missing == nil || !mayBePod {
			rest = append(rest, target)
			continue
		}
		past, err := s.engine.History(ctx, history.Request{Namespaces: namespaces, OnlyPods: true})
		if err != nil {
			return nil, nil, err
		}
		object, err := past.Find(target, s.scope)
		if _, isUnknown := errors.AsType[history.UnknownError](err); isUnknown && len(past.Doubts) > 0 && cluster.Origin.Source != model.Files {
			return nil, nil, fmt.Errorf("%w. %s", missing, past.Doubts[0].Sentence)
		} else if err != nil || object.Kind != "Pod" {
			return nil, nil, missing
		}
		if key := (model.PodKey{Namespace: object.Namespace, Name: object.Name}); !seen.Has(key) {
			seen.Insert(key)
			gone = append(gone, s.explainGone(ctx, past, key))
		}
	}
	return gone, rest, nil
}

// namespacesOf lists where the pod that a target names could have been. None means anywhere.
func (s *session) namespacesOf(target string) (namespaces []string, mayBePod bool) {
	prefix, _, isQualified := strings.Cut(target, "/")
	switch {
	case isQualified && model.CanonicalKind(prefix) != "pod":
		return []string{prefix}, len(validation.IsDNS1123Label(prefix)) == 0
	case s.scope.Anywhere:
		return nil, true
	default:
		return []string{s.scope.Namespace}, true
	}
}

func (s *session) explainGone(ctx context.Context, past *history.History, key model.PodKey) gonePod {
	pod := gonePod{PodPast: past.PastOfLast(key), notes: past.Doubts.Notes()}
	if pod.Left == nil {
		pod.notes = append(pod.notes, past.Limit())
	}
	if pod.Successor == nil {
		return pod
	}
	if model.StageOf(pod.Successor) <= model.Unready {
		_, _ = s.engine.FetchEvents(ctx, model.RefOf(pod.Successor)) // Its answer does without them.
	}
	pod.successor, _ = s.engine.Explain(ctx, model.KeyOf(pod.Successor), model.Current) // If it has just gone too, nothing has the place.
	if pod.successor != nil && pod.successor.Advice != "" {
		pod.Story += fmt.Sprintf(" Of %s, whynode explain says: %s.", pod.Successor.Name, pod.successor.Headline)
	}
	return pod
}

// statusOfGone is that of the pod which has its place. Without one, all is well only if its controller wanted it gone.
func (f *explainFlags) statusOfGone(pod gonePod) model.Status {
	switch left := pod.Left; {
	case pod.successor != nil:
		return f.statusOf(pod.successor)
	case left == nil || left.Leaves == "":
		return model.Unknown
	case left.Leaves == model.LeavesByScaling && !left.IsGuess:
		return model.Pass
	case left.Workload.Kind == "Pod":
		return model.Fail
	default: // Its workload may well have another, of which nothing tells.
		return model.Unknown
	}
}

// pastOf reads the history of some pods' namespaces. It is nil if there are no pods, or the context has ended.
func (s *session) pastOf(ctx context.Context, pods []*v1.Pod) *history.History {
	// maxNamespaces is how many are listed one by one. For more, one list of all is quicker.
	const maxNamespaces = 10
	namespaces := sets.List(sets.New(model.Map(pods, (*v1.Pod).GetNamespace)...))
	if len(namespaces) == 0 {
		return nil
	} else if len(namespaces) > maxNamespaces {
		namespaces = nil
	}
	past, _ := s.engine.History(ctx, history.Request{Namespaces: namespaces, OnlyPods: true})
	return past
}

// pastTeller is the part that both printers share.
type pastTeller struct{ past *history.History }

func (t *pastTeller) setPast(past *history.History) { t.past = past }

// pastOf is nil if nothing is known.
func (t *pastTeller) pastOf(pod *v1.Pod) *history.PodPast {
	if t.past == nil {
		return nil
	}
	return t.past.PastOf(pod)
}

func (p *textPrinter) tellPast(e *entry, pod *v1.Pod) {
	if e.past != "" {
		return
	}
	if past := p.pastOf(pod); past != nil && past.Story != "" {
		e.past = "\n" + p.write(func(width int) []text.Line { return report.Story(pod.Name, past.Story, width)[1:] })
	}
}

func (p *textPrinter) addGone(pod gonePod) {
	written := p.write(func(width int) []text.Line { return report.GonePod(pod.Pod, pod.Headline, pod.Story, pod.notes, width) })
	p.entries = append(p.entries, &entry{written: written})
}

// jsonPast is the fields of a pod that come from its history.
type jsonPast struct {
	History       string     `json:"history,omitempty"`
	Left          *jsonEvent `json:"left,omitempty"`
	ReplacedBy    string     `json:"replacedBy,omitempty"`
	Replaces      *jsonEvent `json:"replaces,omitempty"`
	WaitedSeconds int        `json:"waitedSeconds,omitempty"`
	WaitedFor     string     `json:"waitedFor,omitempty"`
}

func pastToJSON(past *history.PodPast) (fields jsonPast) {
	if past == nil {
		return fields
	}
	fields = jsonPast{History: past.Story, Left: eventToJSON(past.Left), Replaces: eventToJSON(past.Replaces), WaitedSeconds: int(past.Waited.Seconds()), WaitedFor: past.WaitedFor}
	if past.Successor != nil && !past.IsOneOfSeveral {
		fields.ReplacedBy = model.KeyOf(past.Successor).String()
	}
	return fields
}

func (p *jsonPrinter) addGone(pod gonePod) {
	cause := jsonCause{Code: goneCode, Headline: pod.Headline, Cause: pod.Story, Fixes: []jsonFix{}}
	past := pastToJSON(pod.PodPast)
	past.History = ""
	p.pods = append(p.pods, jsonPod{Pod: pod.Pod.String(), Outcome: model.Gone, Node: pod.Node, jsonCause: cause, jsonPast: past, Notes: pod.notes})
}
