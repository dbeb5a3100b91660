package demo_test

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
)

func (s *stage) write(content string) string {
	path := filepath.Join(s.t.TempDir(), "app.yaml")
	lab.Must(s.t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestEachPhraseTakesEffect(t *testing.T) {
	play(t, "drain", func(s *stage) {
		s.say("scale deploy/web 0", 5).say("kubectl scale deployment web --replicas=3", 5).has("web", "worker-1:1 worker-2:1 worker-3:1")
		s.say("label nodes worker-1 worker-2 rack=a", 0).say("cordon -l rack=a", 1).fits("web", "worker-3")
		s.says(s.view().Node("worker-1").Spec.Taints[0].Key, "unschedulable")
		s.say("uncordon worker-1 worker-2", 0).say("taint worker-3 dedicated=batch:NoExecute", 5).says(s.layout("web"), "worker-1", "worker-2")
		s.say("taint worker-3 dedicated-", 0).say("add-node worker-1 2 rack=b", 0).say("label worker-1 rack-", 1)
		s.say(`patch deploy/web {"spec": {"replicas": 2, "template": {"spec": {"nodeSelector": {"rack": "b"}}}}}`, 30).has("web", "worker-4:1 worker-5:1", "worker-4:2", "worker-5:2")
		s.say("restart deploy/web", 30).say("set image deploy/web web=nginx:1.29", 30).says(s.timeline(), "moves to revision 4")
		s.says(s.pods("web")[0].Spec.Containers[0].Image, "1.29")
		gone := s.pods("web")[0].Name
		s.say("delete pod/"+gone, 5).says(s.timeline(), "replacing "+gone)
		s.say("fail -l rack=b", 299).says(s.evictionStatus("web").Detail(time.Now()), "evicted in 1s", "for 300s").after(2).has("web", "Pending:2")
		stuck := s.pods("web")[len(s.pods("web"))-1]
		s.say("delete pod "+stuck.Name+" --force", 1)
		if stuck.DeletionTimestamp == nil || len(s.pods("web")) != 3 {
			s.t.Errorf("%s was not forced out: %s", stuck.Name, s.layout("web"))
		}
		s.say("delete node -l rack=b", 1).say("delete deploy/web", 5)
		if view := s.view(); view.PodCount != 0 || len(view.Nodes) != 4 {
			s.t.Errorf("%d pods and %d nodes are left", view.PodCount, len(view.Nodes))
		}
	})
}

func TestWhatATutorialTypesTakesEffect(t *testing.T) {
	play(t, "min-domains", func(s *stage) {
		s.say("kubectl create ns shop && kubectl create deployment web --image=docker.io/library/nginx:1.27 --replicas=2 -n shop; k run guest --image nginx", 5)
		s.say("create deploy api --image=api -n shop; set image deploy/web nginx=nginx:1.28", 30).says(s.pods("web")[0].Spec.Containers[0].Image, "1.28")
		s.say("cordon -l zone=a; scale deploy web api --replicas=0; scale deploy/web deploy/api 1", 5).has("web", "worker-3:1").has("api", "worker-3:1")
		s.say("add-node worker-3 zone=c", 1).says(s.view().Node("worker-4").Zone, "c")
		if s.say("delete deploy/web pod/guest deploy/api", 5); s.view().PodCount != 0 {
			s.t.Errorf("%d pods are left", s.view().PodCount)
		}
	})
}

func TestApplyRemovesWhatTheLastManifestSet(t *testing.T) {
	deployment := func(spec string) string {
		return lab.Object("v1", "ConfigMap", "name: settings", "") + lab.Object("apps/v1", "Deployment", "name: app",
			"spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: i}], "+spec+"}}}")
	}
	play(t, "spread", func(s *stage) {
		s.say("apply "+s.write(deployment("nodeSelector: {disk: nvme}")), 5).say("scale deploy/app 2", 5).has("app", "Pending:2")
		s.say("apply -f "+s.write(deployment("")), 30).fits("app", workers)
		if len(s.pods("app")) != 2 {
			s.t.Errorf("the replicas were not kept: %s", s.layout("app"))
		}
	})
}

func TestABadPhraseSaysWhatIsWrong(t *testing.T) {
	play(t, "no-execute", func(s *stage) {
		for phrase, help := range map[string]string{
			"tiant worker-1 a:NoExecute":                              "Did you mean taint?",
			"run agent --image=nginx":                                 "pod/agent exists already",
			"create deployment api":                                   "it needs --image",
			"create job x --image=y":                                  "a deployment or a namespace",
			"cordon worker-1; cordon worker-9":                        "worker-1: cordoned. Then: there is no node",
			"explode":                                                 "Start with taint, label,",
			"taint worker-1 a=b":                                      "KEY[=VALUE]:EFFECT",
			"taint worker-1 a-":                                       "worker-1 has no taint a. It has ",
			"taint worker1 a:NoSchedule":                              "Did you mean worker-1?",
			"taint a:NoSchedule":                                      "either the name of a node or -l",
			"label worker-1 a=b=c":                                    "not a valid KEY=VALUE",
			"label worker-3 rak-":                                     "Did you mean rack?",
			"cordon -l zone=z":                                        "no node has the labels zone=z",
			"cordon -l 'a in b":                                       "a quote is not closed",
			"set resources deploy/web --requests=cpu=1":               `"set resources" is not a change`,
			"kubectl --now cordon worker-1":                           "unknown flag: --now",
			"cordon worker-1 --now":                                   "unknown flag: --now",
			"drain worker-3":                                          "Add --force",
			"add-node worker-1 many":                                  "not a number of nodes",
			"scale web 3":                                             "KIND is deploy, sts or rs",
			"scale deploy/web":                                        "number of replicas",
			"scale deploy/web 3 4":                                    "one word too many",
			"scale deploy/web 3 -n shop":                              `no deploy "web" in namespace shop`,
			"set image deploy/web app=x":                              `no container "app", only web`,
			`patch deploy/web {"spec":`:                               "a patch in JSON",
			`patch deploy/web {"spek":{}}`:                            `unknown field "spek"`,
			`patch pod/agent {"spec":{"nodeName":"worker-1"}}`:        "may not change",
			"taint worker-1 node.kubernetes.io/unreachable:NoExecute": "Use fail or recover",
			"apply absent.yaml":                                       "cannot read absent.yaml",
			"apply " + s.write(lab.Object("batch/v1", "Job", "name: j", "")):  "cannot simulate a Job",
			"apply " + s.write(lab.Pod("p", "priorityClassName: urgent")):     "there is no PriorityClass urgent",
			"apply " + s.write(lab.Pod("p", "tolerations: [{efect: Never}]")): "spec.tolerations[0].efect",
			"apply " + s.write(lab.Pod("p, namespace: shop", "")):             `"shop" not found`,
		} {
			if _, err := s.Say(phrase, ""); err == nil || !strings.Contains(err.Error(), help) {
				s.t.Errorf("%s: %v, want %q", phrase, err, help)
			}
		}
	})
}

func TestRolloutsOfEachKindAndWhatStallsThem(t *testing.T) {
	play(t, "shop", func(s *stage) {
		expect := func(kind, namespace, name string, state model.RolloutState, revisions int, cause ...string) {
			s.t.Helper()
			r := s.rollout(kind, namespace, name)
			s.says(report.RolloutCause(r, s.view()), cause...)
			if r.State != state || len(r.Revisions) != revisions {
				s.t.Errorf("%s is %s with %d revisions, want %s with %d: %s", name, r.State, len(r.Revisions), state, revisions, report.RolloutCause(r, s.view()))
			}
		}
		s.say("scale sts/queue 1", 1).say("restart sts/postgres", 1)
		expect("StatefulSet", "data", "postgres", model.Rolling, 2, "1 pod to terminate")
		s.after(5)
		expect("StatefulSet", "data", "postgres", model.RolledOut, 1)

		s.say("restart ds/node-agent", 60)
		expect("DaemonSet", "kube-system", "node-agent", model.Stalled, 2, "worker-6 is not ready")
		s.say("recover worker-6", 15)
		if r := s.rollout("DaemonSet", "kube-system", "node-agent"); r.Revisions[0].Count(model.Running) == 0 || len(r.Revisions) != 2 {
			s.t.Errorf("part of the way: %+v", r)
		}
		s.after(60)
		expect("DaemonSet", "kube-system", "node-agent", model.RolledOut, 1)

		s.say("scale deploy/checkout 3", 5).say("restart deploy/checkout", 60)
		expect("Deployment", "shop", "checkout", model.Stalled, 2, "gets no node", "anti-affinity", "maxUnavailable 25% (0 pods)")
		s.say(`patch deploy/checkout {"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":1}}}}`, 1)
		expect("Deployment", "shop", "checkout", model.Rolling, 2) // The new pods wait only for one that is terminating.

		s.say(`patch deploy/cache {"spec":{"paused":true}}`, 1).say("set image deploy/cache cache=other", 5)
		expect("Deployment", "shop", "cache", model.Held, 1, "no pod has its latest template")
		s.say("restart deploy/cart", 0.5).say(`patch deploy/cart {"spec":{"paused":true}}`, 30)
		expect("Deployment", "shop", "cart", model.Held, 2, "paused")
		expect("Deployment", "shop", "absent", model.Absent, 1)
	})
}

func TestFiveHundredReplicas(t *testing.T) {
	lab.SkipIfShort(t)
	play(t, "drain", func(s *stage) {
		s.say("scale deploy/web 500", 60).has("web", "Pending:452 worker-1:16 worker-2:16 worker-3:16")
		if r := s.say("add-node worker-1 30", 60).say("restart deploy/web", 120).rollout("Deployment", "default", "web"); r.State != model.RolledOut || r.Revisions[0].Count(model.Running) != 500 {
			s.t.Errorf("%s: %s", r.State, report.RolloutCause(r, s.view()))
		}
		s.say("scale deploy/web 0", 60).has("web", "")
	})
}

func TestRestartsLeakNothing(t *testing.T) {
	lab.SkipIfShort(t)
	synctest.Test(t, func(t *testing.T) {
		heapAfter := func(restarts int) uint64 {
			for range restarts {
				ctx, stop := context.WithCancel(t.Context())
				s := start(ctx, t, "shop").say("fail worker-1", 0).say("drain worker-2", 0).say("scale deploy/cart 100", 1)
				stop() // In the midst of countdowns, a drain and starting pods.
				s.Wait()
			}
			time.Sleep(time.Hour)
			var memory runtime.MemStats
			runtime.GC()
			runtime.GC() // The first only moves what pools hold.
			runtime.ReadMemStats(&memory)
			return memory.HeapAlloc
		}
		const restarts, noise = 15, 1 << 20 // One cluster takes several times that.
		if before, after := heapAfter(2), heapAfter(restarts); after > before+noise {
			t.Errorf("the heap grew from %d to %d bytes", before, after)
		} else {
			t.Logf("the heap went from %d to %d bytes", before, after)
		}
	})
}

func TestASurgePodThatOnlyWaitsForItsTurnIsNoStall(t *testing.T) {
	play(t, "anti-affinity", func(s *stage) {
		s.next(5).say(`patch deploy/web {"spec":{"replicas":2,"strategy":{"rollingUpdate":{"maxSurge":2,"maxUnavailable":0}}}}`, 5).say("restart deploy/web", 1)
		if d, r := s.explain("web"), s.rollout("Deployment", "default", "web"); d.Outcome != model.Unschedulable || d.Advice != model.Wait || r.State != model.Rolling {
			s.t.Errorf("%s: %s", r.State, d.Because)
		}
		if r := s.after(30).rollout("Deployment", "default", "web"); r.State != model.RolledOut {
			s.t.Errorf("%s: %s", r.State, report.RolloutCause(r, s.view()))
		}
	})
}
