package plane

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/cloud"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view/parts"
)

// A projection puts the first feature across and the second up, in the data's own units.
// A single feature lies at half the viewport's height.
type projection struct {
	camera   geom.Camera
	points   engine.Points
	space    engine.Space  // how the learner sees the points; zero until the problem is set up
	axes     engine.Space  // how it sees the two axes
	formulas []string      // the transform that curves was made for
	curves   *parts.Curves // nil without a transform
}

func (View) Project(v *scene.Viewport, earlier scene.Projection) scene.Projection {
	d := &projection{camera: v.Camera, points: v.Doc.Points}
	if v.Player.Problem != nil {
		d.space = v.Player.Problem.Space()
		d.axes = axesOf(v.Player.Problem)
	}
	if !v.Doc.Transformed() {
		return d
	}
	formulas := v.Doc.Settings.Transform
	old, ok := earlier.(*projection)
	if ok && old.camera == d.camera && old.points.Dim() == d.points.Dim() && slices.Equal(old.formulas, formulas) {
		d.curves = old.curves
	} else {
		d.curves = parts.NewCurves(v.Doc.Transform(), len(formulas), v.Camera)
	}
	d.formulas = formulas
	return d
}

// Locate returns where a point with the features x is.
func (d *projection) Locate(x []float64) geom.Vec2 {
	if d.points.Dim() == 1 {
		return d.camera.ToScreen(x[0], d.camera.Centre.Y)
	}
	return d.camera.ToScreen(x[0], x[1])
}

func (d *projection) Spot(i int) geom.Vec2 { return d.Locate(d.points.X(i)) }

func (d *projection) FillSpots(spots []cloud.Spot) {
	onScreen := cloud.Linear{
		Centre: [3]float64{d.camera.Centre.X, d.camera.Centre.Y},
		Origin: d.camera.Size.Times(0.5),
		Steps:  [3]geom.Vec2{{X: d.camera.Scale.X}, {Y: -d.camera.Scale.Y}},
	}
	onScreen.Fill(spots, d.points)
}

func (d *projection) SameSpots(earlier scene.Projection) bool {
	other, ok := earlier.(*projection)
	return ok && other.camera == d.camera && other.points.Same(d.points)
}

// Origin is at the mean if the features are standardized.
func (d *projection) Origin() geom.Vec2 {
	if d.axes.Mean != nil {
		return d.Locate(d.axes.Mean)
	}
	return d.Locate([]float64{0, 0})
}

// Offset leaves out the bias.
func (d *projection) Offset(w []float64) geom.Vec2 {
	var along [2]float64
	copy(along[:d.points.Dim()], w[1:])
	for j, deviation := range d.axes.Deviation {
		along[j] *= deviation
	}
	return d.camera.Offset(along[0], along[1])
}

// axesOf returns how the learner sees the data's own features. Under a transform it does not see them as such.
func axesOf(problem *engine.Problem) engine.Space {
	space := problem.Space()
	if space.Transform != nil {
		return engine.Space{X0: 1}
	}
	return space
}

func (d *projection) Boundary(w []float64, score float64) scene.Boundary {
	rule := d.space.Rule(w)
	rule[0] -= score
	return d.ofRule(rule)
}

// ofRule returns the boundary of a rule in real units.
func (d *projection) ofRule(rule []float64) scene.Boundary {
	switch {
	case d.curves != nil:
		return d.curves.Of(rule)
	case len(rule) == 2:
		return d.camera.Line([]float64{rule[0], rule[1], 0})
	}
	return d.camera.Line(rule)
}

// fillsUnit reports whether the range lies in [−1, 1] and uses a good part of both its halves.
func fillsUnit(r geom.Interval) bool {
	return r.Low >= -1 && r.High <= 1 && r.Low < -0.3 && r.High > 0.3
}

// originIsNear reports whether points in these ranges can still be told apart with the origin in view.
func originIsNear(ranges [2]geom.Interval) bool {
	const mostShrinking = 8
	onePlace := ranges[0].Length() == 0 && ranges[1].Length() == 0
	spread := max(ranges[0].Length(), ranges[1].Length())
	farthest := max(ranges[0].High, -ranges[0].Low, ranges[1].High, -ranges[1].Low)
	return onePlace || farthest <= mostShrinking*spread
}

// fitPoints returns a window that shows every point of two features, at equal scales where that is sensible.
func fitPoints(problem *engine.Problem) document.Window {
	points, space := problem.Points(), axesOf(problem)
	if points.Len() == 0 {
		return document.UnitWindow
	}
	ranges := [2]geom.Interval{cloud.Range(points, 0), cloud.Range(points, 1)}
	if space.Mean != nil {
		return withTrueAngles(windowAround(ranges), space)
	}
	if fillsUnit(ranges[0]) && fillsUnit(ranges[1]) {
		return document.UnitWindow
	}
	// The arrows start at the origin, so it is shown if that costs little.
	small := points.Len() <= parts.SmallSet && originIsNear(ranges)
	for j, r := range ranges {
		near := r.Length() / 4
		if space.X0 == 0 { // y·x may lie opposite its point
			ranges[j] = geom.Interval{Low: min(r.Low, -r.High), High: max(r.High, -r.Low)}
		} else if small {
			ranges[j] = r.AroundZero()
		} else if r.Low < near && r.High > -near {
			ranges[j] = geom.Interval{Low: min(r.Low, 0), High: max(r.High, 0)}
		}
	}
	return windowAround(ranges)
}

func windowAround(ranges [2]geom.Interval) document.Window {
	const margin = 1.25
	var centre, half [2]float64
	for j, r := range ranges {
		centre[j] = r.Middle()
		half[j] = r.Length() / 2 * margin
	}
	for j := range half {
		if half[j] == 0 {
			half[j] = half[1-j]
		}
		if half[j] == 0 {
			half[j] = document.UnitWindow.HalfX
		}
		half[j] = max(half[j], 1e-12*math.Abs(centre[j]), 1e-130) // any smaller window is not valid
	}
	w := document.Window{X: centre[0], Y: centre[1], HalfX: half[0], HalfY: half[1], Stretch: 1}
	ratio := half[0] / half[1]
	if max(ratio, 1/ratio) > parts.MaxRangeRatio {
		w.Stretch = ratio
	}
	return w
}

// withTrueAngles scales the axes to equal deviation, unless a feature is constant or nearly so.
func withTrueAngles(w document.Window, space engine.Space) document.Window {
	even := w
	even.Stretch = space.Deviation[0] / space.Deviation[1]
	if even.Valid() {
		return even
	}
	return w
}
