package scene

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
)

var (
	linePen     = solid(Strong, 2.5)
	previousPen = solid(Muted, 1.5).faded(0.45)
	targetPen   = solid(Target, 2).faded(0.9).dashed(8, 6)
)

// target returns the w_f of the picture, or nil.
func (v *Viewport) target() []float64 {
	if v.Display.Staging.HeldTarget != nil {
		return v.Display.Staging.HeldTarget
	}
	return v.Player.WF()
}

// showsTarget reports whether w_f is drawn.
func (v *Viewport) showsTarget() bool { return v.Shows.Line && v.Shows.Target && v.target() != nil }

// drawTarget draws the boundary of w_f. The legend names it, unless it is out of sight or there is no legend.
func (p *painter) drawTarget(name Text) {
	if !p.showsTarget() {
		return
	}
	boundary := p.boundary(p.target())
	if boundary.Paths(p.size) != nil && !p.stage.isExport() {
		name = Text{}
	}
	p.drawNamed(boundary, targetPen, name, nearEnds)
}

// drawClassifier draws the boundary of the weights on screen, and tints its sides.
func (p *painter) drawClassifier() {
	boundary := p.boundary(p.w)
	p.drawWithSides(boundary, p.classifierOpacity())
	standsStill := p.Player.Phase == 1 || p.swing == 0
	if !exists(boundary) && p.Doc.Points.Len() > 0 && standsStill {
		p.explainNoLine()
	}
}

// classifierOpacity fades the first boundary in, as from w = 0 it is there at once.
func (v *Viewport) classifierOpacity() float64 {
	if v.Player.Now.T > 0 && document.IsZero(v.Player.Now.Before) {
		return v.swing
	}
	return 1
}

// drawWithSides draws a boundary as the classifier's, or a marker that points to it.
func (p *painter) drawWithSides(boundary Boundary, alpha float64) {
	p.tintSides(boundary, alpha)
	paths := boundary.Paths(p.size)
	for _, path := range paths {
		p.stroke(p.back, linePen.faded(alpha), p.pastEdges(path)...)
	}
	if paths == nil && exists(boundary) {
		p.pointOffScreen(boundary, Strong, p.say("plot.offScreen"))
	}
}

// pastEdges lengthens the ends of a path that lie on the viewport's edge, so that a wide stroke shows no corner there.
func (p *painter) pastEdges(path []geom.Vec2) []geom.Vec2 {
	longer := slices.Clone(path)
	last := len(path) - 1
	if path[0] == path[last] {
		return path
	}
	if !geom.Inside(path[0], p.size, -1) {
		longer[0] = path[0].Add(path[0].Sub(path[1]).Unit().Times(overdraw))
	}
	if !geom.Inside(path[last], p.size, -1) {
		longer[last] = path[last].Add(path[last].Sub(path[last-1]).Unit().Times(overdraw))
	}
	return longer
}

func (p *painter) tintSides(boundary Boundary, alpha float64) {
	ground := &p.pane.Ground
	ground.Side = boundary
	ground.Tint = alpha
	if !isZeroEverywhere(boundary) {
		return
	}
	// The zero rule decides.
	ground.Tint = 1
	switch p.Doc.Settings.Zero {
	case engine.ZeroPositive:
		ground.Side = oneSided(boundary, +1)
	case engine.ZeroNegative:
		ground.Side = oneSided(boundary, -1)
	default:
		ground.Tint = 0
	}
}

func isZeroEverywhere(boundary Boundary) bool {
	c, curved := boundary.(*curve)
	if curved {
		return document.IsZero(c.rule)
	}
	return boundary == geom.Line{}
}

// oneSided returns a boundary of the same kind for which every place that has a score is on one side.
func oneSided(boundary Boundary, side float64) Boundary {
	c, curved := boundary.(*curve)
	if curved {
		return traceCurve(c.field, slices.Concat([]float64{side}, c.rule[1:]))
	}
	return geom.Line{Offset: side * geom.FarAway}
}

// drawBoundary strokes what is on screen of a boundary.
func (p *painter) drawBoundary(boundary Boundary, pen pen) {
	for _, path := range boundary.Paths(p.size) {
		p.stroke(p.back, pen, path...)
	}
}

// drawNamed draws a boundary with its name, or a marker that points to it.
func (p *painter) drawNamed(boundary Boundary, pen pen, name Text, shares []float64) {
	p.drawBoundary(boundary, pen)
	paths := boundary.Paths(p.size)
	switch {
	case paths != nil:
		p.labelPath(name, pen.ink, paths[0], shares)
	case withinRange(boundary):
		p.pointOffScreen(boundary, pen.ink, name)
	}
}

// withinRange reports whether a boundary exists, and is not so far off that only rounding made it.
func withinRange(boundary Boundary) bool {
	line, straight := boundary.(geom.Line)
	return exists(boundary) && (!straight || math.Abs(line.Offset) < geom.FarAway/2)
}

// pointOffScreen puts a », unlike any vector, at the edge, toward a boundary outside the view.
func (p *painter) pointOffScreen(boundary Boundary, ink Ink, name Text) {
	centre := p.size.Times(0.5)
	toward := boundary.Direction(centre)
	tip := geom.Exit(centre, toward, p.size, -22*p.scale)
	back := toward.Times(-8 * p.scale)
	wing := toward.Perp().Times(9 * p.scale)
	for _, point := range []geom.Vec2{tip, tip.Add(back)} {
		p.stroke(p.front, solid(ink, 2.5), point.Add(back).Add(wing), point, point.Add(back).Sub(wing))
	}
	p.labelRing(name, ink, tip.Add(back), 14*p.scale)
}

func (p *painter) explainNoLine() {
	key := "plot.noLine"
	if document.IsZero(p.w) {
		key = "plot.zero"
	}
	ground := &p.pane.Ground
	positive, negative, _ := sidesOf(ground.Side, p.size)
	switch {
	case ground.Tint == 0 || positive == negative: // both meet at a pole
	case positive:
		key += "Positive"
	default:
		key += "Negative"
	}
	p.announce(p.say(key))
}

// announce puts a sentence at the top of the viewport, or at its bottom if that is freer.
func (p *painter) announce(text Text) {
	text.Size = 13.5
	var places []geom.Vec2
	for _, y := range []float64{16, 36, p.size.Y/p.scale - 34, 56} {
		places = append(places, geom.XY(p.size.X/2, y*p.scale))
	}
	p.label(text, Strong, places...)
}
