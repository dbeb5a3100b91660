package files

import (
	"encoding/json"

	"github.com/whynode-tui/whynode/model"
)

// packed is an object in protobuf, as the API server would store it. Parsing a file makes so much garbage that the
// collector runs all the time, and each run has to follow every pointer in the objects read so far. These have none.
type packed []byte

// protobufMessage is what the built-in types offer. A custom resource is packed as JSON.
type protobufMessage interface {
	Marshal() ([]byte, error)
	Unmarshal([]byte) error
}

func pack(object model.Object) (packed, error) {
	if message, is := object.(protobufMessage); is {
		return message.Marshal()
	}
	return json.Marshal(object)
}

func (p packed) unpack(kind model.Kind) (model.Object, error) {
	object := kind.New()
	if message, is := object.(protobufMessage); is {
		return object, message.Unmarshal(p)
	}
	return object, json.Unmarshal(p, object)
}
