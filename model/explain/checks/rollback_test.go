package checks_test

import (
	"slices"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
)

// revisionOfWeb is a ReplicaSet of the Deployment web. It is made with a copy of a pod's spec as its template.
func revisionOfWeb(c *table.Cluster, number string, spec *table.Pod) *table.Workload {
	set := c.Workload("ReplicaSet", "web-"+number)
	set.Annotations = map[string]string{"deployment.kubernetes.io/revision": number}
	set.OwnerReferences = []metav1.OwnerReference{{APIVersion: "apps/v1", Kind: "Deployment", Name: "web", UID: "deployment-web", Controller: new(true)}}
	set.Template.Label("app=web", "pod-template-hash="+number).Spec = *spec.Spec.DeepCopy()
	return set
}

func TestRollbacks(t *testing.T) {
	const undo = "kubectl rollout undo deploy/web -n default --to-revision=1"
	web := func(c *table.Cluster) *appsv1.Deployment { return table.Object[appsv1.Deployment](c, "default/web") }
	replica := func(c *table.Cluster, revision, name string) *table.Pod {
		return c.Workload("ReplicaSet", "web-"+revision).Pod(name)
	}
	typo := func(pod *table.Pod) { pod.Selects("disk=sdd") }
	large := func(pod *table.Pod) { pod.Requests("cpu=3") }
	newImage := func(pod *table.Pod) { pod.Image("app:2") }
	unpulled := func(c *table.Cluster) { waitsWith(c.Pod.StartsOn("n1"), "ImagePullBackOff", "") }
	byHelm := func(c *table.Cluster) { web(c).Annotations = map[string]string{"meta.helm.sh/release-name": "shop"} }
	for _, row := range []struct {
		name string
		// before makes revision 1, which runs. after makes of that revision 3, which is the Pending pod's. Revision 2 was a try that failed.
		before, after func(*table.Pod)
		then          func(*table.Cluster)
		// want is a part of the second step. It is empty if no step may go back.
		want string
	}{
		{name: "a typo", after: typo, want: undo},
		{name: "too large, on a full node", before: large, after: func(pod *table.Pod) { pod.Requests("cpu=30") }, want: undo},
		{name: "a limit without a request", after: func(pod *table.Pod) { pod.Requests().Main().Resources.Limits = table.Amounts("cpu=30") }, want: undo},
		{name: "an image that is not there", after: newImage, then: unpulled, want: undo},
		{name: "another container of it runs", after: newImage, then: func(c *table.Cluster) {
			unpulled(c)
			proxy := v1.ContainerStatus{Name: "proxy", State: v1.ContainerState{Running: &v1.ContainerStateRunning{}}}
			c.Pod.Status.ContainerStatuses = append(c.Pod.Status.ContainerStatuses, proxy)
		}},
		{name: "Helm", after: typo, then: byHelm, want: "Helm release default/shop back with helm rollback"},
		{name: "Helm under Flux", after: typo, want: "revert the change in Git", then: func(c *table.Cluster) {
			byHelm(c)
			web(c).Labels = map[string]string{"helm.toolkit.fluxcd.io/name": "shop"}
		}},
		{name: "an operator", after: typo, then: func(c *table.Cluster) {
			web(c).OwnerReferences = []metav1.OwnerReference{{APIVersion: "example.com/v1", Kind: "Shop", Name: "shop", UID: "shop", Controller: new(true)}}
		}},
		{name: "a change that is not yet observed", after: typo, then: func(c *table.Cluster) { web(c).Generation = 4 }},
		{name: "paused", after: typo, then: func(c *table.Cluster) { web(c).Spec.Paused = true }},
		{name: "a new image, on a full node", before: large, after: newImage},
		{name: "the same image is not there", after: large, then: unpulled},
		{name: "the old rule is unmet too", before: func(pod *table.Pod) { pod.Selects("disk=hdd") }, after: typo},
		{name: "a rule from admission", after: newImage, then: func(c *table.Cluster) { c.Pod.Selects("team=a") }},
		{name: "a new pod runs", after: typo, then: func(c *table.Cluster) { replica(c, "3", "new").RunsOn("n1") }},
		{name: "an old pod is crashing", after: typo, then: func(c *table.Cluster) { replica(c, "1", "sick").CrashesOn("n1") }},
		{name: "two older revisions run", after: typo, then: func(c *table.Cluster) { replica(c, "2", "other").RunsOn("n1") }},
		{name: "no old pod is left", after: typo, then: func(c *table.Cluster) { c.Remove("Pod", "old") }},
		{name: "it has been rolled back once", after: typo, then: func(c *table.Cluster) {
			c.Workload("ReplicaSet", "web-1").Annotations["deployment.kubernetes.io/revision"] = "4"
		}},
	} {
		t.Run(row.name, func(t *testing.T) {
			steps := table.Ask(t, func(c *table.Cluster) {
				c.Node("n1").Label("disk=ssd")
				if row.before != nil {
					row.before(c.Pod)
				}
				revisionOfWeb(c, "1", c.Pod).Pod("old").RunsOn("n1")
				row.after(c.Pod)
				revisionOfWeb(c, "2", c.Pod)
				revisionOfWeb(c, "3", c.Pod).Pod("p")
				labels := map[string]string{"app": "web"}
				web(c).Spec.Selector = &metav1.LabelSelector{MatchLabels: labels}
				web(c).Spec.Template = v1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: labels}, Spec: *c.Pod.Spec.DeepCopy()}
				if row.then != nil {
					row.then(c)
				}
			}).Steps
			i := slices.IndexFunc(steps, func(step model.Remedy) bool { return strings.Contains(step.Command, "kubectl rollout") })
			switch {
			case row.want == "" && i < 0:
			case row.want == "" || i != 1 || steps[i].Proven || !strings.Contains(steps[i].Summary+steps[i].Command, row.want):
				t.Errorf("want %q as the second step, got %+v", row.want, steps)
			case steps[i].ManagedBy != "" && strings.Contains(steps[i].Command, "undo"):
				t.Errorf("the command goes behind the back of %s", steps[i].ManagedBy)
			}
		})
	}
}

func TestAStatefulSetGoesBackFromAnEarlierTry(t *testing.T) {
	const undo = "kubectl get controllerrevision/db-1 -n default -o 'jsonpath={.revision}' | xargs kubectl rollout undo sts/db -n default --to-revision && kubectl delete pod p -n default"
	selects := func(disk string) func(*table.Pod) { return func(pod *table.Pod) { pod.Selects("disk=" + disk) } }
	image := func(name string) func(*table.Pod) { return func(pod *table.Pod) { pod.Image(name) } }
	for _, row := range []struct {
		name string
		// Revision 1 runs. tried makes of it revision 2, which is the stuck pod's, and latest the template of the updateRevision.
		tried, latest  func(*table.Pod)
		updateRevision string
		isOffered      bool
	}{
		{name: "the next try fits no node either", tried: selects("tape"), latest: selects("floppy"), updateRevision: "db-3", isOffered: true},
		{name: "the next try fits", tried: selects("tape"), latest: selects("ssd"), updateRevision: "db-3"},
		{name: "it has been rolled back", tried: selects("tape"), latest: func(*table.Pod) {}, updateRevision: "db-1"},
		{name: "the next try has the same missing image", tried: image("app:2"), latest: image("app:2"), updateRevision: "db-3", isOffered: true},
		{name: "the next try has another image", tried: image("app:2"), latest: image("app:3"), updateRevision: "db-3"},
	} {
		t.Run(row.name, func(t *testing.T) {
			steps := table.Ask(t, func(c *table.Cluster) {
				c.Node("n1").Label("disk=ssd")
				built := c.Workload("StatefulSet", "db")
				built.Pod("old").Label(appsv1.ControllerRevisionHashLabelKey + "=db-1").RunsOn("n1")
				row.tried(built.Pod("p").Label(appsv1.ControllerRevisionHashLabelKey + "=db-2"))
				if c.Pod.Spec.NodeSelector == nil {
					waitsWith(c.Pod.StartsOn("n1"), "ImagePullBackOff", "")
				}
				row.latest(built.Template)
				c.Remove("StatefulSet", "db") // The builder's own object has no status.
				set := table.Object[appsv1.StatefulSet](c, "default/db")
				set.UID = built.UID
				set.Spec.Replicas = new(int32(2))
				set.Spec.Selector = &metav1.LabelSelector{MatchLabels: built.Template.Labels}
				set.Spec.Template = v1.PodTemplateSpec{ObjectMeta: built.Template.ObjectMeta, Spec: built.Template.Spec}
				set.Status.CurrentRevision, set.Status.UpdateRevision = "db-1", row.updateRevision
			}).Steps
			i := slices.IndexFunc(steps, func(step model.Remedy) bool { return strings.Contains(step.Command, "rollout undo") })
			if row.isOffered && (i != 1 || steps[i].Command != undo) || !row.isOffered && i >= 0 {
				t.Errorf("want a rollback: %t, got %+v", row.isOffered, steps)
			}
		})
	}
}
