package kube

import (
	"bytes"
	"compress/gzip"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	v1 "k8s.io/api/core/v1"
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

func readString(content string) (*Saved, error) {
	return ReadFiles([]string{"-"}, strings.NewReader(content))
}

func TestEveryFormOfAFileReadsTheSame(t *testing.T) {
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
		"a BOM":           "\ufeff" + listYAML,
		"PowerShell":      utf16,
		"gzip":            zipped.String(),
	} {
		saved, err := readString(content)
		if err != nil {
			t.Errorf("%s: %v", form, err)
		} else if got := saved.names(); !slices.Equal(got, []string{"n1", "default/p"}) {
			t.Errorf("%s: read %q", form, got)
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
		listYAML + listYAML:                   "need a --- line between them",
		"kind: List\nitems:\n\t- x":           "line 3",
		"\x1f\x8b\x08":                        "cut off",
		"kind: Pod":                           "no kind or no apiVersion",
		"apiVersion: v1\nkind: Pod":           "a Pod has no metadata.name",
		strings.Replace(listYAML, "    name: p", "    name: p\n  spec: {priority: high}", 1): "item 2: Pod p: json: cannot unmarshal string into Go struct field PodSpec.spec.priority",
	} {
		if _, err := readString(content); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "kubectl get") {
			t.Errorf("%q gives %v, want %q and a command", content, err, want)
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
	a, b := saved.objects[model.Pods][cache.NewObjectName("default", "a")].(*v1.Pod), saved.objects[model.Pods][cache.NewObjectName("default", "b")]
	if container := a.Spec.Containers[0]; container.Resources.Requests.Cpu().Value() != 2 || container.Env != nil || a.UID == b.GetUID() {
		t.Errorf("want a request from the limit, no env and two UIDs; got %v, %s and %s", container, a.UID, b.GetUID())
	}
	if got := saved.Origin().Version; got != "v1.34.10-eks-1" {
		t.Errorf("the version is %s, not the newest kubelet's", got)
	}
}
