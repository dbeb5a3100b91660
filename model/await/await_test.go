package await

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/replay"
)

// world is a cluster in which nothing happens but what a test does, and whose clock the test moves.
type world struct {
	*engine.Engine
	t       *testing.T
	elapsed atomic.Int64
}

func newWorld(t *testing.T, given func(*table.Cluster)) *world {
	w := &world{t: t}
	w.Engine = table.Load(t, func() time.Time { return lab.Noon.Add(time.Duration(w.elapsed.Load())) }, given)
	return w
}

// edit changes an object of the default namespace, or a node.
func edit[T model.Object](w *world, name string, change func(T)) {
	object := find[T](w, name).DeepCopyObject().(T)
	object.SetResourceVersion(object.GetResourceVersion() + "1")
	change(object)
	w.Put(object)
}

func find[T model.Object](w *world, name string) (object T) {
	namespace := metav1.NamespaceDefault
	if _, isNode := any(object).(*v1.Node); isNode {
		namespace = ""
	}
	lab.InSandbox(w.t, w.Engine, func(sandbox *replay.Sandbox) error {
		object = model.Find[T](sandbox, namespace, name)
		return nil
	})
	return object
}

// web is the workload that is waited for.
func web(kind string) model.Workload {
	return model.Workload{Kind: kind, Namespace: "default", Name: "web"}
}

func (w *world) look(f *Follower) Progress {
	w.t.Helper()
	_, err := f.Look(w.t.Context())
	lab.Must(w.t, err)
	return f.Progress()[0]
}

// wait looks every 10 seconds, and makes each change just before the look at its time.
func (w *world) wait(f *Follower, changes map[time.Duration]func(*world)) (last Progress, took time.Duration, hopes string) {
	const limit = 20 * time.Minute
	for ; ; took += 10 * time.Second {
		w.elapsed.Store(int64(took))
		if change := changes[took]; change != nil {
			change(w)
		}
		last = w.look(f)
		if last.Hold != nil && !strings.Contains(hopes, last.Hold.Hope) {
			hopes += last.Hold.Hope + "\n"
		}
		if last.State != Waiting || took == limit {
			return last, took, hopes
		}
	}
}

type changes = map[time.Duration]func(*world)

func deployment(c *table.Cluster) *table.Workload { return c.Workload("Deployment", "web") }

// crowded has a pod of web that fits n1 only without the pod that it returns.
func crowded(c *table.Cluster) *table.Pod {
	deployment(c).Owns(c.Pod.Requests("cpu=3"))
	return c.OtherPod("other").Requests("cpu=3").RunsOn("n1")
}

func waitsWith(pod *table.Pod, reason, message string) {
	pod.StartsOn("n1").Status.ContainerStatuses = []v1.ContainerStatus{{Name: "main", State: v1.ContainerState{Waiting: &v1.ContainerStateWaiting{Reason: reason, Message: message}}}}
}

func lacksImage(c *table.Cluster) {
	waitsWith(deployment(c).Pod("p"), "ErrImagePull", `failed to resolve reference "docker.io/library/app:latest": not found`)
}

// crashes has the container last end a minute ago.
func crashes(pod *table.Pod, restarts int32) {
	status := &pod.CrashesOn("n1").Status.ContainerStatuses[0]
	status.RestartCount = restarts
	status.LastTerminationState.Terminated = &v1.ContainerStateTerminated{ExitCode: 1, Reason: "Error", FinishedAt: table.Ago(time.Minute)}
}

func readySince(pod *table.Pod, ago time.Duration) {
	pod.RunsOn("n1").Status.Conditions[1].LastTransitionTime = table.Ago(ago)
}

func unreadySince(pod *table.Pod, ago time.Duration) {
	readySince(pod, ago)
	pod.Status.Conditions[1].Status = v1.ConditionFalse
}

func wentDown(node *table.Node, ago time.Duration) {
	node.Down().Status.Conditions[0].LastTransitionTime = table.Ago(ago)
}

func overQuota(c *table.Cluster) {
	c.Remove("Pod", "p")
	c.Refuses("web", `pods "web-x" is forbidden: exceeded quota: q, requested: pods=1, used: pods=1, limited: pods=1`)
	quota := table.Object[v1.ResourceQuota](c, "default/q")
	quota.Spec.Hard = table.Amounts("pods=1")
	quota.Status = v1.ResourceQuotaStatus{Hard: quota.Spec.Hard, Used: quota.Spec.Hard}
}

func passDeadline(w *world) {
	edit(w, "web", func(d *appsv1.Deployment) {
		d.Spec.ProgressDeadlineSeconds = new(int32(120))
		d.Status.Conditions = []appsv1.DeploymentCondition{{Type: appsv1.DeploymentProgressing, Status: v1.ConditionFalse, Reason: "ProgressDeadlineExceeded"}}
	})
}

func TestWhenItGivesUp(t *testing.T) {
	const s, m, notAtAll = time.Second, time.Minute, -1
	for _, row := range []struct {
		name string
		// kind is Deployment if left out.
		kind    string
		given   func(*table.Cluster)
		changes changes
		// after is how long it waits, code what for in the end, and hope a part of what it has hoped for meanwhile.
		after time.Duration
		code  model.Code
		hope  string
	}{
		{name: "a selector that no node meets", given: func(c *table.Cluster) { deployment(c).Owns(c.Pod.Selects("disk=ssd")) }, after: 30 * s, code: "node-selector-unmatched"},
		{name: "no room", given: func(c *table.Cluster) { crowded(c) }, after: 30 * s, code: "not-enough-room"},
		{
			name: "the room is a Job's", given: func(c *table.Cluster) { crowded(c).Spec.RestartPolicy = v1.RestartPolicyNever },
			after: notAtAll, code: "not-enough-room", hope: "end by themselves",
		},
		{
			name: "a Job whose room would not do", after: 30 * s, code: "not-enough-room",
			given: func(c *table.Cluster) {
				crowded(c)
				c.OtherPod("small").RunsOn("n1").Spec.RestartPolicy = v1.RestartPolicyNever
			},
		},
		{
			name: "the room is a terminating pod's, which turns out to be stuck", given: func(c *table.Cluster) { crowded(c).Terminating(0) },
			after: 2*m + 5*m, code: "pod-stuck-terminating",
		},
		{
			name: "the room is held by another rollout's surge", after: 5*m + 30*s, code: "not-enough-room", hope: "end by themselves",
			given: func(c *table.Cluster) {
				deployment(c).Owns(c.Pod.Requests("cpu=2"))
				api := c.Workload("Deployment", "api")
				api.Template.Requests("cpu=2")
				api.Pod("api-old").RunsOn("n1").Label("pod-template-hash=g").OwnerReferences[0].Name = "api-g"
				api.Pod("api-new").StartsOn("n1").Aged(0)
			},
		},
		{
			name: "a node that has just gone down", after: 14*m + 30*s, code: "node-down", hope: "may soon be in service",
			given: func(c *table.Cluster) { deployment(c).Owns(c.Pod); wentDown(c.Node("n1"), m) },
		},
		{name: "a node that has long been down", given: func(c *table.Cluster) { deployment(c).Owns(c.Pod); c.Node("n1").Down() }, after: 30 * s, code: "node-down"},
		{
			name: "its own node reboots", kind: "StatefulSet", after: 14*m + 30*s, code: "node-down", hope: "rebooting",
			given: func(c *table.Cluster) {
				unreadySince(c.Workload("StatefulSet", "web").Pod("p"), m)
				wentDown(c.Node("n1"), m)
			},
		},
		{
			name: "a node is replaced", after: 15*m + 40*s, code: "not-enough-room", hope: "may soon be in service",
			given:   func(c *table.Cluster) { crowded(c); c.Node("n2") },
			changes: changes{10 * s: func(w *world) { w.Delete(find[*v1.Node](w, "n2")) }},
		},
		{
			name: "an autoscaler is adding a node, which never comes", after: 14*m + 150*s, code: "not-enough-room",
			given: func(c *table.Cluster) {
				crowded(c)
				c.Event("cluster-autoscaler", "TriggeredScaleUp", "pod triggered scale-up: [{general 1->2 (max: 5)}]")
			},
		},
		{
			name: "an autoscaler may not have looked yet", after: 150 * s, code: "not-enough-room",
			given: func(c *table.Cluster) { crowded(c); c.Unreadable = []model.Kind{model.ClusterAutoscalerStatus} },
		},
		{
			name: "a new pod warms up for long, and the next waits for an old one's room", after: notAtAll, code: "not-ready",
			given: func(c *table.Cluster) {
				deployment(c).Template.Requests("cpu=2")
				deployment(c).Pod("old").RunsOn("n1").Label("pod-template-hash=g").OwnerReferences[0].Name = "web-g"
				unreadySince(deployment(c).Pod("first"), 20*m)
				deployment(c).Pod("p").Aged(m)
				deployment(c).Replicas = 2
			},
		},
		{
			name: "a new pod is counted as available long after its minReadySeconds", after: 90*s + 30*s, code: "rollout-deadlock", hope: "other pods of it",
			given: func(c *table.Cluster) {
				deployment(c).Template.Requests("cpu=2")
				deployment(c).Pod("old").RunsOn("n1").Label("pod-template-hash=g").OwnerReferences[0].Name = "web-g"
				readySince(deployment(c).Pod("first"), 0)
				deployment(c).Pod("p")
				old := table.Object[appsv1.ReplicaSet](c, "default/web-g")
				old.Status.Replicas = 1
			},
			changes: changes{
				0: func(w *world) {
					edit(w, "web", func(d *appsv1.Deployment) {
						d.Spec.MinReadySeconds, d.Status.ReadyReplicas, d.Status.AvailableReplicas = 1, 2, 1
					})
				},
				90 * s: func(w *world) { edit(w, "web", func(d *appsv1.Deployment) { d.Status.AvailableReplicas = 2 }) },
			},
		},
		{name: "an image that does not exist", given: lacksImage, after: m, code: imagePullFails},
		{
			name: "a registry that is busy", after: 5 * m, code: imagePullFails,
			given: func(c *table.Cluster) { waitsWith(deployment(c).Pod("p"), "ErrImagePull", "429 Too Many Requests") },
		},
		{
			name: "a long pull after one that failed", after: notAtAll, code: imagePullFails, hope: "pulling it again",
			given: func(c *table.Cluster) {
				lacksImage(c)
				c.Event("kubelet", "Failed", "Error: ErrImagePull")
				c.Event("kubelet", "Pulling", `Pulling image "app"`).LastTimestamp = table.Ago(50 * s)
			},
		},
		{
			name: "a Secret that does not come", after: 150 * s, code: "object-missing",
			given: func(c *table.Cluster) {
				waitsWith(deployment(c).Pod("p"), "CreateContainerConfigError", `secret "tls" not found`)
			},
		},
		{
			name: "a Secret that a Job may make", after: 5*m + 150*s, code: "object-missing", hope: "job/certs",
			given: func(c *table.Cluster) {
				waitsWith(deployment(c).Pod("p"), "CreateContainerConfigError", `secret "tls" not found`)
				c.Workload("Job", "certs").Pod("certs-x").RunsOn("n1").Aged(0).Spec.RestartPolicy = v1.RestartPolicyNever
			},
		},
		{name: "a container that keeps crashing", given: func(c *table.Cluster) { crashes(deployment(c).Pod("p"), 4) }, after: m, code: containerWaiting},
		{name: "a first crash", given: func(c *table.Cluster) { crashes(deployment(c).Pod("p"), 1) }, after: notAtAll, code: containerWaiting, hope: "next restart"},
		{
			name: "it crashed before its database was up", after: notAtAll, code: containerWaiting, hope: "next restart",
			given: func(c *table.Cluster) {
				crashes(deployment(c).Pod("p"), 4)
				readySince(c.Workload("StatefulSet", "db").Pod("db-0"), 10*s)
			},
		},
		{
			name: "it crashes while its database starts", after: 6 * m, code: containerWaiting, hope: "sts/db",
			given: func(c *table.Cluster) {
				crashes(deployment(c).Pod("p"), 4)
				c.Workload("StatefulSet", "db").Pod("db-0").StartsOn("n1").Aged(0)
			},
		},
		{
			name: "it crashes while its database waits for a node that it may get", after: 6 * m, code: containerWaiting, hope: "sts/db",
			given: func(c *table.Cluster) {
				crashes(deployment(c).Pod("p"), 4)
				c.Workload("StatefulSet", "db").Pod("db-0").Aged(0)
			},
		},
		{
			name: "it crashes beside a new workload that only a person can get a node", after: m, code: containerWaiting,
			given: func(c *table.Cluster) {
				crashes(deployment(c).Pod("p"), 4)
				c.Workload("StatefulSet", "db").Pod("db-0").Selects("disk=ssd").Aged(0)
			},
		},
		{name: "a Job's pod crashes", kind: "Job", given: func(c *table.Cluster) { crashes(c.Workload("Job", "web").Pod("p"), 4) }, after: notAtAll, code: containerWaiting},
		{
			name: "only a pod of the old revision is broken", after: notAtAll,
			given: func(c *table.Cluster) {
				old := deployment(c).Pod("p").Label("pod-template-hash=g")
				old.OwnerReferences[0].Name = "web-g"
				crashes(old, 9)
				readySince(deployment(c).Pod("new"), m)
			},
		},
		{
			name: "the controller has yet to see a change", given: lacksImage, after: notAtAll,
			changes: changes{0: func(w *world) { edit(w, "web", func(d *appsv1.Deployment) { d.Generation = 2 }) }},
		},
		{
			name: "a change starts the time anew", given: lacksImage, after: 50*s + m, code: imagePullFails,
			changes: changes{50 * s: func(w *world) {
				edit(w, "web", func(d *appsv1.Deployment) { d.Generation, d.Status.ObservedGeneration = 2, 2 })
			}},
		},
		{
			name: "time without a connection does not count", given: lacksImage, after: 3*m + m, code: imagePullFails,
			changes: changes{
				50 * s: func(w *world) { w.SetConnection(model.Connection{LostAt: lab.Noon, Cause: "refused"}) },
				3 * m:  func(w *world) { w.SetConnection(model.Connection{}) },
			},
		},
		{name: "a full quota", kind: "Job", given: overQuota, after: 30 * s, code: quotaExceeded},
		{
			name: "a quota that a terminating pod holds", kind: "Job", after: 2*m + 30*s, code: quotaExceeded, hope: "hold some of the quota",
			given: func(c *table.Cluster) { overQuota(c); c.OtherPod("old").RunsOn("n1").Terminating(0) },
		},
		{
			name: "a service account that may have been created since the last try", kind: "Job", after: notAtAll, code: referenceMissing,
			given: func(c *table.Cluster) {
				c.Remove("Pod", "p")
				c.Refuses("web", `error looking up service account default/app: serviceaccount "app" not found`)
			},
		},
		{name: "a pod that is slow to get ready", given: func(c *table.Cluster) { unreadySince(deployment(c).Pod("p"), 0) }, after: notAtAll, code: notReady},
		{
			name: "a pod that is not ready for the whole deadline", given: func(c *table.Cluster) { unreadySince(deployment(c).Pod("p"), 0) },
			changes: changes{0: passDeadline}, after: 2*m + 30*s, code: deadlineExceeded,
		},
		{name: "a gate", given: func(c *table.Cluster) { deployment(c).Owns(c.Pod.Gated("example.com/approval")) }, after: notAtAll, code: "scheduling-gate"},
		{
			name: "a pause", given: func(c *table.Cluster) { readySince(deployment(c).Pod("p"), m) }, after: m, code: rolloutPaused,
			changes: changes{0: func(w *world) { edit(w, "web", func(d *appsv1.Deployment) { d.Spec.Paused = true }) }},
		},
		{
			name: "a deletion", given: func(c *table.Cluster) { readySince(deployment(c).Pod("p"), m) }, after: m + 30*s, code: workloadDeleted,
			changes: changes{m: func(w *world) { w.Delete(find[*appsv1.Deployment](w, "web")) }},
		},
		{name: "a workload that is yet to be created", given: func(*table.Cluster) {}, after: notAtAll},
	} {
		t.Run(row.name, func(t *testing.T) {
			w := newWorld(t, row.given)
			if row.kind == "" {
				row.kind = "Deployment"
			}
			last, took, hopes := w.wait(Follow(w.Engine, engine.Options{}, &Release{Workloads: []model.Workload{web(row.kind)}}, DefaultGrace), row.changes)
			if last.State == Waiting {
				took = notAtAll
			}
			var cause model.Finding
			if last.Hold != nil {
				cause = *last.Hold.Finding
			}
			if took != row.after || cause.Code != row.code || !strings.Contains(hopes, row.hope) || last.State != Waiting && last.State != Stuck {
				t.Errorf("want %s after %s with the hope %q. It is %s (%s) after %s, with the hopes %q, for %s: %s",
					row.code, row.after, row.hope, last.State, last.Status, took, hopes, cause.Code, cause.Story())
			}
		})
	}
}

func TestTheServerHasTheLastWord(t *testing.T) {
	w := newWorld(t, func(c *table.Cluster) { readySince(deployment(c).Pod("p"), time.Minute) })
	edit(w, "web", func(d *appsv1.Deployment) {
		d.Status = appsv1.DeploymentStatus{Replicas: 1, UpdatedReplicas: 1, AvailableReplicas: 1}
	})
	onServer := find[*appsv1.Deployment](w, "web").DeepCopy()
	failure := errors.New("no answer")
	fetch := func(context.Context, model.ObjectRef) (model.Object, error) { return onServer, failure }
	f := Follow(w.Engine, engine.Options{Fetch: fetch}, &Release{Workloads: []model.Workload{web("Deployment")}}, DefaultGrace)
	if got := w.look(f); got.State != Waiting || !strings.Contains(got.Status, "no answer") {
		t.Errorf("without the server it is %+v", got)
	}
	failure, onServer.Generation = nil, 2
	if got := w.look(f); got.State != Waiting {
		t.Errorf("with a change that the watch has yet to bring, it is %+v", got)
	}
	onServer.Status.ObservedGeneration = 2
	if got := w.look(f); got.State != Done {
		t.Errorf("in the end it is %+v", got)
	}
}

func TestAJobThatEndsAndGoesBetweenTwoLooks(t *testing.T) {
	for condition, want := range map[batchv1.JobConditionType]State{batchv1.JobComplete: Done, batchv1.JobFailed: Stuck} {
		w := newWorld(t, func(c *table.Cluster) { c.Workload("Job", "web").Pod("p").RunsOn("n1") })
		last, took, _ := w.wait(Follow(w.Engine, engine.Options{}, &Release{Workloads: []model.Workload{web("Job")}}, DefaultGrace), changes{time.Minute: func(w *world) {
			edit(w, "web", func(job *batchv1.Job) {
				job.Status.Conditions = []batchv1.JobCondition{{Type: condition, Status: v1.ConditionTrue}}
			})
			w.Delete(find[*batchv1.Job](w, "web"))
		}})
		if last.State != want || took != time.Minute {
			t.Errorf("%s gives %+v after %s", condition, last, took)
		}
	}
}

func TestPatienceNamesOnlyCodesThatExist(t *testing.T) {
	known := model.Map(finding.Declared(), func(d finding.Declaration) model.Code { return d.Code })
	known = append(known, rolloutPaused, deadlineExceeded, workloadDeleted)
	for _, codes := range codesByGraces {
		for _, code := range codes {
			i := slices.Index(known, code)
			if i < 0 {
				t.Fatalf("%s is no code, or is listed twice", code)
			}
			known = slices.Delete(known, i, i+1)
		}
	}
}
