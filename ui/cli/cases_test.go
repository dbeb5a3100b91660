package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

// expectation is what a real scheduler did. See testdata/cases/README.md.
type expectation struct {
	Kubernetes  string                            `json:"kubernetes"`
	Pod         string                            `json:"pod"`
	Schedulable bool                              `json:"schedulable"`
	Feasible    []string                          `json:"feasible"`
	Message     string                            `json:"message,omitempty"`
	Scores      map[string]map[model.Plugin]int64 `json:"scores,omitempty"`
	Nominated   string                            `json:"nominated,omitempty"`
	Victims     []string                          `json:"victims,omitempty"`

	About   string       `json:"about"`
	Mention []string     `json:"mention"`
	Advice  model.Advice `json:"advice,omitempty"`
	Code    model.Code   `json:"code"`
	Fix     string       `json:"fix,omitempty"`
}

func readExpectation(t *testing.T, dir string) (want expectation) {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(dir, "expected.json"))
	lab.Must(t, err)
	lab.Must(t, json.Unmarshal(content, &want))
	return want
}

func TestCases(t *testing.T) {
	paths, err := filepath.Glob("testdata/cases/*/expected.json")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, path := range paths {
		dir := filepath.Dir(path)
		t.Run(filepath.Base(dir), func(t *testing.T) {
			want := readExpectation(t, dir)
			args := []string{"explain", want.Pod, "--from", filepath.Join(dir, "cluster.yaml")}
			result := run(t, "", append(args, "-o", "json")...)
			got := result.pods(t)[0]

			var feasible []string
			scores := map[string]map[model.Plugin]int64{}
			for _, node := range got.Nodes {
				if node.Feasible {
					feasible = append(feasible, node.Name)
					scores[node.Name] = node.Scores
				}
			}
			slices.Sort(feasible)
			if !slices.Equal(feasible, want.Feasible) {
				t.Errorf("feasible: %q, want %q", feasible, want.Feasible)
			}
			if wantCode := map[bool]int{true: 0, false: 1}[want.Schedulable]; result.code != wantCode {
				t.Errorf("exit code %d, want %d", result.code, wantCode)
			}
			if first, _, _ := strings.Cut(want.Message, ". "); strings.TrimSuffix(got.Message, ".") != strings.TrimSuffix(first, ".") {
				t.Errorf("message: %q, want %q", got.Message, first)
			}
			if diff := cmp.Diff(want.Scores, scores); len(feasible) > 1 && diff != "" {
				t.Errorf("scores (-scheduler +whynode):\n%s", diff)
			}
			if preemption := ptr.Deref(got.Preemption, jsonPreemption{}); preemption.Node != want.Nominated || !slices.Equal(preemption.Victims, want.Victims) {
				t.Errorf("preemption: %+v, want %q on %q", preemption, want.Victims, want.Nominated)
			}
			checkWords(t, want, got, run(t, "", args...).out)
		})
	}
}

func checkWords(t *testing.T, want expectation, got jsonPod, report string) {
	t.Helper()
	for _, word := range want.Mention {
		// The cases with a situation.sh hold the cause itself to their words.
		if !strings.Contains(strings.ToLower(report), strings.ToLower(word)) || want.Advice != "" && !strings.Contains(got.Cause, word) {
			t.Errorf("%q is missing from:\n%s", word, report)
		}
	}
	if sentences, lines := strings.Count(got.Cause+" ", ". "), strings.Count(report, "\n"); sentences > 3+min(1, len(got.Evidence)) || lines > 40 {
		t.Errorf("%d sentences and %d lines:\n%s", sentences, lines, report)
	}
	if got.Agreement != nil && !got.Agreement.Agrees {
		t.Error(got.Agreement.Detail)
	}
	first := ""
	if len(got.Fixes) > 0 {
		first = got.Fixes[0].Summary
	}
	if got.Code != want.Code || got.Headline == "" || utf8.RuneCountInString(got.Headline) > 70 {
		t.Errorf("%s with the headline %q, want %s", got.Code, got.Headline, want.Code)
	}
	if first != want.Fix || want.Advice != "" && got.Advice != want.Advice {
		t.Errorf("%s and %q, want %s and %q:\n%s", got.Advice, first, want.Advice, want.Fix, report)
	}
}
