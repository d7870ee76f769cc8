package cloud

import (
	"plaviz/wasm/internal/geom"
)

// Measure counts the spots on a screen of some size, and returns how far the first so many of them spread.
func Measure(spots []Spot, size geom.Vec2, mostSpread int) (visible int, spread geom.Vec2) {
	corner := Spot{X: float32(size.X), Y: float32(size.Y)}
	low, high := corner, Spot{}
	for from, to := range blocks(len(spots)) {
		seen := visible
		visible += countWithin(spots[from:to], corner)
		for i := from; seen < min(visible, mostSpread); i++ {
			s := spots[i]
			if s.within(corner) {
				seen++
				low = Spot{X: min(low.X, s.X), Y: min(low.Y, s.Y)}
				high = Spot{X: max(high.X, s.X), Y: max(high.Y, s.Y)}
			}
		}
	}
	return visible, geom.Vec2{X: float64(max(0, high.X-low.X)), Y: float64(max(0, high.Y-low.Y))}
}

func (s Spot) within(corner Spot) bool {
	return s.X >= 0 && s.Y >= 0 && s.X <= corner.X && s.Y <= corner.Y
}

//go:noinline
func countWithin(spots []Spot, corner Spot) (count int) {
	for _, s := range spots {
		if s.within(corner) {
			count++
		}
	}
	return count
}

// Nearest returns the spot closest to a place, the last of equals, or -1 if none is within reach.
func Nearest(spots []Spot, at geom.Vec2, reach float64) int {
	nearest, least := -1, reach*reach
	for from, to := range blocks(len(spots)) {
		i, square := nearestAmong(spots[from:to], at, least)
		if i >= 0 {
			nearest, least = from+i, square
		}
	}
	return nearest
}

// nearestAmong is Nearest within a squared distance. It returns the spot's squared distance too.
//
//go:noinline
func nearestAmong(spots []Spot, at geom.Vec2, least float64) (nearest int, square float64) {
	nearest = -1
	for i, s := range spots {
		dx, dy := float64(s.X)-at.X, float64(s.Y)-at.Y
		if square := dx*dx + dy*dy; square <= least {
			nearest, least = i, square
		}
	}
	return nearest, least
}
