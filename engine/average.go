package engine

import (
	"math"
	"slices"

	"plaviz/engine/internal/arithmetic"
	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/work"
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
	if r.average == nil {
		return Averaged{}, false
	}
	return r.averageAt(r.weightsAt(t), r.replayLag(r.clamp(t))), true
}

// Average is [Run.Average] of the step. It goes on from the last step that was asked, without a replay.
func (s Step) Average() (Averaged, bool) {
	r := s.run
	if r.average == nil {
		return Averaged{}, false
	}
	// After a long jump, the nearest checkpoint is nearer than the step that was asked last.
	if s.lag.sum == nil || s.T-s.lag.position.t > r.average.checkpoints.stride {
		*s.lag = r.replayLag(s.T)
	}
	r.advanceLag(s.lag, s.T)
	return r.averageAt(s.weights, *s.lag), true
}

// averageAt returns the average at a step, from its weights and its lag.
func (r *Run) averageAt(w *arithmetic.Weights, lag lagAt) Averaged {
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

// An averageKeeper keeps what the average of any step follows from: the [arithmetic.Lag]
// of the run's corrections, and checkpoints of it.
type averageKeeper struct {
	rows        *rows.Matrix
	route       *route
	meter       *work.Meter
	lag         *arithmetic.Lag // lag after the last step committed
	checkpoints checkpoints
}

// prepare only charges the meter for commit, which must not be stopped.
func (k *averageKeeper) prepare(t, point int, _ End) {
	const correctionsPerAdd = 6 // adding a row to a lag costs as much as so many corrections
	if t > 0 {
		k.meter.Spend(correctionsPerAdd * k.rows.Cost(point))
	}
}

// commit needs the route to have recorded step t.
func (k *averageKeeper) commit(t, point int) {
	if t > 0 {
		k.lag.Add(point, k.route.last.visits-1)
	}
	if t == k.checkpoints.due {
		k.checkpoints.keep(k.lag.State())
	}
}

// A lagAt is the lag of a run after the correction at a position.
type lagAt struct {
	sum      *arithmetic.Lag
	position position
}

// replayLag returns the lag after step t, with the bits that the run had.
func (r *Run) replayLag(t int) lagAt {
	state, step := r.average.checkpoints.before(t)
	lag := lagAt{sum: r.system.RestoreLag(slices.Clone(state)), position: r.positionAt(step)}
	r.advanceLag(&lag, t)
	return lag
}

// advanceLag adds the corrections up to step t.
func (r *Run) advanceLag(lag *lagAt, t int) {
	for lag.position.t < t {
		point := r.corrected.at(lag.position.t)
		r.route.advance(&lag.position, point)
		lag.sum.Add(point, lag.position.visits-1)
	}
}
