package gesture

import (
	"math"
	"slices"
	"testing"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
)

func (in *Input) dragBetween(from, to Event) {
	in.Down(from)
	in.Move(to)
	in.Up(to)
}

func (in *Input) spaceWindow() document.Window { return in.App.Doc.Windows[document.SpaceView] }

func TestSpaceIsTurnedByDraggingAndZoomedByWheelAndPinch(t *testing.T) {
	in := &Input{App: testkit.Example("credit3"), Stage: testkit.Stage(t, "en")}
	first := in.spaceWindow()
	in.dragBetween(Event{At: geom.Vec2{X: 100, Y: 100}}, Event{At: geom.Vec2{X: 200, Y: 5000}})
	turned := in.spaceWindow()
	if turned != first.TurnedTo(first.Yaw-0.5, math.Pi/2) {
		t.Errorf("a drag turns %+v into %+v", first, turned)
	}
	in.Wheel(geom.Vec2{X: 400, Y: 300}, -100)
	wheeled := in.spaceWindow()
	in.Down(Event{ID: 1, At: geom.Vec2{X: 300, Y: 300}, Touch: true})
	in.dragBetween(Event{ID: 2, At: geom.Vec2{X: 400, Y: 300}, Touch: true}, Event{ID: 2, At: geom.Vec2{X: 500, Y: 300}, Touch: true})
	pinched := in.spaceWindow()
	if wheeled.HalfX >= turned.HalfX || pinched.HalfX != wheeled.HalfX/2 || pinched.Yaw != turned.Yaw {
		t.Errorf("the wheel gives %+v, and then a pinch %+v", wheeled, pinched)
	}
}

func TestTheArrowKeysTurnOnlyTheActiveViewport(t *testing.T) {
	in := twoPoints(t)
	in.App.SetViews(document.PlaneView, document.SpaceView)
	in.ShowCursor(true)
	first := in.spaceWindow()
	in.Key("ArrowRight", false, false)
	if in.spaceWindow() != first || in.App.Display.Cursor[0] <= 0 {
		t.Errorf("in the plane, the cursor is at %v and the camera at %+v", in.App.Display.Cursor, in.spaceWindow())
	}
	in.Key("o", false, false)
	in.Key("ArrowRight", false, false)
	in.RestoreCursor()
	if in.spaceWindow().Yaw >= first.Yaw || in.App.Display.Cursor != nil {
		t.Errorf("in space, the cursor is at %v and the camera at %+v", in.App.Display.Cursor, in.spaceWindow())
	}
}

func TestLookAlongEndsWithThePlaneAsALine(t *testing.T) {
	in := &Input{App: testkit.Example("credit3"), Stage: testkit.Stage(t, "en")}
	in.LookAlong()
	if in.App.Moving() {
		t.Error("the camera moves though w = 0")
	}
	testkit.Seek(in.App, 99)
	in.LookAlong()
	before := in.Stage.Draw(in.App.State()).Panes[0].Ground.Tint
	in.App.Tick(1)
	after := in.Stage.Draw(in.App.State()).Panes[0].Ground.Tint
	if before != 0 || after != 1 || in.App.Moving() {
		t.Errorf("the sides' tint goes from %v to %v", before, after)
	}
	first := in.spaceWindow()
	in.LookAlong()
	in.App.Tick(1)
	if math.Abs(in.spaceWindow().Yaw-first.Yaw) < 1 || in.Stage.Draw(in.App.State()).Panes[0].Ground.Tint != 1 {
		t.Errorf("a second look goes from %+v to %+v", first, in.spaceWindow())
	}
}

// numberLine has a × at −1, a ○ at 1, and its threshold at 0.5.
func numberLine(t *testing.T) (in *Input, at func(x, pixelsDown float64) Event) {
	a := testkit.Rows(t, settings.Values{"start": []float64{-1, 2}}, []float64{-1, -1}, []float64{1, 1})
	in = &Input{App: a, Stage: testkit.Stage(t, "en")}
	return in, func(x, pixelsDown float64) Event {
		testkit.Settle(a)
		place, _ := in.Stage.PlaceOnScreen(a.State(), []float64{x})
		return Event{At: place.Add(geom.Vec2{Y: pixelsDown})}
	}
}

func TestPointsAreEditedOnTheNumberLine(t *testing.T) {
	in, at := numberLine(t)
	in.Move(at(0.2, 90))
	if !slices.Equal(in.App.Display.Pointing.Place, []float64{0.2}) {
		t.Errorf("the pointer asks about %v", in.App.Display.Pointing.Place)
	}
	in.tap(at(0.2, 90))
	in.dragBetween(at(-1, 0), at(-0.4, -50))
	in.App.Display.Tool = display.Flip
	in.tap(at(0.2, 0))
	in.App.Display.Tool = display.Erase
	in.tap(at(1, 0))
	in.want(t, []float64{-0.4, -1}, []float64{0.2, -1})
}

func TestTheKeyboardEditsTheNumberLine(t *testing.T) {
	in, _ := numberLine(t)
	in.ShowCursor(true)
	in.Key("ArrowUp", true, false)
	in.Key("Enter", false, false)
	in.Key("ArrowRight", true, true)
	in.Key("n", false, false)
	in.Key("Delete", false, false)
	in.want(t, []float64{1, 1}, []float64{0.16, 1})
}

func TestDraggingTheThresholdChangesOnlyTheBias(t *testing.T) {
	in, at := numberLine(t)
	in.dragBetween(at(0.5, 120), at(-0.25, 10))
	testkit.Settle(in.App)
	if !slices.Equal(in.App.Player.Now.W, []float64{0.5, 2}) {
		t.Errorf("w = %v", in.App.Player.Now.W)
	}
}
