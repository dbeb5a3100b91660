package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
)

// expectation is what a real scheduler did. See testdata/cases/README.md.
type expectation struct {
	Pod, Message string
	Schedulable  bool
	Feasible     []string
}

func TestCases(t *testing.T) {
	paths, err := filepath.Glob("testdata/cases/*/expected.json")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, path := range paths {
		dir := filepath.Dir(path)
		t.Run(filepath.Base(dir), func(t *testing.T) {
			content, err := os.ReadFile(path)
			lab.Must(t, err)
			var want expectation
			lab.Must(t, json.Unmarshal(content, &want))
			args := []string{"explain", want.Pod, "--from", filepath.Join(dir, "cluster.yaml")}
			result := run(t, "", append(args, "-o", "json")...)
			got := result.pods(t)[0]

			var feasible []string
			for _, node := range got.Nodes {
				if node.Feasible {
					feasible = append(feasible, node.Name)
				}
			}
			if slices.Sort(feasible); !slices.Equal(feasible, want.Feasible) {
				t.Errorf("feasible: %q, want %q", feasible, want.Feasible)
			}
			if wantCode := map[bool]int{true: 0, false: 1}[want.Schedulable]; result.code != wantCode {
				t.Errorf("exit code %d, want %d", result.code, wantCode)
			}
			if first, _, _ := strings.Cut(want.Message, ". "); strings.TrimSuffix(got.Message, ".") != strings.TrimSuffix(first, ".") {
				t.Errorf("message: %q, want %q", got.Message, first)
			}
		})
	}
}
