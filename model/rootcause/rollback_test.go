package rootcause_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

func replicaSet(hash string, revision, replicas int, spec string) string {
	metadata := fmt.Sprintf("name: web-%s, annotations: {deployment.kubernetes.io/revision: '%d'}, "+
		"ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: d, controller: true}]", hash, revision)
	labels := "{app: web, pod-template-hash: " + hash + "}"
	return lab.Object("apps/v1", "ReplicaSet", metadata,
		fmt.Sprintf("spec: {replicas: %d, selector: {matchLabels: %s}, template: {metadata: {labels: %s}, spec: {%s}}}", replicas, labels, labels, spec))
}

func podOfRevision(hash, name, node, spec string) string {
	return strings.NewReplacer("web-h", "web-"+hash, "hash: h", "hash: "+hash).Replace(lab.PodOf("Deployment", "web", name, node, spec))
}

// rollingOut has a pod of revision 1 on n1, and the Pending p of revision 3. Revision 2 was a try that failed.
func rollingOut(before, after string) string {
	return lab.Node("n1", "disk: ssd", "") + lab.Deployment("web", 1, after) +
		replicaSet("a", 1, 1, before) + replicaSet("b", 2, 0, after) + replicaSet("c", 3, 1, after) +
		podOfRevision("a", "old", "n1", before) + podOfRevision("c", "p", "", after)
}

// answerFor lists the steps and fixes for the pod p.
func answerFor(t *testing.T, cluster string) []model.Fix {
	e := lab.LoadLive(t, cluster, func() time.Time { return lab.Noon })
	_, err := e.FetchEvents(t.Context(), model.ObjectRef{Kind: "Pod", Namespace: "default", Name: "p"})
	lab.Must(t, err)
	d := lab.Explain(t, e, "p")
	if d.Outcome != model.Unschedulable {
		return d.Steps.With(nil, true)
	}
	search, err := e.Fixes(t.Context(), model.KeyOf(d.Pod), model.Current, nil)
	lab.Must(t, err)
	return d.Steps.With(search.Fixes, true)
}

func TestARollbackIsOfferedOnlyWhereTheNewTemplateBlocksThePod(t *testing.T) {
	const (
		undo     = "kubectl rollout undo deploy/web -n default --to-revision=1"
		unpulled = "status: {phase: Pending, containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff}}}]}\n"
	)
	small, misspelt := cpu("1"), cpu("1")+", nodeSelector: {disk: sdd}"
	typo := rollingOut(small, misspelt)
	newImage := func(spec string) string { return strings.Replace(spec, "image: app", "image: app2", 1) }
	onNode := func(cluster string) string { return strings.Replace(cluster, `nodeName: ""`, "nodeName: n1", 1) }
	managed := func(metadata string) string {
		return strings.Replace(typo, "{name: web}", "{name: web, "+metadata+"}", 1)
	}
	for name, c := range map[string]struct{ cluster, want string }{
		"a typo":                       {typo, undo},
		"too large, on a full node":    {rollingOut(cpu("3"), cpu("30")), undo},
		"a limit without a request":    {rollingOut(small, strings.Replace(cpu("30"), "requests", "limits", 1)), undo},
		"an image that is not there":   {onNode(rollingOut(small, newImage(small))) + unpulled, undo},
		"another container of it runs": {onNode(rollingOut(small, newImage(small))) + strings.Replace(unpulled, "[", "[{name: proxy, state: {running: {}}}, ", 1), ""},
		"Helm":                         {managed("annotations: {meta.helm.sh/release-name: shop}"), "Helm release default/shop back with helm rollback"},
		"Helm under Flux":              {managed("annotations: {meta.helm.sh/release-name: shop}, labels: {helm.toolkit.fluxcd.io/name: shop}"), "revert the change in Git"},
		"an operator":                  {managed("ownerReferences: [{apiVersion: example.com/v1, kind: Shop, name: s, uid: s, controller: true}]"), ""},
		"a change not yet observed":    {managed("generation: 4"), ""},
		"paused":                       {strings.Replace(typo, "replicas: 1}", "replicas: 1, paused: true}", 1), ""},
		"a new image, on a full node":  {rollingOut(cpu("3"), newImage(cpu("3"))), ""},
		"the same image is not there":  {onNode(rollingOut(small, cpu("2"))) + unpulled, ""},
		"the old rule is unmet too":    {rollingOut(small+", nodeSelector: {disk: hdd}", misspelt), ""},
		"a rule from admission":        {strings.Replace(rollingOut(small, newImage(small)), `nodeName: ""`, "nodeSelector: {team: a}", 1), ""},
		"a new pod runs":               {typo + podOfRevision("c", "new", "n1", misspelt), ""},
		"an old pod is crashing":       {typo + podOfRevision("a", "sick", "n1", small) + crashing, ""},
		"two older revisions run":      {typo + podOfRevision("b", "other", "n1", small), ""},
		"no old pod is left":           {strings.Replace(typo, podOfRevision("a", "old", "n1", small), "", 1), ""},
		"it has been rolled back once": {strings.Replace(typo, "revision: '1'", "revision: '4'", 1), ""},
	} {
		t.Run(name, func(t *testing.T) {
			fixes := answerFor(t, c.cluster)
			i := slices.IndexFunc(fixes, func(f model.Fix) bool { return strings.Contains(f.Command, "kubectl rollout") })
			switch {
			case c.want == "" && i < 0:
			case c.want == "" || i != 1 || fixes[i].Proven || !strings.Contains(fixes[i].Summary+fixes[i].Command, c.want):
				t.Errorf("want %q as the second step, got %+v", c.want, fixes)
			case fixes[i].ManagedBy != "" && strings.Contains(fixes[i].Command, "undo"):
				t.Errorf("the command goes behind the back of %s", fixes[i].ManagedBy)
			}
		})
	}
}
