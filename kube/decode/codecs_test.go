package decode

import (
	"bytes"
	"math/rand"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/apitesting/fuzzer"
	"k8s.io/apimachinery/pkg/api/meta"
	metafuzzer "k8s.io/apimachinery/pkg/apis/meta/fuzzer"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/whynode-tui/whynode/model"
)

var (
	plainProtobuf, _ = runtime.SerializerInfoForMediaType(scheme.Codecs.SupportedMediaTypes(), runtime.ContentTypeProtobuf)
	leanProtobuf, _  = runtime.SerializerInfoForMediaType(Codecs().SupportedMediaTypes(), runtime.ContentTypeProtobuf)
)

// filled gives every field of an object a random value, or none.
func filled[Object runtime.Object](seed int, object Object) Object {
	fuzzer.FuzzerFor(metafuzzer.Funcs, rand.NewSource(int64(seed)), scheme.Codecs).NilChance(0.2).NumElements(0, 2).Fill(object)
	return object
}

func encoded(t *testing.T, object runtime.Object) []byte {
	t.Helper()
	raw, err := runtime.Encode(scheme.Codecs.WithoutConversion().EncoderForVersion(plainProtobuf.Serializer, schema.GroupVersions{v1.SchemeGroupVersion, appsv1.SchemeGroupVersion}), object)
	if err != nil {
		t.Fatal(err)
	}
	return raw
}

// overTheWire sends an object in a watch event, and then overwrites the buffer as the next event would.
func overTheWire(t *testing.T, codec runtime.SerializerInfo, object runtime.Object) (received runtime.Object) {
	t.Helper()
	var frame bytes.Buffer
	var event metav1.WatchEvent
	err := codec.StreamSerializer.Encode(&metav1.WatchEvent{Type: "MODIFIED", Object: runtime.RawExtension{Raw: encoded(t, object)}}, &frame)
	if err == nil {
		_, _, err = codec.StreamSerializer.Decode(frame.Bytes(), nil, &event)
	}
	if err == nil {
		received, err = runtime.Decode(codec.Serializer, event.Object.Raw)
	}
	clear(frame.Bytes())
	if err != nil || event.Type != "MODIFIED" {
		t.Fatal(event.Type, err)
	}
	return received
}

func trimmed(object runtime.Object) runtime.Object {
	if meta.IsListType(object) {
		_ = meta.EachListItem(object, func(item runtime.Object) error {
			trimmed(item)
			return nil
		})
	} else if object, is := object.(model.Object); is {
		model.Trim(object)
	}
	return object
}

func TestLeanDecodingLosesOnlyWhatTrimmingWould(t *testing.T) {
	for seed := range 60 {
		all := []runtime.Object{filled(seed, &metav1.Status{}), filled(seed, &v1.Service{})}
		for kind := range decodePlans {
			list, err := scheme.Scheme.New(kind.Type().GroupVersion().WithKind(kind.Type().Kind + "List"))
			if err != nil {
				t.Fatal(err)
			}
			object := filled(seed, kind.New())
			all = append(all, object, object, filled(seed, list))
		}
		for _, sent := range append(all, withPlainVolumes(seed)) {
			if diff := cmp.Diff(trimmed(overTheWire(t, plainProtobuf, sent)), trimmed(overTheWire(t, leanProtobuf, sent))); diff != "" {
				t.Fatalf("seed %d, -plain +lean:\n%s", seed, diff)
			}
		}
	}
}

// withPlainVolumes has a volume for each source. One that is filled at random has nearly all of them, and so is always dropped.
func withPlainVolumes(seed int) *v1.Pod {
	pod := filled(seed, &v1.Pod{})
	for described := range reflect.TypeFor[v1.VolumeSource]().Fields() {
		volume := v1.Volume{Name: described.Name}
		reflect.ValueOf(&volume.VolumeSource).Elem().FieldByIndex(described.Index).Set(reflect.New(described.Type.Elem()))
		pod.Spec.Volumes = append(pod.Spec.Volumes, volume)
	}
	return pod
}

func TestLeanDecodingSkipsAndReuses(t *testing.T) {
	sent := v1.Pod{Spec: v1.PodSpec{
		Affinity:   &v1.Affinity{},
		Containers: []v1.Container{{Name: "main", Args: []string{"--secret"}, VolumeMounts: []v1.VolumeMount{{Name: "token"}}}},
		Volumes:    []v1.Volume{{Name: "token", VolumeSource: v1.VolumeSource{Secret: &v1.SecretVolumeSource{}}}},
	}}
	list := overTheWire(t, leanProtobuf, &v1.PodList{Items: []v1.Pod{sent, sent}}).(*v1.PodList)
	watched := func() *v1.Pod { return overTheWire(t, leanProtobuf, &sent).(*v1.Pod) }
	watched() // In case this one fills the decoder's memory.
	for _, pair := range [][2]*v1.Pod{{&list.Items[0], &list.Items[1]}, {watched(), watched()}} {
		if a, b := pair[0].Spec, pair[1].Spec; a.Affinity == nil || a.Affinity != b.Affinity || a.Containers[0].Args != nil || a.Containers[0].VolumeMounts != nil || a.Volumes != nil {
			t.Errorf("got affinities %p and %p, in %+v", a.Affinity, b.Affinity, a)
		}
	}
}

func TestTrimmingAnObjectLeavesThoseThatShareItsParts(t *testing.T) {
	for seed := range 100 {
		for kind := range decodePlans {
			sent := filled(seed, kind.New())
			first := overTheWire(t, leanProtobuf, sent)
			before := first.DeepCopyObject()
			trimmed(overTheWire(t, leanProtobuf, sent))
			if diff := cmp.Diff(before, first); diff != "" {
				t.Fatalf("seed %d, -before +after:\n%s", seed, diff)
			}
		}
	}
}

// Protobuf allows a field to come twice, though Kubernetes never sends that.
func TestLeanDecodingReadsUnusualAndDamagedPodsAsUsual(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for seed := range 300 {
		content, _ := filled(seed, &v1.Pod{}).Marshal()
		switch more, _ := filled(seed+1, &v1.Pod{}).Marshal(); seed % 3 {
		case 0:
			content = slices.Concat(content, more)
		case 1:
			content = content[:random.Intn(len(content))]
		default:
			content[random.Intn(len(content))] ^= 1 << random.Intn(8)
		}
		sent := encoded(t, &runtime.Unknown{TypeMeta: runtime.TypeMeta{APIVersion: "v1", Kind: "Pod"}, Raw: content})
		plain, plainErr := runtime.Decode(plainProtobuf.Serializer, sent)
		lean, leanErr := runtime.Decode(leanProtobuf.Serializer, sent)
		if plainErr != nil && leanErr == nil && seed%3 == 2 { // The damage may be in a field that is skipped.
			continue
		}
		if diff := cmp.Diff(trimmed(plain), trimmed(lean)); diff != "" || (plainErr == nil) != (leanErr == nil) {
			t.Fatalf("seed %d: errors %v and %v, -plain +lean:\n%s", seed, plainErr, leanErr, diff)
		}
	}
}
