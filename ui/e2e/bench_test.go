package e2e

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/yaml"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
)

// bareSync has the test binary do nothing but sync informers, with the kubeconfig that is its value.
const bareSync = "WHYNODE_BARE_SYNC"

func syncBare(kubeconfig string) {
	config, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	if err != nil {
		panic(err)
	}
	config.ContentType = "application/vnd.kubernetes.protobuf"
	factory := informers.NewSharedInformerFactory(kubernetes.NewForConfigOrDie(config), 0)
	factory.Core().V1().Pods().Informer()
	factory.Core().V1().Nodes().Informer()
	factory.Start(nil)
	factory.WaitForCacheSyncWithContext(context.Background())
}

func timeBareSync(b *testing.B, kubeconfig string) time.Duration {
	start, informers := time.Now(), exec.CommandContext(b.Context(), os.Args[0])
	informers.Env = []string{bareSync + "=" + kubeconfig}
	lab.Must(b, informers.Run())
	return time.Since(start)
}

func largeLab(b *testing.B, nodes int, apiServerFlags ...string) *lab.Lab {
	l := lab.Start(b, apiServerFlags...)
	l.Outage(func() { lab.Must(b, l.Write(lab.Large(nodes))) })
	lab.Eventually(b, func() error { // Until its cache is full.
		return whynodeEnds(whynode(b, "explain", lab.LargePending(0).String(), "--no-fixes", "--kubeconfig", l.Kubeconfig(lab.Admin)))
	})
	return l
}

// whynodeEnds expects the answer about a pod that is left without a node.
func whynodeEnds(command *exec.Cmd) error {
	if output, err := command.CombinedOutput(); command.ProcessState.ExitCode() != 1 {
		return fmt.Errorf("%w: %s", err, output)
	}
	return nil
}

// statusOf reads a figure in kB from /proc, and gives it in MiB.
func statusOf(b *testing.B, pid int, field string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	lab.Must(b, err)
	kilobytes, err := strconv.Atoi(regexp.MustCompile(field + `:\s*(\d+)`).FindStringSubmatch(string(status))[1])
	lab.Must(b, err)
	return float64(kilobytes) / 1024
}

func cpuOf(b *testing.B, pid int) (spent time.Duration) {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	lab.Must(b, err)
	for _, thread := range threads {
		var nanoseconds time.Duration
		content, _ := os.ReadFile(thread) // A thread may have ended.
		_, _ = fmt.Sscan(string(content), &nanoseconds)
		spent += nanoseconds
	}
	return spent
}

// explore opens the explorer, and waits for its first answer.
func explore(b *testing.B, source ...string) (*terminal, time.Duration) {
	start := time.Now()
	screen := open(b, whynode(b, source...))
	for !screen.shows("fits 0 of") {
		time.Sleep(5 * time.Millisecond)
		if time.Since(start) > 10*time.Minute {
			screen.sees("fits 0 of")
		}
	}
	return screen, time.Since(start)
}

// workOut uses the features that take memory, and gives the peak.
func workOut(b *testing.B, screen *terminal) float64 {
	screen.press("\r").sees("→ all 20 fit") // Advice can go before the first fix, and only the report has room for both.
	screen.press("L").sees("Try: ").press("L").press(":drain " + lab.LargeNodeName(1) + "\r").sees("What would happen")
	peak := statusOf(b, screen.command.Process.Pid, "VmHWM")
	screen.press("q").exits(0)
	return peak
}

func median[T cmp.Ordered](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

// BenchmarkStart sets the explorer against other programs on 1,000 nodes in the real API server. k9s is left out unless it is in the PATH.
func BenchmarkStart(b *testing.B) {
	l := largeLab(b, 1000)
	kubeconfig := l.Kubeconfig(lab.Admin)
	var bare, answered []time.Duration
	var peaks []float64
	for range 5 {
		bare = append(bare, timeBareSync(b, kubeconfig))
		screen, took := explore(b, "--kubeconfig", kubeconfig)
		answered, peaks = append(answered, took), append(peaks, workOut(b, screen))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(bare).Seconds(), "bare-s")
	b.ReportMetric(float64(median(answered))/float64(median(bare)), "answer/bare")
	b.ReportMetric(median(peaks), "MiB")

	screen, _ := explore(b, "--kubeconfig", kubeconfig)
	const rest, idle = 30 * time.Second, 2 * time.Minute // Go collects once in that time, whatever the heap does.
	time.Sleep(rest)                                     // For its fixes and the gists.
	before := cpuOf(b, screen.command.Process.Pid)
	time.Sleep(idle)
	b.ReportMetric(100*float64(cpuOf(b, screen.command.Process.Pid)-before)/float64(idle), "idle-%")
	screen.press("q").exits(0)

	if k9s, err := exec.LookPath("k9s"); err == nil {
		command := exec.CommandContext(b.Context(), k9s, "--kubeconfig", kubeconfig, "--readonly", "--splashless", "-A", "-c", "pods")
		command.Env = whynode(b).Env
		open(b, command).sees("app-0")
		time.Sleep(rest)
		b.ReportMetric(median(peaks)/statusOf(b, command.Process.Pid, "VmHWM"), "MiB/k9s")
		lab.Must(b, command.Process.Kill())
		_ = command.Wait()
	}
	scheduler := l.StartScheduler("--vmodule", "schedule_one=0")
	time.Sleep(rest)
	b.ReportMetric(median(peaks)/statusOf(b, scheduler.Pid(), "VmHWM"), "MiB/scheduler")
}

// BenchmarkLinks sets the first answer on 1,000 nodes against a bare sync, with and without streamed lists, and on a near and a far link.
func BenchmarkLinks(b *testing.B) {
	for _, lists := range []string{"streamed", "plain"} {
		b.Run(lists, func(b *testing.B) {
			l := largeLab(b, 1000, fmt.Sprint("--feature-gates=WatchList=", lists == "streamed"))
			for link, kubeconfig := range map[string]string{"near": l.Kubeconfig(lab.Admin), "50ms": l.SlowKubeconfig(lab.Admin, 50*time.Millisecond)} {
				// In blocks, and as means, for the reason that loadFigures gives.
				const rounds = 6
				var bare, answered time.Duration
				var peak float64
				for range rounds {
					bare += timeBareSync(b, kubeconfig)
				}
				for range rounds {
					screen, took := explore(b, "--kubeconfig", kubeconfig)
					answered += took
					peak = max(peak, workOut(b, screen))
				}
				b.ReportMetric(bare.Seconds()/rounds, link+"-bare-s")
				b.ReportMetric(float64(answered)/float64(bare), link+"-answer/bare")
				b.ReportMetric(peak, link+"-MiB")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkGrowth sets 5,000 nodes against 500: live, and from files as kubectl prints them.
func BenchmarkGrowth(b *testing.B) {
	for _, medium := range []string{"live", "json", "yaml"} {
		var tenth map[string]float64
		for _, nodes := range []int{500, 5000} {
			b.Run(fmt.Sprint(medium, "-", nodes), func(b *testing.B) {
				figures := loadFigures(b, medium, nodes)
				b.ReportMetric(0, "ns/op")
				for unit, figure := range figures {
					b.ReportMetric(figure, unit)
					if tenth != nil {
						b.ReportMetric(figure/tenth[unit], unit+"/tenth")
					}
				}
				tenth = figures
			})
		}
	}
}

// loadFigures has means by their units. The API server collects its own garbage during some loads and not during others, which takes
// it as long as the load does. A median would jump between the two, and a bare sync after each load would lock it into one.
func loadFigures(b *testing.B, medium string, nodes int) map[string]float64 {
	samples := map[string][]float64{}
	note := func(unit string, figure float64) { samples[unit] = append(samples[unit], figure) }
	var flag, path string
	rounds, bareRounds := 3, 0
	if medium == "live" {
		flag, path, rounds, bareRounds = "--kubeconfig", largeLab(b, nodes).Kubeconfig(lab.Admin), 10, 4
	} else {
		flag, path = "--from", largeFile(b, nodes, medium)
	}
	for range rounds {
		screen, took := explore(b, flag, path)
		note("s", took.Seconds())
		note("cpu-s", cpuOf(b, screen.command.Process.Pid).Seconds())
		note("MiB", workOut(b, screen))
	}
	for range bareRounds {
		note("bare-s", timeBareSync(b, path).Seconds())
	}
	figures := map[string]float64{}
	for unit, all := range samples {
		b.Logf("%s: %.1f", unit, all)
		for _, figure := range all {
			figures[unit] += figure / float64(len(all))
		}
	}
	return figures
}

func largeFile(b *testing.B, nodes int, format string) string {
	file, err := os.Create(filepath.Join(b.TempDir(), "cluster."+format))
	lab.Must(b, err)
	out, separator := bufio.NewWriter(file), ""
	_, _ = out.WriteString(map[string]string{"json": `{"apiVersion": "v1", "items": [`, "yaml": "apiVersion: v1\nitems:\n"}[format])
	for object := range lab.Large(nodes) {
		object.SetManagedFields(nil) // kubectl leaves them out.
		var written []byte
		if format == "json" {
			written, err = json.MarshalIndent(object, "        ", "    ")
			written, separator = append([]byte(separator), written...), ","
		} else {
			written, err = yaml.Marshal([]model.Object{object})
		}
		lab.Must(b, err)
		_, _ = out.Write(written)
	}
	_, _ = out.WriteString(map[string]string{"json": `], "kind": "List"}`, "yaml": "kind: List\n"}[format])
	lab.Must(b, errors.Join(out.Flush(), file.Close()))
	return file.Name()
}

// BenchmarkChurn replaces 250 pods a second on 1,000 nodes for ten minutes, which is 500 changes a second.
func BenchmarkChurn(b *testing.B) {
	const nodes, length, interval = 1000, 10 * time.Minute, time.Second / 500
	l := largeLab(b, nodes)
	var pods []model.Object
	for object := range lab.Large(nodes) {
		if pod, is := object.(*v1.Pod); is && pod.Spec.NodeName != "" && len(pods) < 5000 {
			pods = append(pods, pod)
		}
	}
	screen, _ := explore(b, "--kubeconfig", l.Kubeconfig(lab.Admin))
	keyTime := func() time.Duration {
		var times []time.Duration
		for i := range 40 {
			time.Sleep(time.Duration(100+7*i) * time.Millisecond) // Out of step with the frames.
			start := time.Now()
			for screen.press("?"); screen.shows("Help") != (i%2 == 0); {
				time.Sleep(time.Millisecond)
			}
			times = append(times, time.Since(start))
		}
		return median(times)
	}
	quiet, start, done, changes := keyTime(), time.Now(), make(chan error), 0
	go func() {
		var err error
		for ; time.Duration(changes)*interval < length && err == nil; changes += 2 {
			time.Sleep(time.Until(start.Add(time.Duration(changes) * interval))) // After a delay, it catches up.
			old := pods[changes/2%len(pods)]
			fresh := old.DeepCopyObject().(model.Object)
			fresh.SetName(fmt.Sprint(old.GetGenerateName(), "c", changes))
			fresh.SetUID(types.UID(fresh.GetName()))
			old.SetDeletionTimestamp(new(metav1.Now()))
			pods[changes/2%len(pods)] = fresh
			// One by one, since changes that share a revision are lost to a watch that resumes between them. Kubernetes never makes such.
			err = errors.Join(l.Write(slices.Values([]model.Object{old})), l.Write(slices.Values([]model.Object{fresh})))
		}
		done <- err
	}()
	memoryUntil := func(end time.Duration) (peak float64) {
		for ; time.Since(start) < end; time.Sleep(time.Second) {
			peak = max(peak, statusOf(b, screen.command.Process.Pid, "VmRSS"))
		}
		return peak
	}
	early, busy := memoryUntil(length/5), keyTime()
	memoryUntil(4 * length / 5)
	late := memoryUntil(length)
	lab.Must(b, <-done)
	rate := float64(changes) / time.Since(start).Seconds()
	screen.sees(fmt.Sprintf("%s pods · 1,000 Pending", prose.Number(nodes*lab.PodsPerNode+lab.PendingWorkloads*lab.PendingReplicas)), "● live")
	screen.press("/" + pods[(changes/2-1)%len(pods)].GetName() + "\r").sees(" is on ").press("q").exits(0)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(rate, "changes/s")
	b.ReportMetric(quiet.Seconds()*1000, "quiet-key-ms")
	b.ReportMetric(float64(busy)/float64(quiet), "key-busy/quiet")
	b.ReportMetric(late/early, "MiB-late/early")
}
