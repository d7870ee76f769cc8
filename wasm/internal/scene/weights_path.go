package scene

import (
	"math"

	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
)

const (
	dotRadius = 5.5
	// pushLength is that of the arrow in a slice, which can show only the direction of a correction.
	pushLength = 44
)

// drawOtherWeights draws w_f, the pocket and the average. Of these a slice holds only the first.
func (p *painter) drawOtherWeights(c *chart) {
	switch {
	case c.IsSlice() && p.Player.Axis.Kind != player.AlongWF:
		p.drawDirection(c, p.Player.Axis.Unit, axisName(p.Player.Axis.Kind))
	case p.showsTarget():
		p.drawDirection(c, p.target(), Text{Symbol: "w", Sub: "f"})
	}
	if c.IsSlice() {
		return
	}
	if p.showsAverage() {
		p.ringWeights(c, p.Player.Now.Average.W, solid(Average, 2.5), 7, p.say("plot.average"))
	}
	if !p.showsPocket() {
		return
	}
	w, _, name := p.pocketOnScreen()
	p.ringWeights(c, w, solid(Pocket, 3), 10, name)
}

// drawDirection draws weights whose length means nothing: a dot on the globe, and else a ray.
func (p *painter) drawDirection(c *chart, w []float64, name Text) {
	at, shown := c.locate(w)
	if c.Round() {
		if shown {
			p.drawDot(at, 4.5, Target, 1)
			p.labelRing(name, Target, at, 5*p.scale)
		}
		return
	}
	direction := c.Place(w)
	length := c.origin().Len() + p.size.Len()
	end := c.origin().Add(c.camera.offset(direction.X, direction.Y).Unit().Times(length))
	for _, part := range p.visibleParts([]geom.Vec2{c.origin(), end}) {
		p.stroke(p.back, targetPen, part...)
		p.labelPath(name, Target, part, []float64{0.8, 0.7, 0.6, 0.5})
	}
}

func (p *painter) ringWeights(c *chart, w []float64, pen pen, radius float64, name Text) {
	at, shown := c.locate(w)
	if shown && geom.Inside(at, p.size, 0) {
		p.circle(pen, at, radius*p.scale)
		p.labelRing(name, pen.ink, at, radius*p.scale)
	}
}

// drawDot sets a disc off from the walls with a rim in the paper's colour.
func (p *painter) drawDot(at geom.Vec2, radius float64, ink Ink, alpha float64) {
	p.fill(p.front, Paper, 0.85*alpha, geom.Arc(at, (radius+1)*p.scale, 0, 2*math.Pi))
	p.fill(p.front, ink, alpha, geom.Arc(at, (radius-0.5)*p.scale, 0, 2*math.Pi))
}

// drawPath draws where w has been, fading with age. The trail is longer, and has arrowheads.
// Earlier weights do not lie in a slice.
func (p *painter) drawPath(c *chart) {
	if c.IsSlice() || !p.Shows.Previous && !p.Shows.Trail {
		return
	}
	steps := c.path.steps
	for i, w := range steps {
		age := float64(len(steps)-1-i) / float64(c.path.count)
		alpha := 0.08 + 0.62*(1-age)*(1-age)
		pen := solid(Strong, 1.3).faded(alpha)
		switch {
		case i+1 < len(steps) && p.Shows.Trail:
			p.drawTrack(c, pen, w, steps[i+1], 3)
		case i+1 < len(steps):
			p.stroke(p.front, pen, c.track(w, steps[i+1])...)
		case !p.showsSum():
			p.stroke(p.front, pen, c.track(w, p.w)...)
		}
		at, shown := c.locate(w)
		if shown {
			p.fill(p.front, Muted, min(1, 1.5*alpha), geom.Arc(at, 2.6*p.scale, 0, 2*math.Pi))
		}
	}
}

// drawPush draws the second beat, in which y·x grows from w toward the right side of its wall.
func (p *painter) drawPush(c *chart) {
	grown := ease(p.Player.Phase, player.FoundPhase, player.AddedPhase)
	if !p.showsSum() || grown == 0 {
		return
	}
	if c.IsSlice() {
		p.drawPushDirection(c, p.Player.Now.Row, correctionPen.faded(1-p.swing*p.swing), grown)
		return
	}
	tip := p.Player.Now.Between(grown)
	track := p.drawTrack(c, correctionPen, p.Player.Now.Before, tip, p.swing*dotRadius)
	if grown == 1 && track != nil && geom.Length(track) > 40*p.scale {
		p.labelPath(p.correctionName(), Correction, track, nearMiddle)
	}
}

// drawPushDirection draws an arrow from w at right angles to point i's wall.
func (p *painter) drawPushDirection(c *chart, i int, pen pen, grown float64) {
	at, _ := c.locate(p.w)
	n := c.normal(i)
	p.arrow(pen, at, at.Add(c.camera.offset(n.X, n.Y).Unit().Times(pushLength*grown*p.scale)))
}

// drawTrack draws an arrow that stops short of its end by a gap, and returns its whole path.
func (p *painter) drawTrack(c *chart, pen pen, from, to []float64, gap float64) []geom.Vec2 {
	track := c.track(from, to)
	length := geom.Length(track)
	if length < 1 {
		return nil
	}
	_, arrives := c.locate(to)
	if !arrives {
		p.stroke(p.front, pen, track...)
		return track
	}
	end := max(length-gap*p.scale, length/2)
	neck := max(0, end-18*p.scale)
	shaft := geom.UpTo(track, neck)
	p.stroke(p.front, pen, shaft...)
	p.arrow(pen, lastOf(shaft), lastOf(geom.UpTo(track, end)))
	return track
}

// drawGhostPush shows where correcting the mistake under the pointer would take w.
func (p *painter) drawGhostPush(c *chart) {
	w := p.ghost()
	switch {
	case w == nil:
	case c.IsSlice():
		p.drawPushDirection(c, p.Display.Pointing.Point, ghostPen, 1)
	default:
		p.drawTrack(c, ghostPen, p.w, w, dotRadius)
		p.ringWeights(c, w, solid(Correction, 2), dotRadius, p.say("weights.ghost"))
	}
}

// drawWeights draws w, or says where it is.
func (p *painter) drawWeights(c *chart) {
	v := c.seen(p.w)
	at, shown := c.locate(p.w)
	standsStill := p.swing == 0 || p.swing == 1
	switch {
	case c.Round() && v == geom.Vec3{}:
		if standsStill && c.Len() > 0 {
			p.label(p.say("weights.zero"), Strong, geom.XY(p.size.X/2, p.size.Y-18*p.scale))
		}
		return
	case !shown:
		p.drawBehind(c, v)
		return
	case !geom.Inside(at, p.size, 0):
		toward := at.Sub(p.size.Times(0.5)).Unit()
		p.pointOffScreen(geom.Line{Normal: toward, Offset: -toward.Dot(at)}, Strong, weightName)
		return
	}
	alpha := 1.0
	if c.Round() && p.Player.Now.T > 0 && c.seen(p.Player.Now.Before) == (geom.Vec3{}) {
		alpha = p.swing // from w = 0 the direction is there at once
	}
	if !c.Round() && p.Shows.Arrows {
		p.stroke(p.back, solid(Strong, 2).faded(0.85), c.origin(), at)
	}
	p.drawWeightsGrip(c)
	p.drawDot(at, dotRadius, Strong, alpha)
	if standsStill { // on its way, the name would hop from one free place to the next
		p.labelRing(weightName, Strong, at, gripRadius*p.scale)
	}
}

// drawBehind marks the place of the rim that is nearest to w. A mark on the front would lie in a cell that is not w's.
func (p *painter) drawBehind(c *chart, v geom.Vec3) {
	toward := geom.Vec3{X: v.X, Y: v.Y}.Unit()
	if toward == (geom.Vec3{}) {
		toward.Y = -1
	}
	margin := geom.XY(12, 12).Times(p.scale)
	at := c.screen(toward).Clamp(margin, p.size.Sub(margin))
	p.drawDot(at, dotRadius, Paper, 1)
	p.circle(solid(Strong, 1.8).dashed(2.5, 2), at, dotRadius*p.scale)
	p.labelRing(p.say("weights.behind"), Strong, at, gripRadius*p.scale)
}
