// Package assets holds the files that are built into whynode.
package assets

import _ "embed" // For the directive below.

// Sample is an invented cluster, with pods that are Pending for different reasons.
//
//go:embed sample.yaml
var Sample string
