package dataset

import (
	"math"
	"math/rand/v2"

	"plaviz/engine"
)

// A Shape is a kind of target, with the region that its points come from.
type Shape string

const (
	// Line is a random line in [−1, 1]², or its like for another number of features.
	Line Shape = ""
	// Circle is sign(x1² + x2² − 0.6) in [−1, 1]², as in Caltech's second homework.
	Circle Shape = "circle"
	// XOR is sign(−x1·x2) in [−1, 1]²: +1 where the signs of the features differ.
	XOR Shape = "xor"
	// Semicircles is two half rings, as in problem 3.1 of Learning From Data. The upper one is −1
	// and has its centre at the origin. The lower one is centred below the middle of its right end.
	Semicircles Shape = "semicircles"
)

// Shapes lists all shapes.
func Shapes() []Shape { return []Shape{Line, Circle, XOR, Semicircles} }

// Name returns the word for the shape in links and scripts.
func (s Shape) Name() string {
	if s == Line {
		return "line"
	}
	return string(s)
}

// ShapeNamed is the inverse of [Shape.Name]. [Recipe.Check] refuses the result of any other word.
func ShapeNamed(name string) Shape {
	if name == Line.Name() {
		return Line
	}
	return Shape(name)
}

const (
	circleSquare = 0.6 // the square of the circle's radius

	// The half rings have the book's radius of 10 and thickness of 5.
	innerRadius, outerRadius = 10.0, 15.0
	lowerCentre              = (innerRadius + outerRadius) / 2 // x1 of the lower ring's centre
)

// score returns the function whose sign is f. Semicircles have none.
func (t Target) score(x []float64) float64 {
	switch t.Shape {
	case Circle:
		return engine.Dot(x, x) - circleSquare
	case XOR:
		return -x[0] * x[1]
	}
	return t.Rule[0] + engine.Dot(t.Rule[1:], x)
}

// distance returns how far x is from f's boundary. A line's normal must have unit length.
func (t Target) distance(x []float64) float64 {
	switch t.Shape {
	case Circle:
		return math.Abs(math.Sqrt(engine.Dot(x, x)) - math.Sqrt(circleSquare))
	case XOR:
		return min(math.Abs(x[0]), math.Abs(x[1]))
	}
	return math.Abs(t.score(x))
}

// label returns f(x).
func (t Target) label(x []float64) int8 {
	if t.score(x) > 0 {
		return +1
	}
	return -1
}

// drawInRing puts a random point of a half ring in x, on a grid of 1/steps, and
// returns its label. That is 0 if the point missed the ring.
func (t Target) drawInRing(x []float64, steps float64, random *rand.Rand) int8 {
	x[0], x[1] = snap(outerRadius*uniform(random), steps), snap(outerRadius*uniform(random), steps)
	square := engine.Dot(x, x)
	if x[1] == 0 || square < innerRadius*innerRadius || square > outerRadius*outerRadius {
		return 0
	}
	y := t.partRing(x)
	x[0], x[1] = snap(x[0], fineSteps), snap(x[1], fineSteps)
	return y
}

// partRing takes a point of a whole ring around the origin, moves it along if it
// is in the lower half, and returns its label.
func (t Target) partRing(x []float64) int8 {
	if x[1] > 0 {
		return -1
	}
	x[0] += lowerCentre
	x[1] -= t.Separation
	return +1
}

// place maps x from the unit cube to the region that the points come from, so that
// equal volumes stay equal, and returns its label.
func (t Target) place(x []float64) int8 {
	if t.Shape == Semicircles {
		radius := math.Sqrt(innerRadius*innerRadius + float64(x[1]*(outerRadius*outerRadius-innerRadius*innerRadius)))
		sin, cos := math.Sincos(2 * math.Pi * x[0])
		x[0], x[1] = radius*cos, radius*sin
		return t.partRing(x)
	}
	for j, share := range x {
		side := min(j, 1)
		x[j] = t.Min[side] + float64(share*(t.Max[side]-t.Min[side]))
	}
	return t.label(x)
}
