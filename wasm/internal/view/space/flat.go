package space

import (
	"math"

	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view/parts"
	"plaviz/wasm/internal/words"
)

// flatSpace is the space view of one feature. The points lie on the line x0,
// and the boundary is a line through the origin that cuts it at the threshold.
type flatSpace struct{ View }

func (view flatSpace) Draw(p *scene.Painter, v *scene.Viewport) {
	proj := v.Projection.(*projection)
	locate := func(x []float64) geom.Vec2 { return proj.OnScreen(proj.place(x)) }
	view.drawAxes(p, v, proj)
	if v.ShowsClassifier() {
		parts.DrawTarget(p, v, scene.Text{})
		parts.DrawEarlier(p, v)
		parts.DrawPocketAndAverage(p, v)
		parts.DrawClassifier(p, v)
		parts.DrawGhost(p, v)
		view.drawThreshold(p, v, locate)
	}
	parts.DrawSecond(p, v)
	parts.DrawPoints(p, v)
	p.DrawNumbers()
	parts.DrawEvidence(p, v)
	view.drawTheta(p, v)
	parts.DrawArrows(p, v, parts.ScreenArrows{Viewport: v}, 1)
	parts.DrawPointing(p, v)
	parts.DrawAsked(p, v, proj.Locate)
}

// drawAxes draws the feature's axis through the origin, and the shelf above it.
func (flatSpace) drawAxes(p *scene.Painter, v *scene.Viewport, proj *projection) {
	origin, shelf := proj.Origin(), proj.OnScreen(geom.Vec3{Z: proj.shelfHeight()}).Y
	left, _ := proj.camera.ToData(geom.Vec2{})
	right, _ := proj.camera.ToData(p.Size)
	values, step := proj.ticksOf(0, left, right, 72*p.Scale)
	for _, value := range values {
		parts.DrawTick(p, v, value, step, geom.XY(proj.OnScreen(proj.place([]float64{value})).X, origin.Y))
	}
	p.Stroke(p.Back, parts.GridPen(p, 0), geom.XY(0, origin.Y), geom.XY(p.Size.X, origin.Y))
	p.Stroke(p.Back, parts.GridPen(p, 0), geom.XY(origin.X, 0), geom.XY(origin.X, p.Size.Y))
	p.Stroke(p.Back, parts.NumberLinePen, geom.XY(0, shelf), geom.XY(p.Size.X, shelf))
	parts.NameLine(p, parts.FeatureName(v, 0), scene.Muted, origin.Y)
	parts.NameLine(p, shelfName(v), scene.Strong, shelf)
}

// drawThreshold leads from where the boundary cuts the shelf down to that value on the feature's axis.
func (flatSpace) drawThreshold(p *scene.Painter, v *scene.Viewport, locate func([]float64) geom.Vec2) {
	value, _, exists := parts.Threshold(v, v.W)
	at := locate([]float64{value})
	if !exists || !geom.Inside(at, p.Size, 0) {
		return
	}
	foot := geom.XY(at.X, v.Projection.Origin().Y)
	p.Stroke(p.Back, scene.Solid(scene.Strong, 1.2).Faded(0.6*parts.ClassifierOpacity(v)).Dashed(3, 4), at, foot)
	if v.Player.Phase == 1 {
		name := parts.ThresholdName(v, value)
		p.Label(name, scene.Strong, p.PlacesAround(name, at, 20*p.Scale)...)
	}
}

// drawTheta draws w_f, and its angle to w.
func (flatSpace) drawTheta(p *scene.Painter, v *scene.Viewport) {
	origin := v.Projection.Origin()
	if !v.ShowsArrows() || !v.ShowsTarget() || parts.Anchor(v) != origin {
		return
	}
	target := v.Projection.Offset(v.Target())
	tip := origin.Add(target.Times(min(0.3*v.ShortSide()/target.Len(), parts.LargestScale(v, v.Target()))))
	p.Arrow(targetArrowPen, origin, tip)
	p.LabelTip(parts.TargetName, scene.Target, origin, tip)
	if v.Player.IsZero(v.W) {
		return
	}
	var name scene.Text
	if v.Player.Phase == 1 {
		name = thetaName(v)
	}
	from := math.Atan2(target.X, -target.Y)
	parts.DrawAngle(p, v, name, 44*p.Scale, from, from+target.AngleTo(v.Projection.Offset(v.W)))
}

func (flatSpace) Legend(v *scene.Viewport) []scene.LegendItem {
	items := parts.FullLegend(v)
	if v.ShowsArrows() && parts.Anchor(v) != v.Projection.Origin() {
		items = append(items, scene.Note("legend.moved"))
	}
	return append(items, v.Projection.(*projection).scalesNote(v)...)
}

func (flatSpace) Describe(v *scene.Viewport) scene.LegendItem {
	value, _, exists := parts.Threshold(v, v.Player.Now.W)
	if !exists {
		return parts.NoBoundarySentence(v)
	}
	return parts.Sentence(v, "describe.flatSpace", words.Short(v.Doc.Settings.X0), words.Short(value))
}
