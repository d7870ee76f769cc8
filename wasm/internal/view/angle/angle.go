// Package angle draws the plane spanned by w and a fixed direction, which points up and is w_f if there is one.
// Both lie in that plane, so for any number of features their angle is true, and every point keeps its side of both boundaries.
//
// Start with [View.Draw].
package angle

import (
	"cmp"
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/cloud"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view/parts"
	"plaviz/wasm/internal/view/slice"
	"plaviz/wasm/internal/words"
)

// View is the angle view. Weights other than w and the fixed direction do not lie in its plane.
type View struct{}

func (View) Name() string { return "angle" }

func (View) Suits(document.Document) bool { return true }

// Fit needs no points, as this view scales them into the unit disc.
func (View) Fit(*engine.Problem) document.Window { return document.UnitWindow }

func (View) Project(v *scene.Viewport, earlier scene.Projection) scene.Projection {
	if v.Player.Axis == nil || v.Player.Now == nil {
		return nil
	}
	old, ok := earlier.(*projection)
	if !ok {
		old = &projection{}
	}
	p := &projection{slice: slice.Through(v, old.slice), radius: old.radius, camera: v.Camera}
	if p.slice != old.slice {
		p.radius = farthest(p.slice)
	}
	return p
}

// farthest returns the largest distance of a point from the origin within a slice, or 1 if that is 0.
func farthest(s *slice.Slice) float64 {
	largest := 0.0
	for i, up := range s.Ups {
		if square := up*up + s.Acrosses[i]*s.Acrosses[i]; square > largest {
			largest = square
		}
	}
	return cmp.Or(math.Sqrt(largest), 1)
}

func (View) Draw(p *scene.Painter, v *scene.Viewport) {
	l, hasLimits := limitsOf(v)
	if originInView(v) {
		if hasLimits {
			drawLimits(p, v, l)
		}
		drawAxis(p, v)
	}
	if l.imagined {
		return // the points and w belong to the step on screen
	}
	if originInView(v) {
		drawTheta(p, v)
		drawEarlier(p, v)
	}
	if v.Shows.Line {
		parts.DrawTarget(p, v, scene.Text{}) // its arrow bears the name
		parts.DrawClassifier(p, v)
		drawGhost(p, v)
	}
	parts.DrawPoints(p, v)
	p.DrawNumbers()
	parts.RingWitness(p, v)
	parts.DrawSpotlight(p, v)
	alpha := 1.0
	if !v.Projection.(*projection).slice.WholeSpace { // as the plane turns with w, the old w and y·x leave it
		alpha -= v.Swing * v.Swing
	}
	parts.DrawArrows(p, v, limitedArrows{parts.ScreenArrows{Viewport: v}}, alpha)
	parts.DrawPointing(p, v)
	if x := parts.AskedVector(v); x != nil { // as for every point, its side of both boundaries is true
		parts.DrawQuestion(p, v.Projection.Origin().Add(v.Projection.Offset(x)))
	}
}

// showsAxis reports whether the fixed direction is drawn. Hiding w_f hides all that is measured from it.
func showsAxis(v *scene.Viewport) bool {
	return v.Player.Axis.Kind != player.AlongWF || v.Shows.Target
}

// rayLength returns the length of the rays from the origin.
func rayLength(v *scene.Viewport) float64 { return 0.44 * v.ShortSide() }

func originInView(v *scene.Viewport) bool {
	return v.Doc.Points.Len() > 0 && geom.Inside(v.Projection.Origin(), v.Size, rayLength(v))
}

// drawAxis draws the fixed direction.
func drawAxis(p *scene.Painter, v *scene.Viewport) {
	if !showsAxis(v) {
		return
	}
	origin := v.Projection.Origin()
	tip := geom.Polar(origin, rayLength(v), 0)
	if v.Display.Staging.HiddenLimits != 0 { // all arrows then have the scale of the points
		tip = origin.Add(v.Projection.Offset(v.Player.Axis.Unit))
	}
	p.Arrow(scene.Solid(scene.Target, 2), origin, tip)
	p.LabelArrow(slice.AxisName(v.Player.Axis.Kind), scene.Target, tip.Toward(origin, 0.25), tip)
}

// drawTheta draws the angle from the fixed direction to w.
func drawTheta(p *scene.Painter, v *scene.Viewport) {
	if v.Player.IsZero(v.W) || !v.ShowsArrows() || !showsAxis(v) || v.Display.Staging.HiddenLimits != 0 {
		return
	}
	theta := v.Projection.(*projection).slice.AngleOf(v.W)
	var name scene.Text
	if v.Player.Phase == 1 {
		name = angleName(v, theta)
	}
	parts.DrawAngle(p, v, name, 0.3*rayLength(v), 0, theta)
}

func angleName(v *scene.Viewport, theta float64) scene.Text {
	degrees := words.Degrees(math.Abs(theta))
	if v.Player.Axis.Kind == player.AlongWF {
		return scene.Text{Symbol: "θ", Words: " = " + degrees}
	}
	return scene.Text{Words: degrees} // θ is the angle to w_f alone
}

// rayEnd returns the end of a ray at the true angle of any weights, other than zero, to the fixed direction.
// That angle is all that this plane can show of weights outside it.
func rayEnd(v *scene.Viewport, w []float64) geom.Vec2 {
	return geom.Polar(v.Projection.Origin(), rayLength(v), v.Projection.(*projection).slice.AngleOf(w))
}

func drawEarlier(p *scene.Painter, v *scene.Viewport) {
	pack := v.Player.Support.Pack
	parts.EachEarlier(v, func(w []float64, pen scene.Pen) {
		if !v.Player.IsZero(w) && !slices.Equal(pack(w), pack(v.W)) {
			p.Stroke(p.Back, pen, v.Projection.Origin(), rayEnd(v, w))
		}
	})
}

// drawGhost draws the ghost's line where the plane holds all weights, and elsewhere only its angle.
func drawGhost(p *scene.Painter, v *scene.Viewport) {
	w, projection := parts.Ghost(v), v.Projection.(*projection)
	switch {
	case w == nil:
	case projection.slice.WholeSpace:
		parts.DrawGhost(p, v)
	case v.Player.IsZero(w):
		parts.SayGhostHasNoLine(p, v)
	default:
		end := rayEnd(v, w)
		p.Stroke(p.Back, parts.GhostPen, projection.Origin(), end)
		if showsAxis(v) {
			p.LabelTip(angleName(v, projection.slice.AngleOf(w)), scene.Correction, projection.Origin(), end)
		}
	}
}

func (View) Legend(v *scene.Viewport) []scene.LegendItem {
	items := parts.CommonLegend(v)
	l, hasLimits := limitsOf(v)
	limitsItem := scene.LegendItem{Swatch: "cone", Key: "legend.cone"}
	if l.imagined {
		return []scene.LegendItem{limitsItem}
	}
	if hasLimits && originInView(v) && v.Display.Staging.HiddenLimits == 0 {
		items = append(items, limitsItem)
	}
	if v.Player.Axis.Kind != player.AlongWF {
		return append(items, slice.AxisNote(v.Player.Axis.Kind))
	}
	if !v.Projection.(*projection).slice.WholeSpace {
		items = append(items, scene.Note("legend.angle"))
	}
	return items
}

// A projection shows a slice, with the farthest point at distance 1 from the origin.
type projection struct {
	slice  *slice.Slice
	radius float64 // the farthest point's distance from the origin, within the slice
	camera geom.Camera
}

func (p *projection) Spot(i int) geom.Vec2 {
	k := float64(p.slice.Problem.Points().Y(i)) / p.radius
	return p.camera.ToScreen(p.slice.Acrosses[i]*k, p.slice.Ups[i]*k)
}

func (p *projection) FillSpots(spots []cloud.Spot) {
	unit := p.camera.Offset(1/p.radius, 1/p.radius)
	cloud.FillFromMargins(spots, p.slice.Problem.Points(), p.slice.Acrosses, p.slice.Ups, p.Origin(), unit)
}

func (p *projection) SameSpots(earlier scene.Projection) bool {
	other, ok := earlier.(*projection)
	return ok && *other == *p
}

func (p *projection) Boundary(w []float64, score float64) scene.Boundary {
	at := p.slice.Place(w)
	return p.camera.Line([]float64{-score, at.X * p.radius, at.Y * p.radius})
}

func (p *projection) Origin() geom.Vec2 { return p.camera.ToScreen(0, 0) }

func (p *projection) Offset(v []float64) geom.Vec2 {
	at := p.slice.Place(v)
	return p.camera.Offset(at.X/p.radius, at.Y/p.radius)
}

func (View) Describe(v *scene.Viewport) scene.LegendItem {
	switch {
	case v.Player.IsZero(v.Player.Now.W):
		return parts.NoBoundarySentence(v)
	case parts.ShowsTheta(v):
		return parts.Sentence(v, "describe.angle", words.Degrees(v.Player.Now.Theta))
	}
	return parts.Sentence(v, "describe.angleAlone")
}

// limits are where the proof leaves w: inside a circle about the origin, and above a floor across w_f.
type limits struct {
	radius, floor float64 // distances from the origin, in pixels
	pixels        float64 // the length on screen of one unit of w
	imagined      bool    // whether they belong to another t than the step on screen
}

// ShowsLimits reports whether a view on screen draws the limits that the proof sets to w.
func ShowsLimits(s app.State) bool {
	return s.Doc.HasView(View{}.Name()) && canDrawLimits(&s.Player, s.Shows)
}

func canDrawLimits(p *player.State, shows display.Layers) bool {
	_, drawable := p.Squeeze()
	return drawable && p.Now != nil && shows.Results && shows.Target
}

// limitsOf returns the limits, and whether there are any. It scales the weights so that the circle always has the same size at rest.
func limitsOf(v *scene.Viewport) (limits, bool) {
	if !canDrawLimits(&v.Player, v.Shows) {
		return limits{}, false
	}
	squeeze, _ := v.Player.Squeeze()
	t, imagined := v.Display.Imagined(v.Player.Now)
	fitted := squeeze.Ceiling(max(t, 1))
	if !imagined {
		step := float64(v.Player.Now.T)
		t = max(0, step-1+v.Swing)
		// The first beat shrinks the picture so that this step will fit.
		before, after := squeeze.Ceiling(max(step-1, 1)), squeeze.Ceiling(max(step, 1))
		fitted = before + (after-before)*scene.Ease(v.Player.Phase, 0, player.FoundPhase)
	}
	pixels := rayLength(v) / fitted
	if v.Display.Staging.HiddenLimits != 0 { // one limit alone is explained by the points, and so has their scale
		pixels = v.Projection.Offset(v.Player.Axis.Unit).Len()
	}
	return limits{radius: pixels * squeeze.Ceiling(t), floor: pixels * squeeze.Floor(t), pixels: pixels, imagined: imagined}, true
}

// limitedArrows have the scale of the limits, while those are drawn.
type limitedArrows struct{ parts.ScreenArrows }

func (a limitedArrows) Factor(before, after []float64) float64 {
	v := a.Viewport
	l, hasLimits := limitsOf(v)
	if !hasLimits || parts.Anchor(v) != v.Projection.Origin() {
		return a.ScreenArrows.Factor(before, after)
	}
	return l.pixels / v.Projection.Offset(v.Player.Axis.Unit).Len()
}

func drawLimits(p *scene.Painter, v *scene.Viewport, l limits) {
	if l.radius == 0 {
		return
	}
	origin := v.Projection.Origin()
	if l.floor < l.radius && v.Display.Staging.HiddenLimits == 0 {
		half := math.Acos(max(l.floor/l.radius, -1))
		p.Fill(p.Back, scene.Target, 0.13, geom.Arc(origin, l.radius, -half, half))
	}
	limit := scene.Solid(scene.Target, 1.2).Faded(0.7)
	if v.Display.Staging.HiddenLimits != 0 { // the one that is left is the picture's subject
		limit = scene.Solid(scene.Target, 2)
	}
	if v.Display.Staging.HiddenLimits&display.Floor == 0 {
		half := 1.12 * max(l.radius, rayLength(v))
		left, right := origin.Add(geom.XY(-half, -l.floor)), origin.Add(geom.XY(half, -l.floor))
		p.Stroke(p.Back, limit, left, right)
		p.LabelArrow(v.Say("squeeze.above"), scene.Target, left.Toward(right, 0.3), left)
	}
	if v.Display.Staging.HiddenLimits&display.Ceiling == 0 {
		p.Stroke(p.Back, limit, geom.Arc(origin, l.radius, 0, 2*math.Pi)...)
		p.LabelArrow(v.Say("squeeze.inside"), scene.Target, geom.Polar(origin, l.radius, math.Pi-0.15), geom.Polar(origin, l.radius, math.Pi+0.15))
	}
}
