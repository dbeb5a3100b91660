package cli

import (
	"context"
	"time"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
)

// fixBudget is the time after which one run starts no further search for fixes.
const fixBudget = time.Minute

// fixFinder searches once for all the replicas that have one cause, since a fix is for a whole workload.
type fixFinder struct {
	engine *engine.Engine
	found  map[workloadCause]model.FixSearch
	spent  time.Duration
}

type workloadCause struct {
	workload model.Workload
	code     model.Code
}

func (f *fixFinder) find(ctx context.Context, d *model.Decision) (model.FixSearch, error) {
	key := workloadCause{model.WorkloadOf(d.Pod), d.Cause.CauseCode()}
	if search, known := f.found[key]; known {
		return search, nil
	}
	if f.spent > fixBudget {
		return model.FixSearch{End: model.SearchTimedOut}, nil
	}
	start := time.Now()
	search, err := f.engine.Fixes(ctx, model.KeyOf(d.Pod), model.Current, nil)
	f.spent += time.Since(start)
	if err == nil {
		f.found[key] = search
	}
	return search, err
}
