package engine

import "math"

// A gram follows the margins of few points in many dimensions without dot
// products. Correcting point i adds η·(y_i·x_i)·(y_j·x_j) to the margin of point
// j, and the Gram matrix holds those products. Rounding makes these estimates
// drift from the true margins, so a point within the drift of 0 is tried afresh.
type gram struct {
	products  []float64 // row i: point i times the point at each place of a pass
	estimates []float64 // the margin at each place
	drift     float64   // no estimate is further than this from its margin
	fresh     int       // the corrections left until the estimates must be renewed
}

const (
	// mostInGram is the largest N for a Gram matrix, which then takes 8 MB.
	mostInGram = 1024
	// gramLife is the number of corrections after which estimates are renewed.
	gramLife = 1024
)

// gramPays reports whether the rows seen have cost as much as the matrix, and
// a step more than the N additions that it would then take.
func gramPays(f *tuned) bool {
	n := len(f.order)
	return n <= mostInGram && f.seen > n*n && f.rowCost >= 8+rowOverhead && f.seen*f.rowCost > 2*n*f.steps
}

// newGram returns nil if it is canceled.
func newGram(f *tuned) *gram {
	n := len(f.order)
	g := &gram{products: make([]float64, n*n), estimates: make([]float64, n)}
	for i := range n {
		if !f.margins(g.products[i*n:], f.problem.YX(i)) {
			return nil
		}
	}
	if !f.measure() {
		return nil
	}
	f.shortlist.axis = nil
	return g
}

// margins sets dst to the margin of w at each place, and returns false if it is canceled.
func (f *tuned) margins(dst, w []float64) bool {
	for place, i := range f.order {
		if !f.meter.spend(f.rowCost) {
			return false
		}
		dst[place] = f.problem.dot(int(i), w)
	}
	return true
}

func (g *gram) corrected(f *tuned, i int) {
	n := len(g.estimates)
	addMultiple(g.estimates, f.eta, g.products[i*n:(i+1)*n])
	g.fresh--
	f.meter.work += n
}

// ready renews the estimates if they are too old, and returns false if that is canceled.
func (g *gram) ready(f *tuned) bool {
	if g.fresh > 0 {
		return true
	}
	if !f.margins(g.estimates, f.w) {
		return false
	}
	// Until the next renewal no margin, nor any partial sum of one, exceeds largest.
	// Of that, rounding moves up to d+1 half-ulps in each of the first estimate, the
	// true margin and the products together, and two more in each correction.
	largest := (Norm(f.w) + float64(gramLife*f.eta*f.radius)) * f.radius
	g.drift = float64(4*epsilon*float64(len(f.w)+gramLife)*largest) + underflowDrift
	g.fresh = gramLife
	return true
}

// underflowDrift is more than products can lose by underflow, even times the largest η.
const underflowDrift = 1e-200

func (g *gram) next(f *tuned, from int) int {
	if !g.ready(f) {
		return none
	}
	estimates, drift := g.estimates, g.drift
	for place := from; place < len(estimates); place++ {
		if e := estimates[place]; e <= drift && (e < -drift || f.meter.stopped || f.wrong(int(f.order[place]))) {
			return place
		}
	}
	return none
}

func (g *gram) count(f *tuned) int {
	if !g.ready(f) {
		return 0
	}
	count, drift := 0, g.drift
	for place, e := range g.estimates {
		count += one(e < -drift)
		if math.Abs(e) <= drift && !f.meter.stopped && f.wrong(int(f.order[place])) {
			count++
		}
	}
	f.meter.spend(2 * len(g.estimates))
	return count
}
