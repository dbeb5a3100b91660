package files

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	yamlv3 "go.yaml.in/yaml/v3"
	"sigs.k8s.io/yaml"
)

// yamlText is some lines of a file that parse on their own.
type yamlText struct {
	content   []byte
	firstLine int
}

var (
	placeInError = regexp.MustCompile(`^line \d+`)
	placeholder  = regexp.MustCompile(`\{\{.*?(\}\}|$)|\$\{\w+.*?\}`)
	wrongType    = regexp.MustCompile(`cannot unmarshal|quantities must`)
	// mayHaveAnchor spares most texts a second parse.
	mayHaveAnchor = regexp.MustCompile(`&[\w-]+[^\w=-]`)
)

func countLines(content []byte) int { return bytes.Count(content, []byte("\n")) }

// toJSON converts as kubectl does. Its error has the line in the file.
func (t yamlText) toJSON() ([]byte, error) {
	converted, err := yaml.YAMLToJSON(t.content)
	if err == nil {
		return converted, nil
	}
	problem := placeInError.ReplaceAllStringFunc(strings.TrimPrefix(err.Error(), "yaml: "), func(place string) string {
		number, _ := strconv.Atoi(strings.TrimPrefix(place, "line "))
		return fmt.Sprint("line ", t.firstLine+number-1)
	})
	if strings.Contains(problem, "unexpected end of stream") {
		problem += ", so it is probably cut off"
	}
	return nil, cmp.Or(t.unrendered(nil), errors.New(problem))
}

// items converts a batch of a list's items.
func (t yamlText) items() ([]json.RawMessage, error) {
	converted, err := t.toJSON()
	if err != nil {
		return nil, err
	}
	var batch struct{ Items []json.RawMessage }
	err = json.Unmarshal(converted, &batch)
	return batch.Items, err
}

// hasLeftovers takes a text that YAMLToJSON has accepted. That ignores whatever follows the first value, such as a second object in braces.
func (t yamlText) hasLeftovers() bool {
	decoder := yamlv3.NewDecoder(bytes.NewReader(t.content))
	return decoder.Decode(&yamlv3.Node{}) != nil || !errors.Is(decoder.Decode(&yamlv3.Node{}), io.EOF)
}

// unrendered finds the placeholder that is behind an error, if there is one. cause is nil if the YAML did not parse.
// If it did, a placeholder may be a value like any other, and counts only if some value has the wrong type.
func (t yamlText) unrendered(cause error) error {
	for i, line := range bytes.Split(t.content, []byte("\n")) {
		at := placeholder.FindIndex(bytes.TrimRight(line, "\r"))
		if at == nil || bytes.ContainsAny(line[:at[0]], `"'#`) {
			continue
		}
		found := line[at[0]:at[1]]
		if cause == nil && found[0] == '{' || cause != nil && wrongType.MatchString(cause.Error()) {
			return fmt.Errorf("line %d: %s is part of a template that has not been rendered. Pipe it through helm template, or whatever fills it in", t.firstLine+i, found)
		}
	}
	return nil
}

// parseIfAnchored gives YAML's tree, with its aliases not expanded. It is nil for a text that has no anchor, or that does not parse.
func parseIfAnchored(content []byte) *yamlv3.Node {
	var root yamlv3.Node
	if !mayHaveAnchor.Match(content) || yamlv3.Unmarshal(content, &root) != nil || !hasAnchor(&root) {
		return nil
	}
	return &root
}

func hasAnchor(node *yamlv3.Node) bool {
	return node.Anchor != "" || slices.ContainsFunc(node.Content, hasAnchor)
}

// addedByAliases is how much longer a text is with its aliases expanded. The parser's own check misses many aliases of one long string.
func addedByAliases(content []byte) (added int64) {
	sizes := map[*yamlv3.Node]int64{}
	var measure func(*yamlv3.Node) int64
	measure = func(node *yamlv3.Node) int64 {
		if node.Alias != nil { // Its anchor has come before it.
			added += sizes[node.Alias]
			return sizes[node.Alias]
		}
		written, _ := json.Marshal(node.Value) // JSON takes six bytes for some characters.
		// A key and its value are two nodes.
		size := max(int64(len(written)), valueBytes/2)
		for _, part := range node.Content {
			size = min(size+measure(part), allText.ceiling) // It could overflow.
		}
		sizes[node] = size
		return size
	}
	if root := parseIfAnchored(content); root != nil {
		measure(root)
	}
	return added
}
