package rows

import (
	"math"
	"slices"
)

// The loops in this file go over many rows. They take four rows at a time, because the sums of
// different rows do not wait for each other, and because in WebAssembly a turn
// of a loop costs more than a product. Each row is still summed left to right.

// PlaneWidth is the width of a row with two features.
const PlaneWidth = 3

// planeDot is w·x in the plane. It may give −0 where [Matrix.Dot] gives 0.
func planeDot(w0, w1, w2, x0, x1, x2 float64) float64 {
	return float64(w0*x0) + float64(w1*x1) + float64(w2*x2)
}

// fourDots returns w·a, w·b, w·c and w·d.
func fourDots(w, a, b, c, d []float64) (wa, wb, wc, wd float64) {
	a, b, c, d = a[:len(w)], b[:len(w)], c[:len(w)], d[:len(w)]
	for j, v := range w {
		wa += float64(v * a[j])
		wb += float64(v * b[j])
		wc += float64(v * c[j])
		wd += float64(v * d[j])
	}
	return wa, wb, wc, wd
}

// Seek returns the first k such that point rows[k] has a margin of at most
// level, or len(rows).
func (m *Matrix) Seek(rows []int32, w []float64, level float64) int {
	k, yx := 0, m.values
	for n := m.width; k+4 <= len(rows) && !m.Sparse(); k += 4 {
		r := (*[4]int32)(rows[k:])
		a, b, c, d := fourDots(w, yx[n*int(r[0]):], yx[n*int(r[1]):], yx[n*int(r[2]):], yx[n*int(r[3]):])
		switch {
		case a <= level:
			return k
		case b <= level:
			return k + 1
		case c <= level:
			return k + 2
		case d <= level:
			return k + 3
		}
	}
	for k < len(rows) && m.Dot(int(rows[k]), w) > level {
		k++
	}
	return k
}

// Gather appends to list every place, from k up to end, whose point in order has a margin of at most level.
func (m *Matrix) Gather(list, order []int32, k, end int, w []float64, level float64) []int32 {
	count := len(list)
	list = slices.Grow(list, end-k)[:count+end-k]
	// Each place is written, and is kept by counting it. A branch could not be predicted.
	offer := func(place int, margin float64) {
		list[count] = int32(place)
		count += OneIf(margin <= level)
	}
	for n, yx := m.width, m.values; k+4 <= end && !m.Sparse(); k += 4 {
		r := (*[4]int32)(order[k:])
		a, b, c, d := fourDots(w, yx[n*int(r[0]):], yx[n*int(r[1]):], yx[n*int(r[2]):], yx[n*int(r[3]):])
		offer(k, a)
		offer(k+1, b)
		offer(k+2, c)
		offer(k+3, d)
	}
	for ; k < end; k++ {
		offer(k, m.Dot(int(order[k]), w))
	}
	return list[:count]
}

// SeekInPlane returns how many of the rows in yx come before the first with a margin of at most level.
// It is the inner loop of a run on many points in the plane, and takes eight rows at a time.
func SeekInPlane(yx, w []float64, level float64) int {
	w0, w1, w2 := w[0], w[1], w[2]
	i := 0
	for ; i+8*PlaneWidth <= len(yx); i += 8 * PlaneWidth {
		switch x := (*[8 * PlaneWidth]float64)(yx[i:]); {
		case planeDot(w0, w1, w2, x[0], x[1], x[2]) <= level:
			return i / PlaneWidth
		case planeDot(w0, w1, w2, x[3], x[4], x[5]) <= level:
			return i/PlaneWidth + 1
		case planeDot(w0, w1, w2, x[6], x[7], x[8]) <= level:
			return i/PlaneWidth + 2
		case planeDot(w0, w1, w2, x[9], x[10], x[11]) <= level:
			return i/PlaneWidth + 3
		case planeDot(w0, w1, w2, x[12], x[13], x[14]) <= level:
			return i/PlaneWidth + 4
		case planeDot(w0, w1, w2, x[15], x[16], x[17]) <= level:
			return i/PlaneWidth + 5
		case planeDot(w0, w1, w2, x[18], x[19], x[20]) <= level:
			return i/PlaneWidth + 6
		case planeDot(w0, w1, w2, x[21], x[22], x[23]) <= level:
			return i/PlaneWidth + 7
		}
	}
	for i < len(yx) && planeDot(w0, w1, w2, yx[i], yx[i+1], yx[i+2]) > level {
		i += PlaneWidth
	}
	return i / PlaneWidth
}

// Margins sets margins[i] to the margin of point i.
func (m *Matrix) Margins(margins, w []float64) {
	i, n := 0, m.width
	for ; i+4 <= len(margins) && !m.Sparse(); i += 4 {
		four, x := (*[4]float64)(margins[i:]), m.values[i*n:]
		four[0], four[1], four[2], four[3] = fourDots(w, x, x[n:], x[2*n:], x[3*n:])
	}
	for ; i < len(margins); i++ {
		margins[i] = m.Dot(i, w)
	}
}

// CountNegative counts the negative margins of the points from i up to end, four at a
// time. It stops before a group with a margin within tolerance of 0, which needs a closer
// look, or when fewer than four points are left. next is the first point not counted.
// Sparse rows gain nothing from groups, so of those it counts none.
func (m *Matrix) CountNegative(i, end int, w []float64, tolerance float64) (count, next int) {
	n := m.width
	for ; i+4 <= end && !m.Sparse(); i += 4 {
		var a, b, c, d float64
		if x := m.values[i*n:]; n == PlaneWidth {
			w, x := (*[PlaneWidth]float64)(w), (*[4 * PlaneWidth]float64)(x)
			a = planeDot(w[0], w[1], w[2], x[0], x[1], x[2])
			b = planeDot(w[0], w[1], w[2], x[3], x[4], x[5])
			c = planeDot(w[0], w[1], w[2], x[6], x[7], x[8])
			d = planeDot(w[0], w[1], w[2], x[9], x[10], x[11])
		} else {
			a, b, c, d = fourDots(w, x, x[n:], x[2*n:], x[3*n:])
		}
		if math.Abs(a) <= tolerance || math.Abs(b) <= tolerance || math.Abs(c) <= tolerance || math.Abs(d) <= tolerance {
			break
		}
		count += OneIf(a < 0) + OneIf(b < 0) + OneIf(c < 0) + OneIf(d < 0)
	}
	return count, i
}

// OneIf returns 1 for true and 0 for false. It compiles to no branch, which matters
// because a processor cannot predict which points are mistakes.
func OneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
