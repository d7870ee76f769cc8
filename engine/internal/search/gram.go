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
type gram struct {
	products  []float64 // Row i has point i times the point at each place of a pass.
	estimates []float64 // These are the margins at each place.
	drift     float64   // No estimate is further than this from its margin.
	stepsLeft int       // After so many more corrections the estimates must be renewed.
}

const (
	// mostInGram is the largest N for a Gram matrix, which then takes 8 MB.
	mostInGram = 1024
	// gramLife is the number of corrections after which estimates are renewed.
	gramLife = 1024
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
	n := len(f.order)
	g := &gram{products: make([]float64, n*n), estimates: make([]float64, n)}
	for i, row := range f.rows.All() {
		f.margins(g.products[i*n:], row)
	}
	f.measureRadius()
	if f.meter.Stopped() {
		return nil
	}
	f.shortlist.axis = nil
	return g
}

// margins sets dst to the margin of w at each place, unless the meter stops first.
func (f *tuned) margins(dst, w []float64) {
	for place, i := range f.order {
		if !f.meter.Spend(f.rowCost) {
			return
		}
		dst[place] = f.rows.Dot(int(i), w)
	}
}

func (g *gram) corrected(f *tuned, i int) {
	n := len(g.estimates)
	vector.AddMultiple(g.estimates, f.w.Step(), g.products[i*n:(i+1)*n])
	g.stepsLeft--
	f.meter.Spend(n)
}

// renewIfOld works out the estimates afresh if their time is up, unless the meter stops first.
func (g *gram) renewIfOld(f *tuned) {
	if g.stepsLeft > 0 {
		return
	}
	f.margins(g.estimates, f.w.Own)
	if f.meter.Stopped() {
		return
	}
	// Until the next renewal no margin, nor any partial sum of one, exceeds largest.
	// Of that, rounding moves up to d+1 half-ulps in each of the first estimate, the
	// true margin and the products together, and two more in each correction.
	largest := (vector.Norm(f.w.Own) + float64(gramLife*f.w.Step()*f.radius)) * f.radius
	rounding := float64(4 * vector.Epsilon * float64(len(f.w.Own)+gramLife) * largest)
	g.drift = rounding + underflowDrift + f.w.Tolerance
	g.stepsLeft = gramLife
}

func (g *gram) next(f *tuned, from int) int {
	g.renewIfOld(f)
	estimates, drift := g.estimates, g.drift
	for place := from; place < len(estimates); place++ {
		if e := estimates[place]; e <= drift && (e < -drift || f.meter.Stopped() || f.wrong(f.order[place])) {
			return place
		}
	}
	return None
}

func (g *gram) count(f *tuned) int {
	g.renewIfOld(f)
	count, drift := 0, g.drift
	for place, e := range g.estimates {
		count += rows.OneIf(e < -drift)
		if math.Abs(e) <= drift && !f.meter.Stopped() && f.wrong(f.order[place]) {
			count++
		}
	}
	f.meter.Spend(2 * len(g.estimates))
	return count
}
