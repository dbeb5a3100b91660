package ui

import (
	"context"
	"errors"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/ui/text"
)

// prompt takes change phrases, and shows what came of them.
type prompt struct {
	input      textinput.Model
	completion change.Completion
	// offered is the completion that tab last put in, or -1.
	offered int
	// history is the phrases that worked, and recalled how far back in it the input is from.
	history  []string
	recalled int
	notice   notice
}

// notice stays above the footer until the next key, or until its time if it has one.
type notice struct {
	words text.Line
	until time.Time
}

func (e *explorer) tell(tone text.Tone, words string) {
	e.prompt.notice = notice{tone.Of(words), e.now.Add(highlight)}
}

func (e *explorer) complain(err error) {
	e.prompt.notice = notice{words: text.Bad.F("✗ %s", strings.Join(strings.Fields(err.Error()), " "))}
}

func (e *explorer) beginPhrase() {
	if e.prompt.input.Prompt = "what if: "; e.demo != nil && !e.imagining() {
		e.prompt.input.Prompt = ":"
	}
	e.prompt.input.Focus()
	e.prompt.recalled = 0
	e.setPhrase("")
}

func (e *explorer) setPhrase(phrase string) {
	e.prompt.input.SetValue(phrase)
	e.prompt.input.CursorEnd()
	e.complete()
}

func (e *explorer) complete() {
	phrase, onlyAsks := strings.CutPrefix(e.prompt.input.Value(), whatIfPrefix)
	if e.prompt.completion, e.prompt.offered = change.Complete(phrase, e.cluster), -1; onlyAsks {
		e.prompt.completion.Stem = whatIfPrefix + e.prompt.completion.Stem
	}
}

func (e *explorer) handlePhraseKey(press tea.KeyPressMsg) {
	p := &e.prompt
	switch move, _ := motionOf(press); {
	case key.Matches(press, keys.back):
		p.input.Blur()
	case key.Matches(press, keys.open):
		e.sayPhrase()
	case key.Matches(press, keys.complete):
		e.offerNext()
	case press.Text == "" && move.rows != 0:
		if p.recalled = clamp(p.recalled-move.rows, 0, len(p.history)); p.recalled > 0 {
			e.setPhrase(p.history[len(p.history)-p.recalled])
		} else {
			e.setPhrase("")
		}
	default:
		e.handleTyping(press)
	}
}

// offerNext finishes the word if there is one way to, and otherwise goes through the ways.
func (e *explorer) offerNext() {
	p := &e.prompt
	switch words := p.completion.Words; {
	case len(words) == 0:
	case len(words) == 1 && strings.Trim(words[0], ":=") != words[0]:
		e.setPhrase(p.completion.Stem + words[0])
	case len(words) == 1:
		e.setPhrase(p.completion.Stem + words[0] + " ")
	default:
		p.offered = (p.offered + 1) % len(words)
		p.input.SetValue(p.completion.Stem + words[p.offered])
		p.input.CursorEnd()
	}
}

// whatIfPrefix has the demo imagine a change in place of making it.
const whatIfPrefix = "whatif "

func (e *explorer) sayPhrase() {
	p, player := &e.prompt, e.show.Player
	phrase, onlyAsks := strings.CutPrefix(strings.TrimLeft(p.input.Value(), " "), whatIfPrefix)
	if p.input.Blur(); strings.TrimSpace(phrase) == "" {
		return
	}
	if !e.latest.Access.Settled() {
		e.concludePhrase(phrase, errors.New("the cluster is still loading"))
		return
	}
	if e.setPaused(false); onlyAsks || player == nil || e.imagining() {
		e.imagine(phrase)
		return
	}
	e.async(func(context.Context, Backend) func() {
		outcome, err := player.Say(phrase)
		return func() {
			if e.concludePhrase(phrase, err); err == nil {
				e.tell(text.Good, "✓ "+outcome)
			}
		}
	})
}

// concludePhrase opens the prompt again on a phrase that has failed, to be put right.
func (e *explorer) concludePhrase(phrase string, err error) {
	if err == nil {
		e.prompt.history = append(e.prompt.history, strings.TrimSpace(phrase))
	} else if e.complain(err); e.typing() == nil {
		e.prompt.input.Focus()
	}
}

func (e *explorer) writeNotices() (lines []text.Line) {
	p, width := &e.prompt, e.size.X-1
	add := func(line text.Line) { lines = append(lines, text.Hang(text.Space(1), line, width)...) }
	switch {
	case p.notice.words != nil && (p.notice.until.IsZero() || e.now.Before(p.notice.until)):
		add(p.notice.words)
	case p.input.Focused():
		lines = []text.Line{text.Join(text.Space(1), p.offers(width-1))}
	default:
	}
	for _, progress := range e.show.progress {
		add(text.Warn.Of(progress))
	}
	return lines[:min(len(lines), e.size.Y/4)]
}

// offers lists the completions from the one that tab is on. Without any, it gives the verb's example.
func (p *prompt) offers(width int) text.Line {
	words, form := p.completion.Words, p.completion.Form
	if len(words) == 0 && form != nil {
		return dotted(text.Plain.Of(form.Example), text.Muted.Of(form.Meaning))
	}
	first := max(0, p.offered-1)
	offers := model.Map(words[first:min(len(words), first+width/2)], text.Muted.Of)
	if p.offered >= 0 {
		offers[p.offered-first] = text.Cursor.Of(words[p.offered])
	}
	return text.JoinWith(text.Space(2), offers...)
}
