package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"sigs.k8s.io/yaml"

	"github.com/whynode-tui/whynode/kube/lab"
)

// shape is a kind of cluster that makes one command work hard. says is in the answer, unless that was cut short.
type shape struct {
	name    string
	size    int
	cluster func(n int) string
	command []string
	says    string
}

func repeat(count int, write func(i int) string) string {
	var all strings.Builder
	for i := range count {
		all.WriteString(write(i))
	}
	return all.String()
}

func nodeName(i int) string { return fmt.Sprint("node-", i) }

func cpu(amount string) string { return lab.Requesting("cpu: " + amount) }

// nodes have 16 cpu each, in three zones.
func nodes(count int) string {
	return repeat(count, func(i int) string {
		return strings.Replace(lab.Node(nodeName(i), fmt.Sprintf("pool: general, %s: %c", lab.Zone, 'a'+i%3), ""), `cpu: "4"`, `cpu: "16"`, 1)
	})
}

func busyNodes(count int, taken string) string {
	return nodes(count) + repeat(count, func(i int) string { return lab.Pod(fmt.Sprint("busy-", i), "nodeName: "+nodeName(i)+", "+cpu(taken)) })
}

// deployment has a ReplicaSet, and its pods on one node after another.
func deployment(name string, replicas, firstNode, nodeCount int, spec string) string {
	owner := ", ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: " + name + ", uid: u, controller: true}]"
	set := strings.Replace(lab.Workload("ReplicaSet", name, fmt.Sprint("replicas: ", replicas), spec), "name: "+name, "name: "+name+"-h"+owner, 1)
	return lab.Deployment(name, replicas, spec) + set + fmt.Sprintf("status: {replicas: %d}\n", replicas) + repeat(replicas, func(i int) string {
		return lab.PodOf("Deployment", name, fmt.Sprint(name, "-", i), nodeName((firstNode+i)%nodeCount), spec)
	})
}

// evenCluster has n nodes with 30 pods each, of Deployments of 30.
func evenCluster(n int) string {
	return nodes(n) + repeat(n, func(i int) string { return deployment(fmt.Sprint("app-", i), 30, i, n, "") })
}

func budgetedApps(n int) string {
	return nodes(60) + repeat(n, func(i int) string {
		return deployment(fmt.Sprint("app-", i), 2, 2*i, 60, "") + lab.Budget(fmt.Sprint("app-", i), "maxUnavailable: 1")
	})
}

func barePods(n int) string {
	return busyNodes(10, "12") + repeat(n, func(i int) string { return lab.Pod(fmt.Sprint("task-", i), cpu("8")) })
}

func localVolumes(n int) string {
	const terms = "storageClassName: local, accessModes: [ReadWriteOnce]"
	return nodes(n/8) + repeat(n, func(i int) string {
		return lab.Object("v1", "PersistentVolume", fmt.Sprint("name: disk-", i), fmt.Sprintf("spec: {%s, capacity: {storage: 100Gi}, local: {path: /disk}, nodeAffinity: {required: "+
			"{nodeSelectorTerms: [{matchExpressions: [{key: %s, operator: In, values: [%s]}]}]}}}\nstatus: {phase: Available}", terms, lab.Hostname, nodeName(i/8)))
	}) + lab.Object("storage.k8s.io/v1", "StorageClass", "name: local", "provisioner: kubernetes.io/no-provisioner\nvolumeBindingMode: WaitForFirstConsumer") +
		lab.Object("v1", "PersistentVolumeClaim", "name: data", "spec: {"+terms+", resources: {requests: {storage: 50Gi}}}") +
		lab.Pod("db", cpu("32")+", volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]")
}

// crowdedDaemon has a Pending pod of a DaemonSet for each of n full nodes.
func crowdedDaemon(n int) string {
	return busyNodes(n, "16") + lab.Workload("DaemonSet", "agent", "", "") + repeat(n, func(i int) string {
		return lab.PodOf("DaemonSet", "agent", fmt.Sprint("agent-", i), "", "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: "+
			"{nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: ["+nodeName(i)+"]}]}]}}}")
	})
}

// teamPools has n teams, each with a NodePool at its limit and two tainted nodes. Every fifth has a Pending pod.
func teamPools(n int) string {
	return repeat(n, func(i int) string {
		team, name := fmt.Sprint("t", i), fmt.Sprint("app-", i)
		taints := "[{key: team, value: " + team + ", effect: NoSchedule}]"
		spec := cpu("3") + ", nodeSelector: {team: " + team + "}, tolerations: " + taints
		pool := lab.NodePool(team, "limits: {cpu: 8}", "taints: "+taints, "cpu: 8")
		objects := strings.Replace(pool, "template: {", "template: {metadata: {labels: {team: "+team+"}}, ", 1) + repeat(2, func(k int) string {
			return lab.Node(nodeName(2*i+k), "team: "+team+", karpenter.sh/nodepool: "+team+", node.kubernetes.io/instance-type: m.large", "taints: "+taints)
		})
		if i%5 != 0 {
			return objects + deployment(name, 2, 2*i, 2*n, spec)
		}
		return objects + strings.ReplaceAll(deployment(name, 2, 2*i, 2*n, spec), "replicas: 2", "replicas: 3") + lab.PodOf("Deployment", name, name+"-2", "", spec)
	})
}

var drainZone = []string{"whatif", "drain -l " + lab.Zone + "=a"}

func shapes() []shape {
	explain := []string{"explain", "-A"}
	return []shape{
		{"one-budget", 150, func(n int) string {
			return nodes(60) + deployment("web", n, 0, 60, "") + lab.Budget("web", "maxUnavailable: 1")
		}, drainZone, "✓"},
		{"many-budgets", 250, budgetedApps, []string{"lint"}, "workloads"},
		{"many-budgets-drained", 150, budgetedApps, drainZone, "✓"},
		{"pending-bare", 500, barePods, explain, "Fix 1"},
		{"pending-workflow", 400, func(n int) string {
			return busyNodes(10, "12") + repeat(n, func(i int) string {
				return lab.PodOf("Herd", fmt.Sprint("flow-", i), fmt.Sprint("step-", i), "", cpu("8"))
			})
		}, explain, "Fix 1"},
		{"pending-job", 500, func(n int) string {
			job := lab.Object("batch/v1", "Job", "name: crunch", fmt.Sprintf("spec: {parallelism: %d, template: {spec: {restartPolicy: Never, %s}}}\nstatus: {active: %[1]d}", n, cpu("200m")))
			return busyNodes(50, "15900m") + job + repeat(n, func(i int) string { return lab.PodOf("Job", "crunch", fmt.Sprint("crunch-", i), "", cpu("200m")) })
		}, explain, "Fix 1"},
		{"pending-causes", 30, func(n int) string {
			return nodes(30) + repeat(n, func(i int) string {
				name, spec := fmt.Sprint("app-", i), fmt.Sprintf("nodeSelector: {team: t%d}", i)
				return lab.Deployment(name, 1, spec) + lab.PodOf("Deployment", name, name+"-0", "", spec)
			})
		}, explain, "Fix"},
		{"pending-daemon", 50, crowdedDaemon, explain, "agent"},
		{"pending-at-pool-limit", 200, func(n int) string {
			return barePods(n) + lab.NodePool("general", "limits: {cpu: 160}", "", "cpu: 160")
		}, explain, "NodePool general"},
		{"many-pools", 30, teamPools, explain, "NodePool t0"},
		{"local-volumes", 200, localVolumes, explain, "It needs 32 cpu"},
		{"zone-drain", 24, evenCluster, drainZone, "✓"},
		{"upgrade", 12, evenCluster, []string{"whatif", "upgrade -l pool=general"}, "✓"},
		{"survive-zones", 24, evenCluster, []string{"survive", "--by", "zone"}, "✓"},
		{"survive-nodes", 24, evenCluster, []string{"survive"}, "✓"},
		{"survive-pools", 10, teamPools, []string{"survive"}, "app-0"},
		{"headroom", 24, evenCluster, []string{"headroom", "deploy/app-0"}, "more replicas"},
		{"nodes", 50, evenCluster, []string{"nodes"}, "general"},
		{"one-node", 50, evenCluster, []string{"explain", "node/node-0"}, "node-0"},
	}
}

// save writes the cluster to a file in JSON.
func (s shape) save(b *testing.B, size int) string {
	var content []byte
	for document := range strings.SplitSeq(strings.TrimPrefix(s.cluster(size), "---\n"), "---\n") {
		converted, err := yaml.YAMLToJSON([]byte(document))
		lab.Must(b, err)
		content = append(content, converted...)
	}
	path := filepath.Join(b.TempDir(), "cluster.json")
	lab.Must(b, os.WriteFile(path, content, 0o600))
	return path
}

// cost gives the processor time and the peak memory in MiB of the real binary, each as the median of three runs.
func (s shape) cost(b *testing.B, path string, environment ...string) (time.Duration, float64) {
	var times []time.Duration
	var peaks []float64
	for range 3 {
		command := whynode(b, append(s.command, "--from", path)...)
		command.Env = slices.Concat(command.Env, []string{"LANG=C.UTF-8"}, environment)
		answer, _ := command.CombinedOutput() // Exit status 1 is an answer too.
		if !strings.Contains(string(answer), s.says) || strings.Contains(string(answer), "ran out of time") {
			b.Fatalf("%v: %.2000s", command.Args, answer)
		}
		times = append(times, command.ProcessState.UserTime()+command.ProcessState.SystemTime())
		peaks = append(peaks, float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024) // Linux gives KiB, and never less than this process has.
	}
	return median(times), median(peaks)
}

// BenchmarkShapes gives the processor time for ten times the input, as a multiple.
func BenchmarkShapes(b *testing.B) {
	for _, s := range shapes() {
		b.Run(s.name, func(b *testing.B) {
			small, _ := s.cost(b, s.save(b, s.size))
			large, _ := s.cost(b, s.save(b, 10*s.size))
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(large.Seconds(), "tenfold-s")
			b.ReportMetric(float64(large)/float64(small), "growth")
		})
	}
}
