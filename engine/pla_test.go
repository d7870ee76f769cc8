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
		{"opposite", opposite, Settings{}, 2, 0, Halted, w{0, 2, 0}},
		{"zero negative", opposite, Settings{Zero: ZeroNegative}, 1, 0, Halted, w{1, 1, 0}},
		{"zero positive", opposite, Settings{Zero: ZeroPositive}, 1, 0, Halted, w{-1, 1, 0}},
		{"half η", opposite, Settings{Zero: ZeroNegative, Eta: 0.5}, 1, 0, Halted, w{0.5, 0.5, 0}},
		{"the bias moves once", rows{{2, 3, 1}}, Settings{}, 1, 0, Halted, w{1, 2, 3}},
		{"vertical", sameSide, Settings{Zero: ZeroNegative}, 5, 0, Halted, w{-1, 1, 0}},
		{"no line", sameSide, Settings{Zero: ZeroNegative, Limit: 3}, 3, 1, LimitReached, w{-1, 0, 0}},
		{"halt at the limit", sameSide, Settings{Zero: ZeroNegative, Limit: 5}, 5, 0, Halted, w{-1, 1, 0}},
		{"far", far, Settings{Zero: ZeroNegative}, 2_001_002, 0, Halted, nil},
		{"far, standardized", far, Settings{Zero: ZeroNegative, Standardize: true}, 1, 0, Halted, w{1, 1, 0}},
		{"AND, one step", andRows, Settings{Zero: ZeroNegative, Limit: 1}, 1, 3, LimitReached, w{1, 1, 1}},
		{"AND", andRows, Settings{}, 18, 0, Halted, w{-4, 3, 2}},
		{"AND, small η", andRows, Settings{Eta: 0.1}, 18, 0, Halted, nil},
		{"AND, typed zeros", andRows, Settings{Eta: 0.1, Start: Start{Weights: w{0, 0, 0}}}, 18, 0, Halted, nil},
		{"XOR", xorRows, Settings{Limit: 1000}, 1000, 4, LimitReached, w{0, 0, 0}},
		{"coinciding", rows{{1, 1, 1}, {1, 1, -1}}, Settings{Limit: 7}, 7, 1, LimitReached, w{1, 1, 1}},
		{"one class, already right", rows{{1, 1, -1}}, Settings{Zero: ZeroNegative}, 0, 0, Halted, w{0, 0, 0}},
		{"a start and η", opposite, Settings{Eta: 0.5, Start: Start{Weights: w{0, -0.25, 3}}}, 2, 0, Halted, w{0, 0.75, 3}},
		{"a start of −0", opposite, Settings{Start: Start{Weights: w{math.Copysign(0, -1), 1, 0}}}, 0, 0, Halted, w{0, 1, 0}},
		{"least squares", andRows, Settings{Start: Start{LeastSquares: true}}, 0, 0, Halted, nil},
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
