// Package arithmetic corrects weights and takes the signs of their margins, either
// in float64 or exactly. The rest of the engine need not know which.
//
// [Float] or [Exact] makes the [System] of a run, whose Start gives its first [Weights].
// mistake.go decides what is a mistake, and exact.go explains the exact arithmetic.
// A [Lag] and a [Mean] serve the averaged perceptron.
package arithmetic

import (
	"slices"

	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/vector"
)

// A Rule is how a run judges a point and corrects it.
type Rule struct {
	Tie       Tie
	Eta       float64 // multiple of y·x that a correction adds
	FixedBias bool    // whether a correction leaves the first weight as it is
}

// A System is the arithmetic of one run. It never changes.
//
// An exact run computes with scaled weights, which are a positive multiple of the real ones
// and so make the same mistakes. In a float run that multiple is 1.
type System struct {
	rows      *rows.Matrix
	support   vector.Support // of the start and the rows, and so of the weights at every step
	tie       Tie
	fixedBias bool
	start     []float64 // scaled weights at t = 0
	rate      float64   // multiple of a row that a correction adds to the scaled weights
	exact     *exact    // nil in float arithmetic
}

// Float returns the arithmetic of a plain program: float64, summed left to right, with η in every correction.
func Float(m *rows.Matrix, rule Rule, start []float64) *System {
	return &System{rows: m, support: m.Support().With(start), tie: rule.Tie, fixedBias: rule.FixedBias, start: start, rate: rule.Eta}
}

// Support returns the places at which the weights can ever be other than 0.
func (s *System) Support() vector.Support { return s.support }

// IsExact reports whether the system came from [Exact].
func (s *System) IsExact() bool { return s.exact != nil }

// Start returns the weights at t = 0.
func (s *System) Start() *Weights {
	if s.IsExact() {
		return s.Restore(make([]float64, len(s.start)))
	}
	return s.Restore(slices.Clone(s.start))
}

// Restore returns the weights that had this [Weights.State]. It keeps the slice.
func (s *System) Restore(state []float64) *Weights {
	w := &Weights{Scaled: state, Rows: s.rows, system: s, state: state}
	if s.IsExact() {
		w.restoreExactly()
	}
	return w
}
