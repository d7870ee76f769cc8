package space

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/cloud"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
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
