package engine

import (
	"math"

	"plaviz/engine/internal/qr"
	"plaviz/engine/internal/work"
)

// iterationBudget is the most multiplications for least squares by iteration.
const iterationBudget = 5e9

// LeastSquares returns the weights of linear regression on the labels: the w that
// minimizes Σ (w·x − y)², and of several such the shortest. A weight that is zero
// but for rounding is exactly zero. Weights beyond float64's range are an [Error].
//
// Sparse points beyond [MaxDense] are solved by iteration instead, which leaves a little more
// than rounding. It is an [Error] if that has not settled after 5e9 multiplications.
func LeastSquares(p *Problem, progress Progress) ([]float64, error) {
	// As y² = 1, (w·x − y)² is (w·y·x − 1)².
	meter := work.NewMeter(progress)
	var w []float64
	if p.features.FitsDense() {
		w = qr.LeastSquares(p.rows, p.space.shift, meter)
	} else {
		w = qr.Iterate(p.rows, iterationBudget, meter)
	}
	if meter.Stopped() {
		return nil, ErrCanceled
	}
	if w == nil {
		return nil, refuse("least-squares-sparse", "these sparse points are too many to solve least squares directly, and iterating did not settle")
	}
	if norm := Norm(w); !(norm <= math.MaxFloat64) {
		return nil, refuse("least-squares", "the least-squares weights are too large to compute")
	}
	return w, nil
}
