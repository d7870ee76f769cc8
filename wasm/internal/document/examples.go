package document

import (
	"slices"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/table"
	"plaviz/wasm/internal/settings"
)

const (
	// FirstExample is what a newcomer finds.
	FirstExample = "clouds"
	// generated is the example that the generator's points for a line count as.
	generated = "random"
	// LiftedExample opens with the Space beside the Plane.
	LiftedExample = "circle"
)

// Example returns an example as its caption describes it. Of the given settings it
// keeps only a course's conventions, and none where the caption names a step.
func Example(id string, conventions engine.Settings) (Document, bool) {
	example, ok := dataset.NewExample(id)
	s := example.Settings
	s.Arithmetic = settings.Default().Arithmetic
	s.Seed = conventions.Seed
	s.Average = conventions.Average
	s.Bias = conventions.Bias
	if !namesAStep(id) {
		s.Order = conventions.Order
		s.Zero = conventions.Zero
		s.Repeat = conventions.Repeat
		s.Eta = conventions.Eta
		s.Arithmetic = conventions.Arithmetic
		s.Update = conventions.Update
		s.FixedBias = conventions.FixedBias
	}
	if s.FixedBias && len(conventions.Start.Weights) == s.Width(example.Data.Points.Dim()) {
		s.Start = conventions.Start // it holds the threshold, which no run would find again
	}
	doc := Document{Data: example.Data, Source: Source{Example: id}, Settings: s}
	if example.Recipe != nil {
		doc.Source.Recipe = *example.Recipe
	}
	return doc, ok
}

// OpenedExample is [Example] with the course, the picking and the layers of this work.
func (d Document) OpenedExample(id string, conventions engine.Settings) (Document, bool) {
	doc, ok := Example(id, conventions)
	doc.Picking = d.Picking
	doc.Switched = d.Switched
	if !namesAStep(id) {
		doc.CourseName = d.CourseName
	}
	return doc, ok
}

// namesAStep reports whether an example's caption quotes one particular correction.
func namesAStep(example string) bool { return example == "worse" || example == "lihang" }

// isPlainExample reports whether the work is all that a click on its example gives.
func (d Document) isPlainExample() bool {
	conventions := settings.Default()
	if len(d.Chosen) == 0 { // any conventions came along from earlier work, and go on to the next
		conventions = d.Settings
	}
	plain, ok := Example(d.Source.Example, conventions)
	if !ok || d.Source != plain.Source || d.ByHand || d.Test.Len() > 0 {
		return false
	}
	return len(settings.Changed(d.Settings, plain.Settings)) == 0
}

// Leftovers finds the settings that the document's example changed and the user has not touched since.
// It returns the default of each.
func (d Document) Leftovers() settings.Values {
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

// WithPoints returns a document of other points under the same settings.
func (d Document) WithPoints(data dataset.Data, source Source) Document {
	doc := Document{Data: data, Source: source, Settings: d.Settings, CourseName: d.CourseName, Picking: d.Picking, Switched: d.Switched}
	doc.Settings.Picks = nil
	if d.Transformed() && !d.keepsTransformFor(data.Points) {
		doc.Settings.Transform = nil
		doc.Lose(table.Note{Code: "transform-dropped"})
	}
	if data.Points.CheckStandardize(doc.Settings) != nil {
		doc.Settings.Standardize = false
		doc.Lose(table.Note{Code: "standardize-dropped"})
	}
	return doc
}

// WithDrawn is [Document.WithPoints] for clicked or generated points. The limit and the
// standardizing of an example suit its own points only.
func (d Document) WithDrawn(data dataset.Data, source Source) Document {
	doc := d.WithPoints(data, source)
	leftovers := d.Leftovers()
	if leftovers[settings.Limit] != nil {
		doc.Settings.Limit = 0
	}
	if leftovers[settings.Standardize] != nil {
		doc.Settings.Standardize = false
	}
	return doc
}

// ExampleGroups lists the examples that the page offers, under their headings.
// The others of [dataset.ExampleIDs] name the generator's shapes, the lesson's scenes and saved work.
var ExampleGroups = []struct {
	Name string
	IDs  []string
}{
	{"separable", []string{FirstExample, "thin", "worse"}},
	{"inseparable", []string{"noisy", "xor", "circle"}},
	{"courses", []string{"and", "or", "nand", "lihang", "credit", "credit3"}},
}

// OpeningStep is where a newcomer begins: the first step with a line, which is still wrong.
const OpeningStep = 1

// IsOpening reports whether the work is as a newcomer finds it.
func (d Document) IsOpening() bool {
	return d.Source == Source{Example: FirstExample, Recipe: firstRecipe()} && d.Step == OpeningStep && d.Carried == nil
}

// CaptionHolds reports whether what the example's caption says is still true.
// verdict and parting are nil while they are not known.
func (d Document) CaptionHolds(verdict *engine.Verdict, parting *engine.Parting) bool {
	s := d.Settings
	example, _ := Example(d.Source.Example, s)
	if !slices.Equal(s.Transform, example.Settings.Transform) {
		return false
	}
	fromZero := StartsAtZero(s) && !s.FixedBias && d.Carried == nil
	byTarget := d.Points.Dim() == 2 && (verdict == nil || verdict.IsTarget)
	switch d.Source.Example {
	case FirstExample, generated, "quadrants":
		return byTarget
	case "circle":
		return byTarget && !s.FixedBias
	case "wide", "thin":
		return byTarget && fromZero
	case "far", "credit":
		return s.X0 != 0 && fromZero
	case "semicircles":
		return d.Source.Recipe.Gap < 0 && (verdict == nil || verdict.Answer != engine.Inseparable)
	case "origin":
		return s.X0 == 0
	case "many":
		return s.X0 != 0 && !s.FixedBias
	case "noisy":
		return s.Pocket
	case "worse", "lihang":
		// From zero, η and the pocket change no correction, and the arithmetic does so only by rounding.
		example.Settings.Eta = s.Eta
		example.Settings.Pocket = s.Pocket
		example.Settings.Arithmetic = s.Arithmetic
		rounded := parting != nil && s.Arithmetic != engine.Exact
		return fromZero && !rounded && len(settings.Changed(s, example.Settings)) == 0
	}
	return s.X0 != 0
}
