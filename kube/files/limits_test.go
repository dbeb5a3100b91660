package files

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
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

var manyValues = strings.Repeat("{},", maxValues) + "{}"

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
		"a run of one letter": {gzipped(strings.Repeat(" ", 2*unpackedFreely)), "unpacks to over 500 times its size"},
		"a long string":       {aliases(2000), "aliases expand to over 100 MiB"},
		"aliases of aliases":  {nested, "aliases expand to over 100 MiB"},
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

func TestOnlyARealAnchorKeepsAListFromBeingReadItemByItem(t *testing.T) {
	filler := strings.Repeat("- {a: "+strings.Repeat("b", 1000)+"}\n", 1100)
	for item, want := range map[string]bool{
		"- script: |\n    default: &default\n      a: b\n": false,
		"- url: 'a: &b c'\n":         false,
		"- data: &id001\n    a: b\n": true,
		"- [&s x]\n":                 true,
	} {
		for _, items := range []string{item + filler + filler, filler + item + filler} {
			s := &splitter{text: &text{packed: &counter{}}, item: func([]byte) step { return func() error { return nil } }}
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
