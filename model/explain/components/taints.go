package components

import (
	"cmp"
	"regexp"
	"strings"

	v1 "k8s.io/api/core/v1"
)

// TaintKind is what a taint says of its node.
type TaintKind uint8

// The kinds.
const (
	// Purpose keeps a node for some pods.
	Purpose TaintKind = iota
	// Startup marks a node that is not yet ready for pods, and Removal one that is about to be taken away.
	Startup
	Removal
	// Down marks a machine that does not run, and Repair one that is faulty or being drained.
	Down
	Repair
)

type ownedTaint struct {
	owner *Component
	kind  TaintKind
}

var ownedTaints = func() map[string]ownedTaint {
	byKey := map[string]ownedTaint{}
	for _, c := range table {
		for key, kind := range c.Taints {
			byKey[key] = ownedTaint{c, kind}
		}
	}
	return byKey
}()

// startupTaint matches the usual names of such taints, and the prefixes that cluster-autoscaler and the node readiness controller keep for them.
var startupTaint = regexp.MustCompile(`(?i)(not-?ready|uninitialized|/unregistered)$|^((startup|ignore)-taint\.cluster-autoscaler\.kubernetes\.io|readiness\.k8s\.io)/`)

// TaintOf says what a taint's key means, and who owns it. The owner is nil if the table does not have it.
func TaintOf(key string) (TaintKind, *Component) {
	owned := cmp.Or(ownedTaints[key], ownedTaints[key[:strings.IndexByte(key, '/')+1]])
	switch {
	case owned.owner != nil:
		return owned.kind, owned.owner
	case key == v1.TaintNodeNetworkUnavailable || startupTaint.MatchString(key):
		return Startup, nil
	case key == v1.TaintNodeUnreachable || key == v1.TaintNodeOutOfService:
		return Down, nil
	case strings.HasPrefix(key, "node.kubernetes.io/"):
		return Repair, nil
	default:
		return Purpose, nil
	}
}

func kindOf(key string) TaintKind {
	kind, _ := TaintOf(key)
	return kind
}

// IsConditionTaint reports whether a taint marks a state that a node is in, not a purpose that it is kept for.
func IsConditionTaint(key string) bool { return kindOf(key) != Purpose }

// IsRemovalTaint reports whether a taint marks a node that is about to be taken away.
func IsRemovalTaint(key string) bool { return kindOf(key) == Removal }

// IsStartupTaint reports whether a taint marks a node that is not yet ready for pods.
func IsStartupTaint(key string) bool { return kindOf(key) == Startup }

// troubleWord matches the words with which people and tools name a taint that marks a fault or a drain.
var troubleWord = regexp.MustCompile(`(?i)maint|drain|repair|remediat|fault|fail|broken|error|problem|health|degraded|impair|quarantin|decommission|deprecat|retir|` +
	`terminat|evict|delet|remov|upgrad|updat|reboot|shutdown|cordon|unschedulable|unavailable|out-?of-?service|interrupt|pressure|deadlock|incident|do-?not-?(use|schedule)`)

// SuggestsTrouble reports whether a taint's own words suggest that its node is faulty or being emptied, and not kept for a purpose.
func SuggestsTrouble(taint *v1.Taint) bool {
	return troubleWord.MatchString(strings.ReplaceAll(strings.ToLower(taint.Key+"="+taint.Value), "default", ""))
}
