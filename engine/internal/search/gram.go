package search

import (
	"math"

	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/vector"
)

// A gram follows the margins of few points in many dimensions without dot
// products. Correcting point i adds η·(y_i·x_i)·(y_j·x_j) to the margin of point
// j, and the Gram matrix holds those products. Rounding makes these estimates
// drift from the true margins, so a point within the drift of 0 is tried afresh.
//
// All are whole multiples of a unit, as Go's WebAssembly adds lists of integers much faster than lists of floats.
type gram struct {
	unit      float64
	products  []int64 // Row i has what a correction of point i adds to the estimates.
	estimates []int64 // These are the margins at each place of a pass. Large ones fill the last group.
	drift     int64   // An estimate that is further than this from 0 has the sign of its margin.
	stepsLeft int     // After so many more corrections the estimates must be renewed.
}

const (
	// mostInGram is the largest N for a Gram matrix, which then takes 8 MB.
	mostInGram = 1024
	// gramLife is the number of corrections after which estimates are renewed.
	gramLife = 1024
	// gramGroup is the number of estimates that one turn of a loop corrects.
	gramGroup = 16
	// No product is larger than largestProduct units. So an estimate that is cut
	// off at largestEstimate neither changes its sign nor overflows within its life.
	largestProduct, largestEstimate = 1 << 40, 1 << 60
	// underflowDrift is more than products can lose by underflow, even times the largest η.
	underflowDrift = 1e-200
)

// gramPays reports whether the rows seen have cost as much as the matrix, and
// a step more than the N additions that it would then take.
func gramPays(f *tuned) bool {
	n := len(f.order)
	return n <= mostInGram && f.seen > n*n && f.rowCost >= 8+rows.Overhead && f.seen*f.rowCost > 2*n*f.steps
}

// newGram returns nil if it is canceled.
func newGram(f *tuned) *gram {
	f.measureRadius()
	n := len(f.order)
	width := (n + gramGroup - 1) / gramGroup * gramGroup
	g := &gram{
		unit:      max(f.w.Step()*f.radius*f.radius/largestProduct, underflowDrift),
		products:  make([]int64, n*width),
		estimates: make([]int64, width),
	}
	for place := n; place < width; place++ {
		g.estimates[place] = math.MaxInt64
	}
	for i, row := range f.rows.All() {
		g.setMargins(f, g.products[i*width:], f.w.Step(), row)
	}
	if f.meter.Stopped() {
		return nil
	}
	f.shortlist.axis = nil
	return g
}

// inUnits returns v in whole units, cut off at ±most.
func (g *gram) inUnits(v, most float64) int64 { return int64(max(-most, min(v/g.unit, most))) }

// setMargins sets dst to the margin of factor·w at each place, unless the meter stops first.
func (g *gram) setMargins(f *tuned, dst []int64, factor float64, w []float64) {
	for place, i := range f.order {
		if !f.meter.Spend(f.rowCost) {
			return
		}
		dst[place] = g.inUnits(factor*f.rows.Dot(int(i), w), largestEstimate)
	}
}

func (g *gram) corrected(f *tuned, i int) {
	width := len(g.estimates)
	estimates, products := g.estimates, g.products[i*width:(i+1)*width]
	for j := 0; j < width; j += gramGroup {
		sum, added := (*[gramGroup]int64)(estimates[j:]), (*[gramGroup]int64)(products[j:])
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
	f.meter.Spend(width)
}

// renew works out the estimates afresh, unless the meter stops first.
func (g *gram) renew(f *tuned) {
	g.setMargins(f, g.estimates, 1, f.w.Own)
	if f.meter.Stopped() {
		return
	}
	// Until the next renewal no margin, nor any partial sum of one, exceeds largest.
	// Of that, rounding moves up to d+1 half-ulps in each of the first estimate, the
	// true margin and the products together, and two more in each correction.
	largest := (vector.Norm(f.w.Own) + float64(gramLife*f.w.Step()*f.radius)) * f.radius
	rounding := float64(4 * vector.Epsilon * float64(len(f.w.Own)+gramLife) * largest)
	// The first estimate, each product and the drift itself also lose up to a unit.
	g.drift = g.inUnits(rounding+underflowDrift+f.w.Tolerance, 2*largestEstimate) + gramLife + 2
	g.stepsLeft = gramLife
}

func (g *gram) next(f *tuned, from int) int {
	if g.stepsLeft <= 0 {
		g.renew(f)
	}
	estimates, drift := g.estimates, g.drift
	for place := from; place < len(estimates); place++ {
		for place+4 < len(estimates) && allAbove((*[4]int64)(estimates[place:]), drift) {
			place += 4
		}
		e := estimates[place]
		if e <= drift && (e < -drift || f.meter.Stopped() || f.wrong(f.order[place])) {
			return place
		}
	}
	return None
}

func allAbove(values *[4]int64, level int64) bool {
	return values[0] > level && values[1] > level && values[2] > level && values[3] > level
}

func (g *gram) count(f *tuned) int {
	if g.stepsLeft <= 0 {
		g.renew(f)
	}
	count, drift := 0, g.drift
	for place, e := range g.estimates {
		count += rows.OneIf(e < -drift)
		if -drift <= e && e <= drift && !f.meter.Stopped() && f.wrong(f.order[place]) {
			count++
		}
	}
	f.meter.Spend(2 * len(g.estimates))
	return count
}
