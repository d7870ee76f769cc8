package app

import (
	"slices"

	"plaviz/wasm/internal/refusal"
)

// movingLine is the gesture of a drag of the line or of a number in its rule.
const movingLine = "line"

// MoveLine starts a new run from weights that the user has set by hand. Moves until
// [History.EndGesture] are undone as one.
func (a *App) MoveLine(w []float64) {
	if a.Player.Problem == nil || a.Player.Now != nil && slices.Equal(w, a.Player.OnScreen().W) {
		return
	}
	if a.Doc.Settings.Standardize {
		w = a.Player.Problem.Space().Rule(w)
	}
	a.startByHand(w)
}

// Rule returns the classifier on screen in real units, the bias first, or nil while there is none.
func (r *RunState) Rule() []float64 {
	if r.Now == nil {
		return nil
	}
	return r.Problem.Space().Rule(r.OnScreen().W)
}

// SetRuleEntry is [App.MoveLine] for one number of [RunState.Rule].
func (a *App) SetRuleEntry(j int, v float64) {
	rule := a.Player.Rule()
	if j < 0 || j >= len(rule) || rule[j] == v {
		return
	}
	if a.Doc.Settings.Standardize {
		rule[j] = v
		a.startByHand(rule)
		return
	}
	w := slices.Clone(a.Player.OnScreen().W)
	x0 := a.Doc.Settings.X0
	switch {
	case j > 0:
		w[j] = v
	case x0 != 0:
		w[j] = v / x0
	}
	a.MoveLine(w)
}

func (a *App) startByHand(carried []float64) {
	if !InRange(carried) {
		a.Refuse(refusal.New("weight"))
		return
	}
	a.Opening.Cancel()
	a.History.push(a.snapshot(true), movingLine)
	doc := a.Doc.restarted()
	doc.Carried = carried
	doc.ByHand = true
	a.adopt(doc)
}
