// Package gesture turns pointer and keyboard input on the plot into actions.
package gesture

import (
	"math"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/scene"
)

// An Event is one report of a mouse, finger or pen.
type Event struct {
	ID    int
	At    scene.Vec
	Touch bool
	Other bool // right button or Shift: the other class
	Pan   bool // middle button or Alt: never a point
}

// slop is how far a press may wander and still be a click.
func (e Event) slop() float64 {
	if e.Touch {
		return 10
	}
	return 5
}

// reach is how near a press must be to pick a point up.
func (e Event) reach() float64 {
	if e.Touch {
		return 20
	}
	return 10
}

// onPoint is how near a click must be to mean a point rather than the place beside it.
const onPoint = 6

type press struct {
	Event
	last     scene.Vec
	point    int       // picked up, or -1
	count    int       // of the points then
	grip     scene.Vec // from the pointer to that point
	dragging bool
}

// Input follows the pointers on one plot.
type Input struct {
	App     *app.App
	Stage   *scene.Stage
	presses []*press
}

func (h *Input) view() string { return h.App.Doc.Views[0] }

func (h *Input) camera() scene.Camera { return h.Stage.Camera(h.App.State()) }

// editable is false in the angle view, where a place does not name a point, and during a prediction.
func (h *Input) editable() bool {
	return h.view() == app.PlaneView && !h.App.Display.Locked() && h.App.Doc.Windows[h.view()].Valid()
}

func (h *Input) nearest(at scene.Vec, reach float64) int {
	h.Stage.Follow(h.App.State())
	return h.Stage.Nearest(at, reach)
}

func (h *Input) place(at scene.Vec) []float64 {
	x := h.App.Doc.Windows[h.view()].Snap(h.camera().ToData(at))
	return x[:]
}

// onScreen returns the nearest place that is at least margin inside the plot.
func (h *Input) onScreen(at scene.Vec, margin float64) scene.Vec {
	size := h.Stage.Size
	return scene.Vec{X: max(margin, min(at.X, size.X-margin)), Y: max(margin, min(at.Y, size.Y-margin))}
}

// Down begins a click, a drag or, with a second finger, a pinch.
func (h *Input) Down(e Event) {
	h.release(e.ID)
	p := &press{Event: e, last: e.At, point: -1, count: h.App.Doc.Points.Len()}
	if i := h.nearest(e.At, e.reach()); i >= 0 && h.editable() && !e.Pan && !h.Stage.Crowded() {
		at, _ := h.Stage.Spot(i)
		p.point, p.grip = i, at.Sub(e.At)
	}
	if h.presses = append(h.presses, p); len(h.presses) > 1 {
		for _, p := range h.presses {
			p.point, p.dragging = -1, true
		}
	}
	h.App.Display.Cursor = nil
}

// Move hovers, drags, pans or pinches.
func (h *Input) Move(e Event) {
	p := h.find(e.ID)
	if p == nil {
		h.Hover(h.nearest(e.At, e.reach()))
		return
	}
	if p.dragging = p.dragging || e.At.Sub(p.At).Len() > p.slop(); !p.dragging {
		return
	}
	switch {
	case len(h.presses) > 1:
		other := h.presses[0]
		if other == p {
			other = h.presses[1]
		}
		zoom := max(e.At.Sub(other.last).Len(), 1) / max(p.last.Sub(other.last).Len(), 1)
		h.App.SetWindow(h.view(), h.camera().Moved(p.last.Toward(other.last, 0.5), e.At.Toward(other.last, 0.5), zoom))
	case p.point >= 0 && (p.count != h.App.Doc.Points.Len() || !h.editable()):
		// A key has taken the point or the plane from under the pointer.
	case p.point >= 0:
		h.App.Move(p.point, h.place(h.onScreen(e.At.Add(p.grip), 0)))
		h.Hover(p.point)
	default:
		h.App.SetWindow(h.view(), h.camera().Moved(p.last, e.At, 1))
	}
	p.last = e.At
}

// Hover points at point i, or at none for -1.
func (h *Input) Hover(i int) { h.App.PointAt(i) }

// Up ends a press; one that has not moved is a click.
func (h *Input) Up(e Event) {
	if p := h.find(e.ID); p != nil && !p.dragging && !p.Pan {
		h.click(p.Event)
	}
	h.Cancel(e)
}

// Cancel ends a press without a click.
func (h *Input) Cancel(e Event) {
	h.release(e.ID)
	h.App.History.EndGesture()
	if e.Touch {
		h.Hover(-1)
	}
}

func (h *Input) find(id int) *press {
	for _, p := range h.presses {
		if p.ID == id {
			return p
		}
	}
	return nil
}

func (h *Input) release(id int) {
	kept := h.presses[:0]
	for _, p := range h.presses {
		if p.ID != id {
			kept = append(kept, p)
		}
	}
	h.presses = kept
}

func (h *Input) click(e Event) {
	a, near := h.App, h.nearest(e.At, e.reach())
	y := 1
	if (a.Display.Tool == app.AddNegative) != e.Other {
		y = -1
	}
	switch {
	case !h.editable():
		a.Select(near)
	case a.Display.Tool == app.Erase:
		a.Remove(near)
	case a.Display.Tool == app.Flip:
		a.FlipLabel(near)
	case h.nearest(e.At, onPoint) >= 0 && !h.Stage.Crowded():
		a.Select(near)
	default:
		a.Add(h.place(e.At), y)
	}
}

// Wheel zooms about a place; delta is in pixels of scrolling.
func (h *Input) Wheel(at scene.Vec, delta float64) {
	h.App.SetWindow(h.view(), h.camera().Moved(at, at, math.Exp(-max(-200, min(delta, 200))/500)))
}

// Zoom magnifies about the centre.
func (h *Input) Zoom(factor float64) {
	centre := h.Stage.Size.Times(0.5)
	h.App.SetWindow(h.view(), h.camera().Moved(centre, centre, factor))
}
