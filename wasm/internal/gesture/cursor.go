package gesture

import "plaviz/wasm/internal/scene"

var arrows = map[string]scene.Vec{"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: -1}, "ArrowDown": {Y: 1}}

// A press of an arrow key moves so many pixels, and with Shift five times as far.
const stride = 10

// cursorViewport returns the viewport that the keyboard's cursor can be in, or nil.
func (in *Input) cursorViewport() *scene.Viewport { return in.viewport((*scene.Viewport).Editable) }

// ShowCursor gives the keyboard a place in the plot, or takes it away.
func (in *Input) ShowCursor(show bool) {
	v := in.cursorViewport()
	if show && v != nil {
		in.putCursor(v.Centre())
		return
	}
	in.App.Display.Cursor = nil
	in.Hover(-1)
}

func (in *Input) putCursor(at scene.Vec) {
	v := in.cursorViewport()
	x := [2]float64(v.FeaturesAt(at))
	in.App.Display.Cursor = &x
	in.Hover(v.Hit(at, stride).Point)
}

// Key handles a key on the plot while the cursor shows, and reports whether it had a meaning.
func (in *Input) Key(key string, shift, alt bool) bool {
	a, v := in.App, in.cursorViewport()
	if a.Display.Cursor == nil || v == nil {
		return false
	}
	at, visible := v.Locate(a.Display.Cursor[:])
	if !visible { // a zoom or an undo has left it behind
		at = v.Clamp(at, stride)
		in.putCursor(at)
	}
	direction, isArrow := arrows[key]
	switch {
	case isArrow:
		if shift {
			direction = direction.Times(5)
		}
		in.moveCursor(v, at.Add(direction.Times(stride)), alt)
	case key == "Enter":
		in.click(v, Event{At: at, Other: shift})
		in.putCursor(at) // a new point is now under it
	case key == "Delete" || key == "Backspace":
		a.Remove(a.Display.Hover)
	case key == "n" && a.Doc.Points.Len() > 0:
		next := (a.Display.Selected + 1) % a.Doc.Points.Len()
		a.Select(next)
		to, _ := v.Locate(a.Doc.Points.X(next))
		in.moveCursor(v, to, false)
		in.Hover(next) // not one that lies on top of it
	default:
		return false
	}
	return true
}

// moveCursor pans when the cursor would leave the view; with carry, its point comes along.
func (in *Input) moveCursor(v *scene.Viewport, to scene.Vec, carry bool) {
	point := in.App.Display.Hover
	carry = carry && point >= 0
	if carry {
		in.App.Move(point, v.FeaturesAt(to))
	} else {
		in.App.History.EndGesture()
	}
	kept := v.Clamp(to, stride)
	if kept != to {
		in.App.SetWindow(v.Name(), v.Moved(to, kept, 1))
	}
	in.putCursor(kept)
	if carry {
		in.Hover(point) // not one that it passes over
	}
}
