//go:build linux || darwin

package auth

import (
	"os/exec"
	"syscall"
)

// detach keeps a command from opening the terminal, and has its end be that of its children too.
func detach(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
}

type process struct{ id, parent, group int }

// attach has a command's end be that of its children too. To read the terminal they have to stay in our own process group, so they are ended one by one.
// One that has left the group, like an agent, is meant to stay.
func attach(command *exec.Cmd) {
	command.Cancel = func() error {
		children, own := map[int][]int{}, syscall.Getpgrp()
		for _, p := range processes() {
			if p.group == own {
				children[p.parent] = append(children[p.parent], p.id)
			}
		}
		err := command.Process.Kill()
		for left := children[command.Process.Pid]; len(left) > 0; left = append(left[1:], children[left[0]]...) {
			_ = syscall.Kill(left[0], syscall.SIGKILL) // It may have ended by itself.
		}
		return err
	}
}
