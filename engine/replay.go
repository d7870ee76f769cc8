package engine

import (
	"iter"

	"plaviz/engine/internal/arithmetic"
)

// Row returns the point corrected in step t, counted from 0, or −1 if there is no such step.
func (r *Run) Row(t int) int {
	if t < 1 || t > r.Len() {
		return none
	}
	return r.corrected.at(t - 1)
}

// clamp returns the step nearest to t that has been worked out.
func (r *Run) clamp(t int) int { return min(max(t, 0), r.Len()) }

// replay returns the learner's weights after step t. It repeats the
// corrections since the last checkpoint, and so arrives at the same bits.
func (r *Run) replay(t int) *arithmetic.Weights {
	t = r.clamp(t)
	state, step := r.checkpoints.before(t)
	w := r.system.Restore(state)
	for ; step < t; step++ {
		w.Correct(r.corrected.at(step))
	}
	return w
}

// Weights returns w_t in a new slice. In an exact run they are the float64 values
// nearest to the true decimals. In every method of Run, t is clamped to [0, Len].
func (r *Run) Weights(t int) []float64 {
	return r.replay(t).Real(make([]float64, r.problem.Width()))
}

// Walk yields t and w_t for the steps worked out between from and to, both
// included. The slice is reused, and the caller must not change it.
func (r *Run) Walk(from, to int) iter.Seq2[int, []float64] {
	return func(yield func(int, []float64) bool) {
		for step := range r.Steps(from, to) {
			if !yield(step.T, step.W) {
				return
			}
		}
	}
}

// A Step is a run after T corrections. It is valid until [Run.Steps] yields the next.
type Step struct {
	T int       // number of corrections so far
	W []float64 // w_T; the caller must not change it

	run     *Run
	weights *arithmetic.Weights
	lag     *lagAt // lag at the last step whose average was asked for; shared by all steps of a loop
}

// Steps yields the steps worked out between from and to, both included.
func (r *Run) Steps(from, to int) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		first, last := max(from, 0), min(to, r.Len())
		weights := r.replay(first)
		scratch := make([]float64, r.problem.Width())
		lag := new(lagAt)
		for t := first; t <= last; t++ {
			if t > first {
				weights.Correct(r.corrected.at(t - 1))
			}
			if !yield(Step{T: t, W: weights.Real(scratch), run: r, weights: weights, lag: lag}) {
				return
			}
		}
	}
}
