package files

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/model"
)

func writeAll(t *testing.T, files map[string]string) (dir string) {
	t.Helper()
	dir = t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), os.WriteFile(path, []byte(content), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

const (
	plainNode = "---\n{apiVersion: v1, kind: Node, metadata: {name: n1}}\n"
	plainPod  = "---\n{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: shop}}\n"
)

func TestTheObjectsTellWhenTheFilesAreNotWhole(t *testing.T) {
	page := func(token string) string {
		return "---\n{apiVersion: v1, kind: PodList, metadata: {continue: '" + token + "'}, items: [{metadata: {name: p" + token + "}}]}\n"
	}
	version := func(number, node string) string {
		return "---\n{apiVersion: v1, kind: Pod, metadata: {name: p, resourceVersion: '" + number + "'}, spec: {nodeName: '" + node + "'}}\n"
	}
	for want, contents := range map[string][]string{
		"":                                    {plainNode + plainPod, plainNode + plainPod + plainNode + plainPod, plainNode + page("x") + page("")},
		"last page is missing":                {plainNode + page("x"), plainNode + page("x") + page("y")},
		"different moments":                   {plainNode + version("9", "") + version("10", "n1")},
		"only the pods of the namespace shop": {strings.Replace(plainNode, "}}", "}, status: {nodeInfo: {containerRuntimeVersion: containerd}}}", 1) + plainPod},
		"workloads have in shop":              {plainNode + plainPod + "---\n{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db, namespace: shop}, status: {readyReplicas: 3}}\n"},
		"1 node that the files lack":          {plainNode + strings.Replace(version("1", "n2"), "}}\n", "}, status: {conditions: [{type: Ready, status: 'True'}]}}\n", 1)},
	} {
		for _, content := range contents {
			saved, err := ReadFiles([]string{"-"}, strings.NewReader(content))
			if err != nil || !strings.Contains(saved.origin.Caveat, want) || want == "" && saved.origin.Caveat != "" {
				t.Errorf("%v, %+v, want a caveat with %q for\n%s", err, saved, want, content)
			}
		}
	}
}

func TestABundleIsReadPastItsStraysButNotPastABrokenList(t *testing.T) {
	bundle := map[string]string{
		"resources/nodes.json": `[{"metadata": {"name": "n1"}}]`, "resources/pods/shop.json": `{"items": [{"metadata": {"name": "p", "namespace": "shop"}}]}`,
		"resources/pods-errors.json": `["forbidden"]`, "analysis.yaml": "- name: check\n", "logs/p.log": "started",
	}
	archive := filepath.Join(t.TempDir(), "bundle.zip")
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	if err := errors.Join(writer.AddFS(os.DirFS(writeAll(t, bundle))), writer.Close(), os.WriteFile(archive, packed.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{writeAll(t, bundle), archive} {
		saved, err := ReadFiles([]string{path}, nil)
		if err != nil || len(saved.objects[model.Nodes]) != 1 || len(saved.objects[model.Pods]) != 1 || !strings.Contains(saved.origin.Skipped, "Passed over 2 files with no Kubernetes objects and 1 file not named") {
			t.Errorf("%s: %v, %+v", path, err, saved)
		}
	}
	bundle["more.yaml"] = "apiVersion: v1\nitems:\n- apiVersion: v1\n  kind: Pod\n  metadata: {name: cut"
	if _, err := ReadFiles([]string{writeAll(t, bundle)}, nil); err == nil || !strings.Contains(err.Error(), "more.yaml") {
		t.Errorf("a list that is cut off gives %v", err)
	}
}
