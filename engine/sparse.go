package engine

import (
	"iter"
	"math"
	"slices"

	"plaviz/engine/internal/rows"
)

// MaxDense is the most values, zeros included, to which sparse points are ever written out in full.
const MaxDense = 20_000_000

// sparseRows are features that are mostly 0, and stored without those zeros. A −0 is
// stored, so that every value comes back bit for bit.
type sparseRows struct {
	rows     [][]rows.Entry // entries of each point; an edit makes a new list that shares the other rows
	stored   int            // number of entries in all rows
	original *[]rows.Entry  // entries before any edit; the same pointer marks points that share rows
}

// isLeftOut reports whether sparse points need not store v.
func isLeftOut(v float64) bool { return math.Float64bits(v) == 0 }

// replaced returns s with other rows in place of those from i up to end.
func (s *sparseRows) replaced(i, end int, others ...[]rows.Entry) *sparseRows {
	stored := s.stored
	for _, row := range s.rows[i:end] {
		stored -= len(row)
	}
	for _, row := range others {
		stored += len(row)
	}
	return &sparseRows{rows: slices.Concat(s.rows[:i], others, s.rows[end:]), stored: stored, original: s.original}
}

// entriesOf returns x as a sparse row.
func entriesOf(x []float64) []rows.Entry {
	var entries []rows.Entry
	for j, v := range x {
		if !isLeftOut(v) {
			entries = append(entries, rows.Entry{Column: j, Value: v})
		}
	}
	return entries
}

// Stored returns the number of values that the points hold in memory. It is N·d unless they are sparse.
func (p Points) Stored() int {
	if p.isSparse() {
		return p.x.sparse.stored
	}
	return p.Len() * p.Dim()
}

// FitsDense reports whether the points can be written out with all their zeros. Only sparse points can be too many.
func (p Points) FitsDense() bool { return !p.isSparse() || fitsDense(p.Len(), p.Dim()) }

func fitsDense(n, dim int) bool { return int64(n)*int64(dim) <= MaxDense }

// At returns feature j of point i, both counted from 0.
func (p Points) At(i, j int) float64 {
	if !p.isSparse() {
		return p.X(i)[j]
	}
	return rows.At(p.x.sparse.rows[i], j)
}

// Values yields the index, counted from 0, and the value of point i's features in order. It may skip those that are 0.
func (p Points) Values(i int) iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		if p.isSparse() {
			for _, e := range p.x.sparse.rows[i] {
				if !yield(e.Column, e.Value) {
					return
				}
			}
			return
		}
		for j, v := range p.X(i) {
			if !yield(j, v) {
				return
			}
		}
	}
}

// All yields i and [Points.X] of every point. For sparse points it reuses one slice,
// so a turn costs only the stored values. The caller must neither keep nor change it.
func (p Points) All() iter.Seq2[int, []float64] {
	return func(yield func(int, []float64) bool) {
		if p.isSparse() {
			rows.Expand(p.Dim(), p.Len(), func(i int) []rows.Entry { return p.x.sparse.rows[i] }, yield)
			return
		}
		for i := range p.y {
			if !yield(i, p.X(i)) {
				return
			}
		}
	}
}

// BytesBeside returns about how much memory p holds that q does not.
func (p Points) BytesBeside(q Points) int {
	const valueBytes, entryBytes, rowBytes = 8, 16, 24
	switch {
	case p.Same(q):
		return 0
	case !p.isSparse():
		return valueBytes * p.Len() * p.Dim()
	case q.isSparse() && q.x.sparse.original == p.x.sparse.original:
		// They differ in an edited row or so.
		return rowBytes*p.Len() + entryBytes*p.x.sparse.stored/max(p.Len(), 1)
	}
	return rowBytes*p.Len() + entryBytes*p.x.sparse.stored
}
