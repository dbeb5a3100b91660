// Package lint finds placement rules that do not do what they seem to, on this cluster's nodes.
package lint

import (
	"cmp"
	"context"
	"slices"
	"strings"

	policyv1 "k8s.io/api/policy/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/trim"
)

// Rule is a kind of finding.
type Rule struct {
	// ID is a promise to scripts.
	ID, Meaning string
	check       func(*target) []problem
}

// problem is a finding before it has its id and its workload.
type problem struct {
	severity      model.Severity
	evidence, fix string
}

func warn(evidence, fix string) []problem { return []problem{{model.Warning, evidence, fix}} }
func note(evidence, fix string) []problem { return []problem{{model.Note, evidence, fix}} }

// warnIf gives a warning, or else a note.
func warnIf(isWarning bool, evidence, fix string) []problem {
	if isWarning {
		return warn(evidence, fix)
	}
	return note(evidence, fix)
}

// The rules that read disruption budgets.
const (
	blockingBudget = "budget-allows-no-disruption"
	missingBudget  = "no-disruption-budget"
)

// Rules lists them all.
func Rules() []Rule {
	return []Rule{
		{"spread-counts-unusable-node", "a hard spread counts a domain that its pods cannot use", spreadCountsUnusable},
		{"spread-across-revisions", "a Deployment's spread counts its old and new pods together", spreadAcrossRevisions},
		{"spread-selects-no-pod", "a spread's labelSelector matches no pod", spreadSelectsNothing},
		{spreadDrifted, "the replicas stand less evenly than their spread allows", reportsImbalance(spreadDrifted)},
		{"anti-affinity-exceeds-domains", "required anti-affinity leaves fewer domains than replicas", exceedsDomains},
		{"anti-affinity-blocks-surge", "required anti-affinity leaves no domain for a rollout's extra pod", blocksSurge},
		{"selector-matches-no-node", "a nodeSelector names a label that no node has", selectorMatchesNothing},
		{"affinity-matches-no-node", "a node affinity names a label that no node has", affinityMatchesNothing},
		{"topology-key-on-no-node", "no node has the topologyKey of a spread or a pod affinity", keyOnNoNode},
		{"toleration-matches-no-taint", "a toleration names a taint that no node has", tolerationMatchesNothing},
		{"toleration-wrong-effect", "a toleration has the key of a taint, but another effect", wrongEffect},
		{"toleration-without-affinity", "a pod may use a dedicated pool, but nothing draws it there", toleratesWithoutPull},
		{"affinity-without-toleration", "a pod is drawn to nodes whose taint it does not tolerate", pulledWithoutToleration},
		{"eviction-loop", "tolerationSeconds lets a pod onto a node that then evicts it", evictionLoop},
		{"template-sets-node-name", "a template has a nodeName, so its pods skip the scheduler", setsNodeName},
		{"pinned-to-one-node", "a template selects one node by its hostname", pinnedToOneNode},
		{"no-requests", "a workload requests no cpu or memory", lacksRequests},
		{allOnOneNode, "all replicas share a node", reportsImbalance(allOnOneNode)},
		{allInOneZone, "all replicas share a zone", reportsImbalance(allInOneZone)},
		{replicasCrowded, "most replicas share a node or a zone", reportsImbalance(replicasCrowded)},
		{blockingBudget, "a disruption budget blocks every drain", nil},
		{missingBudget, "a replicated service has no disruption budget", lacksBudget},
	}
}

// Request says what to check.
type Request struct {
	// Wanted is asked about workloads and disruption budgets. A budget is also checked with a workload that it covers.
	Wanted func(model.Workload) bool
	// Ignored are ids.
	Ignored []string
	// Namespace is the only one that is wanted, or empty. IsManifest means that the workloads are those of manifests, and Unchecked has those that cannot be read.
	Namespace  string
	IsManifest bool
	Unchecked  []model.Workload
	// Kubectl is the flags for the commands that move pods.
	Kubectl []string
}

// In wants all of a namespace. The empty one means all.
func In(namespace string) func(model.Workload) bool {
	return func(w model.Workload) bool { return namespace == "" || w.Namespace == namespace }
}

// Check checks what a request selects.
func Check(ctx context.Context, sandbox *replay.Sandbox, request Request) (*model.LintResult, error) {
	index := newClusterIndex(ctx, sandbox)
	result := &model.LintResult{}
	report := func(id string, about model.Workload, object model.Object, found []problem) {
		ignored := request.Ignored
		if object != nil {
			ignored = slices.Concat(ignored, strings.FieldsFunc(object.GetAnnotations()[trim.IgnoreAnnotation], func(r rune) bool { return r == ',' || r == ' ' }))
		}
		for _, f := range slices.Compact(found) {
			finding := model.LintFinding{ID: id, Severity: f.severity, Workload: about, Evidence: prose.Sentence(f.evidence), Fix: prose.Sentence(f.fix)}
			if slices.Contains(ignored, id) {
				result.Ignored++
			} else {
				result.Findings = append(result.Findings, finding)
			}
		}
	}
	targets := index.targets(request.Wanted)
	coversTarget := map[*policyv1.PodDisruptionBudget]bool{}
	for _, s := range targets {
		for _, budget := range index.budgets.Covering(s.pod) {
			coversTarget[budget.PodDisruptionBudget] = true
		}
		for _, rule := range Rules() {
			if rule.check != nil && ctx.Err() == nil {
				report(rule.ID, s.Workload, s.Object, rule.check(s))
			}
		}
	}
	isChecked := func(budget *policyv1.PodDisruptionBudget) bool {
		return request.Wanted(model.AsWorkload(budget)) || coversTarget[budget]
	}
	for _, budget := range model.Filter(model.ListOf[*policyv1.PodDisruptionBudget](sandbox, ""), isChecked) {
		report(blockingBudget, model.AsWorkload(budget), budget, index.allowsNothing(budget, isChecked))
	}
	slices.SortStableFunc(result.Findings, func(a, b model.LintFinding) int {
		return cmp.Or(cmp.Compare(b.Severity, a.Severity), a.Workload.Compare(b.Workload))
	})
	aboutMoves, err := index.addMoves(sandbox, result.Findings, request.Kubectl)
	if err != nil {
		return nil, err
	}
	result.Checked = len(targets)
	result.Doubts = index.doubts(targets, request)
	result.Notes = result.Doubts.Notes(append(index.assumptions(targets), aboutMoves...)...)
	return result, ctx.Err()
}
