// Package task words what a problem asks for, on screen and on paper alike. A task states all that it takes
// to get the one right answer by hand, in the notation of its settings.
//
// Start with [Text]. notation.go has the formulas. Every result is HTML.
package task

import (
	"plaviz/engine"
	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// Title returns the name of a kind of problem. It has no markup, and so is plain text too.
func Title(c *words.Catalog, kind problem.Kind) string {
	return c.Plain("problem.title." + string(kind))
}

// Text returns the task of a problem.
func Text(c *words.Catalog, p problem.Problem) string {
	s := p.Settings
	switch p.Kind {
	case problem.Separate:
		// The points that forbid a line are at most one more than its weights.
		question := c.Rich("problem.separate", 4)
		if s.X0 == 0 {
			question = c.Rich("problem.separateOrigin", 3)
		}
		return sheet.Prose(question, reading(c, s))
	case problem.Bound:
		rule := words.Math("w_f = {1}", Vector(s, p.WF))
		return c.Rich("problem.bound", words.HTML(rule), words.HTML(ExtendedPoint(s)))
	case problem.Pocket:
		return sheet.Prose(c.Rich("problem.pocket", len(p.Steps)-1, p.Points.Len()), reading(c, s), tie(c, s), c.Rich("problem.pocketRule"))
	}
	return Run(c, s, p.Start(), p.Points.Len())
}

// Run returns the task of running PLA on so many points, from the given weights, the bias first.
func Run(c *words.Catalog, s engine.Settings, start []float64, points int) string {
	return sheet.Prose(
		c.Rich("problem.start", words.HTML(Weights(s, start)), points),
		reading(c, s),
		tie(c, s),
		correction(c, s),
		route(c, s),
		c.Rich("problem.halt"),
		sheet.When(s.Passes > 0, c.Rich("problem.passes", s.Passes)),
		sheet.When(s.Limit > 0, c.Rich("problem.limit", s.Limit)),
	)
}

// reading says how weights classify a point that is not on their line.
func reading(c *words.Catalog, s engine.Settings) string {
	var score string
	switch {
	case s.X0 == 0:
		score = c.Rich("problem.scoreOrigin")
	case hasThreshold(s):
		return c.Rich("problem.signsThreshold")
	case s.Bias.InFront():
		score = c.Rich("problem.scoreFirst", words.Short(s.X0))
	default:
		score = c.Rich("problem.score", words.HTML(words.Math("w·x"+term(s.X0, "b"))))
	}
	return sheet.Prose(score, c.Rich("problem.signs"))
}

// tie says what becomes of a point on the line.
func tie(c *words.Catalog, s engine.Settings) string {
	level := "0"
	if hasThreshold(s) {
		level = words.Math("θ")
	}
	return c.Rich("problem.tie."+string(s.Zero), words.HTML(level))
}

// correction says what a mistake does to the weights.
func correction(c *words.Catalog, s engine.Settings) string {
	factor := "y"
	if s.Update.HasOutputs() {
		factor = "e"
	}
	rule := words.Math("w ← w" + term(s.Eta, factor+" x"))
	var fixed string
	switch {
	case s.X0 == 0:
	case s.FixedBias:
		fixed = c.Rich("problem.fixed", words.HTML(words.Math(biasName(s))))
	case !s.Bias.InFront():
		name := biasName(s)
		biasRule := words.Math(name + " ← " + name + term(s.WrittenBias(s.Eta*s.X0), factor))
		rule = c.Rich("problem.and", words.HTML(rule), words.HTML(biasRule))
	}
	if s.Update.HasOutputs() {
		return sheet.Prose(c.Rich("problem.correctError", words.HTML(rule), Label(s, +1), Label(s, -1)), fixed)
	}
	return sheet.Prose(c.Rich("problem.correct", words.HTML(rule)), fixed)
}

// route says which point comes after a correction, unless it is simply the next.
func route(c *words.Catalog, s engine.Settings) string {
	switch fromTop := s.Order == engine.First; {
	case fromTop && s.Repeat:
		return c.Rich("problem.repeatFromTop")
	case fromTop:
		return c.Rich("problem.fromTop")
	case s.Repeat:
		return c.Rich("problem.repeat")
	}
	return ""
}
