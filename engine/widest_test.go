package engine

import (
	"math"
	"math/big"
	"math/bits"
	"slices"
	"testing"

	"plaviz/engine/internal/work"
)

// solveExactly solves the square system whose rows end with their right-hand
// sides. It returns nil if the system is singular.
func solveExactly(rows [][]*big.Rat) []*big.Rat {
	n := len(rows)
	for k := range n {
		pivot := k
		for pivot < n && rows[pivot][k].Sign() == 0 {
			pivot++
		}
		if pivot == n {
			return nil
		}
		rows[k], rows[pivot] = rows[pivot], rows[k]
		for i, row := range rows {
			factor := new(big.Rat).Quo(row[k], rows[k][k])
			for j := k; j <= n && i != k; j++ {
				row[j] = new(big.Rat).Sub(row[j], new(big.Rat).Mul(factor, rows[k][j]))
			}
		}
	}
	solution := make([]*big.Rat, n)
	for k, row := range rows {
		solution[k] = new(big.Rat).Quo(row[n], row[k])
	}
	return solution
}

func decimalDot(a, b []float64) *big.Rat {
	sum := new(big.Rat)
	for j := range a {
		sum.Add(sum, new(big.Rat).Mul(typed(a[j]), typed(b[j])))
	}
	return sum
}

// widestByBruteForce returns the largest ρ, or 0, in exact arithmetic. It tries every set of points
// for w = Σ u·y·x with u ≥ 0, margins of 1 in the set and at least 1 outside it.
func widestByBruteForce(p *Problem) float64 {
	one, gram := big.NewRat(1, 1), make([][]*big.Rat, p.Len())
	for i := range gram {
		for k := range gram {
			gram[i] = append(gram[i], decimalDot(p.YX(i), p.YX(k)))
		}
	}
	for set := uint(1); set < 1<<p.Len(); set++ {
		if bits.OnesCount(set) > p.Width() {
			continue
		}
		among := func(i int) (row []*big.Rat) {
			for k, product := range gram[i] {
				if set>>k&1 == 1 {
					row = append(row, product)
				}
			}
			return row
		}
		var equations [][]*big.Rat
		for i := range gram {
			if set>>i&1 == 1 {
				equations = append(equations, append(among(i), one))
			}
		}
		weights, square := solveExactly(equations), new(big.Rat)
		optimal := weights != nil
		for _, u := range weights {
			optimal = optimal && u.Sign() >= 0
			square.Add(square, u)
		}
		for i := 0; optimal && i < p.Len(); i++ {
			margin := new(big.Rat)
			for k, product := range among(i) {
				margin.Add(margin, new(big.Rat).Mul(product, weights[k]))
			}
			optimal = margin.Cmp(one) >= 0
		}
		if optimal {
			f, _ := square.Float64()
			return 1 / math.Sqrt(f)
		}
	}
	return 0
}

func TestWidestEqualsBruteForce(t *testing.T) {
	random := seeded(9)
	for trial := range 24 {
		d := 1 + trial%3
		rows := cloudRows(random, 2+random.IntN(4), d, 0, 0.2)
		for name, units := range unitChanges {
			p := problemIn(t, mapFeatures(rows, units), []float64{1, 1, 0, -3}[trial%4], false)
			want, v := widestByBruteForce(p), checkedVerdict(t, p, nil)
			tolerance := 1e-3
			if want > clearGap*v.R {
				tolerance = 1e-7
			} else if want > 0 && v.Answer == Undecided {
				continue
			}
			if v.Answer == Undecided || !near(v.Rho, want, tolerance) {
				t.Errorf("trial %d, %s: want ρ = %g, got %+v", trial, name, want, v)
			}
		}
	}
}

func TestVerdictsOnGridsHoldInAnyUnits(t *testing.T) {
	random := seeded(10)
	for trial := range 240 {
		rows := gridRows(random, 2+random.IntN(6), 1+trial%3, 1+trial%2)
		separable := widestByBruteForce(problemIn(t, rows, 1, false)) > 0
		for name, units := range unitChanges {
			standardize := trial%5 == 0
			v := checkedVerdict(t, problemIn(t, mapFeatures(rows, units), 1, standardize), nil)
			if !separable && slices.Contains(roundingUnits, name) {
				// The rounded points are other points, which TestInseparableIsExact covers.
				continue
			}
			if separable == (v.Answer == Inseparable) || standardize && v.Answer == Undecided {
				t.Errorf("%v in %s: got %+v", rows, name, v)
			}
			for spared := range v.Witness {
				var others [][]float64
				for k, i := range v.Witness {
					if k != spared {
						others = append(others, rows[i])
					}
				}
				if checkedVerdict(t, problemIn(t, others, 1, false), nil).Answer != Separable {
					t.Fatalf("%v in %s: witness %v is not minimal", rows, name, v.Witness)
				}
			}
		}
	}
}

func TestALargeSetHasTheVerdictOfASearchAmongAllItsPoints(t *testing.T) {
	const n = 24_000
	for seed := range uint64(6) {
		random, dim := seeded(seed), 1+int(seed%3)
		rows, all := make([][]float64, n), make([]int, n)
		for i := range rows {
			// A sample with an even stride meets only one class.
			label := float64(1 - 2*(i%2))
			rows[i] = []float64{0.3 + label*(1e-4+random.Float64())}
			for range dim - 1 {
				rows[i] = append(rows[i], 4*random.Float64()-1)
			}
			rows[i], all[i] = append(rows[i], label), i
		}
		if seed >= 3 {
			random.Shuffle(n, func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
		}
		p := problemIn(t, rows, 1, false)
		v, _ := Separate(p, nil, nil)
		w, _ := p.hullSet().Widest(all, v.R, work.NewMeter(nil))
		margins := p.Margins(nil, Unit(w))
		radius := 0.0
		for i := range n {
			radius = max(radius, Norm(p.YX(i)))
		}
		if v.Answer != Separable || !near(v.Rho, slices.Min(margins), 1e-9) || !allNear(v.WF, Unit(w), 1e-6) {
			t.Errorf("seed %d: ρ = %v and w_f = %v, want %v and %v", seed, v.Rho, v.WF, slices.Min(margins), Unit(w))
		}
		if v.R != radius || Norm(p.YX(v.Farthest)) != radius || Dot(p.YX(v.Nearest), v.WF) != v.Rho {
			t.Errorf("seed %d: R = %v at point %d, want %v; ρ is at point %d", seed, v.R, v.Farthest, radius, v.Nearest)
		}

		// One point that the sample passes over spoils it.
		rows[1] = slices.Clone(rows[2])
		rows[1][dim] *= -1
		v, _ = Separate(problemIn(t, rows, 1, false), nil, nil)
		if v.Answer != Inseparable || !slices.Contains(v.Witness, 1) {
			t.Errorf("seed %d: with a point in both classes, the answer is %v and the witness %v", seed, v.Answer, v.Witness)
		}
	}
}
