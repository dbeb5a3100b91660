package e2e

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
)

const nodePoolDefinition = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: nodepools.karpenter.sh}
spec:
  group: karpenter.sh
  scope: Cluster
  names: {kind: NodePool, plural: nodepools}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]
`

func TestNodePoolsAreAbsentThenWatchedTrimmedAndSaved(t *testing.T) {
	t.Parallel()
	l := lab.Start(t)
	l.Kubectl(lab.Node("n1", "", "")+lab.Pod("p", ""), "create", "-f", "-")
	admin := l.Kubeconfig(lab.Admin)
	await := func(e *engine.Engine, state model.AccessState, pools int) {
		t.Helper()
		lab.Eventually(t, func() error {
			held := model.Filter(inventory(t, e), func(name string) bool { return strings.HasPrefix(name, "nodepool") })
			if got := lab.View(t, e).Access[model.NodePools].State; got != state || len(held) != pools {
				return fmt.Errorf("state %v with %v, want %v with %d", got, held, state, pools)
			}
			return nil
		})
	}
	await(watchInProcess(t, admin), model.NotServed, 0)

	l.Define(nodePoolDefinition)
	pool := func(name string) string {
		return lab.Object("karpenter.sh/v1", "NodePool", "name: "+name, "spec: {limits: {cpu: 88}, template: {metadata: {annotations: {note: private}}}}")
	}
	l.Kubectl(pool("general"), "create", "-f", "-")
	e := watchInProcess(t, admin)
	await(e, model.Complete, 1)
	l.Kubectl(pool("spot"), "create", "-f", "-")
	await(e, model.Complete, 2)
	l.Kubectl("", "delete", "nodepool", "spot")
	await(e, model.Complete, 1)

	path := filepath.Join(t.TempDir(), "snapshot.json")
	lab.Must(t, whynode(t, "snapshot", path, "--kubeconfig", admin).Run())
	saved, err := os.ReadFile(path)
	lab.Must(t, err)
	if !bytes.Contains(saved, []byte(`"cpu":88`)) || bytes.Contains(saved, []byte("private")) {
		t.Errorf("the snapshot should have the limit, and not the annotation:\n%s", saved)
	}
	await(lab.Load(t, string(saved)), model.Complete, 1)
}

func TestAnOlderVersionIsReadAndAnUnknownOneIsReported(t *testing.T) {
	t.Parallel()
	l := lab.Start(t)
	inVersionBeta1 := func(words ...string) string {
		return "---" + strings.NewReplacer(append(words, "name: v1,", "name: v1beta1,")...).Replace(nodePoolDefinition)
	}
	l.Define(inVersionBeta1() + inVersionBeta1("nodepools", "clusterqueues", "NodePool", "ClusterQueue", "karpenter.sh", "kueue.x-k8s.io"))
	l.Kubectl(lab.Object("kueue.x-k8s.io/v1beta1", "ClusterQueue", "name: shared", ""), "create", "-f", "-")
	// Each request to discovery is throttled the first time, which must hide no kind.
	var asked sync.Map
	proxy := l.StartProxy()
	proxy.Intercept(func(r *http.Request) int {
		if _, isAgain := asked.LoadOrStore(r.URL.Path, true); !isAgain && strings.HasPrefix(r.URL.Path, "/apis") && strings.Count(r.URL.Path, "/") <= 3 {
			return http.StatusTooManyRequests
		}
		return 0
	})
	kubeconfig := proxy.Kubeconfig("", "token: any")
	if saved, err := whynode(t, "snapshot", "-", "--kubeconfig", kubeconfig).Output(); err != nil || !strings.Contains(string(saved), `"shared"`) {
		t.Errorf("%v: a snapshot lacks the queue:\n%s", err, saved)
	}
	e := watchInProcess(t, kubeconfig)
	lab.Eventually(t, func() error {
		problem, held := lab.View(t, e).Access.Problem(model.NodePools), strings.Join(inventory(t, e), " ")
		if !strings.Contains(problem, "version v1beta1, and whynode knows only v1") || !strings.Contains(held, "shared") {
			return fmt.Errorf("%q, with %s", problem, held)
		}
		return nil
	})
}
