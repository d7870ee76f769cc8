package arithmetic

import (
	"math"

	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

// A Tie is the class that a score of exactly 0 reads as: +1, −1, or 0 for neither.
type Tie int

// Wrong reports whether a point with label y and the margin y·w·x is a mistake.
//
// This is the engine's one definition of a mistake. The rest of this file applies it to
// weights, and tells fast loops which margins they may judge by their sign alone.
func (t Tie) Wrong(margin float64, y int) bool {
	if margin == 0 {
		return int(t)*y <= 0
	}
	return margin < 0
}

// Class returns the label that is right for a score w·x, or 0 if neither is.
func (t Tie) Class(score float64) int {
	switch {
	case !t.Wrong(score, +1):
		return +1
	case !t.Wrong(-score, -1):
		return -1
	}
	return 0
}

// Wrong reports whether point i is a mistake.
func (w *Weights) Wrong(i int) bool {
	margin := w.Rows.Dot(i, w.Scaled)
	if w.Tolerance > 0 && math.Abs(margin) <= w.Tolerance {
		margin = w.wholeMargin(i)
	}
	return w.system.tie.Wrong(margin, w.Rows.Label(i))
}

// NearIsWrong reports whether every margin of at most Tolerance is a mistake, so that Wrong need not be asked.
func (w *Weights) NearIsWrong() bool {
	tie := w.system.tie
	return tie.Wrong(0, -1) && tie.Wrong(0, +1) && w.system.nearMeansTie(w.Rows, w.Tolerance)
}

// Thresholds returns two limits for the product of Scaled and a row with label y. Below the first
// the point is a mistake, from the second on it is right, and between them only Wrong can tell.
func (w *Weights) Thresholds(y int) (wrongBelow, rightFrom float64) {
	low, high := -w.Tolerance, math.Nextafter(w.Tolerance, math.Inf(1))
	switch {
	case !w.system.nearMeansTie(w.Rows, w.Tolerance):
		return low, high
	case w.system.tie.Wrong(0, y):
		return high, high
	}
	return low, low
}

// Mistakes counts the mistakes among all points.
func (w *Weights) Mistakes() int {
	// Most runs start at w = 0, where every margin is a tie, and ties are slow to count.
	if w.NearIsWrong() && vector.IsZero(w.system.support.Pack(w.Scaled)) {
		return w.Rows.Len()
	}
	count := 0
	for from, to := range work.NewMeter(nil).Blocks(w.Rows.Len(), w.Rows.MeanCost()) {
		count += w.MistakesAmong(from, to)
	}
	return count
}

// MistakesAmong counts the mistakes among the points from i up to end.
func (w *Weights) MistakesAmong(i, end int) int {
	count := 0
	for i < end {
		negative, next := w.Rows.CountNegative(i, end, w.Scaled, w.Tolerance)
		count += negative
		// The four rows at which the quick count stopped are judged singly, as all sparse rows are.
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

// Mistakes counts the points that the mean gets wrong.
func (m *Mean) Mistakes(points *rows.Matrix) int {
	count := 0
	for i, sign := range m.Signs(points) {
		count += rows.OneIf(m.system.tie.Wrong(sign, points.Label(i)))
	}
	return count
}
