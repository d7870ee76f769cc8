package engine

import (
	"iter"

	"plaviz/engine/internal/arithmetic"
)

// A Visit is one look at one point: its score is worked out, and a mistake is corrected.
type Visit struct {
	T     int       // T is the number of corrections up to and including this visit.
	Pass  int       // Pass counts from 1. With [First], each search from the top is a pass.
	Row   int       // Row counts from 0.
	Score float64   // Score is w·x before the visit, as [Step.Score] has it.
	Noise bool      // Noise says that Score is within rounding error of 0, as in [Run.IsNoise].
	Wrong bool      // Wrong says that the visit is correction T.
	W     []float64 // W is w_T. The visits of the same T share it, so the caller must not change it.
}

// HasVisits reports whether the run visits its points in a set order, as all but [Random] do.
func (r *Run) HasVisits() bool { return r.route != nil }

// VisitCount returns the number of visits up to that of correction t and, at the
// end of the run, to the end of its last pass. It is 0 without visits.
func (r *Run) VisitCount(t int) int {
	if !r.HasVisits() {
		return 0
	}
	return r.visitsUpTo(r.positionAt(r.clamp(t)))
}

// visitsUpTo is VisitCount for the correction at p.
func (r *Run) visitsUpTo(p position) int {
	route := r.route
	// The limit stops a run at a correction, and a pick that comes too late skips the rest of the pass.
	if p.t < r.Len() || r.end == Unfinished || r.end == LimitReached || p.t < route.picks {
		return p.visits
	}
	visits := p.visits
	if route.revisits(p.t) {
		visits++
	}
	if route.fromTop {
		return visits + route.points
	}
	restOfPass := route.points - 1 - p.place
	return visits + restOfPass + (r.lastPass()-p.pass)*route.points
}

// Visits yields at most count of the visits worked out, beginning with the one at from, counted from 0.
func (r *Run) Visits(from, count int) iter.Seq[Visit] {
	return func(yield func(Visit) bool) {
		first := max(from, 0)
		end := first + min(max(count, 0), r.VisitCount(r.Len())-first)
		if first >= end {
			return
		}
		last := r.positionBefore(first)
		weights := r.replay(last.t)
		w := weights.RealCopy()
		for index := first; index < end; index++ {
			pass, row, next := r.locateVisit(last, index)
			visit := Visit{T: next.t, Pass: pass, Row: row, Wrong: next.t > last.t}
			visit.Score, visit.Noise = r.score(last.t, weights, row)
			if visit.Wrong {
				weights.Correct(row)
				w = weights.RealCopy()
			}
			visit.W = w
			last = next
			if !yield(visit) {
				return
			}
		}
	}
}

// locateVisit returns the pass and the point of the visit at index, given the
// last correction before it. It also returns the last correction once it is made.
func (r *Run) locateVisit(last position, index int) (pass, row int, after position) {
	route := r.route
	if last.t < r.Len() {
		next := last
		route.advance(&next, r.rows.at(last.t))
		if next.visits == index+1 {
			return next.pass, r.Row(next.t), next
		}
	}
	ahead := index + 1 - last.visits
	if route.revisits(last.t) {
		ahead--
	}
	pass, place := last.pass, last.place+ahead
	if route.fromTop && last.t > 0 && ahead > 0 {
		pass, place = pass+1, ahead-1
	}
	return pass + place/route.points, int(r.learner.order[place%route.points]), last
}

// Score returns w_T·x of point i, without a replay. It is as exact as [Run.Margin], and never −0.
// Noise is as in [Run.IsNoise].
func (s Step) Score(i int) (score float64, noise bool) { return s.run.score(s.T, s.weights, i) }

// score is Step.Score for w, which are the weights after step t.
func (r *Run) score(t int, w *arithmetic.Weights, i int) (score float64, noise bool) {
	margin := w.Margin(i)
	if margin == 0 {
		return 0, false
	}
	return margin * float64(r.problem.points.Y(i)), r.isNoise(t, w, i)
}
