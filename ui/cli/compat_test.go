package cli

import (
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/kube/lab"
)

// firstRelease holds what the first release wrote and answered. Its files are a promise, so a failure here is mended in the code.
const firstRelease = "testdata/formats/first-release/"

func readFirstRelease(t *testing.T, name string) string {
	t.Helper()
	file, err := os.Open(firstRelease + name)
	lab.Must(t, err)
	defer func() { lab.Must(t, file.Close()) }()
	var reader io.Reader = file
	if strings.HasSuffix(name, ".gz") {
		reader, err = gzip.NewReader(file)
		lab.Must(t, err)
	}
	content, err := io.ReadAll(reader)
	lab.Must(t, err)
	return string(content)
}

func decodeFirstRelease[Content any](t *testing.T, name string) Content {
	t.Helper()
	return decoded[Content](t, result{out: readFirstRelease(t, name)})
}

// snapshotFile is spelt out, not shared with the code, because it is a promise.
type snapshotFile struct {
	Version, Taken string
	Resources      map[string]struct{ State string }
	Items          []map[string]any
}

// objects has each item under its kind, namespace and name. An event has no name, so it goes by its subject and message.
func (s snapshotFile) objects() map[string]map[string]any {
	objects := map[string]map[string]any{}
	for _, item := range s.Items {
		object := unstructured.Unstructured{Object: item}
		key := object.GetKind() + " " + object.GetNamespace() + "/" + object.GetName()
		if object.GetKind() == "Event" {
			key = fmt.Sprint("Event ", item["involvedObject"], item["message"])
		}
		objects[key] = item
	}
	return objects
}

// keepsKindsOf checks that each kind that is complete in the earlier snapshot is complete in this one.
func (s snapshotFile) keepsKindsOf(t *testing.T, earlier snapshotFile) {
	t.Helper()
	for resource, was := range earlier.Resources {
		if state := s.Resources[resource].State; was.State == "complete" && state != was.State {
			t.Errorf("%s was complete, and is now %q", resource, state)
		}
	}
}

func TestTheFirstReleasesSnapshotOpensWhole(t *testing.T) {
	want := decodeFirstRelease[snapshotFile](t, "snapshot.json.gz")
	got := decoded[snapshotFile](t, run(t, "", "snapshot", "-", "--from", firstRelease+"snapshot.json.gz"))
	if got.Version != want.Version || got.Taken != want.Taken || len(got.Items) != len(want.Items) {
		t.Errorf("got %d objects of %s at %s, want %d of %s at %s", len(got.Items), got.Version, got.Taken, len(want.Items), want.Version, want.Taken)
	}
	got.keepsKindsOf(t, want)
	if diff := cmp.Diff(want.objects(), got.objects()); diff != "" {
		t.Errorf("(-the file +saved again):\n%s", diff)
	}
}

func TestTheFirstReleasesFlagsAreAccepted(t *testing.T) {
	for command, flags := range decodeFirstRelease[map[string][]string](t, "flags.json") {
		// With --help, the flags are parsed and nothing is run. A command that is gone would get its parent's usage.
		for _, flag := range flags {
			got := run(t, "", append(strings.Fields(command)[1:], "--help", flag)...)
			if got.code != 0 || got.err != "" || !strings.Contains(got.out, "Usage:\n  "+command) {
				t.Errorf("%s %s gives %+v", command, flag, got)
			}
		}
	}
}

// dataKeyed are the objects whose keys are the names of nodes or plugins, not of fields.
var dataKeyed = []string{".nodes", ".scores", ".weights"}

// addFields adds PATH:TYPE for a JSON value and for all that it holds.
func addFields(fields sets.Set[string], path string, value any) {
	jsonType := "null"
	switch value := value.(type) {
	case string:
		jsonType = "string"
	case float64:
		jsonType = "number"
	case bool:
		jsonType = "boolean"
	case []any:
		jsonType = "array"
		for _, item := range value {
			addFields(fields, path+"[]", item)
		}
	case map[string]any:
		jsonType = "object"
		for key, item := range value {
			if slices.ContainsFunc(dataKeyed, func(name string) bool { return strings.HasSuffix(path, name) }) {
				key = "*"
			}
			addFields(fields, path+"."+key, item)
		}
	}
	fields.Insert(path + ":" + jsonType)
}

func TestTheFirstReleasesCommandsKeepTheirExitCodesAndFields(t *testing.T) {
	type command struct {
		Args, Fields []string
		Exit         int
	}
	commands := decodeFirstRelease[[]command](t, "commands.json")
	t.Chdir(firstRelease)
	for _, want := range commands {
		t.Run(strings.Join(want.Args, " "), func(t *testing.T) {
			if want.Args[0] == "whatif" { // The upgrade step in CHANGELOG.md.
				want.Args = append(want.Args, "--fail-on", "any")
			}
			got := run(t, "", want.Args...)
			got.says(t, want.Exit)
			if want.Fields == nil {
				return
			}
			fields := sets.New[string]()
			addFields(fields, "", decoded[any](t, got))
			if lost := sets.New(want.Fields...).Difference(fields); lost.Len() > 0 {
				t.Errorf("%q are missing from:\n%s", sets.List(lost), got.out)
			}
		})
	}
}

func TestTheFirstReleasesRoleGivesSureAnswers(t *testing.T) {
	const outsideZoneA = "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: " + lab.Zone + ", operator: NotIn, values: [a]}]}]}}}"
	s := newSite(t)
	s.Kubectl(readFirstRelease(t, "clusterrole.yaml"), "create", "-f", "-")
	s.GrantViewer("whynode")
	// A budget holds ledger on n1. web is on n2, and can move only to the cordoned n3, which waiting needs too.
	s.Kubectl(lab.Node("n1", lab.Zone+": a", "")+lab.Node("n2", lab.Zone+": b", "")+lab.Node("n3", lab.Zone+": c", "unschedulable: true")+
		lab.Deployment("ledger", 1, "nodeSelector: {"+lab.Zone+": a}")+lab.Budget("ledger", "minAvailable: 1")+
		lab.Deployment("web", 1, outsideZoneA)+lab.Pod("waiting", "nodeSelector: {"+lab.Zone+": c}"), "create", "-f", "-")
	s.settle()
	s.awaitCause(lab.Viewer, "waiting", "nodes-out-of-service")
	ask := func(args ...string) result {
		return run(t, "", append(args, "--kubeconfig", s.Kubeconfig(lab.Viewer))...)
	}

	explained := ask("explain", "waiting", "-o", "json")
	explained.says(t, 1, `"outcome": "unschedulable"`)
	fixes := explained.pods(t)[0].proven()
	if !slices.ContainsFunc(fixes, func(fix jsonFix) bool { return strings.HasSuffix(fix.Command, " uncordon n3") }) {
		t.Errorf("no proven fix uncordons n3: %s", explained.out)
	}
	ask("explain", "deploy/web").says(t, 0)

	ask("whatif", "uncordon n3", "drain n1", "-o", "json").says(t, 1, `"budgets": [`)
	ask("whatif", "uncordon n3", "drain n2", "-o", "json").says(t, 0, `"replaces": "default/web-`)

	ask("lint").says(t, 1, "budget-allows-no-disruption")
	ask("lint", "--ignore", "budget-allows-no-disruption").says(t, 0)

	written := ask("snapshot", "-")
	written.says(t, 0)
	decoded[snapshotFile](t, written).keepsKindsOf(t, decodeFirstRelease[snapshotFile](t, "snapshot.json.gz"))
	run(t, written.out, "whatif", "uncordon n3", "drain n1", "--from", "-").says(t, 1)
	run(t, written.out, "whatif", "uncordon n3", "drain n2", "--from", "-").says(t, 0)
}
