package app

import (
	"plaviz/engine/tutor/diagnosis"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/steps"
)

// State is all that a picture is made from. It is a copy, so whoever changes it changes nothing in the app.
type State struct {
	Doc     document.Document
	Player  player.State
	Display display.Display
	Shows   display.Layers

	checked *diagnosis.Result // the diagnosis on screen, or nil
}

// State returns what is to be shown now.
func (a *App) State() State {
	s := State{Doc: a.Doc, Player: a.Player.State, Display: a.Display}
	if s.Display.Narrow {
		s.Doc.Views = []string{s.Doc.ChosenView()}
	}
	s.Shows = s.Display.Layers(s.Doc, &s.Player)
	if a.Display.Checking() {
		s.checked = a.Check.Result
	}
	return s.withCheckedLine()
}

// At returns the state as it would be in step t, which is worked out, at the given phase.
func (s State) At(t int, phase float64) State {
	s.Player = s.Player.At(t, phase)
	return s.withCheckedLine()
}

// Imagined returns the t that the user imagines, and whether that is another than the step on screen.
func (s State) Imagined() (t float64, other bool) { return s.Display.Imagined(s.Player.Now) }

// WeightColumns is how many weights have a column on one page of the run's table.
const WeightColumns = 8

// StepsRows returns how many rows are on that page. It needs a run.
func (a *App) StepsRows() int { return a.Player.AffordableSteps(100) }

// StepsTable returns the run's table up to the furthest step seen. It needs a run.
// Only the widened panel has every visit, since the narrow one has no switch to go back.
func (a *App) StepsTable() steps.Table {
	p, d := &a.Player, &a.Display
	return steps.Table{
		Run:      p.Run,
		Step:     p.Furthest,
		Visits:   d.Has(display.Visits) && d.Has(display.Wide) && p.Run.HasVisits(),
		Notation: steps.NotationOf(a.Doc.Settings),
		Part:     d.StepsPart,
	}
}

// FirstWeight returns the place of the first weight on the page of the run's table. It needs a run.
func (a *App) FirstWeight() int {
	return min(a.Display.StepsWeight, a.StepsTable().Listed()-1) / WeightColumns * WeightColumns
}

// StepsFrom returns the first row of the page on screen: that of the present step, unless the user has turned it.
func (a *App) StepsFrom() int {
	rows, perPage := a.StepsTable(), a.StepsRows()
	lastPage := (rows.Len() - 1) / perPage
	rows.Step = a.Player.Now.T
	page := max(0, rows.Len()-1)/perPage + a.Display.StepsTurned(a.Player.Now)
	return max(0, min(page, lastPage)) * perPage
}
