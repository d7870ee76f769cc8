package app

import (
	"time"

	"plaviz/engine"
	"plaviz/wasm/internal/job"
)

// Tasks lists the kinds of task, the most urgent first.
func (a *App) Tasks() []*Tasks { return []*Tasks{&a.Opening, &a.Linking, &a.Exporting} }

// nextJob returns the most urgent job that has work to do, or nil.
func (a *App) nextJob() *job.Slot {
	for _, slot := range []*job.Slot{&a.Player.setUp, &a.Opening.slot, &a.Linking.slot} {
		if slot.Busy() {
			return slot
		}
	}
	// A step that follows at once goes before the saving, but the way to a far one would hold it up.
	if a.saving.Busy() && !a.Player.seeksNextStep() {
		return &a.saving
	}
	slot := a.Player.nextJob(a.Display.chart())
	switch {
	case slot != nil: // the run on screen stays live during an export or a lab
		return slot
	case a.Exporting.Busy():
		return &a.Exporting.slot
	case a.Lab.Running():
		return &a.Lab.slot
	}
	return nil
}

// Busy reports whether [App.Work] has anything to do.
func (a *App) Busy() bool { return a.nextJob() != nil }

// Work goes on with unfinished work for about the given time.
func (a *App) Work(budget time.Duration) {
	begin := time.Now()
	last := begin
	for slot := a.nextJob(); slot != nil && last.Sub(begin) < budget; slot = a.nextJob() {
		slot.Resume()
		now := time.Now()
		showFirst := a.Player.resumed(slot, now.Sub(last))
		last = now
		if slot != &a.saving {
			a.worked++
		}
		a.fitMissingWindows()
		a.tellIfSpoiled()
		if showFirst {
			return
		}
	}
}

// Settled reports whether the step asked for, and every figure about it, is worked out.
func (a *App) Settled() bool { return !a.Opening.Busy() && !a.Linking.Busy() && a.Player.settled() }

// StartSaving does work that the user does not wait for, in place of the last such work.
func (a *App) StartSaving(work func(engine.Progress)) { a.saving.Start(work) }
