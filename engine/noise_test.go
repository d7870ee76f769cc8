package engine

import (
	"math"
	"math/big"
	"testing"

	"plaviz/engine/internal/sample"
)

// tieOnTenths has w_2·x = 0.06 − 0.06 at its third point, which is 1.39e−17 in float64.
var tieOnTenths = [][]float64{{0.4, 0, 1}, {-0.2, 0.2, -1}, {0.1, 0.3, 1}}

func TestNoiseIsAMarginThatIsTrulyZero(t *testing.T) {
	noisy := 0
	for seed := range uint64(12) {
		s := withDefaults(Settings{Order: allOrders[seed%4], Zero: allZeros[seed%3], Eta: 0.3, Limit: 3000, Seed: seed})
		w := byHand{new(big.Rat), new(big.Rat), new(big.Rat)}
		if seed%2 == 0 {
			s.Start.Weights = []float64{0.3, -60.6, 0}
			w[0], w[1] = typed(0.3), typed(-60.6)
		}
		r := runOn(t, sample.Cloud{N: 12, D: 2, Grid: 5, Noise: 0.3}.Rows(seed), s)
		rows := typedRows(r.Problem())
		for step := 1; step <= r.Len(); step++ {
			w.correct(s.Eta, rows[r.Row(step)])
			if step > 40 && step < r.Len()-20 {
				continue
			}
			for i, margin := range r.Margins(nil, step) {
				want := margin != 0 && w.margin(rows[i]).Sign() == 0
				if r.IsNoise(step, i) != want {
					t.Fatalf("seed %d, step %d: a margin of %v is noise: %v", seed, step, margin, !want)
				}
				if want {
					noisy++
				}
			}
		}
	}
	if noisy < 20 {
		t.Errorf("only %d margins were noise", noisy)
	}
}

func TestNoiseFromStandardizing(t *testing.T) {
	// The middle point is the mean, but for rounding.
	s := withDefaults(Settings{Standardize: true, Limit: 1})
	s.X0 = 0
	r := runOn(t, [][]float64{{0.1, -1}, {0.2, 1}, {0.3, 1}}, s)
	if r.Margin(1, 1) == 0 || !r.IsNoise(1, 1) || r.IsNoise(1, 2) {
		t.Errorf("margins %v", r.Margins(nil, 1))
	}
}

func TestPredict(t *testing.T) {
	pair := [][]float64{{10, 7, -1}, {30, 7, 1}}
	none := math.NaN()
	for _, c := range []struct {
		name     string
		rows     [][]float64
		settings Settings
		t        int
		x        []float64
		want     Prediction
	}{
		{name: "a tie", rows: tieOnTenths, settings: Settings{Arithmetic: Exact}, t: 2, x: []float64{0.1, 0.3}, want: Prediction{}},
		{name: "a tie read as −1", rows: andRows, settings: Settings{Zero: ZeroNegative}, t: 1, x: []float64{-1, 0}, want: Prediction{Label: -1}},
		{name: "a tie read as +1", rows: andRows, settings: Settings{Zero: ZeroPositive}, t: 0, x: []float64{1, 1}, want: Prediction{Label: 1, Distance: none}},
		{name: "more decimals", rows: tieOnTenths, settings: Settings{Arithmetic: Exact}, t: 2, x: []float64{0.001, 0.07}, want: Prediction{Score: -0.0134, Label: -1, Distance: -0.0134 / math.Sqrt(0.4)}},
		{name: "noise", rows: tieOnTenths, t: 2, x: []float64{0.1, 0.3}, want: Prediction{Score: 0x1p-56, Label: 1, Distance: 0x1p-56 / math.Sqrt(0.4), Noise: true}},
		{name: "only a bias", rows: andRows, settings: Settings{Eta: 0.5}, t: 1, x: []float64{3, 4}, want: Prediction{Score: -0.5, Label: -1, Distance: none}},
		{name: "real units", rows: pair, settings: Settings{Standardize: true, X0: 2}, t: 2, x: []float64{25, -100}, want: Prediction{Score: 1, Label: 1, Distance: 5}},
	} {
		got, err := runOn(t, c.rows, withDefaults(c.settings)).Predict(c.t, c.x)
		sameDistance := near(got.Distance, c.want.Distance, 1e-14) || math.IsNaN(got.Distance) && math.IsNaN(c.want.Distance)
		if err != nil || got.Score != c.want.Score || got.Label != c.want.Label || got.Noise != c.want.Noise || !sameDistance {
			t.Errorf("%s: got %+v, %v", c.name, got, err)
		}
	}
}

func TestPredictRefuses(t *testing.T) {
	r := runOn(t, andRows, DefaultSettings())
	for _, x := range [][]float64{nil, {1}, {1, 2, 3}, {1, 2, 3, 4}, {math.NaN(), 0}, {0, 1e101}} {
		_, err := r.Predict(1, x)
		if codeOf(err) != "predict" || err.(*Error).Args[0] != 2 {
			t.Errorf("%v: got %v", x, err)
		}
	}
}
