package parts

import (
	"math"

	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/scene"
)

var (
	weightPen     = scene.Solid(scene.Strong, 2.5)
	CorrectionPen = scene.Solid(scene.Correction, 2.5)
	WeightName    = scene.Text{Symbol: "w"}
	TargetName    = scene.Text{Symbol: "w", Sub: "f"}
)

// Anchor returns where the arrows start: the origin if it is well in view, else the centre.
func Anchor(v *scene.Viewport) geom.Vec2 {
	origin := v.Projection.Origin()
	if geom.Inside(origin, v.Size, -max(0.06*v.ShortSide(), 2*ArrowMargin)) {
		return origin
	}
	return v.Size.Times(0.5)
}

// ArrowMargin is the least gap between an arrow's tip and the viewport's edge.
const ArrowMargin = scene.GripRadius + 3

// ArrowScale returns the one factor at which the arrows of the weights before and after a step both fit.
// It is 1, the scale of the points, where that is neither too long nor too short.
func ArrowScale(v *scene.Viewport, before, after []float64) float64 {
	longest := max(v.Projection.Offset(before).Len(), v.Projection.Offset(after).Len())
	if longest < 1e-200 {
		return 1
	}
	largest := min(LargestScale(v, before), LargestScale(v, after))
	fewPoints := v.Doc.Points.Len() <= SmallSet && Anchor(v) == v.Projection.Origin()
	drag, draggedBefore := v.LastDrag(before)
	_, draggedAfter := v.LastDrag(after)
	switch {
	case draggedBefore && draggedAfter:
		return min(drag.Pixels/v.Camera.Scale.X, largest)
	case fewPoints && largest >= 1 && longest >= 0.12*v.ShortSide():
		return 1 // whoever works the run by hand can then read w off the grid
	}
	length := max(0.22*v.ShortSide(), min(longest, 0.4*v.ShortSide()))
	return min(length/longest, largest)
}

// LargestScale returns the factor at which the arrow of w nearly touches the viewport's edge.
func LargestScale(v *scene.Viewport, w []float64) float64 {
	anchor, arrow := Anchor(v), v.Projection.Offset(w)
	if arrow == (geom.Vec2{}) {
		return math.Inf(1)
	}
	return geom.Exit(anchor, arrow, v.Size, -ArrowMargin).Sub(anchor).Len() / arrow.Len()
}

// An ArrowSpace is where the arrows of weights are drawn: on the screen, or in the box of the space view.
type ArrowSpace interface {
	// Base returns where the arrows start.
	Base() geom.Vec3
	// Vector returns weights as an arrow, before Factor is applied.
	Vector(w []float64) geom.Vec3
	// Factor returns the scale at which the arrows of the weights before and after a step both fit.
	Factor(before, after []float64) float64
	OnScreen(at geom.Vec3) geom.Vec2
	DrawArrow(p *scene.Painter, pen scene.Pen, from, to geom.Vec3)
}

// ScreenArrows are those of a flat view. Their X and Y are the screen's.
type ScreenArrows struct{ Viewport *scene.Viewport }

func (a ScreenArrows) Base() geom.Vec3 { return inSpace(Anchor(a.Viewport)) }

func (a ScreenArrows) Vector(w []float64) geom.Vec3 { return inSpace(a.Viewport.Projection.Offset(w)) }

func (a ScreenArrows) Factor(before, after []float64) float64 {
	return ArrowScale(a.Viewport, before, after)
}

func (ScreenArrows) OnScreen(at geom.Vec3) geom.Vec2 { return geom.XY(at.X, at.Y) }

func (a ScreenArrows) DrawArrow(p *scene.Painter, pen scene.Pen, from, to geom.Vec3) {
	p.Arrow(pen, a.OnScreen(from), a.OnScreen(to))
}

func inSpace(v geom.Vec2) geom.Vec3 { return geom.Vec3{X: v.X, Y: v.Y} }

// DrawArrows shows w, and the correction as a sum of vectors whose two terms have the opacity alpha.
func DrawArrows(p *scene.Painter, v *scene.Viewport, arrows ArrowSpace, alpha float64) {
	if !v.ShowsArrows() {
		return
	}
	if v.Player.IsZero(v.Player.Now.Before) {
		alpha *= 1 - v.Swing // from w = 0, y·x becomes w and would only lie on top of it
	}
	if v.ShowsSum() && alpha > 0 {
		drawSum(p, v, arrows, alpha)
		return
	}
	base := arrows.Base()
	tip := base.Add(arrows.Vector(v.Player.Now.W).Times(arrows.Factor(v.Player.Now.Before, v.Player.Now.W)))
	arrows.DrawArrow(p, weightPen, base, tip)
	p.LabelTip(WeightName, scene.Strong, arrows.OnScreen(base), arrows.OnScreen(tip))
}

func drawSum(p *scene.Painter, v *scene.Viewport, arrows ArrowSpace, alpha float64) {
	m, base := v.Player.Now, arrows.Base()
	// The first beat eases from the scale of the step before.
	found := scene.Ease(v.Player.Phase, 0, player.FoundPhase)
	scale := arrows.Factor(m.Before, m.W)
	if !v.Player.IsZero(m.Before) {
		scale = math.Pow(arrows.Factor(m.Earlier, m.Before), 1-found) * math.Pow(scale, found)
	}
	oldTip := base.Add(arrows.Vector(m.Before).Times(scale))
	newTip := base.Add(arrows.Vector(m.W).Times(scale))

	// In the second, y·x grows along the ray of its point, and slides to the tip of w.
	grown := scene.Ease(v.Player.Phase, player.FoundPhase/2, player.FoundPhase+0.06)
	slid := scene.Ease(v.Player.Phase, player.FoundPhase+0.06, player.AddedPhase)
	origin := v.Projection.Origin()
	if arrows.OnScreen(base) == origin {
		ray := scene.Solid(scene.Correction, 1.2).Faded(0.8*found*(1-v.Swing)).Dashed(3, 4)
		p.Stroke(p.Back, ray, origin, v.Projection.Spot(m.Row))
	}
	oldPen := weightPen
	if v.Swing > 0 {
		oldPen = scene.Solid(scene.Muted, 2).Faded(0.75 * alpha)
	}
	tail := base.Toward(oldTip, slid)
	arrows.DrawArrow(p, oldPen, base, oldTip)
	arrows.DrawArrow(p, CorrectionPen.Faded(alpha), tail, tail.Add(newTip.Sub(oldTip).Times(grown)))
	if slid == 1 && alpha > 0.5 {
		p.LabelArrow(CorrectionName(v), scene.Correction, arrows.OnScreen(oldTip), arrows.OnScreen(newTip))
	}

	// In the third, w's tip travels along y·x.
	tip := oldTip.Toward(newTip, v.Swing)
	if v.Swing > 0 {
		arrows.DrawArrow(p, weightPen, base, tip)
	}
	if v.Swing == 0 || v.Swing == 1 { // on its way, the name would hop from one free place to the next
		p.LabelTip(WeightName, scene.Strong, arrows.OnScreen(base), arrows.OnScreen(tip))
	}
}

// CorrectionName returns the label of a correction's arrow.
func CorrectionName(v *scene.Viewport) scene.Text {
	if v.Doc.Settings.Update.HasOutputs() {
		return scene.Text{Symbol: "Δw"}
	}
	if v.Doc.Settings.Eta != 1 {
		return scene.Text{Symbol: "η y x"}
	}
	return scene.Text{Symbol: "y x"}
}

// DrawAngle draws an arc about the origin, with its label unless that is empty.
func DrawAngle(p *scene.Painter, v *scene.Viewport, name scene.Text, radius, from, to float64) {
	origin := v.Projection.Origin()
	p.Stroke(p.Front, scene.Solid(scene.Strong, 1.5).Faded(0.8), geom.Arc(origin, radius, from, to)...)
	past := math.Copysign(0.5, to-from)
	var places []geom.Vec2
	for _, out := range []float64{22, 45, 70, 100} {
		for _, angle := range []float64{(from + to) / 2, to + past, from - past} {
			places = append(places, geom.Polar(origin, radius+out*p.Scale, angle))
		}
	}
	p.Label(name, scene.Strong, places...)
}

// Dragged weights are rounded. That moves the line by at most half of CoarsestShift pixels,
// and turns it by about half of CoarsestTurn radians.
const (
	CoarsestShift = 4
	CoarsestTurn  = 1.0 / 40
)

// RoundTo rounds v to the coarsest step of …, 0.05, 0.1, 0.5, 1, 5, … that is at most limit.
func RoundTo(v, limit float64) float64 {
	if !(limit > 1e-300 && limit < 1e300) {
		return v
	}
	exponent := int(math.Floor(math.Log10(limit)))
	multiple := 1.0
	if 5*math.Pow10(exponent) <= limit {
		multiple = 5
	}
	units := math.Round(v/(multiple*math.Pow10(exponent))) * multiple
	if units == 0 {
		return 0 // and not −0
	}
	if exponent < 0 {
		return units / math.Pow10(-exponent) // a division gives the float64 nearest to the decimal
	}
	return units * math.Pow10(exponent)
}
