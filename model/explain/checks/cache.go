package checks

import (
	"sync"

	"github.com/whynode-tui/whynode/model"
)

// Cache keeps what searches have found out about one generation of a cluster, so that many Pending pods do not each go through all pods.
// Its zero value is ready for use, by any number of goroutines.
type Cache struct {
	mutex      sync.Mutex
	generation model.Generation
	found      map[string]any
}

// cached gives what find gave for the same key and generation before. A nil Cache keeps nothing.
func cached[T any](c *Cache, generation model.Generation, key string, find func() T) T {
	if c == nil {
		return find()
	}
	c.mutex.Lock()
	if c.found == nil || c.generation != generation {
		c.generation, c.found = generation, map[string]any{}
	}
	found := c.found
	value, known := found[key].(T)
	c.mutex.Unlock()
	if known {
		return value
	}
	value = find() // Without the lock, since it may use the cache itself.
	c.mutex.Lock()
	defer c.mutex.Unlock()
	found[key] = value
	return value
}
