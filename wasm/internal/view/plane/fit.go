package plane

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/cloud"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/view/parts"
)

// fillsUnit reports whether the range lies in [−1, 1] and uses a good part of both its halves.
func fillsUnit(r geom.Interval) bool {
	return r.Low >= -1 && r.High <= 1 && r.Low < -0.3 && r.High > 0.3
}

// originIsNear reports whether points in these ranges can still be told apart with the origin in view.
func originIsNear(ranges [2]geom.Interval) bool {
	const mostShrinking = 8
	onePlace := ranges[0].Length() == 0 && ranges[1].Length() == 0
	spread := max(ranges[0].Length(), ranges[1].Length())
	farthest := max(ranges[0].High, -ranges[0].Low, ranges[1].High, -ranges[1].Low)
	return onePlace || farthest <= mostShrinking*spread
}

// fitPoints returns a window that shows every point of two features, at equal scales where that is sensible.
func fitPoints(problem *engine.Problem) document.Window {
	points, space := problem.Points(), axesOf(problem)
	if points.Len() == 0 {
		return document.UnitWindow
	}
	ranges := [2]geom.Interval{cloud.Range(points, 0), cloud.Range(points, 1)}
	if space.Mean != nil {
		return withTrueAngles(windowAround(ranges), space)
	}
	if fillsUnit(ranges[0]) && fillsUnit(ranges[1]) {
		return document.UnitWindow
	}
	// The arrows start at the origin, so it is shown if that costs little.
	small := points.Len() <= parts.SmallSet && originIsNear(ranges)
	for j, r := range ranges {
		near := r.Length() / 4
		if space.X0 == 0 { // y·x may lie opposite its point
			ranges[j] = geom.Interval{Low: min(r.Low, -r.High), High: max(r.High, -r.Low)}
		} else if small {
			ranges[j] = r.AroundZero()
		} else if r.Low < near && r.High > -near {
			ranges[j] = geom.Interval{Low: min(r.Low, 0), High: max(r.High, 0)}
		}
	}
	return windowAround(ranges)
}

func windowAround(ranges [2]geom.Interval) document.Window {
	const margin = 1.25
	var centre, half [2]float64
	for j, r := range ranges {
		centre[j] = r.Middle()
		half[j] = r.Length() / 2 * margin
	}
	for j := range half {
		if half[j] == 0 {
			half[j] = half[1-j]
		}
		if half[j] == 0 {
			half[j] = document.UnitWindow.HalfX
		}
		half[j] = max(half[j], 1e-12*math.Abs(centre[j]), 1e-130) // any smaller window is not valid
	}
	w := document.Window{X: centre[0], Y: centre[1], HalfX: half[0], HalfY: half[1], Stretch: 1}
	ratio := half[0] / half[1]
	if max(ratio, 1/ratio) > parts.MaxRangeRatio {
		w.Stretch = ratio
	}
	return w
}

// withTrueAngles scales the axes to equal deviation, unless a feature is constant or nearly so.
func withTrueAngles(w document.Window, space engine.Space) document.Window {
	even := w
	even.Stretch = space.Deviation[0] / space.Deviation[1]
	if even.Valid() {
		return even
	}
	return w
}
