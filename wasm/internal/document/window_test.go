package document

import (
	"math"
	"testing"
)

func TestAWindowWidensToHoldAPlaceAndAllThatItHeld(t *testing.T) {
	before := Window{HalfX: 1, HalfY: 1, Stretch: 1}
	for _, c := range []struct{ x, left, right float64 }{
		{x: 0.5, left: -1, right: 1},
		{x: 10, left: -1, right: 11.5},
		{x: -10, left: -11.5, right: 1},
	} {
		w := before.Including(c.x, 0)
		if w.X-w.HalfX != c.left || w.X+w.HalfX != c.right || w.HalfY != 1 {
			t.Errorf("including %v: %+v", c.x, w)
		}
	}
}

func TestSnap(t *testing.T) {
	unit := Window{HalfX: 1.15, HalfY: 1.15, Stretch: 1}
	for _, c := range []struct {
		window     Window
		at, result [2]float64
	}{
		{unit, [2]float64{0.2949, -0.5749}, [2]float64{0.29, -0.57}},
		{unit, [2]float64{-0.001, -0.004}, [2]float64{0, 0}},
		{Window{HalfX: 6000, HalfY: 6000, Stretch: 1}, [2]float64{1234, -20}, [2]float64{1200, 0}},
		{Window{HalfX: 60, HalfY: 0.06, Stretch: 1000}, [2]float64{12.34, 0.01234}, [2]float64{12, 0.012}},
	} {
		got := c.window.Snap(c.at[0], c.at[1])
		if got != c.result || math.Signbit(got[0]) != math.Signbit(c.result[0]) || math.Signbit(got[1]) != math.Signbit(c.result[1]) {
			t.Errorf("Snap(%v) = %v, want %v", c.at, got, c.result)
		}
	}
}
