package sheet

import (
	"strings"

	"plaviz/wasm/internal/steps"
	"plaviz/wasm/internal/words"
)

// Notation returns the way in which the user's sheet writes a run.
func (s *Sheet) Notation() steps.Notation { return steps.NotationOf(s.Doc.Settings) }

// Weights writes the first weights in brackets, in the sheet's order and without a fixed bias.
func (s *Sheet) Weights(w []float64, most int) string {
	return Vector(s.Notation().List(w, most+1), most) // one more tells Vector that some are left out
}

// Heading returns the heading of a worksheet's column as HTML.
func (s *Sheet) Heading(h steps.Heading) string {
	if h.Key != "" {
		return s.Say(h.Key)
	}
	// On its own, the letter after a Δ slants like any other variable.
	formula, isChange := strings.CutPrefix(h.Formula, "Δ")
	return When(isChange, "Δ") + words.Math(formula+When(h.Index != "", "_{1}"), h.Index)
}

// Cell returns a worksheet's cell as HTML.
func (s *Sheet) Cell(cell steps.Cell) string {
	switch {
	case cell.Blank:
		return ""
	case cell.Key != "":
		return s.Say(cell.Key)
	case cell.Near:
		return "≈\u00a0" + words.Short(cell.Number)
	}
	return words.Short(cell.Number)
}
