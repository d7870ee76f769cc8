package app

import (
	"cmp"
	"slices"
	"strconv"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
)

// editing says how an edit is undone, and where the new run starts.
type editing struct {
	gesture   string // edits in a row with the same one, unless it is "", are undone as one
	fromStart bool   // from the start in the controls, rather than from the line on screen
}

var inPlot = editing{}

// edit changes the points and starts a new run.
func (a *App) edit(how editing, points engine.Points) {
	a.Opening.Cancel()
	spoilable := a.Player.Answered(engine.Separable) || a.edited.wasSeparable && (a.edited.waiting || a.History.continues(how.gesture))
	a.History.push(a.snapshot(true), how.gesture)
	doc := a.Doc.restarted()
	doc.Points = points
	doc.Source.Edited = true
	switch {
	case how.fromStart:
	case a.Player.Now != nil:
		doc.Carried = a.carry(a.Player.OnScreen().W)
	default: // the run of an earlier edit is not set up yet
		doc.Carried = a.Doc.Carried
	}
	a.adopt(doc)
	a.edited = editWatch{wasSeparable: spoilable, waiting: true}
}

// editWatch follows the last edit until its verdict is known.
type editWatch struct {
	wasSeparable bool // before the edit or, in a drag, before the drag
	waiting      bool
}

// tellIfSpoiled says so when an edit has made the points inseparable, and offers the two ways on.
func (a *App) tellIfSpoiled() {
	if !a.edited.waiting || a.Player.Verdict == nil {
		return
	}
	a.edited.waiting = false
	if !a.edited.wasSeparable || !a.Player.Answered(engine.Inseparable) || a.setAside != nil {
		return // in the lesson, that may be the very task
	}
	offers := []Offer{{Key: "offer.undo", Accept: a.Undo}}
	if !a.Doc.Settings.Pocket {
		offers = append(offers, Offer{Key: "offer.pocket", Accept: func() { a.SetKeepingStep(settings.Values{settings.Pocket: true}) }})
	}
	a.Tell(Notice{Key: "verdict.spoiled", Offers: offers})
}

// carry returns weights of the present problem as [Document.Carried] holds them.
func (a *App) carry(w []float64) []float64 {
	s := a.Doc.Settings
	if IsZero(w) && !s.Start.LeastSquares && IsZero(s.Start.Weights) {
		return nil // the usual start is the same
	}
	if s.Standardize {
		w = a.Player.Problem.Space().Rule(w)
	}
	if !InRange(w) {
		return nil // a minute spread of the features can do this
	}
	return w
}

// put replaces point i, or adds it if i is the number of points.
func (a *App) put(how editing, i int, x []float64, y int) error {
	points, err := a.Doc.Points.With(i, x, y)
	if err == nil {
		transform := a.Doc.Transform()
		err = cmp.Or(transform.CheckSize(points.Len()), transform.CheckPoint(i, x), points.CheckStandardize(a.Doc.Settings))
	}
	if points.Stored() > dataset.MaxValues {
		err = refusal.New("full")
	}
	if err != nil {
		return a.Refuse(err)
	}
	a.edit(how, points)
	return nil
}

func (a *App) add(how editing, x []float64, y int) error {
	n := a.Doc.Points.Len()
	if !dataset.Fits(n+1, len(x)) {
		return a.Refuse(refusal.New("full"))
	}
	return a.put(how, n, x, y)
}

func (a *App) flip(how editing, i int) {
	if a.has(i) {
		a.put(how, i, a.Doc.Points.X(i), -a.Doc.Points.Y(i))
	}
}

func (a *App) remove(how editing, i int) {
	if a.has(i) {
		a.edit(how, a.Doc.Points.Without(i))
	}
}

// Add appends a point. Like every edit in the plot, it keeps the line.
func (a *App) Add(x []float64, y int) error { return a.add(inPlot, x, y) }

// Move puts point i at x. Moves of one point until [History.EndGesture] are undone as one.
func (a *App) Move(i int, x []float64) {
	if a.has(i) && !slices.Equal(x, a.Doc.Points.X(i)) {
		a.put(editing{gesture: "move " + strconv.Itoa(i)}, i, x, a.Doc.Points.Y(i))
	}
}

// FlipLabel gives point i the other class.
func (a *App) FlipLabel(i int) { a.flip(inPlot, i) }

// Remove erases point i.
func (a *App) Remove(i int) { a.remove(inPlot, i) }

func (a *App) has(i int) bool { return 0 <= i && i < a.Doc.Points.Len() }

// Clear leaves an empty plane.
func (a *App) Clear() {
	empty, _ := engine.NewPoints(2, nil, nil)
	a.replace(a.Doc.withDrawn(dataset.Data{Points: empty}, Source{}), nil)
	if a.Display.Tool != AddNegative {
		a.Display.Tool = AddPositive
	}
}
