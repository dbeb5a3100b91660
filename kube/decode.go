package kube

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	kubejson "k8s.io/apimachinery/pkg/util/json"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	appsv1 "k8s.io/kubernetes/pkg/apis/apps/v1"
	batchv1 "k8s.io/kubernetes/pkg/apis/batch/v1"
	corev1 "k8s.io/kubernetes/pkg/apis/core/v1"
	policyv1 "k8s.io/kubernetes/pkg/apis/policy/v1"
	resourcev1 "k8s.io/kubernetes/pkg/apis/resource/v1"
	storagev1 "k8s.io/kubernetes/pkg/apis/storage/v1"
	"sigs.k8s.io/yaml"

	"github.com/whynode-tui/whynode/model"
)

// serverScheme has the API server's defaults, which files written by hand leave out.
var serverScheme = func() *runtime.Scheme {
	scheme := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(corev1.AddToScheme, appsv1.AddToScheme, batchv1.AddToScheme, policyv1.AddToScheme, storagev1.AddToScheme, resourcev1.AddToScheme)
	utilruntime.Must(builder.AddToScheme(scheme))
	return scheme
}()

// receiver is given each object as JSON, with its type.
type receiver func(document []byte, stated metav1.TypeMeta) error

// decode reads a stream of YAML or JSON documents, each an object or a list.
func decode(input io.Reader, receive receiver) error {
	return eachDocument(input, func(document []byte) error { return decodeDocument(document, metav1.TypeMeta{}, receive) })
}

// eachDocument hands over each YAML or JSON document of a stream, as JSON.
func eachDocument(input io.Reader, use func([]byte) error) error {
	err := splitStream(input, use)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New(strings.Replace(err.Error(), io.ErrUnexpectedEOF.Error(), "it is cut off", 1))
	}
	return err
}

func splitStream(input io.Reader, use func([]byte) error) error {
	text, err := asText(input)
	if err != nil {
		return err
	}
	next := yamlDocuments(text)
	if start, _ := text.Peek(512); startsAsJSON.Match(start) {
		next = jsonDocuments(text)
	} else if startsAsTable.Match(start) {
		return errors.New("this is a table, not YAML or JSON")
	}
	for number := 1; ; number++ {
		document, err := next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = use(document)
		}
		if err != nil && number > 1 {
			return fmt.Errorf("document %d: %w", number, err)
		} else if err != nil {
			return err
		}
	}
}

var (
	startsAsJSON  = regexp.MustCompile(`^\s*(\{\s*["}]|\[\s*[{\]])`)
	startsAsTable = regexp.MustCompile(`^\s*NAME(SPACE)?  `)
)

// asText undoes gzip, and the byte order marks and UTF-16 that Windows tools write.
func asText(input io.Reader) (*bufio.Reader, error) {
	buffered := bufio.NewReader(input)
	input = buffered
	if magic, _ := buffered.Peek(2); bytes.Equal(magic, []byte{0x1f, 0x8b}) {
		var err error
		if input, err = gzip.NewReader(buffered); err != nil {
			return nil, err
		}
	}
	return bufio.NewReader(transform.NewReader(input, unicode.BOMOverride(transform.Nop))), nil
}

// jsonDocuments reads one JSON value after another. At a "---" it hands over to YAML, of which JSON is a part.
func jsonDocuments(text io.Reader) func() ([]byte, error) {
	decoder := json.NewDecoder(text)
	var asYAML func() ([]byte, error)
	return func() ([]byte, error) {
		if asYAML == nil && decoder.More() {
			if ahead, _ := bufio.NewReader(decoder.Buffered()).Peek(1); string(ahead) == "-" {
				asYAML = yamlDocuments(bufio.NewReader(io.MultiReader(decoder.Buffered(), text)))
			}
		}
		if asYAML != nil {
			return asYAML()
		}
		var document json.RawMessage
		err := decoder.Decode(&document)
		if syntax, is := errors.AsType[*json.SyntaxError](err); is {
			err = fmt.Errorf("at byte %d: %w", syntax.Offset, err)
		}
		return document, err
	}
}

func yamlDocuments(text *bufio.Reader) func() ([]byte, error) {
	reader := utilyaml.NewYAMLReader(text)
	return func() ([]byte, error) {
		document, err := reader.Read()
		if err != nil {
			return nil, err
		}
		// Strict, because two outputs appended without "---" repeat their keys, and the first would be lost.
		convert := yaml.YAMLToJSONStrict
		if bytes.Contains(document, []byte("<<:")) { // Overriding a merged key would count as repeating it.
			convert = yaml.YAMLToJSON
		}
		converted, err := convert(document)
		if err == nil {
			return converted, nil
		}
		lines := strings.Split(strings.TrimPrefix(err.Error(), "yaml: unmarshal errors:\n"), "\n")
		problem := strings.TrimPrefix(strings.TrimSpace(lines[0]), "yaml: ")
		if strings.Contains(problem, "already set in map") {
			problem += " (documents need a --- line between them)"
		}
		return nil, errors.New(problem)
	}
}

// decodeDocument takes the type from the list around it, for an item that does not state its own.
func decodeDocument(document []byte, implied metav1.TypeMeta, receive receiver) error {
	var head struct {
		metav1.TypeMeta `json:",inline"`
		Items           json.RawMessage `json:"items"`
	}
	switch document[0] {
	case 'n': // An empty document comes out as null.
		return nil
	case '[':
		head.Kind, head.Items = "List", document
	case '{':
		head.TypeMeta = implied
		if err := kubejson.Unmarshal(document, &head); err != nil {
			return err
		}
	default:
		return errors.New("this is text, not a Kubernetes object")
	}
	itemKind, isList := strings.CutSuffix(head.Kind, "List")
	switch {
	case head.Kind == "" && head.Items != nil:
		return errors.New("it has items but no kind, so it is probably cut off")
	case head.Kind == "" || head.APIVersion == "" && !isList:
		return errors.New("it has no kind or no apiVersion")
	case !isList || head.Items == nil:
		return receive(document, head.TypeMeta)
	}
	var items []json.RawMessage
	if err := json.Unmarshal(head.Items, &items); err != nil {
		return errors.New("its items are not a list")
	}
	for i, item := range items {
		if err := decodeDocument(item, metav1.TypeMeta{APIVersion: head.APIVersion, Kind: itemKind}, receive); err != nil {
			return fmt.Errorf("item %d: %w", i+1, err)
		}
	}
	return nil
}

// decodeObject passes on an object of a kind that the scheduler reads, and passes over any other.
func decodeObject(document []byte, stated metav1.TypeMeta, receive func(model.Kind, model.Object)) error {
	blank, _ := serverScheme.New(stated.GroupVersionKind())
	kind, read := model.KindOf(blank)
	if !read {
		return nil
	}
	object := kind.New()
	if err := kubejson.Unmarshal(document, object); err != nil {
		return fmt.Errorf("%s: %w", strings.TrimSpace(stated.Kind+" "+object.GetName()), err)
	}
	if object.GetName() == "" {
		return fmt.Errorf("a %s has no metadata.name", stated.Kind)
	}
	if !kind.Namespaced() {
		object.SetNamespace("")
	} else if object.GetNamespace() == "" {
		object.SetNamespace(metav1.NamespaceDefault)
	}
	serverScheme.Default(object)
	receive(kind, object)
	return nil
}
