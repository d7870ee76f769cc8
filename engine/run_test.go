package engine

import (
	"math"
	"slices"
	"testing"

	"plaviz/engine/internal/sample"
)

func TestRunSmallCases(t *testing.T) {
	type rows = [][]float64
	type w = []float64
	opposite, sameSide := rows{{1, 0, 1}, {-1, 0, -1}}, rows{{1, 0, -1}, {2, 0, 1}}
	far := rows{{1000, 0, -1}, {1001, 0, 1}}
	for _, c := range []struct {
		name            string
		rows            rows
		settings        Settings
		steps, mistakes int
		end             End
		w               w
	}{
		{name: "opposite", rows: opposite, steps: 2, mistakes: 0, end: Halted, w: w{0, 2, 0}},
		{name: "zero negative", rows: opposite, settings: Settings{Zero: ZeroNegative}, steps: 1, mistakes: 0, end: Halted, w: w{1, 1, 0}},
		{name: "zero positive", rows: opposite, settings: Settings{Zero: ZeroPositive}, steps: 1, mistakes: 0, end: Halted, w: w{-1, 1, 0}},
		{name: "half η", rows: opposite, settings: Settings{Zero: ZeroNegative, Eta: 0.5}, steps: 1, mistakes: 0, end: Halted, w: w{0.5, 0.5, 0}},
		{name: "the bias moves once", rows: rows{{2, 3, 1}}, steps: 1, mistakes: 0, end: Halted, w: w{1, 2, 3}},
		{name: "vertical", rows: sameSide, settings: Settings{Zero: ZeroNegative}, steps: 5, mistakes: 0, end: Halted, w: w{-1, 1, 0}},
		{name: "no line", rows: sameSide, settings: Settings{Zero: ZeroNegative, Limit: 3}, steps: 3, mistakes: 1, end: LimitReached, w: w{-1, 0, 0}},
		{name: "halt at the limit", rows: sameSide, settings: Settings{Zero: ZeroNegative, Limit: 5}, steps: 5, mistakes: 0, end: Halted, w: w{-1, 1, 0}},
		{name: "far", rows: far, settings: Settings{Zero: ZeroNegative}, steps: 2_001_002, mistakes: 0, end: Halted},
		{name: "far, standardized", rows: far, settings: Settings{Zero: ZeroNegative, Standardize: true}, steps: 1, mistakes: 0, end: Halted, w: w{1, 1, 0}},
		{name: "AND, one step", rows: andRows, settings: Settings{Zero: ZeroNegative, Limit: 1}, steps: 1, mistakes: 3, end: LimitReached, w: w{1, 1, 1}},
		{name: "AND", rows: andRows, steps: 18, mistakes: 0, end: Halted, w: w{-4, 3, 2}},
		{name: "AND, small η", rows: andRows, settings: Settings{Eta: 0.1, Arithmetic: Exact}, steps: 18, mistakes: 0, end: Halted},
		{name: "AND, typed zeros", rows: andRows, settings: Settings{Eta: 0.1, Arithmetic: Exact, Start: Start{Weights: w{0, 0, 0}}}, steps: 18, mistakes: 0, end: Halted},
		{name: "XOR", rows: xorRows, settings: Settings{Limit: 1000}, steps: 1000, mistakes: 4, end: LimitReached, w: w{0, 0, 0}},
		{name: "coinciding", rows: rows{{1, 1, 1}, {1, 1, -1}}, settings: Settings{Limit: 7}, steps: 7, mistakes: 1, end: LimitReached, w: w{1, 1, 1}},
		{name: "one class, already right", rows: rows{{1, 1, -1}}, settings: Settings{Zero: ZeroNegative}, steps: 0, mistakes: 0, end: Halted, w: w{0, 0, 0}},
		{name: "a start and η", rows: opposite, settings: Settings{Eta: 0.5, Start: Start{Weights: w{0, -0.25, 3}}}, steps: 2, mistakes: 0, end: Halted, w: w{0, 0.75, 3}},
		{name: "a start of −0", rows: opposite, settings: Settings{Start: Start{Weights: w{math.Copysign(0, -1), 1, 0}}}, steps: 0, mistakes: 0, end: Halted, w: w{0, 1, 0}},
		{name: "least squares", rows: andRows, settings: Settings{Start: Start{LeastSquares: true}}, steps: 0, mistakes: 0, end: Halted},
	} {
		r := runOn(t, c.rows, withDefaults(c.settings))
		got := r.Weights(r.Len())
		if r.Len() != c.steps || r.End() != c.end || r.Mistakes(c.steps) != c.mistakes || c.w != nil && !sameBits(got, c.w) {
			t.Errorf("%s: %d steps, end %d, %d mistakes, w = %v", c.name, r.Len(), r.End(), r.Mistakes(r.Len()), got)
		}
	}
}

func TestRunWithNothingToLearn(t *testing.T) {
	for _, order := range allOrders {
		for _, patience := range []int{0, 5} {
			s := withDefaults(Settings{Order: order, Patience: patience, Repeat: true, Pocket: true, Limit: 50})
			if r := runOn(t, nil, s); r.Len() != 0 || r.End() != Halted {
				t.Errorf("%s, no points: %d steps, end %d", order, r.Len(), r.End())
			}
			s.X0 = 0
			if r := runOn(t, [][]float64{{0, 0, 1}}, s); r.Len() != 50 || r.End() != LimitReached {
				t.Errorf("%s, y·x = 0: %d steps, end %d", order, r.Len(), r.End())
			}
		}
	}
}

func TestRunResolvesItsLimit(t *testing.T) {
	p := problemOf(t, andRows, DefaultSettings())
	for _, c := range []struct {
		limit     int
		separable bool
		want      int
	}{{0, true, MaxLimit}, {0, false, NoisyLimit}, {7, true, 7}, {7, false, 7}} {
		if r, err := NewRun(p, withDefaults(Settings{Limit: c.limit}), c.separable, nil); err != nil || r.Limit() != c.want {
			t.Errorf("%+v: got %d, %v", c, r.Limit(), err)
		}
	}
}

func TestRunRefusals(t *testing.T) {
	p := problemOf(t, andRows, DefaultSettings())
	for code, s := range map[string]Settings{"eta": {Eta: -1}, "start": {Start: Start{Weights: []float64{1}}}} {
		if _, err := NewRun(p, withDefaults(s), false, nil); codeOf(err) != code {
			t.Errorf("%s: got %v", code, err)
		}
	}
	for _, start := range [][]float64{nil, {1, 0, 0}} {
		s := withDefaults(Settings{Eta: 4e99, Start: Start{Weights: start}})
		r := startRun(t, problemOf(t, [][]float64{{0, 1, -1}, {1e10, 0, 1}}, s), s)
		for range 2 {
			if err := r.Extend(10, nil); codeOf(err) != "overflow" || r.Len() != 1 || !allInRange(r.Weights(9)) {
				t.Errorf("from %v: %v after %d steps", start, err, r.Len())
			}
		}
	}
}

func TestSeparablePointsHaltWithinTheBound(t *testing.T) {
	for seed, d := range []int{1, 2, 2, 3, 4, 5, 8, 13, 21, 34, 55, 89} {
		rows := sample.Cloud{N: 20 + 30*seed, D: d, Gap: 0.01}.Rows(uint64(seed))
		p := problemOf(t, rows, DefaultSettings())
		v, err := Separate(p, nil, nil)
		if err != nil || v.Answer != Separable {
			t.Fatalf("d = %d: %v, %v", d, v.Answer, err)
		}
		for _, order := range allOrders {
			for i, zero := range allZeros {
				r := finishRun(t, p, withDefaults(Settings{Order: order, Zero: zero, Repeat: i == seed%3, Seed: uint64(seed)}))
				if r.End() != Halted || p.Mistakes(r.Weights(r.Len()), zero) != 0 || float64(r.Len()) > v.R*v.R/v.Rho/v.Rho {
					t.Errorf("d = %d, %s, %s: end %d after %d steps", d, order, zero, r.End(), r.Len())
				}
			}
		}
	}
}

func TestRandomOrdersAreUniformOverNeighbouringSeeds(t *testing.T) {
	// Three mistakes among 40 points: the draws and the full list both get their turn.
	rows := slices.Repeat([][]float64{{1, 1}}, 40)
	rows[0], rows[1], rows[39] = []float64{1, -1}, []float64{1, -1}, []float64{1, -1}
	p := problemOf(t, rows, DefaultSettings())
	for _, s := range []Settings{{Order: Shuffled}, {Order: Random}, {Order: Random, Patience: 1000}} {
		pairs, last := map[[2]int]int{}, 0
		for s.Seed = 0; s.Seed < 4500; s.Seed++ {
			s.Start.Weights, s.Limit = []float64{1, 0}, 1
			row := finishRun(t, p, withDefaults(s)).Row(1)
			pairs[[2]int{last, row}]++
			last = row
		}
		for pair, count := range pairs {
			if len(pairs) != 9 || count < 400 || count > 600 {
				t.Errorf("%s: rows %v followed each other %d times, want about 500", s.Order, pair, count)
			}
		}
	}
}

func TestPatienceTellsLuckFromSuccess(t *testing.T) {
	p := problemOf(t, sample.Cloud{N: 50, D: 2, Gap: 0.05}.Rows(1), DefaultSettings())
	ends := map[End]int{}
	for seed := range uint64(200) {
		r := finishRun(t, p, withDefaults(Settings{Order: Random, Patience: 30, Seed: seed}))
		ends[r.End()]++
		if left := p.Mistakes(r.Weights(r.Len()), ZeroMistake); (left == 0) != (r.End() == Halted) {
			t.Errorf("seed %d: end %d with %d mistakes", seed, r.End(), left)
		}
	}
	if ends[Halted] == 0 || ends[PatienceOut] == 0 || len(ends) != 2 {
		t.Errorf("ends: %v", ends)
	}
}
