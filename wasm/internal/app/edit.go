package app

import (
	"slices"
	"strconv"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/typed"
)

// edit changes the points and keeps the line: a new run starts from the weights on screen.
func (a *App) edit(gesture string, points engine.Points) {
	a.Opening.Cancel()
	spoilable := a.Player.Answered(engine.Separable) || a.edited.wasSeparable && (a.edited.waiting || a.History.continues(gesture))
	a.History.push(a.snapshot(true), gesture)
	doc := a.Doc
	doc.ByHand = false
	doc.Settings.Picks = nil
	doc.Points = points
	doc.Source.Edited = true
	if a.Player.Now != nil {
		doc.Carried = a.carry(a.Player.Now.W)
	}
	a.Files.table = nil // choosing its columns again would drop the edit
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
func (a *App) put(gesture string, i int, x []float64, y int) error {
	points, err := a.Doc.Points.With(i, x, y)
	if err != nil {
		return a.Refuse(err)
	}
	a.edit(gesture, points)
	return nil
}

// Add appends a point.
func (a *App) Add(x []float64, y int) error {
	n := a.Doc.Points.Len()
	if n >= dataset.MaxRows || (n+1)*len(x) > dataset.MaxValues {
		return a.Refuse(refusal.New("full"))
	}
	return a.put("", n, x, y)
}

// Move puts point i at x. Moves of one point until [History.EndGesture] are undone as one.
func (a *App) Move(i int, x []float64) {
	if a.has(i) && !slices.Equal(x, a.Doc.Points.X(i)) {
		a.put("move "+strconv.Itoa(i), i, x, a.Doc.Points.Y(i))
	}
}

// FlipLabel gives point i the other class.
func (a *App) FlipLabel(i int) {
	if a.has(i) {
		a.put("", i, a.Doc.Points.X(i), -a.Doc.Points.Y(i))
	}
}

// Remove erases point i.
func (a *App) Remove(i int) {
	if a.has(i) {
		a.edit("", a.Doc.Points.Without(i))
	}
}

func (a *App) has(i int) bool { return 0 <= i && i < a.Doc.Points.Len() }

// Clear leaves an empty plane.
func (a *App) Clear() {
	empty, _ := engine.NewPoints(2, nil, nil)
	a.replace(a.Doc.withDrawn(dataset.Data{Points: empty}, Source{}), nil)
	if a.Display.Tool != AddNegative {
		a.Display.Tool = AddPositive
	}
}

// TypeValue sets feature j of point i to what the user typed.
func (a *App) TypeValue(i, j int, text string) {
	v, ok := typed.Number(text)
	if !ok {
		a.Refuse(refusal.New("not-a-number", text))
		return
	}
	if a.has(i) && 0 <= j && j < a.Doc.Points.Dim() {
		x := slices.Clone(a.Doc.Points.X(i))
		x[j] = v
		a.History.EndGesture()
		a.Move(i, x)
		a.History.EndGesture()
		a.bringIntoView(a.Doc.Points.X(i))
	}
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
		err = a.Add(x, y)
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
