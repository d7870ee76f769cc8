package gesture

import (
	"slices"
	"testing"
	"time"

	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/testkit"
)

func (e Event) byFinger() Event {
	e.Touch = true
	return e
}

func (e Event) after(wait time.Duration) Event {
	e.Time += wait
	return e
}

func (e Event) beside(pixels float64) Event {
	e.At.X += pixels
	return e
}

// hold presses for longer than a click, as the page reports it.
func (in *Input) hold(e Event) {
	in.Down(e)
	in.Hold()
	in.Up(e.after(HoldTime))
	if e.Touch {
		in.Leave(e)
	}
}

func (in *Input) wantPlace(t *testing.T, when string, want ...float64) {
	t.Helper()
	var got []float64
	if in.App.Display.Pointing.Place != nil {
		got = in.App.Display.Pointing.Place[:]
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s: the place is %v, want %v", when, got, want)
	}
}

func TestReadingDraggingAndClickingHaveOneReach(t *testing.T) {
	for _, c := range []struct {
		touch   bool
		pixels  float64
		reaches bool
	}{{false, 9, true}, {false, 11, false}, {true, 19, true}, {true, 21, false}} {
		in := withLine(t, 0, -1, -1) // which gets both right, so that they have no halo
		e := in.at(0.5, 0.5).beside(c.pixels)
		e.Touch = c.touch
		in.Move(e)
		read := in.App.Display.Pointing.Point == 1
		in.LetGo()
		in.tap(e)
		clicked := in.App.Doc.Points.Len() == 2
		in = withLine(t, 0, -1, -1)
		in.drag(e, e.beside(50))
		dragged := in.App.Doc.Points.X(1)[0] != 0.5
		if read != c.reaches || clicked != c.reaches || dragged != c.reaches {
			t.Errorf("%+v: read %v, clicked %v, dragged %v", c, read, clicked, dragged)
		}
	}
}

func TestAllOfAYellowDiscCorrectsItsPoint(t *testing.T) {
	for _, scale := range []float64{1, 2.2} {
		in := twoPoints(t)
		in.Stage.Scale = scale
		in.App.StartPicking()
		e := in.at(0.5, 0.5)
		radius := 0.0
		for _, mark := range in.Stage.Draw(in.App.State()).Panes[0].Marks {
			if mark.Glyph == scene.Disc {
				radius = mark.Radius
			}
		}
		in.tap(e.beside(radius))
		if radius <= e.reach() || !slices.Equal(in.App.Doc.Settings.Picks, []int{1}) {
			t.Errorf("scale %v: a click %v pixels off made the picks %v", scale, radius, in.App.Doc.Settings.Picks)
		}
	}
}

func TestATapClosesATooltipAndDoesNothingElse(t *testing.T) {
	for name, at := range map[string][2]float64{"elsewhere": {0, 0.9}, "on its point": {0.5, 0.5}} {
		in := twoPoints(t)
		in.tap(in.at(0.5, 0.5).byFinger())
		selected := in.App.Display.Selected
		in.tap(in.at(at[0], at[1]).byFinger())
		in.want(t, first, second)
		if selected != 1 || in.App.Display.Selected != -1 {
			t.Errorf("%s: point %d was selected, and then %d", name, selected, in.App.Display.Selected)
		}
	}
}

func TestAPointThatCannotBeDraggedLeavesTheLineInReach(t *testing.T) {
	in := withLine(t, -0.47, 1, 0)
	in.App.Display.Staging.Withheld = ^display.Steering
	in.drag(in.at(0.47, 0.5).byFinger(), in.at(0.17, 0.5).byFinger())
	if !in.App.Doc.ByHand {
		t.Errorf("the line stayed, and the window is %+v", in.App.Doc.Windows[document.PlaneView])
	}
}

func TestADoubleClickErasesOnePoint(t *testing.T) {
	in := twoPoints(t)
	edit.Add(in.App, edit.InPlot, []float64{0.52, 0.5}, 1)
	in.App.Display.Tool = display.Erase
	e := in.at(0.52, 0.5)
	in.tap(e)
	in.tap(e.after(150 * time.Millisecond))
	in.want(t, first, second)
	in.tap(in.at(-0.5, -0.5).after(300 * time.Millisecond))
	in.tap(e.after(time.Second))
	in.want(t)
}

func TestAMouseAsksAboutThePlaceItIsAt(t *testing.T) {
	in := withLine(t, 0, 1, 0)
	in.Move(in.at(0.312, -0.8))
	in.wantPlace(t, "at an empty place", 0.31, -0.8)
	in.hold(in.at(0.312, -0.8))
	in.wantPlace(t, "after a long press", 0.31, -0.8)
	in.want(t, first, second)
	for when, leave := range map[string]func(){
		"on a point":   func() { in.Move(in.at(0.5, 0.5)) },
		"on the line":  func() { in.Move(in.at(0, 0.5)) },
		"off the plot": func() { in.Leave(Event{}) },
		"while panning": func() {
			in.Down(in.at(0.3, -0.8))
			in.Move(in.at(0.4, -0.8))
		},
		"in a prediction": func() {
			in.App.Display.Staging.Veil = display.VeilLine
			in.Move(in.at(0.3, 0.3))
		},
		"in the angle view": func() {
			in.App.SetViews("angle")
			in.Move(Event{At: geom.Vec2{X: 9, Y: 9}})
		},
	} {
		in = withLine(t, 0, 1, 0)
		in.Move(in.at(0.3, -0.8))
		leave()
		in.wantPlace(t, when)
	}
}

func TestAHeldFingerAsksUntilTheNextGesture(t *testing.T) {
	in := twoPoints(t)
	e := in.at(0.3, -0.8).byFinger()
	in.Down(e)
	in.wantPlace(t, "at the touch")
	in.Hold()
	in.wantPlace(t, "while held", 0.3, -0.8)
	slid := in.at(0.6, -0.7).byFinger().after(time.Second)
	in.Move(slid)
	in.Up(slid)
	in.Leave(slid)
	in.wantPlace(t, "after sliding on and lifting", 0.6, -0.7)
	in.hold(e)
	in.wantPlace(t, "after a long press", 0.3, -0.8)
	in.want(t, first, second)
	in.tap(e)
	in.wantPlace(t, "after a tap")
	in.want(t, first, second)
	in.tap(e)
	in.want(t, first, second, []float64{0.3, -0.8, 1})
}

func TestAQuickTapCountsThoughThePageWasTooBusyToHearOfItsEnd(t *testing.T) {
	in := twoPoints(t)
	e := in.at(0.3, -0.8).byFinger()
	in.Down(e)
	in.Hold()
	in.Up(e.after(80 * time.Millisecond))
	in.want(t, first, second, []float64{0.3, -0.8, 1})
	in.wantPlace(t, "after the tap")
}

func TestTheCursorAsksAboutItsPlace(t *testing.T) {
	in := twoPoints(t)
	in.ShowCursor(true)
	in.press("ArrowUp", 2, false)
	in.wantPlace(t, "at an empty place", 0, 0.08)
	in.press("n", 1, false)
	in.wantPlace(t, "on a point")
	in.press("Delete", 1, false)
	in.wantPlace(t, "where a point was", -0.5, -0.5)
	in.ShowCursor(false)
	in.wantPlace(t, "without the focus")
}

func TestPickingCorrectsThePointChosen(t *testing.T) {
	spot := func(in *Input) Event {
		in.Stage.Follow(in.App.State())
		at, _ := in.Stage.Spot(1)
		return Event{At: at}
	}
	keys := func(in *Input) {
		in.ShowCursor(true)
		in.press("n", 2, false)
		in.press("Enter", 1, false)
	}
	for name, choose := range map[string]func(*Input){
		"click":      func(in *Input) { in.tap(spot(in)) },
		"slow click": func(in *Input) { in.hold(spot(in)) },
		"tap":        func(in *Input) { in.tap(spot(in).byFinger().beside(15)) },
		"keys":       keys,
	} {
		for _, view := range []string{document.PlaneView, "angle"} {
			in := twoPoints(t)
			in.App.SetViews(view)
			in.App.Doc.Picking = true
			choose(in)
			testkit.Settle(in.App)
			now := in.App.Player.Now
			if now.T != 1 || now.Row != 1 {
				t.Errorf("%s in %s: step %d corrects point %d", name, view, now.T, now.Row)
			}
		}
	}
}

func TestPickingLeavesTheOtherGesturesAlone(t *testing.T) {
	in := twoPoints(t)
	in.App.Doc.Picking = true
	in.hold(in.at(0.5, 0.5).byFinger())
	if in.App.Display.Pointing.Point != 1 || in.App.Player.Goal != 0 {
		t.Errorf("a held finger points at %d, and leads to step %d", in.App.Display.Pointing.Point, in.App.Player.Goal)
	}
	in.tap(in.at(0, 0.9))
	in.App.Display.Tool = display.Flip
	in.tap(in.at(0.5, 0.5))
	in.App.Display.Tool = display.Erase
	in.tap(in.at(-0.5, -0.5))
	in.want(t, []float64{0.5, 0.5, 1}, []float64{0, 0.9, 1})
}

func TestAKeyboardMoveAndADragAreUndoneApart(t *testing.T) {
	carried := []float64{-0.5, -0.46, 1}
	for _, dragged := range [][]float64{carried, second} {
		in := twoPoints(t)
		in.ShowCursor(true)
		in.press("n", 1, false)
		in.press("ArrowUp", 1, true)
		in.drag(in.at(dragged[0], dragged[1]), in.at(0, 0))
		in.App.Undo()
		in.want(t, carried, second)
	}
}

func TestKeysActUnderTheCursorWhereverTheMouseIs(t *testing.T) {
	in := twoPoints(t)
	in.ShowCursor(true)
	in.Move(in.at(0.5, 0.5))
	in.press("ArrowUp", 1, true)
	in.want(t, first, second)
}

func TestTheCursorComesBackWithThePlane(t *testing.T) {
	in := twoPoints(t)
	in.ShowCursor(true)
	in.App.SetViews("angle")
	in.RestoreCursor()
	if in.Key("ArrowRight", false, false) {
		t.Error("the arrows do not step the run in the angle view")
	}
	in.App.SetViews(document.PlaneView)
	in.RestoreCursor()
	in.press("Enter", 1, false)
	in.want(t, first, second, []float64{0, 0, 1})
}
