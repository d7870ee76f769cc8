package engine

import (
	"math"

	"plaviz/engine/internal/vector"
)

// A Proof is the convergence proof for one run. A correction adds at least ηρ to
// w_f·w and, being made on a mistake, at most η²R² to ‖w‖².
type Proof struct {
	Rho, R, Eta float64 // ρ, R and η
	Align0      float64 // w_f·w_0
	Square0     float64 // ‖w_0‖²
}

// NewProof returns the proof for a run from the weights start, where nil is zero.
// It says something only if v is [Separable].
func NewProof(v Verdict, start []float64, eta float64) Proof {
	p := Proof{Rho: v.Rho, R: v.R, Eta: eta, Square0: Dot(start, start)}
	if len(start) == len(v.WF) {
		p.Align0 = Dot(v.WF, start)
	}
	return p
}

// MinAlign returns the floor of w_f·w_t, which is w_f·w_0 + tηρ.
func (p Proof) MinAlign(t int) float64 {
	return p.Align0 + float64(float64(t)*p.Eta*p.Rho)
}

// MaxSquare returns the ceiling of ‖w_t‖², which is ‖w_0‖² + tη²R².
func (p Proof) MaxSquare(t int) float64 {
	longestStep := p.Eta * p.R
	return p.Square0 + float64(float64(t)*longestStep*longestStep)
}

// MinCos returns the floor of cos θ after t corrections, which is √t·ρ/R from zero.
//
// Special cases are:
//
//	−1 while MinAlign is negative, since a short w_t may then point anywhere
//	0 at t = 0 from w = 0
func (p Proof) MinCos(t int) float64 {
	align := p.MinAlign(t)
	if align < 0 {
		return -1
	}
	// This is √MaxSquare, without a square that could overflow.
	length := Norm([]float64{math.Sqrt(p.Square0), math.Sqrt(float64(t)) * p.Eta * p.R})
	return min(1, vector.Quotient(align, length))
}

// Bound returns the most corrections that the run can make: the t at which MinCos
// reaches 1 for the last time. It is R²/ρ² from zero.
//
// Special cases are:
//
//	0 with no points
//	+Inf with points but no separator
//	+Inf if ηρ is so small that a run's products can underflow
func (p Proof) Bound() float64 {
	switch gain := p.Eta * p.Rho; {
	case p.Rho <= 0 && p.R == 0:
		return 0
	case gain < minRho || gain*p.Rho < minRho*minRho:
		return math.Inf(1)
	}
	// A run can reach a bound that is whole, so rounding must not leave it just below.
	// For a bound of up to MaxLimit, the rounding in R/ρ is far less than this share.
	const rounding = 1e-9
	bound := p.largerRoot()
	if whole := math.Round(bound); math.Abs(bound-whole) <= rounding*whole {
		return whole
	}
	return bound
}

// largerRoot returns the larger t at which MinAlign(t)² = MaxSquare(t).
func (p Proof) largerRoot() float64 {
	// In units of ηρ the inequality is (a+t)² ≤ a² + across² + t·fromZero, where
	// a and across are the parts of w_0 along w_f and at right angles to it.
	unit, length := p.Eta*p.Rho, math.Sqrt(p.Square0)
	fromZero := float64((p.R / p.Rho) * (p.R / p.Rho))
	across := vector.Quotient(math.Sqrt(max(0, (length-p.Align0)*(length+p.Align0))), unit)
	half := float64(fromZero/2) - vector.Quotient(p.Align0, unit)
	root := Norm([]float64{half, across})
	switch {
	case math.IsInf(half, 0) || math.IsInf(across, 0):
		return math.Inf(1)
	case half < 0:
		// This is half + root, without the cancellation.
		return across / (root - half) * across
	}
	return half + root
}

// ProofValues returns what the proof bounds: w_f·w, ‖w‖² and cos θ, which is NaN for w = 0.
// wf has length 1, and as many entries as w.
func ProofValues(wf, w []float64) (align, square, cos float64) {
	for j, v := range w {
		align += float64(wf[j] * v)
		square += float64(v * v)
	}
	if square < 1e-290 {
		// The squares may have underflowed.
		return align, square, align / Norm(w)
	}
	return align, square, align / math.Sqrt(square)
}
