package space

import (
	"cmp"
	"math"
	"slices"

	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view/parts"
	"plaviz/wasm/internal/words"
)

// The box is the floor with its grid, the axes with their ticks and names, and the far walls.

var (
	boxEdgePen = scene.Solid(scene.Strong, 1).Faded(0.3)
	boxGridPen = scene.Solid(scene.Strong, 1).Faded(0.08)
	unitVecs   = [3]geom.Vec3{{X: 1}, {Y: 1}, {Z: 1}}
)

// strokeUnder strokes a path that the surfaces will be painted over.
func (b *picture) strokeUnder(p *scene.Painter, pen scene.Pen, path ...geom.Vec3) {
	p.Stroke(p.Back, pen, b.projection.pathOnScreen(path)...)
}

// ticksAlong returns the round values on axis j, and their step. They do not change as the box turns.
func (b *picture) ticksAlong(p *scene.Painter, j int) (values []float64, step float64) {
	return b.projection.ticksOf(j, b.box.Low.Dot(unitVecs[j]), b.box.High.Dot(unitVecs[j]), 46*p.Scale)
}

// withCoordinate returns a place with another coordinate on axis j.
func withCoordinate(at geom.Vec3, j int, coordinate float64) geom.Vec3 {
	return at.Add(unitVecs[j].Times(coordinate - at.Dot(unitVecs[j])))
}

func (b *picture) drawBox(p *scene.Painter, v *scene.Viewport) {
	floor := b.box.Level(b.box.Low.Z)
	b.fill(p, scene.Muted, 0.07, floor)
	b.ruleLevel(p, b.box.Low.Z)
	b.strokeUnder(p, boxEdgePen, floor.Outline()...)

	nearest := slices.MaxFunc(floor, orderAlong(b.facing()))
	leftmost := slices.MinFunc(floor, orderAlong(b.projection.eye.Right))
	for j := range 2 {
		b.labelAxis(p, v, j, nearest, unitVecs[1-j].Times(nearest.Dot(unitVecs[1-j])))
	}
	if b.shelf != nil {
		b.drawShelfAxis(p, v, floor, leftmost)
		return
	}
	if b.projection.surface == nil { // its wires would be lost among their rules
		b.drawWalls(p, floor, slices.Index(floor, nearest))
	}
	b.labelAxis(p, v, 2, leftmost, b.projection.eye.Right.Times(-1))
}

// facing returns the level direction toward the viewer, which from overhead is down the screen.
func (b *picture) facing() geom.Vec3 { return b.projection.eye.Right.Cross(unitVecs[2]) }

// orderAlong returns a comparison of places by how far they are in a direction.
func orderAlong(direction geom.Vec3) func(a, b geom.Vec3) int {
	return func(a, b geom.Vec3) int { return cmp.Compare(a.Dot(direction), b.Dot(direction)) }
}

// ruleLevel draws the grid of the first two features at the height z.
func (b *picture) ruleLevel(p *scene.Painter, z float64) {
	low, high := withCoordinate(b.box.Low, 2, z), withCoordinate(b.box.High, 2, z)
	for j := range 2 {
		values, _ := b.ticksAlong(p, j)
		for _, value := range values {
			at := b.projection.axes[j].ofData(value)
			b.strokeUnder(p, boxGridPen, withCoordinate(low, j, at), withCoordinate(high, j, at))
		}
	}
}

// drawWalls rules the two walls that do not meet at the nearest corner of the floor.
func (b *picture) drawWalls(p *scene.Painter, floor geom.Polygon, nearest int) {
	farEdges := func(z float64) (path []geom.Vec3) {
		for i := 1; i < len(floor); i++ {
			path = append(path, withCoordinate(floor[(nearest+i)%len(floor)], 2, z))
		}
		return path
	}
	values, _ := b.ticksAlong(p, 2)
	for _, value := range values {
		b.strokeUnder(p, boxGridPen, farEdges(b.projection.axes[2].ofData(value))...)
	}
	top := farEdges(b.box.High.Z)
	b.strokeUnder(p, boxEdgePen.Faded(0.5), top...)
	for _, corner := range top {
		b.strokeUnder(p, boxEdgePen.Faded(0.5), corner, withCoordinate(corner, 2, b.box.Low.Z))
	}
}

// labelAxis puts the ticks and the name of feature j along the edge through a corner, on its outward side.
func (b *picture) labelAxis(p *scene.Painter, v *scene.Viewport, j int, corner, outward geom.Vec3) {
	from := b.projection.OnScreen(withCoordinate(corner, j, b.box.Low.Dot(unitVecs[j])))
	to := b.projection.OnScreen(withCoordinate(corner, j, b.box.High.Dot(unitVecs[j])))
	if to.Sub(from).Len() < 30 { // the camera looks along it
		return
	}
	// A label goes down where the floor is seen as a line.
	out := b.projection.OnScreen(corner.Add(outward)).Sub(b.projection.OnScreen(corner)).Add(geom.Vec2{Y: 1e-6})
	direction := to.Sub(from)
	if direction.Perp().Dot(out) < 0 {
		direction = direction.Times(-1)
	}
	values, step := b.ticksAlong(p, j)
	depth := 0.0 // of the row of ticks
	for _, value := range values {
		text := scene.Text{Words: words.Tick(value, step), Size: scene.TickSize}
		at := b.projection.OnScreen(withCoordinate(corner, j, b.projection.axes[j].ofData(value)))
		place := p.Beside(text, at, direction, 4)[0]
		p.LabelIfFree(text, scene.Muted, place)
		depth = max(depth, 2*place.Sub(at).Len()/p.Scale)
	}
	name := parts.FeatureName(v, j)
	if j == 2 {
		b.strokeUnder(p, boxEdgePen, corner, withCoordinate(corner, 2, b.box.High.Z))
		p.Label(name, scene.Muted, to.Sub(geom.Vec2{Y: p.HalfExtent(name).Y + 8}))
		return
	}
	place := p.Beside(name, from.Toward(to, 0.5), direction, depth)[0]
	if geom.Inside(place, p.Size, 0) { // a long name keeps off the viewport's edge
		margin := p.HalfExtent(name).Add(geom.Vec2{X: 6})
		place = place.Within(p.Size, margin)
	}
	p.Label(name, scene.Muted, place)
}

// drawShelfAxis draws the posts under the shelf, and the axis x0 from the origin up to it.
func (b *picture) drawShelfAxis(p *scene.Painter, v *scene.Viewport, floor geom.Polygon, leftmost geom.Vec3) {
	height := b.projection.shelfHeight()
	for _, corner := range floor {
		b.strokeUnder(p, boxEdgePen, corner, withCoordinate(corner, 2, height))
	}
	zero := b.projection.zero()
	b.strokeUnder(p, scene.Solid(scene.Strong, 1.2).Faded(0.55).Dashed(2, 3), zero, withCoordinate(zero, 2, height))
	p.Mark(scene.Mark{At: b.projection.Origin(), Radius: 3.5 * p.Scale, Glyph: scene.Disc, Ink: scene.Strong, Alpha: b.projection.risen * b.visibility(zero)})
	if b.projection.risen < 1 || math.Abs(b.projection.eye.Up.Z) < 0.1 {
		return
	}
	name, corner := shelfName(v), b.projection.OnScreen(withCoordinate(leftmost, 2, height))
	half := p.HalfExtent(name)
	p.Label(name, scene.Strong, parts.PlacesFrom(geom.XY(max(corner.X+half.X/3, half.X+6), corner.Y-half.Y-12), geom.Vec2{Y: -6})...)
	origin := v.Say("plot.origin")
	p.LabelIfFree(origin, scene.Muted, p.PlacesAround(origin, b.projection.Origin(), 5*p.Scale)...)
}

func shelfName(v *scene.Viewport) scene.Text {
	return scene.Text{Symbol: "x", Sub: "0", Words: " = " + words.Short(v.Doc.Settings.X0)}
}
