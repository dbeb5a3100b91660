package checks_test

import (
	"testing"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model/explain/checks"
)

// run checks some rows with the registry in both orders. Only a check's Stage and YieldsTo may decide which finding is told.
func run(t *testing.T, rows ...table.Row) {
	t.Helper()
	table.Run(t, rows...)
	checks.ReverseRegistry()
	defer checks.ReverseRegistry()
	t.Run("with the registry reversed", func(t *testing.T) { table.Run(t, rows...) })
}
