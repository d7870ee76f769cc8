package engine

import (
	"math"
	"slices"
	"testing"

	"plaviz/engine/internal/sample"
)

func TestTrainHonoursEverySetting(t *testing.T) {
	far := [][]float64{{1000, 0, -1}, {1001, 0, 1}}
	for _, c := range []struct {
		name   string
		rows   [][]float64
		change func(*Settings)
		steps  int
		end    End
	}{
		{name: "separable, so no limit", rows: far, change: func(s *Settings) { s.Zero = ZeroNegative }, steps: 2_001_002, end: Halted},
		{name: "standardized", rows: far, change: func(s *Settings) { s.Zero, s.Standardize = ZeroNegative, true }, steps: 1, end: Halted},
		{name: "through the origin", rows: far, change: func(s *Settings) { s.X0 = 0 }, steps: NoisyLimit, end: LimitReached},
		{name: "a limit", rows: andRows, change: func(s *Settings) { s.Limit = 5 }, steps: 5, end: LimitReached},
		{name: "no points", change: func(*Settings) {}, steps: 0, end: Halted},
	} {
		s := DefaultSettings()
		c.change(&s)
		r, err := Train(c.rows, s)
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		if r.Len() != c.steps || r.End() != c.end {
			t.Errorf("%s: end %d after %d steps", c.name, r.End(), r.Len())
		}
	}
}

func TestTrainRefusals(t *testing.T) {
	for _, c := range []struct {
		code     string
		rows     [][]float64
		settings Settings
	}{
		{"label", [][]float64{{1, 2}}, DefaultSettings()},
		{"order", andRows, Settings{}},
		{"overflow", [][]float64{{1e10, 1}}, withDefaults(Settings{Eta: 1e99})},
	} {
		r, err := Train(c.rows, c.settings)
		if r != nil || codeOf(err) != c.code {
			t.Errorf("%s: got %v", c.code, err)
		}
	}
}

// With η = 0.1 the reported weights are rounded, and would break some ties on this grid.
func TestEveryMeasureSeesTiesAsTheRunDoes(t *testing.T) {
	broken := 0
	for seed := range uint64(12) {
		s := withDefaults(Settings{Eta: 0.1, Arithmetic: Exact, Zero: allZeros[seed%3], Pocket: seed%2 == 0, Limit: 60})
		r := runOn(t, sample.Cloud{N: 40, D: 3, Noise: 0.1, Grid: 2}.Rows(seed), s)
		p := r.Problem()
		for step := range r.Steps(0, r.Len()) {
			margins, want := r.Margins(nil, step.T), 0
			for i, margin := range margins {
				if s.Zero.Wrong(margin, p.Points().Y(i)) {
					want++
				}
				if got := r.Margin(step.T, i); got != margin {
					t.Fatalf("seed %d, step %d: margin %d is %v, want %v", seed, step.T, i, got, margin)
				}
			}
			if step.Mistakes() != want || r.ErrorRate(step.T, p) != float64(want)/40 || !slices.Equal(step.W, r.Weights(step.T)) {
				t.Fatalf("seed %d, step %d: %d mistakes and error rate %v, want %d", seed, step.T, step.Mistakes(), r.ErrorRate(step.T, p), want)
			}
			if p.Mistakes(step.W, s.Zero) != want {
				broken++
			}
		}
	}
	if broken == 0 {
		t.Error("no tie was at stake")
	}
}

func TestErrorRateNeedsAFittingTestSet(t *testing.T) {
	r := runOn(t, andRows, DefaultSettings())
	for _, test := range []*Problem{nil, problemOf(t, nil, DefaultSettings()), problemOf(t, [][]float64{{1, 1}}, DefaultSettings())} {
		if got := r.ErrorRate(1, test); !math.IsNaN(got) {
			t.Errorf("got %v", got)
		}
	}
}

func TestPrecisionRecall(t *testing.T) {
	for _, c := range []struct {
		zero              Zero
		t                 int
		precision, recall float64
	}{
		{ZeroMistake, 0, math.NaN(), 0},
		{ZeroPositive, 0, 0.25, 1},
		{ZeroNegative, 1, 0.25, 1},
		{ZeroMistake, 18, 1, 1},
	} {
		precision, recall := runOn(t, andRows, withDefaults(Settings{Zero: c.zero})).PrecisionRecall(c.t)
		if slices.Compare([]float64{precision, recall}, []float64{c.precision, c.recall}) != 0 {
			t.Errorf("%+v: got %v and %v", c, precision, recall)
		}
	}
}

func TestProofValues(t *testing.T) {
	for _, c := range []struct{ w, want []float64 }{
		{[]float64{3, 4}, []float64{3, 25, 0.6}},
		{[]float64{0, 0}, []float64{0, 0, math.NaN()}},
		{[]float64{-1e-200, 0}, []float64{-1e-200, 0, -1}},
	} {
		align, square, cos := ProofValues([]float64{1, 0}, c.w)
		if slices.Compare([]float64{align, square, cos}, c.want) != 0 {
			t.Errorf("%v: got %v, %v and %v", c.w, align, square, cos)
		}
	}
}
