package scene

import (
	"math"

	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/words"
)

// flatSpace is the space view of one feature. The points lie on the line x0,
// and the boundary is a line through the origin that cuts it at the threshold.
type flatSpace struct{ space }

func (view flatSpace) draw(p *painter) {
	scene := p.projection.(*spaceProjection)
	locate := func(x []float64) geom.Vec2 { return scene.onScreen(scene.place(x)) }
	view.drawAxes(p, scene)
	if p.Shows.Line && p.w != nil {
		p.drawTarget(Text{})
		p.drawEarlier()
		p.drawPocket()
		p.drawAverage()
		p.drawClassifier()
		p.drawGhost()
		view.drawThreshold(p, locate)
	}
	p.drawPoints()
	p.drawNumbers()
	p.ringWitness()
	p.drawWitnessHulls()
	p.drawSpotlight()
	view.drawTheta(p)
	p.drawArrows(1)
	p.drawPointing()
	p.drawAsked(scene.locate)
}

// drawAxes draws the feature's axis through the origin, and the shelf above it.
func (flatSpace) drawAxes(p *painter, scene *spaceProjection) {
	origin, shelf := scene.origin(), scene.onScreen(geom.Vec3{Z: scene.shelfHeight()}).Y
	left, _ := scene.camera.ToData(geom.Vec2{})
	right, _ := scene.camera.ToData(p.size)
	values, step := scene.ticksOf(0, left, right, 72*p.scale)
	for _, value := range values {
		p.drawTick(value, step, geom.XY(scene.onScreen(scene.place([]float64{value})).X, origin.Y))
	}
	p.stroke(p.back, p.gridPen(0), geom.XY(0, origin.Y), geom.XY(p.size.X, origin.Y))
	p.stroke(p.back, p.gridPen(0), geom.XY(origin.X, 0), geom.XY(origin.X, p.size.Y))
	p.stroke(p.back, numberLinePen, geom.XY(0, shelf), geom.XY(p.size.X, shelf))
	p.nameLine(p.featureName(0), Muted, origin.Y)
	p.nameLine(p.shelfName(), Strong, shelf)
}

// drawThreshold leads from where the boundary cuts the shelf down to that value on the feature's axis.
func (flatSpace) drawThreshold(p *painter, locate func([]float64) geom.Vec2) {
	value, _, exists := p.threshold(p.w)
	at := locate([]float64{value})
	if !exists || !geom.Inside(at, p.size, 0) {
		return
	}
	foot := geom.XY(at.X, p.projection.origin().Y)
	p.stroke(p.back, solid(Strong, 1.2).faded(0.6*p.classifierOpacity()).dashed(3, 4), at, foot)
	if p.Player.Phase == 1 {
		name := p.thresholdName(value)
		p.label(name, Strong, p.placesAround(name, at, 20*p.scale)...)
	}
}

// drawTheta draws w_f, and its angle to w.
func (flatSpace) drawTheta(p *painter) {
	origin := p.projection.origin()
	if !p.showsArrows() || !p.showsTarget() || p.anchor() != origin {
		return
	}
	target := p.projection.offset(p.target())
	tip := origin.Add(target.Times(min(0.3*p.shortSide()/target.Len(), p.largestScale(p.target()))))
	p.arrow(targetArrowPen, origin, tip)
	p.labelTip(targetName, Target, origin, tip)
	if document.IsZero(p.w) {
		return
	}
	var name Text
	if p.Player.Phase == 1 {
		name = p.thetaName()
	}
	from := math.Atan2(target.X, -target.Y)
	p.drawAngle(name, 44*p.scale, from, from+target.AngleTo(p.projection.offset(p.w)))
}

func (flatSpace) legend(v *Viewport) []LegendItem {
	items := v.fullLegend()
	if v.showsArrows() && v.anchor() != v.projection.origin() {
		items = append(items, note("legend.moved"))
	}
	return append(items, v.projection.(*spaceProjection).scalesNote(v)...)
}

func (flatSpace) describe(v *Viewport) LegendItem {
	value, _, exists := v.threshold(v.Player.Now.W)
	if !exists {
		return v.describeNoBoundary()
	}
	return v.describeMistakes("describe.flatSpace", words.Short(v.Doc.Settings.X0), words.Short(value))
}
