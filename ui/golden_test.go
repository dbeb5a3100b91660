package ui

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/google/go-cmp/cmp"

	"github.com/whynode-tui/whynode/kube/lab"
)

var update = flag.Bool("update", false, "rewrite the golden screens")

// matchesGolden compares the screen without its colours, which shows too that it can be read without them.
func (u *user) matchesGolden(name string) {
	u.t.Helper()
	u.compare(name, "txt", u.screen())
}

func (u *user) compare(name, extension, screen string) {
	u.t.Helper()
	path := filepath.Join("testdata", fmt.Sprintf("%s-%dx%d.%s", name, u.size.X, u.size.Y, extension))
	var got string
	for line := range strings.Lines(screen) {
		got += strings.TrimRight(line, " \n") + "\n"
	}
	if *update {
		lab.Must(u.t, os.WriteFile(path, []byte(got), 0o600))
	}
	want, err := os.ReadFile(path)
	lab.Must(u.t, err)
	if diff := cmp.Diff(string(want), got); diff != "" {
		u.t.Errorf("%s (-want +got; if that is right, run go test ./ui -update):\n%s", path, diff)
	}
}

var goldenSizes = []image.Point{{80, 24}, {120, 36}, {160, 45}, {250, 70}}

// fleet has its nodes in three zones and up to four pools. Its one Pending pod asks for the pool data, and does not tolerate its taint.
func fleet(nodes int) string {
	var cluster strings.Builder
	pools := []string{"general", "data", "general", "spot", "general", "general", "spot", "system"}
	for i := range nodes {
		name, pool, taints := fmt.Sprintf("ip-10-20-%d-%d.eu-west-1.compute.internal", i/200, 10+i%200), pools[i%len(pools)], ""
		if pool != "general" {
			taints = fmt.Sprintf("taints: [{key: %s, value: 'true', effect: NoSchedule}]", pool)
		}
		cluster.WriteString(lab.Node(name, fmt.Sprintf("pool: %s, %s: eu-west-1%c, kubernetes.io/arch: amd64", pool, lab.Zone, 'a'+i%3), taints))
		for j := range max(0, min(3, 60-i)) {
			app := []string{"web", "api", "queue", "cart"}[(i+j)%4]
			requests := lab.Requesting(fmt.Sprintf("cpu: %dm, memory: %dMi", 200+(i*7+j*3)%10*100, 500+(i*3+j)%7*300))
			cluster.WriteString(lab.PodOf("Deployment", app, fmt.Sprintf("%s-h-%05x", app, 0x7b2c1+i*4099+j), name, "tolerations: [{operator: Exists}], "+requests))
		}
	}
	return cluster.String() + lab.Pod("redis", "nodeSelector: {pool: data}, "+lab.Requesting("cpu: 500m"))
}

func TestGoldenScreensOfEverySize(t *testing.T) {
	for _, nodes := range []int{3, 25, 5000} {
		u := newUser(t, lab.Load(t, fleet(nodes)), 80, 24, Options{})
		for _, size := range goldenSizes {
			u.resize(size.X, size.Y).sees(" ACT ", "It needs pool=data", "Fix 1 ").matchesGolden(fmt.Sprint("pending-", nodes))
		}
		u.engine.Delete(u.Selection.Pod)
		u.refresh().press("esc")
		for _, size := range goldenSizes {
			u.resize(size.X, size.Y).sees("No pod is Pending", "Workloads", "general").matchesGolden(fmt.Sprint("calm-", nodes))
		}
	}
}

// The .ans files have the escape sequences that a terminal gets. To see one, cat it.
func TestGoldenScreensOfEveryPalette(t *testing.T) {
	e := lab.Load(t, fleet(25))
	for name, c := range map[string]struct {
		profile    colorprofile.Profile
		background color.Color
		ascii      bool
	}{
		"dark": {colorprofile.TrueColor, color.Black, false}, "light": {colorprofile.TrueColor, color.White, false},
		"16-colours": {colorprofile.ANSI, color.Black, false}, "no-colour": {colorprofile.ASCII, color.Black, false}, "ascii": {colorprofile.ASCII, color.Black, true},
	} {
		u := newUser(t, e, 80, 24, Options{ASCII: c.ascii}).send(tea.ColorProfileMsg{Profile: c.profile}).send(tea.BackgroundColorMsg{Color: c.background})
		for _, size := range goldenSizes {
			var sent strings.Builder
			_, err := (&colorprofile.Writer{Forward: &sent, Profile: c.profile}).WriteString(u.resize(size.X, size.Y).View().Content)
			lab.Must(t, err)
			u.compare(name, "ans", sent.String())
		}
	}
}

func TestGoldenScreensOfEveryPage(t *testing.T) {
	e := sampleEngine(t)
	for name, keys := range map[string]string{
		"spread": "", "fits": "end", "no-pod": "esc tab", "report": "down enter", "node": "end tab right enter",
		"matrix": "end m", "grouped-compact": "g enter d", "find": "/web", "help": "?", "step": "down f f",
	} {
		newUser(t, e, 80, 24, Options{}).press(keys).matchesGolden(name)
	}
	for name, keys := range map[string]string{"spread": "", "fits": "end", "workload": "end down", "fix-tried": "down T"} {
		newUser(t, e, 160, 45, Options{}).press(keys).matchesGolden(name)
	}
	newUser(t, e, 250, 70, Options{}).press("end g enter").matchesGolden("grouped")
}
