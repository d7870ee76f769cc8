package engine

import (
	"slices"
	"testing"
)

// The answers were worked in exact fractions. Those with a source agree with its published answers.
func TestExercises(t *testing.T) {
	liHang := [][]float64{{3, 3, 1}, {4, 3, 1}, {1, 1, -1}}
	mit := [][]float64{{-1, -1, 1}, {1, 0, -1}, {-1, 10, 1}}
	for _, c := range []struct {
		name   string
		points [][]float64
		change func(*Settings)
		w      []float64
		rows   []int     // These count from 1.
		scores []float64 // These are w·x at each visit of a cycle.
	}{
		{
			name:   "a tie on tenths",
			points: tieOnTenths,
			w:      []float64{0, 0.9, -0.1},
			rows:   []int{1, 2, 3, 2},
			scores: []float64{0, 0.92, 0, 1.28, 0.88, 0.06, 0.36, -0.2, 0.06},
		},
		{
			name:   "the same, as a program rounds it",
			points: tieOnTenths,
			change: func(s *Settings) { s.Arithmetic = Float },
			w:      []float64{0, 0.6000000000000001, -0.2},
			rows:   []int{1, 2},
			scores: []float64{0, 0.9199999999999999, 1.3877787807814457e-17, 0.24000000000000005, -0.16000000000000003, 1.3877787807814457e-17},
		},
		{
			name:   "a false tie",
			points: [][]float64{{0.2, 0.4, 1}, {-0.1, 0.6, -1}, {0.4, 0.6, 1}},
			w:      []float64{0, 0.8, -0.2},
			rows:   []int{1, 2, 3, 2},
			scores: []float64{0, 1.22, 0, 1.3, 1.17, 0.2, 0.08, -0.2, 0.2},
		},
		{
			name: "eight clicks on tenths",
			points: [][]float64{
				{-0.9, -0.5, -1}, {0.4, -0.8, -1}, {0.8, 0.6, 1}, {-0.6, 0.7, 1},
				{0.6, -0.9, -1}, {-0.8, -0.5, -1}, {0.4, -0.1, 1}, {0.3, 0.5, 1},
			},
			w:    []float64{1, 0.7, 1.8},
			rows: []int{1, 4, 7, 2, 7},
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
		},
		{
			name:   "Li Hang, the other choice of mistakes",
			points: liHang,
			change: func(s *Settings) { s.Picks = []int{0, 2, 2, 2, 1, 2, 2, 2, 0, 2, 2} },
			w:      []float64{-5, 2, 1},
			rows:   []int{1, 3, 3, 3, 2, 3, 3, 3, 1, 3, 3},
		},
		{
			name:   "MIT 6.86x, homework 1",
			points: mit,
			change: func(s *Settings) { s.X0 = 0 },
			w:      []float64{0, -6, 5},
			rows:   []int{1, 3, 1, 1, 1, 1},
			scores: []float64{0, -1, -9, -7, -3, 83, -5, -4, 74, -3, -5, 65, -1, -6, 56, 1, -6, 56},
		},
		{
			name:   "the same, from point 2",
			points: mit,
			change: func(s *Settings) { s.X0, s.Picks = 0, []int{1} },
			w:      []float64{0, -1, 0},
			rows:   []int{2},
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
		if r.End() != Halted || !slices.Equal(r.Weights(r.Len()), c.w) || !slices.Equal(rows, c.rows) {
			t.Errorf("%s: end %d, w = %v, rows %v", c.name, r.End(), r.Weights(r.Len()), rows)
		}
		step := 0
		for visit, want := range c.scores {
			i := visit % len(c.points)
			if got := r.Margin(step, i) * float64(r.Problem().Points().Y(i)); got != want {
				t.Errorf("%s: visit %d scores %v, want %v", c.name, visit+1, got, want)
			}
			if r.Row(step+1) == i {
				step++
			}
		}
	}
}

func TestThreeOnALineNeverHalt(t *testing.T) {
	s := withDefaults(Settings{Arithmetic: Exact, Limit: 401})
	r := runOn(t, [][]float64{{0.3, -0.1, 1}, {-0.3, 0.1, -1}, {-0.9, 0.3, 1}}, s)
	if r.End() != LimitReached || !slices.Equal(r.Weights(401), []float64{1, -0.9, 0.3}) || r.Mistakes(401) != 1 {
		t.Errorf("end %d after %d steps, w = %v", r.End(), r.Len(), r.Weights(401))
	}
}
