package scene

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/cloud"
	"plaviz/wasm/internal/document"
)

// maxRangeRatio is how much the features' ranges may differ before the axes are scaled apart.
const maxRangeRatio = 8

// An interval is the range of one feature.
type interval struct{ low, high float64 }

func (r interval) length() float64 { return r.high - r.low }

func featureRange(points engine.Points, j int) interval {
	low, high := cloud.Range(points, j)
	return interval{low: low, high: high}
}

// fillsUnit reports whether the range lies in [−1, 1] and uses a good part of both its halves.
func (r interval) fillsUnit() bool { return r.low >= -1 && r.high <= 1 && r.low < -0.3 && r.high > 0.3 }

// aroundZero widens the range to hold 0, with some room beyond it for arrows that point away from the points.
func (r interval) aroundZero() interval {
	room := max(r.high, -r.low) / 3
	return interval{low: min(r.low, -room), high: max(r.high, room)}
}

// smallSet is how many points someone may work through by hand, with each x as an arrow from the origin.
const smallSet = 20

// originIsNear reports whether points in these ranges can still be told apart with the origin in view.
func originIsNear(ranges [2]interval) bool {
	const mostShrinking = 8
	onePlace := ranges[0].length() == 0 && ranges[1].length() == 0
	spread := max(ranges[0].length(), ranges[1].length())
	farthest := max(ranges[0].high, -ranges[0].low, ranges[1].high, -ranges[1].low)
	return onePlace || farthest <= mostShrinking*spread
}

// fitPoints returns a window that shows every point of two features, at equal scales where that is sensible.
func fitPoints(problem *engine.Problem) document.Window {
	points, space := problem.Points(), axesOf(problem)
	if points.Len() == 0 {
		return document.UnitWindow
	}
	ranges := [2]interval{featureRange(points, 0), featureRange(points, 1)}
	if space.Mean != nil {
		return withTrueAngles(windowAround(ranges), space)
	}
	if ranges[0].fillsUnit() && ranges[1].fillsUnit() {
		return document.UnitWindow
	}
	// The arrows start at the origin, so it is shown if that costs little.
	small := points.Len() <= smallSet && originIsNear(ranges)
	for j, r := range ranges {
		near := r.length() / 4
		if space.X0 == 0 { // y·x may lie opposite its point
			ranges[j] = interval{low: min(r.low, -r.high), high: max(r.high, -r.low)}
		} else if small {
			ranges[j] = r.aroundZero()
		} else if r.low < near && r.high > -near {
			ranges[j] = interval{low: min(r.low, 0), high: max(r.high, 0)}
		}
	}
	return windowAround(ranges)
}

func windowAround(ranges [2]interval) document.Window {
	const margin = 1.25
	var centre, half [2]float64
	for j, r := range ranges {
		centre[j] = (r.low + r.high) / 2
		half[j] = r.length() / 2 * margin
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
	if max(ratio, 1/ratio) > maxRangeRatio {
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
