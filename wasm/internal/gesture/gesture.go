// Package gesture turns pointer and keyboard input on the plot into actions.
package gesture

import (
	"math"
	"slices"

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

// tolerance is how far a press may wander and still be a click.
func (e Event) tolerance() float64 {
	if e.Touch {
		return 10
	}
	return 5
}

// reach is how near the pointer must be to read, drag or click something.
func (e Event) reach() float64 {
	if e.Touch {
		return 20
	}
	return 10
}

// A press is a pointer that is down.
type press struct {
	Event           // that began it
	view  string    // under the pointer then
	last  scene.Vec // where the drag has come to
	// drag follows the pointer, once it has moved too far for a click.
	drag     drag
	dragging bool
}

// Input follows the pointers on one plot.
type Input struct {
	App     *app.App
	Stage   *scene.Stage
	presses []*press
}

// viewport returns the first viewport that passes a test, or nil.
func (in *Input) viewport(test func(*scene.Viewport) bool) *scene.Viewport {
	for _, v := range in.Stage.Viewports(in.App.State()) {
		if test(v) {
			return v
		}
	}
	return nil
}

// Down begins a click, a drag or, with a second finger, a pinch.
func (in *Input) Down(e Event) {
	in.release(e.ID)
	v := in.Stage.PointAt(in.App.State(), e.At)
	p := &press{Event: e, view: v.Name(), last: e.At}
	p.drag = in.chooseDrag(v, p)
	in.presses = append(in.presses, p)
	if len(in.presses) > 1 {
		for _, finger := range in.presses {
			finger.view = in.presses[0].view
			finger.drag = in.pan(finger)
			finger.dragging = true
		}
	}
	in.App.Display.Cursor = nil
}

// Move hovers, drags, pans or pinches.
func (in *Input) Move(e Event) {
	p := in.find(e.ID)
	if p == nil {
		in.Hover(in.Stage.PointAt(in.App.State(), e.At).Hit(e.At, e.reach()).Point)
		return
	}
	if e.At.Sub(p.At).Len() > p.tolerance() {
		p.dragging = true
	}
	// A key may have taken the view from under the pointer.
	v := in.viewport(func(v *scene.Viewport) bool { return v.Name() == p.view })
	if p.dragging && v != nil {
		p.drag(v, e.At)
		p.last = e.At
	}
}

// Hover points at point i, or at none for -1.
func (in *Input) Hover(i int) { in.App.PointAt(i) }

// Up ends a press; one that has not moved is a click.
func (in *Input) Up(e Event) {
	p := in.find(e.ID)
	if p != nil && !p.dragging && !p.Pan {
		in.click(in.Stage.PointAt(in.App.State(), p.At), p.Event)
	}
	in.Cancel(e)
}

// Cancel ends a press without a click.
func (in *Input) Cancel(e Event) {
	in.release(e.ID)
	in.App.History.EndGesture()
	if e.Touch {
		in.Hover(-1)
	}
}

func (in *Input) find(id int) *press {
	for _, p := range in.presses {
		if p.ID == id {
			return p
		}
	}
	return nil
}

func (in *Input) release(id int) {
	in.presses = slices.DeleteFunc(in.presses, func(p *press) bool { return p.ID == id })
}

func (in *Input) click(v *scene.Viewport, e Event) {
	a := in.App
	point := v.Hit(e.At, e.reach()).Point
	switch {
	case !v.Editable():
		a.Select(point)
	case a.Display.Tool == app.Erase:
		a.Remove(point)
	case a.Display.Tool == app.Flip:
		a.FlipLabel(point)
	case point >= 0:
		a.Select(point)
	default:
		a.Add(v.FeaturesAt(e.At), in.class(e))
	}
}

// class returns the label of the point that a click adds.
func (in *Input) class(e Event) int {
	y := 1
	if in.App.Display.Tool == app.AddNegative {
		y = -1
	}
	if e.Other {
		return -y
	}
	return y
}

// Wheel zooms about a place; delta is in pixels of scrolling.
func (in *Input) Wheel(at scene.Vec, delta float64) {
	v := in.Stage.PointAt(in.App.State(), at)
	in.App.SetWindow(v.Name(), v.Moved(at, at, math.Exp(-max(-200, min(delta, 200))/500)))
}

// Zoom magnifies the view that the pointer was last over, about its centre.
func (in *Input) Zoom(factor float64) {
	v := in.Stage.Active(in.App.State())
	in.App.SetWindow(v.Name(), v.Moved(v.Centre(), v.Centre(), factor))
}
