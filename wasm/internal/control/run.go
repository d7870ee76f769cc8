package control

import (
	"plaviz/engine"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/settings"
)

// The commands that move the playhead and change the settings of the run.

func hasRun(c *Controller, _ string) bool { return c.App.Player.Run != nil }

func hasEarlierStep(c *Controller, _ string) bool { return c.App.Player.Goal > 0 }

func hasLaterStep(c *Controller, _ string) bool {
	return !c.App.Player.AtEnd() || c.App.Player.Phase < 1
}

func hasSteps(c *Controller, _ string) bool { return hasEarlierStep(c, "") || hasLaterStep(c, "") }

func seek(c *Controller, t int) { c.App.Player.Seek(t) }

func seekEnd(c *Controller, _ Command) { seek(c, engine.MaxLimit) }

// seekInChart goes to the step at a share of a chart's width.
func seekInChart(c *Controller, share float64) { seek(c, chart.StepAt(share, c.App.Player.Run.Len())) }

func setSpeed(c *Controller, index int) { c.App.Player.SetSpeed(index) }

func changeSpeed(c *Controller, by int) { setSpeed(c, c.App.Player.Speed+by) }

func raiseLimit(c *Controller, _ Command) {
	c.Browser.Focus("end")
	c.refuse(c.App.SetKeepingStep(settings.Values{settings.Limit: float64(c.App.Player.RaisedLimit())}))
}

func raisePasses(c *Controller, _ Command) {
	c.Browser.Focus("end")
	passes := min(c.App.Doc.Settings.Passes+1, engine.MaxLimit)
	c.refuse(c.App.SetKeepingStep(settings.Values{settings.Passes: float64(passes)}))
}

func cancel(c *Controller, _ Command) {
	for _, tasks := range c.App.Tasks() {
		tasks.Cancel()
	}
	c.App.Player.Stop()
}

func setTyped(c *Controller, command Command) { c.refuse(c.App.SetTyped(command.Arg, command.Value)) }

// chooseOrder also takes "choose", which lets the user pick the mistakes and leaves the run as it is.
func chooseOrder(c *Controller, command Command) {
	if command.Value == "choose" {
		c.App.StartPicking()
		return
	}
	c.refuse(c.App.SetTyped(settings.Order, command.Value))
}

func useCourse(c *Controller, command Command) { edit.UseCourse(c.App, command.Value) }

// switchArithmetic keeps the step and a carried line.
// It drops the picks after the step where the two runs part, as they need not be mistakes any more.
func switchArithmetic(c *Controller, _ Command) {
	p, other := &c.App.Player, engine.Exact
	if p.Run.Exact() {
		other = engine.Float
	}
	rows := settings.All(c.App.Doc.Settings)[settings.Picks].([]float64)
	if p.Parting != nil {
		rows = rows[:min(len(rows), p.Parting.T)]
	}
	c.refuse(c.App.SetKeepingStep(settings.Values{settings.Arithmetic: string(other), settings.Picks: rows}))
}

func chooseStart(c *Controller, command Command) {
	if command.Value == "typed" {
		c.refuse(c.App.Set(settings.Values{settings.Start: make([]float64, c.App.Doc.Width())}))
		return
	}
	c.refuse(c.App.SetTyped(settings.Start, command.Value))
}

func setThroughOrigin(c *Controller, command Command) {
	x0 := 1.0
	if command.on() {
		x0 = 0
	}
	c.refuse(c.App.Set(settings.Values{settings.X0: x0}))
}

func standardize(c *Controller, command Command) {
	c.refuse(c.App.Set(settings.Values{settings.Standardize: command.on()}))
}

func setPocket(c *Controller, command Command) {
	if command.on() && c.App.Display.Tab == display.ProofTab {
		c.App.Display.OpenTab(display.StepsTab)
	}
	c.refuse(c.App.SetKeepingStep(settings.Values{settings.Pocket: command.on()}))
}
