package engine

import (
	"plaviz/engine/internal/search"
	"plaviz/engine/internal/work"
)

// Mistakes returns the number of points that w_t gets wrong, with ties as the
// run saw them. With the pocket on it is quick; see [Run.CountCost].
func (r *Run) Mistakes(t int) int {
	if count, known := r.knownMistakes(r.clamp(t)); known {
		return count
	}
	return r.learner.finder.Recount(r.weightsAt(t))
}

// Mistakes is [Run.Mistakes] of the step, without a replay.
func (s Step) Mistakes() int {
	if count, known := s.run.knownMistakes(s.T); known {
		return count
	}
	return s.run.learner.finder.Recount(s.weights)
}

// knownMistakes returns the mistakes of w_t if the run has counted them already.
func (r *Run) knownMistakes(t int) (count int, known bool) {
	if r.pocket != nil {
		count = r.pocket.counts.at(t)
		return count, count != search.Many
	}
	return 0, t == r.Len() && r.end == Halted
}

// ExpectCounts says that the mistakes of so many steps will be asked for. For many points
// of the plane it may then sort them into boxes, after which a count takes about √N time.
func (r *Run) ExpectCounts(steps int, progress Progress) error {
	meter := work.NewMeter(progress)
	if r.CountCost() > 0 {
		r.learner.finder.Expect(steps, meter)
	}
	if meter.Stopped() {
		return ErrCanceled
	}
	return nil
}

// CountCost returns about the most multiplications that [Step.Mistakes] takes. With the pocket
// on that is 0, or a multiple of √N for many points of the plane, unless [Run.SkipCounts] was called.
func (r *Run) CountCost() int {
	if r.pocket != nil && !r.pocket.givesUpCounts() {
		return 0
	}
	cost, _ := r.learner.finder.RecountCost()
	return cost
}
