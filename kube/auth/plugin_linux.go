package auth

import "github.com/prometheus/procfs"

// processes lists those that can be seen.
func processes() (all []process) {
	found, _ := procfs.AllProcs()
	for _, p := range found {
		if stat, err := p.Stat(); err == nil {
			all = append(all, process{stat.PID, stat.PPID, stat.PGRP})
		}
	}
	return all
}
