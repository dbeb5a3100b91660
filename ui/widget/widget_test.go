package widget

import (
	"slices"
	"strings"
	"testing"

	"charm.land/bubbles/v2/key"
	"github.com/charmbracelet/x/ansi"

	"github.com/whynode-tui/whynode/ui/text"
)

func TestAListKeepsItsCursorInSight(t *testing.T) {
	list := List{Height: 3}
	for _, step := range []struct {
		motion             Motion
		count, cursor, top int
	}{
		{Motion{Rows: 2}, 10, 2, 0},
		{Motion{Rows: 1}, 10, 3, 1},
		{Motion{Pages: FarPages}, 10, 9, 7},
		{Motion{Pages: -1}, 10, 6, 6},
		{Motion{}, 5, 4, 2},
		{Motion{}, 0, 0, 0},
	} {
		list.Move(step.motion, step.count)
		if list.Cursor != step.cursor || list.Top != step.top {
			t.Fatalf("%+v gives %+v", step, list)
		}
	}
}

func TestABoxHasExactlyItsSize(t *testing.T) {
	long := text.Plain.Of("世界 and a good deal more than fits")
	for width := range 20 {
		for height := range 5 {
			lines := Box{Title: long, Badge: long, FootLeft: long}.Draw([]text.Line{long, long, long}, width, height)
			if len(lines) != height || slices.ContainsFunc(lines, func(line text.Line) bool { return line.Width() != width }) {
				t.Errorf("%dx%d: %v", width, height, lines)
			}
		}
	}
}

func TestOnlyWholeHintsAreShown(t *testing.T) {
	theme, keys := NewTheme(Palette{}), []key.Binding{Binding("a", "one", "a"), Binding("b", "two", "b")}
	for width, want := range map[int]string{4: "", 5: "a one", 11: "a one", 12: "a one  b two"} {
		if got := ansi.Strip(theme.Hints(keys, width)); got != want {
			t.Errorf("in %d cells: %q, want %q", width, got, want)
		}
	}
}

func TestBlocksGetRoomByRankAndKeepTheirOrder(t *testing.T) {
	block := func(name string, rows, rank int) Block {
		return Block{Name: name, Lines: slices.Repeat([]text.Line{text.Plain.Of(name)}, rows), Rank: rank, Spaced: true}
	}
	for rows, want := range map[int]string{0: "b", 2: "b c", 3: "a a b", 4: "a a b c", 5: "a a  b c"} {
		var got []string
		for _, line := range Compose(rows, []Block{block("a", 2, 1), block("b", 1, 0), block("c", 1, 2)}).Lines {
			got = append(got, line.String())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%d rows hold %q, want %q", rows, got, want)
		}
	}
}
