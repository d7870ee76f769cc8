package app

import (
	"plaviz/engine/tutor/diagnosis"
	"plaviz/wasm/internal/checking"
	"plaviz/wasm/internal/display"
)

// The check of the user's own program.

// followCheck keeps the diagnosis up to date while it is on screen.
func (a *App) followCheck() {
	if a.Display.Checking() {
		a.Check.Follow(a.Doc, &a.Player)
	} else {
		a.Check.Again()
	}
}

// AdoptChecked makes the run that of the user's program, as one step to undo. A run in an order of its own is played.
func (a *App) AdoptChecked() {
	result := a.Check.Result
	if a.Set(checking.Settings(result, a.Doc)) != nil {
		return
	}
	a.Check.NoteAdopted()
	if result.Verdict == diagnosis.Valid {
		a.Player.TogglePlay()
	} else {
		a.Check.Again()
	}
}

// withCheckedLine returns the state with the line that the user's program has at the step on screen, if that is known.
func (s State) withCheckedLine() State {
	if s.checked != nil && s.Player.Now != nil {
		s.Display.ShowSecondLine(display.SecondLine{W: s.checked.WeightsAt(s.Player.OnScreen().T), LegendKey: "check.line"})
	}
	return s
}
