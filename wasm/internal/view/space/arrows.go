package space

import (
	"math"

	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view/parts"
	"plaviz/wasm/internal/words"
)

var targetArrowPen = scene.Solid(scene.Target, 2)

// arrowBase returns where the arrows start: at the origin if that is in the box, else at the box's centre.
func (l *layout) arrowBase() geom.Vec3 {
	if l.box().Region().Contains(l.zero()) {
		return l.zero()
	}
	return geom.Vec3{}
}

// fittingFactor returns the factor at which an arrow from the base reaches the sphere around the box,
// which is in view from every side.
func (l *layout) fittingFactor(arrow geom.Vec3) float64 {
	const radius, least = 0.86, 0.15
	base := l.arrowBase()
	ahead := base.Dot(arrow.Unit())
	reach := math.Sqrt(max(0, ahead*ahead+radius*radius-base.Dot(base))) - ahead
	return max(reach, least) / arrow.Len()
}

// boxArrows are the arrows in the box.
type boxArrows struct{ b *picture }

func (a boxArrows) Base() geom.Vec3 { return a.b.projection.arrowBase() }

func (a boxArrows) Vector(w []float64) geom.Vec3 { return a.b.projection.Vector(w) }

func (a boxArrows) OnScreen(at geom.Vec3) geom.Vec2 { return a.b.projection.OnScreen(at) }

// Factor does not depend on the camera. On the shelf it is 1 where that fits, so that x ends at its point.
func (a boxArrows) Factor(before, after []float64) float64 {
	longest := max(a.Vector(before).Len(), a.Vector(after).Len())
	if longest < 1e-200 {
		return 1
	}
	length := 0.5
	if a.b.projection.hasShelf() {
		length = max(longest, 0.35)
	}
	return min(length/longest, a.b.projection.fittingFactor(a.Vector(before)), a.b.projection.fittingFactor(a.Vector(after)))
}

// DrawArrow fades the parts of an arrow that are behind a surface, but less than other things, as it must still be read.
func (a boxArrows) DrawArrow(p *scene.Painter, pen scene.Pen, from, to geom.Vec3) {
	pen = pen.Faded(a.b.projection.risen)
	faded := func(covers int) float64 { return math.Sqrt(dimmedBy(covers)) }
	if from == to {
		return
	}
	// The last stretch, which holds the head, is drawn in one piece.
	length := a.OnScreen(to).Sub(a.OnScreen(from)).Len()
	neck := to.Toward(from, min(1, 18*p.Scale/length))
	for _, piece := range geom.Split(a.b.hidden, []geom.Vec3{from, neck}) {
		p.Stroke(p.Front, pen.Faded(faded(piece.Covers)), a.b.projection.pathOnScreen(piece.Path)...)
	}
	covers := geom.Covers(a.b.hidden, neck.Toward(to, 0.5))
	p.Arrow(pen.Faded(faded(covers)), a.OnScreen(neck), a.OnScreen(to))
}

// drawVectors draws w and its correction and, where they are whole, w_f and θ.
func (b *picture) drawVectors(p *scene.Painter, v *scene.Viewport) {
	lifted := v.Doc.Transformed() && b.shelf == nil // the axes then have different scales
	if !v.ShowsArrows() || b.projection.risen == 0 || lifted {
		return
	}
	arrows := boxArrows{b}
	if b.shelf != nil && v.ShowsTarget() {
		base, target := arrows.Base(), arrows.Vector(v.Target()).Unit()
		tip := base.Add(target.Times(min(0.6, b.projection.fittingFactor(target))))
		arrows.DrawArrow(p, targetArrowPen, base, tip)
		p.LabelTip(parts.TargetName, scene.Target, b.projection.OnScreen(base), b.projection.OnScreen(tip))
		b.drawTheta(p, v, target)
	}
	parts.DrawArrows(p, v, arrows, 1)
}

// drawTheta draws the angle from w_f to w, in the plane of the two.
func (b *picture) drawTheta(p *scene.Painter, v *scene.Viewport, target geom.Vec3) {
	const radius = 0.2
	if v.Player.IsZero(v.W) {
		return
	}
	base := b.projection.zero()
	path := geom.SphereArc(target, b.projection.Vector(v.W))
	for i, direction := range path {
		path[i] = base.Add(direction.Times(radius))
	}
	b.stroke(p, scene.Solid(scene.Strong, 1.5).Faded(0.8*b.opacity*b.projection.risen), path...)
	if v.Player.Phase == 1 && b.projection.risen == 1 {
		middle, _ := geom.Along(b.projection.pathOnScreen(path), 0.5)
		p.Label(thetaName(v), scene.Strong, p.PlacesAround(thetaName(v), middle, 8*p.Scale)...)
	}
}

func thetaName(v *scene.Viewport) scene.Text {
	return scene.Text{Symbol: "θ", Words: " = " + words.Degrees(v.Player.Now.Theta)}
}
