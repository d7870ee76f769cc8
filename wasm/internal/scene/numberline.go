package scene

import (
	"cmp"
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/cloud"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/words"
)

// numberLine is the plane view of one feature. Its boundary is a threshold, drawn upright.
type numberLine struct{ plane }

var numberLinePen = solid(Strong, 1.4).faded(0.5)

// fitNumberLine returns a window that shows every point of one feature, and 0 if that costs little.
func fitNumberLine(points engine.Points) document.Window {
	window := document.UnitWindow
	if points.Len() > 0 {
		r := featureRange(points, 0)
		if r.low < r.length() && r.high > -r.length() {
			r = interval{low: min(r.low, 0), high: max(r.high, 0)}
		}
		window = windowAround([2]interval{r, {}})
	}
	window.HalfY = window.HalfX / 8 // so the viewport's width sets the scale
	return window
}

func (numberLine) titleKey(*Viewport) string { return "title.numberLine" }

func (numberLine) project(v *Viewport, earlier projection) projection {
	last, ok := earlier.(*lineProjection)
	if !ok {
		last = &lineProjection{}
	}
	return &lineProjection{dataSpace: newDataSpace(v, last.curves)}
}

func (view numberLine) draw(p *painter) {
	locate := func(x []float64) geom.Vec2 { return view.locate(p.Viewport, x) }
	view.drawAxis(p)
	switch {
	case !p.Shows.Line:
	case p.w != nil:
		p.drawTarget(targetName)
		p.drawEarlier()
		p.drawBest()
		p.drawPocket()
		p.drawAverage()
		p.drawClassifier()
		p.drawGhost()
		view.nameThresholds(p)
	case p.Doc.Carried != nil:
		p.drawWithSides(p.projection.(*lineProjection).ofRule(p.carriedRule()), 1)
	}
	p.drawPoints()
	p.drawNumbers()
	p.ringWitness()
	p.drawWitnessHulls()
	p.drawSpotlight()
	if view.canDrag(p.Viewport) {
		p.drawGrips()
	}
	p.drawArrowsIn(raisedArrows{screenArrows{p}}, 1)
	p.drawPointing()
	if len(p.Display.Cursor) == 1 {
		p.drawCursor(locate(p.Display.Cursor))
	}
	p.drawAsked(locate)
}

func (view numberLine) drawAxis(p *painter) {
	left, _ := p.camera.ToData(geom.Vec2{})
	right, _ := p.camera.ToData(p.size)
	values, step := ticks(left, right, 72*p.scale/p.camera.scale.X)
	for _, value := range values {
		p.drawTick(value, step, view.locate(p.Viewport, []float64{value}))
	}
	y := p.size.Y / 2
	p.stroke(p.back, numberLinePen, geom.XY(0, y), geom.XY(p.size.X, y))
	p.nameLine(p.featureName(0), Muted, y)
}

// drawTick draws an upright grid line through a place, and writes its value below that, clear of any point there.
func (p *painter) drawTick(value, step float64, at geom.Vec2) {
	x := p.midPixel(at.X)
	p.stroke(p.back, p.gridPen(1), geom.XY(x, 0), geom.XY(x, p.size.Y))
	p.stroke(p.back, p.gridPen(0), geom.XY(x, at.Y-5*p.scale), geom.XY(x, at.Y+5*p.scale))
	p.labelIfFree(Text{Words: words.Tick(value, step), Size: tickSize}, Muted, geom.XY(x, at.Y+26*p.scale))
}

// nameLine puts a name above the right end of the level line at y.
func (p *painter) nameLine(name Text, ink Ink, y float64) {
	half := p.halfExtent(name)
	p.label(name, ink, placesFrom(geom.XY(p.size.X-half.X-8, y-half.Y-4), geom.XY(0, -8))...)
}

// threshold returns the value of the one feature at which the score of w is zero,
// whether ○ lies above that value, and whether there is such a value.
func (v *Viewport) threshold(w []float64) (value float64, above, exists bool) {
	rule := v.Player.Problem.Space().Rule(w)
	value = -rule[0]/rule[1] + 0 // adding 0 turns −0 into 0
	return value, rule[1] > 0, math.Abs(value) < math.Inf(1)
}

func (p *painter) thresholdName(value float64) Text {
	return Text{Words: p.stage.Words.Plain("plot.threshold", words.Short(value))}
}

// thresholds returns where on screen the score of w is zero, from left to right.
func (v *Viewport) thresholds(w []float64) (values []float64) {
	if !v.curved() {
		value, _, exists := v.threshold(w)
		if exists {
			values = append(values, value)
		}
		return values
	}
	rule, transform := v.Player.Problem.Space().Rule(w), v.Player.Problem.Space().Transform
	positive := func(x float64) bool { return rule[0]+engine.Dot(rule[1:], transform.ApplyFloat(nil, []float64{x})) > 0 }
	for _, path := range v.boundary(w).Paths(v.size) {
		// The path is true to a part of a pixel, and bisection finds the digits that are written.
		low, _ := v.camera.ToData(path[0].Sub(geom.Vec2{X: 1}))
		high, _ := v.camera.ToData(path[0].Add(geom.Vec2{X: 1}))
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

func (view numberLine) nameThresholds(p *painter) {
	const mostNamed = 6
	if p.Player.Phase < 1 {
		return
	}
	values := p.thresholds(p.w)
	for _, value := range values[:min(len(values), mostNamed)] {
		at := view.locate(p.Viewport, []float64{value})
		if geom.Inside(at, p.size, 0) {
			name := p.thresholdName(value)
			p.label(name, Strong, p.beside(name, at.Add(geom.Vec2{Y: 64 * p.scale}), geom.Vec2{Y: -1}, 8)...)
		}
	}
}

// raisedArrows stand above the number line, and y·x above w, as all would lie on top of each other.
type raisedArrows struct{ screenArrows }

func (a raisedArrows) base() geom.Vec3 {
	return geom.Vec3{X: a.p.anchor().X, Y: a.p.size.Y/2 - 64*a.p.scale}
}

func (a raisedArrows) drawArrow(pen pen, from, to geom.Vec3) {
	var raise geom.Vec3
	if pen.ink == Correction {
		raise.Y = -12 * a.p.scale
	}
	a.screenArrows.drawArrow(pen, from.Add(raise), to.Add(raise))
}

// canDrag is false without a bias, as the threshold is then held at the origin.
func (numberLine) canDrag(v *Viewport) bool { return v.Doc.Settings.X0 != 0 }

func (view numberLine) hit(v *Viewport, at geom.Vec2, reach float64) Hit {
	if view.canDrag(v) {
		return v.hitGrips(at, reach)
	}
	return Hit{Point: v.pointAt(at, reach)}
}

// drag moves the threshold by the bias alone, which it rounds as far as a few pixels allow.
func (numberLine) drag(v *Viewport, grip display.Grip, from geom.Vec2) func(to geom.Vec2) []float64 {
	offset := v.boundary(v.w).(geom.Line).Foot(from).Sub(from)
	perPixel := v.w[1] / v.projection.offset([]float64{0, 1}).X // how the score grows
	return func(to geom.Vec2) []float64 {
		fromOrigin := v.clampInside(to.Add(offset), 0).X - v.projection.origin().X
		bias := roundTo(-perPixel*fromOrigin/v.Doc.Settings.X0, math.Abs(coarsestShift*perPixel/v.Doc.Settings.X0))
		w := []float64{bias, v.w[1]}
		v.stage.dragged = draggedArrow{view: v.Name(), grip: grip, w: w, pixels: v.arrowScale(v.Player.Now.Before, v.Player.Now.W) * v.camera.scale.X}
		return w
	}
}

func (numberLine) featuresAt(v *Viewport, at geom.Vec2) []float64 {
	x, _ := v.camera.ToData(at)
	return []float64{v.camera.window.SnapAcross(x)}
}

func (numberLine) locate(v *Viewport, x []float64) geom.Vec2 {
	return v.projection.(*lineProjection).locate(x[0])
}

// thresholdKeys name a threshold where the other views name a line.
var thresholdKeys = map[string]string{
	"legend.line":     "legend.threshold",
	"legend.yourLine": "legend.yourThreshold",
	"legend.previous": "legend.previousThreshold",
}

func (numberLine) legend(v *Viewport) []LegendItem {
	items := append(v.fullLegend(), v.undefinedNote()...)
	if len(v.Doc.Views) == 1 && !v.curved() { // the view beside it draws lines, and the legend names each stroke once
		for i, item := range items {
			items[i].Key = cmp.Or(thresholdKeys[item.Key], item.Key)
		}
	}
	return append(items, v.arrowNotes(v.anchor() != v.projection.origin())...)
}

func (numberLine) describe(v *Viewport) LegendItem {
	if v.curved() {
		return v.describeMistakes("describe.thresholds", len(v.thresholds(v.Player.Now.W)))
	}
	value, above, exists := v.threshold(v.Player.Now.W)
	switch {
	case !exists:
		return v.describeNoBoundary()
	case above:
		return v.describeMistakes("describe.above", words.Short(value))
	}
	return v.describeMistakes("describe.below", words.Short(value))
}

// A lineProjection puts the one feature across, in real units, at half the viewport's height.
type lineProjection struct{ dataSpace }

func (p *lineProjection) locate(x float64) geom.Vec2 { return p.camera.ToScreen(x, p.camera.window.Y) }

func (p *lineProjection) spot(i int) geom.Vec2 { return p.locate(p.points.X(i)[0]) }

func (p *lineProjection) fillSpots(spots []cloud.Spot) { p.camera.linear().Fill(spots, p.points) }

func (p *lineProjection) sameSpots(earlier projection) bool {
	other, ok := earlier.(*lineProjection)
	return ok && other.camera == p.camera && other.points.Same(p.points)
}

// origin is at the mean if the feature is standardized.
func (p *lineProjection) origin() geom.Vec2 {
	if p.axes.Mean != nil {
		return p.locate(p.axes.Mean[0])
	}
	return p.locate(0)
}

// offset leaves out the bias.
func (p *lineProjection) offset(v []float64) geom.Vec2 {
	if p.axes.Deviation != nil {
		return p.camera.offset(v[1]*p.axes.Deviation[0], 0)
	}
	return p.camera.offset(v[1], 0)
}
