package decode

import (
	"bufio"
	"encoding/binary"
	"io"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
)

// maxItemBytes is far above the 1.5 MiB that etcd holds for one object.
const maxItemBytes = 64 << 20

// List hands on each object of a list as it arrives, and gives the list's metadata.
// It fails on a body that is not one whole list in protobuf, perhaps after some objects.
func List(body io.Reader, kind model.Kind, take func(model.Object)) (metav1.ListMeta, error) {
	return readList(body, func(encoded []byte) error {
		object, err := decodeItem(kind, encoded)
		if err == nil {
			take(object)
		}
		return err
	})
}

func decodeItem(kind model.Kind, encoded []byte) (model.Object, error) {
	stated := metav1.TypeMeta{APIVersion: kind.Type().GroupVersion().String(), Kind: kind.Type().Kind}
	if lean := leanDecoders()[stated]; lean != nil {
		if object, err := lean.decode(encoded); err == nil {
			return object.(model.Object), nil
		}
	}
	object := kind.New()
	return object, object.(message).Unmarshal(encoded)
}

// readList reads a list in Kubernetes' protobuf: the envelope's type and content, and in the content the list's metadata and its items.
// An item's bytes are reused for the next.
func readList(body io.Reader, item func(encoded []byte) error) (position metav1.ListMeta, err error) {
	const typeField, contentField, metadataField, itemField = 1, 2, 1, 2
	fields := fieldReader{Reader: bufio.NewReaderSize(body, 64<<10)}
	if start, err := fields.take(uint64(len(envelope))); err != nil || string(start) != envelope {
		return position, errUnusual
	}
	if number, _, err := fields.next(); err != nil || number != typeField {
		return position, errUnusual
	}
	number, size, err := fields.header()
	if err != nil || number != contentField {
		return position, errUnusual
	}
	for end := fields.consumed + size; fields.consumed < end && err == nil; {
		var content []byte
		number, content, err = fields.next()
		switch {
		case err != nil:
		case number == metadataField:
			err = position.Unmarshal(content)
		case number == itemField:
			err = item(content)
		}
	}
	if err == nil && position.Continue != "" {
		err = errUnusual
	}
	return position, err
}

// fieldReader reads protobuf fields that are strings or messages.
type fieldReader struct {
	*bufio.Reader
	consumed uint64
	buffer   []byte
}

func (r *fieldReader) header() (number protowire.Number, size uint64, err error) {
	tag, err := binary.ReadUvarint(r)
	if err != nil {
		return 0, 0, err
	}
	number, wireType := protowire.DecodeTag(tag)
	if wireType != protowire.BytesType {
		return 0, 0, errUnusual
	}
	size, err = binary.ReadUvarint(r)
	r.consumed += uint64(protowire.SizeVarint(tag) + protowire.SizeVarint(size))
	return number, size, err
}

func (r *fieldReader) take(size uint64) ([]byte, error) {
	if size > maxItemBytes {
		return nil, errUnusual
	}
	r.buffer = slices.Grow(r.buffer[:0], int(size))[:size]
	r.consumed += size
	_, err := io.ReadFull(r, r.buffer)
	return r.buffer, err
}

func (r *fieldReader) next() (protowire.Number, []byte, error) {
	number, size, err := r.header()
	if err != nil {
		return 0, nil, err
	}
	content, err := r.take(size)
	return number, content, err
}
