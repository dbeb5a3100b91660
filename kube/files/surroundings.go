package files

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
)

// One rule tells objects from the prompts, warnings, fences and prose that are pasted with them:
// at a document's own margin, a line that could not be YAML or JSON ends the document, and is passed over.
// Where such a line has cut an object in two, one of the halves lacks its kind, and is an error.

var (
	startsAsJSON = regexp.MustCompile(`^\s*(\{\s*["}]|\[\s*[{\]])`)
	// startsAsYAML matches a field, an item, a marker, a comment or flow style. Kubernetes' fields begin in lower case, unlike "Warning: ".
	startsAsYAML = regexp.MustCompile(`^\s*(([a-z_][\w./-]*|"[^"]*"|'[^']*'|<<) *:(\s|$)|-(\s|$)|---|#|[&!][\w!]+(\s|$)|\{\s*([\w"']+\s*:|\{|$))`)
	// opensBlock matches a field in any case whose value is on the lines below. Within a document, that is a misspelt field and no prose.
	opensBlock = regexp.MustCompile(`^\w+:\s*$`)

	startsAsTable = regexp.MustCompile(`^\s*(NAME(SPACE)?|LAST SEEN)(  |\t)`)
	// startsAsDescription is what `kubectl describe` prints.
	startsAsDescription = regexp.MustCompile(`^\s*Name:  +\S`)
	// holdsObject matches a line that would take an object with it.
	holdsObject = regexp.MustCompile(`"(apiVersion|kind|metadata)"\s*:|\bapiVersion:`)
)

// isProse takes a line without its indent. YAML's directives and its "..." count as prose, since they change nothing.
func isProse(line []byte) bool {
	return line[0] > ' ' && line[0] != '-' && !startsAsYAML.Match(line) && !opensBlock.Match(line)
}

// passOver takes a line that belongs to no document. It fails for one that shows that the file is not what it should be.
func (s *splitter) passOver() error {
	line, err := s.appendLine(nil)
	words := strings.TrimSpace(string(line))
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return err
	case words == "":
		return nil
	case s.inLogs || strings.HasPrefix(words, "==== START logs for "): // kubectl cluster-info dump prints them between its lists.
		s.inLogs = !strings.Contains(words, "==== END logs for ")
		return nil
	case startsAsTable.Match(line):
		return fmt.Errorf("this is a table, not YAML or JSON: line %d has its headings. Add -o yaml to the kubectl command", s.line)
	case startsAsDescription.Match(line):
		return errors.New("this is the output of kubectl describe, not YAML or JSON")
	case bytes.IndexByte(line, 0) >= 0:
		return errors.New("this is not text in UTF-8, or in UTF-16 with a byte order mark")
	case holdsObject.Match(line):
		return fmt.Errorf("line %d: other text stands before an object. Start the object on a line of its own", s.line)
	case strings.HasPrefix(words, "Error from server") && s.sawServerError != nil:
		s.sawServerError()
	}
	s.hasProse = true
	return nil
}
