package kube

import (
	"errors"
	"reflect"
	"strconv"
	"strings"
	"sync"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/whynode-tui/whynode/model/trim"
)

// mostRecalled bounds the encoded size of the parts that a leanDecoder holds for reuse. A list has replicas side by side, so a little will do.
const mostRecalled = 1 << 20

// leanDecoder decodes pods from protobuf with little garbage, since collecting that is half the work of a large load.
// It hands each field to the generated code, but skips those in trim.Bulk, and reuses a trim.Alike one whose bytes it has met before.
type leanDecoder struct {
	layout layout

	mutex    sync.Mutex
	recalled map[*field]map[string]reflect.Value
	size     int
}

// layout has the fields of a message by their numbers.
type layout map[protowire.Number]*field

type field struct {
	index           int
	dropped, reused bool
	// within is set if something further in is dropped or reused.
	within layout
}

// message is what the generated code offers. Unmarshal adds to what is there, so it can be given one field at a time.
type message interface{ Unmarshal([]byte) error }

// newLeanDecoder is for a type that has its pods at the end of some fields.
func newLeanDecoder(root reflect.Type, toPod ...string) *leanDecoder {
	d := &leanDecoder{layout: layoutOf(root)}
	find := func(path string) *field { return d.layout.find(root, append(toPod, strings.Split(path, ".")...)) }
	for _, path := range trim.Bulk {
		find(path).dropped = true
	}
	for _, path := range trim.Alike {
		find(path).reused = true
	}
	return d
}

func layoutOf(message reflect.Type) layout {
	all := layout{}
	for described := range message.Fields() {
		if number, encoded := numberOf(described); encoded {
			all[number] = &field{index: described.Index[0]}
		}
	}
	return all
}

func numberOf(described reflect.StructField) (protowire.Number, bool) {
	_, rest, _ := strings.Cut(described.Tag.Get("protobuf"), ",")
	written, _, _ := strings.Cut(rest, ",")
	number, err := strconv.ParseInt(written, 10, 32)
	return protowire.Number(number), err == nil
}

// find lays out the messages on the way. A path that is wrong fails every test.
func (l layout) find(message reflect.Type, path []string) *field {
	described, _ := message.FieldByName(path[0])
	number, _ := numberOf(described)
	found, inner := l[number], described.Type
	if len(path) == 1 {
		return found
	}
	for inner.Kind() != reflect.Struct {
		inner = inner.Elem()
	}
	if found.within == nil {
		found.within = layoutOf(inner)
	}
	return found.within.find(inner, path[1:])
}

// errUnusual leaves a message to the usual decoder, which can read it or say what is wrong.
var errUnusual = errors.New("the message is not as Kubernetes writes them")

// decode fills a blank object, and keeps no hold on the bytes.
func (d *leanDecoder) decode(encoded []byte, into message) error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.recalled == nil || d.size > mostRecalled {
		d.recalled, d.size = map[*field]map[string]reflect.Value{}, 0
	}
	return d.fill(reflect.ValueOf(into).Elem(), d.layout, encoded)
}

func (d *leanDecoder) fill(value reflect.Value, fields layout, encoded []byte) error {
	whole := value.Addr().Interface().(message)
	for last := protowire.Number(0); len(encoded) > 0; {
		number, run, count := nextRun(encoded)
		if number <= last { // A field that came twice would be added to a part that others share.
			return errUnusual
		}
		last, encoded = number, encoded[len(run):]
		f := fields[number]
		if f == nil || f.dropped {
			continue
		}
		part := value.Field(f.index)
		if f.reused {
			if known, met := d.recalled[f][string(run)]; met {
				part.Set(known)
				continue
			}
		}
		if part.Kind() == reflect.Slice {
			part.Grow(count)
		}
		var err error
		if f.within == nil {
			err = whole.Unmarshal(run)
		} else {
			err = d.fillEach(part, f.within, run)
		}
		if err != nil {
			return err
		}
		if f.reused {
			d.remember(f, run, part)
		}
	}
	return nil
}

// fillEach fills a message, a pointer to one, or a slice of them.
func (d *leanDecoder) fillEach(part reflect.Value, fields layout, run []byte) (err error) {
	for len(run) > 0 && err == nil {
		var content []byte
		if _, content, run, err = nextBytes(run); err != nil {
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
	if d.recalled[f] == nil {
		d.recalled[f] = map[string]reflect.Value{}
	}
	// A copy, since the part is a place in a pod that has yet to be trimmed.
	d.recalled[f][string(run)], d.size = reflect.ValueOf(part.Interface()), d.size+len(run)
}

// nextRun gives the first field with its repetitions. The number is 0 if it does not parse.
func nextRun(encoded []byte) (first protowire.Number, run []byte, count int) {
	for len(run) < len(encoded) {
		number, _, size := protowire.ConsumeField(encoded[len(run):])
		if size < 0 || count > 0 && number != first {
			break
		}
		first, run, count = number, encoded[:len(run)+size], count+1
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
