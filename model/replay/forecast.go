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

// future is the cluster that a forecast ends in, as edits to the revision that it began from.
type future struct {
	revision, base model.Revision
	edits          overlay
}

// Forecast plays changes on a copy of the cluster.
func (e *Engine) Forecast(ctx context.Context, changes []change.Change) (*model.Forecast, error) {
	return askAbout(ctx, e, model.Present, func(w world) (f *model.Forecast, err error) {
		if err := w.requireEssentials(); err != nil {
			return nil, err
		}
		err = w.experiment(ctx, func(b *bench) error {
			if f, err = forecast.Play(ctx, b, changes, w.clock(b.Cluster().Origin)); err != nil {
				return err
			}
			b.viewer.edit().Revision = e.keep(b)
			f.Cluster = b.Cluster()
			return nil
		})
		return f, err
	})
}

func (e *Engine) keep(b *bench) model.Revision {
	next := future{revision: model.FirstImagined, base: e.viewer.next.Revision}
	if len(e.futures) > 0 {
		next.revision = e.futures[len(e.futures)-1].revision + 1
	}
	for id := range b.touched {
		next.edits = append(next.edits, edit{id.kind, id.name, b.shelves[id.kind].get(id.name)})
	}
	e.futures = append(slices.Delete(e.futures, 0, max(0, len(e.futures)+1-futuresKept)), next)
	return next.revision
}

// wayTo is the overlay that gives the cluster of a past or an imagined revision.
func (e *Engine) wayTo(revision model.Revision) (overlay, error) {
	i := slices.IndexFunc(e.futures, func(f future) bool { return f.revision == revision })
	if i < 0 && revision.Imagined() {
		return nil, model.ErrForgotten
	} else if i < 0 {
		return e.witness.journal.backTo(revision)
	}
	past, err := e.witness.journal.backTo(e.futures[i].base)
	edited := sets.New(model.Map(e.futures[i].edits, func(e edit) identity { return identity{e.kind, e.name} })...)
	return append(slices.DeleteFunc(past, func(e edit) bool { return edited.Has(identity{e.kind, e.name}) }), e.futures[i].edits...), err
}

// Lint reviews the workloads and disruption budgets that a request selects.
func (e *Engine) Lint(ctx context.Context, request lint.Request, asOf model.Revision) (*model.Review, error) {
	return askAbout(ctx, e, asOf, func(w world) (*model.Review, error) {
		if err := w.requireEssentials(); err != nil {
			return nil, err
		}
		return lint.Review(ctx, w.cluster(), w, request)
	})
}

func (w world) requireEssentials() error {
	for _, kind := range []model.Kind{model.Nodes, model.Pods} {
		if readings := &w.cluster().Readings; !readings.Has(kind) {
			return errors.New(readings.Problem(kind))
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
	all, err := askAbout(ctx, e, model.Present, func(w world) (all inventory, err error) {
		for kind := range model.Kinds() {
			all.objects = append(all.objects, w.List(kind, "")...)
		}
		all.cluster = w.cluster()
		return all, nil
	})
	return all.cluster, all.objects, err
}
