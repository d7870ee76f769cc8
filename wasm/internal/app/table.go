package app

import (
	"fmt"
	"slices"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/typed"
)

// Edits in the table of points and in their text. They change an exercise, so the run
// starts from the start in the controls, where an edit in the plot keeps the line.

var inTable = editing{fromStart: true}

// TypeValue sets feature j of point i to what the user typed.
func (a *App) TypeValue(i, j int, text string) {
	v, ok := typed.Number(text)
	if !ok {
		a.Refuse(refusal.New("not-a-number", text))
		return
	}
	if !a.has(i) || j < 0 || j >= a.Doc.Points.Dim() || v == a.Doc.Points.At(i, j) {
		return
	}
	x := slices.Clone(a.Doc.Points.X(i))
	x[j] = v
	a.put(inTable, i, x, a.Doc.Points.Y(i))
	a.bringIntoView(a.Doc.Points.X(i))
}

// FlipRow gives point i the other class.
func (a *App) FlipRow(i int) { a.flip(inTable, i) }

// RemoveRow deletes point i.
func (a *App) RemoveRow(i int) { a.remove(inTable, i) }

// MoveRow swaps the selected point with the one so many rows further down, and keeps it selected.
func (a *App) MoveRow(by int) {
	from, points := a.Display.Selected, a.Doc.Points
	to := from + by
	if !a.has(from) || !a.has(to) {
		return
	}
	// Both are points of this very set, so neither is refused.
	swapped, _ := points.With(to, points.X(from), points.Y(from))
	swapped, _ = swapped.With(from, points.X(to), points.Y(to))
	a.edit(inTable, swapped)
	a.Select(to)
}

// typedPoint reads the features of a point.
func (a *App) typedPoint(text string) ([]float64, error) {
	x, ok := typed.Numbers(text)
	if !ok || len(x) != a.Doc.Points.Dim() || !InRange(x) {
		return nil, a.Refuse(refusal.New("typed-point", a.Doc.Points.Dim()))
	}
	return x, nil
}

// TypePoint adds a point of class y whose features the user typed.
func (a *App) TypePoint(text string, y int) error {
	x, err := a.typedPoint(text)
	if err == nil {
		err = a.add(inTable, x, y)
	}
	if err != nil {
		return err
	}
	a.Display.Asked = nil
	a.Select(a.Doc.Points.Len() - 1)
	a.bringIntoView(x)
	return nil
}

// Ask shows what the classifier says of a typed point, without adding it.
func (a *App) Ask(text string) {
	x, err := a.typedPoint(text)
	a.Display.Asked = x
	if err == nil {
		a.Tell(Notice{})
		a.bringIntoView(x)
	}
}

// FitsText reports whether the points are few enough to be edited as text.
func (d Document) FitsText() bool { return d.Points.Len()*d.Points.Dim() <= typed.MaxPointValues }

// ShowDraft puts back a text of points that the user had not applied, unfolded.
func (a *App) ShowDraft(text *string) {
	a.Display.Draft = text
	a.Display.Typing = true
}

// TypePoints takes the points of a text, one to a line. If most are there already it is
// an edit; otherwise they are another exercise, which has no use for the old names and target.
func (a *App) TypePoints(text string) error {
	points, err := typed.Points(text)
	if err != nil {
		return err
	}
	if !a.Doc.FitsText() || 2*sharedPoints(a.Doc.Points, points) < max(a.Doc.Points.Len(), 1) {
		a.replace(a.Doc.withDrawn(dataset.Data{Points: points}, Source{}), nil)
		return nil
	}
	if typed.PointsText(points) == typed.PointsText(a.Doc.Points) {
		a.Reset()
		return nil
	}
	err = checkTransform(a.Doc.Settings.Transform, points)
	if err != nil {
		return err
	}
	a.edit(inTable, points)
	for i := range points.Len() {
		a.bringIntoView(points.X(i))
	}
	return nil
}

// sharedPoints counts the places of old that other has too, in any order.
func sharedPoints(old, other engine.Points) int {
	places := map[string]bool{}
	for i := range other.Len() {
		places[fmt.Sprint(other.X(i))] = true
	}
	shared := 0
	for i := range old.Len() {
		if places[fmt.Sprint(old.X(i))] {
			shared++
		}
	}
	return shared
}
