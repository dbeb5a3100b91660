package model

// Description is an object as kubectl would print it, with its events.
type Description struct {
	YAML string
	// Trimmed means that it is whynode's own copy, which lacks what no answer needs.
	Trimmed bool
	Events  []Event
	// Problem is a clause on what could not be fetched, or empty.
	Problem string
}
