package ui

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/whynode-tui/whynode/kube/lab"
)

func TestTheManualListsEveryKey(t *testing.T) {
	const path = "../docs/keys.md"
	want := "# Keys\n\n`?` shows these too, with what the marks mean. A click selects, a second one opens, and the wheel moves.\n"
	listed := 0
	for _, section := range keySections() {
		want += fmt.Sprintf("\n## %s\n\n| Key | Action |\n| --- | --- |\n", section.title)
		for _, binding := range section.bindings {
			want += fmt.Sprintf("| `%s` | %s |\n", strings.ReplaceAll(binding.Help().Key, " ", "` `"), binding.Help().Desc)
			listed++
		}
	}
	if all := reflect.TypeOf(keys).NumField(); listed != all {
		t.Errorf("the help has %d of %d keys", listed, all)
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
