// Package sample makes seeded points for the engine's tests: a [Cloud] of dense ones, or sparse [Documents].
package sample

import (
	"math"
	"math/rand/v2"

	"plaviz/engine/internal/vector"
)

// A Cloud describes N points in [−1, 1]^D, labelled by a random plane.
type Cloud struct {
	N, D   int
	Gap    float64 // least distance of a point from the plane
	Noise  float64 // share of the labels that are flipped
	Grid   float64 // if not 0, features are multiples of 1/Grid, which makes ties
	Sparse bool    // whether most features are 0
}

// Rows returns the points as rows (x1 … xd, y).
func (c Cloud) Rows(seed uint64) [][]float64 {
	random := rand.New(rand.NewPCG(seed, 7))
	f := make([]float64, c.D)
	for j := range f {
		f[j] = random.NormFloat64()
	}
	f, bias := vector.Unit(f), 0.2*random.Float64()
	var rows [][]float64
	for len(rows) < c.N {
		row := make([]float64, c.D+1)
		for j := range f {
			if !c.Sparse || random.IntN(8) == 0 {
				row[j] = 2*random.Float64() - 1
			}
			if c.Grid > 0 {
				row[j] = math.Round(row[j]*c.Grid) / c.Grid
			}
		}
		if margin := vector.Dot(f, row) + bias; math.Abs(margin) > c.Gap {
			row[c.D] = math.Copysign(1, margin) * math.Copysign(1, random.Float64()-c.Noise)
			rows = append(rows, row)
		}
	}
	return rows
}

// Signed returns the vectors y·x of the rows, one after another and with x0 in front, and the labels.
func Signed(rows [][]float64, x0 float64) (values []float64, labels []int8) {
	for _, row := range rows {
		x, y := row[:len(row)-1], row[len(row)-1]
		values = append(values, y*x0)
		for _, v := range x {
			values = append(values, y*v)
		}
		labels = append(labels, int8(y))
	}
	return values, labels
}
