package app

import (
	"slices"

	"plaviz/engine"
	"plaviz/engine/dataset"
)

// edit changes the points and keeps the line: a new run starts from the weights on screen.
func (a *App) edit(gesture string, points engine.Points, err error) error {
	if a.Refuse(err) != nil {
		return err
	}
	a.CancelTask()
	a.remember(gesture, true)
	doc := a.Document
	doc.Points, doc.Goal, doc.Source.Edited = points, 0, true
	if a.Now != nil {
		doc.Carried = a.Now.W
		if start := a.Settings.Start; IsZero(a.Now.W) && !start.LeastSquares && IsZero(start.Weights) {
			doc.Carried = nil
		} else if a.Settings.Standardize {
			doc.Carried = a.Problem.Space().Rule(a.Now.W)
		}
		if !InRange(doc.Carried) {
			doc.Carried = nil // a minute spread of the features can do this
		}
	}
	a.table = nil // choosing its columns again would drop the edit
	a.adopt(doc)
	return nil
}

// Add appends a point.
func (a *App) Add(x []float64, y int) error {
	if n := a.Points.Len(); n >= dataset.MaxRows || (n+1)*len(x) > dataset.MaxValues {
		return a.Refuse(Refusal("full"))
	}
	points, err := a.Points.With(a.Points.Len(), x, y)
	return a.edit("", points, err)
}

// Move puts point i at x. Moves until [App.EndGesture] are undone as one.
func (a *App) Move(i int, x []float64) {
	if a.has(i) && !slices.Equal(x, a.Points.X(i)) {
		points, err := a.Points.With(i, x, a.Points.Y(i))
		a.edit("move", points, err)
	}
}

// FlipLabel gives point i the other class.
func (a *App) FlipLabel(i int) {
	if a.has(i) {
		points, err := a.Points.With(i, a.Points.X(i), -a.Points.Y(i))
		a.edit("", points, err)
	}
}

// Remove erases point i.
func (a *App) Remove(i int) {
	if a.has(i) {
		a.edit("", a.Points.Without(i), nil)
		a.Select(-1)
	}
}

func (a *App) has(i int) bool { return 0 <= i && i < a.Points.Len() }

// Clear leaves an empty plane.
func (a *App) Clear() {
	empty, _ := engine.NewPoints(2, nil, nil)
	a.replace(a.drawn(dataset.Data{Points: empty}, Source{}), nil)
	if a.Tool != AddNegative {
		a.Tool = AddPositive
	}
}

// TypeValue sets feature j of point i to what the user typed.
func (a *App) TypeValue(i, j int, text string) {
	v, ok := ParseNumber(text)
	if !ok {
		a.Refuse(Refusal("not-a-number", text))
	} else if a.has(i) && 0 <= j && j < a.Points.Dim() {
		x := slices.Clone(a.Points.X(i))
		x[j] = v
		a.Move(i, x)
		a.EndGesture()
	}
}

// TypePoint adds a point of class y whose features the user typed.
func (a *App) TypePoint(text string, y int) {
	if x, ok := parseNumbers(text); !ok || len(x) != a.Points.Dim() {
		a.Refuse(Refusal("typed-point", a.Points.Dim()))
	} else if a.Add(x, y) == nil {
		a.Select(a.Points.Len() - 1)
	}
}
