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

var manyValues = strings.Repeat("{},", maxObject/valueBytes) + "{}"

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
	const piece, object = "a list that unpacks to over 16 MiB", "an object of over 16 MiB"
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
		"a run of one letter": {gzipped(strings.Repeat(" ", maxObject+1)), piece},
		"a long string":       {aliases(200), piece},
		"aliases of aliases":  {nested, piece},
		"escaped aliases":     {strings.ReplaceAll(aliases(40), "x", "<"), piece},
		"a long piece":        {gzipped(padding(100_000) + `{"a": "` + strings.Repeat("x", maxObject) + `"}`), piece},
		"a piece of escapes":  {gzipped("a: " + strings.Repeat("<", 3<<20)), piece},
		"a flow list":         {gzipped("{kind: List, items: [" + manyValues + "]}"), piece},
		"a JSON object":       {gzipped(`{"kind": "Pod", "spec": [` + manyValues + "]}"), piece},
		"a JSON item":         {gzipped(`{"items": [{"spec": [` + manyValues + "]}]}"), piece},
		"a long pod":          {strings.Replace(podJSON, "}}", `}, "a": "`+strings.Repeat("x", maxObject)+`"}`, 1), object},
		"a heavy pod":         {podWith("p", 45_000), object},
		"a wide pod":          {padding(1_000_000) + podWith("p", 270_000), object},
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
	if _, err := ReadFiles([]string{path}, nil); err == nil || !strings.Contains(err.Error(), "unpacks to over 16 MiB") {
		t.Error(err)
	}
}

// lowerFloor spares a test the time that it takes to reach the real one.
func lowerFloor(t *testing.T, l *limit, floor int64) {
	before := *l
	t.Cleanup(func() { *l = before })
	l.floor = floor
}

func TestObjectsAreBoundedTogether(t *testing.T) {
	for _, c := range []struct {
		limit            *limit
		floor            int64
		pods, containers int
		want             string
	}{
		{&allMemory, 8 << 20, 50, 500, "its objects take over 8 MiB"},
		{&allText, 3 << 20, 6, 10_000, "it unpacks to over 3 MiB"},
	} {
		t.Run(c.want, func(t *testing.T) {
			lowerFloor(t, c.limit, c.floor)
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

func TestWhatOnlyAddsUpIsRefusedToo(t *testing.T) {
	lowerFloor(t, &allMemory, 8<<20)
	lowerFloor(t, &allText, 3<<20)
	const text, memory = "it unpacks to over 3 MiB", "take over 8 MiB of memory"
	longLabel := strings.Replace(podJSON, "}}", `, "labels": {"a": "`+strings.Repeat("x", 50_000)+`"}}}`, 1)
	for name, c := range map[string]struct{ content, want string }{
		"blank lines":         {strings.Repeat("\n", 4_000_000), text},
		"logs":                {"==== START logs for c\n" + strings.Repeat("x\n", 2_000_000), text},
		"aliases":             {strings.Repeat("---\n{apiVersion: v1, kind: Secret, a: [&s "+strings.Repeat("x", 10_000)+strings.Repeat(", *s", 99)+"]}\n", 4), text},
		"items without kinds": {"[" + strings.Repeat("{},", 10_000) + "{}]", memory},
		"long strings":        {strings.Repeat(longLabel, 50), memory},
		"lists in lists":      {strings.Repeat(`{"kind": "List", "items": [`, 100) + longLabel + strings.Repeat("]}", 100), memory},
	} {
		if _, err := readString(gzipped(c.content)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gives %v, want %q", name, err, c.want)
		}
	}
}

// A list that is held whole exceeds the lowered limit.
func TestWhichLongListsAreStreamed(t *testing.T) {
	lowerFloor(t, &onePiece, 512<<10)
	const count = 1500
	long := strings.Repeat("b", 1000)
	block := func(item string) string {
		filler := strings.Repeat("- {apiVersion: v1, kind: Secret, a: "+long+"}\n", count/2)
		return "items:\n" + filler + "- apiVersion: v1\n  kind: Secret\n  " + item + "\n" + filler + "kind: List\n"
	}
	array := "[" + strings.Repeat(`{"apiVersion": "v1", "kind": "Secret", "a": "`+long+`"},`, count) + `{"apiVersion": "v1", "kind": "Secret"}]`
	kyamlItem := "\n    apiVersion: \"v1\",\n    kind: \"Secret\",\n    a: \"" + long + "\",\n  }"
	for name, c := range map[string]struct {
		list       string
		isStreamed bool
	}{
		"JSON":                  {`{"items": ` + array + `, "kind": "List"}`, true},
		"JSON after a marker":   {"---\n" + array, true},
		"KYAML":                 {"---\n{\n  items: [{" + strings.Repeat(kyamlItem+", {", count) + kyamlItem + "],\n  kind: \"List\",\n}\n", true},
		"an indented paste":     {"---\n" + indented(block("a: b")), true},
		"Windows' line ends":    {strings.ReplaceAll(block("a: b"), "\n", "\r\n"), true},
		"an & in a script":      {block("script: |\n    default: &default\n      a: b"), true},
		"an & in a string":      {block("url: 'a: &b c'"), true},
		"a long head":           {"---\nnote: " + strings.Repeat("x", batchBytes) + "\n" + block("a: b"), false},
		"an anchor":             {block("data: &id001\n    a: b"), false},
		"an anchor in brackets": {block("data: [&s x]"), false},
	} {
		saved, err := readString(gzipped(listYAML + c.list))
		switch {
		case !c.isStreamed && (err == nil || !strings.Contains(err.Error(), "unpack it first")):
			t.Errorf("%s gives %v, want it refused while it is gzipped", name, err)
		case c.isStreamed && err != nil:
			t.Errorf("%s: %v", name, err)
		case c.isStreamed && saved.skipped["Secret"] != count+1:
			t.Errorf("%s gives %d items, want %d", name, saved.skipped["Secret"], count+1)
		}
		if saved, err := readString(listYAML + c.list); err != nil || saved.skipped["Secret"] != count+1 {
			t.Errorf("%s, unpacked, is not read whole: %v", name, err)
		}
	}
}

func TestAStrayFileDoesNotCountTowardsMemory(t *testing.T) {
	lowerFloor(t, &allMemory, 8<<20)
	samples := gzipped("[" + strings.Repeat(`{"t": 1},`, 10_000) + "{}]")
	saved, err := ReadFiles([]string{writeAll(t, map[string]string{"a.json.gz": samples, "cluster.yaml": listYAML})}, nil)
	if err != nil || saved.strays != 1 {
		t.Errorf("want one file passed over, got %+v and %v", saved, err)
	}
}
