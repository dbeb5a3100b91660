//go:build !unix

package kube

import "os/exec"

func detach(*exec.Cmd) {}
