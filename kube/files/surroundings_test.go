package files

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const (
	nodeYAML = "apiVersion: v1\nkind: Node\nmetadata:\n  name: n1\n"
	podYAML  = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: p\n"
)

func indented(content string) string {
	return "    " + strings.ReplaceAll(strings.TrimSuffix(content, "\n"), "\n", "\n    ") + "\n"
}

func TestWhatSurroundsTheObjectsIsPassedOver(t *testing.T) {
	for _, prompt := range []string{
		"$ ", "% ", "> ", "# ", "❯ ", "➜  infra git:(main) ✗ ", "λ ", "me@laptop:~$ ", "[root@host ~]# ", "(venv) me@laptop infra % ", "bash-5.2$ ", "sh-4.4# ", "/ # ", "~/infra (main) $ ",
		`PS C:\Users\me> `, `C:\Users\me>`, "me@laptop ~/infra (main)> ", "(⎈|prod:shop) ~ ", "[12:03:44] me: ", "me [ ~ ]$ ", "controlplane $ ", "╭─me@laptop ~\n╰─$ ",
		"Here is what I get:\n\n", "Warning: v1 ComponentStatus is deprecated\n", "```\n", "E0102 12:03:44.1 1 memcache.go:287] couldn't get resource list\n",
	} {
		for _, outputs := range [][2]string{{nodeYAML, podYAML}, {nodeJSON + "\n", podJSON + "\n"}, {indented(nodeYAML), podJSON + "\n"}} {
			content := prompt + "kubectl get nodes\n" + outputs[0] + prompt + "kubectl get pods\n" + outputs[1] + prompt
			if saved, err := readString(content); err != nil || !slices.Equal(saved.names(), []string{"n1", "default/p"}) {
				t.Errorf("%v for\n%s", err, content)
			}
		}
	}
}

func TestOutputsWithNothingBetweenThemAreAllRead(t *testing.T) {
	for _, content := range []string{nodeYAML + podYAML, indented(nodeYAML) + indented(podYAML), indented(nodeYAML) + podYAML, nodeYAML + podJSON} {
		if saved, err := readString(content); err != nil || !slices.Equal(saved.names(), []string{"n1", "default/p"}) {
			t.Errorf("%v for\n%s", err, content)
		}
	}
}

func TestNothingIsPassedOverThatWouldTakeAnObjectWithIt(t *testing.T) {
	unmarked, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(listYAML)
	for content, want := range map[string]string{
		listYAML + "---\n" + podYAML + "Connection reset\nspec:\n  nodeName: n1\n": "no kind",
		listYAML + "$ " + podJSON: "other text stands before an object",
		unmarked:                  "byte order mark",
	} {
		if _, err := readString(content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %q for\n%s", err, want, content)
		}
	}
	saved, err := readString(listYAML + "Error from server (Forbidden): poddisruptionbudgets.policy is forbidden\n")
	if err != nil || !strings.Contains(saved.Origin().Caveat, "an error from the server") {
		t.Errorf("%v, or the server's error is not told of", err)
	}
}

func TestAnIndentedOutputIsNotLostInTheOneBeforeIt(t *testing.T) {
	const (
		node = "apiVersion: v1\nkind: Node\nmetadata:\n  name: n1\nstatus:\n  phase: Running\n"
		pod  = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: p\n"
	)
	listOf := func(item string) string {
		return "apiVersion: v1\nitems:\n- " + strings.ReplaceAll(strings.TrimSpace(item), "\n", "\n  ") + "\nkind: List\nmetadata:\n  resourceVersion: ''\n"
	}
	for _, first := range []string{node, listOf(node)} {
		for _, second := range []string{pod, listOf(pod)} {
			text := first + "  " + strings.ReplaceAll(second, "\n", "\n  ")
			if _, err := ReadFiles([]string{"-"}, strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), "an indented output follows") {
				t.Errorf("%v for:\n%s", err, text)
			}
		}
	}
}
