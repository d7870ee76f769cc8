package control

import (
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/experiment"
)

// The lab's commands.

func canRunLab(c *Controller, _ string) bool {
	return hasPoints(c, "") || c.App.Lab.Running()
}

func setRuns(c *Controller, command Command) { c.refuse(c.App.Lab.TypeRuns(command.Value, c.App.Doc)) }

func chooseVariable(c *Controller, command Command) {
	c.App.Lab.Vary(experiment.Variable(command.Value))
}

func playTypical(c *Controller, stop int) {
	runs, typical := c.App.Lab.Sweep.Typical(stop)
	edit.PlayTrial(c.App, runs, typical)
}

func setFresh(c *Controller, command Command) { c.App.Lab.SetFresh(command.on()) }

func showMeasure(c *Controller, measure int) { c.App.Lab.ShowMeasure(measure) }

// showLastWeights moves the focus, as its button then goes.
func showLastWeights(c *Controller, _ Command) {
	c.Browser.Focus("panel-lab")
	c.App.Display.Set(display.Wide, true)
}

func toggleLab(c *Controller, _ Command) {
	a := c.App
	if a.Lab.Running() {
		a.Lab.Stop()
		return
	}
	if c.refuse(a.Lab.CheckRuns(a.Doc)) {
		return
	}
	if a.Lab.Varying(a.Doc) != experiment.NoVariable {
		c.refuse(a.Lab.RunSweep(a.Doc))
		return
	}
	a.RunLab(a.Doc, a.Lab.Runs, a.Lab.Fresh, nil)
}

func playTrial(c *Controller, command Command) {
	if command.operand() == "" {
		return // the menu's heading
	}
	trial, err := parseCount(command.operand())
	if !c.refuse(err) {
		edit.PlayTrial(c.App, c.App.Lab.Result, trial)
	}
}
