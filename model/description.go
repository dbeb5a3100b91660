package model

import "time"

// Description is an object as kubectl would print it, with its events.
type Description struct {
	YAML string
	// Trimmed means that it is whynode's own copy, which lacks what no answer needs.
	Trimmed bool
	Remarks []Remark
	// Problem is a clause on what could not be fetched, or empty.
	Problem string
}

// Remark is an Event about a pod or a workload.
type Remark struct {
	Source, Reason, Message string
	At                      time.Time
}
