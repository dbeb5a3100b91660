package files

import (
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model/admit"
)

// ManifestReader reads the objects that `kubectl apply -f` would.
type ManifestReader struct {
	// Namespace is for the objects that state none. If it is empty, default is.
	Namespace string
	// Stdin is what "-" reads. It may be nil.
	Stdin io.Reader
}

// Read reads a file, a folder, or "-".
func (r ManifestReader) Read(path string) (manifests []admit.Manifest, err error) {
	_, err = eachFile(path, r.Stdin, &budget{}, func(file source) error {
		if base := filepath.Base(file.name); file.enclosed && (base == "Chart.yaml" || strings.HasPrefix(base, "kustomization.")) {
			return fmt.Errorf("%s has a %s, so its files are not yet manifests. Pipe helm template or kustomize build into -f -", path, base)
		}
		take := func(document []byte, stated metav1.TypeMeta) error {
			if sizeOf(document) > maxObject {
				return errLargeObject
			}
			manifest, err := admit.ReadManifest(withType(document, stated), r.Namespace)
			if err != nil {
				return err
			}
			manifests = append(manifests, manifest)
			return file.budget.keepObject(int64(len(manifest.JSON)) + memoryOf(manifest.Object))
		}
		if err := decode(file, inOrder(take), nil); err != nil {
			return fmt.Errorf("%s: %w", file.name, err)
		}
		return nil
	})
	if err == nil && manifests == nil {
		err = fmt.Errorf("%s: it holds no objects", displayName(path))
	}
	return manifests, err
}

// withType states the type in an item that has it only from its list.
func withType(document []byte, stated metav1.TypeMeta) []byte {
	var fields map[string]json.RawMessage
	if json.Unmarshal(document, &fields) != nil || fields["kind"] != nil && fields["apiVersion"] != nil {
		return document
	}
	fields["kind"], _ = json.Marshal(stated.Kind)
	fields["apiVersion"], _ = json.Marshal(stated.APIVersion)
	typed, _ := json.Marshal(fields) // All of it has just been parsed.
	return typed
}
