package document

import "math"

// A Window is the part of a view that must be visible. The zero value is not fitted yet.
type Window struct {
	X, Y         float64 // the centre
	HalfX, HalfY float64
	Stretch      float64 // pixels per unit of y over those of x; 1 keeps angles true
	// Yaw and Pitch are the camera's angles in a view that turns, in radians.
	Yaw, Pitch float64
}

// UnitWindow shows [−1, 1]² with a margin.
var UnitWindow = Window{HalfX: 1.15, HalfY: 1.15, Stretch: 1}

// Valid reports whether a camera can be built on w without losing all precision.
func (w Window) Valid() bool {
	fits := func(centre, half float64) bool {
		return half > 1e-140 && half < 1e140 && half > 1e-13*math.Abs(centre)
	}
	aspect := w.HalfY * w.Stretch / w.HalfX
	upright := math.Abs(w.Yaw) <= 2*math.Pi && math.Abs(w.Pitch) <= math.Pi/2
	return fits(w.X, w.HalfX) && fits(w.Y, w.HalfY) && aspect > 1e-9 && aspect < 1e9 && upright
}

// TurnedTo returns the window seen from other angles. The camera stops overhead and underneath.
func (w Window) TurnedTo(yaw, pitch float64) Window {
	w.Yaw = math.Remainder(yaw, 2*math.Pi)
	w.Pitch = max(-math.Pi/2, min(pitch, math.Pi/2))
	return w
}

// Snap rounds a place to the decimals that this window shows, so that the arithmetic adds up by hand.
func (w Window) Snap(x, y float64) [2]float64 {
	half := min(w.HalfX, w.HalfY*w.Stretch)
	return [2]float64{snap(x, half), snap(y, half/w.Stretch)}
}

// SnapAcross does the same for the one feature of a number line.
func (w Window) SnapAcross(x float64) float64 { return snap(x, w.HalfX) }

func snap(v, half float64) float64 {
	exponent := int(math.Floor(math.Log10(half / 50)))
	// Adding 0 turns −0 into 0.
	if exponent >= 0 {
		return math.Round(v/math.Pow10(exponent))*math.Pow10(exponent) + 0
	}
	return math.Round(v*math.Pow10(-exponent))/math.Pow10(-exponent) + 0
}

// Including returns the window, or a wider one if a place lies outside it or at its very edge.
func (w Window) Including(x, y float64) Window {
	w.X, w.HalfX = widen(w.X, w.HalfX, x)
	w.Y, w.HalfY = widen(w.Y, w.HalfY, y)
	return w
}

func widen(centre, half, v float64) (newCentre, newHalf float64) {
	const edge, margin = 0.95, 0.15
	if math.Abs(v-centre) <= edge*half {
		return centre, half
	}
	beyond := margin * math.Abs(v-centre)
	low, high := min(centre-half, v-beyond), max(centre+half, v+beyond)
	return (low + high) / 2, (high - low) / 2
}
