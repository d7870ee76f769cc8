// Package hull decides whether the convex hull of the vectors y·x holds the origin.
// If it does not, its point nearest the origin gives the widest separator.
//
// Start with [Set.Widest] in wolfe.go. If that finds no separator, [Set.Witness] finds a few
// points that show why, and [ExactWitness] checks them without rounding. [Set.Relax] serves
// sparse points that are too many for Wolfe's method.
package hull

import (
	"math"
	"slices"

	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

// A Set is the vectors y·x of some points.
type Set struct {
	Rows *rows.Matrix
	// HasBias says that x0 is not 0, so that moving all points alike changes no answer.
	HasBias bool
	// Shifts says how far standardizing moved each column, in its new units. It is nil if none was moved.
	Shifts []float64
}

// A hull is some of a set's vectors, rescaled for Wolfe's method. It keeps only
// the entries that are not zero, and only the columns that have one.
type hull struct {
	points   []int     // the set's point behind each vector
	columns  []int     // the set's column behind each column
	sizes    []float64 // size of each column, beside which a tiny entry is negligible
	divisors []float64 // what each vector was divided by, in a framed hull

	starts       []int     // index of the entry at which each vector begins, and the last ends
	entryColumns []int32   // column of each entry
	values       []float64 // value of each entry
}

// A frame is a change of coordinates, y·x_j ↦ y·(x_j − center_j)/unit_j. With a
// bias, or with centers of zero, it changes neither whether points are separable
// nor which of them prove that they are not.
type frame struct {
	center, unit []float64
	moved        []int // columns whose center is not 0
}

// newFrame returns coordinates in which the given points fill the unit cube, except
// that the rounding in their values is never magnified beyond [Touching].
func newFrame(s Set, points []int, m *work.Meter) *frame {
	low, high := s.bounds(points, m)
	// The frame reuses the two slices, so each column's bounds are read before they are overwritten.
	f := &frame{center: low, unit: high}
	for j := range f.unit {
		center, shift := 0.0, 0.0
		if j > 0 && s.HasBias {
			// The center is zero if it can be, so that sparse rows stay sparse.
			center = min(max(0, low[j]), high[j])
		}
		if center != 0 {
			f.moved = append(f.moved, j)
		}
		if s.Shifts != nil {
			shift = s.Shifts[j]
		}
		size := max(-low[j], high[j])
		f.center[j] = center
		f.unit[j] = size - math.Abs(center) + float64((size+shift)*(2*vector.Epsilon/Touching))
	}
	return f
}

// bounds returns the least and the greatest x in each column, among the given points.
func (s Set) bounds(points []int, m *work.Meter) (low, high []float64) {
	low, high = make([]float64, s.Rows.Width()), make([]float64, s.Rows.Width())
	reader := s.Rows.Reader()
	// Only in the first point's columns can 0 lie outside the bounds, so those are read of every point.
	var first []int
	for k, i := range points {
		columns, values := reader.Row(i, first)
		if !m.Spend(2*len(values) + 8) {
			break
		}
		if k == 0 {
			first = slices.Clone(columns)
		}
		y := float64(s.Rows.Label(i))
		for n, j := range columns {
			v := y * values[n]
			if k == 0 {
				low[j], high[j] = v, v
			} else if v < low[j] {
				low[j] = v
			} else if v > high[j] {
				high[j] = v
			}
		}
	}
	return low, high
}

// newHull gathers the given points, in the frame f unless that is nil.
func newHull(s Set, points []int, f *frame, m *work.Meter) *hull {
	h := &hull{points: points, starts: make([]int, 1, len(points)+1)}
	capacity := len(points) * min(s.Rows.MeanCost(), s.Rows.Width())
	h.entryColumns = make([]int32, 0, capacity)
	h.values = make([]float64, 0, capacity)
	// The hull's number for each of the set's columns counts from 1, and is 0 until the column is met.
	number := make([]int32, s.Rows.Width())
	reader := s.Rows.Reader()
	var moved []int
	if f != nil {
		moved = f.moved
	}
	for _, i := range points {
		columns, values := reader.Row(i, moved)
		if !m.Spend(2*len(values) + 16) {
			break
		}
		y := float64(s.Rows.Label(i))
		for n, j := range columns {
			v := values[n]
			if f != nil {
				v -= float64(y * f.center[j])
				if f.unit[j] > 0 {
					v /= f.unit[j]
				}
			}
			if v == 0 {
				continue
			}
			if number[j] == 0 {
				h.columns = append(h.columns, j)
				number[j] = int32(len(h.columns))
			}
			h.entryColumns = append(h.entryColumns, number[j]-1)
			h.values = append(h.values, v)
		}
		h.starts = append(h.starts, len(h.values))
	}
	h.sizes = make([]float64, len(h.columns))
	return h
}

// unframedHull returns the points divided by R, which keeps every angle and so the widest separator.
func unframedHull(s Set, points []int, radius float64, m *work.Meter) *hull {
	h := newHull(s, points, nil, m)
	for k, j := range h.entryColumns {
		if k%1024 == 0 && !m.Spend(2048) {
			break
		}
		h.values[k] /= radius
		if size := math.Abs(h.values[k]); size > h.sizes[j] {
			h.sizes[j] = size
		}
	}
	return h
}

// framedHull returns the points in a frame, each scaled to a largest entry of 1.
func framedHull(s Set, points []int, f *frame, m *work.Meter) *hull {
	h := newHull(s, points, f, m)
	h.divisors = make([]float64, len(points))
	for i := 0; i < len(points) && !m.Stopped(); i++ {
		values := h.values[h.starts[i]:h.starts[i+1]]
		h.divisors[i] = vector.Largest(values)
		for k := range values {
			values[k] /= h.divisors[i]
		}
		m.Spend(3*len(values) + 8)
	}
	for j := range h.sizes {
		h.sizes[j] = 1
	}
	return h
}

// dot returns w times vector i.
func (h *hull) dot(i int, w []float64) float64 {
	from, to := h.starts[i], h.starts[i+1]
	values, sum := h.values[from:to], 0.0
	for k, j := range h.entryColumns[from:to] {
		sum += float64(values[k] * w[j])
	}
	return sum
}

// entries counts the entries that vector i keeps.
func (h *hull) entries(i int) int { return h.starts[i+1] - h.starts[i] }

// addTo adds factor times vector i to sum.
func (h *hull) addTo(sum []float64, factor float64, i int) {
	for k := h.starts[i]; k < h.starts[i+1]; k++ {
		sum[h.entryColumns[k]] += float64(factor * h.values[k])
	}
}
