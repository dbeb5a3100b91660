package model

import (
	"regexp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
)

// IsConditionTaint reports whether a taint marks a state that a node is in, not a purpose that it is kept for.
func IsConditionTaint(key string) bool {
	return strings.HasPrefix(key, "node.kubernetes.io/") || IsStartupTaint(key) || IsRemovalTaint(key) || repairTaint.MatchString(key)
}

// IsRemovalTaint reports whether a taint marks a node that is about to be taken away.
func IsRemovalTaint(key string) bool {
	return slices.ContainsFunc([]string{
		"ToBeDeletedByClusterAutoscaler", "karpenter.sh/disrupt", "aws-node-termination-handler/", "cloud.google.com/impending-node-termination", "node.cloudprovider.kubernetes.io/shutdown",
	}, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
}

// IsStartupTaint reports whether a taint marks a node that is not yet ready for pods.
func IsStartupTaint(key string) bool {
	return key == v1.TaintNodeNetworkUnavailable || startupTaint.MatchString(key)
}

var startupTaint = regexp.MustCompile(`(?i)(not-?ready|uninitialized|/unregistered)$|^((startup|ignore)-taint\.cluster-autoscaler\.kubernetes\.io|readiness\.k8s\.io)/`)

// repairTaint matches the taints by which AKS, cluster-autoscaler, Medik8s, KubeVirt and Cluster API keep pods off a node that is faulty or being drained.
var repairTaint = regexp.MustCompile(`^(remediator\.kubernetes\.azure\.com|status-taint\.cluster-autoscaler\.kubernetes\.io|medik8s\.io|node\.cluster\.x-k8s\.io)/|^kubevirt\.io/drain$`)

// troubleWord matches the words with which people and tools name a taint that marks a fault or a drain.
var troubleWord = regexp.MustCompile(`(?i)maint|drain|repair|remediat|fault|fail|broken|error|problem|health|degraded|quarantin|decommission|deprecat|retir|` +
	`terminat|evict|delet|remov|upgrad|updat|reboot|shutdown|cordon|unschedulable|unavailable|out-?of-?service|interrupt|pressure|deadlock|incident|do-?not-?(use|schedule)`)

// SuggestsTrouble reports whether a taint's own words suggest that its node is faulty or being emptied, and not kept for a purpose.
func SuggestsTrouble(taint *v1.Taint) bool {
	return troubleWord.MatchString(strings.ReplaceAll(strings.ToLower(taint.Key+"="+taint.Value), "default", ""))
}
