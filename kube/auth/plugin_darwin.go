package auth

import "golang.org/x/sys/unix"

// processes lists those that can be seen.
func processes() (all []process) {
	found, _ := unix.SysctlKinfoProcSlice("kern.proc.all")
	for _, p := range found {
		all = append(all, process{int(p.Proc.P_pid), int(p.Eproc.Ppid), int(p.Eproc.Pgid)})
	}
	return all
}
