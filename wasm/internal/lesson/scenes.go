package lesson

import (
	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/settings"
)

// A scene is the document that a task opens, and how the plot shows it.
type scene struct {
	doc     document.Document
	staging display.Staging   // its veil and abilities are the task's to set
	pinned  display.Spotlight // the figure of the proof that stays lit, or ""
	proof   bool              // the proof's curves and evidence are wanted
}

// example opens at step t. Step 1 is the first with a line: at w = 0 every point is a mistake.
func example(id string, t int) document.Document {
	doc, _ := document.Example(id, settings.Default())
	doc.Step = t
	return doc
}

// atHalt starts from the line on which PLA halts, so that no correction is ringed in the picture.
func atHalt(id string) document.Document {
	doc := example(id, 0)
	run, _ := engine.Train(rowsOf(doc.Points), doc.Settings) // the examples are valid
	doc.Carried = run.Weights(run.Len())
	return doc
}

// withRows returns the work with other points, given as rows (x1, x2, y).
func withRows(doc document.Document, rows [][]float64) document.Document {
	doc.Points, _ = engine.NewPoints(2, nil, nil)
	if len(rows) > 0 {
		doc.Points, _ = engine.FromRows(rows) // the lesson's rows are valid
	}
	doc.Source.Edited = true
	return doc
}

// listed returns a new document with the rows (x1, x2, y).
func listed(rows ...[]float64) document.Document {
	return withRows(document.Document{Settings: settings.Default()}, rows)
}

func rowsOf(points engine.Points) (rows [][]float64) {
	for i := range points.Len() {
		x := points.X(i)
		rows = append(rows, []float64{x[0], x[1], float64(points.Y(i))})
	}
	return rows
}

// without returns the work with some of [display.Switches] turned off.
func without(doc document.Document, layers ...string) document.Document {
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
