// Package arithmetic corrects weights and takes the signs of their margins, either
// in float64 or exactly. The rest of the engine need not know which.
package arithmetic

import (
	"slices"

	"plaviz/engine/internal/rows"
)

// Ties says, for each label, whether a margin of exactly 0 is a mistake.
type Ties struct{ NegativeWrong, PositiveWrong bool }

// Wrong reports whether a point with label y and this margin is a mistake.
func (t Ties) Wrong(margin float64, y int) bool {
	switch {
	case margin != 0:
		return margin < 0
	case y < 0:
		return t.NegativeWrong
	}
	return t.PositiveWrong
}

// A System is the arithmetic of one run. It never changes.
//
// An exact run works on its own weights, which are a positive multiple of the real ones
// and so make the same mistakes. In a float run the own weights are the real ones.
type System struct {
	rows  *rows.Matrix
	ties  Ties
	start []float64 // These are the own weights at t = 0.
	step  float64   // A correction adds this multiple of a row to the own weights.
	exact *exact    // It is nil in float arithmetic.
}

// Float returns the arithmetic of a plain program: float64, summed left to right, with η in every correction.
func Float(m *rows.Matrix, ties Ties, start []float64, eta float64) *System {
	return &System{rows: m, ties: ties, start: start, step: eta}
}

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
	w := &Weights{Own: state, Rows: s.rows, system: s, state: state}
	if s.IsExact() {
		w.restoreExactly()
	}
	return w
}
