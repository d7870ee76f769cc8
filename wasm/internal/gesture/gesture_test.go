package gesture

import (
	"math"
	"slices"
	"testing"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/testkit"
)

// twoPoints has a ○ at (−0.5, −0.5) and a × at (0.5, 0.5), in the unit window.
func twoPoints(t *testing.T) *Input {
	return &Input{App: testkit.Rows(t, nil, []float64{-0.5, -0.5, 1}, []float64{0.5, 0.5, -1}), Stage: testkit.Stage(t, "en")}
}

// at returns an event at a place of the plane.
func (in *Input) at(x, y float64) Event {
	at, _ := in.Stage.PlaceOnScreen(in.App.State(), []float64{x, y})
	return Event{At: at}
}

func (in *Input) tap(e Event) {
	in.Down(e)
	in.Up(e)
}

func (in *Input) want(t *testing.T, rows ...[]float64) {
	t.Helper()
	var got [][]float64
	for i := range in.App.Doc.Points.Len() {
		got = append(got, append(slices.Clone(in.App.Doc.Points.X(i)), float64(in.App.Doc.Points.Y(i))))
	}
	if !slices.EqualFunc(got, rows, slices.Equal) {
		t.Errorf("points %v, want %v", got, rows)
	}
}

var first, second = []float64{-0.5, -0.5, 1}, []float64{0.5, 0.5, -1}

func TestClicks(t *testing.T) {
	for name, c := range map[string]struct {
		tool  display.Tool
		x, y  float64
		other bool
		want  [][]float64
	}{
		"add":           {display.AddPositive, 0.123, -0.001, false, [][]float64{first, second, {0.12, 0, 1}}},
		"add the other": {display.AddPositive, 0, 0.9, true, [][]float64{first, second, {0, 0.9, -1}}},
		"add −1":        {display.AddNegative, 0, 0.9, false, [][]float64{first, second, {0, 0.9, -1}}},
		"other than −1": {display.AddNegative, 0, 0.9, true, [][]float64{first, second, {0, 0.9, 1}}},
		"on a point":    {display.AddPositive, 0.5, 0.5, false, [][]float64{first, second}},
		"erase":         {display.Erase, -0.48, -0.5, false, [][]float64{second}},
		"erase nothing": {display.Erase, 0, 0, false, [][]float64{first, second}},
		"flip":          {display.Flip, 0.5, 0.5, false, [][]float64{first, {0.5, 0.5, 1}}},
	} {
		t.Run(name, func(t *testing.T) {
			in := twoPoints(t)
			in.App.Display.Tool = c.tool
			e := in.at(c.x, c.y)
			e.Other = c.other
			in.tap(e)
			in.want(t, c.want...)
		})
	}
}

func TestQuickAndShakyClicksAreNotLost(t *testing.T) {
	in := twoPoints(t)
	window := in.App.Doc.Windows[in.App.Doc.Views[0]]
	for i := range 10 { // with neither work nor a frame between them
		e := in.at(float64(i)/10, -0.9)
		in.Down(e)
		e.At.X += 3
		in.Move(e)
		in.Up(e)
	}
	testkit.Settle(in.App)
	if in.App.Doc.Points.Len() != 12 || in.App.Doc.Windows[in.App.Doc.Views[0]] != window {
		t.Errorf("%d points in %+v", in.App.Doc.Points.Len(), in.App.Doc.Windows[in.App.Doc.Views[0]])
	}
}

func TestADragMovesItsPointAsOneStepToUndo(t *testing.T) {
	in := twoPoints(t)
	in.Down(in.at(-0.48, -0.5))
	in.Move(in.at(0.52, 0.5))
	in.Move(in.at(0.22, 0.7))
	in.Up(in.at(0.22, 0.7))
	in.want(t, []float64{0.2, 0.7, 1}, second)
	in.App.Undo()
	in.want(t, first, second)
}

func TestADragEndsWhenAKeyTakesItsPointOrPlaneAway(t *testing.T) {
	for name, c := range map[string]struct {
		interrupt func(*app.App)
		want      [][]float64
	}{
		"erase": {func(a *app.App) { edit.Remove(a, edit.InPlot, 0) }, [][]float64{second}},
		"view":  {func(a *app.App) { a.SetViews("angle") }, [][]float64{first, second}},
	} {
		t.Run(name, func(t *testing.T) {
			in := twoPoints(t)
			in.Down(in.at(-0.5, -0.5))
			c.interrupt(in.App)
			in.Move(in.at(0, 0))
			in.want(t, c.want...)
		})
	}
}

func TestPointsAreNotEditedInTheAngleViewOrUnderAVeil(t *testing.T) {
	for _, lock := range []func(*app.App){
		func(a *app.App) { a.SetViews("angle") },
		func(a *app.App) { a.Display.Staging.Veil = display.VeilFuture },
	} {
		in := twoPoints(t)
		lock(in.App)
		in.tap(Event{At: geom.Vec2{X: 630, Y: 300}})
		spot, _ := in.Stage.Spot(1)
		in.tap(Event{At: spot})
		if in.App.Display.Selected != 1 {
			t.Errorf("selected %d", in.App.Display.Selected)
		}
		in.Down(Event{At: spot})
		in.Move(Event{})
		in.want(t, first, second)
	}
}

func TestPanPinchAndWheel(t *testing.T) {
	in := twoPoints(t)
	check := func(name string, x, y float64, at geom.Vec2, half float64) {
		t.Helper()
		if got := in.at(x, y).At; got.Sub(at).Len() > 1e-9 || math.Abs(in.App.Doc.Windows[in.App.Doc.Views[0]].HalfX-half) > 1e-9 {
			t.Errorf("%s: at %v, want %v, in %+v", name, got, at, in.App.Doc.Windows[in.App.Doc.Views[0]])
		}
		in.App.Fit()
	}
	corner := Event{At: geom.Vec2{X: 50, Y: 60}}
	in.Down(in.at(0.9, 0))
	in.Move(corner)
	in.Up(corner)
	check("pan", 0.9, 0, corner.At, 1.15)

	still, moving, far := in.at(-0.5, -0.5), in.at(0, -0.5), in.at(0.5, -0.5)
	moving.ID, far.ID = 1, 1
	in.Down(still)
	in.Down(moving)
	in.Move(far)
	in.Up(far)
	in.Up(still)
	check("pinch", -0.5, -0.5, still.At, 1.15/2)

	in.Wheel(still.At, -100)
	check("wheel", -0.5, -0.5, still.At, 1.15/math.Exp(0.2))
	in.want(t, first, second)
}

func (in *Input) press(key string, times int, alt bool) {
	for range times {
		in.Key(key, false, alt)
	}
}

func TestTheKeyboardPlacesAndErasesPoints(t *testing.T) {
	in := twoPoints(t)
	if in.Key("Enter", false, false) {
		t.Error("Enter has a meaning without a cursor")
	}
	in.ShowCursor(true)
	in.press("ArrowUp", 2, false)
	in.Key("Enter", true, false)
	in.press("n", 1, false)
	in.press("Delete", 1, false)
	in.want(t, second, []float64{0, 0.08, -1})
}

func TestTheKeyboardCarriesOnePointPastAnother(t *testing.T) {
	in := twoPoints(t)
	edit.Add(in.App, edit.InPlot, []float64{-0.42, -0.5}, -1)
	in.ShowCursor(true)
	in.press("n", 1, false)
	in.press("ArrowRight", 5, true)
	in.want(t, []float64{-0.3, -0.5, 1}, second, []float64{-0.42, -0.5, -1})
}

func TestTheCursorStaysInView(t *testing.T) {
	in := twoPoints(t)
	in.ShowCursor(true)
	in.press("ArrowRight", 60, false)
	if in.App.Display.Cursor[0] < 2 {
		t.Errorf("the view did not follow: cursor %v", in.App.Display.Cursor)
	}
	in.App.Fit()
	in.press("Enter", 1, false)
	in.Stage.Follow(in.App.State())
	if _, visible := in.Stage.Spot(2); !visible {
		t.Errorf("a point was added out of sight, at %v", in.App.Display.Cursor)
	}
}

func TestGesturesGoToTheViewUnderThePointer(t *testing.T) {
	in := twoPoints(t)
	in.App.SetViews("angle", document.PlaneView)
	left, right := Event{At: geom.Vec2{X: 30, Y: 30}}, Event{At: geom.Vec2{X: 600, Y: 300}}
	in.tap(left)
	in.tap(right)
	in.want(t, first, second, []float64{0, 0, 1})
	testkit.Settle(in.App)

	in.Down(left)
	in.Move(right) // a drag stays with the view that it began in
	in.Up(right)
	panned := in.App.Doc.Windows["angle"]
	if panned == document.UnitWindow || in.App.Doc.Windows[document.PlaneView] != document.UnitWindow {
		t.Errorf("a drag on the left gave %+v", in.App.Doc.Windows)
	}
	in.Wheel(right.At, -100)
	in.Zoom(2)
	want := document.UnitWindow.HalfX / math.Exp(0.2) / 2
	plane := in.App.Doc.Windows[document.PlaneView]
	if in.App.Doc.Windows["angle"] != panned || math.Abs(plane.HalfX-want) > 1e-9 || plane.X != 0 {
		t.Errorf("zooming on the right gave %+v", in.App.Doc.Windows)
	}
}
