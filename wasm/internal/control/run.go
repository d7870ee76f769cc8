package control

import (
	"plaviz/engine"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/settings"
)

// The commands that move the playhead.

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
	c.App.Check.Stop()
	c.App.Player.Stop()
}
