package rows

import (
	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

// planeBlock is how many rows of the plane are handled between calls of the meter.
const planeBlock = 4096

func (m *Matrix) isDensePlane() bool { return m.width == PlaneWidth && !m.Sparse() }

// NextAtMost returns the first row, from i on, whose margin is at most level.
// It returns Len if there is none, or if the meter stops.
func (m *Matrix) NextAtMost(i int, w []float64, level float64, meter *work.Meter) int {
	for i < m.Len() && m.isDensePlane() {
		end := min(i+planeBlock, m.Len())
		passed := SeekInPlane(m.values[PlaneWidth*i:PlaneWidth*end], w, level)
		i += passed
		if !meter.Spend(PlaneWidth * (passed + 1)) {
			return m.Len()
		}
		if i < end {
			return i
		}
	}
	for ; i < m.Len() && meter.Spend(m.Cost(i)); i++ {
		if m.Dot(i, w) <= level {
			return i
		}
	}
	return m.Len()
}

// Longest returns the greatest length of a row, and the first row that has it. There must be one.
func (m *Matrix) Longest(meter *work.Meter) (length float64, row int) {
	reader := m.Reader()
	// A row whose squared length is below this limit is shorter than the best by more than rounding.
	shorter := 0.0
	for from, to := range meter.Blocks(m.Len(), m.MeanCost()) {
		for i := m.skipShorter(from, to, shorter); i < to; i = m.skipShorter(i+1, to, shorter) {
			norm := vector.Norm(reader.Values(i))
			if norm > length {
				length, row = norm, i
			}
			if length > 1e-100 { // Smaller squares lose digits.
				shorter = 0.999 * length * length
			}
		}
	}
	return length, row
}

// skipShorter goes from row i toward end, past rows of the plane whose square is below a limit. It returns
// where it stops. It is not inlined, for the reason given at [work.Meter.Blocks].
//
//go:noinline
func (m *Matrix) skipShorter(i, end int, limit float64) int {
	for ; i < end && m.width == PlaneWidth; i++ {
		x := m.PlaneRow(i)
		if planeDot(x[0], x[1], x[2], x[0], x[1], x[2]) >= limit {
			break
		}
	}
	return i
}
