package files

import (
	"bytes"
	"encoding/json"
	"slices"

	yamlv3 "go.yaml.in/yaml/v3"
)

// aliasedPerValue is what a value counts as, beside its text.
const aliasedPerValue = 64

// parseIfAnchored gives YAML's tree, with its aliases not expanded. It is nil for a text that has no anchor, or that does not parse.
func parseIfAnchored(content []byte) *yamlv3.Node {
	var root yamlv3.Node
	if bytes.IndexByte(content, '&') < 0 || yamlv3.Unmarshal(content, &root) != nil || !hasAnchor(&root) {
		return nil
	}
	return &root
}

func hasAnchor(node *yamlv3.Node) bool {
	return node.Anchor != "" || slices.ContainsFunc(node.Content, hasAnchor)
}

// expand counts what a text's aliases would add, before they are expanded. It may be called from many goroutines.
func (b *budget) expand(content []byte) error {
	root := parseIfAnchored(content)
	if root == nil {
		return nil
	}
	sizes := map[*yamlv3.Node]int64{}
	var added int64
	var sizeOf func(*yamlv3.Node) int64
	sizeOf = func(node *yamlv3.Node) int64 {
		if node.Alias != nil { // Its anchor has come before it.
			added = min(added+sizes[node.Alias], maxBytes)
			return sizes[node.Alias]
		}
		written, _ := json.Marshal(node.Value) // JSON takes six bytes for some characters.
		size := int64(aliasedPerValue + len(written))
		for _, part := range node.Content {
			size = min(size+sizeOf(part), maxBytes)
		}
		if node.Anchor != "" {
			sizes[node] = size
		}
		return size
	}
	sizeOf(root)
	return b.check(totalAliased, b.aliased.Add(added))
}
