package engine

import (
	"math"
	"slices"
	"testing"
)

func TestVerdictsAtTheLimitsOfFloat64(t *testing.T) {
	tiny := [][]float64{{1e-170, 0, 1}, {-1e-170, 0, -1}}
	nearlyParallel := [][]float64{{1e15, 1, 1}, {1000000000000001, 1, -1}}
	for _, c := range []struct {
		name        string
		rows        [][]float64
		x0          float64
		standardize bool
		want        Answer
	}{
		{name: "margins underflow", rows: tiny, x0: 1, want: Undecided},
		{name: "margins underflow, through the origin", rows: tiny, x0: 0, want: Undecided},
		{name: "tiny, standardized", rows: tiny, x0: 1, standardize: true, want: Separable},
		{name: "too tiny to standardize", rows: [][]float64{{5e-324, 1}, {0, -1}}, x0: 1, standardize: true, want: Undecided},
		{name: "nearly parallel", rows: nearlyParallel, x0: 0, want: Undecided},
		{name: "nearly parallel, with a bias", rows: nearlyParallel, x0: 1, want: Undecided},
		{name: "one bit apart", rows: [][]float64{{0.3, 1}, {0.30000000000000004, -1}}, x0: 1, want: Undecided},
		{name: "one bit apart, beside XOR", rows: append([][]float64{{0.3, 5, 1}, {0.30000000000000004, 5, -1}}, xorRows...), x0: 1, want: Inseparable},
		{name: "a point at the mean", rows: [][]float64{{0.1, -1}, {0.2, 1}, {0.3, 1}}, x0: 0, standardize: true, want: Inseparable},
		{name: "on one line, standardized", rows: [][]float64{{0.1, 0.7, 1}, {0.2, 0.8, -1}, {0.3, 0.9, 1}}, x0: 1, standardize: true, want: Inseparable},
	} {
		s := DefaultSettings()
		s.X0, s.Standardize, s.Limit = c.x0, c.standardize, 100
		r := runOn(t, c.rows, s)
		v := checkedVerdict(t, r.Problem(), nil)
		if v.Answer != c.want || v.Answer == Separable && r.End() != Halted {
			t.Errorf("%s: got %+v, and the run's end is %d", c.name, v, r.End())
		}
	}
}

// Rounding leaves points of a grid just beside the lines that they were on.
func TestInseparableIsExact(t *testing.T) {
	random := seeded(18)
	answers := map[Answer]int{}
	for trial := range 400 {
		grid := gridRows(random, 3+random.IntN(4), 1+trial%3, 2)
		rows := mapFeatures(grid, func(j int, v float64) float64 { return (v + 1) / float64(3+4*j) })
		p := problemIn(t, rows, float64(trial%2), false)
		v := checkedVerdict(t, p, nil)
		answers[v.Answer]++
		if (v.Answer == Inseparable) != (widestByBruteForce(p) == 0) {
			t.Fatalf("%v: got %+v", rows, v)
		}
	}
	if answers[Undecided] < 5 || answers[Inseparable] < 50 {
		t.Errorf("the answers were %v", answers)
	}
}

// A feature computed from others adds a dimension in which the points differ only by rounding.
func TestNoisyPointsWithADerivedFeatureAreInseparable(t *testing.T) {
	random := seeded(19)
	for trial := range 24 {
		d := []int{2, 5, 12}[trial%3]
		rows := cloudRows(random, []int{150, 2000}[trial%2], d, 0, 0.2)
		for i, row := range rows {
			rows[i] = slices.Insert(row, d, float64(1.8*row[0])+math.Pi)
		}
		if v := checkedVerdict(t, problemIn(t, rows, 1, trial%4 == 0), nil); v.Answer != Inseparable {
			t.Errorf("trial %d: got %+v", trial, v)
		}
	}
}
