package engine

import (
	"math"

	"plaviz/engine/internal/vector"
)

// A Space maps a point in real units to the x that the learner sees.
type Space struct {
	// X0 is the constant feature in front.
	X0 float64
	// Transform makes the learner's features of the point's. It is nil if they are the same.
	Transform *Transform
	// Mean and Deviation hold one figure for each of the learner's features if they are
	// standardized, and are nil otherwise. A constant feature has deviation 0,
	// and so has one that varies by less than 1e-200.
	Mean, Deviation []float64
}

// fillRow sets row to y·x as the learner sees it, for transformed features x in real units.
func (s Space) fillRow(row, x []float64, y float64) {
	row[0] = y * s.X0
	for j, v := range x {
		if s.Mean != nil {
			v = vector.Quotient(v-s.Mean[j], s.Deviation[j])
		}
		row[j+1] = y * v
	}
}

// roundingScale returns how far rounding may have moved a value v of column j, in units of [vector.Epsilon].
// A standardized value keeps the rounding of the mean that was taken from it.
func (s Space) roundingScale(j int, v float64) float64 {
	if j == 0 || s.Mean == nil {
		return math.Abs(v)
	}
	return math.Abs(v) + s.shift(j) + 1
}

// Rule returns the classifier w in real units: w·x = rule[0] + rule[1]·x1 + … + rule[d]·xd.
// With a transform, its formulas stand in place of x1 … xd.
func (s Space) Rule(w []float64) []float64 {
	rule := append([]float64{w[0] * s.X0}, w[1:]...)
	for j, mean := range s.Mean {
		rule[j+1] = vector.Quotient(w[j+1], s.Deviation[j])
		rule[0] -= float64(rule[j+1] * mean)
	}
	return rule
}

// Weights is the inverse of [Space.Rule]. With x0 = 0 a rule may need a bias
// that the space lacks; the bias is then left out, and exact is false.
func (s Space) Weights(rule []float64) (w []float64, exact bool) {
	w = append(w, rule...)
	for j, mean := range s.Mean {
		w[0] += float64(rule[j+1] * mean)
		w[j+1] *= s.Deviation[j]
	}
	exact = s.X0 != 0 || w[0] == 0
	w[0] = vector.Quotient(w[0], s.X0)
	return w, exact
}

// shift returns how far standardizing moved column j, in its new units. The
// rounding in a value is in proportion to its size before that move.
func (s Space) shift(j int) float64 {
	if j == 0 || s.Mean == nil {
		return 0
	}
	return vector.Quotient(math.Abs(s.Mean[j-1]), s.Deviation[j-1])
}
