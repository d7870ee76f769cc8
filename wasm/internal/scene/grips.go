package scene

import (
	"math"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/geom"
)

// The grips are the two parts of a straight boundary that can be dragged: the line itself, and the tip of w.

const gripRadius = 9

// tipGrip returns where the tip of w is, and whether it can be dragged.
func (v *Viewport) tipGrip() (tip geom.Vec2, draggable bool) {
	if !v.Editable() || !v.showsArrows() || v.Player.Phase < 1 || v.Doc.Points.Dim() == 1 { // a threshold cannot be turned
		return geom.Vec2{}, false
	}
	tip = v.tip()
	unit := v.weightUnit()
	canTurn := unit.X != 0 && unit.Y != 0 // a constant feature's weight does nothing
	return tip, canTurn && tip != v.anchor()
}

// weightUnit returns the offset on screen of the weights w1 = w2 = 1.
func (v *Viewport) weightUnit() geom.Vec2 { return v.projection.offset([]float64{0, 1, 1}) }

// hitGrips returns the point or the grip within reach of a place.
// A point that can be dragged wins over the line, and over the tip of w unless that is nearer.
func (v *Viewport) hitGrips(at geom.Vec2, reach float64) Hit {
	point := Hit{Point: v.pointAt(at, reach)}
	if !v.Editable() || !v.Display.May(display.Steering) || v.w == nil || v.curved() {
		return point
	}
	toPoint := math.Inf(1)
	if point.Point >= 0 && v.Display.May(display.Dragging) && !v.Crowded() { // in a crowd, where no point can be dragged, one is always near
		toPoint = v.projection.spot(point.Point).Sub(at).Len()
	}
	// The tip's reach is wider than a point's, so that it can be taken where it lies on one.
	tip, draggable := v.tipGrip()
	toTip := tip.Sub(at).Len()
	if draggable && toTip <= reach+gripRadius*v.stage.Scale && (toTip < toPoint-1 || toPoint > reach) {
		return Hit{Point: -1, Grip: display.TipGrip}
	}
	line := v.boundary(v.w)
	onLine := exists(line) && math.Abs(line.Distance(at)) <= reach
	onPivot := v.Doc.Settings.X0 == 0 && v.projection.origin().Sub(at).Len() <= 2*reach
	if onLine && !onPivot && math.IsInf(toPoint, 1) {
		return Hit{Point: -1, Grip: display.LineGrip}
	}
	return point
}

// drawGrips draws the ring at the tip of w, and lights the grip that the pointer is on.
func (p *painter) drawGrips() {
	if !p.Editable() || !p.Display.May(display.Steering) || p.w == nil || p.curved() || p.stage.isExport() {
		return
	}
	tip, draggable := p.tipGrip()
	radius := gripRadius * p.scale
	switch {
	case draggable && p.Display.Pointing.Grip == display.TipGrip:
		radius *= 1.4
		p.fill(p.back, Strong, 0.12, geom.Arc(tip, radius, 0, 2*math.Pi))
		p.circle(solid(Strong, 1.5), tip, radius)
		p.labelRing(p.gripHint("plot.dragTip"), Strong, tip, radius)
	case draggable:
		p.circle(solid(Strong, 1.2).faded(0.4), tip, radius)
	}
	if p.Display.Pointing.Grip != display.LineGrip {
		return
	}
	hint := p.gripHint("plot.dragLine")
	if p.Doc.Settings.X0 == 0 {
		hint = p.gripHint("plot.dragTip")
	}
	for _, path := range p.boundary(p.w).Paths(p.size) {
		p.stroke(p.back, solid(Strong, 11).faded(0.14), p.pastEdges(path)...)
		p.labelPath(hint, Strong, path, nearMiddle)
	}
}

// gripHint says what dragging the grip does, unless the user has just done so.
func (p *painter) gripHint(key string) Text {
	if p.wasDragged(p.w) && p.stage.dragged.grip == p.Display.Pointing.Grip {
		return Text{}
	}
	return p.say(key)
}
