package engine

import (
	"math"
	"slices"

	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

// A Space maps a point in real units to the x that the learner sees.
type Space struct {
	X0 float64
	// Transform makes the learner's features of the point's. It is nil if they are the same.
	Transform *Transform
	// Mean and Deviation hold one figure for each of the learner's features if they are
	// standardized, and are nil otherwise. A constant feature has deviation 0,
	// and so has one that varies by less than 1e-200.
	Mean, Deviation []float64
}

const (
	// A feature with no value as large as tinyFeature is multiplied by tinyScale before
	// it is squared, so that no square underflows. A power of two changes no digit.
	tinyFeature, tinyScale = 1e-100, 0x1p600
	// leastDeviation is the smallest by which every weight can be divided without overflow.
	leastDeviation = 1e-200
)

func newSpace(points Points, s Settings, progress Progress) (Space, error) {
	if !s.Standardize || points.Len() == 0 {
		return Space{X0: s.X0}, nil
	}
	n, first := float64(points.Len()), points.X(0)
	mean, varies := make([]float64, points.Dim()), make([]bool, points.Dim())
	scale := slices.Repeat([]float64{tinyScale}, points.Dim())
	err := points.each(progress, func(_ int, x []float64) {
		for j, v := range x {
			mean[j] += v
			varies[j] = varies[j] || v != first[j]
			if math.Abs(v) >= tinyFeature {
				scale[j] = 1
			}
		}
	})
	if err != nil {
		return Space{}, err
	}
	for j := range mean {
		mean[j] /= n
		if !varies[j] {
			// A rounded mean would leave a false deviation.
			mean[j] = first[j]
		}
	}
	squares := make([]float64, points.Dim())
	err = points.each(progress, func(_ int, x []float64) {
		for j, v := range x {
			offset := (v - mean[j]) * scale[j]
			squares[j] += float64(offset * offset)
		}
	})
	deviation := make([]float64, points.Dim())
	for j, sum := range squares {
		if d := math.Sqrt(sum/n) / scale[j]; d >= leastDeviation {
			deviation[j] = d
		}
	}
	return Space{X0: s.X0, Mean: mean, Deviation: deviation}, err
}

// each visits the points in order, reporting progress.
func (p Points) each(progress Progress, visit func(i int, x []float64)) error {
	meter := work.NewMeter(progress)
	for i, x := range p.All() {
		meter.Done = float64(i) / float64(p.Len())
		if !meter.Spend(p.Dim() + 8) {
			return ErrCanceled
		}
		visit(i, x)
	}
	return nil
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

// roundedSize returns the size to which the rounding in a value of column j is in proportion.
// A standardized value keeps the rounding of the mean that was taken from it.
func (s Space) roundedSize(j int, v float64) float64 {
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
