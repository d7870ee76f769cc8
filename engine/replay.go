package engine

import (
	"iter"
	"slices"

	"plaviz/engine/internal/arithmetic"
	"plaviz/engine/internal/search"
)

// Row returns the point corrected in step t, counted from 0, or −1 if there is no such step.
func (r *Run) Row(t int) int {
	if t < 1 || t > r.Len() {
		return none
	}
	return r.rows.at(t - 1)
}

func (r *Run) clamp(t int) int { return min(max(t, 0), r.Len()) }

// replay returns the learner's weights after step t. It repeats the
// corrections since the last checkpoint, and so arrives at the same bits.
func (r *Run) replay(t int) *arithmetic.Weights {
	t = r.clamp(t)
	state, step := r.checkpoints.before(t)
	w := r.system.Restore(state)
	for ; step < t; step++ {
		w.Correct(r.rows.at(step))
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
	T int
	W []float64 // W is w_T, which the caller must not change.

	run     *Run
	weights *arithmetic.Weights
	lag     *lagAt // The steps of one walk share it, and only Average moves it on.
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
				weights.Correct(r.rows.at(t - 1))
			}
			if !yield(Step{T: t, W: weights.Real(scratch), run: r, weights: weights, lag: lag}) {
				return
			}
		}
	}
}

// Mistakes is [Run.Mistakes] of the step, without a replay.
func (s Step) Mistakes() int {
	count, known := s.run.knownMistakes(s.T)
	if known {
		return count
	}
	return s.run.count(s.weights)
}

// Mistakes returns the number of points that w_t gets wrong, with ties as the
// run saw them. With the pocket on it is quick; see [Run.CountCost].
func (r *Run) Mistakes(t int) int {
	count, known := r.knownMistakes(r.clamp(t))
	if known {
		return count
	}
	return r.count(r.replay(t))
}

// knownMistakes returns the mistakes of w_t if the run has counted them already.
func (r *Run) knownMistakes(t int) (count int, known bool) {
	if r.learner.settings.Pocket {
		count = r.counts.at(t)
		return count, count != search.Many
	}
	return 0, t == r.Len() && r.end == Halted
}

func (r *Run) count(w *arithmetic.Weights) int {
	boxes := r.learner.finder.Boxes()
	if boxes != nil {
		return boxes.Count(w)
	}
	return w.Mistakes()
}

// CountCost returns about the most multiplications that [Step.Mistakes] takes. With the pocket
// on that is 0, or a multiple of √N for many points of the plane, unless [Run.SkipCounts] was called.
func (r *Run) CountCost() int {
	boxes := r.learner.finder.Boxes()
	switch {
	case boxes != nil:
		return boxes.Cost()
	case r.learner.settings.Pocket && !r.skipsCounts:
		return 0
	}
	return r.problem.Stored()
}

// Margin returns y·w_t·x of point i, as [Run.Margins] has it.
func (r *Run) Margin(t, i int) float64 { return r.replay(t).Margin(i) }

// Margins appends y·w_t·x of every point to dst, with the signs that the run saw.
// In an exact run those are the true signs, and a tie is exactly 0.
func (r *Run) Margins(dst []float64, t int) []float64 {
	first, n := len(dst), r.problem.Len()
	dst = slices.Grow(dst, n)[:first+n]
	r.replay(t).Margins(dst[first:])
	return dst
}
