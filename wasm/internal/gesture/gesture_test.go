package gesture

import (
	"math"
	"slices"
	"testing"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/testkit"
)

// twoPoints has a ○ at (−0.5, −0.5) and a × at (0.5, 0.5), in the unit window.
func twoPoints(t *testing.T) *Input {
	return &Input{App: testkit.Rows(t, nil, []float64{-0.5, -0.5, 1}, []float64{0.5, 0.5, -1}), Stage: testkit.Stage(t, "en")}
}

func (h *Input) at(x, y float64) Event { return Event{At: h.camera().ToScreen(x, y)} }

func (h *Input) tap(e Event) {
	h.Down(e)
	h.Up(e)
}

func (h *Input) want(t *testing.T, rows ...[]float64) {
	t.Helper()
	var got [][]float64
	for i := range h.App.Doc.Points.Len() {
		got = append(got, append(slices.Clone(h.App.Doc.Points.X(i)), float64(h.App.Doc.Points.Y(i))))
	}
	if !slices.EqualFunc(got, rows, slices.Equal) {
		t.Errorf("points %v, want %v", got, rows)
	}
}

var first, second = []float64{-0.5, -0.5, 1}, []float64{0.5, 0.5, -1}

func TestClicks(t *testing.T) {
	for name, c := range map[string]struct {
		tool  app.Tool
		x, y  float64
		other bool
		want  [][]float64
	}{
		"add":           {app.AddPositive, 0.123, -0.001, false, [][]float64{first, second, {0.12, 0, 1}}},
		"add the other": {app.AddPositive, 0, 0.9, true, [][]float64{first, second, {0, 0.9, -1}}},
		"add −1":        {app.AddNegative, 0, 0.9, false, [][]float64{first, second, {0, 0.9, -1}}},
		"other than −1": {app.AddNegative, 0, 0.9, true, [][]float64{first, second, {0, 0.9, 1}}},
		"on a point":    {app.AddPositive, 0.5, 0.5, false, [][]float64{first, second}},
		"erase":         {app.Erase, -0.48, -0.5, false, [][]float64{second}},
		"erase nothing": {app.Erase, 0, 0, false, [][]float64{first, second}},
		"flip":          {app.Flip, 0.5, 0.5, false, [][]float64{first, {0.5, 0.5, 1}}},
	} {
		t.Run(name, func(t *testing.T) {
			h := twoPoints(t)
			h.App.Display.Tool = c.tool
			e := h.at(c.x, c.y)
			e.Other = c.other
			h.tap(e)
			h.want(t, c.want...)
		})
	}
}

func TestQuickAndShakyClicksAreNotLost(t *testing.T) {
	h := twoPoints(t)
	window := h.App.Doc.Windows[h.App.Doc.Views[0]]
	for i := range 10 { // with neither work nor a frame between them
		e := h.at(float64(i)/10, -0.9)
		h.Down(e)
		e.At.X += 3
		h.Move(e)
		h.Up(e)
	}
	if testkit.Settle(h.App); h.App.Doc.Points.Len() != 12 || h.App.Doc.Windows[h.App.Doc.Views[0]] != window {
		t.Errorf("%d points in %+v", h.App.Doc.Points.Len(), h.App.Doc.Windows[h.App.Doc.Views[0]])
	}
}

func TestADragMovesItsPointAsOneStepToUndo(t *testing.T) {
	h := twoPoints(t)
	h.Down(h.at(-0.48, -0.5))
	h.Move(h.at(0.52, 0.5))
	h.Move(h.at(0.22, 0.7))
	h.Up(h.at(0.22, 0.7))
	h.want(t, []float64{0.2, 0.7, 1}, second)
	h.App.Undo()
	h.want(t, first, second)
}

func TestADragEndsWhenAKeyTakesItsPointOrPlaneAway(t *testing.T) {
	for name, c := range map[string]struct {
		interrupt func(*app.App)
		want      [][]float64
	}{
		"erase": {func(a *app.App) { a.Remove(0) }, [][]float64{second}},
		"view":  {func(a *app.App) { a.SetViews("angle") }, [][]float64{first, second}},
	} {
		t.Run(name, func(t *testing.T) {
			h := twoPoints(t)
			h.Down(h.at(-0.5, -0.5))
			c.interrupt(h.App)
			h.Move(h.at(0, 0))
			h.want(t, c.want...)
		})
	}
}

func TestPointsAreNotEditedInTheAngleViewOrUnderAVeil(t *testing.T) {
	for _, lock := range []func(*app.App){
		func(a *app.App) { a.SetViews("angle") },
		func(a *app.App) { a.Display.Veil = app.VeilFuture },
	} {
		h := twoPoints(t)
		lock(h.App)
		h.tap(h.at(0.9, 0))
		spot, _ := h.Stage.Spot(1)
		if h.tap(Event{At: spot}); h.App.Display.Selected != 1 {
			t.Errorf("selected %d", h.App.Display.Selected)
		}
		h.Down(Event{At: spot})
		h.Move(Event{})
		h.want(t, first, second)
	}
}

func TestPanPinchAndWheel(t *testing.T) {
	h := twoPoints(t)
	check := func(name string, x, y float64, at scene.Vec, half float64) {
		t.Helper()
		if got := h.at(x, y).At; got.Sub(at).Len() > 1e-9 || math.Abs(h.App.Doc.Windows[h.App.Doc.Views[0]].HalfX-half) > 1e-9 {
			t.Errorf("%s: at %v, want %v, in %+v", name, got, at, h.App.Doc.Windows[h.App.Doc.Views[0]])
		}
		h.App.Fit()
	}
	corner := Event{At: scene.Vec{X: 50, Y: 60}}
	h.Down(h.at(0.9, 0))
	h.Move(corner)
	h.Up(corner)
	check("pan", 0.9, 0, corner.At, 1.15)

	still, moving, far := h.at(-0.5, -0.5), h.at(0, -0.5), h.at(0.5, -0.5)
	moving.ID, far.ID = 1, 1
	h.Down(still)
	h.Down(moving)
	h.Move(far)
	h.Up(far)
	h.Up(still)
	check("pinch", -0.5, -0.5, still.At, 1.15/2)

	h.Wheel(still.At, -100)
	check("wheel", -0.5, -0.5, still.At, 1.15/math.Exp(0.2))
	h.want(t, first, second)
}

func (h *Input) press(key string, times int, alt bool) {
	for range times {
		h.Key(key, false, alt)
	}
}

func TestTheKeyboardPlacesAndErasesPoints(t *testing.T) {
	h := twoPoints(t)
	if h.Key("Enter", false, false) {
		t.Error("Enter has a meaning without a cursor")
	}
	h.ShowCursor(true)
	h.press("ArrowUp", 2, false)
	h.Key("Enter", true, false)
	h.press("n", 1, false)
	h.press("Delete", 1, false)
	h.want(t, second, []float64{0, 0.08, -1})
}

func TestTheKeyboardCarriesOnePointPastAnother(t *testing.T) {
	h := twoPoints(t)
	h.App.Add([]float64{-0.42, -0.5}, -1)
	h.ShowCursor(true)
	h.press("n", 1, false)
	h.press("ArrowRight", 5, true)
	h.want(t, []float64{-0.3, -0.5, 1}, second, []float64{-0.42, -0.5, -1})
}

func TestTheCursorStaysInView(t *testing.T) {
	h := twoPoints(t)
	h.ShowCursor(true)
	h.press("ArrowRight", 60, false)
	if h.App.Display.Cursor[0] < 2 {
		t.Errorf("the view did not follow: cursor %v", h.App.Display.Cursor)
	}
	h.App.Fit()
	h.press("Enter", 1, false)
	h.Stage.Follow(h.App.State())
	if _, visible := h.Stage.Spot(2); !visible {
		t.Errorf("a point was added out of sight, at %v", h.App.Display.Cursor)
	}
}
