package dataset

import (
	"math"

	"plaviz/engine"
)

// Target is the function f that labelled generated points.
type Target struct {
	Rule []float64 // a Line's f in real units: bias, a1 … ad; nil for the other shapes
	// The points are drawn from this box. Features after the second have the range of the second.
	Min, Max [2]float64
	Shape    Shape
	// Separation is how far the lower of two Semicircles begins below the upper one.
	Separation float64
}

// Dim returns the number of features that f takes.
func (t Target) Dim() int {
	if t.Shape == Line {
		return len(t.Rule) - 1
	}
	return 2
}

// Disagreement returns the exact P[f ≠ g] for x uniform in the box, where g is a rule like
// t.Rule, of one or two features. A rule of zeros gives 1, for it names no class anywhere, and
// so does any other rule or target. A [Gauge] measures those too.
func (t Target) Disagreement(rule []float64) float64 {
	if len(rule) != len(t.Rule) || len(rule) < 2 || len(rule) > 3 || engine.Norm(rule) == 0 {
		return 1
	}
	f, g := t.overUnitSquare(t.Rule), t.overUnitSquare(rule)
	square := polygon{{0, 0}, {1, 0}, {1, 1}, {0, 1}}
	return min(1, square.side(f, +1).side(g, -1).area()+square.side(f, -1).side(g, +1).area())
}

// overUnitSquare rewrites a rule for the box scaled to [0, 1]², where area is probability.
func (t Target) overUnitSquare(rule []float64) [3]float64 {
	// A threshold on one feature is an upright line.
	var slope [2]float64
	copy(slope[:], rule[1:])
	return [3]float64{
		rule[0] + engine.Dot(slope[:], t.Min[:]),
		slope[0] * (t.Max[0] - t.Min[0]),
		slope[1] * (t.Max[1] - t.Min[1]),
	}
}

// A polygon is convex, with its corners in order.
type polygon [][2]float64

// side returns the part of p where the rule has the given sign.
func (p polygon) side(rule [3]float64, sign float64) polygon {
	var part polygon
	for i, a := range p {
		b := p[(i+1)%len(p)]
		atA := float64(sign * (rule[0] + engine.Dot(rule[1:], a[:])))
		atB := float64(sign * (rule[0] + engine.Dot(rule[1:], b[:])))
		if atA > 0 {
			part = append(part, a)
		}
		if (atA > 0) != (atB > 0) {
			s := atA / (atA - atB)
			part = append(part, [2]float64{a[0] + float64(s*(b[0]-a[0])), a[1] + float64(s*(b[1]-a[1]))})
		}
	}
	return part
}

func (p polygon) area() float64 {
	twice := 0.0
	for i, a := range p {
		b := p[(i+1)%len(p)]
		twice += float64(a[0]*b[1]) - float64(a[1]*b[0])
	}
	return float64(math.Abs(twice) / 2)
}
