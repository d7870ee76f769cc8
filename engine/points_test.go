package engine

import (
	"math"
	"slices"
	"testing"
)

func flatten(p Points) (flat []float64) {
	for i := range p.Len() {
		flat = append(append(flat, p.X(i)...), float64(p.Y(i)))
	}
	return flat
}

func TestFromRowsRefuses(t *testing.T) {
	for _, c := range []struct {
		rows [][]float64
		code string
	}{
		{[][]float64{{}}, "shape"},
		{[][]float64{{1}}, "shape"},
		{[][]float64{{1, 2, 1}, {1, 1}}, "shape"},
		{[][]float64{{1, 0}}, "label"},
		{[][]float64{{1, 1.5}}, "label"},
		{[][]float64{{1, 257}}, "label"},
		{[][]float64{{1, math.NaN()}}, "label"},
		{[][]float64{{math.NaN(), 1}}, "value"},
		{[][]float64{{math.Inf(-1), 1}}, "value"},
		{[][]float64{{0, 1}, {2 * MaxValue, 1}}, "value"},
	} {
		if _, err := FromRows(c.rows); codeOf(err) != c.code {
			t.Errorf("%v: got %v, want %q", c.rows, err, c.code)
		}
	}
}

func TestNewPointsRefusesAWrongShape(t *testing.T) {
	for _, dim := range []int{-1, 0, 1, 2, 4} {
		if _, err := NewPoints(dim, []float64{1, 2, 3}, []int8{1}); codeOf(err) != "shape" {
			t.Errorf("dim %d: got %v", dim, err)
		}
	}
}

func TestEditsReturnNewPoints(t *testing.T) {
	original := []float64{1, 2, 1, 3, 4, -1}
	p, _ := FromRows([][]float64{original[:3], original[3:]})
	with := func(p Points, i int) Points {
		edited, err := p.With(i, []float64{5, 6}, -1)
		if err != nil {
			t.Fatal(err)
		}
		return edited
	}
	for _, c := range []struct {
		name string
		got  Points
		want []float64
	}{
		{"replace", with(p, 0), []float64{5, 6, -1, 3, 4, -1}},
		{"add", with(p, 2), []float64{1, 2, 1, 3, 4, -1, 5, 6, -1}},
		{"add the first", with(Points{}, 0), []float64{5, 6, -1}},
		{"remove", p.Without(0), original[3:]},
		{"remove all", p.Without(1).Without(0), nil},
	} {
		if !slices.Equal(flatten(c.got), c.want) || c.got.Dim() != 2 || c.got.Same(p) {
			t.Errorf("%s: got %v", c.name, c.got)
		}
	}
	if !slices.Equal(flatten(p), original) || !p.Without(2).Same(p) || !p.Without(-1).Same(p) {
		t.Errorf("the original became %v", p)
	}
}

func TestWithRefuses(t *testing.T) {
	p, _ := FromRows(xorRows)
	for _, c := range []struct {
		i    int
		x    []float64
		y    int
		code string
	}{
		{-1, []float64{0, 0}, 1, "shape"},
		{5, []float64{0, 0}, 1, "shape"},
		{0, []float64{0}, 1, "shape"},
		{0, nil, 1, "shape"},
		{0, []float64{0, 0}, 0, "label"},
		{0, []float64{0, math.NaN()}, 1, "value"},
	} {
		if got, err := p.With(c.i, c.x, c.y); codeOf(err) != c.code || !got.Same(p) {
			t.Errorf("%+v: got %v, %v", c, got, err)
		}
	}
}

// BenchmarkPoints is the loop with which a view places every point.
func BenchmarkPoints(b *testing.B) {
	const n = 1_000_000
	points, _ := NewPoints(2, make([]float64, 2*n), slices.Repeat([]int8{1}, n))
	view := &struct {
		points Points
		sum    float64
	}{points: points}
	for range b.N {
		for i := range view.points.Len() {
			x := view.points.X(i)
			view.sum += x[0] + x[1]*float64(view.points.Y(i))
		}
	}
}
