// Package decimal reads a float64 as the decimal that was typed for it, which is
// the shortest decimal that rounds to it, and computes with such numbers exactly.
//
// A [Grid] finds the power of ten that makes some values whole, so that a float64 can hold
// their sums. A [Number] has any length, and is for the rare cases where that is not enough.
package decimal

import "math"

const (
	// MaxPlaces is the largest power of ten that a float64 holds exactly.
	MaxPlaces = 22
	// maxWhole keeps to 15 digits, because no two decimals that short round to the same float64.
	maxWhole = 1e15
)

// A Grid is the multiples of 10^−Places, for the fewest places that write some values.
// The zero value has seen no values yet.
type Grid struct {
	Places  int     // decimal places
	largest float64 // largest size of a value seen
}

// Include refines the grid until the values lie on it. It reports whether the grid still fits them all.
func (g *Grid) Include(values ...float64) bool {
	scale := g.Scale()
	for _, v := range values {
		if v == 0 {
			continue
		}
		if size := math.Abs(v); size > g.largest {
			g.largest = size
		}
		for g.Places <= MaxPlaces && math.RoundToEven(v*scale)/scale != v {
			g.Places++
			scale = g.Scale()
		}
	}
	return g.Fits()
}

// Fits reports whether every value seen is a whole number of at most 15 digits once it is scaled.
func (g Grid) Fits() bool { return g.Places <= MaxPlaces && g.largest*g.Scale() < maxWhole }

// Scale returns 10^Places.
func (g Grid) Scale() float64 { return math.Pow10(g.Places) }

// Whole returns v·10^Places exactly, for a value on a grid that fits.
func (g Grid) Whole(v float64) float64 { return math.RoundToEven(v * g.Scale()) }
