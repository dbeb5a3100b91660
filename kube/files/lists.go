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
)

// receiver is given each object as JSON, with its type. It runs for several objects at once.
type receiver func(document []byte, stated metav1.TypeMeta) step

// handler is given one document at a time, in the order of the file.
type handler func(document []byte, stated metav1.TypeMeta) error

func inOrder(handle handler) receiver {
	return func(document []byte, stated metav1.TypeMeta) step {
		return func() error { return handle(document, stated) }
	}
}

// unpacker takes the objects out of lists.
type unpacker struct {
	object receiver
	// list, which may be nil, is given each list after its items, and perhaps without them.
	list    handler
	implied metav1.TypeMeta
	budget  *budget
	ahead   pipeline
	// count is the items of the list at hand so far. held are those that wait for its end: the list's type may come after its items.
	count int
	held  []heldItem
}

type heldItem struct {
	number   int
	document []byte
}

// size allows for the heap, which grows to twice what is in use, and for the object that even the shortest item becomes.
func (h heldItem) size() int64 { return int64(max(2*len(h.document), 1<<10)) }

type documentHead struct {
	metav1.TypeMeta `json:",inline"`
	Items           json.RawMessage `json:"items"`
}

// stream takes some items ahead of their document, so that no long list is held whole. toJSON converts their text, on another core.
func (u *unpacker) stream(content []byte, toJSON func() ([]json.RawMessage, error)) error {
	if err := u.budget.addValues(content); err != nil {
		return err
	}
	u.budget.piece = 0
	return u.ahead.add(len(content), func() step {
		items, err := toJSON()
		if err != nil {
			return failing(err)
		}
		return u.items(items)
	})
}

func (u *unpacker) items(items []json.RawMessage) step {
	steps := model.Map(items, u.item)
	return func() error {
		for _, take := range steps {
			u.count++
			if err := take(); err != nil {
				return fmt.Errorf("item %d: %w", u.count, err)
			}
		}
		return nil
	}
}

func (u *unpacker) item(document json.RawMessage) step {
	var head documentHead
	_ = kubejson.Unmarshal(document, &head) // What is wrong with a held item shows when it is read again.
	if head.Kind != "" && head.APIVersion != "" && head.Items == nil {
		return u.object(document, head.TypeMeta)
	}
	return func() error {
		item := heldItem{u.count, bytes.Clone(document)} // Without the room that its indentation took.
		u.held = append(u.held, item)
		return u.budget.keep(item.size())
	}
}

// document takes an object, or a list with the items that have not been streamed. itemType is that of the list around it, if any.
func (u *unpacker) document(document []byte, itemType metav1.TypeMeta) error {
	if err := u.ahead.finish(); err != nil || string(document) == "null" {
		return err
	}
	defer u.dropHeld()
	head, err := u.headOf(document, itemType)
	isList := strings.HasSuffix(head.Kind, "List") || isSnapshot(head.TypeMeta)
	switch {
	case err != nil:
		return err
	case !isList && head.Items != nil && slices.Contains([]string{"", "L", "Li", "Lis"}, head.Kind):
		return errors.New("it has items but no kind, so it is probably cut off")
	case head.Kind == "" || head.APIVersion == "" && !isList:
		return errors.New("it has no kind or no apiVersion")
	case hasSwallowedAnother(document):
		return errors.New("an indented output follows it, which YAML takes for a part of it. Put a line of --- between the two")
	case !isList || head.Items == nil:
		return u.object(document, head.TypeMeta)()
	}
	if err := u.endList(head); err != nil || u.list == nil {
		return err
	}
	return u.list(document, head.TypeMeta)
}

// hasSwallowedAnother reports whether the last field of kubectl's output, which is one of these two, holds a whole further object.
func hasSwallowedAnother(document []byte) bool {
	var last struct {
		Metadata metav1.TypeMeta `json:"metadata"`
		Status   documentHead    `json:"status"`
	}
	_ = kubejson.Unmarshal(document, &last) // Any other mistake shows when the object is read.
	_, isRead := model.KindOfType(last.Status.GroupVersionKind())
	return last.Metadata.APIVersion != "" || isRead || last.Status.APIVersion != "" && last.Status.Items != nil
}

// headOf finds a document's type: the one that it states, or else that of its list or its file.
func (u *unpacker) headOf(document []byte, itemType metav1.TypeMeta) (documentHead, error) {
	head := documentHead{TypeMeta: itemType}
	switch document[0] {
	case '[':
		return documentHead{TypeMeta: listOf(u.implied), Items: document}, nil
	case '{':
		err := kubejson.Unmarshal(document, &head)
		if head.Kind == "" && head.Items != nil && u.implied.Kind != "" {
			head.TypeMeta = listOf(u.implied)
		} else if head.Kind == "" && nameIn(document) != "" {
			head.TypeMeta = u.implied
		}
		return head, err
	default:
		return head, errors.New("this is text, not a Kubernetes object")
	}
}

func listOf(item metav1.TypeMeta) metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: item.APIVersion, Kind: item.Kind + "List"}
}

// endList takes the items that are left in a list's document, and then those that were held.
func (u *unpacker) endList(head documentHead) error {
	var rest []json.RawMessage
	if err := json.Unmarshal(head.Items, &rest); err != nil {
		return errors.New("its items are not a list")
	}
	if err := u.items(rest)(); err != nil {
		return err
	}
	itemType := metav1.TypeMeta{APIVersion: head.APIVersion}
	if !isSnapshot(head.TypeMeta) {
		itemType.Kind = strings.TrimSuffix(head.Kind, "List")
	}
	inner := &unpacker{object: u.object, list: u.list, budget: u.budget}
	for len(u.held) > 0 {
		item := u.held[0]
		if err := inner.document(item.document, itemType); err != nil {
			return fmt.Errorf("item %d: %w", item.number, err)
		}
		u.budget.memory -= item.size()
		u.held[0] = heldItem{} // Frees its text.
		u.held = u.held[1:]
	}
	return nil
}

// dropHeld ends the list at hand.
func (u *unpacker) dropHeld() {
	for _, item := range u.held {
		u.budget.memory -= item.size()
	}
	u.count, u.held = 0, nil
}
