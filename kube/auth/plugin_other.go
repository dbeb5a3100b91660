//go:build !linux && !darwin

package auth

import "os/exec"

func detach(*exec.Cmd) {}

func attach(*exec.Cmd) {}
