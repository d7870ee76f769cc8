package scene

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/cloud"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/words"
)

// plane is the view of the points by their two features. With one it is a number line.
type plane struct{}

func (plane) Name() string { return document.PlaneView }

func (plane) Suits(doc document.Document) bool { return doc.Points.Dim() <= 2 }

func (view plane) formFor(doc document.Document) View {
	if doc.Points.Dim() == 1 {
		return numberLine{}
	}
	return view
}

func (plane) Fit(problem *engine.Problem) document.Window {
	if problem.Points().Dim() == 1 {
		return fitNumberLine(problem.Points())
	}
	return fitPoints(problem)
}

func (plane) project(v *Viewport, earlier projection) projection {
	last, ok := earlier.(*planeProjection)
	if !ok {
		last = &planeProjection{}
	}
	return &planeProjection{dataSpace: newDataSpace(v, last.curves)}
}

func (view plane) draw(p *painter) {
	p.drawGrid()
	switch {
	case !p.Shows.Line:
	case p.w == nil:
		view.drawCarried(p)
	default:
		p.drawTarget(Text{Symbol: "w", Sub: "f"})
		p.drawEarlier()
		p.drawBest()
		p.drawPocket()
		p.drawAverage()
		p.drawClassifier()
		p.drawGhost()
	}
	p.drawPoints()
	p.drawNumbers()
	p.nameAxes()
	p.ringWitness()
	p.drawWitnessHulls()
	p.drawSpotlight()
	view.drawNextMistake(p)
	p.drawGrips()
	p.drawArrows(1)
	p.drawPointing()
	if len(p.Display.Cursor) == 2 {
		p.drawCursor(view.locate(p.Viewport, p.Display.Cursor))
	}
	if p.Display.Staging.Probe != nil {
		p.drawQuestion(view.locate(p.Viewport, p.Display.Staging.Probe[:]))
	}
	p.drawAsked(func(x []float64) geom.Vec2 { return view.locate(p.Viewport, x) })
}

// drawCarried keeps the line of an edit on screen while the new run is set up.
func (plane) drawCarried(p *painter) {
	if p.Doc.Carried != nil {
		p.drawWithSides(p.projection.(*planeProjection).ofRule(p.carriedRule()), 1)
	}
}

// carriedRule returns that line in real units.
func (v *Viewport) carriedRule() []float64 {
	if v.Doc.Settings.Standardize {
		return v.Doc.Carried
	}
	return engine.Space{X0: v.Doc.Settings.X0}.Rule(v.Doc.Carried)
}

// drawNextMistake shows the next mistake's x and its angle to w, which is exact through the origin.
func (plane) drawNextMistake(p *painter) {
	if !p.Shows.NextMistake || p.w == nil || p.curved() {
		return
	}
	row := p.Player.Run.Row(p.Player.Now.T + 1)
	if row < 0 {
		return
	}
	origin := p.projection.origin()
	x := p.projection.spot(row).Sub(origin)
	tip := origin.Add(x).Sub(x.Unit().Times(p.pointRadius()))
	p.arrow(correctionPen, origin, tip)
	p.labelArrow(Text{Symbol: "x"}, Correction, origin, tip)

	w := p.projection.offset(p.Player.Now.W)
	from := math.Atan2(w.X, -w.Y)
	turn := w.AngleTo(x)
	p.drawAngle(Text{Words: words.Degrees(math.Abs(turn))}, 34*p.scale, from, from+turn)
}

func (plane) hit(v *Viewport, at geom.Vec2, reach float64) Hit { return v.hitGrips(at, reach) }

func (plane) featuresAt(v *Viewport, at geom.Vec2) []float64 {
	x := v.camera.window.Snap(v.camera.ToData(at))
	return x[:]
}

func (plane) locate(v *Viewport, x []float64) geom.Vec2 { return v.camera.ToScreen(x[0], x[1]) }

func (view plane) legend(v *Viewport) []LegendItem {
	return slices.Concat(v.fullLegend(), v.undefinedNote(), v.arrowNotes(v.anchor() != v.projection.origin()), view.scalesNote(v))
}

// arrowNotes say how the arrows differ from the card's numbers: no bias, another scale or another start.
func (v *Viewport) arrowNotes(moved bool) (items []LegendItem) {
	if v.showsSum() && v.Doc.Settings.X0 != 0 && !document.IsZero(v.Player.Now.Before) {
		key := "legend.bias"
		if len(v.Doc.Views) > 1 && v.Name() == document.PlaneView { // those of the view beside it are whole
			key = "legend.biasInPlane"
		}
		items = append(items, note(key))
	}
	if v.showsSum() && !document.IsZero(v.Player.Now.Before) && v.arrowScale(v.Player.Now.Before, v.Player.Now.W) != 1 {
		items = append(items, note("legend.scaled"))
	}
	switch {
	case !v.showsArrows() || v.Player.Now.T == 0 && v.projection.offset(v.w) == geom.Vec2{}:
	case moved:
		items = append(items, note("legend.moved"))
	case v.Doc.Settings.Standardize:
		items = append(items, note("legend.mean"))
	}
	return items
}

// scalesNote says whether the axes' scales differ, and whether that bends the learner's angles.
func (plane) scalesNote(v *Viewport) []LegendItem {
	stretch := v.camera.window.Stretch
	// Edits change the deviations, but not the window.
	deviation := v.projection.(*planeProjection).axes.Deviation
	skewed := deviation != nil && min(deviation[0], deviation[1]) > 0 && math.Abs(stretch*deviation[1]/deviation[0]-1) > 0.03
	switch {
	case skewed:
		return []LegendItem{note("legend.skewed")}
	case stretch == 1:
		return nil
	case v.Doc.Settings.Standardize && !v.Doc.Transformed():
		return []LegendItem{note("legend.standardized")}
	}
	return []LegendItem{note("legend.apart")}
}

// A planeProjection puts the first feature across and the second up, in real units.
type planeProjection struct{ dataSpace }

func (p *planeProjection) spot(i int) geom.Vec2 {
	x := p.points.X(i)
	return p.camera.ToScreen(x[0], x[1])
}

func (p *planeProjection) fillSpots(spots []cloud.Spot) { p.camera.linear().Fill(spots, p.points) }

func (p *planeProjection) sameSpots(earlier projection) bool {
	other, ok := earlier.(*planeProjection)
	return ok && other.camera == p.camera && other.points.Same(p.points)
}

// origin is at the mean if the features are standardized.
func (p *planeProjection) origin() geom.Vec2 {
	if p.axes.Mean != nil {
		return p.camera.ToScreen(p.axes.Mean[0], p.axes.Mean[1])
	}
	return p.camera.ToScreen(0, 0)
}

// offset leaves out the bias.
func (p *planeProjection) offset(v []float64) geom.Vec2 {
	if p.axes.Deviation != nil {
		return p.camera.offset(v[1]*p.axes.Deviation[0], v[2]*p.axes.Deviation[1])
	}
	return p.camera.offset(v[1], v[2])
}
