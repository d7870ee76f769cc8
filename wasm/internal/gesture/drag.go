package gesture

import (
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
)

// A drag is what a press does as the pointer moves to a place of its viewport.
type drag func(v *scene.Viewport, to geom.Vec2)

// chooseDrag returns the drag for what a press is on.
func (in *Input) chooseDrag(v *scene.Viewport, p *press) drag {
	switch {
	case p.start.Pan:
	case p.hit.Grip != display.NoGrip:
		return in.dragWeights(v, p)
	case v.Turns():
		return in.turn(p)
	case v.Editable() && v.Display.Staging.Probe != nil:
		return in.moveProbe
	case v.Editable() && v.Display.May(display.Dragging) && p.hit.Point >= 0 && !v.Crowded():
		return in.dragPoint(v, p.hit.Point, p.start.At)
	}
	return in.pan(p)
}

// dragWeights moves w by one of the view's grips.
func (in *Input) dragWeights(v *scene.Viewport, p *press) drag {
	weightsAt := v.DragWeights(p.hit.Grip, p.start.At)
	return func(v *scene.Viewport, to geom.Vec2) {
		w, changed := weightsAt(v, to)
		if changed {
			edit.MoveLine(in.App, w)
		}
		in.App.Display.PointAtGrip(p.hit.Grip)
	}
}

// dragPoint moves point i, which keeps its offset from the pointer.
func (in *Input) dragPoint(v *scene.Viewport, i int, from geom.Vec2) drag {
	spot, _ := v.Spot(i)
	offset := spot.Sub(from)
	count := v.Doc.Points.Len()
	return func(v *scene.Viewport, to geom.Vec2) {
		// If a key has added or erased a point meanwhile, i may be another one.
		if v.Doc.Points.Len() == count && v.Editable() && v.Display.May(display.Dragging) {
			edit.Move(in.App, i, v.FeaturesAt(v.Clamp(to.Add(offset), 0)))
			in.App.Display.PointAt(i)
		}
	}
}

// moveProbe moves the point that the lesson asks about.
func (in *Input) moveProbe(v *scene.Viewport, to geom.Vec2) {
	if v.Editable() && v.Display.Staging.Probe != nil { // a key may have brought another stop meanwhile
		in.App.Display.MoveProbe([2]float64(v.FeaturesAt(v.Clamp(to, 0))))
	}
}

// turn moves the camera of a view in space.
func (in *Input) turn(p *press) drag {
	return func(v *scene.Viewport, to geom.Vec2) {
		if v.Turns() { // a key may have brought other points meanwhile
			in.App.SetWindow(v.Name(), v.Turned(to.Sub(p.last)))
		}
	}
}

// pan moves the window with the pointer or, with two fingers down, with the place between them and their distance.
func (in *Input) pan(p *press) drag {
	return func(v *scene.Viewport, to geom.Vec2) {
		if len(in.presses) == 1 {
			in.App.SetWindow(v.Name(), v.Moved(p.last, to, 1))
			return
		}
		other := in.presses[0]
		if other == p {
			other = in.presses[1]
		}
		zoom := max(to.Sub(other.last).Len(), 1) / max(p.last.Sub(other.last).Len(), 1)
		in.App.SetWindow(v.Name(), v.Moved(p.last.Toward(other.last, 0.5), to.Toward(other.last, 0.5), zoom))
	}
}
