package engine

import (
	"iter"
	"slices"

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

// replay returns the learner's weights after step t. It repeats the corrections
// since the nearest weights that are kept, and so arrives at the same bits.
func (r *Run) replay(t int) *arithmetic.Weights {
	t = r.clamp(t)
	state, step := r.checkpoints.before(t)
	for i := range r.lastRead {
		if kept := r.lastRead[i].Load(); kept != nil && step < kept.t && kept.t <= t {
			state, step = kept.weights.State(), kept.t
		}
	}
	w := r.system.Restore(slices.Clone(state))
	for ; step < t; step++ {
		w.Correct(r.corrected.at(step))
	}
	return w
}

// A keptStep is the learner's weights after t steps.
type keptStep struct {
	t       int
	weights *arithmetic.Weights
}

// weightsAt is replay for a caller that only reads. A replay copies all the weights, and callers ask about
// a step and the one before it for point after point. So it keeps the last even step and the last odd one.
func (r *Run) weightsAt(t int) *arithmetic.Weights {
	t = r.clamp(t)
	kept := r.lastRead[t%2].Load()
	if kept == nil || kept.t != t {
		kept = &keptStep{t: t, weights: r.replay(t)}
		r.lastRead[t%2].Store(kept)
	}
	return kept.weights
}

// Weights returns w_t in a new slice. In an exact run they are the float64 values
// nearest to the true decimals. In every method of Run, t is clamped to [0, Len].
func (r *Run) Weights(t int) []float64 { return r.weightsAt(t).Real() }

// Correction returns what step t added to the weights, in a new slice. It is 0 if there is no such step.
func (r *Run) Correction(t int) []float64 {
	if r.Row(t) == none {
		return make([]float64, r.problem.Width())
	}
	support := r.Support()
	return support.Unpack(r.settings.Correction(support.Pack(r.problem.YX(r.Row(t)))))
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
		w := weights.Real()
		lag := new(lagAt)
		for t := first; t <= last; t++ {
			if t > first {
				weights.Correct(r.Row(t))
				weights.Follow(w, r.Row(t))
			}
			if !yield(Step{T: t, W: w, run: r, weights: weights, lag: lag}) {
				return
			}
		}
	}
}
