package app

import (
	"slices"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/table"
	"plaviz/wasm/internal/settings"
)

const (
	firstExample = "clouds"
	// generated is the example that the generator's points for a line count as.
	generated = "random"
	// liftedExample opens with the Space beside the Plane.
	liftedExample = "circle"
)

// ExampleDocument returns an example as its caption describes it. Of the given settings it
// keeps only a course's conventions, and none where the caption names a step.
func ExampleDocument(id string, conventions engine.Settings) (Document, bool) {
	example, ok := dataset.NewExample(id)
	s := example.Settings
	s.Arithmetic = settings.Default().Arithmetic
	s.Seed = conventions.Seed
	s.Average = conventions.Average
	if !namesAStep(id) {
		s.Order = conventions.Order
		s.Zero = conventions.Zero
		s.Repeat = conventions.Repeat
		s.Eta = conventions.Eta
		s.Arithmetic = conventions.Arithmetic
	}
	doc := Document{Data: example.Data, Source: Source{Example: id}, Settings: s}
	if example.Recipe != nil {
		doc.Source.Recipe = *example.Recipe
	}
	return doc, ok
}

func namesAStep(example string) bool { return example == "worse" || example == "lihang" }

// OpenExample shows one of [dataset.ExampleIDs], and says which of the user's settings it has changed.
func (a *App) OpenExample(id string) {
	users, _ := settings.With(a.Doc.Settings, a.Doc.leftovers(), a.Doc.Points.Dim()) // defaults are valid
	users.Picks = nil
	doc, ok := ExampleDocument(id, users)
	if !ok {
		return
	}
	doc.Picking = a.Doc.Picking
	doc.Switched = a.Doc.Switched
	if id == liftedExample && !a.Display.Narrow {
		doc.Views = []string{PlaneView, SpaceView}
	}
	a.replace(doc, nil)

	unusual := settings.Changed(users, settings.Default())
	lost := slices.DeleteFunc(settings.Changed(users, doc.Settings), func(key string) bool { return !slices.Contains(unusual, key) })
	if len(lost) > 0 {
		a.Tell(Notice{Key: "example.reset", Args: []any{SettingNames(lost)}, Offers: []Offer{{Key: "offer.undo", Accept: a.Undo}}})
	}
}

// isPlainExample reports whether the work is all that a click on its example gives a newcomer.
func (d Document) isPlainExample() bool {
	plain, ok := ExampleDocument(d.Source.Example, settings.Default())
	return ok && d.Source == plain.Source && len(settings.Changed(d.Settings, plain.Settings)) == 0 && !d.ByHand && d.Test.Len() == 0
}

// CaptionHolds reports whether what the example's caption says is still true under the present settings.
func (s State) CaptionHolds() bool {
	set := s.Settings
	if !slices.Equal(set.Transform, s.exampleTransform()) {
		return false
	}
	fromZero := !set.Start.LeastSquares && IsZero(set.Start.Weights) && s.Carried == nil
	byTarget := s.Points.Dim() == 2 && (s.Verdict == nil || s.Verdict.IsTarget)
	switch s.Source.Example {
	case firstExample, generated, "circle", "quadrants":
		return byTarget
	case "wide", "thin":
		return byTarget && fromZero
	case "far", "credit":
		return set.X0 != 0 && fromZero
	case "semicircles":
		return s.Source.Recipe.Gap < 0 && !s.Answered(engine.Inseparable)
	case "origin":
		return set.X0 == 0
	case "noisy":
		return set.Pocket
	case "worse", "lihang":
		usual, _ := ExampleDocument(s.Source.Example, set)
		// These change no correction of its whole numbers, unless rounding does.
		usual.Settings.Eta = set.Eta
		usual.Settings.Pocket = set.Pocket
		usual.Settings.Arithmetic = set.Arithmetic
		rounded := s.Parting != nil && set.Arithmetic != engine.Exact
		return fromZero && !rounded && len(settings.Changed(set, usual.Settings)) == 0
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
		doc.lose(table.Note{Code: "transform-dropped"})
	}
	if data.Points.CheckStandardize(doc.Settings) != nil {
		doc.Settings.Standardize = false
		doc.lose(table.Note{Code: "standardize-dropped"})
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
