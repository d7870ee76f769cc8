package engine

import (
	"math"
	"testing"
)

func TestDotSumsLeftToRight(t *testing.T) {
	if got := Dot([]float64{1e17, 1, -1e17, 1}, []float64{1, 1, 1, 1, 9}); got != 1 {
		t.Errorf("got %v, want 1", got)
	}
}

func TestNormAndUnitAtAnyScale(t *testing.T) {
	for _, scale := range []float64{1, 1e-300, 1e-160, 1e160, 1e300} {
		v := []float64{3 * scale, 0, -4 * scale}
		if !near(Norm(v), 5*scale, 1e-15) || !allNear(Unit(v), []float64{0.6, 0, -0.8}, 1e-15) {
			t.Errorf("%v: norm %v, unit %v", v, Norm(v), Unit(v))
		}
	}
	if zero := []float64{0, 0}; Norm(zero) != 0 || Unit(zero) != nil {
		t.Errorf("zero: norm %v, unit %v", Norm(zero), Unit(zero))
	}
}

func TestAngleFromTheFirstAxis(t *testing.T) {
	axis := []float64{2, 0}
	for want, v := range map[float64][]float64{
		0: {5, 0}, 1e-12: {1, 1e-12}, math.Pi / 4: {1, -1}, math.Pi / 2: {0, 1e-200}, math.Pi: {-1, 0},
	} {
		if got := Angle(axis, v); !near(got, want, 1e-14) {
			t.Errorf("%v: got %v, want %v", v, got, want)
		}
	}
	if got := Angle(axis, []float64{0, 0}); !math.IsNaN(got) {
		t.Errorf("zero: got %v", got)
	}
}
