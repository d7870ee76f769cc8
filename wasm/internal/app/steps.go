package app

import "plaviz/wasm/internal/steps"

// StepsRows is the size of one page of the run's table.
const StepsRows = 100

// StepsTable returns the run's table up to the furthest step seen. It needs a run.
func (a *App) StepsTable() steps.Table {
	p := &a.Player
	return steps.Table{Run: p.Run, Step: p.furthest, Visits: a.Display.Visits && p.Run.HasVisits()}
}

// StepsFrom returns the first row of the page on screen: that of the present step, unless the user has turned it.
func (a *App) StepsFrom() int {
	table := a.StepsTable()
	last := table.Len() - 1
	table.Step = a.Player.Now.T
	page := max(0, table.Len()-1) / StepsRows
	if a.Display.turnedAt == a.Player.Now {
		page += a.Display.turned
	}
	return max(0, min(page, last/StepsRows)) * StepsRows
}

// TurnSteps goes so many pages on in the run's table, until the playhead moves.
func (a *App) TurnSteps(pages int) {
	d := &a.Display
	if d.turnedAt != a.Player.Now {
		d.turned = 0
	}
	d.turnedAt = a.Player.Now
	d.turned += pages
}
