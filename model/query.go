package model

import (
	"maps"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// Query is what a person typed to find nodes or pods: part of a name, label or
// taint, or a label selector. A "taint:" in front looks at taints only.
type Query struct {
	fragment   string
	taintsOnly bool
	// selector is nil unless the text has an operator and parses.
	selector labels.Selector
	// longKeys maps the short label keys on the screen to the real ones.
	longKeys map[string]string
}

// ParseQuery never fails: text that is no selector is still a fragment.
func ParseQuery(text string, keys []LabelKey) Query {
	text, taintsOnly := strings.CutPrefix(strings.TrimSpace(text), "taint:")
	query := Query{fragment: strings.ToLower(strings.TrimSpace(text)), taintsOnly: taintsOnly, longKeys: map[string]string{}}
	if selector, err := labels.Parse(text); err == nil && !taintsOnly && strings.ContainsAny(text, "=!(,<>") {
		query.selector = selector
	}
	for _, key := range keys {
		if key.Short != key.Key && strings.Contains(text, key.Short) {
			query.longKeys[key.Short] = key.Key
		}
	}
	return query
}

// MatchesNode reports whether the query finds the node.
func (q Query) MatchesNode(node *Node) bool {
	if slices.ContainsFunc(node.Spec.Taints, func(taint v1.Taint) bool { return q.within(taint.ToString()) }) {
		return true
	}
	if q.taintsOnly {
		return false
	}
	if q.selector != nil {
		return q.selector.Matches(q.withShortKeys(node.Labels))
	}
	for key, value := range node.Labels {
		// Only whole keys and values count, or "node" and "io" would find every node.
		if strings.EqualFold(q.fragment, value) || strings.EqualFold(q.fragment, key) || strings.EqualFold(q.fragment, ShortKey(key)) {
			return true
		}
	}
	return q.within(node.Name)
}

// MatchesPod reports whether the query finds the pod.
func (q Query) MatchesPod(pod *v1.Pod) bool {
	switch {
	case q.taintsOnly:
		return false
	case q.selector != nil:
		return q.selector.Matches(labels.Set(pod.Labels))
	}
	if namespace, name, qualified := strings.Cut(q.fragment, "/"); qualified {
		return strings.HasSuffix(pod.Namespace, namespace) && strings.HasPrefix(pod.Name, name)
	}
	return q.within(pod.Name) || q.within(pod.Namespace)
}

func (q Query) within(text string) bool { return strings.Contains(strings.ToLower(text), q.fragment) }

func (q Query) withShortKeys(nodeLabels labels.Set) labels.Set {
	if len(q.longKeys) == 0 {
		return nodeLabels
	}
	extended := maps.Clone(nodeLabels)
	for short, long := range q.longKeys {
		if value, has := nodeLabels[long]; has {
			extended[short] = value
		}
	}
	return extended
}
