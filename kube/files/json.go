package files

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/tidwall/pretty"
)

// isJSON tells JSON from YAML in flow style by the start of a text. After a marker or a comment, it may be either.
func isJSON(start []byte) bool {
	if !startsAsJSON.Match(start) {
		return false
	}
	err := json.NewDecoder(bytes.NewReader(start)).Decode(&json.RawMessage{})
	return err == nil || errors.Is(err, io.ErrUnexpectedEOF)
}

// readJSON reads one object or array.
func (s *splitter) readJSON() error {
	if snapshotStart.Match(s.peek()) {
		s.budget.hasSnapshot = true
	}
	value, err := s.readJSONValue(json.NewDecoder(s.text), true)
	if _, is := errors.AsType[*json.SyntaxError](err); is {
		return fmt.Errorf("line %d: %w", s.line, err)
	} else if errors.Is(err, io.EOF) {
		return io.ErrUnexpectedEOF
	} else if err != nil {
		return err
	}
	document, err := json.Marshal(value)
	if err != nil {
		return err
	}
	if err := s.budget.addValues(document); err != nil {
		return err
	}
	return s.endDocument(document)
}

// readJSONValue reads a document, or its field "items". An array comes back empty, since its items have been streamed.
func (s *splitter) readJSONValue(decoder *json.Decoder, isDocument bool) (value any, err error) {
	value, err = decoder.Token()
	switch value {
	case json.Delim('['):
		value, err = []any{}, s.streamJSONItems(decoder)
	case json.Delim('{'):
		value, err = s.readJSONFields(decoder, isDocument)
	default:
		return value, err
	}
	if err != nil {
		return nil, err
	}
	_, err = decoder.Token() // The closing bracket.
	return value, err
}

func (s *splitter) readJSONFields(decoder *json.Decoder, isDocument bool) (map[string]any, error) {
	fields := map[string]any{}
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		name, _ := key.(string) // The decoder gives no other key.
		if isDocument && name == "items" {
			fields[name], err = s.readJSONValue(decoder, false)
		} else {
			fields[name] = &json.RawMessage{}
			err = decoder.Decode(fields[name])
		}
		if err != nil {
			return nil, err
		}
	}
	return fields, nil
}

func (s *splitter) streamJSONItems(decoder *json.Decoder) error {
	for decoder.More() {
		var item json.RawMessage
		if err := decoder.Decode(&item); err != nil {
			return err
		}
		// Most of kubectl's JSON is indentation, which each later pass would have to scan.
		compact := func() ([]json.RawMessage, error) { return []json.RawMessage{pretty.UglyInPlace(item)}, nil }
		if err := s.unpacker.stream(item, compact); err != nil {
			return err
		}
	}
	return nil
}
