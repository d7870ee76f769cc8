// Package problem sets problems to be worked by hand. Each comes from a seed, with its solution.
//
// Start with [New]. It draws points until they make a fair problem, and each kind's file says what is fair.
// Seeds are part of saved work, so the order of the draws and the rules of fairness must never change.
package problem

import (
	"slices"

	"plaviz/engine"
)

// A Kind says what a problem asks for.
type Kind string

const (
	Run      Kind = "run"      // every visit of a run
	Separate Kind = "separate" // weights that separate the points, or the points that forbid it
	Bound    Kind = "bound"    // R, ρ and R²/ρ² for a given w_f
	Pocket   Kind = "pocket"   // the mistakes of each step, and what is in the pocket
)

// Kinds lists all kinds, in the order of a course.
var Kinds = []Kind{Run, Separate, Bound, Pocket}

// A Problem has 4 to 6 different points of both classes, in whole numbers up to [Reach] in size.
// All weights have the bias first.
type Problem struct {
	Kind   Kind
	Seed   uint64
	Points engine.Points
	// Settings give the problem's run when they are applied to Points.
	Settings engine.Settings
	// WF is the w_f that a Bound problem gives, in whole numbers and so not of length 1. Other kinds have none.
	WF []float64

	// The solution is in the field of the problem's kind.
	Visits     []engine.Visit // Run: all of them, the clean pass included
	Separation Separation     // Separate
	Measures   Measures       // Bound
	Steps      []Step         // Pocket: the start, and then each correction
}

// mostDraws ends the search for a fair problem. A search usually takes fewer than twenty.
const mostDraws = 5000

// New returns the problem of a seed. Of the chosen settings it takes what a course or a notation
// decides, as far as that suits the kind and work by hand: see [ByHand].
func New(kind Kind, seed uint64, chosen engine.Settings) (Problem, error) {
	if !slices.Contains(Kinds, kind) {
		return Problem{}, &engine.Error{Code: "problem-kind", Format: "kind must be run, separate, bound or pocket"}
	}
	settings := ByHand(kind, chosen)
	if err := settings.Check(dim); err != nil {
		return Problem{}, err
	}
	random := newSource(kind, seed)
	// These are decided before the search, which would favour whatever is fair more often.
	count := random.between(fewestPoints(kind), mostPoints)
	separable := random.between(0, 1) == 0
	for range mostDraws {
		p := Problem{Kind: kind, Seed: seed, Settings: settings}
		var fair bool
		switch kind {
		case Run:
			fair = p.drawRun(random, count)
		case Separate:
			fair = p.drawSeparate(random, count, separable)
		case Bound:
			fair = p.drawBound(random, count)
		case Pocket:
			fair = p.drawPocket(random, count)
		}
		if fair {
			return p, nil
		}
	}
	return Problem{}, &engine.Error{Code: "problem-unfair", Format: "no fair problem was found for these settings"}
}

// fewestPoints is 5 for points that may be inseparable, so that those which forbid a line are never all of them.
func fewestPoints(kind Kind) int {
	if kind == Separate || kind == Pocket {
		return 5
	}
	return 4
}

// X returns point i as the learner sees it, with x0 in front.
func (p Problem) X(i int) []float64 {
	return append([]float64{p.Settings.X0}, p.Points.X(i)...)
}

// Start returns the weights at t = 0.
func (p Problem) Start() []float64 {
	if p.Settings.Start.Weights == nil {
		return make([]float64, dim+1)
	}
	return p.Settings.Start.Weights
}
