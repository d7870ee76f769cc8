package engine

import (
	"math"

	"plaviz/engine/internal/qr"
	"plaviz/engine/internal/work"
)

// LeastSquares returns the weights of linear regression on the labels: the w that
// minimizes Σ (w·x − y)², and of several such the shortest. A weight that is zero
// but for rounding is exactly zero. Weights beyond float64's range are an [Error].
func LeastSquares(p *Problem, progress Progress) ([]float64, error) {
	// As y² = 1, (w·x − y)² is (w·y·x − 1)².
	meter := work.NewMeter(progress)
	w := qr.LeastSquares(p.rows, meter)
	if meter.Stopped() {
		return nil, ErrCanceled
	}
	if norm := Norm(w); !(norm <= math.MaxFloat64) {
		return nil, refuse("least-squares", "the least-squares weights are too large to compute")
	}
	return w, nil
}
