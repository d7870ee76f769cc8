package engine

import (
	"slices"

	"plaviz/engine/internal/decimal"
	"plaviz/engine/internal/hull"
	"plaviz/engine/internal/work"
)

const (
	// firstCheckBudget is the largest exactCost for which a witness is checked exactly. It allows
	// about 20 points in as many dimensions, or a few points in very many.
	firstCheckBudget = 2e5
	// laterCheckBudget is the same for the search that follows a witness that failed the check.
	laterCheckBudget = 2e6
	// fewPoints is the largest N for which that search takes all points.
	fewPoints = 200
	// maxWitnesses is the number of near witnesses whose points that search may pool.
	maxWitnesses = 16
	// decimalCost is the work of reading one value as a decimal.
	decimalCost = 400
)

// findWitness returns a minimal set of points whose y·x hold the origin, and their convex
// weights, or nil. The search begins with the candidates.
//
// In float64, points that only come very near each other look like a witness too, so a
// witness is checked in exact decimals, unless it is too large. If it fails, it was only a near
// witness. A true one is then sought among all points if they are few, and else in a pool of several near witnesses.
func findWitness(p *Problem, all, candidates []int, meter *work.Meter) (witness []int, shares []float64) {
	set := p.hullSet()
	pool, poolShares := set.Witness(all, candidates, meter)
	if pool != nil && exactCost(p, pool) > firstCheckBudget {
		return pool, poolShares
	}
	witness, shares = exactWitness(p, pool, meter)
	if witness == nil && len(all) <= fewPoints && exactCost(p, all) <= laterCheckBudget {
		return exactWitness(p, all, meter)
	}
	for pooled := 1; witness == nil && pool != nil && pooled < maxWitnesses; pooled++ {
		more, _ := set.Witness(hull.Without(all, pool), nil, meter)
		pool = append(pool, more...)
		slices.Sort(pool)
		if more == nil || exactCost(p, pool) > laterCheckBudget {
			break
		}
		witness, shares = exactWitness(p, pool, meter)
	}
	return witness, shares
}

// exactCost estimates the work of exactWitness: a pivot for each point or column, whichever
// are fewer, on a table whose numbers grow in length with every pivot.
func exactCost(p *Problem, points []int) float64 {
	k, columns := float64(len(points)), float64(1+len(usedFeatures(p, points)))
	pivots := min(k, columns)
	estimate := k * columns * pivots * pivots
	if p.needsMean() {
		estimate += float64(p.Len()) * columns
	}
	return estimate
}

// needsMean reports whether standardizing can change the verdict. Only without a bias does it.
func (p *Problem) needsMean() bool { return p.space.Mean != nil && p.space.X0 == 0 }

// usedFeatures returns the features that are not 0 for all the given points.
func usedFeatures(p *Problem, points []int) []int {
	isUsed := make([]bool, p.features.Dim())
	for _, i := range points {
		for j, v := range p.features.Values(i) {
			isUsed[j] = isUsed[j] || v != 0
		}
	}
	var used []int
	for j := range isUsed {
		if isUsed[j] || p.needsMean() {
			used = append(used, j)
		}
	}
	return used
}

// exactWitness looks for a witness among the given points, with their values read as decimals.
// It uses the real units, as standardized values are rounded.
func exactWitness(p *Problem, points []int, meter *work.Meter) (witness []int, shares []float64) {
	if len(points) == 0 || meter.Stopped() {
		return nil, nil
	}
	vectors := make([][]decimal.Number, len(points))
	for k, i := range points {
		vectors[k] = []decimal.Number{decimal.Of(float64(p.points.Y(i)) * p.space.X0)}
	}
	for _, j := range usedFeatures(p, points) {
		// Centering takes N·x − Σx, which is a multiple of x − mean and needs no division.
		factor, shift := decimal.New(1, 0), decimal.New(0, 0)
		if p.needsMean() {
			factor = decimal.New(int64(p.Len()), 0)
			for i := 0; i < p.Len() && meter.Spend(decimalCost); i++ {
				shift = shift.Plus(decimal.Of(-p.features.At(i, j)))
			}
		}
		for k, i := range points {
			if !meter.Spend(decimalCost) {
				return nil, nil
			}
			x := decimal.Of(p.features.At(i, j)).Times(factor).Plus(shift)
			vectors[k] = append(vectors[k], x.Times(decimal.New(int64(p.points.Y(i)), 0)))
		}
	}
	witness, shares = hull.ExactWitness(vectors, meter)
	for n, k := range witness {
		witness[n] = points[k]
	}
	return witness, shares
}
