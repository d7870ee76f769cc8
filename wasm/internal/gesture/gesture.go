// Package gesture turns pointer and keyboard input on the plot into actions.
//
// Start with [Input.Down], [Input.Move] and [Input.Up]. A press ends as a click (click.go) or becomes
// a drag (drag.go). The keyboard has a cursor of its own (cursor.go).
package gesture

import (
	"math"
	"slices"
	"time"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view/space"
)

// An Event is one report of a mouse, finger or pen.
type Event struct {
	ID    int // tells the pointers apart
	At    geom.Vec2
	Time  time.Duration // since any fixed moment
	Touch bool          // the pointer is a finger
	Other bool          // right button or Shift: the other class
	Pan   bool          // middle button or Alt: pans, whatever is there
}

const (
	// HoldTime is how long a press lasts that asks about a place, rather than clicks it.
	HoldTime = 500 * time.Millisecond
	// doubleClickTime is the longest time between the two clicks of a double click.
	doubleClickTime = 500 * time.Millisecond
)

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
	start Event     // the event that began the press
	view  string    // name of the view in which it began
	hit   scene.Hit // the point or grip on which it began
	last  geom.Vec2 // where the drag has come to
	// drag follows the pointer, once it has moved too far for a click.
	drag     drag
	dragging bool // the pointer has moved that far
	closing  bool // a finger came down while a tooltip was open
	asking   bool // a finger has been held still, and points as a mouse does
}

func (p *press) onNothing() bool { return p.hit.Point < 0 && p.hit.Grip == display.NoGrip }

// Input follows the pointers and the keyboard on one plot.
type Input struct {
	App   *app.App
	Stage *scene.Stage

	presses  []*press // the pointers that are down
	erasedBy *Event   // the last click that erased a point
	keyboard bool     // the keyboard has come to the plot, and no pointer has pressed it since
	byCursor bool     // what is pointed at is under the keyboard's cursor, not under a pointer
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

// Pressed reports whether a pointer is down. While none is, a move only points at things.
func (in *Input) Pressed() bool { return len(in.presses) > 0 }

// Down begins a click, a long press, a drag or, with a second finger, a pinch.
func (in *Input) Down(e Event) {
	in.release(e.ID)
	in.App.History.EndGesture()
	in.App.Display.PutCursor(nil)
	in.keyboard = false
	v := in.Stage.PointAt(in.App.State(), e.At)
	p := &press{start: e, view: v.Name(), hit: v.Hit(e.At, e.reach()), last: e.At}
	if e.Touch {
		p.closing = in.closesTooltip(v.Nearest(e.At, e.reach()))
		in.LetGo()
	}
	p.drag = in.chooseDrag(v, p)
	in.presses = append(in.presses, p)
	if len(in.presses) > 1 {
		for _, finger := range in.presses {
			finger.view = in.presses[0].view
			finger.drag = in.pan(finger)
			finger.dragging = true
			finger.asking = false
		}
	}
}

// Hold is to be called [HoldTime] after a press began. A finger that has stayed still then points as a mouse does.
func (in *Input) Hold() {
	if len(in.presses) != 1 || !in.presses[0].start.Touch || in.presses[0].dragging {
		return
	}
	p := in.presses[0]
	p.asking = true
	in.inspect(in.Stage.PointAt(in.App.State(), p.start.At), p.start)
	if p.onNothing() {
		p.drag = func(v *scene.Viewport, to geom.Vec2) { in.inspect(v, Event{At: v.Clamp(to, 0), Touch: true}) }
	}
}

// Move hovers, drags, turns, pans or pinches.
func (in *Input) Move(e Event) {
	p := in.find(e.ID)
	if p == nil {
		in.hover(e)
		return
	}
	if e.At.Sub(p.start.At).Len() > p.start.tolerance() {
		p.dragging = true
		p.asking = p.asking && p.onNothing()
	}
	// A key may have taken the view from under the pointer.
	v := in.viewport(func(v *scene.Viewport) bool { return v.Name() == p.view })
	if p.dragging && v != nil {
		in.pointAtNothing()
		p.drag(v, e.At)
		p.last = e.At
	}
}

// Up ends a press. One that has not moved is a click, unless it was a long one that asked a question.
func (in *Input) Up(e Event) {
	p := in.find(e.ID)
	if p == nil {
		return
	}
	// The events' own times decide, as a busy page may call Hold before it hears of a quick release.
	long := e.Time-p.start.Time >= HoldTime
	switch {
	case p.dragging || p.start.Pan:
	case long && p.start.Touch:
		in.Hold()
	case p.closing:
		p.asking = false
	case !long || p.hit.Point >= 0: // a slow click on a point still counts
		p.asking = false
		in.click(in.Stage.PointAt(in.App.State(), p.start.At), p.start)
	}
	in.Cancel(e)
	if !e.Touch && in.onStage(e.At) {
		in.hover(e)
	}
}

// Cancel ends a press without a click. What a held finger has asked stays told until the next gesture.
func (in *Input) Cancel(e Event) {
	p := in.find(e.ID)
	in.release(e.ID)
	in.App.History.EndGesture()
	if p == nil || !p.asking {
		in.pointAtNothing()
	}
}

// Leave is for a pointer that has left the plot. A finger does so whenever it is lifted, which means nothing.
func (in *Input) Leave(e Event) {
	if !e.Touch && in.find(e.ID) == nil && !in.byCursor {
		in.pointAtNothing()
	}
}

func (in *Input) onStage(at geom.Vec2) bool {
	return at.X >= 0 && at.Y >= 0 && at.X < in.Stage.Size.X && at.Y < in.Stage.Size.Y
}

func (in *Input) find(id int) *press {
	for _, p := range in.presses {
		if p.start.ID == id {
			return p
		}
	}
	return nil
}

func (in *Input) release(id int) {
	in.presses = slices.DeleteFunc(in.presses, func(p *press) bool { return p.start.ID == id })
}

// Wheel zooms about a place; delta is in pixels of scrolling.
func (in *Input) Wheel(at geom.Vec2, delta float64) {
	v := in.Stage.PointAt(in.App.State(), at)
	const longestScroll, pixelsPerE = 200, 500 // scrolling by pixelsPerE would zoom by the factor e
	factor := math.Exp(-max(-longestScroll, min(delta, longestScroll)) / pixelsPerE)
	in.App.SetWindow(v.Name(), v.Moved(at, at, factor))
	if len(in.presses) == 0 {
		in.hover(Event{At: at})
	}
}

// Zoom magnifies the view that the pointer was last over, about its centre.
func (in *Input) Zoom(factor float64) {
	v := in.Stage.Active(in.App.State())
	in.App.SetWindow(v.Name(), v.Moved(v.Centre(), v.Centre(), factor))
	if !in.byCursor {
		in.pointAtNothing() // it has moved from under the pointer
	}
}

// LookAlong turns the space view until its plane is seen as a line, if there is such a view and such a plane.
func (in *Input) LookAlong() {
	window, possible := space.AlongPlane(in.Stage, in.App.State())
	if possible {
		in.App.GlideTo(window)
		in.pointAtNothing() // it has moved from under the pointer
	}
}
