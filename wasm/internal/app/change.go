package app

import (
	"cmp"
	"maps"
	"slices"

	"plaviz/engine/table"
	"plaviz/wasm/internal/settings"
)

// Set changes settings, all or none, and starts a new run.
func (a *App) Set(values settings.Values) error { return a.change(a.Doc.restarted(), values) }

// SetKeepingStep changes settings that leave the corrections so far as they are, and stays at this step.
func (a *App) SetKeepingStep(values settings.Values) error { return a.change(a.Shown(), values) }

// SetTyped changes a setting to what the user typed or picked.
func (a *App) SetTyped(key, text string) error {
	values := settings.Values{key: settings.Parse(key, text)}
	if key == settings.Limit || key == settings.Passes || key == settings.Average { // these change no correction
		return a.SetKeepingStep(values)
	}
	return a.Set(values)
}

func (a *App) change(doc Document, values settings.Values) error {
	before := a.Doc.Settings
	after, err := settings.With(doc.Settings, values, doc.Points.Dim())
	doc.Settings = after
	newTransform := !slices.Equal(after.Transform, before.Transform)
	if err == nil && newTransform {
		err = checkTransform(after.Transform, doc.Points)
	}
	if err == nil {
		err = cmp.Or(doc.Points.CheckStandardize(after), doc.Test.CheckStandardize(after))
	}
	if err == nil {
		err = a.checkPicks(doc)
	}
	if err != nil {
		return a.Refuse(err)
	}
	if values[settings.Order] != nil {
		doc.Picking = false
	}
	if newTransform && doc.Transformed() && values[settings.Limit] == nil && a.Doc.leftovers()[settings.Limit] != nil {
		doc.Settings.Limit = 0 // the example's was for a run that cannot halt
	}
	if values[settings.Start] == nil && !IsZero(before.Start.Weights) && after.Start.Weights == nil {
		doc.lose(table.Note{Code: "start-dropped"})
	}
	doc.Chosen = slices.AppendSeq(slices.Clone(doc.Chosen), maps.Keys(values))
	slices.Sort(doc.Chosen)
	doc.Chosen = slices.Compact(doc.Chosen)
	if after.Seed != before.Seed {
		a.Lab.watched = nil
	}
	throughOrigin := after.X0 == 0 && before.X0 != 0 && doc.Points.Len() > 0
	refit := after.Standardize != before.Standardize || throughOrigin
	if refit {
		doc.Windows = doc.Windows.With(PlaneView, Window{})
	}
	if newTransform { // only the plane still shows the same thing
		doc.Windows = Windows{}.With(PlaneView, doc.Windows[PlaneView])
	}
	a.History.push(a.snapshot(!refit && !newTransform), "")
	a.adopt(doc)
	return nil
}

// Reset goes to t = 0 of a run from the start in the controls.
func (a *App) Reset() {
	if a.Doc.Carried != nil || len(a.Doc.Settings.Picks) > 0 {
		redo := a.History.future // a Reset changes no point, so what was undone can still come back
		a.History.push(a.snapshot(true), "")
		a.History.future = redo
		a.adopt(a.Doc.restarted())
	}
	a.Player.Seek(0)
}
