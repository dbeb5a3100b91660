package kube

import "github.com/whynode-tui/whynode/model"

// packed is an object in protobuf, as the API server would store it. Parsing a file makes so much garbage that the
// collector runs all the time, and each run has to follow every pointer in the objects read so far. These have none.
type packed []byte

func pack(object model.Object) (packed, error) {
	return object.(interface{ Marshal() ([]byte, error) }).Marshal()
}

func (p packed) unpack(kind model.Kind) (model.Object, error) {
	if pod, is := decodePods(kind.Type().Kind, p).(model.Object); is {
		return pod, nil
	}
	object := kind.New()
	return object, object.(message).Unmarshal(p)
}
