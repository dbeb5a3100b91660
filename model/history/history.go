// Package history tells what has happened in a cluster.
//
// A Recorder notes the changes that are watched. Read merges those with the past that the cluster still holds: its Events,
// and the times, conditions, revisions and field managers of its objects.
package history

import (
	"cmp"
	"slices"
	"time"

	"github.com/whynode-tui/whynode/model"
)

// Request says which part of a history is wanted. Its zero value is all of it.
type Request struct {
	// Namespaces narrows the pods and the workloads.
	Namespaces []string
	// WithoutEvents is for a first answer that waits for no server.
	WithoutEvents bool
	// OnlyPods spares the work on what no pod's story needs.
	OnlyPods bool
	// Earlier is what was watched of the same cluster before a switch of the context.
	Earlier []model.TimelineEntry
	// Until leaves out what happened later, unless it is zero.
	Until time.Time
}

// Traces is what a history is read from.
type Traces struct {
	Cluster *model.Cluster
	// Objects has those of Kinds.
	Objects []model.Object
	Log     model.EventLog
	// Now is in the time zone that sentences are to use.
	Now time.Time
}

// Kinds are those that tell of the past, besides nodes and pods.
var Kinds = []model.Kind{model.Deployments, model.ReplicaSets, model.StatefulSets, model.DaemonSets, model.Jobs, model.Quotas, model.PodAutoscalers}

// History is what is known to have happened.
type History struct {
	Cluster *model.Cluster
	Now     time.Time
	// Entries is oldest first.
	Entries []*Entry
	// EventsSince is the time of the oldest Event that was read. It is zero if there was none.
	EventsSince time.Time
	// Doubts are about what could not be read.
	Doubts model.Doubts

	// about has the entries of each node, workload and quota, oldest first.
	about   map[model.ObjectRef][]*Entry
	objects map[model.ObjectRef]model.Object
	// lives has the pods that have had each name.
	lives map[model.PodKey][]*life
}

// reader is the state of one Read.
type reader struct {
	*History
	request Request
	// found has the entries that are not about pods, before they are merged.
	found []*Entry
	// pods has every life, and podsOf those of each workload.
	pods   []*life
	podsOf map[model.Workload][]*life
	owners
	deployments map[model.Workload]*deploymentPast
	// rolloutEnds has, for a Deployment's change of template, the last moment at which its rollout can have made a pod, if that is known.
	rolloutEnds map[*Entry]time.Time
	rescales    []rescale
	// troubles has the entries after which a node's taint can evict pods.
	troubles []*Entry
}

// Read tells the history of a cluster.
func Read(traces Traces, request Request) *History {
	r := &reader{
		History: &History{
			Cluster: traces.Cluster, Now: traces.Now,
			about: map[model.ObjectRef][]*Entry{}, objects: map[model.ObjectRef]model.Object{}, lives: map[model.PodKey][]*life{},
		},
		request: request, podsOf: map[model.Workload][]*life{}, owners: newOwners(), deployments: map[model.Workload]*deploymentPast{},
	}
	r.readObjects(traces.Objects)
	r.readWatched()
	r.readEvents(traces.Log.Events)
	r.findOwners()
	r.readDeployments()
	r.readTemplates()
	r.mergeFound()
	r.explainWorkloads()
	r.explainNodes()
	r.explainDepartures()
	r.findRolloutEnds()
	r.pairReplacements()
	r.describePods()
	r.collect()
	r.addDoubts(traces.Log)
	return r.History
}

func (r *reader) wants(namespace string) bool {
	return len(r.request.Namespaces) == 0 || namespace == "" || slices.Contains(r.request.Namespaces, namespace)
}

// add keeps an entry that is not about a pod. It drops one without a time, as files that are written by hand have.
func (r *reader) add(source Source, at time.Time, what model.TimelineEntry) *Entry {
	entry := &Entry{TimelineEntry: what, Source: source}
	entry.At = at
	if !at.IsZero() {
		r.found = append(r.found, entry)
	}
	return entry
}

func (r *reader) readObjects(objects []model.Object) {
	for _, node := range r.Cluster.Nodes {
		r.readNode(node.Node)
	}
	for _, object := range objects {
		if r.wants(object.GetNamespace()) {
			r.readWorkload(object)
		}
	}
	for _, pod := range append(slices.Collect(r.Cluster.Pods()), r.Cluster.Failed...) {
		if r.wants(pod.Namespace) {
			r.readPod(pod)
		}
	}
}

func (r *reader) readWatched() {
	for i, watched := range slices.Concat(r.request.Earlier, r.Cluster.Timeline) {
		if i < len(r.request.Earlier) { // Its generation was another engine's.
			watched.Number, watched.Before = 0, 0
		}
		switch {
		case !r.wants(watched.Object.Namespace):
		case watched.Pod != nil:
			r.readWatchedPod(watched)
		default:
			r.add(Watched, watched.At, watched)
		}
	}
}

func (r *reader) collect() {
	for _, entries := range r.about {
		r.Entries = append(r.Entries, entries...)
	}
	for _, l := range r.pods {
		r.Entries = l.appendEntries(r.Entries)
	}
	for _, entry := range r.Entries {
		if entry.Subject == "" {
			entry.Subject = subjectOf(entry.Object)
		}
	}
	if until := r.request.Until; !until.IsZero() {
		r.Entries = slices.DeleteFunc(r.Entries, func(entry *Entry) bool { return entry.At.After(until) })
	}
	slices.SortFunc(r.Entries, ByTime)
}

func (r *reader) addDoubts(log model.EventLog) {
	access := r.Cluster.Access
	if log.Problem != "" {
		r.Doubts.Add(model.Doubt{Sentence: "Pods and nodes that are gone may be missing, since " + log.Problem + "."})
	}
	if r.Cluster.Origin.Caveat != "" {
		r.Doubts.Add(model.Doubt{Sentence: r.Cluster.Origin.Caveat, OfFiles: true})
	}
	namespaces := r.request.Namespaces
	if len(namespaces) == 0 {
		namespaces = []string{""}
	}
	for _, namespace := range namespaces {
		kinds := []model.Kind{model.Nodes, model.Pods, model.Deployments, model.ReplicaSets, model.StatefulSets, model.DaemonSets, model.Quotas}
		r.Doubts.Add(access.DoubtsAbout("some changes may be missing", namespace, kinds...)...)
	}
}

// Limit is a sentence on where knowledge ends.
func (h *History) Limit() string {
	rest := "there is only what the objects that remain still show."
	if slices.ContainsFunc(h.Entries, func(e *Entry) bool { return e.Source == Watched && e.At.Before(cmp.Or(h.EventsSince, endOfTime)) }) {
		rest = "there is only what whynode has watched, and what the objects that remain still show."
	}
	if h.EventsSince.IsZero() {
		return "There are no Events, which last an hour by default. So " + rest
	}
	return "The oldest Event was written " + h.when(h.EventsSince) + ", and Events last an hour by default. Before that, " + rest
}

// when is "at 03:12:04", with the day unless that is today.
func (h *History) when(moment time.Time) string {
	moment = moment.In(h.Now.Location())
	if moment.Format(time.DateOnly) == h.Now.Format(time.DateOnly) {
		return moment.Format("at 15:04:05")
	}
	return moment.Format("on 2006-01-02 at 15:04:05")
}
