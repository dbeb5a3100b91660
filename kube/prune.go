package kube

import (
	"bytes"
	"encoding/binary"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/whynode-tui/whynode/model/trim"
)

// Most of a pod on the wire is trimmed at once, and decoding it would be most of the garbage of a load. So it is cut out first.

// cuts has, by their numbers, the fields of a protobuf message to drop (nil) or to cut into.
type cuts map[protowire.Number]cuts

// podEventCuts leads from a WatchEvent through its RawExtension and its Unknown to the pod.
var podEventCuts = cuts{2: {1: {2: cutsOf(reflect.TypeFor[v1.Pod](), trim.Bulk)}}}

func cutsOf(message reflect.Type, paths []string) cuts {
	all, within := cuts{}, map[string][]string{}
	for _, path := range paths {
		name, rest, _ := strings.Cut(path, ".")
		within[name] = append(within[name], rest)
	}
	for message.Kind() != reflect.Struct {
		message = message.Elem()
	}
	for name, rest := range within {
		field, _ := message.FieldByName(name)
		number, _ := strconv.Atoi(strings.Split(field.Tag.Get("protobuf"), ",")[1]) // A path that is wrong fails every test.
		if all[protowire.Number(number)] = nil; rest[0] != "" {
			all[protowire.Number(number)] = cutsOf(field.Type, rest)
		}
	}
	return all
}

// envelope begins every object in Kubernetes' protobuf, and its type follows.
const envelope, podEnvelope = "k8s\x00", envelope + "\n\t\n\x02v1\x12\x03Pod"

// apply cuts a message in place, and returns its new length.
func (c cuts) apply(message []byte) (length int, err error) {
	if bytes.HasPrefix(message, []byte(envelope)) {
		length = len(envelope)
	}
	for rest := message[length:]; len(rest) > 0; {
		number, kind, size := protowire.ConsumeField(rest)
		if size < 0 {
			return 0, protowire.ParseError(size)
		}
		field := rest[:size]
		switch within, listed := c[number]; {
		case !listed || kind != protowire.BytesType:
		case within == nil:
			field = nil
		default:
			_, _, tag := protowire.ConsumeTag(field)
			content, _ := protowire.ConsumeBytes(field[tag:])
			kept, err := within.apply(content)
			if err != nil {
				return 0, err
			}
			// A smaller length takes no more room, so the content only ever moves forward.
			field = binary.AppendUvarint(field[:tag], uint64(kept))
			field = append(field, content[:kept]...)
		}
		length, rest = length+copy(message[length:], field), rest[size:]
	}
	return length, nil
}

// pruning cuts the pods in a protobuf watch.
type pruning struct{ runtime.NegotiatedSerializer }

func (p pruning) SupportedMediaTypes() []runtime.SerializerInfo {
	types := slices.Clone(p.NegotiatedSerializer.SupportedMediaTypes())
	for i := range types {
		if types[i].MediaType == runtime.ContentTypeProtobuf {
			stream := *types[i].StreamSerializer
			stream.Serializer = podEvents{stream.Serializer}
			types[i].StreamSerializer = &stream
		}
	}
	return types
}

type podEvents struct{ runtime.Serializer }

func (p podEvents) Decode(frame []byte, defaults *schema.GroupVersionKind, into runtime.Object) (runtime.Object, *schema.GroupVersionKind, error) {
	if head := frame[:min(len(frame), 48)]; bytes.Contains(head, []byte(podEnvelope)) { // After the event's type and two lengths.
		length, err := podEventCuts.apply(frame)
		if err != nil {
			return nil, nil, err
		}
		frame = frame[:length]
	}
	return p.Serializer.Decode(frame, defaults, into)
}
