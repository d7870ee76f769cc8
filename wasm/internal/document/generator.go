package document

import (
	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/settings"
)

// The values that the generator's sliders stop at.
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

// fitted returns the recipe with a target that the learner can reach: one through the origin if the learner has no bias.
func fitted(recipe dataset.Recipe, s engine.Settings) dataset.Recipe {
	recipe.ThroughOrigin = recipe.Shape == dataset.Line && s.X0 == 0
	return recipe
}

// FreshRecipe returns what the lab draws fresh points by, with the given seed.
func (d Document) FreshRecipe(seed uint64) dataset.Recipe {
	recipe := fitted(d.Source.Recipe, d.Settings)
	recipe.Seed = seed
	return recipe
}

func firstRecipe() dataset.Recipe {
	example, _ := dataset.NewExample(FirstExample)
	return *example.Recipe
}

// ExampleOf returns the example that generated points of a shape count as.
func ExampleOf(shape dataset.Shape) string {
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
		example, known := dataset.NewExample(ExampleOf(shape))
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

// Generated returns a document of the points that a recipe draws, under this one's settings and in its views.
func (d Document) Generated(recipe dataset.Recipe) (Document, error) {
	recipe = fitted(recipe, d.Settings)
	data, err := recipe.Generate()
	if err != nil {
		return d, err
	}
	doc := d.withGenerated(data, recipe)
	if d.Points.Dim() == recipe.Dim() {
		doc.Views = d.Views
	}
	if !doc.Settings.Standardize {
		doc.Windows = Windows{PlaneView: windowAround(data.Target)}
	}
	return doc, nil
}

// withGenerated returns a document of the generator's points. What the example of a shape
// has set stays on for that shape, and goes when another is drawn.
func (d Document) withGenerated(data dataset.Data, recipe dataset.Recipe) Document {
	source := Source{Example: ExampleOf(recipe.Shape), Recipe: recipe}
	if recipe.Shape != dataset.Line && source.Example == d.Source.Example {
		doc := d.WithPoints(data, source)
		doc.Chosen = d.Chosen
		return doc
	}
	doc := d.WithDrawn(data, source)
	_, isLeftover := d.Leftovers()[settings.Transform]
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
