package engine

import (
	"cmp"
	"slices"
	"testing"
)

// The answers were worked in exact fractions. Those with a source agree with its published answers.
func TestExercises(t *testing.T) {
	liHang := [][]float64{{3, 3, 1}, {4, 3, 1}, {1, 1, -1}}
	mit := [][]float64{{-1, -1, 1}, {1, 0, -1}, {-1, 10, 1}}
	for _, c := range []struct {
		name    string
		points  [][]float64
		change  func(*Settings)
		w       []float64
		rows    []int     // These count from 1.
		scores  []float64 // w·x at the first visits
		alphas  []int
		end     End // left out for a run that halts
		average []float64
	}{
		{
			name:   "a tie on tenths",
			points: tieOnTenths,
			w:      []float64{0, 0.9, -0.1},
			rows:   []int{1, 2, 3, 2},
			alphas: []int{1, 2, 1},
			scores: []float64{0, 0.92, 0, 1.28, 0.88, 0.06, 0.36, -0.2, 0.06},
		},
		{
			name:   "the same, as a program rounds it",
			points: tieOnTenths,
			change: func(s *Settings) { s.Arithmetic = Float },
			w:      []float64{0, 0.6000000000000001, -0.2},
			rows:   []int{1, 2},
			alphas: []int{1, 1, 0},
			scores: []float64{0, 0.9199999999999999, 1.3877787807814457e-17, 0.24000000000000005, -0.16000000000000003, 1.3877787807814457e-17},
		},
		{
			name:   "a false tie",
			points: [][]float64{{0.2, 0.4, 1}, {-0.1, 0.6, -1}, {0.4, 0.6, 1}},
			w:      []float64{0, 0.8, -0.2},
			rows:   []int{1, 2, 3, 2},
			alphas: []int{1, 2, 1},
			scores: []float64{0, 1.22, 0, 1.3, 1.17, 0.2, 0.08, -0.2, 0.2},
		},
		{
			name: "eight clicks on tenths",
			points: [][]float64{
				{-0.9, -0.5, -1}, {0.4, -0.8, -1}, {0.8, 0.6, 1}, {-0.6, 0.7, 1},
				{0.6, -0.9, -1}, {-0.8, -0.5, -1}, {0.4, -0.1, 1}, {0.3, 0.5, 1},
			},
			w:      []float64{1, 0.7, 1.8},
			rows:   []int{1, 4, 7, 2, 7},
			alphas: []int{1, 1, 0, 1, 0, 0, 2, 0},
			scores: []float64{
				0, -1.04, 0.02, -1.19, -0.9, -0.84, 0, 1.76,
				-0.18, 0.4, 1.38, 1.15, -1.53, -1.19, -0.07, 2.11,
				-0.53, -0.16, 2.64, 1.84, -0.2, -0.46, 1.1, 2.11,
			},
		},
		{
			name:   "Li Hang, examples 2.1 and 2.2",
			points: liHang,
			change: func(s *Settings) { s.Order = First },
			w:      []float64{-3, 1, 1},
			rows:   []int{1, 3, 3, 3, 1, 3, 3},
			alphas: []int{2, 0, 5},
		},
		{
			name:   "Li Hang, the other choice of mistakes",
			points: liHang,
			change: func(s *Settings) { s.Picks = []int{0, 2, 2, 2, 1, 2, 2, 2, 0, 2, 2} },
			w:      []float64{-5, 2, 1},
			rows:   []int{1, 3, 3, 3, 2, 3, 3, 3, 1, 3, 3},
			alphas: []int{2, 1, 8},
		},
		{
			name:   "MIT 6.86x, homework 1",
			points: mit,
			change: func(s *Settings) { s.X0 = 0 },
			w:      []float64{0, -6, 5},
			rows:   []int{1, 3, 1, 1, 1, 1},
			alphas: []int{5, 0, 1},
			scores: []float64{0, -1, -9, -7, -3, 83, -5, -4, 74, -3, -5, 65, -1, -6, 56, 1, -6, 56},
		},
		{
			name:   "the same, from point 2",
			points: mit,
			change: func(s *Settings) { s.X0, s.Picks = 0, []int{1} },
			w:      []float64{0, -1, 0},
			rows:   []int{2},
			alphas: []int{0, 1, 0},
		},
		{
			name:    "MIT 6.036, homework 2, averaged",
			points:  [][]float64{{2, 5, 1}, {3, 1, -1}, {9, 6, 1}, {12, 5, -1}},
			change:  func(s *Settings) { s.Passes, s.Average = 100, true },
			w:       []float64{2, -9, 18},
			rows:    []int{1, 2, 4, 1, 3, 4, 1, 3, 4, 3, 4, 3},
			alphas:  []int{3, 1, 4, 4},
			average: []float64{1.9425, -9.0525, 17.5825},
		},
		{
			name:   "Berkeley CS188, one pass",
			points: [][]float64{{1, 1, -1}, {3, 2, 1}, {2, 4, 1}, {3, 4, 1}, {2, 3, -1}},
			change: func(s *Settings) { s.Start.Weights, s.Zero, s.Passes = []float64{-1, 0, 0}, ZeroPositive, 1 },
			w:      []float64{-1, 1, -1},
			rows:   []int{2, 5},
			alphas: []int{0, 1, 0, 0, 1},
			scores: []float64{-1, -1, 14, 17, 12},
			end:    PassesOut,
		},
		{
			name:   "AND with a fixed threshold of 1",
			points: andGate,
			change: func(s *Settings) {
				s.Eta, s.Zero, s.Update, s.FixedBias = 0.5, ZeroPositive, ByError, true
				s.Start.Weights = []float64{-1, 1.2, 0.6}
			},
			w:      []float64{-1, 0.7, 0.6},
			rows:   []int{3},
			alphas: []int{0, 0, 1, 0},
		},
		{
			name:   "target minus output, with outputs of ±1",
			points: [][]float64{{2, 3, 1}, {4, 1, 1}, {1, 2, -1}, {2, 4, -1}, {3, 2, 1}},
			change: func(s *Settings) { s.Eta, s.Zero, s.Update = 0.1, ZeroPositive, Bipolar },
			w:      []float64{-0.2, 1, -0.6},
			rows:   []int{3, 5, 3, 5, 3, 1, 3, 4, 5},
			alphas: []int{1, 0, 4, 1, 3},
		},
	} {
		s := withDefaults(Settings{Arithmetic: Exact})
		if c.change != nil {
			c.change(&s)
		}
		r := runOn(t, c.points, s)
		rows := correctedRows(r)
		for i := range rows {
			rows[i]++
		}
		if r.End() != cmp.Or(c.end, Halted) || !slices.Equal(r.Weights(r.Len()), c.w) || !slices.Equal(rows, c.rows) {
			t.Errorf("%s: end %d, w = %v, rows %v", c.name, r.End(), r.Weights(r.Len()), rows)
		}
		var scores []float64
		for visit := range r.Visits(0, len(c.scores)) {
			scores = append(scores, visit.Score)
		}
		average, _ := r.Average(r.Len())
		if !sameBits(scores, c.scores) || !slices.Equal(r.Alphas(r.Len()), c.alphas) || !slices.Equal(average.W, c.average) {
			t.Errorf("%s: scores %v, α = %v, average %v", c.name, scores, r.Alphas(r.Len()), average.W)
		}
	}
}

func TestThreeOnALineNeverHalt(t *testing.T) {
	s := withDefaults(Settings{Arithmetic: Exact, Passes: 200})
	r := runOn(t, [][]float64{{0.3, -0.1, 1}, {-0.3, 0.1, -1}, {-0.9, 0.3, 1}}, s)
	if r.End() != PassesOut || r.Len() != 401 || !slices.Equal(r.Weights(401), []float64{1, -0.9, 0.3}) || r.Mistakes(401) != 1 {
		t.Errorf("end %d after %d steps, w = %v", r.End(), r.Len(), r.Weights(401))
	}
	if !slices.Equal(r.Alphas(401), []int{100, 200, 101}) {
		t.Errorf("α = %v", r.Alphas(401))
	}
}
