package fix

import (
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/model"
)

func TestTextFromTheClusterNeverBecomesAFlag(t *testing.T) {
	for words, want := range map[string]string{
		"get deploy/web -n shop --show-labels":       "get deploy/web -n shop --show-labels",
		"edit --server=elsewhere/web -n shop":        "edit -n shop -- --server=elsewhere/web",
		"label node n1 --all=true --overwrite":       "label node n1 --overwrite -- --all=true",
		"get pods -l --kubeconfig=x -n --as=someone": "get pods -l --kubeconfig=x -n --as=someone",
	} {
		if got := strings.Join(keepAsText(strings.Fields(words)), " "); got != want {
			t.Errorf("%s gives %s", words, got)
		}
	}
}

func TestOnlyTheChangeIsMadeInTheToolThatDeploys(t *testing.T) {
	const deletion = "delete the Pending db-0"
	s := &script{steps: []string{"tolerate data", deletion}, followUp: deletion, managedBy: "Helm release shop/db", showSource: "helm get values db"}
	if got, want := s.finish(model.Remedy{}).InTool.Summary, "Tolerate data, in Helm release shop/db; then "+deletion; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
