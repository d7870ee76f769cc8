package display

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

// ShowHint tells a newcomer what to try next, or ends the hints for NoHint.
func (d *Display) ShowHint(hint Hint) { d.Hint = hint }
