package files

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/kube/metrics"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/trim"
)

const (
	// FlushInterval is the time between two writes, and so the most that a crash loses.
	FlushInterval = 2 * time.Second
	// maxSilence is the longest that the recorder may stand still, as in a laptop that sleeps, before that is a gap.
	maxSilence = 15 * time.Second
	// usageInterval is long, since usage is a list of all pods.
	usageInterval = 5 * time.Minute
	// leastUpdates lie between two whole states, or a third of the number of objects if that is more. So opening a moment costs little more than a state does.
	leastUpdates = 10000
)

// RecorderOptions says what a recording is of, and how it is kept.
type RecorderOptions struct {
	Origin model.Origin
	// SchedulerConfig is JSON, or nil.
	SchedulerConfig []byte
	// Keep, unless it is 0, is the time after which a part may be dropped.
	Keep time.Duration
	// Replace allows for a file that exists.
	Replace bool
	// Usage and Owner fetch what cannot be watched. Either may be nil.
	Usage func(context.Context) model.Usage
	Owner func(ctx context.Context, namespace string, owner metav1.OwnerReference) model.Object
	// Now is the time at the origin if nil.
	Now func() time.Time
}

// Recorder is a model.Store that writes a recording. It takes Events too.
type Recorder struct {
	options RecorderOptions
	file    *recordingFile
	// begun is closed once the first state has been written.
	begun chan struct{}
	// flushing keeps the changes in order.
	flushing sync.Mutex
	// Only Tidy may touch these.
	parts             []part
	usageAt, ownersAt time.Time
	owners            []ownerLine

	mutex      sync.Mutex
	objects    model.Edits
	access     model.Access
	connection model.Connection
	// last is the latest time given out. It is zero until the first state has been taken.
	last    time.Time
	pending []model.Update
	// trouble is the worst among the pending updates.
	trouble model.Trouble
	// sinceState counts the updates since the last whole state.
	sinceState int
}

// part is a whole state and the changes after it. They all lie behind its offset in the file.
type part struct {
	at     time.Time
	offset int64
}

// NewRecorder creates a file that only its owner can read. The recording begins once every kind has arrived or been given up on.
func NewRecorder(path string, options RecorderOptions) (*Recorder, error) {
	if options.Now == nil {
		options.Now = func() time.Time { return time.Now().Add(options.Origin.ClockOffset) }
	}
	origin := options.Origin
	head := recordingHead{recordingType, origin.Name, origin.Context, origin.Version, origin.VersionNote, withoutCredentials(options.SchedulerConfig)}
	file, err := createRecordingFile(path, options.Replace, head, options.Now())
	if err != nil {
		return nil, err
	}
	return &Recorder{options: options, file: file, begun: make(chan struct{}), objects: model.Edits{}, access: model.Access{}}, nil
}

// Begun is closed once the file can be opened.
func (r *Recorder) Begun() <-chan struct{} { return r.begun }

// Run writes until the context ends or writing fails, and then closes the file.
func (r *Recorder) Run(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	repeat := func(interval time.Duration, work func() error) (err error) {
		defer stop()
		for ticks := time.Tick(interval); err == nil; {
			select {
			case <-ticks:
				err = work()
			case <-ctx.Done():
				return nil
			}
		}
		return err
	}
	tidied := make(chan error)
	go func() { tidied <- repeat(FlushInterval/4, func() error { return r.Tidy(ctx) }) }()
	flushed := repeat(FlushInterval, func() error { return cmp.Or(r.Flush(), r.file.sync()) })
	return cmp.Or(flushed, r.Flush(), <-tidied, r.Close())
}

// Close removes the file if the recording has not begun.
func (r *Recorder) Close() error { return r.file.close(len(r.parts) > 0) }

// Put implements model.Store.
func (r *Recorder) Put(object model.Object) {
	key := keyOf(object)
	if event, is := object.(*v1.Event); is {
		if !eventSubjects.Has(event.InvolvedObject.Kind) {
			return
		}
		object = trimmedEvent(event)
	}
	r.setObject(key, object)
}

// Delete implements model.Store.
func (r *Recorder) Delete(object model.Object) { r.setObject(keyOf(object), nil) }

func keyOf(object model.Object) model.ObjectKey {
	key := model.ObjectKeyOf(object)
	if _, is := object.(*v1.Event); is {
		key.Kind = model.EventKind
	}
	return key
}

// eventSubjects are the kinds whose events an answer or a history can draw on.
var eventSubjects = sets.New("Pod", "Node", "PersistentVolumeClaim", "NodeClaim", "HorizontalPodAutoscaler",
	"Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job", "CronJob", "ReplicationController")

func trimmedEvent(event *v1.Event) *v1.Event {
	trimmed := *event
	trimmed.ObjectMeta = metav1.ObjectMeta{Namespace: event.Namespace, Name: event.Name, UID: event.UID, ResourceVersion: event.ResourceVersion, CreationTimestamp: event.CreationTimestamp}
	trimmed.Message = trim.EventMessage(event)
	trimmed.Source.Host, trimmed.ReportingInstance = "", ""
	return &trimmed
}

func (r *Recorder) setObject(key model.ObjectKey, object model.Object) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	before := r.objects[key]
	if before == object || model.IsSameVersion(before, object) { // A watch that has expired lists everything again.
		return
	}
	r.trouble = max(r.trouble, model.TroubleOf(before, object))
	r.objects[key] = object
	if object == nil {
		delete(r.objects, key)
	}
	r.note(model.Update{Key: key, Object: object})
}

// SetAccess implements model.Store.
func (r *Recorder) SetAccess(kind model.Kind, access model.ResourceAccess) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.access[kind] = access
	r.note(model.Update{Key: model.ObjectKey{Kind: kind}, Access: &access})
}

// SetConnection implements model.Store.
func (r *Recorder) SetConnection(connection model.Connection) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if connection.Stale() {
		connection.LostAt = connection.LostAt.Add(r.options.Origin.ClockOffset)
	}
	if connection.NeedsLogin { // The cause may quote a credential plugin, with its link or its code.
		connection.Cause = "the login had to be renewed"
	}
	if connection != r.connection {
		r.note(model.Update{Connection: &connection})
		r.connection = connection
	}
}

func (r *Recorder) note(update model.Update) {
	if !r.last.IsZero() {
		update.At = r.tick()
		r.pending = append(r.pending, update)
		r.sinceState++
	}
}

// tick gives a time that is later than all before it, so that a moment names a place in the recording.
func (r *Recorder) tick() time.Time {
	now := r.options.Now().Round(0) // The monotonic clock stops while the machine sleeps.
	if !r.last.IsZero() && now.Sub(r.last) > maxSilence && !r.connection.Stale() {
		// The watches may have died meanwhile, so the gap lasts until the connection has been checked again.
		r.connection, r.trouble = model.Connection{LostAt: r.last, Cause: "the recorder was suspended"}, model.Gap
		r.pending = append(r.pending, model.Update{At: r.last.Add(1), Connection: new(r.connection)})
	}
	if !now.After(r.last) {
		now = r.last.Add(1)
	}
	r.last = now
	return now
}

// Flush writes the changes so far. Even with none, that says that the recording reaches up to now.
func (r *Recorder) Flush() error {
	_, _, err := r.cut(false)
	return err
}

// cut writes the changes so far, and can give the whole state that they end in.
func (r *Recorder) cut(withState bool) (next part, state []model.Update, err error) {
	r.flushing.Lock()
	defer r.flushing.Unlock()
	r.mutex.Lock()
	if r.last.IsZero() && !withState {
		r.mutex.Unlock()
		return next, nil, nil
	}
	next.at = r.tick()
	changes, trouble := r.pending, r.trouble
	r.pending, r.trouble = nil, model.NoTrouble
	if r.connection.Stale() {
		trouble = model.Gap
	}
	if withState {
		state, r.sinceState = r.state(), 0
	}
	r.mutex.Unlock()
	err = appendMember(r.file, member{at: next.at, lines: len(changes), holds: changesMember, trouble: trouble}, changes, lineOf)
	next.offset = r.file.length()
	return next, state, err
}

func (r *Recorder) state() []model.Update {
	state := make([]model.Update, 0, len(r.objects)+len(r.access)+1)
	for key, object := range r.objects {
		state = append(state, model.Update{Key: key, Object: object})
	}
	for kind, access := range r.access {
		state = append(state, model.Update{Key: model.ObjectKey{Kind: kind}, Access: &access})
	}
	return append(state, model.Update{Connection: new(r.connection)})
}

// sortState has replicas side by side, where they pack best.
func sortState(state []model.Update) {
	slices.SortFunc(state[:len(state)-1], func(a, b model.Update) int {
		if a.Key.Kind != b.Key.Kind {
			return cmp.Compare(a.Key.Kind.String(), b.Key.Kind.String())
		}
		return cmp.Or(cmp.Compare(a.Key.Namespace, b.Key.Namespace), cmp.Compare(a.Key.Name, b.Key.Name))
	})
}

// Tidy does the slow work that is due: a whole state, the fetches, and dropping the oldest part. Flush may run beside it.
func (r *Recorder) Tidy(ctx context.Context) error {
	r.mutex.Lock()
	access, connection, isLong := maps.Clone(r.access), r.connection, r.sinceState >= max(leastUpdates, len(r.objects)/3)
	r.mutex.Unlock()
	now, keep, isFirst := r.options.Now().Round(0), r.options.Keep, len(r.parts) == 0
	if isFirst {
		if isLoaded, err := hasLoaded(access, connection); !isLoaded {
			return err
		}
	}
	if isFirst || isLong || keep > 0 && now.Sub(r.parts[len(r.parts)-1].at) >= keep/4 {
		next, state, err := r.cut(true)
		if err != nil {
			return err
		}
		sortState(state)
		if err := appendMember(r.file, member{at: next.at, lines: len(state), holds: stateMember}, state, lineOf); err != nil {
			return err
		}
		r.parts = append(r.parts, next)
		now = next.at
		r.usageAt, r.ownersAt, r.owners = time.Time{}, time.Time{}, nil // Each part has its own, since it may become the first.
	}
	if isFirst {
		if err := r.file.begin(); err != nil {
			return err
		}
		close(r.begun)
	}
	return cmp.Or(r.writeOwners(ctx, now), r.writeUsage(ctx, now), r.dropOldest(now))
}

// hasLoaded fails if there will be nothing to record.
func hasLoaded(access model.Access, connection model.Connection) (bool, error) {
	switch {
	case !access.Settled() || access[model.EventKind].State == model.Loading || connection.Stale():
		return false, nil
	case access[model.Pods].State == model.Failed || access[model.Nodes].State == model.Failed: // They are tried again.
		return false, nil
	case !access.Has(model.Pods):
		return false, errors.New(access.Problem(model.Pods))
	default:
		return true, nil
	}
}

// usageLine is an object of metrics.k8s.io, or why some are missing.
type usageLine struct {
	Put     *metrics.Object `json:"put,omitempty"`
	Problem string          `json:"problem,omitempty"`
}

func (r *Recorder) writeUsage(ctx context.Context, now time.Time) error {
	if r.options.Usage == nil || now.Sub(r.usageAt) < usageInterval {
		return nil
	}
	usage := r.options.Usage(ctx)
	if ctx.Err() != nil {
		return nil //nolint:nilerr // The recording has been ended, which is no failure.
	}
	r.usageAt = now
	lines := model.Map(metrics.ObjectsOf(usage), func(object metrics.Object) usageLine { return usageLine{Put: &object} })
	if usage.Problem != "" {
		lines = append(lines, usageLine{Problem: usage.Problem})
	}
	return appendMember(r.file, member{at: now, lines: len(lines), holds: usageMember}, lines, func(line usageLine) (usageLine, error) { return line, nil })
}

// dropOldest waits until a quarter of Keep can go, since all the rest has to be copied.
func (r *Recorder) dropOldest(now time.Time) error {
	keep, first := r.options.Keep, 0
	for first+1 < len(r.parts) && now.Sub(r.parts[first+1].at) >= keep {
		first++
	}
	if keep == 0 || r.parts[first].at.Sub(r.parts[0].at) < keep/4 {
		return nil
	}
	dropped, err := r.file.dropBefore(r.parts[first].offset)
	if err != nil {
		return err
	}
	r.parts = r.parts[first:]
	for i := range r.parts {
		r.parts[i].offset -= dropped
	}
	return nil
}
