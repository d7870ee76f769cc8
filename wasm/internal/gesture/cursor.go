package gesture

import (
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
)

var arrows = map[string]geom.Vec2{"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: -1}, "ArrowDown": {Y: 1}}

// stride is how many pixels a press of an arrow key moves. Shift makes it five times as far.
const stride = 10

// cursorViewport returns the viewport that the keyboard's cursor can be in, or nil.
// There is none while the arrow keys turn the active viewport.
func (in *Input) cursorViewport() *scene.Viewport {
	if in.Stage.Active(in.App.State()).Turns() {
		return nil
	}
	return in.viewport((*scene.Viewport).Editable)
}

// ShowCursor gives the keyboard a place in the plot, or takes it away.
func (in *Input) ShowCursor(show bool) {
	in.keyboard = show
	in.App.Display.PutCursor(nil)
	if in.byCursor {
		in.pointAtNothing()
	}
	in.RestoreCursor()
}

// RestoreCursor shows the cursor again after a key has brought back a view that it can be in.
func (in *Input) RestoreCursor() {
	if !in.keyboard || in.App.Display.Cursor != nil {
		return
	}
	v := in.cursorViewport()
	if v != nil {
		in.putCursor(v.Centre())
	}
}

func (in *Input) putCursor(at geom.Vec2) {
	v := in.cursorViewport()
	in.App.Display.PutCursor(v.FeaturesAt(at))
	in.inspect(v, Event{At: at})
	in.byCursor = true
}

// pointCursorAt points at point i, though another may be as near to the cursor.
func (in *Input) pointCursorAt(i int) {
	in.App.Display.PointAt(i)
	in.byCursor = true
}

// Key handles a key on the plot, and reports whether it had a meaning.
func (in *Input) Key(key string, shift, alt bool) bool {
	direction, isArrow := arrows[key]
	if shift {
		direction = direction.Times(5)
	}
	active := in.Stage.Active(in.App.State())
	switch {
	case isArrow && !alt && active.Turns():
		in.App.Display.PutCursor(nil)
		in.pointAtNothing()
		in.App.SetWindow(active.Name(), active.Turned(direction.Times(2*stride)))
		return true
	case !in.keyboard:
		return false
	case key == "o" && len(in.App.State().Doc.Views) > 1:
		in.Stage.ActivateNext(in.App.State())
		in.ShowCursor(true)
		return true
	}
	a, v := in.App, in.cursorViewport()
	if a.Display.Cursor == nil || v == nil {
		return in.keyWithoutCursor(key)
	}
	at, visible := v.Locate(a.Display.Cursor)
	if !visible { // a zoom or an undo has left it behind
		at = v.Clamp(at, stride)
	}
	if !visible || !in.byCursor || a.Display.Pointing.Point < 0 { // the keys act on what is under the cursor now
		in.putCursor(at)
	}
	switch {
	case isArrow:
		in.moveCursor(v, at.Add(direction.Times(stride)), alt)
	case key == "Enter" && a.Display.Pointing.Point >= 0 && v.ClickCorrects():
		edit.Pick(a, a.Display.Pointing.Point)
	case key == "Enter":
		in.erasedBy = nil // two presses of a key are no double click
		in.click(v, Event{At: at, Other: shift})
		in.putCursor(at) // a new point is now under it
	case (key == "Delete" || key == "Backspace") && v.Display.May(display.Placing):
		edit.Remove(a, edit.InPlot, a.Display.Pointing.Point)
		in.putCursor(at)
	case key == "n" && a.Doc.Points.Len() > 0:
		next := in.selectNext()
		to, _ := v.Locate(a.Doc.Points.X(next))
		in.moveCursor(v, to, false)
		in.pointCursorAt(next)
	default:
		return false
	}
	return true
}

// keyWithoutCursor lets the keyboard go from point to point, and correct one, where there are no places to go to.
func (in *Input) keyWithoutCursor(key string) bool {
	a := in.App
	switch {
	case key == "n" && a.Doc.Points.Len() > 0:
		in.pointCursorAt(in.selectNext())
	case key == "Enter" && a.Display.Selected >= 0 && in.Stage.Active(a.State()).ClickCorrects():
		edit.Pick(a, a.Display.Selected)
	default:
		return false
	}
	return true
}

func (in *Input) selectNext() int {
	next := (in.App.Display.Selected + 1) % in.App.Doc.Points.Len()
	in.App.Display.Select(next)
	return next
}

// moveCursor pans when the cursor would leave the view; with carry, its point comes along.
func (in *Input) moveCursor(v *scene.Viewport, to geom.Vec2, carry bool) {
	point := in.App.Display.Pointing.Point
	carry = carry && point >= 0 && v.Display.May(display.Dragging)
	if carry {
		edit.Move(in.App, point, v.FeaturesAt(to))
	} else {
		in.App.History.EndGesture()
	}
	kept := v.Clamp(to, stride)
	if kept != to {
		in.App.SetWindow(v.Name(), v.Moved(to, kept, 1))
	}
	in.putCursor(kept)
	if carry {
		in.pointCursorAt(point)
	}
}
