// Package plane draws the points by their two features, with the boundary between the classes.
// Points of one feature lie on a number line. Here the user places points and drags the line.
//
// Start with [View.Draw]. The number line is in numberline.go.
package plane

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view/parts"
	"plaviz/wasm/internal/words"
)

// View is the plane view.
type View struct{}

func (View) Name() string { return document.PlaneView }

func (View) Suits(doc document.Document) bool { return doc.Points.Dim() <= 2 }

func (view View) FormFor(doc document.Document) scene.View {
	if doc.Points.Dim() == 1 {
		return numberLine{}
	}
	return view
}

func (View) Fit(problem *engine.Problem) document.Window {
	if problem.Points().Dim() == 1 {
		return fitNumberLine(problem.Points())
	}
	return fitPoints(problem)
}

func (view View) Draw(p *scene.Painter, v *scene.Viewport) {
	parts.DrawGrid(p, v, v.Camera)
	drawBoundaries(p, v)
	parts.DrawPoints(p, v)
	p.DrawNumbers()
	parts.NameAxes(p, v)
	parts.DrawEvidence(p, v)
	view.drawNextMistake(p, v)
	drawGrips(p, v)
	parts.DrawArrows(p, v, parts.ScreenArrows{Viewport: v}, 1)
	parts.DrawPointing(p, v)
	if len(v.Display.Cursor) == 2 {
		drawCursor(p, view.Locate(v, v.Display.Cursor))
	}
	if v.Display.Staging.Probe != nil {
		parts.DrawQuestion(p, view.Locate(v, v.Display.Staging.Probe[:]))
	}
	parts.DrawAsked(p, v, v.Projection.(*projection).Locate)
}

// drawNextMistake shows the next mistake's x and its angle to w, which is exact through the origin.
func (View) drawNextMistake(p *scene.Painter, v *scene.Viewport) {
	if !v.Shows.NextMistake || v.W == nil || v.Curved() {
		return
	}
	row := v.Player.Run.Row(v.Player.Now.T + 1)
	if row < 0 {
		return
	}
	origin := v.Projection.Origin()
	x := v.Projection.Spot(row).Sub(origin)
	tip := origin.Add(x).Sub(x.Unit().Times(v.PointRadius()))
	p.Arrow(parts.CorrectionPen, origin, tip)
	p.LabelArrow(scene.Text{Symbol: "x"}, scene.Correction, origin, tip)

	w := v.Projection.Offset(v.Player.Now.W)
	from := math.Atan2(w.X, -w.Y)
	turn := w.AngleTo(x)
	parts.DrawAngle(p, v, scene.Text{Words: words.Degrees(math.Abs(turn))}, 34*p.Scale, from, from+turn)
}

func (View) Hit(v *scene.Viewport, at geom.Vec2, reach float64) scene.Hit {
	return hitGrips(v, at, reach)
}

func (View) FeaturesAt(v *scene.Viewport, at geom.Vec2) []float64 {
	x := v.Window.Snap(v.Camera.ToData(at))
	return x[:]
}

func (View) Locate(v *scene.Viewport, x []float64) geom.Vec2 {
	return v.Projection.(*projection).Locate(x)
}

func (view View) Legend(v *scene.Viewport) []scene.LegendItem {
	return slices.Concat(parts.FullLegend(v), curveLegend(v), parts.ArrowNotes(v, parts.Anchor(v) != v.Projection.Origin()), view.scalesNote(v))
}

// scalesNote says whether the axes' scales differ, and whether that bends the learner's angles.
func (View) scalesNote(v *scene.Viewport) []scene.LegendItem {
	stretch := v.Window.Stretch
	// Edits change the deviations, but not the window.
	deviation := v.Projection.(*projection).axes.Deviation
	skewed := deviation != nil && min(deviation[0], deviation[1]) > 0 && math.Abs(stretch*deviation[1]/deviation[0]-1) > 0.03
	switch {
	case skewed:
		return []scene.LegendItem{scene.Note("legend.skewed")}
	case stretch == 1:
		return nil
	case v.Doc.Settings.Standardize && !v.Doc.Transformed():
		return []scene.LegendItem{scene.Note("legend.standardized")}
	}
	return []scene.LegendItem{scene.Note("legend.apart")}
}

// drawBoundaries draws the boundaries of all weights on screen or, while the run of an edit is set up, the line from before it.
func drawBoundaries(p *scene.Painter, v *scene.Viewport) {
	switch {
	case v.ShowsClassifier():
		parts.DrawTarget(p, v, parts.TargetName)
		parts.DrawEarlier(p, v)
		drawBest(p, v)
		parts.DrawPocketAndAverage(p, v)
		parts.DrawClassifier(p, v)
		parts.DrawGhost(p, v)
	case v.Shows.Line && v.Doc.Carried != nil:
		rule := v.Doc.Carried
		if !v.Doc.Settings.Standardize {
			rule = engine.Space{X0: v.Doc.Settings.X0}.Rule(rule)
		}
		parts.DrawWithSides(p, v, v.Projection.(*projection).ofRule(rule), 1)
	}
	parts.DrawSecond(p, v)
}

// drawBest draws the boundary with the fewest mistakes.
func drawBest(p *scene.Painter, v *scene.Viewport) {
	if v.Display.Has(display.BestLine) && v.Player.Best != nil && v.Player.Best.W != nil {
		parts.DrawNamed(p, v.Boundary(v.Player.Best.W), parts.TargetPen.Dashed(2, 4), v.Say("plot.best"), parts.NearEnds)
	}
}

// drawCursor draws the keyboard's cursor.
func drawCursor(p *scene.Painter, at geom.Vec2) {
	for _, arm := range []geom.Vec2{{X: 1, Y: 0}, {X: -1, Y: 0}, {X: 0, Y: 1}, {X: 0, Y: -1}} {
		p.Stroke(p.Front, scene.Solid(scene.Strong, 2), at.Add(arm.Times(6)), at.Add(arm.Times(18)))
	}
}

// curveLegend explains the hatching, if there is any, and owns up to a curve that is only roughly right.
func curveLegend(v *scene.Viewport) (items []scene.LegendItem) {
	if !v.Curved() || v.Player.Now == nil {
		return nil
	}
	boundary := v.Boundary(v.Player.Now.W)
	_, _, undefined := parts.SidesOf(boundary, v.Size)
	if undefined {
		items = append(items, scene.LegendItem{Swatch: "hatched", Key: "legend.undefined"})
	}
	if parts.IsRough(boundary) {
		items = append(items, scene.LegendItem{Swatch: "line", Key: "legend.rough"})
	}
	return items
}

func (View) Describe(v *scene.Viewport) scene.LegendItem {
	boundary := v.Boundary(v.Player.Now.W)
	if v.Curved() {
		return parts.Sentence(v, "describe.curve", len(boundary.Paths(v.Size)))
	}
	if !parts.HasBoundary(boundary) {
		return parts.NoBoundarySentence(v)
	}
	// The eight directions are counted clockwise from straight up.
	directions := []string{"up", "upRight", "right", "downRight", "down", "downLeft", "left", "upLeft"}
	eighths := int(math.Round(geom.Vec2{Y: -1}.AngleTo(boundary.(geom.Line).Normal) / (math.Pi / 4)))
	return parts.Sentence(v, "describe.plane", v.Stage.Words.Plain("describe."+directions[(eighths+8)%8]))
}
