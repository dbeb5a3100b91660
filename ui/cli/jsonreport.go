package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode/utf16"
	"unicode/utf8"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

const apiVersion = "whynode/v1"

type jsonReport struct {
	APIVersion string         `json:"apiVersion"`
	Pods       []jsonPod      `json:"pods"`
	Workloads  []jsonWorkload `json:"workloads,omitempty"`
}

type jsonWorkload struct {
	Kind     string `json:"kind"`
	Workload string `json:"workload"`
	Missing  int    `json:"missing"`
	Cause    string `json:"cause"`
}

type jsonPreemption struct {
	Node    string   `json:"node"`
	Victims []string `json:"victims"`
	Budgets []string `json:"budgets,omitempty"`
}

type jsonFix struct {
	Summary  string   `json:"summary"`
	Command  string   `json:"command"`
	Feasible []string `json:"feasible"`
	Result   string   `json:"result"`
	Cost     string   `json:"cost"`
}

type jsonAgreement struct {
	Agrees bool   `json:"agrees"`
	Detail string `json:"detail,omitempty"`
}

type jsonPod struct {
	Pod        string          `json:"pod"`
	Outcome    model.Outcome   `json:"outcome"`
	Node       string          `json:"node,omitempty"`
	Message    string          `json:"message"`
	Cause      string          `json:"cause"`
	Eviction   string          `json:"eviction,omitempty"`
	Notes      []string        `json:"notes,omitempty"`
	Advice     model.Advice    `json:"advice,omitempty"`
	Remarks    []string        `json:"remarks,omitempty"`
	Agreement  *jsonAgreement  `json:"agreement,omitempty"`
	Preemption *jsonPreemption `json:"preemption,omitempty"`
	Fixes      []jsonFix       `json:"fixes"`
	// Weights is that of each plugin in the nodes' scores.
	Weights map[model.Plugin]int64 `json:"weights,omitempty"`
	Nodes   []jsonNode             `json:"nodes,omitzero"`
}

type jsonNode struct {
	Name     string       `json:"name"`
	Feasible bool         `json:"feasible"`
	Filters  []jsonFilter `json:"filters"`
	// Only a feasible node has these.
	Scores map[model.Plugin]int64 `json:"scores,omitzero"`
	Total  *int64                 `json:"total,omitzero"`
	Rank   int                    `json:"rank,omitzero"`
}

type jsonFilter struct {
	Plugin model.Plugin `json:"plugin"`
	Status string       `json:"status"`
	Detail string       `json:"detail"`
}

type jsonPrinter struct {
	out       io.Writer
	withNodes bool
	pods      []jsonPod
	workloads []jsonWorkload
}

func (p *jsonPrinter) addShortfall(s model.Shortfall) {
	p.workloads = append(p.workloads, jsonWorkload{s.Workload.Kind, s.Workload.String(), s.Missing, s.Cause})
}

func (p *jsonPrinter) add(d *model.Decision, fixes report.Fixes) {
	pod := jsonPod{Pod: model.KeyOf(d.Pod).String(), Outcome: d.Outcome, Node: d.Pod.Spec.NodeName, Message: d.Message, Cause: d.Cause, Notes: d.Notes}
	pod.Eviction = model.Sentence(d.Cluster.Fate(d.Pod).Detail(time.Now()))
	pod.Advice, pod.Remarks, pod.Agreement = d.Advice, d.Remarks, (*jsonAgreement)(d.Agreement)
	pod.Fixes = model.Map(fixes.Found, func(f model.Fix) jsonFix { return jsonFix{f.Summary, f.Command, f.Feasible, f.Result, f.Cost} })
	if d.Preemption.Helps() {
		victims := model.Map(d.Preemption.Victims, func(victim *v1.Pod) string { return model.KeyOf(victim).String() })
		pod.Preemption = &jsonPreemption{d.Preemption.Node, victims, d.Preemption.Budgets}
	}
	if p.withNodes {
		pod.Weights = map[model.Plugin]int64{}
		for _, scorer := range d.Scorers {
			pod.Weights[scorer.Plugin] = scorer.Weight
		}
		pod.Nodes = model.Map(model.Refs(d.Verdicts), func(v *model.Verdict) jsonNode { return nodeToJSON(d, v) })
	}
	p.pods = append(p.pods, pod)
}

func nodeToJSON(d *model.Decision, v *model.Verdict) jsonNode {
	node := jsonNode{Name: v.Node.Name, Feasible: v.Status == model.Pass}
	for i, plugin := range d.Filters {
		node.Filters = append(node.Filters, jsonFilter{plugin, v.Filters[i].String(), strings.Join(v.Details(i), "; ")})
	}
	if node.Feasible {
		node.Scores, node.Total, node.Rank = map[model.Plugin]int64{}, &v.Total, v.Rank
		for i, scorer := range d.Scorers {
			node.Scores[scorer.Plugin] = v.Scores[i]
		}
	}
	return node
}

func (p *jsonPrinter) finish(string) error {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(jsonReport{apiVersion, append([]jsonPod{}, p.pods...), p.workloads}); err != nil {
		return err
	}
	_, err := p.out.Write(escapeControls(encoded.String()))
	return err
}

// escapeControls escapes the controls that JSON allows but a terminal would act on. The values stay the same.
func escapeControls(encoded string) []byte {
	escaped := make([]byte, 0, len(encoded))
	for _, r := range encoded {
		if r == '\n' || !text.Acts(r) {
			escaped = utf8.AppendRune(escaped, r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, unit)
		}
	}
	return escaped
}
