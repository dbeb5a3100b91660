package files

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/kube/metrics"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/safe"
)

// snapshotType is the format's version. Fields may be added to it. Any other change needs a new version, and this one must still open.
var snapshotType = metav1.TypeMeta{APIVersion: "whynode/v1", Kind: "Snapshot"}

func isSnapshot(stated metav1.TypeMeta) bool {
	return stated.Kind == snapshotType.Kind && strings.HasPrefix(stated.APIVersion, "whynode/")
}

// snapshotHead is all of a snapshot but its items.
type snapshotHead struct {
	metav1.TypeMeta `json:",inline"`
	Cluster         string    `json:"cluster"`
	Context         string    `json:"context,omitempty"`
	Version         string    `json:"version"`
	Taken           time.Time `json:"taken"`
	Caveat          string    `json:"caveat,omitempty"`
	LacksOnlyPods   bool      `json:"lacksOnlyPods,omitempty"`
	VersionNote     string    `json:"versionNote,omitempty"`
	// FromFiles means that Taken is only the latest timestamp in the files that the snapshot was made from.
	FromFiles bool `json:"fromFiles,omitempty"`
	// Resources has each one that was looked for. A later release may look for more.
	Resources       map[string]snapshotAccess `json:"resources"`
	UnreadEvents    map[string]string         `json:"unreadEvents,omitempty"`
	History         *snapshotHistory          `json:"history,omitempty"`
	UnreadUsage     string                    `json:"unreadUsage,omitempty"`
	SchedulerConfig json.RawMessage           `json:"schedulerConfig,omitempty"`
}

type snapshotAccess struct {
	State     string `json:"state"`
	Cause     string `json:"cause,omitempty"`
	Namespace string `json:"namespace,omitempty"`
	LeftOut   bool   `json:"leftOut,omitempty"`
}

var accessStateNames = map[model.AccessState]string{
	model.Complete: "complete", model.NotServed: "not served", model.NotSaved: "not saved", model.Forbidden: "forbidden", model.Failed: "failed", model.Partial: "one namespace",
}

func readSnapshotHead(document []byte) (*snapshotHead, error) {
	head := &snapshotHead{}
	err := json.Unmarshal(document, head)
	if head.TypeMeta != snapshotType {
		return nil, refusal(fmt.Sprintf("it is a snapshot in the format %s, and this whynode reads %s. Use a later release", head.APIVersion, snapshotType.APIVersion))
	}
	return head, err
}

// access is how far a kind could be read. The head is nil if the files are no snapshot.
func (h *snapshotHead) access(kind model.Kind) model.ResourceAccess {
	if h != nil {
		saved := h.Resources[kind.String()]
		for state, name := range accessStateNames {
			if name == saved.State {
				return model.ResourceAccess{State: state, Cause: saved.Cause, Namespace: saved.Namespace, LeftOut: saved.LeftOut}
			}
		}
	}
	return model.ResourceAccess{State: model.NotSaved}
}

func (s *Saved) adopt(head *snapshotHead) {
	s.origin.Version = cmp.Or(head.Version, s.origin.Version)
	s.origin.Context = head.Context
	s.origin.Caveat = head.Caveat
	s.origin.LacksOnlyPods = head.LacksOnlyPods
	s.origin.VersionNote = head.VersionNote
	s.SchedulerConfig = head.SchedulerConfig
	s.origin.Latest = cmp.Or(head.Taken, s.origin.Latest)
	s.origin.KnowsItsTime = !head.Taken.IsZero() && !head.FromFiles
}

// Snapshot is what a replay needs of a cluster.
type Snapshot struct {
	// Origin has the time at which it was taken as its Latest.
	Origin model.Origin
	Access model.Access
	// Objects are trimmed, as all in a store are.
	Objects []model.Object
	Events  map[model.ObjectRef][]model.Event
	Usage   model.Usage
	// Log has the Events that tell of the past.
	Log model.EventLog
	// EventErrors says, by namespace, why events could not be fetched.
	EventErrors map[string]string
	// SchedulerConfig is JSON, or nil.
	SchedulerConfig []byte
}

// Save writes a file that only its owner can read, gzipped if its name ends in .gz.
// It replaces a file only if it is told to, and then not before the new one is whole.
func (s *Snapshot) Save(ctx context.Context, path string, replace bool) (err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("cannot write %s: %w", path, withoutPath(err))
		}
	}()
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	if info, err := os.Stat(target); err == nil && !info.Mode().IsRegular() {
		return errors.New("it is not a file. Name one, or use - for stdout")
	} else if err == nil && info.Size() > 0 && !replace { // An empty file, as mktemp makes, has nothing to lose.
		return errors.New("it exists. Choose another name, or add --force to replace it")
	}
	file, err := os.CreateTemp(filepath.Dir(target), ".whynode-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }() // After the rename there is nothing to remove.
	if strings.HasSuffix(strings.ToLower(path), ".gz") {
		packer := gzip.NewWriter(file)
		err = cmp.Or(s.Write(ctx, packer), packer.Close())
	} else {
		err = s.Write(ctx, file)
	}
	err = cmp.Or(err, file.Sync(), file.Close())
	if err != nil {
		return err
	}
	return os.Rename(file.Name(), target)
}

// snapshotStart is how Write begins.
var snapshotStart = regexp.MustCompile(`^\{\s*"kind":\s*"Snapshot",\s*"apiVersion":\s*"whynode/`)

// Write writes JSON with one object to a line.
func (s *Snapshot) Write(ctx context.Context, output io.Writer) error {
	head := snapshotHead{
		TypeMeta: snapshotType, Cluster: s.Origin.Name, Context: s.Origin.Context, Version: s.Origin.Version, Taken: s.Origin.Latest.UTC(), Caveat: s.Origin.Caveat,
		LacksOnlyPods: s.Origin.LacksOnlyPods && s.Origin.Caveat != "", VersionNote: s.Origin.VersionNote, FromFiles: s.Origin.Source == model.Files && !s.Origin.KnowsItsTime,
		Resources: map[string]snapshotAccess{}, UnreadEvents: s.EventErrors, UnreadUsage: s.Usage.Problem, SchedulerConfig: withoutCredentials(s.SchedulerConfig),
	}
	head.History = &snapshotHistory{Problem: s.Log.Problem}
	for kind := range model.Kinds() {
		head.Resources[kind.String()] = snapshotAccess{accessStateNames[s.Access[kind].State], s.Access[kind].Cause, s.Access[kind].Namespace, s.Access[kind].LeftOut}
	}
	written, err := json.Marshal(head)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(output) // It keeps its first error for Flush.
	_, _ = fmt.Fprintf(out, `%s,"items":[`, bytes.TrimSuffix(safe.EscapeControls(written), []byte("}")))
	separator := "\n"
	for _, object := range slices.Concat(s.Objects, s.events()) {
		kind, known := model.KindOf(object)
		if known && !s.Access.Has(kind) { // Those that have arrived so far would be read back as all there are.
			continue
		} else if known && !kind.Custom() { // Objects from a server do not state their type, and stored ones must not be changed.
			object = object.DeepCopyObject().(model.Object)
			object.GetObjectKind().SetGroupVersionKind(kind.Type())
		}
		written, err = json.Marshal(object)
		if cmp.Or(err, ctx.Err()) != nil {
			return cmp.Or(err, ctx.Err())
		}
		_, _ = fmt.Fprintf(out, "%s%s", separator, safe.EscapeControls(written))
		separator = ",\n"
	}
	for _, measured := range metrics.ObjectsOf(s.Usage) {
		written, _ = json.Marshal(measured) // It has only names and quantities.
		_, _ = fmt.Fprintf(out, "%s%s", separator, safe.EscapeControls(written))
		separator = ",\n"
	}
	_, _ = out.WriteString("\n]}\n")
	return out.Flush()
}

func (s *Snapshot) events() (events []model.Object) {
	events = model.Map(s.Log.Events, func(event *v1.Event) model.Object { return event })
	logged := loggedEvents(s.Log)
	for _, subject := range slices.SortedFunc(maps.Keys(s.Events), model.ObjectRef.Compare) {
		for _, event := range s.Events[subject] {
			if logged.Has(loggedEvent{subject, event.Reason, event.Message, event.At.UTC()}) {
				continue
			}
			events = append(events, &v1.Event{
				TypeMeta:       metav1.TypeMeta{APIVersion: "v1", Kind: "Event"},
				InvolvedObject: v1.ObjectReference{Kind: subject.Kind, Namespace: subject.Namespace, Name: subject.Name},
				Source:         v1.EventSource{Component: event.Source}, Reason: event.Reason, Message: event.Message, LastTimestamp: metav1.NewTime(event.At),
			})
		}
	}
	return events
}

// withoutCredentials takes the keys and passwords of extenders out of a scheduler's configuration. They are never called.
func withoutCredentials(configuration []byte) []byte {
	var fields map[string]json.RawMessage
	var extenders []map[string]json.RawMessage
	if json.Unmarshal(configuration, &fields) != nil || json.Unmarshal(fields["extenders"], &extenders) != nil {
		return configuration
	}
	for _, extender := range extenders {
		var written string
		_ = json.Unmarshal(extender["urlPrefix"], &written) // The engine has accepted the configuration.
		bare := &url.URL{}
		if address, err := url.Parse(written); err == nil {
			bare = &url.URL{Scheme: address.Scheme, Host: address.Host, Path: address.Path}
		}
		extender["urlPrefix"], _ = json.Marshal(bare.String())
		delete(extender, "tlsConfig")
	}
	fields["extenders"], _ = json.Marshal(extenders)
	cleaned, _ := json.Marshal(fields)
	return cleaned
}
