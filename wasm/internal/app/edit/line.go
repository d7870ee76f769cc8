package edit

import (
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/notice"
	"plaviz/wasm/internal/refusal"
)

// MoveLine starts a new run from weights that the user has set by hand. Moves until
// [app.History.EndGesture] are undone as one.
func MoveLine(a *app.App, w []float64) {
	if a.Player.Problem == nil || a.Player.Now != nil && slices.Equal(w, a.Player.OnScreen().W) {
		return
	}
	if a.Doc.Settings.Standardize {
		w = a.Player.Problem.Space().Rule(w)
	}
	startByHand(a, w)
}

// SetRuleEntry is [MoveLine] for one number of [player.State.Rule].
func SetRuleEntry(a *app.App, j int, v float64) {
	rule := a.Player.Rule()
	if j < 0 || j >= len(rule) || rule[j] == v {
		return
	}
	if a.Doc.Settings.Standardize {
		rule[j] = v
		startByHand(a, rule)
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
	MoveLine(a, w)
}

func startByHand(a *app.App, carried []float64) {
	if !document.InRange(carried) {
		a.Notices.Refuse(refusal.New("weight"))
		return
	}
	doc := a.Doc.Restarted()
	doc.Carried = carried
	doc.ByHand = true
	a.Change(doc, app.MovingLine)
}

// Pick makes the next correction on point i, in place of whatever followed the step on screen.
func Pick(a *app.App, i int) {
	p := &a.Player
	if p.Now == nil || !a.Doc.HasPoint(i) {
		return
	}
	t := p.Now.T
	p.Seek(t) // a correction under way is finished first, so that the answer fits the picture
	switch {
	case !p.Run.Judge(t, i).Wrong:
		a.Notices.Tell(notice.Notice{Key: "pick.right", Args: []any{i + 1}, Holds: p.StaysAtThisStep()})
	case t >= engine.MaxPicks:
		a.Notices.Refuse(refusal.New("picks", engine.MaxPicks))
	case t >= p.Run.Limit():
		a.Notices.Tell(notice.Notice{Key: "pick.limit", Args: []any{t}, Holds: p.StaysAtThisStep()})
	default:
		doc := a.Doc
		doc.Settings.Picks = nil
		for step := 1; step <= t; step++ {
			doc.Settings.Picks = append(doc.Settings.Picks, p.Run.Row(step))
		}
		doc.Settings.Picks = append(doc.Settings.Picks, i)
		a.Change(doc, "")
		p.StepTo(t + 1)
	}
}
