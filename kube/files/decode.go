package files

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kubejson "k8s.io/apimachinery/pkg/util/json"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
)

// receiver is given each object as JSON, with its type. It runs for several objects at once.
type receiver func(document []byte, stated metav1.TypeMeta) step

// listReceiver is given each list after its items, and perhaps without them.
type listReceiver func(document []byte, stated metav1.TypeMeta) error

// unpacker takes the objects out of lists.
type unpacker struct {
	object receiver
	// list may be nil.
	list    listReceiver
	implied metav1.TypeMeta
	budget  *budget
	// count is the items of the list at hand so far. held are those that do not state their type, which may come after them.
	count int
	held  []heldItem
}

type heldItem struct {
	number   int
	document []byte
}

type documentHead struct {
	metav1.TypeMeta `json:",inline"`
	Items           json.RawMessage `json:"items"`
}

// decode reads a stream of YAML or JSON documents, each an object or a list. implied, if set, is the type of the objects that state none.
func decode(from source, implied metav1.TypeMeta, object receiver, list listReceiver) error {
	u := &unpacker{object: object, list: list, implied: implied, budget: from.budget}
	return split(from, func(document []byte) error { return u.document(document, metav1.TypeMeta{}) }, u.item)
}

func (u *unpacker) item(document []byte) step {
	var head documentHead
	_ = kubejson.Unmarshal(document, &head) // What is wrong with a held item shows when it is read again.
	var take step
	switch {
	case head.Kind == "" || head.APIVersion == "":
		take = func() error {
			return u.hold(u.count, bytes.Clone(document)) // Without the room that its indentation took.
		}
	case head.Items == nil:
		take = u.object(document, head.TypeMeta)
	default:
		take = func() error { return u.inner().headed(document, head) }
	}
	return func() error {
		u.count++
		return inItem(u.count, take())
	}
}

func (u *unpacker) inner() *unpacker {
	return &unpacker{object: u.object, list: u.list, budget: u.budget}
}

func (u *unpacker) hold(number int, document []byte) error {
	u.held = append(u.held, heldItem{number, document})
	return u.budget.keep(int64(len(document)))
}

func inItem(number int, err error) error {
	if err != nil {
		return fmt.Errorf("item %d: %w", number, err)
	}
	return nil
}

// document takes the type from the list around it, for an item that does not state its own.
func (u *unpacker) document(document []byte, implied metav1.TypeMeta) error {
	head := documentHead{TypeMeta: implied}
	switch document[0] {
	case 'n': // An empty document comes out as null.
		return nil
	case '[':
		head.APIVersion = u.implied.APIVersion
		head.Kind = u.implied.Kind + "List"
		head.Items = document
	case '{':
		if err := kubejson.Unmarshal(document, &head); err != nil {
			return err
		}
		if head.Kind == "" && head.Items != nil && u.implied.Kind != "" {
			head.APIVersion = u.implied.APIVersion
			head.Kind = u.implied.Kind + "List"
		} else if head.Kind == "" && nameIn(document) != "" {
			head.TypeMeta = u.implied
		}
	default:
		return errors.New("this is text, not a Kubernetes object")
	}
	return u.headed(document, head)
}

func (u *unpacker) headed(document []byte, head documentHead) error {
	defer func() { u.count, u.held = 0, nil }()
	itemKind, isList := strings.CutSuffix(head.Kind, "List")
	if isSnapshot(head.TypeMeta) {
		itemKind, isList = "", true
	}
	switch {
	case !isList && head.Items != nil && slices.Contains([]string{"", "L", "Li", "Lis"}, head.Kind):
		return errors.New("it has items but no kind, so it is probably cut off")
	case head.Kind == "" || head.APIVersion == "" && !isList:
		return errors.New("it has no kind or no apiVersion")
	case !isList || head.Items == nil:
		return u.object(document, head.TypeMeta)()
	}
	var items []json.RawMessage
	if err := json.Unmarshal(head.Items, &items); err != nil {
		return errors.New("its items are not a list")
	}
	for i, item := range items {
		if err := u.hold(u.count+i+1, item); err != nil {
			return err
		}
	}
	for i, item := range u.held {
		u.held[i] = heldItem{}
		u.budget.release(int64(len(item.document)))
		if err := u.inner().document(item.document, metav1.TypeMeta{APIVersion: head.APIVersion, Kind: itemKind}); err != nil {
			return inItem(item.number, err)
		}
	}
	if u.list == nil {
		return nil
	}
	return u.list(document, head.TypeMeta)
}

// unmarshal decodes an object, unless that would take too much memory.
func unmarshal(document []byte, object any) error {
	if err := checkDecodable(document); err != nil {
		return err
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
