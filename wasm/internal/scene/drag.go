package scene

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
)

// A lineDrag turns the pointer's places into weights while it holds a grip.
//
// On screen the score at p is w0·x0 + g·(p − origin), where the gradient g follows
// from w1 and w2. A drag chooses g and a place for the line to pass through. Each
// weight is then rounded to the roundest number that moves the picture by only a few pixels.
type lineDrag struct {
	v      *Viewport // as it was when the drag began
	grip   display.Grip
	line   geom.Line
	held   geom.Vec2 // the place on the line, or the tip of w
	offset geom.Vec2 // from the pointer to that
	scale  float64   // of the arrow, which stays as it was
}

// draggedArrow is the result of the last drag. Its arrow keeps the scale that it had
// under the pointer, so that it jumps neither during the drag nor after it.
type draggedArrow struct {
	view   string
	grip   display.Grip
	w      []float64
	pixels float64 // to a unit of the window, for the arrow
}

// Rounding moves the line by at most half of coarsestShift pixels, and turns it by about half of coarsestTurn radians.
const (
	coarsestShift = 4
	coarsestTurn  = 1.0 / 40
)

// shortestArrow keeps w from vanishing under the pointer.
const shortestArrow = 30

func (plane) drag(v *Viewport, grip display.Grip, from geom.Vec2) func(to geom.Vec2) []float64 {
	d := &lineDrag{v: v, grip: grip, line: v.boundary(v.w).(geom.Line), scale: v.arrowScale(v.Player.Now.Before, v.Player.Now.W)}
	d.held = d.line.Foot(from)
	if grip == display.TipGrip {
		d.held = v.tip()
	}
	d.offset = d.held.Sub(from)
	return d.weightsAt
}

func (d *lineDrag) weightsAt(at geom.Vec2) (w []float64) {
	v := d.v
	to := at.Add(d.offset)
	switch {
	case d.grip == display.TipGrip:
		w = d.turnByTip(v.clampInside(to, arrowMargin))
	case v.Doc.Settings.X0 == 0:
		w = d.turnAboutOrigin(v.clampInside(to, 0))
	default:
		w = d.shift(v.clampInside(to, 0))
	}
	if w != nil && document.InRange(w) {
		v.stage.dragged = draggedArrow{view: v.Name(), grip: d.grip, w: w, pixels: d.scale * v.camera.scale.X}
	}
	return w
}

// wasDragged reports whether the last drag in this view gave the weights w, but for the rounding of their way through the app.
func (v *Viewport) wasDragged(w []float64) bool {
	dragged := v.stage.dragged
	tolerance := 1e-9 * engine.Norm(w)
	return dragged.view == v.Name() && slices.EqualFunc(w, dragged.w, func(a, b float64) bool { return math.Abs(a-b) <= tolerance })
}

// shift changes only the bias, unless the other weights are too long to work with by hand.
func (d *lineDrag) shift(to geom.Vec2) []float64 {
	w := slices.Clone(d.v.w)
	rounded := d.weights(d.gradient(w), coarsestTurn)
	for j := 1; j < len(w); j++ {
		short := roundTo(w[j], math.Abs(w[j])/1000) // four or five digits
		if math.Abs(short-w[j]) > 1e-9*math.Abs(w[j]) || engine.Norm(w[1:]) > 1e9*math.Abs(w[j]) {
			short = rounded[j]
		}
		w[j] = short
	}
	return d.through(w, to)
}

// turnAboutOrigin is all that a line without a bias can do.
func (d *lineDrag) turnAboutOrigin(to geom.Vec2) []float64 {
	origin := d.v.projection.origin()
	turn := d.held.Sub(origin).AngleTo(to.Sub(origin))
	return d.weights(d.gradient(d.v.w).Turned(turn), min(coarsestTurn, coarsestShift/to.Sub(origin).Len()))
}

// turnByTip puts the tip of w at a place, and turns the line about its pivot.
func (d *lineDrag) turnByTip(to geom.Vec2) []float64 {
	anchor, unit := d.v.anchor(), d.v.weightUnit()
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
		gradient = d.gradient(d.v.w).Turned(d.held.Sub(anchor).AngleTo(arrow))
	}
	return d.through(d.weights(gradient, coarsestTurn), d.pivot())
}

// pivot returns the place of the line that is nearest to the arrow's tail, or else the middle of what is in view.
func (d *lineDrag) pivot() geom.Vec2 {
	foot := d.line.Foot(d.v.anchor())
	paths := d.line.Paths(d.v.size)
	if paths != nil && !geom.Inside(foot, d.v.size, 0) {
		foot, _ = geom.Along(paths[0], 0.5)
	}
	return foot
}

// gradient returns how the score of w grows with each pixel across and down.
func (d *lineDrag) gradient(w []float64) (g geom.Vec2) {
	unit := d.v.weightUnit()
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
	unit := d.v.weightUnit()
	return []float64{
		d.v.w[0],
		roundTo(g.X*unit.X, math.Abs(turn*g.Len()*unit.X)),
		roundTo(g.Y*unit.Y, math.Abs(turn*g.Len()*unit.Y)),
	}
}

// through gives w a round bias with which its line passes a place, if there is a bias.
func (d *lineDrag) through(w []float64, place geom.Vec2) []float64 {
	x0, g := d.v.Doc.Settings.X0, d.gradient(w)
	if x0 != 0 {
		w[0] = roundTo(-g.Dot(place.Sub(d.v.projection.origin()))/x0, math.Abs(coarsestShift*g.Len()/x0))
	}
	return w
}

// roundTo rounds v to the coarsest step of …, 0.05, 0.1, 0.5, 1, 5, … that is at most limit.
func roundTo(v, limit float64) float64 {
	if !(limit > 1e-300 && limit < 1e300) {
		return v
	}
	exponent := int(math.Floor(math.Log10(limit)))
	multiple := 1.0
	if 5*math.Pow10(exponent) <= limit {
		multiple = 5
	}
	units := math.Round(v/(multiple*math.Pow10(exponent))) * multiple
	if units == 0 {
		return 0 // and not −0
	}
	if exponent < 0 {
		return units / math.Pow10(-exponent) // a division gives the float64 nearest to the decimal
	}
	return units * math.Pow10(exponent)
}
