package rows

import (
	"iter"
	"math"
	"slices"

	"plaviz/engine/internal/work"
)

// An Entry is a value of a sparse row. A row's entries are in the order of their columns.
type Entry struct {
	Column int
	Value  float64
}

// PaysToList reports whether n rows, in which so many values are not 0, are better kept as entries.
// They are if they are wide and at most a quarter full.
func PaysToList(n, width, filled int) bool {
	const narrowest = 16
	return width >= narrowest && int64(filled) <= int64(n)*int64(width)/4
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
	return m
}

func (m *Matrix) listEntries(count int, meter *work.Meter) {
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
}

// endRow says that all entries of row i are listed.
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

// All yields i and [Matrix.Row] of every row. The caller must neither keep nor change the slice.
func (m *Matrix) All() iter.Seq2[int, []float64] {
	return func(yield func(int, []float64) bool) {
		if m.Sparse() {
			Expand(m.width, m.Len(), m.sparseRow, yield)
			return
		}
		for i := range m.labels {
			if !yield(i, m.denseRow(i)) {
				return
			}
		}
	}
}

// Blocks yields the values of all rows, several rows at a time, until the meter stops. It
// may leave out those that are 0. The caller must neither keep nor change the slice.
func (m *Matrix) Blocks(meter *work.Meter) iter.Seq[[]float64] {
	return func(yield func([]float64) bool) {
		if m.Sparse() {
			reader := m.Reader()
			for i := 0; i < m.Len() && meter.Spend(2*m.Cost(i)); i++ {
				if !yield(reader.Values(i)) {
					return
				}
			}
			return
		}
		for from, to := range meter.Blocks(m.Len(), 2*m.width) {
			if !yield(m.values[from*m.width : to*m.width]) {
				return
			}
		}
	}
}

// A Reader gives the rows of a matrix as slices without the zeros that it leaves out, so
// that one loop serves dense and sparse rows. A slice is valid until the next call, and must not be changed.
type Reader struct {
	matrix  *Matrix
	columns []int
	values  []float64
}

// Reader returns a new reader of the rows.
func (m *Matrix) Reader() *Reader {
	r := &Reader{matrix: m}
	for j := 0; j < m.width && !m.Sparse(); j++ {
		r.columns = append(r.columns, j)
	}
	return r
}

// Values returns the values of row i in order.
func (r *Reader) Values(i int) []float64 {
	_, values := r.Row(i, nil)
	return values
}

// Row returns the values of row i in order, and their columns. Among those are
// all the wanted columns, which must ascend, even where the row has a 0.
func (r *Reader) Row(i int, wanted []int) (columns []int, values []float64) {
	if !r.matrix.Sparse() {
		return r.columns, r.matrix.denseRow(i)
	}
	r.columns, r.values = r.columns[:0], r.values[:0]
	row := r.matrix.sparseRow(i)
	for len(row) > 0 || len(wanted) > 0 {
		var next Entry
		if len(row) == 0 || len(wanted) > 0 && wanted[0] < row[0].Column {
			next.Column = wanted[0]
		} else {
			next, row = row[0], row[1:]
		}
		if len(wanted) > 0 && wanted[0] == next.Column {
			wanted = wanted[1:]
		}
		r.columns = append(r.columns, next.Column)
		r.values = append(r.values, next.Value)
	}
	return r.columns, r.values
}
