package e2e

import (
	"flag"
	"fmt"
	"html"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"github.com/whynode-tui/whynode/kube/lab"
)

var pictures = flag.String("pictures", "", "write the README's pictures into this folder")

// The size of a cell in a picture.
const cellWidth, cellHeight = 9, 18

func TestTakePictures(t *testing.T) {
	if *pictures == "" {
		t.Skip("only with -pictures")
	}
	lab.Must(t, os.MkdirAll(*pictures, 0o750))
	var frames []string
	hold := func(screen *terminal, seconds int) {
		for range seconds {
			time.Sleep(time.Second)
			frames = append(frames, screen.frame())
		}
	}
	screen := open(t, whynode(t, "demo")).sees("Fix 1", "node affinity").press("/report\r").sees("Fix 1  Tolerate").press("\x1b")
	hold(screen, 2)
	screen.save(filepath.Join(*pictures, "pending.svg"), frames[len(frames)-1]).press("q").exits(0)

	frames = nil
	screen = open(t, whynode(t, "demo", "incident")).sees("step 0 of", "6/6")
	hold(screen, 2)
	hold(screen.press("n").sees("worker-3 is down"), 10)
	hold(screen.press("n").sees("proven"), 6)
	hold(screen.press(",,[").sees("as it was at"), 4)
	hold(screen.press(")").sees("proven").press("n").sees("comes back"), 4)
	hold(screen.press("n").sees("batch-1 is tainted"), 13)
	screen.save(filepath.Join(*pictures, "tour.svg"), frames...).press("q").exits(0)
}

func hexOf(c color.Color) string {
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}

// paper is the colours of a terminal that has none of its own set.
func (s *terminal) paper() (ink, ground string) {
	if r, _, _, _ := s.emulator.BackgroundColor().RGBA(); r > 0x8000 {
		return "#1f2328", "#ffffff"
	}
	return "#e6edf3", "#0d1117"
}

// frame draws the screen in SVG. Each stretch of one style is pinned to its cells, whatever font the viewer has.
func (s *terminal) frame() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var svg strings.Builder
	for y := range s.emulator.Height() {
		for x := 0; x < s.emulator.Width(); {
			first, start, content := s.emulator.CellAt(x, y), x, ""
			for ; x < s.emulator.Width() && s.emulator.CellAt(x, y).Style.Equal(&first.Style); x++ {
				content += s.emulator.CellAt(x, y).Content
			}
			ink, ground := s.paper()
			if first.Style.Fg != nil {
				ink = hexOf(first.Style.Fg)
			}
			if first.Style.Attrs&uv.AttrReverse != 0 {
				fmt.Fprintf(&svg, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`, start*cellWidth, y*cellHeight, (x-start)*cellWidth, cellHeight, ink)
				ink = ground
			}
			weight := map[bool]string{true: ` font-weight="bold"`}[first.Style.Attrs&uv.AttrBold != 0]
			if words := strings.TrimSpace(content); words != "" {
				start += len(content) - len(strings.TrimLeft(content, " "))
				fmt.Fprintf(&svg, `<text x="%d" y="%d" textLength="%d" fill="%s"%s>%s</text>`,
					start*cellWidth, y*cellHeight+14, ansi.StringWidth(words)*cellWidth, ink, weight, html.EscapeString(words))
			}
		}
		svg.WriteByte('\n')
	}
	return svg.String()
}

// save writes a picture that shows each frame for a second, over and over.
func (s *terminal) save(path string, frames ...string) *terminal {
	const margin = 10
	_, ground := s.paper()
	width, height := s.emulator.Width()*cellWidth+2*margin, s.emulator.Height()*cellHeight+2*margin
	svg := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="-%d -%d %d %d" xml:space="preserve" font-size="15" `+
		`font-family="DejaVu Sans Mono, Menlo, Consolas, monospace"><rect x="-%d" y="-%d" width="100%%" height="100%%" rx="8" fill="%s"/>`,
		width, height, margin, margin, width, height, margin, margin, ground)
	for start := 0; start < len(frames); {
		frame, end := frames[start], start+1
		for end < len(frames) && frames[end] == frame {
			end++
		}
		if count := float64(len(frames)); count > 1 {
			frame = fmt.Sprintf(`<g visibility="%s"><animate attributeName="visibility" values="hidden;visible;hidden" keyTimes="0;%.3f;%.3f" calcMode="discrete" dur="%.0fs" repeatCount="indefinite"/>%s</g>`,
				map[bool]string{true: "visible", false: "hidden"}[start == 0], float64(start)/count, float64(end)/count, count, frame)
		}
		svg, start = svg+frame, end
	}
	lab.Must(s.t, os.WriteFile(path, []byte(svg+"</svg>\n"), 0o600))
	return s
}
