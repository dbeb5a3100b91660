package files

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kubejson "k8s.io/apimachinery/pkg/util/json"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
)

// splitter cuts a text into YAML and JSON documents, and hands each to the unpacker as JSON.
type splitter struct {
	*text
	unpacker *unpacker
	// documents counts those that have been read.
	documents int
	// hasProse means that some text has been passed over, and inLogs that a container's log is being passed over.
	hasProse, inLogs bool
	// sawServerError, which may be nil, is told of an error that kubectl printed.
	sawServerError func()
}

// decode reads a stream of YAML or JSON documents, each an object or a list. list may be nil.
func decode(from source, object receiver, list handler) error {
	opened, err := openText(from)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("it is cut off")
	} else if err != nil {
		return err
	}
	u := &unpacker{object: object, list: list, implied: from.implied, budget: from.budget}
	defer u.dropHeld() // A file that fails may be passed over.
	s := &splitter{text: opened, unpacker: u, sawServerError: from.sawServerError}
	err = s.run()
	err = cmp.Or(u.ahead.finish(), err) // The items in the pipeline come earlier in the file.
	switch {
	case err == nil:
		return nil
	case errors.Is(err, io.ErrUnexpectedEOF):
		err = fmt.Errorf("it is cut off, at line %d", s.nextLine())
	case strings.Contains(err.Error(), "exceeded max depth"):
		err = refusal("it is nested over 10,000 levels deep, which is whynode's limit")
	}
	if s.documents > 0 {
		return fmt.Errorf("document %d: %w", s.documents+1, err)
	}
	return err
}

func (s *splitter) run() (err error) {
	for err == nil && len(s.peek()) > 0 {
		s.budget.piece = 0
		switch line := s.peekLine(); {
		case s.inLogs || len(bytes.TrimSpace(line)) == 0:
			err = s.passOver()
		case startsAsJSON.Match(s.peek()):
			err = s.readJSON()
		case startsAsYAML.Match(line):
			err = s.readYAML()
		default:
			err = s.passOver()
		}
	}
	if err != nil {
		return err
	}
	if _, err := s.input.Peek(1); !errors.Is(err, io.EOF) {
		return err
	}
	if s.hasProse && s.documents == 0 {
		return errors.New("this is text, not YAML or JSON")
	}
	return nil
}

func (s *splitter) endDocument(document []byte) error {
	err := s.unpacker.document(document, metav1.TypeMeta{})
	if err == nil {
		s.documents++
	}
	return err
}

// ReadDocument reads a text that holds one YAML or JSON object, and gives it as JSON.
func ReadDocument(input io.Reader) (only []byte, err error) {
	keep := func(document []byte, _ metav1.TypeMeta) error {
		if only != nil {
			return errors.New("there should be only one")
		}
		only = document
		return nil
	}
	err = decode(source{input: input, budget: &budget{}}, inOrder(keep), nil)
	return only, err
}

// unmarshal decodes an object, unless that would take too much memory.
func unmarshal(document []byte, object any) error {
	if sizeOf(document) > maxObject {
		return errLargeObject
	}
	return kubejson.Unmarshal(document, object)
}

// decodeObject gives an object what the API server would add to it.
func decodeObject(document []byte, kind model.Kind) (model.Object, error) {
	object := kind.New()
	if err := unmarshal(document, object); err != nil {
		return nil, fmt.Errorf("%s: %w", strings.TrimSpace(kind.Type().Kind+" "+object.GetName()), err)
	}
	if object.GetName() == "" {
		return nil, fmt.Errorf("a %s has no metadata.name", kind.Type().Kind)
	}
	if strings.HasPrefix(object.GetName(), "-") { // In a command that we print, it would be a flag.
		return nil, fmt.Errorf("a %s cannot be called %q", kind.Type().Kind, object.GetName())
	}
	if !kind.Namespaced() {
		object.SetNamespace("")
	} else if object.GetNamespace() == "" {
		object.SetNamespace(metav1.NamespaceDefault)
	}
	admit.Default(object)
	return object, nil
}
