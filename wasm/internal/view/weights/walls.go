package weights

import (
	"math"
	"slices"
	"strconv"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view/parts"
)

// mostWalls is how many points all have their walls drawn.
const mostWalls = 40

// wallsThatMatter returns the points whose walls are drawn: all of a small set, and of a
// large one those around the lightest cell and those that the page speaks of.
func (c *projection) wallsThatMatter(v *scene.Viewport) (points []int) {
	if c.Len() <= mostWalls {
		for i := range c.Len() {
			points = append(points, i)
		}
		return points
	}
	points = []int{v.Display.Pointing.Point, v.Display.Selected, v.Corrected(), parts.Spotlit(v)}
	if v.Shows.Results {
		points = append(points, c.Lightest.Edges...)
	}
	if v.Shows.Witness {
		points = append(points, v.Player.Verdict.Witness...)
	}
	points = slices.DeleteFunc(points, func(i int) bool { return i < 0 || i >= c.Len() })
	slices.Sort(points)
	return slices.Compact(points)
}

func drawRim(p *scene.Painter, c *projection) {
	p.Stroke(p.Back, scene.Solid(scene.Paper, 1.4), c.rim()...) // it hides the shade's ragged edge
	p.Stroke(p.Back, scene.Solid(scene.Muted, 1.4).Faded(0.6), c.rim()...)
}

// drawWalls draws the walls, lights those that the page speaks of, and numbers them.
func drawWalls(p *scene.Painter, v *scene.Viewport, c *projection) {
	for _, i := range c.shown {
		p.Stroke(p.Back, wallPen(v, c, i), c.wall(i)...)
	}
	corrected, spotlit := v.Corrected(), parts.Spotlit(v)
	if corrected >= 0 {
		// In the first beat a wide band closes in on the wall.
		closed := scene.Ease(v.Player.Phase, 0, player.FoundPhase)
		p.Stroke(p.Front, scene.Solid(scene.Correction, 30-22*closed).Faded(0.16*closed), c.wall(corrected)...)
		lightWall(p, c, corrected, scene.Solid(scene.Correction, 2.5).Faded(closed))
	}
	if spotlit >= 0 {
		lightWall(p, c, spotlit, scene.Solid(scene.Target, 3))
		if pieces := p.VisibleParts(c.wall(spotlit)); pieces != nil {
			p.LabelPath(parts.SpotlitName(v), scene.Target, pieces[0], parts.NearMiddle)
		}
	}
	for _, i := range []int{v.Display.Selected, v.Display.Pointing.Point} {
		if slices.Contains(c.shown, i) {
			p.Stroke(p.Front, scene.Solid(scene.Paper, 7).Faded(0.8), c.wall(i)...)
			lightWall(p, c, i, scene.Solid(parts.ClassInk(v.Doc.Points.Y(i)), 3))
		}
	}
	for _, i := range c.shown {
		lit := i == corrected || i == v.Display.Pointing.Point || i == v.Display.Selected
		if v.Shows.Numbers || lit || isWitness(v, i) {
			numberWall(p, v, c, i)
		}
	}
}

func isWitness(v *scene.Viewport, i int) bool {
	return v.Shows.Witness && slices.Contains(v.Player.Verdict.Witness, i)
}

// wallPen is fainter for the walls of a crowd that do not bound the lightest cell.
func wallPen(v *scene.Viewport, c *projection, i int) scene.Pen {
	pen := scene.Solid(parts.ClassInk(v.Doc.Points.Y(i)), 1.4).Faded(0.75)
	switch {
	case isWitness(v, i):
		pen = scene.Solid(pen.Ink, 3)
	case len(c.shown) > scene.AlwaysNumbered && !(v.Shows.Results && slices.Contains(c.Lightest.Edges, i)):
		pen = scene.Solid(pen.Ink, 1.1).Faded(0.3)
	}
	if v.Shows.Alphas && v.Player.Now != nil {
		pen.Width += min(math.Sqrt(float64(v.Player.Now.Alphas()[i])), 4)
	}
	return pen
}

// lightWall draws a wall boldly, with arrowheads toward the side on which its point is right.
func lightWall(p *scene.Painter, c *projection, i int, pen scene.Pen) {
	p.Stroke(p.Front, pen, c.wall(i)...)
	n := c.normal(i)
	for _, piece := range p.VisibleParts(c.wall(i)) {
		for _, share := range []float64{0.14, 0.32, 0.68, 0.86} {
			at, direction := geom.Along(piece, share)
			// The normal is tangent to the globe all along its wall, so on screen it still points to the right side.
			side := direction.Perp().Unit()
			if side.Dot(c.camera.Offset(n.X, n.Y)) < 0 {
				side = side.Times(-1)
			}
			wing := side.Perp().Times(5 * p.Scale)
			p.Fill(p.Front, pen.Ink, pen.Alpha, []geom.Vec2{at.Add(wing), at.Add(side.Times(8 * p.Scale)), at.Sub(wing)})
		}
	}
}

// numberWall puts a point's number at one end of its wall, on a halo if the point is a mistake.
func numberWall(p *scene.Painter, v *scene.Viewport, c *projection, i int) {
	pieces := p.VisibleParts(c.wall(i))
	if pieces == nil {
		return
	}
	text := scene.Text{Words: strconv.Itoa(i + 1), Size: scene.NumberSize + 1}
	radius := max(p.HalfExtent(text).X+3*p.Scale, 9*p.Scale)
	first, last := pieces[0], lastOf(pieces)
	var places []geom.Vec2
	for _, radii := range []float64{1.35, 3.3, 5.25} {
		places = append(places, c.numberPlace(first[0], first[1], radius, radii))
		places = append(places, c.numberPlace(lastOf(last), last[len(last)-2], radius, radii))
	}
	ink := parts.ClassInk(v.Doc.Points.Y(i))
	if i == v.Corrected() {
		ink = scene.Correction
	}
	at, free := p.FreestPlace(text, places...)
	if !free && len(c.shown) > scene.AlwaysNumbered && v.Shows.Numbers && i != v.Display.Pointing.Point && i != v.Display.Selected {
		return
	}
	p.LabelNow(text, ink, at)
	if v.ShowsMistakes() && v.IsMistake(i) {
		p.Fill(p.Front, scene.Mistake, 0.9, geom.Arc(at, radius, 0, 2*math.Pi))
		p.Circle(scene.Solid(scene.MistakeEdge, 1), at, radius)
	}
}

// drawAskedWall draws the wall of the point that the user has typed, which has no class and so no right side.
func drawAskedWall(p *scene.Painter, v *scene.Viewport, c *projection) {
	x := parts.AskedVector(v)
	if x == nil {
		return
	}
	wall := c.wallAcross(c.eye.Into(c.Place(x).Unit()))
	p.Stroke(p.Front, scene.Solid(scene.Correction, 1.5).Dashed(3, 4), wall...)
	parts.DrawQuestion(p, c.upperEnd(wall))
}

func lastOf[T any](list []T) T { return list[len(list)-1] }

// numberPlace returns the centre of a number at the end of a wall that comes from inner. It is so
// many of its radii outside the globe's rim or, where the wall leaves the viewport, inside that.
func (c *projection) numberPlace(end, inner geom.Vec2, radius, radii float64) geom.Vec2 {
	size, margin := c.camera.Size, geom.XY(radius, radius)
	if geom.Inside(end, size, -1) {
		return end.Add(end.Sub(c.Origin()).Unit().Times(radius*radii)).Within(size, margin)
	}
	inward := inner.Sub(end).Unit()
	return end.Add(inward.Times(scene.Overdraw+radius*(radii+0.6))).Within(size, margin)
}

// tinyCell is the breadth in pixels below which the lightest cell could be overlooked.
const tinyCell = 7

func (c *projection) solutionsAreTiny() bool {
	return c.Solved && c.Lightest.Breadth*c.camera.Scale.X < tinyCell
}

// markLightest points out solutions that are hard to see or, without any, the cell with the fewest mistakes.
func markLightest(p *scene.Painter, v *scene.Viewport, c *projection) {
	if !v.Shows.Results || c.Len() == 0 {
		return
	}
	direction, name := c.Lightest.Centre, v.Say("plot.best")
	switch {
	case c.solutionsAreTiny():
		name = v.Say("weights.tiny")
	case c.Solved || c.IsSlice():
		return
	case v.Player.Best != nil && v.Player.Best.W != nil && (v.Display.Has(display.BestLine) || !c.Certain):
		direction = c.Place(v.Player.Best.W).Unit()
	case !c.Certain:
		return
	}
	seen := c.eye.Into(direction)
	if !c.Round() {
		seen = seen.Times(0.8)
	}
	radius := 16 * p.Scale
	if seen.Z >= 0 && seen != (geom.Vec3{}) && geom.Inside(c.onScreen(seen), p.Size, 0) {
		p.Circle(scene.Solid(scene.Target, 1.8).Dashed(3, 3), c.onScreen(seen), radius)
		p.LabelRing(name, scene.Target, c.onScreen(seen), radius)
	}
}
