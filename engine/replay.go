package engine

import (
	"iter"
	"math"
)

// Row returns the point corrected in step t, counted from 0, or −1 if there is no such step.
func (r *Run) Row(t int) int {
	if t < 1 || t > r.Len() {
		return none
	}
	return r.rows.at(t - 1)
}

func (r *Run) clamp(t int) int { return min(max(t, 0), r.Len()) }

// replay returns the learner's own weights after step t. It repeats the
// additions since the last checkpoint, and so arrives at the same bits.
func (r *Run) replay(t int) []float64 {
	t = r.clamp(t)
	w, step := r.checkpoints.before(t)
	for ; step < t; step++ {
		r.learner.problem.add(w, r.learner.eta, r.rows.at(step))
	}
	return w
}

// Weights returns w_t in a new slice. Here and below, t is clamped to [0, Len].
func (r *Run) Weights(t int) []float64 {
	w := r.replay(t)
	scaleInto(w, w, r.scale)
	return w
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

	run *Run
	own []float64 // These are the learner's own weights.
}

// Steps yields the steps worked out between from and to, both included.
func (r *Run) Steps(from, to int) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		first, last := max(from, 0), min(to, r.Len())
		w := r.replay(first)
		scaled := w
		if r.scale != 1 {
			scaled = make([]float64, len(w))
		}
		for t := first; t <= last; t++ {
			if t > first {
				r.learner.problem.add(w, r.learner.eta, r.rows.at(t-1))
			}
			if r.scale != 1 {
				scaleInto(scaled, w, r.scale)
			}
			if !yield(Step{T: t, W: scaled, run: r, own: w}) {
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
	return s.run.Problem().Mistakes(s.own, s.run.learner.settings.Zero)
}

// Mistakes returns the number of points that w_t gets wrong, with ties as the
// run saw them. With the pocket on it takes constant time.
func (r *Run) Mistakes(t int) int {
	count, known := r.knownMistakes(r.clamp(t))
	if known {
		return count
	}
	return r.Problem().Mistakes(r.replay(t), r.learner.settings.Zero)
}

// knownMistakes returns the mistakes of w_t if the run has counted them already.
func (r *Run) knownMistakes(t int) (count int, known bool) {
	if r.learner.settings.Pocket {
		return r.counts.at(t), true
	}
	return 0, t == r.Len() && r.end == Halted
}

// Margin returns y·w_t·x of point i, as [Run.Margins] has it.
func (r *Run) Margin(t, i int) float64 {
	margin := []float64{r.Problem().dot(i, r.replay(t))}
	scaleInto(margin, margin, r.scale)
	return margin[0]
}

// Margins appends y·w_t·x of every point to dst, with the signs that the run saw.
func (r *Run) Margins(dst []float64, t int) []float64 {
	first := len(dst)
	dst = r.learner.problem.Margins(dst, r.replay(t))
	if r.scale != 1 {
		scaleInto(dst[first:], dst[first:], r.scale)
	}
	return dst
}

// scaleInto sets dst to scale·values, for scale > 0. Signs survive underflow, and −0 becomes 0.
func scaleInto(dst, values []float64, scale float64) {
	for i, v := range values {
		switch scaled := v * scale; {
		case scaled != 0:
			dst[i] = scaled
		case v != 0:
			dst[i] = math.Copysign(math.SmallestNonzeroFloat64, v)
		default:
			dst[i] = 0
		}
	}
}
