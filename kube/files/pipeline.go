package files

import "runtime"

// maxInFlight bounds the input that a pipeline works on at once, since parsing takes many times that in memory.
const maxInFlight = 1 << 20

// step is the part of a job that has to be done in the order of the file.
type step func() error

func failing(err error) step { return func() error { return err } }

// pipeline prepares jobs on all cores, and takes their steps in order on the caller's goroutine. So the first error in a file is the one reported.
type pipeline struct {
	jobs []job
	size int
}

type job struct {
	size     int
	prepared chan step
}

// add starts a job on an input of some size. Its error may be that of an earlier job.
func (p *pipeline) add(size int, prepare func() step) error {
	added := job{size, make(chan step, 1)}
	go func() { added.prepared <- prepare() }()
	p.jobs = append(p.jobs, added)
	p.size += size
	return p.finishDownTo(8 * runtime.GOMAXPROCS(0))
}

func (p *pipeline) finish() error { return p.finishDownTo(0) }

// finishDownTo gives up on the jobs after one that fails.
func (p *pipeline) finishDownTo(left int) error {
	for len(p.jobs) > left || p.size > maxInFlight {
		oldest := p.jobs[0]
		p.jobs, p.size = p.jobs[1:], p.size-oldest.size
		if err := (<-oldest.prepared)(); err != nil {
			*p = pipeline{}
			return err
		}
	}
	return nil
}
