// Package qr solves linear systems by QR factorizations and, where those would be too large, by iteration.
//
// Start with [LeastSquares]. [Iterate] takes its place for large sparse rows, and a [Basis] is
// the factorization that package hull updates one vector at a time.
package qr

import (
	"slices"

	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

// A Basis holds independent vectors a_j as combinations of orthonormal ones,
// a_j = Σ r[j][i]·q[i] over i ≤ j: a QR factorization that can grow and shrink.
// Once the meter has stopped, its results mean nothing.
type Basis struct {
	q, r  [][]float64
	meter *work.Meter
}

// NewBasis returns a basis of no vectors.
func NewBasis(meter *work.Meter) *Basis { return &Basis{meter: meter} }

// Split takes from rest its part in the span, and returns that part's coordinates along q.
func (b *Basis) Split(rest []float64) []float64 {
	along := make([]float64, len(b.q), len(b.q)+1)
	// What a pass of Gram–Schmidt leaves is orthogonal only if little cancelled.
	for pass, before := 0, vector.Norm(rest); pass < 4; pass++ {
		for i, q := range b.q {
			if !b.meter.Spend(2 * len(q)) {
				return along
			}
			part := vector.WideDot(q, rest)
			along[i] += part
			vector.AddMultiple(rest, -part, q)
		}
		after := vector.Norm(rest)
		if after >= before/2 {
			break
		}
		before = after
	}
	return along
}

// Push adds the vector that Split has divided into along and rest. It keeps both slices.
func (b *Basis) Push(along, rest []float64) {
	length := vector.Norm(rest)
	for j := range rest {
		rest[j] /= length
	}
	b.q = append(b.q, rest)
	b.r = append(b.r, append(along, length))
}

// Remove takes out a_k, and rotates pairs of q until r is a triangle again.
func (b *Basis) Remove(k int) {
	b.r = slices.Delete(b.r, k, k+1)
	for i := k; i < len(b.r); i++ {
		length := vector.Norm(b.r[i][i:])
		cos, sin := b.r[i][i]/length, b.r[i][i+1]/length
		for _, r := range b.r[i:] {
			rotatePair(r[i:i+1], r[i+1:i+2], cos, sin)
		}
		b.r[i] = b.r[i][:i+1]
		if b.meter.Spend(4 * (len(b.q[i]) + len(b.r))) {
			rotatePair(b.q[i], b.q[i+1], cos, sin)
		}
	}
	b.q = b.q[:len(b.r)]
}

// Combination returns c with Σ c[j]·a_j = Σ along[i]·q[i].
func (b *Basis) Combination(along []float64) []float64 {
	c := slices.Clone(along)
	for j := len(c) - 1; j >= 0 && b.meter.Spend(j); j-- {
		c[j] /= b.r[j][j]
		vector.AddMultiple(c[:j], -c[j], b.r[j][:j])
	}
	return c
}

// AddShortest adds to w the shortest vector v with a_j·v = want[j] for every j.
func (b *Basis) AddShortest(w, want []float64) {
	along := make([]float64, len(b.q))
	for j, r := range b.r {
		if !b.meter.Spend(j + len(w)) {
			return
		}
		along[j] = (want[j] - vector.WideDot(r[:j], along)) / r[j]
		vector.AddMultiple(w, along[j], b.q[j])
	}
}

// rotatePair applies a Givens rotation to u and v.
func rotatePair(u, v []float64, cos, sin float64) {
	v = v[:len(u)]
	for i, a := range u {
		u[i], v[i] = float64(cos*a)+float64(sin*v[i]), float64(cos*v[i])-float64(sin*a)
	}
}
