package app

import (
	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/settings"
)

// generating is the gesture of the generator's sliders.
const generating = "generate"

// The stops of the generator's sliders.
var (
	CloudSizes    = []int{2, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100, 200, 500, 1000, 2000, 5000, 10_000, 50_000, 100_000}
	FeatureCounts = []int{1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, 75, 100}
)

// Recipe returns what the generator's controls show.
func (d Document) Recipe() dataset.Recipe {
	if d.Source.Recipe.N > 0 {
		return d.Source.Recipe
	}
	return firstRecipe()
}

// fitted returns the recipe with a target that the learner can reach: through the origin just if it has no bias.
func fitted(recipe dataset.Recipe, s engine.Settings) dataset.Recipe {
	recipe.ThroughOrigin = recipe.Shape == dataset.Line && s.X0 == 0
	return recipe
}

// freshRecipe returns what the lab draws fresh points by, with the given seed.
func (d Document) freshRecipe(seed uint64) dataset.Recipe {
	recipe := fitted(d.Source.Recipe, d.Settings)
	recipe.Seed = seed
	return recipe
}

func firstRecipe() dataset.Recipe {
	example, _ := dataset.NewExample(firstExample)
	return *example.Recipe
}

// exampleOf returns the example that generated points of a shape count as.
func exampleOf(shape dataset.Shape) string {
	switch shape {
	case dataset.Line:
		return generated
	case dataset.XOR:
		return "quadrants"
	}
	return shape.Name()
}

// Reshaped returns the recipe for another shape. Semicircles measure their gap in other
// units, so a change to or from them takes the gap of that shape's example.
func Reshaped(recipe dataset.Recipe, shape dataset.Shape) dataset.Recipe {
	if (shape == dataset.Semicircles) != (recipe.Shape == dataset.Semicircles) {
		example, known := dataset.NewExample(exampleOf(shape))
		if known && example.Recipe != nil {
			recipe.Gap = example.Recipe.Gap
		}
	}
	if shape != recipe.Shape {
		recipe = recipe.WithDim(2)
	}
	recipe.Shape = shape
	return recipe
}

// Generate draws points and their target. Calls until [History.EndGesture] are undone as one.
func (a *App) Generate(recipe dataset.Recipe) error { return a.generateAfter(a.Doc, recipe) }

// generateAfter is Generate with the settings and views of some work.
func (a *App) generateAfter(before Document, recipe dataset.Recipe) error {
	recipe = fitted(recipe, before.Settings)
	data, err := recipe.Generate()
	if err != nil {
		return a.Refuse(err)
	}
	doc := before.withGenerated(data, recipe)
	if before.Points.Dim() == recipe.Dim() {
		doc.Views = before.Views
	}
	if !doc.Settings.Standardize {
		doc.Windows = Windows{PlaneView: windowAround(data.Target)}
	}
	if !a.History.continues(generating) { // the clouds that a slider passes through are nobody's work
		a.keepReplaced()
	}
	a.History.push(a.snapshot(false), generating)
	a.show(doc, nil)
	return nil
}

// withGenerated returns a document of the generator's points. What the example of a shape
// has set stays on for that shape, and goes when another is drawn.
func (d Document) withGenerated(data dataset.Data, recipe dataset.Recipe) Document {
	source := Source{Example: exampleOf(recipe.Shape), Recipe: recipe}
	if recipe.Shape != dataset.Line && source.Example == d.Source.Example {
		doc := d.withPoints(data, source)
		doc.Chosen = d.Chosen
		return doc
	}
	doc := d.withDrawn(data, source)
	_, isLeftover := d.leftovers()[settings.Transform]
	if isLeftover {
		doc.Settings.Transform = nil
	}
	if recipe.Shape != dataset.Line {
		// These are the user's, even where the shape's example has the same.
		doc.Chosen = settings.Changed(doc.Settings, settings.Default())
	}
	return doc
}

// windowAround shows a target's box, with the margin of [UnitWindow].
func windowAround(t *dataset.Target) Window {
	w := UnitWindow
	w.X, w.Y = (t.Min[0]+t.Max[0])/2, (t.Min[1]+t.Max[1])/2
	w.HalfX *= (t.Max[0] - t.Min[0]) / 2
	w.HalfY *= (t.Max[1] - t.Min[1]) / 2
	return w
}
