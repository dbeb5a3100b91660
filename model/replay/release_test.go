package replay

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/whynode-tui/whynode/model"
)

// These fail when a new Kubernetes release needs attention.

func TestReleaseIsThatOfTheModules(t *testing.T) {
	for _, path := range []string{"../../go.mod", "../../kube/lab/tools/go.mod"} {
		content, err := os.ReadFile(path)
		if err != nil || !strings.Contains(string(content), "k8s.io/kubernetes v"+BuiltInRelease+".") {
			t.Errorf("%s does not require Kubernetes %s (%v)", path, BuiltInRelease, err)
		}
	}
}

func TestThePluginsReadOnlyKindsThatAreFed(t *testing.T) {
	s, err := NewScheduler(t.Context(), Release{minor: sumsResizeByPod}, nil, time.Now)
	if err != nil {
		t.Fatal(err)
	}
	ended := make(chan struct{})
	close(ended)
	s.factory.Start(ended) // Only then does a factory list its informers.
	s.factory.Shutdown()
	asked := s.factory.WaitForCacheSync(ended)
	if len(asked) != len(slices.DeleteFunc(slices.Collect(model.Kinds()), model.Kind.Custom)) {
		t.Errorf("the plugins use %d informers, and there are %d kinds: %v", len(asked), len(s.informers), asked)
	}
}
