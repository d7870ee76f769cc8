package engine

import (
	"math"
)

// End says why a run stopped.
type End int

const (
	Unfinished   End = iota // another step follows
	Halted                  // no mistake is left
	LimitReached            // mistakes are left after the most corrections allowed
	PatienceOut             // mistakes are left, but the draws missed them
)

// stepCost is the work of a step besides its arithmetic, for a meter.
const stepCost = 64

// A Run is the steps of PLA on a problem, worked out on demand by [Run.Extend].
// Its other methods only read, and may be called from Extend's Progress.
type Run struct {
	learner learner
	limit   int
	scale   float64 // reported weights are the learner's times this
	reach   float64 // no reported weight is larger in size
	next    int     // the point of step Len()+1
	ahead   bool    // the learner has made that step, but it is not recorded yet
	end     End

	rows        column // the point of step t, at t−1
	counts      column // the mistakes of w_t, if the pocket is on
	checkpoints checkpoints
	pockets     pockets
}

// NewRun returns a run at t = 0. Whether the points are known to be separable
// only matters to a limit of 0. The problem has already fixed s.X0 and s.Standardize.
func NewRun(p *Problem, s Settings, separable bool, progress Progress) (*Run, error) {
	if err := s.Check(p.width - 1); err != nil {
		return nil, err
	}
	w, err := startingWeights(p, s.Start, progress)
	if err != nil {
		return nil, err
	}
	r := &Run{limit: s.Limit, scale: 1, reach: largestSize(w)}
	if r.limit == 0 {
		r.limit = NoisyLimit
		if separable {
			r.limit = MaxLimit
		}
	}
	l := &r.learner
	*l = learner{problem: p, settings: s, w: w, eta: s.Eta, meter: meter{progress: progress}}
	if r.reach == 0 {
		// From w = 0, η only scales w. Leaving it out keeps rounding from breaking ties.
		l.eta, r.scale = 1, s.Eta
	}
	l.arrange()
	l.finder = newFinder(l)
	r.checkpoints = newCheckpoints(p)
	if !r.record(0, none) {
		return nil, ErrCanceled
	}
	l.meter.progress = nil
	return r, nil
}

func startingWeights(p *Problem, start Start, progress Progress) (w []float64, err error) {
	given := start.Weights
	if start.LeastSquares {
		if given, err = LeastSquares(p, progress); err != nil {
			return nil, err
		}
		if !allInRange(given) {
			return nil, overflowAt(0)
		}
	}
	w = make([]float64, p.width)
	scaleInto(w, given, 1)
	return w, nil
}

// Extend works out steps until Len() ≥ t or the run ends. After [ErrCanceled]
// another call goes on from the last whole step. A step that would take a
// weight beyond [MaxValue] is not made: the result is an [Error] "overflow".
func (r *Run) Extend(t int, progress Progress) error {
	l := &r.learner
	l.meter.progress, l.meter.stopped = progress, false
	goal := float64(min(t, r.limit))
	for step := r.Len() + 1; step <= t && r.end == Unfinished; step++ {
		l.meter.done = float64(step-1) / goal
		if !r.ahead {
			l.correct(r.next)
			r.ahead = true
		}
		if r.overflows() {
			return overflowAt(step)
		}
		if !r.record(step, r.next) {
			return ErrCanceled
		}
		r.ahead = false
		if !l.meter.spend(stepCost + l.problem.cost(r.Row(step))) {
			return ErrCanceled
		}
	}
	return nil
}

// record adds step t, in which the learner corrected the given point, and looks
// one mistake ahead. If canceled it returns false, and the run is as before.
func (r *Run) record(t, point int) bool {
	l := &r.learner
	place, dice := l.place, l.dice
	next, end := r.lookAhead(t, point)
	mistakes := 0
	if l.settings.Pocket && end != Halted {
		mistakes = l.finder.count()
	}
	if l.meter.stopped {
		l.place, l.dice = place, dice
		return false
	}
	r.next, r.end = next, end
	if t > 0 {
		r.rows.push(point)
	}
	if t == r.checkpoints.due {
		r.checkpoints.keep(l.w)
	}
	if l.settings.Pocket {
		r.counts.push(mistakes)
		r.pockets.offer(t, mistakes)
	}
	return true
}

// lookAhead returns the point of step t+1, or why there is no such step.
func (r *Run) lookAhead(t, last int) (int, End) {
	l := &r.learner
	if t == r.limit {
		return none, r.haltedOr(LimitReached)
	}
	if next := l.nextMistake(last); next != none {
		return next, Unfinished
	}
	if l.settings.Order == Random && l.settings.Patience > 0 {
		return none, r.haltedOr(PatienceOut)
	}
	return none, Halted
}

func (r *Run) haltedOr(end End) End {
	if r.learner.finder.next(0) == none {
		return Halted
	}
	return end
}

// overflows checks the learner's weights after a step. It reads them only when
// steps of the largest size could have carried one out of range.
func (r *Run) overflows() bool {
	l := &r.learner
	if r.reach += float64(l.settings.Eta * l.problem.largest); r.reach < MaxValue/2 {
		return false
	}
	l.meter.spend(len(l.w))
	r.reach = float64(largestSize(l.w) * r.scale)
	return r.reach > MaxValue
}

func overflowAt(t int) error {
	return refuse("overflow", "the weights grow beyond 1e100 at step %v; use a smaller η or standardize the features", t)
}

func largestSize(values []float64) float64 {
	largest := 0.0
	for _, v := range values {
		if size := math.Abs(v); size > largest {
			largest = size
		}
	}
	return largest
}

// Problem returns what the run learns on.
func (r *Run) Problem() *Problem { return r.learner.problem }

// Len returns the number of steps worked out so far.
func (r *Run) Len() int { return r.rows.len }

// End returns why step Len() is the last, or [Unfinished] if it is not.
func (r *Run) End() End { return r.end }

// Limit returns the most corrections that the run may make.
func (r *Run) Limit() int { return r.limit }
