package await

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/engine"
	"github.com/whynode-tui/whynode/model/lookup"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/simulate"
)

func hasAnEnd(w model.Workload) bool { return w.RollsOut() || w.Kind == "Job" || w.Kind == "Pod" }

// ParseName reads KIND/NAME. The workload has no namespace yet.
func ParseName(written string) (model.Workload, error) {
	spelling, name, _ := strings.Cut(written, "/")
	if t := admit.TypeNamed(spelling); t != nil && name != "" && hasAnEnd(model.Workload{Kind: t.Kind}) {
		return model.Workload{Kind: t.Kind, Name: name}, nil
	}
	return model.Workload{}, fmt.Errorf("%q is not KIND/NAME, where KIND is deploy, sts, ds, job or pod", written)
}

// Find gives a named workload its namespace. As for kubectl, it is an error if there is no such workload.
func Find(ctx context.Context, e *engine.Engine, options engine.Options, w model.Workload, scope lookup.Scope) (model.Workload, error) {
	w.Namespace = scope.Namespace
	if w.Kind == "Pod" && options.Fetch != nil { // One that has succeeded is not watched.
		if pod, err := options.Fetch(ctx, model.ObjectRef(w)); err != nil || pod != nil && pod.GetName() == w.Name {
			return w, err
		}
	}
	return engine.Ask(ctx, e, model.Current, questionTimeout, func(sandbox *replay.Sandbox) (model.Workload, error) {
		kind, access := w.Key().Kind, sandbox.Cluster().Access
		target := change.Target{Type: admit.TypeNamed(w.Kind), Home: w.Namespace, Names: []string{w.Name}}
		if !scope.Anywhere {
			target.Namespace = w.Namespace
		}
		if stored(sandbox, w) != nil {
			return w, nil
		} else if !access.Covers(kind, w.Namespace) {
			return w, errors.New(access.Problem(kind))
		}
		found, err := target.Among(sandbox.List(kind, ""))
		if err != nil {
			return w, err
		}
		return model.AsWorkload(found[0]), nil
	})
}

// Release is the workloads of some manifests.
type Release struct {
	Workloads []model.Workload
	// Doubts are about the objects that make pods, and that cannot be followed.
	Doubts model.Doubts
	Notes  []string
	// written has each workload as its manifest has it.
	written map[model.Workload]model.Object
}

// ReleaseOf leaves out hooks, which their tool runs, waits for and deletes by itself, or never creates.
func ReleaseOf(manifests []admit.Manifest) (*Release, error) {
	r := &Release{written: map[model.Workload]model.Object{}}
	var hooks []string
	for _, m := range manifests {
		if m.MakesPods {
			r.Doubts.Add(model.Doubt{Sentence: "whynode cannot follow " + m.Custom.Ref() + "."})
		}
		if model.SpecOf(m.Object) == nil || m.Kind == "CronJob" {
			continue
		}
		var stated metav1.PartialObjectMetadata
		_ = json.Unmarshal(m.JSON, &stated) // It has been read once already.
		switch w := model.AsWorkload(m.Object); {
		case simulate.IsHook(m.Object):
			hooks = append(hooks, w.Ref())
		case stated.Name == "":
			return nil, fmt.Errorf("the %s %s has only a generateName. Give the manifest that kubectl create -o yaml prints", m.Kind, stated.GenerateName)
		case !hasAnEnd(w):
			r.Doubts.Add(model.Doubt{Sentence: "whynode cannot follow " + w.Ref() + "."})
		case !slices.Contains(r.Workloads, w):
			r.Workloads = append(r.Workloads, w)
			r.written[w] = m.Object
		}
	}
	if hooks != nil {
		r.Notes = append(r.Notes, "Hooks are not waited for: "+prose.List(hooks, 5)+".")
	}
	if r.Workloads == nil {
		return nil, errors.New("the manifests have no Deployment, StatefulSet, DaemonSet, Job or pod to wait for")
	}
	return r, nil
}
