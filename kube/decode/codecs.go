package decode

import (
	"bytes"
	"slices"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"
)

// Codecs are client-go's, but read pods, nodes, Deployments and ReplicaSets leanly, straight out of the buffer that they arrive in.
func Codecs() runtime.NegotiatedSerializer { return leanCodecs{scheme.Codecs.WithoutConversion()} }

type leanCodecs struct{ runtime.NegotiatedSerializer }

func (c leanCodecs) SupportedMediaTypes() []runtime.SerializerInfo {
	types := slices.Clone(c.NegotiatedSerializer.SupportedMediaTypes())
	for i := range types {
		if types[i].MediaType == runtime.ContentTypeProtobuf {
			stream := *types[i].StreamSerializer
			stream.Serializer = leanEvents{stream.Serializer}
			types[i].Serializer = leanObjects{types[i].Serializer}
			types[i].StreamSerializer = &stream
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

// leanDecoders are for the planned kinds and their lists.
var leanDecoders = sync.OnceValue(func() map[metav1.TypeMeta]*leanDecoder {
	decoders := map[metav1.TypeMeta]*leanDecoder{}
	for kind, plan := range decodePlans {
		for suffix, prefix := range map[string]string{"": "", "List": "Items."} {
			stated := kind.Type()
			stated.Kind += suffix
			root := scheme.Scheme.AllKnownTypes()[stated]
			decoders[metav1.TypeMeta{APIVersion: stated.GroupVersion().String(), Kind: stated.Kind}] = &leanDecoder{stated: stated, root: root, layout: plannedLayout(root, prefix, plan)}
		}
	}
	return decoders
})

type leanObjects struct{ runtime.Serializer }

func (s leanObjects) Decode(encoded []byte, defaults *schema.GroupVersionKind, into runtime.Object) (runtime.Object, *schema.GroupVersionKind, error) {
	rest, enveloped := bytes.CutPrefix(encoded, []byte(envelope))
	fields := leadingFields(rest)
	stated := leadingFields(fields[0])
	if d := leanDecoders()[metav1.TypeMeta{APIVersion: string(stated[0]), Kind: string(stated[1])}]; d != nil && enveloped && into == nil && fields[1] != nil {
		if object, err := d.decode(fields[1]); err == nil {
			object.GetObjectKind().SetGroupVersionKind(d.stated)
			return object, new(d.stated), nil
		}
	}
	return s.Serializer.Decode(encoded, defaults, into)
}
