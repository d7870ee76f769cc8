package search

import (
	"math"

	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/vector"
)

// A gram follows the margins of few points in many dimensions without dot products.
// Correcting point i adds η·(y_i·x_i)·(y_j·x_j) to the margin of point j, and the Gram
// matrix holds those products. Rounding makes such estimates drift from the margins that
// the textbook computes, so a point whose estimate is too near 0 is scored afresh.
//
// Products and estimates are whole multiples of a small unit, as Go's WebAssembly
// adds lists of integers much faster than lists of floats.
type gram struct {
	scanner   *scanner
	unit      float64
	products  []int64 // row i: what a correction of point i adds to each estimate
	estimates []int64 // margin at each place, padded to a whole group with values that are never wrong
	maxDrift  int64   // size beyond which an estimate has the sign of its margin
	stepsLeft int     // corrections until the estimates must be renewed
}

const (
	// renewEvery is the number of corrections after which the estimates are worked out afresh.
	renewEvery = 1024
	// groupSize is the number of estimates that one turn of the loop in corrected updates.
	groupSize = 16
	// No product is larger than maxProduct units. So an estimate that is cut off
	// at maxEstimate neither changes its sign nor overflows before it is renewed.
	maxProduct, maxEstimate = 1 << 40, 1 << 60
	// underflowLoss is more than products can lose by underflow, even times the largest η.
	underflowLoss = 1e-200
)

// newGram returns nil if the meter stops.
func newGram(s *scanner) *gram {
	s.measureRadius()
	n := len(s.order)
	width := (n + groupSize - 1) / groupSize * groupSize
	g := &gram{
		scanner:   s,
		unit:      max(s.w.Rate()*s.radius*s.radius/maxProduct, underflowLoss),
		products:  make([]int64, n*width),
		estimates: make([]int64, width),
	}
	for place := n; place < width; place++ {
		g.estimates[place] = math.MaxInt64
	}
	for i, row := range s.rows.All() {
		g.setMargins(g.products[i*width:], s.w.Rate(), row)
	}
	if s.meter.Stopped() {
		return nil
	}
	return g
}

// inUnits returns v in whole units, cut off at ±limit.
func (g *gram) inUnits(v, limit float64) int64 { return int64(max(-limit, min(v/g.unit, limit))) }

// setMargins sets dst to the margin of factor·w at each place, unless the meter stops first.
func (g *gram) setMargins(dst []int64, factor float64, w []float64) {
	s := g.scanner
	for place, i := range s.order {
		if !s.meter.Spend(s.rowCost) {
			return
		}
		dst[place] = g.inUnits(factor*s.rows.Dot(int(i), w), maxEstimate)
	}
}

// corrected adds the products of point i to the estimates. A long run spends most
// of its time here, so the loop is unrolled.
func (g *gram) corrected(i int) {
	width := len(g.estimates)
	estimates, products := g.estimates, g.products[i*width:(i+1)*width]
	for j := 0; j < width; j += groupSize {
		sum, added := (*[groupSize]int64)(estimates[j:]), (*[groupSize]int64)(products[j:])
		addFour := func(k int) {
			sum[k] += added[k]
			sum[k+1] += added[k+1]
			sum[k+2] += added[k+2]
			sum[k+3] += added[k+3]
		}
		addFour(0)
		addFour(4)
		addFour(8)
		addFour(12)
	}
	g.stepsLeft--
	g.scanner.meter.Spend(width)
}

// renew works out the estimates afresh, unless the meter stops first.
func (g *gram) renew() {
	s := g.scanner
	g.setMargins(g.estimates, 1, s.w.Scaled)
	if s.meter.Stopped() {
		return
	}
	// Until the next renewal no margin, nor any partial sum of one, exceeds largest.
	largest := (vector.Norm(s.w.Scaled) + float64(renewEvery*s.w.Rate()*s.radius)) * s.radius
	// Of that, rounding moves up to d+1 half-ulps in each of the first estimate, the textbook's
	// margin and the products together, and two more in each correction. This is the
	// larger part of the drift once w is thousands of times as long as a correction.
	rounding := float64(4 * vector.Epsilon * float64(len(s.w.Scaled)+renewEvery) * largest)
	// Cutting to whole units loses up to one in each product, the first estimate and this bound itself.
	const truncation = renewEvery + 2
	g.maxDrift = g.inUnits(rounding+underflowLoss+s.w.Tolerance, 2*maxEstimate) + truncation
	g.stepsLeft = renewEvery
}

// next is [Finder.Next].
func (g *gram) next(from int) int {
	if g.stepsLeft <= 0 {
		g.renew()
	}
	s, estimates, drift := g.scanner, g.estimates, g.maxDrift
	for place := from; place < len(estimates); place++ {
		for place+4 < len(estimates) && allAbove((*[4]int64)(estimates[place:]), drift) {
			place += 4
		}
		switch estimate := estimates[place]; {
		case s.meter.Stopped():
			return None
		case estimate > drift:
			continue
		case estimate < -drift || s.wrong(s.order[place]):
			return place
		}
	}
	return None
}

func allAbove(values *[4]int64, level int64) bool {
	return values[0] > level && values[1] > level && values[2] > level && values[3] > level
}

// count returns the number of mistakes.
func (g *gram) count() int {
	if g.stepsLeft <= 0 {
		g.renew()
	}
	s, drift := g.scanner, g.maxDrift
	count := 0
	for place, estimate := range g.estimates {
		count += rows.OneIf(estimate < -drift)
		unsure := -drift <= estimate && estimate <= drift
		if unsure && !s.meter.Stopped() && s.wrong(s.order[place]) {
			count++
		}
	}
	s.meter.Spend(2 * len(g.estimates))
	return count
}
