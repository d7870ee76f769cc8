package decimal

import (
	"math"
	"testing"
)

func TestGridFindsTheFewestPlaces(t *testing.T) {
	const unfit = -1
	for _, c := range []struct {
		values []float64
		places int
	}{
		{nil, 0},
		{[]float64{0, -3, 1000}, 0},
		{[]float64{0.5, -999.999, 0.07}, 3},
		{[]float64{0.123456789012345}, 15},
		{[]float64{1e-22}, 22},
		{[]float64{1e-23}, unfit},
		{[]float64{0.30000000000000004}, unfit},
		{[]float64{1e12, 0.001}, unfit},
		{[]float64{0.001, 1e12}, unfit},
		{[]float64{1e100}, unfit},
	} {
		var grid Grid
		fits := grid.Include(c.values...)
		if fits != (c.places != unfit) || fits && grid.Places != c.places {
			t.Errorf("%v: %d places, fits: %v", c.values, grid.Places, fits)
		}
	}
}

func TestNumbersAreExact(t *testing.T) {
	for _, c := range []struct{ a, b, c, want float64 }{
		{0.1, 3, 0, 0.3},
		{0.6, 0.1, -0.06, 0},
		{-1.5e40, 2e-60, 1, 1},
		{1e15, 1e15, -1e30, 0},
		{1000000000000001, 999999999999999, -1e30, -1},
		{1e-200, -1e-200, 0, -math.SmallestNonzeroFloat64},
	} {
		if got := Of(c.a).Times(Of(c.b)).Plus(Of(c.c)).Float(); got != c.want {
			t.Errorf("%v·%v + %v = %v, want %v", c.a, c.b, c.c, got, c.want)
		}
	}
}
