package engine

import (
	"math"

	"plaviz/engine/internal/arithmetic"
)

// Averaged is the averaged perceptron at one step of a run. It stays valid as the run goes on.
type Averaged struct {
	// W is the mean of the weights after every visit, or the start if nothing was visited yet.
	// In an exact run its entries are the float64 values nearest to the true fractions.
	W []float64

	run  *Run
	mean *arithmetic.Mean
}

// Average returns the mean of the weights over the first [Run.VisitCount] of t visits.
// It returns false if [Settings.Average] is off or the run has no passes.
func (r *Run) Average(t int) (Averaged, bool) {
	if r.averaging == nil {
		return Averaged{}, false
	}
	return r.average(r.replay(t), r.replayLag(r.clamp(t))), true
}

// Average is [Run.Average] of the step. It goes on from the last step that was asked, without a replay.
func (s Step) Average() (Averaged, bool) {
	r := s.run
	if r.averaging == nil {
		return Averaged{}, false
	}
	if s.lag.sum == nil || s.T-s.lag.position.t > r.averaging.checkpoints.stride {
		*s.lag = r.replayLag(s.T)
	}
	r.advanceLag(s.lag, s.T)
	return r.average(s.weights, *s.lag), true
}

// average returns the average at a step, from its weights and its lag.
func (r *Run) average(w *arithmetic.Weights, lag lagAt) Averaged {
	mean := arithmetic.NewMean(w, lag.sum, r.visitsUpTo(lag.position))
	return Averaged{W: mean.Real(), run: r, mean: mean}
}

// Mistakes returns the number of the run's points that the average gets wrong.
func (a Averaged) Mistakes() int { return a.mean.Mistakes(a.run.problem.rows) }

// ErrorRate is [Run.ErrorRate] for the average.
func (a Averaged) ErrorRate(test *Problem) float64 {
	if !a.run.canTestOn(test) {
		return math.NaN()
	}
	return float64(a.mean.Mistakes(test.rows)) / float64(test.Len())
}

// PrecisionRecall is [Run.PrecisionRecall] for the average.
func (a Averaged) PrecisionRecall() (precision, recall float64) {
	return a.run.precisionRecall(a.mean.Signs(a.run.problem.rows))
}

// averagingCost is the work of adding a row to a lag, in corrections.
const averagingCost = 6

// averaging is what a run stores for its average.
type averaging struct {
	lag         *arithmetic.Lag // It is that of step Len().
	checkpoints checkpoints
}

// record adds the correction at p, which is of the given point, or none at t = 0.
func (a *averaging) record(p position, point int) {
	if point != none {
		a.lag.Add(point, p.visits-1)
	}
	if p.t == a.checkpoints.due {
		a.checkpoints.keep(a.lag.State())
	}
}

// A lagAt is the lag of a run after the correction at a position.
type lagAt struct {
	sum      *arithmetic.Lag
	position position
}

// replayLag returns the lag after step t, with the bits that the run had.
func (r *Run) replayLag(t int) lagAt {
	state, step := r.averaging.checkpoints.before(t)
	lag := lagAt{sum: r.system.RestoreLag(state), position: r.positionAt(step)}
	r.advanceLag(&lag, t)
	return lag
}

// advanceLag adds the corrections up to step t.
func (r *Run) advanceLag(lag *lagAt, t int) {
	for lag.position.t < t {
		point := r.rows.at(lag.position.t)
		r.route.advance(&lag.position, point)
		lag.sum.Add(point, lag.position.visits-1)
	}
}
