//go:build !linux

package lab

import "os/exec"

// dieWithParent is possible only on Linux.
func dieWithParent(*exec.Cmd) {}
