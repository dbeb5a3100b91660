package model

// IgnoreAnnotation lists, with commas between them, the ids of the findings that a workload or a budget is not to get.
const IgnoreAnnotation = "whynode/ignore"

// Severity is how much a Flaw matters. The words are part of the JSON report.
type Severity string

// The severities.
const (
	Warning Severity = "warning"
	Note    Severity = "note"
)

// Flaw is a finding of lint: a placement rule that does not do what it seems to on this cluster.
type Flaw struct {
	// ID names the rule. It never changes.
	ID       string
	Severity Severity
	Workload Workload
	// Evidence and Fix are sentences.
	Evidence, Fix string
}

// Review is what lint makes of some workloads.
type Review struct {
	// Flaws has the warnings first, and is then sorted by workload.
	Flaws []Flaw
	// Checked counts the workloads, and Ignored the flaws that were left out by their id.
	Checked, Ignored int
	// Notes are sentences on what could not be checked.
	Notes []string
}
