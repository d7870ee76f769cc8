package engine

import (
	"math"
	"slices"

	"plaviz/engine/internal/work"
)

// findWitness returns a minimal set of points whose y·x hold the origin, and their
// convex weights, or nil. The search begins with the suspects.
//
// Points that seem to touch may only be small beside others, or in small units.
// So suspects are judged in their own frame, and if they are cleared, the search
// goes on: first in the frame of all points, then in that of the last suspects, and
// at last without those, which may be outliers that seem to touch in any frame but theirs.
func findWitness(p *Problem, rows, suspects []int, m *work.Meter) (witness []int, shares []float64) {
	for round := 0; !m.Stopped(); round++ {
		if witness, shares = confirm(p, suspects, m); witness != nil || round == 8 {
			return witness, shares
		}
		if round == 0 {
			suspects = rows
		} else if round >= 3 {
			rows = rowsWithout(rows, suspects)
		}
		c := nearestPoint(framedHull(p, rows, newFrame(p, suspects, m), m), m)
		if suspects = c.heavierThan(0); c.separates && round > 0 {
			break
		}
	}
	return nil, nil
}

// rowsWithout returns the rows that are not among others. Both are ascending.
func rowsWithout(rows, others []int) (kept []int) {
	for _, i := range rows {
		for len(others) > 0 && others[0] < i {
			others = others[1:]
		}
		if len(others) == 0 || others[0] != i {
			kept = append(kept, i)
		}
	}
	return kept
}

// confirm returns the witness among rows, or nil if they hold none.
func confirm(p *Problem, rows []int, m *work.Meter) (witness []int, shares []float64) {
	if len(rows) == 0 {
		return nil, nil
	}
	c := nearestPoint(framedHull(p, rows, newFrame(p, rows, m), m), m)
	if m.Stopped() || !c.holdsOrigin() {
		return nil, nil
	}
	// A member with a slight weight may be there only to cancel rounding.
	tried := 0
	for _, slight := range [...]float64{1e-3, 1e-6, 1e-9, 1e-12, 0} {
		fewer := c.heavierThan(slight)
		if len(fewer) == tried || len(fewer) == len(rows) {
			continue
		}
		tried = len(fewer)
		if witness, shares = confirm(p, fewer, m); witness != nil {
			return witness, shares
		}
	}
	if len(c.heavierThan(0)) < len(rows) {
		return nil, nil // the points that matter are apart when seen on their own
	}
	return rows, c.shares()
}

// heavierThan returns the points, ascending, that have more than this share of the greatest weight.
func (c *corral) heavierThan(share float64) []int {
	greatest := 0.0
	for _, weight := range c.weights {
		greatest = max(greatest, weight)
	}
	var rows []int
	for k, i := range c.members {
		if c.weights[k] > share*greatest {
			rows = append(rows, c.hull.rows[i])
		}
	}
	slices.Sort(rows)
	return rows
}

// holdsOrigin checks the weights against the vectors themselves.
func (c *corral) holdsOrigin() bool {
	sum, total := make([]float64, len(c.w)), 0.0
	for k, i := range c.members {
		c.hull.addTo(sum, c.weights[k], i)
		total += c.weights[k]
	}
	for _, v := range sum {
		if !(math.Abs(v) <= touching*total) {
			return false
		}
	}
	return total > 0 && total < math.MaxFloat64
}

// shares returns the convex weights of a framed hull's points at their true lengths.
func (c *corral) shares() []float64 {
	if len(c.hull.rows) == 1 {
		return []float64{1} // a zero vector, which has no length to restore
	}
	shares := make([]float64, len(c.hull.rows))
	shortest, total := math.Inf(1), 0.0
	for _, length := range c.hull.shrunk {
		shortest = min(shortest, length)
	}
	for k, i := range c.members {
		shares[i] = float64(c.weights[k] * (shortest / c.hull.shrunk[i]))
		total += shares[i]
	}
	for i := range shares {
		shares[i] /= total
	}
	return shares
}
