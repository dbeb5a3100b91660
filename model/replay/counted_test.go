package replay_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/workload"
)

// dice writes random parts of pods, from so few labels that they often match each other.
type dice struct{ *rand.Rand }

func (d dice) oneOf(choices ...string) string { return choices[d.IntN(len(choices))] }

func (d dice) app() string { return fmt.Sprint("a", d.IntN(6)) }

func (d dice) term() string {
	selector := d.oneOf(
		"{matchLabels: {app: APP}}", "{matchLabels: {app: APP}}", "{matchLabels: {app: APP, tier: web}}", "{matchExpressions: [{key: app, operator: In, values: [APP]}]}",
		"{matchExpressions: [{key: app, operator: In, values: [a0, APP]}]}", "{matchLabels: {app: APP}, matchExpressions: [{key: tier, operator: NotIn, values: [web]}]}",
		"{matchExpressions: [{key: tier, operator: DoesNotExist}]}", "null",
	)
	scope := d.oneOf("", "", "", "namespaces: [other]", "namespaces: [default, other]", "namespaceSelector: {}", "namespaceSelector: {matchLabels: {team: x}}")
	return fmt.Sprintf("{topologyKey: %s, labelSelector: %s, %s}", d.oneOf(lab.Hostname, lab.Hostname, lab.Zone), strings.ReplaceAll(selector, "APP", d.app()), scope)
}

func (d dice) terms() string {
	return d.oneOf("", "", "requiredDuringSchedulingIgnoredDuringExecution: ["+d.term()+"]",
		fmt.Sprintf("preferredDuringSchedulingIgnoredDuringExecution: [{weight: 3, podAffinityTerm: %s}, {weight: 7, podAffinityTerm: %s}]", d.term(), d.term()))
}

func (d dice) pod(name string) string {
	metadata := fmt.Sprintf("%s, namespace: %s, labels: {app: %s, %s}", name, d.oneOf("default", "default", "other"), d.app(), d.oneOf("tier: web", "tier: db", ""))
	return lab.Pod(metadata, d.oneOf("", "affinity: {podAntiAffinity: {"+d.terms()+"}}", "affinity: {podAffinity: {"+d.terms()+"}, podAntiAffinity: {"+d.terms()+"}}"))
}

func (d dice) service() *v1.Service {
	service := &v1.Service{}
	service.Namespace = d.oneOf("default", "other")
	service.Name = d.app()
	service.Spec.Selector = []map[string]string{nil, {"app": d.app()}, {"tier": "web"}, {"app": d.app(), "tier": "db"}}[d.IntN(4)]
	return service
}

// Place hides most pods and Services from the plugins, and a replay hides none.
func TestWhatIsHiddenFromThePluginsChangesNoVerdictOrScore(t *testing.T) {
	for seed := range uint64(8) {
		d := dice{rand.New(rand.NewPCG(seed, 0))}
		cluster := lab.Object("v1", "Namespace", "name: default", "") + lab.Object("v1", "Namespace", "name: other, labels: {team: x}", "")
		for i := range 16 {
			cluster += lab.Node(fmt.Sprint("n", i), fmt.Sprintf("%s: z%d", lab.Zone, i%4), "") + d.pod(fmt.Sprint("kind-", i))
		}
		lab.InSandbox(t, lab.Load(t, cluster), func(box *replay.Sandbox) error {
			kinds := model.ListOf[*v1.Pod](box, "")
			kind := kinds[0]
			var placed []*v1.Pod
			for step := range 200 {
				var err error
				switch d.IntN(8) {
				case 0:
					err = box.Put(d.service())
				case 1:
					err = box.Remove(d.service())
				case 2, 3, 4:
					kind = kinds[d.IntN(len(kinds))]
				}
				if len(placed) > 30 {
					i := d.IntN(len(placed))
					err = errors.Join(err, box.Remove(placed[i]))
					placed = slices.Delete(placed, i, i+1)
				}
				bound, placeErr := placeAsAReplayWould(box, workload.NewPodLike(kind, fmt.Sprint("new-", step), types.UID(fmt.Sprint(step)), ""))
				if err := errors.Join(err, placeErr); err != nil {
					return fmt.Errorf("seed %d, step %d: %w", seed, step, err)
				}
				if bound != nil {
					placed = append(placed, bound)
				}
			}
			if len(placed) < 30 {
				return fmt.Errorf("seed %d places only %d pods", seed, len(placed))
			}
			return nil
		})
	}
}

func placeAsAReplayWould(box *replay.Sandbox, pod *v1.Pod) (*v1.Pod, error) {
	want, replayErr := box.VerdictsOf(pod)
	bound, got, placeErr := box.Place(pod)
	if err := errors.Join(replayErr, placeErr); err != nil {
		return nil, err
	}
	ranking := func(d *model.Decision) string {
		return fmt.Sprint(d.Outcome, model.Map(d.Verdicts[:d.Feasible], func(v model.Verdict) string { return fmt.Sprint(v.Node.Name, v.Scores) }))
	}
	if ranking(got) != ranking(want) {
		return nil, fmt.Errorf("got %s, want %s", ranking(got), ranking(want))
	}
	return bound, nil
}

func TestUnreadNamespacesMatterWhileAPlacedPodSelectsThem(t *testing.T) {
	repeller := lab.Pod("repeller", "nodeName: n1, "+lab.Apart("web", lab.Hostname+", namespaceSelector: {matchLabels: {team: x}}"))
	lab.InSandbox(t, lab.Load(t, lab.Node("n1", "", "")+repeller+lab.Pod("p, labels: {app: web}", "")), func(box *replay.Sandbox) error {
		pod := model.Find[*v1.Pod](box, "default", "p")
		before, beforeErr := box.VerdictsOf(pod)
		removeErr := box.Remove(model.Find[*v1.Pod](box, "default", "repeller"))
		after, afterErr := box.VerdictsOf(pod)
		if err := errors.Join(beforeErr, removeErr, afterErr); err != nil {
			return err
		}
		if before.Outcome != model.Undecided || after.Outcome != model.Schedulable {
			return fmt.Errorf("with the repeller it is %s, and without it %s", before.Outcome, after.Outcome)
		}
		return nil
	})
}
