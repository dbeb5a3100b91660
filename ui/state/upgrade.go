package state

import (
	"slices"
	"time"

	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/ui/text"
)

// roundInterval is how long the grid shows each round of an upgrade.
const roundInterval = 2 * time.Second

// EndsInUpgrade reports whether the last change is one that can be played.
func (w *WhatIf) EndsInUpgrade() bool {
	if w.Forecast == nil || w.Forecast.Upgrade == nil {
		return false
	}
	changes := w.proposals[len(w.proposals)-1].changes
	return changes[len(changes)-1].Verb == change.Upgrade
}

// PlayUpgrade shows the what-if's upgrade on the grid from its first round.
func (s *Session) PlayUpgrade() {
	if !s.WhatIf.EndsInUpgrade() {
		s.Tell(text.Warn, "There is no upgrade to play. Press : and type one, such as upgrade -l pool=general.")
		return
	}
	s.WhatIf.isPlaying = true
	s.showRounds(1)
}

func (s *Session) playNextRound() {
	if u := s.WhatIf.Forecast.Upgrade; u.StalledOn == nil && u.Replaced < u.Nodes {
		s.showRounds(u.Rounds + 1)
	} else {
		s.WhatIf.isPlaying = false
		s.showRounds(0)
	}
}

// showRounds stops the upgrade after so many. 0 lets it run to its end.
func (s *Session) showRounds(rounds int) {
	proposals := slices.Clone(s.WhatIf.proposals)
	last := &proposals[len(proposals)-1]
	last.changes = slices.Clone(last.changes)
	last.changes[len(last.changes)-1].Pace.Rounds = rounds
	s.simulateAgain(proposals)
}
