package fix

import (
	"strings"
	"testing"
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
