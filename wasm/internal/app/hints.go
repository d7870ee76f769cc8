package app

import "plaviz/engine"

// A Hint is what a newcomer is told to try next. Its value ends the key of its text.
type Hint string

const (
	NoHint    Hint = ""
	GoalHint  Hint = "goal"
	GoOnHint  Hint = "goOn"
	PointHint Hint = "point"
	LineHint  Hint = "line"
	ProofHint Hint = "proof"
)

// openingStep is where a newcomer begins: the first step with a line, which is still wrong.
const openingStep = 1

// isOpening reports whether the work is as a newcomer finds it.
func (d Document) isOpening() bool {
	return d.Source == Source{Example: firstExample, Recipe: firstRecipe()} && d.Step == openingStep && d.Carried == nil
}

// AdvanceHint goes on to the next hint once the user has done what the present one says.
func (a *App) AdvanceHint() {
	p, hint := &a.Player, &a.Display.Hint
	// Someone who edits or drags first has still to try Step, on a line that is still wrong.
	untouched := p.Goal == openingStep && a.Doc.Carried == nil || p.Goal == 0 && a.Doc.Carried != nil
	if *hint == GoalHint && (!untouched || p.Playing) {
		*hint = GoOnHint
	}
	// Each of the next three is followed until the line makes no mistake again.
	if p.End() == engine.Halted && p.Phase == 1 {
		switch {
		case (*hint == GoalHint || *hint == GoOnHint) && p.Now.T > 0:
			*hint = PointHint
		case *hint == PointHint && a.Doc.Source.Edited:
			*hint = LineHint
		case *hint == LineHint && a.Doc.ByHand && !a.History.continues(movingLine):
			*hint = ProofHint
		}
	}
	if *hint == ProofHint && a.Display.Tab == ProofTab {
		*hint = NoHint
	}
}
