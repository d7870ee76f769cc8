package engine

import (
	"cmp"
	"errors"

	"plaviz/engine/internal/work"
)

// A Parting is where rounding leads the float run away from the exact one.
type Parting struct {
	// T is the number of corrections that the two runs have in common.
	T int
	// Point is a mistake under w_T in only one of the runs.
	// It is −1 if there is none, as when an earlier tie has only shifted a random order's draws.
	Point int
	// ExactScore and FloatScore are w_T·x of that point in each run.
	ExactScore, FloatScore float64
}

const (
	// comparisonBudget is the most multiplications, or their like, for [FindParting].
	comparisonBudget = 3e8
	// maxComparisonStride is the most steps that each run makes between comparisons.
	maxComparisonStride = 256
)

// FindParting returns where the exact and the float run first differ, in a correction or in how they end.
// s.Arithmetic plays no part. The result is nil if no exact run is possible, or if the two agree
// for 3e8 multiplications, which is about a million steps on a few points in the plane.
func FindParting(p *Problem, s Settings, separable bool, progress Progress) (*Parting, error) {
	spent, canceled := 0.0, false
	limited := func(float64) bool {
		spent += work.ReportEvery
		canceled = progress.Report(min(1, spent/comparisonBudget)) != nil
		return !canceled && spent < comparisonBudget
	}
	parting, err := compareArithmetics(p, s, separable, limited)
	if errors.Is(err, ErrCanceled) && !canceled {
		return nil, nil
	}
	return parting, err
}

// RoundingMatters reports whether [FindParting] finds one.
func RoundingMatters(p *Problem, s Settings, separable bool, progress Progress) (bool, error) {
	parting, err := FindParting(p, s, separable, progress)
	return parting != nil, err
}

// compareArithmetics is FindParting without a budget.
func compareArithmetics(p *Problem, s Settings, separable bool, progress Progress) (*Parting, error) {
	// The pocket and the average change no step, and would only cost time.
	s.Pocket = false
	s.Average = false
	inExact, inFloat := s, s
	inExact.Arithmetic = Exact
	inFloat.Arithmetic = Float

	exact, exactErr := NewRun(p, inExact, separable, progress)
	if exactErr == nil && !exact.Exact() {
		return nil, nil
	}
	float, floatErr := NewRun(p, inFloat, separable, progress)
	switch {
	case exactErr == nil && floatErr == nil:
		return compareSteps(exact, float, progress)
	case exactErr != nil && floatErr != nil:
		return nil, floatErr
	}

	// Unless the work was canceled, a pick is a mistake in only one of the two. They part there.
	err := cmp.Or(exactErr, floatErr)
	t, isPick := PicksBefore(err)
	if !isPick {
		return nil, err
	}
	inExact.Picks = s.Picks[:t]
	inFloat.Picks = s.Picks[:t]
	exact, exactErr = runUpTo(t, p, inExact, progress)
	float, floatErr = runUpTo(t, p, inFloat, progress)
	if exactErr != nil || floatErr != nil {
		return nil, cmp.Or(exactErr, floatErr)
	}
	return partingAt(t, exact, float, s.Picks[t]), nil
}

// runUpTo returns a new run, worked out up to step t.
func runUpTo(t int, p *Problem, s Settings, progress Progress) (*Run, error) {
	run, err := NewRun(p, s, true, progress)
	if err != nil {
		return nil, err
	}
	return run, run.Extend(t, progress)
}

// compareSteps extends two runs side by side until they differ or end.
func compareSteps(exact, float *Run, progress Progress) (*Parting, error) {
	// The stride grows, so that an early difference is found early even where steps are slow.
	for t, stride := 0, 1; ; stride = min(2*stride, maxComparisonStride) {
		goal := t + stride
		for _, run := range []*Run{exact, float} {
			// The only other error is an overflow, which ends a run like a limit.
			err := run.Extend(goal, progress)
			if errors.Is(err, ErrCanceled) {
				return nil, err
			}
		}
		for ; t < goal; t++ {
			if exact.Row(t+1) != float.Row(t+1) {
				return partingAt(t, exact, float, exact.Row(t+1), float.Row(t+1)), nil
			}
		}
		if exact.Len() == goal {
			continue
		}
		if exact.End() == float.End() {
			return nil, nil
		}
		// One has halted. The other has a mistake left, but may make no more corrections.
		t = exact.Len()
		return partingAt(t, exact, float, exact.firstMistake(t), float.firstMistake(t)), nil
	}
}

// partingAt returns the parting after t corrections, at the first of the suspects that the runs judge differently.
func partingAt(t int, exact, float *Run, suspects ...int) *Parting {
	for _, i := range suspects {
		if i == none {
			continue
		}
		inExact, inFloat := exact.Judge(t, i), float.Judge(t, i)
		if inExact.Wrong != inFloat.Wrong {
			return &Parting{T: t, Point: i, ExactScore: inExact.Score, FloatScore: inFloat.Score}
		}
	}
	return &Parting{T: t, Point: none}
}

// firstMistake returns the first point that w_t gets wrong, or none.
func (r *Run) firstMistake(t int) int {
	w := r.replay(t)
	for i := range r.problem.Len() {
		if w.Wrong(i) {
			return i
		}
	}
	return none
}
