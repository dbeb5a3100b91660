package lab

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// process is one of the control plane's programs.
type process struct {
	t       testing.TB
	command *exec.Cmd
	log     string
	exited  chan struct{}
}

// inBin is a path in the folder that the Makefile builds into.
func inBin(parts ...string) string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(here), "..", "..", ".bin", filepath.Join(parts...))
}

func program(t testing.TB, name string) string {
	t.Helper()
	path := cmp.Or(olderProgram(name), inBin(name))
	if _, err := os.Stat(path); err != nil {
		t.Fatalf("%s is not built. Run `make lab` once, or skip these tests with -short", name)
	}
	return path
}

// Release is the older Kubernetes release to run, such as 1.34.3, or empty. `make releases` sets it, and fetches the programs.
func Release() string { return os.Getenv("WHYNODE_LAB_RELEASE") }

// olderProgram is empty if Release has no such program.
func olderProgram(name string) string {
	path := inBin("releases", Release(), "bin", name)
	if _, err := os.Stat(path); Release() == "" || err != nil {
		return ""
	}
	return path
}

// environment keeps a program from finding the machine's own kubeconfig.
func (l *Lab) environment() []string {
	if _, isBenchmark := l.t.(*testing.B); isBenchmark {
		return []string{"HOME=" + l.dir}
	}
	// A test's cluster is small. With these, its programs take a quarter less processor time to start.
	return []string{"HOME=" + l.dir, "GOGC=400", "GOMAXPROCS=1"}
}

func (l *Lab) command(name string, args ...string) *exec.Cmd {
	l.t.Helper()
	command := exec.CommandContext(l.t.Context(), program(l.t, name), args...)
	command.Env = l.environment()
	if name == "karpenter" { // It has no flag for that.
		command.Env = append(command.Env, "KUBECONFIG="+l.Kubeconfig(Admin))
	}
	command.Dir = l.dir
	dieWithParent(command)
	return command
}

func (l *Lab) start(name string, args ...string) *process {
	l.t.Helper()
	p := &process{t: l.t, command: l.command(name, args...), log: l.path(name + ".log"), exited: make(chan struct{})}
	log, err := os.Create(p.log)
	Must(l.t, err)
	p.command.Stdout, p.command.Stderr = log, log
	Must(l.t, p.command.Start())
	go func() {
		_ = p.command.Wait() // It ends by being killed.
		_ = log.Close()
		close(p.exited)
	}()
	l.t.Cleanup(p.stop)
	return p
}

func (p *process) stop() {
	_ = p.command.Process.Kill()
	<-p.exited
}

func (p *process) hasExited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

func (p *process) mustBeRunning() {
	p.t.Helper()
	if p.hasExited() {
		log, _ := os.ReadFile(p.log)
		p.t.Fatalf("%s has exited. The end of its log:\n%s", filepath.Base(p.command.Path), log[max(0, len(log)-2000):])
	}
}

// Kubectl runs kubectl as the Admin, and returns what it prints.
func (l *Lab) Kubectl(stdin string, args ...string) string {
	l.t.Helper()
	command := l.command("kubectl", append([]string{"--kubeconfig", l.Kubeconfig(Admin)}, args...)...)
	var complaints strings.Builder
	command.Stdin = strings.NewReader(stdin)
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		l.t.Fatalf("kubectl %s: %v\n%s", strings.Join(args, " "), err, &complaints)
	}
	return string(output)
}

// Shell runs a script in which kubectl is the Admin's. It ends the test at the first command that fails.
func (l *Lab) Shell(script string) {
	l.t.Helper()
	command := exec.CommandContext(l.t.Context(), "sh", "-ec", script)
	command.Dir = l.dir // A fix may leave a file.
	command.Env = append(l.environment(), "KUBECONFIG="+l.Kubeconfig(Admin), "PATH="+filepath.Dir(program(l.t, "kubectl"))+":/usr/bin:/bin")
	if output, err := command.CombinedOutput(); err != nil {
		l.t.Fatalf("%s\n%v\n%s", script, err, output)
	}
}
