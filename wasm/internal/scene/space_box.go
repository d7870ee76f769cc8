package scene

import (
	"cmp"
	"math"
	"slices"

	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/words"
)

// The box is the floor with its grid, the axes with their ticks and names, and the far walls.

var (
	boxEdgePen = solid(Strong, 1).faded(0.3)
	boxGridPen = solid(Strong, 1).faded(0.08)
	unitVecs   = [3]geom.Vec3{{X: 1}, {Y: 1}, {Z: 1}}
)

// line strokes a path that the surfaces will be painted over.
func (p *spacePainter) line(pen pen, path ...geom.Vec3) {
	p.stroke(p.back, pen, p.scene.pathOnScreen(path)...)
}

// ticksAlong returns the round values on axis j, and their step. They do not change as the box turns.
func (p *spacePainter) ticksAlong(j int) (values []float64, step float64) {
	return p.scene.ticksOf(j, p.box.Low.Dot(unitVecs[j]), p.box.High.Dot(unitVecs[j]), 46*p.scale)
}

// withCoordinate returns a place with another coordinate on axis j.
func withCoordinate(at geom.Vec3, j int, coordinate float64) geom.Vec3 {
	return at.Add(unitVecs[j].Times(coordinate - at.Dot(unitVecs[j])))
}

func (p *spacePainter) drawBox() {
	floor := p.box.Level(p.box.Low.Z)
	p.shade(Muted, 0.07, floor)
	p.ruleLevel(p.box.Low.Z)
	p.line(boxEdgePen, floor.Outline()...)

	nearest := slices.MaxFunc(floor, func(a, b geom.Vec3) int { return compareAlong(p.facing(), a, b) })
	leftmost := slices.MinFunc(floor, func(a, b geom.Vec3) int { return compareAlong(p.scene.eye.Right, a, b) })
	for j := range 2 {
		p.labelAxis(j, nearest, unitVecs[1-j].Times(nearest.Dot(unitVecs[1-j])))
	}
	if p.shelf != nil {
		p.drawShelfAxis(floor, leftmost)
		return
	}
	if p.scene.surface == nil { // its wires would be lost among their rules
		p.drawWalls(floor, slices.Index(floor, nearest))
	}
	p.labelAxis(2, leftmost, p.scene.eye.Right.Times(-1))
}

// facing returns the level direction toward the viewer, which from overhead is down the screen.
func (p *spacePainter) facing() geom.Vec3 { return p.scene.eye.Right.Cross(unitVecs[2]) }

// compareAlong orders two places by how far they are in a direction.
func compareAlong(direction, a, b geom.Vec3) int {
	return cmp.Compare(a.Dot(direction), b.Dot(direction))
}

// ruleLevel draws the grid of the first two features at the height z.
func (p *spacePainter) ruleLevel(z float64) {
	low, high := withCoordinate(p.box.Low, 2, z), withCoordinate(p.box.High, 2, z)
	for j := range 2 {
		values, _ := p.ticksAlong(j)
		for _, value := range values {
			at := p.scene.axes[j].of(value)
			p.line(boxGridPen, withCoordinate(low, j, at), withCoordinate(high, j, at))
		}
	}
}

// drawWalls rules the two walls that do not meet at the nearest corner of the floor.
func (p *spacePainter) drawWalls(floor geom.Polygon, nearest int) {
	farEdges := func(z float64) (path []geom.Vec3) {
		for i := 1; i < len(floor); i++ {
			path = append(path, withCoordinate(floor[(nearest+i)%len(floor)], 2, z))
		}
		return path
	}
	values, _ := p.ticksAlong(2)
	for _, value := range values {
		p.line(boxGridPen, farEdges(p.scene.axes[2].of(value))...)
	}
	top := farEdges(p.box.High.Z)
	p.line(boxEdgePen.faded(0.5), top...)
	for _, corner := range top {
		p.line(boxEdgePen.faded(0.5), corner, withCoordinate(corner, 2, p.box.Low.Z))
	}
}

// labelAxis puts the ticks and the name of feature j along the edge through a corner, on its outward side.
func (p *spacePainter) labelAxis(j int, corner, outward geom.Vec3) {
	from := p.scene.onScreen(withCoordinate(corner, j, p.box.Low.Dot(unitVecs[j])))
	to := p.scene.onScreen(withCoordinate(corner, j, p.box.High.Dot(unitVecs[j])))
	if to.Sub(from).Len() < 30 { // the camera looks along it
		return
	}
	// A label goes down where the floor is seen as a line.
	out := p.scene.onScreen(corner.Add(outward)).Sub(p.scene.onScreen(corner)).Add(geom.Vec2{Y: 1e-6})
	direction := to.Sub(from)
	if direction.Perp().Dot(out) < 0 {
		direction = direction.Times(-1)
	}
	values, step := p.ticksAlong(j)
	depth := 0.0 // of the row of ticks
	for _, value := range values {
		text := Text{Words: words.Tick(value, step), Size: tickSize}
		at := p.scene.onScreen(withCoordinate(corner, j, p.scene.axes[j].of(value)))
		place := p.beside(text, at, direction, 4)[0]
		p.labelIfFree(text, Muted, place)
		depth = max(depth, 2*place.Sub(at).Len()/p.scale)
	}
	name := p.featureName(j)
	if j == 2 {
		p.line(boxEdgePen, corner, withCoordinate(corner, 2, p.box.High.Z))
		p.label(name, Muted, to.Sub(geom.Vec2{Y: p.halfExtent(name).Y + 8}))
		return
	}
	place := p.beside(name, from.Toward(to, 0.5), direction, depth)[0]
	if geom.Inside(place, p.size, 0) { // a long name keeps off the viewport's edge
		margin := p.halfExtent(name).Add(geom.Vec2{X: 6})
		place = place.Clamp(margin, p.size.Sub(margin))
	}
	p.label(name, Muted, place)
}

// drawShelfAxis draws the posts under the shelf, and the axis x0 from the origin up to it.
func (p *spacePainter) drawShelfAxis(floor geom.Polygon, leftmost geom.Vec3) {
	height := p.scene.shelfHeight()
	for _, corner := range floor {
		p.line(boxEdgePen, corner, withCoordinate(corner, 2, height))
	}
	zero := p.scene.zero()
	p.line(solid(Strong, 1.2).faded(0.55).dashed(2, 3), zero, withCoordinate(zero, 2, height))
	p.mark(Mark{At: p.scene.origin(), Radius: 3.5 * p.scale, Glyph: Disc, Ink: Strong, Alpha: p.scene.risen * p.visibility(zero)})
	if p.scene.risen < 1 || math.Abs(p.scene.eye.Up.Z) < 0.1 {
		return
	}
	name, corner := p.shelfName(), p.scene.onScreen(withCoordinate(leftmost, 2, height))
	half := p.halfExtent(name)
	p.label(name, Strong, placesFrom(geom.XY(max(corner.X+half.X/3, half.X+6), corner.Y-half.Y-12), geom.Vec2{Y: -6})...)
	origin := p.say("plot.origin")
	p.labelIfFree(origin, Muted, p.placesAround(origin, p.scene.origin(), 5*p.scale)...)
}

func (p *painter) shelfName() Text {
	return Text{Symbol: "x", Sub: "0", Words: " = " + words.Short(p.Doc.Settings.X0)}
}
