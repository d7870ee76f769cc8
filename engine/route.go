package engine

import (
	"sort"

	"plaviz/engine/internal/work"
)

// A position says where in its passes a run made a correction.
type position struct {
	t      int // number of the correction
	pass   int // pass, counted from 1
	place  int // place in that pass, counted from 0; −1 at t = 0
	visits int // visits so far, the correction's own included
}

// markStride is the number of steps between two stored positions.
const markStride = 1024

// A route is the way of a run through its points. The learner skips points that it knows
// to be right, so passes and visits are not counted but worked out from the corrected points.
type route struct {
	points    int     // N
	places    []int32 // place of each point in a pass; nil in file order
	fromTop   bool    // whether each search for a mistake begins a new pass
	repeat    bool    // whether a corrected point is visited again at once
	picks     int     // number of first corrections that the user chose
	maxPasses int     // 0 if the passes are not limited

	last  position   // position of the last correction recorded
	marks []position // positions at every markStride-th step, from t = 0
}

// newRoute returns the route at t = 0 through points in the given order, or nil if s has them drawn at random.
func newRoute(s Settings, order []int32, meter *work.Meter) *route {
	if s.Order == Random {
		return nil
	}
	start := position{pass: 1, place: -1}
	r := &route{
		points:    len(order),
		fromTop:   s.Order == First,
		repeat:    s.Repeat,
		picks:     len(s.Picks),
		maxPasses: s.maxPasses(),
		last:      start,
		marks:     []position{start},
	}
	if s.Order == Shuffled {
		r.places = make([]int32, len(order))
		for place := 0; place < len(order) && meter.Spend(2); place++ {
			r.places[order[place]] = int32(place)
		}
	}
	return r
}

// record adds the next correction, which is of the given point.
func (r *route) record(point int) {
	r.advance(&r.last, point)
	if r.last.t%markStride == 0 {
		r.marks = append(r.marks, r.last)
	}
}

// advance moves p to the next correction, which is of the given point.
func (r *route) advance(p *position, point int) {
	place := point
	if r.places != nil {
		place = int(r.places[point])
	}
	if r.repeat && place == p.place {
		p.t++
		p.visits++
		return
	}
	ahead := place - p.place // visits that it takes to get to the point
	switch {
	case r.fromTop && p.t > 0:
		p.pass++
		ahead = place + 1
	case ahead <= 0:
		p.pass++
		ahead += r.points
	}
	switch {
	case p.t < r.picks:
		// A pick visits none of the points on its way.
		p.visits++
	case r.revisits(p.t):
		// One more visit found the last point right.
		p.visits += ahead + 1
	default:
		p.visits += ahead
	}
	p.t++
	p.place = place
}

// revisits reports whether the point of correction t is visited again at once, as Repeat does.
func (r *route) revisits(t int) bool { return r.repeat && t > 0 && t >= r.picks }

// isTooLate reports whether a correction of the point would fall after the last pass allowed.
// It would follow a correction of last, which is not recorded yet, or none at t = 0.
func (r *route) isTooLate(last, point int) bool {
	if r.maxPasses == 0 {
		return false
	}
	p := r.last
	if last != none {
		r.advance(&p, last)
	}
	r.advance(&p, point)
	return p.pass > r.maxPasses
}

// positionAt returns the position of correction t, which must have been recorded.
func (r *Run) positionAt(t int) position {
	if t == r.route.last.t {
		return r.route.last
	}
	p := r.route.marks[t/markStride]
	for p.t < t {
		r.route.advance(&p, r.corrected.at(p.t))
	}
	return p
}

// positionBefore returns the position of the last correction among so many first visits.
func (r *Run) positionBefore(visits int) position {
	marks := r.route.marks
	after := sort.Search(len(marks), func(i int) bool { return marks[i].visits > visits })
	p := marks[after-1]
	for p.t < r.Len() {
		next := p
		r.route.advance(&next, r.corrected.at(p.t))
		if next.visits > visits {
			break
		}
		p = next
	}
	return p
}
