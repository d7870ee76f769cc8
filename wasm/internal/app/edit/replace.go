package edit

import (
	"slices"

	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/notice"
	"plaviz/wasm/internal/settings"
)

// Other points in place of those on screen.

// OpenExample shows one of [dataset.ExampleIDs], and says which of the user's settings it has changed.
func OpenExample(a *app.App, id string) {
	chosen, _ := settings.With(a.Doc.Settings, a.Doc.Leftovers(), a.Doc.Points.Dim()) // defaults are valid
	chosen.Picks = nil
	doc, ok := a.Doc.OpenedExample(id, chosen)
	if !ok {
		return
	}
	if id == document.LiftedExample && !a.Display.Narrow {
		doc.Views = []string{document.PlaneView, document.SpaceView}
	}
	a.Replace(doc, "")

	unusual := settings.Changed(chosen, settings.Default())
	lost := slices.DeleteFunc(settings.Changed(chosen, doc.Settings), func(key string) bool { return !slices.Contains(unusual, key) })
	if len(lost) > 0 {
		undo := notice.Offer{Key: "offer.undo", Accept: a.Undo}
		a.Notices.Tell(notice.Notice{Key: "example.reset", Args: []any{notice.SettingNames(lost)}, Offers: []notice.Offer{undo}})
	}
}

// Generate draws points and their target. Calls until [app.History.EndGesture] are undone as one.
func Generate(a *app.App, recipe dataset.Recipe) error {
	return generateAfter(a, a.Doc, recipe, "generate")
}

// generateAfter is Generate with the settings and views of some document.
func generateAfter(a *app.App, before document.Document, recipe dataset.Recipe, gesture string) error {
	doc, err := before.Generated(recipe)
	if err != nil {
		return a.Notices.Refuse(err)
	}
	a.Replace(doc, gesture)
	return nil
}

// PlayTrial puts run i of an experiment on screen, and plays it. It does nothing if there is no such run.
func PlayTrial(a *app.App, e *experiment.Experiment, i int) {
	if e == nil || i < 0 || i >= len(e.Trials) {
		return
	}
	doc := e.Trial(i)
	if doc.SameProblem(a.Doc) {
		doc = doc.SeenAs(a.Doc)
	}
	a.Replace(doc, "")
	a.Lab.Watch(e, i)
	a.Player.TogglePlay()
}
