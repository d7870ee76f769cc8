package app

import (
	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/settings"
)

// Set changes settings, all or none, and starts a new run.
func (a *App) Set(values settings.Values) error { return a.set(a.Doc.Restarted(), values) }

// SetKeepingStep changes settings that leave the corrections so far as they are, and stays at this step.
func (a *App) SetKeepingStep(values settings.Values) error { return a.set(a.Shown(), values) }

// SetTyped changes a setting to what the user typed or chose in its control.
func (a *App) SetTyped(key, text string) error {
	values := settings.Values{key: settings.Parse(key, text)}
	if settings.KeepsCorrections(key) {
		return a.SetKeepingStep(values)
	}
	if key == settings.Zero || key == settings.Order { // else the work might now pass for another course's
		return a.SetUnder(a.Doc.Course(), values)
	}
	return a.Set(values)
}

// SetUnder is [App.Set] that also makes a course the user's, in the same step to undo.
func (a *App) SetUnder(course document.Course, values settings.Values) error {
	doc := a.Doc.Restarted()
	doc.CourseName = course.Name
	return a.set(doc, values)
}

func (a *App) set(doc document.Document, values settings.Values) error {
	doc, err := doc.WithSettings(values)
	if err == nil {
		var problem *engine.Problem
		if doc.SameProblem(a.Doc) {
			problem = a.Player.Problem
		}
		err = doc.CheckPicks(problem, nil)
	}
	if err != nil {
		return a.Notices.Refuse(err)
	}
	if doc.Settings.Seed != a.Doc.Settings.Seed {
		a.Lab.StopWatching()
	}
	a.History.push(a.snapshot(!doc.NeedsOtherWindows(a.Doc)), "")
	a.adopt(doc)
	return nil
}

// Reset goes to t = 0 of a run from the start in the controls.
func (a *App) Reset() {
	if a.Doc.Carried != nil || len(a.Doc.Settings.Picks) > 0 {
		redo := a.History.future // a Reset changes no point, so what was undone can still come back
		a.History.push(a.snapshot(true), "")
		a.History.future = redo
		a.adopt(a.Doc.Restarted())
	}
	a.Player.Seek(0)
}

// StartPicking lets the user choose the mistakes from now on, and leaves the run as it is.
func (a *App) StartPicking() {
	if !a.Doc.Picking {
		a.History.push(a.snapshot(true), "")
	}
	a.Doc.Picking = true
	a.Display.ShowHint(display.NoHint)
}
