package files

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tidwall/pretty"
)

// splitter cuts a text into documents, and gives each as JSON.
type splitter struct {
	*text
	document func([]byte) error
	// item, if set, may be given the items of a list one by one, so that no long list is held whole. Its document then has none.
	// It runs for several items at once.
	item  func([]byte) step
	ahead pipeline
	// number counts the documents.
	number int
	// hasProse means that some text has been passed over. sawServerError, which may be nil, is told of an error that kubectl printed.
	hasProse       bool
	sawServerError func()
}

// split reads a stream of YAML or JSON documents.
func split(from source, document func([]byte) error, item func([]byte) step) error {
	s := &splitter{document: document, item: item, number: 1, sawServerError: from.sawServerError}
	var err error
	s.text, err = openText(from)
	if err == nil {
		err = s.run()
		err = cmp.Or(s.ahead.finish(), err)
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, io.ErrUnexpectedEOF) && s.text != nil:
		err = fmt.Errorf("it is cut off, at line %d", s.line+1)
	case errors.Is(err, io.ErrUnexpectedEOF):
		err = errors.New("it is cut off")
	case strings.Contains(err.Error(), "exceeded max depth"):
		err = overLimit("it is nested over %s levels deep", "10,000")
	}
	if s.number > 1 {
		return fmt.Errorf("document %d: %w", s.number, err)
	}
	return err
}

func (s *splitter) run() (err error) {
	for start := s.peek(); len(start) > 0 && err == nil; start = s.peek() {
		line := firstLineOf(start)
		switch {
		case len(bytes.TrimSpace(line)) == 0 && len(line) < len(start):
			_, err = s.readLine()
		case startsAsJSON.Match(start):
			err = s.readJSON()
		case startsAsYAML.Match(line):
			err = s.readYAML()
		default:
			err = s.passOver()
		}
	}
	switch {
	case err != nil:
		return err
	case !errors.Is(s.err, io.EOF):
		return s.err
	case s.hasProse && s.number == 1:
		return errors.New("this is text, not YAML or JSON")
	default:
		return nil
	}
}

func (s *splitter) endDocument(document []byte) error {
	err := cmp.Or(s.endObject(), s.document(document))
	if err == nil {
		s.number++
	}
	return err
}

// readJSON reads one value.
func (s *splitter) readJSON() (err error) {
	start := s.peek()
	s.budget.hasSnapshot = s.budget.hasSnapshot || snapshotStart.Match(start)
	isObject := bytes.TrimSpace(start)[0] == '{'
	decoder := json.NewDecoder(s.text)
	var document json.RawMessage
	if isObject && s.item != nil {
		document, err = s.readJSONObject(decoder)
	} else {
		err = decoder.Decode(&document)
	}
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	if err != nil {
		return s.placeJSON(err, decoder)
	}
	ahead, _ := s.unread(decoder)
	s.putBack(ahead)
	if err := s.budget.parse(document); err != nil {
		return err
	}
	return s.endDocument(document)
}

// readJSONObject returns all but the items, which it hands on as they come.
func (s *splitter) readJSONObject(decoder *json.Decoder) ([]byte, error) {
	fields := map[string]json.RawMessage{}
	_, err := decoder.Token()
	for err == nil && decoder.More() {
		var key json.Token
		key, err = decoder.Token()
		if err != nil {
			break
		}
		var value json.RawMessage
		if name, _ := key.(string); name == "items" {
			fields[name], err = s.readJSONItems(decoder)
		} else {
			err = decoder.Decode(&value)
			fields[name] = value
		}
	}
	if err == nil {
		_, err = decoder.Token()
	}
	if err != nil {
		return nil, err
	}
	var document bytes.Buffer
	encoder := json.NewEncoder(&document)
	encoder.SetEscapeHTML(false) // Escapes could make it six times as long.
	err = encoder.Encode(fields)
	return document.Bytes(), err
}

// readJSONItems returns what stands for the items in the document.
func (s *splitter) readJSONItems(decoder *json.Decoder) (json.RawMessage, error) {
	opening, err := decoder.Token()
	if _, nests := opening.(json.Delim); err != nil || !nests {
		written, _ := json.Marshal(opening)
		return written, err
	}
	for err == nil && decoder.More() {
		if opening == json.Delim('{') { // No list, but some other kind's field of that name.
			_, err = decoder.Token()
		}
		var item json.RawMessage
		err = cmp.Or(err, decoder.Decode(&item), s.budget.parse(item), s.endObject())
		if err == nil && opening == json.Delim('[') {
			err = s.ahead.add(len(item), func() step { return s.item(pretty.UglyInPlace(item)) }) // Most of kubectl's JSON is indentation.
		}
	}
	err = cmp.Or(s.ahead.finish(), err)
	if err == nil {
		_, err = decoder.Token()
	}
	return json.RawMessage(map[json.Token]string{json.Delim('['): "[]", json.Delim('{'): "{}"}[opening]), err
}

// unread gives what a decoder has fetched but not used, and how many lines come before that.
func (s *splitter) unread(decoder *json.Decoder) (ahead []byte, linesBefore int) {
	ahead, _ = io.ReadAll(decoder.Buffered())
	return ahead, s.line - bytes.Count(ahead, []byte("\n"))
}

// placeJSON gives a syntax error its line.
func (s *splitter) placeJSON(err error, decoder *json.Decoder) error {
	if _, is := errors.AsType[*json.SyntaxError](err); !is {
		return err
	}
	ahead, line := s.unread(decoder)
	var value json.RawMessage
	if again, is := errors.AsType[*json.SyntaxError](json.NewDecoder(bytes.NewReader(ahead)).Decode(&value)); is {
		line += bytes.Count(ahead[:min(len(ahead), int(again.Offset))], []byte("\n"))
	}
	return fmt.Errorf("line %d: %w", line+1, err)
}

// ReadDocument reads a text that holds one YAML or JSON document, and gives it as JSON.
func ReadDocument(input io.Reader) (only []byte, err error) {
	err = split(source{input: input, budget: &budget{}}, func(document []byte) error {
		if string(document) == "null" {
			return nil
		}
		if only != nil {
			return errors.New("there should be only one")
		}
		only = document
		return nil
	}, nil)
	return only, err
}
