package explain_test

import (
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model/explain"
)

func TestOnlyAnIdenticalReplicaSharesADecision(t *testing.T) {
	big := lab.Requesting("cpu: 9")
	const ownClaim = ", volumes: [{name: v, ephemeral: {volumeClaimTemplate: {spec: {}}}}]"
	replica := func(name, spec string) string { return lab.PodOf("Job", "batch", name, "", spec) }
	for name, c := range map[string]struct {
		pods string
		want bool
	}{
		"identical":       {replica("a", big) + replica("b", big), true},
		"another request": {replica("a", big) + replica("b", lab.Requesting("cpu: 8")), false},
		"another status":  {replica("a", big) + replica("b", big) + "status: {nominatedNodeName: n1}\n", false},
		"its own claim":   {replica("a", big+ownClaim) + replica("b", big+ownClaim), false},
		"no owner":        {lab.Pod("a", big) + lab.Pod("b", big), false},
		"one that fits":   {replica("a", "") + replica("b", ""), false},
	} {
		engine := lab.Load(t, lab.ThreeNodes+c.pods)
		second := lab.Explain(t, engine, "b").Pod
		if shared, isShared := explain.ForTwin(lab.Explain(t, engine, "a"), second); isShared != c.want || isShared && shared.Pod != second {
			t.Errorf("%s: shared is %t", name, isShared)
		}
	}
}
