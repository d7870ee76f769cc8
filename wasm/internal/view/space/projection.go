package space

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/cloud"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view/parts"
)

// A projection shows a layout through a camera.
type projection struct {
	layout
	problem *engine.Problem
	surface *surface // nil unless the points were lifted
	eye     geom.Camera3
	camera  geom.Camera // from the eye's Right and Up to the screen
	risen   float64     // how far things have risen from the floor as the view opens, from 0 to 1
	sunk    float64     // the shift that keeps the floor in its place while they rise
}

func newProjection(v *scene.Viewport, earlier scene.Projection) *projection {
	p := &projection{problem: v.Player.Problem, risen: 1}
	last, ok := earlier.(*projection)
	if ok && last.problem == v.Player.Problem {
		p.layout = last.layout
		p.surface = last.surface
	} else {
		p.layout = newLayout(v.Player.Problem.Features(), v.Player.Problem.Space())
		p.surface = newSurface(v.Player.Problem, p.layout)
	}
	window := v.Window
	switch {
	case p.dim == 1:
		window = window.TurnedTo(0, 0)
	case v.Display.Glide.Left == 0 || v.Stage.IsExport():
	case !v.Display.Glide.Rising:
		window = windowBetween(v.Display.Glide.From, window, scene.Ease(1-v.Display.Glide.Left, 0, 1))
	case v.Doc.Points.Dim() == 2:
		window = windowBetween(p.overhead(v.Display.Glide.From, window), window, scene.Ease(1-v.Display.Glide.Left, 0.08, 0.7))
		p.risen = scene.Ease(1-v.Display.Glide.Left, 0.4, 1)
	}
	p.camera = scene.NewCamera(window, v.Size)
	p.eye = geom.NewCamera3(window.Yaw, window.Pitch)
	if p.risen < 1 {
		p.flatten()
	}
	return p
}

// flatten lowers all that is in the box by one factor, so that every point stays on its side of the plane.
func (p *projection) flatten() {
	p.sunk = (1 - p.risen) * p.eye.Up.Z * p.box().Low.Z
	p.eye.Up.Z *= p.risen
	p.eye.Toward.X *= p.risen
	p.eye.Toward.Y *= p.risen
	p.eye.Toward = p.eye.Toward.Unit()
}

// overhead returns the window in which the shelf looks as it does in a window of the plane view,
// or else the given one from above.
func (l *layout) overhead(plane, otherwise document.Window) document.Window {
	x, y := &l.axes[0], &l.axes[1]
	unitX, unitY := x.perUnit*x.scale, y.perUnit*y.scale
	same := document.Window{
		X:       x.ofData(plane.X),
		Y:       y.ofData(plane.Y),
		HalfX:   plane.HalfX * unitX,
		HalfY:   plane.HalfY * unitY,
		Stretch: plane.Stretch * unitX / unitY,
	}
	if !same.Valid() {
		same = otherwise
	}
	return same.TurnedTo(0, math.Pi/2)
}

// windowBetween returns the window the share s of the way from one to another.
func windowBetween(from, to document.Window, s float64) document.Window {
	linear := func(a, b float64) float64 { return a + s*(b-a) }
	geometric := func(a, b float64) float64 { return a * math.Pow(b/a, s) }
	return document.Window{
		X:       linear(from.X, to.X),
		Y:       linear(from.Y, to.Y),
		HalfX:   geometric(from.HalfX, to.HalfX),
		HalfY:   geometric(from.HalfY, to.HalfY),
		Stretch: geometric(from.Stretch, to.Stretch),
		Yaw:     from.Yaw + s*math.Remainder(to.Yaw-from.Yaw, 2*math.Pi),
		Pitch:   linear(from.Pitch, to.Pitch),
	}
}

func (p *projection) OnScreen(at geom.Vec3) geom.Vec2 {
	return p.camera.ToScreen(at.Dot(p.eye.Right), at.Dot(p.eye.Up)+p.sunk)
}

func (p *projection) pathOnScreen(path []geom.Vec3) []geom.Vec2 {
	projected := make([]geom.Vec2, len(path))
	for i, at := range path {
		projected[i] = p.OnScreen(at)
	}
	return projected
}

// point returns where point i is in the box.
func (p *projection) point(i int) geom.Vec3 { return p.place(p.problem.Features().X(i)) }

// Locate returns where a point with the data's features x appears.
func (p *projection) Locate(x []float64) geom.Vec2 {
	return p.OnScreen(p.place(p.problem.Space().Transform.Apply(nil, x)))
}

func (p *projection) Spot(i int) geom.Vec2 { return p.OnScreen(p.point(i)) }

func (p *projection) FillSpots(spots []cloud.Spot) {
	if len(spots) == 0 {
		return
	}
	points := p.problem.Features()
	onScreen := cloud.Linear{Origin: p.Spot(0)}
	copy(onScreen.Centre[:], points.X(0))
	for j := range p.dim {
		step := withCoordinate(geom.Vec3{}, j, p.axes[j].perUnit*p.axes[j].scale)
		onScreen.Steps[j] = p.camera.Offset(step.Dot(p.eye.Right), step.Dot(p.eye.Up))
	}
	onScreen.Fill(spots, points)
}

func (p *projection) SameSpots(earlier scene.Projection) bool {
	other, ok := earlier.(*projection)
	return ok && *other == *p
}

// Boundary returns the line that the plane is if the camera looks along it, as it always does with one feature.
// From elsewhere it is only a line through the plane's middle.
func (p *projection) Boundary(w []float64, score float64) scene.Boundary {
	plane := p.plane(w, score)
	normal := geom.XY(plane.Normal.Dot(p.eye.Right), plane.Normal.Dot(p.eye.Up))
	if plane.Exists() {
		plane.Offset *= normal.Dot(normal)
	}
	return p.camera.Line([]float64{plane.Offset, normal.X, normal.Y})
}

func (p *projection) Origin() geom.Vec2 { return p.OnScreen(p.zero()) }

func (p *projection) Offset(v []float64) geom.Vec2 {
	u := p.Vector(v)
	return p.camera.Offset(u.Dot(p.eye.Right), u.Dot(p.eye.Up))
}

// ticksOf returns round values of the data between two coordinates of an axis, and their step.
func (p *projection) ticksOf(j int, low, high, pixelsApart float64) (values []float64, step float64) {
	a := &p.axes[j]
	if a.perUnit == 0 {
		return nil, 0
	}
	return geom.Ticks(a.toData(low), a.toData(high), pixelsApart/(p.camera.Scale.X*a.scale*a.perUnit))
}

// A layout puts the learner's space into a box about (0, 0, 0) whose corners are at distance 1, so
// that the box fits one window from every side. Three features are its X, Y and Z. With fewer, Z is
// x0 and all axes share one scale: the points lie on a shelf, and lengths and angles are true.
type layout struct {
	axes [3]axis
	dim  int
	x0   float64
	// apart says that the axes have different scales, and cramped that sharing one crowds the points.
	apart, cramped bool
}

// An axis is one edge of the box.
type axis struct {
	geom.Interval         // its range, in the learner's units
	scale         float64 // the box's units to one of the learner's
	// The learner sees a value x of the data as (x − mean)·perUnit.
	mean, perUnit float64
}

// ofSeen returns the coordinate in the box of a value that the learner sees.
func (a *axis) ofSeen(seen float64) float64 { return (seen - a.Middle()) * a.scale }

// ofData returns the coordinate in the box of a value of the data.
func (a *axis) ofData(x float64) float64 { return a.ofSeen((x - a.mean) * a.perUnit) }

// toData is the inverse of ofData, unless the feature is constant.
func (a *axis) toData(coordinate float64) float64 {
	return (coordinate/a.scale+a.Middle())/a.perUnit + a.mean
}

// mostUneven is how much three features' ranges may differ before the axes are scaled apart.
const mostUneven = 4

// leastSide is the least length of the box along an axis, as a share of its longest.
const leastSide = 0.4

func newLayout(points engine.Points, space engine.Space) layout {
	l := layout{dim: points.Dim(), x0: space.X0}
	widest, narrowest := 0.0, math.Inf(1)
	for j := range l.dim {
		l.axes[j] = featureAxis(points, space, j)
		length := l.axes[j].Length()
		widest = max(widest, length)
		if length > 0 {
			narrowest = min(narrowest, length)
		}
	}
	if l.dim == 3 {
		l.apart = widest > mostUneven*narrowest || space.Transform != nil // a formula has a unit of its own
		l.sizeAroundPoints(widest)
	} else {
		l.sizeAroundShelf()
		l.cramped = space.Mean == nil && parts.MaxRangeRatio*min(narrowest, 2*math.Abs(l.x0)) < l.longest()
	}
	l.scaleAxes()
	return l
}

// featureAxis returns an axis that just holds feature j.
func featureAxis(points engine.Points, space engine.Space, j int) axis {
	a := axis{Interval: geom.Interval{Low: -1, High: 1}, perUnit: 1}
	if space.Mean != nil {
		a.mean = space.Mean[j]
		a.perUnit = 0
		if space.Deviation[j] > 0 {
			a.perUnit = 1 / space.Deviation[j]
		}
	}
	if points.Len() > 0 {
		r := cloud.Range(points, j)
		a.Interval = geom.Interval{Low: (r.Low - a.mean) * a.perUnit, High: (r.High - a.mean) * a.perUnit}
	}
	return a
}

func (l *layout) longest() float64 {
	return max(l.axes[0].Length(), l.axes[1].Length(), l.axes[2].Length())
}

func (l *layout) sizeAroundPoints(widest float64) {
	if widest == 0 {
		widest = 2
	}
	for j := range l.axes {
		a := &l.axes[j]
		if !l.apart || a.Length() == 0 {
			a.Interval = a.AtLeast(leastSide * widest)
		}
		a.Interval = a.Padded()
	}
}

// sizeAroundShelf holds the origin too. The shelf is above it whatever the sign of x0, as a mirror keeps angles.
func (l *layout) sizeAroundShelf() {
	for j := range l.dim {
		l.axes[j].Interval = l.axes[j].AroundZero()
	}
	// The box goes on above the shelf, so that the boundary is seen to cut it.
	top := max(1.45*math.Abs(l.x0), 0.3*l.longest(), 1e-130)
	l.axes[2] = axis{Interval: geom.Interval{High: top}, perUnit: math.Copysign(1, l.x0)}
	if l.dim == 1 {
		l.axes[2].Low = -0.8 * top // for the arrows that point down
	}
	longest := l.longest()
	for j := range l.dim {
		l.axes[j].Interval = l.axes[j].AtLeast(leastSide * longest).Padded()
	}
}

func (l *layout) scaleAxes() {
	diagonal := geom.Vec3{X: l.axes[0].Length(), Y: l.axes[1].Length(), Z: l.axes[2].Length()}.Len()
	for j := range l.axes {
		l.axes[j].scale = 2 / diagonal
		if l.apart {
			l.axes[j].scale = 2 / (math.Sqrt(3) * l.axes[j].Length())
		}
	}
}

func (l *layout) box() geom.Box {
	x, y, z := &l.axes[0], &l.axes[1], &l.axes[2]
	return geom.Box{
		Low:  geom.Vec3{X: x.ofSeen(x.Low), Y: y.ofSeen(y.Low), Z: z.ofSeen(z.Low)},
		High: geom.Vec3{X: x.ofSeen(x.High), Y: y.ofSeen(y.High), Z: z.ofSeen(z.High)},
	}
}

func (l *layout) hasShelf() bool { return l.dim < 3 }

// shelfHeight returns the Z of every point, if there is a shelf.
func (l *layout) shelfHeight() float64 { return l.axes[2].ofData(l.x0) }

// place returns where a point with the features x is.
func (l *layout) place(x []float64) geom.Vec3 {
	switch l.dim {
	case 1:
		return geom.Vec3{X: l.axes[0].ofData(x[0]), Z: l.shelfHeight()}
	case 2:
		return geom.Vec3{X: l.axes[0].ofData(x[0]), Y: l.axes[1].ofData(x[1]), Z: l.shelfHeight()}
	}
	return geom.Vec3{X: l.axes[0].ofData(x[0]), Y: l.axes[1].ofData(x[1]), Z: l.axes[2].ofData(x[2])}
}

// zero returns where the learner's origin is.
func (l *layout) zero() geom.Vec3 {
	return geom.Vec3{X: l.axes[0].ofSeen(0), Y: l.axes[1].ofSeen(0), Z: l.axes[2].ofSeen(0)}
}

// alongAxes returns the entries of a vector of the learner's space that belong to X, Y and Z.
// With three features that leaves out the bias.
func (l *layout) alongAxes(v []float64) geom.Vec3 {
	switch l.dim {
	case 1:
		return geom.Vec3{X: v[1], Z: v[0] * l.axes[2].perUnit}
	case 2:
		return geom.Vec3{X: v[1], Y: v[2], Z: v[0] * l.axes[2].perUnit}
	}
	return geom.Vec3{X: v[1], Y: v[2], Z: v[3]}
}

// Vector returns a vector of the learner's space as an offset in the box.
func (l *layout) Vector(v []float64) geom.Vec3 {
	u := l.alongAxes(v)
	return geom.Vec3{X: u.X * l.axes[0].scale, Y: u.Y * l.axes[1].scale, Z: u.Z * l.axes[2].scale}
}

// plane returns where w·x has the given score, with its positive side where the score is greater.
func (l *layout) plane(w []float64, score float64) geom.Plane {
	u := l.alongAxes(w)
	gradient := geom.Vec3{X: u.X / l.axes[0].scale, Y: u.Y / l.axes[1].scale, Z: u.Z / l.axes[2].scale}
	atOrigin := -score
	if !l.hasShelf() {
		atOrigin += w[0] * l.x0
	}
	return geom.NewPlane(gradient, atOrigin-gradient.Dot(l.zero()))
}
