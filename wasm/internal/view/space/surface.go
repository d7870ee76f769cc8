package space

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

// A surface is where the transform takes the data's plane or line, as far as that is in the box.
// Every point lies on it, and the flat boundary cuts it in the curve that the plane view shows.
type surface struct {
	layout    layout
	transform *engine.Transform
	// Places of the data are those of this camera's screen.
	camera geom.Camera
	curves *parts.Curves // nil for one feature
	wires  [][]geom.Vec3
}

const (
	// surfaceSide is the side of that screen, and wireSteps the number of segments across it.
	surfaceSide, wireSteps = 240, 60
	// So many wires follow each feature, and so many run level.
	wireCount, levelCount = 7, 5
	// A level wire with more corners winds all over the surface. It would hide the points and be slow to draw, so all are left out.
	mostLevelCorners = 3000
)

var wirePen = scene.Solid(scene.Strong, 1).Faded(0.13)

// newSurface returns nil unless a transform makes two features of one, or three of two.
func newSurface(problem *engine.Problem, l layout) *surface {
	points, transform := problem.Points(), problem.Space().Transform
	if transform == nil || points.Dim() > 2 || l.dim != points.Dim()+1 || points.Len() == 0 {
		return nil
	}
	ranges := [2]geom.Interval{{Low: -1, High: 1}, {Low: -1, High: 1}}
	for j := range points.Dim() {
		ranges[j] = cloud.Range(points, j).AtLeast(0).Padded()
		if transform.OnlyAdds() && l.axes[j].perUnit != 0 { // then it can span the box
			a := &l.axes[j]
			ranges[j] = geom.Interval{Low: a.toData(a.ofSeen(a.Low)), High: a.toData(a.ofSeen(a.High))}
		}
	}
	window := document.Window{
		X:       ranges[0].Middle(),
		Y:       ranges[1].Middle(),
		HalfX:   ranges[0].Length() / 2,
		HalfY:   ranges[1].Length() / 2,
		Stretch: ranges[0].Length() / ranges[1].Length(),
	}
	s := &surface{layout: l, transform: transform, camera: scene.NewCamera(window, geom.XY(surfaceSide, surfaceSide))}
	if points.Dim() == 1 {
		s.wires = s.lift([]geom.Vec2{{}, {X: surfaceSide}})
		return s
	}
	s.curves = parts.NewCurves(transform, l.dim, s.camera)
	s.addWires()
	return s
}

func (s *surface) addWires() {
	for k := range wireCount {
		at := surfaceSide * float64(k) / (wireCount - 1)
		s.wires = append(s.wires, s.lift([]geom.Vec2{{X: at}, {X: at, Y: surfaceSide}}, []geom.Vec2{{Y: at}, {X: surfaceSide, Y: at}})...)
	}
	z := &s.layout.axes[2]
	var levels [][]geom.Vec2
	for k := 1; k <= levelCount && z.perUnit != 0; k++ {
		height := z.toData(z.ofSeen(z.Low + 0.999*z.Length()*float64(k)/levelCount))
		level := s.curves.Of([]float64{-height, 0, 0, 1}).Paths(s.camera.Size)
		if len(slices.Concat(level...)) > mostLevelCorners {
			return
		}
		levels = append(levels, level...)
	}
	s.wires = append(s.wires, s.lift(levels...)...)
}

// cut returns where a rule in real units is zero on the surface.
func (s *surface) cut(rule []float64) [][]geom.Vec3 {
	return s.lift(s.curves.Of(rule).Paths(s.camera.Size)...)
}

// lift returns the parts of some paths of the data that the transform takes into the box.
func (s *surface) lift(paths ...[]geom.Vec2) (lifted [][]geom.Vec3) {
	inBox := s.layout.box().Region()
	var features []float64
	place := func(at geom.Vec2) geom.Vec3 {
		x, y := s.camera.ToData(at)
		features = s.transform.ApplyFloat(features[:0], []float64{x, y})
		return s.layout.place(features)
	}
	for _, path := range paths {
		last, joined := place(path[0]), false
		for i := 1; i < len(path); i++ {
			steps := math.Ceil(path[i].Sub(path[i-1]).Len() * wireSteps / surfaceSide)
			for step := 1.0; step <= steps; step++ {
				next := place(path[i-1].Toward(path[i], step/steps))
				from, to, visible := geom.ClipSegment(last, next, inBox...)
				// A longer segment spans a pole of a formula, and is no part of the surface.
				visible = visible && next.Sub(last).Len() < 1
				if visible && !joined {
					lifted = append(lifted, []geom.Vec3{from})
				}
				if visible {
					lifted[len(lifted)-1] = append(lifted[len(lifted)-1], to)
				}
				last, joined = next, visible && to == next
			}
		}
	}
	return lifted
}

// drawSurface draws its wires, the curve in which the plane cuts it, and that curve's shadow on the floor.
func (b *picture) drawSurface(p *scene.Painter, v *scene.Viewport) {
	s := b.projection.surface
	if s == nil {
		return
	}
	pen := wirePen.Faded(b.projection.risen)
	if s.curves == nil {
		pen = scene.Solid(scene.Strong, 1.3).Faded(0.45)
	}
	for _, wire := range s.wires {
		b.stroke(p, pen, wire...)
	}
	if s.curves == nil || !v.ShowsClassifier() {
		return
	}
	for _, path := range s.cut(v.Player.Problem.Space().Rule(v.W)) {
		b.strokeUnder(p, parts.LinePen.Faded(b.opacity), path...)
		if s.transform.OnlyAdds() { // the floor is then the plane view
			for i, at := range path {
				path[i] = b.onFloor(at)
			}
			b.stroke(p, scene.Solid(scene.Strong, 1.3).Faded(0.55*b.opacity).Dashed(4, 3), path...)
		}
	}
}
