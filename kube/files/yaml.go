package files

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"

	"k8s.io/apimachinery/pkg/util/sets"
)

// batchBytes is how much of a long list is parsed at once. The parser takes some 50 times that in memory.
const batchBytes = 64 << 10

// kubectl's -o kyaml opens a list's items with the first of these lines, and has the second between them.
const (
	kyamlItems     = "  items: [{"
	kyamlSeparator = "\n  }, {\n"
)

var (
	documentMarker = regexp.MustCompile(`^ *---(\s+|$|#.*)`)
	// startsAsFlow matches an opening bracket, but for those of a template or a prompt.
	startsAsFlow = regexp.MustCompile(`^([&!]\S+ +)?(\{\s*([\w"']+\s*:|["}]|$)|\[\s*([{\]]|$))`)
	// onlyTag matches a line such as !!map, whose value starts on the next.
	onlyTag = regexp.MustCompile(`^[&!]\S+\s*$`)
)

// yamlDocument gathers the lines of a document. No library can tell where one ends in a paste, or give a list's items one by one.
type yamlDocument struct {
	yamlText
	// margin is the indent of the first line that is no comment, and isFlow means that this line opens a bracket.
	hasBegun, isFlow bool
	margin           int
	// fields has those at the top level.
	fields sets.Set[string]
	// itemsAt is where a list's items start in the content. It is 0 before them, and after them.
	itemsAt int
	// hasAnchor means that a later item may refer to an earlier one, so the rest has to be parsed together.
	hasAnchor bool
}

// readYAML reads one document.
func (s *splitter) readYAML() error {
	d := yamlDocument{yamlText: yamlText{firstLine: s.nextLine()}, fields: sets.New[string]()}
	_, err := s.input.Discard(len(documentMarker.Find(s.peekLine())))
	for err == nil {
		line := s.peekLine()
		words := bytes.TrimSpace(line)
		switch {
		case len(words) == 0 || words[0] == '#':
			d.content, err = s.appendLine(d.content)
		case !d.hasBegun && isJSON(s.peek()) || !d.admit(line):
			return d.end(s)
		default:
			err = d.addLine(s, line)
		}
	}
	if !errors.Is(err, io.EOF) {
		return err
	}
	return d.end(s)
}

// admit reports whether a line belongs to the document. It notes the margin, and the fields at it.
func (d *yamlDocument) admit(line []byte) bool {
	indent := indentOf(line)
	if d.hasBegun && indent > d.margin {
		return true
	}
	line = line[indent:]
	switch {
	case documentMarker.Match(line):
		return false
	case d.isFlow: // Its lines can begin with anything, so only one that has no part in its brackets ends it.
		return !isProse(line) || startsAsFlow.Match(line) || bytes.ContainsAny(line[:1], `{}"],`)
	case !d.hasBegun && onlyTag.Match(line):
		return true
	case !d.hasBegun:
		d.margin = indent
		d.isFlow = startsAsFlow.Match(line)
		d.hasBegun = d.isFlow || !isProse(line)
		return d.hasBegun && d.admitField(line)
	default:
		return indent == d.margin && !isProse(line) && !startsAsFlow.Match(line) && d.admitField(line)
	}
}

// admitField refuses a field that the document already has, since that begins the next of two outputs that were appended.
func (d *yamlDocument) admitField(line []byte) bool {
	name, _, isField := bytes.Cut(line, []byte(":"))
	if !isField || line[0] < 'a' {
		return true
	}
	if d.fields.Has(string(name)) {
		return false
	}
	d.fields.Insert(string(name))
	d.itemsAt = 0
	return true
}

func indentOf(line []byte) int { return len(line) - len(bytes.TrimLeft(line, " ")) }

// addLine reads the line that has been peeked at. Before that, it streams the items so far if they fill a batch.
func (d *yamlDocument) addLine(s *splitter, line []byte) (err error) {
	opensItems := indentOf(line) == d.margin && string(bytes.TrimSpace(line)) == "items:"
	if d.isFlow {
		opensItems = string(line) == kyamlItems
	}
	if batch := d.batchBefore(line); batch != nil {
		err = d.stream(s, batch)
	}
	if err == nil {
		d.content, err = s.appendLine(d.content)
	}
	if opensItems {
		d.itemsAt = len(d.content)
	}
	return err
}

// batchBefore gives the items so far as a document of their own. It is nil unless they fill a batch, and the line begins another item.
func (d *yamlDocument) batchBefore(line []byte) []byte {
	items := d.content[d.itemsAt:]
	indent := indentOf(line)
	switch {
	case d.itemsAt == 0 || len(items) < batchBytes || d.hasAnchor:
		return nil
	case d.itemsAt > batchBytes: // What precedes the items is searched for anchors with each batch. In a real list it is a line or two.
		return nil
	case d.isFlow && bytes.HasSuffix(items, []byte(kyamlSeparator)):
		return fmt.Appendf(nil, "items: [{\n%s\n}]", items[:len(items)-len(kyamlSeparator)])
	case !d.isFlow && bytes.HasPrefix(line[indent:], []byte("- ")) && bytes.HasPrefix(items, line[:indent+2]):
		return fmt.Appendf(nil, "items:\n%s", items)
	default:
		return nil
	}
}

// stream hands on a batch, and drops its items from the document.
func (d *yamlDocument) stream(s *splitter, content []byte) error {
	if err := s.budget.check(onePiece, sizeOf(d.content), 1); err != nil {
		return err
	}
	head, items := d.content[:d.itemsAt], d.content[d.itemsAt:]
	d.hasAnchor = parseIfAnchored(head) != nil || parseIfAnchored(content) != nil
	if d.hasAnchor {
		return nil
	}
	batch := yamlText{content: content, firstLine: d.firstLine + countLines(head) - 1}
	d.content = head
	d.firstLine += countLines(items)
	return s.unpacker.stream(content, batch.items)
}

// end hands on the document, with those of its items that have not been streamed.
func (d *yamlDocument) end(s *splitter) error {
	if !d.hasBegun {
		return nil
	}
	if d.itemsAt > 0 && !d.isFlow && !d.fields.Has("kind") { // kubectl prints a list's kind after its items.
		return fmt.Errorf("it has items but no kind, so it is probably cut off, at line %d", s.line)
	}
	if err := s.budget.addValues(d.content); err != nil {
		return err
	}
	if err := s.budget.addText(addedByAliases(d.content)); err != nil {
		return err
	}
	converted, err := d.toJSON()
	if err != nil {
		return err
	}
	if d.isFlow && d.hasLeftovers() {
		return cmp.Or(d.unrendered(nil), fmt.Errorf("from line %d: more follows the first object (documents need a --- line between them)", d.firstLine))
	}
	err = s.endDocument(converted)
	if err == nil || d.fields.Has("items") || d.itemsAt > 0 { // An error in a list names its item.
		return err
	}
	return cmp.Or(d.unrendered(err), fmt.Errorf("from line %d: %w", d.firstLine, err))
}
