package model

import (
	"regexp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
)

// IsConditionTaint reports whether a taint marks a state that a node is in, not a purpose that it is kept for.
func IsConditionTaint(key string) bool {
	return strings.HasPrefix(key, "node.kubernetes.io/") || IsStartupTaint(key) || IsRemovalTaint(key)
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
