package cli

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

func TestWaitOnFiles(t *testing.T) {
	const rolledOut = "status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1}\n"
	const old, young = `, creationTimestamp: "2026-01-01T11:00:00Z"`, `, creationTimestamp: "2026-01-01T12:00:00Z"`
	tooLarge := lab.Requesting("cpu: 9")
	cluster := saved(t, twoNodes+lab.Deployment("web", 1, "")+rolledOut+
		lab.Workload("StatefulSet", "manual", "updateStrategy: {type: OnDelete}", "")+lab.Pod("big"+old, tooLarge)+lab.Pod("fresh"+young, tooLarge))
	job := func(metadata string) string {
		return lab.Object("batch/v1", "Job", metadata, "spec: {template: {spec: {restartPolicy: Never, "+tooLarge+"}}}")
	}
	web := lab.Deployment("web", 1, "")
	for _, c := range []struct {
		args, manifest string
		code           int
		says           string
	}{
		{"deploy/web", "", 0, "default/deploy/web is done"},
		{"deploy/web pod/big", "", 1, "Waiting cannot help default/pod/big"},
		{"pod/big -o json", "", 1, `"code": "request-too-large"`},
		{"pod/big -o markdown", "", 1, "**"},
		{"pod/fresh", "", 2, "is not done yet"},
		{"sts/manual", "", 2, "no rollout to wait for"},
		{"deploy/wbe", "", 2, `no deploy "wbe"`},
		{"deploy/web -n other", "", 2, "There is one in default"},
		{"web", "", 2, "is not KIND/NAME"},
		{"cronjob/web", "", 2, "is not KIND/NAME"},
		{"", "", 2, "it needs either"},
		{"deploy/web --grace 0", "", 2, "more than 0"},
		{"-f -", web + job("name: test, annotations: {helm.sh/hook: test}"), 0, "Hooks are not waited for: job/test"},
		{"-f -", strings.Replace(web, "image: app", "image: app:2", 1), 2, "may not have been applied"},
		{"-f -", lab.Deployment("web", 6, ""), 2, "it has replicas: 1, and its manifest 6"},
		{"-f -", lab.Deployment("web", 1, "nodeSelector: {pool: nope}"), 2, "its template is not that of its manifest"},
		{"-f -", strings.Replace(web, "image: app", "image: mirror.example.com/app", 1), 0, "is done"},
		{"-f -", web + lab.Deployment("api", 1, ""), 2, "default/deploy/api: it does not exist"},
		{"-f -", web + lab.Workload("ReplicaSet", "bare", "", ""), 2, "cannot follow rs/bare"},
		{"-f -", job("generateName: run-"), 2, "only a generateName"},
		{"-f -", lab.Object("v1", "ConfigMap", "name: c", ""), 2, "no Deployment"},
	} {
		got := run(t, c.manifest, append([]string{"wait", "--from", cluster}, strings.Fields(c.args)...)...)
		if got.code != c.code || !strings.Contains(got.out+got.err, c.says) {
			t.Errorf("%s: want %d and %q, got %+v", c.args, c.code, c.says, got)
		}
	}
}

// waiter is a whynode wait that runs beside the test.
type waiter struct {
	mutex sync.Mutex
	said  strings.Builder
	ended chan result
}

func (w *waiter) Write(content []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.said.Write(content)
}

func (w *waiter) log() string {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.said.String()
}

func startWaiting(t *testing.T, kubeconfig, stdin string, args ...string) *waiter {
	w := &waiter{ended: make(chan result, 1)}
	args = append([]string{"wait", "--kubeconfig", kubeconfig, "-o", "json", "--timeout", "0"}, args...)
	go func() {
		var out strings.Builder
		code := Main(t.Context(), lab.Patiently(args), Streams{In: strings.NewReader(stdin), Out: &out, Err: w})
		w.ended <- result{code, out.String(), w.log()}
	}()
	return w
}

func (w *waiter) untilItSays(t *testing.T, words string) {
	t.Helper()
	lab.Eventually(t, func() error {
		if log := w.log(); !strings.Contains(log, words) {
			return fmt.Errorf("it has not said %q, but:\n%s", words, log)
		}
		return nil
	})
}

// awaited is jsonAwaited for reading, since encoding/json cannot fill an embedded pointer to an unexported type.
type awaited struct {
	State string
	Code  model.Code
	Fixes []jsonFix
}

// result waits for the command to end.
func (w *waiter) result(t *testing.T) result {
	t.Helper()
	lab.Eventually(t, func() error {
		if len(w.ended) == 0 {
			return fmt.Errorf("it has not ended:\n%s", w.log())
		}
		return nil
	})
	return <-w.ended
}

func (w *waiter) end(t *testing.T, code int) []awaited {
	t.Helper()
	got := w.result(t)
	t.Log("\n" + got.err)
	if got.code != code {
		t.Fatalf("want the status %d, got %+v", code, got)
	}
	return decoded[struct{ Workloads []awaited }](t, got).Workloads
}

func TestWaitOnTheRealControlPlane(t *testing.T) {
	inParallel(t)
	l := lab.Start(t)
	l.StartScheduler()
	l.StartControllers()
	kubeconfig := l.Kubeconfig(lab.Operator)
	l.Kubectl(lab.Node("n1", "pool: general", "")+lab.Node("n2", "pool: general", "")+lab.Node("small", "pool: small", "")+lab.Node("away", "pool: away", ""), "create", "-f", "-")
	const general = "nodeSelector: {pool: general}, "
	apply := func(namespace, manifests string) {
		l.Kubectl(lab.Object("v1", "Namespace", "name: "+namespace, "")+manifests, "apply", "-n", namespace, "-f", "-")
	}
	kubectlAgrees := func(t *testing.T, namespace, workload string, isDone bool) {
		t.Helper()
		if said := l.Kubectl("", "rollout", "status", "--watch=false", "-n", namespace, workload); strings.HasPrefix(said, "Waiting") == isDone {
			t.Errorf("of %s, kubectl says: %s", workload, said)
		}
	}
	quota := func(pods int) string {
		return lab.Object("v1", "ResourceQuota", "name: q", fmt.Sprintf("spec: {hard: {pods: %d}}", pods))
	}
	end := func(namespace, selector, phase string) {
		lab.Eventually(t, func() error {
			running := strings.Fields(l.Kubectl("", "get", "pods", "-n", namespace, "-l", selector, "--field-selector=status.phase=Running", "-o", "name"))
			if len(running) == 0 {
				return fmt.Errorf("no pod with %s runs", selector)
			}
			l.Kubectl("", "patch", "-n", namespace, running[0], "--subresource=status", "-p", `{"status": {"phase": "`+phase+`"}}`)
			return nil
		})
	}
	job := lab.Object("batch/v1", "Job", "name: migrate", "spec: {backoffLimit: 0, ttlSecondsAfterFinished: 0, template: {spec: {restartPolicy: Never, "+general+lab.Requesting("cpu: 10m")+"}}}")

	// This one waits through the rest of the test, with a grace that each of the stuck ones below outlasts.
	l.Kubectl("", "cordon", "away")
	apply("reboot", lab.Deployment("web", 1, "nodeSelector: {pool: away}"))
	rebooting := startWaiting(t, kubeconfig, "", "-n", "reboot", "deploy/web", "--grace", "1s")
	rebooting.untilItSays(t, "may soon be in service")

	t.Run("a manifest that is applied later", func(t *testing.T) {
		release := lab.Deployment("web", 3, general) + lab.Workload("StatefulSet", "db", "replicas: 2", general) + lab.Workload("DaemonSet", "agent", "", general) +
			job + lab.Pod("once, labels: {app: once}", general+"restartPolicy: Never") + lab.Pod("bare", general)
		w := startWaiting(t, kubeconfig, release, "-n", "shop", "-f", "-")
		w.untilItSays(t, "shop/deploy/web: it does not exist")
		apply("shop", release)
		w.untilItSays(t, "shop/job/migrate: 1 pod active")
		end("shop", "job-name=migrate", "Succeeded")
		end("shop", "app=once", "Succeeded")
		w.end(t, 0)
		for _, workload := range []string{"deploy/web", "sts/db", "ds/agent"} {
			kubectlAgrees(t, "shop", workload, true)
		}
	})
	t.Run("a manifest that only drops a field, after an apply on the server", func(t *testing.T) {
		apply("dropped", "")
		l.Kubectl(lab.Deployment("web", 1, general+"tolerations: [{key: spot, operator: Exists}]"), "apply", "--server-side", "-n", "dropped", "-f", "-")
		l.Kubectl("", "rollout", "status", "-n", "dropped", "deploy/web")
		manifest := lab.Deployment("web", 1, general)
		w := startWaiting(t, kubeconfig, manifest, "-n", "dropped", "-f", "-")
		w.untilItSays(t, "may not have been applied")
		l.Kubectl(manifest, "apply", "--server-side", "-n", "dropped", "-f", "-")
		l.Kubectl("", "set", "env", "-n", "dropped", "deploy/web", "BY=hand") // An apply leaves this, so it must not be waited for.
		w.end(t, 0)
		startWaiting(t, kubeconfig, manifest, "-n", "dropped", "-f", "-").end(t, 0)
	})
	t.Run("updates, within a quota that they free themselves", func(t *testing.T) {
		apply("tight", quota(2)+lab.Workload("Deployment", "web", "replicas: 2, strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}", general))
		l.Kubectl("", "rollout", "status", "-n", "tight", "deploy/web")
		l.Kubectl("", "rollout", "restart", "-n", "tight", "deploy/web")
		l.Kubectl("", "rollout", "restart", "-n", "shop", "sts/db", "ds/agent")
		inShop := startWaiting(t, kubeconfig, "", "-n", "shop", "sts/db", "ds/agent", "pod/once")
		tight := startWaiting(t, kubeconfig, "", "-n", "tight", "deploy/web")
		lab.Eventually(t, func() error { // A ReplicaSet that has been refused can back off for minutes, and any change makes it try again.
			l.Kubectl("", "annotate", "-n", "tight", "replicasets", "--all", "--overwrite", "nudge="+rand.Text())
			if len(tight.ended) == 0 {
				return errors.New(tight.log())
			}
			return nil
		})
		tight.end(t, 0)
		kubectlAgrees(t, "tight", "deploy/web", true)
		inShop.end(t, 0)
		kubectlAgrees(t, "shop", "sts/db", true)
		kubectlAgrees(t, "shop", "ds/agent", true)
	})

	apply("typo", lab.Deployment("web", 2, "nodeSelector: {pool: genral}"))
	apply("full", quota(1)+lab.Workload("StatefulSet", "web", "replicas: 2", general))
	apply("deadlock", lab.Deployment("web", 1, "nodeSelector: {pool: small}, "+lab.Requesting("cpu: 3")))
	l.Kubectl("", "rollout", "status", "-n", "deadlock", "deploy/web")
	l.Kubectl("", "rollout", "restart", "-n", "deadlock", "deploy/web")
	apply("secure", "")
	l.Kubectl("", "label", "namespace", "secure", "pod-security.kubernetes.io/enforce=restricted")
	apply("secure", lab.Workload("DaemonSet", "web", "", general))
	for _, c := range []struct {
		namespace, workload string
		code                model.Code
	}{
		{"typo", "deploy/web", "node-selector-unmatched"}, {"full", "sts/web", "quota-exceeded"},
		{"deadlock", "deploy/web", "rollout-deadlock"}, {"secure", "ds/web", "pod-security-refuses"},
	} {
		t.Run(string(c.code), func(t *testing.T) {
			got := startWaiting(t, kubeconfig, "", "-n", c.namespace, c.workload, "--grace", "1s").end(t, 1)[0]
			if got.State != "stuck" || got.Code != c.code || len(got.Fixes) == 0 {
				t.Fatalf("got %+v", got)
			}
			kubectlAgrees(t, c.namespace, c.workload, false)
			if c.namespace == "typo" {
				l.Shell(got.Fixes[0].Command)
				startWaiting(t, kubeconfig, "", "-n", c.namespace, c.workload).end(t, 0)
				kubectlAgrees(t, c.namespace, c.workload, true)
			}
		})
	}
	t.Run("a refusal that only the controller's next try can confirm", func(t *testing.T) {
		l.Kubectl(lab.Object("admissionregistration.k8s.io/v1", "ValidatingAdmissionPolicy", "name: deny",
			`spec: {matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}, validations: [{expression: "request.namespace != 'denied'"}]}`)+
			lab.Object("admissionregistration.k8s.io/v1", "ValidatingAdmissionPolicyBinding", "name: deny", "spec: {policyName: deny, validationActions: [Deny]}"), "create", "-f", "-")
		apply("denied", "")
		lab.Eventually(t, func() error {
			probe := &v1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "probe"}, Spec: v1.PodSpec{Containers: []v1.Container{{Name: "c", Image: "app"}}}}
			if _, err := l.Client.CoreV1().Pods("denied").Create(t.Context(), probe, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}}); err == nil {
				return errors.New("the policy is not in force yet")
			}
			return nil
		})
		manifest := lab.Deployment("web", 1, general)
		w := startWaiting(t, kubeconfig, manifest, "-n", "denied", "-f", "-", "--grace", "2s")
		w.untilItSays(t, "it does not exist")
		apply("denied", manifest)
		if got := w.end(t, 1)[0]; got.Code != "policy-denies" {
			t.Errorf("got %+v", got)
		}
	})
	t.Run("a Job that fails", func(t *testing.T) {
		apply("failing", job)
		w := startWaiting(t, kubeconfig, "", "-n", "failing", "job/migrate")
		w.untilItSays(t, "1 pod active")
		end("failing", "job-name=migrate", "Failed")
		if got := w.end(t, 1)[0]; got.Code != "job-failed" {
			t.Errorf("got %+v", got)
		}
	})
	t.Run("the timeout", func(t *testing.T) {
		timeout := time.Second
		lab.Eventually(t, func() error { // On a busy machine, a short one ends before the first look.
			timeout *= 2
			got := startWaiting(t, kubeconfig, "", "-n", "reboot", "deploy/web", "--timeout", timeout.String()).result(t)
			got.says(t, 2)
			if !strings.Contains(got.out, `"code": "nodes-out-of-service"`) {
				return fmt.Errorf("got %+v", got)
			}
			got.holds(t, `.workloads[0] | .state == "waiting" and .code == "nodes-out-of-service"`)
			return nil
		})
	})
	t.Run("a node that returns, and a connection too", func(t *testing.T) {
		proxy := l.StartProxy()
		cutOff := startWaiting(t, proxy.Kubeconfig("", "token: any"), "", "-n", "reboot", "deploy/web")
		cutOff.untilItSays(t, "may soon be in service")
		proxy.Intercept(func(*http.Request) int { return http.StatusBadGateway })
		cutOff.untilItSays(t, "Lost the connection")
		l.Kubectl("", "uncordon", "away")
		rebooting.end(t, 0)
		proxy.Intercept(nil)
		cutOff.end(t, 0)
		kubectlAgrees(t, "reboot", "deploy/web", true)
	})
	t.Run("mcp", func(t *testing.T) { checkLiveTools(t, l) })
}
