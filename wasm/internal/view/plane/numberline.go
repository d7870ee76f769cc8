package plane

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/cloud"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view/parts"
	"plaviz/wasm/internal/words"
)

// numberLine is the plane view of one feature. Its boundary is a threshold, drawn upright.
type numberLine struct{ View }

// fitNumberLine returns a window that shows every point of one feature, and 0 if that costs little.
func fitNumberLine(points engine.Points) document.Window {
	window := document.UnitWindow
	if points.Len() > 0 {
		r := cloud.Range(points, 0)
		if r.Low < r.Length() && r.High > -r.Length() {
			r = geom.Interval{Low: min(r.Low, 0), High: max(r.High, 0)}
		}
		window = windowAround([2]geom.Interval{r, {}})
	}
	window.HalfY = window.HalfX / 8 // so the viewport's width sets the scale
	return window
}

func (numberLine) TitleKey(*scene.Viewport) string { return "title.numberLine" }

func (view numberLine) Draw(p *scene.Painter, v *scene.Viewport) {
	locate := v.Projection.(*projection).Locate
	view.drawAxis(p, v)
	drawBoundaries(p, v)
	view.nameThresholds(p, v)
	parts.DrawPoints(p, v)
	p.DrawNumbers()
	parts.DrawEvidence(p, v)
	if view.canDrag(v) {
		drawGrips(p, v)
	}
	parts.DrawArrows(p, v, raisedArrows{parts.ScreenArrows{Viewport: v}}, 1)
	parts.DrawPointing(p, v)
	if len(v.Display.Cursor) == 1 {
		drawCursor(p, locate(v.Display.Cursor))
	}
	parts.DrawAsked(p, v, locate)
}

func (view numberLine) drawAxis(p *scene.Painter, v *scene.Viewport) {
	left, _ := v.Camera.ToData(geom.Vec2{})
	right, _ := v.Camera.ToData(p.Size)
	values, step := geom.Ticks(left, right, 72*p.Scale/v.Camera.Scale.X)
	for _, value := range values {
		parts.DrawTick(p, v, value, step, view.Locate(v, []float64{value}))
	}
	y := p.Size.Y / 2
	p.Stroke(p.Back, parts.NumberLinePen, geom.XY(0, y), geom.XY(p.Size.X, y))
	parts.NameLine(p, parts.FeatureName(v, 0), scene.Muted, y)
}

// thresholds returns where on screen the score of w is zero, from left to right.
func thresholds(v *scene.Viewport, w []float64) (values []float64) {
	if !v.Curved() {
		value, _, exists := parts.Threshold(v, w)
		if exists {
			values = append(values, value)
		}
		return values
	}
	rule, transform := v.Player.Problem.Space().Rule(w), v.Player.Problem.Space().Transform
	positive := func(x float64) bool { return rule[0]+engine.Dot(rule[1:], transform.ApplyFloat(nil, []float64{x})) > 0 }
	for _, path := range v.Boundary(w).Paths(v.Size) {
		// The path is true to a part of a pixel, and bisection finds the digits that are written.
		low, _ := v.Camera.ToData(path[0].Sub(geom.Vec2{X: 1}))
		high, _ := v.Camera.ToData(path[0].Add(geom.Vec2{X: 1}))
		step := (high - low) / 1e6
		for range 40 {
			middle := (low + high) / 2
			if positive(middle) == positive(low) {
				low = middle
			} else {
				high = middle
			}
		}
		values = append(values, math.Round(low/step)*step+0) // adding 0 turns −0 into 0
	}
	slices.Sort(values)
	return values
}

func (view numberLine) nameThresholds(p *scene.Painter, v *scene.Viewport) {
	const mostNamed = 6
	if !v.ShowsClassifier() || v.Player.Phase < 1 {
		return
	}
	values := thresholds(v, v.W)
	for _, value := range values[:min(len(values), mostNamed)] {
		at := view.Locate(v, []float64{value})
		if geom.Inside(at, p.Size, 0) {
			name := parts.ThresholdName(v, value)
			p.Label(name, scene.Strong, p.Beside(name, at.Add(geom.Vec2{Y: 64 * p.Scale}), geom.Vec2{Y: -1}, 8)...)
		}
	}
}

// raisedArrows stand above the number line, and y·x above w, as all would lie on top of each other.
type raisedArrows struct{ parts.ScreenArrows }

func (a raisedArrows) Base() geom.Vec3 {
	return geom.Vec3{X: parts.Anchor(a.Viewport).X, Y: a.Viewport.Size.Y/2 - 64*a.Viewport.Stage.Scale}
}

func (a raisedArrows) DrawArrow(p *scene.Painter, pen scene.Pen, from, to geom.Vec3) {
	var raise geom.Vec3
	if pen.Ink == scene.Correction {
		raise.Y = -12 * p.Scale
	}
	a.ScreenArrows.DrawArrow(p, pen, from.Add(raise), to.Add(raise))
}

// canDrag is false without a bias, as the threshold is then held at the origin.
func (numberLine) canDrag(v *scene.Viewport) bool { return v.Doc.Settings.X0 != 0 }

func (view numberLine) Hit(v *scene.Viewport, at geom.Vec2, reach float64) scene.Hit {
	if view.canDrag(v) {
		return hitGrips(v, at, reach)
	}
	return scene.Hit{Point: v.PointAt(at, reach)}
}

// Drag moves the threshold by the bias alone, which it rounds as far as a few pixels allow.
func (numberLine) Drag(v *scene.Viewport, grip display.Grip, from geom.Vec2) func(to geom.Vec2) []float64 {
	offset := v.Boundary(v.W).(geom.Line).Foot(from).Sub(from)
	perPixel := v.W[1] / v.Projection.Offset([]float64{0, 1}).X // how the score grows
	return func(to geom.Vec2) []float64 {
		fromOrigin := to.Add(offset).Within(v.Size, geom.Vec2{}).X - v.Projection.Origin().X
		bias := parts.RoundTo(-perPixel*fromOrigin/v.Doc.Settings.X0, math.Abs(parts.CoarsestShift*perPixel/v.Doc.Settings.X0))
		w := []float64{bias, v.W[1]}
		v.RememberDrag(scene.Drag{Grip: grip, W: w, Pixels: parts.ArrowScale(v, v.Player.Now.Before, v.Player.Now.W) * v.Camera.Scale.X})
		return w
	}
}

func (numberLine) FeaturesAt(v *scene.Viewport, at geom.Vec2) []float64 {
	x, _ := v.Camera.ToData(at)
	return []float64{v.Window.SnapAcross(x)}
}

// thresholdKeys name a threshold where the other views name a line.
var thresholdKeys = map[string]string{
	"legend.line":     "legend.threshold",
	"legend.yourLine": "legend.yourThreshold",
	"legend.previous": "legend.previousThreshold",
}

func (numberLine) Legend(v *scene.Viewport) []scene.LegendItem {
	items := append(parts.FullLegend(v), curveLegend(v)...)
	if len(v.Doc.Views) == 1 && !v.Curved() { // the view beside it draws lines, and the legend names each stroke once
		parts.Reword(items, thresholdKeys)
	}
	return append(items, parts.ArrowNotes(v, parts.Anchor(v) != v.Projection.Origin())...)
}

func (numberLine) Describe(v *scene.Viewport) scene.LegendItem {
	if v.Curved() {
		return parts.Sentence(v, "describe.thresholds", len(thresholds(v, v.Player.Now.W)))
	}
	value, above, exists := parts.Threshold(v, v.Player.Now.W)
	switch {
	case !exists:
		return parts.NoBoundarySentence(v)
	case above:
		return parts.Sentence(v, "describe.above", words.Short(value))
	}
	return parts.Sentence(v, "describe.below", words.Short(value))
}
