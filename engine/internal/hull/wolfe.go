package hull

import (
	"math"
	"slices"

	"plaviz/engine/internal/qr"
	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

// Touching is the distance, as a share of each column's size, at which a hull
// counts as holding the origin.
const Touching = 1e-13

// A corral is the state of Wolfe's method for the point z of a hull nearest the origin:
// a few vectors, whose own nearest point is z so far. The name is his ("Finding the
// nearest point in a polytope", Mathematical Programming 11, 1976).
//
// A short z is a difference of long vectors, and rounding would ruin its
// direction. So the method is kept in its dual form (Goldfarb and Idnani, 1983), which
// solves for w = z/‖z‖²: the shortest w that gives every member a margin of 1.
type corral struct {
	hull    *hull
	basis   *qr.Basis // factorization of the members
	meter   *work.Meter
	members []int     // vectors in the corral
	weights []float64 // positive weight of each member; z has convex weights in proportion
	w       []float64 // Σ weights[k]·members[k]
	// separates says that no vector is left with a margin below 1. Otherwise the
	// members seem to hold the origin, or the search had to stop.
	separates bool
}

// Widest returns the direction of the widest separator of the listed points, whose greatest
// length is radius, or nil if it finds none. nearest are the points that its search ended on.
func (s Set) Widest(points []int, radius float64, m *work.Meter) (w []float64, nearest []int) {
	c := nearestPoint(unframedHull(s, points, radius, m), m)
	if c.separates {
		w = make([]float64, s.Rows.Width())
		for k, j := range c.hull.columns {
			w[j] = c.w[k]
		}
	}
	return w, c.heavierThan(0)
}

// nearestPoint runs Wolfe's method: admit a vector of least margin, until none is short of 1.
func nearestPoint(h *hull, m *work.Meter) *corral {
	c := &corral{hull: h, basis: qr.NewBasis(m), meter: m, w: make([]float64, len(h.columns))}
	var candidates []int
	longest, stalls := 0.0, 0
	// ‖w‖ grows in every step, so only rounding can make the method go round in circles.
	for !m.Stopped() && stalls < 50+len(c.w) {
		size, noise := c.sizeOfW()
		if !(size < 2/Touching) {
			// As ‖z‖ = 1/‖w‖, the hull touches the origin.
			break
		}
		enough := 1 - 1e-11 - noise // a margin of 1, but for rounding
		next := c.worstOf(candidates, enough)
		if next < 0 {
			candidates = c.worstOfGroups(enough)
			next = c.worstOf(candidates, enough)
		}
		if next < 0 {
			c.separates = !m.Stopped()
			break
		}
		if !c.admit(next) {
			break
		}
		c.solve()
		if length := vector.Norm(c.w); length > longest {
			longest = length
			stalls = 0
		} else {
			stalls++
		}
	}
	return c
}

// sizeOfW returns ‖w‖ with each column in units of its size, and the rounding to expect in a margin.
func (c *corral) sizeOfW() (size, noise float64) {
	for j, columnSize := range c.hull.sizes {
		term := float64(c.w[j] * columnSize)
		size += float64(term * term)
		noise += math.Abs(term)
	}
	c.meter.Spend(8 * len(c.w))
	return math.Sqrt(size), min(0.5, 4*vector.Epsilon*noise)
}

// worstOfGroups splits all vectors into a few groups and returns the worst of each, so
// that one pass over many points serves several steps.
func (c *corral) worstOfGroups(enough float64) []int {
	n, groups := len(c.hull.points), 8+4*len(c.w)
	var list []int
	groupLen := (n + groups - 1) / groups
	for from := 0; from < n; from += groupLen {
		worst, least := -1, enough
		for i := from; i < min(from+groupLen, n); i++ {
			if !c.meter.Spend(2*c.hull.entries(i) + 8) {
				return nil
			}
			if margin := c.hull.dot(i, c.w); margin < least && !slices.Contains(c.members, i) {
				worst, least = i, margin
			}
		}
		if worst >= 0 {
			list = append(list, worst)
		}
	}
	return list
}

// worstOf returns the vector of least margin, or −1 if all have enough.
func (c *corral) worstOf(list []int, enough float64) int {
	worst, least := -1, enough
	for _, i := range list {
		if !c.meter.Spend(2*c.hull.entries(i) + 8) {
			return -1
		}
		if margin := c.hull.dot(i, c.w); margin < least && !slices.Contains(c.members, i) {
			worst, least = i, margin
		}
	}
	return worst
}

// admit moves weight onto vector i until its margin is 1, dropping each member whose
// weight runs out on the way. It returns false if no weight is enough, because i
// and the members hold the origin; they are then the corral.
func (c *corral) admit(i int) bool {
	shortfall, weight := 1-c.hull.dot(i, c.w), 0.0
	rest := make([]float64, len(c.w))
	for c.meter.Spend(8 * len(c.w)) {
		clear(rest)
		c.hull.addTo(rest, 1, i)
		along := c.basis.Split(rest)
		// Vector i is rest + Σ trade[k]·members[k]. Each unit of weight on it takes
		// trade[k] from member k, moves w by rest, and gains ‖rest‖² of margin.
		trade := c.basis.Combination(along)
		step, gain, leaving := math.Inf(1), 0.0, -1
		if !c.negligible(rest) {
			gain = vector.WideDot(rest, rest)
			step = max(shortfall, 0) / gain
		}
		for k, t := range trade {
			if t > 0 && c.weights[k]/t < step {
				step, leaving = c.weights[k]/t, k
			}
		}
		if !(step < math.MaxFloat64) {
			for k, t := range trade {
				c.weights[k] = max(0, -t)
			}
			c.addMember(i, 1)
			return false
		}
		for k, t := range trade {
			c.weights[k] = max(0, c.weights[k]-float64(step*t))
		}
		weight += step
		shortfall -= float64(step * gain)
		if leaving < 0 {
			c.basis.Push(along, rest)
			c.addMember(i, weight)
			return true
		}
		c.basis.Remove(leaving)
		c.members = slices.Delete(c.members, leaving, leaving+1)
		c.weights = slices.Delete(c.weights, leaving, leaving+1)
	}
	return false
}

func (c *corral) addMember(i int, weight float64) {
	c.members = append(c.members, i)
	c.weights = append(c.weights, weight)
}

// negligible reports whether rest is only the rounding left by a vector in the members' span.
func (c *corral) negligible(rest []float64) bool {
	if len(c.members) == len(rest) {
		return true
	}
	for j, v := range rest {
		if math.Abs(v) > max(8*vector.Epsilon*c.hull.sizes[j], 1e-150) {
			return false
		}
	}
	return true
}

// solve sets w afresh from the members, so that no error is carried from step to
// step. The second round corrects the rounding of the first.
func (c *corral) solve() {
	clear(c.w)
	shortfall := make([]float64, len(c.members))
	for range 2 {
		for k, i := range c.members {
			shortfall[k] = 1 - c.hull.dot(i, c.w)
			c.meter.Spend(2 * c.hull.entries(i))
		}
		c.basis.AddShortest(c.w, shortfall)
	}
}
