package cli

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/whynode-tui/whynode/kube/files"
	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

// timeOf runs a command that has to give an answer.
func timeOf(b *testing.B, args ...string) (time.Duration, string) {
	var out strings.Builder
	start := time.Now()
	if Main(b.Context(), args, Streams{Out: &out, Err: io.Discard}) == exitNoAnswer {
		b.Fatalf("%v gives no answer: %.300s", args, &out)
	}
	return time.Since(start), out.String()
}

// BenchmarkCapacity gives each command's time as a multiple of that to load the cluster, from a file with 500 nodes and 15,000 placed pods.
func BenchmarkCapacity(b *testing.B) {
	folder := b.TempDir()
	cluster, manifest := filepath.Join(folder, "cluster.json"), filepath.Join(folder, "app.yaml")
	snapshot := files.Snapshot{Origin: model.Origin{Version: "v1.37.2"}, Access: model.Access{}, Objects: slices.Collect(lab.Large(500))}
	for kind := range model.Kinds() {
		snapshot.Access[kind] = model.ResourceAccess{State: model.Complete}
	}
	lab.Must(b, snapshot.Save(b.Context(), cluster, false))
	quota := lab.Object("v1", "ResourceQuota", "name: q", "spec: {hard: {pods: 1000}}")
	lab.Must(b, os.WriteFile(manifest, []byte(quota+lab.Deployment("web", 0, "")), 0o600))
	for b.Loop() {
		load, _ := timeOf(b, "explain", "--from", cluster, "-n", "none")
		for name, args := range map[string][]string{
			"nodes": {"nodes"}, "headroom": {"headroom", "-f", manifest}, "survive-zone": {"survive", "--by", "zone"}, "survive-node": {"survive"},
		} {
			took, report := timeOf(b, append(args, "--from", cluster)...)
			if name == "headroom" && !strings.Contains(report, "1,000 more replicas") {
				b.Fatal(report)
			}
			b.ReportMetric(float64(took)/float64(load), name+"/load")
		}
		b.ReportMetric(load.Seconds(), "load-s")
	}
}
