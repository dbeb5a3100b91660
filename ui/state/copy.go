package state

import (
	"github.com/whynode-tui/whynode/ui/clipboard"
	"github.com/whynode-tui/whynode/ui/text"
)

// Copy sends text to the user's clipboard, and says how far it is known to have got. what names the text.
func (s *Session) Copy(what, content string) {
	s.Run(s.Terminal.Send(content))
	sent := "Sent " + what + " to the terminal's clipboard. whynode cannot tell whether the terminal took it."
	if s.Terminal.LocalTmux || s.Terminal.RemoteTmux {
		sent += " tmux needs set-clipboard on."
	}
	if !s.Terminal.LocalTmux {
		s.Tell(text.Good, sent)
		return
	}
	s.Async(func() func() {
		if clipboard.LoadTmuxBuffer(s.Context, content) == nil {
			sent = "Copied " + what + " to tmux's buffer. whynode cannot tell whether tmux could pass it on to the clipboard."
		}
		return func() { s.Tell(text.Good, sent) }
	})
}
