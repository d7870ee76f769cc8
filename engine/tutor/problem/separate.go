package problem

import (
	"math"
	"slices"
)

// A Separation is one right answer to a Separate problem. There are others.
type Separation struct {
	// Weights are whole, and leave no point on their line. They are nil if no line separates the points.
	Weights []float64
	// Forbidding lists at most four points that no line separates, counted from 0. None of them can be spared.
	Forbidding []int
	// Multiples has a whole number m for each of them, such that Σ m·y·x = 0. So not all y·w·x can be positive.
	Multiples []int
}

// drawSeparate draws a Separate problem. A separable one is fair if its answer takes both coordinates.
func (p *Problem) drawSeparate(random *source, count int, separable bool) (fair bool) {
	if separable {
		points, rule, ok := random.separablePoints(count, p.Settings.X0)
		p.Points = points
		p.Separation = Separation{Weights: rule}
		return ok && !p.splitsAlong(0) && !p.splitsAlong(1)
	}
	points, verdict, ok := random.inseparablePoints(count, p.Settings)
	if !ok {
		return false
	}
	p.Points = points
	p.Separation = Separation{Forbidding: verdict.Witness, Multiples: wholeMultiples(verdict.Shares)}
	return true
}

// splitsAlong reports whether coordinate j alone tells the classes apart.
func (p *Problem) splitsAlong(j int) bool {
	values := map[int][]float64{}
	for i := range p.Points.Len() {
		y := p.Points.Y(i)
		values[y] = append(values[y], p.Points.X(i)[j])
	}
	return slices.Max(values[-1]) < slices.Min(values[+1]) || slices.Max(values[+1]) < slices.Min(values[-1])
}

// wholeMultiples returns the least whole numbers in the proportions of a witness's shares. The shares
// are ratios of determinants of the points, so the search ends within a few hundred.
func wholeMultiples(shares []float64) []int {
	const rounding = 1e-6
	for total := 1.0; ; total++ {
		var multiples []int
		for _, share := range shares {
			if whole := math.Round(total * share); math.Abs(total*share-whole) < rounding {
				multiples = append(multiples, int(whole))
			}
		}
		if len(multiples) == len(shares) {
			return multiples
		}
	}
}
