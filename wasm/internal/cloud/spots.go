// Package cloud holds the loops that drawing runs over every point, of which there may be a million.
// They stand apart from package scene, which is compiled without inlining. Start with [Spot].
//
// Each loop is a function that is not inlined, and is called for one block of points after another. A browser
// first runs WebAssembly unoptimized, and switches to the quick code only at the next call.
package cloud

import (
	"iter"

	"plaviz/engine"
	"plaviz/wasm/internal/geom"
)

const blockLen = 2048

// blocks cuts n points into ranges from … to.
func blocks(n int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for from := 0; from < n; from += blockLen {
			if !yield(from, min(from+blockLen, n)) {
				return
			}
		}
	}
}

// A Spot is a point's place on screen, in CSS pixels.
type Spot struct{ X, Y float32 }

// A Linear map takes the features Centre to the place Origin, and moves by Steps[j] for each unit of feature j.
type Linear struct {
	Centre [3]float64
	Origin geom.Vec2
	Steps  [3]geom.Vec2
}

// Fill gives each point its spot. The points have at most three features.
func (m *Linear) Fill(spots []Spot, points engine.Points) {
	dim := points.Dim()
	for from, to := range blocks(len(spots)) {
		values := points.Dense()[from*dim : to*dim]
		if dim == 2 {
			m.fillPlane(spots[from:to], values)
		} else {
			m.fill(spots[from:to], values, dim)
		}
	}
}

//go:noinline
func (m *Linear) fill(spots []Spot, values []float64, dim int) {
	for i := range spots {
		at := m.Origin
		for j, v := range values[i*dim : (i+1)*dim] {
			at.X += (v - m.Centre[j]) * m.Steps[j].X
			at.Y += (v - m.Centre[j]) * m.Steps[j].Y
		}
		spots[i] = Spot{X: float32(at.X), Y: float32(at.Y)}
	}
}

// fillPlane spares the inner loop, which in WebAssembly costs more than the arithmetic.
// Together with stampDots, it keeps panning a million points to one frame instead of three.
func (m *Linear) fillPlane(spots []Spot, values []float64) {
	origin, first, second := m.Origin, m.Steps[0], m.Steps[1]
	centre1, centre2 := m.Centre[0], m.Centre[1]
	for i := range spots {
		x1, x2 := values[2*i]-centre1, values[2*i+1]-centre2
		spots[i] = Spot{X: float32(origin.X + x1*first.X + x2*second.X), Y: float32(origin.Y + x1*first.Y + x2*second.Y)}
	}
}

// FillFromMargins gives each point its spot from its y·x along two directions, across and up.
// unit is the offset on screen of one unit across (X) and of one unit up (Y).
func FillFromMargins(spots []Spot, points engine.Points, acrosses, ups []float64, origin, unit geom.Vec2) {
	for from, to := range blocks(len(spots)) {
		fillFromMargins(spots[from:to], points.Labels()[from:to], acrosses[from:to], ups[from:to], origin, unit)
	}
}

//go:noinline
func fillFromMargins(spots []Spot, labels []int8, acrosses, ups []float64, origin, unit geom.Vec2) {
	for i := range spots {
		y := float64(labels[i])
		spots[i] = Spot{X: float32(origin.X + y*acrosses[i]*unit.X), Y: float32(origin.Y + y*ups[i]*unit.Y)}
	}
}

// Range returns the least and the greatest value of feature j. There must be a point, of at most three features.
func Range(points engine.Points, j int) geom.Interval {
	values, dim := points.Dense(), points.Dim()
	low, high := values[j], values[j]
	for from, to := range blocks(points.Len()) {
		low, high = widen(low, high, values[from*dim+j:to*dim], dim)
	}
	return geom.Interval{Low: low, High: high}
}

// widen returns the range that also holds every stride-th value.
//
//go:noinline
func widen(low, high float64, values []float64, stride int) (newLow, newHigh float64) {
	for k := 0; k < len(values); k += stride {
		v := values[k]
		if v < low {
			low = v
		} else if v > high {
			high = v
		}
	}
	return low, high
}

// Vec returns the spot at full precision.
func (s Spot) Vec() geom.Vec2 { return geom.XY(float64(s.X), float64(s.Y)) }
