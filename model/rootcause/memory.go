package rootcause

import (
	"sync"

	"github.com/whynode-tui/whynode/model"
)

// Memory keeps what searches have found out about one generation of a cluster, so that many Pending pods do not each go through all pods.
// Its zero value is ready for use, by any number of goroutines.
type Memory struct {
	mutex      sync.Mutex
	generation model.Generation
	found      map[string]any
}

// remember gives what find gave for the same key and generation before. A nil Memory keeps nothing.
func remember[T any](m *Memory, generation model.Generation, key string, find func() T) T {
	if m == nil {
		return find()
	}
	m.mutex.Lock()
	if m.found == nil || m.generation != generation {
		m.generation, m.found = generation, map[string]any{}
	}
	found := m.found
	value, known := found[key].(T)
	m.mutex.Unlock()
	if known {
		return value
	}
	value = find() // Without the lock, since it may remember something itself.
	m.mutex.Lock()
	defer m.mutex.Unlock()
	found[key] = value
	return value
}
