package app

import (
	"plaviz/engine"
	"plaviz/engine/dataset"
)

const firstExample = "random"

// ExampleDocument returns an example under the given settings, less those that it needs its own way.
func ExampleDocument(id string, settings engine.Settings) (Document, bool) {
	example, ok := dataset.NewExample(id)
	own := example.Settings
	settings.X0, settings.Standardize, settings.Pocket, settings.Limit = own.X0, own.Standardize, own.Pocket, own.Limit
	if id == "worse" {
		settings.Order = own.Order // its caption names a step
	}
	doc := Document{Data: example.Data, Source: Source{Example: id}, Settings: settings}
	if example.Recipe != nil {
		doc.Source.Recipe = *example.Recipe
	}
	return doc, ok
}

// OpenExample shows one of [dataset.ExampleIDs].
func (a *App) OpenExample(id string) {
	if doc, ok := ExampleDocument(id, a.Settings); ok {
		a.replace(doc, nil)
	}
}

// CaptionHolds reports whether what the example's caption says is still true under the present settings.
func (s State) CaptionHolds() bool {
	set := s.Settings
	switch s.Source.Example {
	case firstExample, "wide", "thin":
		return s.Verdict == nil || s.Verdict.IsTarget
	case "origin":
		return set.X0 == 0
	case "noisy":
		return set.Pocket
	case "worse":
		set.Eta, set.Pocket, set.Seed = 1, false, 1 // these change no correction
		return len(ChangedSettings(set, engine.DefaultSettings())) == 0
	}
	return set.X0 != 0
}

// leftovers returns the defaults of the settings that are as an example set them.
func (a *App) leftovers(id string) Values {
	usual, leftovers := SettingValues(engine.DefaultSettings()), Values{}
	if example, ok := dataset.NewExample(id); ok {
		for _, key := range ChangedSettings(example.Settings, engine.DefaultSettings()) {
			if SettingText(a.Settings, key) == SettingText(example.Settings, key) {
				leftovers[key] = usual[key]
			}
		}
	}
	return leftovers
}

// drawn returns a document of clicked or generated points. The limit and the
// standardizing of the example on screen suit its own points only.
func (a *App) drawn(data dataset.Data, source Source) Document {
	doc, leftovers := a.fresh(data, source), a.leftovers(a.Source.Example)
	if leftovers["limit"] != nil {
		doc.Settings.Limit = 0
	}
	if leftovers["standardize"] != nil {
		doc.Settings.Standardize = false
	}
	return doc
}

// warnOfLeftovers offers to drop the settings that an example set, which would change a file's result unasked.
func (a *App) warnOfLeftovers(id string) {
	if leftovers := a.leftovers(id); len(leftovers) > 0 {
		a.Tell(Notice{Key: "example.leftovers", Offer: "offer.usual", Accept: func() { a.Set(leftovers) }})
	}
}

// Recipe returns what the generator's controls show.
func (a *App) Recipe() dataset.Recipe {
	if a.Source.Recipe.N > 0 {
		return a.Source.Recipe
	}
	doc, _ := ExampleDocument(firstExample, a.Settings)
	return doc.Source.Recipe
}

// Generate draws points for a random target. Calls until [App.EndGesture] are undone as one.
func (a *App) Generate(recipe dataset.Recipe) {
	recipe.ThroughOrigin = a.Settings.X0 == 0
	data, err := recipe.Generate()
	if a.Refuse(err) != nil {
		return
	}
	a.CancelTask()
	a.remember("generate", false)
	doc := a.drawn(data, Source{Example: firstExample, Recipe: recipe})
	if a.Points.Dim() == 2 {
		doc.View = a.View
	}
	if !doc.Settings.Standardize {
		doc.Windows[Plane] = unitWindow
	}
	a.table = nil
	a.adopt(doc)
}

// CloudSizes are the stops of the generator's slider.
var CloudSizes = []int{2, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100, 200, 500, 1000, 2000, 5000, 10_000, 50_000, 100_000}
