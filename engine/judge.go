package engine

import (
	"slices"

	"plaviz/engine/internal/arithmetic"
)

// A Judgement is what the weights of one step say about one of the run's points.
type Judgement struct {
	Score  float64 // w·x; never −0
	Margin float64 // y·w·x, as [Run.Margins] has it
	Wrong  bool    // whether the point is a mistake, under the run's tie rule and arithmetic
	Noise  bool    // whether the score is not 0 but within rounding error of it; never in an exact run
}

// Judge returns what w_t says about point i.
func (r *Run) Judge(t, i int) Judgement { return r.judge(t, r.weightsAt(t), i) }

// Judge is [Run.Judge] of the step, without a replay.
func (s Step) Judge(i int) Judgement { return s.run.judge(s.T, s.weights, i) }

// judge is Judge for a caller that has w, the weights after step t.
func (r *Run) judge(t int, w *arithmetic.Weights, i int) Judgement {
	j := Judgement{Margin: w.Margin(i), Wrong: w.Wrong(i)}
	if j.Margin != 0 {
		j.Score = j.Margin * float64(r.problem.points.Y(i))
		j.Noise = r.isNoise(t, w, i)
	}
	return j
}

// Score returns the Score and the Noise of [Step.Judge].
func (s Step) Score(i int) (score float64, noise bool) {
	j := s.Judge(i)
	return j.Score, j.Noise
}

// Margin returns y·w_t·x of point i, as [Run.Margins] has it.
func (r *Run) Margin(t, i int) float64 { return r.weightsAt(t).Margin(i) }

// Margins appends y·w_t·x of every point to dst, with the signs that the run saw.
// In an exact run those are the true signs, and a tie is exactly 0.
func (r *Run) Margins(dst []float64, t int) []float64 {
	first, n := len(dst), r.problem.Len()
	dst = slices.Grow(dst, n)[:first+n]
	r.weightsAt(t).Margins(dst[first:])
	return dst
}
