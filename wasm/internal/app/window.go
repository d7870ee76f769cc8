package app

import (
	"math"

	"plaviz/engine"
)

// A Window is the part of a view that must be visible. The zero value is not fitted yet.
type Window struct {
	X, Y         float64 // the centre
	HalfX, HalfY float64
	Stretch      float64 // pixels per unit of y over those of x; 1 keeps angles true
}

// unitWindow shows [−1, 1]² with a margin.
var unitWindow = Window{HalfX: 1.15, HalfY: 1.15, Stretch: 1}

// maxRangeRatio is how much the features' ranges may differ before the axes are scaled apart.
const maxRangeRatio = 8

// Valid reports whether a camera can be built on w without losing all precision.
func (w Window) Valid() bool {
	fits := func(centre, half float64) bool {
		return half > 1e-140 && half < 1e140 && half > 1e-13*math.Abs(centre)
	}
	aspect := w.HalfY * w.Stretch / w.HalfX
	return fits(w.X, w.HalfX) && fits(w.Y, w.HalfY) && aspect > 1e-9 && aspect < 1e9
}

// Snap rounds a place to the decimals that this window shows, so that the arithmetic adds up by hand.
func (w Window) Snap(x, y float64) [2]float64 {
	half := min(w.HalfX, w.HalfY*w.Stretch)
	return [2]float64{snap(x, half), snap(y, half/w.Stretch)}
}

func snap(v, half float64) float64 {
	exponent := int(math.Floor(math.Log10(half / 50)))
	if exponent >= 0 {
		return math.Round(v/math.Pow10(exponent))*math.Pow10(exponent) + 0
	}
	return math.Round(v*math.Pow10(-exponent))/math.Pow10(-exponent) + 0
}

// Window returns that of the present view.
func (d Document) Window() Window { return d.Windows[d.View] }

// SetWindow zooms or pans the present view.
func (a *App) SetWindow(w Window) {
	if w.Valid() {
		a.Windows[a.View] = w
		a.Version++
	}
}

// Fit brings all points into view.
func (a *App) Fit() {
	if a.Problem != nil {
		a.Windows[a.View] = Window{}
		a.fitMissingWindows()
		a.Version++
	}
}

func (a *App) fitMissingWindows() {
	if !a.Windows[Angle].Valid() {
		a.Windows[Angle] = unitWindow // that view scales its points into the unit disc
	}
	if !a.Windows[Plane].Valid() {
		a.Windows[Plane] = fitPlane(a.Problem)
	}
}

func fitPlane(problem *engine.Problem) Window {
	points, space := problem.Points(), problem.Space()
	if points.Dim() != 2 || points.Len() == 0 {
		return unitWindow
	}
	var centre, half [2]float64
	inUnitSquare := true
	for j := range centre {
		low, high := points.X(0)[j], points.X(0)[j]
		for i := range points.Len() {
			if v := points.X(i)[j]; v < low {
				low = v
			} else if v > high {
				high = v
			}
		}
		inUnitSquare = inUnitSquare && low >= -1 && high <= 1 && low < -0.3 && high > 0.3
		// The arrows start at the origin, so it is shown if that costs little.
		if near := (high - low) / 4; space.Mean == nil && space.X0 == 0 {
			low, high = min(low, -high), max(high, -low) // y·x may lie opposite its point
		} else if space.Mean == nil && low < near && high > -near {
			low, high = min(low, 0), max(high, 0)
		}
		centre[j], half[j] = (low+high)/2, (high-low)/2*1.25
	}
	if inUnitSquare && space.Mean == nil {
		return unitWindow
	}
	for j := range half {
		if half[j] == 0 {
			half[j] = half[1-j]
		}
		if half[j] == 0 {
			half[j] = unitWindow.HalfX
		}
		half[j] = max(half[j], 1e-12*math.Abs(centre[j]), 1e-130)
	}
	w := Window{centre[0], centre[1], half[0], half[1], 1}
	if ratio := half[0] / half[1]; max(ratio, 1/ratio) > maxRangeRatio {
		w.Stretch = ratio
	}
	if even := w; space.Mean != nil {
		// True angles in the learner's space, unless a feature is constant or nearly so.
		if even.Stretch = space.Deviation[0] / space.Deviation[1]; even.Valid() {
			return even
		}
	}
	return w
}
