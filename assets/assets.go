// Package assets holds the files that are built into whynode.
package assets

import "embed"

// Scenarios holds scenarios/NN-NAME.yaml. They are listed by number, and the first is the default.
//
//go:embed scenarios/*.yaml
var Scenarios embed.FS
