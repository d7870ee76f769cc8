// Package vector is arithmetic on slices of float64, with the same bits on every
// machine: each product is wrapped in float64(…), which forbids the compiler to
// fuse it with an addition.
package vector

import (
	"math"
	"slices"
)

// Epsilon is the gap between 1 and the next float64.
const Epsilon = 0x1p-52

// Dot returns a·b, summed left to right. b is at least as long as a.
func Dot(a, b []float64) float64 {
	sum, i := 0.0, 0
	// In WebAssembly a turn of a loop costs more than a product.
	for ; i+4 <= len(a); i += 4 {
		u, v := (*[4]float64)(a[i:i+4]), (*[4]float64)(b[i:i+4])
		sum = sum + float64(u[0]*v[0]) + float64(u[1]*v[1]) + float64(u[2]*v[2]) + float64(u[3]*v[3])
	}
	for ; i < len(a); i++ {
		sum += float64(a[i] * b[i])
	}
	return sum
}

// Norm returns ‖v‖, also where the squares would overflow or underflow.
func Norm(v []float64) float64 {
	if sum := Dot(v, v); 1e-280 < sum && sum < 1e280 {
		return math.Sqrt(sum)
	}
	largest := Largest(v)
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

// Largest returns the largest size of an entry.
func Largest(v []float64) float64 {
	largest := 0.0
	for _, e := range v {
		if size := math.Abs(e); size > largest {
			largest = size
		}
	}
	return largest
}

// IsZero reports whether all entries of v are 0.
func IsZero(v []float64) bool {
	return !slices.ContainsFunc(v, func(e float64) bool { return e != 0 })
}

// Quotient returns a/b, or 0 if b is 0.
func Quotient(a, b float64) float64 {
	if b == 0 {
		return 0
	}
	return a / b
}

// Scale returns v·factor, for a positive factor. The sign survives underflow, and −0 becomes 0.
func Scale(v, factor float64) float64 {
	switch scaled := v * factor; {
	case scaled != 0:
		return scaled
	case v != 0:
		return math.Copysign(math.SmallestNonzeroFloat64, v)
	}
	return 0
}

// AddMultiple adds factor·x to sum. It is unrolled, as least squares and the verdict spend most of their time in it.
func AddMultiple(sum []float64, factor float64, x []float64) {
	j := 0
	for ; j+8 <= len(x); j += 8 {
		a, b := (*[8]float64)(sum[j:]), (*[8]float64)(x[j:])
		a[0] += float64(factor * b[0])
		a[1] += float64(factor * b[1])
		a[2] += float64(factor * b[2])
		a[3] += float64(factor * b[3])
		a[4] += float64(factor * b[4])
		a[5] += float64(factor * b[5])
		a[6] += float64(factor * b[6])
		a[7] += float64(factor * b[7])
	}
	for ; j < len(x); j++ {
		sum[j] += float64(factor * x[j])
	}
}

// WideDot is [Dot] with the terms added in pairs, so that fewer additions wait for each other. It rounds differently.
func WideDot(a, b []float64) float64 {
	sum, i := 0.0, 0
	for ; i+4 <= len(a); i += 4 {
		u, v := (*[4]float64)(a[i:i+4]), (*[4]float64)(b[i:i+4])
		sum += (float64(u[0]*v[0]) + float64(u[1]*v[1])) + (float64(u[2]*v[2]) + float64(u[3]*v[3]))
	}
	for ; i < len(a); i++ {
		sum += float64(a[i] * b[i])
	}
	return sum
}
