package lesson

import (
	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/settings"
)

// A scene is the work that a task opens, and what the plot singles out in it.
type scene struct {
	doc    app.Document
	probe  *[2]float64
	pinned app.Spotlight
	hidden app.Limit
	adding bool      // a click adds a point even next to another
	target []float64 // stays on screen as w_f, whatever the learner does to the points
	proof  bool      // the proof's curves and evidence are wanted
}

func (s scene) dress(d *app.Display) {
	d.Probe = s.probe
	d.Pinned = s.pinned
	d.OnlyAdding = s.adding
	d.HeldTarget = s.target
	d.HiddenLimits = s.hidden
	d.Cursor = nil
	d.Glide = app.Glide{}
}

// example opens at step t. Step 1 is the first with a line: at w = 0 every point is a mistake.
func example(id string, t int) app.Document {
	doc, _ := app.ExampleDocument(id, settings.Default())
	doc.Step = t
	return doc
}

// atHalt starts from the line on which PLA halts, so that no correction is ringed in the picture.
func atHalt(id string) app.Document {
	doc := example(id, 0)
	run, _ := engine.Train(rowsOf(doc.Points), doc.Settings) // the examples are valid
	doc.Carried = run.Weights(run.Len())
	return doc
}

// withRows returns the work with other points, given as rows (x1, x2, y).
func withRows(doc app.Document, rows [][]float64) app.Document {
	doc.Points, _ = engine.NewPoints(2, nil, nil)
	if len(rows) > 0 {
		doc.Points, _ = engine.FromRows(rows) // the lesson's rows are valid
	}
	doc.Source.Edited = true
	return doc
}

// listed returns work of its own on the rows (x1, x2, y).
func listed(rows ...[]float64) app.Document {
	return withRows(app.Document{Settings: settings.Default()}, rows)
}

func rowsOf(points engine.Points) (rows [][]float64) {
	for i := range points.Len() {
		x := points.X(i)
		rows = append(rows, []float64{x[0], x[1], float64(points.Y(i))})
	}
	return rows
}

// without returns the work with some of [app.Switches] turned off.
func without(doc app.Document, layers ...string) app.Document {
	doc.Switched = map[string]bool{}
	for _, layer := range layers {
		doc.Switched[layer] = false
	}
	return doc
}

// The layers that the lesson turns off until it has explained them.
const (
	arrows   = "arrows"
	previous = "previous"
	numbers  = "numbers"
)
