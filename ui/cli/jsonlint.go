package cli

import (
	"github.com/whynode-tui/whynode/model"
)

type jsonReview struct {
	APIVersion string        `json:"apiVersion"`
	Findings   []jsonFinding `json:"findings"`
	Checked    int           `json:"checked"`
	Ignored    int           `json:"ignored"`
	Notes      []string      `json:"notes,omitempty"`
}

type jsonFinding struct {
	ID       string         `json:"id"`
	Severity model.Severity `json:"severity"`
	Kind     string         `json:"kind"`
	Workload string         `json:"workload"`
	Evidence string         `json:"evidence"`
	Fix      string         `json:"fix"`
}

func reviewToJSON(review *model.LintResult) jsonReview {
	findings := model.Map(review.Findings, func(f model.Finding) jsonFinding {
		return jsonFinding{f.ID, f.Severity, f.Workload.Kind, f.Workload.String(), f.Evidence, f.Fix}
	})
	return jsonReview{apiVersion, findings, review.Checked, review.Ignored, review.Notes}
}
