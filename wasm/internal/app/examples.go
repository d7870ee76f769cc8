package app

import (
	"slices"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/settings"
)

const (
	firstExample = "clouds"
	// generated is the example that the generator's points for a line count as.
	generated = "random"
	// liftedExample opens with the Space beside the Plane.
	liftedExample = "circle"
)

// ExampleDocument returns an example under the given settings, less those that it needs its own way.
func ExampleDocument(id string, s engine.Settings) (Document, bool) {
	example, ok := dataset.NewExample(id)
	own := example.Settings
	s.X0 = own.X0
	s.Standardize = own.Standardize
	s.Pocket = own.Pocket
	s.Limit = own.Limit
	s.Picks = nil
	s.Transform = own.Transform
	switch id { // their captions name a step
	case "worse":
		s.Order = own.Order
	case "lihang":
		s = own
		s.Arithmetic = engine.Exact
	}
	doc := Document{Data: example.Data, Source: Source{Example: id}, Settings: s}
	if example.Recipe != nil {
		doc.Source.Recipe = *example.Recipe
	}
	return doc, ok
}

// OpenExample shows one of [dataset.ExampleIDs].
func (a *App) OpenExample(id string) {
	kept, _ := settings.With(a.Doc.Settings, a.Doc.leftovers(), a.Doc.Points.Dim()) // defaults are valid
	doc, ok := ExampleDocument(id, kept)
	if ok {
		doc.Picking = a.Doc.Picking
		doc.Switched = a.Doc.Switched
		if id == liftedExample && !a.Display.Narrow {
			doc.Views = []string{PlaneView, SpaceView}
		}
		a.replace(doc, nil)
	}
}

// CaptionHolds reports whether what the example's caption says is still true under the present settings.
func (s State) CaptionHolds() bool {
	set := s.Settings
	if !slices.Equal(set.Transform, s.exampleTransform()) {
		return false
	}
	switch s.Source.Example {
	case firstExample, generated, "wide", "thin", "circle", "quadrants":
		return s.Points.Dim() == 2 && (s.Verdict == nil || s.Verdict.IsTarget)
	case "semicircles":
		return s.Source.Recipe.Gap < 0 && !s.Answered(engine.Inseparable)
	case "origin":
		return set.X0 == 0
	case "noisy":
		return set.Pocket
	case "worse", "lihang":
		example, _ := dataset.NewExample(s.Source.Example)
		usual := example.Settings
		// These change no correction of its whole numbers.
		usual.Eta = set.Eta
		usual.Pocket = set.Pocket
		usual.Seed = set.Seed
		usual.Arithmetic = set.Arithmetic
		usual.Average = set.Average
		return len(settings.Changed(set, usual)) == 0
	}
	return set.X0 != 0
}

func (d Document) exampleTransform() []string {
	example, _ := dataset.NewExample(d.Source.Example)
	return example.Settings.Transform
}

// leftovers returns the defaults of the settings that are as the work's example set them.
func (d Document) leftovers() settings.Values {
	example, ok := dataset.NewExample(d.Source.Example)
	if !ok {
		return nil
	}
	usual := settings.All(settings.Default())
	leftovers := settings.Values{}
	for _, key := range settings.Changed(example.Settings, engine.DefaultSettings()) {
		if !slices.Contains(d.Chosen, key) && settings.Text(d.Settings, key) == settings.Text(example.Settings, key) {
			leftovers[key] = usual[key]
		}
	}
	return leftovers
}

// withPoints returns a document of other points under the same settings.
func (d Document) withPoints(data dataset.Data, source Source) Document {
	doc := Document{Data: data, Source: source, Settings: d.Settings, Picking: d.Picking, Switched: d.Switched}
	doc.Settings.Picks = nil
	if d.Transformed() && !d.keepsTransformFor(data.Points) {
		doc.Settings.Transform = nil
		doc.droppedTransform = true
	}
	if data.Points.CheckStandardize(doc.Settings) != nil {
		doc.Settings.Standardize = false
		doc.droppedStandardize = true
	}
	return doc
}

// withDrawn is withPoints for clicked or generated points. The limit and the
// standardizing of an example suit its own points only.
func (d Document) withDrawn(data dataset.Data, source Source) Document {
	doc := d.withPoints(data, source)
	leftovers := d.leftovers()
	if leftovers[settings.Limit] != nil {
		doc.Settings.Limit = 0
	}
	if leftovers[settings.Standardize] != nil {
		doc.Settings.Standardize = false
	}
	return doc
}

// ExampleGroups lists every example under its heading.
var ExampleGroups = []struct {
	Name string
	IDs  []string
}{
	{"separable", []string{firstExample, "wide", "thin", "origin", "far", "worse"}},
	{"inseparable", []string{"noisy", "xor", "circle", "quadrants", "semicircles"}},
	{"courses", []string{"credit", "credit3", "lihang", "and", generated, "many"}},
}
