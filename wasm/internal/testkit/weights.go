package testkit

import (
	"math"
	"slices"

	"plaviz/wasm/internal/app"
)

// Near reports whether two vectors are the same but for rounding.
func Near(a, b []float64) bool {
	return slices.EqualFunc(a, b, func(u, v float64) bool { return math.Abs(u-v) <= 1e-9*max(1, math.Abs(u)) })
}

// Rule returns the line on screen, in real units.
func Rule(a *app.App) []float64 { return a.Player.Problem.Space().Rule(a.Player.Now.W) }
