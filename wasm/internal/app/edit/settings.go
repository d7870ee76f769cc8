package edit

import (
	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
)

// Several settings at once.

// UseCourse sets the conventions of the named one of [document.Courses].
func UseCourse(a *app.App, name string) {
	course, known := document.CourseNamed(name)
	if known {
		a.SetUnder(course, course.Conventions())
	}
}

// ReturnToCourse takes back the [document.Document.Departures].
func ReturnToCourse(a *app.App) {
	course := a.Doc.Course()
	a.SetUnder(course, settings.Some(course.Settings(), a.Doc.Departures()))
}

// SetUpdate chooses how a correction is written. Target − output needs an output for a tie, and gets 1 if there was none.
func SetUpdate(a *app.App, name string) {
	values := settings.Values{settings.Update: name}
	if engine.Update(name).HasOutputs() && a.Doc.Settings.Zero == engine.ZeroMistake {
		values[settings.Zero] = string(engine.ZeroPositive)
	}
	a.Set(values)
}

// SetStartWeight sets weight j of the start, where 0 is the bias, to a number as the settings write it.
func SetStartWeight(a *app.App, j int, written float64) error {
	s := a.Doc.Settings
	start := make([]float64, a.Doc.Width())
	copy(start, s.Start.Weights)
	start[j] = written
	if j == 0 {
		start[j] = s.FromWritten([]float64{written})[0]
	}
	return setStart(a, start)
}

// SetStart sets the start to weights in the order, and with the signs, in which the settings write them.
func SetStart(a *app.App, written []float64) error {
	return setStart(a, a.Doc.Settings.FromWritten(written))
}

// setStart has an error of its own, as that for scripts says that the bias comes first.
func setStart(a *app.App, start []float64) error {
	if len(start) != a.Doc.Width() || !document.InRange(start) {
		return refusal.New("start-weights", a.Doc.Width())
	}
	return a.Set(settings.Values{settings.Start: start})
}

// SetLift turns on the named one of [document.Lifts], or no transform for any other name.
func SetLift(a *app.App, name string) error {
	return a.Set(settings.Values{settings.Transform: document.LiftNamed(name).Formulas(a.Doc.Points.Dim())})
}

// AddLift is [SetLift] that keeps the user's own formulas.
func AddLift(a *app.App, name string) error {
	return a.Set(settings.Values{settings.Transform: a.Doc.FormulasWith(document.LiftNamed(name))})
}

// UsePreset sets up the page for the named one of [experiment.Presets].
func UsePreset(a *app.App, name string) {
	for _, preset := range experiment.Presets {
		if preset.Name == name && setUpFor(a, preset) == nil {
			a.Lab.UsePreset(preset)
		}
	}
}

// setUpFor changes the settings, and the points if the preset draws its own, as one step to undo.
func setUpFor(a *app.App, p experiment.Preset) error {
	chosen := p.Settings(a.Doc.Settings.Seed)
	if p.Fresh.N == 0 {
		return a.SetUnder(p.Course, settings.All(chosen))
	}
	doc := a.Doc
	doc.Settings = chosen
	doc.CourseName = p.Course.Name
	doc.Chosen = settings.Keys
	doc.Picking = false
	recipe := p.Fresh
	if doc.Points.Dim() != recipe.Dim() {
		// Else the transform would count as one for the old points, and be dropped with them.
		doc.Points, _ = engine.NewPoints(recipe.Dim(), nil, nil)
		doc.Views = nil
	}
	recipe.Seed = doc.Recipe().Seed
	return generateAfter(a, doc, recipe, "")
}
