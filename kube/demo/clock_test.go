package demo_test

import (
	"testing"
	"time"

	"github.com/whynode-tui/whynode/kube/lab"
)

// hold stops the cluster's clock for longer than any countdown of these scenarios.
func (s *stage) hold() *stage {
	s.t.Helper()
	s.SetStopped(true)
	now, generation := s.Now(), s.after(0).view().Generation
	if s.after(float64(lab.Rounds(600))); !s.Now().Equal(now) || s.view().Generation != generation {
		s.t.Fatalf("the cluster has gone on, by %s:\n%s", s.Now().Sub(now), s.timeline())
	}
	s.SetStopped(false)
	return s.after(0)
}

func TestACountdownWaitsForTheClock(t *testing.T) {
	play(t, "no-execute", func(s *stage) {
		s.next(1).next(1).hold()
		if web := s.pods("web"); len(web) != 2 {
			s.t.Errorf("the old pod of web should still be stopping, and the new one starting: %s", s.layout("web"))
		}
		s.says(s.evictionStatus("batch").Detail(s.Now()), "evicted in 9s")
		s.after(4).hold().after(4.9).has("batch", "worker-3:1").after(0.2).has("batch", "")
		s.next(1)
		if age := s.Now().Sub(s.pods("boomerang")[0].CreationTimestamp.Time); age < 0 || age > 2*time.Second {
			s.t.Errorf("a pod that was made a second ago is %s old", age)
		}
	})
}

func TestACountdownCanBeCancelledAfterAPause(t *testing.T) {
	play(t, "no-execute", func(s *stage) {
		s.next(1).next(1).hold().say("taint worker-3 maintenance-", 60).has("batch", "worker-3:1")
	})
}

func TestADrainAndANewNodeWaitForTheClock(t *testing.T) {
	play(t, "drain", func(s *stage) { s.next(1).hold().after(10).has("web", "worker-2:3 worker-3:3") })
	play(t, "node-pool", func(s *stage) {
		s.next(2).hold().after(1).has("web", "Pending:2 general-1:2").after(10).has("web", "general-1:2 general-2:2")
	})
}
