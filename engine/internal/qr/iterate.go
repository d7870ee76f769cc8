package qr

import (
	"math"
	"slices"

	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

// orthogonal is the largest product of a column and the residual, as a share of the
// column's length times that of the right-hand side, that counts as 0.
const orthogonal = 1e-11

// Iterate approaches the w of [LeastSquares] without a factorization, which would fill in the zeros
// of sparse rows. It returns nil if w has not settled after so many multiplications.
//
// It is conjugate gradients for least squares (Hestenes and Stiefel, "Methods of conjugate gradients
// for solving linear systems", 1952). From 0 it stays in the span of the rows, and so ends at the shortest w.
func Iterate(m *rows.Matrix, budget float64, meter *work.Meter) []float64 {
	w, direction := make([]float64, m.Width()), make([]float64, m.Width())
	residual := slices.Repeat([]float64{1}, m.Len())
	gradient, change := make([]float64, m.Width()), make([]float64, m.Len())
	limits := gradientLimits(m, meter)
	roundCost := 2*float64(m.Len())*float64(m.MeanCost()) + 8*float64(m.Width())
	lastLength := 0.0
	for spent := 0.0; spent < budget && meter.Spend(8*m.Width()); spent += roundCost {
		meter.Done = spent / budget
		clear(gradient)
		for i := 0; i < m.Len() && meter.Spend(m.Cost(i)); i++ {
			m.Add(gradient, residual[i], i)
		}
		if allWithin(gradient, limits) {
			return w
		}
		length := vector.Norm(gradient)
		kept := square(vector.Quotient(length, lastLength))
		for j, g := range gradient {
			direction[j] = g + float64(kept*direction[j])
		}
		for i := 0; i < m.Len() && meter.Spend(m.Cost(i)); i++ {
			change[i] = m.Dot(i, direction)
		}
		step := square(length / vector.Norm(change))
		if !(0 < step && step < math.MaxFloat64) {
			break
		}
		vector.AddMultiple(w, step, direction)
		vector.AddMultiple(residual, -step, change)
		lastLength = length
	}
	return nil
}

// gradientLimits returns the size below which each entry of the gradient counts as 0.
// It goes by the column's own length, so that its units do not matter.
func gradientLimits(m *rows.Matrix, meter *work.Meter) []float64 {
	limits := make([]float64, m.Width())
	for i := 0; i < m.Len() && meter.Spend(m.Cost(i)); i++ {
		for j, v := range m.Values(i) {
			limits[j] += square(v)
		}
	}
	for j, sum := range limits {
		limits[j] = orthogonal * math.Sqrt(sum*float64(m.Len()))
	}
	return limits
}

func allWithin(values, limits []float64) bool {
	for j, v := range values {
		if !(math.Abs(v) <= limits[j]) {
			return false
		}
	}
	return true
}

func square(v float64) float64 { return float64(v * v) }
