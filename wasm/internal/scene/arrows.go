package scene

import (
	"math"

	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
)

var (
	weightPen     = solid(Strong, 2.5)
	correctionPen = solid(Correction, 2.5)
	weightName    = Text{Symbol: "w"}
)

// anchor returns where the arrows start: the origin if it is well in view, else the centre.
func (v *Viewport) anchor() geom.Vec2 {
	origin := v.projection.origin()
	if geom.Inside(origin, v.size, -max(0.06*v.shortSide(), 2*arrowMargin)) {
		return origin
	}
	return v.size.Times(0.5)
}

// arrowMargin is the least room between an arrow's tip and the viewport's edge.
const arrowMargin = gripRadius + 3

// A scalingView draws other things to the scale of its arrows, and so may fix that scale.
type scalingView interface {
	arrowScale(v *Viewport) (scale float64, fixed bool)
}

// arrowScale returns the one factor at which the arrows of the weights before and after a step both fit.
// It is 1, the scale of the points, where that is neither too long nor too short.
func (v *Viewport) arrowScale(before, after []float64) float64 {
	view, ownScale := v.view.(scalingView)
	if ownScale {
		scale, fixed := view.arrowScale(v)
		if fixed {
			return scale
		}
	}
	longest := max(v.projection.offset(before).Len(), v.projection.offset(after).Len())
	if longest < 1e-200 {
		return 1
	}
	largest := min(v.largestScale(before), v.largestScale(after))
	fewPoints := v.Doc.Points.Len() <= smallSet && v.anchor() == v.projection.origin()
	switch {
	case v.wasDragged(before) && v.wasDragged(after):
		return min(v.stage.dragged.pixels/v.camera.scale.X, largest)
	case fewPoints && largest >= 1 && longest >= 0.12*v.shortSide():
		return 1 // whoever works the run by hand can then read w off the grid
	}
	length := max(0.22*v.shortSide(), min(longest, 0.4*v.shortSide()))
	return min(length/longest, largest)
}

// tip returns where the arrow of w ends at rest.
func (v *Viewport) tip() geom.Vec2 {
	return v.anchor().Add(v.projection.offset(v.Player.Now.W).Times(v.arrowScale(v.Player.Now.Before, v.Player.Now.W)))
}

// largestScale returns the factor at which the arrow of w nearly touches the viewport's edge.
func (v *Viewport) largestScale(w []float64) float64 {
	anchor, arrow := v.anchor(), v.projection.offset(w)
	if arrow == (geom.Vec2{}) {
		return math.Inf(1)
	}
	return geom.Exit(anchor, arrow, v.size, -arrowMargin).Sub(anchor).Len() / arrow.Len()
}

// showsArrows reports whether w is drawn as an arrow.
func (v *Viewport) showsArrows() bool {
	return v.Shows.Line && v.Shows.Arrows && v.w != nil && !v.curved()
}

// showsSum reports whether this step's correction is drawn too.
func (v *Viewport) showsSum() bool {
	return v.showsArrows() && v.Player.Now.T > 0 && !v.Shows.NextMistake
}

// An arrowSpace is where the arrows of weights are drawn: on the screen, or in the box of the space view.
type arrowSpace interface {
	// base returns where they start.
	base() geom.Vec3
	vector(w []float64) geom.Vec3
	// factor returns the one at which the arrows of the weights before and after a step both fit.
	factor(before, after []float64) float64
	onScreen(at geom.Vec3) geom.Vec2
	drawArrow(pen pen, from, to geom.Vec3)
}

// screenArrows are those of a flat view. Their X and Y are the screen's.
type screenArrows struct{ p *painter }

func (a screenArrows) base() geom.Vec3 { return inSpace(a.p.anchor()) }

func (a screenArrows) vector(w []float64) geom.Vec3 { return inSpace(a.p.projection.offset(w)) }

func (a screenArrows) factor(before, after []float64) float64 { return a.p.arrowScale(before, after) }

func (screenArrows) onScreen(at geom.Vec3) geom.Vec2 { return geom.XY(at.X, at.Y) }

func (a screenArrows) drawArrow(pen pen, from, to geom.Vec3) {
	a.p.arrow(pen, a.onScreen(from), a.onScreen(to))
}

func inSpace(v geom.Vec2) geom.Vec3 { return geom.Vec3{X: v.X, Y: v.Y} }

// drawArrows shows w, and the correction as a sum of vectors whose two terms have the opacity alpha.
func (p *painter) drawArrows(alpha float64) { p.drawArrowsIn(screenArrows{p}, alpha) }

func (p *painter) drawArrowsIn(arrows arrowSpace, alpha float64) {
	if !p.showsArrows() {
		return
	}
	if document.IsZero(p.Player.Now.Before) {
		alpha *= 1 - p.swing // from w = 0, y·x becomes w and would only lie on top of it
	}
	if p.showsSum() && alpha > 0 {
		p.drawSum(arrows, alpha)
		return
	}
	base := arrows.base()
	tip := base.Add(arrows.vector(p.Player.Now.W).Times(arrows.factor(p.Player.Now.Before, p.Player.Now.W)))
	arrows.drawArrow(weightPen, base, tip)
	p.labelTip(weightName, Strong, arrows.onScreen(base), arrows.onScreen(tip))
}

func (p *painter) drawSum(arrows arrowSpace, alpha float64) {
	m, base := p.Player.Now, arrows.base()
	// The first beat eases from the scale of the step before.
	found := ease(p.Player.Phase, 0, player.FoundPhase)
	scale := arrows.factor(m.Before, m.W)
	if !document.IsZero(m.Before) {
		scale = math.Pow(arrows.factor(m.Earlier, m.Before), 1-found) * math.Pow(scale, found)
	}
	oldTip := base.Add(arrows.vector(m.Before).Times(scale))
	newTip := base.Add(arrows.vector(m.W).Times(scale))

	// In the second, y·x grows along the ray of its point, and slides to the tip of w.
	grown := ease(p.Player.Phase, player.FoundPhase/2, player.FoundPhase+0.06)
	slid := ease(p.Player.Phase, player.FoundPhase+0.06, player.AddedPhase)
	origin := p.projection.origin()
	if arrows.onScreen(base) == origin {
		ray := solid(Correction, 1.2).faded(0.8*found*(1-p.swing)).dashed(3, 4)
		p.stroke(p.back, ray, origin, p.projection.spot(m.Row))
	}
	oldPen := weightPen
	if p.swing > 0 {
		oldPen = solid(Muted, 2).faded(0.75 * alpha)
	}
	tail := base.Toward(oldTip, slid)
	arrows.drawArrow(oldPen, base, oldTip)
	arrows.drawArrow(correctionPen.faded(alpha), tail, tail.Add(newTip.Sub(oldTip).Times(grown)))
	if slid == 1 && alpha > 0.5 {
		p.labelArrow(p.correctionName(), Correction, arrows.onScreen(oldTip), arrows.onScreen(newTip))
	}

	// In the third, w's tip travels along y·x.
	tip := oldTip.Toward(newTip, p.swing)
	if p.swing > 0 {
		arrows.drawArrow(weightPen, base, tip)
	}
	if p.swing == 0 || p.swing == 1 { // on its way, the name would hop from one free place to the next
		p.labelTip(weightName, Strong, arrows.onScreen(base), arrows.onScreen(tip))
	}
}

func (p *painter) correctionName() Text {
	if p.Doc.Settings.Eta != 1 {
		return Text{Symbol: "η y x"}
	}
	return Text{Symbol: "y x"}
}

// drawAngle draws an arc about the origin, with its label unless that is empty.
func (p *painter) drawAngle(name Text, radius, from, to float64) {
	origin := p.projection.origin()
	p.stroke(p.front, solid(Strong, 1.5).faded(0.8), geom.Arc(origin, radius, from, to)...)
	past := math.Copysign(0.5, to-from)
	var places []geom.Vec2
	for _, out := range []float64{22, 45, 70, 100} {
		for _, angle := range []float64{(from + to) / 2, to + past, from - past} {
			places = append(places, geom.Polar(origin, radius+out*p.scale, angle))
		}
	}
	p.label(name, Strong, places...)
}
