package arithmetic

import (
	"math"
	"slices"

	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/vector"
)

// Weights are w at one step of a run. Callers only read the fields.
type Weights struct {
	// Scaled is a positive multiple of the real weights, for the loops of package rows to multiply.
	Scaled []float64
	// Rows are the points to classify.
	Rows *rows.Matrix
	// Tolerance is the size above which a product of Scaled and a row surely has the sign
	// that the run goes by. It is 0 in float arithmetic, which goes by the rounded sign.
	Tolerance float64

	system     *System
	state      []float64 // Scaled itself in float arithmetic; the sum S in exact arithmetic
	largestSum float64   // in exact arithmetic, a bound on the size of S's entries
}

// State returns what [System.Restore] needs. Correct changes it.
func (w *Weights) State() []float64 { return w.state }

// Rate returns the multiple of a row that Correct adds to Scaled.
func (w *Weights) Rate() float64 { return w.system.rate }

// FixedBias reports whether Correct leaves the first weight as it is.
func (w *Weights) FixedBias() bool { return w.system.fixedBias }

// Correct adds η·y·x of point i.
func (w *Weights) Correct(i int) {
	biasState, bias := w.state[0], w.Scaled[0]
	if w.system.IsExact() {
		w.correctExactly(i)
	} else {
		w.Rows.Add(w.state, w.system.rate, i)
	}
	if w.system.fixedBias {
		w.state[0], w.Scaled[0] = biasState, bias
	}
}

// On returns the same weights with other points to classify. It is not for corrections.
func (w *Weights) On(other *rows.Matrix) *Weights {
	moved := *w
	moved.Rows = other
	if w.system.IsExact() {
		moved.setTolerance()
	}
	return &moved
}

// Real returns the real weights in a new slice.
func (w *Weights) Real() []float64 {
	if !w.system.IsExact() {
		return slices.Clone(w.Scaled)
	}
	weights := make([]float64, len(w.Scaled))
	for j, sum := range w.system.support.Entries(w.state) {
		if sum != 0 || w.system.start[j] != 0 {
			weights[j] = w.realExactly(j)
		}
	}
	return weights
}

// Follow brings the result of [Weights.Real] up to date after a correction of point i. It touches only the weights of that point's values.
func (w *Weights) Follow(weights []float64, i int) {
	for j := range w.Rows.Values(i) {
		if w.system.IsExact() {
			weights[j] = w.realExactly(j)
		} else {
			weights[j] = w.Scaled[j]
		}
	}
}

// Largest returns about the largest size of a real weight.
func (w *Weights) Largest() float64 {
	if w.system.IsExact() {
		return vector.Largest(w.Scaled) * w.system.exact.weightUnit.rounded
	}
	return vector.Largest(w.Scaled)
}

// Margin returns y·w·x of the run's point i, for the real weights and with the sign that Wrong sees.
func (w *Weights) Margin(i int) float64 {
	margin := []float64{w.Rows.Dot(i, w.Scaled)}
	w.makeReal(margin, i)
	return margin[0]
}

// Margins sets dst[i] to Margin(i) for every point.
func (w *Weights) Margins(dst []float64) {
	w.Rows.Margins(dst, w.Scaled)
	w.makeReal(dst, 0)
}

// PreciseMargin is Margin for any point. In exact arithmetic it is slow, and always the nearest float64.
func (w *Weights) PreciseMargin(i int) float64 {
	if w.system.IsExact() {
		return decimalDot(w.wholeWeight, w.Rows, i).Times(w.system.exact.weightUnit.value).Float()
	}
	return w.Margin(i)
}

// makeReal turns the products of Scaled and the rows from first on into real margins.
func (w *Weights) makeReal(margins []float64, first int) {
	e := w.system.exact
	if e == nil {
		return
	}
	for k, scaled := range margins {
		whole := math.RoundToEven(scaled * e.rowScale)
		if math.Abs(scaled) <= w.Tolerance {
			whole = w.wholeMargin(first + k)
		}
		margins[k] = e.marginUnit.times(whole)
	}
}
