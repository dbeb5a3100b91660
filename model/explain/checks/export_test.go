package checks

import "slices"

// ReverseRegistry turns the list of checks round.
func ReverseRegistry() { slices.Reverse(all) }
