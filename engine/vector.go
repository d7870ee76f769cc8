package engine

import "math"

// Dot returns a·b, summed left to right. b is at least as long as a.
func Dot(a, b []float64) float64 {
	b = b[:len(a)]
	sum := 0.0
	for i, v := range a {
		sum += float64(v * b[i])
	}
	return sum
}

// Norm returns ‖v‖, also where the squares would overflow or underflow.
func Norm(v []float64) float64 {
	if sum := Dot(v, v); 1e-280 < sum && sum < 1e280 {
		return math.Sqrt(sum)
	}
	largest := 0.0
	for _, e := range v {
		largest = max(largest, math.Abs(e))
	}
	if largest == 0 {
		return 0
	}
	sum := 0.0
	for _, e := range v {
		sum += float64((e / largest) * (e / largest))
	}
	return largest * math.Sqrt(sum)
}

// Unit returns v/‖v‖, or nil if v is zero.
func Unit(v []float64) []float64 {
	norm := Norm(v)
	if norm == 0 {
		return nil
	}
	unit := make([]float64, len(v))
	for i, e := range v {
		unit[i] = e / norm
	}
	return unit
}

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
