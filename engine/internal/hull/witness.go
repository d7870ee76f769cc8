package hull

import (
	"math"
	"slices"

	"plaviz/engine/internal/work"
)

// Witness returns a minimal set of the listed points whose y·x hold the origin, to within
// [Touching], and their convex weights. It returns nil if it finds none. The search begins
// with the candidates.
//
// Points that seem to touch may only be small beside others, or in small units. So candidates
// are checked in their own frame, and if they do not touch there, the search goes on: first
// in the frame of all points, then in that of the last candidates, and at last without those,
// which may be outliers that seem to touch in any frame but theirs.
func (s Set) Witness(points, candidates []int, m *work.Meter) (witness []int, shares []float64) {
	const firstDroppingRound, lastRound = 3, 8
	for round := 0; !m.Stopped(); round++ {
		witness, shares = confirm(s, candidates, m)
		if witness != nil || round == lastRound {
			return witness, shares
		}
		if round == 0 {
			candidates = points
		} else if round >= firstDroppingRound {
			points = Without(points, candidates)
		}
		c := nearestPoint(framedHull(s, points, newFrame(s, candidates, m), m), m)
		if c.separates && round > 0 {
			break
		}
		candidates = c.heavierThan(0)
	}
	return nil, nil
}

// Without returns the points that are not among others, which must ascend.
func Without(points, others []int) []int {
	return slices.DeleteFunc(slices.Clone(points), func(i int) bool {
		_, found := slices.BinarySearch(others, i)
		return found
	})
}

// confirm returns the witness among points, or nil if they hold none.
func confirm(s Set, points []int, m *work.Meter) (witness []int, shares []float64) {
	if len(points) == 0 {
		return nil, nil
	}
	c := nearestPoint(framedHull(s, points, newFrame(s, points, m), m), m)
	if m.Stopped() || !c.holdsOrigin() {
		return nil, nil
	}
	// A member with a slight weight may be there only to cancel rounding.
	tried := 0
	for _, slight := range [...]float64{1e-3, 1e-6, 1e-9, 1e-12, 0} {
		fewer := c.heavierThan(slight)
		if len(fewer) == tried || len(fewer) == len(points) {
			continue
		}
		tried = len(fewer)
		witness, shares = confirm(s, fewer, m)
		if witness != nil {
			return witness, shares
		}
	}
	if len(c.heavierThan(0)) < len(points) {
		// The points that matter are apart when seen on their own.
		return nil, nil
	}
	return points, c.shares()
}

// heavierThan returns the points, ascending, that have more than this share of the greatest weight.
func (c *corral) heavierThan(share float64) []int {
	greatest := 0.0
	for _, weight := range c.weights {
		greatest = max(greatest, weight)
	}
	var points []int
	for k, i := range c.members {
		if c.weights[k] > share*greatest {
			points = append(points, c.hull.points[i])
		}
	}
	slices.Sort(points)
	return points
}

// holdsOrigin checks the weights against the vectors themselves.
func (c *corral) holdsOrigin() bool {
	sum, total := make([]float64, len(c.w)), 0.0
	for k, i := range c.members {
		c.hull.addTo(sum, c.weights[k], i)
		total += c.weights[k]
	}
	for _, v := range sum {
		if !(math.Abs(v) <= Touching*total) {
			return false
		}
	}
	return total > 0 && total < math.MaxFloat64
}

// shares returns the convex weights of a framed hull's points at their true lengths.
func (c *corral) shares() []float64 {
	if len(c.hull.points) == 1 {
		// This is a zero vector, which has no length to restore.
		return []float64{1}
	}
	shares := make([]float64, len(c.hull.points))
	shortest, total := slices.Min(c.hull.divisors), 0.0
	for k, i := range c.members {
		shares[i] = float64(c.weights[k] * (shortest / c.hull.divisors[i]))
		total += shares[i]
	}
	for i := range shares {
		shares[i] /= total
	}
	return shares
}
