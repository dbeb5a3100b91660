package explain_test

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model/finding"
)

var update = flag.Bool("update", false, "rewrite the tables of docs/causes.md")

func TestAHeadlineIsShortWhateverTheNames(t *testing.T) {
	long := strings.Repeat("x", 60)
	for _, given := range []func(*table.Cluster){
		func(c *table.Cluster) { c.Node("n1").Taint("example.com/" + long + "=" + long + ":NoSchedule") },
		func(c *table.Cluster) { c.Pod.Selects(long + "=" + long) },
		func(c *table.Cluster) { c.Pod.Gated(long) },
		func(c *table.Cluster) { c.Node("n1").Cordon().Name = long + long },
	} {
		if headline := table.Ask(t, given).Headline; utf8.RuneCountInString(headline) > finding.MaxHeadline {
			t.Errorf("the headline is %q", headline)
		}
	}
}

func TestEveryCodeIsDeclaredOnceAndHasARow(t *testing.T) {
	var tests []byte
	lab.Must(t, filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, "_test.go") {
			return err
		}
		content, err := os.ReadFile(path)
		tests = append(tests, content...)
		return err
	}))
	declared := finding.Declared()
	for i, d := range declared {
		if i > 0 && d.Code == declared[i-1].Code {
			t.Errorf("%s is declared twice", d.Code)
		}
		if !regexp.MustCompile(`Code: +"` + string(d.Code) + `"`).Match(tests) {
			t.Errorf("no table has a row with the code %s", d.Code)
		}
	}
}

func TestTheManualListsTheCodes(t *testing.T) {
	const path, marker = "../../docs/causes.md", "<!-- go test ./model/explain -update writes the rest from the code. -->\n"
	written, err := os.ReadFile(path)
	lab.Must(t, err)
	introduction, _, _ := strings.Cut(string(written), marker)
	var want strings.Builder
	want.WriteString(introduction + marker)
	for _, group := range finding.Groups {
		fmt.Fprintf(&want, "\n## %s\n\n| Code | Meaning |\n| --- | --- |\n", group)
		for _, d := range finding.Declared() {
			if d.Group == group {
				fmt.Fprintf(&want, "| `%s` | %s |\n", d.Code, d.Meaning)
			}
		}
	}
	if *update {
		lab.Must(t, os.WriteFile(path, []byte(want.String()), 0o600))
	} else if string(written) != want.String() {
		t.Error("docs/causes.md is out of date: run go test ./model/explain -update")
	}
}
