package app_test

import (
	"testing"
	"time"

	"plaviz/engine"
	"plaviz/wasm/internal/testkit"
)

// An export draws its pictures between the screen's frames, so needless frames would starve it on a slow machine.
func TestAnExportLeavesThePlotAlone(t *testing.T) {
	a := testkit.Example("and")
	testkit.Settle(a)
	exported := false
	a.Exporting.Add(func(engine.Progress) error {
		exported = true
		return nil
	}, nil)
	if changed := a.Work(time.Hour); changed || !exported {
		t.Errorf("changed is %v, and exported is %v", changed, exported)
	}
}
