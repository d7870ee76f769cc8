package engine

import (
	"slices"

	"plaviz/engine/internal/vector"
)

// Update says how a textbook writes the correction. The zero value means [ByLabel].
type Update string

const (
	// ByLabel is w ← w + η·y·x.
	ByLabel Update = "label"
	// ByError is w ← w + η·(target − output)·x with outputs 0 and 1. It makes the same run as ByLabel.
	ByError Update = "error"
	// Bipolar is that with outputs −1 and +1. Target − output is then ±2, so each step is twice as long.
	Bipolar Update = "bipolar"
)

// HasOutputs reports whether the correction is written with target − output. A tie must then read as a class.
func (u Update) HasOutputs() bool { return u == ByError || u == Bipolar }

// Bias says how a textbook writes the bias. It changes no run. The zero value means [BiasFirst].
type Bias string

const (
	BiasFirst Bias = "first"     // as w0, in front of the other weights
	BiasLast  Bias = "last"      // as b, behind them
	Threshold Bias = "threshold" // behind them, as the number that their sum must reach
)

// InFront reports whether the bias is written before the other weights.
func (b Bias) InFront() bool { return b != BiasLast && b != Threshold }

// Rate returns the multiple of y·x that a correction adds: η, or 2η for [Bipolar].
func (s Settings) Rate() float64 {
	if s.Update == Bipolar {
		return 2 * s.Eta
	}
	return s.Eta
}

// Correction returns what a correction of a point adds to the weights, in a new slice, given its y·x.
func (s Settings) Correction(yx []float64) []float64 {
	added := make([]float64, len(yx))
	for j, v := range yx {
		added[j] = s.Rate() * v
	}
	if s.FixedBias {
		added[0] = 0
	}
	return added
}

// Target returns the label y as the textbook writes it, which is 0 for −1 with [ByError].
func (s Settings) Target(y int) int {
	if s.Update == ByError {
		return max(y, 0)
	}
	return y
}

// WrittenBias returns the bias w0 as the textbook writes it. A threshold is −w0·x0, since
// w·x > 0 says that the rest of the sum is above that.
func (s Settings) WrittenBias(w0 float64) float64 {
	if s.Bias == Threshold {
		return 0 - float64(w0*s.X0) // subtracting from 0 never gives −0
	}
	return w0
}

// Written returns the weights w, or a change of them, as the textbook lists them, in a new slice.
func (s Settings) Written(w []float64) []float64 {
	if s.Bias.InFront() {
		return slices.Clone(w)
	}
	return append(slices.Clone(w[1:]), s.WrittenBias(w[0]))
}

// FromWritten is the inverse of [Settings.Written]. With x0 = 0 there is no threshold, and any gives the bias 0.
func (s Settings) FromWritten(written []float64) []float64 {
	if s.Bias.InFront() || len(written) == 0 {
		return slices.Clone(written)
	}
	last := len(written) - 1
	bias := written[last]
	if s.Bias == Threshold {
		bias = 0 - vector.Quotient(bias, s.X0)
	}
	return append([]float64{bias}, written[:last]...)
}
