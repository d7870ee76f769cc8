package engine

import (
	"math"

	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

// A hull is some of a problem's y·x, rescaled for Wolfe's method. It keeps only
// the entries that are not zero, and only the columns that have one.
type hull struct {
	rows    []int     // the problem's point behind each vector
	columns []int     // the problem's column behind each column
	reach   []float64 // for each column, the size against which an entry is negligible
	shrunk  []float64 // for each vector, what it was divided by
	starts  []int     // vector i has the entries from starts[i] up to starts[i+1]
	places  []int32   // each entry's column
	values  []float64
}

// A frame is a change of coordinates, y·x_j ↦ y·(x_j − center_j)/unit_j. With a
// bias, or with centers of zero, it changes neither whether points are separable
// nor which of them prove that they are not.
type frame struct{ center, unit []float64 }

// newFrame returns coordinates in which the given points fill the unit cube, except
// that the rounding in their values is never magnified beyond [touching].
func newFrame(p *Problem, rows []int, m *work.Meter) *frame {
	low, high := make([]float64, p.Width()), make([]float64, p.Width())
	for k, i := range rows {
		if !m.Spend(2*p.Width() + 8) {
			break
		}
		y := float64(p.points.Y(i))
		for j, v := range p.YX(i) {
			if v *= y; k == 0 {
				low[j], high[j] = v, v
			} else if v < low[j] {
				low[j] = v
			} else if v > high[j] {
				high[j] = v
			}
		}
	}
	f := &frame{make([]float64, p.Width()), make([]float64, p.Width())}
	for j := range f.unit {
		if j > 0 && p.space.X0 != 0 {
			f.center[j] = min(max(0, low[j]), high[j]) // zero if it can be, to stay sparse
		}
		size := max(-low[j], high[j])
		f.unit[j] = size - math.Abs(f.center[j]) + float64((size+p.space.shift(j))*(2*vector.Epsilon/touching))
	}
	return f
}

// shift returns how far standardizing moved column j, in its new units. The
// rounding in a value is in proportion to its size before that move.
func (s Space) shift(j int) float64 {
	if j == 0 || s.Mean == nil {
		return 0
	}
	return vector.Quotient(math.Abs(s.Mean[j-1]), s.Deviation[j-1])
}

// newHull gathers the given points, in the frame f unless that is nil.
func newHull(p *Problem, rows []int, f *frame, m *work.Meter) *hull {
	h := &hull{rows: rows, starts: make([]int, 1, len(rows)+1)}
	room := len(rows) * min(p.Width(), 16)
	h.places, h.values = make([]int32, 0, room), make([]float64, 0, room)
	place := make([]int32, p.Width()) // counted from 1; 0 until the column is met
	for _, i := range rows {
		if !m.Spend(2*p.Width() + 16) {
			break
		}
		y := float64(p.points.Y(i))
		for j, v := range p.YX(i) {
			if f != nil {
				v -= float64(y * f.center[j])
				if f.unit[j] > 0 {
					v /= f.unit[j]
				}
			}
			if v == 0 {
				continue
			}
			if place[j] == 0 {
				h.columns = append(h.columns, j)
				place[j] = int32(len(h.columns))
			}
			h.places, h.values = append(h.places, place[j]-1), append(h.values, v)
		}
		h.starts = append(h.starts, len(h.values))
	}
	h.reach = make([]float64, len(h.columns))
	return h
}

// trueHull returns the points divided by R, which keeps every angle and so the widest separator.
func trueHull(p *Problem, rows []int, radius float64, m *work.Meter) *hull {
	h := newHull(p, rows, nil, m)
	for k, j := range h.places {
		if k%1024 == 0 && !m.Spend(2048) {
			break
		}
		h.values[k] /= radius
		if size := math.Abs(h.values[k]); size > h.reach[j] {
			h.reach[j] = size
		}
	}
	return h
}

// framedHull returns the points in a frame, each scaled to a largest entry of 1.
func framedHull(p *Problem, rows []int, f *frame, m *work.Meter) *hull {
	h := newHull(p, rows, f, m)
	h.shrunk = make([]float64, len(rows))
	for i := 0; i < len(rows) && !m.Stopped(); i++ {
		values := h.values[h.starts[i]:h.starts[i+1]]
		for _, v := range values {
			if size := math.Abs(v); size > h.shrunk[i] {
				h.shrunk[i] = size
			}
		}
		for k := range values {
			values[k] /= h.shrunk[i]
		}
		m.Spend(3*len(values) + 8)
	}
	for j := range h.reach {
		h.reach[j] = 1
	}
	return h
}

// dot returns w times vector i.
func (h *hull) dot(i int, w []float64) float64 {
	from, to := h.starts[i], h.starts[i+1]
	values, sum := h.values[from:to], 0.0
	for k, j := range h.places[from:to] {
		sum += float64(values[k] * w[j])
	}
	return sum
}

// entries counts the entries that vector i keeps.
func (h *hull) entries(i int) int { return h.starts[i+1] - h.starts[i] }

// addTo adds factor times vector i to sum.
func (h *hull) addTo(sum []float64, factor float64, i int) {
	for k := h.starts[i]; k < h.starts[i+1]; k++ {
		sum[h.places[k]] += float64(factor * h.values[k])
	}
}
