package kube

import (
	"bytes"
	"reflect"
	"slices"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// leanCodecs read pods with a leanDecoder, straight out of the buffer that they arrive in.
type leanCodecs struct{ runtime.NegotiatedSerializer }

func (c leanCodecs) SupportedMediaTypes() []runtime.SerializerInfo {
	types := slices.Clone(c.NegotiatedSerializer.SupportedMediaTypes())
	for i := range types {
		if types[i].MediaType == runtime.ContentTypeProtobuf {
			stream := *types[i].StreamSerializer
			stream.Serializer = leanEvents{stream.Serializer}
			types[i].Serializer, types[i].StreamSerializer = leanPods{types[i].Serializer}, &stream
		}
	}
	return types
}

// leanEvents does not copy an event's object, since the watch decodes it before it reads on.
type leanEvents struct{ runtime.Serializer }

func (s leanEvents) Decode(frame []byte, defaults *schema.GroupVersionKind, into runtime.Object) (runtime.Object, *schema.GroupVersionKind, error) {
	event, wanted := into.(*metav1.WatchEvent)
	if fields := leadingFields(frame); wanted && fields[1] != nil {
		if object := leadingFields(fields[1])[0]; object != nil {
			*event = metav1.WatchEvent{Type: string(fields[0]), Object: runtime.RawExtension{Raw: object}}
			return event, new(metav1.SchemeGroupVersion.WithKind(metav1.WatchEventKind)), nil
		}
	}
	return s.Serializer.Decode(frame, defaults, into)
}

// leadingFields gives the contents of fields 1 and 2, as far as a message starts with them.
func leadingFields(encoded []byte) (contents [2][]byte) {
	for i := range contents {
		number, content, rest, err := nextBytes(encoded)
		if err != nil || int(number) != i+1 {
			break
		}
		contents[i], encoded = content, rest
	}
	return contents
}

// envelope begins every object in Kubernetes' protobuf. Its type and its content follow.
const envelope = "k8s\x00"

var (
	podDecoder     = newLeanDecoder(reflect.TypeFor[v1.Pod]())
	podListDecoder = newLeanDecoder(reflect.TypeFor[v1.PodList](), "Items")
)

type leanPods struct{ runtime.Serializer }

func (s leanPods) Decode(encoded []byte, defaults *schema.GroupVersionKind, into runtime.Object) (runtime.Object, *schema.GroupVersionKind, error) {
	rest, enveloped := bytes.CutPrefix(encoded, []byte(envelope))
	fields := leadingFields(rest)
	if stated := leadingFields(fields[0]); enveloped && into == nil && fields[1] != nil && string(stated[0]) == v1.SchemeGroupVersion.String() {
		kind := v1.SchemeGroupVersion.WithKind(string(stated[1]))
		if object := decodePods(kind.Kind, fields[1]); object != nil {
			object.GetObjectKind().SetGroupVersionKind(kind)
			return object, &kind, nil
		}
	}
	return s.Serializer.Decode(encoded, defaults, into)
}

// decodePods gives nil for what it leaves to the usual decoder.
func decodePods(kind string, content []byte) runtime.Object {
	switch kind {
	case "Pod":
		if pod := new(v1.Pod); podDecoder.decode(content, pod) == nil {
			return pod
		}
	case "PodList":
		if list := new(v1.PodList); podListDecoder.decode(content, list) == nil {
			return list
		}
	}
	return nil
}
