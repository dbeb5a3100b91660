package diagnose

import (
	"cmp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// The codes of the causes that come of the nodes' labels.
const (
	SelectorUnmatched  model.Code = "node-selector-unmatched"
	AffinityUnmatched  model.Code = "node-affinity-unmatched"
	AffinityEmpty      model.Code = "node-affinity-empty"
	AffinityConflict   model.Code = "node-affinity-conflict"
	TopologyKeyMissing model.Code = "topology-key-missing"
)

// MissingLabel is a label that the pod asks for, beside what the cluster's nodes have.
type MissingLabel struct {
	model.Code
	Key string
	// Wanted has the values that would do, and Present those that nodes have.
	Wanted, Present []string
	// SimilarKey or SimilarValue is set if the pod's looks like a misspelling of it.
	SimilarKey, SimilarValue string
	// Expression is set for a node affinity. It is of the term, among so many Terms, that a node comes nearest to meeting.
	Expression *evidence.Expression
	Terms      int
}

// ConflictingExpressions are those of one node affinity term that can each be met, but not together.
type ConflictingExpressions struct {
	model.Code
	Term  evidence.NodeTerm
	Terms int
}

func (in *causeSearch) missingLabel(code model.Code, key string, wanted ...string) MissingLabel {
	present := sets.New[string]()
	for _, node := range in.d.Cluster.Nodes {
		if value, has := node.Labels[key]; has {
			present.Insert(value)
		}
	}
	c := MissingLabel{Code: code, Key: key, Wanted: wanted, Present: sets.List(present)}
	for _, value := range wanted {
		// Zones, architectures and machine types differ by a letter on purpose.
		if nearest := model.Nearest(value, c.Present); !strings.Contains(key, "kubernetes.io/") || strings.EqualFold(nearest, value) {
			c.SimilarValue = cmp.Or(c.SimilarValue, nearest)
		}
	}
	for _, label := range in.d.Cluster.Labels {
		if len(present) == 0 && c.SimilarKey == "" && evidence.LooksLike(key, label.Key) {
			c.SimilarKey = label.Key
		}
	}
	return c
}

func (in *causeSearch) nodeAffinityCause(r evidence.AffinityMismatch, nodes []*model.Verdict) model.Cause {
	terms := model.Filter(r.Terms, func(term evidence.NodeTerm) bool { return len(term) > 0 })
	if len(terms) == 0 {
		return AffinityEmpty
	}
	term := slices.MinFunc(terms, func(a, b evidence.NodeTerm) int { return len(a.Unmet(r.Node)) - len(b.Unmet(r.Node)) })
	isMetAmong := func(nodes []*model.Verdict, term evidence.NodeTerm) bool {
		return slices.ContainsFunc(nodes, func(v *model.Verdict) bool { return len(term.Unmet(v.Node.Node)) == 0 })
	}
	for i, e := range term {
		if isMetAmong(model.Pointers(in.d.Verdicts), term[i:i+1]) {
			continue
		}
		c := in.missingLabel(AffinityUnmatched, e.Key)
		if e.Operator == v1.NodeSelectorOpIn {
			c = in.missingLabel(AffinityUnmatched, e.Key, e.Values...)
		}
		c.Expression, c.Terms = &term[i], len(terms)
		return c
	}
	// Each expression is met somewhere, so drop all that are not needed to leave no node.
	for i := len(term) - 1; i >= 0; i-- {
		if rest := slices.Delete(slices.Clone(term), i, i+1); !isMetAmong(nodes, rest) {
			term = rest
		}
	}
	return ConflictingExpressions{AffinityConflict, term, len(terms)}
}
