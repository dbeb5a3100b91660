package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
)

func serviceAndBudget(name string) string {
	return lab.Object("v1", "Service", "name: "+name, "spec: {selector: {app: "+name+"}}") + lab.Budget(name, "maxUnavailable: 1")
}

// smallServices makes n Deployments of three pods, each with a Service and a budget, at 30 pods a node. specOf is given each one's name.
func smallServices(specOf func(name string) string) func(n int) string {
	return func(n int) string {
		return nodes(n/10) + repeat(n, func(i int) string {
			name := fmt.Sprint("app-", i)
			return deployment(name, 3, 3*i, n/10, specOf(name)) + serviceAndBudget(name)
		})
	}
}

func ratherApart(name string) string {
	return "affinity: {podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, podAffinityTerm: " +
		"{topologyKey: " + lab.Hostname + ", labelSelector: {matchLabels: {app: " + name + "}}}}]}}"
}

// statefulSets is like smallServices. Each pod has an attached volume, and each node a limit on those.
func statefulSets(n int) string {
	const driver, terms = "disk.example.com", "accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}"
	limits := repeat(n/10, func(i int) string {
		return lab.Object("storage.k8s.io/v1", "CSINode", "name: "+nodeName(i), "spec: {drivers: [{name: "+driver+", nodeID: id, allocatable: {count: 100}}]}")
	})
	return nodes(n/10) + limits + repeat(n, func(i int) string {
		name := fmt.Sprint("db-", i)
		set := lab.Workload("StatefulSet", name, "replicas: 3, volumeClaimTemplates: [{metadata: {name: data}, spec: {"+terms+"}}]", "")
		return set + "status: {replicas: 3}\n" + serviceAndBudget(name) + repeat(3, func(k int) string {
			return strings.NewReplacer("POD", fmt.Sprint(name, "-", k), "NODE", nodeName((3*i+k)%(n/10))).Replace(
				lab.PodOf("StatefulSet", name, "POD", "NODE", "volumes: [{name: data, persistentVolumeClaim: {claimName: data-POD}}]") +
					lab.Object("v1", "PersistentVolumeClaim", "name: data-POD, annotations: {pv.kubernetes.io/bind-completed: 'yes'}", "spec: {volumeName: POD, "+terms+"}\nstatus: {phase: Bound}") +
					lab.Object("v1", "PersistentVolume", "name: POD", "spec: {accessModes: [ReadWriteOnce], csi: {driver: "+driver+", volumeHandle: POD}}") +
					lab.Object("storage.k8s.io/v1", "VolumeAttachment", "name: POD", "spec: {attacher: "+driver+", nodeName: NODE, source: {persistentVolumeName: POD}}"))
		})
	})
}

// BenchmarkForecasts gives a forecast's processor time on one thread, as a multiple of that to load its cluster.
func BenchmarkForecasts(b *testing.B) {
	const oneThread = "GOMAXPROCS=1"
	load := shape{command: []string{"explain", "-A"}, says: "No pod"}
	for _, s := range []shape{
		{"many-services", 3000, smallServices(func(string) string { return "" }), drainZone, "3,000"},
		{"soft-anti-affinity", 3000, smallServices(ratherApart), drainZone, "3,000"},
		{"hard-anti-affinity", 3000, smallServices(func(name string) string { return lab.Apart(name, lab.Hostname) }), drainZone, "3,000"},
		{"statefulsets", 1000, statefulSets, drainZone, "1,020"},
		{"scale", 25, evenCluster, []string{"whatif", "scale deploy/app-0 150000"}, "147,970"},
	} {
		b.Run(s.name, func(b *testing.B) {
			path := s.save(b, s.size)
			loading, _ := load.cost(b, path, oneThread)
			took, peak := s.cost(b, path, oneThread)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(took.Seconds(), "s")
			b.ReportMetric(float64(took)/float64(loading), "forecast/load")
			b.ReportMetric(peak, "MiB")
		})
	}
}
