package engine

import (
	"errors"
	"math"

	"plaviz/engine/internal/arithmetic"
	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

// IsNoise reports whether the margin of point i under w_t is not 0 but within rounding
// error of 0, so that its sign may be an accident. It is false in an exact run.
func (r *Run) IsNoise(t, i int) bool { return !r.Exact() && r.isNoise(t, r.replay(t), i) }

// isNoise is IsNoise for row i of w, which are the weights after step t.
func (r *Run) isNoise(t int, w *arithmetic.Weights, i int) bool {
	if r.Exact() {
		return false
	}
	t = r.clamp(t)
	size := math.Abs(w.Rows.Dot(i, w.Own))
	// Most margins are so far from 0 that the replay for the drift can be spared.
	if size == 0 || size > r.roundingBound(w, i, func(j int) float64 { return r.driftCeiling(t, w, j) }) {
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
		bound += float64(r.problem.space.roundedSize(j, v) * (float64(terms*math.Abs(w.Own[j])) + drift(j)))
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
// units of [vector.Epsilon]. An addition rounds by less than the sizes of what it adds. In a long
// run, the last driftWindow steps stand for all, and the start for the larger weights of the first.
func (r *Run) drift(t int) []float64 {
	first := max(t-driftWindow, 0)
	w := r.replay(first)
	drift := make([]float64, len(w.Own))
	for step := first + 1; step <= t; step++ {
		for j, v := range w.Rows.Values(r.Row(step)) {
			if v != 0 {
				drift[j] += math.Abs(w.Own[j]) + float64(w.Step()*r.problem.space.roundedSize(j, v))
			}
		}
		w.Correct(r.Row(step))
	}
	windows := max(1, float64(t)/driftWindow)
	for j, start := range r.system.Start().Own {
		drift[j] = float64(windows*drift[j]) + float64(float64(startError+first)*math.Abs(start))
	}
	return drift
}

// driftCeiling returns more than entry j of drift, from w_t alone. It supposes that every step
// of the window had the largest size, and doubles the result to allow for its own rounding.
func (r *Run) driftCeiling(t int, w *arithmetic.Weights, j int) float64 {
	largestStep := w.Step() * r.problem.space.roundedSize(j, r.problem.rows.Largest())
	perStep := math.Abs(w.Own[j]) + float64(float64(min(t, driftWindow)+1)*largestStep)
	return 2 * (float64(float64(t)*perStep) + float64(float64(startError+t)*math.Abs(r.start[j])))
}

const (
	// comparisonWork is the most multiplications, or their like, for [RoundingMatters].
	comparisonWork = 3e8
	// comparisonStride is the most steps that each run makes between comparisons.
	comparisonStride = 256
)

// RoundingMatters reports whether an exact run is possible, and differs from the float run
// in a correction or in how it ends. s.Arithmetic plays no part. It gives up with false after
// 3e8 multiplications, which is about a million steps on a few points in the plane.
func RoundingMatters(p *Problem, s Settings, separable bool, progress Progress) (bool, error) {
	spent, canceled := 0.0, false
	limited := func(float64) bool {
		spent += work.ReportEvery
		canceled = progress.Report(min(1, spent/comparisonWork)) != nil
		return !canceled && spent < comparisonWork
	}
	differ, err := compareArithmetics(p, s, separable, limited)
	if errors.Is(err, ErrCanceled) && !canceled {
		return false, nil
	}
	return differ, err
}

func compareArithmetics(p *Problem, s Settings, separable bool, progress Progress) (differ bool, err error) {
	// The pocket and the average change no step, and would only cost time.
	s.Pocket, s.Average, s.Arithmetic = false, false, Exact
	exact, exactErr := NewRun(p, s, separable, progress)
	if exactErr != nil && !hasCode(exactErr, "pick") || exactErr == nil && !exact.Exact() {
		return false, exactErr
	}
	s.Arithmetic = Float
	float, floatErr := NewRun(p, s, separable, progress)
	switch {
	case floatErr != nil && (exactErr != nil || !hasCode(floatErr, "pick")):
		return false, floatErr
	case floatErr != nil || exactErr != nil:
		// A pick is a mistake in only one of the two.
		return true, nil
	}
	return compareSteps(exact, float, progress)
}

// compareSteps extends two runs side by side until they differ or end.
func compareSteps(a, b *Run, progress Progress) (differ bool, err error) {
	// The stride grows, so that an early difference is found early even where steps are slow.
	for t, stride := 0, 1; ; stride = min(2*stride, comparisonStride) {
		goal := t + stride
		for _, run := range []*Run{a, b} {
			// The only other error is an overflow, which ends a run like a limit.
			err := run.Extend(goal, progress)
			if errors.Is(err, ErrCanceled) {
				return false, err
			}
		}
		for ; t < goal; t++ {
			if a.Row(t+1) != b.Row(t+1) {
				return true, nil
			}
		}
		if a.End() != b.End() || a.Len() < goal {
			return a.End() != b.End(), nil
		}
	}
}
