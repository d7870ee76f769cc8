package search

import (
	"slices"

	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/vector"
)

// A shortlist holds the only points that can be mistakes while w stays near an
// axis u of unit length. Write w = c·u + e with c > 0. Then
//
//	y·w·x ≥ c·(y·u·x) − ‖e‖R,
//
// so while ‖e‖ < c·δ, no point with y·u·x > δR is wrong. The list has the others.
//
// A small δ makes a short list, but one that w soon leaves. So δ is halved when a list
// lasts long, and doubled when it does not. Time is measured in the scanner's rows searched.
type shortlist struct {
	scanner *scanner
	axis    []float64 // u; nil while there is no list
	along   float64   // c
	spread  float64   // δ
	places  []int32   // places of the listed points, ascending
	points  []int32   // point at each of those places
	packed  []float64 // in the plane, y·x of those points side by side; else empty
	cursor  int       // index in the list after the last mistake found there, or 0

	madeAt int // time at which the list was made
	dueAt  int // time at which to make the next list
	pause  int // time to go without a list after a useless one
}

const (
	// δ begins at maxSpread/4, and stays between these two.
	minSpread, maxSpread = 1e-5, 0.5
	// safeShare is the share of δ that is used. The rest, at least 1e-7, is far
	// more than the rounding of a dot product, about d·1e-16.
	safeShare = 0.99
	// minLength is the smallest length of w or of a row at which underflow cannot matter.
	minLength = 1e-50
)

func newShortlist(s *scanner) *shortlist {
	n := len(s.order)
	return &shortlist{scanner: s, spread: maxSpread / 4, dueAt: 4 * n, pause: 8 * n}
}

// ready makes a new list if one is due, and reports whether next may be called.
func (l *shortlist) ready() bool {
	if l.scanner.searched >= l.dueAt {
		l.renew()
	}
	return l.valid()
}

// valid reports whether there is a list, and every point left off it has a margin well beyond the tolerance.
func (l *shortlist) valid() bool {
	return l.axis != nil && (1-safeShare)/2*l.spread*l.along*l.scanner.radius > l.scanner.w.Tolerance
}

// next is [Finder.Next].
func (l *shortlist) next(from int) int {
	// A cycle goes on right after its last mistake, and then needs no search for its place in the list.
	k := l.cursor
	if k == 0 || int(l.places[k-1]) != from-1 {
		k, _ = slices.BinarySearch(l.places, int32(from))
	}
	k = l.scanner.find(l.points, l.packed, k)
	if k == None {
		return None
	}
	l.cursor = k + 1
	return int(l.places[k])
}

// corrected drops the list if w has turned too far from the axis.
func (l *shortlist) corrected() {
	if l.axis == nil {
		return
	}
	s := l.scanner
	l.along = vector.Dot(s.w.Scaled, l.axis)
	acrossSquared := 0.0 // ‖e‖²
	for j, u := range l.axis {
		e := s.w.Scaled[j] - float64(l.along*u)
		acrossSquared += float64(e * e)
	}
	limit := safeShare * l.spread * l.along
	if l.along > minLength && acrossSquared < limit*limit {
		return
	}
	if s.searched-l.madeAt < len(s.order) {
		// The list saved less work than went into it, so the next must last longer.
		l.spread *= 2
	}
	l.axis = nil
	l.dueAt = s.searched
}

// renew makes a list around the present w, unless it would be useless or the meter stops.
func (l *shortlist) renew() {
	s := l.scanner
	if l.axis != nil {
		// The last list lasted until this one was due, so a shorter one will do.
		l.spread = max(l.spread/2, minSpread)
	}
	l.axis = nil
	l.cursor = 0
	l.places = l.places[:0]
	s.measureRadius()
	if s.meter.Stopped() {
		return
	}
	// The list must outlast one correction at least.
	length := vector.Norm(s.w.Scaled)
	l.spread = max(l.spread, vector.Quotient(s.w.Rate()*s.radius, length))
	if s.radius < minLength || length < minLength || l.spread > maxSpread {
		l.postpone()
		return
	}
	n, axis := len(s.order), vector.Unit(s.w.Scaled)
	for from := 0; from < n && !s.meter.Stopped(); from += s.block {
		end := min(from+s.block, n)
		l.places = s.rows.Gather(l.places, s.order, from, end, axis, l.spread*s.radius)
		s.searched += end - from
		s.spend(end - from)
		if len(l.places) > n/2 {
			l.postpone()
			return
		}
	}
	l.copyPoints()
	if !s.meter.Stopped() {
		l.axis = axis
		l.along = length
		l.madeAt = s.searched
		l.dueAt = s.searched + 8*n
	}
}

// copyPoints fills in the points of the list, whose places are known.
func (l *shortlist) copyPoints() {
	s, count := l.scanner, len(l.places)
	inPlane := s.rows.Width() == rows.PlaneWidth
	l.points = slices.Grow(l.points[:0], count)
	if inPlane {
		l.packed = slices.Grow(l.packed[:0], rows.PlaneWidth*count)
	}
	for k := 0; k < count && s.meter.Spend(rows.Overhead); k++ {
		point := s.order[l.places[k]]
		l.points = append(l.points, point)
		if inPlane {
			x := s.rows.PlaneRow(int(point))
			l.packed = append(l.packed, x[0], x[1], x[2])
		}
	}
}

// postpone goes without a list for twice as long as the last time.
func (l *shortlist) postpone() {
	l.spread = max(min(l.spread, maxSpread)/2, minSpread)
	l.dueAt = l.scanner.searched + l.pause
	l.pause = min(2*l.pause, 256*len(l.scanner.order))
}
