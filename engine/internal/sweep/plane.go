// Package sweep finds the line in the plane that makes the fewest mistakes, by
// turning a line about each point and counting as it crosses the others.
//
// Start with [Plane.Best], which returns that line as a [Cut].
package sweep

import (
	"math"

	"plaviz/engine/internal/decimal"
	"plaviz/engine/internal/hull"
	"plaviz/engine/internal/vector"
)

// A Plane is labelled points with two features.
type Plane struct {
	x     []float64 // x1 and x2 of each point, times scale
	y     []int8
	scale float64 // power of ten that makes the features whole, or 1
	exact bool    // whether the scaled features are whole numbers
}

// NewPlane returns the points whose features stand pair after pair in x.
func NewPlane(x []float64, y []int8) Plane {
	var grid decimal.Grid
	grid.Include(x...)
	if !grid.Fits() {
		return Plane{x: x, y: y, scale: 1}
	}
	whole := make([]float64, len(x))
	for i, v := range x {
		whole[i] = grid.Whole(v)
	}
	return Plane{x: whole, y: y, scale: grid.Scale(), exact: true}
}

// Exact reports whether the features could be scaled to whole numbers. If not, points
// that coincide or share a line but for rounding count as doing so exactly.
func (p Plane) Exact() bool { return p.exact }

// An offset leads from a pivot to a point. Rounding may have moved each part by its slack.
type offset struct{ x, y, slackX, slackY float64 }

func (p *Plane) offset(i, pivot int) offset {
	a, b := p.x[2*i:2*i+2], p.x[2*pivot:2*pivot+2]
	d := offset{x: a[0] - b[0], y: a[1] - b[1]}
	if !p.exact {
		d.slackX, d.slackY = slackOf(a[0], b[0]), slackOf(a[1], b[1])
	}
	return d
}

// slackOf is a little more than package hull allows for rounding in a − b.
func slackOf(a, b float64) float64 {
	return float64(4*hull.Touching*math.Abs(a-b)) + float64(2*vector.Epsilon*(math.Abs(a)+math.Abs(b)))
}

// vertical reports whether the point is straight above, below or at the pivot.
func (d offset) vertical() bool { return math.Abs(d.x) <= d.slackX }

// coincides reports whether the point is at the pivot.
func (d offset) coincides() bool { return d.vertical() && math.Abs(d.y) <= d.slackY }

// A Cut is a line through a pivot that meets no point elsewhere, shifted slightly to one side.
type Cut struct {
	Mistakes   int
	leeway     float64 // roughly the angle through which the line can turn
	pivot      int     // point that the line turns about
	slope      float64
	above      float64 // class above the line: +1 or −1
	pivotClass float64 // class on the pivot's side, after the shift
}

// Classify returns the points that the cut gets right, and the cut as a rule: bias, a1, a2.
func (p Plane) Classify(c Cut) (correct []int, rule []float64) {
	// The line can shift by less than gap, up or down, before it meets a point.
	gap := math.Inf(1)
	for i, y := range p.y {
		class := c.pivotClass
		if d := p.offset(i, c.pivot); !d.coincides() {
			height := d.y - float64(c.slope*d.x)
			class = c.above * math.Copysign(1, height)
			if class != c.pivotClass {
				gap = min(gap, math.Abs(height))
			}
		}
		if class == float64(y) {
			correct = append(correct, i)
		}
	}
	pivot := p.x[2*c.pivot:]
	bias := float64(c.above*(float64(c.slope*pivot[0])-pivot[1])) + float64(c.pivotClass*gap/2)
	return correct, []float64{bias / p.scale, -c.above * c.slope, c.above}
}
