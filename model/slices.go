package model

import "slices"

// Map converts each item.
func Map[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// GroupBy groups the items that have the same key, in the order of their first members.
func GroupBy[T any, K comparable](items []T, key func(T) K) [][]T {
	var groups [][]T
	position := map[K]int{}
	for _, item := range items {
		k := key(item)
		i, seen := position[k]
		if !seen {
			i = len(groups)
			position[k] = i
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], item)
	}
	return groups
}

// Filter keeps the items that are wanted, in a new slice. It returns nil if there are none.
func Filter[T any](items []T, wanted func(T) bool) (kept []T) {
	for _, item := range items {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// First is the first item that is wanted, or the zero value.
func First[T any](items []T, wanted func(T) bool) (none T) {
	if i := slices.IndexFunc(items, wanted); i >= 0 {
		return items[i]
	}
	return none
}

// Pointers points at each item, so that large ones are not copied.
func Pointers[T any](items []T) []*T {
	pointers := make([]*T, len(items))
	for i := range items {
		pointers[i] = &items[i]
	}
	return pointers
}
