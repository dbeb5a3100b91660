package kube

import (
	"reflect"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"
)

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
	s := &encodedFilter{marks: marks{}, keepsMarked: wanted.KeepsMarked}
	for _, path := range wanted.Marks {
		s.marks.add(item, path)
	}
	return s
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
func (s *encodedFilter) apply(run []byte) (kept []byte, count int, err error) {
	for s.kept = s.kept[:0]; len(run) > 0; {
		_, item, rest, err := nextBytes(run)
		if err != nil {
			return nil, 0, err
		}
		marked, err := s.marks.areIn(item)
		if err != nil {
			return nil, 0, err
		}
		if marked == s.keepsMarked {
			s.kept, count = append(s.kept, run[:len(run)-len(rest)]...), count+1
		}
		run = rest
	}
	return s.kept, count, nil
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
