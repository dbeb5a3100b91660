package ui

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/screen"
)

func TestTheManualListsEveryKey(t *testing.T) {
	const path = "../docs/keys.md"
	want := "# Keys\n\n`?` shows these too, with what the marks mean. A click selects, a second one opens, and the wheel moves.\nA click on a column's title sorts by it, and one on a row of the funnel shows that step.\n"
	commands := watch(t, lab.Node("n1", "", ""), 80, 24).commands()
	for _, section := range screen.Sections {
		want += fmt.Sprintf("\n## %s\n\n| Key | Action |\n| --- | --- |\n", section)
		for _, c := range model.Filter(commands, func(c screen.Command) bool { return c.Section == section }) {
			want += fmt.Sprintf("| `%s` | %s |\n", strings.ReplaceAll(c.Key.Help().Key, " ", "` `"), c.Key.Help().Desc)
		}
	}
	if *update {
		lab.Must(t, os.WriteFile(path, []byte(want), 0o600))
	}
	got, err := os.ReadFile(path)
	lab.Must(t, err)
	if diff := cmp.Diff(want, string(got)); diff != "" {
		t.Errorf("%s (-keymap +manual; run go test ./ui -update):\n%s", path, diff)
	}
}
