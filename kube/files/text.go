package files

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// peekBytes is how much of a text shows what it holds.
const peekBytes = 4096

// text is a file as plain UTF-8. It counts its lines, and charges its bytes to the budget.
type text struct {
	input  *bufio.Reader
	budget *budget
	// line is the number of the line that was read last, and midLine means that more of it follows.
	line    int
	midLine bool
}

// openText undoes gzip, and follows a byte order mark, as Windows tools write one.
func openText(from source) (*text, error) {
	input := from.input
	if !from.embedded {
		input = diskReader{input, from.budget}
	}
	unpacked, err := gunzip(input)
	if err != nil {
		return nil, err
	}
	decoded := transform.NewReader(unpacked, unicode.BOMOverride(transform.Nop))
	return &text{input: bufio.NewReaderSize(decoded, 16*peekBytes), budget: from.budget}, nil
}

// gunzip leaves input that is not gzipped as it is.
func gunzip(input io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(input)
	if magic, _ := buffered.Peek(2); !bytes.Equal(magic, []byte{0x1f, 0x8b}) {
		return buffered, nil
	}
	return gzip.NewReader(buffered)
}

// peek gives the start of what is left to read. It is empty at the end of the text, and where reading fails.
func (t *text) peek() []byte {
	start, _ := t.input.Peek(peekBytes) // The error comes again when the text is read.
	return start
}

// peekLine gives the start of the next line.
func (t *text) peekLine() []byte {
	line, _, _ := bytes.Cut(t.peek(), []byte("\n"))
	return line
}

// nextLine is the number of the line that the next byte is on.
func (t *text) nextLine() int {
	if t.midLine {
		return t.line
	}
	return t.line + 1
}

// take reads up to limit bytes, and stops after the first of the delimiters. The bytes last until the next call.
func (t *text) take(limit int, delimiters string) ([]byte, error) {
	part, err := t.input.Peek(min(limit, peekBytes))
	if len(part) == 0 {
		return nil, err
	}
	if at := bytes.IndexAny(part, delimiters); at >= 0 {
		part = part[:at+1]
	}
	if err := t.budget.addText(int64(len(part))); err != nil {
		return nil, err
	}
	t.line = t.nextLine()
	t.midLine = part[len(part)-1] != '\n'
	_, err = t.input.Discard(len(part))
	return part, err
}

// Read stops after each closing bracket and each line. So a json.Decoder takes nothing that follows its value, and fails on the line at fault.
func (t *text) Read(buffer []byte) (int, error) {
	part, err := t.take(len(buffer), "}]\n")
	return copy(buffer, part), err
}

// appendLine reads the rest of a line, with its break. A last line that has none comes with io.EOF.
func (t *text) appendLine(content []byte) ([]byte, error) {
	for {
		part, err := t.take(peekBytes, "\n")
		content = append(content, part...)
		if err != nil || !t.midLine {
			return content, err
		}
	}
}
