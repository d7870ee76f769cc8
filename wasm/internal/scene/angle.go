package scene

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/cloud"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/words"
)

// angle is the view of the plane spanned by w and a fixed direction, which is w_f
// if there is one and points up. Both lie in that plane, so their angle is true and
// every point keeps its side of both boundaries. Other weights do not lie in it.
type angle struct{}

func (angle) Name() string { return "angle" }

func (angle) Suits(document.Document) bool { return true }

// Fit needs no points, as this view scales them into the unit disc.
func (angle) Fit(*engine.Problem) document.Window { return document.UnitWindow }

func (angle) project(v *Viewport, earlier projection) projection {
	if v.Player.Axis == nil || v.Player.Now == nil {
		return nil
	}
	var old *basis
	last, ok := earlier.(*angleProjection)
	if ok {
		old = last.basis
	}
	return &angleProjection{basis: newBasis(v, old), camera: v.camera}
}

func (view angle) draw(p *painter) {
	room, hasRoom := view.room(p.Viewport)
	if view.originInView(p.Viewport) {
		if hasRoom {
			view.drawRoom(p, room)
		}
		view.drawAxis(p)
	}
	if room.imagined {
		return // the points and w belong to the step on screen
	}
	if view.originInView(p.Viewport) {
		view.drawTheta(p)
		view.drawEarlier(p)
	}
	if p.Shows.Line {
		p.drawTarget(Text{}) // its arrow bears the name
		p.drawClassifier()
		view.drawGhost(p)
	}
	p.drawPoints()
	p.drawNumbers()
	p.ringWitness()
	p.drawSpotlight()
	if p.projection.(*angleProjection).wholeSpace {
		p.drawArrows(1)
	} else { // as the plane turns with w, the old w and y·x leave it
		p.drawArrows(1 - p.swing*p.swing)
	}
	p.drawPointing()
	if p.Display.Asked != nil {
		p.drawQuestion(p.projection.(*angleProjection).locate(p.Display.Asked))
	}
}

// showsAxis reports whether the fixed direction is drawn. Hiding w_f hides all that is measured from it.
func (angle) showsAxis(v *Viewport) bool {
	return v.Player.Axis.Kind != player.AlongWF || v.Shows.Target
}

// reach returns the length of the rays from the origin.
func (angle) reach(v *Viewport) float64 { return 0.44 * v.shortSide() }

func (view angle) originInView(v *Viewport) bool {
	return v.Doc.Points.Len() > 0 && geom.Inside(v.projection.origin(), v.size, view.reach(v))
}

// drawAxis draws the fixed direction.
func (view angle) drawAxis(p *painter) {
	if !view.showsAxis(p.Viewport) {
		return
	}
	origin := p.projection.origin()
	tip := geom.Polar(origin, view.reach(p.Viewport), 0)
	if p.Display.Staging.HiddenLimits != 0 { // all arrows then have the scale of the points
		tip = origin.Add(p.projection.offset(p.Player.Axis.Unit))
	}
	p.arrow(solid(Target, 2), origin, tip)
	p.labelArrow(axisName(p.Player.Axis.Kind), Target, tip.Toward(origin, 0.25), tip)
}

func axisName(kind player.AxisKind) Text {
	switch kind {
	case player.AlongLeastSquares:
		return Text{Symbol: "w", Sub: "lin"}
	case player.AlongMean:
		return Text{Symbol: "w", Sub: "yx"}
	case player.AlongFeature:
		return Text{Symbol: "x", Sub: "1"}
	}
	return Text{Symbol: "w", Sub: "f"}
}

// axisNote says what stands in for w_f.
func axisNote(kind player.AxisKind) LegendItem {
	switch kind {
	case player.AlongLeastSquares:
		return note("legend.leastSquares", "lin")
	case player.AlongMean:
		return note("legend.meanAxis", "yx")
	}
	return note("legend.axis")
}

// drawTheta draws the angle from the fixed direction to w.
func (view angle) drawTheta(p *painter) {
	if document.IsZero(p.w) || !p.showsArrows() || !view.showsAxis(p.Viewport) || p.Display.Staging.HiddenLimits != 0 {
		return
	}
	theta := p.projection.(*angleProjection).angleOf(p.w)
	var name Text
	if p.Player.Phase == 1 {
		name = view.angleName(p, theta)
	}
	p.drawAngle(name, 0.3*view.reach(p.Viewport), 0, theta)
}

func (angle) angleName(p *painter, theta float64) Text {
	degrees := words.Degrees(math.Abs(theta))
	if p.Player.Axis.Kind == player.AlongWF {
		return Text{Symbol: "θ", Words: " = " + degrees}
	}
	return Text{Words: degrees} // θ is the angle to w_f alone
}

// rayEnd returns the end of a ray at the true angle of any weights, other than zero, to the fixed direction.
// That angle is all that this plane can show of weights outside it.
func (view angle) rayEnd(p *painter, w []float64) geom.Vec2 {
	return geom.Polar(p.projection.origin(), view.reach(p.Viewport), p.projection.(*angleProjection).angleOf(w))
}

func (view angle) drawEarlier(p *painter) {
	p.eachEarlier(func(w []float64, pen pen) {
		if !document.IsZero(w) && !slices.Equal(w, p.w) {
			p.stroke(p.back, pen, p.projection.origin(), view.rayEnd(p, w))
		}
	})
}

// drawGhost draws the ghost's line where the plane holds all weights, and elsewhere only its angle.
func (view angle) drawGhost(p *painter) {
	w, projection := p.ghost(), p.projection.(*angleProjection)
	switch {
	case w == nil:
	case projection.wholeSpace:
		p.drawGhost()
	case document.IsZero(w):
		p.sayGhostHasNoLine()
	default:
		end := view.rayEnd(p, w)
		p.stroke(p.back, ghostPen, projection.origin(), end)
		if view.showsAxis(p.Viewport) {
			p.labelTip(view.angleName(p, projection.angleOf(w)), Correction, projection.origin(), end)
		}
	}
}

func (angle) hit(v *Viewport, at geom.Vec2, reach float64) Hit {
	return Hit{Point: v.pointAt(at, reach)}
}

func (view angle) legend(v *Viewport) []LegendItem {
	items := v.commonLegend()
	room, hasRoom := view.room(v)
	roomItem := LegendItem{Swatch: "cone", Key: "legend.cone"}
	if room.imagined {
		return []LegendItem{roomItem}
	}
	if hasRoom && view.originInView(v) && v.Display.Staging.HiddenLimits == 0 {
		items = append(items, roomItem)
	}
	if v.Player.Axis.Kind != player.AlongWF {
		return append(items, axisNote(v.Player.Axis.Kind))
	}
	if !v.projection.(*angleProjection).wholeSpace {
		items = append(items, note("legend.angle"))
	}
	return items
}

// An angleProjection shows the plane of a basis, with the farthest point at distance 1 from the origin.
type angleProjection struct {
	*basis
	camera Camera
}

func (p *angleProjection) spot(i int) geom.Vec2 {
	k := float64(p.problem.Points().Y(i)) / p.radius
	return p.camera.ToScreen(p.acrosses[i]*k, p.ups[i]*k)
}

// locate returns where a point with the features x would be. As with every point, its side of both boundaries is true.
func (p *angleProjection) locate(x []float64) geom.Vec2 {
	point, err := engine.NewPoints(len(x), x, []int8{1})
	if err != nil {
		return geom.XY(geom.FarAway, geom.FarAway)
	}
	seen, err := p.problem.Space().Problem(point, nil)
	if err != nil {
		return geom.XY(geom.FarAway, geom.FarAway)
	}
	return p.origin().Add(p.offset(seen.YX(0)))
}

func (p *angleProjection) fillSpots(spots []cloud.Spot) {
	unit := p.camera.offset(1/p.radius, 1/p.radius)
	cloud.FillFromMargins(spots, p.problem.Points(), p.acrosses, p.ups, p.origin(), unit)
}

func (p *angleProjection) sameSpots(earlier projection) bool {
	other, ok := earlier.(*angleProjection)
	return ok && *other == *p
}

func (p *angleProjection) boundary(w []float64, score float64) Boundary {
	return p.camera.line([]float64{-score, engine.Dot(w, p.across) * p.radius, engine.Dot(w, p.up) * p.radius})
}

func (p *angleProjection) origin() geom.Vec2 { return p.camera.ToScreen(0, 0) }

func (p *angleProjection) offset(v []float64) geom.Vec2 {
	return p.camera.offset(engine.Dot(v, p.across)/p.radius, engine.Dot(v, p.up)/p.radius)
}
