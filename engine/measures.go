package engine

import "math"

// ErrorRate returns the share of the test points that w_t gets wrong, with ties as
// the run would see them. The test problem must come from the run's [Space.Problem].
// The result is NaN if it is nil, empty or of another width.
func (r *Run) ErrorRate(t int, test *Problem) float64 {
	if test == nil || test.Len() == 0 || test.Width() != r.problem.Width() {
		return math.NaN()
	}
	return float64(r.replay(t).On(test.rows).Mistakes()) / float64(test.Len())
}

// PrecisionRecall returns the share of the points that w_t calls +1 which are +1,
// and the share of the +1 points that it calls so. Each is NaN where it would divide by zero.
func (r *Run) PrecisionRecall(t int) (precision, recall float64) {
	var found, called, positive float64
	for i, margin := range r.Margins(nil, t) {
		y := r.problem.points.Y(i)
		calledPositive := r.learner.settings.Zero.label(margin*float64(y)) > 0
		if calledPositive {
			called++
		}
		if y > 0 {
			positive++
		}
		if calledPositive && y > 0 {
			found++
		}
	}
	return found / called, found / positive
}
