package task

import (
	"math"
	"slices"
	"strconv"

	"plaviz/engine"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/steps"
	"plaviz/wasm/internal/words"
)

func hasThreshold(s engine.Settings) bool { return s.Bias == engine.Threshold && s.X0 != 0 }

// biasName returns the symbol of the bias, for [words.Math].
func biasName(s engine.Settings) string {
	switch s.Bias {
	case engine.Threshold:
		return "θ"
	case engine.BiasLast:
		return "b"
	}
	return "w_0"
}

// Label writes the class y as the notation does: +1 and −1, or 1 and 0.
func Label(s engine.Settings, y int) string { return words.Target(s, y) }

// WeightNames returns the symbols of the [Listed] weights of so many features, for [words.Math].
func WeightNames(s engine.Settings, features int) []string {
	var names []string
	for j := range features {
		names = append(names, "w_"+strconv.Itoa(j+1))
	}
	if s.X0 == 0 {
		return names
	}
	place := steps.Notation{Bias: s.Bias}.Place(0, features+1)
	return slices.Insert(names, place, biasName(s))
}

// Listed returns the weights w in the order and sign of the notation. Through the origin it leaves the bias out.
func Listed(s engine.Settings, w []float64) []float64 {
	if s.X0 == 0 {
		return w[1:]
	}
	return s.Written(w)
}

// Vector writes the [Listed] weights in brackets, as plain text.
func Vector(s engine.Settings, w []float64) string { return sheet.Vector(Listed(s, w), len(w)) }

// Weights writes w as an equation, and a bias that stands apart as a second one: w = (2, 1), b = −3.
func Weights(s engine.Settings, w []float64) string {
	if s.X0 == 0 || s.Bias.InFront() {
		return words.Math("w = {1}", vectorOrZero(Listed(s, w)))
	}
	return words.Math("w = {1}", vectorOrZero(w[1:])) + ", " + words.Math(biasName(s)+" = {1}", words.Short(s.WrittenBias(w[0])))
}

func vectorOrZero(v []float64) string {
	if slices.Min(v) == 0 && slices.Max(v) == 0 {
		return "0"
	}
	return sheet.Vector(v, len(v))
}

// ExtendedPoint writes a point of the plane with the constant that goes with the [Listed] bias.
func ExtendedPoint(s engine.Settings) string {
	switch {
	case s.X0 == 0:
		return words.Math("x = (x_1, x_2)")
	case s.Bias.InFront():
		return words.Math("x = ({1}, x_1, x_2)", words.Short(s.X0))
	case hasThreshold(s):
		return words.Math("x = (x_1, x_2, −1)")
	}
	return words.Math("x = (x_1, x_2, {1})", words.Short(s.X0))
}

// term writes a later term of a sum, such as " − 0.5 y". It leaves out a factor of 1.
func term(factor float64, name string) string {
	sign := " + "
	if factor < 0 {
		sign = " − "
	}
	if math.Abs(factor) == 1 {
		return sign + name
	}
	return sign + words.Short(math.Abs(factor)) + " " + name
}
