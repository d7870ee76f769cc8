package engine

import (
	"math"

	"plaviz/engine/internal/vector"
)

// A Support is the places at which some long vectors may be other than 0. Its method Pack leaves out
// the other places, which changes no length, angle or product. The zero value leaves out none.
type Support = vector.Support

// IsZero reports whether all entries of v are 0.
func IsZero(v []float64) bool { return vector.IsZero(v) }

// Dot returns a·b, summed left to right. b is at least as long as a.
func Dot(a, b []float64) float64 { return vector.Dot(a, b) }

// Norm returns ‖v‖, also where the squares would overflow or underflow.
func Norm(v []float64) float64 { return vector.Norm(v) }

// Unit returns v/‖v‖, or nil if v is zero.
func Unit(v []float64) []float64 { return vector.Unit(v) }

// Angle returns the angle between a and b in radians, or NaN if one is zero.
func Angle(a, b []float64) float64 {
	u, v := Unit(a), Unit(b)
	if u == nil || v == nil {
		return math.NaN()
	}
	// Unlike acos(u·v), this stays accurate near 0 and π.
	for i := range u {
		u[i], v[i] = u[i]-v[i], u[i]+v[i]
	}
	return 2 * math.Atan2(Norm(u), Norm(v))
}
