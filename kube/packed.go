package kube

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
)

// packed is an object in protobuf, as the API server would store it. Parsing a file makes so much garbage that the
// collector runs all the time, and each run has to follow every pointer in the objects read so far. These have none.
type packed []byte

func pack(object model.Object) (packed, error) {
	return object.(interface{ Marshal() ([]byte, error) }).Marshal()
}

func (p packed) unpack(kind model.Kind) (model.Object, error) {
	if d := leanDecoders()[metav1.TypeMeta{APIVersion: kind.Type().GroupVersion().String(), Kind: kind.Type().Kind}]; d != nil {
		if object, err := d.decode(p); err == nil {
			return object.(model.Object), nil
		}
	}
	object := kind.New()
	return object, object.(message).Unmarshal(p)
}
