package files

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/whynode-tui/whynode/model/prose"
)

// text is a file as plain UTF-8, less any container logs. It keeps the limits, and counts lines.
type text struct {
	lines  *bufio.Reader
	budget *budget
	// rest is what is left of the line at hand.
	rest []byte
	err  error
	// line counts the line breaks that have been handed on.
	line              int
	size, sinceObject int64
	documents         int
	midLine, inLogs   bool
}

// openText undoes gzip, and follows a byte order mark, as Windows tools write one.
func openText(from source) (*text, error) {
	input := from.input
	if file, is := input.(*os.File); is {
		if info, err := file.Stat(); err == nil && info.Size() > maxBytes {
			return nil, overLimit("it is larger than %d GiB", maxBytes>>30)
		}
	}
	if !from.embedded {
		input = diskReader{input, from.budget}
	}
	buffered, err := gunzip(input)
	if err != nil {
		return nil, err
	}
	return &text{lines: bufio.NewReaderSize(transform.NewReader(buffered, unicode.BOMOverride(transform.Nop)), 64<<10), budget: from.budget}, nil
}

// gunzip leaves input that is not gzipped as it is.
func gunzip(input io.Reader) (*bufio.Reader, error) {
	buffered := bufio.NewReader(input)
	if magic, _ := buffered.Peek(2); !bytes.Equal(magic, []byte{0x1f, 0x8b}) {
		return buffered, nil
	}
	unpacked, err := gzip.NewReader(buffered)
	if err != nil {
		return nil, err
	}
	return bufio.NewReader(unpacked), nil
}

// readLine gives the next line with its break. It is empty only with an error, which is io.EOF at the end.
func (t *text) readLine() (line []byte, err error) {
	for !bytes.HasSuffix(line, []byte("\n")) && (len(t.rest) > 0 || t.err == nil) {
		if len(t.rest) == 0 {
			t.advance()
		}
		part := firstLineOf(t.rest)
		line = append(line, part...)
		t.rest = t.rest[len(part):]
	}
	if len(line) == 0 || t.err != nil && !errors.Is(t.err, io.EOF) {
		return nil, t.err
	}
	t.line += bytes.Count(line, []byte("\n"))
	return line, nil
}

func firstLineOf(content []byte) []byte {
	if end := bytes.IndexByte(content, '\n'); end >= 0 {
		return content[:end+1]
	}
	return content
}

// putBack takes back what was read last.
func (t *text) putBack(content []byte) {
	t.line -= bytes.Count(content, []byte("\n"))
	t.rest = slices.Concat(content, t.rest)
}

// peek gives the start of what is left, and leaves it to be read. It is empty at the end, and after an error.
func (t *text) peek() []byte {
	const length = 512
	for len(t.rest) == 0 && t.err == nil {
		t.advance()
	}
	if len(t.rest) >= length {
		return t.rest[:length]
	}
	t.rest = bytes.Clone(t.rest) // Peek may move what is in the buffer.
	next, _ := t.lines.Peek(length - len(t.rest))
	return slices.Concat(t.rest, next)
}

func (t *text) Read(buffer []byte) (n int, err error) {
	for n < len(buffer) && (len(t.rest) > 0 || t.err == nil) {
		if len(t.rest) == 0 {
			t.advance()
		}
		copied := copy(buffer[n:], t.rest)
		n, t.rest = n+copied, t.rest[copied:]
	}
	t.line += bytes.Count(buffer[:n], []byte("\n"))
	if n > 0 {
		return n, nil
	}
	return 0, t.err
}

func (t *text) advance() {
	t.rest, t.err = t.lines.ReadSlice('\n')
	// `kubectl cluster-info dump` prints logs between its lists.
	t.inLogs = t.inLogs || !t.midLine && bytes.HasPrefix(t.rest, []byte("==== START logs for "))
	t.midLine = errors.Is(t.err, bufio.ErrBufferFull)
	if t.midLine {
		t.err = nil
	}
	t.size += int64(len(t.rest))
	t.budget.bytes += int64(len(t.rest))
	if t.inLogs {
		t.inLogs = !bytes.Contains(t.rest, []byte("==== END logs for "))
		t.rest = t.rest[len(bytes.TrimSuffix(t.rest, []byte("\n"))):]
	}
	t.sinceObject += int64(len(t.rest))
	switch {
	case t.size > maxBytes:
		t.err = overLimit("it unpacks to over %d GiB", maxBytes>>30)
	case t.sinceObject > maxPieceBytes:
		t.err = overLimit("it has an object or a list of over %d MiB", maxPieceBytes>>20)
	default:
		t.err = cmp.Or(t.budget.check(totalBytes, t.budget.bytes), t.budget.check(pieceBytes, t.sinceObject), t.err)
	}
}

// endObject is called after each document, and each item of a list.
func (t *text) endObject() error {
	t.sinceObject, t.documents = 0, t.documents+1
	if t.documents > maxDocuments {
		return overLimit("it holds over %s objects", prose.Number(maxDocuments))
	}
	return nil
}
