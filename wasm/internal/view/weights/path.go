package weights

import (
	"math"

	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view/parts"
	"plaviz/wasm/internal/view/slice"
)

const (
	dotRadius = 5.5
	// pushLength is that of the arrow in a slice, which can show only the direction of a correction.
	pushLength = 44
)

// drawOtherWeights draws w_f, the pocket and the average. Of these a slice holds only the first.
func drawOtherWeights(p *scene.Painter, v *scene.Viewport, c *projection) {
	switch {
	case c.IsSlice() && v.Player.Axis.Kind != player.AlongWF:
		drawDirection(p, c, v.Player.Axis.Unit, slice.AxisName(v.Player.Axis.Kind))
	case v.ShowsTarget():
		drawDirection(p, c, v.Target(), parts.TargetName)
	}
	if c.IsSlice() {
		return
	}
	if parts.ShowsAverage(v) {
		ringWeights(p, c, v.Player.Now.Average.W, scene.Solid(scene.Average, 2.5), 7, v.Say("plot.average"))
	}
	if !parts.ShowsPocket(v) {
		return
	}
	w, _, name := parts.PocketOnScreen(v)
	ringWeights(p, c, w, scene.Solid(scene.Pocket, 3), 10, name)
}

// drawDirection draws weights whose length means nothing: a dot on the globe, and else a ray.
func drawDirection(p *scene.Painter, c *projection, w []float64, name scene.Text) {
	at, shown := c.Locate(w)
	if c.Round() {
		if shown {
			drawDot(p, at, 4.5, scene.Target, 1)
			p.LabelRing(name, scene.Target, at, 5*p.Scale)
		}
		return
	}
	direction := c.Place(w)
	length := c.Origin().Len() + p.Size.Len()
	end := c.Origin().Add(c.camera.Offset(direction.X, direction.Y).Unit().Times(length))
	for _, piece := range p.VisibleParts([]geom.Vec2{c.Origin(), end}) {
		p.Stroke(p.Back, parts.TargetPen, piece...)
		p.LabelPath(name, scene.Target, piece, []float64{0.8, 0.7, 0.6, 0.5})
	}
}

func ringWeights(p *scene.Painter, c *projection, w []float64, pen scene.Pen, radius float64, name scene.Text) {
	at, shown := c.Locate(w)
	if shown && geom.Inside(at, p.Size, 0) {
		p.Circle(pen, at, radius*p.Scale)
		p.LabelRing(name, pen.Ink, at, radius*p.Scale)
	}
}

// drawDot sets a disc off from the walls with a rim in the paper's colour.
func drawDot(p *scene.Painter, at geom.Vec2, radius float64, ink scene.Ink, alpha float64) {
	p.Fill(p.Front, scene.Paper, 0.85*alpha, geom.Arc(at, (radius+1)*p.Scale, 0, 2*math.Pi))
	p.Fill(p.Front, ink, alpha, geom.Arc(at, (radius-0.5)*p.Scale, 0, 2*math.Pi))
}

// drawPath draws where w has been, fading with age. The trail is longer, and has arrowheads.
// Earlier weights do not lie in a slice.
func drawPath(p *scene.Painter, v *scene.Viewport, c *projection) {
	if c.IsSlice() || !v.Shows.Previous && !v.Shows.Trail {
		return
	}
	steps := c.path.steps
	for i, w := range steps {
		age := float64(len(steps)-1-i) / float64(c.path.count)
		alpha := 0.08 + 0.62*(1-age)*(1-age)
		pen := scene.Solid(scene.Strong, 1.3).Faded(alpha)
		switch {
		case i+1 < len(steps) && v.Shows.Trail:
			drawTrack(p, c, pen, w, steps[i+1], 3)
		case i+1 < len(steps):
			p.Stroke(p.Front, pen, c.track(w, steps[i+1])...)
		case !v.ShowsSum():
			p.Stroke(p.Front, pen, c.track(w, v.W)...)
		}
		at, shown := c.Locate(w)
		if shown {
			p.Fill(p.Front, scene.Muted, min(1, 1.5*alpha), geom.Arc(at, 2.6*p.Scale, 0, 2*math.Pi))
		}
	}
}

// drawPush draws the second beat, in which y·x grows from w toward the right side of its wall.
func drawPush(p *scene.Painter, v *scene.Viewport, c *projection) {
	grown := scene.Ease(v.Player.Phase, player.FoundPhase, player.AddedPhase)
	if !v.ShowsSum() || grown == 0 {
		return
	}
	if c.IsSlice() {
		drawPushDirection(p, v, c, v.Player.Now.Row, parts.CorrectionPen.Faded(1-v.Swing*v.Swing), grown)
		return
	}
	tip := v.Player.Now.Between(grown)
	track := drawTrack(p, c, parts.CorrectionPen, v.Player.Now.Before, tip, v.Swing*dotRadius)
	if grown == 1 && track != nil && geom.Length(track) > 40*p.Scale {
		p.LabelPath(parts.CorrectionName(v), scene.Correction, track, parts.NearMiddle)
	}
}

// drawPushDirection draws an arrow from w at right angles to point i's wall.
func drawPushDirection(p *scene.Painter, v *scene.Viewport, c *projection, i int, pen scene.Pen, grown float64) {
	at, _ := c.Locate(v.W)
	n := c.normal(i)
	p.Arrow(pen, at, at.Add(c.camera.Offset(n.X, n.Y).Unit().Times(pushLength*grown*p.Scale)))
}

// drawTrack draws an arrow that stops short of its end by a gap, and returns its whole path.
func drawTrack(p *scene.Painter, c *projection, pen scene.Pen, from, to []float64, gap float64) []geom.Vec2 {
	track := c.track(from, to)
	length := geom.Length(track)
	if length < 1 {
		return nil
	}
	_, arrives := c.Locate(to)
	if !arrives {
		p.Stroke(p.Front, pen, track...)
		return track
	}
	end := max(length-gap*p.Scale, length/2)
	neck := max(0, end-18*p.Scale)
	shaft := geom.UpTo(track, neck)
	p.Stroke(p.Front, pen, shaft...)
	p.Arrow(pen, lastOf(shaft), lastOf(geom.UpTo(track, end)))
	return track
}

// drawGhostPush shows where correcting the mistake under the pointer would take w.
func drawGhostPush(p *scene.Painter, v *scene.Viewport, c *projection) {
	w := parts.Ghost(v)
	switch {
	case w == nil:
	case c.IsSlice():
		drawPushDirection(p, v, c, v.Display.Pointing.Point, parts.GhostPen, 1)
	default:
		drawTrack(p, c, parts.GhostPen, v.W, w, dotRadius)
		ringWeights(p, c, w, scene.Solid(scene.Correction, 2), dotRadius, v.Say("weights.ghost"))
	}
}

// drawWeights draws w, or says where it is.
func drawWeights(p *scene.Painter, v *scene.Viewport, c *projection) {
	seen := c.inWindow(v.W)
	at, shown := c.Locate(v.W)
	standsStill := v.Swing == 0 || v.Swing == 1
	switch {
	case c.Round() && seen == geom.Vec3{}:
		if standsStill && c.Len() > 0 {
			p.Label(v.Say("weights.zero"), scene.Strong, geom.XY(p.Size.X/2, p.Size.Y-18*p.Scale))
		}
		return
	case !shown:
		drawBehind(p, v, c, seen)
		return
	case !geom.Inside(at, p.Size, 0):
		toward := at.Sub(p.Size.Times(0.5)).Unit()
		parts.PointOffScreen(p, geom.Line{Normal: toward, Offset: -toward.Dot(at)}, scene.Strong, parts.WeightName)
		return
	}
	alpha := 1.0
	if c.Round() && v.Player.Now.T > 0 && c.inWindow(v.Player.Now.Before) == (geom.Vec3{}) {
		alpha = v.Swing // from w = 0 the direction is there at once
	}
	if !c.Round() && v.Shows.Arrows {
		p.Stroke(p.Back, scene.Solid(scene.Strong, 2).Faded(0.85), c.Origin(), at)
	}
	drawWeightsGrip(p, v, c)
	drawDot(p, at, dotRadius, scene.Strong, alpha)
	if standsStill { // on its way, the name would hop from one free place to the next
		p.LabelRing(parts.WeightName, scene.Strong, at, scene.GripRadius*p.Scale)
	}
}

// drawBehind marks the place of the rim that is nearest to w. A mark on the front would lie in a cell that is not w's.
func drawBehind(p *scene.Painter, v *scene.Viewport, c *projection, seen geom.Vec3) {
	toward := geom.Vec3{X: seen.X, Y: seen.Y}.Unit()
	if toward == (geom.Vec3{}) {
		toward.Y = -1
	}
	margin := geom.XY(12, 12).Times(p.Scale)
	at := c.onScreen(toward).Within(p.Size, margin)
	drawDot(p, at, dotRadius, scene.Paper, 1)
	p.Circle(scene.Solid(scene.Strong, 1.8).Dashed(2.5, 2), at, dotRadius*p.Scale)
	p.LabelRing(v.Say("weights.behind"), scene.Strong, at, scene.GripRadius*p.Scale)
}
