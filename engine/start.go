package engine

import (
	"errors"

	"plaviz/engine/internal/arithmetic"
	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

// startingWeights returns w_0 in a new slice.
func startingWeights(p *Problem, start Start, progress Progress) ([]float64, error) {
	given := start.Weights
	if start.LeastSquares {
		var err error
		given, err = LeastSquares(p, progress)
		if err != nil {
			return nil, err
		}
		if !allInRange(given) {
			return nil, overflowAt(0)
		}
	}
	w := make([]float64, p.Width())
	for j, v := range given {
		// Skipping zeros turns −0, which would print with its sign, into 0.
		if v != 0 {
			w[j] = v
		}
	}
	return w, nil
}

// chooseArithmetic returns exact arithmetic if it is asked for and possible, and else float.
func chooseArithmetic(p *Problem, s Settings, start []float64, meter *work.Meter) *arithmetic.System {
	// Standardized features and least-squares weights are rounded before the run begins.
	rounded := p.space.Mean != nil || s.Start.LeastSquares && vector.Largest(start) > 0
	if s.Arithmetic == Exact && !rounded {
		// The run's own limit plays no part, so that raising it never changes the steps before.
		system := arithmetic.Exact(p.rows, p.decimalGrid(meter), s.rule(), start, MaxLimit)
		if system != nil {
			return system
		}
	}
	return arithmetic.Float(p.rows, s.rule(), start)
}

// checkPicks returns an [Error] for the first pick that is not a mistake at its turn.
func checkPicks(system *arithmetic.System, picks []int, meter *work.Meter) error {
	if len(picks) == 0 {
		return nil
	}
	w := system.Start()
	for turn, i := range picks {
		if i >= w.Rows.Len() || !w.Wrong(i) {
			return refuse("pick", "pick %v is row %v, which is not a mistake at that turn", turn+1, i+1)
		}
		w.Correct(i)
		if !meter.Spend(2 * w.Rows.Cost(i)) {
			return ErrCanceled
		}
	}
	return nil
}

// PicksBefore reports whether err refuses a pick and, if so, how many picks before that one are mistakes at their turns.
func PicksBefore(err error) (count int, isPick bool) {
	refusal, ok := errors.AsType[*Error](err)
	if !ok || refusal.Code != "pick" {
		return 0, false
	}
	return refusal.Args[0].(int) - 1, true
}
