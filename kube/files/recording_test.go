package files_test

import (
	"archive/tar"
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/zstd"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/kube/files"
	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
)

// studio records a lab.Churn on a clock of its own.
type studio struct {
	*files.Recorder
	t     *testing.T
	path  string
	now   time.Time
	churn *lab.Churn
}

func newStudio(t *testing.T, options files.RecorderOptions) *studio {
	s := &studio{t: t, path: filepath.Join(t.TempDir(), "r.whynode"), now: lab.Noon}
	options.Now = func() time.Time { return s.now }
	var err error
	s.Recorder, err = files.NewRecorder(s.path, options)
	lab.Must(t, err)
	s.churn = &lab.Churn{Store: s.Recorder, Random: rand.New(rand.NewPCG(1, 2))}
	s.churn.Begin()
	s.SetAccess(model.EventKind, model.ResourceAccess{State: model.Complete})
	lab.Must(t, s.Tidy(t.Context()))
	return s
}

// pass makes some changes, evenly spread over the time between two writes, and writes them.
func (s *studio) pass(changes int, after func()) {
	start := s.now
	for i := range changes {
		s.now = start.Add(time.Duration(i+1) * files.FlushInterval / time.Duration(changes+1)).Round(time.Millisecond)
		s.churn.Next()
		if after != nil {
			after()
		}
	}
	s.now = start.Add(files.FlushInterval)
	lab.Must(s.t, s.Flush())
	lab.Must(s.t, s.Tidy(s.t.Context()))
}

func (s *studio) content() []byte {
	content, err := os.ReadFile(s.path)
	lab.Must(s.t, err)
	return content
}

func openRecording(t *testing.T, path string) (*engine.Engine, *files.Recording) {
	t.Helper()
	recording, err := files.OpenRecording(path)
	lab.Must(t, err)
	t.Cleanup(recording.Close)
	e, err := engine.Start(t.Context(), recording.Origin(), engine.Options{Recording: recording})
	lab.Must(t, err)
	return e, recording
}

func seek(t *testing.T, e *engine.Engine, to model.Seek) *model.Cluster {
	t.Helper()
	cluster, err := e.Seek(t.Context(), to)
	lab.Must(t, err)
	return cluster
}

func fileOf(t *testing.T, content []byte) string {
	path := filepath.Join(t.TempDir(), "copy")
	lab.Must(t, os.WriteFile(path, content, 0o600))
	return path
}

func TestAnyMomentOfARecordingIsAsItWasWatched(t *testing.T) {
	s := newStudio(t, files.RecorderOptions{})
	live, err := engine.Start(t.Context(), model.Origin{}, engine.Options{Now: func() time.Time { return s.now }})
	lab.Must(t, err)
	twin := &lab.Churn{Store: live, Random: rand.New(rand.NewPCG(1, 2))}
	twin.Begin()
	was, random := map[time.Time]string{}, rand.New(rand.NewPCG(3, 4))
	var moments []time.Time
	for range 220 {
		s.pass(100, func() {
			if twin.Next(); random.IntN(1500) == 0 {
				moments, was[s.now] = append(moments, s.now), lab.Describe(lab.View(t, live))
			}
		})
	}
	if states := bytes.Count(s.content(), []byte(".state.jsonl.zst")); states != 3 {
		t.Fatalf("22,000 changes have %d whole states", states)
	}
	e, _ := openRecording(t, s.path)
	random.Shuffle(len(moments), func(i, j int) { moments[i], moments[j] = moments[j], moments[i] })
	for _, moment := range moments {
		if got := lab.Describe(seek(t, e, model.Seek{To: moment})); got != was[moment] {
			t.Fatalf("%s is\n%s\nand was\n%s", moment, got, was[moment])
		}
	}
}

func TestAStepFindsAnEventThatIsFarAway(t *testing.T) {
	s := newStudio(t, files.RecorderOptions{})
	join := func(name string) {
		s.now = s.now.Add(time.Second)
		s.Put(&v1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}})
		s.pass(0, nil)
	}
	join("first")
	for i := range 25000 {
		s.Put(&v1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "busy"}})
		if i%200 == 0 {
			s.pass(0, nil)
		}
	}
	join("last")
	e, recording := openRecording(t, s.path)
	_, end := recording.Span()
	seek(t, e, model.Seek{ToEnd: true})
	first, last := lab.Noon.Add(time.Second), s.now.Add(-files.FlushInterval)
	for i, c := range []struct {
		event int
		want  time.Time
	}{{-1, last}, {-1, first}, {-1, lab.Noon}, {1, first}, {1, last}, {1, end}} {
		if got := seek(t, e, model.Seek{Event: c.event}).Origin.Moment; !got.Equal(c.want) {
			t.Fatalf("step %d leads to %s, want %s", i, got, c.want)
		}
	}
}

func TestATriggerIsFoundManyStatesBeforeItsPod(t *testing.T) {
	node := &v1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: "own", Labels: map[string]string{v1.LabelHostname: "own"}},
		Status:     v1.NodeStatus{Allocatable: v1.ResourceList{v1.ResourcePods: resource.MustParse("2")}},
	}
	cordoned := node.DeepCopy()
	cordoned.Spec.Unschedulable = true
	placed := func(name string) *v1.Pod {
		return &v1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: name, UID: types.UID(name), Labels: map[string]string{"app": name}}, Spec: v1.PodSpec{NodeName: "own"}}
	}
	besideFriend := &v1.Affinity{PodAffinity: &v1.PodAffinity{RequiredDuringSchedulingIgnoredDuringExecution: []v1.PodAffinityTerm{
		{TopologyKey: v1.LabelHostname, LabelSelector: &metav1.LabelSelector{MatchLabels: placed("friend").Labels}},
	}}}
	for name, c := range map[string]struct {
		change model.Object
		want   model.Trigger
	}{
		"a change to a node": {cordoned, model.Trigger{What: "cordoned", Object: "node/own", Detail: "it was cordoned"}},
		"a change to a pod":  {placed("rival"), model.Trigger{What: "placed", Object: "default/pod/rival", Detail: "it was placed on own"}},
	} {
		s := newStudio(t, files.RecorderOptions{})
		noise := func(changes int) {
			for i := range changes {
				s.Put(&v1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "busy"}})
				if i%200 == 0 {
					s.pass(0, nil)
				}
			}
		}
		s.Put(node)
		s.Put(placed("friend"))
		noise(12000)
		c.want.Time, c.want.Proven = s.now, true
		s.Put(c.change)
		noise(32000)
		s.Put(&v1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "late", UID: "late", CreationTimestamp: metav1.NewTime(s.now)}, Spec: v1.PodSpec{Affinity: besideFriend}})
		noise(22000)
		e, _ := openRecording(t, s.path)
		seek(t, e, model.Seek{ToEnd: true})
		if diff := cmp.Diff(&c.want, e.ProveTrigger(t.Context(), lab.Explain(t, e, "late"), model.Current)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestTroubleIsKnownFromAnyMoment(t *testing.T) {
	s := newStudio(t, files.RecorderOptions{})
	node := func(ready v1.ConditionStatus, isCordoned bool) *v1.Node {
		return &v1.Node{
			ObjectMeta: metav1.ObjectMeta{Name: "own"}, Spec: v1.NodeSpec{Unschedulable: isCordoned},
			Status: v1.NodeStatus{Conditions: []v1.NodeCondition{{Type: v1.NodeReady, Status: ready}}},
		}
	}
	pod := func(conditions ...v1.PodCondition) *v1.Pod {
		return &v1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "own"}, Status: v1.PodStatus{Conditions: conditions}}
	}
	turnedDown := v1.PodCondition{Type: v1.PodScheduled, Status: v1.ConditionFalse, Reason: v1.PodReasonUnschedulable}
	preempted := v1.PodCondition{Type: v1.DisruptionTarget, Status: v1.ConditionTrue, Reason: v1.PodReasonPreemptionByScheduler}
	var want []model.TroubleAt
	for _, c := range []struct {
		object  model.Object
		trouble model.Trouble
	}{
		{node("True", false), model.NoTrouble}, {node("True", true), model.NodeClosed}, {node("Unknown", true), model.NodeWentDown}, {node("True", false), model.NoTrouble},
		{pod(), model.NoTrouble}, {pod(turnedDown), model.PodLeftPending}, {pod(turnedDown), model.NoTrouble}, {pod(preempted), model.PodDisrupted},
	} {
		s.Put(c.object)
		s.pass(0, nil)
		if c.trouble != model.NoTrouble {
			want = append(want, model.TroubleAt{Trouble: c.trouble, At: s.now})
		}
	}
	s.SetConnection(model.Connection{LostAt: s.now})
	s.pass(0, nil)
	want = append(want, model.TroubleAt{Trouble: model.Gap, At: s.now, Lasted: files.FlushInterval})
	e, _ := openRecording(t, s.path)
	if diff := cmp.Diff(want, seek(t, e, model.Seek{To: lab.Noon}).Past.Troubles); diff != "" {
		t.Error(diff)
	}
}

func TestARecordingOpensUpToWhereItIsCutOff(t *testing.T) {
	s := newStudio(t, files.RecorderOptions{})
	type write struct {
		size int
		at   time.Time
	}
	writes := []write{{len(s.content()), s.now}}
	for range 4 {
		s.pass(5, nil)
		writes = append(writes, write{len(s.content()), s.now})
	}
	whole, path := s.content(), filepath.Join(t.TempDir(), "cut")
	for size := 1; size <= len(whole); size += 37 {
		// After a loss of power, the rest may be there as zeros.
		for _, content := range [][]byte{whole[:size], append(bytes.Clone(whole[:size]), make([]byte, len(whole)-size)...)} {
			lab.Must(t, os.WriteFile(path, content, 0o600))
			recording, err := files.OpenRecording(path)
			if err != nil && size < writes[0].size {
				continue
			}
			lab.Must(t, err)
			start, end := recording.Span()
			_, _, err = recording.Updates(start, end)
			recording.Close()
			for _, w := range writes {
				if w.size <= size && (end.Before(w.at) || err != nil || recording.Origin().Skipped != "") {
					t.Fatalf("%d of %d bytes end at %s, before %s: %v %s", size, len(content), end, w.at, err, recording.Origin().Skipped)
				}
			}
		}
	}
}

func TestDamageIsNamed(t *testing.T) {
	s := newStudio(t, files.RecorderOptions{})
	s.pass(5, nil)
	second := len(s.content())
	s.pass(5, nil)
	s.pass(5, nil)
	flipped := func(offset int) string {
		content := s.content()
		content[offset] ^= 1
		return fileOf(t, content)
	}
	if _, recording := openRecording(t, flipped(second+3)); !strings.Contains(recording.Origin().Skipped, "damaged after") {
		t.Errorf("a damaged header gives the note %q", recording.Origin().Skipped)
	}
	e, _ := openRecording(t, flipped(second+600))
	if _, err := e.Seek(t.Context(), model.Seek{ToEnd: true}); err == nil || !strings.Contains(err.Error(), "is damaged at") {
		t.Errorf("damaged changes give %v", err)
	}
}

func TestKeepDropsTheOldestPartWhileAReaderGoesOn(t *testing.T) {
	const keep = time.Minute
	s := newStudio(t, files.RecorderOptions{Keep: keep, Usage: func(context.Context) model.Usage { return model.Usage{Problem: "none"} }})
	s.pass(5, nil)
	early, _ := openRecording(t, s.path)
	whole := newStudio(t, files.RecorderOptions{})
	whole.pass(5, nil)
	for range 150 {
		s.pass(5, nil)
		whole.pass(5, nil)
		recording, err := files.OpenRecording(s.path)
		lab.Must(t, err)
		start, end := recording.Span()
		if length := end.Sub(start); length < min(keep, s.now.Sub(lab.Noon))-time.Millisecond || length > keep*3/2 || recording.Usage(start).Problem != "none" {
			t.Fatalf("at %s it holds %s, and starts with the usage %v", s.now, length, recording.Usage(start))
		}
		recording.Close()
	}
	lab.Must(t, s.Close())
	short, _ := openRecording(t, s.path)
	long, _ := openRecording(t, whole.path)
	if got, want := lab.Describe(seek(t, short, model.Seek{ToEnd: true})), lab.Describe(seek(t, long, model.Seek{ToEnd: true})); got != want {
		t.Errorf("it ends in\n%s\nwant\n%s", got, want)
	}
	if got := seek(t, early, model.Seek{ToEnd: true}); len(got.Timeline) == 0 {
		t.Error("the reader that came early has lost its changes")
	}
	entries, err := os.ReadDir(filepath.Dir(s.path))
	lab.Must(t, err)
	if info, _ := entries[0].Info(); len(entries) != 1 || info.Mode().Perm() != 0o600 {
		t.Errorf("the folder holds %v, with the mode %s", entries, info.Mode())
	}
}

func TestARecordingReplacesNoFileUnaskedAndIsItsOwners(t *testing.T) {
	path := filepath.Join(t.TempDir(), "taken")
	lab.Must(t, os.WriteFile(path, []byte("precious"), 0o644))
	_, err := files.NewRecorder(path, files.RecorderOptions{})
	if content, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), "--force") || string(content) != "precious" {
		t.Fatalf("%v, and the file holds %q", err, content)
	}
	recorder, err := files.NewRecorder(path, files.RecorderOptions{Replace: true})
	lab.Must(t, err)
	lab.Must(t, recorder.Close())
	entries, _ := os.ReadDir(filepath.Dir(path))
	if content, _ := os.ReadFile(path); string(content) != "precious" || len(entries) != 1 {
		t.Errorf("after a recording that has never begun, the file holds %q, and its folder %v", content, entries)
	}

	recorder, err = files.NewRecorder(path, files.RecorderOptions{Replace: true})
	lab.Must(t, err)
	for _, kind := range append(slices.Collect(model.Kinds()), model.EventKind) {
		recorder.SetAccess(kind, model.ResourceAccess{State: model.Complete})
	}
	lab.Must(t, recorder.Tidy(t.Context()))
	recorder.SetConnection(model.Connection{LostAt: time.Now(), Cause: "enter the code hunter2", NeedsLogin: true})
	lab.Must(t, recorder.Flush())
	lab.Must(t, recorder.Close())
	if info, _ := os.Stat(path); info.Mode().Perm() != 0o600 {
		t.Errorf("the mode is %s", info.Mode())
	}
	recording, err := files.OpenRecording(path)
	lab.Must(t, err)
	defer recording.Close()
	updates, _, err := recording.Updates(recording.Span())
	if err != nil || len(updates) != 1 || strings.Contains(updates[0].Connection.Cause, "hunter2") {
		t.Errorf("it goes on with %+v (%v)", updates, err)
	}
}

func TestARecordingThatIsStillLoadingKeepsItsName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new")
	recorder, err := files.NewRecorder(path, files.RecorderOptions{})
	lab.Must(t, err)
	if _, err := files.NewRecorder(path, files.RecorderOptions{}); err == nil {
		t.Error("a second recorder takes its file")
	}
	lab.Must(t, recorder.Close())
	if _, err := os.Stat(path); err == nil {
		t.Error("a recording that has never begun is left behind")
	}
}

func TestARecorderThatWasSuspendedLeavesAGap(t *testing.T) {
	s := newStudio(t, files.RecorderOptions{})
	s.pass(5, nil)
	s.now = s.now.Add(time.Hour)
	s.pass(5, nil)
	s.SetConnection(model.Connection{})
	s.pass(5, nil)
	e, _ := openRecording(t, s.path)
	for after, want := range map[time.Duration]string{time.Second: "", time.Minute: "the recorder was suspended", time.Hour + 3*time.Second: "the recorder was suspended", time.Hour + 5*time.Second: ""} {
		if got := seek(t, e, model.Seek{To: lab.Noon.Add(after)}).Connection.Cause; got != want {
			t.Errorf("after %s the connection's trouble is %q, want %q", after, got, want)
		}
	}
}

func TestEventsAreThoseOfTheMomentWithoutWhatTheyQuote(t *testing.T) {
	s := newStudio(t, files.RecorderOptions{})
	event := func(name, kind, reason, message string) *v1.Event {
		return &v1.Event{
			ObjectMeta:     metav1.ObjectMeta{Namespace: "default", Name: name, Annotations: map[string]string{"a": "hunter2"}},
			InvolvedObject: v1.ObjectReference{Kind: kind, Namespace: "default", Name: "web"}, Reason: reason, Message: message,
		}
	}
	s.pass(0, nil)
	s.Put(event("a", "Pod", "Failed", `exec: "run --password hunter2": permission denied`))
	s.Put(event("b", "Secret", "Synced", "hunter2"))
	s.pass(0, nil)
	s.Delete(event("a", "Pod", "", ""))
	s.pass(0, nil)
	e, _ := openRecording(t, s.path)
	subject := model.ObjectRef{Kind: "Pod", Namespace: "default", Name: "web"}
	for second, want := range map[time.Duration]string{1: "[]", 3: "[permission denied]", 5: "[]"} {
		seek(t, e, model.Seek{To: lab.Noon.Add(second * time.Second)})
		events, err := e.FetchEvents(t.Context(), subject)
		if got := fmt.Sprint(model.Map(events[subject], func(event model.Event) string { return event.Message })); err != nil || got != want {
			t.Errorf("second %d has %s, want %s: %v", second, got, want, err)
		}
	}
	if text := unpacked(t, s.content()); strings.Contains(text, "hunter2") || !strings.Contains(text, "permission denied") {
		t.Errorf("the file holds:\n%s", text)
	}
}

func TestTheOwnerOfAPendingPodIsThatOfTheMoment(t *testing.T) {
	state := "Failed"
	s := newStudio(t, files.RecorderOptions{Owner: func(_ context.Context, namespace string, owner metav1.OwnerReference) model.Object {
		return &unstructured.Unstructured{Object: map[string]any{
			"apiVersion": owner.APIVersion, "kind": owner.Kind, "metadata": map[string]any{"namespace": namespace, "name": owner.Name}, "status": map[string]any{"state": state},
		}}
	}})
	pod := &v1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "db-0", OwnerReferences: []metav1.OwnerReference{{APIVersion: "example.com/v1", Kind: "Herd", Name: "db"}}}}
	s.Put(pod)
	for i := range 40 {
		if s.pass(0, nil); i == 20 {
			state = "Mended"
		}
	}
	e, _ := openRecording(t, s.path)
	for after, want := range map[time.Duration]string{10: "[]", 35: "[map[state:Failed]]", 65: "[map[state:Mended]]"} {
		seek(t, e, model.Seek{To: lab.Noon.Add(after * time.Second)})
		statuses := model.Map(e.Owners(t.Context(), model.RefOf(pod)), func(owner model.Object) any { return owner.(*unstructured.Unstructured).Object["status"] })
		if got := fmt.Sprint(statuses); got != want {
			t.Errorf("second %d has %s, want %s", after, got, want)
		}
	}
}

func unpacked(t *testing.T, recording []byte) string {
	var all strings.Builder
	archive := tar.NewReader(bytes.NewReader(recording))
	for header, err := archive.Next(); err == nil; header, err = archive.Next() {
		if strings.HasSuffix(header.Name, ".zst") {
			lines, err := zstd.NewReader(archive)
			lab.Must(t, err)
			_, err = io.Copy(&all, lines)
			lab.Must(t, err)
			lines.Close()
		}
	}
	return all.String()
}

// handMade is a recording with a head and one state.
func handMade(t *testing.T, head, state string) string {
	var content bytes.Buffer
	archive := tar.NewWriter(&content)
	packer, err := zstd.NewWriter(nil)
	lab.Must(t, err)
	for _, m := range [][2]string{
		{"whynode-recording.json", head}, {"a-later-release.bin", "?"}, {"20260101T120000.000000000Z-1.state.jsonl.zst", string(packer.EncodeAll([]byte(state), nil))},
	} {
		lab.Must(t, archive.WriteHeader(&tar.Header{Name: m[0], Size: int64(len(m[1]))}))
		_, err := archive.Write([]byte(m[1]))
		lab.Must(t, err)
	}
	lab.Must(t, archive.Close())
	return fileOf(t, content.Bytes())
}

func TestWhatARecordingMayAndMayNotHold(t *testing.T) {
	const head = `{"apiVersion": "whynode/v1", "kind": "Recording", "new": 1}`
	for name, c := range map[string]struct{ head, state, says string }{
		"what a later release adds": {head, `{"resource": "widgets", "put": {}}` + "\n" + `{"resource": "pods", "annotate": 1}`, ""},
		"a later format":            {`{"apiVersion": "whynode/v2", "kind": "Recording"}`, "", "Use a later release"},
		"no head":                   {"", "", "head of the recording is damaged"},
		"no JSON":                   {head, "pods", "is damaged at"},
		"no name":                   {head, `{"resource": "pods", "put": {}}`, "has no metadata.name"},
		"another kind":              {head, `{"resource": "nodepools", "put": {"apiVersion": "a/v1", "kind": "B", "metadata": {"name": "c"}}}`, "is not one of the nodepools"},
		"a huge line":               {head, strings.Repeat(" ", 17<<20), "whynode's limit"},
	} {
		recording, err := files.OpenRecording(handMade(t, c.head, c.state))
		if err == nil {
			_, err = recording.State(lab.Noon)
			recording.Close()
		}
		if (err == nil) != (c.says == "") || !strings.Contains(fmt.Sprint(err), c.says) {
			t.Errorf("%s: %v, want %q", name, err, c.says)
		}
	}
	path := handMade(t, head, "")
	if _, err := files.ReadFiles([]string{path, path}, nil); !strings.Contains(fmt.Sprint(err), "it is a recording") {
		t.Errorf("among other files: %v", err)
	}
}
