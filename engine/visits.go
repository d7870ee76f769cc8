package engine

import "iter"

// A Visit is one look at one point: its score is worked out, and a mistake is corrected.
type Visit struct {
	T     int       // corrections up to and including this visit
	Pass  int       // pass, counted from 1; with [First], each search from the top is one
	Row   int       // point visited, counted from 0
	Score float64   // w·x before the visit, as in [Judgement]
	Noise bool      // whether Score is within rounding error of 0, as in [Judgement]
	Wrong bool      // whether the point was a mistake, and so this visit made correction T
	W     []float64 // w_T; visits of the same T share it, so the caller must not change it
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
	isLast := p.t == r.Len() && r.end != Unfinished
	// No visit follows the correction at which the limit stops a run, or a pick whose successor comes too late.
	if !isLast || r.end == LimitReached || p.t < route.picks {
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
		w := weights.Real()
		for index := first; index < end; index++ {
			pass, row, next := r.locateVisit(last, index)
			judgement := r.judge(last.t, weights, row)
			visit := Visit{T: next.t, Pass: pass, Row: row, Score: judgement.Score, Noise: judgement.Noise, Wrong: next.t > last.t}
			if visit.Wrong {
				weights.Correct(row)
				w = weights.Real()
			}
			visit.W = w
			last = next
			if !yield(visit) {
				return
			}
		}
	}
}

// locateVisit returns the pass and the point of the visit at index. last is the last correction
// before that visit. after is the visit's own correction if it makes one, and else last again.
func (r *Run) locateVisit(last position, index int) (pass, row int, after position) {
	route := r.route
	if last.t < r.Len() {
		next := last
		route.advance(&next, r.corrected.at(last.t))
		if next.visits == index+1 {
			return next.pass, r.Row(next.t), next
		}
	}
	// The visit finds its point right, so many places after the last correction.
	ahead := index + 1 - last.visits
	if route.revisits(last.t) {
		ahead--
	}
	pass, place := last.pass, last.place+ahead
	if route.fromTop && last.t > 0 && ahead > 0 {
		pass++
		place = ahead - 1
	}
	return pass + place/route.points, int(r.learner.order[place%route.points]), last
}
