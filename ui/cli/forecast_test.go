package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

func database(spec, podSpec string) string { return lab.Workload("StatefulSet", "db", spec, podSpec) }

func updating(atOnce string) string {
	return "updateStrategy: {rollingUpdate: {maxUnavailable: " + atOnce + "}}"
}

func cpu(amount string) string { return lab.Requesting("cpu: " + amount) }

const prefersN1 = "affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, preference: {matchExpressions: [{key: " + lab.Hostname + ", operator: In, values: [n1]}]}}]}}"

// experiment is a change that is first predicted, and then made.
type experiment struct {
	name string
	// setUp is applied part by part, each settling before the next.
	setUp []string
	// tamper is a script that runs after that, as someone at a terminal would. applyFlags are kubectl's, for every apply.
	tamper     string
	applyFlags []string
	// Either phrases are imagined and script is run, or manifest is explained and applied.
	phrases          []string
	script, manifest string
	// summary is the prediction in whynode's words, which shows that the experiment is the one that was meant.
	summary string
}

const (
	drainN1  = "kubectl drain n1 --ignore-daemonsets --force --timeout=3m"
	urgent   = "---\n{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: urgent}, value: 1000}\n"
	local    = "---\n{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: local}, provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer}\n"
	withData = "volumeClaimTemplates: [{metadata: {name: data}, spec: {storageClassName: local, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]"
	parallel = "podManagementPolicy: Parallel, "
	briefly  = "tolerations: [{key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 1}]"
)

const (
	pinToZoneA = `kubectl patch deploy/web -p '{"spec":{"template":{"spec":{"nodeSelector":{"` + lab.Zone + `":"a"}}}}}'`
	// probed has fields that whynode drops, and that the server gives defaults.
	probed = "containers: [{name: main, image: app, env: [{name: A, value: a}], readinessProbe: {httpGet: {port: 80}}, ports: [{containerPort: 80}]}]"
)

var asHelm = []string{"--server-side", "--field-manager=helm"}

// prepare empties the cluster, and sets an experiment up.
func (s *site) prepare(e experiment) {
	s.empty()
	for _, part := range e.setUp {
		s.apply(e, part)
		s.settle()
	}
	if e.tamper != "" {
		s.Shell(e.tamper)
		s.settle()
	}
}

func (s *site) apply(e experiment, manifest string) {
	s.Kubectl(manifest, append([]string{"apply", "-f", "-"}, e.applyFlags...)...)
}

func disk(node string) string {
	return lab.Object("v1", "PersistentVolume", "name: disk-"+node, "spec: {storageClassName: local, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], local: {path: /data}, "+
		"nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: "+lab.Hostname+", operator: In, values: ["+node+"]}]}]}}}")
}

var experiments = []experiment{
	{name: "a drain with a bare pod and a DaemonSet",
		setUp:   []string{lab.ThreeNodes, lab.Pod("bare", "nodeName: n1") + lab.Pod("big", cpu("2")+", nodeName: n2") + lab.Workload("DaemonSet", "agent", "", ""), lab.Deployment("web", 1, prefersN1)},
		phrases: []string{"drain n1"}, script: drainN1, summary: "1 pod is lost. 2 pods leave. 1 new pod gets a node."},
	{name: "a drain whose replacements take room from each other",
		setUp:   []string{lab.ThreeNodes, lab.Pod("a", cpu("2")+", nodeName: n2") + lab.Pod("b", cpu("3500m")+", nodeName: n3"), lab.Deployment("web", 2, cpu("1500m")+", "+prefersN1)},
		phrases: []string{"drain n1"}, script: drainN1, summary: "1 pod is left without a node. 2 pods leave. 1 new pod gets a node."},
	{name: "a budget that paces a drain",
		setUp:   []string{lab.ThreeNodes, lab.Deployment("web", 2, prefersN1) + lab.Budget("web", "maxUnavailable: 1")},
		phrases: []string{"drain n1"}, script: drainN1, summary: "2 pods leave. 2 new pods get a node."},
	{name: "a budget that blocks a drain half way",
		setUp:   []string{lab.ThreeNodes, lab.Deployment("web", 3, lab.Apart("web", lab.Hostname)) + lab.Budget("web", "minAvailable: 50%")},
		phrases: []string{"drain n1", "drain n2"}, script: drainN1 + "; ! kubectl drain n2 --timeout=3s",
		summary: "The drain is blocked by the disruption budget default/web. 1 pod is left without a node. 1 pod leaves."},
	{name: "a drain that preempts",
		setUp:   []string{lab.Node("n1", "", "") + lab.Node("n2", "", "") + urgent, lab.Deployment("web", 1, cpu("3")+", priorityClassName: urgent, "+prefersN1), lab.Deployment("batch", 1, cpu("3"))},
		phrases: []string{"drain n1"}, script: drainN1, summary: "1 pod is left without a node. 1 pod is preempted. 1 pod leaves. 1 new pod gets a node."},
	{name: "a drain of a pod that its volume holds",
		setUp:   []string{lab.ThreeNodes + local + disk("n1"), lab.Workload("StatefulSet", "db", withData, "")},
		phrases: []string{"drain n1"}, script: drainN1, summary: "1 pod is left without a node. 1 pod leaves."},
	{name: "a NoExecute taint",
		setUp: []string{lab.ThreeNodes, lab.Workload("DaemonSet", "agent", "", "") + lab.Deployment("web", 1, prefersN1) +
			lab.Pod("stays", "nodeName: n1, tolerations: [{key: k, operator: Exists}]") + lab.Pod("lingers", "nodeName: n1, tolerations: [{key: k, operator: Exists, effect: NoExecute, tolerationSeconds: 2}]")},
		phrases: []string{"taint n1 k:NoExecute"}, script: "kubectl taint node n1 k:NoExecute", summary: "1 pod is lost. 3 pods leave. 1 new pod gets a node."},
	{name: "a zone that fails",
		setUp:   []string{lab.ThreeNodes, lab.Deployment("web", 1, briefly+", "+prefersN1) + lab.Workload("StatefulSet", "db", "", briefly+", "+prefersN1)},
		phrases: []string{"fail -l " + lab.Zone + "=a"}, script: `kubectl patch node n1 --subresource=status -p '{"status":{"conditions":[{"type":"Ready","status":"Unknown"}]}}'`,
		summary: "1 pod is lost. 2 pods leave. 1 new pod gets a node."},
	{name: "scaling up past a spread",
		setUp:   []string{lab.ThreeNodes + lab.Node("cp", "", "taints: [{key: cp, effect: NoSchedule}]"), lab.Deployment("web", 1, lab.Spread("web", lab.Hostname, ""))},
		phrases: []string{"scale deploy/web 5"}, script: "kubectl scale deploy/web --replicas=5", summary: "2 pods are left without a node. 2 new pods get a node."},
	{name: "scaling down makes room",
		setUp:   []string{lab.Node("n1", "", ""), lab.Deployment("web", 1, cpu("3")), lab.Pod("waiting", cpu("2"))},
		phrases: []string{"scale deploy/web 0"}, script: "kubectl scale deploy/web --replicas=0", summary: "1 pod leaves. 1 Pending pod now fits."},
	{name: "scaling a StatefulSet past its volumes",
		setUp:   []string{lab.ThreeNodes + local + disk("n1") + disk("n2"), lab.Workload("StatefulSet", "db", withData, "")},
		phrases: []string{"scale sts/db 4"}, script: "kubectl scale sts/db --replicas=4", summary: "1 pod is left without a node. 1 new pod gets a node."},
	{name: "scaling into a quota",
		setUp:   []string{lab.ThreeNodes + lab.Object("v1", "ResourceQuota", "name: q", `spec: {hard: {requests.cpu: "3"}}`), lab.Deployment("web", 1, cpu("1"))},
		phrases: []string{"scale deploy/web 5"}, script: "kubectl scale deploy/web --replicas=5", summary: "1 workload has its pods refused. 2 new pods get a node."},
	{name: "a label that a DaemonSet and a Pending pod want",
		setUp:   []string{lab.ThreeNodes, lab.Workload("DaemonSet", "agent", "", "nodeSelector: {disk: ssd}") + lab.Pod("waiting", "nodeSelector: {disk: ssd}")},
		phrases: []string{"label n2 disk=ssd"}, script: "kubectl label node n2 disk=ssd", summary: "1 new pod gets a node. 1 Pending pod now fits."},
	{name: "restarts of a StatefulSet and a DaemonSet",
		setUp:   []string{lab.ThreeNodes, lab.Workload("DaemonSet", "agent", "", "") + lab.Workload("StatefulSet", "db", "replicas: 3", lab.Apart("db", lab.Hostname))},
		phrases: []string{"restart sts/db", "restart ds/agent"}, script: "kubectl rollout restart sts/db ds/agent", summary: "6 pods leave. 6 new pods get a node."},
	{name: "a manifest that gets its requests from a LimitRange, and overhead from its class",
		setUp: []string{lab.ThreeNodes + lab.Node("safe", "sandbox: kata", "taints: [{key: sandbox, effect: NoSchedule}]") +
			lab.Object("v1", "LimitRange", "name: l", `spec: {limits: [{type: Container, default: {cpu: "1"}}]}`) +
			lab.Object("node.k8s.io/v1", "RuntimeClass", "name: kata", "handler: kata\noverhead: {podFixed: {cpu: 500m}}\nscheduling: {nodeSelector: {sandbox: kata}, tolerations: [{key: sandbox, operator: Exists}]}")},
		manifest: lab.Deployment("web", 4, "runtimeClassName: kata, containers: [{name: c, image: app}]"), summary: "2 placed, 2 Pending"},
	{name: "a manifest with its claims and its priority class",
		setUp: []string{lab.ThreeNodes + local + disk("n2"), lab.Pod("low", cpu("3")+", nodeName: n2")},
		manifest: urgent + lab.Object("v1", "PersistentVolumeClaim", "name: data", "spec: {storageClassName: local, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}") +
			lab.Pod("db", cpu("2")+", priorityClassName: urgent, volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]") +
			lab.Object("batch/v1", "Job", "name: once", "spec: {parallelism: 2, template: {spec: {restartPolicy: Never, nodeSelector: {"+lab.Zone+": a}, containers: [{name: c, image: app, resources: {limits: {cpu: 3}}}]}}}"),
		summary: "2 placed, 1 Pending"},
	{name: "an update that stalls",
		setUp:    []string{lab.ThreeNodes, lab.Deployment("web", 3, lab.Apart("web", lab.Hostname))},
		manifest: lab.Deployment("web", 3, "containers: [{name: main, image: app, resources: {requests: {cpu: 100m}}, env: [{name: A}]}], "+lab.Apart("web", lab.Hostname)), summary: "0 placed, 1 Pending, stalled"},
	{name: "going back from an update that has stalled",
		setUp:    []string{lab.ThreeNodes, lab.Deployment("web", 2, ""), lab.Deployment("web", 2, cpu("9"))},
		manifest: lab.Deployment("web", 2, ""), summary: "0 placed, 0 Pending, complete"},
	{name: "an update of a DaemonSet that stalls",
		setUp:    []string{lab.Node("n1", "", ""), lab.Workload("DaemonSet", "agent", "", "")},
		manifest: lab.Workload("DaemonSet", "agent", "", cpu("9")), summary: "0 placed, 1 Pending, stalled"},
	{name: "a StatefulSet that updates two pods at once, and makes them in order",
		setUp:    []string{lab.ThreeNodes, database("replicas: 4, "+updating("2"), "")},
		manifest: database("replicas: 4, "+updating("2"), cpu("9")), summary: "0 placed, 1 Pending, stalled"},
	{name: "a parallel StatefulSet that updates a share of its pods at once",
		setUp:    []string{lab.ThreeNodes, database(parallel+"replicas: 5, "+updating("50%"), "")},
		manifest: database(parallel+"replicas: 5, "+updating("50%"), cpu("9")), summary: "0 placed, 2 Pending, stalled"},
	{name: "a parallel StatefulSet that replaces all its Pending pods",
		setUp:    []string{lab.ThreeNodes, database(parallel+"replicas: 3", cpu("9"))},
		manifest: database(parallel+"replicas: 3", cpu("8")), summary: "0 placed, 3 Pending, stalled"},
	{name: "scaling in the midst of a rollout that has stalled",
		setUp:   []string{lab.ThreeNodes, lab.Deployment("web", 4, ""), lab.Deployment("web", 4, cpu("9"))},
		phrases: []string{"scale deploy/web 8"}, script: "kubectl scale deploy/web --replicas=8", summary: "2 pods are left without a node. 1 rollout stalls. 3 new pods get a node. 2 pods stay Pending."},
	{name: "a budget that cannot count a Job's pods",
		setUp: []string{lab.Node("n1", "", ""), lab.Budget("once", "maxUnavailable: 1") +
			lab.Object("batch/v1", "Job", "name: once", "spec: {parallelism: 1, template: {metadata: {labels: {app: once}}, spec: {restartPolicy: Never, "+cpu("1")+"}}}")},
		phrases: []string{"drain n1"}, script: "! kubectl drain n1 --timeout=3s", summary: "The drain is blocked by the disruption budget default/once."},
	{name: "a pod that is labelled out of its ReplicaSet",
		setUp:   []string{lab.ThreeNodes, lab.Pod("web-a, labels: {app: web}", ""), lab.Workload("ReplicaSet", "web", "replicas: 1", "")},
		phrases: []string{`patch pod/web-a {"metadata":{"labels":{"app":"debug"}}}`}, script: "kubectl label pod web-a app=debug --overwrite", summary: "1 new pod gets a node."},
	{name: "a patch that leaves the template alone",
		setUp:   []string{lab.ThreeNodes, lab.Deployment("web", 2, lab.Apart("web", lab.Hostname))},
		phrases: []string{`patch deploy/web {"spec":{"replicas":3}}`}, script: `kubectl patch deploy/web -p '{"spec":{"replicas":3}}'`, summary: "1 new pod gets a node."},
	{name: "a manifest that only scales",
		setUp:    []string{lab.ThreeNodes, lab.Deployment("web", 2, lab.Apart("web", lab.Hostname))},
		manifest: lab.Deployment("web", 3, lab.Apart("web", lab.Hostname)), summary: "1 placed, 0 Pending"},
	{name: "an apply keeps a selector that was patched in",
		setUp: []string{lab.ThreeNodes, lab.Deployment("web", 2, "")}, tamper: pinToZoneA,
		manifest: lab.Deployment("web", 2, cpu("2500m")), summary: "1 placed, 1 Pending, stalled"},
	{name: "so does an apply on the server, as Helm 4 makes",
		setUp: []string{lab.ThreeNodes, lab.Deployment("web", 2, "")}, tamper: pinToZoneA, applyFlags: asHelm,
		manifest: lab.Deployment("web", 2, cpu("2500m")), summary: "1 placed, 1 Pending, stalled"},
	{name: "the same manifest rolls nothing out after a patch, a restart and a scaling",
		setUp:    []string{lab.ThreeNodes, lab.Workload("Deployment", "web", "", probed)},
		tamper:   pinToZoneA + "; kubectl rollout restart deploy/web; kubectl set env deploy/web DEBUG=1; kubectl scale deploy/web --replicas=2",
		manifest: lab.Workload("Deployment", "web", "", probed), summary: "0 placed, 0 Pending"},
	{name: "nor does it on the server",
		setUp:  []string{lab.ThreeNodes, lab.Workload("Deployment", "web", "", probed)},
		tamper: pinToZoneA + "; kubectl set env deploy/web DEBUG=1; kubectl scale deploy/web --replicas=2", applyFlags: asHelm,
		manifest: lab.Workload("Deployment", "web", "", probed), summary: "0 placed, 0 Pending"},
	{name: "it does if someone has changed a value of its own",
		setUp: []string{lab.ThreeNodes, lab.Deployment("web", 1, probed)}, tamper: "kubectl set env deploy/web A=other",
		manifest: lab.Deployment("web", 1, probed), summary: "1 placed, 0 Pending, complete"},
	{name: "an apply removes what the last one set, the replicas too",
		setUp: []string{lab.ThreeNodes, lab.Deployment("web", 2, "nodeSelector: {"+lab.Zone+": a}")}, tamper: "kubectl set env deploy/web DEBUG=1",
		manifest: lab.Workload("Deployment", "web", "", cpu("3950m")), summary: "1 placed, 0 Pending, complete"},
	{name: "an apply leaves a Deployment paused",
		setUp: []string{lab.ThreeNodes, lab.Deployment("web", 1, "")}, tamper: "kubectl rollout pause deploy/web",
		manifest: lab.Deployment("web", 1, cpu("1")), summary: "0 placed, 0 Pending, on hold"},
	{name: "a Job that is applied again",
		setUp: []string{lab.ThreeNodes, jobOf("name: j", "parallelism: 1", probed)}, manifest: jobOf("name: j", "parallelism: 1", probed), summary: "0 placed, 0 Pending, not played"},
	{name: "a drain in a namespace whose Pod Security level has been raised",
		setUp:   []string{lab.ThreeNodes, lab.Deployment("web", 1, prefersN1), enforcing("restricted")},
		phrases: []string{"drain n1"}, script: drainN1, summary: "1 pod is lost. 1 workload has its pods refused. 1 pod leaves."},
	{name: "scaling a StatefulSet past a quota on claims",
		setUp:   []string{lab.ThreeNodes + local + disk("n1") + disk("n2") + disk("n3") + quota("requests.storage: 2Gi"), database(withData, "")},
		phrases: []string{"scale sts/db 3"}, script: "kubectl scale sts/db --replicas=3", summary: "1 workload has its pods refused. 1 new pod gets a node."},
	{name: "a drain of a node that is down",
		setUp:   []string{lab.ThreeNodes, lab.Deployment("web", 1, prefersN1)},
		tamper:  `kubectl patch node n1 --subresource=status -p '{"status":{"conditions":[{"type":"Ready","status":"Unknown"}]}}'`,
		phrases: []string{"drain n1"}, script: "! kubectl drain n1 --timeout=3s", summary: "The drain never ends, since 1 pod stays terminating. 1 pod leaves. 1 new pod gets a node."},
	{name: "an update that matchLabelKeys lets through",
		setUp:    []string{lab.ThreeNodes, lab.Deployment("web", 3, lab.Apart("web", lab.Hostname+", matchLabelKeys: [pod-template-hash]"))},
		manifest: lab.Deployment("web", 3, cpu("200m")+", "+lab.Apart("web", lab.Hostname+", matchLabelKeys: [pod-template-hash]")), summary: "3 placed, 0 Pending, complete"},
}

// census is what is compared: the pods that have gone, and how many of the new and the Pending ones are on which node, or on none.
type census struct {
	Gone   []string
	Placed map[string]int
}

func TestForecastsComeTrue(t *testing.T) {
	onSites(t, 2, experiments, func(s *site, e experiment) {
		t := s.t
		t.Log(e.name)
		s.prepare(e)
		live := append(s.live(), "-o", "json")
		before, phrases := s.pods(), e.phrases
		if e.manifest != "" {
			phrases = []string{"apply -"}
			if got := summarise(t, run(t, e.manifest, append([]string{"explain", "-f", "-"}, live...)...)); got != e.summary {
				t.Errorf("%s: %s, want %s", e.name, got, e.summary)
			}
		}
		f := decoded[jsonForecast](t, run(t, e.manifest, slices.Concat([]string{"whatif"}, phrases, live)...))
		if e.manifest == "" && f.Summary != e.summary {
			t.Errorf("%s: %s\nwant: %s", e.name, f.Summary, e.summary)
		}
		want, tied := censusOf(f)
		if e.manifest != "" {
			s.apply(e, e.manifest)
		}
		s.Shell(e.script)
		// It must also last, and not be a moment on the way to something else.
		var since time.Time
		lab.Eventually(t, func() error {
			if diff := cmp.Diff(want, s.census(before, tied)); diff != "" {
				since = time.Time{}
				return fmt.Errorf("%s (-forecast +cluster):\n%s", e.name, diff)
			} else if since.IsZero() {
				since = time.Now()
			}
			if time.Since(since) < time.Second {
				return errors.New("it has yet to last")
			}
			return nil
		})
	})
}

func decoded[Report any](t *testing.T, r result) (report Report) {
	t.Helper()
	if err := json.Unmarshal([]byte(r.out), &report); err != nil {
		t.Fatalf("%v in %+v", err, r)
	}
	return report
}

func summarise(t *testing.T, r result) string {
	t.Helper()
	report, placed := decoded[jsonReport](t, r), 0
	for _, pod := range report.Pods {
		if pod.PlacedOn != "" {
			placed++
		}
	}
	if failed := placed < len(report.Pods); failed != (r.code == 1) {
		t.Errorf("exit code %d for %s", r.code, r.out)
	}
	return strings.TrimSuffix(fmt.Sprintf("%d placed, %d Pending, %s", placed, len(report.Pods)-placed, report.Manifests[0].Rollout), ", ")
}

// censusOf counts all nodes as one if a tie leaves the choice open.
func censusOf(f jsonForecast) (c census, tied bool) {
	c.Placed, tied = map[string]int{}, slices.ContainsFunc(f.Placed, func(p jsonPlacement) bool { return p.Tied })
	for _, d := range f.Leaving {
		c.Gone = append(c.Gone, replicaOn(d.Pod, d.Node))
	}
	for _, p := range slices.Concat(f.Placed, f.Pending) {
		c.count(p.Node, tied)
	}
	slices.Sort(c.Gone)
	return c, tied
}

// replicaOn drops the random end of a pod's name. A controller may take either of two like replicas on one node.
func replicaOn(pod, node string) string {
	return regexp.MustCompile(`-[a-z0-9]{5}$`).ReplaceAllString(pod, "") + " on " + node
}

func (c census) count(node string, tied bool) {
	if tied && node != "" {
		node = "some node"
	}
	c.Placed[node]++
}

func (s *site) census(before []v1.Pod, tied bool) census {
	c, now := census{Placed: map[string]int{}}, slices.DeleteFunc(s.pods(), func(pod v1.Pod) bool { return pod.DeletionTimestamp != nil })
	for _, old := range before {
		if !slices.ContainsFunc(now, func(pod v1.Pod) bool { return pod.UID == old.UID }) {
			c.Gone = append(c.Gone, replicaOn(model.KeyOf(&old).String(), old.Spec.NodeName))
		}
	}
	for _, pod := range now {
		if !slices.ContainsFunc(before, func(old v1.Pod) bool { return old.UID == pod.UID && old.Spec.NodeName != "" }) {
			c.count(pod.Spec.NodeName, tied)
		}
	}
	slices.Sort(c.Gone)
	return c
}

func TestASnapshotAnswersAsTheClusterDoes(t *testing.T) {
	s := newSite(t)
	const secret = "hunter2"
	private := "containers: [{name: c, image: app, command: [" + secret + "], args: [" + secret + "], env: [{name: A, value: " + secret + "}], resources: {requests: {cpu: 3}}}]"
	s.Kubectl(lab.ThreeNodes+local+disk("n1")+lab.Deployment("web", 4, private)+lab.Budget("web", "minAvailable: 4")+lab.Workload("StatefulSet", "db", "replicas: 2, "+withData, "")+
		lab.Object("batch/v1", "CronJob", "name: night", "spec: {schedule: '0 0 1 1 *', jobTemplate: {spec: {template: {spec: {restartPolicy: Never, "+private+"}}}}}")+lab.Pod("big", cpu("9")), "apply", "-f", "-")
	lab.Eventually(t, func() error {
		if len(s.pods()) != 7 {
			return errors.New("not all pods are there")
		}
		return nil
	})
	s.settle()
	// Without costs, a ReplicaSet picks the pod to delete by the logarithm of its age, and the cluster ages while its snapshot does not.
	for cost, pod := range s.pods() {
		s.Kubectl("", "annotate", "pod", pod.Name, fmt.Sprint(v1.PodDeletionCost, "=", cost))
	}
	s.Kubectl("", "annotate", "nodes,pods,deploy,pv,pvc,sc,ns", "--all", "token="+secret)
	s.Kubectl(lab.Object("v1", "Event", "name: scaling", "involvedObject: {kind: Pod, namespace: default, name: big}\nsource: {component: cluster-autoscaler}\nreason: NotTriggerScaleUp\nmessage: no pool is large enough"), "create", "-f", "-")
	s.Kubectl("", "create", "clusterrole", "some", "--verb", "list,watch", "--resource", "nodes,pods,deployments,replicasets")
	s.GrantViewer("some")
	s.settle()

	for user, telling := range map[lab.User]string{lab.Operator: "no pool is large enough", lab.Viewer: "you may not read persistentvolumeclaims"} {
		path, live := filepath.Join(t.TempDir(), "incident.json"), "--kubeconfig="+s.Kubeconfig(user)
		if saved := run(t, "", "snapshot", path, live); saved.code != 0 {
			t.Fatal(saved)
		}
		content, err := os.ReadFile(path)
		lab.Must(t, err)
		if bytes.Contains(content, []byte(secret)) {
			t.Errorf("the snapshot holds a secret:\n%s", content)
		}
		all := ""
		for _, command := range [][]string{{"explain", "-A"}, {"explain", "deploy/web", "sts/db", "big"}, {"whatif", "drain n1"}, {"lint"}} {
			want, got := run(t, "", append(command, "-o", "json", live)...), run(t, "", append(command, "-o", "json", "--from", path)...)
			// A snapshot knows the context, but not the kubeconfig.
			if diff := cmp.Diff(strings.ReplaceAll(want.out, " "+live, ""), got.out); diff != "" || want.code != got.code || got.out == "" {
				t.Errorf("%s, %s: exit code %d and %d (-live +snapshot):\n%s", user, command, want.code, got.code, diff)
			}
			all += got.out
		}
		if !strings.Contains(all, telling) {
			t.Errorf("%s: %q is missing from:\n%s", user, telling, all)
		}
	}
}
