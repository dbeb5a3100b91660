package ui

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/whynode-tui/whynode/kube/lab"
)

// BenchmarkKeys times a key's Update and View on clusters of three sizes, in turn. The answers that it asks for come afterwards, untimed.
func BenchmarkKeys(b *testing.B) {
	var users []*user
	sizes := []int{50, 500, 5000}
	for _, nodes := range sizes {
		users = append(users, newUser(b, lab.LoadLarge(b, nodes), 160, 48, Options{}))
	}
	for _, walk := range []struct{ name, first, keys string }{
		{"next-pod", "", "down up"}, {"next-node", "tab", "right down up left"}, {"open-node", "", "enter esc"}, {"matrix", "", "m m"}, {"sort", "", "s s s s s"}, {"find", "", "/ 1 0 esc"},
		{"deselect", "", "esc down"}, {"step", "", "f f f esc"}, {"sort-without-pod", "esc", "s s s s"},
	} {
		for _, u := range users {
			u.press(walk.first)
		}
		b.Run(walk.name, func(b *testing.B) {
			spent := make([]time.Duration, len(users))
			for range b.N {
				for name := range strings.FieldsSeq(walk.keys) {
					for i, u := range users {
						start := time.Now()
						_, command := u.Update(keyNamed(name))
						u.View()
						spent[i] += time.Since(start)
						if command != nil {
							u.send(command())
						}
					}
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(spent[0].Seconds()*1000/float64(b.N*len(strings.Fields(walk.keys))), "ms-at-50")
			for i, nodes := range sizes[1:] {
				b.ReportMetric(float64(spent[i+1])/float64(spent[0]), fmt.Sprint(nodes, "/50"))
			}
		})
	}
}

func keyNamed(name string) tea.KeyPressMsg {
	if code, named := namedKeys[name]; named {
		return tea.KeyPressMsg{Code: code}
	}
	return tea.KeyPressMsg{Code: rune(name[0]), Text: name}
}
