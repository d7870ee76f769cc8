package hull

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

// A Relaxation is an approach to the shortest w that gives every point a margin of 1. Wolfe's
// method finds that w exactly, but keeps a dense vector for each point that touches the margin.
// This needs only w, and so suits sparse points that are too many for it.
type Relaxation struct {
	// W is Σ weights[i]·y·x of point i. It may not separate the points.
	W []float64
	// Settled says that W is the widest separator, to about seven digits.
	Settled bool

	rows    *rows.Matrix
	weights []float64 // share of each point in W
	gains   []float64 // growth of each weight in the second half of the budget
}

// settledMiss is the most by which a margin may miss 1 in a pass that ends the search.
const settledMiss = 1e-8

// Relax passes over the points until w settles, or the passes have taken so many multiplications.
// At each point it moves w along y·x until the margin is 1, or the point's weight is 0.
//
// This is Hildreth's method ("A quadratic programming procedure", 1957), in the random order
// of Hsieh et al. ("A dual coordinate descent method for large-scale linear SVM", 2008).
func (s Set) Relax(budget int, m *work.Meter) *Relaxation {
	n := s.Rows.Len()
	r := &Relaxation{W: make([]float64, s.Rows.Width()), rows: s.Rows, weights: make([]float64, n), gains: make([]float64, n)}
	order, squares := make([]int, n), make([]float64, n)
	reader := s.Rows.Reader()
	for i := 0; i < n && m.Spend(2*s.Rows.Cost(i)); i++ {
		values := reader.Values(i)
		order[i], squares[i] = i, vector.Dot(values, values)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for spent := 0; spent < budget && !r.Settled && !m.Stopped(); {
		m.Done = float64(spent) / float64(budget)
		if spent < budget/2 {
			clear(r.gains)
		}
		worst := 0.0
		for k := 0; k < n && !m.Stopped(); k++ {
			other := k + random.IntN(n-k)
			order[k], order[other] = order[other], order[k]
			miss, cost := r.visit(order[k], squares[order[k]])
			worst = max(worst, miss)
			spent += cost
			m.Spend(cost)
		}
		r.Settled = worst <= settledMiss && !m.Stopped()
	}
	return r
}

// visit relaxes point i, whose y·x has the given square. It returns how far its margin was off, and the work done.
func (r *Relaxation) visit(i int, square float64) (miss float64, cost int) {
	const drawCost = 16
	shortfall := 1 - r.rows.Dot(i, r.W)
	switch {
	case shortfall <= 0 && r.weights[i] == 0:
		return 0, r.rows.Cost(i) + drawCost
	case square == 0:
		// No weight is enough for a point at the origin.
		r.gains[i] = math.Inf(1)
	default:
		step := max(shortfall/square, -r.weights[i])
		r.weights[i] += step
		r.gains[i] += step
		r.rows.Add(r.W, step, i)
	}
	return math.Abs(shortfall), 2*r.rows.Cost(i) + drawCost
}

// Hardest returns, ascending, the points whose weights still grew most. The weights of points that cannot be
// separated grow without end, so a witness is likely among them. They are as many as fit
// in maxValues values, written out in the columns that they use.
func (r *Relaxation) Hardest(maxValues int) []int {
	points := make([]int, len(r.weights))
	for i := range points {
		points[i] = i
	}
	slices.SortFunc(points, func(a, b int) int { return cmp.Or(cmp.Compare(r.gains[b], r.gains[a]), a-b) })
	used, columns := make([]bool, len(r.W)), 0
	for k, i := range points {
		for j := range r.rows.Values(i) {
			columns += rows.OneIf(!used[j])
			used[j] = true
		}
		if k >= 2 && (k+1)*columns > maxValues {
			points = points[:k]
			break
		}
	}
	slices.Sort(points)
	return points
}
