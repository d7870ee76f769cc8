package scene

import (
	"math"

	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
)

// mostHalos is how many mistakes in a cloud are still marked one by one.
const mostHalos = 200

// haloRatio is a halo's radius over its point's.
const haloRatio = 1.9

// pointRadius shrinks as more points share the screen.
func (v *Viewport) pointRadius() float64 {
	room := math.Sqrt(v.placed.area / float64(max(v.placed.visible, 1)))
	return max(3, min(room/4.5, 7)) * v.stage.Scale
}

// haloRadius returns that of the halo around point i, in a picture whose plain marks have the given radius.
func (v *Viewport) haloRadius(i int, pointRadius float64) float64 {
	return (haloRatio - 1 + v.markSize(i)) * pointRadius
}

// pointAt returns the closest of the points whose mark or halo covers a place.
// Where there is none, it returns the closest point within reach, or -1.
func (v *Viewport) pointAt(at geom.Vec2, reach float64) int {
	found := v.placed.nearest(at, reach)
	_, walled := v.projection.(wallProjection)
	if walled || v.Crowded() {
		return found
	}
	const rim = 1.5 // pixels, for an outline and for the larger marks at the front of a view in depth
	radius, least := v.pointRadius(), math.Inf(1)
	largest := (haloRatio-1+mostCorrected)*radius + rim
	for i, spot := range v.placed.spots {
		offset := spotVec(spot).Sub(at)
		if math.Abs(offset.X) > largest || math.Abs(offset.Y) > largest {
			continue
		}
		drawn := radius * v.markSize(i)
		if v.w != nil && v.Shows.Line && v.isMistake(i) {
			drawn = v.haloRadius(i, radius)
		}
		if distance := offset.Len(); distance <= drawn+rim && distance < least {
			found, least = i, distance
		}
	}
	return found
}

// sizesByAlpha reports whether a mark's size shows how often its point was corrected.
func (v *Viewport) sizesByAlpha() bool {
	return v.Shows.Alphas && v.Shows.Results && v.Player.Now != nil && !v.Crowded()
}

// The least and the greatest [Viewport.markSize].
const uncorrected, mostCorrected = 0.7, 2.1

// markSize returns the factor on the radius of point i's mark, whose area grows with α.
func (v *Viewport) markSize(i int) float64 {
	if !v.sizesByAlpha() {
		return 1
	}
	share := float64(v.Player.OnScreen().Alphas()[i]) / float64(max(v.Player.OnScreen().LargestAlpha(), 3))
	return math.Sqrt(uncorrected*uncorrected + share*(mostCorrected*mostCorrected-uncorrected*uncorrected))
}

// drawPoints draws the points, with a halo on each mistake and a ring on the one being corrected.
func (p *painter) drawPoints() {
	markMistakes := p.w != nil && p.Shows.Line
	if p.Crowded() {
		p.drawCloud(markMistakes)
		markMistakes = markMistakes && p.Player.Phase == 1 && p.Player.Now.Mistakes > 0 && p.Player.Now.Mistakes <= mostHalos
	}
	radius := p.pointRadius()
	var singledOut []int
	if markMistakes {
		singledOut = p.drawHalos(radius)
	}
	if p.Player.Now != nil && p.Player.Now.Row >= 0 && p.Shows.Results {
		p.ringCorrected(radius * p.markSize(p.Player.Now.Row))
		singledOut = append(singledOut, p.Player.Now.Row)
	}
	if p.Crowded() {
		for _, i := range singledOut {
			p.drawPoint(i, radius+1)
		}
		return
	}
	for i := range p.placed.spots {
		p.drawPoint(i, radius)
	}
}

func (p *painter) drawPoint(i int, radius float64) { p.mark(p.pointMark(i, radius)) }

func (p *painter) pointMark(i int, radius float64) Mark {
	y := p.Doc.Points.Y(i)
	mark := Mark{At: spotVec(p.placed.spots[i]), Radius: radius * p.markSize(i), Glyph: Circle, Ink: classInk(y), Alpha: 1}
	if y < 0 {
		mark.Glyph = Cross
	}
	return mark
}

// classIndex is 0 for ○ and 1 for ×.
func classIndex(y int) int { return (1 - y) / 2 }

func classInk(y int) Ink {
	if y < 0 {
		return Negative
	}
	return Positive
}

// ringCorrected draws the first beat, in which a ring closes in on the mistake.
func (p *painter) ringCorrected(pointRadius float64) {
	closed := ease(p.Player.Phase, 0, player.FoundPhase)
	at := p.projection.spot(p.Player.Now.Row)
	radius := (pointRadius + 10*p.scale) * (3 - 2*closed)
	alpha := 1.0
	if p.Player.Now.T == 1 && document.IsZero(p.Player.Now.Before) {
		alpha = 1 - p.swing // the first line is what a newcomer sees, and nothing else should ask to be explained
	}
	p.fill(p.back, Correction, 0.16*closed*alpha, geom.Arc(at, radius, 0, 2*math.Pi))
	p.circle(solid(Correction, 2).faded((0.3+0.7*closed)*alpha), at, radius)
}

// isMistake reports whether the classifier in this frame gets point i wrong.
func (v *Viewport) isMistake(i int) bool {
	return v.Doc.Settings.Zero.Wrong(v.Player.Now.Margin(i, v.swing), v.Doc.Points.Y(i))
}

// drawHalos marks the mistakes, and returns those on screen.
func (p *painter) drawHalos(radius float64) (wrong []int) {
	for i, spot := range p.placed.spots {
		if p.isMistake(i) && geom.Inside(spotVec(spot), p.size, 2*radius) {
			p.drawHalo(i, radius, 1)
			wrong = append(wrong, i)
		}
	}
	return wrong
}

func (p *painter) drawHalo(i int, pointRadius, alpha float64) {
	if document.IsZero(p.w) {
		alpha *= 0.4 // every point may be wrong, and full halos would be all that one sees
	}
	at, radius := spotVec(p.placed.spots[i]), p.haloRadius(i, pointRadius)
	p.mark(Mark{At: at, Radius: radius, Glyph: Disc, Ink: Mistake, Alpha: 0.75 * alpha})
	p.mark(Mark{At: at, Radius: radius, Glyph: Ring, Ink: MistakeEdge, Alpha: alpha})
}

// drawPointing shows the point under the pointer, and the selected one.
func (p *painter) drawPointing() {
	radius := p.pointRadius() + 5*p.scale
	if p.Display.Pointing.Point >= 0 {
		p.circle(solid(Strong, 1.5).faded(0.6), p.projection.spot(p.Display.Pointing.Point), radius)
	}
	if p.Display.Selected >= 0 {
		at := p.projection.spot(p.Display.Selected)
		a, b := geom.XY(radius, radius), geom.XY(radius, -radius)
		p.stroke(p.front, solid(Strong, 1.5), at.Add(a), at.Add(b), at.Sub(a), at.Sub(b), at.Add(a))
	}
}

// drawCursor draws the keyboard's cursor.
func (p *painter) drawCursor(at geom.Vec2) {
	for _, arm := range []geom.Vec2{{X: 1, Y: 0}, {X: -1, Y: 0}, {X: 0, Y: 1}, {X: 0, Y: -1}} {
		p.stroke(p.front, solid(Strong, 2), at.Add(arm.Times(6)), at.Add(arm.Times(18)))
	}
}

// drawAsked draws the point that the user has typed to learn its score, if there is one.
func (p *painter) drawAsked(locate func(x []float64) geom.Vec2) {
	if p.Display.Asked == nil {
		return
	}
	at := locate(p.Display.Asked)
	if geom.Inside(at, p.size, 100) { // a transform may have no value for it
		p.drawQuestion(at)
	}
}

// drawQuestion draws a point that has no class yet.
func (p *painter) drawQuestion(at geom.Vec2) {
	p.circle(solid(Correction, 2.5), at, 14*p.scale)
	p.label(Text{Words: "?", Size: 17}, Correction, at)
}
