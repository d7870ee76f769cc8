package engine

import "sort"

// A position says where in its passes a run made a correction.
type position struct {
	t      int // This is the number of the correction.
	pass   int
	place  int // It counts from 0 in each pass. At t = 0 it is −1, before the first point.
	visits int // The correction's own visit is the last of these.
}

// markStride is the number of steps between two stored positions.
const markStride = 1024

// A route is the way of a run through its points. The learner skips points that it knows
// to be right, so passes and visits are not counted but worked out from the corrected points.
type route struct {
	points     int
	places     []int32 // This is the place of each point in a pass. It is nil in file order.
	fromTop    bool    // Each search for a mistake begins a pass.
	repeat     bool
	picks      int
	mostPasses int // It is 0 if the passes are not limited.

	last  position
	marks []position // These are the positions at every markStride-th step, from t = 0.
}

// newRoute returns the route of a learner at t = 0, or nil if its order is random.
func newRoute(l *learner) *route {
	s := l.settings
	if s.Order == Random {
		return nil
	}
	start := position{pass: 1, place: -1}
	r := &route{
		points:     len(l.order),
		fromTop:    s.Order == First,
		repeat:     s.Repeat,
		picks:      len(s.Picks),
		mostPasses: s.mostPasses(),
		last:       start,
		marks:      []position{start},
	}
	if s.Order == Shuffled {
		r.places = make([]int32, len(l.order))
		for place := 0; place < len(l.order) && l.meter.Spend(2); place++ {
			r.places[l.order[place]] = int32(place)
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
	ahead := place - p.place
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
	p := r.last
	if last != none {
		r.advance(&p, last)
	}
	r.advance(&p, point)
	return p.pass > r.mostPasses
}

// positionAt returns the position of correction t, which must have been recorded.
func (r *Run) positionAt(t int) position {
	if t == r.route.last.t {
		return r.route.last
	}
	p := r.route.marks[t/markStride]
	for p.t < t {
		r.route.advance(&p, r.rows.at(p.t))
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
		r.route.advance(&next, r.rows.at(p.t))
		if next.visits > visits {
			break
		}
		p = next
	}
	return p
}
