package files

import (
	"bytes"
	"io"
	"path/filepath"
	"regexp"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
)

// peekBytes is how much of a file shows whether it holds objects.
const peekBytes = 4096

// typeNamedBy reads a kind off a path such as nodes.json or pods/shop.json. Some support bundles state it nowhere else.
func typeNamedBy(path string) metav1.TypeMeta {
	stem, _, _ := strings.Cut(filepath.Base(path), ".")
	for _, name := range []string{filepath.Base(filepath.Dir(path)), stem} {
		name = strings.ReplaceAll(name, "-", "")
		for kind := range model.Kinds() {
			if kind.Only() != "" || kind.Custom() { // These are optional, and their plain names are those of other things too.
				continue
			}
			if kind != model.Namespaces && (name == kind.String() || name == model.ShortKind(kind.Type().Kind)+"s") || name == stem && name == kind.String() {
				return metav1.TypeMeta{APIVersion: kind.Type().GroupVersion().String(), Kind: kind.Type().Kind}
			}
		}
	}
	return metav1.TypeMeta{}
}

// statedKind finds the kind of an object, a list or a list's item, where it stands beside the apiVersion.
var statedKind = regexp.MustCompile(`apiVersion"?: *"?[\w./]+"?,?\s+"?kind"?: *"?(\w+)|\bkind"?: *"?(\w+)"?,?\s*"?apiVersion|apiVersion":"[\w./]+","kind":"(\w+)|(?m:^kind: *(\w+))`)

// looksLikeObjects reports whether a file that cannot be read may hold objects that a replay needs. To pass over that would lose them silently.
func looksLikeObjects(name string, start []byte, implied metav1.TypeMeta) bool {
	if strings.HasSuffix(strings.ToLower(name), ".gz") {
		unpacked, err := gunzip(bytes.NewReader(start))
		if err != nil {
			return true
		}
		start, _ = io.ReadAll(io.LimitReader(unpacked, peekBytes)) // It ends where the start of the file does.
	}
	if implied.Kind != "" && bytes.Contains(start, []byte("metadata")) {
		return true
	}
	first := statedKind.FindSubmatch(start)
	if first == nil {
		return false
	}
	kind := string(bytes.Join(first[1:], nil))
	_, isRead := model.KindNamed(strings.TrimSuffix(kind, "List"))
	return isRead || kind == "List" || kind == snapshotType.Kind
}
