//go:build !linux && !darwin

package kube

import "os/exec"

func detach(*exec.Cmd) {}

func attach(*exec.Cmd) {}
