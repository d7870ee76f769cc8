package steps

import (
	"math"
	"strconv"

	"plaviz/engine"
)

// A Notation is the settings that decide how a table is written. Unlike [engine.Settings], it can be compared.
type Notation struct {
	Update    engine.Update
	Bias      engine.Bias
	FixedBias bool
	X0, Eta   float64
}

// NotationOf returns the notation of some settings.
func NotationOf(s engine.Settings) Notation {
	return Notation{Update: s.Update, Bias: s.Bias, FixedBias: s.FixedBias, X0: s.X0, Eta: s.Eta}
}

func (n Notation) settings() engine.Settings {
	return engine.Settings{Update: n.Update, Bias: n.Bias, FixedBias: n.FixedBias, X0: n.X0, Eta: n.Eta}
}

// Listed returns how many of a run's weights are written. A fixed bias is not.
func (n Notation) Listed(width int) int {
	if n.FixedBias {
		return width - 1
	}
	return width
}

// Order returns the engine's indices of the weights that are written, in that order.
func (n Notation) Order(width int) []int {
	order := make([]int, n.Listed(width))
	for place := range order {
		order[place] = n.weightAt(place, width)
	}
	return order
}

// weightAt returns the engine's index of the weight that is written at a place, counted from 0.
func (n Notation) weightAt(place, width int) int {
	if n.Bias.InFront() && !n.FixedBias {
		return place
	}
	return (place + 1) % width
}

// Place returns where weight j is written, counted from 0. It is the inverse of weightAt.
func (n Notation) Place(j, width int) int {
	if n.Bias.InFront() && !n.FixedBias {
		return j
	}
	return (j + width - 1) % width
}

// written returns entry j of the weights, or of a change of them, with the sign that the sheet gives it.
func (n Notation) written(j int, v float64) float64 {
	if j == 0 {
		return n.settings().WrittenBias(v)
	}
	return v
}

// List returns the first weights as they are written, at most so many.
func (n Notation) List(w []float64, most int) []float64 {
	list := make([]float64, min(most, n.Listed(len(w))))
	for place := range list {
		j := n.weightAt(place, len(w))
		list[place] = n.written(j, w[j])
	}
	return list
}

// Sum returns what the sheet adds up for a point with this score, under weights with the bias w0.
// That is the score itself, unless the bias stands on the other side as a threshold.
func (n Notation) Sum(score, w0 float64) float64 {
	bias := w0 * n.X0
	if n.Bias != engine.Threshold || bias == 0 {
		return score
	}
	// The difference keeps the rounding of the larger term, so only the digits above that are written.
	const goodDigits = 14
	sum, larger := score-bias, max(math.Abs(score), math.Abs(bias))
	if math.Abs(sum) < larger*math.Pow10(1-goodDigits) {
		return 0
	}
	lost := max(0, int(math.Log10(larger/math.Abs(sum))))
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(sum, 'g', goodDigits-lost, 64), 64)
	return rounded
}

// SumCell returns [Notation.Sum] as a cell. A score that is only rounding error reads as a tie.
func (n Notation) SumCell(score float64, noise bool, w0 float64) Cell {
	if noise {
		return Cell{Number: n.Sum(0, w0), Near: true}
	}
	return Cell{Number: n.Sum(score, w0)}
}

// SumHeading returns the name of [Notation.Sum].
func (n Notation) SumHeading() Heading {
	switch {
	case n.Update.HasOutputs():
		return Heading{Key: "steps.sum"}
	case n.Bias == engine.BiasLast && n.X0 == 1:
		return Heading{Formula: "w·x + b"}
	case n.Bias == engine.BiasLast && n.X0 != 0:
		return Heading{Formula: "w·x + b·x", Index: "0"}
	}
	return Heading{Formula: "w·x"}
}

// TargetHeading returns the name of a point's label.
func (n Notation) TargetHeading() Heading {
	if n.Update.HasOutputs() {
		return Heading{Key: "steps.target"}
	}
	return Heading{Formula: "y"}
}
