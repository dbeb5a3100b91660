package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
)

// example matches a command on the built-in cluster, without what it is piped into, and the first word that it prints.
var example = regexp.MustCompile(`(?m)^\$ (whynode (\S+)[^|\n]* --demo[^|\n]*).*\n(\S*)`)

// A report's wording may change, so this goes by its status: that of the mark which the example begins with, or else any that is sure.
func TestTheExamplesInTheDocsRunAsPrinted(t *testing.T) {
	t.Parallel()
	root, err := filepath.Abs("../..")
	lab.Must(t, err)
	pages, err := filepath.Glob(root + "/docs/*.md")
	lab.Must(t, err)
	var reports []string
	for _, page := range append(pages, root+"/README.md") {
		content, err := os.ReadFile(page)
		lab.Must(t, err)
		for _, found := range example.FindAllStringSubmatch(string(content), -1) {
			line, report, mark := found[1], found[2], found[3]
			reports = append(reports, report)
			want := map[string][]int{"✓": {0}, "Saved": {0}, "✗": {1}, "!": {1}, "ADVICE": {1}}[mark]
			if want == nil {
				want = []int{0, 1}
			}
			t.Run(filepath.Base(page), func(t *testing.T) {
				t.Parallel()
				command := exec.CommandContext(t.Context(), "/bin/sh", "-c", `whynode() { "$WHYNODE" "$@"; }; `+line)
				command.Env = whynode(t).Env
				command.Env = append(command.Env, "WHYNODE="+binary)
				command.Dir = t.TempDir() // An example may write a file.
				lab.Must(t, os.Symlink(root+"/assets", filepath.Join(command.Dir, "assets")))
				output, _ := command.CombinedOutput()
				if status := command.ProcessState.ExitCode(); !slices.Contains(want, status) || len(output) == 0 || strings.Contains(string(output), "whynode: ") {
					t.Errorf("%s exits %d, want %v:\n%s", line, status, want, output)
				}
			})
		}
	}
	for _, report := range strings.Fields("explain history whatif nodes headroom survive lint snapshot") {
		if !slices.Contains(reports, report) {
			t.Errorf("no example runs %s on the built-in cluster", report)
		}
	}
}
