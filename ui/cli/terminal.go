package cli

import (
	"errors"
	"io"
	"os"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/term"

	"github.com/whynode-tui/whynode/kube/auth"
)

func isTerminal(stream io.Writer) bool { return widthOf(stream) >= 0 }

// widthOf is -1 for a stream that is no terminal.
func widthOf(stream io.Writer) int {
	if out, is := stream.(*output); is {
		stream = out.Writer
	}
	if file, is := stream.(*os.File); is {
		if width, _, err := term.GetSize(int(file.Fd())); err == nil {
			return width
		}
	}
	return -1
}

func (s Streams) hasKeyboard() bool {
	file, is := s.In.(*os.File)
	return is && term.IsTerminal(int(file.Fd()))
}

// terminal is where a credential plugin may prompt before the explorer has the screen.
func (s Streams) terminal() auth.Terminal {
	if s.hasKeyboard() {
		return auth.Terminal{In: s.In, Err: s.Err}
	}
	if isTerminal(s.Err) {
		return auth.Terminal{Err: s.Err}
	}
	return auth.Terminal{}
}

// needTerminal checks that the explorer would have a screen and a keyboard.
func needTerminal(streams Streams) error {
	missing := errors.New("the explorer needs a terminal. For text or JSON, use: whynode explain")
	if !isTerminal(streams.Out) || os.Getenv("TERM") == "dumb" {
		return missing
	}
	if streams.hasKeyboard() {
		return nil
	}
	// With the cluster on stdin, keys come from the controlling terminal.
	in, out, err := tea.OpenTTY()
	if err != nil {
		return missing
	}
	_, _ = in.Close(), out.Close()
	return nil
}
