// Package timestamps changes the times in API objects.
package timestamps

import (
	"reflect"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
)

// Move changes every time in an object. Of a custom resource, it changes only the time of its creation.
func Move(object runtime.Object, move func(time.Time) time.Time) {
	if custom, is := object.(*unstructured.Unstructured); !is {
		moveIn(reflect.ValueOf(object), move)
	} else if created := custom.GetCreationTimestamp(); !created.IsZero() {
		custom.SetCreationTimestamp(metav1.NewTime(move(created.Time)))
	}
}

func moveIn(value reflect.Value, move func(time.Time) time.Time) {
	switch value.Kind() {
	case reflect.Pointer:
		moveIn(value.Elem(), move)
	case reflect.Slice:
		for i := range value.Len() {
			moveIn(value.Index(i), move)
		}
	case reflect.Struct:
		if !value.CanSet() { // It is a private field.
			return
		}
		moment, isTime := value.Addr().Interface().(*time.Time)
		if isTime && !moment.IsZero() {
			*moment = move(*moment)
		}
		for i := 0; !isTime && i < value.NumField(); i++ {
			moveIn(value.Field(i), move)
		}
	default:
	}
}
