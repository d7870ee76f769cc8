package rows

import (
	"math"
	"slices"

	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

// An Entry is a value of a sparse row. A row's entries are in the order of their columns.
type Entry struct {
	Column int
	Value  float64
}

// SparsePays reports whether n rows, in which so many values are not 0, are better kept as entries.
// They are if they are wide and at most a quarter full.
func SparsePays(n, width, nonzero int) bool {
	const minWidth = 16
	return width >= minWidth && int64(nonzero) <= int64(n)*int64(width)/4
}

// At returns the value in column j of a sparse row.
func At(row []Entry, j int) float64 {
	k, found := slices.BinarySearchFunc(row, j, func(e Entry, j int) int { return e.Column - j })
	if found {
		return row[k].Value
	}
	return 0
}

// Expand yields n sparse rows with their zeros. It uses one slice for all, and touches only their entries.
func Expand(width, n int, row func(i int) []Entry, yield func(int, []float64) bool) {
	full := make([]float64, width)
	for i := range n {
		for _, e := range row(i) {
			full[e.Column] = e.Value
		}
		if !yield(i, full) {
			return
		}
		for _, e := range row(i) {
			full[e.Column] = 0
		}
	}
}

// NewSparse returns the matrix of y·x for sparse features, with x0 in front. stored counts their entries.
// It keeps the labels, and never holds the zeros.
func NewSparse(width int, x0 float64, features [][]Entry, stored int, labels []int8, meter *work.Meter) *Matrix {
	m := &Matrix{width: width, labels: labels, starts: make([]int, len(labels)+1)}
	m.entries = make([]Entry, 0, stored+len(labels))
	add := func(j int, v float64) {
		if v != 0 {
			m.entries = append(m.entries, Entry{Column: j, Value: v})
			m.largest = max(m.largest, math.Abs(v))
		}
	}
	for i := 0; i < len(features) && meter.Spend(4*len(features[i])+Overhead); i++ {
		y := float64(labels[i])
		add(0, y*x0)
		for _, e := range features[i] {
			add(e.Column+1, y*e.Value)
		}
		m.endRow(i)
	}
	m.findSupport()
	return m
}

// makeSparse lists the values of dense rows that are not 0, of which there are count.
func (m *Matrix) makeSparse(count int, meter *work.Meter) {
	m.entries = make([]Entry, 0, count)
	m.starts = make([]int, m.Len()+1)
	m.terms = 0
	for i := 0; i < m.Len() && meter.Spend(m.width+Overhead); i++ {
		for j, v := range m.denseRow(i) {
			if v != 0 {
				m.entries = append(m.entries, Entry{Column: j, Value: v})
			}
		}
		m.endRow(i)
	}
	m.findSupport()
}

func (m *Matrix) findSupport() {
	used := make([]bool, m.width)
	for _, e := range m.entries {
		used[e.Column] = true
	}
	m.support = vector.NewSupport(used)
}

// endRow notes that all entries of row i are listed.
func (m *Matrix) endRow(i int) {
	m.starts[i+1] = len(m.entries)
	m.terms = max(m.terms, m.starts[i+1]-m.starts[i])
}

func (m *Matrix) sparseRow(i int) []Entry { return m.entries[m.starts[i]:m.starts[i+1]] }

// sparseDot returns w·row.
func sparseDot(row []Entry, w []float64) float64 {
	sum := 0.0
	for _, e := range row {
		sum += float64(w[e.Column] * e.Value)
	}
	return sum
}

// addSparse adds factor·row to w.
func addSparse(w []float64, factor float64, row []Entry) {
	for _, e := range row {
		w[e.Column] += float64(factor * e.Value)
	}
}
