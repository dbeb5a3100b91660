package lab

import (
	"bufio"
	"fmt"
	"os"
	"regexp"
	"strconv"

	"github.com/whynode-tui/whynode/model"
)

// Scheduler is the real kube-scheduler, with a reader of its log.
type Scheduler struct {
	process  *process
	log      *bufio.Reader
	partial  string
	attempts map[string]*Attempt
}

// Attempt is what the scheduler logged about its first try at a pod.
type Attempt struct {
	// Node is where it put the pod. If that is empty, Message says why not.
	Node, Message string
	// Scores is weighted, by node and plugin. The scheduler scores only if several nodes fit.
	Scores map[string]map[model.Plugin]int64
	Totals map[string]int64
}

func (a *Attempt) ended() bool { return a.Node != "" || a.Message != "" }

// StartScheduler runs kube-scheduler, with any extra flags. It reads the whole cluster before it tries its first pod.
func (l *Lab) StartScheduler(flags ...string) *Scheduler {
	l.t.Helper()
	p := l.start("kube-scheduler", append([]string{"--kubeconfig", l.Kubeconfig(Admin), "--leader-elect=false", "--secure-port", "0",
		"--kube-api-qps", "1000", "--kube-api-burst", "1000", "--vmodule", "schedule_one=10"}, flags...)...)
	log, err := os.Open(p.log)
	Must(l.t, err)
	l.t.Cleanup(func() { Must(l.t, log.Close()) })
	return &Scheduler{process: p, log: bufio.NewReader(log), attempts: map[string]*Attempt{}}
}

// Pid is the scheduler's process.
func (s *Scheduler) Pid() int { return s.process.command.Process.Pid }

// Stop ends the scheduler.
func (s *Scheduler) Stop() { s.process.stop() }

// FirstAttempt waits until the scheduler has tried a pod, and has bound it if it fits.
// While it waits it calls meanwhile, which can do what a binding waits for.
func (s *Scheduler) FirstAttempt(pod model.PodKey, meanwhile func()) Attempt {
	s.process.t.Helper()
	Eventually(s.process.t, func() error {
		s.process.mustBeRunning()
		s.readLog()
		if attempt := s.attempts[pod.String()]; attempt == nil || !attempt.ended() {
			meanwhile()
			return fmt.Errorf("the scheduler has not decided on %s", pod)
		}
		return nil
	})
	return *s.attempts[pod.String()]
}

var (
	logEvent = regexp.MustCompile(`\] "([^"]+)"`)
	logField = regexp.MustCompile(` (\w+)=("(?:[^"\\]|\\.)*"|-?\d+)`)
)

func (s *Scheduler) readLog() {
	for {
		piece, err := s.log.ReadString('\n')
		s.partial += piece
		if err != nil { // The rest of the line has yet to be written.
			return
		}
		if event := logEvent.FindStringSubmatch(s.partial); event != nil {
			fields := map[string]string{}
			for _, field := range logField.FindAllStringSubmatch(s.partial, -1) {
				fields[field[1]], err = strconv.Unquote(field[2])
				if err != nil {
					fields[field[1]] = field[2]
				}
			}
			s.record(event[1], fields)
		}
		s.partial = ""
	}
}

func (s *Scheduler) record(event string, fields map[string]string) {
	attempt := s.attempts[fields["pod"]]
	if attempt == nil {
		attempt = &Attempt{Scores: map[string]map[model.Plugin]int64{}, Totals: map[string]int64{}}
		s.attempts[fields["pod"]] = attempt
	}
	if attempt.ended() {
		return
	}
	node := fields["node"]
	score, _ := strconv.ParseInt(fields["score"], 10, 64)
	switch event {
	case "Plugin scored node for pod":
		if attempt.Scores[node] == nil {
			attempt.Scores[node] = map[model.Plugin]int64{}
		}
		attempt.Scores[node][model.Plugin(fields["plugin"])] = score
	case "Calculated node's final score for pod":
		attempt.Totals[node] = score
	case "Successfully bound pod to node":
		attempt.Node = node
	case "Unable to schedule pod; no fit; waiting", "Error scheduling pod; retrying":
		attempt.Message = fields["err"]
	}
}
