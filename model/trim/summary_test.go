package trim

import (
	"fmt"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
)

func TestWhatIsKeptOfTheLastApplyHoldsNothingPrivate(t *testing.T) {
	const spec = `"spec": {"replicas": 2, "template": {"metadata": {"annotations": {"a": "private"}}, "spec": {"nodeSelector": {"pool": "kept"},` +
		`"containers": [{"name": "c", "command": ["private"], "env": [{"name": "A", "value": "private"}], "securityContext": {"capabilities": {"add": ["private"]}}}]}}}`
	d := parse[appsv1.Deployment](t, "{"+spec+"}")
	d.Annotations = map[string]string{v1.LastAppliedConfigAnnotation: "{" + spec + "}"}
	Summarize(d, &d.Spec.Template)
	Metadata(d)
	applied := AppliedOf(d)
	if kept := fmt.Sprint(d.Annotations); strings.Contains(kept, "private") || !strings.Contains(string(applied.Spec), "kept") || !applied.HasReplicas {
		t.Errorf("it keeps %s", kept)
	}
	if level := d.Annotations[PodSecurityAnnotation]; !strings.HasPrefix(level, "privileged:") {
		t.Errorf("its Pod Security level is %q", level)
	}
}
