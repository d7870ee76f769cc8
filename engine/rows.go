package engine

// The arithmetic on one row y·x. Each path gives the bits of [Dot]: it sums in
// the same order, and a product with 0 changes no sum of finite numbers.

// rowOverhead is the work of visiting a row besides its products, for a meter.
const rowOverhead = 6

// An entry is a value of a sparse row that is not 0.
type entry struct {
	index int
	value float64
}

// index notes the largest value of the rows, and lists their entries if at most
// a quarter are not 0.
func (p *Problem) index(progress Progress) error {
	filled := 0
	err := p.points.each(progress, func(i int, _ []float64) {
		for _, v := range p.YX(i) {
			if v != 0 {
				filled++
				if v > p.largest || -v > p.largest {
					p.largest = max(v, -v)
				}
			}
		}
	})
	if err != nil || p.width < 16 || filled > len(p.yx)/4 {
		return err
	}
	p.entries, p.starts = make([]entry, 0, filled), make([]int, p.Len()+1)
	return p.points.each(progress, func(i int, _ []float64) {
		for j, v := range p.YX(i) {
			if v != 0 {
				p.entries = append(p.entries, entry{j, v})
			}
		}
		p.starts[i+1] = len(p.entries)
	})
}

// cost returns the work of dot or add on row i.
func (p *Problem) cost(i int) int {
	if p.starts != nil {
		return p.starts[i+1] - p.starts[i] + rowOverhead
	}
	return p.width + rowOverhead
}

// meanCost returns the cost of the average row.
func (p *Problem) meanCost() int {
	if p.starts != nil {
		return len(p.entries)/max(p.Len(), 1) + rowOverhead
	}
	return p.width + rowOverhead
}

// dot returns w·(y·x) for point i.
func (p *Problem) dot(i int, w []float64) float64 {
	sum := 0.0
	if p.starts != nil {
		for _, e := range p.entries[p.starts[i]:p.starts[i+1]] {
			sum += float64(w[e.index] * e.value)
		}
		return sum
	}
	x, j := p.YX(i), 0
	for ; j+8 <= len(x); j += 8 {
		a, b := (*[8]float64)(w[j:]), (*[8]float64)(x[j:])
		sum = sum + float64(a[0]*b[0]) + float64(a[1]*b[1]) + float64(a[2]*b[2]) + float64(a[3]*b[3]) +
			float64(a[4]*b[4]) + float64(a[5]*b[5]) + float64(a[6]*b[6]) + float64(a[7]*b[7])
	}
	for ; j < len(x); j++ {
		sum += float64(w[j] * x[j])
	}
	return sum
}

// add adds factor·y·x of point i to w.
func (p *Problem) add(w []float64, factor float64, i int) {
	if p.starts != nil {
		for _, e := range p.entries[p.starts[i]:p.starts[i+1]] {
			w[e.index] += float64(factor * e.value)
		}
		return
	}
	addMultiple(w, factor, p.YX(i))
}

// addMultiple adds factor·x to sum.
func addMultiple(sum []float64, factor float64, x []float64) {
	j := 0
	for ; j+8 <= len(x); j += 8 {
		a, b := (*[8]float64)(sum[j:]), (*[8]float64)(x[j:])
		a[0] += float64(factor * b[0])
		a[1] += float64(factor * b[1])
		a[2] += float64(factor * b[2])
		a[3] += float64(factor * b[3])
		a[4] += float64(factor * b[4])
		a[5] += float64(factor * b[5])
		a[6] += float64(factor * b[6])
		a[7] += float64(factor * b[7])
	}
	for ; j < len(x); j++ {
		sum[j] += float64(factor * x[j])
	}
}
