package scene

import (
	"math"
	"slices"
	"strconv"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
)

// mostWalls is how many points all have their walls drawn.
const mostWalls = 40

// wallsThatMatter returns the points whose walls are drawn: all of a small set, and of a
// large one those around the lightest cell and those that the page speaks of.
func (c *chart) wallsThatMatter(v *Viewport) (points []int) {
	if c.Len() <= mostWalls {
		for i := range c.Len() {
			points = append(points, i)
		}
		return points
	}
	points = []int{v.Display.Pointing.Point, v.Display.Selected, v.correctedWall(), v.spotlitWall()}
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

// correctedWall returns the point of this step's correction, or -1 if none is shown.
func (v *Viewport) correctedWall() int {
	if v.Player.Now == nil || !v.Shows.Results {
		return -1
	}
	return v.Player.Now.Row
}

// spotlitWall returns the point that sets the proof's figure that the user points at, or -1.
func (v *Viewport) spotlitWall() int {
	switch {
	case v.Player.WF() == nil || !v.Shows.Results:
	case v.Display.Spotlight() == display.OnR:
		return v.Player.Verdict.Farthest
	case v.Display.Spotlight() == display.OnRho:
		return v.Player.Verdict.Nearest
	}
	return -1
}

func (p *painter) drawRim(c *chart) {
	p.stroke(p.back, solid(Paper, 1.4), c.rim()...) // it hides the shade's ragged edge
	p.stroke(p.back, solid(Muted, 1.4).faded(0.6), c.rim()...)
}

func (p *painter) classInk(i int) Ink {
	if p.Doc.Points.Y(i) < 0 {
		return Negative
	}
	return Positive
}

// drawWalls draws the walls, lights those that the page speaks of, and numbers them.
func (p *painter) drawWalls(c *chart) {
	for _, i := range c.shown {
		p.stroke(p.back, p.wallPen(c, i), c.wall(i)...)
	}
	corrected, spotlit := p.correctedWall(), p.spotlitWall()
	if corrected >= 0 {
		// In the first beat a wide band closes in on the wall.
		closed := ease(p.Player.Phase, 0, player.FoundPhase)
		p.stroke(p.front, solid(Correction, 30-22*closed).faded(0.16*closed), c.wall(corrected)...)
		p.lightWall(c, corrected, solid(Correction, 2.5).faded(closed))
	}
	if spotlit >= 0 {
		p.lightWall(c, spotlit, solid(Target, 3))
		p.nameSpotlitWall(c, spotlit)
	}
	for _, i := range []int{p.Display.Selected, p.Display.Pointing.Point} {
		if slices.Contains(c.shown, i) {
			p.stroke(p.front, solid(Paper, 7).faded(0.8), c.wall(i)...)
			p.lightWall(c, i, solid(p.classInk(i), 3))
		}
	}
	for _, i := range c.shown {
		lit := i == corrected || i == p.Display.Pointing.Point || i == p.Display.Selected
		if p.Shows.Numbers || lit || p.isWitness(i) {
			p.numberWall(c, i)
		}
	}
}

func (v *Viewport) isWitness(i int) bool {
	return v.Shows.Witness && slices.Contains(v.Player.Verdict.Witness, i)
}

// wallPen is fainter for the walls of a crowd that do not bound the lightest cell.
func (p *painter) wallPen(c *chart, i int) pen {
	pen := solid(p.classInk(i), 1.4).faded(0.75)
	switch {
	case p.isWitness(i):
		pen = solid(pen.ink, 3)
	case len(c.shown) > alwaysNumbered && !(p.Shows.Results && slices.Contains(c.Lightest.Edges, i)):
		pen = solid(pen.ink, 1.1).faded(0.3)
	}
	if p.Shows.Alphas && p.Player.Now != nil {
		pen.width += min(math.Sqrt(float64(p.Player.Now.Alphas()[i])), 4)
	}
	return pen
}

// lightWall draws a wall boldly, with arrowheads toward the side on which its point is right.
func (p *painter) lightWall(c *chart, i int, pen pen) {
	p.stroke(p.front, pen, c.wall(i)...)
	n := c.normal(i)
	for _, part := range p.visibleParts(c.wall(i)) {
		for _, share := range []float64{0.14, 0.32, 0.68, 0.86} {
			at, direction := geom.Along(part, share)
			// The normal is tangent to the globe all along its wall, so on screen it still points to the right side.
			side := direction.Perp().Unit()
			if side.Dot(c.camera.offset(n.X, n.Y)) < 0 {
				side = side.Times(-1)
			}
			wing := side.Perp().Times(5 * p.scale)
			p.fill(p.front, pen.ink, pen.alpha, []geom.Vec2{at.Add(wing), at.Add(side.Times(8 * p.scale)), at.Sub(wing)})
		}
	}
}

func (p *painter) nameSpotlitWall(c *chart, i int) {
	name := p.say("plot.setsRho")
	if p.Display.Spotlight() == display.OnR {
		name = p.say("plot.setsR")
	}
	parts := p.visibleParts(c.wall(i))
	if parts != nil {
		p.labelPath(name, Target, parts[0], nearMiddle)
	}
}

// numberWall puts a point's number at one end of its wall, on a halo if the point is a mistake.
func (p *painter) numberWall(c *chart, i int) {
	parts := p.visibleParts(c.wall(i))
	if parts == nil {
		return
	}
	text := Text{Words: strconv.Itoa(i + 1), Size: numberSize + 1}
	radius := max(p.halfExtent(text).X+3*p.scale, 9*p.scale)
	first, last := parts[0], lastOf(parts)
	var places []geom.Vec2
	for _, radii := range []float64{1.35, 3.3, 5.25} {
		places = append(places, c.beyond(first[0], first[1], radius, radii))
		places = append(places, c.beyond(lastOf(last), last[len(last)-2], radius, radii))
	}
	ink := p.classInk(i)
	if i == p.correctedWall() {
		ink = Correction
	}
	request := labelRequest{text: text, ink: ink, places: places}
	best := p.bestBox(request, p.covered)
	if p.covered(best) > 0 && len(c.shown) > alwaysNumbered && p.Shows.Numbers && i != p.Display.Pointing.Point && i != p.Display.Selected {
		return
	}
	p.place(request, best)
	if p.w != nil && p.Shows.Line && p.isMistake(i) {
		p.fill(p.front, Mistake, 0.9, geom.Arc(best.centre, radius, 0, 2*math.Pi))
		p.circle(solid(MistakeEdge, 1), best.centre, radius)
	}
}

// drawAskedWall draws that of the point that the user has typed, which has no class and so no right side.
func (p *painter) drawAskedWall(c *chart) {
	point, err := engine.NewPoints(len(p.Display.Asked), p.Display.Asked, []int8{1})
	if err != nil {
		return
	}
	seen, err := p.Player.Problem.Space().Problem(point, nil)
	if err != nil || seen.Width() != p.Player.Problem.Width() {
		return
	}
	wall := c.wallAcross(c.frame.Into(c.Place(seen.YX(0)).Unit()))
	p.stroke(p.front, solid(Correction, 1.5).dashed(3, 4), wall...)
	p.drawQuestion(c.upperEnd(wall))
}

func lastOf[T any](list []T) T { return list[len(list)-1] }

// beyond returns the centre of a number at the end of a wall that comes from inner. It is so
// many of its radii outside the globe's rim or, where the wall leaves the viewport, inside that.
func (c *chart) beyond(end, inner geom.Vec2, radius, radii float64) geom.Vec2 {
	size, margin := c.camera.size, geom.XY(radius, radius)
	if geom.Inside(end, size, -1) {
		return end.Add(end.Sub(c.origin()).Unit().Times(radius*radii)).Clamp(margin, size.Sub(margin))
	}
	inward := inner.Sub(end).Unit()
	return end.Add(inward.Times(overdraw+radius*(radii+0.6))).Clamp(margin, size.Sub(margin))
}

// tinyCell is the breadth in pixels below which the lightest cell could be overlooked.
const tinyCell = 7

func (c *chart) solutionsAreTiny() bool {
	return c.Solved && c.Lightest.Breadth*c.camera.scale.X < tinyCell
}

// markLightest points out solutions that are hard to see or, without any, the cell with the fewest mistakes.
func (p *painter) markLightest(c *chart) {
	if !p.Shows.Results || c.Len() == 0 {
		return
	}
	direction, name := c.Lightest.Centre, p.say("plot.best")
	switch {
	case c.solutionsAreTiny():
		name = p.say("weights.tiny")
	case c.Solved || c.IsSlice():
		return
	case p.Player.Best != nil && p.Player.Best.W != nil && (p.Display.Has(display.BestLine) || !c.Certain):
		direction = c.Place(p.Player.Best.W).Unit()
	case !c.Certain:
		return
	}
	v := c.frame.Into(direction)
	if !c.Round() {
		v = v.Times(0.8)
	}
	radius := 16 * p.scale
	if v.Z >= 0 && v != (geom.Vec3{}) && geom.Inside(c.screen(v), p.size, 0) {
		p.circle(solid(Target, 1.8).dashed(3, 3), c.screen(v), radius)
		p.labelRing(name, Target, c.screen(v), radius)
	}
}
