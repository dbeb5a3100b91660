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

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/text"
)

const apiVersion = "whynode/v1"

type jsonReport struct {
	APIVersion string    `json:"apiVersion"`
	Pods       []jsonPod `json:"pods"`
}

type jsonPod struct {
	Pod      string        `json:"pod"`
	Outcome  model.Outcome `json:"outcome"`
	Node     string        `json:"node,omitempty"`
	Message  string        `json:"message"`
	Cause    string        `json:"cause"`
	Eviction string        `json:"eviction,omitempty"`
	Notes    []string      `json:"notes,omitempty"`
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
}

func (p *jsonPrinter) add(d *model.Decision) {
	pod := jsonPod{Pod: model.KeyOf(d.Pod).String(), Outcome: d.Outcome, Node: d.Pod.Spec.NodeName, Message: d.Message, Cause: d.Cause, Notes: d.Notes}
	pod.Eviction = model.Sentence(d.Cluster.Fate(d.Pod).Detail(time.Now()))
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
	if err := encoder.Encode(jsonReport{apiVersion, append([]jsonPod{}, p.pods...)}); err != nil {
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
