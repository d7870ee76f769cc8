package problem

import (
	"math"

	"plaviz/engine"
)

// ByHand returns the settings of a problem. They have the chosen course and notation, and nothing else of
// the user's: a start, a limit or a transform belongs to other points. Applying it twice changes nothing more.
func ByHand(kind Kind, chosen engine.Settings) engine.Settings {
	s := engine.DefaultSettings()
	s.Arithmetic = engine.Exact
	s.Zero = chosen.Zero
	s.Update = chosen.Update
	s.Bias = chosen.Bias
	// Nobody can follow the page's random draws. The points are in random order already, so they are visited in turn.
	if chosen.Order == engine.First {
		s.Order = engine.First
	}
	if suitsX0(kind, chosen.X0, chosen.Bias) {
		s.X0 = chosen.X0
	}
	if kind == Separate || kind == Bound {
		return s
	}
	s.Repeat = chosen.Repeat
	s.FixedBias = chosen.FixedBias && s.X0 != 0
	if suitsEta(chosen.Eta, s.FixedBias) {
		s.Eta = chosen.Eta
	}
	return s
}

// suitsX0 reports whether x0 is a number such as the points have, and lets the lengths of a Bound problem be whole.
// A textbook that writes b or a threshold has no x0, which is then 1 unless there is no bias at all.
func suitsX0(kind Kind, x0 float64, bias engine.Bias) bool {
	if !bias.InFront() {
		return x0 == 0
	}
	if !isWhole(x0) || math.Abs(x0) > Reach {
		return false
	}
	return kind != Bound || len(wholeLengthPlaces(x0)) > 0
}

// suitsEta reports whether η is at most 10, and has at most two decimals. With a fixed
// bias it must be at least 0.1, or a few corrections would seldom reach a whole threshold.
func suitsEta(eta float64, fixedBias bool) bool {
	least := 0.01
	if fixedBias {
		least = 0.1
	}
	return least <= eta && eta <= 10 && math.Round(100*eta)/100 == eta
}

func isWhole(v float64) bool { return v == math.Trunc(v) }
