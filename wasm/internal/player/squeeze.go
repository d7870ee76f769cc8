package player

import (
	"math"

	"plaviz/engine"
)

// A Squeeze is the proof's two limits on the weights, for any t and not only whole ones.
// They hold during a swing too, which adds a share of one correction.
type Squeeze struct{ proof engine.Proof }

// Floor returns the least w_f·w_t, which is also a floor under ‖w_t‖.
func (s Squeeze) Floor(t float64) float64 { return s.proof.Align0 + t*s.proof.Eta*s.proof.Rho }

// Ceiling returns the greatest ‖w_t‖.
func (s Squeeze) Ceiling(t float64) float64 {
	return math.Hypot(math.Sqrt(s.proof.Square0), math.Sqrt(t)*s.proof.Eta*s.proof.R)
}

// Bound returns the t beyond which the floor is above the ceiling.
func (s Squeeze) Bound() float64 { return s.proof.Bound() }

// largestSqueezed is the largest bound whose steps a slider can still count.
const largestSqueezed = 1e15

// Squeeze returns the limits, if there is a proof whose picture can be drawn.
func (s *State) Squeeze() (Squeeze, bool) {
	if s.Proof == nil || !(s.Proof.Bound() < largestSqueezed) {
		return Squeeze{}, false
	}
	return Squeeze{proof: *s.Proof}, true
}
