// Package decode reads Kubernetes' protobuf, and skips the fields that model/trim would drop.
//
// The objects that it gives share parts, so trim them, and copy one before any other change.
package decode

import (
	"errors"
	"reflect"
	"sync"

	"google.golang.org/protobuf/encoding/protowire"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// maxCached bounds the encoded size of the fields that a leanDecoder keeps for reuse. Replicas are next to each other in a list, so a small cache is enough.
const maxCached = 1 << 20

// leanDecoder decodes one type from protobuf with little garbage, since collecting that is half the work of a large load.
// It hands each field to the generated code, but skips what trimming would drop, and reuses a shared field whose bytes it has met before.
type leanDecoder struct {
	stated schema.GroupVersionKind
	root   reflect.Type
	layout layout

	mutex  sync.Mutex
	cached map[*field]map[string]reflect.Value
	size   int
}

// message is what the generated code offers. Unmarshal adds to what is there, so it can be given one field at a time.
type message interface{ Unmarshal([]byte) error }

// errUnusual leaves a message to the usual decoder, which can read it or say what is wrong.
var errUnusual = errors.New("the message is not as Kubernetes writes them")

// decode keeps no hold on the bytes.
func (d *leanDecoder) decode(encoded []byte) (runtime.Object, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.cached == nil || d.size > maxCached {
		d.cached, d.size = map[*field]map[string]reflect.Value{}, 0
	}
	object := reflect.New(d.root)
	return object.Interface().(runtime.Object), d.fill(object.Elem(), d.layout, encoded)
}

func (d *leanDecoder) fill(value reflect.Value, fields layout, encoded []byte) error {
	whole := value.Addr().Interface().(message)
	for last := protowire.Number(0); len(encoded) > 0; {
		number, run, count := nextRun(encoded)
		if number <= last { // A field that came twice would be added to a part that others share.
			return errUnusual
		}
		last = number
		encoded = encoded[len(run):]
		f := fields[number]
		if f == nil || f.dropped {
			continue
		}
		part := value.Field(f.index)
		if f.shared {
			if known, met := d.cached[f][string(run)]; met {
				part.Set(known)
				continue
			}
		}
		var err error
		if f.encodedFilter != nil {
			run, count, err = f.encodedFilter.apply(run)
			if err != nil {
				return err
			}
		}
		if part.Kind() == reflect.Slice {
			part.Grow(count)
		}
		if f.within == nil {
			err = whole.Unmarshal(run)
		} else {
			err = d.fillEach(part, f.within, run)
		}
		if err != nil {
			return err
		}
		if f.shared {
			d.remember(f, run, part)
		}
	}
	return nil
}

// fillEach fills a message, a pointer to one, or a slice of them.
func (d *leanDecoder) fillEach(part reflect.Value, fields layout, run []byte) (err error) {
	for len(run) > 0 && err == nil {
		var content []byte
		_, content, run, err = nextBytes(run)
		if err != nil {
			break
		}
		switch part.Kind() {
		case reflect.Slice:
			part.SetLen(part.Len() + 1)
			err = d.fill(part.Index(part.Len()-1), fields, content)
		case reflect.Pointer:
			part.Set(reflect.New(part.Type().Elem()))
			err = d.fill(part.Elem(), fields, content)
		default:
			err = d.fill(part, fields, content)
		}
		if len(run) > 0 && part.Kind() != reflect.Slice {
			err = errUnusual
		}
	}
	return err
}

func (d *leanDecoder) remember(f *field, run []byte, part reflect.Value) {
	if d.cached[f] == nil {
		d.cached[f] = map[string]reflect.Value{}
	}
	// A copy, since the part is a place in an object that has yet to be trimmed.
	d.cached[f][string(run)] = reflect.ValueOf(part.Interface())
	d.size += len(run)
}

// nextRun gives the first field with its repetitions. The number is 0 if it does not parse.
func nextRun(encoded []byte) (first protowire.Number, run []byte, count int) {
	for len(run) < len(encoded) {
		number, _, size := protowire.ConsumeField(encoded[len(run):])
		if size < 0 || count > 0 && number != first {
			break
		}
		first = number
		run = encoded[:len(run)+size]
		count++
	}
	return first, run, count
}

// nextBytes takes a field that is a string or a message.
func nextBytes(encoded []byte) (number protowire.Number, content, rest []byte, err error) {
	number, kind, tag := protowire.ConsumeTag(encoded)
	if tag < 0 || kind != protowire.BytesType {
		return 0, nil, nil, errUnusual
	}
	content, size := protowire.ConsumeBytes(encoded[tag:])
	if size < 0 {
		return 0, nil, nil, errUnusual
	}
	return number, content, encoded[tag+size:], nil
}
