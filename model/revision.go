package model

import (
	"errors"
	"math"
)

// Revision numbers the states of a cluster. It grows with each change that could alter a Decision.
type Revision uint64

// Present asks about the cluster as it is, whatever its revision.
const Present Revision = math.MaxUint64

// FirstImagined begins the revisions that stand for the clusters of forecasts.
const FirstImagined Revision = 1 << 62

// Imagined reports whether the revision is a forecast's.
func (r Revision) Imagined() bool { return r >= FirstImagined && r != Present }

// ErrForgotten is the answer about a past revision that the journal no longer reaches.
var ErrForgotten = errors.New("too much has changed since then for whynode to rebuild that moment")
