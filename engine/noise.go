package engine

import (
	"math"

	"plaviz/engine/internal/arithmetic"
	"plaviz/engine/internal/vector"
)

// IsNoise is the Noise of [Run.Judge]. It reports whether the margin of point i under w_t is
// not 0 but within rounding error of 0, so that its sign may be an accident. It is false in an exact run.
func (r *Run) IsNoise(t, i int) bool { return !r.Exact() && r.isNoise(t, r.weightsAt(t), i) }

// isNoise is IsNoise for row i of w, which are the weights after step t.
func (r *Run) isNoise(t int, w *arithmetic.Weights, i int) bool {
	if r.Exact() {
		return false
	}
	t = r.clamp(t)
	size := math.Abs(w.Rows.Dot(i, w.Scaled))
	// Most margins are so far from 0 that the replay for the drift can be spared.
	if size == 0 || size > r.roundingBound(w, i, func(j int) float64 { return r.driftBound(t, w, j) }) {
		return false
	}
	drift := r.drift(t)
	return size <= r.roundingBound(w, i, func(j int) float64 { return drift[j] })
}

// roundingBound returns how far rounding may have moved the margin of row i, given the drift of each weight.
func (r *Run) roundingBound(w *arithmetic.Weights, i int, drift func(j int) float64) float64 {
	terms := float64(w.Rows.Terms())
	bound := 0.0
	for j, v := range w.Rows.Values(i) {
		bound += float64(r.problem.space.roundingScale(j, v) * (float64(terms*math.Abs(w.Scaled[j])) + drift(j)))
	}
	return vector.Epsilon * bound
}

const (
	// driftWindow is the most steps that drift looks at.
	driftWindow = 1024
	// startError is the error that drift allows a starting weight, in ulps. Least squares leaves several.
	startError = 16
)

// drift returns how far rounding may have moved each of the run's own weights in t steps, in
// units of [vector.Epsilon]. An addition rounds by less than the sizes of what it adds.
//
// A long run is not replayed whole. The drift of its last driftWindow steps is scaled up to t steps.
// The weights may have been larger before that window, so each earlier step also counts the size of the start.
func (r *Run) drift(t int) []float64 {
	first := max(t-driftWindow, 0)
	w := r.replay(first)
	drift := make([]float64, len(w.Scaled))
	for step := first + 1; step <= t; step++ {
		for j, v := range w.Rows.Values(r.Row(step)) {
			if v != 0 {
				drift[j] += math.Abs(w.Scaled[j]) + float64(w.Rate()*r.problem.space.roundingScale(j, v))
			}
		}
		w.Correct(r.Row(step))
	}
	windows := max(1, float64(t)/driftWindow)
	for j, start := range r.system.Start().Scaled {
		drift[j] = float64(windows*drift[j]) + float64(float64(startError+first)*math.Abs(start))
	}
	return drift
}

// driftBound returns more than entry j of drift, from w_t alone. It supposes that every step
// of the window had the largest size, and doubles the result to allow for its own rounding.
func (r *Run) driftBound(t int, w *arithmetic.Weights, j int) float64 {
	largestStep := w.Rate() * r.problem.space.roundingScale(j, r.problem.rows.Largest())
	perStep := math.Abs(w.Scaled[j]) + float64(float64(min(t, driftWindow)+1)*largestStep)
	return 2 * (float64(float64(t)*perStep) + float64(float64(startError+t)*math.Abs(r.start[j])))
}
