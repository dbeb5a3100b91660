package cli

import (
	"context"
	"errors"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/capacity"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

// nodesAmong gives the names of the targets that are written node/NAME. They are all of them, or none.
func nodesAmong(cluster *model.Cluster, targets []string) (names []string, err error) {
	for _, target := range targets {
		kind, name, _ := strings.Cut(target, "/")
		// A namespace can be called node too.
		if namesNode(target) && !hasPod(cluster, kind, name) {
			names = append(names, name)
		}
	}
	if names != nil && len(names) < len(targets) {
		return nil, errors.New("nodes and pods cannot be explained together. Run the command once for each")
	}
	return names, nil
}

func namesNode(target string) bool {
	kind, name, _ := strings.Cut(target, "/")
	return name != "" && model.CanonicalKind(kind) == "node"
}

// checkNodeNames looks names up as a what-if does, so that a misspelt one gets the same suggestion.
func checkNodeNames(cluster *model.Cluster, names []string) error {
	if names != nil && !cluster.Access.Has(model.Nodes) {
		return errors.New(cluster.Access.Problem(model.Nodes))
	}
	nodes := model.Map(cluster.Nodes, func(node *model.Node) model.Object { return node.Node })
	_, err := change.Target{Type: admit.Node, Names: names}.Among(nodes)
	return err
}

func hasPod(cluster *model.Cluster, namespace, name string) bool {
	for pod := range cluster.Pods() {
		if pod.Namespace == namespace && pod.Name == name {
			return true
		}
	}
	return false
}

func (f *explainFlags) explainNodes(ctx context.Context, streams Streams, s *session, cluster *model.Cluster, names []string) error {
	if err := checkNodeNames(cluster, names); err != nil {
		return err
	}
	var reports []*capacity.NodeReport
	doubts := cluster.Doubts()
	for _, name := range names {
		done := showProgress(streams, "Replaying…")
		r, err := s.engine.ExplainNode(ctx, name, model.Current)
		done()
		if err != nil {
			return err
		}
		if s.noPods != nil { // An empty node is safe to drain.
			r.Drain.Doubts.Add(model.Doubt{Sentence: "The node may not be empty, since the files hold no pods.", OfFiles: true})
			r.Notes = r.Drain.Doubts.Notes(r.Notes...)
		}
		doubts.Add(r.Drain.Doubts...)
		reports = append(reports, r)
	}
	written := jsonReport{APIVersion: apiVersion, Pods: []jsonPod{}, Nodes: model.Map(reports, nodeReportToJSON), Unsure: len(doubts) > 0}
	return f.output.answer(streams.Out, doubts.Qualify(model.Pass), written, func(width int) (lines []text.Line) {
		for _, r := range reports {
			lines = append(append(lines, report.Node(r, width)...), nil)
		}
		return lines[:len(lines)-1]
	})
}

type jsonNodeReport struct {
	jsonNodeRow
	Holders   []jsonHolder       `json:"holders"`
	Allowed   []string           `json:"allowed"`
	KeptOff   []jsonKeptOff      `json:"keptOff"`
	Empty     capacity.Emptiness `json:"empty,omitempty"`
	WhyEmpty  string             `json:"whyEmpty,omitempty"`
	Drain     jsonForecast       `json:"drain"`
	ScaleDown *jsonScaleDown     `json:"scaleDown,omitempty"`
	Notes     []string           `json:"notes,omitempty"`
}

type jsonHolder struct {
	Kind      string          `json:"kind"`
	Workload  string          `json:"workload"`
	Pods      int             `json:"pods"`
	Requested v1.ResourceList `json:"requested"`
	Usage     v1.ResourceList `json:"usage"`
}

type jsonKeptOff struct {
	By        string   `json:"by"`
	Workloads []string `json:"workloads"`
}

type jsonScaleDown struct {
	Autoscaler string        `json:"autoscaler"`
	Group      string        `json:"group"`
	Blockers   []jsonBlocker `json:"blockers"`
}

type jsonBlocker struct {
	Kind   autoscale.BlockerKind `json:"kind"`
	Pod    string                `json:"pod,omitempty"`
	Detail string                `json:"detail"`
}

func nodeReportToJSON(r *capacity.NodeReport) jsonNodeReport {
	written := jsonNodeReport{
		jsonNodeRow: nodeRowToJSON(r.Totals), Allowed: model.Map(r.Allowed, model.Workload.String),
		Empty: r.Emptiness, WhyEmpty: report.WhyEmpty(r), Drain: forecastToJSON(r.Drain), Notes: r.Notes,
	}
	written.Holders = model.Map(r.Holders, func(h capacity.Holder) jsonHolder {
		return jsonHolder{h.Workload.Kind, h.Workload.String(), h.Pods, h.Requested.Quantities(), h.Usage.Quantities()}
	})
	written.KeptOff = model.Map(r.KeptOff, func(k capacity.KeptOff) jsonKeptOff {
		return jsonKeptOff{report.Rule(k), model.Map(k.Workloads, model.Workload.String)}
	})
	if s := r.ScaleDown; s.Autoscaler != "" {
		written.ScaleDown = &jsonScaleDown{s.Autoscaler, s.Group, model.Map(s.Blockers, func(b autoscale.Blocker) jsonBlocker {
			return jsonBlocker{b.Kind, nameOf(b.Pod), report.BlockerInWords(b)}
		})}
	}
	return written
}
