package admit

import (
	"fmt"
	"strings"

	v1 "k8s.io/api/core/v1"
	psapi "k8s.io/pod-security-admission/api"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/trim"
)

// EnforcedLevel is the Pod Security level that a namespace's labels enforce. The namespace may be nil.
func EnforcedLevel(namespace model.Object) psapi.LevelVersion {
	privileged := psapi.LevelVersion{Level: psapi.LevelPrivileged, Version: psapi.LatestVersion()}
	if namespace == nil {
		return privileged
	}
	policy, _ := psapi.PolicyToEvaluate(namespace.GetLabels(), psapi.Policy{Enforce: privileged}) // As on the server, a label that is not valid means restricted.
	return policy.Enforce
}

// CheckPodSecurity is Pod Security's answer to a workload's pods. whole is its template before it was trimmed, or nil.
// Without that, it goes by the summary on the workload, which is of the latest version of the rules.
func CheckPodSecurity(enforced psapi.LevelVersion, workload model.Object, whole *v1.PodTemplateSpec) (isKnown bool, refusal error) {
	met, violations, _ := strings.Cut(workload.GetAnnotations()[trim.PodSecurityAnnotation], ":")
	switch {
	case whole != nil:
		violations = trim.Violations(enforced, whole)
	case met == "":
		return false, nil
	case psapi.CompareLevels(psapi.Level(met), enforced.Level) >= 0:
		return true, nil
	case !enforced.Latest():
		return false, nil
	}
	if violations == "" {
		return true, nil
	}
	return true, fmt.Errorf("it violates the %s Pod Security level of its namespace (%s)", enforced.Level, violations)
}
