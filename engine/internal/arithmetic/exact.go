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
	places       int     // p
	rowScale     float64 // 10^p
	factor       float64 // η in the unit of W; 1 from w = 0
	largestStart float64 // largest size of a starting weight, in the unit of W
	weightUnit   unit    // what turns W into the real weights
	marginUnit   unit    // what turns W·X into a real margin
}

// wholeLimit is the size up to which a float64 holds every whole number.
const wholeLimit = 1 << 53

// Exact returns decimal arithmetic for a run of at most maxSteps corrections, each of a
// mistake, on rows that lie on the grid. It returns nil if the numbers have too many digits.
func Exact(m *rows.Matrix, grid decimal.Grid, rule Rule, start []float64, maxSteps int) *System {
	if !grid.Fits() || !sumStaysWhole(m, grid, rule, start, float64(maxSteps)) {
		return nil
	}
	e := &exact{places: grid.Places, rowScale: grid.Scale(), factor: 1}
	s := Float(m, rule, start)
	s.start = make([]float64, len(start))
	s.exact = e
	// From w = 0, η only scales w, so it goes into the unit and may have any digits.
	size, places := rule.Eta, grid.Places
	if !vector.IsZero(start) {
		// A correction has the places of η and of a point together.
		var etaGrid decimal.Grid
		etaGrid.Include(rule.Eta)
		weightGrid := decimal.Grid{Places: etaGrid.Places + grid.Places}
		weightGrid.Include(start...)
		etaGrid.Places = weightGrid.Places - grid.Places
		if !weightGrid.Fits() || !etaGrid.Fits() {
			return nil
		}
		for j, v := range start {
			s.start[j] = weightGrid.Whole(v)
		}
		e.factor = etaGrid.Whole(rule.Eta)
		e.largestStart = vector.Largest(s.start)
		size, places = 1, weightGrid.Places
	}
	e.weightUnit = newUnit(size, places)
	e.marginUnit = newUnit(size, places+grid.Places)
	s.rate = e.factor * e.rowScale
	return s
}

// sumStaysWhole reports whether S must stay below wholeLimit. It is a sum of at most steps
// rows. It is also (w_t − w_0)/η, scaled, and the convergence proof has ‖w_t‖ ≤ ‖w_0‖ + √t·ηR.
func sumStaysWhole(m *rows.Matrix, grid decimal.Grid, rule Rule, start []float64, steps float64) bool {
	bound := steps * m.Largest()
	if !rule.FixedBias {
		byProof := 2*vector.Norm(start)/rule.Eta + float64(math.Sqrt(steps*float64(m.Terms()))*m.Largest())
		bound = min(bound, byProof)
	}
	return bound*grid.Scale() < wholeLimit/2
}

// restoreExactly works out W and its tolerance from S.
func (w *Weights) restoreExactly() {
	e := w.system.exact
	if e.largestStart > 0 {
		w.Scaled = make([]float64, len(w.state))
		for j, sum := range w.system.support.Entries(w.state) {
			w.Scaled[j] = w.system.start[j] + float64(e.factor*sum)
		}
	}
	w.largestSum = vector.Largest(w.system.support.Pack(w.state))
	w.setTolerance()
}

// correctExactly adds X of point i to S, and brings W and its tolerance up to date.
func (w *Weights) correctExactly(i int) {
	e := w.system.exact
	largest := w.Rows.AddRounded(w.state, e.rowScale, i, w.largestSum)
	// From w = 0, Scaled and S are the same slice.
	if e.largestStart > 0 {
		for j := range w.Rows.Values(i) {
			w.Scaled[j] = w.system.start[j] + float64(e.factor*w.state[j])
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

// nearMeansTie reports whether a margin on these points is surely 0 if it is within tolerance.
// On the run's own points W·X is a whole number, and so is 0 if it cannot be as large as 1.
func (s *System) nearMeansTie(points *rows.Matrix, tolerance float64) bool {
	return tolerance == 0 || points == s.rows && tolerance*s.exact.rowScale < 0.5
}

// wholeMargin returns W·X for a point whose rounded margin is within Tolerance.
// For a point that is not the run's own, only the sign means anything.
func (w *Weights) wholeMargin(i int) float64 {
	if w.system.nearMeansTie(w.Rows, w.Tolerance) {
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
		return decimalDot(w.wholeWeight, w.Rows, i).Times(decimal.New(1, e.places)).Float()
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

// decimalDot returns the exact product of some weights and y·x of point i, whatever its digits.
func decimalDot(weight func(j int) decimal.Number, points *rows.Matrix, i int) decimal.Number {
	total := decimal.New(0, 0)
	for j, v := range points.Values(i) {
		if v != 0 {
			total = total.Plus(weight(j).Times(decimal.Of(v)))
		}
	}
	return total
}

// realExactly returns the float64 nearest to the true weight j.
func (w *Weights) realExactly(j int) float64 {
	e, scaled := w.system.exact, w.Scaled[j]
	unrounded := math.Abs(w.system.start[j])+math.Abs(e.factor*w.state[j]) < wholeLimit
	if unrounded && e.weightUnit.roundsOnce(scaled) {
		return e.weightUnit.times(scaled)
	}
	return w.wholeWeight(j).Times(e.weightUnit.value).Float()
}
