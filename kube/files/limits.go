package files

import (
	"bytes"
	"fmt"
	"slices"

	yamlv3 "go.yaml.in/yaml/v3"

	"github.com/whynode-tui/whynode/model"
)

// The limits on one file. Kubernetes' largest cluster takes about 3 GiB and 500,000 objects, and etcd holds no object above 1.5 MiB.
const (
	maxBytes     = 32 << 30
	maxDocuments = 5_000_000
	// maxObjectBytes also bounds a list that cannot be read item by item.
	maxObjectBytes = 256 << 20
	// gzip packs a cluster to a hundredth at best, and a run of one letter to a thousandth.
	maxUnpacking, unpackedFreely = 500, 16 << 20
	// maxValues is for what is parsed in one piece, at some 400 bytes of memory for each value. A file may also have as many values as it has bytes.
	maxValues = 1_000_000
	// maxAliased is what YAML's aliases may add to a file, where a value counts as its text and aliasedPerValue.
	maxAliased, aliasedPerValue = 100 << 20, 64
)

// limitError refuses a file that may well be valid.
type limitError string

func (e limitError) Error() string { return string(e) + ", which is whynode's limit" }

func overLimit(format string, limit any) error { return limitError(fmt.Sprintf(format, limit)) }

var errTooManyObjects = overLimit("it holds over %s objects", model.Number(maxDocuments))

// checkValues refuses a piece that gzip has made far larger than its file. It counts the marks that come before or after each value.
func (t *text) checkValues(piece []byte) error {
	limit := max(maxValues, t.packedSize())
	if int64(len(piece)) <= limit {
		return nil
	}
	values := 0
	for _, mark := range []string{",", "{", "[", "- ", "\n"} {
		values += bytes.Count(piece, []byte(mark))
	}
	if int64(values) > limit {
		return fmt.Errorf("%w for a packed file of this size. Unpack it first", overLimit("it unpacks to an object or a list with over %s values", model.Number(int(limit))))
	}
	return nil
}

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

// checkAliases refuses a text whose aliases would take too much memory, before they are expanded. It may be called from many goroutines.
func (s *splitter) checkAliases(content []byte) error {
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
		size := int64(aliasedPerValue + len(node.Value))
		for _, part := range node.Content {
			size = min(size+sizeOf(part), maxBytes)
		}
		if node.Anchor != "" {
			sizes[node] = size
		}
		return size
	}
	sizeOf(root)
	if s.aliased.Add(added) > maxAliased {
		return overLimit("its YAML aliases expand to over %d MiB", maxAliased>>20)
	}
	return nil
}
