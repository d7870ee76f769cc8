package engine

import (
	"slices"
	"sync/atomic"

	"plaviz/engine/internal/arithmetic"
	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

// End says why a run stopped.
type End int

const (
	Unfinished   End = iota // another step follows
	Halted                  // no mistake is left
	LimitReached            // mistakes are left after the most corrections allowed
	PatienceOut             // mistakes are left, but the draws missed them
	PassesOut               // mistakes are left after the last pass allowed
)

// stepCost is the work of a step besides its arithmetic.
const stepCost = 64

// A Run is the steps of PLA on a problem, worked out on demand by [Run.Extend].
// Its other methods only read, and may be called from Extend's Progress.
//
// A run stores which point each step corrected, and replays the corrections when it is asked for weights.
type Run struct {
	problem  *Problem
	settings Settings
	system   *arithmetic.System
	meter    *work.Meter
	limit    int       // most corrections allowed
	start    []float64 // real weights at t = 0

	learner     *learner
	next        int     // point of step Len()+1, or none
	pending     bool    // whether the learner has made step Len()+1, which is not recorded yet
	weightBound float64 // bound on the size of the learner's real weights
	end         End

	corrected   stepList // point of step t, at index t−1
	checkpoints checkpoints
	lastRead    [2]atomic.Pointer[keptStep] // atomic, so that readers may share a run
	alphas      alphaCounter
	route       *route            // nil in random order
	pocket      *pocketKeeper     // nil unless the run keeps a pocket
	average     *averageKeeper    // nil unless the run keeps an average
	repetition  *repetitionKeeper // nil unless the run may repeat itself for certain
	keepers     []keeper          // those of the three that are not nil
}

// A keeper follows a run and keeps something more about its steps, without changing any.
// A step is recorded whole or not at all, so a keeper takes it in two parts.
type keeper interface {
	// prepare does the slow work for step t, which corrected the point (none at t = 0).
	// The meter may stop it, so it changes nothing that a reader of the run can see.
	prepare(t, point int, end End)
	// commit stores the step that was prepared last.
	commit(t, point int)
}

// NewRun returns a run at t = 0. Whether the points are known to be separable
// only matters to a limit of 0 and to [Run.Repetition]. s.X0, s.Standardize and s.Transform play no part, because the
// problem has already fixed them; [Train] applies all settings in one call.
func NewRun(p *Problem, s Settings, separable bool, progress Progress) (*Run, error) {
	s.Transform = nil
	if err := s.Check(p.Width() - 1); err != nil {
		return nil, err
	}
	s.Picks = slices.Clone(s.Picks)
	start, err := startingWeights(p, s.Start, progress)
	if err != nil {
		return nil, err
	}
	meter := work.NewMeter(progress)
	system := chooseArithmetic(p, s, start, meter)
	if meter.Stopped() {
		return nil, ErrCanceled
	}
	if err := checkPicks(system, s.Picks, meter); err != nil {
		return nil, err
	}
	r := &Run{
		problem:     p,
		settings:    s,
		system:      system,
		meter:       meter,
		limit:       s.limitFor(separable),
		start:       start,
		learner:     newLearner(system.Start(), s, meter),
		weightBound: vector.Largest(start),
		checkpoints: newCheckpoints(p, s),
		alphas:      newAlphaCounter(p.Len()),
	}
	r.route = newRoute(s, r.learner.order, meter)
	if s.Pocket {
		r.pocket = &pocketKeeper{finder: r.learner.finder}
		r.keepers = append(r.keepers, r.pocket)
	}
	if s.keepsAverage() {
		r.average = &averageKeeper{rows: p.rows, route: r.route, meter: meter, lag: system.StartLag(), checkpoints: newCheckpoints(p, s)}
		r.keepers = append(r.keepers, r.average)
	}
	if s.Order == Cycle && r.Exact() && !s.mustHalt(separable) {
		r.repetition = newRepetitionKeeper(r)
		r.keepers = append(r.keepers, r.repetition)
	}
	r.record(0, none)
	if meter.Stopped() {
		return nil, ErrCanceled
	}
	meter.Resume(nil)
	return r, nil
}

// Extend works out steps until Len() ≥ t or the run ends. After [ErrCanceled]
// another call goes on from the last whole step. A step that would take a
// weight beyond [MaxValue] is not made: the result is an [Error] "overflow".
func (r *Run) Extend(t int, progress Progress) error {
	r.meter.Resume(progress)
	goal := float64(min(t, r.limit))
	for step := r.Len() + 1; step <= t && r.end == Unfinished; step++ {
		r.meter.Done = float64(step-1) / goal
		point := r.next
		if !r.pending {
			r.learner.correct(point)
			r.pending = true
		}
		if r.overflows() {
			return overflowAt(step)
		}
		r.record(step, point)
		if !r.meter.Spend(stepCost + r.problem.rows.Cost(point)) {
			return ErrCanceled
		}
	}
	return nil
}

// record adds step t, in which the learner corrected the given point, and looks
// one mistake ahead. If the meter stops, it leaves the run as it was.
func (r *Run) record(t, point int) {
	before := r.learner.cursor
	next, end := r.lookAhead(t, point)
	for _, k := range r.keepers {
		k.prepare(t, point, end)
	}
	if r.meter.Stopped() {
		r.learner.cursor = before
		return
	}
	r.next = next
	r.end = end
	r.pending = false
	if t > 0 {
		r.corrected.push(point)
		r.alphas.record(t, point)
		if r.route != nil {
			r.route.record(point)
		}
	}
	if t == r.checkpoints.due {
		r.checkpoints.keep(r.learner.w.State())
	}
	for _, k := range r.keepers {
		k.commit(t, point)
	}
}

// lookAhead returns the point of step t+1, or why there is no such step. Step t corrected the point last.
func (r *Run) lookAhead(t, last int) (int, End) {
	if t == r.limit {
		return none, r.haltedOr(LimitReached)
	}
	next := r.learner.nextMistake(t, last)
	switch {
	case next != none && r.route != nil && r.route.isTooLate(last, next):
		return none, PassesOut
	case next != none:
		return next, Unfinished
	case r.settings.Order == Random && r.settings.Patience > 0:
		return none, r.haltedOr(PatienceOut)
	}
	return none, Halted
}

// haltedOr returns Halted if no mistake is left, and else the given end.
func (r *Run) haltedOr(end End) End {
	if r.learner.finder.Next(0) == none {
		return Halted
	}
	return end
}

// overflows reports whether the learner's last step took a weight beyond MaxValue. Reading all
// weights at each step would be slow for sparse rows, so it supposes steps of the
// largest size, and reads the weights only when those could have come near the limit.
func (r *Run) overflows() bool {
	r.weightBound += float64(r.settings.Rate() * r.problem.rows.Largest())
	if r.weightBound >= MaxValue/2 {
		r.meter.Spend(r.problem.Width())
		r.weightBound = r.learner.w.Largest()
	}
	return r.weightBound > MaxValue
}

func overflowAt(t int) error {
	return refuse("overflow", "the weights grow beyond 1e100 at step %v; use a smaller η or standardize the features", t)
}

// Problem returns what the run learns on.
func (r *Run) Problem() *Problem { return r.problem }

// Support returns the places at which the run's weights and rows can be other than 0.
func (r *Run) Support() Support { return r.system.Support() }

// Exact reports whether the run computes in exact decimals. It is false if the settings
// did not ask for [Exact], or if the run's numbers do not allow it.
func (r *Run) Exact() bool { return r.system.IsExact() }

// Len returns the number of steps worked out so far.
func (r *Run) Len() int { return r.corrected.len }

// End returns why step Len() is the last, or [Unfinished] if it is not.
func (r *Run) End() End { return r.end }

// Limit returns the most corrections that the run may make.
func (r *Run) Limit() int { return r.limit }
