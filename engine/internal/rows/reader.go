package rows

import (
	"iter"

	"plaviz/engine/internal/work"
)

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
			next = row[0]
			row = row[1:]
		}
		if len(wanted) > 0 && wanted[0] == next.Column {
			wanted = wanted[1:]
		}
		r.columns = append(r.columns, next.Column)
		r.values = append(r.values, next.Value)
	}
	return r.columns, r.values
}
