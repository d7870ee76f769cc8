package engine

import (
	"slices"

	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

// A basis holds independent vectors a_j as combinations of orthonormal ones,
// a_j = Σ r[j][i]·q[i] over i ≤ j: a QR factorization that can grow and shrink.
// Once the meter has stopped, its results mean nothing.
type basis struct {
	q, r  [][]float64
	meter *work.Meter
}

// split takes from rest its part in the span, and returns that part's coordinates along q.
func (b *basis) split(rest []float64) []float64 {
	along := make([]float64, len(b.q), len(b.q)+1)
	// What a pass of Gram–Schmidt leaves is orthogonal only if little cancelled.
	for pass, before := 0, Norm(rest); pass < 4; pass++ {
		for i, q := range b.q {
			if !b.meter.Spend(2 * len(q)) {
				return along
			}
			part := vector.WideDot(q, rest)
			along[i] += part
			vector.AddMultiple(rest, -part, q)
		}
		after := Norm(rest)
		if after >= before/2 {
			break
		}
		before = after
	}
	return along
}

// push adds the vector that split has divided into along and rest. It keeps both slices.
func (b *basis) push(along, rest []float64) {
	length := Norm(rest)
	for j := range rest {
		rest[j] /= length
	}
	b.q, b.r = append(b.q, rest), append(b.r, append(along, length))
}

// remove takes out a_k, and rotates pairs of q until r is a triangle again.
func (b *basis) remove(k int) {
	b.r = slices.Delete(b.r, k, k+1)
	for i := k; i < len(b.r); i++ {
		length := Norm(b.r[i][i:])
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

// combination returns c with Σ c[j]·a_j = Σ along[i]·q[i].
func (b *basis) combination(along []float64) []float64 {
	c := append([]float64(nil), along...)
	for j := len(c) - 1; j >= 0 && b.meter.Spend(j); j-- {
		c[j] /= b.r[j][j]
		vector.AddMultiple(c[:j], -c[j], b.r[j][:j])
	}
	return c
}

// addShortest adds to w the shortest vector v with a_j·v = want[j] for every j.
func (b *basis) addShortest(w, want []float64) {
	along := make([]float64, len(b.q))
	for j, r := range b.r {
		if !b.meter.Spend(j + len(w)) {
			return
		}
		along[j] = (want[j] - vector.WideDot(r[:j], along)) / r[j]
		vector.AddMultiple(w, along[j], b.q[j])
	}
}

func rotatePair(u, v []float64, cos, sin float64) {
	v = v[:len(u)]
	for i, a := range u {
		u[i], v[i] = float64(cos*a)+float64(sin*v[i]), float64(cos*v[i])-float64(sin*a)
	}
}
