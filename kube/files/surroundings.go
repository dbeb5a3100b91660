package files

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// One rule tells objects from the prompts, warnings, fences and prose that are pasted with them:
// at a document's own margin, a line that could not be YAML or JSON ends the document, and is passed over.
// Where such a line has cut an object in two, one of the halves lacks its kind, and is an error.

var (
	startsAsJSON = regexp.MustCompile(`^\s*(\{\s*["}]|\[\s*[{\]])`)
	// startsAsYAML matches a field, an item, a marker, a comment or flow style. Kubernetes' fields begin in lower case, unlike "Warning: ".
	startsAsYAML = regexp.MustCompile(`^\s*(([a-z_][\w./-]*|"[^"]*"|'[^']*'|<<) *:(\s|$)|-(\s|$)|---|\.\.\.|#|%YAML |[&!][\w!]+\s|\{\s*([\w"']+\s*:|\{|\n))`)
	// opensBlock matches a field in any case whose value is on the lines below. Within a document, that is a misspelt field and no prose.
	opensBlock = regexp.MustCompile(`^\w+:\s*$`)

	startsAsTable = regexp.MustCompile(`^\s*(NAME(SPACE)?|LAST SEEN)(  |\t)`)
	// startsAsDescription is what `kubectl describe` prints.
	startsAsDescription = regexp.MustCompile(`^\s*Name:  +\S`)
	// holdsObject matches a line that would take an object with it.
	holdsObject = regexp.MustCompile(`"(apiVersion|kind|metadata)"\s*:|\bapiVersion:`)
)

// endsDocument takes a line without the document's margin.
func endsDocument(line []byte) bool {
	return line[0] > ' ' && line[0] != '-' && !startsAsYAML.Match(line) && !opensBlock.Match(line)
}

// passOver takes a line that belongs to no document. It fails for one that shows that the file is not what it should be.
func (s *splitter) passOver() error {
	number := s.line + 1
	line, err := s.readLine()
	words := strings.TrimSpace(string(line))
	switch {
	case err != nil:
		return err
	case startsAsTable.Match(line):
		return fmt.Errorf("this is a table, not YAML or JSON: line %d has its headings. Add -o yaml to the kubectl command", number)
	case startsAsDescription.Match(line):
		return errors.New("this is the output of kubectl describe, not YAML or JSON")
	case bytes.IndexByte(line, 0) >= 0:
		return errors.New("this is not text in UTF-8, or in UTF-16 with a byte order mark")
	case holdsObject.Match(line):
		return fmt.Errorf("line %d: other text stands before an object. Start the object on a line of its own", number)
	case strings.HasPrefix(words, "Error from server") && s.sawServerError != nil:
		s.sawServerError()
	}
	s.hasProse = s.hasProse || words != ""
	return nil
}
