package scene

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
)

// plane is the view of the points by their two features.
type plane struct{}

func (plane) Name() string { return app.PlaneView }

func (plane) Suits(doc app.Document) bool { return doc.Points.Dim() == 2 }

// maxRangeRatio is how much the features' ranges may differ before the axes are scaled apart.
const maxRangeRatio = 8

// Fit shows every point, at equal scales where that is sensible.
func (plane) Fit(problem *engine.Problem) app.Window {
	points, space := problem.Points(), problem.Space()
	if points.Len() == 0 {
		return app.UnitWindow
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
		return app.UnitWindow
	}
	for j := range half {
		if half[j] == 0 {
			half[j] = half[1-j]
		}
		if half[j] == 0 {
			half[j] = app.UnitWindow.HalfX
		}
		half[j] = max(half[j], 1e-12*math.Abs(centre[j]), 1e-130)
	}
	w := app.Window{X: centre[0], Y: centre[1], HalfX: half[0], HalfY: half[1], Stretch: 1}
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
