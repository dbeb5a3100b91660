package lab

import (
	"slices"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer/protobuf"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/whynode-tui/whynode/kube/timestamps"
)

// eventTTL is how long an API server keeps events by default.
const eventTTL = time.Hour

var storedForm = protobuf.NewSerializer(scheme.Scheme, scheme.Scheme)

// Checkpoint is a moment in the life of the control plane. Its methods work in etcd, on the objects
// that were created since, and do what the API server does not allow. Watchers see ordinary changes.
type Checkpoint struct {
	lab      *Lab
	etcd     *clientv3.Client
	revision int64
}

// Checkpoint marks the present moment.
func (l *Lab) Checkpoint() *Checkpoint {
	etcd, err := clientv3.New(clientv3.Config{Endpoints: []string{l.etcd}})
	Must(l.t, err)
	l.t.Cleanup(func() { _ = etcd.Close() }) // It reports its own cancellation.
	now, err := etcd.Get(l.t.Context(), "/registry/")
	Must(l.t, err)
	return &Checkpoint{lab: l, etcd: etcd, revision: now.Header.Revision}
}

// created lists the oldest first, so that an owner comes before what it owns.
func (c *Checkpoint) created() *clientv3.GetResponse {
	found, err := c.etcd.Get(c.lab.t.Context(), "/registry/", clientv3.WithPrefix(), clientv3.WithMinCreateRev(c.revision+1),
		clientv3.WithSort(clientv3.SortByCreateRevision, clientv3.SortAscend))
	Must(c.lab.t, err)
	return found
}

// Clear deletes the objects at once, whatever their finalizers and grace periods.
func (c *Checkpoint) Clear() {
	const maxInOne = 100
	for left := c.created().Kvs; len(left) > 0; left = c.created().Kvs {
		for batch := range slices.Chunk(left, maxInOne) {
			var deletions []clientv3.Op
			for _, entry := range batch {
				deletions = append(deletions, clientv3.OpDelete(string(entry.Key)))
			}
			_, err := c.etcd.Txn(c.lab.t.Context()).Then(deletions...).Commit()
			Must(c.lab.t, err)
		}
	}
}

// Put stores an object without validating it. The key is as in pods/default/web.
func (c *Checkpoint) Put(key string, object runtime.Object) {
	_, err := c.etcd.Put(c.lab.t.Context(), "/registry/"+key, c.encode(object))
	Must(c.lab.t, err)
}

// Age makes it look as if time had passed. Every timestamp moves back, those of creation and of managed fields too, and old events expire.
func (c *Checkpoint) Age(by time.Duration) {
	for _, entry := range c.created().Kvs {
		key := string(entry.Key)
		for {
			result, err := c.etcd.Txn(c.lab.t.Context()).
				If(clientv3.Compare(clientv3.ModRevision(key), "=", entry.ModRevision)).
				Then(c.ageing(key, entry.Value, by)).
				Else(clientv3.OpGet(key)).
				Commit()
			Must(c.lab.t, err)
			newer := result.Responses[0].GetResponseRange().GetKvs()
			if len(newer) == 0 {
				break
			}
			entry = newer[0] // A controller has written it meanwhile.
		}
	}
}

func (c *Checkpoint) ageing(key string, stored []byte, by time.Duration) clientv3.Op {
	object, _, err := storedForm.Decode(stored, nil, nil)
	Must(c.lab.t, err)
	timestamps.Move(object, func(moment time.Time) time.Time { return moment.Add(-by) })
	if event, is := object.(*v1.Event); is && time.Since(event.CreationTimestamp.Time) > eventTTL {
		return clientv3.OpDelete(key)
	}
	return clientv3.OpPut(key, c.encode(object))
}

func (c *Checkpoint) encode(object runtime.Object) string {
	kinds, _, err := scheme.Scheme.ObjectKinds(object)
	Must(c.lab.t, err)
	object.GetObjectKind().SetGroupVersionKind(kinds[0])
	stored, err := runtime.Encode(storedForm, object)
	Must(c.lab.t, err)
	return string(stored)
}
