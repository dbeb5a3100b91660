package lookup_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/lookup"
)

func testCluster(t *testing.T) *model.Cluster {
	t.Helper()
	owned := func(name, namespace, kind, owner, spec string) string {
		return lab.Pod(fmt.Sprintf("%s, namespace: %s, labels: {pod-template-hash: abc}, ownerReferences: [{kind: %s, name: %s, controller: true}]", name, namespace, kind, owner), spec)
	}
	engine := lab.Load(t, lab.Node("gpu-1", "topology.kubernetes.io/zone: a, os: linux, gpu: 'true'", "taints: [{key: dedicated, value: ml, effect: NoExecute}]")+
		lab.Node("web-1", "topology.kubernetes.io/zone: a, os: linux", "")+lab.Node("web-2", "topology.kubernetes.io/zone: b, os: linux", "")+
		owned("web-abc-1", "shop", "ReplicaSet", "web-abc", "nodeName: web-1")+owned("web-abc-2", "shop", "ReplicaSet", "web-abc", "")+
		owned("db-0", "shop", "StatefulSet", "db", "nodeName: web-1")+owned("db-0", "jobs", "StatefulSet", "db", "nodeName: absent")+
		owned("nightly-29000000-x", "jobs", "Job", "nightly-29000000", ""))
	cluster, err := engine.Cluster(t.Context())
	lab.Must(t, err)
	return cluster
}

func TestResolve(t *testing.T) {
	cluster := testCluster(t)
	shop, anywhere := lookup.Scope{Namespace: "shop"}, lookup.Scope{Namespace: "default", Anywhere: true}
	for _, c := range []struct {
		target string
		scope  lookup.Scope
		// want is the pods, or part of the error.
		want string
	}{
		{"db-0", shop, "[shop/db-0]"},
		{"po/web-abc-1", anywhere, "[shop/web-abc-1]"},
		{"jobs/db-0", shop, "[jobs/db-0]"},
		{"deploy/web", shop, "[shop/web-abc-2]"},
		{"deployments.apps/web", shop, "[shop/web-abc-2]"},
		{"rs/web-abc", shop, "[shop/web-abc-2]"},
		{"StatefulSet/db", shop, "[shop/db-0]"},
		{"cronjob/nightly", anywhere, "[jobs/nightly-29000000-x]"},
		{"db-0", anywhere, "namespaces jobs and shop"},
		{"nightly-29000000-x", shop, "Add -n jobs"},
		{"web", shop, "similar name: shop/web-abc-2 and shop/web-abc-1"},
		{"ds/absent", shop, "whynode explain -A"},
	} {
		pods, err := lookup.Resolve(cluster, c.target, c.scope)
		if got := fmt.Sprint(model.Map(pods, model.KeyOf), err); !strings.Contains(got, c.want) {
			t.Errorf("%s in %v gives %s, want %s", c.target, c.scope, got, c.want)
		}
	}
}

func TestQueryFindsNodes(t *testing.T) {
	cluster := testCluster(t)
	for query, want := range map[string]string{
		"WEB":                           "web-1 web-2",
		"zone=a":                        "gpu-1 web-1",
		"topology.kubernetes.io/zone=b": "web-2",
		"zone in (a),!gpu":              "web-1",
		"zone!=a":                       "web-2",
		"dedicated=ml:NoExecute":        "gpu-1",
		"noexec":                        "gpu-1",
		"taint:":                        "gpu-1",
		"taint:web":                     "",
		"linux":                         "gpu-1 web-1 web-2",
		"kubernetes":                    "",
		"zone in (":                     "",
		"!web":                          "gpu-1",
		"!zone=a":                       "web-2",
		"!gpu,zone=a":                   "web-1",
		"gpu|web-2":                     "gpu-1 web-2",
		"gpu|":                          "gpu-1",
		"!gpu|web-2":                    "web-1",
		"-l zone=b":                     "web-2",
		"-l gpu":                        "gpu-1",
		"-l web":                        "",
		"-l dedicated=ml":               "",
		"w…2":                           "web-2",
	} {
		found := slices.DeleteFunc(slices.Clone(cluster.Nodes), func(node *model.Node) bool { return !lookup.ParseQuery(query, cluster.Labels).MatchesNode(node) })
		if got := strings.Join(model.Map(found, (*model.Node).GetName), " "); got != want {
			t.Errorf("%q finds %q, want %q", query, got, want)
		}
	}
}
