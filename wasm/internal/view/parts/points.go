package parts

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/scene"
)

// MaxRangeRatio is how much the features' ranges may differ before the axes are scaled apart.
const MaxRangeRatio = 8

// SmallSet is how many points someone may work through by hand, with each x as an arrow from the origin.
const SmallSet = 20

// mostHalos is how many mistakes in a cloud are still marked one by one.
const mostHalos = 200

// DrawPoints draws the points, with a halo on each mistake and a ring on the one being corrected.
func DrawPoints(p *scene.Painter, v *scene.Viewport) {
	markMistakes := v.ShowsMistakes()
	if v.Crowded() {
		p.DrawCloud(markMistakes)
		markMistakes = markMistakes && v.Player.Phase == 1 && v.Player.Now.Mistakes > 0 && v.Player.Now.Mistakes <= mostHalos
	}
	radius := v.PointRadius()
	var singledOut []int
	if markMistakes {
		singledOut = drawHalos(p, v, radius)
	}
	RingAsked(p, v, radius)
	if v.Corrected() >= 0 {
		RingCorrected(p, v, radius*v.MarkSize(v.Corrected()))
		singledOut = append(singledOut, v.Corrected())
	}
	if v.Crowded() {
		for _, i := range singledOut {
			drawPoint(p, v, i, radius+1)
		}
		return
	}
	for i := range v.Spots() {
		drawPoint(p, v, i, radius)
	}
}

func drawPoint(p *scene.Painter, v *scene.Viewport, i int, radius float64) {
	p.Mark(PointMark(v, i, radius))
}

// PointMark returns the ○ or × of point i.
func PointMark(v *scene.Viewport, i int, radius float64) scene.Mark {
	y := v.Doc.Points.Y(i)
	mark := scene.Mark{At: v.Spots()[i].Vec(), Radius: radius * v.MarkSize(i), Glyph: scene.Circle, Ink: ClassInk(y), Alpha: 1}
	if y < 0 {
		mark.Glyph = scene.Cross
	}
	return mark
}

// ClassIndex is 0 for ○ and 1 for ×.
func ClassIndex(y int) int { return (1 - y) / 2 }

// ClassInk returns the ink of the label y.
func ClassInk(y int) scene.Ink {
	if y < 0 {
		return scene.Negative
	}
	return scene.Positive
}

// RingCorrected draws the first beat, in which a ring closes in on the mistake.
func RingCorrected(p *scene.Painter, v *scene.Viewport, pointRadius float64) {
	closed := scene.Ease(v.Player.Phase, 0, player.FoundPhase)
	at := v.Projection.Spot(v.Corrected())
	radius := (pointRadius + 10*p.Scale) * (3 - 2*closed)
	alpha := 1.0
	if v.Player.Now.T == 1 && v.Player.IsZero(v.Player.Now.Before) {
		alpha = 1 - v.Swing // the first line is what a newcomer sees, and nothing else should ask to be explained
	}
	p.Fill(p.Back, scene.Correction, 0.16*closed*alpha, geom.Arc(at, radius, 0, 2*math.Pi))
	p.Circle(scene.Solid(scene.Correction, 2).Faded((0.3+0.7*closed)*alpha), at, radius)
}

// RingAsked rings the points that a question is about.
func RingAsked(p *scene.Painter, v *scene.Viewport, pointRadius float64) {
	for _, i := range v.Display.Staging.Ringed {
		p.Circle(scene.Solid(scene.Correction, 2), v.Projection.Spot(i), pointRadius+6*p.Scale)
	}
}

// drawHalos marks the mistakes, and returns those on screen.
func drawHalos(p *scene.Painter, v *scene.Viewport, radius float64) (wrong []int) {
	alpha := HaloOpacity(v)
	for i, spot := range v.Spots() {
		if v.IsMistake(i) && geom.Inside(spot.Vec(), p.Size, 2*radius) {
			DrawHalo(p, v, i, radius, alpha)
			wrong = append(wrong, i)
		}
	}
	return wrong
}

// HaloOpacity is low for w = 0, where every point may be wrong, and full halos would be all that one sees.
func HaloOpacity(v *scene.Viewport) float64 {
	if v.Player.IsZero(v.W) {
		return 0.4
	}
	return 1
}

// DrawHalo marks point i as a mistake.
func DrawHalo(p *scene.Painter, v *scene.Viewport, i int, pointRadius, alpha float64) {
	at, radius := v.Spots()[i].Vec(), v.HaloRadius(i, pointRadius)
	p.Mark(scene.Mark{At: at, Radius: radius, Glyph: scene.Disc, Ink: scene.Mistake, Alpha: 0.75 * alpha})
	p.Mark(scene.Mark{At: at, Radius: radius, Glyph: scene.Ring, Ink: scene.MistakeEdge, Alpha: alpha})
}

// DrawPointing shows the point under the pointer, and the selected one.
func DrawPointing(p *scene.Painter, v *scene.Viewport) {
	radius := v.PointRadius() + 5*p.Scale
	if v.Display.Pointing.Point >= 0 {
		p.Circle(scene.Solid(scene.Strong, 1.5).Faded(0.6), v.Projection.Spot(v.Display.Pointing.Point), radius)
	}
	if v.Display.Selected >= 0 {
		at := v.Projection.Spot(v.Display.Selected)
		a, b := geom.XY(radius, radius), geom.XY(radius, -radius)
		p.Stroke(p.Front, scene.Solid(scene.Strong, 1.5), at.Add(a), at.Add(b), at.Sub(a), at.Sub(b), at.Add(a))
	}
}

// DrawAsked draws the point that the user has typed to learn its score, if there is one.
func DrawAsked(p *scene.Painter, v *scene.Viewport, locate func(x []float64) geom.Vec2) {
	if v.Display.Asked == nil {
		return
	}
	at := locate(v.Display.Asked)
	if geom.Inside(at, p.Size, 100) { // a transform may have no value for it
		DrawQuestion(p, at)
	}
}

// DrawQuestion draws a point that has no class yet.
func DrawQuestion(p *scene.Painter, at geom.Vec2) {
	p.Circle(scene.Solid(scene.Correction, 2.5), at, 14*p.Scale)
	p.Label(scene.Text{Words: "?", Size: 17}, scene.Correction, at)
}

// AskedVector returns the point that the user has typed as the learner would see it, or nil if there is none.
func AskedVector(v *scene.Viewport) []float64 {
	if v.Display.Asked == nil {
		return nil
	}
	point, err := engine.NewPoints(len(v.Display.Asked), v.Display.Asked, []int8{1})
	if err != nil {
		return nil
	}
	seen, err := v.Player.Problem.Space().Problem(point, nil)
	if err != nil || seen.Width() != v.Player.Problem.Width() {
		return nil
	}
	return seen.YX(0)
}
