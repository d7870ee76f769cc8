package engine

import (
	"math"
	"slices"
)

// MaxValue bounds every feature, weight and setting, so that no sum of products overflows.
const MaxValue = 1e100

// Points are examples x = (x1 … xd) with labels y = ±1. They never change: an
// edit returns new Points. The zero value is no points.
type Points struct {
	dim int
	x   []float64
	y   []int8
}

// NewPoints returns len(y) points whose features stand row after row in x.
// It keeps both slices, which the caller must not change afterwards.
func NewPoints(dim int, x []float64, y []int8) (Points, error) {
	if dim < 1 || len(x)%dim != 0 || len(x)/dim != len(y) {
		return Points{}, refuseShape()
	}
	for i, label := range y {
		if err := checkPoint(i, x[i*dim:(i+1)*dim], int(label)); err != nil {
			return Points{}, err
		}
	}
	return Points{dim: dim, x: x, y: y}, nil
}

// FromRows returns the points given as rows (x1 … xd, y). No rows are no points.
func FromRows(rows [][]float64) (Points, error) {
	if len(rows) == 0 {
		return Points{}, nil
	}
	dim := len(rows[0]) - 1
	var x []float64
	y := make([]int8, len(rows))
	for i, row := range rows {
		if dim < 1 || len(row) != dim+1 {
			return Points{}, refuseShape()
		}
		x = append(x, row[:dim]...)
		if math.Abs(row[dim]) == 1 {
			y[i] = int8(row[dim])
		}
	}
	return NewPoints(dim, x, y)
}

func checkPoint(i int, x []float64, y int) error {
	if y != 1 && y != -1 {
		return refuse("label", "the label of point %v must be +1 or −1", i+1)
	}
	if !allInRange(x) {
		return refuse("value", "point %v has a value that is not a number between −1e100 and 1e100", i+1)
	}
	return nil
}

// allInRange is false for NaN too.
func allInRange(values []float64) bool {
	for _, v := range values {
		if !(-MaxValue <= v && v <= MaxValue) {
			return false
		}
	}
	return true
}

// Len returns N, the number of points.
func (p Points) Len() int { return len(p.y) }

// Dim returns d, the number of features.
func (p Points) Dim() int { return p.dim }

// X returns the features of point i, counted from 0. The caller must not change them.
func (p Points) X(i int) []float64 { return p.x[i*p.dim : (i+1)*p.dim : (i+1)*p.dim] }

// Y returns the label of point i.
func (p Points) Y(i int) int { return int(p.y[i]) }

// Same reports, in constant time, whether p and q are copies of one value.
func (p Points) Same(q Points) bool {
	return p.dim == q.dim && len(p.y) == len(q.y) && (len(p.y) == 0 || &p.y[0] == &q.y[0])
}

// With returns the points with point i replaced, or added if i is Len.
func (p Points) With(i int, x []float64, y int) (Points, error) {
	if i < 0 || i > p.Len() || len(x) == 0 || p.dim != 0 && len(x) != p.dim {
		return p, refuseShape()
	}
	if err := checkPoint(i, x, y); err != nil {
		return p, err
	}
	next := min(i+1, p.Len())
	return Points{
		dim: len(x),
		x:   slices.Concat(p.x[:i*p.dim], x, p.x[next*p.dim:]),
		y:   slices.Concat(p.y[:i], []int8{int8(y)}, p.y[next:]),
	}, nil
}

// Without returns the points less point i, if there is one.
func (p Points) Without(i int) Points {
	if i < 0 || i >= p.Len() {
		return p
	}
	return Points{
		dim: p.dim,
		x:   slices.Concat(p.x[:i*p.dim], p.x[(i+1)*p.dim:]),
		y:   slices.Concat(p.y[:i], p.y[i+1:]),
	}
}
