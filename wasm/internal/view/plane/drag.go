package plane

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view/parts"
)

// A lineDrag turns the pointer's places into weights while it holds a grip.
//
// On screen the score at p is w0·x0 + g·(p − origin), where the gradient g follows
// from w1 and w2. A drag chooses g and a place for the line to pass through. Each
// weight is then rounded to the roundest number that moves the picture by only a few pixels.
type lineDrag struct {
	v      *scene.Viewport // the viewport as it was when the drag began
	grip   display.Grip
	line   geom.Line
	held   geom.Vec2 // the place on the line, or the tip of w
	offset geom.Vec2 // from the pointer to held
	scale  float64   // the arrow's scale, which stays as it was
}

// shortestArrow keeps w from vanishing under the pointer.
const shortestArrow = 30

func (View) Drag(v *scene.Viewport, grip display.Grip, from geom.Vec2) func(to geom.Vec2) []float64 {
	d := &lineDrag{v: v, grip: grip, line: v.Boundary(v.W).(geom.Line), scale: parts.ArrowScale(v, v.Player.Now.Before, v.Player.Now.W)}
	d.held = d.line.Foot(from)
	if grip == display.TipGrip {
		d.held = tipOfW(v)
	}
	d.offset = d.held.Sub(from)
	return d.weightsAt
}

func (d *lineDrag) weightsAt(at geom.Vec2) (w []float64) {
	v := d.v
	to := at.Add(d.offset)
	switch {
	case d.grip == display.TipGrip:
		w = d.turnByTip(to.Within(v.Size, geom.XY(parts.ArrowMargin, parts.ArrowMargin)))
	case v.Doc.Settings.X0 == 0:
		w = d.turnAboutOrigin(to.Within(v.Size, geom.Vec2{}))
	default:
		w = d.shift(to.Within(v.Size, geom.Vec2{}))
	}
	if w != nil && document.InRange(w) {
		v.RememberDrag(scene.Drag{Grip: d.grip, W: w, Pixels: d.scale * v.Camera.Scale.X})
	}
	return w
}

// shift changes only the bias, unless the other weights are too long to work with by hand.
func (d *lineDrag) shift(to geom.Vec2) []float64 {
	w := slices.Clone(d.v.W)
	rounded := d.weights(d.gradient(w), parts.CoarsestTurn)
	for j := 1; j < len(w); j++ {
		short := parts.RoundTo(w[j], math.Abs(w[j])/1000) // four or five digits
		if math.Abs(short-w[j]) > 1e-9*math.Abs(w[j]) || engine.Norm(w[1:]) > 1e9*math.Abs(w[j]) {
			short = rounded[j]
		}
		w[j] = short
	}
	return d.through(w, to)
}

// turnAboutOrigin is all that a line without a bias can do.
func (d *lineDrag) turnAboutOrigin(to geom.Vec2) []float64 {
	origin := d.v.Projection.Origin()
	turn := d.held.Sub(origin).AngleTo(to.Sub(origin))
	return d.weights(d.gradient(d.v.W).Turned(turn), min(parts.CoarsestTurn, parts.CoarsestShift/to.Sub(origin).Len()))
}

// turnByTip puts the tip of w at a place, and turns the line about its pivot.
func (d *lineDrag) turnByTip(to geom.Vec2) []float64 {
	anchor, unit := parts.Anchor(d.v), weightUnit(d.v)
	arrow := to.Sub(anchor)
	if arrow == (geom.Vec2{}) {
		return nil
	}
	arrow = arrow.Unit().Times(max(arrow.Len(), shortestArrow))
	gradient := d.gradient([]float64{0, arrow.X / d.scale / unit.X, arrow.Y / d.scale / unit.Y})
	skew := math.Abs(unit.X / unit.Y)
	if max(skew, 1/skew) > 2 {
		// With axes scaled apart, w is far from upright on its line, and a pixel of its
		// tip would throw the line about. So there the line turns as the pointer does.
		gradient = d.gradient(d.v.W).Turned(d.held.Sub(anchor).AngleTo(arrow))
	}
	return d.through(d.weights(gradient, parts.CoarsestTurn), d.pivot())
}

// pivot returns the place of the line that is nearest to the arrow's tail, or else the middle of what is in view.
func (d *lineDrag) pivot() geom.Vec2 {
	foot := d.line.Foot(parts.Anchor(d.v))
	paths := d.line.Paths(d.v.Size)
	if paths != nil && !geom.Inside(foot, d.v.Size, 0) {
		foot, _ = geom.Along(paths[0], 0.5)
	}
	return foot
}

// gradient returns how the score of w grows with each pixel across and down.
func (d *lineDrag) gradient(w []float64) (g geom.Vec2) {
	unit := weightUnit(d.v)
	if unit.X != 0 {
		g.X = w[1] / unit.X
	}
	if unit.Y != 0 {
		g.Y = w[2] / unit.Y
	}
	return g
}

// weights returns round weights with about the gradient g, and the bias that the drag began with.
func (d *lineDrag) weights(g geom.Vec2, turn float64) []float64 {
	unit := weightUnit(d.v)
	return []float64{
		d.v.W[0],
		parts.RoundTo(g.X*unit.X, math.Abs(turn*g.Len()*unit.X)),
		parts.RoundTo(g.Y*unit.Y, math.Abs(turn*g.Len()*unit.Y)),
	}
}

// through gives w a round bias with which its line passes a place, if there is a bias.
func (d *lineDrag) through(w []float64, place geom.Vec2) []float64 {
	x0, g := d.v.Doc.Settings.X0, d.gradient(w)
	if x0 != 0 {
		w[0] = parts.RoundTo(-g.Dot(place.Sub(d.v.Projection.Origin()))/x0, math.Abs(parts.CoarsestShift*g.Len()/x0))
	}
	return w
}

// tipGrip returns where the tip of w is, and whether it can be dragged.
func tipGrip(v *scene.Viewport) (tip geom.Vec2, draggable bool) {
	if !v.Editable() || !v.ShowsArrows() || v.Player.Phase < 1 || v.Doc.Points.Dim() == 1 { // a threshold cannot be turned
		return geom.Vec2{}, false
	}
	tip = tipOfW(v)
	unit := weightUnit(v)
	canTurn := unit.X != 0 && unit.Y != 0 // a constant feature's weight does nothing
	return tip, canTurn && tip != parts.Anchor(v)
}

// weightUnit returns the offset on screen of the weights w1 = w2 = 1.
func weightUnit(v *scene.Viewport) geom.Vec2 { return v.Projection.Offset([]float64{0, 1, 1}) }

// hitGrips returns the point or the grip within reach of a place.
// A point that can be dragged wins over the line, and over the tip of w unless that is nearer.
func hitGrips(v *scene.Viewport, at geom.Vec2, reach float64) scene.Hit {
	point := scene.Hit{Point: v.PointAt(at, reach)}
	if !v.Editable() || !v.Display.May(display.Steering) || v.W == nil || v.Curved() {
		return point
	}
	toPoint := math.Inf(1)
	if point.Point >= 0 && v.Display.May(display.Dragging) && !v.Crowded() { // in a crowd, where no point can be dragged, one is always near
		toPoint = v.Projection.Spot(point.Point).Sub(at).Len()
	}
	// The tip's reach is wider than a point's, so that it can be taken where it lies on one.
	tip, draggable := tipGrip(v)
	toTip := tip.Sub(at).Len()
	if draggable && toTip <= reach+scene.GripRadius*v.Stage.Scale && (toTip < toPoint-1 || toPoint > reach) {
		return scene.Hit{Point: -1, Grip: display.TipGrip}
	}
	line := v.Boundary(v.W)
	onLine := parts.HasBoundary(line) && math.Abs(line.Distance(at)) <= reach
	onPivot := v.Doc.Settings.X0 == 0 && v.Projection.Origin().Sub(at).Len() <= 2*reach
	if onLine && !onPivot && math.IsInf(toPoint, 1) {
		return scene.Hit{Point: -1, Grip: display.LineGrip}
	}
	return point
}

// drawGrips draws the ring at the tip of w, and lights the grip that the pointer is on.
func drawGrips(p *scene.Painter, v *scene.Viewport) {
	if !v.Editable() || !v.Display.May(display.Steering) || v.W == nil || v.Curved() || v.Stage.IsExport() {
		return
	}
	tip, draggable := tipGrip(v)
	radius := scene.GripRadius * p.Scale
	switch {
	case draggable && v.Display.Pointing.Grip == display.TipGrip:
		radius *= 1.4
		p.Fill(p.Back, scene.Strong, 0.12, geom.Arc(tip, radius, 0, 2*math.Pi))
		p.Circle(scene.Solid(scene.Strong, 1.5), tip, radius)
		p.LabelRing(gripHint(v, "plot.dragTip"), scene.Strong, tip, radius)
	case draggable:
		p.Circle(scene.Solid(scene.Strong, 1.2).Faded(0.4), tip, radius)
	}
	if v.Display.Pointing.Grip != display.LineGrip {
		return
	}
	hint := gripHint(v, "plot.dragLine")
	if v.Doc.Settings.X0 == 0 {
		hint = gripHint(v, "plot.dragTip")
	}
	for _, path := range v.Boundary(v.W).Paths(p.Size) {
		p.Stroke(p.Back, scene.Solid(scene.Strong, 11).Faded(0.14), parts.PastEdges(p, path)...)
		p.LabelPath(hint, scene.Strong, path, parts.NearMiddle)
	}
}

// gripHint says what dragging the grip does, unless the user has just done so.
func gripHint(v *scene.Viewport, key string) scene.Text {
	if drag, ok := v.LastDrag(v.W); ok && drag.Grip == v.Display.Pointing.Grip {
		return scene.Text{}
	}
	return v.Say(key)
}

// tipOfW returns where the arrow of w ends at rest.
func tipOfW(v *scene.Viewport) geom.Vec2 {
	return parts.Anchor(v).Add(v.Projection.Offset(v.Player.Now.W).Times(parts.ArrowScale(v, v.Player.Now.Before, v.Player.Now.W)))
}
