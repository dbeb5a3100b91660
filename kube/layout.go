package kube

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
	dropped, reused bool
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
		all.find(root, prefix+path).reused = true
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
