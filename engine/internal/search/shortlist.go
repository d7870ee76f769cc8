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
type shortlist struct {
	axis   []float64 // This is u, or nil while there is no list.
	along  float64   // This is c.
	spread float64   // This is δ.
	places []int32   // The listed points stand at these places of a pass, ascending.
	points []int32   // These are the points at those places.
	copies []float64 // In the plane their y·x are copied side by side, which is much quicker to read.
	cursor int       // This is the index after the last mistake found, or 0 if that was found without the list.

	// Time is told by the finder's count of rows searched. The list was made at madeAt,
	// and the next is to be made at dueAt. After a useless list, none is made for pause.
	madeAt, dueAt, pause int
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
	return shortlist{spread: widestSpread / 4, dueAt: 4 * n, pause: 8 * n}
}

// holds reports whether there is a list, and every point left off it has a margin well beyond the tolerance.
func (s *shortlist) holds(f *tuned) bool {
	return s.axis != nil && (1-safeSpread)/2*s.spread*s.along*f.radius > f.w.Tolerance
}

func (s *shortlist) renewIfDue(f *tuned) {
	// For sparse rows, the test of w after each step would cost more than it saves.
	if f.searched >= s.dueAt && len(f.order) >= fewestShortlisted && !f.rows.Sparse() {
		s.renew(f)
	}
}

func (s *shortlist) renew(f *tuned) {
	if s.axis != nil {
		// The last list lasted long, so a shorter one will do.
		s.spread = max(s.spread/2, narrowestSpread)
	}
	s.axis, s.cursor = nil, 0
	s.places, s.points, s.copies = s.places[:0], s.points[:0], s.copies[:0]
	f.measureRadius()
	if f.meter.Stopped() {
		return
	}
	// The list must leave room for one step at least.
	length := vector.Norm(f.w.Own)
	s.spread = max(s.spread, vector.Quotient(f.w.Step()*f.radius, length))
	if f.radius < leastTrusted || length < leastTrusted || s.spread > widestSpread {
		s.giveUp(f)
		return
	}
	n, axis, level := len(f.order), vector.Unit(f.w.Own), s.spread*f.radius
	for from := 0; from < n && !f.meter.Stopped(); from += f.block {
		end := min(from+f.block, n)
		s.places = f.rows.Gather(s.places, f.order, from, end, axis, level)
		f.searched += end - from
		f.look(end - from)
		if len(s.places) > n/2 {
			s.giveUp(f)
			return
		}
	}
	s.copyPoints(f)
	if !f.meter.Stopped() {
		s.axis, s.along = axis, length
		s.madeAt, s.dueAt = f.searched, f.searched+8*n
	}
}

// copyPoints fills the list, whose places are known.
func (s *shortlist) copyPoints(f *tuned) {
	count, inPlane := len(s.places), f.rows.Width() == rows.PlaneWidth
	s.points = slices.Grow(s.points, count)[:count]
	if inPlane {
		s.copies = slices.Grow(s.copies, rows.PlaneWidth*count)[:rows.PlaneWidth*count]
	}
	for k := 0; k < count && f.meter.Spend(rows.Overhead); k++ {
		point := f.order[s.places[k]]
		s.points[k] = point
		if inPlane {
			to, x := (*[rows.PlaneWidth]float64)(s.copies[rows.PlaneWidth*k:]), f.rows.PlaneRow(int(point))
			to[0], to[1], to[2] = x[0], x[1], x[2]
		}
	}
}

// giveUp goes without a list for twice as long as the last time.
func (s *shortlist) giveUp(f *tuned) {
	s.spread = max(min(s.spread, widestSpread)/2, narrowestSpread)
	s.dueAt = f.searched + s.pause
	s.pause = min(2*s.pause, 256*len(f.order))
}

// corrected drops the list if w has turned too far from the axis.
func (s *shortlist) corrected(f *tuned) {
	if s.axis == nil {
		return
	}
	s.along = vector.Dot(f.w.Own, s.axis)
	acrossSquared := 0.0
	for j, u := range s.axis {
		e := f.w.Own[j] - float64(s.along*u)
		acrossSquared += float64(e * e)
	}
	if !s.allows(acrossSquared) {
		s.drop(f)
	}
}

func (s *shortlist) drop(f *tuned) {
	if f.searched-s.madeAt < len(f.order) {
		// The list saved less work than went into it, so the next must last longer.
		s.spread *= 2
	}
	s.axis, s.dueAt = nil, f.searched
}

// allows reports whether w is near enough to the axis, given ‖e‖².
func (s *shortlist) allows(acrossSquared float64) bool {
	room := safeSpread * s.spread * s.along
	return s.along > leastTrusted && acrossSquared < room*room
}

func (s *shortlist) next(f *tuned, from int) int {
	k := s.cursor
	if k == 0 || int(s.places[k-1]) != from-1 {
		k, _ = slices.BinarySearch(s.places, int32(from))
	}
	k = s.scan(f, k)
	if k == None {
		return None
	}
	s.cursor = k + 1
	return int(s.places[k])
}

// scan returns the first k ≥ from such that the k-th listed point is a mistake, or None.
func (s *shortlist) scan(f *tuned, from int) int {
	if len(s.copies) == 0 {
		return f.scan(s.points, from)
	}
	for k := from; k < len(s.points) && !f.meter.Stopped(); {
		end := min(k+f.block, len(s.points))
		passed := rows.SeekInPlane(s.copies[rows.PlaneWidth*k:rows.PlaneWidth*end], f.w.Own, f.w.Tolerance)
		f.searched += passed + 1
		f.look(passed + 1)
		k += passed
		if k == end {
			continue
		}
		if f.w.NearIsWrong() || f.wrong(s.points[k]) {
			return k
		}
		k++
	}
	return None
}
