package gesture

import (
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/scene"
)

// A drag is what a press does as the pointer moves to a place of its viewport.
type drag func(v *scene.Viewport, to scene.Vec)

// chooseDrag returns the drag for what a press is on.
func (in *Input) chooseDrag(v *scene.Viewport, p *press) drag {
	switch {
	case p.Pan:
	case p.hit.Grip != app.NoGrip:
		return in.dragWeights(v, p)
	case v.Turns():
		return in.turn(p)
	case v.Editable() && v.Probe != nil:
		return in.moveProbe
	case v.Editable() && v.May(app.Dragging) && p.hit.Point >= 0 && !v.Crowded():
		return in.dragPoint(v, p.hit.Point, p.At)
	}
	return in.pan(p)
}

// dragWeights moves w by one of the view's grips.
func (in *Input) dragWeights(v *scene.Viewport, p *press) drag {
	weightsAt := v.DragWeights(p.hit.Grip, p.At)
	return func(v *scene.Viewport, to scene.Vec) {
		w, changed := weightsAt(v, to)
		if changed {
			in.App.MoveLine(w)
		}
		in.App.Display.Grip = p.hit.Grip
	}
}

// dragPoint moves point i, which keeps its offset from the pointer.
func (in *Input) dragPoint(v *scene.Viewport, i int, from scene.Vec) drag {
	spot, _ := v.Spot(i)
	offset := spot.Sub(from)
	count := v.Points.Len()
	return func(v *scene.Viewport, to scene.Vec) {
		// If a key has added or erased a point meanwhile, i may be another one.
		if v.Points.Len() == count && v.Editable() && v.May(app.Dragging) {
			in.App.Move(i, v.FeaturesAt(v.Clamp(to.Add(offset), 0)))
			in.App.PointAt(i)
		}
	}
}

// moveProbe moves the point that the lesson asks about.
func (in *Input) moveProbe(v *scene.Viewport, to scene.Vec) {
	if v.Editable() && v.Probe != nil { // a key may have brought another stop meanwhile
		in.App.Display.Probe = (*[2]float64)(v.FeaturesAt(v.Clamp(to, 0)))
	}
}

// turn moves the camera of a view in space.
func (in *Input) turn(p *press) drag {
	return func(v *scene.Viewport, to scene.Vec) {
		if v.Turns() { // a key may have brought other points meanwhile
			in.App.SetWindow(v.Name(), v.Turned(to.Sub(p.last)))
		}
	}
}

// pan moves the window with the pointer or, with two fingers down, with the place between them and their distance.
func (in *Input) pan(p *press) drag {
	return func(v *scene.Viewport, to scene.Vec) {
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
