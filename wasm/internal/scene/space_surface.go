package scene

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
)

// A surface is where the transform takes the data's plane or line, as far as that is in the box.
// Every point lies on it, and the flat boundary cuts it in the curve that the plane view shows.
type surface struct {
	layout    layout
	transform *engine.Transform
	// Places of the data are those of this camera's screen.
	camera Camera
	curves *curves // nil for one feature
	wires  [][]geom.Vec3
}

const (
	// surfaceSide is the side of that screen, and wireSteps the number of segments across it.
	surfaceSide, wireSteps = 240, 60
	// So many wires follow each feature, and so many run level.
	wireCount, levelCount = 7, 5
)

var wirePen = solid(Strong, 1).faded(0.13)

// newSurface returns nil unless a transform makes two features of one, or three of two.
func newSurface(problem *engine.Problem, l layout) *surface {
	points, transform := problem.Points(), problem.Space().Transform
	if transform == nil || points.Dim() > 2 || l.dim != points.Dim()+1 || points.Len() == 0 {
		return nil
	}
	ranges := [2]interval{{low: -1, high: 1}, {low: -1, high: 1}}
	for j := range points.Dim() {
		ranges[j] = featureRange(points, j).atLeast(0).padded()
		if transform.OnlyAdds() && l.axes[j].perUnit != 0 { // then it can span the box
			a := &l.axes[j]
			ranges[j] = interval{low: a.value(a.at(a.low)), high: a.value(a.at(a.high))}
		}
	}
	window := document.Window{
		X:       (ranges[0].low + ranges[0].high) / 2,
		Y:       (ranges[1].low + ranges[1].high) / 2,
		HalfX:   ranges[0].length() / 2,
		HalfY:   ranges[1].length() / 2,
		Stretch: ranges[0].length() / ranges[1].length(),
	}
	s := &surface{layout: l, transform: transform, camera: NewCamera(window, geom.XY(surfaceSide, surfaceSide))}
	if points.Dim() == 1 {
		s.wires = s.lift([]geom.Vec2{{}, {X: surfaceSide}})
		return s
	}
	s.curves = &curves{field: newField(transform, l.dim, s.camera)}
	s.addWires()
	return s
}

func (s *surface) addWires() {
	for k := range wireCount {
		at := surfaceSide * float64(k) / (wireCount - 1)
		s.wires = append(s.wires, s.lift([]geom.Vec2{{X: at}, {X: at, Y: surfaceSide}}, []geom.Vec2{{Y: at}, {X: surfaceSide, Y: at}})...)
	}
	z := &s.layout.axes[2]
	for k := 1; k <= levelCount && z.perUnit != 0; k++ {
		height := z.value(z.at(z.low + 0.999*z.length()*float64(k)/levelCount))
		s.wires = append(s.wires, s.cut([]float64{-height, 0, 0, 1})...)
	}
}

// cut returns where a rule in real units is zero on the surface.
func (s *surface) cut(rule []float64) [][]geom.Vec3 { return s.lift(s.curves.of(rule).paths...) }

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
				from, to, visible := clipToRegion(last, next, inBox)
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

// clipToRegion returns the part of a segment that is in a region. One that is longer
// than the box spans a pole of a formula, and is no part of the surface.
func clipToRegion(from, to geom.Vec3, region geom.Region) (geom.Vec3, geom.Vec3, bool) {
	if !(to.Sub(from).Len() < 1) {
		return from, to, false
	}
	for _, face := range region {
		a, b := face.Distance(from), face.Distance(to)
		switch {
		case a < 0 && b < 0:
			return from, to, false
		case a < 0:
			from = from.Toward(to, a/(a-b))
		case b < 0:
			to = to.Toward(from, b/(b-a))
		}
	}
	return from, to, true
}

// drawSurface draws its wires, the curve in which the plane cuts it, and that curve's shadow on the floor.
func (p *spacePainter) drawSurface() {
	s := p.scene.surface
	if s == nil {
		return
	}
	pen := wirePen.faded(p.scene.risen)
	if s.curves == nil {
		pen = solid(Strong, 1.3).faded(0.45)
	}
	for _, wire := range s.wires {
		p.trace(pen, wire...)
	}
	if s.curves == nil || !p.Shows.Line || p.w == nil {
		return
	}
	for _, path := range s.cut(p.Player.Problem.Space().Rule(p.w)) {
		p.line(linePen.faded(p.opacity), path...)
		if s.transform.OnlyAdds() { // the floor is then the plane view
			for i, at := range path {
				path[i] = p.onFloor(at)
			}
			p.trace(solid(Strong, 1.3).faded(0.55*p.opacity).dashed(4, 3), path...)
		}
	}
}
