package files

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	yamlv3 "go.yaml.in/yaml/v3"
	"sigs.k8s.io/yaml"

	"github.com/whynode-tui/whynode/model"
)

// wholeUpTo is the size up to which a YAML list is parsed in one piece. The parser takes some 50 times that in memory.
const wholeUpTo = 1 << 20

// usualItem is room for most objects in YAML.
const usualItem = 8 << 10

// yamlLines is some lines of YAML, and the number of lines before them.
type yamlLines struct {
	content []byte
	before  int
}

// readYAML reads documents up to the end of the text, or to a line that is none of theirs.
func (s *splitter) readYAML() error {
	d := yamlDocument{yamlLines: yamlLines{before: s.line}}
	for {
		number := s.line
		whole, err := s.readLine()
		if errors.Is(err, io.EOF) {
			return d.end(s, true)
		} else if err != nil {
			return err
		}
		line, isOwn := d.withoutMargin(whole)
		switch rest, separates := cutSeparator(line); {
		case separates:
			err = d.end(s, false)
			d = yamlDocument{yamlLines: yamlLines{before: number}}
			rest, _ = d.withoutMargin(rest)
			d.content = rest
		case bytes.HasPrefix(line, []byte("%YAML ")): // The directive belongs to the next document, and changes nothing.
			err = d.add(s, []byte("\n"), number)
		case !isOwn || s.item != nil && d.repeatsField(line): // kubectl's outputs can be appended, but it applies no such manifests.
			s.putBack(whole)
			return d.end(s, true)
		default:
			err = d.add(s, line, number)
		}
		if err != nil {
			return err
		}
	}
}

// withoutMargin takes off the indent that the document was pasted with. It reports false for a line that is not the document's.
func (d *yamlDocument) withoutMargin(line []byte) (_ []byte, isOwn bool) {
	words := bytes.TrimLeft(line, " ")
	indent := len(line) - len(words)
	isEmpty := len(bytes.TrimSpace(words)) == 0 || words[0] == '#'
	if !d.hasBegun && !isEmpty {
		d.hasBegun = true
		d.margin = indent
		d.isFlow = startsAsJSON.Match(words) || bytes.ContainsAny(words[:1], "{[") && startsAsYAML.Match(words) || string(bytes.TrimSpace(words)) == "["
	}
	line = line[min(indent, d.margin):]
	switch {
	case isEmpty:
		return line, true
	case d.isFlow: // Its lines can begin with anything, so only one that has no part in its braces ends it.
		return line, !endsDocument(line) || bytes.ContainsAny(line[:1], `{}"],`) || startsAsJSON.Match(line)
	default:
		return line, indent >= d.margin && !endsDocument(line)
	}
}

// repeatsField reports whether a line has a top-level field that the document already has, and so begins another.
func (d *yamlDocument) repeatsField(line []byte) bool {
	name, _, isField := bytes.Cut(line, []byte(":"))
	if !isField || d.isFlow || line[0] < 'a' {
		return false
	}
	isRepeat := d.fields[string(name)]
	if d.fields == nil {
		d.fields = map[string]bool{}
	}
	d.fields[string(name)] = true
	return isRepeat
}

// cutSeparator reports whether a line starts or ends a document, and gives what follows the marker.
func cutSeparator(line []byte) (rest []byte, separates bool) {
	if !bytes.HasPrefix(line, []byte("---")) && !bytes.HasPrefix(line, []byte("...")) {
		return nil, false
	}
	rest = line[len("---"):]
	return bytes.TrimLeft(rest, " \t"), len(rest) == 0 || rest[0] <= ' ' || rest[0] == '#'
}

// yamlDocument gathers the lines of a document.
type yamlDocument struct {
	yamlLines
	// margin is the indent of its first line, and isFlow means that this opens a brace or a bracket.
	hasBegun, isFlow bool
	margin           int
	// fields has those at its top level.
	fields map[string]bool
	// dash is how the items of a list begin, once they are read one by one. batch is those that have yet to be handed on.
	dash  []byte
	batch yamlLines
	// itemsAt is where the items start in the content, while more may follow.
	itemsAt, itemsLine int
	// anchored means that a later item may refer to an earlier one, so the rest has to be parsed together.
	anchored bool
}

func (d *yamlDocument) add(s *splitter, line []byte, before int) error {
	isKey := len(line) > 0 && line[0] > ' ' && line[0] != '-' && line[0] != '#'
	if d.dash == nil && !d.anchored && d.itemsAt > 0 && len(d.content) > wholeUpTo && s.item != nil {
		if err := d.readByItemFrom(s, line); err != nil {
			return err
		}
	}
	endsItem := d.dash != nil && !d.anchored && bytes.HasPrefix(line, d.dash)
	if endsItem {
		if err := s.budget.check(pieceValues, countValues(d.batch.content)); err != nil {
			return err
		}
		d.anchored = parseIfAnchored(d.batch.content) != nil
	}
	if d.dash != nil && (isKey || endsItem && !d.anchored) {
		if err := d.flush(s); err != nil {
			return err
		}
		d.batch = yamlLines{make([]byte, 0, usualItem), before}
	}
	if d.dash != nil && !isKey {
		d.batch.content = append(d.batch.content, line...)
		return nil
	}
	d.content = append(d.content, line...)
	if isKey {
		d.dash, d.itemsAt = nil, 0
		if string(bytes.TrimSpace(line)) == "items:" {
			d.itemsAt = len(d.content)
			d.itemsLine = before + 1
		}
	}
	return nil
}

// readByItemFrom moves the items so far into the first batch, if the line starts another.
func (d *yamlDocument) readByItemFrom(s *splitter, line []byte) error {
	head, items := d.content[:d.itemsAt], d.content[d.itemsAt:]
	indent := len(items) - len(bytes.TrimLeft(items, " "))
	if !bytes.HasPrefix(items[indent:], []byte("- ")) || !bytes.HasPrefix(line, items[:indent+2]) {
		return nil
	}
	if err := s.budget.check(pieceValues, countValues(head)); err != nil {
		return err
	}
	d.anchored = parseIfAnchored(head) != nil
	if !d.anchored {
		d.dash = bytes.Clone(items[:indent+2])
		d.batch = yamlLines{bytes.Clone(items), d.itemsLine}
		d.content = append(d.content[:d.itemsAt], "  []\n"...)
	}
	return nil
}

func (d *yamlDocument) flush(s *splitter) error {
	batch := d.batch
	if err := s.budget.parse(batch.content); err != nil {
		return err
	}
	return s.ahead.add(len(batch.content), func() step {
		var items []json.RawMessage
		converted, err := batch.toJSON(s)
		if err == nil {
			err = json.Unmarshal(converted, &items)
		}
		steps := model.Map(items, func(item json.RawMessage) step { return s.item(item) })
		return func() error {
			for i := 0; i < len(steps) && err == nil; i++ {
				err = cmp.Or(s.endObject(), steps[i]())
			}
			return err
		}
	})
}

func (d *yamlDocument) end(s *splitter, last bool) error {
	if len(bytes.TrimSpace(d.content)) == 0 {
		return s.endObject()
	}
	// kubectl prints a list's kind after its items.
	if d.itemsAt > 0 && last && !bytes.HasPrefix(d.content, []byte("kind:")) && !bytes.Contains(d.content, []byte("\nkind:")) {
		return fmt.Errorf("it has items but no kind, so it is probably cut off, at line %d", s.line+1)
	}
	if d.dash != nil {
		if err := d.flush(s); err != nil {
			return err
		}
	}
	if err := s.ahead.finish(); err != nil {
		return err
	}
	if err := s.budget.parse(d.content); err != nil {
		return err
	}
	converted, err := d.toJSON(s)
	if err != nil {
		return err
	}
	if d.hasLeftovers() {
		return cmp.Or(d.unrendered(nil), fmt.Errorf("from line %d: more follows the first object (documents need a --- line between them)", d.firstLine()))
	}
	err = s.endDocument(converted)
	if err != nil && !bytes.Contains(d.content, []byte("\nitems:")) {
		return cmp.Or(d.unrendered(err), fmt.Errorf("from line %d: %w", d.firstLine(), err))
	}
	return err
}

func (p yamlLines) firstLine() int {
	return p.before + len(p.content) - len(bytes.TrimLeft(p.content, "\n")) + 1
}

// startsWithKey matches a document whose first key is not indented. Such a mapping lasts to the end of the document.
var startsWithKey = regexp.MustCompile(`^(\s*(#.*)?\n)*\w`)

// hasLeftovers reports whether anything follows the document's value, as a second object in braces does. YAMLToJSON ignores that.
func (p yamlLines) hasLeftovers() bool {
	if startsWithKey.Match(p.content) {
		return false
	}
	decoder := yamlv3.NewDecoder(bytes.NewReader(p.content))
	if decoder.Decode(&yamlv3.Node{}) != nil {
		return false
	}
	return !errors.Is(decoder.Decode(&yamlv3.Node{}), io.EOF)
}

var yamlLine = regexp.MustCompile(`^line \d+`)

func (p yamlLines) toJSON(s *splitter) ([]byte, error) {
	// As for kubectl, the last of a repeated key counts. But a second kind means that two outputs were appended, and the first would be lost.
	if last := bytes.LastIndex(p.content, []byte("\nkind:")); last > 0 && (bytes.HasPrefix(p.content, []byte("kind:")) || bytes.Contains(p.content[:last], []byte("\nkind:"))) {
		return nil, fmt.Errorf("line %d: there is a second kind (documents need a --- line between them)", p.before+2+bytes.Count(p.content[:last], []byte("\n")))
	}
	if err := s.budget.expand(p.content); err != nil {
		return nil, err
	}
	converted, err := yaml.YAMLToJSON(p.content)
	if err == nil {
		return converted, nil
	}
	first, _, _ := strings.Cut(strings.TrimPrefix(err.Error(), "yaml: unmarshal errors:\n"), "\n")
	problem := yamlLine.ReplaceAllStringFunc(strings.TrimPrefix(strings.TrimSpace(first), "yaml: "), func(place string) string {
		number, _ := strconv.Atoi(strings.TrimPrefix(place, "line "))
		return fmt.Sprint("line ", p.before+number)
	})
	if strings.Contains(problem, "unexpected end of stream") {
		problem += ", so it is probably cut off"
	}
	return nil, cmp.Or(p.unrendered(nil), errors.New(problem))
}

var placeholder = regexp.MustCompile(`\{\{.*?(\}\}|$)|\$\{\w+.*?\}`)

// unrendered finds the placeholder that is behind an error, if there is one. cause is nil if the YAML did not parse.
// If it did, a placeholder may be a value like any other, and counts only if some value has the wrong type.
func (p yamlLines) unrendered(cause error) error {
	number := p.before
	for line := range bytes.Lines(p.content) {
		number++
		at := placeholder.FindIndex(bytes.TrimRight(line, "\r\n"))
		if at == nil || bytes.ContainsAny(line[:at[0]], `"'#`) {
			continue
		}
		found := string(line[at[0]:at[1]])
		if cause == nil && found[0] == '{' || cause != nil && (strings.Contains(cause.Error(), "cannot unmarshal") || strings.Contains(cause.Error(), "quantities must")) {
			return fmt.Errorf("line %d: %s is part of a template that has not been rendered. Pipe it through helm template, or whatever fills it in", number, found)
		}
	}
	return nil
}
