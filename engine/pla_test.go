package engine

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

var (
	plaOrders = []Order{Cycle, Shuffled, Random, First}
	plaZeros  = []Zero{ZeroMistake, ZeroNegative, ZeroPositive}
	plaAND    = [][]float64{{0, 0, -1}, {0, 1, -1}, {1, 0, -1}, {1, 1, 1}}
	plaXOR    = [][]float64{{0, 0, -1}, {0, 1, 1}, {1, 0, 1}, {1, 1, -1}}
)

// plaWith returns the default settings, overridden by the fields of s that are set.
func plaWith(s Settings) Settings {
	base := DefaultSettings()
	s.X0 = base.X0
	if s.Order == "" {
		s.Order = base.Order
	}
	if s.Zero == "" {
		s.Zero = base.Zero
	}
	if s.Eta == 0 {
		s.Eta = base.Eta
	}
	return s
}

func plaProblem(t testing.TB, rows [][]float64, s Settings) *Problem {
	t.Helper()
	points, err := FromRows(rows)
	if err != nil {
		t.Fatal(err)
	}
	p, err := NewProblem(points, s, nil)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func plaStart(t testing.TB, p *Problem, s Settings) *Run {
	t.Helper()
	r, err := NewRun(p, s, true, nil)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func plaFinish(t testing.TB, p *Problem, s Settings) *Run {
	t.Helper()
	r := plaStart(t, p, s)
	if err := r.Extend(MaxLimit, nil); err != nil {
		t.Fatal(err)
	}
	return r
}

func plaRun(t testing.TB, rows [][]float64, s Settings) *Run {
	t.Helper()
	return plaFinish(t, plaProblem(t, rows, s), s)
}

// A plaCloud describes points in [−1, 1]^d, labelled by a random plane.
type plaCloud struct {
	n, d   int
	gap    float64 // no margin is smaller in size
	noise  float64 // the share of flipped labels
	grid   float64 // if set, features are multiples of 1/grid, which makes ties
	sparse bool    // most features are 0
}

func (c plaCloud) rows(seed uint64) [][]float64 {
	dice := rand.New(rand.NewPCG(seed, 7))
	f := make([]float64, c.d)
	for j := range f {
		f[j] = dice.NormFloat64()
	}
	f, bias := Unit(f), 0.2*dice.Float64()
	var rows [][]float64
	for len(rows) < c.n {
		row := make([]float64, c.d+1)
		for j := range f {
			if !c.sparse || dice.IntN(8) == 0 {
				row[j] = 2*dice.Float64() - 1
			}
			if c.grid > 0 {
				row[j] = math.Round(row[j]*c.grid) / c.grid
			}
		}
		if margin := Dot(f, row) + bias; math.Abs(margin) > c.gap {
			row[c.d] = math.Copysign(1, margin) * math.Copysign(1, dice.Float64()-c.noise)
			rows = append(rows, row)
		}
	}
	return rows
}

func plaSameBits(a, b []float64) bool {
	return slices.EqualFunc(a, b, func(u, v float64) bool { return math.Float64bits(u) == math.Float64bits(v) })
}

func plaCode(err error) string {
	if refusal := (*Error)(nil); errors.As(err, &refusal) {
		return refusal.Code
	}
	return ""
}

func TestRunSmallCases(t *testing.T) {
	type rows = [][]float64
	type w = []float64
	opposite, near := rows{{1, 0, 1}, {-1, 0, -1}}, rows{{1, 0, -1}, {2, 0, 1}}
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
		{"vertical", near, Settings{Zero: ZeroNegative}, 5, 0, Halted, w{-1, 1, 0}},
		{"no line", near, Settings{Zero: ZeroNegative, Limit: 3}, 3, 1, LimitReached, w{-1, 0, 0}},
		{"halt at the limit", near, Settings{Zero: ZeroNegative, Limit: 5}, 5, 0, Halted, w{-1, 1, 0}},
		{"far", far, Settings{Zero: ZeroNegative}, 2_001_002, 0, Halted, nil},
		{"far, standardized", far, Settings{Zero: ZeroNegative, Standardize: true}, 1, 0, Halted, w{1, 1, 0}},
		{"AND, one step", plaAND, Settings{Zero: ZeroNegative, Limit: 1}, 1, 3, LimitReached, w{1, 1, 1}},
		{"AND", plaAND, Settings{}, 18, 0, Halted, w{-4, 3, 2}},
		{"AND, small η", plaAND, Settings{Eta: 0.1}, 18, 0, Halted, nil},
		{"AND, typed zeros", plaAND, Settings{Eta: 0.1, Start: Start{Weights: w{0, 0, 0}}}, 18, 0, Halted, nil},
		{"XOR", plaXOR, Settings{Limit: 1000}, 1000, 4, LimitReached, w{0, 0, 0}},
		{"coinciding", rows{{1, 1, 1}, {1, 1, -1}}, Settings{Limit: 7}, 7, 1, LimitReached, w{1, 1, 1}},
		{"one class, already right", rows{{1, 1, -1}}, Settings{Zero: ZeroNegative}, 0, 0, Halted, w{0, 0, 0}},
		{"a start and η", opposite, Settings{Eta: 0.5, Start: Start{Weights: w{0, -0.25, 3}}}, 2, 0, Halted, w{0, 0.75, 3}},
		{"a start of −0", opposite, Settings{Start: Start{Weights: w{math.Copysign(0, -1), 1, 0}}}, 0, 0, Halted, w{0, 1, 0}},
		{"least squares", plaAND, Settings{Start: Start{LeastSquares: true}}, 0, 0, Halted, nil},
	} {
		r := plaRun(t, c.rows, plaWith(c.settings))
		got := r.Weights(r.Len())
		if r.Len() != c.steps || r.End() != c.end || r.Mistakes(c.steps) != c.mistakes || c.w != nil && !plaSameBits(got, c.w) {
			t.Errorf("%s: %d steps, end %d, %d mistakes, w = %v", c.name, r.Len(), r.End(), r.Mistakes(r.Len()), got)
		}
	}
}

func TestRunWithNothingToLearn(t *testing.T) {
	for _, order := range plaOrders {
		for _, patience := range []int{0, 5} {
			s := plaWith(Settings{Order: order, Patience: patience, Repeat: true, Pocket: true, Limit: 50})
			if r := plaRun(t, nil, s); r.Len() != 0 || r.End() != Halted {
				t.Errorf("%s, no points: %d steps, end %d", order, r.Len(), r.End())
			}
			s.X0 = 0
			if r := plaRun(t, [][]float64{{0, 0, 1}}, s); r.Len() != 50 || r.End() != LimitReached {
				t.Errorf("%s, y·x = 0: %d steps, end %d", order, r.Len(), r.End())
			}
		}
	}
}

func TestRunResolvesItsLimit(t *testing.T) {
	p := plaProblem(t, plaAND, DefaultSettings())
	for _, c := range []struct {
		limit     int
		separable bool
		want      int
	}{{0, true, MaxLimit}, {0, false, NoisyLimit}, {7, true, 7}, {7, false, 7}} {
		if r, err := NewRun(p, plaWith(Settings{Limit: c.limit}), c.separable, nil); err != nil || r.Limit() != c.want {
			t.Errorf("%+v: got %d, %v", c, r.Limit(), err)
		}
	}
}

func TestRunRefusals(t *testing.T) {
	p := plaProblem(t, plaAND, DefaultSettings())
	for code, s := range map[string]Settings{"eta": {Eta: -1}, "start": {Start: Start{Weights: []float64{1}}}} {
		if _, err := NewRun(p, plaWith(s), false, nil); plaCode(err) != code {
			t.Errorf("%s: got %v", code, err)
		}
	}
	for _, start := range [][]float64{nil, {1, 0, 0}} {
		s := plaWith(Settings{Eta: 4e99, Start: Start{Weights: start}})
		r := plaStart(t, plaProblem(t, [][]float64{{0, 1, -1}, {1e10, 0, 1}}, s), s)
		for range 2 {
			if err := r.Extend(10, nil); plaCode(err) != "overflow" || r.Len() != 1 || !allInRange(r.Weights(9)) {
				t.Errorf("from %v: %v after %d steps", start, err, r.Len())
			}
		}
	}
}

func TestSeparablePointsHaltWithinTheBound(t *testing.T) {
	for seed, d := range []int{1, 2, 2, 3, 4, 5, 8, 13, 21, 34, 55, 89} {
		rows := plaCloud{n: 20 + 30*seed, d: d, gap: 0.01}.rows(uint64(seed))
		p := plaProblem(t, rows, DefaultSettings())
		v, err := Separate(p, nil, nil)
		if err != nil || v.Answer != Separable {
			t.Fatalf("d = %d: %v, %v", d, v.Answer, err)
		}
		for _, order := range plaOrders {
			for i, zero := range plaZeros {
				r := plaFinish(t, p, plaWith(Settings{Order: order, Zero: zero, Repeat: i == seed%3, Seed: uint64(seed)}))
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
	p := plaProblem(t, rows, DefaultSettings())
	for _, s := range []Settings{{Order: Shuffled}, {Order: Random}, {Order: Random, Patience: 1000}} {
		pairs, last := map[[2]int]int{}, 0
		for s.Seed = 0; s.Seed < 4500; s.Seed++ {
			s.Start.Weights, s.Limit = []float64{1, 0}, 1
			row := plaFinish(t, p, plaWith(s)).Row(1)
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
	p := plaProblem(t, plaCloud{n: 50, d: 2, gap: 0.05}.rows(1), DefaultSettings())
	ends := map[End]int{}
	for seed := range uint64(200) {
		r := plaFinish(t, p, plaWith(Settings{Order: Random, Patience: 30, Seed: seed}))
		ends[r.End()]++
		if left := p.Mistakes(r.Weights(r.Len()), ZeroMistake); (left == 0) != (r.End() == Halted) {
			t.Errorf("seed %d: end %d with %d mistakes", seed, r.End(), left)
		}
	}
	if ends[Halted] == 0 || ends[PatienceOut] == 0 || len(ends) != 2 {
		t.Errorf("ends: %v", ends)
	}
}
