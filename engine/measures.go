package engine

import (
	"math"
	"slices"
)

// ErrorRate returns the share of the test points that w_t gets wrong, with ties as
// the run would see them. The test problem must come from the run's [Space.Problem].
// The result is NaN if it is nil, empty or of another width.
func (r *Run) ErrorRate(t int, test *Problem) float64 {
	if !r.canTestOn(test) {
		return math.NaN()
	}
	return float64(r.weightsAt(t).On(test.rows).Mistakes()) / float64(test.Len())
}

func (r *Run) canTestOn(test *Problem) bool {
	return test != nil && test.Len() > 0 && test.Width() == r.problem.Width()
}

// PrecisionRecall returns the share of the points that w_t calls +1 which are +1,
// and the share of the +1 points that it calls so. Each is NaN where it would divide by zero.
func (r *Run) PrecisionRecall(t int) (precision, recall float64) {
	return r.precisionRecall(r.Margins(nil, t))
}

// precisionRecall is PrecisionRecall for the given margins, of which only the signs matter.
func (r *Run) precisionRecall(margins []float64) (precision, recall float64) {
	var truePositives, calledPositives, positives float64
	for i, margin := range margins {
		y := r.problem.points.Y(i)
		calledPositive := r.settings.Zero.tie().Class(margin*float64(y)) > 0
		if calledPositive {
			calledPositives++
		}
		if y > 0 {
			positives++
		}
		if calledPositive && y > 0 {
			truePositives++
		}
	}
	return truePositives / calledPositives, truePositives / positives
}

// GeometricMargin returns the least distance of a point from the boundary of w_t, in real units, and the
// first point at that distance. A distance on the wrong side is negative. Unlike ρ, it leaves the bias out
// of the length of w. The results are NaN and −1 without a boundary or points, and with a transform.
func (r *Run) GeometricMargin(t int) (margin float64, nearest int) {
	length := r.normalLength(t)
	if length == 0 || r.problem.Len() == 0 {
		return math.NaN(), none
	}
	margins := r.Margins(nil, t)
	least := slices.Min(margins)
	nearest = slices.Index(margins, least)
	if least == 0 {
		// It may be −0, which would print with its sign.
		return 0, nearest
	}
	return least / length, nearest
}

// normalLength returns the length of w_t in real units and without the bias. It is 0 if there is
// no flat boundary, as a score then tells no distance.
func (r *Run) normalLength(t int) float64 {
	if r.problem.space.Transform != nil {
		return 0
	}
	return Norm(r.problem.space.Rule(r.Weights(t))[1:])
}
