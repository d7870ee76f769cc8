package engine

import (
	"slices"
	"testing"

	"plaviz/engine/internal/sample"
)

var andGate = [][]float64{{0, 0, -1}, {0, 1, -1}, {1, 0, -1}, {1, 1, 1}}

func TestWeightsAreWrittenAsOnTheSheet(t *testing.T) {
	w := []float64{-1, 1.2, 0.6}
	for _, c := range []struct {
		bias Bias
		x0   float64
		want []float64
	}{
		{"", 1, w},
		{BiasLast, 1, []float64{1.2, 0.6, -1}},
		{Threshold, 1, []float64{1.2, 0.6, 1}},
		{Threshold, -2, []float64{1.2, 0.6, -2}},
	} {
		s := Settings{Bias: c.bias, X0: c.x0}
		if got := s.Written(w); !slices.Equal(got, c.want) || !slices.Equal(s.FromWritten(got), w) {
			t.Errorf("%s with x0 = %v: %v, and back %v", c.bias, c.x0, got, s.FromWritten(got))
		}
	}
}

func TestOutputsNeedATieToReadAsAClass(t *testing.T) {
	s := DefaultSettings()
	s.Update = ByError
	if err := s.Check(2); !hasCode(err, "update-tie") {
		t.Errorf("got %v", err)
	}
}

func TestAFixedBiasNeedNotHaltOnSeparablePoints(t *testing.T) {
	s := withDefaults(Settings{Arithmetic: Exact, Zero: ZeroPositive, FixedBias: true, Start: Start{Weights: []float64{-0.2, 0, 0}}})
	r, err := Train(andGate, s)
	if err != nil {
		t.Fatal(err)
	}
	if _, repeats := r.Repetition(r.Len()); r.End() != LimitReached || r.Len() != NoisyLimit || !repeats {
		t.Errorf("end %d after %d corrections; repeats: %v", r.End(), r.Len(), repeats)
	}
}

// The runs are long enough for the shortlist and, were it allowed, the Gram matrix.
func TestTheFastPathsKeepAFixedBias(t *testing.T) {
	for _, cloud := range []sample.Cloud{{N: 20, D: 12, Grid: 10, Noise: 0.3}, {N: 300, D: 2, Grid: 100}} {
		s := withDefaults(Settings{Limit: 400, FixedBias: true, Start: Start{Weights: make([]float64, cloud.D+1)}})
		s.Arithmetic = Exact
		s.Start.Weights[0] = 3
		r := runOn(t, cloud.Rows(5), s)
		plain := newPlainRun(r.problem, s)
		plain.finish(r.learner.order)
		if r.Len() != plain.t || !slices.Equal(r.Weights(r.Len()), nearestTo(plain.w...)) {
			t.Errorf("%+v: w_%d = %v, want w_%d = %v", cloud, r.Len(), r.Weights(r.Len()), plain.t, nearestTo(plain.w...))
		}
	}
}
