//go:build linux || darwin

package auth

import (
	"os/exec"
	"syscall"
)

// detach keeps a command from opening the terminal, and has its children killed when it is cancelled.
func detach(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
}

type process struct{ id, parent, group int }

// attach has a command's children killed when it is cancelled. To read the terminal they have to stay in our own process group, so they are killed one by one.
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
		killDescendants(command.Process.Pid, children)
		return err
	}
}

func killDescendants(parent int, children map[int][]int) {
	for _, child := range children[parent] {
		_ = syscall.Kill(child, syscall.SIGKILL) // It may have ended by itself.
		killDescendants(child, children)
	}
}
