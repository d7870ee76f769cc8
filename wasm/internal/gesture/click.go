package gesture

import (
	"slices"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/scene"
)

// hover points at the grip, the point or the empty place under a mouse.
func (in *Input) hover(e Event) {
	v := in.Stage.PointAt(in.App.State(), e.At)
	grip := v.Hit(e.At, e.reach()).Grip
	if grip == app.NoGrip {
		in.read(v, e)
		return
	}
	in.pointAtNothing()
	in.App.Display.Grip = grip
}

// read points at the point within reach or else at the place itself, so that the tooltip tells of it.
func (in *Input) read(v *scene.Viewport, e Event) {
	display := &in.App.Display
	told := display.Place
	point := v.Nearest(e.At, e.reach())
	in.pointAtNothing()
	in.App.PointAt(point)
	if point >= 0 || !v.Editable() {
		return
	}
	place := v.FeaturesAt(e.At)
	display.Place = place
	if slices.Equal(told, place) {
		display.Place = told // the page sees no change, and does no work
	}
}

func (in *Input) pointAtNothing() {
	in.App.PointAt(-1)
	in.App.Display.Place = nil
	in.App.Display.Grip = app.NoGrip
	in.byCursor = false
}

// LetGo closes the tooltip. A finger, unlike a mouse, cannot do so by moving away.
func (in *Input) LetGo() {
	in.pointAtNothing()
	in.App.Select(-1)
}

// closesTooltip reports whether a tap on a point, or on none for -1, should do no more than close the tooltip.
func (in *Input) closesTooltip(point int) bool {
	d := in.App.Display
	_, selectedInSight := in.Stage.Spot(d.Selected)
	open := d.Hover >= 0 || d.Place != nil || selectedInSight
	adds := d.Tool == app.AddPositive || d.Tool == app.AddNegative
	return open && (point < 0 || point == d.Selected && adds && !in.App.Doc.Picking)
}

// click uses the tool on the point within reach, or on the place. The line and its grips are not in the way.
func (in *Input) click(v *scene.Viewport, e Event) {
	a := in.App
	point := v.Nearest(e.At, e.reach())
	switch {
	case point >= 0 && v.ClickCorrects():
		a.Pick(point)
	case v.Editable() && v.Probe != nil:
		in.moveProbe(v, e.At)
	case !v.Editable() || !v.May(app.Placing):
		a.Select(point)
	case a.Display.Tool == app.Erase:
		in.erase(point, e)
	case a.Display.Tool == app.Flip:
		a.FlipLabel(point)
	case point >= 0 && !v.OnlyAdding:
		a.Select(point)
	default:
		a.Add(v.FeaturesAt(e.At), in.class(e))
	}
}

// erase ignores the second half of a double click, which would take the point's neighbour too.
func (in *Input) erase(point int, e Event) {
	last := in.erasedBy
	double := last != nil && e.Time-last.Time < doubleClickTime && e.At.Sub(last.At).Len() <= e.tolerance()
	if point >= 0 && !double {
		in.App.Remove(point)
		in.erasedBy = &e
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
