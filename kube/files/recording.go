package files

import (
	"archive/tar"
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"sort"
	"sync"
	"time"

	"github.com/klauspost/compress/zstd"
	"github.com/tidwall/gjson"

	"github.com/whynode-tui/whynode/kube/metrics"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/trim"
)

// Recording is an open one, as far as it had been written by then. It implements model.Recording.
type Recording struct {
	// SchedulerConfig is the one that it was made with, or nil.
	SchedulerConfig []byte

	origin model.Origin
	path   string
	file   *os.File
	// Each of these is sorted by time.
	states, changes, usages, owners []storedMember

	mutex       sync.Mutex
	lastUsage   model.Usage
	lastUsageAt time.Time
}

var _ model.Recording = (*Recording)(nil)

type storedMember struct {
	member
	offset, size int64
}

// IsRecording reports whether a file begins as a recording does. It reads nothing from a pipe.
func IsRecording(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	start, _ := bufio.NewReader(file).Peek(len(recordingStart)) // A shorter file is none.
	return bytes.Equal(start, recordingStart)
}

// recordingStart is how a tar header for the head begins.
var recordingStart = []byte(recordingHeadName + "\x00")

var errRecordingAmongFiles = refusal("it is a recording. Give it to --from by itself, as a file that is not packed")

// OpenRecording reads the head, and finds the members.
func OpenRecording(path string) (*Recording, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, cannotRead(path, err)
	}
	r := &Recording{path: path, file: file, origin: model.Origin{Source: model.Recorded, Name: displayName(path)}}
	if err := r.index(); err != nil {
		r.Close()
		return nil, fmt.Errorf("%s: %w", path, withoutPath(err))
	}
	return r, nil
}

// Close ends all reading.
func (r *Recording) Close() { _ = r.file.Close() }

// Origin has no Moment yet.
func (r *Recording) Origin() model.Origin { return r.origin }

func (r *Recording) index() error {
	info, err := r.file.Stat()
	if err != nil {
		return err
	}
	content := io.NewSectionReader(r.file, 0, info.Size())
	archive := tar.NewReader(content)
	if err := r.readHead(archive); err != nil {
		return err
	}
	byType := map[string]*[]storedMember{stateMember: &r.states, changesMember: &r.changes, usageMember: &r.usages, ownersMember: &r.owners}
	var isDamaged bool
	for {
		header, err := archive.Next()
		offset, _ := content.Seek(0, io.SeekCurrent) // It only tells the position.
		if err != nil || offset+header.Size > info.Size() {
			// A crash leaves half a member at the end, and nothing but zeros after it.
			isDamaged = err != nil && !r.isBlankFrom(offset, info.Size())
			break
		}
		found := storedMember{memberNamed(header.Name), offset, header.Size}
		if members := byType[found.holds]; members != nil {
			if last := len(*members) - 1; last >= 0 && found.at.Before((*members)[last].at) {
				return fmt.Errorf("its member %s is out of order", header.Name)
			}
			*members = append(*members, found)
		}
	}
	// A machine that loses power can leave the last member at its full size, but not written.
	if last := len(r.changes) - 1; last >= 0 && r.eachLine(r.changes[last:], func([]byte, *budget) step { return failing(nil) }) != nil {
		r.changes = r.changes[:last]
	}
	if len(r.states) == 0 {
		return errors.New("the recording ends before its first whole state of the cluster")
	}
	if _, end := r.Span(); isDamaged {
		r.origin.Skipped = fmt.Sprintf("The recording is damaged after %s, and is read only up to then.", end.Local().Format(time.RFC3339))
	}
	return nil
}

func (r *Recording) isBlankFrom(offset, size int64) bool {
	for rest := bufio.NewReader(io.NewSectionReader(r.file, offset, size-offset)); ; {
		if next, err := rest.ReadByte(); err != nil || next != 0 {
			return errors.Is(err, io.EOF)
		}
	}
}

func (r *Recording) readHead(archive *tar.Reader) error {
	var head recordingHead
	_, err := archive.Next()
	if err == nil {
		err = json.NewDecoder(io.LimitReader(archive, maxObject)).Decode(&head)
	}
	if head.APIVersion != "" && head.TypeMeta != recordingType {
		return fmt.Errorf("it is a recording in the format %s, and this whynode reads %s. Use a later release", head.APIVersion, recordingType.APIVersion)
	} else if err != nil || head.APIVersion == "" {
		return errors.New("the head of the recording is damaged or cut off")
	}
	r.origin.Version, r.origin.VersionNote = head.Version, head.VersionNote
	r.origin.Context, r.SchedulerConfig = head.Context, head.SchedulerConfig
	return nil
}

// upTo counts the members that are not later than a moment.
func upTo(members []storedMember, moment time.Time) int {
	return sort.Search(len(members), func(i int) bool { return members[i].at.After(moment) })
}

// Span implements model.Recording.
func (r *Recording) Span() (start, end time.Time) {
	start = r.states[0].at
	if upTo(r.changes, start) == len(r.changes) {
		return start, start
	}
	return start, r.changes[len(r.changes)-1].at
}

// Troubles implements model.Recording.
func (r *Recording) Troubles() (troubles []model.TroubleAt) {
	previous := r.states[0].at
	for _, m := range r.changes[upTo(r.changes, previous):] {
		if m.trouble == model.Gap {
			troubles = append(troubles, model.TroubleAt{Trouble: m.trouble, At: m.at, Lasted: m.at.Sub(previous)})
		} else if m.trouble != model.NoTrouble {
			troubles = append(troubles, model.TroubleAt{Trouble: m.trouble, At: m.at})
		}
		previous = m.at
	}
	return troubles
}

// StateBefore implements model.Recording.
func (r *Recording) StateBefore(moment time.Time, updates int) time.Time {
	for i := upTo(r.changes, moment); i > 0 && updates > 0; i-- {
		updates -= r.changes[i-1].lines
		moment = r.changes[max(0, i-2)].at
	}
	return r.states[max(0, upTo(r.states, moment)-1)].at
}

// State implements model.Recording.
func (r *Recording) State(at time.Time, without ...model.Kind) ([]model.Update, error) {
	i := max(0, upTo(r.states, at)-1)
	all, err := r.read(r.states[i:i+1], without...)
	var objects, access []model.Update
	for kind := range model.Kinds() { // The release that made it may not have known them all.
		if !slices.ContainsFunc(all, func(update model.Update) bool { return update.Access != nil && update.Key.Kind == kind }) {
			access = append(access, model.Update{At: at, Key: model.ObjectKey{Kind: kind}, Access: &model.ResourceAccess{State: model.NotSaved}})
		}
	}
	for _, update := range all {
		update.At = at
		if update.Access != nil {
			access = append(access, update)
		} else {
			objects = append(objects, update)
		}
	}
	return append(objects, access...), err
}

// Updates implements model.Recording.
func (r *Recording) Updates(after, until time.Time) ([]model.Update, time.Time, error) {
	first, end := upTo(r.changes, after), min(upTo(r.changes, until.Add(-1))+1, len(r.changes))
	if first >= end {
		return nil, after, nil
	}
	updates, err := r.read(r.changes[first:end])
	readTo := r.changes[end-1].at
	for _, update := range updates {
		if !update.At.After(after) || update.At.After(readTo) {
			return nil, after, fmt.Errorf("%s: the change at %s is out of order", r.path, update.At.Format(time.RFC3339Nano))
		}
		after = update.At
	}
	return updates, readTo, err
}

func (r *Recording) read(members []storedMember, without ...model.Kind) (updates []model.Update, err error) {
	var sharer trim.Sharer
	err = r.eachLine(members, func(written []byte, budget *budget) step {
		if slices.Contains(without, recordedKinds[gjson.GetBytes(written, "resource").Str]) {
			return failing(nil)
		}
		line, err := parseLine(written)
		if err != nil {
			return failing(err)
		}
		update, isKnown, err := line.update()
		if !isKnown {
			return failing(err)
		}
		size := memoryOf(&struct {
			Object model.Object
			Room   [200]byte // This stands for the update itself.
		}{Object: update.Object})
		return func() error {
			sharer.Share(update.Object)
			updates = append(updates, update)
			return budget.keepObject(size)
		}
	})
	return updates, err
}

// eachLine prepares the lines of some members on all cores, and takes their steps in order. Only a step may use the budget.
func (r *Recording) eachLine(members []storedMember, prepare func([]byte, *budget) step) error {
	const maxWindow = 64 << 20
	unpacker, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(maxWindow)) // These options are valid.
	defer unpacker.Close()
	limits, buffer := &budget{hasSnapshot: true}, make([]byte, 64<<10)
	var ahead pipeline
	for _, m := range members {
		limits.onDisk += m.size
		err := unpacker.Reset(io.NewSectionReader(r.file, m.offset, m.size))
		lines := bufio.NewScanner(unpacker)
		lines.Buffer(buffer, maxObject)
		for err == nil && lines.Scan() {
			line := bytes.Clone(lines.Bytes())
			err = cmp.Or(limits.addValues(line), limits.addText(int64(len(line))), ahead.add(len(line), func() step { return prepare(line, limits) }))
		}
		if errors.Is(lines.Err(), bufio.ErrTooLong) {
			err = errLargeObject
		}
		err = cmp.Or(err, lines.Err(), ahead.finish())
		if _, isRefusal := errors.AsType[refusal](err); isRefusal {
			return fmt.Errorf("%s: %w", r.path, err)
		} else if err != nil {
			return fmt.Errorf("%s is damaged at %s: %w. A moment well before or after that may still open", r.path, m.at.Local().Format(time.RFC3339), err)
		}
	}
	return nil
}

// Usage implements model.Recording.
func (r *Recording) Usage(at time.Time) model.Usage {
	i := upTo(r.usages, at) - 1
	if i < 0 {
		return model.Usage{Problem: "the recording has none from then"}
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.lastUsageAt.Equal(r.usages[i].at) {
		return r.lastUsage
	}
	usage := metrics.NewUsage()
	err := r.eachLine(r.usages[i:i+1], func(written []byte, budget *budget) step {
		var line usageLine
		err := unmarshal(written, &line)
		return func() error {
			usage.Problem = cmp.Or(line.Problem, usage.Problem)
			if line.Put != nil {
				line.Put.AddTo(usage)
			}
			return cmp.Or(err, budget.keep(memoryOf(&line)))
		}
	})
	if err != nil {
		usage = model.Usage{Problem: err.Error()}
	}
	r.lastUsage, r.lastUsageAt = usage, r.usages[i].at
	return usage
}
