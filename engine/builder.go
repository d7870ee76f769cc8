package engine

import (
	"cmp"
	"slices"

	"plaviz/engine/internal/rows"
)

// A Builder makes [Points] of values that come one by one, with the zeros left out.
// The points are sparse if that saves much memory.
type Builder struct {
	dim int
	y   []int8
	x   []float64 // features of dense points, allocated for all n

	sparse  bool
	entries []rows.Entry // values of sparse points, point after point
	starts  []int        // index in entries at which each point begins, and the last ends
}

// NewBuilder returns a builder for at most n points of dim features. About so many
// of their values will be set. If that is all of them, and at most [MaxDense], the points are dense.
func NewBuilder(dim, n, values int) *Builder {
	b := &Builder{dim: dim, y: make([]int8, 0, n)}
	mostlyZeros := n > 0 && rows.SparsePays(n, dim+1, values+n) // the learner's rows have x0 too
	// Points of up to three features are drawn, and the pictures read [Points.Dense].
	tooMany := dim > 3 && !fitsDense(n, dim)
	b.sparse = mostlyZeros || tooMany
	if b.sparse {
		b.entries = make([]rows.Entry, 0, values)
		b.starts = make([]int, 1, n+1)
	} else {
		b.x = make([]float64, n*dim)
	}
	return b
}

// Set gives feature j of the next point a value. j is from 0 to dim−1, and comes at most once for a sparse point.
func (b *Builder) Set(j int, v float64) {
	if !b.sparse {
		b.x[len(b.y)*b.dim+j] = v
	} else if !isLeftOut(v) {
		b.entries = append(b.entries, rows.Entry{Column: j, Value: v})
	}
}

// Add ends the next point, and gives it the label y.
func (b *Builder) Add(y int8) {
	if b.sparse {
		slices.SortFunc(b.entries[b.starts[len(b.y)]:], func(e, f rows.Entry) int { return cmp.Compare(e.Column, f.Column) })
		b.starts = append(b.starts, len(b.entries))
	}
	b.y = append(b.y, y)
}

// Points returns the points added, with the errors of [NewPoints]. The builder must not be used afterwards.
func (b *Builder) Points() (Points, error) {
	if !b.sparse {
		return NewPoints(b.dim, b.x[:len(b.y)*b.dim], b.y)
	}
	s := &sparseRows{rows: make([][]rows.Entry, len(b.y)), stored: len(b.entries), original: new(b.entries)}
	var values []float64
	for i, label := range b.y {
		s.rows[i] = b.entries[b.starts[i]:b.starts[i+1]]
		values = values[:0]
		for _, e := range s.rows[i] {
			values = append(values, e.Value)
		}
		if err := checkPoint(i, values, int(label)); err != nil {
			return Points{}, err
		}
	}
	return sparsePoints(b.dim, s, b.y), nil
}
