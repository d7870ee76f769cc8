package arithmetic

import (
	"math"
	"slices"

	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

// Weights are w at one step of a run. Callers only read the fields.
type Weights struct {
	// Own are the run's own weights, which the loops of package rows multiply.
	Own []float64
	// Rows are the points to classify.
	Rows *rows.Matrix
	// Tolerance is the size above which a product of Own and a row has the sign that
	// counts. It is 0 in float arithmetic, where the rounded sign counts.
	Tolerance float64

	system     *System
	state      []float64 // It is Own in float arithmetic, and the sum S in exact arithmetic.
	largestSum float64   // In exact arithmetic, no entry of S is larger in size.
}

// State returns what [System.Restore] needs. Correct changes it.
func (w *Weights) State() []float64 { return w.state }

// Step returns the multiple of a row that Correct adds to Own.
func (w *Weights) Step() float64 { return w.system.step }

// Correct adds η·y·x of point i.
func (w *Weights) Correct(i int) {
	if w.system.IsExact() {
		w.correctExactly(i)
		return
	}
	w.Rows.Add(w.state, w.system.step, i)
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

// Wrong reports whether point i is a mistake.
func (w *Weights) Wrong(i int) bool {
	margin := w.Rows.Dot(i, w.Own)
	if math.Abs(margin) > w.Tolerance {
		return margin < 0
	}
	if w.Tolerance > 0 {
		margin = w.wholeMargin(i)
	}
	return w.system.ties.Wrong(margin, w.Rows.Label(i))
}

// NearIsWrong reports whether every margin of at most Tolerance is a mistake, so that Wrong need not be asked.
func (w *Weights) NearIsWrong() bool {
	return w.system.ties.NegativeWrong && w.system.ties.PositiveWrong && w.nearMeansTie()
}

// Thresholds returns two limits for the product of Own and a row with label y. Below the first
// the point is a mistake, from the second on it is right, and between them only Wrong can tell.
func (w *Weights) Thresholds(y int) (wrongBelow, rightFrom float64) {
	low, high := -w.Tolerance, math.Nextafter(w.Tolerance, math.Inf(1))
	switch {
	case !w.nearMeansTie():
		return low, high
	case w.system.ties.Wrong(0, y):
		return high, high
	}
	return low, low
}

// Mistakes counts the mistakes among all points.
func (w *Weights) Mistakes() int {
	// Most runs start at w = 0, where every margin is a tie, and ties are slow to count.
	if w.NearIsWrong() && isZero(w.Own) {
		return w.Rows.Len()
	}
	count := 0
	for from, to := range work.NewMeter(nil).Blocks(w.Rows.Len(), w.Rows.MeanCost()) {
		count += w.MistakesAmong(from, to)
	}
	return count
}

func isZero(values []float64) bool {
	return !slices.ContainsFunc(values, func(v float64) bool { return v != 0 })
}

// MistakesAmong counts the mistakes among the points from i up to end.
func (w *Weights) MistakesAmong(i, end int) int {
	count := 0
	for i < end {
		// The group at which the quick count stops is counted singly, as all sparse rows are.
		negative, next := w.Rows.CountNegative(i, end, w.Own, w.Tolerance)
		count += negative
		i = min(next+4, end)
		if w.Rows.Sparse() {
			i = end
		}
		for k := next; k < i; k++ {
			count += rows.OneIf(w.Wrong(k))
		}
	}
	return count
}

// Real returns the real weights. They are either Own, or written to scratch.
func (w *Weights) Real(scratch []float64) []float64 {
	if !w.system.IsExact() {
		return w.Own
	}
	w.realExactly(scratch)
	return scratch
}

// RealCopy returns the real weights in a new slice.
func (w *Weights) RealCopy() []float64 {
	weights := make([]float64, len(w.Own))
	copy(weights, w.Real(weights))
	return weights
}

// Largest returns about the largest size of a real weight.
func (w *Weights) Largest() float64 {
	if w.system.IsExact() {
		return vector.Largest(w.Own) * w.system.exact.weightUnit.rounded
	}
	return vector.Largest(w.Own)
}

// Margin returns y·w·x of the run's point i, for the real weights and with the sign that Wrong sees.
func (w *Weights) Margin(i int) float64 {
	margin := []float64{w.Rows.Dot(i, w.Own)}
	w.makeReal(margin, i)
	return margin[0]
}

// Margins sets dst[i] to Margin(i) for every point.
func (w *Weights) Margins(dst []float64) {
	w.Rows.Margins(dst, w.Own)
	w.makeReal(dst, 0)
}

// PreciseMargin is Margin for any point. In exact arithmetic it is slow, and always the nearest float64.
func (w *Weights) PreciseMargin(i int) float64 {
	if w.system.IsExact() {
		return w.ownMargin(i).Times(w.system.exact.weightUnit.value).Float()
	}
	return w.Margin(i)
}

// makeReal turns the products of Own and the rows from first on into real margins.
func (w *Weights) makeReal(margins []float64, first int) {
	e := w.system.exact
	if e == nil {
		return
	}
	for k, own := range margins {
		whole := math.RoundToEven(own * e.rowScale)
		if math.Abs(own) <= w.Tolerance {
			whole = w.wholeMargin(first + k)
		}
		margins[k] = e.marginUnit.times(whole)
	}
}
