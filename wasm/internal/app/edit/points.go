// Package edit has the actions that make the next document out of the present one: edits of the points
// and of the line, the user's own choice of mistakes, and other points from examples, the generator and the lab.
// Each ends in [app.App.Change] or [app.App.Replace]. Start with [Add].
package edit

import (
	"cmp"
	"slices"
	"strconv"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/refusal"
)

// A Place is where the user makes an edit, which decides where the new run starts.
type Place int

const (
	InPlot  Place = iota // the run goes on from the line on screen
	InTable              // the edit is to an exercise, so the run starts from the start in the controls
)

// Add appends a point of class y.
func Add(a *app.App, place Place, x []float64, y int) error {
	n := a.Doc.Points.Len()
	if !dataset.Fits(n+1, len(x)) {
		return a.Notices.Refuse(refusal.New("full"))
	}
	return put(a, place, "", n, x, y)
}

// Move drags point i to x. Moves of one point until [app.History.EndGesture] are undone as one.
func Move(a *app.App, i int, x []float64) {
	if a.Doc.HasPoint(i) && !slices.Equal(x, a.Doc.Points.X(i)) {
		put(a, InPlot, "move "+strconv.Itoa(i), i, x, a.Doc.Points.Y(i))
	}
}

// Flip gives point i the other class.
func Flip(a *app.App, place Place, i int) {
	if a.Doc.HasPoint(i) {
		put(a, place, "", i, a.Doc.Points.X(i), -a.Doc.Points.Y(i))
	}
}

// Remove erases point i.
func Remove(a *app.App, place Place, i int) {
	if a.Doc.HasPoint(i) {
		changePoints(a, place, "", a.Doc.Points.Without(i))
	}
}

// Clear leaves an empty plane, and a tool that adds to it.
func Clear(a *app.App) {
	empty, _ := engine.NewPoints(2, nil, nil)
	a.StartExercise(empty)
	if a.Display.Tool != display.AddNegative {
		a.Display.ChooseTool(display.AddPositive)
	}
}

// put replaces point i, or adds it if i is the number of points.
func put(a *app.App, place Place, gesture string, i int, x []float64, y int) error {
	points, err := a.Doc.Points.With(i, x, y)
	if err == nil {
		transform := a.Doc.Transform()
		err = cmp.Or(transform.CheckSize(points.Len()), transform.CheckPoint(i, x), points.CheckStandardize(a.Doc.Settings))
	}
	if points.Stored() > dataset.MaxValues {
		err = refusal.New("full")
	}
	if err != nil {
		return a.Notices.Refuse(err)
	}
	changePoints(a, place, gesture, points)
	return nil
}

// changePoints starts a new run on edited points.
func changePoints(a *app.App, place Place, gesture string, points engine.Points) {
	doc := a.Doc.Restarted()
	doc.Points = points
	doc.Source.Edited = true
	if place == InPlot {
		doc.Carried = lineToCarry(a)
	}
	a.Change(doc, gesture)
}

// lineToCarry returns the line on screen as [document.Document.Carried] holds it, or nil to use the usual start.
func lineToCarry(a *app.App) []float64 {
	if a.Player.Now == nil { // the run of an earlier edit is not set up yet
		return a.Doc.Carried
	}
	w, s := a.Player.OnScreen().W, a.Doc.Settings
	if a.Player.IsZero(w) && document.StartsAtZero(s) {
		return nil // the usual start is the same
	}
	if s.Standardize {
		w = a.Player.Problem.Space().Rule(w)
	}
	if !document.InRange(w) {
		return nil // standardized features with a tiny spread give huge weights
	}
	return w
}
