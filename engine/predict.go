package engine

import "math"

// A Prediction is what the weights of one step say about a point.
type Prediction struct {
	// Score is w·x. In an exact run it is the float64 nearest to the true decimal.
	Score float64
	// Label is +1 or −1, or 0 for a tie under [ZeroMistake].
	Label int
	// Distance is from the boundary, in real units and with the sign of Score. It is NaN without a boundary, and with a transform.
	Distance float64
	// Noise says that Score is not 0 but within rounding error of it, as in [Run.IsNoise].
	Noise bool
}

// Predict classifies x, given in real units, with w_t. If x has a wrong length
// or a value out of range, the result is an [Error] "predict".
func (r *Run) Predict(t int, x []float64) (Prediction, error) {
	dim := r.problem.points.Dim()
	refusal := refuse("predict", "a point needs %v numbers between −1e100 and 1e100", dim)
	// With the label +1, the margin is the score.
	points, err := NewPoints(dim, x, []int8{+1})
	if err != nil {
		return Prediction{}, refusal
	}
	query, err := r.problem.space.Problem(points, nil)
	if hasCode(err, "transform-value") {
		return Prediction{}, refuse("predict-transform", "a formula of the transform has no value here")
	}
	if err != nil {
		return Prediction{}, err
	}
	w := r.weightsAt(t).On(query.rows)
	score := w.PreciseMargin(0)
	// Standardizing by a tiny deviation can carry a valid x out of range.
	if math.IsNaN(score) || math.IsInf(score, 0) {
		return Prediction{}, refusal
	}
	prediction := Prediction{
		Score:    score,
		Label:    r.settings.Zero.tie().Class(score),
		Distance: math.NaN(),
		Noise:    r.isNoise(t, w, 0),
	}
	length := r.normalLength(t)
	if length > 0 {
		prediction.Distance = score / length
	}
	return prediction, nil
}
