package cli

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/lint"
	"github.com/whynode-tui/whynode/model/replay"
)

func TestTheVersionNamesTheScheduler(t *testing.T) {
	run(t, "", "version").says(t, 0, "whynode ", "kube-scheduler v"+replay.BuiltInRelease)
}

func TestUnderKubectlTheHelpUsesThatName(t *testing.T) {
	as := func(name string, args ...string) result {
		var out strings.Builder
		code := Main(t.Context(), args, Streams{Out: &out, Err: io.Discard, Name: name})
		return result{code: code, out: out.String()}
	}
	as("/bin/kubectl-whynode", "explain", "--help").says(t, 0, "kubectl whynode explain [POD", "  kubectl whynode explain -A", "| kubectl whynode explain -f -")
	as("kubectl_complete-whynode", "demo", "no-").says(t, 0, "no-execute")
}

func TestCompletion(t *testing.T) {
	from := saved(t, lab.ThreeNodes+lab.Pod("web, namespace: shop", ""))
	run(t, "", "completion", "zsh").says(t, 0, "#compdef whynode")
	run(t, "", "__complete", "explain", "--from", from, "").says(t, 0, "web\n")
	run(t, "", "__complete", "explain", "--from", from, "shop/").says(t, 0, "shop/web\n")
	run(t, "", "__complete", "--from", from, "-n", "").says(t, 0, "shop\n")

	inParallel(t)
	l := lab.Start(t)
	l.Kubectl(lab.Pod("api", ""), "create", "-f", "-")
	live := "--kubeconfig=" + l.Kubeconfig(lab.Operator)
	offers := func(want string, args ...string) {
		lab.Eventually(t, func() error { // Completion gives nothing if the server is slow.
			if got := run(t, "", append([]string{"__complete"}, args...)...); got.code != 0 || !strings.Contains(got.out, want+"\n") {
				return fmt.Errorf("%q gives %+v, want %s", args, got, want)
			}
			return nil
		})
	}
	offers("api", live, "")
	offers("kube-system", "lint", live, "-n", "")
	offers("lab", "explain", live, "--context", "")
}

func TestAReportInASCII(t *testing.T) {
	if got := run(t, twoNodes+lab.Pod("p", cpu("9")), "explain", "--from", "-", "--ascii"); !strings.HasPrefix(got.out, "x default/p") || strings.ContainsFunc(got.out, func(r rune) bool { return r > '~' }) {
		t.Error(got.out)
	}
}

func TestTheManualListsEveryLintRuleAndKind(t *testing.T) {
	rules, err := os.ReadFile("../../docs/lint.md")
	lab.Must(t, err)
	for _, rule := range lint.Rules() {
		if !bytes.Contains(rules, []byte("`"+rule.ID+"`")) {
			t.Errorf("docs/lint.md lacks %s", rule.ID)
		}
	}
	rights, err := os.ReadFile("../../docs/permissions.md")
	lab.Must(t, err)
	for kind := range model.Kinds() {
		if !regexp.MustCompile(`(?m)^\| ([a-z0-9.-]+, )*` + kind.String() + `\b`).Match(rights) { // In the first column of the table.
			t.Errorf("docs/permissions.md lacks %s", kind)
		}
	}
}
