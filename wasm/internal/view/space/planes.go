package space

import (
	"math"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view/parts"
)

// A picture is one frame of the box. The classifier's plane and the shelf let
// some light through: what is behind one of them is drawn fainter.
type picture struct {
	projection *projection
	box        geom.Box

	plane   geom.Plane   // the plane of the weights on screen
	cut     geom.Polygon // its part in the box; nil if none is drawn
	opacity float64      // the classifier's opacity, which fades in from w = 0
	shelf   geom.Polygon // nil with three features

	behindPlane geom.Region
	hidden      []geom.Region // behind the plane and behind the shelf
}

// dimming is the share of its opacity that a thing keeps behind one surface.
const dimming = 0.46

func newPicture(v *scene.Viewport) *picture {
	proj := v.Projection.(*projection)
	b := &picture{projection: proj, box: proj.box(), opacity: 1}
	if v.ShowsClassifier() {
		b.plane = proj.plane(v.W, 0)
		b.cut = b.box.Cut(b.plane)
		b.opacity = parts.ClassifierOpacity(v)
	}
	if b.opacity*proj.risen > 0.5 {
		b.behindPlane = proj.eye.Behind(b.cut, b.plane)
		b.hidden = append(b.hidden, b.behindPlane)
	}
	if proj.hasShelf() {
		b.shelf = b.box.Level(proj.shelfHeight())
		b.hidden = append(b.hidden, proj.eye.Behind(b.shelf, b.shelfPlane()))
	}
	return b
}

func (b *picture) shelfPlane() geom.Plane {
	return geom.Plane{Normal: geom.Vec3{Z: 1}, Offset: -b.projection.shelfHeight()}
}

// dimmedBy returns the share of its opacity that a thing keeps behind so many surfaces.
func dimmedBy(covers int) float64 { return math.Pow(dimming, math.Sqrt(float64(covers))) }

// visibility returns that share for a place.
func (b *picture) visibility(at geom.Vec3) float64 {
	return dimmedBy(geom.Covers(b.hidden, at))
}

// stroke strokes a path in the box, behind the points.
func (b *picture) stroke(p *scene.Painter, pen scene.Pen, path ...geom.Vec3) {
	for _, piece := range geom.Split(b.hidden, path) {
		p.Stroke(p.Back, pen.Faded(dimmedBy(piece.Covers)), b.projection.pathOnScreen(piece.Path)...)
	}
}

// strokeEdges strokes each edge by itself, as one stroke would thin toward the sharp corners of a plane seen aslant.
func (b *picture) strokeEdges(p *scene.Painter, pen scene.Pen, path []geom.Vec3) {
	for i := 1; i < len(path); i++ {
		b.stroke(p, pen, path[i-1], path[i])
	}
}

func (b *picture) fill(p *scene.Painter, ink scene.Ink, alpha float64, polygon geom.Polygon) {
	p.Fill(p.Back, ink, alpha, b.projection.pathOnScreen(polygon))
}

// drawSheets fills the plane and the shelf, from back to front.
func (b *picture) drawSheets(p *scene.Painter, v *scene.Viewport) {
	alpha := 0.22 * b.opacity * b.projection.risen
	if v.Crowded() { // a cloud is drawn under all shapes, even its points in front of the plane
		alpha /= 3
	}
	b.tintAlongPlane(p, v)
	if b.shelf == nil {
		b.fill(p, scene.Muted, alpha, b.cut)
		return
	}
	nearSide := b.shelfPlane().Facing(b.projection.eye.Toward)
	b.fill(p, scene.Muted, alpha, b.cut.Clip(nearSide.Flipped()))
	b.drawShelf(p, v)
	b.fill(p, scene.Muted, alpha, b.cut.Clip(nearSide))
}

// tintAlongPlane tints the two sides while the camera looks along the plane, as only then has each place on screen one side.
func (b *picture) tintAlongPlane(p *scene.Painter, v *scene.Viewport) {
	const mostFacing = 0.002 // the plane is then about a pixel wide
	facing := math.Abs(b.plane.Normal.Dot(b.projection.eye.Toward))
	if b.cut != nil && facing < mostFacing && b.projection.risen == 1 {
		parts.TintSides(p, v, v.Boundary(v.W), b.opacity)
		parts.DrawBoundary(p, v.Boundary(v.W), boxEdgePen.Faded(b.opacity))
	}
}

// drawShelf tints the shelf as the plane view tints its ground.
func (b *picture) drawShelf(p *scene.Painter, v *scene.Viewport) {
	positive, negative, alpha := scene.PositiveSide, scene.NegativeSide, 0.85
	if v.Crowded() { // a cloud is drawn under all shapes
		positive, negative, alpha = scene.Positive, scene.Negative, 0.06
	} else {
		b.fill(p, scene.Paper, 0.5, b.shelf)
	}
	if b.plane != (geom.Plane{}) {
		b.fill(p, positive, alpha*b.opacity, b.shelf.Clip(b.plane))
		b.fill(p, negative, alpha*b.opacity, b.shelf.Clip(b.plane.Flipped()))
	}
	b.ruleLevel(p, b.projection.shelfHeight())
	b.strokeEdges(p, scene.Solid(scene.Muted, 1.2).Faded(0.7), b.shelf.Outline())
}

// drawPlaneEdges outlines the classifier's plane, or says why there is none.
func (b *picture) drawPlaneEdges(p *scene.Painter, v *scene.Viewport) {
	edge := scene.Solid(scene.Strong, 2)
	if b.shelf != nil || b.projection.surface != nil { // the bold stroke is where it cuts them
		edge = scene.Solid(scene.Strong, 1.3).Faded(0.7)
	}
	alpha := b.opacity * b.projection.risen
	b.strokeEdges(p, edge.Faded(alpha), b.cut.Outline())
	b.stroke(p, parts.LinePen.Faded(b.opacity), b.shelf.Crossing(b.plane)...)

	standsStill := v.Player.Phase == 1 || v.Swing == 0
	switch {
	case b.cut != nil || !standsStill || v.Doc.Points.Len() == 0:
	case v.Player.IsZero(v.W):
		parts.Announce(p, v, "plot.zeroPlane")
	case b.plane.Exists():
		parts.Announce(p, v, "plot.outsideBox")
	default:
		parts.Announce(p, v, "plot.noPlane")
	}
}

// drawOtherPlanes draws those of w_f, the earlier weights, the pocket, the average, the second line and the ghost.
func (b *picture) drawOtherPlanes(p *scene.Painter, v *scene.Viewport) {
	if v.ShowsTarget() {
		name := scene.Text{}
		if v.Stage.IsExport() && b.shelf == nil { // on the shelf, its arrow bears the name
			name = parts.TargetName
		}
		b.drawEdge(p, v, v.Target(), parts.TargetPen, name)
	}
	parts.EachEarlier(v, func(w []float64, pen scene.Pen) { b.drawEdge(p, v, w, pen, scene.Text{}) })
	if parts.ShowsPocket(v) {
		w, pen, name := parts.PocketOnScreen(v)
		b.drawWhole(p, w, pen, name)
	}
	if parts.ShowsAverage(v) {
		b.drawWhole(p, v.Player.Now.Average.W, parts.AveragePen, v.Say("plot.average"))
	}
	second := parts.Second(v)
	if second != nil {
		b.drawWhole(p, second, parts.SecondPen, scene.Text{})
	}
	ghost := parts.Ghost(v)
	if ghost != nil && !b.drawWhole(p, ghost, parts.GhostPen, v.Say("plot.ghostPlane")) {
		p.LabelRing(v.Say("plot.ghostNoPlane"), scene.Correction, v.Projection.Spot(v.Display.Pointing.Point), parts.EvidenceRadius(v))
	}
}

// drawEdge draws the least that shows the plane of w: its curve on the surface, its line on the shelf, or else its outline.
func (b *picture) drawEdge(p *scene.Painter, v *scene.Viewport, w []float64, pen scene.Pen, name scene.Text) {
	if b.projection.surface != nil && b.shelf == nil {
		pen.Width = min(pen.Width, 1.5)
		for _, path := range b.projection.surface.cut(v.Player.Problem.Space().Rule(w)) {
			b.stroke(p, pen, path...)
		}
		return
	}
	plane := b.projection.plane(w, 0)
	path := b.shelf.Crossing(plane)
	if b.shelf == nil {
		path = b.box.Cut(plane).Outline()
		pen.Width = min(pen.Width, 1.5)
	}
	b.strokeEdges(p, pen, path)
	if path != nil {
		p.LabelPath(name, pen.Ink, b.projection.pathOnScreen(path), parts.NearEnds)
	}
}

// drawWhole draws the plane of w with its name, and reports whether it is in the box.
func (b *picture) drawWhole(p *scene.Painter, w []float64, pen scene.Pen, name scene.Text) bool {
	plane := b.projection.plane(w, 0)
	cut := b.box.Cut(plane)
	if cut == nil {
		return false
	}
	b.fill(p, pen.Ink, 0.06*b.projection.risen, cut)
	b.stroke(p, pen, b.shelf.Crossing(plane)...)
	if b.shelf != nil {
		pen.Width /= 2
	}
	b.strokeEdges(p, pen.Faded(b.projection.risen), cut.Outline())
	p.LabelPath(name, pen.Ink, b.projection.pathOnScreen(cut.Outline()), parts.NearEnds)
	return true
}

// drawEvidence joins the witnesses of each class, whose hulls meet, and shows the cause of R or ρ.
func (b *picture) drawEvidence(p *scene.Painter, v *scene.Viewport) {
	if v.Shows.Witness && v.Doc.Settings.X0 != 0 {
		for k, i := range v.Player.Verdict.Witness {
			for _, j := range v.Player.Verdict.Witness[:k] {
				if v.Doc.Points.Y(i) == v.Doc.Points.Y(j) {
					b.stroke(p, scene.Solid(parts.ClassInk(v.Doc.Points.Y(i)), 2).Faded(0.8), b.projection.point(i), b.projection.point(j))
				}
			}
		}
	}
	if parts.Spotlit(v) < 0 {
		return
	}
	switch v.Display.Spotlight() {
	case display.OnR:
		b.stroke(p, scene.Solid(scene.Target, 2), b.projection.zero(), b.projection.point(v.Player.Verdict.Farthest))
	case display.OnRho:
		for _, score := range []float64{-v.Player.Verdict.Rho, v.Player.Verdict.Rho} {
			cut := b.box.Cut(b.projection.plane(v.Player.WF(), score))
			b.fill(p, scene.Target, 0.12, cut)
			b.strokeEdges(p, scene.Solid(scene.Target, 1), cut.Outline())
		}
	}
	parts.RingSpotlit(p, v)
}
