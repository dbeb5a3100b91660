package files

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func gzipped(content string) string {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write([]byte(content))
	_ = packer.Close()
	return packed.String()
}

var manyValues = strings.Repeat("{},", int(pieceValues.floor)) + "{}"

// padding is an object that gzip cannot shrink to less than half.
func padding(size int) string {
	random := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(random)
	return fmt.Sprintf(`{"apiVersion": "v1", "kind": "Secret", "a": "%x"}`, random)
}

func podWith(name string, containers int) string {
	return fmt.Sprintf(`{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": %q}, "spec": {"containers": [{}%s]}}`, name, strings.Repeat(",{}", containers-1))
}

func TestAFileOverALimitIsRefusedByName(t *testing.T) {
	aliases := func(count int) string {
		return "---\n{apiVersion: v1, kind: Secret, a: [&s " + strings.Repeat("x", 100_000) + strings.Repeat(", *s", count) + "]}\n"
	}
	nested := "a0: &a0 [x, x, x, x, x, x, x, x]\n"
	for level := range 30 {
		nested += fmt.Sprintf("a%d: &a%[1]d [%s]\n", level+1, strings.Repeat(fmt.Sprintf("*a%d, ", level), 8))
	}
	for name, c := range map[string]struct{ content, want string }{
		"deep YAML":           {"a: " + strings.Repeat("[", 20000), "nested over 10,000"},
		"deep JSON":           {`{"a": ` + strings.Repeat("[", 20000), "nested over 10,000"},
		"a run of one letter": {gzipped(strings.Repeat(" ", 2*int(totalBytes.floor))), "unpacks to over 16 MiB"},
		"a long string":       {aliases(2000), "aliases expand to over 100 MiB"},
		"aliases of aliases":  {nested, "aliases expand to over 100 MiB"},
		"escaped aliases":     {strings.ReplaceAll(aliases(200), "x", "<"), "aliases expand to over 100 MiB"},
		"a long piece":        {gzipped(padding(100_000) + `{"a": "` + strings.Repeat("x", 33<<20) + `"}`), "a list of over 32 MiB"},
		"a piece of escapes":  {gzipped("a: " + strings.Repeat("<", 6<<20)), "a list of over 32 MiB"},
		"a long pod":          {strings.Replace(podJSON, "}}", `}, "a": "`+strings.Repeat("x", maxObjectBytes)+`"}`, 1), "an object of over 16 MiB"},
		"a heavy pod":         {podWith("p", 45_000), "takes over 16 MiB of memory"},
		"a wide pod":          {podWith("p", 130_000), "an object with over 250,000 values"},
		"a flow list":         {gzipped("{kind: List, items: [" + manyValues + "]}"), "over 1,000,000 values"},
		"a JSON object":       {gzipped(`{"kind": "Pod", "spec": [` + manyValues + "]}"), "over 1,000,000 values"},
		"a JSON item":         {gzipped(`{"items": [{"spec": [` + manyValues + "]}]}"), "over 1,000,000 values"},
	} {
		if _, err := readString(c.content); err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), "whynode's limit") {
			t.Errorf("%s gives %v, want %q", name, err, c.want)
		}
	}
	if _, err := readString(listYAML + aliases(10)); err != nil {
		t.Errorf("a few aliases: %v", err)
	}
}

func TestAnArchiveHasTheLimitsOfAGzippedFile(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	member, _ := archive.Create("pods.yaml")
	_, _ = member.Write([]byte("apiVersion: v1\nkind: List\nitems: [" + manyValues + "]"))
	_ = archive.Close()
	path := filepath.Join(t.TempDir(), "bundle.zip")
	if err := os.WriteFile(path, packed.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := ReadFiles([]string{path}, nil); err == nil || !strings.Contains(err.Error(), "over 1,000,000 values") {
		t.Error(err)
	}
}

// lowerFloor spares a test the time that it takes to reach the real one.
func lowerFloor(t *testing.T, l *limit) {
	before := *l
	t.Cleanup(func() { *l = before })
	l.floor /= 32
}

func TestObjectsAreBoundedTogether(t *testing.T) {
	for _, c := range []struct {
		limit            *limit
		pods, containers int
		want             string
	}{
		{&largeMemory, 15, 1000, "its large objects take over 4 MiB"},
		{&totalMemory, 50, 500, "its objects take over 8 MiB"},
		{&totalValues, 5, 10_000, "unpacks to over 93,750 values"},
	} {
		t.Run(c.want, func(t *testing.T) {
			lowerFloor(t, c.limit)
			oneFile, manyFiles := "", map[string]string{}
			for i := range c.pods {
				pod := podWith(fmt.Sprint("p", i), c.containers)
				oneFile += pod
				manyFiles[fmt.Sprint(i, ".json.gz")] = gzipped(pod)
			}
			for _, contents := range []map[string]string{{"all.json.gz": gzipped(oneFile)}, manyFiles} {
				folder := writeAll(t, contents)
				_, clusterErr := ReadFiles([]string{folder}, nil)
				_, manifestErr := ManifestReader{}.Read(folder)
				for _, err := range []error{clusterErr, manifestErr} {
					if err == nil || !strings.Contains(err.Error(), c.want) {
						t.Errorf("%d files give %v", len(contents), err)
					}
				}
			}
			if _, err := readString(gzipped(padding(500_000) + nodeJSON + oneFile)); err != nil {
				t.Errorf("a larger file may hold as much, but gives %v", err)
			}
			snapshot := `{"kind":"Snapshot","apiVersion":"whynode/v1","items":[` + strings.ReplaceAll(oneFile, "}}{", "}},{") + "]}"
			if _, err := readString(gzipped(snapshot)); err != nil {
				t.Errorf("a snapshot may hold as much, but gives %v", err)
			}
		})
	}
}

func TestManyLargeResourceSlicesAreOrdinary(t *testing.T) {
	lowerFloor(t, &largeMemory)
	content, devices := nodeJSON+podJSON, strings.Repeat(`{"attributes": {"numa": {"int": 0}}},`, 500)
	for i := range 30 {
		content += fmt.Sprintf(`{"apiVersion": "resource.k8s.io/v1", "kind": "ResourceSlice", "metadata": {"name": "s%d"}, "spec": {"devices": [%s{}]}}`, i, devices)
	}
	if _, err := readString(gzipped(content)); err != nil {
		t.Error(err)
	}
}

func TestOnlyARealAnchorKeepsAListFromBeingReadItemByItem(t *testing.T) {
	filler := strings.Repeat("- {a: "+strings.Repeat("b", 1000)+"}\n", 1100)
	for item, want := range map[string]bool{
		"- script: |\n    default: &default\n      a: b\n": false,
		"- url: 'a: &b c'\n":         false,
		"- data: &id001\n    a: b\n": true,
		"- [&s x]\n":                 true,
	} {
		for _, items := range []string{item + filler + filler, filler + item + filler} {
			s := &splitter{text: &text{budget: &budget{}}, item: func([]byte) step { return func() error { return nil } }}
			var d yamlDocument
			for line := range strings.Lines("items:\n" + items) {
				if err := d.add(s, []byte(line), 0); err != nil {
					t.Fatal(err)
				}
			}
			if isHeld := len(d.content)+len(d.batch.content) > len(filler); isHeld != want || s.ahead.finish() != nil {
				t.Errorf("%q: the rest of the list is held whole: %t", item, isHeld)
			}
		}
	}
}
