package history

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
)

// burstLength is how long after an entry others like it, with no cause of their own, are told with it.
const burstLength = 5 * time.Minute

// Incident is the entries that belong together, as one line of a post-mortem.
type Incident struct {
	// Leads are the entries that nothing led to. There are several only if they are alike. Rest is all that followed from them.
	Leads, Rest []*Entry
	// Sentence tells all of it.
	Sentence string
}

// Fold puts each of some entries with the one that led to it. The incidents are oldest first.
func (h *History) Fold(entries []*Entry) (incidents []*Incident) {
	type likeness struct {
		kind     model.TimelineKind
		workload model.Workload
		words    string
	}
	included := sets.New(entries...)
	leadOf := func(entry *Entry) *Entry {
		lead := entry
		for cause := entry.Cause; cause != nil; cause = cause.Cause {
			if included.Has(cause) {
				lead = cause
			}
		}
		return lead
	}
	byLead, bursts := map[*Entry]*Incident{}, map[likeness]*Incident{}
	for _, entry := range entries {
		if leadOf(entry) != entry {
			continue
		}
		like := likeness{entry.Kind, entry.Workload, string(entry.Leaves) + entry.By}
		if entry.life == nil && entry.Kind != model.NodeJoined {
			like.words += entry.Words
		}
		incident := bursts[like]
		if incident == nil || entry.life == nil && entry.Node == "" || entry.At.Sub(incident.Leads[0].At) > burstLength {
			incident = &Incident{}
			bursts[like] = incident
			incidents = append(incidents, incident)
		}
		incident.Leads = append(incident.Leads, entry)
		byLead[entry] = incident
	}
	for _, entry := range entries {
		if lead := leadOf(entry); lead != entry {
			byLead[lead].Rest = append(byLead[lead].Rest, entry)
		}
	}
	for _, incident := range incidents {
		clauses := slices.Concat([]string{h.leadClause(incident.Leads)}, departureClauses(incident.Rest), arrivalClauses(incident), h.endClauses(incident))
		incident.Sentence = strings.Join(clauses, "; ")
	}
	return incidents
}

// verbs tell each kind of entry in the past tense. "was" becomes "were" for several.
var verbs = map[model.TimelineKind]string{
	model.NodeJoined: "joined", model.NodeRetiring: "was chosen for removal", model.NodeRemoved: "was removed", model.NodeFailed: "went down",
	model.NodeBack: "was ready again", model.NodeRebooted: "rebooted", model.NodePressured: "came under pressure",
	model.Tainted: "got the taint", model.Untainted: "lost the taint", model.Labelled: "was relabelled", model.Cordoned: "was cordoned", model.Uncordoned: "was uncordoned",
	model.TemplateChanged: "got a new template", model.Scaled: "was scaled", model.QuotaChanged: "changed", model.PodsRefused: "could not create pods",
	model.PodPending: "found no node", model.PodNominated: "was nominated", model.PodPlaced: "was placed", model.PodAssigned: "was assigned",
	model.PodPreempted: "was preempted", model.PodEvicted: "was evicted", model.PodDeleted: "was deleted", model.PodEnded: "ended",
}

// Verb is what happened, in the past tense: "went down".
func (e *Entry) Verb() string { return verbOf(e, 1) }

func verbOf(entry *Entry, count int) string {
	verb := verbs[entry.Kind]
	if entry.Taint != nil && entry.life == nil {
		verb += " " + entry.Taint.ToString()
	}
	if count > 1 {
		return strings.Replace(verb, "was ", "were ", 1)
	}
	return verb
}

// nameOf is an entry's object as a sentence has it.
func (h *History) nameOf(entry *Entry) string {
	switch entry.Object.Kind {
	case "Node":
		return h.Cluster.ShortName(entry.Node)
	case "Pod":
		return entry.Subject
	default:
		return entry.Object.Path()
	}
}

// clause tells one entry in the past tense.
func (h *History) clause(entry *Entry) string {
	if entry.InPast != "" {
		return h.nameOf(entry) + " " + entry.InPast
	}
	clause := h.nameOf(entry) + " " + entry.Verb()
	switch entry.Kind {
	case model.Tainted, model.Untainted, model.Cordoned, model.Uncordoned, model.NodeFailed, model.NodeRemoved, model.NodeBack, model.NodeRebooted, model.NodeRetiring, model.TemplateChanged:
		return clause
	case model.PodsRefused:
		return clause + ": " + entry.Refusal
	case model.Labelled, model.QuotaChanged, model.NodePressured:
		return clause + " (it " + entry.Words + ")"
	default:
		return strings.TrimSpace(clause + " " + entry.Words)
	}
}

func (h *History) leadClause(leads []*Entry) string {
	first := leads[0]
	names := slices.Compact(model.Map(leads, h.nameOf))
	switch {
	case len(leads) == 1:
		return h.clause(first)
	case first.life == nil:
		return prose.List(names, 4) + " " + verbOf(first, len(names))
	}
	clause := fmt.Sprintf("%s of %s %s", prose.Count(len(leads), "pod"), first.Workload.Path(), verbOf(first, len(leads)))
	if first.Kind == model.PodPending {
		return strings.TrimSuffix(clause+": "+first.life.firstObstacle(), ": ")
	}
	if first == first.life.left {
		return strings.TrimSpace(clause + " " + sharedMeans(leads))
	}
	return clause
}

// sharedMeans says how some pods left, if they all did so alike.
func sharedMeans(left []*Entry) string {
	means := slices.Compact(model.Map(left, func(e *Entry) string { return meansOf(&e.TimelineEntry) }))
	switch {
	case len(means) > 1 || means[0] == "":
		return ""
	case slices.ContainsFunc(left, func(e *Entry) bool { return e.IsGuess }):
		return "(probably " + means[0] + ")"
	default:
		return means[0]
	}
}

// workloadsOf lists whose pods some entries are about: "shop/web ×4 and shop/cart".
func workloadsOf(entries []*Entry) string {
	return prose.List(model.Map(model.GroupBy(entries, func(e *Entry) model.Workload { return e.Workload }), func(alike []*Entry) string {
		if len(alike) == 1 {
			return alike[0].Workload.String()
		}
		return fmt.Sprintf("%s ×%d", alike[0].Workload, len(alike))
	}), 3)
}

func departureClauses(entries []*Entry) (clauses []string) {
	left := model.Filter(entries, func(e *Entry) bool { return e.life != nil && e == e.life.left })
	for _, alike := range model.GroupBy(left, func(e *Entry) string { return string(e.Kind) + string(e.Leaves) }) {
		first := alike[0]
		clause := prose.Count(len(alike), "pod") + " " + verbOf(first, len(alike))
		// The clause before it has told of the taint, the rollout or the scaling.
		if first.Leaves == model.LeavesByPreemption || first.Leaves == model.LeavesByDrain || slices.ContainsFunc(alike, func(e *Entry) bool { return e.IsGuess }) {
			clause = strings.TrimSpace(clause + " " + sharedMeans(alike))
		}
		if first.Leaves != model.LeavesByRollout && first.Leaves != model.LeavesByScaling {
			clause += ": " + workloadsOf(alike)
		}
		clauses = append(clauses, clause)
	}
	if refused := model.Filter(entries, ofKind(model.PodsRefused)); refused != nil {
		clauses = append(clauses, "its pods were refused: "+refused[0].Refusal)
	}
	return clauses
}

// arrivalClauses tell what became of the pods that were made: first the replacements of those that were lost, then the others.
func arrivalClauses(incident *Incident) (clauses []string) {
	arrivals := model.Filter(incident.Rest, func(e *Entry) bool { return e.life != nil && e == e.life.placed })
	for _, entry := range slices.Concat(incident.Leads, incident.Rest) {
		if entry.Kind == model.PodPending && entry.life.stays() && entry.life.node == "" {
			arrivals = append(arrivals, entry)
		}
	}
	nounOf := func(e *Entry) string {
		if before := e.life.predecessor; before != nil && before.left != nil && before.left.Leaves != model.LeavesByRollout {
			return "replacement"
		}
		return "new pod"
	}
	for _, alike := range model.GroupBy(arrivals, nounOf) {
		var waits []time.Duration
		placed, pending := 0, 0
		for _, entry := range alike {
			switch {
			case entry.Kind == model.PodPending:
				pending++
			case entry.Waited > 0:
				waits = append(waits, entry.Waited)
			default:
				placed++
			}
		}
		isOnlyLead := len(incident.Leads) == 1 && len(alike) == 1 && alike[0].life == incident.Leads[0].life
		tell := func(count int, words string) {
			switch {
			case count == 0:
			case isOnlyLead && len(incident.Rest) <= 1:
				clauses = append(clauses, "it "+words)
			case isOnlyLead:
				clauses = append(clauses, alike[0].Subject+" "+words)
			default:
				clauses = append(clauses, prose.Count(count, nounOf(alike[0]))+" "+words)
			}
		}
		tell(placed, prose.Plural(placed, "was", "were")+" placed at once")
		if waits != nil {
			longest := prose.Span(slices.Max(waits))
			if longest != prose.Span(slices.Min(waits)) {
				longest = "up to " + longest
			}
			tell(len(waits), "waited "+longest)
		}
		tell(pending, prose.Plural(pending, "is", "are")+" still Pending")
	}
	return clauses
}

// endClauses tell what else became of the nodes. The taints that only mirror a node's state are left out.
func (h *History) endClauses(incident *Incident) (clauses []string) {
	ofNodes := model.Filter(incident.Rest, func(e *Entry) bool {
		return e.Object.Kind == "Node" && (e.Taint == nil || e.Cause == incident.Leads[0] && e.Kind == model.Untainted)
	})
	for _, alike := range model.GroupBy(ofNodes, func(e *Entry) model.TimelineKind { return e.Kind }) {
		last := alike[len(alike)-1]
		names := slices.Compact(model.Map(alike, h.nameOf))
		after := max(0, last.At.Sub(incident.Leads[0].At))
		clauses = append(clauses, fmt.Sprintf("%s %s %s %s", prose.List(names, 4), verbOf(last, len(names)), prose.Plural(len(names), "after", "within"), prose.Span(after)))
	}
	return clauses
}

// By lists who is known to have begun an incident.
func (i *Incident) By() []string {
	return sets.List(sets.New(model.Map(i.Leads, func(e *Entry) string { return e.By })...).Delete(""))
}

// Sources lists how its entries are known.
func (i *Incident) Sources() []Source {
	return model.Filter(Sources, func(source Source) bool {
		isFrom := func(e *Entry) bool { return e.Source == source }
		return slices.ContainsFunc(i.Leads, isFrom) || slices.ContainsFunc(i.Rest, isFrom)
	})
}
