package model

import (
	"errors"
	"math"
	"time"
)

// Generation numbers the states of a cluster. It grows with each change that could alter a Decision.
type Generation uint64

// Current asks about the cluster as it is, whatever its generation.
const Current Generation = math.MaxUint64

// FirstSimulated begins the generations that stand for the clusters of forecasts.
const FirstSimulated Generation = 1 << 62

// Simulated reports whether the generation is a forecast's.
func (r Generation) Simulated() bool { return r >= FirstSimulated && r != Current }

// ErrTooOld is the answer about a past generation that the journal no longer reaches.
var ErrTooOld = errors.New("too much has changed since then for whynode to rebuild that moment")

// TimeoutError is the answer to a question that has reached its deadline.
type TimeoutError time.Duration

func (e TimeoutError) Error() string {
	return "whynode gave up after " + time.Duration(e).String() + ", which is its limit"
}
