package edit

import (
	"fmt"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/notice"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/typed"
)

// Edits in the table of points, and in their text.

// TypeValue sets feature j of point i to what the user typed.
func TypeValue(a *app.App, i, j int, text string) {
	v, ok := typed.Number(text)
	if !ok {
		a.Notices.Refuse(refusal.New("not-a-number", text))
		return
	}
	if !a.Doc.HasPoint(i) || j < 0 || j >= a.Doc.Points.Dim() || v == a.Doc.Points.At(i, j) {
		return
	}
	x := slices.Clone(a.Doc.Points.X(i))
	x[j] = v
	put(a, InTable, "", i, x, a.Doc.Points.Y(i))
	bringIntoView(a, a.Doc.Points.X(i))
}

// MoveRow swaps the selected point with the one so many rows further down, and keeps it selected.
func MoveRow(a *app.App, by int) {
	from, points := a.Display.Selected, a.Doc.Points
	to := from + by
	if !a.Doc.HasPoint(from) || !a.Doc.HasPoint(to) {
		return
	}
	// Both are points of this very set, so neither is refused.
	swapped, _ := points.With(to, points.X(from), points.Y(from))
	swapped, _ = swapped.With(from, points.X(to), points.Y(to))
	changePoints(a, InTable, "", swapped)
	a.Display.Select(to)
}

// typedPoint reads the features of a point.
func typedPoint(a *app.App, text string) ([]float64, error) {
	x, ok := typed.Numbers(text)
	if !ok || len(x) != a.Doc.Points.Dim() || !document.InRange(x) {
		return nil, a.Notices.Refuse(refusal.New("typed-point", a.Doc.Points.Dim()))
	}
	return x, nil
}

// TypePoint adds a point of class y whose features the user typed.
func TypePoint(a *app.App, text string, y int) error {
	x, err := typedPoint(a, text)
	if err == nil {
		err = Add(a, InTable, x, y)
	}
	if err != nil {
		return err
	}
	a.Display.Ask(nil)
	a.Display.Select(a.Doc.Points.Len() - 1)
	bringIntoView(a, x)
	return nil
}

// Ask shows what the classifier says of a typed point, without adding it.
func Ask(a *app.App, text string) {
	x, err := typedPoint(a, text)
	a.Display.Ask(x)
	if err == nil {
		a.Notices.Dismiss()
		bringIntoView(a, x)
	}
}

// TypePoints takes the points of a text, one to a line. If most are there already it is
// an edit; otherwise they are another exercise, which has no use for the old names and target.
func TypePoints(a *app.App, text string) error {
	points, err := typed.Points(text)
	if err != nil {
		return err
	}
	if !a.Doc.FitsText() || 2*sharedPoints(a.Doc.Points, points) < max(a.Doc.Points.Len(), 1) {
		a.StartExercise(points)
		return nil
	}
	if typed.PointsText(points, engine.ByLabel) == typed.PointsText(a.Doc.Points, engine.ByLabel) {
		a.Reset()
		return nil
	}
	err = document.CheckTransform(a.Doc.Settings.Transform, points)
	if err != nil {
		return err
	}
	changePoints(a, InTable, "", points)
	for i := range points.Len() {
		bringIntoView(a, points.X(i))
	}
	return nil
}

// DiscardText drops the text of points that the user has typed and not used, and offers to bring it back.
func DiscardText(a *app.App) {
	draft := a.Display.PointsDraft
	if draft == nil {
		return
	}
	a.Display.KeepPointsDraft(nil)
	undo := notice.Offer{Key: "offer.undo", Accept: func() { a.Display.KeepPointsDraft(draft) }, Anytime: true}
	nothingNewer := func() bool { return a.Display.PointsDraft == nil }
	a.Notices.Tell(notice.Notice{Key: "typing.discarded", Offers: []notice.Offer{undo}, Holds: nothingNewer})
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

// bringIntoView widens the plane's window until it holds a place.
func bringIntoView(a *app.App, x []float64) {
	w := a.Doc.Windows[document.PlaneView]
	switch {
	case !w.Valid():
	case len(x) == 1:
		a.SetWindow(document.PlaneView, w.Including(x[0], w.Y))
	case len(x) == 2:
		a.SetWindow(document.PlaneView, w.Including(x[0], x[1]))
	}
}
