package replay

import (
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/forecast"
	"github.com/whynode-tui/whynode/model/lint"
)

// futuresKept lets questions about one forecast be answered while the next is made.
const futuresKept = 3

// future is the cluster that a forecast ends in, as edits to the generation that it began from.
type future struct {
	generation, base model.Generation
	edits            overlay
}

// Forecast plays changes on a copy of the cluster.
func (e *Engine) Forecast(ctx context.Context, changes []change.Change) (*model.Forecast, error) {
	return askAbout(ctx, e, model.Current, func(w world) (f *model.Forecast, err error) {
		if err := w.requireEssentials(); err != nil {
			return nil, err
		}
		err = w.experiment(ctx, func(b *sandbox) error {
			if f, err = forecast.Play(ctx, b, changes, w.clock(b.Cluster().Origin)); err != nil {
				return err
			}
			b.viewer.edit().Generation = e.keep(b)
			f.Cluster = b.Cluster()
			return nil
		})
		return f, err
	})
}

func (e *Engine) keep(b *sandbox) model.Generation {
	next := future{generation: model.FirstSimulated, base: e.viewer.next.Generation}
	if len(e.futures) > 0 {
		next.generation = e.futures[len(e.futures)-1].generation + 1
	}
	for id := range b.touched {
		next.edits = append(next.edits, edit{id.kind, id.name, b.informers[id.kind].get(id.name)})
	}
	e.futures = append(slices.Delete(e.futures, 0, max(0, len(e.futures)+1-futuresKept)), next)
	return next.generation
}

// wayTo is the overlay that gives the cluster of a past or an imagined generation.
func (e *Engine) wayTo(generation model.Generation) (overlay, error) {
	i := slices.IndexFunc(e.futures, func(f future) bool { return f.generation == generation })
	if i < 0 && generation.Simulated() {
		return nil, model.ErrTooOld
	} else if i < 0 {
		return e.witness.journal.backTo(generation)
	}
	past, err := e.witness.journal.backTo(e.futures[i].base)
	edited := sets.New(model.Map(e.futures[i].edits, func(e edit) identity { return identity{e.kind, e.name} })...)
	return append(slices.DeleteFunc(past, func(e edit) bool { return edited.Has(identity{e.kind, e.name}) }), e.futures[i].edits...), err
}

// Lint reviews the workloads and disruption budgets that a request selects.
func (e *Engine) Lint(ctx context.Context, request lint.Request, asOf model.Generation) (*model.LintResult, error) {
	return askAbout(ctx, e, asOf, func(w world) (*model.LintResult, error) {
		if err := w.requireEssentials(); err != nil {
			return nil, err
		}
		return lint.Check(ctx, w.cluster(), w, request)
	})
}

func (w world) requireEssentials() error {
	for _, kind := range []model.Kind{model.Nodes, model.Pods} {
		if access := w.cluster().Access; !access.Has(kind) {
			return errors.New(access.Problem(kind))
		}
	}
	return nil
}

// Inventory lists every object, with the cluster that they make up.
func (e *Engine) Inventory(ctx context.Context) (cluster *model.Cluster, objects []model.Object, err error) {
	type inventory struct {
		cluster *model.Cluster
		objects []model.Object
	}
	all, err := askAbout(ctx, e, model.Current, func(w world) (all inventory, err error) {
		for kind := range model.Kinds() {
			all.objects = append(all.objects, w.List(kind, "")...)
		}
		all.cluster = w.cluster()
		return all, nil
	})
	return all.cluster, all.objects, err
}
