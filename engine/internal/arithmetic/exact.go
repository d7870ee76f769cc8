package arithmetic

import (
	"math"

	"plaviz/engine/internal/decimal"
	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/vector"
)

// exact is decimal arithmetic in whole numbers. If the points have p decimal places, each
// row X = 10^p·y·x is whole, and so is the sum S of the rows corrected so far. In a unit
// that makes the start whole too, the weights are
//
//	W = start + factor·S.
//
// A float64 holds S exactly. W may be rounded, as products with it are, so a margin is
// first computed in float64, and again in integers only if it is within rounding error
// of 0. Shewchuk filters his geometric predicates in this way ("Adaptive Precision
// Floating-Point Arithmetic and Fast Robust Geometric Predicates", 1997).
type exact struct {
	places       int     // This is p.
	rowScale     float64 // This is 10^p.
	factor       float64
	largestStart float64
	weightUnit   unit // A real weight is W times this.
	marginUnit   unit // A real margin is W·X times this.
}

// wholeLimit is the size up to which a float64 holds every whole number.
const wholeLimit = 1 << 53

// Exact returns decimal arithmetic for a run of at most maxSteps corrections, each of a
// mistake, on rows that lie on the grid. It returns nil if the numbers have too many digits.
func Exact(m *rows.Matrix, grid decimal.Grid, ties Ties, start []float64, eta float64, maxSteps int) *System {
	if !grid.Fits() || !sumStaysWhole(m, grid, start, eta, float64(maxSteps)) {
		return nil
	}
	e := &exact{places: grid.Places, rowScale: grid.Scale(), factor: 1}
	s := &System{rows: m, ties: ties, start: make([]float64, len(start)), exact: e}
	// From w = 0, η only scales w, so it goes into the unit and may have any digits.
	size, places := eta, grid.Places
	if !isZero(start) {
		// A correction has the places of η and of a point together.
		var etaGrid decimal.Grid
		etaGrid.Include(eta)
		weightGrid := decimal.Grid{Places: etaGrid.Places + grid.Places}
		weightGrid.Include(start...)
		etaGrid.Places = weightGrid.Places - grid.Places
		if !weightGrid.Fits() || !etaGrid.Fits() {
			return nil
		}
		for j, v := range start {
			s.start[j] = weightGrid.Whole(v)
		}
		e.factor, e.largestStart = etaGrid.Whole(eta), vector.Largest(s.start)
		size, places = 1, weightGrid.Places
	}
	e.weightUnit, e.marginUnit = newUnit(size, places), newUnit(size, places+grid.Places)
	s.step = e.factor * e.rowScale
	return s
}

// sumStaysWhole reports whether S must stay below wholeLimit. It is a sum of at most steps
// rows. It is also (w_t − w_0)/η, scaled, and the convergence proof has ‖w_t‖ ≤ ‖w_0‖ + √t·ηR.
func sumStaysWhole(m *rows.Matrix, grid decimal.Grid, start []float64, eta, steps float64) bool {
	byCount := steps * m.Largest()
	byProof := 2*vector.Norm(start)/eta + float64(math.Sqrt(steps*float64(m.Terms()))*m.Largest())
	return min(byCount, byProof)*grid.Scale() < wholeLimit/2
}

func (w *Weights) restoreExactly() {
	e := w.system.exact
	if e.largestStart > 0 {
		w.Own = make([]float64, len(w.state))
		for j, sum := range w.state {
			w.Own[j] = w.system.start[j] + float64(e.factor*sum)
		}
	}
	w.largestSum = vector.Largest(w.state)
	w.setTolerance()
}

func (w *Weights) correctExactly(i int) {
	e := w.system.exact
	largest := w.Rows.AddRounded(w.state, e.rowScale, i, w.largestSum)
	// From w = 0, Own and S are the same slice.
	if e.largestStart > 0 {
		for j := range w.Rows.Values(i) {
			w.Own[j] = w.system.start[j] + float64(e.factor*w.state[j])
		}
	}
	if largest > w.largestSum {
		w.largestSum = largest
		w.setTolerance()
	}
}

func (w *Weights) setTolerance() {
	e := w.system.exact
	w.Tolerance = toleranceFor(w.Rows, e.largestStart+float64(e.factor*w.largestSum))
}

// toleranceFor returns twice the most that rounding can move a margin. Each of its n terms
// is off by n half-ulps from the product and the sum, two from the weight and one from the row.
func toleranceFor(m *rows.Matrix, largestWeight float64) float64 {
	// Subnormal values in a test set are rounded by more than a half-ulp, which this covers.
	const smallestRow = 1e-280
	n := float64(m.Terms())
	largestTerm := largestWeight * max(m.Largest(), smallestRow)
	return (n + 4) * vector.Epsilon * n * largestTerm
}

// nearMeansTie reports whether a margin within Tolerance is surely 0, as it is
// when W·X, a whole number, cannot be as large as 1.
func (w *Weights) nearMeansTie() bool {
	return w.Tolerance == 0 || w.Rows == w.system.rows && w.Tolerance*w.system.exact.rowScale < 0.5
}

// wholeMargin returns W·X for a point whose rounded margin is within Tolerance.
// For a point that is not the run's own, only the sign means anything.
func (w *Weights) wholeMargin(i int) float64 {
	if w.nearMeansTie() {
		return 0
	}
	e := w.system.exact
	grid := decimal.Grid{Places: e.places}
	if w.Rows != w.system.rows {
		for _, v := range w.Rows.Values(i) {
			grid.Include(v)
		}
	}
	scale := grid.Scale()
	if !grid.Fits() || w.Tolerance*scale > 1<<61 {
		return w.ownMargin(i).Times(decimal.New(1, e.places)).Float()
	}
	// The terms may overflow, but integers wrap around, and the true total is known to fit.
	var total int64
	for j, v := range w.Rows.Values(i) {
		weight := int64(w.system.start[j]) + int64(e.factor)*int64(w.state[j])
		total += weight * int64(math.RoundToEven(v*scale))
	}
	return float64(total)
}

// wholeWeight returns entry j of W.
func (w *Weights) wholeWeight(j int) decimal.Number {
	added := decimal.New(int64(w.system.exact.factor), 0).Times(decimal.New(int64(w.state[j]), 0))
	return added.Plus(decimal.New(int64(w.system.start[j]), 0))
}

// ownMargin returns W·(y·x) of point i, whatever its digits.
func (w *Weights) ownMargin(i int) decimal.Number {
	total := decimal.New(0, 0)
	for j, v := range w.Rows.Values(i) {
		if v != 0 {
			total = total.Plus(w.wholeWeight(j).Times(decimal.Of(v)))
		}
	}
	return total
}

// realExactly sets dst to the float64 values nearest to the true weights.
func (w *Weights) realExactly(dst []float64) {
	e := w.system.exact
	for j, own := range w.Own {
		unrounded := math.Abs(w.system.start[j])+math.Abs(e.factor*w.state[j]) < wholeLimit
		if unrounded && e.weightUnit.roundsOnce(own) {
			dst[j] = e.weightUnit.times(own)
		} else {
			dst[j] = w.wholeWeight(j).Times(e.weightUnit.value).Float()
		}
	}
}
