package engine

import (
	"slices"
	"sort"
)

// A shortlist holds the only points that can be mistakes while w stays near an
// axis u of unit length. Write w = c·u + e with c > 0. Then
//
//	y·w·x ≥ c·(y·u·x) − ‖e‖R,
//
// so while ‖e‖ < c·δ, no point with y·u·x > δR is wrong. The list has the others.
type shortlist struct {
	axis   []float64 // u, or nil while there is no list
	spread float64   // δ
	places []int32   // where the listed points stand in a pass, ascending
	rows   []int32   // the points at those places
	copies []float64 // in the plane, their y·x side by side, which is much quicker to read
	cursor int       // the index after the last mistake found
	made   int       // the finder's count of rows searched when the list was made
	due    int       // that count when the next list is to be made
	rest   int       // the rows to go without a list, should one be of no use
}

const (
	// fewestShortlisted is the smallest N for which a list is made.
	fewestShortlisted = 256
	// δ begins at widestSpread/4, and adapts between these two.
	narrowestSpread, widestSpread = 1e-5, 0.5
	// safeSpread is the share of δ that is used. The rest, at least 1e-7, is far
	// more than the rounding of a dot product, about d·1e-16.
	safeSpread = 0.99
	// leastTrusted is the smallest length at which underflow cannot matter.
	leastTrusted = 1e-50
)

func newShortlist(n int) shortlist {
	return shortlist{spread: widestSpread / 4, due: 4 * n, rest: 8 * n}
}

// ready reports whether there is a list for the present w. It makes one when that is due.
func (s *shortlist) ready(f *tuned) bool {
	// For sparse rows, the test of w after each step would cost more than it saves.
	if f.searched >= s.due && len(f.order) >= fewestShortlisted && f.problem.starts == nil {
		if s.axis != nil { // it lasted long, so a shorter one will do
			s.spread = max(s.spread/2, narrowestSpread)
		}
		s.make(f)
	}
	return s.axis != nil
}

func (s *shortlist) make(f *tuned) {
	s.axis, s.places, s.rows, s.copies, s.cursor = nil, s.places[:0], s.rows[:0], s.copies[:0], 0
	if !f.measure() {
		return
	}
	length := Norm(f.w)
	s.spread = max(s.spread, quotient(f.radius, length)) // room for one step, at least
	if f.radius < leastTrusted || length < leastTrusted || s.spread > widestSpread {
		s.giveUp(f)
		return
	}
	n, axis, level := len(f.order), Unit(f.w), s.spread*f.radius
	for place := f.seek(f.order, 0, axis, level); place != none; place = f.seek(f.order, place+1, axis, level) {
		if len(s.rows) > n/2 {
			s.giveUp(f)
			return
		}
		s.places, s.rows = append(s.places, int32(place)), append(s.rows, f.order[place])
	}
	if f.problem.width == planeWidth {
		s.copies = slices.Grow(s.copies, planeWidth*len(s.rows))
		for k := 0; k < len(s.rows) && f.meter.spend(f.rowCost); k++ {
			x := f.problem.YX(int(s.rows[k]))
			s.copies = append(s.copies, x[0], x[1], x[2])
		}
	}
	if !f.meter.stopped {
		s.axis, s.made, s.due = axis, f.searched, f.searched+8*n
	}
}

// giveUp goes without a list for twice as long as the last time.
func (s *shortlist) giveUp(f *tuned) {
	s.spread = max(min(s.spread, widestSpread)/2, narrowestSpread)
	s.due, s.rest = f.searched+s.rest, min(2*s.rest, 256*len(f.order))
}

// corrected drops the list if w has turned too far from the axis.
func (s *shortlist) corrected(f *tuned) {
	if s.axis == nil {
		return
	}
	along, across := Dot(f.w, s.axis), 0.0
	for j, u := range s.axis {
		e := f.w[j] - float64(along*u)
		across += float64(e * e)
	}
	if room := safeSpread * s.spread * along; along > leastTrusted && across < room*room {
		return
	}
	if f.searched-s.made < len(f.order) { // it was used for less work than went into it
		s.spread *= 2
	}
	s.axis, s.due = nil, f.searched
}

func (s *shortlist) next(f *tuned, from int) int {
	k := s.cursor
	if k == 0 || int(s.places[k-1]) != from-1 {
		k = sort.Search(len(s.places), func(k int) bool { return int(s.places[k]) >= from })
	}
	if k = s.scan(f, k); k == none {
		return none
	}
	s.cursor = k + 1
	return int(s.places[k])
}

// scan returns the first k ≥ from such that the k-th listed point is a mistake, or none.
func (s *shortlist) scan(f *tuned, from int) int {
	if len(s.copies) == 0 {
		return f.scan(s.rows, from)
	}
	for k := from; k < len(s.rows) && !f.meter.stopped; {
		end := min(k+f.block, len(s.rows))
		passed := seekInPlane(s.copies[planeWidth*k:planeWidth*end], f.w)
		f.searched += passed + 1
		f.look(passed + 1)
		if k += passed; k == end {
			continue
		}
		if f.settings.Zero == ZeroMistake || f.wrong(int(s.rows[k])) {
			return k
		}
		k++
	}
	return none
}
