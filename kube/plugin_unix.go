//go:build unix

package kube

import (
	"os/exec"
	"syscall"
)

// detach keeps a command from opening the terminal, and has its end be that of its children too.
func detach(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
}
