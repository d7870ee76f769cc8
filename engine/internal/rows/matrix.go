// Package rows holds the vectors y·x of a problem, and multiplies them by weights quickly.
//
// Start with [Matrix], whose Dot is a margin and whose Add is a correction. unrolled.go has
// the loops over many rows, and sparse.go the rows that are stored without their zeros.
//
// Every product of a row and weights has the bits of [vector.Dot]. It is summed in
// the same order, and leaving out a term with 0 changes no sum of finite numbers.
package rows

import (
	"iter"
	"math"

	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

// Overhead is the work of visiting a row besides its products, for a meter.
const Overhead = 6

// A Matrix has the row y·x for each point. It never changes.
type Matrix struct {
	width   int
	values  []float64 // all rows, one after another; nil for a matrix from NewSparse
	labels  []int8
	largest float64 // largest size of a value
	terms   int     // most products in the margin of one row

	entries []Entry        // values of sparse rows that are not 0, one row after another
	starts  []int          // index in entries at which each row begins, and the last ends; nil for dense rows
	support vector.Support // columns in which some row has a value; all for dense rows
}

// New returns the matrix of these values and labels, and keeps both slices.
// It is sparse if [SparsePays] says so.
func New(width int, values []float64, labels []int8, meter *work.Meter) *Matrix {
	m := &Matrix{width: width, values: values, labels: labels, terms: width}
	nonzero := 0
	for block := range m.Blocks(meter) {
		nonzero += m.survey(block)
	}
	if SparsePays(m.Len(), width, nonzero) {
		m.makeSparse(nonzero, meter)
	}
	return m
}

// survey raises the largest size to that of some values, and counts those that are not 0.
// It is not inlined, for the reason given at [work.Meter.Blocks].
//
//go:noinline
func (m *Matrix) survey(values []float64) (nonzero int) {
	for _, v := range values {
		nonzero += OneIf(v != 0)
		m.raiseLargest(v)
	}
	return nonzero
}

func (m *Matrix) raiseLargest(v float64) {
	if math.Abs(v) > m.largest {
		m.largest = math.Abs(v)
	}
}

// NewPlane returns the matrix of y·x for points of two features, with x0 in front. It keeps
// the labels. It takes a single pass, as each edit in the plot needs a new matrix.
func NewPlane(x0 float64, features []float64, labels []int8, meter *work.Meter) *Matrix {
	m := &Matrix{width: PlaneWidth, values: make([]float64, PlaneWidth*len(labels)), labels: labels, terms: PlaneWidth}
	for from, to := range meter.Blocks(len(labels), PlaneWidth) {
		m.fillPlane(from, x0, features[2*from:2*to])
		m.raiseLargest(x0)
	}
	return m
}

// fillPlane sets the rows from first on.
func (m *Matrix) fillPlane(first int, x0 float64, features []float64) {
	values := m.values[PlaneWidth*first:]
	for i, label := range m.labels[first : first+len(features)/2] {
		y, x1, x2 := float64(label), features[2*i], features[2*i+1]
		row := (*[PlaneWidth]float64)(values[PlaneWidth*i:])
		row[0], row[1], row[2] = y*x0, y*x1, y*x2
		m.raiseLargest(x1)
		m.raiseLargest(x2)
	}
}

// Len returns the number of rows.
func (m *Matrix) Len() int { return len(m.labels) }

// Width returns the length of a row.
func (m *Matrix) Width() int { return m.width }

// Row returns y·x of point i, which the caller must not change. A matrix from [NewSparse] has
// to write it out, so a loop over rows of any width should use [Matrix.All] or a [Reader].
func (m *Matrix) Row(i int) []float64 {
	if m.values != nil {
		return m.values[i*m.width:][:m.width:m.width]
	}
	row := make([]float64, m.width)
	for _, e := range m.entries[m.starts[i]:m.starts[i+1]] {
		row[e.Column] = e.Value
	}
	return row
}

// PlaneRow is [Matrix.Row] for dense rows of [PlaneWidth], in a form that loops can inline.
func (m *Matrix) PlaneRow(i int) *[PlaneWidth]float64 {
	return (*[PlaneWidth]float64)(m.values[PlaneWidth*i:])
}

func (m *Matrix) denseRow(i int) []float64 {
	return m.values[i*m.width : (i+1)*m.width : (i+1)*m.width]
}

// Label returns y of point i.
func (m *Matrix) Label(i int) int { return int(m.labels[i]) }

// Largest returns the largest size of a value.
func (m *Matrix) Largest() float64 { return m.largest }

// Terms returns the most products that [Matrix.Dot] sums for one row.
func (m *Matrix) Terms() int { return m.terms }

// Sparse reports whether zeros are left out of the arithmetic.
func (m *Matrix) Sparse() bool { return m.starts != nil }

// Support returns the columns in which some row has a value.
func (m *Matrix) Support() vector.Support { return m.support }

// At returns the value of row i in column j.
func (m *Matrix) At(i, j int) float64 {
	if m.Sparse() {
		return At(m.sparseRow(i), j)
	}
	return m.denseRow(i)[j]
}

// Values yields the column and the value of row i's entries. It may skip those that are 0.
func (m *Matrix) Values(i int) iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		if m.Sparse() {
			for _, e := range m.sparseRow(i) {
				if !yield(e.Column, e.Value) {
					return
				}
			}
			return
		}
		for j, v := range m.denseRow(i) {
			if !yield(j, v) {
				return
			}
		}
	}
}

// Cost returns the work of Dot or Add on row i.
func (m *Matrix) Cost(i int) int {
	if m.Sparse() {
		return m.starts[i+1] - m.starts[i] + Overhead
	}
	return m.width + Overhead
}

// Stored returns the number of values that the arithmetic takes in.
func (m *Matrix) Stored() int {
	if m.Sparse() {
		return len(m.entries)
	}
	return len(m.values)
}

// MeanCost returns the cost of the average row.
func (m *Matrix) MeanCost() int {
	if m.Sparse() {
		return len(m.entries)/max(m.Len(), 1) + Overhead
	}
	return m.width + Overhead
}

// Dot returns the margin w·(y·x) of point i.
func (m *Matrix) Dot(i int, w []float64) float64 {
	if m.Sparse() {
		return sparseDot(m.sparseRow(i), w)
	}
	return vector.Dot(m.denseRow(i), w)
}

// Add adds factor times row i to w.
func (m *Matrix) Add(w []float64, factor float64, i int) {
	if m.Sparse() {
		addSparse(w, factor, m.sparseRow(i))
		return
	}
	vector.AddMultiple(w, factor, m.denseRow(i))
}

// AddRounded multiplies row i by scale, rounds it to whole numbers and adds it to sum.
// It returns the largest size among the entries of sum that it visited, or floor if that is larger.
//
// It is the correction of an exact run. Unrolling saves about a second in three million steps on wide rows.
func (m *Matrix) AddRounded(sum []float64, scale float64, i int, floor float64) (largest float64) {
	largest = floor
	add := func(entry *float64, v float64) {
		*entry += math.RoundToEven(v * scale)
		if size := math.Abs(*entry); size > largest {
			largest = size
		}
	}
	if m.Sparse() {
		for _, e := range m.sparseRow(i) {
			add(&sum[e.Column], e.Value)
		}
		return largest
	}
	x, j := m.denseRow(i), 0
	for ; j+8 <= len(x); j += 8 {
		a, b := (*[8]float64)(sum[j:]), (*[8]float64)(x[j:])
		add(&a[0], b[0])
		add(&a[1], b[1])
		add(&a[2], b[2])
		add(&a[3], b[3])
		add(&a[4], b[4])
		add(&a[5], b[5])
		add(&a[6], b[6])
		add(&a[7], b[7])
	}
	for ; j < len(x); j++ {
		add(&sum[j], x[j])
	}
	return largest
}
