package scene

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/cloud"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
)

// A spaceProjection shows a layout through a camera.
type spaceProjection struct {
	layout
	problem *engine.Problem
	surface *surface // nil unless the points were lifted
	eye     geom.Camera3
	camera  Camera  // from the eye's Right and Up to the screen
	risen   float64 // how much of their height things have, from 0 to 1
	sunk    float64 // keeps the floor in its place meanwhile
}

func newSpaceProjection(v *Viewport, earlier projection) *spaceProjection {
	p := &spaceProjection{problem: v.Player.Problem, risen: 1}
	last, ok := earlier.(*spaceProjection)
	if ok && last.problem == v.Player.Problem {
		p.layout = last.layout
		p.surface = last.surface
	} else {
		p.layout = newLayout(v.Player.Problem.Features(), v.Player.Problem.Space())
		p.surface = newSurface(v.Player.Problem, p.layout)
	}
	window := v.camera.window
	switch {
	case p.dim == 1:
		window = window.TurnedTo(0, 0)
	case v.Display.Glide.Left == 0 || v.stage.isExport():
	case !v.Display.Glide.Rising:
		window = windowBetween(v.Display.Glide.From, window, ease(1-v.Display.Glide.Left, 0, 1))
	case v.Doc.Points.Dim() == 2:
		window = windowBetween(p.overhead(v.Display.Glide.From, window), window, ease(1-v.Display.Glide.Left, 0.08, 0.7))
		p.risen = ease(1-v.Display.Glide.Left, 0.4, 1)
	}
	p.camera = NewCamera(window, v.size)
	p.eye = geom.NewCamera3(window.Yaw, window.Pitch)
	if p.risen < 1 {
		p.flatten()
	}
	return p
}

// flatten lowers all that is in the box by one factor, so that every point stays on its side of the plane.
func (p *spaceProjection) flatten() {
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
		X:       x.of(plane.X),
		Y:       y.of(plane.Y),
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

func (p *spaceProjection) onScreen(at geom.Vec3) geom.Vec2 {
	return p.camera.ToScreen(at.Dot(p.eye.Right), at.Dot(p.eye.Up)+p.sunk)
}

func (p *spaceProjection) pathOnScreen(path []geom.Vec3) []geom.Vec2 {
	projected := make([]geom.Vec2, len(path))
	for i, at := range path {
		projected[i] = p.onScreen(at)
	}
	return projected
}

// point returns where point i is in the box.
func (p *spaceProjection) point(i int) geom.Vec3 { return p.place(p.problem.Features().X(i)) }

// locate returns where a point with the data's features x appears.
func (p *spaceProjection) locate(x []float64) geom.Vec2 {
	return p.onScreen(p.place(p.problem.Space().Transform.Apply(nil, x)))
}

func (p *spaceProjection) spot(i int) geom.Vec2 { return p.onScreen(p.point(i)) }

func (p *spaceProjection) fillSpots(spots []cloud.Spot) {
	if len(spots) == 0 {
		return
	}
	points := p.problem.Features()
	onScreen := cloud.Linear{Origin: p.spot(0)}
	copy(onScreen.Centre[:], points.X(0))
	for j := range p.dim {
		step := withCoordinate(geom.Vec3{}, j, p.axes[j].perUnit*p.axes[j].scale)
		onScreen.Steps[j] = p.camera.offset(step.Dot(p.eye.Right), step.Dot(p.eye.Up))
	}
	onScreen.Fill(spots, points)
}

func (p *spaceProjection) sameSpots(earlier projection) bool {
	other, ok := earlier.(*spaceProjection)
	return ok && *other == *p
}

// boundary returns the line that the plane is if the camera looks along it, as it always does with one feature.
// From elsewhere it is only a line through the plane's middle.
func (p *spaceProjection) boundary(w []float64, score float64) Boundary {
	plane := p.plane(w, score)
	normal := geom.XY(plane.Normal.Dot(p.eye.Right), plane.Normal.Dot(p.eye.Up))
	if plane.Exists() {
		plane.Offset *= normal.Dot(normal)
	}
	return p.camera.line([]float64{plane.Offset, normal.X, normal.Y})
}

func (p *spaceProjection) origin() geom.Vec2 { return p.onScreen(p.zero()) }

func (p *spaceProjection) offset(v []float64) geom.Vec2 {
	u := p.vector(v)
	return p.camera.offset(u.Dot(p.eye.Right), u.Dot(p.eye.Up))
}

// ticksOf returns round values of the data between two coordinates of an axis, and their step.
func (p *spaceProjection) ticksOf(j int, low, high, pixelsApart float64) (values []float64, step float64) {
	a := &p.axes[j]
	if a.perUnit == 0 {
		return nil, 0
	}
	return ticks(a.value(low), a.value(high), pixelsApart/(p.camera.scale.X*a.scale*a.perUnit))
}
