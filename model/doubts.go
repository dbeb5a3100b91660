package model

import (
	"slices"
	"strings"

	resourcev1 "k8s.io/api/resource/v1"

	"github.com/whynode-tui/whynode/model/prose"
)

// Doubt is something that bears on an answer, and that whynode could not see or play.
type Doubt struct {
	Sentence string
	// UnderminesFailure means that what is missing could also mend what the answer finds wrong. Most doubts can only hide more harm.
	UnderminesFailure bool
	// OfFiles means that saving the cluster whole would settle it.
	OfFiles bool
}

// Doubts decides, for every command and the explorer, whether an answer is sure.
type Doubts []Doubt

// Qualify turns what an answer has found into what it may claim. Nothing passes beside a doubt.
func (d Doubts) Qualify(found Status) Status {
	if found == Pass && len(d) > 0 || found == Fail && slices.ContainsFunc(d, func(doubt Doubt) bool { return doubt.UnderminesFailure }) {
		return Unknown
	}
	return found
}

// Add leaves out those that are there already.
func (d *Doubts) Add(more ...Doubt) {
	for _, doubt := range more {
		if !slices.Contains(*d, doubt) {
			*d = append(slices.Clip(*d), doubt)
		}
	}
}

// Notes puts the doubts before an answer's other notes, and says once how to settle those about files.
func (d Doubts) Notes(others ...string) (notes []string) {
	for _, doubt := range d {
		notes = append(notes, doubt.Sentence)
	}
	if slices.ContainsFunc(d, func(doubt Doubt) bool { return doubt.OfFiles }) {
		notes = append(notes, "To be sure, save the cluster with whynode snapshot, or with: "+SaveClusterCommand())
	}
	return append(notes, Filter(others, func(note string) bool { return !slices.Contains(notes, note) })...)
}

// Doubts are those that hang over any answer about the whole cluster: some of its nodes or pods are not in sight.
func (c *Cluster) Doubts() (doubts Doubts) {
	if c.Access[Pods].State == Partial {
		doubts.Add(Doubt{Sentence: prose.Sentence("the pods of other namespaces are not counted, since " + c.Access.Problem(Pods))})
	}
	if c.Origin.Caveat != "" {
		doubts.Add(Doubt{Sentence: c.Origin.Caveat, UnderminesFailure: !c.Origin.LacksOnlyPods, OfFiles: true})
	}
	return doubts
}

// Hides reports whether a namespace may have objects of a kind that whynode cannot see. The empty namespace means all.
func (a Access) Hides(kind Kind, namespace string) bool {
	switch a[kind].State {
	case NotServed:
		return false
	case NotSaved:
		return a[kind].LeftOut
	default:
		return !a.Covers(kind, namespace)
	}
}

// DoubtsAbout has a doubt for those of some kinds that are hidden in a namespace. consequence is a clause on what their objects could do.
func (a Access) DoubtsAbout(consequence, namespace string, kinds ...Kind) (doubts Doubts) {
	var leftOut []string
	for _, kind := range kinds {
		if a.Hides(kind, namespace) && a[kind].LeftOut {
			leftOut = append(leftOut, kind.String())
		} else if a.Hides(kind, namespace) {
			doubts.Add(Doubt{Sentence: prose.Sentence(consequence + ", since " + a.Problem(kind))})
		}
	}
	if leftOut != nil {
		doubts.Add(Doubt{Sentence: prose.Sentence(consequence + ", since the files were saved without " + prose.Either(leftOut)), OfFiles: true})
	}
	return doubts
}

// SaveClusterCommand is the kubectl command that prints all that any answer needs of the kinds that every cluster serves.
func SaveClusterCommand() string {
	var names []string
	for kind := range Kinds() {
		// Before 1.34 no devices are served, and one unknown kind fails the whole command.
		if (!kind.custom || kind == PodAutoscalers) && kind.only == "" && kind.gvk.Group != resourcev1.GroupName {
			names = append(names, kind.briefName())
		}
	}
	return "kubectl get " + strings.Join(names, ",") + ",events -A -o yaml --show-managed-fields"
}
