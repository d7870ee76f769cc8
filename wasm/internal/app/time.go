package app

import (
	"time"

	"plaviz/engine"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/job"
)

// Two things happen as time passes: pictures move, and long jobs go on.

// Moving reports whether [App.Tick] would change the picture.
func (a *App) Moving() bool { return a.Player.Moving() || a.Display.Glide.Left > 0 }

// Tick lets the given time pass, for the run and for the camera.
func (a *App) Tick(seconds float64) {
	a.Player.Tick(seconds)
	a.Display.Tick(seconds)
	if !a.Doc.HasView(document.SpaceView) {
		a.Display.EndGlide()
	}
}

// Tasks lists the queues that have a progress bar, the most urgent first.
func (a *App) Tasks() []*job.Tasks { return []*job.Tasks{&a.Opening, &a.Linking, &a.Exporting} }

// nextJob returns the most urgent job that has something to do, or nil.
func (a *App) nextJob() *job.Slot {
	ofPlayer := a.Player.NextJob(a.Display.Chart())
	switch {
	case a.Player.SettingUp():
		return ofPlayer
	case a.Opening.Slot().Busy():
		return a.Opening.Slot()
	case a.Linking.Slot().Busy():
		return a.Linking.Slot()
	case a.saving.Busy() && !a.Player.SeeksNextStep(): // a single step goes before saving, but a long seek does not
		return &a.saving
	case ofPlayer != nil: // the run on screen stays live during an export or a lab
		return ofPlayer
	case a.Check.Slot().Busy():
		return a.Check.Slot()
	case a.Exporting.Busy():
		return a.Exporting.Slot()
	case a.Sheets.Job.Busy():
		return &a.Sheets.Job
	case a.Lab.Running():
		return a.Lab.Slot()
	}
	return nil
}

// Busy reports whether [App.Work] has anything to do.
func (a *App) Busy() bool { return a.nextJob() != nil }

// Work goes on with the unfinished jobs for about the given time. It reports whether the plot may have changed.
func (a *App) Work(budget time.Duration) (changed bool) {
	begin := time.Now()
	last := begin
	for slot := a.nextJob(); slot != nil && last.Sub(begin) < budget; slot = a.nextJob() {
		slot.Resume()
		now := time.Now()
		showFirst := a.Player.Resumed(slot, now.Sub(last))
		last = now
		changed = changed || a.changesPlot(slot)
		a.fitMissingWindows()
		a.tellIfSpoiled()
		if showFirst {
			break
		}
	}
	return changed
}

// changesPlot reports whether a job can change the plot. Saving, exporting and tracing a chart cannot.
func (a *App) changesPlot(slot *job.Slot) bool {
	return slot != &a.saving && slot != a.Exporting.Slot() && !a.Player.IsChartJob(slot)
}

// Settled reports whether the step asked for, and every figure about it, is worked out.
func (a *App) Settled() bool { return !a.Opening.Busy() && !a.Linking.Busy() && a.Player.Settled() }

// StartSaving starts the job that stores the work in the browser, in place of the last such job.
func (a *App) StartSaving(save func(engine.Progress)) { a.saving.Start(save) }
