package report

import (
	"testing"

	"github.com/whynode-tui/whynode/model"
)

type atItsLimit struct{ model.PoolReason }

func (atItsLimit) Topic() string { return "at its limit" }

func TestTheFunnelSaysWhatThePoolsCanOrCannotDo(t *testing.T) {
	for want, answers := range map[string][]model.PoolAnswer{
		"none can add a node  a: at its limit":        {model.PoolCannot, model.PoolCannot},
		"1 may add a node, 1 cannot  a: at its limit": {model.PoolMay, model.PoolCannot},
		"1 unknown  a: at its limit":                  {model.PoolUnknown},
	} {
		pools := model.Map(answers, func(answer model.PoolAnswer) model.PoolVerdict {
			return model.PoolVerdict{Name: "a", Answer: answer, Reason: atItsLimit{}}
		})
		if got := poolsInBrief(pools).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
