package scene

import (
	"math"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
)

// A spacePainter draws in the box. The classifier's plane and the shelf let
// some light through: what is behind one of them is drawn fainter.
type spacePainter struct {
	*painter
	scene *spaceProjection
	box   geom.Box

	plane   geom.Plane   // of the weights on screen
	cut     geom.Polygon // its part in the box; nil if none is drawn
	opacity float64      // of the classifier, which fades in from w = 0
	shelf   geom.Polygon // nil with three features

	behindPlane geom.Region
	hidden      []geom.Region // behind the plane and behind the shelf
}

// dimming is the share of its opacity that a thing keeps behind one surface.
const dimming = 0.46

func newSpacePainter(flat *painter) *spacePainter {
	scene := flat.projection.(*spaceProjection)
	p := &spacePainter{painter: flat, scene: scene, box: scene.box(), opacity: 1}
	if p.Shows.Line && p.w != nil {
		p.plane = scene.plane(p.w, 0)
		p.cut = p.box.Cut(p.plane)
		p.opacity = p.classifierOpacity()
	}
	if p.opacity*scene.risen > 0.5 {
		p.behindPlane = scene.eye.Behind(p.cut, p.plane)
		p.hidden = append(p.hidden, p.behindPlane)
	}
	if scene.hasShelf() {
		p.shelf = p.box.Level(scene.shelfHeight())
		p.hidden = append(p.hidden, scene.eye.Behind(p.shelf, p.shelfPlane()))
	}
	return p
}

func (p *spacePainter) shelfPlane() geom.Plane {
	return geom.Plane{Normal: geom.Vec3{Z: 1}, Offset: -p.scene.shelfHeight()}
}

// dimmedBy returns the share of its opacity that a thing keeps behind so many surfaces.
func dimmedBy(covers int) float64 { return math.Pow(dimming, math.Sqrt(float64(covers))) }

// visibility returns that share for a place.
func (p *spacePainter) visibility(at geom.Vec3) float64 {
	return dimmedBy(geom.Covers(p.hidden, at))
}

// trace strokes a path in the box, behind the points.
func (p *spacePainter) trace(pen pen, path ...geom.Vec3) {
	for _, piece := range geom.Split(p.hidden, path) {
		p.stroke(p.back, pen.faded(dimmedBy(piece.Covers)), p.scene.pathOnScreen(piece.Path)...)
	}
}

// traceEdges strokes each edge by itself, as one stroke would thin toward the sharp corners of a plane seen aslant.
func (p *spacePainter) traceEdges(pen pen, path []geom.Vec3) {
	for i := 1; i < len(path); i++ {
		p.trace(pen, path[i-1], path[i])
	}
}

func (p *spacePainter) shade(ink Ink, alpha float64, polygon geom.Polygon) {
	p.fill(p.back, ink, alpha, p.scene.pathOnScreen(polygon))
}

// drawSheets fills the plane and the shelf, from back to front.
func (p *spacePainter) drawSheets() {
	alpha := 0.22 * p.opacity * p.scene.risen
	if p.Crowded() { // a cloud is drawn under all shapes, even its points in front of the plane
		alpha /= 3
	}
	p.tintAlongPlane()
	if p.shelf == nil {
		p.shade(Muted, alpha, p.cut)
		return
	}
	nearSide := p.shelfPlane().Facing(p.scene.eye.Toward)
	p.shade(Muted, alpha, p.cut.Clip(nearSide.Flipped()))
	p.drawShelf()
	p.shade(Muted, alpha, p.cut.Clip(nearSide))
}

// tintAlongPlane tints the two sides while the camera looks along the plane, as only then has each place on screen one side.
func (p *spacePainter) tintAlongPlane() {
	const mostFacing = 0.002 // the plane is then about a pixel wide
	facing := math.Abs(p.plane.Normal.Dot(p.scene.eye.Toward))
	if p.cut != nil && facing < mostFacing && p.scene.risen == 1 {
		p.tintSides(p.boundary(p.w), p.opacity)
		p.drawBoundary(p.boundary(p.w), boxEdgePen.faded(p.opacity))
	}
}

// drawShelf tints the shelf as the plane view tints its ground.
func (p *spacePainter) drawShelf() {
	positive, negative, alpha := PositiveSide, NegativeSide, 0.85
	if p.Crowded() { // a cloud is drawn under all shapes
		positive, negative, alpha = Positive, Negative, 0.06
	} else {
		p.shade(Paper, 0.5, p.shelf)
	}
	if p.plane != (geom.Plane{}) {
		p.shade(positive, alpha*p.opacity, p.shelf.Clip(p.plane))
		p.shade(negative, alpha*p.opacity, p.shelf.Clip(p.plane.Flipped()))
	}
	p.ruleLevel(p.scene.shelfHeight())
	p.traceEdges(solid(Muted, 1.2).faded(0.7), p.shelf.Outline())
}

// drawPlaneEdges outlines the classifier's plane, or says why there is none.
func (p *spacePainter) drawPlaneEdges() {
	edge := solid(Strong, 2)
	if p.shelf != nil || p.scene.surface != nil { // the bold stroke is where it cuts them
		edge = solid(Strong, 1.3).faded(0.7)
	}
	alpha := p.opacity * p.scene.risen
	p.traceEdges(edge.faded(alpha), p.cut.Outline())
	p.trace(linePen.faded(p.opacity), p.shelf.Crossing(p.plane)...)

	standsStill := p.Player.Phase == 1 || p.swing == 0
	switch {
	case p.cut != nil || !standsStill || p.Doc.Points.Len() == 0:
	case document.IsZero(p.w):
		p.announce(p.say("plot.zeroPlane"))
	case p.plane.Exists():
		p.announce(p.say("plot.outsideBox"))
	default:
		p.announce(p.say("plot.noPlane"))
	}
}

// drawOtherPlanes draws those of w_f, the earlier weights, the pocket, the average and the ghost.
func (p *spacePainter) drawOtherPlanes() {
	if p.showsTarget() {
		name := Text{}
		if p.stage.isExport() && p.shelf == nil { // on the shelf, its arrow bears the name
			name = Text{Symbol: "w", Sub: "f"}
		}
		p.drawEdge(p.target(), targetPen, name)
	}
	p.eachEarlier(func(w []float64, pen pen) { p.drawEdge(w, pen, Text{}) })
	if p.showsPocket() {
		p.drawWhole(p.pocketOnScreen())
	}
	if p.showsAverage() {
		p.drawWhole(p.Player.Now.Average.W, averagePen, p.say("plot.average"))
	}
	ghost := p.ghost()
	if ghost != nil && !p.drawWhole(ghost, ghostPen, p.say("plot.ghostPlane")) {
		p.labelRing(p.say("plot.ghostNoPlane"), Correction, p.projection.spot(p.Display.Pointing.Point), p.evidenceRadius())
	}
}

// drawEdge draws the least that shows the plane of w: its curve on the surface, its line on the shelf, or else its outline.
func (p *spacePainter) drawEdge(w []float64, pen pen, name Text) {
	if p.scene.surface != nil && p.shelf == nil {
		pen.width = min(pen.width, 1.5)
		for _, path := range p.scene.surface.cut(p.Player.Problem.Space().Rule(w)) {
			p.trace(pen, path...)
		}
		return
	}
	plane := p.scene.plane(w, 0)
	path := p.shelf.Crossing(plane)
	if p.shelf == nil {
		path = p.box.Cut(plane).Outline()
		pen.width = min(pen.width, 1.5)
	}
	p.traceEdges(pen, path)
	if path != nil {
		p.labelPath(name, pen.ink, p.scene.pathOnScreen(path), nearEnds)
	}
}

// drawWhole draws the plane of w with its name, and reports whether it is in the box.
func (p *spacePainter) drawWhole(w []float64, pen pen, name Text) bool {
	plane := p.scene.plane(w, 0)
	cut := p.box.Cut(plane)
	if cut == nil {
		return false
	}
	p.shade(pen.ink, 0.06*p.scene.risen, cut)
	p.trace(pen, p.shelf.Crossing(plane)...)
	if p.shelf != nil {
		pen.width /= 2
	}
	p.traceEdges(pen.faded(p.scene.risen), cut.Outline())
	p.labelPath(name, pen.ink, p.scene.pathOnScreen(cut.Outline()), nearEnds)
	return true
}

// drawEvidence joins the witnesses of each class, whose hulls meet, and shows the cause of R or ρ.
func (p *spacePainter) drawEvidence() {
	if p.Shows.Witness && p.Doc.Settings.X0 != 0 {
		for k, i := range p.Player.Verdict.Witness {
			for _, j := range p.Player.Verdict.Witness[:k] {
				if p.Doc.Points.Y(i) == p.Doc.Points.Y(j) {
					p.trace(solid(classInk(p.Doc.Points.Y(i)), 2).faded(0.8), p.scene.point(i), p.scene.point(j))
				}
			}
		}
	}
	if p.Player.WF() == nil || !p.Shows.Results {
		return
	}
	switch p.Display.Spotlight() {
	case display.OnR:
		p.trace(solid(Target, 2), p.scene.zero(), p.scene.point(p.Player.Verdict.Farthest))
		p.ringEvidence(p.Player.Verdict.Farthest, p.say("plot.setsR"))
	case display.OnRho:
		for _, score := range []float64{-p.Player.Verdict.Rho, p.Player.Verdict.Rho} {
			cut := p.box.Cut(p.scene.plane(p.Player.WF(), score))
			p.shade(Target, 0.12, cut)
			p.traceEdges(solid(Target, 1), cut.Outline())
		}
		p.ringEvidence(p.Player.Verdict.Nearest, p.say("plot.setsRho"))
	}
}
