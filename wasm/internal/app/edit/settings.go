package edit

import (
	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/settings"
)

// Several settings at once.

// UseCourse sets the conventions of the named one of [document.Courses].
func UseCourse(a *app.App, name string) {
	for _, course := range document.Courses {
		if course.Name == name {
			a.Set(course.Conventions)
		}
	}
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
		return a.Set(settings.All(chosen))
	}
	doc := a.Doc
	doc.Settings = chosen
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
