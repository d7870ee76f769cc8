package gesture

import (
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/scene"
)

// hover points at the grip, the point or the empty place under a mouse.
func (in *Input) hover(e Event) {
	v := in.Stage.PointAt(in.App.State(), e.At)
	grip := v.Hit(e.At, e.reach()).Grip
	if grip == display.NoGrip {
		in.inspect(v, e)
		return
	}
	in.App.Display.PointAtGrip(grip)
	in.byCursor = false
}

// inspect points at the point within reach or else at the place itself, so that the tooltip tells of it.
func (in *Input) inspect(v *scene.Viewport, e Event) {
	point := v.Nearest(e.At, e.reach())
	if point < 0 && v.Editable() {
		in.App.Display.PointAtPlace(v.FeaturesAt(e.At))
	} else {
		in.App.Display.PointAt(point)
	}
	in.byCursor = false
}

func (in *Input) pointAtNothing() {
	in.App.Display.PointAtNothing()
	in.byCursor = false
}

// LetGo closes the tooltip. A finger, unlike a mouse, cannot do so by moving away.
func (in *Input) LetGo() {
	in.pointAtNothing()
	in.App.Display.Select(-1)
}

// closesTooltip reports whether a tap on a point, or on none for -1, should do no more than close the tooltip.
func (in *Input) closesTooltip(point int) bool {
	d := in.App.Display
	_, selectedInSight := in.Stage.Spot(d.Selected)
	open := d.Pointing.Point >= 0 || d.Pointing.Place != nil || selectedInSight
	adds := d.Tool == display.AddPositive || d.Tool == display.AddNegative
	selectsAgain := point == d.Selected && adds && !in.App.Doc.Picking
	return open && (point < 0 || selectsAgain)
}

// click uses the tool on the point within reach, or on the place. The line and its grips are not in the way.
func (in *Input) click(v *scene.Viewport, e Event) {
	a := in.App
	point := v.Nearest(e.At, e.reach())
	switch {
	case point >= 0 && v.ClickCorrects():
		edit.Pick(a, point)
	case v.Editable() && v.Display.Staging.Probe != nil:
		in.moveProbe(v, e.At)
	case !v.Editable() || !v.Display.May(display.Placing):
		a.Display.Select(point)
	case a.Display.Tool == display.Erase:
		in.erase(point, e)
	case a.Display.Tool == display.Flip:
		edit.Flip(a, edit.InPlot, point)
	case point >= 0 && !v.Display.Staging.OnlyAdding:
		a.Display.Select(point)
	default:
		edit.Add(a, edit.InPlot, v.FeaturesAt(e.At), in.class(e))
	}
}

// erase ignores the second half of a double click, which would take the point's neighbour too.
func (in *Input) erase(point int, e Event) {
	last := in.erasedBy
	double := last != nil && e.Time-last.Time < doubleClickTime && e.At.Sub(last.At).Len() <= e.tolerance()
	if point >= 0 && !double {
		edit.Remove(in.App, edit.InPlot, point)
		in.erasedBy = &e
	}
}

// class returns the label of the point that a click adds.
func (in *Input) class(e Event) int {
	y := 1
	if in.App.Display.Tool == display.AddNegative {
		y = -1
	}
	if e.Other {
		return -y
	}
	return y
}
