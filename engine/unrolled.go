package engine

// Loops over many rows. They take four rows at a time, because the sums of
// different rows do not wait for each other, and because in WebAssembly a turn
// of a loop costs more than a product. Each row is still summed left to right.

// planeWidth is d+1 in the plane.
const planeWidth = 3

// planeDot is w·x in the plane. It may give −0 where [Dot] gives 0.
func planeDot(w0, w1, w2, x0, x1, x2 float64) float64 {
	return float64(w0*x0) + float64(w1*x1) + float64(w2*x2)
}

// fiveDot is the same for four features, as in most of the course's files.
func fiveDot(w *[5]float64, x []float64) float64 {
	return float64(w[0]*x[0]) + float64(w[1]*x[1]) + float64(w[2]*x[2]) + float64(w[3]*x[3]) + float64(w[4]*x[4])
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

// seek returns the first k such that point rows[k] has a margin of at most
// level, or len(rows).
func (p *Problem) seek(rows []int32, w []float64, level float64) int {
	k, yx := 0, p.yx
	if p.width == planeWidth {
		w0, w1, w2 := w[0], w[1], w[2]
		at := func(row int32) float64 {
			i := planeWidth * int(row)
			return planeDot(w0, w1, w2, yx[i], yx[i+1], yx[i+2])
		}
		for ; k+4 <= len(rows); k += 4 {
			switch r := (*[4]int32)(rows[k:]); {
			case at(r[0]) <= level:
				return k
			case at(r[1]) <= level:
				return k + 1
			case at(r[2]) <= level:
				return k + 2
			case at(r[3]) <= level:
				return k + 3
			}
		}
	}
	for n := p.width; k+4 <= len(rows) && p.starts == nil; k += 4 {
		r := (*[4]int32)(rows[k:])
		switch a, b, c, d := fourDots(w, yx[n*int(r[0]):], yx[n*int(r[1]):], yx[n*int(r[2]):], yx[n*int(r[3]):]); {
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
	for k < len(rows) && p.dot(int(rows[k]), w) > level {
		k++
	}
	return k
}

// seekInPlane returns how many of the rows in yx come before the first with a margin of at most 0.
func seekInPlane(yx, w []float64) int {
	w0, w1, w2 := w[0], w[1], w[2]
	i := 0
	for ; i+8*planeWidth <= len(yx); i += 8 * planeWidth {
		switch x := (*[8 * planeWidth]float64)(yx[i:]); {
		case planeDot(w0, w1, w2, x[0], x[1], x[2]) <= 0:
			return i / planeWidth
		case planeDot(w0, w1, w2, x[3], x[4], x[5]) <= 0:
			return i/planeWidth + 1
		case planeDot(w0, w1, w2, x[6], x[7], x[8]) <= 0:
			return i/planeWidth + 2
		case planeDot(w0, w1, w2, x[9], x[10], x[11]) <= 0:
			return i/planeWidth + 3
		case planeDot(w0, w1, w2, x[12], x[13], x[14]) <= 0:
			return i/planeWidth + 4
		case planeDot(w0, w1, w2, x[15], x[16], x[17]) <= 0:
			return i/planeWidth + 5
		case planeDot(w0, w1, w2, x[18], x[19], x[20]) <= 0:
			return i/planeWidth + 6
		case planeDot(w0, w1, w2, x[21], x[22], x[23]) <= 0:
			return i/planeWidth + 7
		}
	}
	for i < len(yx) && planeDot(w0, w1, w2, yx[i], yx[i+1], yx[i+2]) > 0 {
		i += planeWidth
	}
	return i / planeWidth
}

// fill sets margins[i] to the margin of point i.
func (p *Problem) fill(margins, w []float64) {
	i, n := 0, p.width
	for ; i+4 <= len(margins) && p.starts == nil; i += 4 {
		m, x := (*[4]float64)(margins[i:]), p.yx[i*n:]
		m[0], m[1], m[2], m[3] = fourDots(w, x, x[n:], x[2*n:], x[3*n:])
	}
	for ; i < len(margins); i++ {
		margins[i] = p.dot(i, w)
	}
}

// tally counts the mistakes among the points from i up to end.
func (p *Problem) tally(i, end int, w []float64, zero Zero) int {
	count, n := 0, p.width
	for ; i+4 <= end && p.starts == nil; i += 4 {
		var a, b, c, d float64
		if x := p.yx[i*n:]; n == planeWidth {
			w, x := (*[planeWidth]float64)(w), (*[4 * planeWidth]float64)(x)
			a = planeDot(w[0], w[1], w[2], x[0], x[1], x[2])
			b = planeDot(w[0], w[1], w[2], x[3], x[4], x[5])
			c = planeDot(w[0], w[1], w[2], x[6], x[7], x[8])
			d = planeDot(w[0], w[1], w[2], x[9], x[10], x[11])
		} else if n == 5 {
			w, x := (*[5]float64)(w), (*[4 * 5]float64)(x)
			a, b, c, d = fiveDot(w, x[0:5]), fiveDot(w, x[5:10]), fiveDot(w, x[10:15]), fiveDot(w, x[15:20])
		} else {
			a, b, c, d = fourDots(w, x, x[n:], x[2*n:], x[3*n:])
		}
		if product := a * b * c * d; product*product > 0 { // no margin is 0, so labels do not matter
			count += one(a < 0) + one(b < 0) + one(c < 0) + one(d < 0)
		} else {
			count += p.tallySingly(i, i+4, w, zero)
		}
	}
	return count + p.tallySingly(i, end, w, zero)
}

func (p *Problem) tallySingly(i, end int, w []float64, zero Zero) int {
	count := 0
	for ; i < end; i++ {
		count += one(zero.Wrong(p.dot(i, w), p.points.Y(i)))
	}
	return count
}

// one compiles to no branch, which mistakes at random would defeat.
func one(b bool) int {
	if b {
		return 1
	}
	return 0
}
