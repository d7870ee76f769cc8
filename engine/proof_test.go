package engine

import (
	"math"
	"testing"

	"plaviz/engine/internal/vector"
)

func TestProofSmallCases(t *testing.T) {
	v := Verdict{Answer: Separable, WF: []float64{0, 1}, R: 2, Rho: 0.5}
	for _, c := range []struct {
		name                      string
		start                     []float64
		eta                       float64
		t                         int
		align, square, cos, bound float64
	}{
		{name: "at the start", eta: 1, t: 0, align: 0, square: 0, cos: 0, bound: 16},
		{name: "from zero", start: []float64{0, 0}, eta: 1, t: 4, align: 2, square: 16, cos: 0.5, bound: 16},
		{name: "η only scales", eta: 0.1, t: 4, align: 0.2, square: 0.16, cos: 0.5, bound: 16},
		{name: "tiny η", eta: 1e-100, t: 4, align: 2e-100, square: 16e-200, cos: 0.5, bound: 16},
		{name: "across", start: []float64{3, 0}, eta: 1, t: 4, align: 2, square: 25, cos: 0.4, bound: 18},
		{name: "backwards", start: []float64{0, -3}, eta: 1, t: 4, align: -1, square: 25, cos: -1, bound: 28},
		{name: "along", start: []float64{0, 3}, eta: 1, t: 0, align: 3, square: 9, cos: 1, bound: 4},
		{name: "far along", start: []float64{0, 30}, eta: 1, t: 0, align: 30, square: 900, cos: 1, bound: 0},
	} {
		p := NewProof(v, c.start, c.eta)
		got := []float64{p.MinAlign(c.t), p.MaxSquare(c.t), p.MinCos(c.t), p.Bound()}
		if want := []float64{c.align, c.square, c.cos, c.bound}; !allNear(got, want, 1e-12) {
			t.Errorf("%s: got %v, want %v", c.name, got, want)
		}
	}
	if got := NewProof(Verdict{Answer: Separable}, []float64{1, 2}, 1).Bound(); got != 0 {
		t.Errorf("no points: bound %v", got)
	}
	if got := NewProof(Verdict{Answer: Inseparable, R: 1}, []float64{1, 2}, 1).Bound(); !math.IsInf(got, 1) {
		t.Errorf("no separator: bound %v", got)
	}
}

func TestProofHoldsAtEveryStep(t *testing.T) {
	random := seeded(14)
	for _, order := range []Order{Cycle, Shuffled, Random, First} {
		for _, zero := range []Zero{ZeroMistake, ZeroNegative, ZeroPositive} {
			for _, eta := range []float64{1, 0.1, 7} {
				for _, x0 := range []float64{1, 0, -2.5} {
					for variant := range 12 {
						d := 1 + random.IntN(6)
						s := Settings{Order: order, Zero: zero, Eta: eta, X0: x0, Seed: random.Uint64()}
						s.Standardize, s.Repeat = variant&1 != 0, variant&2 != 0
						s.Start.LeastSquares = variant/4 == 1
						if variant/4 == 2 {
							for range d + 1 {
								s.Start.Weights = append(s.Start.Weights, 3*random.NormFloat64())
							}
						}
						rows := cloudRows(random, 1+random.IntN(20), d, 0.1, 0)
						if s.Standardize && x0 == 0 {
							// Mirror images keep the mean at the origin.
							for _, row := range mapFeatures(rows, func(_ int, v float64) float64 { return -v }) {
								row[d] = -row[d]
								rows = append(rows, row)
							}
						}
						checkProof(t, problemIn(t, rows, x0, s.Standardize), s)
					}
				}
			}
		}
	}
}

func checkProof(t *testing.T, p *Problem, s Settings) {
	t.Helper()
	v := checkedVerdict(t, p, nil)
	if v.Answer != Separable {
		t.Fatalf("%+v: got %+v", s, v)
	}
	const slack = 1e-9
	run := finishRun(t, p, s)
	proof := NewProof(v, run.Weights(0), s.Eta)
	for step, w := range run.Walk(0, run.Len()) {
		align, square := Dot(v.WF, w), Dot(w, w)
		if !(align >= proof.MinAlign(step)-slack && square <= proof.MaxSquare(step)*(1+slack) &&
			vector.Quotient(align, Norm(w)) >= proof.MinCos(step)-slack && proof.MinCos(step) <= 1) {
			t.Fatalf("%+v: w_%d = %v breaks %+v", s, step, w, proof)
		}
	}
	if run.Mistakes(run.Len()) != 0 || !(float64(run.Len()) <= proof.Bound()) {
		t.Fatalf("%+v: %d corrections, bound %v", s, run.Len(), proof.Bound())
	}
}

// Points at right angles to each other and of one length need a correction each, which meets the bound.
func TestBoundIsNeverBelowACountThatIsReached(t *testing.T) {
	if r := runOn(t, [][]float64{{0.5, 0.5, 1}}, DefaultSettings()); boundOf(t, r, 1) != 1 {
		t.Errorf("one point: the bound is %v", boundOf(t, r, 1))
	}
	random := seeded(3)
	for trial := range 400 {
		n, a, b := 1+trial%8, float64(1+random.IntN(999))/100, float64(random.IntN(999))/100
		rows := make([][]float64, n)
		for i := range rows {
			rows[i] = make([]float64, 2*n+1)
			rows[i][2*i], rows[i][2*i+1], rows[i][2*n] = a, b, 1
		}
		s := DefaultSettings()
		s.X0, s.Eta = 0, []float64{1, 0.1, 7}[trial%3]
		r := runOn(t, rows, s)
		if bound := boundOf(t, r, s.Eta); r.Len() != n || bound != float64(n) {
			t.Fatalf("%v: %d corrections, and the bound is %v", rows, r.Len(), bound)
		}
	}
}

func TestBoundPromisesNothingWhereProductsUnderflow(t *testing.T) {
	s := Settings{Order: Cycle, Zero: ZeroMistake, Eta: 1e-100, Limit: 5, Start: Start{Weights: []float64{0, 1e-250}}}
	r := runOn(t, [][]float64{{1e-120, 1}}, s)
	if bound := boundOf(t, r, s.Eta); r.End() != LimitReached || !math.IsInf(bound, 1) {
		t.Errorf("end %d, but the bound is %v", r.End(), bound)
	}
}

func boundOf(t *testing.T, r *Run, eta float64) float64 {
	return NewProof(checkedVerdict(t, r.Problem(), nil), r.Weights(0), eta).Bound()
}
