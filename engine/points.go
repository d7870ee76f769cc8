package engine

import (
	"math"
	"slices"
)

// MaxValue bounds every feature, weight and setting, so that no sum of products overflows.
const MaxValue = 1e100

// Points are examples x = (x1 … xd) with labels y = ±1. They never change: an
// edit returns new Points. The zero value is no points.
//
// Points from a [Builder] may be sparse: they then hold only the values that are not 0.
// Their methods and their runs give the same results either way.
type Points struct {
	// The struct is kept to four words, which fit in registers. A larger one is copied at every call.
	y []int8
	x *storage // nil in the zero value
}

// A storage holds the features of some points, either dense or sparse.
type storage struct {
	dim    int
	dense  []float64   // features, point after point; nil if they are sparse
	sparse *sparseRows // nil if the features are dense
}

func densePoints(dim int, x []float64, y []int8) Points {
	return Points{y: y, x: &storage{dim: dim, dense: x}}
}

func sparsePoints(dim int, x *sparseRows, y []int8) Points {
	return Points{y: y, x: &storage{dim: dim, sparse: x}}
}

func (p Points) isSparse() bool { return p.x != nil && p.x.sparse != nil }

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
	return densePoints(dim, x, y), nil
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

// checkPoint returns an [Error] if point i has a bad label or value.
func checkPoint(i int, x []float64, y int) error {
	if y != 1 && y != -1 {
		return refuse("label", "the label of point %v must be +1 or −1", i+1)
	}
	if !allInRange(x) {
		return refuse("value", "point %v has a value that is not a number between −1e100 and 1e100", i+1)
	}
	return nil
}

// allInRange reports whether no value is beyond ±MaxValue, or NaN.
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
func (p Points) Dim() int {
	if p.x == nil {
		return 0
	}
	return p.x.dim
}

// X returns the features of point i, counted from 0. The caller must not change them.
// Sparse points write them out anew, which [Points.At], [Points.Values] and [Points.All] avoid.
func (p Points) X(i int) []float64 {
	// It makes no call, so that loops over a million points can inline it.
	f := p.x
	if f.sparse == nil {
		return f.dense[i*f.dim:][:f.dim:f.dim]
	}
	x := make([]float64, f.dim)
	for _, e := range f.sparse.rows[i] {
		x[e.Column] = e.Value
	}
	return x
}

// Y returns the label of point i.
func (p Points) Y(i int) int { return int(p.y[i]) }

// Labels returns those of all points. The caller must not change them.
func (p Points) Labels() []int8 { return p.y }

// Dense returns the features of all points, row after row, which the caller must
// not change. It returns nil for sparse points, which have more than three features.
func (p Points) Dense() []float64 {
	if p.x == nil {
		return nil
	}
	return p.x.dense
}

// Same reports, in constant time, whether p and q are copies of one value.
func (p Points) Same(q Points) bool {
	return p.Dim() == q.Dim() && len(p.y) == len(q.y) && (len(p.y) == 0 || &p.y[0] == &q.y[0])
}

// With returns the points with point i replaced, or added if i is Len.
func (p Points) With(i int, x []float64, y int) (Points, error) {
	if i < 0 || i > p.Len() || len(x) == 0 || p.Dim() != 0 && len(x) != p.Dim() {
		return p, refuseShape()
	}
	if err := checkPoint(i, x, y); err != nil {
		return p, err
	}
	if p.x == nil {
		p = densePoints(len(x), nil, nil)
	}
	dim, next := len(x), min(i+1, p.Len())
	labels := slices.Concat(p.y[:i], []int8{int8(y)}, p.y[next:])
	if p.isSparse() {
		return sparsePoints(dim, p.x.sparse.replaced(i, next, entriesOf(x)), labels), nil
	}
	return densePoints(dim, slices.Concat(p.x.dense[:i*dim], x, p.x.dense[next*dim:]), labels), nil
}

// Without returns the points less point i, if there is one.
func (p Points) Without(i int) Points {
	if i < 0 || i >= p.Len() {
		return p
	}
	dim, labels := p.Dim(), slices.Concat(p.y[:i], p.y[i+1:])
	if p.isSparse() {
		return sparsePoints(dim, p.x.sparse.replaced(i, i+1), labels)
	}
	return densePoints(dim, slices.Concat(p.x.dense[:i*dim], p.x.dense[(i+1)*dim:]), labels)
}
