package decode

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer/protobuf"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/whynode-tui/whynode/model"
)

func TestAListIsReadAsItArrivesAndNeverTakenAsWholeIfCutOff(t *testing.T) {
	list := &v1.PodList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "PodList"}, ListMeta: metav1.ListMeta{ResourceVersion: "7"}}
	want := []string{"a", string(bytes.Repeat([]byte("b"), 200)), "c"}
	for _, name := range want {
		list.Items = append(list.Items, v1.Pod{ObjectMeta: metav1.ObjectMeta{Name: name}})
	}
	encoded, err := runtime.Encode(protobuf.NewSerializer(scheme.Scheme, scheme.Scheme), list)
	if err != nil {
		t.Fatal(err)
	}
	for length := range len(encoded) + 1 {
		var names []string
		position, err := List(bytes.NewReader(encoded[:length]), model.Pods, func(object model.Object) {
			names = append(names, object.GetName())
		})
		if isWhole := slices.Equal(names, want) && position.ResourceVersion == "7"; isWhole != (err == nil) || length == len(encoded) && !isWhole {
			t.Errorf("%d of %d bytes give %q and %v", length, len(encoded), names, err)
		}
	}
	if _, err := List(bytes.NewReader([]byte(`{"kind": "PodList", "items": []}`)), model.Pods, nil); !errors.Is(err, errUnusual) {
		t.Errorf("JSON gives %v", err)
	}
}
