package decode

import (
	"reflect"
	"strconv"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"
)

// layout has the fields of a protobuf message by their numbers, with what a decodePlan says of them.
type layout map[protowire.Number]*field

type field struct {
	index           int
	dropped, shared bool
	encodedFilter   *encodedFilter
	// within is set if the plan names something further in.
	within layout
}

// plannedLayout is for a type that has the planned objects at the end of a prefix of fields. A path that is wrong fails every test.
func plannedLayout(root reflect.Type, prefix string, plan decodePlan) layout {
	all := layoutOf(root)
	for _, path := range plan.Dropped {
		all.find(root, prefix+path).dropped = true
	}
	for _, path := range plan.Shared {
		all.find(root, prefix+path).shared = true
	}
	for path, wanted := range plan.Filters {
		item := root
		for name := range strings.SplitSeq(prefix+path, ".") {
			_, item = fieldOf(item, name)
		}
		all.find(root, prefix+path).encodedFilter = newEncodedFilter(item, wanted)
	}
	return all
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

// fieldOf gives a field's number, and its type without any slice or pointer.
func fieldOf(message reflect.Type, name string) (protowire.Number, reflect.Type) {
	described, _ := message.FieldByName(name)
	number, _ := numberOf(described)
	inner := described.Type
	for inner.Kind() == reflect.Slice || inner.Kind() == reflect.Pointer {
		inner = inner.Elem()
	}
	return number, inner
}

// find lays out the messages on the way.
func (l layout) find(message reflect.Type, path string) *field {
	name, rest, deeper := strings.Cut(path, ".")
	number, inner := fieldOf(message, name)
	found := l[number]
	if !deeper {
		return found
	}
	if found.within == nil {
		found.within = layoutOf(inner)
	}
	return found.within.find(inner, rest)
}

// encodedFilter applies an itemFilter to a list in protobuf.
type encodedFilter struct {
	marks       marks
	keepsMarked bool
	// kept is a buffer, so the result of apply lasts until the next call.
	kept []byte
}

// marks has nil for a field that is a mark, and more marks for a message that may have one inside.
type marks map[protowire.Number]marks

func newEncodedFilter(item reflect.Type, wanted itemFilter) *encodedFilter {
	f := &encodedFilter{marks: marks{}, keepsMarked: wanted.KeepsMarked}
	for _, path := range wanted.Marks {
		f.marks.add(item, path)
	}
	return f
}

func (m marks) add(message reflect.Type, path string) {
	name, rest, deeper := strings.Cut(path, ".")
	number, inner := fieldOf(message, name)
	if !deeper {
		m[number] = nil
		return
	}
	if m[number] == nil {
		m[number] = marks{}
	}
	m[number].add(inner, rest)
}

// apply gives the items of a run that stay.
func (f *encodedFilter) apply(run []byte) (kept []byte, count int, err error) {
	for f.kept = f.kept[:0]; len(run) > 0; {
		_, item, rest, err := nextBytes(run)
		if err != nil {
			return nil, 0, err
		}
		marked, err := f.marks.areIn(item)
		if err != nil {
			return nil, 0, err
		}
		if marked == f.keepsMarked {
			f.kept = append(f.kept, run[:len(run)-len(rest)]...)
			count++
		}
		run = rest
	}
	return f.kept, count, nil
}

func (m marks) areIn(encoded []byte) (found bool, err error) {
	for len(encoded) > 0 && !found && err == nil {
		number, _, size := protowire.ConsumeField(encoded)
		if size < 0 {
			return false, errUnusual
		}
		var inner marks
		inner, found = m[number]
		if inner != nil {
			var content []byte
			_, content, _, err = nextBytes(encoded)
			if err == nil {
				found, err = inner.areIn(content)
			}
		}
		encoded = encoded[size:]
	}
	return found, err
}
