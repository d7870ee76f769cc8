// Package parts holds the drawings and legend entries that several views share.
//
// A view's Draw calls them in order, from back to front: see [DrawClassifier], [DrawPoints] and [DrawArrows].
// They work through the viewport's [scene.Projection], and so do not know which view they are in.
package parts

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
)

// HasBoundary reports whether the score is zero along a line or curve, be a line out of sight.
func HasBoundary(b scene.Boundary) bool { return b.Direction(geom.Vec2{}) != geom.Vec2{} }

// SidesOf reports which of the ○ side, the × side and places without a score are on a screen.
func SidesOf(b scene.Boundary, size geom.Vec2) (positive, negative, undefined bool) {
	for _, tile := range b.Tiles(size) {
		for _, distance := range tile.Distances {
			positive = positive || distance > 0
			negative = negative || distance < 0
			undefined = undefined || math.IsNaN(distance)
		}
	}
	return positive, negative, undefined
}

var (
	LinePen     = scene.Solid(scene.Strong, 2.5)
	previousPen = scene.Solid(scene.Muted, 1.5).Faded(0.45)
	TargetPen   = scene.Solid(scene.Target, 2).Faded(0.9).Dashed(8, 6)
)

// DrawTarget draws the boundary of w_f. The legend names it, unless it is out of sight or there is no legend.
func DrawTarget(p *scene.Painter, v *scene.Viewport, name scene.Text) {
	if !v.ShowsTarget() {
		return
	}
	boundary := v.Boundary(v.Target())
	if boundary.Paths(p.Size) != nil && !v.Stage.IsExport() {
		name = scene.Text{}
	}
	DrawNamed(p, boundary, TargetPen, name, NearEnds)
}

// DrawClassifier draws the boundary of the weights on screen, and tints its sides.
func DrawClassifier(p *scene.Painter, v *scene.Viewport) {
	boundary := v.Boundary(v.W)
	DrawWithSides(p, v, boundary, ClassifierOpacity(v))
	standsStill := v.Player.Phase == 1 || v.Swing == 0
	if !HasBoundary(boundary) && v.Doc.Points.Len() > 0 && standsStill {
		explainNoLine(p, v)
	}
}

// ClassifierOpacity fades the first boundary in, as from w = 0 it is there at once.
func ClassifierOpacity(v *scene.Viewport) float64 {
	if v.Player.Now.T > 0 && v.Player.IsZero(v.Player.Now.Before) {
		return v.Swing
	}
	return 1
}

// DrawWithSides draws a boundary as the classifier's, or a marker that points to it.
func DrawWithSides(p *scene.Painter, v *scene.Viewport, boundary scene.Boundary, alpha float64) {
	TintSides(p, v, boundary, alpha)
	paths := boundary.Paths(p.Size)
	for _, path := range paths {
		p.Stroke(p.Back, LinePen.Faded(alpha), PastEdges(p, path)...)
	}
	if paths == nil && HasBoundary(boundary) {
		PointOffScreen(p, boundary, scene.Strong, v.Say("plot.offScreen"))
	}
}

// PastEdges lengthens the ends of a path that lie on the viewport's edge, so that a wide stroke shows no corner there.
func PastEdges(p *scene.Painter, path []geom.Vec2) []geom.Vec2 {
	longer := slices.Clone(path)
	last := len(path) - 1
	if path[0] == path[last] {
		return path
	}
	if !geom.Inside(path[0], p.Size, -1) {
		longer[0] = path[0].Add(path[0].Sub(path[1]).Unit().Times(scene.Overdraw))
	}
	if !geom.Inside(path[last], p.Size, -1) {
		longer[last] = path[last].Add(path[last].Sub(path[last-1]).Unit().Times(scene.Overdraw))
	}
	return longer
}

// TintSides colours the ground on the two sides of a boundary.
func TintSides(p *scene.Painter, v *scene.Viewport, boundary scene.Boundary, alpha float64) {
	p.Ground.Side = boundary
	p.Ground.Tint = alpha
	if !isZeroEverywhere(boundary) {
		return
	}
	// Every score is 0, so the rule for ties decides the side.
	p.Ground.Tint = 1
	switch v.Doc.Settings.Zero {
	case engine.ZeroPositive:
		p.Ground.Side = oneSided(boundary, +1)
	case engine.ZeroNegative:
		p.Ground.Side = oneSided(boundary, -1)
	default:
		p.Ground.Tint = 0
	}
}

func isZeroEverywhere(boundary scene.Boundary) bool {
	c, curved := boundary.(*curve)
	if curved {
		return engine.IsZero(c.rule)
	}
	return boundary == geom.Line{}
}

// oneSided returns a boundary of the same kind for which every place that has a score is on one side.
func oneSided(boundary scene.Boundary, side float64) scene.Boundary {
	c, curved := boundary.(*curve)
	if curved {
		return traceCurve(c.field, slices.Concat([]float64{side}, c.rule[1:]))
	}
	return geom.Line{Offset: side * geom.FarAway}
}

// DrawBoundary strokes what is on screen of a boundary.
func DrawBoundary(p *scene.Painter, boundary scene.Boundary, pen scene.Pen) {
	for _, path := range boundary.Paths(p.Size) {
		p.Stroke(p.Back, pen, path...)
	}
}

// DrawNamed draws a boundary with its name, or a marker that points to it.
func DrawNamed(p *scene.Painter, boundary scene.Boundary, pen scene.Pen, name scene.Text, shares []float64) {
	DrawBoundary(p, boundary, pen)
	paths := boundary.Paths(p.Size)
	switch {
	case paths != nil:
		p.LabelPath(name, pen.Ink, paths[0], shares)
	case withinRange(boundary):
		PointOffScreen(p, boundary, pen.Ink, name)
	}
}

// withinRange reports whether a boundary exists, and is not so far off that only rounding made it.
func withinRange(boundary scene.Boundary) bool {
	line, straight := boundary.(geom.Line)
	return HasBoundary(boundary) && (!straight || math.Abs(line.Offset) < geom.FarAway/2)
}

// PointOffScreen puts a », unlike any vector, at the edge, toward a boundary outside the view.
func PointOffScreen(p *scene.Painter, boundary scene.Boundary, ink scene.Ink, name scene.Text) {
	centre := p.Size.Times(0.5)
	toward := boundary.Direction(centre)
	tip := geom.Exit(centre, toward, p.Size, -22*p.Scale)
	back := toward.Times(-8 * p.Scale)
	wing := toward.Perp().Times(9 * p.Scale)
	for _, point := range []geom.Vec2{tip, tip.Add(back)} {
		p.Stroke(p.Front, scene.Solid(ink, 2.5), point.Add(back).Add(wing), point, point.Add(back).Sub(wing))
	}
	p.LabelRing(name, ink, tip.Add(back), 14*p.Scale)
}

func explainNoLine(p *scene.Painter, v *scene.Viewport) {
	key := "plot.noLine"
	if v.Player.IsZero(v.W) {
		key = "plot.zero"
	}
	positive, negative, _ := SidesOf(p.Ground.Side, p.Size)
	switch {
	case p.Ground.Tint == 0 || positive == negative: // with both sides on screen and no line, they meet at a pole of a formula
	case positive:
		key += "Positive"
	default:
		key += "Negative"
	}
	Announce(p, v, key)
}

// Announce puts the sentence with a key along the top or the bottom of the viewport, where that is freest. On paper it is left out.
func Announce(p *scene.Painter, v *scene.Viewport, key string) {
	if v.Stage.OnPaper {
		return
	}
	text := v.Say(key)
	text.Size = 13.5
	var places []geom.Vec2
	inset := p.HalfExtent(text).X + 36*p.Scale // clear of the numbers on the axis
	for _, x := range []float64{p.Size.X / 2, min(inset, p.Size.X/2), max(p.Size.X-inset, p.Size.X/2)} {
		for _, y := range []float64{16, 36, p.Size.Y/p.Scale - 34, 56} {
			places = append(places, geom.XY(x, y*p.Scale))
		}
	}
	p.Label(text, scene.Strong, places...)
}
