package files

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/whynode-tui/whynode/model"
)

const (
	nodeJSON = `{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "n1"}}`
	podJSON  = `{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "p"}}`
	listYAML = `apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: n1
- apiVersion: v1
  kind: Pod
  metadata:
    name: p
kind: List
`
)

func (s *Saved) names() (names []string) {
	for kind := range model.Kinds() {
		names = append(names, slices.Sorted(slices.Values(model.Map(slices.Collect(maps.Keys(s.objects[kind])), cache.ObjectName.String)))...)
	}
	return names
}

func (s *Saved) pod(t *testing.T, name string) *v1.Pod {
	t.Helper()
	pod, err := s.objects[model.Pods][cache.NewObjectName("default", name)].unpack(model.Pods)
	if err != nil {
		t.Fatal(err)
	}
	return pod.(*v1.Pod)
}

func readString(content string) (*Saved, error) {
	saved, err := ReadFiles([]string{"-"}, strings.NewReader(content))
	if err != nil {
		return nil, err
	}
	return saved, saved.NoPods
}

func TestEveryFormOfAFileReadsTheSame(t *testing.T) {
	const logs = "\n==== START logs for container c of pod default/p ====\n{\"level\": 3\n---\nunfinished==== END logs for container c of pod default/p ====\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(listYAML, "\n", "\r\n"))
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	_, _ = zipper.Write([]byte(listYAML))
	_ = zipper.Close()
	for form, content := range map[string]string{
		"a list":          listYAML,
		"documents":       "# saved\n---\n" + nodeJSON + "\n---\n\n---\n# nothing\n---\n" + podJSON,
		"JSON documents":  nodeJSON + "\n---\n" + podJSON,
		"a JSON stream":   nodeJSON + podJSON,
		"a JSON array":    "[" + nodeJSON + "," + podJSON + "]",
		"a typed list":    nodeJSON + `{"apiVersion": "v1", "kind": "PodList", "items": [{"metadata": {"name": "p"}}]}`,
		"other kinds":     listYAML + "---\n{apiVersion: example.com/v1, kind: Widget, items: 3}\n---\n{apiVersion: v1, kind: Secret}",
		"a finished pod":  listYAML + "---\n{apiVersion: v1, kind: Pod, metadata: {name: done}, status: {phase: Succeeded}}",
		"an object twice": listYAML + "---\n" + podJSON,
		"two commands":    "$ kubectl get nodes -o json\n" + nodeJSON + "\n$ kubectl get pods -o json\n" + podJSON,
		"no last newline": "--- " + nodeJSON + "\n--- " + podJSON,
		"a comment":       "# saved\n" + nodeJSON + "\n" + podJSON,
		"almost JSON":     nodeJSON + "\n---\n" + strings.Replace(podJSON, `"v1"`, "v1", 1),
		"a tag":           "--- !!map\n" + indented(nodeYAML) + podYAML,
		"document ends":   "# saved\n" + nodeJSON + "\n...\n" + podJSON + "\n...\n",
		"a directive":     "%YAML 1.1\n---\n" + nodeJSON + "\n...\n%YAML 1.1\n---\n" + podJSON,
		"a BOM":           "\ufeff" + listYAML,
		"PowerShell":      utf16,
		"a dump":          `{"kind": "NodeList", "apiVersion": "v1", "items": [{"metadata": {"name": "n1"}}]}` + logs + `{"kind": "PodList", "apiVersion": "v1", "items": [{"metadata": {"name": "p"}}]}` + logs,
		"a dump in YAML":  "apiVersion: v1\nitems:\n- metadata: {name: n1}\nkind: NodeList" + logs + "---\n" + podJSON,
		"a long list":     strings.Replace(listYAML, "items:\n", "items:\n"+strings.Repeat("- apiVersion: v1\n  kind: Secret\n# a comment\n\n  data: {a: "+strings.Repeat("b", 1000)+"}\n", 1100), 1),
		"anchors late in a long list": strings.Replace(listYAML, "items:\n", "items:\n"+strings.Repeat("- {apiVersion: v1, kind: Secret, a: "+strings.Repeat("b", 1000)+"}\n", 1100)+
			"- apiVersion: v1\n  kind: Secret\n  data: &id001\n    a: b\n- apiVersion: v1\n  kind: Secret\n  data: *id001\n", 1),
		"gzip": zipped.String(),
	} {
		saved, err := readString(content)
		if err != nil {
			t.Errorf("%s: %v", form, err)
		} else if got := saved.names(); !slices.Equal(got, []string{"n1", "default/p"}) {
			t.Errorf("%s: read %q", form, got)
		}
	}
}

func TestAPodThatHasSucceededStaysGoneWhateverTheOrder(t *testing.T) {
	version := func(number, phase string) string {
		return "---\n{apiVersion: v1, kind: Pod, metadata: {name: job, resourceVersion: '" + number + "'}, status: {phase: " + phase + "}}\n"
	}
	for content, want := range map[string]bool{
		version("9", "Running") + version("10", "Succeeded"): false,
		version("10", "Succeeded") + version("9", "Running"): false,
		version("9", "Succeeded") + version("10", "Running"): true,
	} {
		saved, err := readString(listYAML + content)
		if err != nil || slices.Contains(saved.names(), "default/job") != want {
			t.Errorf("%v; want the pod to be there: %t, for\n%s", err, want, content)
		}
	}
}

func TestAFolderIsReadWithItsSubfolders(t *testing.T) {
	dir := t.TempDir()
	for name, content := range map[string]string{"nodes.JSON": nodeJSON, "default/pods.yml": podJSON, "default/logs.txt": "not: [yaml", "._pods.yaml": "\x00"} {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	saved, err := ReadFiles([]string{dir}, nil)
	if err != nil || len(saved.names()) != 2 {
		t.Errorf("read %v: %v", saved, err)
	}
}

func TestABrokenFileIsNamedWithItsCause(t *testing.T) {
	for content, want := range map[string]string{
		"":                                    "found no nodes in stdin",
		nodeJSON:                              "found no pods in stdin",
		"NAME   STATUS   AGE\nn1   Ready  1d": "stdin: this is a table",
		"hello":                               "this is text",
		listYAML[:len(listYAML)-20]:           "probably cut off",
		nodeJSON + podJSON[:30]:               "document 2: it is cut off",
		"kind: List\nitems:\n\t- x":           "line 3",
		"\x1f\x8b\x08":                        "cut off",
		podJSON + "\n\n{\n\"items\": [{\n\"a\" 1}]}": "document 2: line 5: invalid character",
		listYAML + "---\na: b\n c: d":                "line 14",
		"kind: Pod\n{{- if .x }}\n":                  "line 2: {{- if .x }} is part of a template",
		"Name:         n1\nRoles: none":              "kubectl describe",
		"{kind: Node}\n{kind: Pod}":                  "from line 1: more follows the first object",
		"{kind: Node}\n-----\n[{kind: Pod}]":         "more follows the first object",
		"$ kubectl get nodes\nNAME   STATUS\n":       "line 2 has its headings",
		"\n$ kubectl get nodes\na: b\n c: d":         "line 4",
		listYAML + "---\napiVersion: v1\nkind: pod":  `there is no kind "pod"; Kubernetes writes it Pod`,
		listYAML + "---\napiVersion: v1\nkind: Pod.": `there is no kind "Pod."`,
		"kind: Pod":                 "no kind or no apiVersion",
		"apiVersion: v1\nkind: Pod": "a Pod has no metadata.name",
		strings.Replace(listYAML, "    name: p", "    name: p\n  spec: {priority: high}", 1): "item 2: Pod p: json: cannot unmarshal string into Go struct field PodSpec.spec.priority",
	} {
		if _, err := readString(content); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "kubectl get") {
			t.Errorf("%.200q gives %v, want %q and a command", content, err, want)
		}
	}
}

// Its items are parsed on all cores, but count in their order.
func TestALongListIsReadInOrder(t *testing.T) {
	const length = 1500
	for format, frame := range map[string][3]string{
		"JSON": {`{"kind": "List", "items": [` + nodeJSON, ",\n", "]}"},
		"YAML": {"kind: List\nitems:\n- " + nodeJSON, "\n- ", "\n"},
	} {
		list := func(broken ...int) string {
			items := []string{frame[0]}
			for number := 2; number <= length; number++ {
				priority := fmt.Sprint(number)
				if slices.Contains(broken, number) {
					priority = "true"
				}
				// Each third is slow to parse, so that the next ones overtake it.
				items = append(items, fmt.Sprintf(`{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "p", "labels": {"a": "b \" c"}}, "x": "%s", "spec": {"priority": %s}}`,
					strings.Repeat("x", []int{0, 0, 3000}[number%3]), priority))
			}
			return strings.Join(items, frame[1]) + frame[2]
		}
		saved, err := readString(list())
		if err != nil {
			t.Fatalf("%s: %v", format, err)
		}
		if pod := saved.pod(t, "p"); *pod.Spec.Priority != length || pod.Labels["a"] != `b " c` {
			t.Errorf("%s: the last item has not won, whole: priority %d, labels %v", format, *pod.Spec.Priority, pod.Labels)
		}
		faulty := list(length-4, length-3)
		for _, content := range []string{faulty, faulty[:len(faulty)-20]} {
			if _, err := readString(content); err == nil || !strings.Contains(err.Error(), fmt.Sprintf("item %d: Pod p", length-4)) {
				t.Errorf("%s: want the first error, got %v", format, err)
			}
		}
	}
}

func TestFilesByHandGetWhatTheServerWouldAdd(t *testing.T) {
	pod := "---\n{apiVersion: v1, kind: Pod, metadata: {name: NAME, uid: copied}, spec: {containers: [{env: [{name: TOKEN}], resources: {limits: {cpu: 2}}}]}}\n"
	node := "---\n{apiVersion: v1, kind: Node, metadata: {name: VERSION}, status: {nodeInfo: {kubeletVersion: VERSION}}}\n"
	saved, err := readString(strings.ReplaceAll(pod, "NAME", "a") + strings.ReplaceAll(pod, "NAME", "b") +
		strings.ReplaceAll(node, "VERSION", "v1.34.10-eks-1") + strings.ReplaceAll(node, "VERSION", "v1.34.9"))
	if err != nil {
		t.Fatal(err)
	}
	a, b := saved.pod(t, "a"), saved.pod(t, "b")
	if container := a.Spec.Containers[0]; container.Resources.Requests.Cpu().Value() != 2 || container.Env != nil || a.UID == b.GetUID() {
		t.Errorf("want a request from the limit, no env and two UIDs; got %v, %s and %s", container, a.UID, b.GetUID())
	}
	if got := saved.Origin().Version; got != "v1.34.10-eks-1" {
		t.Errorf("the version is %s, not the newest kubelet's", got)
	}
}

func TestWhatFilesHoldToNoPurposeOrMayLackIsSaid(t *testing.T) {
	list := func(kind string) string { return `{"apiVersion": "v1", "kind": "` + kind + `List", "items": []}` }
	saved, err := readString(nodeJSON + list("Event") + list("ReplicationController") + list("Pod") + strings.Repeat(`{"apiVersion": "v1", "kind": "Secret"}`, 2))
	if err != nil || !strings.Contains(saved.origin.Skipped, "2 Secret") || !strings.Contains(saved.origin.Caveat, "cluster-info dump -A") {
		t.Errorf("%+v: %v", saved, err)
	}
}

func FuzzFiles(f *testing.F) {
	for _, seed := range []string{
		listYAML, nodeJSON + podJSON, nodeJSON + "\n---\n" + podJSON, "[" + nodeJSON + "]", `{"items": {"a": [1]}, "kind": "X"}`, "\x1f\x8b", "\xff\xfe{\x00", "a: &a [*a]",
		`{"apiVersion": "whynode/v1", "kind": "Snapshot", "items": [` + podJSON + `]}`, "==== START logs for \n", "{apiVersion: apps/v1, kind: Deployment, metadata: {name: d}, spec: {replica: 1}}",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		_, clusterErr := readString(content)
		_, manifestErr := ManifestReader{Stdin: strings.NewReader(content)}.Read("-")
		for _, err := range []error{clusterErr, manifestErr} {
			if err != nil && !strings.Contains(err.Error(), "stdin") {
				t.Errorf("the error names no file: %v", err)
			}
		}
	})
}

func TestAKindThatHadHalfArrivedIsNotWholeInASnapshot(t *testing.T) {
	snapshot := Snapshot{Objects: []model.Object{&v1.PersistentVolume{ObjectMeta: metav1.ObjectMeta{Name: "first"}}}}
	snapshot.Access = model.Access{model.Volumes: {State: model.Failed, Cause: "they have not arrived yet"}}
	var file bytes.Buffer
	if err := snapshot.Write(t.Context(), &file); err != nil {
		t.Fatal(err)
	}
	saved, err := ReadFiles([]string{"-"}, &file)
	if err != nil {
		t.Fatal(err)
	}
	if got := saved.snapshot.access(model.Volumes); got != snapshot.Access[model.Volumes] || len(saved.objects[model.Volumes]) > 0 {
		t.Errorf("the volumes are %+v", got)
	}
}

func TestAnErrorInALongYAMLListHasItsLineInTheFile(t *testing.T) {
	filler := strings.Repeat("  - {apiVersion: v1, kind: Secret, a: "+strings.Repeat("b", 1000)+"}\n", 200)
	for name, c := range map[string]struct{ fault, after, want string }{
		"in a batch":             {"  - a: b: c\n", filler, "line 203:"},
		"after the last batch":   {"  - a: b: c\n", "", "line 203:"},
		"an item with no indent": {"- " + podJSON + "\n", filler, "line 202:"}, // The parser names the line before.
	} {
		_, err := readString("apiVersion: v1\nitems:\n" + filler + c.fault + c.after + "kind: List\n")
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gives %v, want %q", name, err, c.want)
		}
	}
}
