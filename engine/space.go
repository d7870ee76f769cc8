package engine

import "math"

// reportEvery is how many values a simple loop handles between calls of a Progress.
const reportEvery = 1 << 17

// A Space maps a point in real units to the x that the learner sees.
type Space struct {
	X0 float64
	// Mean and Deviation hold one figure for each feature if they are
	// standardized, and are nil otherwise. A constant feature has deviation 0.
	Mean, Deviation []float64
}

func newSpace(points Points, s Settings, progress Progress) (Space, error) {
	space := Space{X0: s.X0}
	n := points.Len()
	if !s.Standardize || n == 0 {
		return space, nil
	}
	mean, squares := make([]float64, points.dim), make([]float64, points.dim)
	varies := make([]bool, points.dim)
	first := points.X(0)
	err := points.each(progress, func(_ int, x []float64) {
		for j, v := range x {
			mean[j] += v
			varies[j] = varies[j] || v != first[j]
		}
	})
	if err != nil {
		return space, err
	}
	for j := range mean {
		mean[j] /= float64(n)
		if !varies[j] {
			mean[j] = first[j] // a rounded mean would leave a false deviation
		}
	}
	err = points.each(progress, func(_ int, x []float64) {
		for j, v := range x {
			squares[j] += float64((v - mean[j]) * (v - mean[j]))
		}
	})
	for j, sum := range squares {
		squares[j] = math.Sqrt(sum / float64(n))
	}
	space.Mean, space.Deviation = mean, squares
	return space, err
}

// each visits the points in order, reporting progress.
func (p Points) each(progress Progress, visit func(i int, x []float64)) error {
	work := 0
	for i := range p.Len() {
		if work += p.dim + 8; work > reportEvery {
			work = 0
			if err := progress.Report(float64(i) / float64(p.Len())); err != nil {
				return err
			}
		}
		visit(i, p.X(i))
	}
	return nil
}

// Problem returns other points in this space, as a test set needs.
func (s Space) Problem(points Points, progress Progress) (*Problem, error) {
	if s.Mean != nil && len(s.Mean) != points.dim {
		return nil, refuseShape()
	}
	p := &Problem{points: points, space: s, width: points.dim + 1}
	p.yx = make([]float64, points.Len()*p.width)
	err := points.each(progress, func(i int, x []float64) {
		y, row := float64(points.y[i]), p.YX(i)
		row[0] = y * s.X0
		for j, v := range x {
			if s.Mean != nil {
				v = quotient(v-s.Mean[j], s.Deviation[j])
			}
			row[j+1] = y * v
		}
	})
	if err == nil {
		err = p.index(progress)
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

// quotient is a/b, and 0 for the deviation b of a constant feature.
func quotient(a, b float64) float64 {
	if b == 0 {
		return 0
	}
	return a / b
}

// Rule returns the classifier w in real units: w·x = rule[0] + rule[1]·x1 + … + rule[d]·xd.
func (s Space) Rule(w []float64) []float64 {
	rule := append([]float64{w[0] * s.X0}, w[1:]...)
	for j, mean := range s.Mean {
		rule[j+1] = quotient(w[j+1], s.Deviation[j])
		rule[0] -= float64(rule[j+1] * mean)
	}
	return rule
}

// Weights is the inverse of [Space.Rule]. With x0 = 0 a rule may need a bias
// that the space lacks; the bias is then left out, and exact is false.
func (s Space) Weights(rule []float64) (w []float64, exact bool) {
	w = append(w, rule...)
	for j, mean := range s.Mean {
		w[0] += float64(rule[j+1] * mean)
		w[j+1] *= s.Deviation[j]
	}
	exact = s.X0 != 0 || w[0] == 0
	w[0] = quotient(w[0], s.X0)
	return w, exact
}
