package scenario

import (
	"fmt"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/change"
)

func parse(t *testing.T, body string) (*Scenario, error) {
	t.Helper()
	document, err := yaml.YAMLToJSON([]byte("apiVersion: whynode/v1\nkind: Scenario\n" + body))
	if err != nil {
		t.Fatal(err)
	}
	return Parse("test", document, nil)
}

const nodes = "nodes: [{name: worker-1}]\n"

func TestAStepHasItsChangesAndWhatToShow(t *testing.T) {
	s, err := parse(t, nodes+`steps: [{caption: "Two\n  lines", do: [cordon worker-1], rollout: deploy/web, namespace: shop}]`)
	if err != nil {
		t.Fatal(err)
	}
	step := s.Steps[0]
	if got, want := fmt.Sprint(s.Nodes[0].Name, "|", step.Caption, "|", step.Changes[0].Phrase, "|", step.Rollout), "worker-1|Two lines|cordon worker-1|shop/web"; got != want {
		t.Errorf("%s, want %s", got, want)
	}
}

func TestAStepShowsItsCommandsAndTheRulesOfItsManifest(t *testing.T) {
	const pod = "{apiVersion: v1, kind: Pod, metadata: {name: %s}, spec: {containers: [{name: c, image: i, resources: {requests: {cpu: 1}}}], %s}}"
	s, err := parse(t, nodes+"steps:\n- do: [taint worker-1 a:NoExecute, fail worker-1, "+fmt.Sprintf(pod, "a", "")+", "+
		fmt.Sprintf(pod, "b", "nodeName: n1, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: Exists}]}]}}}")+
		"]\n- do: ["+fmt.Sprintf(pod, "a", "")+"]\n- {yaml: \"own: words\\n\", do: ["+fmt.Sprintf(pod, "a", "")+"]}")
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{
		`kubectl taint node worker-1 a:NoExecute
Stop the kubelet of worker-1, or power it off
kubectl apply -f a.yaml -f b.yaml
nodeName: n1
nodeAffinity:
  requiredDuringSchedulingIgnoredDuringExecution:
    nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: Exists}]}]`,
		"kubectl apply -f a.yaml\nrequests: {cpu: 1}",
		"kubectl apply -f a.yaml\nown: words",
	} {
		commands := model.Map(s.Steps[i].Commands(), func(c change.Command) string { return c.Line + c.ByHand })
		if got := strings.Join(append(commands, s.Steps[i].YAML...), "\n"); got != want {
			t.Errorf("step %d shows:\n%s\nwant:\n%s", i+1, got, want)
		}
	}
}

func TestAMistakeIsNamed(t *testing.T) {
	for body, want := range map[string]string{
		"step: []":            `unknown field "step"`,
		"steps: {caption: x}": "steps should be a list",
		"setup: {do: [{apiVersion: v1, kind: Pod, metadata: {name: p, annotations: {whynode/usage: much}}}]}": "not amounts such as",
		"title: 5":                  "Put it in quotes",
		"steps: [{rollout: job/x}]": `step 1: rollout is "job/x"`,
		"setup: {do: [explode n1]}": "setup: item 1 of do",
		"steps: [{do: [{a: b}]}]":   "neither a phrase nor a manifest",
		"setup: {do: [{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}}]}": "cannot simulate a ResourceQuota",
	} {
		if _, err := parse(t, nodes+body); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: %v, want %s", body, err, want)
		}
	}
}
