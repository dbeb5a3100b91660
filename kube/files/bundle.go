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

// typeNamedBy reads a kind off a path such as nodes.json, pods/shop.json or pod/shop/web.json. Some support bundles state it nowhere else.
func typeNamedBy(path string) metav1.TypeMeta {
	stem, _, _ := strings.Cut(filepath.Base(path), ".")
	folder := filepath.Dir(path)
	isSingular := func(kind model.Kind, name string) bool { return name == strings.ToLower(kind.Type().Kind) }
	isPlural := func(kind model.Kind, name string) bool {
		return name == kind.String() || name == model.ShortKind(kind.Type().Kind)+"s"
	}
	plain := strings.NewReplacer("-", "").Replace
	for _, names := range []func(model.Kind) bool{
		// The folder in between is a namespace, which can have any name.
		func(kind model.Kind) bool {
			return kind.Namespaced() && isSingular(kind, filepath.Base(filepath.Dir(folder)))
		},
		func(kind model.Kind) bool {
			name := plain(filepath.Base(folder))
			return kind != model.Namespaces && (isPlural(kind, name) || isSingular(kind, name))
		},
		func(kind model.Kind) bool { return isPlural(kind, plain(stem)) },
	} {
		for kind := range model.Kinds() {
			// The plain names of the optional kinds are those of other things too.
			if kind.Only() == "" && !kind.Custom() && names(kind) {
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
