package admit

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	strictjson "sigs.k8s.io/json"

	"github.com/whynode-tui/whynode/model/prose"
)

var listIndex = regexp.MustCompile(`\[\d+\]`)

// explainMistake adds to the path of an unknown field what was probably meant.
func (t *Type) explainMistake(mistake error) string {
	field, is := errors.AsType[strictjson.FieldError](mistake)
	if !is {
		return mistake.Error()
	}
	written := strings.Split(listIndex.ReplaceAllString(field.FieldPath(), ""), ".")
	parent, name := written[:len(written)-1], written[len(written)-1]
	var siblings []string
	var home []string
	eachField(reflect.TypeOf(t.example), nil, func(path []string) {
		last := path[len(path)-1]
		if slices.Equal(path[:len(path)-1], parent) {
			siblings = append(siblings, last)
		} else if last == name && path[0] != "status" && (home == nil || stepsBetween(path, written) < stepsBetween(home, written)) {
			home = slices.Clone(path)
		}
	})
	if meant := prose.Nearest(name, siblings); meant != "" {
		return fmt.Sprintf("%v (did you mean %s?)", mistake, meant)
	} else if home != nil {
		return fmt.Sprintf("%v (it belongs at %s)", mistake, strings.Join(home, "."))
	}
	return mistake.Error()
}

// stepsBetween is the length of the way from one path to another, up and then down.
func stepsBetween(a, b []string) int {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	return len(a) + len(b)
}

// eachField visits the JSON path of every field within a type. No API type holds itself.
func eachField(t reflect.Type, path []string, visit func(path []string)) {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct {
		return
	}
	for field := range t.Fields() {
		switch name, _, _ := strings.Cut(field.Tag.Get("json"), ","); {
		case name != "" && name != "-":
			visit(append(path, name))
			eachField(field.Type, append(path, name), visit)
		case field.Anonymous && field.Type.Name() != "Time":
			eachField(field.Type, path, visit)
		}
	}
}
