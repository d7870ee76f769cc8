package hull

import (
	"math"
	"math/big"
	"slices"

	"plaviz/engine/internal/decimal"
	"plaviz/engine/internal/work"
)

// ExactWitness returns a minimal set of the vectors whose hull holds the origin exactly, as
// ascending indices, and their convex weights. It returns nil if there is no such set.
//
// It is the simplex method for the largest Σ s with Σ s_k·vector_k = 0 and s ≥ 0. That sum is
// either 0, or unbounded along a ray, whose entries are the weights. Bland's rule keeps the
// method from cycling, and Bareiss's elimination keeps every entry a whole number.
func ExactWitness(vectors [][]decimal.Number, m *work.Meter) (witness []int, shares []float64) {
	t := newTableau(vectors, m)
	// Every right-hand side is 0, so any basis is feasible. A row of zeros needs none.
	for i, row := range t.rows {
		k := slices.IndexFunc(row, func(v *big.Int) bool { return v.Sign() != 0 })
		if k >= 0 {
			t.pivot(i, k)
		}
	}
	for !m.Stopped() {
		entering := slices.IndexFunc(t.gains, func(v *big.Int) bool { return v.Sign() > 0 })
		if entering < 0 {
			break
		}
		leaving := -1
		for i, row := range t.rows {
			if row[entering].Sign() > 0 && (leaving < 0 || t.basic[i] < t.basic[leaving]) {
				leaving = i
			}
		}
		if leaving < 0 {
			return t.ray(entering)
		}
		t.pivot(leaving, entering)
	}
	return nil, nil
}

// A tableau has an equation for each coordinate and a column for each vector.
// Its true entries are those stored, divided by the denominator.
type tableau struct {
	rows        [][]*big.Int
	gains       []*big.Int // how Σ s grows with each s_k
	basic       []int      // column that each row is solved for
	denominator *big.Int
	meter       *work.Meter
}

func newTableau(vectors [][]decimal.Number, m *work.Meter) *tableau {
	t := &tableau{denominator: big.NewInt(1), basic: make([]int, len(vectors[0])), meter: m}
	for range vectors {
		t.gains = append(t.gains, big.NewInt(1))
	}
	for j := range vectors[0] {
		// Scaling an equation by a power of ten changes none of its solutions.
		exponent := math.MaxInt
		for _, v := range vectors {
			exponent = min(exponent, v[j].Exponent())
		}
		row := make([]*big.Int, len(vectors))
		for k, v := range vectors {
			row[k] = new(big.Int).Set(v[j].Digits(exponent))
		}
		t.rows = append(t.rows, row)
		m.Spend(entryCost * len(row))
	}
	return t
}

// entryCost is the work of a step on short big numbers.
const entryCost = 200

// pivot solves row i for column k.
func (t *tableau) pivot(i, k int) {
	pivotRow := t.rows[i]
	if pivotRow[k].Sign() < 0 {
		for _, v := range pivotRow {
			v.Neg(v)
		}
	}
	for other, row := range t.rows {
		if other != i {
			t.eliminate(row, pivotRow, k)
		}
	}
	t.eliminate(t.gains, pivotRow, k)
	t.basic[i] = k
	t.denominator.Set(pivotRow[k])
}

// eliminate makes entry k of the row 0. The division leaves no remainder.
func (t *tableau) eliminate(row, pivotRow []*big.Int, k int) {
	var factor, kept, taken big.Int
	factor.Set(row[k])
	words := pivotRow[k].BitLen() / 32
	for c := 0; c < len(row) && t.meter.Spend(entryCost+3*words*words); c++ {
		kept.Mul(row[c], pivotRow[k])
		taken.Mul(pivotRow[c], &factor)
		kept.Sub(&kept, &taken)
		row[c].QuoRem(&kept, t.denominator, &taken)
	}
}

// ray returns the solution in which the entering column grows, scaled to a sum of 1.
func (t *tableau) ray(entering int) (witness []int, shares []float64) {
	weights := make([]*big.Int, len(t.gains))
	weights[entering] = t.denominator
	total := new(big.Int).Set(t.denominator)
	for i, row := range t.rows {
		if row[entering].Sign() < 0 {
			weights[t.basic[i]] = new(big.Int).Neg(row[entering])
			total.Sub(total, row[entering])
		}
	}
	for k, weight := range weights {
		if weight != nil {
			witness = append(witness, k)
			shares = append(shares, quotient(weight, total))
		}
	}
	return witness, shares
}

// quotient returns a/b for 0 < a ≤ b, and never 0.
func quotient(a, b *big.Int) float64 {
	nearest, _ := new(big.Rat).SetFrac(a, b).Float64()
	return max(nearest, math.SmallestNonzeroFloat64)
}
