package files

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/tidwall/gjson"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
)

// A recording is a tar archive that only grows at its end, so that it opens while it is written, and up to wherever it was cut off.
// docs/recordings.md describes it. Members, lines and fields may be added. Any other change needs a new version, and this one must still open.
var recordingType = metav1.TypeMeta{APIVersion: "whynode/v1", Kind: "Recording"}

// recordingHeadName is that of the first member.
const recordingHeadName = "whynode-recording.json"

type recordingHead struct {
	metav1.TypeMeta `json:",inline"`
	Cluster         string          `json:"cluster"`
	Context         string          `json:"context,omitempty"`
	Version         string          `json:"version"`
	VersionNote     string          `json:"versionNote,omitempty"`
	SchedulerConfig json.RawMessage `json:"schedulerConfig,omitempty"`
}

// The types of the other members, which are lines of JSON in zstd.
const (
	// stateMember is the whole cluster at its time.
	stateMember = "state"
	// changesMember is all that has changed since the one before, up to its time.
	changesMember = "changes"
	usageMember   = "usage"
	ownersMember  = "owners"
)

// member is what a member's name says, so that a reader finds a moment without unpacking any.
type member struct {
	at    time.Time
	lines int
	holds string
	// trouble is the worst among its changes.
	trouble model.Trouble
}

var troubleNames = []string{
	model.NoTrouble: "", model.PodLeftPending: ".pod-pending", model.PodDisrupted: ".pod-evicted", model.NodeClosed: ".node-closed", model.NodeWentDown: ".node-down", model.Gap: ".gap",
}

const memberTime = "20060102T150405.000000000Z"

var memberName = regexp.MustCompile(`^([0-9T.]+Z)-(\d{1,9})\.(\w+)(\.[\w-]+)?\.jsonl\.zst$`)

func (m member) name() string {
	return fmt.Sprintf("%s-%d.%s%s.jsonl.zst", m.at.UTC().Format(memberTime), m.lines, m.holds, troubleNames[m.trouble])
}

// memberNamed gives the zero member for a name of another form.
func memberNamed(name string) member {
	parts := memberName.FindStringSubmatch(name)
	if parts == nil {
		return member{}
	}
	at, err := time.Parse(memberTime, parts[1])
	if err != nil {
		return member{}
	}
	lines, _ := strconv.Atoi(parts[2]) // It has at most nine digits.
	return member{at: at, lines: lines, holds: parts[3], trouble: model.Trouble(max(0, slices.Index(troubleNames, parts[4])))}
}

// recordedLine is a model.Update. It has one of its last four fields, and in a state no time.
type recordedLine struct {
	At         time.Time           `json:"at,omitzero"`
	Resource   string              `json:"resource,omitempty"`
	Put        json.RawMessage     `json:"put,omitempty"`
	Delete     *recordedName       `json:"delete,omitempty"`
	Access     *recordedAccess     `json:"access,omitempty"`
	Connection *recordedConnection `json:"connection,omitempty"`
}

type recordedName struct {
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

type recordedAccess struct {
	State     string `json:"state"`
	Cause     string `json:"cause,omitempty"`
	Namespace string `json:"namespace,omitempty"`
	Polled    bool   `json:"polled,omitempty"`
}

// recordedConnection is empty for one that is sound.
type recordedConnection struct {
	LostAt time.Time `json:"lostAt,omitzero"`
	Cause  string    `json:"cause,omitempty"`
}

// recordedKinds has each kind by its name in a line.
var recordedKinds = func() map[string]model.Kind {
	kinds := map[string]model.Kind{model.EventKind.String(): model.EventKind}
	for kind := range model.Kinds() {
		kinds[kind.String()] = kind
	}
	return kinds
}()

func lineOf(update model.Update) (line recordedLine, err error) {
	line.At = update.At.UTC()
	if lost := update.Connection; lost != nil {
		line.Connection = &recordedConnection{lost.LostAt.UTC(), lost.Cause}
		return line, nil
	}
	line.Resource = update.Key.Kind.String()
	switch access := update.Access; {
	case access != nil:
		line.Access = &recordedAccess{accessStateNames[access.State], access.Cause, access.Namespace, access.Polled}
	case update.Object != nil:
		line.Put, err = json.Marshal(update.Object)
	default:
		line.Delete = &recordedName{update.Key.Namespace, update.Key.Name}
	}
	return line, err
}

// parseLine cuts the object out first, since encoding/json would scan it twice only to hand it on.
func parseLine(written []byte) (line recordedLine, err error) {
	put := gjson.GetBytes(written, "put")
	if !put.IsObject() {
		err = json.Unmarshal(written, &line)
		return line, err
	}
	start, end := put.Index, put.Index+len(put.Raw)
	err = json.Unmarshal(slices.Concat(written[:start], []byte("{}"), written[end:]), &line)
	line.Put = written[start:end]
	return line, err
}

// update reports false for a line that only a later release knows.
func (line recordedLine) update() (update model.Update, isKnown bool, err error) {
	kind, isKnown := recordedKinds[line.Resource]
	update = model.Update{At: line.At, Key: model.ObjectKey{Kind: kind}}
	switch {
	case line.Connection != nil:
		return model.Update{At: line.At, Connection: &model.Connection{LostAt: line.Connection.LostAt, Cause: line.Connection.Cause}}, true, nil
	case !isKnown:
	case line.Access != nil:
		update.Access = &model.ResourceAccess{State: model.NotSaved, Cause: line.Access.Cause, Namespace: line.Access.Namespace, Polled: line.Access.Polled}
		for state, name := range accessStateNames {
			if name == line.Access.State {
				update.Access.State = state
			}
		}
	case line.Delete != nil:
		update.Key.Namespace, update.Key.Name = line.Delete.Namespace, line.Delete.Name
	case line.Put != nil:
		if update.Object, err = decodeObject(line.Put, kind); err != nil {
			return update, false, err
		}
		if stated, _ := model.KindOf(update.Object); kind.Custom() && stated != kind {
			return update, false, fmt.Errorf("%s is not one of the %s", update.Object.GetName(), kind)
		}
		model.TrimAgain(update.Object)
		update.Key.Namespace, update.Key.Name = update.Object.GetNamespace(), update.Object.GetName()
	default:
		isKnown = false
	}
	return update, isKnown, nil
}
