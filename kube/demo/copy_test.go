package demo_test

import (
	"maps"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/whynode-tui/whynode/kube/files"
	"github.com/whynode-tui/whynode/kube/lab"
)

// places has each pod's node, under its name and its UID.
func (s *stage) places() map[string]string {
	return maps.Collect(func(yield func(string, string) bool) {
		for pod := range s.view().Pods() {
			yield(pod.Name+" "+string(pod.UID), pod.Spec.NodeName)
		}
	})
}

func TestACopyStartsAsItsSnapshotAndLives(t *testing.T) {
	path := filepath.Join(t.TempDir(), "prod.json.gz")
	var saved map[string]string
	play(t, "shop", func(s *stage) {
		// This leaves a past revision, and a template that trimming changes.
		s.say("scale sts/queue 1", 5)
		s.say(`restart deploy/cart; patch sts/postgres {"spec":{"template":{"spec":{"containers":[{"name":"postgres","args":["-v"]}]}}}}`, 60)
		all, err := s.e.Inventory(s.t.Context())
		lab.Must(s.t, err)
		origin := all.Cluster.Origin
		origin.Latest = s.Now()
		lab.Must(s.t, (&files.Snapshot{Origin: origin, Access: all.Cluster.Access, Objects: all.Objects}).Save(s.t.Context(), path, false))
		saved = s.places()
	})
	play(t, path, func(s *stage) {
		if diff := cmp.Diff(saved, s.after(120).places()); diff != "" || len(saved) < 40 {
			s.t.Fatalf("of %d pods (-saved +copy):\n%s", len(saved), diff)
		}
		s.says(s.Origin().Skipped, "No volume is provisioned")
		s.say("uncordon worker-4; drain batch-1", 30).says(s.timeline(), "replacing etl-")
		s.say("restart sts/postgres ds/node-agent", 30).says(s.timeline(), "deleted data/postgres-0", "deleted kube-system/node-agent")
	})
}

func TestACopySaysWhatItCannotPlay(t *testing.T) {
	cluster := lab.Node("n1", "", "") + lab.PodOf("Job", "etl", "etl-x", "n1", "") + lab.Pod("p", "schedulerName: volcano") + lab.Pod("fits", "") +
		lab.Object("v1", "ResourceQuota", "name: q", "") + lab.PodOf("Deployment", "web", "web-h-x", "n1", "") +
		lab.Object("apps/v1", "Deployment", "name: web", "spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: i}]}}}")
	play(t, (&stage{t: t}).write(cluster), func(s *stage) {
		s.after(30).has("web", "n1:1").has("etl", "n1:1")
		s.says(s.Origin().Skipped, "No quota is enforced", "Nothing replaces 2 pods", "Job and ReplicaSet", "No pod of volcano", "changed the pods of default/fits.")
	})
}

func TestADrainOfACopyLeavesStaticPods(t *testing.T) {
	cluster := lab.Node("n1", "", "") + lab.PodOf("Node", "n1", "proxy-n1, annotations: {kubernetes.io/config.mirror: x}", "n1", "") + lab.Pod("guest", "nodeName: n1")
	play(t, (&stage{t: t}).write(cluster), func(s *stage) {
		s.say("drain n1 --force", 60)
		if pods := s.view().Node("n1").Pods; len(pods) != 1 || pods[0].Name != "proxy-n1" {
			s.t.Errorf("n1 has %d pods, want only its static one", len(pods))
		}
	})
}
