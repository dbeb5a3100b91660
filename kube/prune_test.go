package kube

import (
	"bytes"
	"math/rand"
	"testing"

	"github.com/google/go-cmp/cmp"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/apitesting/fuzzer"
	metafuzzer "k8s.io/apimachinery/pkg/apis/meta/fuzzer"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/whynode-tui/whynode/model/trim"
)

// overTheWire sends an object in a watch event, and gives what some codecs make of it, and from how many bytes.
func overTheWire(t *testing.T, codecs runtime.NegotiatedSerializer, eventType string, object runtime.Object) (received runtime.Object, size int) {
	t.Helper()
	info, _ := runtime.SerializerInfoForMediaType(codecs.SupportedMediaTypes(), runtime.ContentTypeProtobuf)
	raw, err := runtime.Encode(codecs.EncoderForVersion(info.Serializer, v1.SchemeGroupVersion), object)
	var frame bytes.Buffer
	var event metav1.WatchEvent
	if err == nil {
		err = info.StreamSerializer.Encode(&metav1.WatchEvent{Type: eventType, Object: runtime.RawExtension{Raw: raw}}, &frame)
	}
	if err == nil {
		_, _, err = info.StreamSerializer.Decode(frame.Bytes(), nil, &event)
	}
	if err == nil {
		received, err = runtime.Decode(info.Serializer, event.Object.Raw)
	}
	if err != nil {
		t.Fatal(err)
	}
	return received, len(event.Object.Raw)
}

func TestPruningCutsOnlyWhatTrimmingWould(t *testing.T) {
	plain := scheme.Codecs.WithoutConversion()
	filler, saved := fuzzer.FuzzerFor(metafuzzer.Funcs, rand.NewSource(1), scheme.Codecs).NilChance(0.2).NumElements(0, 2), 0
	for range 200 {
		var pod v1.Pod
		filler.Fill(&pod)
		whole, wholeSize := overTheWire(t, plain, "ADDED", &pod)
		pruned, prunedSize := overTheWire(t, pruning{plain}, "ADDED", &pod)
		trim.Object(whole.(*v1.Pod))
		trim.Object(pruned.(*v1.Pod))
		if diff := cmp.Diff(whole, pruned); diff != "" {
			t.Fatalf("-whole +pruned:\n%s", diff)
		}
		saved += wholeSize - prunedSize
	}
	if saved == 0 {
		t.Error("nothing was cut")
	}
	for _, other := range []runtime.Object{&metav1.Status{}, &v1.Event{}, &v1.Node{}, &v1.PodTemplate{}} {
		filler.NilChance(0).Fill(other)
		whole, _ := overTheWire(t, plain, "MODIFIED", other)
		if pruned, _ := overTheWire(t, pruning{plain}, "MODIFIED", other); !cmp.Equal(whole, pruned) {
			t.Errorf("a %T was cut", other)
		}
	}
}
