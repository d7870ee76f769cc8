package search

import (
	"math"

	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/work"
)

// A scanner tries points as the textbook does, but a block at a time, with the loops of
// package rows. The fast paths share one, and its totals tell when each of them pays.
type scanner struct {
	textbook
	rows    *rows.Matrix
	rowCost int     // work of scoring the average row
	block   int     // rows to score between calls of the meter
	radius  float64 // R or a bound on it; 0 until measureRadius sets it

	scored   int // rows scored so far
	searched int // rows scored so far to find a mistake, and not to count them
}

func newScanner(plain textbook) *scanner {
	cost := plain.w.Rows.MeanCost()
	return &scanner{textbook: plain, rows: plain.w.Rows, rowCost: cost, block: max(work.ReportEvery/4/cost, 4)}
}

// find returns the first k ≥ from such that points[k] is a mistake, or None. packed is
// empty or, in the plane, holds the rows of those points side by side, which are quicker to read.
func (s *scanner) find(points []int32, packed []float64, from int) int {
	for k := from; k < len(points) && !s.meter.Stopped(); {
		end := min(k+s.block, len(points))
		var passed int
		if len(packed) > 0 {
			passed = rows.SeekInPlane(packed[rows.PlaneWidth*k:rows.PlaneWidth*end], s.w.Scaled, s.w.Tolerance)
		} else {
			passed = s.rows.Seek(points[k:end], s.w.Scaled, s.w.Tolerance)
		}
		s.searched += passed + 1
		s.spend(passed + 1)
		k += passed
		if k == end {
			continue
		}
		if s.w.NearIsWrong() || s.wrong(points[k]) {
			return k
		}
		k++
	}
	return None
}

// count is [Finder.Count].
func (s *scanner) count(enough int) int {
	const minBatch = 32 // fewest rows that are worth a call
	count, n := 0, len(s.order)
	for i := 0; i < n && !s.meter.Stopped(); {
		if count >= enough {
			return Many
		}
		// Even if every second point is wrong, it takes so many rows to find enough.
		batch := 2*min(enough-count, n) + minBatch
		end := min(i+min(s.block, batch), n)
		count += s.w.MistakesAmong(i, end)
		s.spend(end - i)
		i = end
	}
	return count
}

// spend accounts for scoring so many rows.
func (s *scanner) spend(count int) {
	s.scored += count
	s.meter.Spend(count * s.rowCost)
}

// measureRadius sets the radius, unless the meter stops first.
func (s *scanner) measureRadius() {
	if s.radius > 0 {
		return
	}
	if s.rows.Width() <= rows.PlaneWidth {
		// Any bound on R will do. This one is less than twice too large, and reads no row.
		s.radius = math.Sqrt(rows.PlaneWidth) * s.rows.Largest()
		return
	}
	radius, _ := s.rows.Longest(s.meter)
	if !s.meter.Stopped() {
		s.radius = radius
	}
}
