// Package cloud holds the loops that drawing runs over every point, of which there may be a million.
// They stand apart from package scene, which is compiled for size and not for speed.
package cloud

import "plaviz/engine"

// A Spot is a point's place on screen, in CSS pixels.
type Spot struct{ X, Y float32 }

// A Pair is a place or an offset on screen, at full precision.
type Pair struct{ X, Y float64 }

// A Linear map takes the features Centre to the place Origin, and moves by Steps[j] for each unit of feature j.
type Linear struct {
	Centre []float64
	Origin Pair
	Steps  []Pair
}

// Fill gives each point its spot.
func (m Linear) Fill(spots []Spot, points engine.Points) {
	if len(m.Steps) == 2 {
		m.fillPlane(spots, points)
		return
	}
	for i := range spots {
		at := m.Origin
		for j, v := range points.X(i) {
			at.X += (v - m.Centre[j]) * m.Steps[j].X
			at.Y += (v - m.Centre[j]) * m.Steps[j].Y
		}
		spots[i] = Spot{X: float32(at.X), Y: float32(at.Y)}
	}
}

// fillPlane spares the inner loop, which in WebAssembly costs more than the arithmetic.
func (m Linear) fillPlane(spots []Spot, points engine.Points) {
	origin, first, second := m.Origin, m.Steps[0], m.Steps[1]
	centre1, centre2 := m.Centre[0], m.Centre[1]
	for i := range spots {
		x := points.X(i)
		x1, x2 := x[0]-centre1, x[1]-centre2
		spots[i] = Spot{X: float32(origin.X + x1*first.X + x2*second.X), Y: float32(origin.Y + x1*first.Y + x2*second.Y)}
	}
}

// FillFromMargins gives each point its spot from its y·x along two directions, across and up. One of either is unit on screen.
func FillFromMargins(spots []Spot, points engine.Points, acrosses, ups []float64, origin, unit Pair) {
	for i := range spots {
		y := float64(points.Y(i))
		spots[i] = Spot{X: float32(origin.X + y*acrosses[i]*unit.X), Y: float32(origin.Y + y*ups[i]*unit.Y)}
	}
}

// Measure counts the spots on a screen of some size, and returns how far the first so many of them spread.
func Measure(spots []Spot, size Pair, mostSpread int) (visible int, spread Pair) {
	width, height := float32(size.X), float32(size.Y)
	low, high := Spot{X: width, Y: height}, Spot{}
	for _, s := range spots {
		if !(s.X >= 0 && s.Y >= 0 && s.X <= width && s.Y <= height) {
			continue
		}
		visible++
		if visible <= mostSpread {
			low = Spot{X: min(low.X, s.X), Y: min(low.Y, s.Y)}
			high = Spot{X: max(high.X, s.X), Y: max(high.Y, s.Y)}
		}
	}
	return visible, Pair{X: float64(max(0, high.X-low.X)), Y: float64(max(0, high.Y-low.Y))}
}

// Nearest returns the spot closest to a place, the last of equals, or -1 if none is within reach.
func Nearest(spots []Spot, at Pair, reach float64) int {
	nearest := -1
	least := reach * reach
	for i, s := range spots {
		dx, dy := float64(s.X)-at.X, float64(s.Y)-at.Y
		square := dx*dx + dy*dy
		if square <= least {
			nearest = i
			least = square
		}
	}
	return nearest
}

// Range returns the least and the greatest value of feature j. There must be a point.
func Range(points engine.Points, j int) (low, high float64) {
	low, high = points.X(0)[j], points.X(0)[j]
	for i := range points.Len() {
		v := points.X(i)[j]
		if v < low {
			low = v
		} else if v > high {
			high = v
		}
	}
	return low, high
}
