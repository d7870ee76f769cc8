package gesture

import (
	"plaviz/wasm/internal/scene"
)

var arrows = map[string]scene.Vec{"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: -1}, "ArrowDown": {Y: 1}}

// A press of an arrow key moves so many pixels, and with Shift five times as far.
const stride = 10

// ShowCursor gives the keyboard a place in the plot, or takes it away.
func (h *Input) ShowCursor(show bool) {
	if show && h.editable() {
		h.putCursor(h.Stage.Size.Times(0.5))
	} else {
		h.App.Display.Cursor = nil
		h.Hover(-1)
	}
}

func (h *Input) putCursor(at scene.Vec) {
	x := [2]float64(h.place(at))
	h.App.Display.Cursor = &x
	h.Hover(h.nearest(at, stride))
}

// Key handles a key on the plot while the cursor shows, and reports whether it had a meaning.
func (h *Input) Key(key string, shift, alt bool) bool {
	a := h.App
	if a.Display.Cursor == nil || !h.editable() {
		return false
	}
	at := h.camera().ToScreen(a.Display.Cursor[0], a.Display.Cursor[1])
	if kept := h.onScreen(at, 0); kept != at { // a zoom or an undo has left it behind
		at = h.onScreen(at, stride)
		h.putCursor(at)
	}
	switch direction, isArrow := arrows[key]; {
	case isArrow:
		if shift {
			direction = direction.Times(5)
		}
		h.moveCursor(at.Add(direction.Times(stride)), alt)
	case key == "Enter":
		h.click(Event{At: at, Other: shift})
		h.putCursor(at) // a new point is now under it
	case key == "Delete" || key == "Backspace":
		a.Remove(a.Display.Hover)
	case key == "n" && a.Doc.Points.Len() > 0:
		next := (a.Display.Selected + 1) % a.Doc.Points.Len()
		a.Select(next)
		h.moveCursor(h.camera().ToScreen(a.Doc.Points.X(next)[0], a.Doc.Points.X(next)[1]), false)
		h.Hover(next) // not one that lies on top of it
	default:
		return false
	}
	return true
}

// moveCursor pans when the cursor would leave the view; with carry, its point comes along.
func (h *Input) moveCursor(to scene.Vec, carry bool) {
	if point := h.App.Display.Hover; carry && point >= 0 {
		h.App.Move(point, h.place(to))
		defer h.Hover(point) // not one that it passes over
	} else {
		h.App.History.EndGesture()
	}
	kept := h.onScreen(to, stride)
	if kept != to {
		h.App.SetWindow(h.view(), h.camera().Moved(to, kept, 1))
	}
	h.putCursor(kept)
}
