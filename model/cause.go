package model

// Cause is why a pod has no node, or how it stands on one, as data. model/diagnose finds causes, and ui/report words them.
type Cause interface{ CauseCode() Code }

// Code names a kind of cause. The codes are part of the JSON report, and docs/causes.md lists them.
//
// A cause that has fields is a struct that embeds its Code. One that has none is the Code itself.
type Code string

// CauseCode makes a Code, and any struct that embeds one, a Cause.
func (c Code) CauseCode() Code { return c }
