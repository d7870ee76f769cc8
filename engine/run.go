package engine

import (
	"slices"

	"plaviz/engine/internal/arithmetic"
	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

// End says why a run stopped.
type End int

const (
	Unfinished   End = iota // Another step follows.
	Halted                  // No mistake is left.
	LimitReached            // Mistakes are left after the most corrections allowed.
	PatienceOut             // Mistakes are left, but the draws missed them.
	PassesOut               // Mistakes are left after the last pass allowed.
)

// stepCost is the work of a step besides its arithmetic, for a meter.
const stepCost = 64

// A Run is the steps of PLA on a problem, worked out on demand by [Run.Extend].
// Its other methods only read, and may be called from Extend's Progress.
type Run struct {
	problem *Problem
	system  *arithmetic.System
	learner *learner
	limit   int
	start   []float64 // These are the real weights at t = 0.
	ceiling float64   // No weight is larger in size.
	next    int       // This is the point of step Len()+1.
	ahead   bool      // The learner has made that step, but it is not recorded yet.
	end     End

	rows        column // The point of step t is at t−1.
	counts      column // With the pocket on, the number of mistakes of w_t is at t, or search.Many.
	checkpoints checkpoints
	pockets     pockets
	tally       tally
	route       *route     // It is nil in random order.
	averaging   *averaging // It is nil unless the run keeps an average.
	skipsCounts bool
}

// NewRun returns a run at t = 0. Whether the points are known to be separable
// only matters to a limit of 0. s.X0, s.Standardize and s.Transform play no part, because the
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
		system:      system,
		learner:     newLearner(system.Start(), s, meter),
		limit:       s.limitFor(separable),
		start:       start,
		ceiling:     vector.Largest(start),
		checkpoints: newCheckpoints(p, 1),
		tally:       newTally(p.Len()),
	}
	r.route = newRoute(r.learner)
	if s.Average && r.HasPasses() {
		r.checkpoints = newCheckpoints(p, 1+arithmetic.LagSize)
		r.averaging = &averaging{lag: system.StartLag(), checkpoints: r.checkpoints}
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
	l := r.learner
	l.meter.Resume(progress)
	goal := float64(min(t, r.limit))
	for step := r.Len() + 1; step <= t && r.end == Unfinished; step++ {
		l.meter.Done = float64(step-1) / goal
		point := r.next
		if !r.ahead {
			l.correct(point)
			r.ahead = true
		}
		r.raiseCeiling()
		if r.ceiling > MaxValue {
			return overflowAt(step)
		}
		r.record(step, point)
		if !l.meter.Spend(stepCost + r.problem.rows.Cost(point)) {
			return ErrCanceled
		}
	}
	return nil
}

// record adds step t, in which the learner corrected the given point, and looks
// one mistake ahead. If the meter stops, it leaves the run as it was.
func (r *Run) record(t, point int) {
	l := r.learner
	place, source := l.place, l.source
	next, end := r.lookAhead(t, point)
	mistakes := 0
	if l.settings.Pocket && end != Halted {
		mistakes = l.finder.Count(r.enoughMistakes(t))
	}
	if r.averaging != nil && t > 0 {
		l.meter.Spend(averagingCost * r.problem.rows.Cost(point))
	}
	if l.meter.Stopped() {
		l.place, l.source = place, source
		return
	}
	r.next, r.end, r.ahead = next, end, false
	if t > 0 {
		r.recordPoint(t, point)
	}
	if r.averaging != nil {
		r.averaging.record(r.route.last, point)
	}
	if t == r.checkpoints.due {
		r.checkpoints.keep(l.w.State())
	}
	if l.settings.Pocket {
		r.counts.push(mistakes)
		r.pockets.offer(t, mistakes)
	}
}

// recordPoint notes that step t corrected the point.
func (r *Run) recordPoint(t, point int) {
	r.rows.push(point)
	r.tally.record(t, point)
	if r.route != nil {
		r.route.record(point)
	}
}

// lookAhead returns the point of step t+1, or why there is no such step.
func (r *Run) lookAhead(t, last int) (int, End) {
	l := r.learner
	if t == r.limit {
		return none, r.haltedOr(LimitReached)
	}
	next := l.nextMistake(t, last)
	switch {
	case next != none && l.settings.Passes > 0 && r.HasPasses() && r.route.isTooLate(last, next):
		return none, PassesOut
	case next != none:
		return next, Unfinished
	case l.settings.Order == Random && l.settings.Patience > 0:
		return none, r.haltedOr(PatienceOut)
	}
	return none, Halted
}

func (r *Run) haltedOr(end End) End {
	if r.learner.finder.Next(0) == none {
		return Halted
	}
	return end
}

// raiseCeiling allows for one more step of the largest size. Only when such steps
// could have carried a weight out of range does it read the weights themselves.
func (r *Run) raiseCeiling() {
	l := r.learner
	r.ceiling += float64(l.settings.Eta * r.problem.rows.Largest())
	if r.ceiling >= MaxValue/2 {
		l.meter.Spend(r.problem.Width())
		r.ceiling = l.w.Largest()
	}
}

func overflowAt(t int) error {
	return refuse("overflow", "the weights grow beyond 1e100 at step %v; use a smaller η or standardize the features", t)
}

// Problem returns what the run learns on.
func (r *Run) Problem() *Problem { return r.problem }

// Exact reports whether the run computes in exact decimals. It is false if the settings
// did not ask for [Exact], or if the run's numbers do not allow it.
func (r *Run) Exact() bool { return r.system.IsExact() }

// Len returns the number of steps worked out so far.
func (r *Run) Len() int { return r.rows.len }

// End returns why step Len() is the last, or [Unfinished] if it is not.
func (r *Run) End() End { return r.end }

// Limit returns the most corrections that the run may make.
func (r *Run) Limit() int { return r.limit }
