// Package mark marks answers that were worked by hand, and names the slip behind a wrong one.
//
// Start with [Visit], which marks one row of a run. [Points] marks the other kinds of problem.
// A slip is named only if working the question with that slip gives exactly what was typed.
// All weights have the bias first, and each x has x0 in front.
package mark

import (
	"math"
	"slices"

	"plaviz/engine/tutor"
)

// A Result is the mark for one answer.
type Result struct {
	Right bool
	// Slip reproduces a wrong answer. It is "" if none does.
	Slip tutor.Slip
	// Points are those that the result is about, counted from 0. The function that marks says which.
	Points []int
	// W is weights that the result is about, or nil. The function that marks says which.
	W []float64
}

// A guess is the number that a slip leads to.
type guess struct {
	slip   tutor.Slip
	value  float64
	points []int
	w      []float64
}

// markNumber compares a typed number with the right one, and then with the guesses in turn.
func markNumber(typed, right float64, guesses ...guess) Result {
	if Agrees(typed, right) {
		return Result{Right: true}
	}
	for _, g := range guesses {
		if Agrees(typed, g.value) {
			return Result{Slip: g.slip, Points: g.points, W: g.w}
		}
	}
	return Result{}
}

// Agrees reports whether a typed number stands for a value. A value with up to three decimals
// must be typed as it is. One with more may be rounded or cut off, at two decimals or more, but not to 0.
func Agrees(typed, value float64) bool {
	const exactDecimals, fewestDecimals, mostDecimals = 3, 2, 12
	if same(typed, value) {
		return true
	}
	if typed == 0 || value != 0 && same(rounded(value, exactDecimals), value) {
		return false
	}
	for decimals := fewestDecimals; decimals <= mostDecimals; decimals++ {
		scale := math.Pow10(decimals)
		if same(typed, rounded(value, decimals)) || same(typed, math.Trunc(value*scale)/scale) {
			return true
		}
	}
	return false
}

func allAgree(typed, values []float64) bool { return slices.EqualFunc(typed, values, Agrees) }

// same reports whether two numbers differ by no more than the error of float64.
func same(a, b float64) bool { return math.Abs(a-b) <= 1e-11*min(math.Abs(a), math.Abs(b)) }

// rounded rounds a half away from 0, as by hand, even where float64 holds it as a little less.
func rounded(v float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	return math.Round(v*scale*(1+1e-14)) / scale
}
