package scene

import (
	"math"

	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/words"
)

var (
	targetArrowPen = solid(Target, 2)
	targetName     = Text{Symbol: "w", Sub: "f"}
)

// arrowBase returns where the arrows start: at the origin if that is in the box, else at the box's centre.
func (l *layout) arrowBase() geom.Vec3 {
	if l.box().Region().Contains(l.zero()) {
		return l.zero()
	}
	return geom.Vec3{}
}

// room returns the factor at which an arrow from the base reaches the sphere around the box,
// which is in view from every side.
func (l *layout) room(arrow geom.Vec3) float64 {
	const radius, least = 0.86, 0.15
	base := l.arrowBase()
	ahead := base.Dot(arrow.Unit())
	reach := math.Sqrt(max(0, ahead*ahead+radius*radius-base.Dot(base))) - ahead
	return max(reach, least) / arrow.Len()
}

// boxArrows are the arrows in the box.
type boxArrows struct{ p *spacePainter }

func (a boxArrows) base() geom.Vec3 { return a.p.scene.arrowBase() }

func (a boxArrows) vector(w []float64) geom.Vec3 { return a.p.scene.vector(w) }

func (a boxArrows) onScreen(at geom.Vec3) geom.Vec2 { return a.p.scene.onScreen(at) }

// factor does not depend on the camera. On the shelf it is 1 where that fits, so that x ends at its point.
func (a boxArrows) factor(before, after []float64) float64 {
	longest := max(a.vector(before).Len(), a.vector(after).Len())
	if longest < 1e-200 {
		return 1
	}
	length := 0.5
	if a.p.scene.hasShelf() {
		length = max(longest, 0.35)
	}
	return min(length/longest, a.p.scene.room(a.vector(before)), a.p.scene.room(a.vector(after)))
}

// drawArrow fades the parts of an arrow that are behind a surface, but less than other things, as it must still be read.
func (a boxArrows) drawArrow(pen pen, from, to geom.Vec3) {
	pen = pen.faded(a.p.scene.risen)
	faded := func(covers int) float64 { return math.Sqrt(dimmedBy(covers)) }
	if from == to {
		return
	}
	// The last stretch, which holds the head, is drawn in one piece.
	length := a.onScreen(to).Sub(a.onScreen(from)).Len()
	neck := to.Toward(from, min(1, 18*a.p.scale/length))
	for _, piece := range geom.Split(a.p.hidden, []geom.Vec3{from, neck}) {
		a.p.stroke(a.p.front, pen.faded(faded(piece.Covers)), a.p.scene.pathOnScreen(piece.Path)...)
	}
	covers := geom.Covers(a.p.hidden, neck.Toward(to, 0.5))
	a.p.arrow(pen.faded(faded(covers)), a.onScreen(neck), a.onScreen(to))
}

// drawVectors draws w and its correction and, where they are whole, w_f and θ.
func (p *spacePainter) drawVectors() {
	lifted := p.Doc.Transformed() && p.shelf == nil // the axes then have different scales
	if !p.showsArrows() || p.scene.risen == 0 || lifted {
		return
	}
	arrows := boxArrows{p}
	if p.shelf != nil && p.showsTarget() {
		base, target := arrows.base(), arrows.vector(p.target()).Unit()
		tip := base.Add(target.Times(min(0.6, p.scene.room(target))))
		arrows.drawArrow(targetArrowPen, base, tip)
		p.labelTip(targetName, Target, p.scene.onScreen(base), p.scene.onScreen(tip))
		p.drawTheta(target)
	}
	p.drawArrowsIn(arrows, 1)
}

// drawTheta draws the angle from w_f to w, in the plane of the two.
func (p *spacePainter) drawTheta(target geom.Vec3) {
	const radius = 0.2
	if document.IsZero(p.w) {
		return
	}
	base := p.scene.zero()
	path := geom.SphereArc(target, p.scene.vector(p.w))
	for i, direction := range path {
		path[i] = base.Add(direction.Times(radius))
	}
	p.trace(solid(Strong, 1.5).faded(0.8*p.opacity*p.scene.risen), path...)
	if p.Player.Phase == 1 && p.scene.risen == 1 {
		middle, _ := geom.Along(p.scene.pathOnScreen(path), 0.5)
		p.label(p.thetaName(), Strong, p.placesAround(p.thetaName(), middle, 8*p.scale)...)
	}
}

func (v *Viewport) thetaName() Text {
	return Text{Symbol: "θ", Words: " = " + words.Degrees(v.Player.Now.Theta)}
}
