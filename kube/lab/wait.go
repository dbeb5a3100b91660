package lab

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// patience only bounds a test that has already failed, so it is enough for a very busy machine.
const patience = 3 * time.Minute

// TimeoutFlag gives kubectl as long as Eventually waits.
var TimeoutFlag = "--timeout=" + patience.String()

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Eventually waits until check returns nil, or ends the test with its last error.
func Eventually(t testing.TB, check func() error) {
	t.Helper()
	deadline := time.Now().Add(patience)
	if _, isBenchmark := t.(*testing.B); isBenchmark { // An API server takes minutes to start on a Large cluster.
		deadline = deadline.Add(5 * patience)
	}
	for pause := time.Millisecond; ; pause = min(2*pause, 100*time.Millisecond) {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting: %v", err)
		}
		time.Sleep(pause)
	}
}

// Wait runs kubectl wait.
func (l *Lab) Wait(args ...string) {
	l.t.Helper()
	l.Kubectl("", append([]string{"wait", TimeoutFlag}, args...)...)
}

// Define creates CustomResourceDefinitions, and waits until discovery lists their resources.
func (l *Lab) Define(definitions string) {
	l.t.Helper()
	names := strings.Fields(l.Kubectl(definitions, "create", "-f", "-", "-o", `jsonpath={.metadata.name}{" "}`))
	Eventually(l.t, func() error {
		served := strings.Fields(l.Kubectl("", "api-resources", "-o", "name"))
		for _, name := range names {
			if !slices.Contains(served, name) {
				return fmt.Errorf("%s is not served", name)
			}
		}
		return nil
	})
}

// GrantViewer binds the Viewer's first ClusterRole, which must let it list nodes, and waits until that counts.
func (l *Lab) GrantViewer(role string) {
	l.t.Helper()
	l.Kubectl("", "create", "clusterrolebinding", role, "--clusterrole", role, "--user", string(Viewer))
	question := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User: string(Viewer), ResourceAttributes: &authorizationv1.ResourceAttributes{Verb: "list", Resource: "nodes"},
	}}
	Eventually(l.t, func() error {
		answer, err := l.Client.AuthorizationV1().SubjectAccessReviews().Create(l.t.Context(), question, metav1.CreateOptions{})
		if err == nil && !answer.Status.Allowed {
			return errors.New("the Viewer may not list nodes")
		}
		return err
	})
}
