package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

// MissingLabel is a label that the pod asks for, beside what the cluster's nodes have.
type MissingLabel struct {
	Key string
	// Wanted has the values that would do, and Present those that nodes have.
	Wanted, Present []string
	// SimilarKey or SimilarValue is set if the pod's looks like a misspelling of it.
	SimilarKey, SimilarValue string
	// Expression is set for a node affinity. It is of the term that a node comes nearest to meeting.
	Expression *Expression
}

func (in *pass) missingLabel(key string, wanted ...string) MissingLabel {
	present := sets.New[string]()
	for _, node := range in.d.Cluster.Nodes {
		if value, has := node.Labels[key]; has {
			present.Insert(value)
		}
	}
	c := MissingLabel{Key: key, Wanted: wanted, Present: sets.List(present)}
	for _, value := range wanted {
		c.SimilarValue = cmp.Or(c.SimilarValue, prose.Intended(value, c.Present), intendedPlatform(key, value, c.Present))
	}
	for _, label := range in.d.Cluster.Labels {
		if len(present) == 0 && c.SimilarKey == "" && looksLike(key, label.Key) {
			c.SimilarKey = label.Key
		}
	}
	return c
}

// platforms has the values that a kubelet gives its node, which are Go's names. otherSpellings has those that uname prints.
var (
	platforms = map[string][]string{
		v1.LabelArchStable: {"amd64", "arm64", "arm", "386", "ppc64le", "ppc64", "s390x", "riscv64", "loong64"},
		v1.LabelOSStable:   {"linux", "windows"},
	}
	otherSpellings = map[string]string{"x86_64": "amd64", "aarch64": "arm64"}
)

// intendedPlatform finds what an architecture or an OS that does not exist was meant to be. It is empty unless some node has that.
func intendedPlatform(key, value string, present []string) string {
	known := platforms[key]
	if known == nil || slices.Contains(known, value) {
		return ""
	}
	letters := func(word string) string { return string(slices.Sorted(slices.Values([]byte(word)))) }
	reordered := model.First(known, func(name string) bool { return letters(name) == letters(value) })
	if meant := cmp.Or(otherSpellings[value], reordered, prose.Nearest(value, known)); slices.Contains(present, meant) {
		return meant
	}
	return ""
}

// lacksLabel words a rule that asks for a label which no node has.
func (b *blockage) lacksLabel(code model.Code, label MissingLabel, need string) obstacle {
	b.Label = label
	need = strings.TrimSuffix(need, "=")
	o := obstacle{code: code, headline: "No node has " + need, need: need}
	switch {
	case isRenamed(label.Key, label.SimilarKey):
		o.headline = finding.FirstFitting("It selects the retired label "+label.Key, "It selects a retired label")
		o.then = "Nodes no longer get that label, but " + label.SimilarKey + " instead"
	case label.SimilarKey != "":
		o.headline = "No node has the label " + label.Key
		o.then = o.headline + ", but some have " + label.SimilarKey
	case len(label.Present) == 0:
		o.headline = "No node has the label " + label.Key
		o.then = o.headline
	case label.SimilarValue != "":
		o.then = fmt.Sprintf("No node has that, but some have %s=%s", label.Key, label.SimilarValue)
	default:
		o.then = "No node has that, only " + prose.List(label.Present, 5)
	}
	if label.Wanted == nil && label.Expression != nil {
		need = label.Expression.inWords()
	} else if label.Wanted == nil {
		need = "the label " + label.Key
	}
	o.fallback = finding.Look("provide a node with "+need+", or correct the rule if no such node is meant to exist", "get", "nodes", "-L", label.Key)
	return o
}

// relabel gives the remedies for a label that the pod asks for. rewrite changes the key and the value where the pod has it.
func (in *pass) relabel(w MissingLabel, v *model.Verdict, rewrite func(spec *v1.PodSpec, key, value string) bool) (remedies []model.Remedy) {
	use := func(key, value, cost string, impact model.Impact) {
		remedies = append(remedies, model.Remedy{
			Summary: "ask for " + strings.TrimSuffix(key+"="+value, "="), Cost: cost, Impact: impact, About: key + "=" + value, NeverFirst: impact != correctsTypo,
			EditSpec: func(spec *v1.PodSpec) bool { return rewrite(spec, key, value) },
		})
	}
	own, labelled := v.Node.Labels[w.Key]
	value := cmp.Or(w.Wanted...)
	exists := slices.ContainsFunc(w.Wanted, func(wanted string) bool { return slices.Contains(w.Present, wanted) })
	switch {
	case w.SimilarKey != "" && !isPlatform(w.Key):
		use(w.SimilarKey, value, harmlessIfMeant, correctsTypo)
	case w.SimilarValue != "" && !exists:
		use(w.Key, w.SimilarValue, harmlessIfMeant, correctsTypo)
	case labelled && !exists && !isPlatform(w.Key):
		use(w.Key, own, fmt.Sprintf("settles for %s in place of %s", own, prose.Either(w.Wanted)), takesOtherLabel)
	}
	// The labels under kubernetes.io state facts that a kubelet or a cloud keeps, so a new value would only be a lie.
	// So does a pool's label with a prefix, by which a cloud or an autoscaler knows its own nodes.
	isFact := strings.Contains(w.Key, "kubernetes.io/") || model.NamesPool(w.Key) && strings.Contains(w.Key, "/")
	if w.SimilarKey == "" && w.SimilarValue == "" && !v.Excluded() && !isFact {
		cost := "says of the node what has to be true, for every pod that asks"
		if labelled {
			cost += fmt.Sprintf(", and it stops being %s=%s", w.Key, own)
		}
		remedies = append(remedies, model.Remedy{
			Summary: fmt.Sprintf("label %s %s=%s", in.host(v.Node), w.Key, value), Cost: cost, Impact: labelsNode, About: v.Node.Name + " " + w.Key + "=" + value,
			// Where other nodes have the label, or this one is kept for other pods, it likely lacks it for a reason.
			NeverFirst: labelled || exists || isInfrastructure(w.Key) || failsIn(v, dedicated),
			Kubectl:    []string{"label", "node", v.Node.Name, w.Key + "=" + value, "--overwrite"},
		})
	}
	return remedies
}

// isInfrastructure is true for the labels that come with a pool, a machine or a component. Where one is missing, so is that.
func isInfrastructure(key string) bool { return strings.Contains(key, "/") || model.NamesPool(key) }

// labelOf words a node's side of a label comparison.
func labelOf(node *v1.Node, key string) string {
	if value, has := node.Labels[key]; has {
		return key + "=" + value
	}
	return "no " + key + " label"
}

// looksLike is true for a typo, or for a key with or without its prefix. Two vendors' keys of one name, such as their GPUs, are not alike.
func looksLike(written, meant string) bool {
	isVendors := func(key string) bool { return strings.Contains(key, "/") && !strings.Contains(key, "kubernetes.io/") }
	hasOtherPrefix := strings.EqualFold(model.ShortKey(written), model.ShortKey(meant)) && (!isVendors(written) || !isVendors(meant))
	return isRenamed(written, meant) || hasOtherPrefix || prose.IsTypo(written, meant)
}

// isRenamed reports whether nodes now have one label or taint in place of another. Keys that only changed their prefix are left out.
func isRenamed(old, current string) bool {
	return current != "" && current == map[string]string{
		"node-role.kubernetes.io/master": "node-role.kubernetes.io/control-plane",
		"karpenter.sh/provisioner-name":  "karpenter.sh/nodepool",
	}[old]
}
